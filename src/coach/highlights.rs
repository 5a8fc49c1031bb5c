//! The cells that the coach is talking about.

use bevy::prelude::*;
use minefield::Cell;

use super::{Ending, Hinting, Lessons, Replay};
use crate::{
    board::{CurrentGame, Purpose},
    screens::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Highlights>();
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Accent {
    /// A number or flag that an explanation leans on.
    Reason,
    Safe,
    Mine,
    /// The cell that it is about.
    Subject,
}

#[derive(Resource, Default)]
pub struct Highlights(pub Vec<(Cell, Accent)>);

pub(super) fn gather(
    screen: Res<State<Screen>>,
    game: Res<CurrentGame>,
    hinting: Res<Hinting>,
    lessons: Res<Lessons>,
    ending: Option<Res<Ending>>,
    replay: Option<Res<Replay>>,
    mut highlights: ResMut<Highlights>,
) {
    let all = |cells: &[Cell], accent| cells.iter().map(|&cell| (cell, accent)).collect::<Vec<_>>();
    let loss = ending.as_ref().and_then(|it| it.loss.as_ref());
    highlights.0 = match (replay, loss, game.purpose) {
        (Some(replay), ..) => replay.accents(),
        (_, Some(loss), _) => [
            all(&loss.safe, Accent::Safe),
            all(&loss.culprits, Accent::Reason),
        ]
        .concat(),
        (.., Purpose::Lesson(index)) if *screen == Screen::Playing && hinting.step() == 0 => {
            all(&lessons[index].focus, Accent::Reason)
        }
        _ => hinting.accents(),
    };
}
