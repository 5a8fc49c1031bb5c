//! The mouse buttons, as the tournament programs read them.

use crate::{Cell, Mark, Move, Tile};

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Reveals on release.
    Left,
    /// Marks on press.
    Right,
    /// Chords on release, whatever the others do. They in turn go on as if it were up.
    Middle,
    /// The left button, pressed with Shift: it chords in place of revealing.
    ShiftedLeft,
}

impl Button {
    fn slot(self) -> usize {
        match self {
            Self::Left | Self::ShiftedLeft => 0,
            Self::Right => 1,
            Self::Middle => 2,
        }
    }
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
    /// What a release of the left or the right button would do.
    armed: Pressed,
    /// A right press that marked nothing. It counts only if the left button does not turn it into a chord.
    wasted_right: Option<Move>,
}

impl Buttons {
    /// A button goes down.
    pub fn press(&mut self, button: Button, target: Target) -> Option<Move> {
        if std::mem::replace(&mut self.down[button.slot()], true) {
            return None;
        }
        match (button, self.down, target) {
            // It counts now, since the chord may end the game.
            (Button::Middle, ..) => return self.wasted_right.take(),
            (Button::ShiftedLeft, ..) | (_, [true, true, _], _) => {
                self.armed = Pressed::Block;
                self.wasted_right = None;
            }
            (Button::Left, ..) => self.armed = Pressed::Cell,
            (Button::Right, [.., true], _) | (Button::Right, _, Some((_, Tile::Covered(_)))) => {
                return Some(self.mark(target));
            }
            (Button::Right, ..) => self.wasted_right = Some(self.mark(target)),
        }
        None
    }

    /// A button comes up.
    pub fn release(&mut self, button: Button, target: Target) -> Option<Move> {
        if !std::mem::take(&mut self.down[button.slot()]) {
            return None;
        }
        let armed = match button {
            Button::Middle => Pressed::Block,
            _ => std::mem::take(&mut self.armed),
        };
        match (armed, target) {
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
        self.down[button.slot()]
    }

    /// What looks pressed when the pointer is over `tile`.
    pub fn pressed(&self, tile: Tile) -> Pressed {
        match self.armed {
            _ if self.is_down(Button::Middle) => Pressed::Block,
            Pressed::Cell if self.left_click_chords && tile.is_open() => Pressed::Block,
            armed => armed,
        }
    }
}
