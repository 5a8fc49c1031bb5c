//! The wrapping of the game's own binary files: four letters, a version, the content in `postcard`,
//! and a CRC-32 of all that.

use minefield::{phrase, text::Phrase};
use serde::{Serialize, de::DeserializeOwned};

const VERSION: u8 = 1;

/// Why a stored file cannot be used. Either way it is left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

impl Unreadable {
    pub fn about(self, name: &str) -> Phrase {
        match self {
            Self::Damaged => phrase!("storage-damaged", name = name),
            Self::Newer => phrase!("storage-newer", name = name),
        }
    }
}

pub fn seal(magic: &[u8; 4], content: &impl Serialize) -> Vec<u8> {
    let head = [magic.as_slice(), &[VERSION]].concat();
    let mut bytes = postcard::to_extend(content, head).expect("plain data can be written");
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

pub fn open<T: DeserializeOwned>(magic: &[u8; 4], bytes: &[u8]) -> Result<T, Unreadable> {
    let (body, sum) = bytes.split_last_chunk().ok_or(Unreadable::Damaged)?;
    match body.strip_prefix(magic) {
        Some([VERSION, content @ ..]) if crc32fast::hash(body).to_le_bytes() == *sum => {
            postcard::from_bytes(content).map_err(|_| Unreadable::Damaged)
        }
        Some([version, ..]) if *version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
