//! Times the game's own systems. `benches/game.rs` runs this.

use std::{path::Path, time::Instant};

use bevy::{prelude::*, tasks::block_on};
use minefield::{
    Cell, Game, GameLog, Grid, Layout, Mark, Mode, Move, PathPoint, Preset, Record, Start,
    TimedMove,
    formats::{self, Document, Format},
    solver,
};

use crate::{
    board::{Intent, Intents},
    coach::SkillsReport,
    headless,
    modes::own_game,
    platform::{Backend, HostEvent, UnreadFile},
    states::Page,
    storage::{self, Claim, GameKey, Import, Saved, Summary},
};

pub fn run() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    cascade(&mut headless::app(load(folder.path())));
    if std::env::args().any(|it| it == "cascade") {
        return;
    }
    records(folder.path());
    println!("Expert replays  import CPU s  analysis CPU s  longest frame ms");
    [1000, 10_000].into_iter().for_each(history);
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

/// A win with flags in about a minute, with the pointer noted 60 times a second. Where it is stuck, it peeks.
fn expert_replay(seed: u64) -> Record {
    let size = Preset::Expert.size();
    let layout = Layout::deal(size, size.grid().centre(), Start::Opening, seed);
    let (mut record, mut game) = (
        Record::new(layout.clone(), Mode::Classic, Start::Safe),
        Game::new(layout.clone()),
    );
    let mut cells = vec![size.grid().centre()];
    while game.outcome().is_none() {
        for cell in cells {
            let played = if layout.is_mine(cell) {
                Move::Mark(cell, Mark::Flag)
            } else {
                Move::Reveal(cell)
            };
            if game.apply(played) {
                let ms = 200 * record.moves.len() as u32;
                let [x, y] = [cell.x, cell.y].map(|it| PathPoint::PER_CELL * i16::from(it));
                record.path.extend((0..12).map(|it| PathPoint {
                    ms: ms + 16 * it as u32,
                    x: x + it,
                    y: y + it,
                }));
                record.moves.push(TimedMove { ms, played });
                record.elapsed_ms = ms;
            }
        }
        let analysis = solver::analyze(game.position()).expect("a real position");
        let blanks = size
            .grid()
            .cells()
            .filter(|&it| game.position().tile(it).can_open());
        cells = blanks
            .clone()
            .filter(|&it| analysis.is_safe(it) || analysis.is_mine(it))
            .collect();
        cells.extend(
            blanks
                .filter(|&it| !layout.is_mine(it))
                .take(usize::from(cells.is_empty())),
        );
    }
    record
}

/// Of all threads, on Linux.
fn cpu_seconds() -> f64 {
    let stat = std::fs::read_to_string("/proc/self/stat").unwrap_or_default();
    stat.split(' ')
        .skip(13)
        .take(2)
        .filter_map(|it| it.parse::<f64>().ok())
        .sum::<f64>()
        / 100.0
}

/// Imports a folder of EVF files and analyses them, at 20 frames a second.
fn history(count: u64) {
    let [source, data] = [(); 2].map(|()| tempfile::tempdir().expect("a temporary folder"));
    for seed in 0..count {
        let bytes = formats::write(&Document::Replay(expert_replay(seed)), Format::Evf)
            .expect("a small replay");
        std::fs::write(source.path().join(format!("{seed}.evf")), bytes)
            .expect("a writable folder");
    }
    let (mut app, mut longest) = (headless::app(load(data.path())), 0.0_f64);
    let mut run_until = |app: &mut App, is_done: &dyn Fn(&World) -> bool| {
        let start = cpu_seconds();
        while !is_done(app.world()) {
            longest = longest.max(milliseconds(|| app.update()));
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
        cpu_seconds() - start
    };
    app.world_mut()
        .trigger(HostEvent::Files(vec![UnreadFile::at(source.path())]));
    let import = run_until(&mut app, &|world| {
        world
            .get_resource::<Import>()
            .is_some_and(|it| !it.is_running)
    });
    app.world_mut().trigger(Claim(None, true));
    let analysis = run_until(&mut app, &|world| {
        world.resource::<SkillsReport>().skills.games as u64 == count
    });
    println!("{count:>14} {import:>13.1} {analysis:>15.1} {longest:>17.0}");
}
