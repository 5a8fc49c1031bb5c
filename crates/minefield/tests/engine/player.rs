//! The computer player, against exhaustive optimal play and in whole games.

use std::collections::HashMap;

use minefield::{
    Cell, Game, GameId, Grid, Job, Move, Outcome, Position, Tile,
    player::{Advice, Adviser, Effort, autoplay},
    solver,
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{
    solver::{dealt, lattice, layouts, shown, small_positions},
    support::{minefield, seeded},
};

/// Optimal play by trying every cell in every position, with no cleverness.
struct Exhaustive {
    grid: Grid,
    memory: HashMap<Vec<u32>, usize>,
}

impl Exhaustive {
    /// How many of `layouts` the best play wins.
    fn wins(&mut self, layouts: Vec<u32>) -> usize {
        if let Some(&wins) = self.memory.get(&layouts) {
            return wins;
        }
        let after = self
            .grid
            .cells()
            .filter_map(|cell| self.wins_after(&layouts, cell));
        let wins = after.max().unwrap_or(layouts.len());
        self.memory.insert(layouts, wins);
        wins
    }

    /// The same after revealing `cell`, unless that changes nothing.
    fn wins_after(&mut self, layouts: &[u32], cell: Cell) -> Option<usize> {
        let grid = self.grid;
        let is_mine = |layout: u32, cell| layout >> grid.index(cell) & 1 == 1;
        let mut by_number = vec![Vec::new(); 9];
        for &layout in layouts.iter().filter(|&&it| !is_mine(it, cell)) {
            by_number[grid
                .neighbours(cell)
                .filter(|&it| is_mine(layout, it))
                .count()]
            .push(layout);
        }
        by_number.retain(|subset| !subset.is_empty());
        (by_number.first()?.len() < layouts.len())
            .then(|| by_number.into_iter().map(|subset| self.wins(subset)).sum())
    }
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn endgames_equal_exhaustive_optimal_play(position in small_positions(5)) {
        let (grid, layouts) = (position.grid(), layouts(&position));
        let mines_on = |cell| layouts.iter().filter(|&it| it >> grid.index(cell) & 1 == 1).count();
        let covered = || grid.cells().filter(|&it| !position.tile(it).is_open());
        let Some(advice) = Adviser::new(position.clone(), Effort::Normal).finish().unwrap() else {
            prop_assert!(covered().all(|cell| mines_on(cell) == layouts.len()));
            return Ok(());
        };
        let count = layouts.len() as f64;
        prop_assert!(advice.exact && !position.tile(advice.cell).is_open());
        prop_assert!((1.0 - advice.safety - mines_on(advice.cell) as f64 / count).abs() < 1e-12);
        prop_assert_eq!(advice.safety == 1.0, covered().any(|cell| mines_on(cell) == 0));
        if advice.safety < 1.0 && layouts.len() <= 250 {
            let mut oracle = Exhaustive { grid, memory: HashMap::new() };
            let best = oracle.wins(layouts.clone());
            prop_assert!((advice.win_chance.unwrap() - best as f64 / count).abs() < 1e-12);
            prop_assert_eq!(oracle.wins_after(&layouts, advice.cell), Some(best));
        }
    }
}

fn id(size: &str, seed: u64) -> GameId {
    GameId::new(dealt(size, seed), Cell::new(0, 0)).unwrap()
}

/// The advice, which must come with progress that never goes back.
fn advice(position: &Position, effort: Effort) -> Advice {
    let (mut adviser, mut done) = (Adviser::new(position.clone(), effort), 0.0);
    loop {
        if let Some(advice) = adviser.step() {
            return advice.unwrap().unwrap();
        }
        assert!((done..=1.0).contains(&adviser.progress()));
        done = adviser.progress();
    }
}

#[test]
fn it_guesses_only_when_it_must_and_from_the_position_alone() {
    let sizes = ["expert", "intermediate", "8x8/10", "12x6/25", "2x30/12"];
    let mut guesses = 0;
    for (seed, size) in (0..150).zip(sizes.into_iter().cycle()) {
        let effort = if seed < 10 {
            Effort::High
        } else {
            Effort::Normal
        };
        let id = id(size, seed);
        let (played, mut game) = (autoplay(&id, effort), Game::new(id.layout().clone()));
        assert_eq!(played.clicks[0], id.first());
        game.apply(Move::Reveal(id.first()));
        for &cell in &played.clicks[1..] {
            let analysis = solver::analyze(game.position()).unwrap();
            if !analysis.is_safe(cell) {
                let advice = advice(game.position(), effort);
                assert_eq!(
                    (advice.cell, analysis.safe_cells().next()),
                    (cell, None),
                    "{id}"
                );
                assert!(
                    (1.0 - advice.safety - analysis.mine_probability(cell).unwrap()).abs() < 1e-12
                );
                guesses += 1;
            }
            assert!(game.apply(Move::Reveal(cell)), "{id}");
        }
        assert_eq!(
            game.outcome(),
            Some(if played.won {
                Outcome::Won
            } else {
                Outcome::Lost
            })
        );
    }
    assert!(guesses > 200);
}

/// Whether always revealing the safest cell wins.
fn safest_wins(id: &GameId) -> bool {
    let mut game = Game::new(id.layout().clone());
    let mut cells = vec![id.first()];
    loop {
        for cell in cells {
            game.apply(Move::Reveal(cell));
        }
        if let Some(outcome) = game.outcome() {
            return outcome == Outcome::Won;
        }
        let analysis = solver::analyze(game.position()).unwrap();
        let risks = (id.layout().grid().cells())
            .filter_map(|it| Some((it, analysis.mine_probability(it)?)));
        cells = analysis.safe_cells().collect();
        cells.extend(risks.min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0));
    }
}

