//! The results of all games, and what is worked out from them.

pub mod digests;
pub mod figures;
pub mod history;
pub mod known;
pub mod summary;
