//! Times the game's own systems. `benches/game.rs` runs this.

use std::{path::Path, time::Instant};

use bevy::{prelude::*, tasks::block_on};
use minefield::{Cell, Game, GameLog, Grid, Layout, Mode, Move, Record, Start};

use crate::{
    board::{Intent, Intents},
    headless,
    modes::own_game,
    platform::Backend,
    states::Page,
    storage::{self, GameKey, Saved, Summary},
};

pub fn run() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    cascade(&mut headless::app(load(folder.path())));
    records(folder.path());
}

fn load(folder: &Path) -> Saved {
    block_on(Saved::load(Backend(folder.into())))
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn best_of_nine(trial: impl FnMut() -> f64) -> f64 {
    std::iter::repeat_with(trial)
        .take(9)
        .fold(f64::MAX, f64::min)
}

/// One click opens all but two cells, through the ECS and through the headless game.
fn cascade(app: &mut App) {
    println!("board    ECS ms  ns a cell  headless ms  the whole frame ms");
    for side in [32, 64, 128, 255] {
        let grid = Grid::new(side, side).expect("a valid grid");
        let layout = Layout::new(grid, [Cell::new(1, 0)]).expect("a valid layout");
        let reveal = Move::Reveal(grid.centre());
        let mut time = |work: fn(&mut App)| {
            best_of_nine(|| {
                let record = Record::new(layout.clone(), Mode::Classic, Start::Safe);
                own_game::begin(app.world_mut(), GameLog::from_record(record));
                (0..3).for_each(|_| app.update());
                app.world_mut()
                    .resource_mut::<Intents>()
                    .push(Intent::Play(reveal));
                milliseconds(|| work(app))
            })
        };
        let (ecs, frame) = (
            time(|app| app.world_mut().run_schedule(PreUpdate)),
            time(App::update),
        );
        let peer = best_of_nine(|| milliseconds(|| _ = Game::new(layout.clone()).apply(reveal)));
        let per_cell = ecs * 1e6 / grid.area() as f64;
        println!(
            "{:<8} {ecs:>6.2} {per_cell:>10.0} {peer:>12.2} {frame:>19.2}",
            grid.to_string()
        );
    }
}

fn records(folder: &Path) {
    let game = Summary::of(
        GameKey(0),
        GameKey(0),
        &Record::from_id(&minefield::generator::daily(0)),
    );
    let results: Vec<_> = (0..100_000)
        .map(|key| Summary {
            key: GameKey(key),
            stamp: GameKey(key),
            ..game
        })
        .collect();
    block_on(Backend(folder.into()).write(&[storage::write_pack(&results)]))
        .expect("a writable folder");
    let loading = best_of_nine(|| milliseconds(|| _ = load(folder)));

    let mut app = headless::app(load(folder));
    app.insert_resource(NextState::Pending(Page::Records));
    let (first, later) = (
        milliseconds(|| app.update()),
        best_of_nine(|| milliseconds(|| app.update())),
    );
    println!(
        "100,000 results: {loading:.0} ms to load, {first:.0} ms to open Records, then {later:.1} ms a frame"
    );
}
