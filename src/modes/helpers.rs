//! Dims the finished numbers of the player's own game or of a puzzle, and has them count down.

use bevy::prelude::*;

use crate::{board::CurrentGame, board_view::NumberStyle, coach::Hinting, settings::Settings};

pub(super) fn style_numbers(
    settings: Res<Settings>,
    hinting: Res<Hinting>,
    mut style: ResMut<NumberStyle>,
    mut game: ResMut<CurrentGame>,
) {
    let helpers = settings.in_force().helpers;
    *style = NumberStyle {
        dims_finished: helpers.dims_finished,
        // A hint calls each number by its true value.
        counts_down: helpers.counts_down && !hinting.is_asked(),
    };
    if helpers.counts_down {
        game.mark_helpers_used();
    }
}
