//! No two of the game's systems can run in either order on the same data.

use bevy::{
    ecs::schedule::{InternedScheduleLabel, ScheduleLabel},
    prelude::*,
};

use super::*;
use crate::{Step, board::Turn};

#[test]
fn no_order_is_ambiguous() {
    let player = Player::under_way();
    let schedules = player.get::<Schedules>();
    let labels: [InternedScheduleLabel; 4] = [
        PreUpdate.intern(),
        Update.intern(),
        PostUpdate.intern(),
        Turn.intern(),
    ];
    for label in labels {
        let schedule = schedules.get(label).unwrap();
        let graph = schedule.graph();
        let steps = [
            Step::Receive,
            Step::Input,
            Step::Play,
            Step::Act,
            Step::Follow,
            Step::Coach,
            Step::Save,
            Step::Compose,
            Step::Draw,
        ];
        let ours: Vec<_> = steps
            .iter()
            .filter_map(|step| graph.systems_in_set(step.intern()).ok())
            .flatten()
            .collect();
        let is_ours = |key| label == Turn.intern() || ours.contains(&key);
        let conflicts = graph
            .conflicting_systems()
            .iter()
            .filter(|(a, b, _)| is_ours(a) && is_ours(b));
        let conflicts: Vec<_> = conflicts.collect();
        assert!(conflicts.is_empty(), "in {label:?}: {conflicts:?}");
    }
}
