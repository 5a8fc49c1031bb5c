//! Tests of player.
