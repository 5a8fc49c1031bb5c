//! What the judge is told about a position, which must be on plain squares.

use super::{
    prospect::Prospect,
    traps::{ALL, Traps},
};
use crate::solver::{Fact, Knowledge, Odds, Spot};

pub(super) const COUNT: usize = 64;

/// Each is roughly between 0 and 1, on a board of any size.
pub(super) type Features = [f32; COUNT];

/// More safe cells than this are only counted.
const SAFE_CELLS_SEEN: usize = 10;

/// The cells that are proved safe, and what they may prove in turn.
#[derive(Debug, Default)]
struct SafeCells {
    living: f64,
    promise: f64,
    best_promise: f64,
    /// The chance that none of them proves anything.
    miss: f64,
    strangers: f64,
    overlaps: f64,
    /// The living ones that see only the frontier.
    inside: f64,
}

impl SafeCells {
    fn of(known: &Knowledge, odds: &Odds) -> Self {
        let mut it = Self {
            miss: 1.0,
            ..Self::default()
        };
        it.living = known.safe.len().saturating_sub(SAFE_CELLS_SEEN) as f64;
        let seen = known.safe.iter().take(SAFE_CELLS_SEEN);
        for cell in seen
            .map(|&spot| Prospect::of(known, odds, spot))
            .filter(|it| it.living)
        {
            it.living += 1.0;
            it.promise += cell.promise;
            it.best_promise = it.best_promise.max(cell.promise);
            it.miss *= 1.0 - cell.promise;
            it.strangers += cell.strangers;
            it.overlaps += cell.overlaps;
            it.inside += f64::from(cell.strangers == 0.0);
        }
        it
    }
}

/// The shape of the unknown cells.
#[derive(Debug, Default)]
struct Terrain {
    /// The cells off the frontier, by how many unknown neighbours they have.
    interior: [f64; 9],
    /// The one of them with the fewest.
    snuggest: Option<Spot>,
    frontier: f64,
    /// The sum of `chance × (1 - chance)` over the frontier.
    doubt: f64,
    /// The frontier's cells that are exactly as likely to be mines as not.
    even: f64,
    /// Those that touch no cell off the frontier.
    enclosed: f64,
    /// The mines expected on the others, which wall off what is behind them.
    barrier: f64,
    /// Those on the board's edge.
    on_edge: f64,
    parts: f64,
    /// The parts whose numbers decide how many mines they hold.
    fixed_parts: f64,
    traps: Traps,
}

impl Terrain {
    fn of(known: &Knowledge, odds: &Odds) -> Self {
        let (mut it, mut fewest) = (Self::default(), 8);
        for spot in known.spots() {
            let square = known.at(spot);
            if square.fact == Fact::Unknown && square.unknown != ALL {
                it.traps.add_cell(known, odds, spot);
                let neighbours = square.unknown.count_ones() as usize;
                it.interior[neighbours] += f64::from(square.open == 0);
                if square.open == 0 && (1..fewest).contains(&neighbours) {
                    (it.snuggest, fewest) = (Some(spot), neighbours);
                }
            }
        }
        for part in &odds.frontier.parts {
            let cells = odds.frontier.cells_of(part).iter().copied();
            let cells = cells.filter(|&it| known.at(it).fact == Fact::Unknown);
            let ways_in = cells
                .clone()
                .map(|spot| it.add_cell(known, odds, spot))
                .sum();
            it.traps
                .add_part(known, odds, cells, ways_in, part.fixed_mines.is_some());
            it.parts += 1.0;
            it.fixed_parts += f64::from(part.fixed_mines.is_some());
        }
        it
    }

    /// Adds a cell of the frontier, and returns how many cells off the frontier it touches.
    fn add_cell(&mut self, known: &Knowledge, odds: &Odds, spot: Spot) -> u32 {
        let chance = odds.chances.at(known, spot);
        let neighbours = known.around(spot, known.at(spot).unknown);
        let strangers = neighbours.filter(|&it| known.at(it).open == 0).count();
        let is_wall = |toward| known.at(known.step(spot, toward)).fact == Fact::Wall;
        self.frontier += 1.0;
        self.doubt += chance * (1.0 - chance);
        self.even += f64::from((chance - 0.5).abs() < 1e-9);
        self.enclosed += f64::from(strangers == 0);
        self.barrier += f64::from(strangers != 0) * chance;
        self.on_edge += f64::from(is_wall(0) || is_wall(7));
        strangers as u32
    }
}

/// A cell that may be guessed next.
#[derive(Clone, Copy, Debug)]
struct NextGuess {
    risk: f64,
    prospect: Prospect,
}

impl NextGuess {
    const NONE: Self = Self {
        risk: 0.5,
        prospect: Prospect::DEAD,
    };

    fn appeal(&self) -> f64 {
        self.prospect.appeal() * (1.0 - self.risk)
    }

