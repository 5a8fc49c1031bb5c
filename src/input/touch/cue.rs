//! Shows what the fingers that are down would do if they lifted.

use bevy::prelude::*;
use minefield::Move;

use super::{Fingers, finger::Touched};
use crate::{
    board::{Cells, MouseButtons},
    board_view::{Hand, Sound},
    input::cursor,
    runtime::Redraw,
    settings::Settings,
    steps::Step,
    ui::{Kind, Ui, UiInteraction, UiLayer, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.after(cursor::show).in_set(Step::Follow));
    app.add_systems(Update, ring.pipe(UiLayer::Cue.show()).in_set(Step::Compose));
}

pub fn time_long_press(
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    redraw: Res<Redraw>,
    mut fingers: ResMut<Fingers>,
    mut sounds: MessageWriter<Sound>,
) {
    for finger in fingers.all.iter_mut().filter(|it| it.is_down()) {
        if let (false, Some(long_ms)) = (finger.is_long, finger.long_press_ms(&settings)) {
            finger.is_long = finger.ms_at(time.elapsed()) >= long_ms;
            sounds.write_batch(finger.is_long.then_some(Sound::Click));
            redraw.now();
        }
    }
}

fn show(
    fingers: Res<Fingers>,
    cells: Cells,
    buttons: Res<MouseButtons>,
    mut hand: ResMut<Hand>,
    mut interaction: ResMut<UiInteraction>,
) {
    hand.is_pinching = fingers.down().count() > 1;
    (hand.touched, hand.promised, interaction.withholds_tip) = default();
    for finger in fingers.down() {
        match finger.on {
            Touched::Cell(cell, _) => {
                let (tile, flags) = (
                    cells.tile(cell),
                    finger.is_long && !fingers.tap_flags(&cells),
                );
                match buttons.mark(Some((cell, tile))) {
                    Move::Mark(_, mark) if flags && !tile.is_open() => {
                        hand.promised = Some((cell, mark));
                    }
                    _ => hand.touched = Some(cell),
                }
            }
            Touched::Control(ref target) => {
                interaction.withholds_tip = !finger.is_long && target.kind != Kind::Explanation;
            }
            _ => {}
        }
    }
}

/// A ring that grows until it shows well clear of the finger, and thickens when the press is long.
fn ring(ui: Ui, fingers: Res<Fingers>, time: Res<Time<Real>>) -> Widget {
    let Some(finger) = fingers.down().find(|it| matches!(it.on, Touched::Cell(..))) else {
        return Widget::default();
    };
    let done = (finger.ms_at(time.elapsed()) / ui.settings.long_press_ms).min(1.0);
    // A tap is over before the ring appears.
    if done < 0.3 {
        return Widget::default();
    }
    let (side, color) = (56.0.lerp(112.0, done), ui.theme.colors.highlight);
    let corner = finger.from / ui.metrics.scale - side / 2.0;
    (Widget::column(0.0).size(px(side), px(side)).round(side))
        .border(if finger.is_long { 9.0 } else { 4.0 }, color)
        .fill(color.with_alpha(0.15))
        .float(|node| (node.left, node.top) = (px(corner.x), px(corner.y)))
}
