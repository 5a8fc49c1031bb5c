//! What a win has earned. Its stars, best time, streak and milestones land one after another, each with a chime.

use bevy::prelude::*;

use super::{
    daily::{Day, Days, day_of, today},
    milestones::{self, Milestones},
    puzzle::{InPuzzle, Which},
};
use crate::{
    board::CurrentGame,
    board_view::{Celebration, Occasion, Sound},
    coach::Ending,
    runtime::Redraw,
    settings::{Settings, SystemTaste},
    states::Screen,
    steps::Step,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Honours>();
    app.add_systems(
        Update,
        (gather.run_if(resource_exists::<Ending>), land)
            .chain()
            .run_if(in_state(Screen::GameOver))
            .after(milestones::recount)
            .before(Step::Compose),
    );
    app.add_systems(OnExit(Screen::GameOver), |mut honours: ResMut<Honours>| {
        *honours = default()
    });
}

/// In seconds: the wait for the first, the wait for each other, and how long one takes to land.
const FIRST: f32 = 0.55;
const BEAT: f32 = 0.28;
const FALL: f32 = 0.22;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Honour {
    /// Counted from 0.
    Star(u8),
    BestTime,
    Streak,
    Milestones,
}

#[derive(Resource, Default)]
pub struct Honours {
    all: Vec<Honour>,
    /// The days in a row, if this win is one of them.
    pub streak: Option<usize>,
    /// The seconds since the win, while anything has yet to land.
    age: Option<f32>,
    chimes: usize,
}

impl Honours {
    /// How far `honour` has landed, from 0 to 1.
    pub fn landed(&self, honour: Honour) -> f32 {
        let place = self.all.iter().position(|&it| it == honour);
        (self.age.zip(place)).map_or(1.0, |(age, place)| {
            ((age - due(place)) / FALL).clamp(0.0, 1.0)
        })
    }
}

fn due(place: usize) -> f32 {
    FIRST + BEAT * place as f32
}

fn gather(
    ending: Res<Ending>,
    game: Res<CurrentGame>,
    puzzle: Option<Single<&InPuzzle>>,
    days: Res<Days>,
    milestones: Res<Milestones>,
    time: Res<Time<Real>>,
    mut honours: ResMut<Honours>,
    mut celebration: ResMut<Celebration>,
    mut sounds: MessageWriter<Sound>,
) {
    if !ending.is_won() || !ending.is_added() {
        return;
    }
    let is_first_try =
        |&day: &u32| !game.is_assisted() && matches!(days.get(day), Some(Day::Won(_)));
    let day = match puzzle.as_ref().map(|it| &it.which) {
        Some(&Which::Daily(day)) => Some(day),
        _ => day_of(&game).filter(is_first_try),
    };
    let streak = days.streak(today());
    honours.streak = day
        .filter(|it| streak.dates.contains(it))
        .map(|_| streak.current);
    let best = ending.standing.filter(|it| it.rank == 1);
    let has_milestone = milestones.just_earned().next().is_some();
    let others = [
        best.map(|_| Honour::BestTime),
        honours.streak.map(|_| Honour::Streak),
        has_milestone.then_some(Honour::Milestones),
    ];
    let stars = (0..puzzle.map_or(0, |it| it.score.stars())).map(Honour::Star);
    honours.all = stars.chain(others.into_iter().flatten()).collect();
    celebration.occasion = match honours.streak {
        _ if milestones.is_first_win() => Occasion::FirstWin,
        Some(days) if days % 7 == 0 => Occasion::Week,
        _ if has_milestone || best.is_some_and(|it| it.wins > 1) => Occasion::Record,
        _ => Occasion::Ordinary,
    };
    if celebration.occasion != Occasion::Ordinary && celebration.age(&time).is_some() {
        sounds.write(Sound::Fanfare);
    }
}

fn land(
    celebration: Res<Celebration>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    system: Res<SystemTaste>,
    redraw: Res<Redraw>,
    mut honours: ResMut<Honours>,
    mut sounds: MessageWriter<Sound>,
) {
    let is_landing = |&age: &f32| !honours.all.is_empty() && age < due(honours.all.len());
    honours.age =
        (celebration.age(&time)).filter(|it| is_landing(it) && settings.wants_motion(&system));
    if let Some(age) = honours.age {
        redraw.now();
        if age >= due(honours.chimes) {
            honours.chimes += 1;
            sounds.write(Sound::Chime);
        }
    }
}
