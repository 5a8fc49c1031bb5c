//! Queues the window's events, each with the circumstances in which it came.

use std::{collections::VecDeque, time::Duration};

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent, winit::RawWinitWindowEvent};

use super::{
    aim::Scene,
    modifiers::{ModifierHistory, Modifiers},
};
use crate::{
    platform,
    runtime::{FramePace, Graphics},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Waiting>()
        .init_resource::<Arrival>()
        .init_resource::<Modifiers>();
    app.add_message::<RawWinitWindowEvent>();
}

/// That of the event in hand.
#[derive(Resource, Default)]
pub(super) struct Arrival {
    /// The scene that had been drawn.
    pub scene: u32,
    /// It came between these two times, which are the same where the platform gives its own.
    pub earliest: Duration,
    pub latest: Duration,
}

#[derive(Resource, Default)]
pub(super) struct Waiting(pub VecDeque<(WindowEvent, Modifiers, Arrival)>);

pub(super) fn receive(
    mut raw: MessageReader<RawWinitWindowEvent>,
    mut events: MessageReader<WindowEvent>,
    scene: Res<Scene>,
    graphics: Res<Graphics>,
    time: Res<Time<Real>>,
    pace: Res<FramePace>,
    mut modifiers: Local<ModifierHistory>,
    mut waiting: ResMut<Waiting>,
) {
    raw.read().for_each(|it| modifiers.note(it));
    let (events, mut ages) = (
        Vec::from_iter(events.read()),
        VecDeque::from(platform::press_ages()),
    );
    // A second mouse button is no press to a browser, and then the two lists cannot be paired.
    if ages.len() != events.iter().filter(|it| is_press(it)).count() {
        ages.clear();
    }
    for event in events {
        let exact = ages
            .pop_front_if(|_| is_press(event))
            .map(|age| time.elapsed().saturating_sub(age));
        let arrival = Arrival {
            scene: scene.drawn,
            earliest: exact.unwrap_or(pace.earliest(&time)),
            latest: exact.unwrap_or(time.elapsed()),
        };
        waiting
            .0
            .push_back((event.clone(), modifiers.at(event), arrival));
    }
    if *graphics != Graphics::Working {
        waiting.0.clear();
    }
}

pub(super) fn is_press(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::MouseButtonInput(_) => true,
        WindowEvent::TouchInput(touch) => {
            matches!(touch.phase, TouchPhase::Started | TouchPhase::Ended)
        }
        WindowEvent::KeyboardInput(key) => key.state.is_pressed(),
        _ => false,
    }
}
