//! The wrapping of the game's own binary files: four letters, a version, the content in `postcard`,
//! and a CRC-32 of all that.

use minefield::{phrase, text::Phrase};
use serde::{Deserialize, Serialize};

/// A kind of file, and the newest version of it.
pub struct Envelope(pub &'static [u8; 4], pub u8);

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

pub fn encode(content: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(content).expect("plain data can be written")
}

pub fn decode<'a, T: Deserialize<'a>>(content: &'a [u8]) -> Result<T, Unreadable> {
    postcard::from_bytes(content).map_err(|_| Unreadable::Damaged)
}

impl Envelope {
    /// The parts of a file that holds `head` and then `rest`, which is encoded already and is not copied.
    pub fn seal(&self, head: &impl Serialize, rest: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
        let mut parts = vec![self.0.to_vec(), vec![self.1], encode(head)];
        parts.extend(rest);
        let mut sum = crc32fast::Hasher::new();
        parts.iter().for_each(|part| sum.update(part));
        parts.push(sum.finalize().to_le_bytes().into());
        parts
    }

    /// The version and the content.
    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<(u8, &'a [u8]), Unreadable> {
        let (body, sum) = bytes.split_last_chunk().ok_or(Unreadable::Damaged)?;
        match body.strip_prefix(self.0) {
            Some([version, ..]) if *version > self.1 => Err(Unreadable::Newer),
            Some([version @ (1..), content @ ..])
                if crc32fast::hash(body).to_le_bytes() == *sum =>
            {
                Ok((*version, content))
            }
            _ => Err(Unreadable::Damaged),
        }
    }
}
