//! Plays on from a position against layouts drawn to fit it.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::{
    player::{Advice, guess::Guess, lookahead::Lookahead, style::Style},
    solver::{Fact, Knowledge, QUICK_WORK, Solver, Spot},
    support::random::Random,
};

/// Whether each spot is a mine.
pub(super) struct World(Vec<bool>);

impl World {
    pub(super) fn new(known: &Knowledge, unknown_mines: impl Iterator<Item = Spot>) -> Self {
        let spots = 0..known.span() as Spot;
        let mut mines: Vec<_> = spots.map(|it| known.at(it).fact == Fact::Mine).collect();
        unknown_mines.for_each(|it| mines[it as usize] = true);
        Self(mines)
    }

    /// A uniform choice of the layouts with no mine on `clear`. Off the frontier it puts mines on
    /// the first cells of `order`, so that layouts drawn with one order share their luck.
    pub(super) fn draw(
        known: &Knowledge,
        solver: &Solver,
        order: &[Spot],
        clear: Option<Spot>,
        random: &mut Random,
    ) -> Self {
        let mut mines = std::iter::repeat_with(|| solver.draw(known, random))
            .find(|mines| clear.is_none_or(|it| !mines.contains(&it)))
            .expect("the draws never end");
        mines.retain(|&it| known.at(it).open != 0);
        let rest = order.iter().copied().filter(|&it| Some(it) != clear);
        let all = mines.into_iter().chain(rest);
        Self::new(known, all.take(known.mines_left() as usize))
    }

    pub(super) fn is_mine(&self, spot: Spot) -> bool {
        self.0[spot as usize]
    }

    pub(super) fn number(&self, known: &Knowledge, spot: Spot) -> u8 {
        (0..8)
            .map(|it| u8::from(self.is_mine(known.step(spot, it))))
            .sum()
    }

    /// Opens `spot` and all that logic can, and says whether a guess is left to make.
    pub(super) fn play(&self, known: &mut Knowledge, solver: &mut Solver, spot: Spot) -> bool {
        known.open(spot, self.number(known, spot));
        loop {
            known.deduce().unwrap();
            if known.unknown() == 0 {
                return false;
            }
            if known.safe.is_empty() && !solver.solve(known, QUICK_WORK).unwrap().settle(known) {
                return true;
            }
            while let Some(spot) = known.safe.pop() {
                known.open(spot, self.number(known, spot));
            }
        }
    }
}

/// The cells off the frontier, shuffled.
pub(super) fn shuffled_interior(known: &Knowledge, random: &mut Random) -> Vec<Spot> {
    let mut cells: Vec<_> = known.interior().collect();
    let count = cells.len().min(known.mines_left() as usize + 1);
    random.choose(&mut cells, count);
    cells
}

pub(super) fn decide(
    known: &Knowledge,
    solver: &Solver,
    style: Style,
    ahead: &mut Lookahead,
) -> (Advice, Guess) {
    let mut guess = Guess::new(known, &solver.odds, style, ahead);
    loop {
        if let Some(advice) = guess.step(known, &solver.odds, ahead) {
            return (advice, guess);
        }
    }
}

/// Values the positions where logic next runs out.
pub(super) struct Rollouts<'a> {
    pub(super) style: Style,
    pub(super) ahead: &'a mut Lookahead,
    pub(super) random: &'a mut Random,
    pub(super) solver: &'a mut Solver,
    pub(super) seen: FxHashMap<u64, f64>,
}

impl Rollouts<'_> {
    /// An estimate of the chance of winning after opening `spot`, which is safe in `world`. It is
    /// `None` if a position on the way is too hard to count.
    pub(super) fn value(&mut self, from: &Knowledge, world: &World, spot: Spot) -> Option<f64> {
        let mut known = from.clone();
        if !world.play(&mut known, self.solver, spot) {
            return Some(1.0);
        }
        self.solver.odds.layouts?;
        let clues = known
            .clues()
            .iter()
            .map(|&it| (it, known.at(it).need, known.at(it).unknown));
        let name = clues.fold(known.unknown() as u64, |name, it| {
            FxBuildHasher.hash_one((name, it))
        });
        if let Some(&value) = self.seen.get(&name) {
            return Some(value);
        }
        let (advice, guess) = decide(&known, self.solver, self.style, self.ahead);
        let best = guess.weighed.first().map(|it| it.score());
        let value = if let Some(value) = advice.win_chance.or(best) {
            value.min(1.0)
        } else {
            // The move was chosen without a value, so play on as if it were survived.
            let spot = known.spot(advice.cell);
            let redrawn = world.is_mine(spot).then(|| {
                let order = shuffled_interior(&known, self.random);
                World::draw(&known, self.solver, &order, Some(spot), self.random)
            });
            advice.safety * self.value(&known, redrawn.as_ref().unwrap_or(world), spot)?
        };
        self.seen.insert(name, value);
        Some(value)
    }
}
