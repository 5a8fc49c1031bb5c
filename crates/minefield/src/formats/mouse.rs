//! Other programs record the mouse. This plays it through our own rules to get the moves.

use std::num::NonZeroU8;

use super::{MAX_MOVES, MAX_NAME, date::Date, terms::Terms};
use crate::{
    Cell, Error, Game, Grid, Layout, Mark, Mode, Move, Outcome, PathPoint, Record, Start,
    TimedMove,
    buttons::{Button, Buttons},
    refusal,
};

/// The side of a cell, where a file states none.
pub(super) const CELL_PIXELS: u8 = 16;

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
    pub terms: Terms,
    /// Whether it is this program's own game.
    pub is_ours: bool,
    /// Whether the file could have said that a win was unassisted, and does not.
    pub doubts_a_win: bool,
    pub has_question_marks: bool,
    pub left_click_chords: bool,
    pub player: String,
    pub date: Date,
    /// The time, if the file states one.
    pub elapsed_ms: Option<u32>,
    pub cell_pixels: u8,
    pub events: Vec<Event>,
}

impl Recording {
    pub fn new(layout: Layout, kind: u16, events: Vec<Event>) -> Self {
        Self {
            layout,
            terms: Terms::plain(kind),
            events,
            is_ours: false,
            doubts_a_win: false,
            has_question_marks: false,
            left_click_chords: false,
            player: String::new(),
            date: Date::default(),
            elapsed_ms: None,
            cell_pixels: CELL_PIXELS,
        }
    }

    pub fn play(mut self) -> Result<Record, Error> {
        let name = self.player.chars().filter(|c| !c.is_control());
        let mut record = Record {
            player: name.take(MAX_NAME).collect::<String>().trim().into(),
            started_at: self.date.ms,
            date_has_no_zone: self.date.has_no_zone,
            ..Record::new(self.layout.clone(), Mode::Classic, Start::Safe)
        };
        let outcome = self.make_moves(&mut record)?;
        if let Some(stated_ms) = self.elapsed_ms {
            set_time(&mut record, stated_ms);
        }
        self.terms.is_assisted |= self.doubts_a_win && outcome == Some(Outcome::Won);
        self.terms.apply(&mut record, self.is_ours);
        Ok(record)
    }

    /// The clock runs from the first reveal to the end of the game, or else to the last event.
    fn make_moves(&self, record: &mut Record) -> Result<Option<Outcome>, Error> {
        let pixels = NonZeroU8::new(self.cell_pixels)
            .ok_or_else(|| refusal!(Damaged, "error-cell-pixels"))?;
        let pixels = u16::from(pixels.get());
        let (mut game, mut buttons) = (Game::new(self.layout.clone()), Buttons::default());
        buttons.question_marks = self.has_question_marks;
        buttons.left_click_chords = self.left_click_chords;
        let mut first_reveal = None;
        for event in &self.events {
            match first_reveal {
                Some(start) => {
                    record.elapsed_ms = event.ms.saturating_sub(start).max(record.elapsed_ms)
                }
                None => record.path.clear(),
            }
            let ms = record.elapsed_ms;
            if let Some([x, y]) = path_place(event, pixels, record.layout.grid())
                && (record.path.last()).is_none_or(|last| [last.x, last.y] != [x, y])
            {
                record.path.push(PathPoint { ms, x, y });
            }
            let Some(played) = act(event, pixels, &mut buttons, &game) else {
                continue;
            };
            if record.moves.len() == MAX_MOVES {
                return Err(refusal!(TooLarge, "error-too-many-moves", most = MAX_MOVES));
            }
            record.moves.push(TimedMove { ms, played });
            if game.apply(played) && matches!(played, Move::Reveal(_)) {
                first_reveal.get_or_insert(event.ms);
            }
            if game.outcome().is_some() {
                break;
            }
        }
        Ok(game.outcome())
    }
}

/// The stated time is the one that rankings show, so the moves give way to it.
pub(super) fn set_time(record: &mut Record, stated_ms: u32) {
    if record.elapsed_ms == stated_ms {
        return;
    }
    record.elapsed_ms = stated_ms;
    let moves = record.moves.iter_mut().map(|it| &mut it.ms);
    for ms in moves.chain(record.path.iter_mut().map(|it| &mut it.ms)) {
        *ms = stated_ms.min(*ms);
    }
    if let Some((first, _)) = record.first_reveal()
        && record.game().outcome().is_some()
        && let Some(last) = record.moves[first + 1..].last_mut()
    {
        last.ms = stated_ms;
    }
}

/// When the left button first came up.
pub(super) fn first_release(events: &[Event]) -> u32 {
    let release = events
        .iter()
        .find(|it| it.action == Action::Release(Button::Left));
    release.map_or(0, |it| it.ms)
}

fn act(event: &Event, pixels: u16, buttons: &mut Buttons, game: &Game) -> Option<Move> {
    let target = cell_under(event, pixels, game.layout().grid())
        .map(|cell| (cell, game.position().tile(cell)));
    match event.action {
        Action::Motion => None,
        Action::SwitchQuestionMarks => {
            buttons.question_marks ^= true;
            None
        }
        // The programs chord here even where they did not record the press.
        Action::Release(Button::Middle) if !buttons.is_down(Button::Middle) => {
            target.map(|(cell, _)| Move::Chord(cell))
        }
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
