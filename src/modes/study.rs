//! A position from a file, whose mines nobody knows.

use bevy::prelude::*;
use minefield::{Position, formats::Document, solver};

use crate::{
    board,
    coach::{Odds, PositionOnly},
    states::{Page, Screen},
    storage::{DocumentOpened, RecordOnShow},
    ui::Toasts,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
    app.add_systems(OnEnter(Screen::Study), show);
    app.add_systems(OnExit(Screen::Study), |mut commands: Commands| {
        commands.remove_resource::<PositionOnly>();
        commands.remove_resource::<RecordOnShow>();
    });
}

#[derive(Resource)]
struct Opened(Position);

fn open(event: On<DocumentOpened>, mut toasts: ResMut<Toasts>, mut commands: Commands) {
    let Document::Position(position) = &event.0 else {
        return;
    };
    if let Err(impossible) = solver::analyze(position) {
        return toasts.warn(impossible.phrase().clone());
    }
    commands.insert_resource(Opened(position.clone()));
    commands.set_state(Screen::Study);
    commands.set_state(Page::None);
}

fn show(world: &mut World) {
    if let Some(Opened(position)) = world.remove_resource() {
        board::leave(world);
        board::show_position(world, &position);
        world.init_resource::<PositionOnly>();
        world.insert_resource(RecordOnShow(None));
        world.resource_mut::<Odds>().is_on = true;
    }
}
