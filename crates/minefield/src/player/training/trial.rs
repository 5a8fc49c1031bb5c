//! Compares two players on the same boards, and says where games are lost.
//!
//! Each writes a line for every board, so the two may be different builds.

use std::{collections::BTreeMap, fmt::Write};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::rollout::decide;
use crate::{
    Cell, Game, Layout, Outcome, Preset, Start, Tile,
    player::{Advice, Effort, autoplay::Table, features, lookahead::Lookahead},
    solver::Solver,
};

/// Positions with so few open cells come again and again, so their guesses are remembered.
const FEW_OPEN: usize = 9;

/// How one board went.
#[derive(Serialize, Deserialize)]
pub struct Score {
    won: bool,
    /// The same with the luck of each guess taken out, which on average is nothing.
    deserved: f64,
    /// The kind of guess that lost it.
    lost_by: Option<String>,
}

/// Plays Expert boards that neither training nor the published win rates have used.
pub fn scores(effort: Effort, start: Start) -> impl Iterator<Item = Score> {
    const FIRST_SEED: u64 = 1 << 40;
    let first = match start {
        Start::Safe => Cell::new(0, 0),
        _ => Cell::new(3, 3),
    };
    let mut book = Book::default();
    (FIRST_SEED..).map(move |seed| {
        let layout = Layout::deal(Preset::Expert.size(), first, start, seed);
        play(Table::new(Game::new(layout)), first, effort, &mut book)
    })
}

type Book = FxHashMap<Vec<(Cell, Tile)>, (Advice, bool)>;

fn play(mut table: Table, mut cell: Cell, effort: Effort, book: &mut Book) -> Score {
    let (mut solver, mut ahead) = (Solver::default(), Lookahead::new(&table.known));
    let (mut luck, mut kind) = (0.0, "");
    while table.reveal_and_deduce(cell, &mut solver) {
        let (known, position) = (&table.known, table.game.position());
        let mut think = || {
            let (advice, guess) = decide(known, &solver, effort.into(), &mut ahead);
            (advice, !guess.weighed.is_empty())
        };
        let is_early = known.opened() <= FEW_OPEN;
        let (advice, is_judged) = if is_early {
            let tiles = position.grid().cells().map(|it| (it, position.tile(it)));
            *(book.entry(tiles.filter(|it| it.1.is_open()).collect())).or_insert_with(think)
        } else {
            think()
        };
        cell = advice.cell;
        kind = match advice.win_chance {
            Some(_) => "in an endgame that was played perfectly",
            None if advice.safety < 0.500_001 => "on an earlier 50/50",
            None if is_early => "with under ten cells open",
            None if is_judged => "on a later guess that the judge chose",
            None => "on any other guess",
        };
        let judged = || {
            ahead
                .judge
                .worth(&features::of(known, &solver.odds, [0.0; 2]))
        };
        let stake = advice.win_chance.unwrap_or_else(|| judged().into()) / advice.safety;
        let survives = !table.game.layout().is_mine(cell);
        luck += stake.min(1.0) * (f64::from(survives) - advice.safety);
    }
    let won = table.game.outcome() == Some(Outcome::Won);
    Score {
        won,
        deserved: f64::from(won) - luck,
        lost_by: (!won).then(|| kind.into()),
    }
}

/// The mean and the reach of its 95% interval, in percent.
fn mean(values: impl ExactSizeIterator<Item = f64> + Clone) -> String {
    let count = values.len() as f64;
    let mean = values.clone().sum::<f64>() / count;
    let variance = values.map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!(
        "{:.2} ± {:.2}",
        100.0 * mean,
        196.0 * (variance / count).sqrt()
    )
}

/// A report on the boards that both have played.
pub fn compare(old: &[Score], new: &[Score]) -> String {
    let pairs = || old.iter().zip(new);
    let mut report = format!("{} boards\n", pairs().len());
    let won: fn(&Score) -> f64 = |it| it.won.into();
    for (name, value) in [("Won", won), ("Without luck", |it| it.deserved)] {
        _ = writeln!(
            report,
            "{name}: {}, then {}, a gain of {}",
            mean(pairs().map(|it| value(it.0))),
            mean(pairs().map(|it| value(it.1))),
            mean(pairs().map(|it| value(it.1) - value(it.0))),
        );
    }
    let mut losses = BTreeMap::<_, [f64; 2]>::new();
    for (side, score) in pairs().flat_map(|(old, new)| [(0, old), (1, new)]) {
        if let Some(kind) = &score.lost_by {
            losses.entry(kind).or_default()[side] += 100.0 / pairs().len() as f64;
        }
    }
    for (kind, [old, new]) in losses {
        _ = writeln!(report, "Lost {kind}: {old:.2}, then {new:.2}");
    }
    report
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{GameId, player::autoplay};

    #[test]
    fn a_trial_plays_as_autoplay_does_and_its_luck_is_only_noise() {
        let all: Vec<_> = scores(Effort::Normal, Start::Safe).take(200).collect();
        for (seed, score) in (1 << 40..).zip(&all) {
            let corner = Cell::new(0, 0);
            let layout = Layout::deal(Preset::Expert.size(), corner, Start::Safe, seed);
            let id = GameId::new(layout, corner).unwrap();
            assert_eq!(score.won, autoplay(&id, Effort::Normal).won);
        }
        let luck = all.iter().map(|it| f64::from(it.won) - it.deserved);
        assert!((luck.sum::<f64>() / 200.0).abs() < 0.1);
        assert!(compare(&all, &all).contains("a gain of 0.00 ± 0.00"));
    }
}
