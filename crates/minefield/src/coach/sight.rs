//! What a player knows without thinking, flags or no flags, and the simplest step from there to a cell.

use super::{
    facts::{Clue, Fact, Facts, Proof, squeeze},
    pattern::{Pattern, along_wall},
    wide::numbers_against,
    window::Window,
};
use crate::{Cell, Position, Tile, solver::Clash};

/// How far from a cell a pair may lie and still be taken for its reason.
const REACH: i32 = 3;

/// Why a cell is certain.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Reason {
    pub pattern: Pattern,
    pub cell: Cell,
    pub because: Vec<Cell>,
}

impl Reason {
    pub fn guess(cell: Cell) -> Self {
        Self {
            pattern: Pattern::Guess,
            cell,
            because: Vec::new(),
        }
    }
}

/// Two numbers that settle the cells which only the near one touches.
pub(super) struct Pair {
    pub pattern: Pattern,
    /// All of the pattern's numbers, which may be more than the two.
    pub numbers: Vec<Cell>,
    pub proof: Proof,
}

impl Pair {
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let [near, far] = [0, 1].map(|it| &self.proof.because[it]);
        near.cells().iter().copied().filter(|&it| !far.touches(it))
    }
}

/// The numbers, the proved mines that the player has flagged or relied on, and all that follows one number at a time.
pub(super) struct Sight {
    pub facts: Facts,
    /// For each cell that one number has settled, that number.
    settled_by: Vec<Cell>,
    unchecked: Vec<Cell>,
    /// The cells that were settled last, so that a supposition can be taken back.
    trail: Vec<Cell>,
}

impl Sight {
    /// Every flag of `position` must be right.
    pub fn of(position: &Position) -> Self {
        let grid = position.grid();
        let mut sight = Self {
            facts: Facts::new(position, |_| true),
            settled_by: grid.cells().collect(),
            unchecked: grid.cells().collect(),
            trail: Vec::new(),
        };
        sight.spread();
        sight
    }

    /// Takes in the numbers that opening `cells` has brought up in `position`, and gives them.
    pub fn look(&mut self, position: &Position, mut cells: Vec<Cell>) -> Vec<(Cell, u8)> {
        let mut numbers = Vec::new();
        while let Some(cell) = cells.pop() {
            if let Tile::Open(number) = position.tile(cell)
                && self.facts.get(cell) != Fact::Number(number)
            {
                self.set(cell, Fact::Number(number));
                numbers.push((cell, number));
                cells.extend(position.grid().neighbours(cell).filter(|_| number == 0));
            }
        }
        self.spread();
        numbers
    }

    /// The cells that have been settled since this was last asked.
    pub fn take_settled(&mut self) -> Vec<Cell> {
        std::mem::take(&mut self.trail)
    }

    pub fn know_mine(&mut self, cell: Cell) {
        self.set(cell, Fact::Mine);
        self.spread();
    }

    fn set(&mut self, cell: Cell, fact: Fact) {
        self.facts.set(cell, fact);
        self.trail.push(cell);
        self.unchecked.extend(self.facts.grid.block(cell));
    }

    fn spread(&mut self) {
        while let Some(at) = self.unchecked.pop() {
            if let Some(clue) = self
                .facts
                .clue(at)
                .filter(|it| it.need == 0 || it.need == it.room)
            {
                for &cell in clue.cells() {
                    self.settled_by[self.facts.grid.index(cell)] = at;
                    self.set(
                        cell,
                        if clue.need > 0 {
                            Fact::Mine
                        } else {
                            Fact::Safe
                        },
                    );
                }
            }
        }
    }

    /// The pairs whose near number is among `area`, simplest first.
    pub fn pairs(&self, area: impl Iterator<Item = Cell>) -> Vec<Pair> {
        let facts = &self.facts;
        let pair = |near: Clue, far: Clue| {
            let cell = *near.cells().iter().find(|&&it| !far.touches(it))?;
            let mine = squeeze(&near, &[far])?;
            let (pattern, numbers) =
                along_wall(facts, &near, &far).unwrap_or((Pattern::Pair, vec![far.at, near.at]));
            let proof = Proof {
                cell,
                mine,
                because: vec![near, far],
                count: None,
            };
            Some(Pair {
                pattern,
                numbers,
                proof,
            })
        };
        let mut pairs = Vec::from_iter(area.filter_map(|at| facts.clue(at)).flat_map(|near| {
            let others = facts
                .grid
                .within(near.at, 2)
                .filter(move |&at| at != near.at);
            others.filter_map(move |at| pair(near, facts.clue(at)?))
        }));
        pairs.sort_by_key(|it| it.pattern);
        pairs
    }

