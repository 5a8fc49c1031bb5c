//! Other programs record the mouse. This plays it through our own rules to get the moves.

use std::num::NonZeroU8;

use super::{MAX_MOVES, MAX_NAME, evf::mode};
use crate::{
    Cell, Error, Game, Grid, Layout, Mark, Mode, Move, Origin, Outcome, PathPoint, Record, Start,
    TimedMove,
    buttons::{Button, Buttons},
    phrase,
};

/// What the mouse did.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Motion,
    Press(Button),
    Release(Button),
    Toggle(Button),
    /// Whichever of left and right is up goes down.
    PressBoth,
    /// A flag that was set before the recording began.
    EarlyFlag,
    /// The left button goes down with Shift, and chords as it comes up.
    PressWithShift,
    SwitchQuestionMarks,
}

/// An action, when it happened on the file's clock and where, in pixels from the board's corner.
#[derive(Clone, Copy)]
pub(super) struct Event {
    pub(super) action: Action,
    pub(super) ms: u32,
    pub(super) x: u16,
    pub(super) y: u16,
}

/// What a file holds.
pub(super) struct Recording {
    pub layout: Layout,
    /// The kind of game, by EVF's numbers.
    pub kind: u16,
    /// Whether it is this program's own game.
    pub is_ours: bool,
    pub is_assisted: bool,
    pub has_question_marks: bool,
    pub player: String,
    pub started_at: u64,
    /// The time, if the file states one.
    pub elapsed_ms: Option<u32>,
    pub cell_pixels: u8,
    pub events: Vec<Event>,
}

impl Recording {
    pub fn new(layout: Layout, kind: u16, events: Vec<Event>) -> Self {
        Self {
            layout,
            kind,
            events,
            is_ours: false,
            is_assisted: false,
            has_question_marks: false,
            player: String::new(),
            started_at: 0,
            elapsed_ms: None,
            cell_pixels: 16,
        }
    }

    /// Many files say that question marks were on though none was made, so they are used only if that
    /// changes the result.
    pub fn play(self) -> Result<Record, Error> {
        let (plain, game) = play(&self, false)?;
        let may_have_marks = self.has_question_marks
            || self
                .events
                .iter()
                .any(|it| it.action == Action::SwitchQuestionMarks);
        if !may_have_marks || game.outcome() == Some(Outcome::Won) {
            return Ok(plain);
        }
        let (marked, other) = play(&self, true)?;
        let result = |it: &Game| (it.outcome(), it.open_cells());
        Ok(if result(&game) == result(&other) {
            plain
        } else {
            marked
        })
    }
}

/// When the left button first came up.
pub(super) fn first_release(events: &[Event]) -> u32 {
    let release = events
        .iter()
        .find(|it| it.action == Action::Release(Button::Left));
    release.map_or(0, |it| it.ms)
}

fn play(file: &Recording, with_marks: bool) -> Result<(Record, Game), Error> {
    let pixels = NonZeroU8::new(file.cell_pixels).ok_or_else(|| phrase!("error-cell-pixels"))?;
    let pixels = u16::from(pixels.get());
    let name = file.player.chars().filter(|c| !c.is_control());
    let (mode, start) = match file.kind {
        mode::OPENING_START => (Mode::Classic, Start::Opening),
        mode::NO_GUESS => (Mode::NoGuess, Start::Opening),
        mode::SAFE_FORCED_GUESSES => (Mode::Fair, Start::Safe),
        _ => (Mode::Classic, Start::Safe),
    };
    let mut record = Record {
        player: name.take(MAX_NAME).collect::<String>().trim().into(),
        origin: Origin::Known,
        assisted: file.is_assisted || [mode::KNOWN_BOARD, mode::CHEAT].contains(&file.kind),
        started_at: file.started_at,
        foreign_mode: (!file.is_ours).then_some(file.kind),
        ..Record::new(file.layout.clone(), mode, start)
    };
    let mut game = Game::new(record.layout.clone());
    let (mut buttons, mut is_shifted) = (Buttons::default(), false);
    buttons.question_marks = with_marks && file.has_question_marks;
    let (mut first_reveal, mut ms) = (None, 0);
    for &event in &file.events {
        buttons.question_marks ^= with_marks && event.action == Action::SwitchQuestionMarks;
        is_shifted |= event.action == Action::PressWithShift;
        let ends_shift =
            event.action == Action::Release(Button::Left) && std::mem::take(&mut is_shifted);
        let event = &Event {
            action: if ends_shift {
                Action::Release(Button::Middle)
            } else {
                event.action
            },
            ..event
        };
        // The stated time is the one that rankings show, so the events give way to it.
        if let Some(start) = first_reveal {
            ms = event
                .ms
                .saturating_sub(start)
                .clamp(ms, file.elapsed_ms.unwrap_or(u32::MAX));
        } else {
            record.path.clear();
        }
        if let Some([x, y]) = path_place(event, pixels, record.layout.grid())
            && record
                .path
                .last()
                .is_none_or(|last| [last.x, last.y] != [x, y])
        {
            record.path.push(PathPoint { ms, x, y });
        }
        let Some(played) = act(event, pixels, &mut buttons, &game) else {
            continue;
        };
        if record.moves.len() == MAX_MOVES {
            return Err(phrase!("error-too-many-moves", most = MAX_MOVES).into());
        }
        let has_changed = game.apply(played);
        let is_over = game.outcome().is_some();
        if is_over && first_reveal.is_some() {
            ms = file.elapsed_ms.unwrap_or(ms);
        }
        record.moves.push(TimedMove { ms, played });
        if is_over {
            break;
        }
        if has_changed && matches!(played, Move::Reveal(_)) {
            first_reveal.get_or_insert(event.ms);
        }
    }
    record.elapsed_ms = file.elapsed_ms.unwrap_or(ms);
    Ok((record, game))
}

fn act(event: &Event, pixels: u16, buttons: &mut Buttons, game: &Game) -> Option<Move> {
    let target = cell_under(event, pixels, game.layout().grid())
        .map(|cell| (cell, game.position().tile(cell)));
    match event.action {
        Action::Motion | Action::SwitchQuestionMarks => None,
        Action::PressWithShift => buttons.press(Button::Middle, target),
        Action::Release(button) => buttons.release(button, target),
        Action::Toggle(button) if buttons.is_down(button) => buttons.release(button, target),
        Action::Press(button) | Action::Toggle(button) => buttons.press(button, target),
        Action::PressBoth => {
            (buttons.press(Button::Left, target)).or_else(|| buttons.press(Button::Right, target))
        }
        Action::EarlyFlag => target.map(|(cell, _)| Move::Mark(cell, Mark::Flag)),
    }
}

fn cell_under(event: &Event, pixels: u16, grid: Grid) -> Option<Cell> {
    let [x, y] = [event.x, event.y].map(|at| u8::try_from(at / pixels).ok());
    Some(Cell::new(x?, y?)).filter(|&cell| grid.contains(cell))
}

/// Where the pointer is. Off the board most files only say "off", so the path waits at the edge.
fn path_place(event: &Event, pixels: u16, grid: Grid) -> Option<[i16; 2]> {
    let scale = |at| (i32::from(at) * i32::from(PathPoint::PER_CELL) / i32::from(pixels)) as i16;
    cell_under(event, pixels, grid).map(|_| [event.x, event.y].map(scale))
}
