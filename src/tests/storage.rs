//! Nothing is lost: not to a kill, a damaged file, a disk that fails, or a second window.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    time::Duration,
};

use bevy::tasks::block_on;
use minefield::{Layout, Mode, Move, Preset, Record, Start, TimedMove};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::*;
use crate::{
    platform::{Backend, Change},
    settings::Settings,
    settings::ThemeName,
    states::Screen,
    storage::Incoming,
    storage::{self, History, Saved, Status, Store},
};

fn resume(player: &mut Player) {
    player.keys("Enter");
    player.until(|it| it.screen() == Screen::Playing);
    player.settle();
}

#[test]
fn after_a_kill_enter_resumes_the_board_marks_mode_and_clock() {
    let mut player = Player::new();
    player.choose("Fair");
    player.press("Expert");
    player.left(at(3, 3));
    let mines: Vec<_> = player.record().layout.mines().collect();
    [0, 1, 1]
        .into_iter()
        .for_each(|index| player.right(mines[index]));
    player.wait(7300);

    let mut later = player.another();
    resume(&mut later);
    assert_eq!(
        (later.position(), later.record().layout),
        (player.position(), player.record().layout)
    );
    assert_eq!(
        (later.record().mode, later.clock(), later.record().assisted),
        (Mode::Fair, 7300, false)
    );
    later.win();
    assert_eq!(later.another().statuses(), [Status::Won]);
}

#[test]
fn a_game_that_is_put_aside_can_be_resumed_from_the_records() {
    let mut player = Player::under_way();
    player.right(at(1, 0));
    player.begin(".* ..");
    player.left(at(0, 0));
    player.lose();
    let mut later = player.another();
    assert!(later.control("Continue").is_none());
    later.press("Records");
    later.press("All games");
    later.press("Show games left");
    later.press("Unfinished");
    later.until(|it| it.screen() == Screen::Playing);
    assert_eq!(later.top_row(), "HFHHH");
}

#[test]
fn settings_and_the_last_difficulty_persist() {
    let mut player = Player::new();
    player.press("Settings");
    player.press("High contrast");
    player.press("Question marks");
    player.resize(1000, 800, 1.0);
    player.keys("Escape");
    player.press("Intermediate");
    let settings = player.another().get::<Settings>().clone();
    assert_eq!(
        (settings.theme, settings.question_marks),
        (Some(ThemeName::Contrast), true)
    );
    assert_eq!(
        (settings.size, settings.window),
        (Preset::Intermediate.size(), [1000, 800])
    );
}

#[test]
fn damaged_and_newer_files_are_reported_and_kept_and_the_rest_loads() {
    let mut player = Player::under_way();
    player.win();
    player.another();
    fs::create_dir(player.data().join("settings")).unwrap();
    let strangers = [
        (
            "settings/1.json",
            &b"{\"version\": 2}"[..],
            "is from a newer version",
        ),
        ("settings/1.json", b"{\"vers", "is damaged"),
        (
            "results/0.msresults",
            b"MSRS\x04 and more",
            "is from a newer version",
        ),
        ("results/0.msresults", b"", "is damaged"),
        (
            "games/7fffffffffffffff.msgame",
            b"\0\0\0\0\0\0\0\0\0",
            "is damaged",
        ),
    ];
    for (name, bytes, problem) in strangers {
        let path = player.data().join(name);
        fs::write(&path, bytes).unwrap();
        let mut later = player.another();
        later.sees(&format!("{name} {problem}"));
        assert_eq!(later.statuses(), [Status::Won]);
        later.set(|it| it.volume = 0.25);
        assert_eq!(later.another().get::<Settings>().volume, 0.25);
        assert_eq!(fs::read(&path).unwrap(), bytes);
        fs::remove_file(path).unwrap();
    }
}

#[test]
fn results_come_back_from_the_games_if_their_index_is_lost() {
    let mut player = Player::under_way();
    player.win();
    player.another();
    fs::remove_dir_all(player.data().join("results")).unwrap();
    assert_eq!(player.another().games(), player.games());
}

#[test]
fn a_failing_disk_gives_a_notice_and_saving_resumes_when_it_is_fixed() {
    let mut player = Player::new();
    // A file where the folder should be stops even root from writing.
    let obstacle = player.data().join("games");
    fs::write(&obstacle, "").unwrap();
    player.begin(BOARD);
    player.left(at(4, 4));
    player.win();
    player.until(|it| it.text().contains("Your games are not being saved"));
    player.sees("You won");

    fs::remove_file(obstacle).unwrap();
    player.until(|it| it.text().contains("Saving has resumed"));
    assert!(!player.text().contains("not being saved"));
    assert_eq!(player.another().get::<History>().replays.len(), 1);
}