    /// The simplest reason from the numbers alone why `cell` is as it is, and the mines that this relies on.
    pub fn reason(&mut self, cell: Cell, mine: bool) -> Option<(Reason, Vec<Cell>)> {
        let reason = |pattern, because| Reason {
            pattern,
            cell,
            because,
        };
        if self.facts.get(cell) != Fact::Unknown {
            return Some((
                reason(
                    Pattern::Single,
                    vec![self.settled_by[self.facts.grid.index(cell)]],
                ),
                Vec::new(),
            ));
        }
        let by_pair =
            (self.pair_for(cell)).map(|(pair, mines)| (reason(pair.pattern, pair.numbers), mines));
        by_pair.or_else(|| {
            let proof = Window::around(&self.facts, cell, mine).prove_briefly()?;
            Some((
                reason(
                    Pattern::Group,
                    proof.because.iter().map(|it| it.at).collect(),
                ),
                Vec::new(),
            ))
        })
    }

    /// The simplest reason for `cell`, which is certain.
    pub async fn explain(&mut self, cell: Cell, mine: bool) -> Reason {
        match self.reason(cell, mine) {
            Some((reason, _)) => reason,
            None => self.wide_reason(cell, mine).await,
        }
    }

    /// The same where the numbers near it give none: it takes some from further off, or the total.
    pub async fn wide_reason(&mut self, cell: Cell, mine: bool) -> Reason {
        let (pattern, numbers) = match self.facts.get(cell) {
            Fact::Unknown => match numbers_against(&self.facts, &[cell], !mine).await {
                Clash::Among(numbers) => (Pattern::Group, numbers.iter().map(|it| it.at).collect()),
                Clash::None => (Pattern::Count, Vec::new()),
                Clash::Unknown => (Pattern::Group, Vec::new()),
            },
            _ => (
                Pattern::Single,
                vec![self.settled_by[self.facts.grid.index(cell)]],
            ),
        };
        Reason {
            pattern,
            cell,
            because: numbers,
        }
    }

    /// The simplest pair that settles the unknown `cell`, with single numbers after it, and the mines on the way.
    pub fn pair_for(&mut self, cell: Cell) -> Option<(Pair, Vec<Cell>)> {
        let mut pairs = self.pairs(self.facts.grid.within(cell, REACH));
        pairs.sort_by_key(|it| {
            (
                it.pattern,
                self.facts.grid.steps(it.proof.because[0].at, cell),
            )
        });
        pairs
            .into_iter()
            .find_map(|pair| self.follow(&pair, cell).map(|mines| (pair, mines)))
    }

    /// If `pair` and then single numbers settle `target`: the mines that are found on the way.
    fn follow(&mut self, pair: &Pair, target: Cell) -> Option<Vec<Cell>> {
        self.trail.clear();
        for cell in pair.cells() {
            self.set(
                cell,
                if pair.proof.mine {
                    Fact::Mine
                } else {
                    Fact::Safe
                },
            );
        }
        let own = self.trail.len();
        self.spread();
        let near = Vec::from_iter(self.facts.grid.within(target, 2));
        let is_on_the_way = |&(index, cell): &(usize, &Cell)| {
            self.facts.get(*cell) == Fact::Mine && (index < own || near.contains(cell))
        };
        let mines = (self.facts.get(target) != Fact::Unknown).then(|| {
            self.trail
                .iter()
                .enumerate()
                .filter(is_on_the_way)
                .map(|it| *it.1)
                .collect()
        });
        for cell in self.trail.drain(..) {
            self.facts.set(cell, Fact::Unknown);
        }
        mines
    }
}
