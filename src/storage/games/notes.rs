//! What is saved with a game in progress besides its moves. Each feature keeps its own, under a name.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    board::CurrentGame,
    storage::{SaveSlot, disk::envelope},
};

/// For a system that runs in each frame of play: when the game [has just begun](Self::are_new) it reads its
/// notes, and after that it keeps them up to date.
///
/// A note's name and type are part of the stored format. For another type, take another name.
#[derive(SystemParam)]
pub struct Notes<'w, 's> {
    pub game: ResMut<'w, CurrentGame>,
    slot: Single<'w, 's, &'static mut SaveSlot>,
}

impl Notes<'_, '_> {
    /// Whether the game has begun or been resumed since this system last ran.
    pub fn are_new(&self) -> bool {
        self.slot.is_added()
    }

    fn bytes(&self, name: &str) -> Option<&Vec<u8>> {
        self.game.record.as_ref()?.notes.get(name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.bytes(name).is_some()
    }

    pub fn read<T: DeserializeOwned + Default>(&self, name: &str) -> T {
        (self.bytes(name).and_then(|it| envelope::decode(it).ok())).unwrap_or_default()
    }

    /// The default value takes no room.
    pub fn write<T: Serialize + Default + PartialEq>(&mut self, name: &str, value: T) {
        let bytes = (value != T::default()).then(|| envelope::encode(&value));
        if self.bytes(name) != bytes.as_ref()
            && let Some(record) = &mut self.game.record
        {
            match bytes {
                Some(bytes) => record.notes.insert(name.into(), bytes),
                None => record.notes.remove(name),
            };
            self.slot.touch();
        }
    }
}
