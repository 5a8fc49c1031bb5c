//! Boards that logic alone clears.