    /// The best living cell of each of the safest groups, then of the interior.
    fn options(known: &Knowledge, odds: &Odds, snuggest: Option<Spot>) -> [Self; 5] {
        let mut safest = [(1.0, None); 4];
        for (group, &risk) in odds.groups.iter().enumerate().filter(|it| *it.1 > 0.0) {
            let mut entry = (risk, Some(group));
            for place in &mut safest {
                if entry.0 < place.0 {
                    std::mem::swap(place, &mut entry);
                }
            }
        }
        let best_of = |cells: &[Spot]| {
            let all = cells.iter().map(|&spot| Self {
                risk: odds.chances.at(known, spot),
                prospect: Prospect::of(known, odds, spot),
            });
            let living = all.filter(|it| it.prospect.living);
            living
                .max_by(|a, b| a.appeal().total_cmp(&b.appeal()))
                .unwrap_or(Self::NONE)
        };
        let [a, b, c, d] = safest.map(|it| it.1.map_or(&[][..], |it| odds.frontier.cells(it)));
        [a, b, c, d, snuggest.as_slice()].map(best_of)
    }
}

/// Grows from 0 toward 1, and is half way at `half`.
fn level(amount: f64, half: f64) -> f64 {
    amount / (amount + half)
}

/// The features of `known`, in which all that `odds` proves is settled. `spared` is the part of
/// the last guess's risk that 50/50s would have cost anyway.
pub(super) fn of(known: &Knowledge, odds: &Odds, spared: [f64; 2]) -> Features {
    let (safe, land) = (SafeCells::of(known, odds), Terrain::of(known, odds));
    let Traps {
        pairs,
        squares,
        parts,
    } = land.traps;
    let bits = odds.layouts.unwrap_or_default().bits().max(0.0);
    let (unknown, mines) = (known.unknown() as f64, f64::from(known.mines_left()));
    let (interior, density) = (unknown - land.frontier, mines / unknown.max(1.0));
    let interior_risk = if interior > 0.0 {
        odds.chances.interior
    } else {
        density
    };

    let mut options = NextGuess::options(known, odds, land.snuggest);
    let inland = options[4];
    let least_risk = options.iter().map(|it| it.risk).fold(0.5, f64::min);
    options.sort_by(|a, b| b.appeal().total_cmp(&a.appeal()));
    let [first, second, third, ..] = options;
    let stuck = f64::from(safe.living == 0.0);
    [
        1.0,
        // The last guess.
        4.0 * spared[0],
        4.0 * spared[1],
        // How much is left.
        level(bits, 3.0),
        level(bits, 15.0),
        level(bits, 150.0),
        bits / unknown.max(1.0),
        level(unknown, 20.0),
        level(unknown, 300.0),
        level(mines, 5.0),
        level(mines, 50.0),
        3.0 * density.min(0.5),
        level(known.opened() as f64, 8.0),
        // The interior.
        level(interior, 3.0),
        level(interior, 30.0),
        3.0 * interior_risk.min(0.5),
        level(interior * interior_risk, 1.0),
        level(land.interior[0] + land.interior[1] + land.interior[2], 2.0),
        level(land.interior[3], 3.0),
        level(land.interior[4] + land.interior[5], 25.0),
        level(land.interior[6] + land.interior[7], 8.0),
        // The frontier.
        level(land.frontier, 6.0),
        level(land.frontier, 40.0),
        level(land.doubt, 4.0),
        4.0 * land.doubt / land.frontier.max(1.0),
        level(land.even, 8.0),
        level(land.enclosed, 8.0),
        level(land.barrier, 6.0),
        level(land.on_edge, 6.0),
        level(land.parts, 3.0),
        level(land.fixed_parts, 3.0),
        // Traps.
        pairs[0].min(2.0),
        3.0 * pairs[1].min(1.0),
        8.0 * pairs[2].min(0.3),
        20.0 * pairs[3].min(0.1),
        squares[0].min(2.0),
        4.0 * squares[1].min(0.5),
        12.0 * squares[2].min(0.2),
        parts[0].min(2.0),
        parts[1].min(2.0),
        parts[2].min(2.0),
        parts[3].min(2.0),
        // The safe cells.
        stuck,
        level(safe.living, 1.5),
        level(known.safe.len() as f64, 5.0),
        level(safe.promise, 1.5),
        safe.best_promise,
        safe.miss,
        level(safe.strangers, 6.0),
        level(safe.overlaps, 4.0),
        level(safe.inside, 1.5),
        // The next guess.
        3.0 * least_risk,
        3.0 * first.risk,
        first.prospect.promise,
        first.prospect.strangers / 5.0,
        level(first.prospect.overlaps, 2.0),
        3.0 * (1.0 - second.appeal()),
        3.0 * (1.0 - third.appeal()),
        inland.prospect.promise,
        3.0 * least_risk * stuck,
        3.0 * (1.0 - first.appeal()) * stuck,
        3.0 * (1.0 - second.appeal()) * stuck,
        3.0 * (1.0 - first.appeal()) * safe.miss,
        3.0 * (1.0 - first.appeal()) * safe.miss * safe.miss,
    ]
    .map(|feature| feature as f32)
}
