//! What a button or a key does, and what tells one control from another.

use std::{any::Any, sync::Arc};

use bevy::prelude::*;

use crate::settings::Settings;

/// A value that can stand for a control: an event, a state, a message's ID, or a tuple of such.
pub trait Key: PartialEq + Send + Sync + 'static {}

impl<K: PartialEq + Send + Sync + 'static> Key for K {}

/// A control's identity. Hover, press and focus hold on to it, so they stay with a control however
/// its screen is laid out again. Two are equal if they hold equal values of one type.
#[derive(Clone)]
pub struct ControlKey {
    value: Arc<dyn Any + Send + Sync>,
    equals: fn(&dyn Any, &dyn Any) -> bool,
}

impl ControlKey {
    fn new<K: Key>(key: K) -> Self {
        Self {
            value: Arc::new(key),
            equals: |this, other| this.downcast_ref::<K>() == other.downcast_ref(),
        }
    }
}

impl PartialEq for ControlKey {
    fn eq(&self, other: &Self) -> bool {
        (self.equals)(&*self.value, &*other.value)
    }
}

/// A change to the world that can be stored in a widget.
#[derive(Clone)]
pub struct Action {
    pub key: ControlKey,
    effect: Arc<dyn Fn(&mut World, f32) + Send + Sync>,
}

impl Action {
    /// An action that takes a value, such as a slider's place.
    pub fn new(key: impl Key, effect: impl Fn(&mut World, f32) + Send + Sync + 'static) -> Self {
        Self {
            key: ControlKey::new(key),
            effect: Arc::new(effect),
        }
    }

    /// An action that changes a setting.
    pub fn set(key: impl Key, edit: impl Fn(&mut Settings, f32) + Send + Sync + 'static) -> Self {
        Self::new(key, move |world, value| {
            edit(&mut world.resource_mut(), value)
        })
    }

    /// The same effect, for a second control on one screen, which is in `place`.
    pub fn within(self, place: impl Key) -> Self {
        Self {
            key: ControlKey::new((place, self.key)),
            ..self
        }
    }

    pub fn and(self, other: Self) -> Self {
        Self::new(
            (self.key.clone(), other.key.clone()),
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
        self.key == other.key
    }
}

/// Any event is an action that triggers it, so each feature keeps its own events and observers.
impl<E> From<E> for Action
where
    E: for<'a> Event<Trigger<'a>: Default> + Clone + PartialEq,
{
    fn from(event: E) -> Self {
        Self::new(event.clone(), move |world, _| world.trigger(event.clone()))
    }
}
