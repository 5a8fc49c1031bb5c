//! Each setting that the player has chosen, and when, so that no window can undo another's choice.
//!
//! A window writes all the choices that it knows to a new file, and deletes the files that it has
//! read. Of two values for one name the later holds, so files can be read in any order.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{
    GameKey, History, Store,
    envelope::Unreadable,
    settings_file::{from_json, to_json},
    store::Topic,
};
use crate::{
    platform::Change,
    settings::{Settings, practice::Card},
    steps::Step,
};

pub(super) const FOLDER: &str = "choices";
const VERSION: u32 = 1;
pub(super) const RECENT_GAMES: &str = "recent_games";
/// These are kept for the next start, but an open window does not follow another's.
const OF_ONE_WINDOW: [&str; 2] = ["window", "full_screen"];

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Settings>.or_eager(resource_changed::<History>);
    app.add_systems(Update, save.run_if(has_changed).in_set(Step::Compose));
}

#[derive(Clone, Serialize, Deserialize)]
struct Choice {
    at: GameKey,
    value: Value,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct ChoicesFile {
    choices: BTreeMap<String, Choice>,
}

impl ChoicesFile {
    pub fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        from_json(VERSION, bytes)
    }
}

#[derive(Resource, Default)]
pub(super) struct Choices {
    known: ChoicesFile,
    /// The files that hold nothing else.
    files: Vec<String>,
    /// The values as they were when they were last written or heard.
    values: Values,
}

type Values = BTreeMap<String, Value>;

/// The settings by the names under which they are stored.
pub(super) fn fields(settings: &Settings) -> Map<String, Value> {
    match json!(settings) {
        Value::Object(fields) => fields,
        _ => unreachable!("the settings are a struct"),
    }
}

/// Each command's keys, each lesson and each drill are a choice of their own.
fn values(settings: &Settings, history: &History) -> Values {
    let mut values = Values::from_iter(fields(settings));
    for map in ["keys", "drills"] {
        if let Some(Value::Object(entries)) = values.remove(map) {
            values.extend(
                entries
                    .into_iter()
                    .map(|(name, value)| (format!("{map}.{name}"), value)),
            );
        }
    }
    values.remove("lessons_done");
    values.extend(
        settings
            .lessons_done
            .iter()
            .map(|it| (format!("lessons_done.{it}"), true.into())),
    );
    values.insert(RECENT_GAMES.into(), json!(history.recent));
    values
}

/// A value that does not fit, perhaps from a newer release, is kept but changes nothing.
pub(super) fn set(settings: &mut Settings, name: &str, value: &Value) {
    if let Some(drill) = name.strip_prefix("drills.") {
        return settings
            .drills
            .extend(Card::deserialize(value).map(|card| (drill.into(), card)));
    }
    let mut fields = fields(settings);
    match (name.split_once('.'), fields.get_mut("keys")) {
        (Some(("lessons_done", lesson)), _) => {
            settings.lessons_done.insert(lesson.into());
            return;
        }
        (Some(("keys", command)), Some(Value::Object(keys))) if value.is_null() => {
            keys.remove(command)
        }
        (Some(("keys", command)), Some(Value::Object(keys))) => {
            keys.insert(command.into(), value.clone())
        }
        _ => fields.insert(name.into(), value.clone()),
    };
    if let Ok(changed) = Settings::deserialize(fields) {
        *settings = changed.within_limits();
    }
}

impl Choices {
    pub fn has(&self, name: &str) -> bool {
        self.known.choices.contains_key(name)
    }

    /// From here on, whatever differs from this is a choice.
    pub fn start_from(&mut self, settings: &Settings, history: &History) {
        self.values = values(settings, history);
    }

    /// Has Continue's games written, even if they stay as they are.
    pub fn touch_recent_games(&mut self) {
        self.values.remove(RECENT_GAMES);
    }

    /// Takes in the file at `path`.
    pub fn hear(
        &mut self,
        path: String,
        file: ChoicesFile,
        settings: &mut Settings,
        history: &mut History,
    ) {
        let is_running = !self.values.is_empty();
        for (name, choice) in file.choices {
            if self
                .known
                .choices
                .get(&name)
                .is_some_and(|ours| ours.at >= choice.at)
            {
                continue;
            }
            if name == RECENT_GAMES {
                history.recent = Vec::deserialize(&choice.value).unwrap_or_default();
            } else if !(is_running && OF_ONE_WINDOW.contains(&name.as_str())) {
                set(settings, &name, &choice.value);
            }
            if is_running && !OF_ONE_WINDOW.contains(&name.as_str()) {
                let now = values(settings, history).remove(&name);
                self.values.insert(name.clone(), now.unwrap_or_default());
            }
            self.known.choices.insert(name, choice);
        }
        self.files.push(path);
    }
}

pub(super) fn save(
    settings: Res<Settings>,
    history: Res<History>,
    store: Res<Store>,
    mut choices: ResMut<Choices>,
) {
    let Choices {
        known,
        files,
        values: before,
    } = &mut *choices;
    let mut now = values(&settings, &history);
    // A command that has its usual keys again has no entry.
    before
        .keys()
        .for_each(|name| _ = now.entry(name.clone()).or_default());
    if now == *before {
        return;
    }
    for (name, value) in now
        .iter()
        .filter(|&(name, value)| before.get(name) != Some(value))
    {
        let at = (known.choices.get(name)).map_or_else(GameKey::fresh, |it| it.at.next());
        known.choices.insert(
            name.clone(),
            Choice {
                at,
                value: value.clone(),
            },
        );
    }
    *before = now;
    let path = format!("{FOLDER}/{}.json", GameKey::fresh());
    let replaced = std::mem::replace(files, vec![path.clone()]);
    let file = Change::put(path, to_json(VERSION, known));
    store.write(
        Topic::Choices,
        replaced.into_iter().map(Change::delete).chain([file]),
    );
}
