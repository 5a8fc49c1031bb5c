//! Starts the game.

// A game opened from Explorer should not bring a console with it.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    minesweeper::run()
}
