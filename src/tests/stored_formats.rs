//! What each released version stored must open whole for ever. Add fixtures; never change one.

use std::{fs, sync::Arc};

use include_dir::{Dir, include_dir};
use minefield::{Mode, Origin, Preset, Size, Start, generator, text::Language};

use super::*;
use crate::{
    coach::Odds,
    input::{Diverted, Fingers},
    modes::lesson::LessonProgress,
    modes::{
        own_game::race::Pace,
        pencil::PencilEdits,
        puzzle::{InPuzzle, PuzzleProgress, Which},
    },
    settings::ThemeName,
    settings::{Settings, keys::Command},
    states::Screen,
    storage::Incoming,
    storage::{Began, History, OpenSaved, Status},
    ui::Toasts,
};

static FIXTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/tests/fixtures");

/// Every option differs from its default, so a renamed one cannot pass unnoticed.
fn settings_of_version_1() -> Settings {
    let mut settings = Settings {
        size: Preset::Master.size(),
        custom_size: Size::new(7, 6, 5).unwrap(),
        mode: Mode::Fair,
        start: Start::Safe,
        question_marks: false,
        left_click_chords: false,
        pause_on_blur: false,
        swap_buttons: true,
        long_press_ms: 500.0,
        theme: Some(ThemeName::Retro),
        language: Some(Language::English),
        reduced_motion: Some(true),
        ui_scale: 1.25,
        volume: 0.5,
        muted: true,
        window: [1280, 720],
        full_screen: true,

        ..Settings::default()
    };
    settings.keys.bind(Command::Mark, "Q");
    settings
}

fn check_games_of_version_1(player: &Player) {
    assert_eq!(
        player.get::<LessonProgress>().lessons_done,
        ["flags".into()].into()
    );
    let games: Vec<_> = player
        .games()
        .iter()
        .map(|it| {
            (
                it.status,
                it.origin,
                it.assisted,
                it.time_ms,
                it.solved_bbbv,
                it.clicks,
            )
        })
        .collect();
    let expected = [
        (Status::Won, Origin::Dealt, false, 1500, 4, 4),
        (Status::Lost, Origin::Known, true, 0, 1, 2),
        (Status::Unfinished, Origin::Dealt, false, 2000, 1, 2),
    ];
    assert_eq!(
        (games, player.get::<History>().replays.len()),
        (expected.into(), 3)
    );
}

fn player_with(data: &str) -> Player {
    let folder = tempfile::tempdir().unwrap();
    for file in FIXTURES.get_dir(data).unwrap().dirs().flat_map(Dir::files) {
        let path = folder.path().join(file.path().strip_prefix(data).unwrap());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, file.contents()).unwrap();
    }
    Player::with_data(Arc::new(folder))
}

#[test]
fn a_data_folder_of_each_version_opens_whole() {
    for data in ["data-1", "data-2"] {
        let mut player = player_with(data);
        assert!(player.get::<Toasts>().0.is_empty());
        // Only a new player starts with a helper.
        let expected = Settings {
            helpers: Default::default(),
            ..settings_of_version_1()
        };
        assert_eq!(*player.get::<Settings>(), expected);
        check_games_of_version_1(&player);
        player.keys("Enter");
        player.until(|it| it.screen() == Screen::Playing);
        assert_eq!((player.top_row().as_str(), player.clock()), ("HFHHH", 2000));
    }
}

#[test]
fn an_archive_of_each_version_opens_whole() {
    for name in ["all-1.msarchive", "all-2.msarchive"] {
        let mut player = Player::new();
        player.set(|it| it.language = None);
        let (name, bytes) = (
            name.into(),
            FIXTURES.get_file(name).unwrap().contents().into(),
        );
        player.open(Incoming::File { name, bytes });
        check_games_of_version_1(&player);
        let own = Settings {
            size: Preset::Beginner.size(),
            full_screen: false,
            ..settings_of_version_1()
        };
        assert_eq!(*player.get::<Settings>(), own);
    }
}

