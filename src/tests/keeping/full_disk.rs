//! Storage with no room left.

use std::{collections::BTreeSet, fs};

use bevy::{app::AppExit, tasks::block_on};
use minefield::formats::{self, Document, Format};
use tempfile::TempDir;

use super::{history::old_game, *};
use crate::{
    platform::{Failure, small_disk::leave_free},
    settings::Settings,
    storage::{self, History, Import, Measure, Status, Store},
};

const PLENTY: u64 = 1 << 30;

fn folder_of(games: u64) -> TempDir {
    let folder = TempDir::new().unwrap();
    for seed in 0..games {
        let bytes = formats::write(&Document::Replay(old_game(seed)), Format::Evf).unwrap();
        fs::write(folder.path().join(format!("{seed}.evf")), bytes).unwrap();
    }
    folder
}

fn records(player: &Player) -> BTreeSet<String> {
    let files = fs::read_dir(player.data().join("games"))
        .into_iter()
        .flatten();
    files
        .map(|it| format!("games/{}", it.unwrap().file_name().display()))
        .collect()
}

/// In a game whose last move, a flag, has found no room.
fn with_no_room(mut player: Player) -> Player {
    player.begin(BOARD);
    player.left(at(4, 4));
    player.wait(1000);
    player.await_writes();
    leave_free(player.data(), 0);
    player.right(at(1, 0));
    player.wait(1000);
    player
}

#[test]
fn no_replay_goes_until_the_player_is_shown_which_and_says_so() {
    let mut player = Player::new();
    player.import(&folder_of(207));
    let mut player = with_no_room(player);
    player.until(|it| it.text().contains("Storage is full"));
    let before = records(&player);
    for _ in 0..20 {
        player.wait(1000);
        player.until(|it| it.get::<Store>().outcome() == Some(false));
    }
    assert!(records(&player) == before);
    assert_eq!(before.len(), 208);

    player.press("Make room");
    assert!(player.middle_of("Export").y < player.middle_of("Delete").y);
    let spare = player.get::<History>().spare_replays();
    let named = &spare[..spare.len().div_ceil(4)];
    player.sees(&format!("the {} oldest replays", named.len()));
    player.press("Delete");
    player.until(|it| it.get::<Store>().failure().is_none());
    let gone = &before - &records(&player);
    assert_eq!(gone, named.iter().map(|it| it.path()).collect());

    let mut later = player.another();
    let history = later.get::<History>();
    assert_eq!(history.games().count(), 208);
    for figures in history.figures_where(|_| true).values() {
        let bests =
            [Measure::Time, Measure::Speed, Measure::Efficiency].map(|it| figures.best_by(it));
        assert!(
            bests
                .iter()
                .flatten()
                .all(|it| history.replays.contains(&it.key))
        );
    }
    later.resume();
    assert_eq!(later.top_row(), "HFHHH");
}

#[test]
fn a_cache_goes_first_and_unasked() {
    let player = Player::new();
    let cache = player.data().join("skills/0.msskills");
    fs::create_dir(cache.parent().unwrap()).unwrap();
    fs::write(&cache, [0; 10_000]).unwrap();
    let mut player = with_no_room(player);
    player.await_writes();
    assert!(!cache.exists() && !player.text().contains("Storage is full"));
}

#[test]
fn a_win_on_a_full_disk_is_saved_once_there_is_room_with_no_frame_or_on_quitting() {
    for quits in [false, true] {
        let mut player = with_no_room(Player::new());
        player.win();
        player.until(|it| it.get::<Store>().outcome() == Some(false));
        assert_eq!(player.get::<Store>().failure(), Some(Failure::Full));
        leave_free(player.data(), PLENTY);
        if quits {
            player.world_mut().write_message(AppExit::Success);
            player.update();
        } else {
            let mut tries = 0..50_000;
            while player.get::<Store>().failure().is_some() && tries.next().is_some() {
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
        }
        let saved = block_on(storage::Saved::load(crate::platform::Backend(
            player.data().into(),
        )));
        let games = Vec::from_iter(saved.history.games().map(|it| it.status));
        assert_eq!((games, saved.history.replays.len()), (vec![Status::Won], 1));
    }
}

#[test]
fn an_import_or_a_merge_that_lacked_room_puts_the_replays_back_the_next_time() {
    let (folder, mut elsewhere) = (folder_of(27), Player::new());
    elsewhere.import(&folder);
    // With the first there is no room for the reserve, and with the second, for some of the replays.
    for (is_merge, free) in [
        (false, 60_000),
        (false, 266_000),
        (true, 60_000),
        (true, 266_000),
    ] {
        let mut player = Player::new();
        let mut bring = |player: &mut Player| match is_merge {
            true => player.open(elsewhere.export()),
            false => player.import(&folder),
        };
        leave_free(player.data(), free);
        bring(&mut player);
        let missing = 27 - records(&player).len();
        assert!(
            missing > 0 && (missing < 27) == (free > 60_000),
            "{missing}"
        );
        player.sees(&format!("Replays left out for lack of room: {missing}."));
        assert_eq!(
            (player.games().len(), player.get::<History>().replays.len()),
            (27, 27 - missing)
        );

        // It has left room for the player's own games.
        player.begin(BOARD);
        player.win();
        player.await_writes();
        player.keys("Escape");

        leave_free(player.data(), PLENTY);
        bring(&mut player);
        player.sees(&format!("Missing replays put back: {missing}."));
        assert!(is_merge || player.get::<Import>().duplicates == 27);
        assert_eq!(player.another().get::<History>().replays.len(), 28);
        assert!(!player.data().join("reserve").exists());
    }
}

#[test]
fn an_export_holds_all_that_can_be_read() {
    let mut player = Player::new();
    player.import(&folder_of(3));
    let unreadable = player.data().join(player.games()[1].path());
    fs::remove_file(&unreadable).unwrap();
    fs::create_dir(unreadable).unwrap();
    assert_eq!(block_on(storage::pack(player.world())).unwrap().unread, 1);
    let mut elsewhere = Player::new();
    elsewhere.open(player.export());
    assert_eq!(
        (
            elsewhere.games().len(),
            elsewhere.get::<History>().replays.len()
        ),
        (3, 2)
    );
}

#[test]
fn results_and_settings_are_stored_afresh_if_the_system_clears_them_for_room() {
    let mut player = Player::new();
    player.set(|it| it.volume = 0.25);
    player.import(&folder_of(3));
    let mut player = with_no_room(player);
    player.until(|it| it.text().contains("Storage is full"));
    for folder in ["games", "results", "choices"] {
        fs::remove_dir_all(player.data().join(folder)).unwrap();
    }
    leave_free(player.data(), PLENTY);
    player.until(|it| it.text().contains("no longer in storage: 3."));
    let mut later = player.another();
    assert_eq!(
        (later.games().len(), later.get::<Settings>().volume),
        (4, 0.25)
    );
    later.resume();
    assert_eq!(later.top_row(), "HFHHH");
}
