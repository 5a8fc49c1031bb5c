//! The mouse buttons, as the tournament programs read them.

use crate::{Cell, Mark, Move, Tile};

/// A mouse button. Shift + left is [`Button::Middle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Reveals on release.
    Left,
    /// Marks on press.
    Right,
    /// Chords on release.
    Middle,
}

/// The cell under the pointer and what it shows, or `None` off the board.
pub type Target = Option<(Cell, Tile)>;

/// What looks pressed under the pointer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pressed {
    /// Nothing.
    #[default]
    Nothing,
    /// The cell: letting go reveals it.
    Cell,
    /// The 3 × 3: letting go chords.
    Block,
}

/// Turns presses and releases into moves. The default is the tournament's: both options off.
#[derive(Clone, Debug, Default)]
pub struct Buttons {
    /// Whether a plain left click on an open cell chords.
    pub left_click_chords: bool,
    /// Whether a flag turns into a question mark.
    pub question_marks: bool,
    down: [bool; 3],
    armed: Pressed,
    /// A right press that marked nothing. It counts only if it does not turn into a chord.
    wasted_right: Option<Move>,
}

impl Buttons {
    /// A button goes down.
    pub fn press(&mut self, button: Button, target: Target) -> Option<Move> {
        if std::mem::replace(&mut self.down[button as usize], true) {
            return None;
        }
        if matches!(self.down, [true, true, _] | [_, _, true]) {
            self.armed = Pressed::Block;
            self.wasted_right = None;
            return None;
        }
        match (button, target) {
            (Button::Right, Some((_, Tile::Covered(_)))) => return Some(self.mark(target)),
            (Button::Right, _) => self.wasted_right = Some(self.mark(target)),
            _ => self.armed = Pressed::Cell,
        }
        None
    }

    /// A button comes up.
    pub fn release(&mut self, button: Button, target: Target) -> Option<Move> {
        if !std::mem::take(&mut self.down[button as usize]) {
            return None;
        }
        match (std::mem::take(&mut self.armed), target) {
            (Pressed::Nothing, _) => self.wasted_right.take(),
            (Pressed::Block, _) => target.map(|(cell, _)| Move::Chord(cell)),
            (Pressed::Cell, None) => Some(Move::MissLeft),
            (Pressed::Cell, Some((cell, Tile::Open(_)))) if self.left_click_chords => {
                Some(Move::Chord(cell))
            }
            (Pressed::Cell, Some((cell, _))) => Some(Move::Reveal(cell)),
        }
    }

    /// The move that a right click, or anything else that marks, makes on `target`.
    pub fn mark(&self, target: Target) -> Move {
        match target {
            Some((cell, Tile::Covered(mark))) => Move::Mark(cell, mark.next(self.question_marks)),
            Some((cell, Tile::Open(_))) => Move::Mark(cell, Mark::Flag),
            None => Move::MissRight,
        }
    }

    /// Lets go of every button with no move, as when the window loses focus.
    pub fn cancel(&mut self) {
        self.down = [false; 3];
        self.armed = Pressed::Nothing;
        self.wasted_right = None;
    }

    /// Whether `button` is down.
    pub fn is_down(&self, button: Button) -> bool {
        self.down[button as usize]
    }

    /// What looks pressed when the pointer is over `tile`.
    pub fn pressed(&self, tile: Tile) -> Pressed {
        match self.armed {
            Pressed::Cell if self.left_click_chords && tile.is_open() => Pressed::Block,
            armed => armed,
        }
    }
}
