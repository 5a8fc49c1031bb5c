//! Plays all that single numbers prove.

use bevy::prelude::*;
use minefield::{coach::obvious_moves, phrase};

use crate::{
    board::{CurrentGame, Intent, Intents},
    board_view::PuzzleOnShow,
    runtime::Redraw,
    ui::Toasts,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(clear);
}

#[derive(Event, Clone, PartialEq)]
pub struct ClearObvious;

fn clear(
    _: On<ClearObvious>,
    puzzle: Option<Single<&PuzzleOnShow>>,
    redraw: Res<Redraw>,
    mut game: ResMut<CurrentGame>,
    mut intents: ResMut<Intents>,
    mut toasts: ResMut<Toasts>,
) {
    let moves = (game.record.as_ref()).map_or(Vec::new(), |it| match puzzle {
        Some(puzzle) => puzzle.obvious_moves(&it.game()),
        None => obvious_moves(&it.game()),
    });
    // To hear that there is nothing is help too.
    game.mark_assisted();
    if moves.is_empty() {
        toasts.tell(phrase!("coach-nothing-obvious"));
    }
    moves
        .into_iter()
        .for_each(|it| intents.push(Intent::PlayIfUseful(it)));
    redraw.now();
}
