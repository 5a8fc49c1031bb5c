//! Hints, review and lessons, all from what the player can see.
