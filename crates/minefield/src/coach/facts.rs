//! What an argument may take for granted, and the deductions that need one or two numbers.

use crate::{Cell, Grid, MOST_NEIGHBOURS, Position, Tile, solver::Analysis};

/// What is known of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    Unknown,
    Safe,
    Mine,
    Number(u8),
}

/// A number, and what it says about the unknown cells around it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clue {
    pub at: Cell,
    pub number: u8,
    /// The mines among [`Self::cells`].
    pub need: u8,
    /// How many cells there are.
    pub room: u8,
    cells: [Cell; MOST_NEIGHBOURS],
}

impl Clue {
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.room.into()]
    }

    /// Whether the unknown `cell` is one of its cells.
    pub fn touches(&self, cell: Cell) -> bool {
        self.cells().contains(&cell)
    }

    /// The known mines that it touches, which in a hint are flags.
    pub fn flags(&self) -> u8 {
        self.number - self.need
    }

    /// How many of its cells `other` touches too.
    pub fn shared(&self, other: &Self) -> u8 {
        self.cells().iter().filter(|&&c| other.touches(c)).count() as u8
    }

    /// The fewest mines that it can put in the cells it shares with `other`.
    pub fn at_least(&self, other: &Self) -> u8 {
        self.need.saturating_sub(self.room - self.shared(other))
    }

    /// The most mines that it can put in the cells it shares with `other`.
    pub fn at_most(&self, other: &Self) -> u8 {
        self.need.min(self.shared(other))
    }
}

/// How the count of mines rules out the opposite of a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Count {
    /// It would take more mines than are left.
    TooMany,
    /// It would leave some mines with nowhere to go.
    TooFew,
    /// It would take either more or fewer, or we did not work out which.
    Wrong,
}

/// A claim about a cell, and what forces it.
#[derive(Clone, Debug)]
pub(super) struct Proof {
    pub cell: Cell,
    pub mine: bool,
    pub because: Vec<Clue>,
    /// Set if the numbers are not enough without the count of mines.
    pub count: Option<Count>,
}

/// A way to settle a cell at a glance.
pub(super) type Rule = fn(&Facts, Cell) -> Option<Proof>;

/// The rules, easiest first.
pub(super) const RULES: [Rule; 3] = [Facts::one_number, Facts::plain_pair, Facts::any_pair];

/// What is known of every cell.
#[derive(Clone, Debug)]
pub(super) struct Facts {
    pub grid: Grid,
    mines: usize,
    facts: Vec<Fact>,
    /// The flags that are taken for unknown cells.
    pub doubted: Vec<Cell>,
}

impl Facts {
    /// The numbers of `position`, and a mine wherever `trusted` vouches for a flag.
    pub fn new(position: &Position, trusted: impl Fn(Cell) -> bool) -> Self {
        let (grid, mines) = (position.grid(), position.size().mines());
        let fact = |tile: &Tile| match *tile {
            Tile::Open(number) => Fact::Number(number),
            Tile::Covered(_) => Fact::Unknown,
        };
        let mut facts = Self {
            grid,
            mines,
            facts: position.tiles().iter().map(fact).collect(),
            doubted: Vec::new(),
        };
        let flags = (position.tiles().iter().enumerate()).filter(|it| *it.1 == Tile::FLAG);
        for cell in flags.map(|it| grid.cell(it.0)) {
            match trusted(cell) {
                true => facts.set(cell, Fact::Mine),
                false => facts.doubted.push(cell),
            }
        }
        facts
    }

    /// What a player can be shown: the numbers, and the flags that are provably right.
    pub fn visible(position: &Position, analysis: &Analysis) -> Self {
        Self::new(position, |cell| analysis.is_mine(cell))
    }

    pub fn get(&self, cell: Cell) -> Fact {
        self.facts[self.grid.index(cell)]
    }

