//! The `minefield` command, run as a user runs it.

mod collections;
mod files;
mod play;
