//! Files as phones and browsers really name them, and what an import says of them.

use std::fs;

use bevy::tasks::block_on;
use minefield::formats::{self, Document, Format};
use tempfile::TempDir;

use super::{
    history::{old_folder, old_game},
    *,
};
use crate::{
    platform::UnreadFile,
    states::Screen,
    storage::{self, History, Import, Incoming},
};

fn export_of_wins(count: usize) -> Vec<u8> {
    let mut player = Player::new();
    for _ in 0..count {
        player.begin(".* ..");
        player.win();
    }
    block_on(storage::pack(player.world()))
        .unwrap()
        .parts
        .concat()
}

fn file(name: &str, bytes: &[u8]) -> Incoming {
    Incoming::File {
        name: name.into(),
        bytes: bytes.into(),
    }
}

fn import(player: &mut Player, files: &[(&str, &[u8])]) {
    let folder = TempDir::new().unwrap();
    let save = |(name, bytes): &(&str, &[u8])| {
        fs::write(folder.path().join(name), bytes).unwrap();
        UnreadFile::at(&folder.path().join(name))
    };
    player.open(Incoming::Many(files.iter().map(save).collect()));
    player.until(|it| !it.get::<Import>().is_running);
    player.settle();
}

#[test]
fn a_file_is_known_by_its_content_before_its_name() {
    let export = export_of_wins(1);
    for name in ["x.msarchive.txt", "x (1).msarchive", "x", "x.evf"] {
        let mut player = Player::new();
        player.open(file(name, &export));
        player.sees("Merged in 1 game");
    }
    let mut player = Player::new();
    let replay = formats::write(&Document::Replay(old_game(1)), Format::Evf).unwrap();
    for name in ["x.evf.txt", "x (1).evf", "x", "x.msarchive"] {
        player.open(file(name, &replay));
        assert_eq!(player.screen(), Screen::Replay, "{name}");
        player.keys("Escape");
    }
    player.open(file("x.msarchive.txt", &export[2..]));
    player.sees("x.msarchive.txt is damaged");
    player.open(file("rows.mine.txt", b"HHFHH\r\n11211\r\n"));
    player.sees("How many mines");
}

#[test]
fn the_limit_on_a_files_size_goes_by_its_content_too() {
    let folder = TempDir::new().unwrap();
    for (name, head, is_read) in [("a.txt", "MSAR", true), ("b.msarchive", "text", false)] {
        let path = folder.path().join(name);
        fs::write(&path, head).unwrap();
        let file = fs::File::options().write(true).open(&path).unwrap();
        file.set_len(formats::MAX_BYTES as u64 + 1).unwrap();
        let read = block_on(UnreadFile::at(&path).read(storage::size_limit));
        assert_eq!(read.problem.is_none(), is_read);
    }
}

#[test]
fn two_exports_that_are_chosen_together_are_counted_on_the_page() {
    let (mut player, exports) = (Player::new(), [20, 5].map(export_of_wins));
    let files = [
        ("a.msarchive", &exports[0][..]),
        ("b.msarchive.txt", &exports[1]),
    ];
    import(&mut player, &files);
    player.sees("25 games were imported");
    import(&mut player, &files);
    player.sees("No new game was imported");
    assert!(player.control("Already here 25").is_some());
}

#[test]
fn a_single_file_says_whether_it_was_added_and_mends_a_lost_replay() {
    let mut player = Player::under_way();
    player.wait(1234);
    player.win();
    let [own, other] = [player.record(), old_game(1)]
        .map(|it| formats::write(&Document::Replay(it), Format::Evf).unwrap());
    player.keys("Escape");
    import(&mut player, &[("other.evf", &other)]);
    player.sees("1 game was imported");
    import(&mut player, &[("other.evf", &other)]);
    player.sees("No new game was imported");

    let (games, played) = (player.games(), player.games()[1]);
    player.await_writes();
    fs::remove_file(player.data().join(played.path())).unwrap();
    let mut later = player.another();
    import(&mut later, &[("own.evf", &own)]);
    later.sees("Missing replays put back: 1");
    assert!(
        later.games() == games
            && later
                .another()
                .get::<History>()
                .replays
                .contains(&played.key)
    );
}

#[test]
fn an_imported_copy_of_an_own_game_does_not_come_back_by_a_merge() {
    let (mut here, mut there) = (Player::under_way(), Player::new());
    here.wait(1234);
    here.win();
    let copy = formats::write(&Document::Replay(here.record()), Format::Evf).unwrap();
    import(&mut there, &[("copy.evf", &copy)]);
    here.open(there.export());
    assert_eq!(here.games().len(), 1);
}

#[test]
fn imported_wins_that_are_the_players_count_and_stay_claimed() {
    let (mut player, folder) = (Player::new(), old_folder());
    player.import(&folder);
    player.press("I played these games");
    let mut later = player.another();
    later.import(&folder);
    let switch = later.control("I played these games").unwrap();
    assert!(switch.kind == crate::ui::Kind::Toggle(true));
    later.press("Records");
    assert!(later.control("Unaided wins 6").is_some());
}

#[test]
fn a_row_of_records_is_spoken_with_all_that_it_shows() {
    let mut player = Player::under_way();
    player.world_mut().trigger(crate::coach::ToggleOdds);
    player.settle();
    player.win();
    player.keys("Escape");
    player.press("Records");
    let name = player.control("Won · ").unwrap().name.clone();
    assert!(
        ["5 × 5", "Classic", "with help"]
            .iter()
            .all(|it| name.contains(it)),
        "{name}"
    );
}

#[test]
fn a_date_that_names_no_zone_is_kept_as_written() {
    let (mut player, mut game) = (Player::new(), old_game(0));
    import(&mut player, &[("old.msgame", &game.to_bytes())]);
    game.date_has_no_zone = true;
    import(&mut player, &[("again.msgame", &game.to_bytes())]);
    player.press("Records");
    player.sees("2020-01-01 00:00");
    assert!(matches!(player.another().games()[..], [it] if it.date_has_no_zone));
}