/// It rewrites its settings whole, deletes the records that it knows, and files a pack at any time.
#[test]
fn a_window_that_writes_version_1_damages_nothing() {
    let mut player = player_with("data-1");
    player.set(|it| (it.theme, it.swap_buttons) = (Some(ThemeName::Dark), false));
    player.resume();
    player.win();
    player.await_writes();
    for file in FIXTURES
        .get_dir("data-1")
        .unwrap()
        .dirs()
        .flat_map(Dir::files)
    {
        let path = player
            .data()
            .join(file.path().strip_prefix("data-1").unwrap());
        fs::write(&path, file.contents()).unwrap();
        if path.extension().is_some_and(|it| it == "msgame") {
            fs::remove_file(path).unwrap();
        }
    }
    let later = player.another();
    assert_eq!(later.statuses(), [Status::Won, Status::Lost, Status::Won]);
    assert_eq!(
        (
            later.get::<Settings>().theme,
            later.get::<History>().replays.len()
        ),
        (Some(ThemeName::Dark), 1)
    );
}

/// The browser's tests compare their Daily with the same file.
#[test]
fn a_days_board_never_changes() {
    let id = FIXTURES
        .get_file("daily-2027-01-01.id")
        .unwrap()
        .contents_utf8()
        .unwrap();
    assert_eq!(generator::daily(20_819).to_string(), id.trim());
}

/// Besides the games of version 1, it has a Daily with two results, one that was only looked at, and a challenge
/// that was left with Flag mode, the pencil and the odds on.
#[test]
fn a_data_folder_and_an_archive_of_version_3_open_whole() {
    let mut merged = Player::new();
    let name = "all-3.msarchive";
    merged.open(Incoming::File {
        name: name.into(),
        bytes: FIXTURES.get_file(name).unwrap().contents().into(),
    });
    for mut player in [player_with("data-3"), merged] {
        let history = player.get::<History>();
        let tries = Vec::from_iter(history.tries().skip(3).copied());
        let began = Some(Began {
            day: 20_816,
            utc_offset: 0,
        });
        assert_eq!(
            Vec::from_iter(tries.iter().map(|it| (
                it.status,
                it.began,
                it.first_try,
                it.is_untouched
            ))),
            [
                (Status::Lost, began, None, false),
                (Status::Won, began, Some(tries[0].key), false),
                (Status::Unfinished, began, None, true),
                (Status::Unfinished, None, None, false),
            ]
        );
        assert_eq!(history.replays.len(), 7);
        player.world_mut().trigger(OpenSaved(tries[3].key));
        player.until(|it| it.screen() == Screen::Playing);
        player.settle();
        assert_eq!(
            (player.clock(), player.get::<Pace>().to_beat_ms),
            (3000, Some(9000))
        );
        assert!(player.get::<Fingers>().taps_mark && player.get::<Odds>().is_on);
        assert!(
            *player.get::<Diverted>() == Diverted::Pencil && player.get::<PencilEdits>().can_undo()
        );
    }
}

#[test]
fn solved_and_unfinished_puzzles_open_whole() {
    let mut player = player_with("data-puzzles");
    let progress = player.get::<PuzzleProgress>();
    let solved = [Which::Stop(0, 1), Which::Stop(0, 2), Which::Daily(20_816)];
    assert_eq!(solved.map(|it| progress.stars(&it)), [3, 2, 1]);
    assert_eq!(Vec::from_iter(progress.dailies()), [(20_816, true)]);

    player.open_puzzle(Which::Stop(0, 0));
    assert_eq!(player.get::<InPuzzle>().score.slips, [0]);
    let flagged = player.position().tile(at(1, 1));
    assert_eq!(flagged, minefield::Tile::FLAG);
    assert_eq!(player.record().pencil.len(), 1);
}
