//! A desktop's gamepads, watched from a thread that sleeps until one of them does something.

use bevy::prelude::*;
use gilrs::{Axis, Button, Gilrs};

use super::{PadButton, PadState};

const BUTTONS: [(Button, PadButton); 14] = [
    (Button::South, PadButton::South),
    (Button::East, PadButton::East),
    (Button::West, PadButton::West),
    (Button::North, PadButton::North),
    (Button::LeftTrigger, PadButton::LeftBumper),
    (Button::RightTrigger, PadButton::RightBumper),
    (Button::LeftTrigger2, PadButton::LeftTrigger),
    (Button::RightTrigger2, PadButton::RightTrigger),
    (Button::Select, PadButton::Select),
    (Button::Start, PadButton::Start),
    (Button::DPadUp, PadButton::Up),
    (Button::DPadDown, PadButton::Down),
    (Button::DPadLeft, PadButton::Left),
    (Button::DPadRight, PadButton::Right),
];

pub(super) fn watch(tell: impl Fn(PadState) + Send + 'static) {
    std::thread::spawn(move || {
        // Force feedback would bring a thread that wakes twenty times a second.
        let mut pads = match gilrs::GilrsBuilder::new()
            .with_force_feedback(false)
            .build()
        {
            Ok(pads) => pads,
            Err(error) => return info!("no gamepads: {error}"),
        };
        let mut was = PadState::default();
        loop {
            pads.next_event_blocking(None);
            let now = state_of(&pads, was);
            if std::mem::replace(&mut was, now) != now {
                tell(now);
            }
        }
    });
}

fn state_of(pads: &Gilrs, was: PadState) -> PadState {
    pads.gamepads()
        .fold(PadState::default(), |state, (_, pad)| {
            let down = BUTTONS.iter().filter(|it| pad.is_pressed(it.0));
            let state = PadState(down.fold(state.0, |bits, it| bits | 1 << it.1 as u32));
            state.with_stick(
                pad.value(Axis::LeftStickX),
                -pad.value(Axis::LeftStickY),
                was,
            )
        })
}
