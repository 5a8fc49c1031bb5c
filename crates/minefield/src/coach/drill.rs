//! Small positions with one thing to see in each.

use super::{
    Hint, Hinter, Moment, Pattern,
    facts::{Fact, Facts, Proof},
    moment::Staging,
    sight::{Reason, Sight},
    window::Window,
};
use crate::{
    Cell, Game, Job, Layout, Mark, Move, Record, Size, Start, Tile,
    solver::{self, Analysis},
    support::random::Random,
};

/// How often a player's own moment is staged before a fresh one takes its place, and how often a fresh one is.
const OWN_TRIES: u32 = 300;
const FRESH_TRIES: u32 = 30;
const STEP_TRIES: usize = 8;

/// A position in which nothing simpler than its pattern settles any cell.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Drill {
    /// What there is to see.
    pub pattern: Pattern,
    /// The board. Its moves set up the position, in which every flag is provably right.
    pub record: Record,
    /// One right answer, and why.
    pub proof: Hint,
    /// Whether it shows the moment that was asked for, and not a fresh one of its kind.
    pub is_own: bool,
    /// The cells that its step is about.
    pub(super) place: Vec<Cell>,
    pub(super) analysis: Analysis,
}

impl Drill {
    fn of(game: &Game, pattern: Pattern, proof: Option<Proof>, near: Cell) -> Option<Self> {
        let (position, layout) = (game.position(), game.layout());
        let analysis = solver::analyze(position).ok()?;
        let blanks = || {
            position
                .grid()
                .cells()
                .filter(|&it| position.tile(it) == Tile::BLANK)
        };
        // A move made blind must be able to miss.
        if blanks().all(|it| layout.is_mine(it)) || !blanks().any(|it| layout.is_mine(it)) {
            return None;
        }
        let proof = match proof {
            Some(proof) => Hint::of(&Facts::visible(position, &analysis), &proof, false),
            None => Hinter::new(position.clone(), Some(near)).finish().ok()??,
        };
        let grid = position.grid();
        let played = grid.cells().filter(|&it| position.tile(it) != Tile::BLANK);
        let record = Record::set_up(layout.clone(), played.map(|cell| right_move(layout, cell)));
        let around = proof.because.iter().flat_map(|&it| grid.neighbours(it));
        Some(Self {
            pattern,
            record,
            place: around.chain([near]).collect(),
            proof,
            is_own: false,
            analysis,
        })
    }
}

fn right_move(layout: &Layout, cell: Cell) -> Move {
    if layout.is_mine(cell) {
        Move::Mark(cell, Mark::Flag)
    } else {
        Move::Reveal(cell)
    }
}

fn play(game: &mut Game, cells: impl IntoIterator<Item = Cell>) {
    cells
        .into_iter()
        .for_each(|cell| _ = game.apply(right_move(game.layout(), cell)));
}

/// The covered cells without a flag that one number at a time settles.
fn plain_cells(game: &Game, sight: &Sight) -> Vec<Cell> {
    let is_plain = |&it: &Cell| {
        game.position().tile(it) == Tile::BLANK && sight.facts.get(it) != Fact::Unknown
    };
    game.layout().grid().cells().filter(is_plain).collect()
}

/// Plays every step that is simpler than `wanted`, and gives the drill that this leaves, if it is one.
fn clear_the_way(
    Staging {
        mut game,
        cell,
        numbers,
    }: Staging,
    wanted: Pattern,
) -> Option<Drill> {
    let layout = game.layout().clone();
    let is_the_point = |it: Cell| {
        wanted == Pattern::Single
            && layout.is_mine(it) == layout.is_mine(cell)
            && numbers[0].distance(it) == 1
    };
    while game.outcome().is_none()
        && (numbers.is_empty() || game.position().tile(cell) == Tile::BLANK)
    {
        let mut sight = Sight::of(game.position());
        let (spared, plain): (Vec<_>, Vec<_>) = plain_cells(&game, &sight)
            .into_iter()
            .partition(|&it| is_the_point(it));
        if !plain.is_empty() {
            play(&mut game, plain);
        } else if wanted == Pattern::Single {
            return spared
                .contains(&cell)
                .then(|| Drill::of(&game, wanted, None, cell))?;
        } else if let Some(pair) = sight.pairs(layout.grid().cells()).into_iter().next() {
            if pair.pattern >= wanted {
                // Another pair of that kind, which the fresh surroundings have brought, is not the moment's.
                let (own, _) = sight.pair_for(cell).filter(|it| it.0.pattern == wanted)?;
                let mut drill = Drill::of(&game, wanted, Some(own.proof), cell)?;
                (drill.place).extend(
                    own.numbers
                        .iter()
                        .flat_map(|&it| layout.grid().neighbours(it)),
                );
                return Some(drill);
            }
            play(&mut game, pair.cells());
        } else {
            let analysis = solver::analyze(game.position())
                .ok()
                .filter(|_| wanted >= Pattern::Group)?;
            let certain = Vec::from_iter(layout.grid().cells().filter(|&it| {
                game.position().tile(it) == Tile::BLANK
                    && (analysis.is_safe(it) || analysis.is_mine(it))
            }));
            let by_group =
                |&it: &Cell| Window::around(&sight.facts, it, layout.is_mine(it)).prove_briefly();
            match (
                certain
                    .iter()
                    .filter(|&&it| numbers.is_empty() || wanted != Pattern::Group || it == cell)
                    .filter_map(by_group)
                    .min_by_key(|it| it.because.len()),
                wanted,
            ) {
                // A longer proof is a puzzle, and no longer a drill.
                (Some(proof), Pattern::Group) if proof.because.len() > 4 => return None,
                (Some(proof), Pattern::Group) => {
                    return Drill::of(&game, wanted, Some(proof), cell);
                }
                (Some(proof), _) => play(&mut game, [proof.cell]),
                (None, Pattern::Count) => {
                    return Drill::of(&game, wanted, None, *certain.first()?)
                        .filter(|it| it.proof.because.len() <= 4);
                }
                (None, _) => return None,
            }
        }
    }
    None
}

