//! Turns self-play into examples: a few guesses from one position, and how each turned out.

use super::rollout::{Rollouts, World, decide, shuffled_interior};
use crate::{
    Cell, Layout, Position, Size, Start,
    player::{
        judge::Judge,
        lookahead::{Branch, Lookahead, Weighed},
        style::Style,
    },
    solver::{Knowledge, Solver},
    support::random::Random,
};

/// The best guesses are tried, and one other at random.
const BEST_TRIED: usize = 4;

/// Each is tried against this many layouts, the same ones as far as it is safe in them.
pub(super) const WORLDS: usize = 4;

/// The search is kept small, so that the judge learns late positions too.
const PLAYING: Style = Style {
    exact_layouts: 150,
    endgame_layouts: 150,
    candidates: 12,
    finalists: 1,
    ..Style::NORMAL
};
const VALUING: Style = Style {
    candidates: 3,
    ..PLAYING
};

/// A guess, and what came of it.
pub(super) struct Trial {
    pub(super) safety: f32,
    pub(super) branches: Vec<Branch>,
    /// For each layout, the branch that it led to and the value that it reached.
    pub(super) results: [(usize, f32); WORLDS],
    /// An unbiased estimate of the chance of winning.
    pub(super) value: f32,
}

/// The guesses tried in one position, the one that was played first.
pub(super) type Lesson = Vec<Trial>;

/// Mostly Expert, with enough other boards for the advice to carry over.
fn deal(random: &mut Random) -> (Layout, Cell) {
    let (width, height, mines) = match random.below(20) {
        0..14 => (30, 16, 99),
        14..16 => (16, 16, 40),
        16..19 => (8, 8, 10),
        _ => {
            let (width, height) = (5 + random.below(26), 5 + random.below(16));
            (
                width,
                height,
                width * height * (10 + random.below(26)) / 100,
            )
        }
    };
    let (first, start) = match random.below(10) {
        0..5 => (Cell::new(0, 0), Start::Safe),
        5..9 => (Cell::new(3, 3), Start::Opening),
        _ => (
            Cell::new(random.below(width) as u8, random.below(height) as u8),
            Start::Opening,
        ),
    };
    let size = Size::new(width, height, mines).unwrap();
    (
        Layout::deal(size, first, start, random.fraction().to_bits()),
        first,
    )
}

/// Plays a game, and makes a lesson of each guess that `judge` decided.
pub(super) fn play(judge: &Judge, random: &mut Random, lessons: &mut Vec<Lesson>) -> Option<()> {
    let (layout, first) = deal(random);
    let mut known = Knowledge::new(&Position::covered(layout.size()));
    let world = World::new(&known, layout.mines().map(|it| known.spot(it)));
    let (mut solver, mut spare) = (Solver::default(), Solver::default());
    let (mut ahead, mut spot) = (Lookahead::new(&known), known.spot(first));
    *ahead.judge = judge.clone();
    while !world.is_mine(spot) && world.play(&mut known, &mut solver, spot) {
        let (advice, guess) = decide(&known, &solver, PLAYING, &mut ahead);
        spot = known.spot(advice.cell);
        let mut tried = guess.weighed;
        if tried.len() > BEST_TRIED {
            random.choose(&mut tried[BEST_TRIED..], 1);
            tried.truncate(BEST_TRIED + 1);
        }
        if advice.win_chance.is_some() {
            break;
        }
        if !tried.is_empty() {
            let rollouts = Rollouts {
                style: VALUING,
                ahead: &mut ahead,
                random,
                solver: &mut spare,
                seen: Default::default(),
            };
            lessons.extend(
                Some(lesson(&known, &solver, tried, rollouts)?).filter(|it| !it.is_empty()),
            );
        }
    }
    Some(())
}

fn lesson(
    known: &Knowledge,
    solver: &Solver,
    tried: Vec<Weighed>,
    mut rollouts: Rollouts,
) -> Option<Lesson> {
    let worlds = [(); WORLDS].map(|()| {
        let order = shuffled_interior(known, rollouts.random);
        (
            World::draw(known, solver, &order, None, rollouts.random),
            order,
        )
    });
    let mut trials = Vec::new();
    for Weighed {
        candidate,
        branches,
    } in tried
    {
        let spot = candidate.spot;
        if branches.len() < 2 {
            continue;
        }
        let mut results = [(0, 0.0); WORLDS];
        for ((world, order), result) in worlds.iter().zip(&mut results) {
            let redrawn = (world.is_mine(spot))
                .then(|| World::draw(known, solver, order, Some(spot), rollouts.random));
            let world = redrawn.as_ref().unwrap_or(world);
            let number = world.number(known, spot);
            let branch = branches.iter().position(|it| it.number == number);
            let value = rollouts.value(known, world, spot)?;
            *result = (branch.unwrap_or(branches.len() - 1), value as f32);
        }
        // Part of the luck of the first number is known, and can be taken out.
        let worth = |branch: &Branch| branch.worth as f32;
        let expected: f32 = branches.iter().map(|it| it.chance as f32 * worth(it)).sum();
        let luck = |branch: usize| 0.8 * (worth(&branches[branch]) - expected);
        let sum: f32 = results
            .iter()
            .map(|&(branch, value)| value - luck(branch))
            .sum();
        let safety = candidate.safety as f32;
        trials.push(Trial {
            safety,
            value: safety * sum / WORLDS as f32,
            branches,
            results,
        });
    }
    Some(trials)
}
