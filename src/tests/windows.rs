//! Several windows on one store.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use minefield::Preset;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::*;
use crate::{
    modes::lesson::LessonProgress,
    settings::{Settings, ThemeName, keys::Command},
    states::Screen,
    storage::{History, Status, Store},
};

#[test]
fn a_window_writes_only_what_it_changed_and_follows_the_others() {
    let mut first = Player::new();
    let mut second = first.another();
    first.set(|it| {
        it.theme = Some(ThemeName::Dark);
        it.keys.bind(Command::Mark, "Q");
    });
    first.finish_lesson("flags");
    first.await_writes();
    second.set_up(&["Mini", "Play"]);
    second.set(|it| {
        it.keys.bind(Command::Hint, "X");
    });
    second.finish_lesson("chords");
    first.hear(&mut second);
    second.hear(&mut first);
    for window in [&first.another(), &first, &second] {
        let settings = window.get::<Settings>();
        assert_eq!(
            (settings.theme, settings.size),
            (Some(ThemeName::Dark), Preset::Mini.size())
        );
        assert_eq!(
            [Command::Mark, Command::Hint].map(|it| settings.keys.list(it)),
            ["Q", "X"]
        );
        assert_eq!(window.get::<LessonProgress>().lessons_done.len(), 2);
    }

    first.set(|it| it.keys = Default::default());
    first.resize(900, 700, 1.0);
    second.hear(&mut first);
    let settings = second.get::<Settings>();
    assert_eq!(
        (settings.keys.list(Command::Mark), settings.window),
        ("F".into(), [1280, 720])
    );
    assert_eq!(
        fs::read_dir(first.data().join("choices")).unwrap().count(),
        1
    );
}

#[test]
fn results_show_in_the_other_window_with_their_replays() {
    let mut first = Player::under_way();
    let mut second = first.another();
    second.press("Records");
    first.win();
    second.hear(&mut first);
    second.press("Won ·");
    second.until(|it| it.screen() == Screen::Replay);
}

#[test]
fn a_game_goes_to_the_window_that_takes_it_up_and_can_come_back() {
    let mut first = Player::under_way();
    first.wait(1000);
    let mut second = first.another();
    second.resume();
    second.right(at(1, 0));
    second.wait(1000);
    first.hear(&mut second);
    first.sees("gone on in another window");
    first.press("That game");
    first.resume();
    assert_eq!(first.top_row(), "HFHHH");
    first.win();
    second.hear(&mut first);
    assert_eq!(
        (second.screen(), second.statuses()),
        (Screen::Menu, vec![Status::Won])
    );
    assert_eq!(fs::read_dir(first.data().join("games")).unwrap().count(), 1);
}

#[test]
fn a_game_that_two_windows_finish_counts_once_with_its_first_result() {
    let mut first = Player::under_way();
    first.wait(1000);
    let mut second = first.another();
    second.resume();
    first.lose();
    second.win();
    second.await_writes();
    let later = first.another();
    assert_eq!(
        (later.statuses(), later.get::<History>().replays.len()),
        (vec![Status::Lost, Status::Won], 2)
    );
    assert!(later.games()[0].counts() && !later.games()[1].counts());
}

/// Three windows, and what should come of all that they do. Each game is known by its width.
struct House {
    windows: Vec<Player>,
    results: BTreeMap<u8, Status>,
    settings: Settings,
    lessons_done: BTreeSet<String>,
    games_begun: usize,
    broken_folder: Option<&'static str>,
}

fn begin_of_width(player: &mut Player, width: usize) {
    let row = ".".repeat(width);
    player.begin(&format!(".*.*{} {row} {row}", &row[4..]));
    player.left(at(0, 2));
    player.wait(1000);
}

impl House {
    fn finish(&mut self, index: usize, status: Status) {
        let window = &mut self.windows[index];
        if window.screen() == Screen::Playing {
            match status {
                Status::Won => window.win(),
                _ => window.lose(),
            }
            self.results
                .entry(window.record().layout.grid().width())
                .or_insert(status);
        }
    }

    fn choose(&mut self, index: usize, edit: impl Fn(&mut Settings)) {
        self.windows[index].set(&edit);
        edit(&mut self.settings);
    }

