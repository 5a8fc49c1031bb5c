//! A hint from clues that the caller has chosen, among which may be lines and regions.

use super::{
    Hint, Source,
    facts::{Count, Fact, Facts, Proof},
    sum::Term,
};
use crate::{Cell, Position, Tile};

/// Some clues, and a cell that they settle.
pub(crate) struct Argument<'a> {
    pub position: &'a Position,
    /// The flags that are provably right.
    pub sure_flags: Vec<Cell>,
    /// A line or a region comes with its cells and its count.
    pub clues: Vec<(Source, &'a [Cell], usize)>,
    pub cell: Cell,
    pub is_mine: bool,
}

impl Hint {
    pub(crate) fn from_argument(argument: Argument) -> Self {
        let Argument {
            position,
            clues,
            cell,
            ..
        } = &argument;
        let facts = Facts::new(position, |it| argument.sure_flags.contains(&it));
        let proof = Proof {
            cell: *cell,
            mine: argument.is_mine,
            because: clues
                .iter()
                .filter_map(|it| facts.clue(it.0.cell()?))
                .collect(),
            count: clues
                .iter()
                .any(|it| it.0 == Source::Total)
                .then_some(Count::Wrong),
        };
        let regions =
            clues
                .iter()
                .filter(|it| it.0.region().is_some())
                .map(|&(source, cells, shown)| {
                    let all = |fact| {
                        Vec::from_iter(cells.iter().copied().filter(|&it| facts.get(it) == fact))
                    };
                    Term {
                        source,
                        shown,
                        need: shown - all(Fact::Mine).len(),
                        cells: all(Fact::Unknown),
                    }
                });
        let is_flag_wrong = !argument.is_mine && position.tile(*cell) == Tile::FLAG;
        Self::with_regions(&facts, &proof, regions.collect(), is_flag_wrong)
    }
}
