//! What the judge is told about a guess and a position that it leads to.

use super::lookahead::Candidate;
use crate::solver::{Fact, Knowledge, Odds, Spot, Wide};

pub(super) const COUNT: usize = 40;

/// Each is roughly between -1 and 1, on a board of any size.
pub(super) type Features = [f32; COUNT];

/// A position in brief.
#[derive(Clone, Debug)]
pub(super) struct Outlook {
    pub(super) layouts: Wide,
    /// The lowest chances of a mine in different groups, among cells that are not proved safe.
    risks: [f64; 3],
    /// The unknown neighbours of the safest cell that are off the frontier.
    safest_strangers: f64,
    /// The chance that the safest cell has no unknown mine next to it.
    safest_clear: f64,
    interior_risk: f64,
    interior: f64,
    /// The cells on the frontier that are not certain.
    frontier: f64,
    mines_unfound: f64,
    /// The sum of `chance × (1 - chance)` over the frontier.
    doubt: f64,
    /// Roughly how many pairs of cells will turn out to be 50/50s.
    coin_flips: f64,
    /// The pairs of cells that share one mine, whether or not another cell may tell which.
    pairs: f64,
    safe: SafeCells,
}

/// What can be expected of the cells that are proved safe.
#[derive(Clone, Debug, Default)]
struct SafeCells {
    count: f64,
    /// Those next to a cell that is not certain.
    living: f64,
    /// The sum of their chances of having no unknown mine next to them.
    clear: f64,
    /// The sum of a rough chance that each proves something.
    promise: f64,
    /// The greatest such chance.
    best_promise: f64,
    strangers: f64,
}

/// The uncertain neighbours of a cell.
struct Surroundings {
    on_frontier: f64,
    strangers: f64,
    all_clear: f64,
    all_mines: f64,
}

impl Surroundings {
    fn of(known: &Knowledge, odds: &Odds, spot: Spot) -> Self {
        let mut it = Self {
            on_frontier: 0.0,
            strangers: 0.0,
            all_clear: 1.0,
            all_mines: 1.0,
        };
        for other in known.around(spot, known.at(spot).unknown) {
            let chance = odds.chance(known, other);
            if chance > 0.0 && chance < 1.0 {
                let is_stranger = f64::from(known.at(other).open == 0);
                it.strangers += is_stranger;
                it.on_frontier += 1.0 - is_stranger;
                it.all_clear *= 1.0 - chance;
                it.all_mines *= chance;
            }
        }
        it
    }
}

impl SafeCells {
    fn add(&mut self, around: &Surroundings) {
        self.count += 1.0;
        if around.on_frontier + around.strangers > 0.0 {
            let overlap = around.on_frontier.min(2.0) / (2.0 + around.strangers * around.strangers);
            let promise = (around.all_clear + around.all_mines + overlap).min(1.0);
            self.living += 1.0;
            self.clear += around.all_clear;
            self.promise += promise;
            self.best_promise = self.best_promise.max(promise);
            self.strangers += around.strangers;
        }
    }
}

impl Outlook {
    pub(super) fn of(known: &Knowledge, odds: &Odds) -> Self {
        let interior = odds.frontier.interior as f64;
        let mut it = Self {
            layouts: odds.layouts.unwrap_or_default(),
            risks: [0.5; 3],
            safest_strangers: 3.0,
            safest_clear: 0.0,
            interior_risk: if interior > 0.0 { odds.interior } else { 0.5 },
            interior,
            frontier: 0.0,
            mines_unfound: known.mines_left().into(),
            doubt: 0.0,
            coin_flips: 0.0,
            pairs: 0.0,
            safe: SafeCells::default(),
        };
        for &spot in &known.safe {
            it.safe.add(&Surroundings::of(known, odds, spot));
        }
        let mut safest = None;
        for (group, &chance) in odds.groups.iter().enumerate() {
            let cells = odds.frontier.cells(group);
            let size = cells.len() as f64;
            if chance == 0.0 {
                cells
                    .iter()
                    .for_each(|&spot| it.safe.add(&Surroundings::of(known, odds, spot)));
            } else if chance == 1.0 {
                it.mines_unfound -= size;
            } else {
                it.frontier += size;
                it.doubt += size * chance * (1.0 - chance);
                it.pairs += f64::from(size == 2.0 && (chance - 0.5).abs() < 1e-9);
                it.coin_flips += rough_coin_flips(known, odds, cells, chance);
                if chance < it.risks[0] {
                    safest = Some(cells);
                }
                it.note_risk(chance);
            }
        }
        if let Some(cells) = safest.filter(|_| it.risks[0] < it.interior_risk) {
            let all = cells
                .iter()
                .map(|&spot| Surroundings::of(known, odds, spot));
            it.safest_strangers = 8.0;
            for around in all {
                it.safest_strangers = it.safest_strangers.min(around.strangers);
                it.safest_clear = it.safest_clear.max(around.all_clear);
            }
        }
        if it.interior_risk == 0.0 {
            let safe = &mut it.safe;
            (safe.count, safe.living) = (safe.count + interior, safe.living + interior);
            (safe.promise, safe.best_promise) = (safe.promise + interior, 1.0);
        } else {
            it.note_risk(it.interior_risk);
        }
        if it.frontier == 0.0 && (interior == 0.0 || odds.interior == 0.0 || odds.interior == 1.0) {
            it.risks = [0.0; 3];
        }
        it
    }

