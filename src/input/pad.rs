//! A gamepad: its presses in order, and an arrow that repeats while it is held.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{aim::Scene, arrival::Arrival, controls::Due, keyboard, modifiers::Modifiers};
use crate::{
    platform::{HostEvent, PadButton, PadState},
    runtime::Redraw,
    settings::keys::{PAD, PadRole},
};

const DELAY: Duration = Duration::from_millis(320);
const GAP: Duration = Duration::from_millis(90);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pad>().add_observer(follow_host);
}

#[derive(Resource, Default)]
pub(super) struct Pad {
    state: PadState,
    /// Each with whether it is a repeat, and the scene that had been drawn.
    presses: VecDeque<(PadRole, bool, u32)>,
    /// The arrow that is held, and when it repeats.
    held: Option<(PadButton, PadRole, Duration)>,
}

fn follow_host(
    event: On<HostEvent>,
    window: Single<&Window>,
    time: Res<Time<Real>>,
    scene: Res<Scene>,
    mut pad: ResMut<Pad>,
) {
    let HostEvent::Pad(state) = *event else {
        return;
    };
    let was = std::mem::replace(&mut pad.state, state);
    // A desktop tells every program of a pad, whichever one it is meant for.
    for (button, _, role) in PAD
        .into_iter()
        .filter(|it| window.focused && state.has(it.0) && !was.has(it.0))
    {
        pad.presses.push_back((role, false, scene.drawn));
        let is_arrow = matches!(
            button,
            PadButton::Up | PadButton::Down | PadButton::Left | PadButton::Right
        );
        pad.held = is_arrow
            .then(|| (button, role, time.elapsed() + DELAY))
            .or(pad.held);
    }
    pad.held.take_if(|it| !state.has(it.0));
}

pub(super) fn route(world: &mut World) -> Result {
    let (now, scene) = (
        world.resource::<Time<Real>>().elapsed(),
        world.resource::<Scene>().drawn,
    );
    let Pad { presses, held, .. } = world.resource_mut::<Pad>().into_inner();
    if let Some((_, role, next)) = held.as_mut().filter(|it| now >= it.2) {
        *next = now + GAP;
        presses.push_back((*role, true, scene));
    }
    if let Some((.., next)) = *held {
        world.resource::<Redraw>().after(next - now);
    }
    while !world.resource::<Due>().holds_up_events()
        && let Some((role, repeats, scene)) = world.resource_mut::<Pad>().presses.pop_front()
    {
        world.insert_resource(Modifiers::default());
        world.insert_resource(Arrival {
            scene,
            earliest: now,
            latest: now,
        });
        world.run_system_cached_with(keyboard::pad_button, (role, repeats))?;
        world.resource::<Redraw>().now();
    }
    Ok(())
}
