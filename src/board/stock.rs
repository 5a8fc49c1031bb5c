//! Deals boards of the slow grades while the player has yet to click, so that the click need not wait.

use bevy::prelude::*;
use minefield::{
    Cell, Error, Grade, Layout, Size,
    generator::{NoGuess, Stock},
};

use super::{CurrentGame, Dealing, Dice, PointerMoved};
use crate::{runtime::RunningJob, states::Pause, steps::Step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DealtAhead>();
    app.add_systems(
        Update,
        deal_ahead
            .run_if(in_state(Pause::Running))
            .in_set(Step::Follow),
    );
}

const MOST_BOARDS: usize = 8;

/// What is left over serves the next game of the same kind.
#[derive(Resource, Default)]
pub(crate) struct DealtAhead {
    kind: Option<(Size, Grade)>,
    pub stock: Stock,

    pointed_at: Option<Cell>,
    has_failed: bool,
}

impl DealtAhead {
    pub(super) fn is_for(&self, game: &CurrentGame) -> bool {
        self.kind == Some((game.size, game.grade))
    }
}

/// On the job that searches for the next board of the stock.
#[derive(Component)]
struct Stocking;

fn deal_ahead(
    game: Res<CurrentGame>,
    dealing: Query<(), With<Dealing>>,
    search: Option<Single<Entity, With<Stocking>>>,
    mut moves: MessageReader<PointerMoved>,
    mut ahead: ResMut<DealtAhead>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    if game.record.is_some() || !dealing.is_empty() || game.grade < Grade::Hard {
        if let Some(search) = search {
            commands.entity(*search).despawn();
        }
        return;
    }
    if !ahead.is_for(&game) {
        *ahead = DealtAhead {
            kind: Some((game.size, game.grade)),
            ..default()
        };
    }
    let grid = game.size.grid();
    if let Some(PointerMoved(place)) = moves.read().last() {
        ahead.pointed_at = grid.cell_at(place.as_dvec2().into());
    }
    if search.is_some() || ahead.has_failed || ahead.stock.len() >= MOST_BOARDS {
        return;
    }
    // Most players begin in the middle or in a corner, and one corner serves all four.
    let mut likely = (ahead.pointed_at.into_iter()).chain([grid.centre(), grid.cell(0)]);
    if let Some(first) = likely.find(|&it| !ahead.stock.serves(it)) {
        let search = NoGuess::new(game.size, first, dice.roll()).graded(game.grade);
        let keep = move |In(found): In<Result<Layout, Error>>, mut ahead: ResMut<DealtAhead>| {
            match found {
                Ok(layout) => ahead.stock.add(layout, first),
                Err(_) => ahead.has_failed = true,
            }
        };
        commands.spawn((
            RunningJob::new(search, keep),
            Stocking,
            DespawnOnExit(Pause::Running),
        ));
    }
}
