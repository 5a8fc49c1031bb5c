//! What both kinds of storage take and answer.

use std::sync::Arc;

/// New content for a path, or its removal.
#[derive(Clone)]
pub struct Change {
    pub path: String,
    pub bytes: Option<Arc<[u8]>>,
}

impl Change {
    pub fn put(path: String, bytes: Vec<u8>) -> Self {
        let bytes = Some(bytes.into());
        Self { path, bytes }
    }

    pub fn delete(path: String) -> Self {
        Self { path, bytes: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// The disk is full, or the browser gives this site no more room.
    Full,
    /// Anything else, in the system's words.
    Other(String),
}

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Full => f.write_str("no storage space"),
            Self::Other(cause) => f.write_str(cause),
        }
    }
}
