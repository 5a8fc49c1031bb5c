//! Archives from another device.

use std::fs;

use bevy::tasks::block_on;
use minefield::Mode;

use super::{records::summary, *};
use crate::{
    platform::{self, Backend},
    settings::{Settings, ThemeName},
    storage::{self, GameKey, History, Inbox, Merging, Status},
};

fn device_with_wins(count: usize) -> Player {
    let mut player = Player::new();
    for _ in 0..count {
        player.begin(".* ..");
        player.win();
    }
    player
}

#[test]
fn two_archives_that_come_together_are_both_stored_by_the_time_it_says_so() {
    let mut player = Player::new();
    let archives = [60, 2].map(|count| device_with_wins(count).export());
    player
        .world_mut()
        .resource_mut::<Inbox>()
        .0
        .extend(archives);
    player.until(|it| it.text().contains("Merging: "));
    player.until(|it| it.text().contains("Merged in"));
    player.sees("Merged in 62 games");
    assert_eq!(
        fs::read_dir(player.data().join("games")).unwrap().count(),
        62
    );
    assert!(!player.world().contains_resource::<Merging>());
}

#[test]
fn a_merge_that_fails_says_so_and_can_be_made_again() {
    let (mut there, mut player) = (device_with_wins(3), Player::new());
    let obstacles = ["games", "results"].map(|name| player.data().join(name));
    obstacles.iter().for_each(|it| fs::write(it, "").unwrap());
    player.open(there.export());
    player.sees("The merge stopped");
    assert_eq!(player.games(), []);

    fs::remove_file(&obstacles[1]).unwrap();
    player.open(there.export());
    player.sees("Merged in 3 games. Replays that could not be stored (");

    fs::remove_file(&obstacles[0]).unwrap();
    player.open(there.export());
    player.sees("|Missing replays put back: 3.|");
    let later = player.another();
    assert_eq!(
        (later.games(), later.get::<History>().replays.len()),
        (there.games(), 3)
    );
}

#[test]
fn settings_are_taken_one_by_one_and_the_rest_are_offered() {
    let (mut there, mut here) = (Player::new(), Player::new());
    there.set(|it| (it.mode, it.theme, it.muted) = (Mode::Fair, Some(ThemeName::Dark), true));
    here.choose("Classic");
    here.open(there.export());
    here.sees("Settings taken: Theme, Mute. Your own settings were kept for: Mode.");
    assert_eq!(here.get::<Settings>().mode, Mode::Classic);
    here.press("Use the file’s settings");
    let settings = here.another().get::<Settings>().clone();
    assert_eq!(
        (settings.mode, settings.theme),
        (Mode::Fair, Some(ThemeName::Dark))
    );
}

#[test]
fn a_game_keeps_its_identity_across_devices() {
    let (mut here, mut there) = (Player::under_way(), Player::new());
    here.keys("Escape");
    there.open(here.export());
    assert!(there.another().control("Continue").is_none());
    there.press("Records");
    there.press("All games");
    there.press("Show games left");
    there.press("Unfinished");
    there.until(|it| it.screen() == crate::states::Screen::Playing);
    there.right(at(1, 0));
    there.wait(5000);
    there.keys("Escape");

    // The sitting that got further holds, though this one came later.
    here.resume();
    here.keys("Escape");
    here.open(there.export());
    here.resume();
    assert_eq!(here.top_row(), "HFHHH");
    here.left(at(3, 0));
    there.open(here.export());
    here.open(there.export());
    assert_eq!(
        [here.another().statuses(), there.another().statuses()],
        [[Status::Lost]; 2]
    );
}

#[test]
fn continue_does_not_go_by_dates() {
    let mut here = Player::under_way();
    here.right(at(1, 0));
    here.keys("Escape");
    here.open(device_with_wins(1).export());
    let next_year = GameKey::at(platform::unix_ms() + 400 * 86_400_000);
    let pack = storage::write_pack(&[summary(next_year.0, Status::Won, 1)]);
    block_on(Backend(here.data().into()).write(&[pack])).unwrap();

    // Nor does a game that is begun and ended meanwhile take its place.
    here.begin(".* ..");
    here.win();
    let mut later = here.another();
    later.resume();
    assert_eq!(later.top_row(), "HFHHH");
}
