//! Only the player deletes what the player made, and a game comes back as it was.

mod dates;
mod files;
mod full_disk;
mod own_work;
mod races;
mod reload;
mod second_tries;

use super::*;
