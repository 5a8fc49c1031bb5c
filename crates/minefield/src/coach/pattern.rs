//! The kinds of step, and the names that players give to numbers along a wall of covered cells.

use serde::{Deserialize, Serialize};

use super::{
    Sum,
    facts::{Clue, Facts, Proof},
};
use crate::{Cell, phrase, text::Phrase};

/// A kind of step, simplest first. A pattern is in disguise if known mines must be taken off its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Pattern {
    /// One number at a time.
    Single,
    /// 1-1 along a wall.
    OneOne,
    /// 1-2 along a wall.
    OneTwo,
    /// 1-2-1 along a wall.
    OneTwoOne,
    /// 1-2-2-1 along a wall.
    OneTwoTwoOne,
    /// 1-1 in disguise.
    DisguisedOneOne,
    /// 1-2 in disguise.
    DisguisedOneTwo,
    /// 1-2-1 in disguise.
    DisguisedOneTwoOne,
    /// 1-2-2-1 in disguise.
    DisguisedOneTwoTwoOne,
    /// Any other two numbers.
    Pair,
    /// Three numbers or more.
    Group,
    /// The count of mines.
    Count,
    /// Nothing proved it.
    Guess,
}

/// What the numbers need, in a row from the far one of a pair through the near one, and the pattern that this is
/// when plain and when in disguise. Longest first.
const WALLS: [(&[u8], Pattern, Pattern); 4] = [
    (
        &[1, 2, 2, 1],
        Pattern::OneTwoTwoOne,
        Pattern::DisguisedOneTwoTwoOne,
    ),
    (&[1, 2, 1], Pattern::OneTwoOne, Pattern::DisguisedOneTwoOne),
    (&[1, 2], Pattern::OneTwo, Pattern::DisguisedOneTwo),
    (&[1, 1], Pattern::OneOne, Pattern::DisguisedOneOne),
];

impl Pattern {
    /// Every kind, simplest first.
    pub const ALL: &[Self] = &[
        Self::Single,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::DisguisedOneOne,
        Self::DisguisedOneTwo,
        Self::DisguisedOneTwoOne,
        Self::DisguisedOneTwoTwoOne,
        Self::Pair,
        Self::Group,
        Self::Count,
        Self::Guess,
    ];

    /// The kind of a step that takes `count` numbers, and has no name of its own.
    pub(super) fn of_numbers(count: usize) -> Self {
        match count {
            ..=1 => Self::Single,
            2 => Self::Pair,
            _ => Self::Group,
        }
    }

    /// As the command line has it.
    pub fn name(self) -> &'static str {
        [
            "single",
            "1-1",
            "1-2",
            "1-2-1",
            "1-2-2-1",
            "1-1-disguised",
            "1-2-disguised",
            "1-2-1-disguised",
            "1-2-2-1-disguised",
            "pair",
            "group",
            "count",
            "guess",
        ][self as usize]
    }

    /// As people read it.
    #[doc(hidden)]
    pub fn title(self) -> Phrase {
        self.in_words("skills-kind")
    }

    /// A sentence which says that a move took this kind of step.
    #[doc(hidden)]
    pub fn sentence(self) -> Phrase {
        self.in_words("skills-took")
    }

    /// The name of the lesson that teaches it.
    #[doc(hidden)]
    pub fn lesson(self) -> Option<&'static str> {
        Some(match self {
            Self::Single => "numbers",
            Self::OneOne => "one-one",
            Self::OneTwo => "one-two",
            Self::OneTwoOne => "one-two-one",
            Self::OneTwoTwoOne => "one-two-two-one",
            Self::Count => "counting",
            Self::Pair | Self::Group | Self::Guess => return None,
            _ => "subtract-flags",
        })
    }

    fn in_words(self, id: &'static str) -> Phrase {
        let kind = match WALLS.iter().find(|it| self == it.1 || self == it.2) {
            Some(wall) if self == wall.1 => "plain",
            Some(_) => "disguised",
            None => self.name(),
        };
        phrase!(id, kind = kind, name = self.numbers())
    }

    fn numbers(self) -> &'static str {
        self.name().trim_end_matches("-disguised")
    }
}

/// The pattern along a wall that starts with `far` and `near`, and its numbers, if there is one. Only squares have them.
pub(super) fn along_wall(facts: &Facts, near: &Clue, far: &Clue) -> Option<(Pattern, Vec<Cell>)> {
    if !facts.grid.shape().has_squares() || facts.grid.steps(near.at, far.at) != 1 {
        return None;
    }
    // Across a seam the two are a whole board apart, less one, and so is the next.
    let (from, to) = (far.at.place(), near.at.place());
    let onward = |by: i32| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * by);
    let row: Vec<Clue> = (0..4)
        .map_while(|by| facts.clue(facts.grid.at(onward(by))?))
        .collect();
    let side = |cell: &Cell| {
        if near.at.y == far.at.y {
            cell.y
        } else {
            cell.x
        }
    };
    let wall = side(near.cells().first()?);
    WALLS.iter().find_map(|&(needs, plain, disguised)| {
        let clues = row.get(..needs.len())?;
        let fits = clues.iter().zip(needs).all(|(clue, &need)| {
            clue.need == need && clue.cells().iter().all(|cell| side(cell) == wall)
        });
        let pattern = if clues.iter().any(|clue| clue.flags() > 0) {
            disguised
        } else {
            plain
        };
        fits.then(|| (pattern, clues.iter().map(|clue| clue.at).collect()))
    })
}

/// What players call a proof, and the lesson that teaches it.
pub(super) fn name(
    facts: &Facts,
    proof: &Proof,
    sum: Option<&Sum>,
) -> (Option<Phrase>, Option<&'static str>) {
    let named = match (&proof.because[..], proof.count) {
        (_, Some(_)) => return (None, Pattern::Count.lesson()),
        ([near, far], None) => wall_name(facts, near, far),
        _ => sum.and_then(|it| corner_name(facts, it)),
    };
    named.unzip()
}

fn wall_name(facts: &Facts, near: &Clue, far: &Clue) -> Option<(Phrase, &'static str)> {
    let (pattern, _) = along_wall(facts, near, far)?;
    let id = match pattern {
        Pattern::OneOne | Pattern::OneTwo => "hint-pattern",
        Pattern::OneTwoOne | Pattern::OneTwoTwoOne => "hint-pattern-part",
        _ => "hint-pattern-disguised",
    };
    Some((phrase!(id, name = pattern.numbers()), pattern.lesson()?))
}

fn corner_name(facts: &Facts, sum: &Sum) -> Option<(Phrase, &'static str)> {
    let (name, lesson) = match sum.corner(facts)? {
        [1, 3, 1] => ("1-3-1", "corner-one-three-one"),
        [1, 2, 1] => ("1-2-1", "corner-one-two-one"),
        [1, 2, 2] => ("1-2-2", "corner-one-two-two"),
        _ => return None,
    };
    let id = match sum.is_disguised() {
        true => "hint-corner-disguised",
        false => "hint-corner",
    };
    Some((phrase!(id, name = name), lesson))
}
