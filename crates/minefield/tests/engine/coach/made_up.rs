//! Made-up players, who share no code with the coach. They know one number and pairs, and peek when stuck.

use std::collections::BTreeSet;

use minefield::{Cell, Game, Layout, Mark, Mode, Move, Preset, Record, Start, Tile, TimedMove};

#[derive(Clone, Copy, PartialEq)]
pub enum Weakness {
    None,
    Slow(&'static str),
    /// Half the time, opens the mine that this pattern shows.
    Blind(&'static str),
}

pub struct MadeUp {
    pub game: Game,
    pub mines: BTreeSet<Cell>,
    record: Record,
    uses_flags: bool,
    dice: u64,
}

/// The simplest first, as the player looks for them.
pub const PAIRS: [&str; 9] = [
    "1-1",
    "1-2",
    "1-2-1",
    "1-2-2-1",
    "1-1-disguised",
    "1-2-disguised",
    "1-2-1-disguised",
    "1-2-2-1-disguised",
    "pair",
];

impl MadeUp {
    /// One who knows the flags that stand in `record`.
    pub fn at(record: Record, uses_flags: bool, dice: u64) -> Self {
        let game = record.game();
        let mines = game
            .layout()
            .mines()
            .filter(|&it| game.position().tile(it) == Tile::FLAG)
            .collect();
        Self {
            game,
            mines,
            record,
            uses_flags,
            dice,
        }
    }

    fn roll(&mut self, sides: u64) -> u32 {
        self.dice = self
            .dice
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        ((self.dice >> 33) % sides) as u32
    }

    /// The mines that a number still needs, its unknown cells, and whether it touches a known mine.
    fn clue(&self, at: Cell) -> Option<(usize, BTreeSet<Cell>, bool)> {
        let position = self.game.position();
        let Tile::Open(number) = position.get(at)? else {
            return None;
        };
        let (known, unknown): (BTreeSet<_>, BTreeSet<_>) = position
            .grid()
            .neighbours(at)
            .filter(|&it| !position.tile(it).is_open())
            .partition(|it| self.mines.contains(it));
        (!unknown.is_empty()).then(|| {
            (
                usize::from(number) - known.len(),
                unknown,
                !known.is_empty(),
            )
        })
    }

    pub fn single(&self) -> Option<BTreeSet<Cell>> {
        let mut clues = self
            .game
            .layout()
            .grid()
            .cells()
            .filter_map(|it| self.clue(it));
        clues
            .find(|it| it.0 == 0 || it.0 == it.1.len())
            .map(|it| it.1)
    }

    fn name(&self, far: Cell, near: Cell) -> &'static str {
        let (dx, dy) = (near.x.wrapping_sub(far.x), near.y.wrapping_sub(far.y));
        let along = |by: u8| {
            Cell::new(
                far.x.wrapping_add(dx.wrapping_mul(by)),
                far.y.wrapping_add(dy.wrapping_mul(by)),
            )
        };
        let row = Vec::from_iter((0..4).map_while(|by| self.clue(along(by))));
        let named = (2..=row.len()).rev().find_map(|length| {
            let row = &row[..length];
            let lines = BTreeSet::from_iter(
                row.iter()
                    .flat_map(|it| &it.1)
                    .map(|it| if dy == 0 { it.y } else { it.x }),
            );
            let needs = Vec::from_iter(row.iter().map(|it| it.0.to_string())).join("-");
            let name = needs
                + if row.iter().any(|it| it.2) {
                    "-disguised"
                } else {
                    ""
                };
            PAIRS.into_iter().find(|&it| it == name && lines.len() == 1)
        });
        named
            .filter(|_| far.x.abs_diff(near.x) + far.y.abs_diff(near.y) == 1)
            .unwrap_or("pair")
    }

    /// The simplest pair, and the cells that it settles.
    pub fn pair(&self) -> Option<(&'static str, BTreeSet<Cell>)> {
        let clues = Vec::from_iter(
            self.game
                .layout()
                .grid()
                .cells()
                .filter_map(|it| Some((it, self.clue(it)?))),
        );
        let pairs = clues
            .iter()
            .flat_map(|near| clues.iter().map(move |far| (near, far)));
        let found = pairs
            .filter(|(near, far)| near.0.distance(far.0) <= 2)
            .filter_map(|((near, a), (far, b))| {
                let (own, theirs) = (&a.1 - &b.1, &b.1 - &a.1);
                let shared = a.1.len() - own.len();
                let is_settled =
                    b.0.saturating_sub(theirs.len()) == a.0 || b.0.min(shared) + own.len() == a.0;
                (is_settled && !own.is_empty()).then(|| (self.name(*far, *near), own))
            });
        found.min_by_key(|it| PAIRS.iter().position(|&name| name == it.0))
    }

    fn make(&mut self, played: Move) {
        if self.game.apply(played) {
            self.record.elapsed_ms += 250 + self.roll(200);
            self.record.moves.push(TimedMove {
                ms: self.record.elapsed_ms,
                played,
            });
        }
    }

    /// An Expert game. With `only_singles`, it stops where one number is not enough.
    pub fn play(seed: u64, uses_flags: bool, weakness: Weakness, only_singles: bool) -> Record {
        let size = Preset::Expert.size();
        let layout = Layout::deal(size, size.grid().centre(), Start::Opening, seed);
        let mut it = Self::at(
            Record::new(layout.clone(), Mode::Classic, Start::Opening),
            uses_flags,
            seed,
        );
        it.make(Move::Reveal(size.grid().centre()));
        while it.game.outcome().is_none() {
            let (name, cells) = match it.single() {
                Some(cells) => ("single", cells),
                None if only_singles => break,
                None => it.pair().unwrap_or_else(|| {
                    let is_safe = |&cell: &Cell| {
                        !layout.is_mine(cell) && !it.game.position().tile(cell).is_open()
                    };
                    (
                        "guess",
                        size.grid().cells().filter(is_safe).take(1).collect(),
                    )
                }),
            };
            if weakness == Weakness::Slow(name) {
                it.record.elapsed_ms += 2500 + it.roll(1000);
            }
            let errs = weakness == Weakness::Blind(name) && it.roll(2) == 0;
            for cell in cells {
                if !layout.is_mine(cell) || errs {
                    it.make(Move::Reveal(cell));
                } else if it.mines.insert(cell) && it.uses_flags {
                    it.make(Move::Mark(cell, Mark::Flag));
                }
            }
        }
        it.record
    }
}
