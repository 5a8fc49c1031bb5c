//! Keeps input that was meant for one thing from landing on what has taken its place.
//!
//! Two kinds are turned away: a press that came before the board was drawn, and one that carries on
//! from the last, as the second half of a double click does, when the first has changed what is there.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::arrival::Arrival;
use crate::{
    board::GameBegan,
    states::{Page, Pause, Screen},
    steps::Step,
    ui::ControlKey,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scene>().init_resource::<LastPress>();
    app.add_observer(|_: On<GameBegan>, mut scene: ResMut<Scene>| {
        scene.current += 1;
        scene.game = scene.current;
    });
    app.add_systems(PostUpdate, note_picture.after(Step::Draw));
}

/// A press this soon after the last is part of the same burst.
const BURST: Duration = Duration::from_millis(400);
/// Whoever keeps pressing for this long means it.
const LONGEST_BURST: Duration = Duration::from_millis(1200);

/// Counts the changes of screen and of game.
#[derive(Resource, Default)]
pub(super) struct Scene {
    current: u32,
    pub drawn: u32,
    /// The one with which the current game began.
    pub game: u32,
}

impl Scene {
    pub fn was_seen_at(&self, arrival: &Arrival) -> bool {
        arrival.scene == self.current
    }
}

fn note_picture(
    screen: Res<State<Screen>>,
    page: Res<State<Page>>,
    pause: Option<Res<State<Pause>>>,
    mut shown: Local<(Screen, Page, Option<Pause>)>,
    mut scene: ResMut<Scene>,
) {
    let states = (**screen, **page, pause.map(|it| **it));
    scene.current += u32::from(std::mem::replace(&mut *shown, states) != states);
    scene.drawn = scene.current;
}

/// What a press would act on.
#[derive(Clone, PartialEq)]
pub(super) enum Aim {
    Control(ControlKey),
    /// The board of this game.
    Board(u32),
    /// A board that is still being dealt.
    Wait,
    Nothing,
}

#[derive(Clone, Copy)]
pub(super) enum Press {
    /// A button or a finger, and where the cells are.
    Pointer { at: Vec2, cells: Rect },
    /// The key that opens a cell or fires a control.
    Confirm,
    /// Another key that plays on the board.
    BoardKey,
}

/// The last press that was let through.
#[derive(Resource, Default)]
pub struct LastPress(Option<Burst>);

struct Burst {
    press: Press,
    aim: Aim,
    began: Duration,
    latest: Duration,
}

#[derive(SystemParam)]
pub(super) struct AimGuard<'w> {
    last: ResMut<'w, LastPress>,
    pub arrival: Res<'w, Arrival>,
}

impl AimGuard<'_> {
    /// Whether a pointer that goes down `at` a place means what is there now.
    pub fn admits_pointer(
        &mut self,
        at: Vec2,
        cells: Rect,
        slip: f32,
        aim_at: impl Fn(Vec2) -> Aim,
    ) -> bool {
        let aim = aim_at(at);
        self.admits(Press::Pointer { at, cells }, aim.clone(), |last| {
            let Press::Pointer { at: before, cells } = last.press else {
                return false;
            };
            let is_double = before.distance(at) < slip && aim_at(before) != last.aim;
            // On a phone the result comes up over the cells that were being tapped.
            let covers_a_cell =
                matches!((&last.aim, &aim), (Aim::Board(_), Aim::Control(_))) && cells.contains(at);
            is_double || covers_a_cell
        })
    }

    pub fn admits_key(&mut self, press: Press, aim: Aim) -> bool {
        self.admits(press, aim.clone(), |last| match (last.press, press) {
            (Press::Pointer { .. }, _) => false,
            (Press::Confirm, Press::Confirm) => aim != last.aim,
            _ => matches!(last.aim, Aim::Board(_)) && aim != last.aim,
        })
    }

    fn admits(&mut self, press: Press, aim: Aim, is_astray: impl Fn(&Burst) -> bool) -> bool {
        // A slow frame must not make two presses of one double click.
        let (earliest, now) = (self.arrival.earliest, self.arrival.latest);
        if let Some(last) = &mut self.last.0
            && earliest < (last.latest + BURST).min(last.began + LONGEST_BURST)
            && (is_astray(last) || matches!((&last.aim, &aim), (Aim::Wait, Aim::Board(_))))
        {
            last.latest = now;
            // A press that is turned away may be the first half of a double click too.
            if let (Press::Pointer { .. }, Press::Pointer { .. }) = (last.press, press) {
                last.press = press;
            }
            return false;
        }
        self.last.0 = Some(Burst {
            press,
            aim,
            began: now,
            latest: now,
        });
        true
    }

    /// The pointer that was let through comes up, which is when most things happen.
    pub fn release(&mut self) {
        if let Some(last) = &mut self.last.0 {
            (last.began, last.latest) = (self.arrival.latest, self.arrival.latest);
        }
    }

    /// The player has done something else, so the next press is a fresh one.
    pub fn forget(&mut self) {
        self.last.0 = None;
    }
}
