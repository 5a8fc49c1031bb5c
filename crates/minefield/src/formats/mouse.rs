//! Other programs record the mouse. This plays it through our own rules to get the moves.

use std::num::NonZeroU8;

use super::{MAX_MOVES, MAX_NAME};
use crate::{
    Cell, Error, Game, Grid, Mark, Move, Origin, PathPoint, Record, TimedMove,
    buttons::{Button, Buttons},
    phrase,
};

/// What the mouse did.
#[derive(Clone, Copy)]
pub(super) enum Action {
    Motion,
    Press(Button),
    Release(Button),
    Toggle(Button),
    /// Whichever of left and right is up goes down.
    PressBoth,
    /// A flag that was set before the recording began.
    EarlyFlag,
}

/// An action, when it happened on the file's clock and where, in pixels from the board's corner.
#[derive(Clone, Copy)]
pub(super) struct Event {
    pub(super) action: Action,
    pub(super) ms: u32,
    pub(super) x: u16,
    pub(super) y: u16,
}

/// Completes `header`, which holds what a file states about a game, with what its `events` did.
pub(super) fn play(header: Record, cell_pixels: u8, events: &[Event]) -> Result<Record, Error> {
    let pixels = NonZeroU8::new(cell_pixels).ok_or_else(|| phrase!("error-cell-pixels"))?;
    let pixels = u16::from(pixels.get());
    let name = header.player.chars().filter(|c| !c.is_control());
    let mut record = Record {
        player: name.take(MAX_NAME).collect::<String>().trim().into(),
        origin: Origin::Known,
        ..header
    };
    let mut game = Game::new(record.layout.clone());
    let mut buttons = Buttons::default();
    let (mut first_reveal, mut ms) = (None, 0);
    for event in events {
        // The stated time is the one that rankings show, so the events give way to it.
        if let Some(start) = first_reveal {
            ms = event.ms.saturating_sub(start).clamp(ms, record.elapsed_ms);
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
            ms = record.elapsed_ms;
        }
        record.moves.push(TimedMove { ms, played });
        if is_over {
            break;
        }
        if has_changed && matches!(played, Move::Reveal(_)) {
            first_reveal.get_or_insert(event.ms);
        }
    }
    Ok(record)
}

fn act(event: &Event, pixels: u16, buttons: &mut Buttons, game: &Game) -> Option<Move> {
    let target = cell_under(event, pixels, game.layout().grid())
        .map(|cell| (cell, game.position().tile(cell)));
    match event.action {
        Action::Motion => None,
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
