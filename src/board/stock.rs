//! Deals boards of the slow grades while the player has yet to click, so that the click need not wait.

use bevy::prelude::*;
use minefield::{
    Cell, Grade, Size,
    generator::{NoGuess, Stock},
};

use super::{CurrentGame, Dealing, PointerMoved};
use crate::{
    runtime::{Redraw, RunningJob},
    states::Pause,
    steps::Step,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DealtAhead>();
    app.add_systems(
        Update,
        deal_ahead
            .run_if(in_state(Pause::Running))
            .in_set(Step::Mode),
    );
    app.add_systems(OnExit(Pause::Running), |mut ahead: ResMut<DealtAhead>| {
        ahead.search = None
    });
}

const MOST_BOARDS: usize = 8;

/// What is left over serves the next game of the same kind.
#[derive(Resource, Default)]
pub(crate) struct DealtAhead {
    kind: Option<(Size, Grade)>,
    pub stock: Stock,
    search: Option<(Cell, RunningJob<NoGuess>)>,
    pointed_at: Option<Cell>,
    has_failed: bool,
}

impl DealtAhead {
    pub(super) fn is_for(&self, game: &CurrentGame) -> bool {
        self.kind == Some((game.size, game.grade))
    }
}

fn deal_ahead(
    game: Res<CurrentGame>,
    dealing: Option<Res<Dealing>>,
    redraw: Res<Redraw>,
    mut moves: MessageReader<PointerMoved>,
    mut ahead: ResMut<DealtAhead>,
) {
    if game.record.is_some() || dealing.is_some() || game.grade < Grade::Hard {
        ahead.search = None;
        return;
    }
    if !ahead.is_for(&game) {
        *ahead = DealtAhead {
            kind: Some((game.size, game.grade)),
            ..default()
        };
    }
    let (ahead, grid) = (&mut *ahead, game.size.grid());
    if let Some(PointerMoved(place)) = moves.read().last() {
        let cell = Cell::new(place.x as u8, place.y as u8);
        ahead.pointed_at = (place.min_element() >= 0.0 && grid.contains(cell)).then_some(cell);
    }
    if ahead.search.is_none() && !ahead.has_failed && ahead.stock.len() < MOST_BOARDS {
        // Most players begin in the middle or in a corner, and one corner serves all four.
        let mut likely = ahead
            .pointed_at
            .into_iter()
            .chain([grid.centre(), Cell::new(0, 0)]);
        ahead.search = likely.find(|&it| !ahead.stock.serves(it)).map(|first| {
            let search = NoGuess::new(game.size, first, rand::random()).graded(game.grade);
            (first, RunningJob::new(search))
        });
    }
    if let Some((first, search)) = &mut ahead.search {
        redraw.now();
        let Some(result) = search.poll() else { return };
        match result {
            Ok(layout) => ahead.stock.add(layout, *first),
            Err(_) => ahead.has_failed = true,
        }
        ahead.search = None;
    }
}
