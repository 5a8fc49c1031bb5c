//! All the settings as one JSON file: how they travel in an archive, and how the first release kept
//! them. Such a file is still read, as what [`Choices`](super::choices::Choices) are laid over.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::envelope::Unreadable;
use crate::settings::Settings;

pub(super) const FOLDER: &str = "settings";
const VERSION: u32 = 1;

/// The first release took the first of these that was readable or free.
pub(super) fn candidate_paths() -> impl Iterator<Item = String> {
    (1..).map(|number| format!("{FOLDER}/{number}.json"))
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

pub(super) fn to_json(version: u32, content: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec_pretty(&Versioned { version, content }).expect("plain data can be written")
}

pub(super) fn from_json<T: DeserializeOwned>(newest: u32, bytes: &[u8]) -> Result<T, Unreadable> {
    let damaged = |_| Unreadable::Damaged;
    // Windows editors begin a file with a byte order mark.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let file: Versioned<serde_json::Value> = serde_json::from_slice(bytes).map_err(damaged)?;
    if file.version > newest {
        return Err(Unreadable::Newer);
    }
    T::deserialize(file.content).map_err(damaged)
}

pub(super) fn encode(settings: &Settings) -> Vec<u8> {
    to_json(VERSION, settings)
}

pub(super) fn decode(bytes: &[u8]) -> Result<Settings, Unreadable> {
    from_json(VERSION, bytes).map(Settings::within_limits)
}
