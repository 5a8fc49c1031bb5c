//! The settings as a JSON file.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Store, envelope::Unreadable};
use crate::{platform::Change, settings::Settings, steps::Step};

pub(super) const FOLDER: &str = "settings";
const VERSION: u32 = 1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        save.run_if(resource_changed::<Settings>)
            .in_set(Step::Compose),
    );
}

/// The file in use, and what it holds.
#[derive(Resource)]
pub(super) struct SettingsFile {
    pub path: String,
    pub saved: Settings,
}

/// Settings go to the first of these that is readable or free, so an unreadable one is never
/// overwritten.
pub(super) fn candidate_paths() -> impl Iterator<Item = String> {
    (1..).map(|number| format!("{FOLDER}/{number}.json"))
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

pub(super) fn encode(content: &Settings) -> Vec<u8> {
    let version = VERSION;
    serde_json::to_vec_pretty(&Versioned { version, content }).expect("plain data can be written")
}

pub(super) fn decode(bytes: &[u8]) -> Result<Settings, Unreadable> {
    let damaged = |_| Unreadable::Damaged;
    // Windows editors begin a file with a byte order mark.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let file: Versioned<serde_json::Value> = serde_json::from_slice(bytes).map_err(damaged)?;
    if file.version > VERSION {
        return Err(Unreadable::Newer);
    }
    Settings::deserialize(file.content)
        .map(Settings::within_limits)
        .map_err(damaged)
}

fn save(settings: Res<Settings>, mut file: ResMut<SettingsFile>, mut store: ResMut<Store>) {
    if file.saved != *settings {
        file.saved = settings.clone();
        store.write(Change::put(file.path.clone(), encode(&settings)));
    }
}
