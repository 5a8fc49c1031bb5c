//! Reads what is stored, before the window opens.

use bevy::prelude::*;
use minefield::{ErrorKind, Record, phrase, text::Phrase};

use super::{
    GameKey, History, Store, Summary,
    envelope::Unreadable,
    history::{GAMES, RESULTS, read_pack, write_pack},
    settings_file::{self, SettingsFile},
};
use crate::{
    i18n,
    platform::{Backend, Change, Failure},
    settings::Settings,
    ui::Toasts,
};

/// With more packs of results than this, they are joined into one.
const MOST_PACKS: usize = 32;

pub struct Saved {
    pub settings: Settings,
    pub history: History,
    /// What could not be read. It is left as it is.
    pub problems: Vec<Phrase>,
    settings_path: String,
    store: Store,
}

impl Saved {
    pub async fn load(backend: Backend) -> Self {
        let mut saved = Self {
            settings: default(),
            history: default(),
            problems: Vec::new(),
            settings_path: String::new(),
            store: Store::new(backend),
        };
        saved.load_settings().await;
        saved.load_results().await;
        saved.load_unfiled_games().await;
        saved
    }

    async fn load_settings(&mut self) {
        let stored = self.list(settings_file::FOLDER).await;
        for path in settings_file::candidate_paths() {
            self.settings_path.clone_from(&path);
            if !stored.contains(&path) {
                return;
            }
            if let Some(settings) = self.read(&path, settings_file::decode).await {
                self.settings = settings;
                return;
            }
        }
    }

    async fn load_results(&mut self) {
        let mut read = Vec::new();
        for path in self.list(RESULTS).await {
            if let Some(pack) = self.read(&path, read_pack).await {
                pack.into_iter().for_each(|it| _ = self.history.add(it));
                read.push(path);
            }
        }
        if read.len() > MOST_PACKS {
            self.store.write(write_pack(&self.history.entries()));
            self.store.write_later(read.into_iter().map(Change::delete));
        }
    }

    /// Files the games that no pack knows: the one that a crash cut short, and those of a damaged
    /// pack.
    async fn load_unfiled_games(&mut self) {
        let paths = self.list(GAMES).await;
        let history = &mut self.history;
        history.replays = paths
            .iter()
            .filter_map(|it| GameKey::from_path(it))
            .collect();
        let is_unfiled = |key: &GameKey| history.get(*key).is_none();
        let mut keys: Vec<_> = history.replays.iter().copied().filter(is_unfiled).collect();
        // Continue must not be offered for a game that will not open.
        keys.extend(history.to_continue().map(|game| game.key));

        let mut found = Vec::new();
        for key in keys {
            match self.read(&key.path(), read_record).await {
                Some(record) => found.push(Summary::of(key, &record)),
                None => _ = self.history.replays.remove(&key),
            }
        }
        found.retain(|&summary| self.history.add(summary));
        if !found.is_empty() {
            self.store.write(write_pack(&found));
        }
    }

    async fn list(&mut self, folder: &str) -> Vec<String> {
        let listing = self.store.backend.list(folder).await;
        listing.unwrap_or_else(|failure| {
            self.problems.push(read_failed(folder, &failure));
            Vec::new()
        })
    }

    async fn read<T>(
        &mut self,
        path: &str,
        decode: fn(&[u8]) -> Result<T, Unreadable>,
    ) -> Option<T> {
        let result = match self.store.backend.read(&[path.into()]).await {
            // Another window may have just joined it into a larger pack.
            Ok(mut contents) => decode(&contents.pop()??).map_err(|why| why.about(path)),
            Err(failure) => Err(read_failed(path, &failure)),
        };
        result.map_err(|problem| self.problems.push(problem)).ok()
    }

    pub fn install(self, app: &mut App) {
        let mut toasts = Toasts::default();
        self.problems
            .iter()
            .skip(1)
            .for_each(|problem| warn!("{}", i18n::english(problem)));
        if let [first, others @ ..] = &self.problems[..] {
            let (first, others) = (first.clone(), others.len());
            toasts.warn(phrase!("storage-problems", first = first, others = others));
        }
        app.insert_resource(toasts)
            .insert_resource(SettingsFile {
                path: self.settings_path,
                saved: self.settings.clone(),
            })
            .insert_resource(self.settings)
            .insert_resource(self.history)
            .insert_resource(self.store);
    }
}

pub(super) fn read_failed(name: &str, failure: &Failure) -> Phrase {
    phrase!(
        "storage-read-failed",
        name = name,
        cause = failure.to_string()
    )
}

pub(super) fn read_record(bytes: &[u8]) -> Result<Record, Unreadable> {
    Record::from_bytes(bytes).map_err(|error| match error.kind() {
        ErrorKind::Newer => Unreadable::Newer,
        _ => Unreadable::Damaged,
    })
}