    fn note_risk(&mut self, mut risk: f64) {
        for lowest in &mut self.risks {
            (*lowest, risk) = (lowest.min(risk), lowest.max(risk));
        }
    }
}

/// How many 50/50s to expect among side-by-side `cells` of one group, if chances were independent.
fn rough_coin_flips(known: &Knowledge, odds: &Odds, cells: &[Spot], chance: f64) -> f64 {
    let mut flips = 0.0;
    for (&one, (x, y)) in cells[..cells.len() - 1]
        .iter()
        .flat_map(|it| [(it, (1, 0)), (it, (0, 1))])
    {
        let other = known.offset(one, x, y);
        if cells.contains(&other) {
            let ends = [known.offset(one, -x, -y), known.offset(other, x, y)];
            let mut unseen = (2.0 * chance).min(2.0 - 2.0 * chance);
            for spot in ends
                .into_iter()
                .flat_map(|end| [-1, 0, 1].map(|by| known.offset(end, by * y, by * x)))
            {
                if known.at(spot).fact != Fact::Wall {
                    unseen *= odds.chance(known, spot);
                }
            }
            flips += unseen;
        }
    }
    flips
}

/// The features of revealing `guess`, which has `chance` of showing `mines` unknown mines.
pub(super) fn of(
    known: &Knowledge,
    now: &Outlook,
    guess: &Candidate,
    mines: u8,
    chance: f64,
    (supposed, odds): (&Knowledge, &Odds),
) -> Features {
    let next = Outlook::of(supposed, odds);
    let square = known.at(guess.spot);
    let walls = known
        .around(guess.spot, !0)
        .filter(|&it| known.at(it).fact == Fact::Wall)
        .count();
    let after = Surroundings::of(supposed, odds, guess.spot);
    let stuck = f64::from(next.safe.living == 0.0);
    // Grows from 0 toward 1, and is half way at `half`.
    let level = |amount: f64, half: f64| amount / (amount.abs() + half);
    [
        // The position now.
        level(now.layouts.bits(), 40.0),
        level(now.interior, 15.0),
        level(now.frontier, 20.0),
        level(known.opened() as f64, 15.0),
        4.0 * now.risks[0],
        3.0 * now.interior_risk.min(0.5),
        // The guess.
        8.0 * (1.0 - guess.safety - now.risks[0]),
        5.0 * guess.flip,
        5.0 * guess.witness,
        f64::from(square.open == 0),
        f64::from(walls > 0),
        f64::from(walls > 3),
        f64::from(square.unknown.count_ones()) / 4.0,
        f64::from(-square.need) / 3.0,
        // Its number.
        f64::from(mines == 0),
        f64::from(mines) / 3.0,
        chance,
        (after.on_frontier + after.strangers) / 4.0,
        // The safe cells that follow.
        stuck,
        level(next.safe.count, 3.0),
        level(next.safe.living, 2.0),
        level(next.safe.clear, 1.0),
        level(next.safe.promise, 1.5),
        next.safe.best_promise,
        level(next.safe.strangers, 6.0),
        // The next guess.
        4.0 * next.risks[0],
        4.0 * next.risks[1],
        4.0 * next.risks[2],
        4.0 * next.risks[0] * stuck,
        4.0 * next.risks[1] * stuck,
        next.safest_strangers / 4.0 * stuck,
        next.safest_clear * stuck,
        // What has changed.
        level(next.interior_risk - now.interior_risk, 0.05),
        level(now.interior - next.interior, 4.0),
        level(next.frontier - now.frontier, 6.0),
        level(now.mines_unfound - next.mines_unfound, 3.0),
        level(next.doubt - now.doubt, 1.5),
        2.0 * (next.coin_flips - now.coin_flips).clamp(-1.0, 1.0),
        level(next.pairs - now.pairs, 2.0),
        level(now.layouts.bits() - next.layouts.bits(), 3.0),
    ]
    .map(|feature| feature as f32)
}