    /// A file where a folder should be makes every read and write in it fail.
    fn break_folder(&mut self, name: &'static str) {
        self.mend();
        let path = self.windows[0].data().join(name);
        fs::create_dir_all(&path).unwrap();
        fs::rename(&path, path.with_extension("away")).unwrap();
        fs::write(path, "").unwrap();
        self.broken_folder = Some(name);
    }

    fn mend(&mut self) {
        if let Some(name) = self.broken_folder.take() {
            let path = self.windows[0].data().join(name);
            fs::remove_file(&path).unwrap();
            fs::rename(path.with_extension("away"), path).unwrap();
        }
        for window in &mut self.windows {
            window.get::<Store>().retry();
            window.await_writes();
        }
    }
}

#[test]
fn whatever_three_windows_do_each_result_is_kept_once_and_the_last_choice_holds() {
    let mut elsewhere = Player::new();
    for width in 5..8 {
        begin_of_width(&mut elsewhere, width);
        elsewhere.win();
    }
    for seed in 0..3 {
        let (mut random, mut first) = (ChaCha8Rng::seed_from_u64(seed), Player::new());
        let mut house = House {
            settings: first.get::<Settings>().clone(),
            lessons_done: BTreeSet::new(),
            windows: vec![first.another(), first.another(), first],
            results: (5..8).map(|width| (width, Status::Won)).collect(),
            games_begun: 0,
            broken_folder: None,
        };
        for step in 1..=120_u8 {
            let index = random.random_range(0..3);
            let window = &mut house.windows[index];
            window
                .world_mut()
                .resource_mut::<crate::ui::Toasts>()
                .0
                .clear();
            window.settle();
            match random.random_range(0..20) {
                0..=2 => {
                    house.games_begun += 1;
                    begin_of_width(window, 8 + house.games_begun);
                }
                3..=6 => house.finish(
                    index,
                    *[Status::Won, Status::Lost].choose(&mut random).unwrap(),
                ),
                7..=9 => {
                    window.keys("Escape");
                    if window.control("Continue").is_some() {
                        window.press("Continue");
                        window.until(|it| {
                            it.screen() != Screen::Menu
                                || !it.get::<crate::ui::Toasts>().0.is_empty()
                        });
                        window.settle();
                    }
                }
                10 => house.choose(index, |it| it.volume = f32::from(step) / 256.0),
                11 => house.choose(index, |it| it.long_press_ms = 400.0 + f32::from(step)),
                12 => {
                    window.finish_lesson(&step.to_string());
                    house.lessons_done.insert(step.to_string());
                }
                13 => window.open(elsewhere.export()),
                14 => {
                    house.break_folder(["games", "results", "choices"].choose(&mut random).unwrap())
                }
                15 => house.mend(),
                16 => {
                    // Killed, with no last frame.
                    house.mend();
                    house.windows[index] = house.windows[index].another();
                }
                _ => window.catch_up(),
            }
            house.windows[index].until(|it| it.get::<Store>().outcome().is_some());
        }
        house.mend();
        house.windows[0].open(elsewhere.export());
        let newcomer = house.windows[0].another();
        house.windows.push(newcomer);
        for window in &mut house.windows {
            window.catch_up();
            let mut finished = window.games();
            finished.retain(|it| it.is_finished() && it.first_try.is_none());
            let mut results = Vec::from_iter(
                finished
                    .iter()
                    .map(|it| (it.size.grid().width(), it.status)),
            );
            results.sort_by_key(|it| it.0);
            assert_eq!(
                results,
                Vec::from_iter(house.results.clone()),
                "seed {seed}"
            );
            let chosen = |it: &Settings| (it.volume, it.long_press_ms);
            assert_eq!(chosen(window.get()), chosen(&house.settings), "seed {seed}");
            assert_eq!(
                window.get::<LessonProgress>().lessons_done,
                house.lessons_done,
                "seed {seed}"
            );
        }
        let replays = &house.windows[3].get::<History>().replays;
        assert!(
            house.windows[3]
                .games()
                .iter()
                .all(|it| replays.contains(&it.key)),
            "seed {seed}"
        );
    }
}