#[test]
fn many_packs_of_results_are_joined_with_none_lost() {
    let mut player = Player::new();
    for _ in 0..40 {
        player.begin(".* ..");
        player.left(at(1, 0));
    }
    let mut later = player.another();
    assert_eq!(later.another().games().len(), 40);
    assert_eq!(
        fs::read_dir(player.data().join("results")).unwrap().count(),
        1
    );
}

#[test]
fn an_archive_merges_into_another_device_once() {
    let mut here = Player::under_way();
    here.win();
    here.set(|it| it.swap_buttons = true);
    let bytes = block_on(storage::pack(here.world()))
        .unwrap()
        .parts
        .concat();

    let mut there = Player::under_way();
    there.lose();
    for said in ["Merged in 1 game", "already here"] {
        there.open(Incoming::File {
            name: "all.msarchive".into(),
            bytes: bytes.clone(),
        });
        there.sees(said);
    }
    there.open(Incoming::File {
        name: "cut.msarchive".into(),
        bytes: bytes[..bytes.len() - 9].into(),
    });
    there.sees("cut.msarchive is damaged");
    let later = there.another();
    assert_eq!(
        (later.statuses(), later.get::<History>().replays.len()),
        (vec![Status::Won, Status::Lost], 2)
    );
}

/// A game long enough that a kill often lands inside its write.
fn long_game(elapsed_ms: u32) -> Record {
    let layout = Layout::deal(Preset::Expert.size(), at(0, 0), Start::Opening, 1);
    let mut record = Record::new(layout, Mode::Classic, Start::Opening);
    record.moves = vec![
        TimedMove {
            ms: 0,
            played: Move::Reveal(at(0, 0))
        };
        5000
    ];
    record.elapsed_ms = elapsed_ms;
    record
}

#[test]
fn two_hundred_kills_while_writing_lose_nothing() {
    const VICTIM: &str = "MINESWEEPER_TEST_VICTIM";
    let path = String::from("games/0000000000000001.msgame");
    if let Some(folder) = std::env::var_os(VICTIM) {
        let (backend, bytes) = (
            Backend(folder.into()),
            [1, 2].map(|ms| long_game(ms).to_bytes()),
        );
        for bytes in bytes.iter().cycle().take(100_000) {
            block_on(backend.write(&[Change::put(path.clone(), bytes.clone())])).unwrap();
            println!("written");
        }
        return;
    }
    let (folder, mut random) = (tempfile::tempdir().unwrap(), ChaCha8Rng::seed_from_u64(1));
    for _ in 0..200 {
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["two_hundred_kills", "--nocapture"])
            .env(VICTIM, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().ends_with("written")));
        std::thread::sleep(Duration::from_micros(random.random_range(0..3000)));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let saved = block_on(Saved::load(Backend(folder.path().into())));
        assert!(saved.problems.is_empty() && saved.history.to_continue().is_some());
        let record = Record::from_bytes(&fs::read(folder.path().join(&path)).unwrap()).unwrap();
        assert!(record == long_game(1) || record == long_game(2));
    }
}

#[test]
fn quitting_writes_the_last_moves() {
    let mut player = Player::under_way();
    player.right(at(1, 0));
    player
        .world_mut()
        .write_message(bevy::app::AppExit::Success);
    player.update();
    assert_eq!(player.get::<Store>().outcome(), Some(true));
    let mut later = player.another();
    resume(&mut later);
    assert_eq!(later.top_row(), "HFHHH");
}

#[test]
fn a_folder_that_cannot_be_written_holds_up_no_other() {
    let mut player = Player::new();
    fs::write(player.data().join("games"), "").unwrap();
    player.begin(BOARD);
    player.left(at(4, 4));
    player.win();
    player.set(|it| it.volume = 0.25);
    player.until(|it| it.get::<Store>().outcome() == Some(false));
    let saved = block_on(Saved::load(Backend(player.data().into())));
    assert_eq!(
        (saved.settings.volume, saved.history.games().count()),
        (0.25, 1)
    );

    // What could not be stored can still be exported.
    let mut elsewhere = Player::new();
    elsewhere.open(player.export());
    assert_eq!(elsewhere.get::<History>().replays.len(), 1);
}

#[test]
fn a_world_that_is_dropped_with_no_last_frame_still_writes_what_waits() {
    let mut player = Player::under_way();
    player.right(at(1, 0));
    storage::save_now(player.world_mut());
    player.world_mut().remove_resource::<Store>();
    let folder = player.data().join("games");
    let file = fs::read_dir(folder).unwrap().next().unwrap().unwrap();
    assert_eq!(
        Record::from_bytes(&fs::read(file.path()).unwrap())
            .unwrap()
            .moves
            .len(),
        2
    );
}
