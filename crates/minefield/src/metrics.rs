//! How much work a board is, and how well a game did it.