    pub fn set(&mut self, cell: Cell, fact: Fact) {
        self.facts[self.grid.index(cell)] = fact;
    }

    pub fn count(&self, fact: Fact) -> usize {
        self.facts.iter().filter(|&&it| it == fact).count()
    }

    /// The mines among the unknown cells.
    pub fn mines_left(&self) -> usize {
        self.mines - self.count(Fact::Mine)
    }

    /// The clue at `at`, if that is a number with an unknown neighbour.
    pub fn clue(&self, at: Cell) -> Option<Clue> {
        let Fact::Number(number) = self.get(at) else {
            return None;
        };
        let mut clue = Clue {
            at,
            number,
            need: number,
            room: 0,
            cells: [at; MOST_NEIGHBOURS],
        };
        for cell in self.grid.neighbours(at) {
            match self.get(cell) {
                Fact::Mine => clue.need = clue.need.checked_sub(1)?,
                Fact::Unknown => {
                    clue.cells[usize::from(clue.room)] = cell;
                    clue.room += 1;
                }
                Fact::Safe | Fact::Number(_) => {}
            }
        }
        (clue.room > 0).then_some(clue)
    }

    /// The clues that touch `cell`.
    pub fn clues_around(&self, cell: Cell) -> impl Iterator<Item = Clue> {
        self.grid.neighbours(cell).filter_map(|at| self.clue(at))
    }

    /// A number that has all its mines, or only just room for them.
    fn one_number(&self, cell: Cell) -> Option<Proof> {
        let clue = (self.clues_around(cell))
            .filter(|clue| clue.need == 0 || clue.need == clue.room)
            .min_by_key(|clue| clue.number)?;
        Some(Proof {
            cell,
            mine: clue.need > 0,
            because: vec![clue],
            count: None,
        })
    }

    /// The pairs that people learn as 1-1 and 1-2. Any other pair that shows a safe cell also shows
    /// a mine in the 1-2 way, which is easier to follow.
    fn plain_pair(&self, cell: Cell) -> Option<Proof> {
        self.pair(cell, |near, far| {
            near.need > far.need || far.shared(near) == far.room
        })
    }

    fn any_pair(&self, cell: Cell) -> Option<Proof> {
        self.pair(cell, |_, _| true)
    }

    /// A number `near` the cell, and one too `far` to touch it that limits the cells they share.
    fn pair(&self, cell: Cell, allow: fn(&Clue, &Clue) -> bool) -> Option<Proof> {
        let pairs = self.clues_around(cell).flat_map(|near| {
            (self.grid.within(near.at, 2))
                .filter(move |&at| !self.grid.touch(at, cell))
                .filter_map(move |at| Some((near, self.clue(at)?)))
        });
        let (near, far, mine) = pairs
            .filter_map(|(near, far)| Some((near, far, squeeze(&near, &[far])?)))
            .filter(|(near, far, _)| allow(near, far))
            .min_by_key(|(near, far, _)| {
                (self.grid.steps(near.at, far.at), near.number + far.number)
            })?;
        Some(Proof {
            cell,
            mine,
            because: vec![near, far],
            count: None,
        })
    }
}

/// Whether the cells of `hub` that none of `others` touches must all be mines (`true`) or all be
/// safe (`false`), from adding up what each of the others allows in the cells it shares.
pub(super) fn squeeze(hub: &Clue, others: &[Clue]) -> Option<bool> {
    let touching = |&cell: &Cell| others.iter().filter(|other| other.touches(cell)).count();
    if hub.cells().iter().any(|cell| touching(cell) > 1) {
        return None;
    }
    let sum = |of: fn(&Clue, &Clue) -> u8| others.iter().map(|other| of(other, hub)).sum::<u8>();
    let own = hub.room - sum(Clue::shared);
    if sum(Clue::at_least) == hub.need {
        Some(false)
    } else {
        (sum(Clue::at_most) + own == hub.need).then_some(true)
    }
}
