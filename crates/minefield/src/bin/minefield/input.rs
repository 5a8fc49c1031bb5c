//! Reads what a command is given.
