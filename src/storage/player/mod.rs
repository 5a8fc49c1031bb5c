//! What the player has chosen and achieved: settings and progress.

pub mod choices;
pub mod fields;
pub mod merge_settings;
pub mod progress;
pub mod settings_file;
