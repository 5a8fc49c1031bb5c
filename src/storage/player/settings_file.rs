//! All the settings and progress as one JSON file, which is how they travel in an archive. Version 1 of the data folder
//! kept them like this too. Such a file is still read, and the [`Choices`](super::choices::Choices) are laid over it.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::fields::Fields;
use crate::{settings::Settings, storage::disk::envelope::Unreadable};

pub const FOLDER: &str = "settings";
const VERSION: u32 = 1;

/// Version 1 of the data folder has its settings in the first of these that can be read.
pub fn candidate_paths() -> impl Iterator<Item = String> {
    (1..).map(|number| format!("{FOLDER}/{number}.json"))
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

pub fn to_json(version: u32, content: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec_pretty(&Versioned { version, content }).expect("plain data can be written")
}

pub fn from_json<T: DeserializeOwned>(newest: u32, bytes: &[u8]) -> Result<T, Unreadable> {
    let damaged = |_| Unreadable::Damaged;
    // Windows editors begin a file with a byte order mark.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let file: Versioned<serde_json::Value> = serde_json::from_slice(bytes).map_err(damaged)?;
    if file.version > newest {
        return Err(Unreadable::Newer);
    }
    T::deserialize(file.content).map_err(damaged)
}

#[derive(Default, Serialize, Deserialize)]
pub struct SettingsFile {
    #[serde(flatten)]
    pub settings: Settings,
    #[serde(flatten)]
    pub progress: Fields,
}

impl SettingsFile {
    pub fn encode(&self) -> Vec<u8> {
        to_json(VERSION, self)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        let Self { settings, progress } = from_json(VERSION, bytes)?;
        Ok(Self {
            settings: settings.within_limits(),
            progress,
        })
    }
}
