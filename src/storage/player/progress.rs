//! What a mode remembers from game to game, such as which lessons are done.

use bevy::{ecs::component::Mutable, prelude::*};
use serde::{Serialize, de::DeserializeOwned};

use super::{
    choices::Choices,
    fields::{Fields, Values, fields, lay_over, values},
};
use crate::steps::Step;

/// A mode's part of the player's progress. With [`keep_progress`] it is saved, shared between windows, exported and
/// merged.
///
/// It is stored by the names of its fields, so no other part and no setting may have a field of the same name.
/// With `#[serde(default)]`, adding a field needs no new version.
pub trait Progress:
    Resource<Mutability = Mutable> + Default + Serialize + DeserializeOwned
{
    /// The fields that are maps or sets of names. Each entry is saved by itself, so that two windows can add to one.
    const COLLECTIONS: &[&str] = &[];

    /// Takes in the progress of another device. Doing so twice must be the same as doing so once.
    fn merge(&mut self, theirs: Self);
}

/// Makes `P` a resource, as it was left, and keeps it from now on.
pub fn keep_progress<P: Progress>(app: &mut App) {
    let mut choices = app.world_mut().resource_mut::<Choices>();
    let mut part = P::deserialize(&choices.older_progress).unwrap_or_default();
    lay_over(&mut part, &choices.all());
    choices.start_from(values(&part, P::COLLECTIONS));
    app.insert_resource(part);
    app.world_mut()
        .get_resource_or_init::<Parts>()
        .0
        .push(Part {
            fields: |world| fields(world.resource::<P>()),
            hear: |world, heard| {
                lay_over(&mut *world.resource_mut::<P>(), heard);
                let now = values(world.resource::<P>(), P::COLLECTIONS);
                world.resource_mut::<Choices>().accept_heard(heard, now);
            },
            merge: |world, theirs| {
                world
                    .resource_mut::<P>()
                    .merge(P::deserialize(theirs).unwrap_or_default())
            },
        });
    let note = |part: Res<P>, mut choices: ResMut<Choices>| choices.note(&*part, P::COLLECTIONS);
    app.add_systems(
        Update,
        note.run_if(resource_changed::<P>)
            .after(Step::Save)
            .before(Step::Compose),
    );
}

#[derive(Resource, Default, Clone)]
struct Parts(Vec<Part>);

/// What can be done with a part without knowing its type.
#[derive(Clone)]
struct Part {
    fields: fn(&World) -> Fields,
    hear: fn(&mut World, &Values),
    merge: fn(&mut World, &Fields),
}

/// The fields of all parts, for an archive.
pub fn export(world: &World) -> Fields {
    world
        .resource::<Parts>()
        .0
        .iter()
        .flat_map(|part| (part.fields)(world))
        .collect()
}

/// Follows what another window has stored.
pub fn hear(world: &mut World, heard: &Values) {
    for part in world.resource::<Parts>().clone().0 {
        (part.hear)(world, heard);
    }
}

/// Takes in the fields of an archive.
pub fn merge(world: &mut World, theirs: &Fields) {
    for part in world.resource::<Parts>().clone().0 {
        (part.merge)(world, theirs);
    }
}
