//! Rings and badges over the cells: the coach's, the keyboard's, and a replay's pointer.

use bevy::prelude::*;

use super::{Pass, Viewport, canvas::Canvas};
use crate::{
    coach::{Accent, Highlights, Replay},
    input::Cursor,
    screens::Pause,
    theme::{Attention, Frame, Theme},
    window::Space,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (
            draw_highlights,
            draw_cursor.run_if(in_state(Pause::Running)),
            draw_replay_pointer.run_if(resource_exists::<Replay>),
        )
            .chain()
            .run_if(|viewport: Res<Viewport>| viewport.is_shown())
            .in_set(Pass::Overlay),
    );
}

/// Each accent has a shape of its own as well as a colour.
fn draw_highlights(
    highlights: Res<Highlights>,
    viewport: Res<Viewport>,
    theme: Res<Theme>,
    mut canvas: ResMut<Canvas>,
) {
    let (side, colors, in_view) = (viewport.cell(), &theme.colors, viewport.visible_block());
    let placed = highlights
        .0
        .iter()
        .map(|&(cell, accent)| (viewport.centre_of(cell), accent));
    for (centre, accent) in placed
        .filter(|(centre, _)| in_view.contains(*centre))
        .take(2000)
    {
        match accent {
            Accent::Reason => canvas.frame(Frame::RING, centre, side).color = colors.highlight,
            Accent::Safe => _ = canvas.frame(Frame::CHECK, centre, side),
            Accent::Mine => _ = canvas.frame(Frame::FLAG, centre, side * 0.7),
            Accent::Subject => {
                canvas.frame(Frame::RING, centre, side * 1.12).color = colors.background;
                canvas.frame(Frame::DASHED_RING, centre, side * 1.12).color = colors.text;
            }
        }
    }
}

fn draw_cursor(
    cursor: Res<Cursor>,
    attention: Res<Attention>,
    viewport: Res<Viewport>,
    theme: Res<Theme>,
    mut canvas: ResMut<Canvas>,
) {
    if let Some(cell) = cursor
        .0
        .filter(|_| attention.keys_in_use && attention.focused.is_none())
    {
        canvas
            .frame(
                Frame::RING,
                viewport.centre_of(cell),
                viewport.cell() * 1.12,
            )
            .color = theme.colors.focus;
    }
}

fn draw_replay_pointer(
    replay: Res<Replay>,
    viewport: Res<Viewport>,
    space: Res<Space>,
    mut canvas: ResMut<Canvas>,
) {
    let path = replay.recent_path();
    let side = viewport.cell().max(24.0 * space.scale);
    for (index, &place) in path.iter().enumerate() {
        let dot = canvas.frame(Frame::DISC, viewport.to_window(place), side / 7.0);
        dot.color = Color::srgba(0.9, 0.35, 0.0, 0.7 * (index + 1) as f32 / path.len() as f32);
    }
    if let Some(&place) = path.last() {
        canvas.frame(Frame::POINTER, viewport.to_window(place), side * 1.5);
    }
}
