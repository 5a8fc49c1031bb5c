//! Each setting that the player has chosen and each piece of progress, with the time when it last changed, so that no
//! window can undo what another has done.
//!
//! A window writes all the choices that it knows to a new file, and deletes the files that it has
//! read. Of two values for one name the later holds, so files can be read in any order.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    fields::{Fields, Values, lay_over, values},
    settings_file::{from_json, to_json},
};
use crate::{
    platform::Change,
    settings::Settings,
    steps::Step,
    storage::{
        GameKey, History, Store,
        disk::{envelope::Unreadable, store::Topic},
    },
};

pub const FOLDER: &str = "choices";
const VERSION: u32 = 1;
pub const RECENT_GAMES: &str = "recent_games";
/// This is in every file that is written, so a player who has played and lacks it is not a new one.
pub const HELPERS: &str = "helpers";
/// These are kept for the next start, but an open window does not follow another's.
const OF_ONE_WINDOW: [&str; 2] = ["window", "full_screen"];

/// The settings of which each entry is a choice of its own.
const COLLECTIONS: &[&str] = &["keys"];

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Settings>
        .or_eager(resource_changed::<History>)
        .or_eager(|choices: Res<Choices>| choices.is_unsaved);
    app.add_systems(Update, save.run_if(has_changed).in_set(Step::Compose));
}

#[derive(Clone, Serialize, Deserialize)]
struct Choice {
    /// When it was made. A key is a time and some random bits, and here it names no game.
    at: GameKey,
    value: Value,
}

#[derive(Default, Serialize, Deserialize)]
pub struct ChoicesFile {
    choices: BTreeMap<String, Choice>,
}

impl ChoicesFile {
    pub fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        from_json(VERSION, bytes)
    }
}

#[derive(Resource, Default)]
pub struct Choices {
    /// The progress in `settings/1.json`, the one file that came before these, if there is one. Any choice overrides it.
    pub older_progress: Fields,
    known: ChoicesFile,
    /// The files whose choices are all in `known`, and which the next file therefore replaces.
    files: Vec<String>,
    /// The values as they were when they were last noted or heard. Whatever differs from these is a new choice.
    values: Values,
    is_unsaved: bool,
}

/// Gives `settings` those of `values` that are theirs.
pub fn apply(settings: &mut Settings, values: &Values) {
    lay_over(settings, values);
    *settings = std::mem::take(settings).within_limits();
}

/// What is stored here besides progress.
#[derive(Serialize)]
struct Chosen<'a> {
    #[serde(flatten)]
    settings: &'a Settings,
    recent_games: &'a [GameKey],
}

pub fn chosen(settings: &Settings, history: &History) -> Values {
    values(
        &Chosen {
            settings,
            recent_games: &history.recent,
        },
        COLLECTIONS,
    )
}

impl Choices {
    pub fn has(&self, name: &str) -> bool {
        self.known.choices.contains_key(name)
    }

    pub fn all(&self) -> Values {
        (self.known.choices.iter())
            .map(|(name, choice)| (name.clone(), choice.value.clone()))
            .collect()
    }

    /// From here on, whatever differs from `values` is a choice.
    pub fn start_from(&mut self, values: Values) {
        self.values.extend(values);
    }

    /// Makes the next save write the list of recent games, even if it has not changed.
    pub fn touch_recent_games(&mut self) {
        self.values.remove(RECENT_GAMES);
    }

    /// Takes in the file at `path`, and returns those of its values that are news.
    pub fn hear(
        &mut self,
        path: String,
        file: ChoicesFile,
        settings: &mut Settings,
        history: &mut History,
    ) -> Values {
        let (is_running, mut heard) = (!self.values.is_empty(), Values::new());
        for (name, choice) in file.choices {
            if self
                .known
                .choices
                .get(&name)
                .is_some_and(|ours| ours.at >= choice.at)
            {
                continue;
            }
            if !(is_running && OF_ONE_WINDOW.contains(&name.as_str())) {
                self.values.remove(&name);
                heard.insert(name.clone(), choice.value.clone());
            }
            self.known.choices.insert(name, choice);
        }
        self.files.push(path);
        apply(settings, &heard);
        if let Some(recent) = heard.get(RECENT_GAMES) {
            history.recent = Vec::deserialize(recent).unwrap_or_default();
        }
        if is_running {
            self.accept_heard(&heard, chosen(settings, history));
        }
        heard
    }

    /// Records the `heard` values as they stand in `now`, where limits may have changed them, so that [`Self::note`] does
    /// not take them for choices made in this window.
    pub fn accept_heard(&mut self, heard: &Values, now: Values) {
        self.values
            .extend(now.into_iter().filter(|it| heard.contains_key(&it.0)));
    }

    /// Takes whatever has changed in `whole` as chosen at this moment.
    pub fn note(&mut self, whole: &impl Serialize, collections: &[&str]) {
        let mut now = values(whole, collections);
        // An entry that has gone is stored as null, so that it goes in other windows too.
        for name in self.values.keys() {
            if name
                .split_once('.')
                .is_some_and(|it| collections.contains(&it.0))
            {
                now.entry(name.clone()).or_default();
            }
        }
        for (name, value) in now {
            if self.values.insert(name.clone(), value.clone()).as_ref() != Some(&value) {
                let at =
                    (self.known.choices.get(&name)).map_or_else(GameKey::fresh, |it| it.at.next());
                self.known.choices.insert(name, Choice { at, value });
                self.is_unsaved = true;
            }
        }
    }
}

pub fn save(
    settings: Res<Settings>,
    history: Res<History>,
    store: Res<Store>,
    mut choices: ResMut<Choices>,
) {
    choices.note(
        &Chosen {
            settings: &settings,
            recent_games: &history.recent,
        },
        COLLECTIONS,
    );
    if !std::mem::take(&mut choices.is_unsaved) {
        return;
    }
    (choices.known.choices.entry(HELPERS.into())).or_insert_with(|| Choice {
        at: GameKey::fresh(),
        value: serde_json::json!(settings.helpers),
    });
    let path = format!("{FOLDER}/{}.json", GameKey::fresh());
    let replaced = std::mem::replace(&mut choices.files, vec![path.clone()]);
    let file = Change::put(path, to_json(VERSION, &choices.known));
    store.write(
        Topic::Choices,
        replaced.into_iter().map(Change::delete).chain([file]),
    );
}
