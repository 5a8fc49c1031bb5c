//! Reads what is stored, before the window opens.

use bevy::prelude::*;
use minefield::{ErrorKind, Record, phrase, text::Phrase};

use super::{envelope::Unreadable, news::News, packs::write_pack, store::Topic};
use crate::{
    i18n,
    platform::{self, Backend, Change},
    settings::Settings,
    storage::{
        GameKey, History, Store, Summary,
        player::{
            choices::{self, Choices, RECENT_GAMES},
            settings_file::{self, SettingsFile},
        },
        results::summary::{GAMES, parse_path},
    },
    ui::Toasts,
};

/// With more packs of results than this, they are joined into one.
const MOST_PACKS: usize = 32;

pub struct Saved {
    pub settings: Settings,
    pub history: History,
    /// What could not be read. It is left as it is.
    pub problems: Vec<Phrase>,
    choices: Choices,
    /// Continue's games as they were stored, before any were found among the records.
    stored_recent: Vec<GameKey>,
    store: Store,
}

impl Saved {
    pub async fn load(backend: Backend) -> Self {
        let store = Store::new(backend);
        let mut news = News::fetch(&store).await;
        let whole = whole_settings(&mut news, &store.backend).await;
        let mut saved = Self {
            settings: whole.settings,
            history: default(),
            problems: Vec::new(),
            choices: default(),
            stored_recent: Vec::new(),
            store,
        };
        saved.choices.older_progress = whole.progress;
        if news.packs.is_empty() {
            news.records = news.list(&saved.store.backend, GAMES).await;
        }
        news.apply(
            &saved.store,
            &mut saved.choices,
            &mut saved.settings,
            &mut saved.history,
        );
        saved.stored_recent = saved.history.recent.clone();
        saved.file_records(&mut news).await;
        if news.packs.len() > MOST_PACKS {
            let packs = news.packs.into_iter().map(|(path, _)| Change::delete(path));
            let joined = write_pack(&saved.history.entries());
            saved.store.write(Topic::Tidying, packs.chain([joined]));
        }
        if !saved.choices.has(choices::HELPERS) && saved.history.games().next().is_some() {
            saved.settings.helpers = default();
        }
        saved.problems = news.problems;
        saved
    }

    /// Reads the records that the packs may not be up to date on: those that a crash cut short, and
    /// those of a damaged pack.
    async fn file_records(&mut self, news: &mut News) {
        let history = &mut self.history;
        let mut found = Vec::new();
        let mut records = Vec::from_iter(
            news.records
                .iter()
                .filter_map(|it| Some((parse_path(it)?, it.clone()))),
        );
        records.sort();
        if !self.choices.has(RECENT_GAMES) {
            history.recent.extend(latest_by_date(history));
        }
        let mut passed_over = Vec::new();
        for ((key, stamp), path) in records {
            let is_filed = history.add_record(key, stamp);
            // Continue must not be offered for a game that will not open.
            if is_filed && !history.recent.contains(&key) {
                continue;
            }
            let Some(record) = news.read(&self.store.backend, &path, read_record).await else {
                is_filed.then(|| history.replays.remove(&key));
                continue;
            };
            let summary = Summary::of(key, stamp, &record);
            if history.add(summary) {
                history.add_record(key, stamp);
                found.push(summary);
                if !is_filed && !summary.is_finished() && !summary.is_untouched {
                    history.note_played(key, None);
                }
            } else if !is_filed {
                passed_over.push(summary);
            }
        }
        if !found.is_empty() {
            self.store.write(Topic::Results, [write_pack(&found)]);
        }
        passed_over.retain(|it| !it.is_finished() && history.replays.contains(&it.key));
        self.store.write(
            Topic::Tidying,
            passed_over.iter().map(|it| Change::delete(it.path())),
        );
    }

    pub fn install(mut self, app: &mut App) {
        let mut toasts = Toasts::default();
        (self.problems.iter().skip(1)).for_each(|problem| warn!("{}", i18n::english(problem)));
        if let [first, others @ ..] = &self.problems[..] {
            let (first, others) = (first.clone(), others.len());
            toasts.warn(phrase!("storage-problems", first = first, others = others));
        }
        self.choices
            .start_from(choices::chosen(&self.settings, &self.history));
        if self.history.recent != self.stored_recent {
            self.choices.touch_recent_games();
        }
        app.insert_resource(toasts)
            .insert_resource(self.choices)
            .insert_resource(self.settings)
            .insert_resource(self.history)
            .insert_resource(self.store);
    }
}

async fn whole_settings(news: &mut News, backend: &Backend) -> SettingsFile {
    let stored = news.list(backend, settings_file::FOLDER).await;
    for path in settings_file::candidate_paths().take_while(|it| stored.contains(it)) {
        if let Some(settings) = news.read(backend, &path, SettingsFile::decode).await {
            return settings;
        }
    }
    default()
}

/// Version 1 of the data folder does not say which game was played last.
fn latest_by_date(history: &History) -> Option<GameKey> {
    let now = platform::unix_ms();
    let latest = history
        .games()
        .rfind(|it| !it.is_finished() || it.stamp.unix_ms() <= now)?;
    (!latest.is_finished()).then_some(latest.key)
}

pub fn read_record(bytes: &[u8]) -> Result<Record, Unreadable> {
    Record::from_bytes(bytes).map_err(|error| match error.kind() {
        ErrorKind::Newer => Unreadable::Newer,
        _ => Unreadable::Damaged,
    })
}
