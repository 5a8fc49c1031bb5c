//! One stored game: saving it as it is played, and reading it back.

pub mod autosave;
pub mod notes;
pub mod reopen;
