//! Many replays at once, and the skills that they show.

use std::fs;

use minefield::{
    Layout, Mode, Move, Preset, Record, Start, TimedMove,
    formats::{self, Document, Format},
};
use tempfile::TempDir;

use super::*;
use crate::{
    coach::SkillsReport,
    platform::{HostEvent, UnreadFile},
    states::{Page, Screen},
    storage::{Category, History, Import},
};

const NEW_YEAR_2020_MS: u64 = 1_577_836_800_000;

/// A Beginner game that was won without flags, on the day `seed` of 2020.
pub fn old_game(seed: u64) -> Record {
    let size = Preset::Beginner.size();
    let layout = Layout::deal(size, at(4, 4), Start::Opening, seed);
    let mut record = Record::new(layout.clone(), Mode::Classic, Start::Safe);
    let mut game = record.game();
    for cell in [at(4, 4)]
        .into_iter()
        .chain(size.grid().cells())
        .filter(|&it| !layout.is_mine(it))
    {
        if game.apply(Move::Reveal(cell)) {
            record.elapsed_ms = 500 * record.moves.len() as u32;
            record.moves.push(TimedMove {
                ms: record.elapsed_ms,
                played: Move::Reveal(cell),
            });
        }
    }
    record.started_at = NEW_YEAR_2020_MS + seed * 86_400_000;
    record
}

fn save(folder: &TempDir, name: &str, record: Record, format: Format) {
    let path = folder.path().join(format!("{name}.{}", format.ending()));
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(
        path,
        formats::write(&Document::Replay(record), format).unwrap(),
    )
    .unwrap();
}

/// Six games, one of them twice, and two files that fail.
pub fn old_folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    (0..6).for_each(|seed| {
        save(
            &folder,
            &format!("2020/{seed}"),
            old_game(seed),
            Format::Evf,
        )
    });
    save(&folder, "copy", old_game(3), Format::Game);
    let mut unfinished = old_game(9);
    unfinished.moves.truncate(2);
    save(&folder, "unfinished", unfinished, Format::Game);
    fs::write(folder.path().join("BROKEN.AVF"), "nothing").unwrap();
    fs::write(folder.path().join("notes.txt"), "not for the game").unwrap();
    folder
}

impl Player {
    pub fn import(&mut self, folder: &TempDir) {
        self.world_mut().remove_resource::<Import>();
        self.world_mut()
            .trigger(HostEvent::Files(vec![UnreadFile::at(folder.path())]));
        self.until(|it| {
            it.world()
                .get_resource::<Import>()
                .is_some_and(|it| !it.is_running)
        });
        self.settle();
    }

    /// How many games Skills rests on.
    pub fn open_skills(&mut self) -> usize {
        self.insert_resource(bevy::prelude::NextState::Pending(Page::Skills));
        self.settle();
        self.until(|it| it.get::<SkillsReport>().is_done());
        self.settle();
        self.get::<SkillsReport>().skills.games
    }

    fn counts(&self) -> (usize, usize, usize) {
        let import = self.get::<Import>();
        (import.tally.added, import.duplicates, import.failures.len())
    }
}

#[test]
fn a_folder_is_imported_once_with_its_dates_apart_from_the_players_records() {
    let (mut player, folder) = (Player::new(), old_folder());
    player.import(&folder);
    assert_eq!(player.counts(), (6, 1, 2));
    player.sees("BROKEN.AVF: ");
    player.sees("unfinished.msgame: The game was neither won nor lost.");
    let days = Vec::from_iter(
        player
            .games()
            .iter()
            .map(|it| (it.date_ms().unwrap() - NEW_YEAR_2020_MS) / 86_400_000),
    );
    assert_eq!(days, [0, 1, 2, 3, 4, 5]);

    let mut later = player.another();
    later.import(&folder);
    assert_eq!(later.counts(), (0, 7, 2));
    let kinds = later.get::<History>().figures_where(|_| true);
    assert_eq!(
        Vec::from_iter(kinds.keys()),
        [&Category::Imported(Preset::Beginner.size())]
    );
    later.press("Records");
    assert!(later.control("Unaided wins 0").is_some());
    later.press("Beginner · Imported");
    later.press("Won");
    later.sees("Only games with no flags");
}

#[test]
fn a_game_that_was_played_here_is_not_imported_again() {
    let (mut player, folder) = (Player::under_way(), TempDir::new().unwrap());
    player.wait(1234);
    player.win();
    save(&folder, "mine", player.record(), Format::Evf);
    player.import(&folder);
    assert_eq!(player.counts(), (0, 1, 0));
}

#[test]
fn an_import_leaves_a_game_in_progress_alone() {
    let mut player = Player::under_way();
    player.import(&old_folder());
    assert_eq!(
        (player.screen(), player.state::<Page>()),
        (Screen::Playing, Page::None)
    );
    player.sees("6 games were imported.");
}

#[test]
fn imported_games_feed_skills_only_by_the_players_word_which_is_kept() {
    let (mut player, folder) = (Player::new(), old_folder());
    player.import(&folder);
    assert_eq!(player.open_skills(), 0);
    player.sees("5 more games");
    player.import(&folder);
    player.press("I played these games");
    assert_eq!(player.open_skills(), 6);
    player.sees("From 6 of your games.");

    let mut elsewhere = Player::new();
    elsewhere.open(player.export());
    assert_eq!(elsewhere.open_skills(), 6);
    player.keys("Escape");
    player.press("I played these games");
    assert_eq!(player.another().open_skills(), 0);
}

#[test]
fn the_analysis_is_cached_and_can_be_rebuilt() {
    let mut player = Player::new();
    player.import(&old_folder());
    player.press("I played these games");
    player.open_skills();
    player.await_writes();
    let skills_after = |player: &mut Player| {
        let mut later = player.another();
        later.open_skills();
        later.await_writes();
        later.get::<SkillsReport>().skills.clone()
    };
    let skills = player.get::<SkillsReport>().skills.clone();
    for file in fs::read_dir(player.data().join("skills")).unwrap() {
        fs::write(file.unwrap().path(), "damaged").unwrap();
    }
    assert_eq!(skills_after(&mut player), skills);
    fs::remove_dir_all(player.data().join("games")).unwrap();
    assert_eq!(skills_after(&mut player), skills);
}