fn opened_board(width: usize, height: usize, mines: usize, random: &mut Random) -> Game {
    let size = Size::new(width, height, mines).expect("a valid size");
    let first = size.grid().cell(random.below(size.grid().area()));
    let mut game = Game::new(Layout::deal(
        size,
        first,
        Start::Opening,
        random.below(1 << 31) as u64,
    ));
    game.apply(Move::Reveal(first));
    game
}

/// Plays a new board until `wanted`, which takes one or two numbers, comes up.
fn look_for(wanted: Pattern, random: &mut Random) -> Option<Moment> {
    let mut game = opened_board(12, 12, 26, random);
    loop {
        let mut sight = Sight::of(game.position());
        let (plain, pairs) = (
            plain_cells(&game, &sight),
            sight.pairs(game.layout().grid().cells()),
        );
        let reason = match pairs.iter().find(|it| it.pattern == wanted) {
            Some(pair) => Some(Reason {
                pattern: wanted,
                cell: pair.proof.cell,
                because: pair.numbers.clone(),
            }),
            None if wanted == Pattern::Single && !plain.is_empty() => {
                let cell = plain[random.below(plain.len())];
                sight
                    .reason(cell, game.layout().is_mine(cell))
                    .map(|it| it.0)
            }
            None => None,
        };
        match reason {
            Some(reason) => return Some(Moment::of(&game, &reason, false)),
            None if plain.is_empty() => play(&mut game, pairs.first()?.cells()),
            None => play(&mut game, plain),
        }
    }
}

/// Works out a [`Drill`]. The same seed gives the same one.
pub struct DrillMaker {
    pattern: Pattern,
    /// The moment that is being staged, and the tries that it has left.
    moment: Option<(Moment, u32)>,
    is_own: bool,
    random: Random,
}

impl DrillMaker {
    /// A new drill of this kind. A guess has nothing to see, so it gives one number.
    #[doc(hidden)]
    pub fn fresh(pattern: Pattern, seed: u64) -> Self {
        let pattern = if pattern == Pattern::Guess {
            Pattern::Single
        } else {
            pattern
        };
        Self {
            pattern,
            moment: None,
            is_own: false,
            random: Random::new(seed),
        }
    }

    /// A drill of a player's own `moment`, turned and mirrored, or a fresh one of its kind if it needs more than a
    /// small board holds.
    pub fn of(moment: Moment, seed: u64) -> Self {
        let fresh = Self::fresh(moment.pattern(), seed);
        Self {
            moment: Some((moment, OWN_TRIES)),
            is_own: true,
            ..fresh
        }
    }

    fn try_once(&mut self) -> Option<Drill> {
        let (pattern, random) = (self.pattern, &mut self.random);
        if let Some((moment, tries @ 1..)) = &mut self.moment {
            *tries -= 1;
            let staging = moment.stage([2, 1, 3][*tries as usize % 3], random)?;
            return clear_the_way(staging, pattern).map(|it| Drill {
                is_own: self.is_own,
                ..it
            });
        }
        self.is_own = false;
        if pattern >= Pattern::Group {
            let game = opened_board(7, 6, 9, random);
            return clear_the_way(
                Staging {
                    game,
                    cell: Cell::default(),
                    numbers: Vec::new(),
                },
                pattern,
            );
        }
        self.moment = look_for(pattern, random).map(|it| (it, FRESH_TRIES));
        None
    }
}

impl Job for DrillMaker {
    type Output = Drill;

    fn step(&mut self) -> Option<Drill> {
        (0..STEP_TRIES).find_map(|_| self.try_once())
    }

    fn progress(&self) -> f32 {
        0.0
    }
}
