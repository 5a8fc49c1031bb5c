//! What a screen reader asks for, and what it is to be told of the cursor.

use std::{collections::VecDeque, time::Duration};

use accesskit::{Action, ActionData};
use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    prelude::*,
};
use minefield::{Cell, Move};

use super::{Cursor, Fingers, controls::Controls, picking::BoardPicking};
use crate::{
    board::{GameBegan, Intent, Opened, Played},
    platform::{self, HostEvent},
    runtime::Redraw,
    steps::Step,
    ui::{Kind, Range},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>()
        .init_resource::<Reading>()
        .add_observer(follow_host);
    app.add_observer(|_: On<GameBegan>, mut reading: ResMut<Reading>| *reading = Reading::Cell);
    app.add_systems(PreUpdate, note_moves.after(Step::Play).before(Step::Act));
}

/// What is to be said of the cell at the cursor.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Reading {
    #[default]
    Cell,
    Neighbours,
    /// The coach has just spoken. Some screen readers say only what has the focus.
    Advice,
    /// A move has opened this many cells.
    Opened(usize),
    /// There is no unfinished number to go to.
    NoNumber,
}

/// On the node of the accessibility tree that stands for a cell.
#[derive(Component)]
pub struct SpokenCell(pub Cell);

fn note_moves(
    mut played: MessageReader<Played>,
    mut opened: MessageReader<Opened>,
    mut reading: ResMut<Reading>,
) {
    let cells = opened.read().count();
    match played.read().last().map(|it| it.played) {
        Some(Move::Reveal(_) | Move::Chord(_)) => *reading = Reading::Opened(cells),
        Some(_) => *reading = Reading::Cell,
        None => {}
    }
}

/// A page cannot ask whether a screen reader is running, but nothing else can reach its elements.
fn follow_host(
    event: On<HostEvent>,
    reader: Res<AccessibilityRequested>,
    mut requests: MessageWriter<ActionRequest>,
) {
    if let HostEvent::Reader(request) = &*event {
        reader.set(true);
        requests.write(ActionRequest(request.clone()));
    }
}

pub(super) fn obey(
    mut requests: MessageReader<ActionRequest>,
    mut waiting: Local<VecDeque<accesskit::ActionRequest>>,
    reader: Res<AccessibilityRequested>,
    cells: Query<&SpokenCell>,
    fingers: Res<Fingers>,
    redraw: Res<Redraw>,
    mut cursor: ResMut<Cursor>,
    mut reading: ResMut<Reading>,
    mut controls: Controls,
    mut board: BoardPicking,
) {
    if reader.get() && !platform::MIRRORS_ELEMENTS {
        // AccessKit's requests do not wake the game.
        redraw.after(Duration::from_millis(250));
    }
    waiting.extend(requests.read().map(|it| it.0.clone()));
    // An action may change the screen, so the next request waits a frame.
    let Some(request) = waiting.pop_front() else {
        return;
    };
    redraw.now();
    let entity = Entity::try_from_bits(request.target_node.0);
    let Some(target) = controls.target_of(entity) else {
        let cell = entity.and_then(|it| cells.get(it).ok()).map(|it| it.0);
        if cell.is_some() || entity == controls.hit_map.playfield.map(|it| it.0) {
            controls.reach(None);
            (cursor.0, *reading) = (cell.or(cursor.0), Reading::Cell);
        }
        if let (Some(cell), Action::Click) = (cell, request.action) {
            board.viewport.bring_into_view(cell);
            board.intend(if fingers.taps_mark {
                Intent::MarkOrChord(cell)
            } else {
                Intent::Open(cell)
            });
        }
        return;
    };
    let range = match target.kind {
        Kind::Slider(range) => Some(range),
        Kind::Number(value) => Some(Range::of_number(value)),
        _ => None,
    };
    let (value, range) = match (request.action, &request.data, range) {
        (Action::Click, ..) => return controls.activate(&target),
        (Action::Focus, ..) => return controls.reach(Some(target)),
        (Action::Increment, _, Some(range)) => (range.value + range.step, range),
        (Action::Decrement, _, Some(range)) => (range.value - range.step, range),
        (Action::SetValue, Some(ActionData::NumericValue(value)), Some(range))
            if value.is_finite() =>
        {
            (*value as f32, range)
        }
        _ => return,
    };
    controls.act(target.action.clone(), value.clamp(range.min, range.max));
}
