//! Reading and writing the files themselves, and what happens when that fails.

pub mod envelope;
pub mod key;
pub mod load;
pub mod news;
pub mod packs;
pub mod room;
pub mod safekeeping;
pub mod store;
