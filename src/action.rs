//! What a button or a key does.

use std::{fmt::Debug, sync::Arc};

use bevy::prelude::*;

use crate::settings::Settings;

/// A change to the world that can be stored in a widget. Its name is its identity, so hover, press
/// and focus stay with a button however its screen is laid out again.
#[derive(Clone)]
pub struct Action {
    name: Arc<str>,
    effect: Arc<dyn Fn(&mut World, f32) + Send + Sync>,
}

impl Action {
    /// An action that takes a value, such as a slider's place.
    pub fn new(name: &str, effect: impl Fn(&mut World, f32) + Send + Sync + 'static) -> Self {
        Self {
            name: name.into(),
            effect: Arc::new(effect),
        }
    }

    /// An action that changes a setting.
    pub fn set(name: &str, edit: impl Fn(&mut Settings, f32) + Send + Sync + 'static) -> Self {
        Self::new(name, move |world, value| {
            edit(&mut world.resource_mut(), value);
        })
    }

    /// The same effect, for a second control on one screen.
    pub fn renamed(self, name: &str) -> Self {
        Self {
            name: name.into(),
            ..self
        }
    }

    pub fn and(self, other: Self) -> Self {
        Self::new(
            &format!("{} and {}", self.name, other.name),
            move |world, value| {
                self.fire(world, value);
                other.fire(world, value);
            },
        )
    }

    pub fn fire(&self, world: &mut World, value: f32) {
        (self.effect)(world, value);
        world.flush();
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// Any event is an action that triggers it, so each feature keeps its own events and observers.
impl<E> From<E> for Action
where
    E: for<'a> Event<Trigger<'a>: Default> + Clone + Debug,
{
    fn from(event: E) -> Self {
        Self::new(&format!("{event:?}"), move |world, _| {
            world.trigger(event.clone());
        })
    }
}
