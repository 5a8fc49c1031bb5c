//! The `minefield` command, run as a user runs it.

mod files;
mod play;