#[test]
fn it_wins_more_than_the_safest_cell_does() {
    let ids: Vec<_> = (0..1500).map(|seed| id("12x10/25", seed)).collect();
    let ours = ids
        .iter()
        .filter(|id| autoplay(id, Effort::Normal).won)
        .count();
    let safest = ids.iter().filter(|id| safest_wins(id)).count();
    assert!(ours > safest, "{ours} against {safest}");
}

#[test]
fn an_unavoidable_coin_flip_is_taken_at_once() {
    // Mines hide the pair in the corner from every cell that could tell one from the other.
    let top = ["HHH", "36H", "HHH", "5HH"];
    let row = |y: usize| format!("{:H<30}\n", top.get(y).unwrap_or(&""));
    let position = format!("30x16x99\n{}", (0..16).map(row).collect::<String>());
    let advice = advice(&position.parse().unwrap(), Effort::Normal);
    assert_eq!((advice.cell.y, advice.safety), (0, 0.5));
}

#[test]
fn huge_and_hopeless_boards_get_advice() {
    let layout = dealt("255x255/30000", 1);
    let islands = shown(&layout, |cell| cell.x % 32 == 5 && cell.y % 32 == 5);
    let knot = lattice(&dealt("60x60/1700", 2));
    for (mut position, layout, exact) in [
        (islands, layout, true),
        (knot, dealt("60x60/1700", 2), false),
    ] {
        let mut found = advice(&position, Effort::Normal);
        while found.safety == 1.0 {
            assert!(!layout.is_mine(found.cell));
            for cell in solver::analyze(&position)
                .unwrap()
                .safe_cells()
                .chain([found.cell])
            {
                position.set(cell, Tile::Open(layout.number(cell)));
            }
            found = advice(&position, Effort::Normal);
        }
        assert!(found.safety >= 0.5 && !position.tile(found.cell).is_open());
        assert_eq!((found.exact, found.win_chance), (exact, None));
    }
}

#[test]
fn the_command_plays_each_id_in_order() {
    let ids: Vec<_> = (0..40).map(|seed| id("8x8/10", seed)).collect();
    let input: String = ids.iter().map(|id| format!("{id}\n")).collect();
    let games: Vec<_> = ids.iter().map(|id| autoplay(id, Effort::Normal)).collect();
    let output = minefield(&["autoplay", "-", "--json"], &input).unwrap();
    assert_eq!(output.lines().count(), games.len());
    for (line, game) in output.lines().zip(&games) {
        let clicks: Vec<_> = game.clicks.iter().map(|cell| [cell.x, cell.y]).collect();
        assert_eq!(
            line.parse::<Value>().unwrap(),
            json!({ "won": game.won, "clicks": clicks })
        );
    }
    let summary = minefield(&["autoplay", "-"], "3x3:2,2,u800\n".repeat(10)).unwrap();
    assert_eq!(
        summary,
        "Won 10 of 10: 100.00% (95% interval 72.25% to 100.00%)\n"
    );
}
