//! Feats of skill. None is stored: each is worked out from the results, so an old player has theirs already, and a
//! merge brings them along.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{Grade, Preset, Shape, puzzle::journey, text::Phrase};

use super::{
    daily::{Days, today},
    lesson::{LessonProgress, Lessons},
    puzzle::{PuzzleProgress, Which},
};
use crate::{
    states::Screen,
    steps::Step,
    storage::{History, Status, Summary},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Milestones>();
    let has_news = resource_changed::<History>
        .or_eager(resource_changed::<PuzzleProgress>)
        .or_eager(resource_changed::<LessonProgress>);
    app.add_systems(
        Update,
        recount
            .run_if(has_news)
            .after(Step::Save)
            .before(Step::Compose),
    );
    app.add_systems(
        OnExit(Screen::GameOver),
        |mut milestones: ResMut<Milestones>| milestones.new.clear(),
    );
}

/// A smaller board proves little.
const FEWEST_MINES: usize = 10;
/// As on Intermediate.
const MANY_MINES: usize = 40;

pub struct Milestone {
    name: &'static str,
    feat: Feat,
}

enum Feat {
    /// One unassisted win of the player's own.
    Win(fn(&Summary) -> bool),
    Progress(fn(&Sources) -> bool),
}

const fn win(name: &'static str, is_met: fn(&Summary) -> bool) -> Milestone {
    Milestone {
        name,
        feat: Feat::Win(is_met),
    }
}

const fn progress(name: &'static str, is_met: fn(&Sources) -> bool) -> Milestone {
    Milestone {
        name,
        feat: Feat::Progress(is_met),
    }
}

/// In the order in which Records shows them.
#[rustfmt::skip]
pub static MILESTONES: [Milestone; 21] = [
    win("first-win", |_| true),
    win("intermediate", |it| it.size.preset() == Some(Preset::Intermediate)),
    win("expert", |it| it.size.preset() == Some(Preset::Expert)),
    win("master", |it| it.size.preset() == Some(Preset::Master)),
    win("quick-beginner", |it| is_within(it, Preset::Beginner, 20)),
    win("quick-intermediate", |it| is_within(it, Preset::Intermediate, 90)),
    win("quick-expert", |it| is_within(it, Preset::Expert, 240)),
    win("no-flags", |it| it.is_flagless && it.size.mines() >= MANY_MINES),
    win("thrift", |it| (1..it.solved_bbbv).contains(&it.clicks) && it.size.mines() >= MANY_MINES),
    win("hard", |it| it.grade >= Grade::Hard),
    win("fiendish", |it| it.grade == Grade::Fiendish),
    win("hexagons", |it| is_on(it, Shape::HEX)),
    win("triangles", |it| is_on(it, Shape::TRIANGLE)),
    win("pentagons", |it| is_on(it, Shape::CAIRO)),
    win("wrap", |it| it.size.grid().shape().wraps() && it.size.mines() >= FEWEST_MINES),
    progress("lessons", |it| it.lessons.iter().all(|lesson| it.done.lessons_done.contains(lesson.name))),
    progress("chapter", |it| (0..journey().len()).any(|chapter| it.has_all_stars(chapter))),
    progress("level-five", |it| Which::stops().any(|stop| is_of_level_five(&stop) && it.puzzles.stars(&stop) == 3)),
    progress("journey", |it| Which::stops().all(|stop| it.puzzles.solved(&stop).is_some())),
    progress("week", |it| it.days.streak(today()).best >= 7),
    progress("month", |it| it.days.streak(today()).best >= 30),
];

fn is_within(game: &Summary, preset: Preset, seconds: u32) -> bool {
    game.size.preset() == Some(preset) && game.time_ms < 1000 * seconds
}

fn is_on(game: &Summary, tiling: Shape) -> bool {
    game.size.grid().shape().wrapping(false) == tiling && game.size.mines() >= FEWEST_MINES
}

fn is_of_level_five(which: &Which) -> bool {
    matches!(*which, Which::Stop(chapter, place) if journey()[chapter].stops[place].level == 5)
}

impl Milestone {
    pub fn title(&self) -> Phrase {
        Phrase::new(format!("milestone-{}", self.name))
    }

    /// How it is earned.
    pub fn about(&self) -> Phrase {
        Phrase::new(format!("milestone-{}-about", self.name))
    }
}

#[derive(Resource, Default)]
pub struct Milestones {
    earned: BTreeSet<&'static str>,
    /// Those that came with the result on show.
    new: BTreeSet<&'static str>,
}

impl Milestones {
    pub fn has(&self, milestone: &Milestone) -> bool {
        self.earned.contains(milestone.name)
    }

    pub fn just_earned(&self) -> impl Iterator<Item = &'static Milestone> {
        MILESTONES.iter().filter(|it| self.new.contains(it.name))
    }

    pub fn is_first_win(&self) -> bool {
        self.new.contains("first-win")
    }
}

#[derive(SystemParam)]
pub(super) struct Sources<'w> {
    history: Res<'w, History>,
    puzzles: Res<'w, PuzzleProgress>,
    days: Res<'w, Days>,
    lessons: Res<'w, Lessons>,
    done: Res<'w, LessonProgress>,
}

impl Sources<'_> {
    fn has_all_stars(&self, chapter: usize) -> bool {
        let places = 0..journey()[chapter].stops.len();
        places
            .into_iter()
            .all(|it| self.puzzles.stars(&Which::Stop(chapter, it)) == 3)
    }
}

pub(super) fn recount(
    sources: Sources,
    screen: Res<State<Screen>>,
    mut milestones: ResMut<Milestones>,
) {
    let is_a_win = |it: &&Summary| it.status == Status::Won && it.counts() && it.is_own();
    let wins = Vec::from_iter(sources.history.games().filter(is_a_win));
    let is_earned = |milestone: &&Milestone| match milestone.feat {
        Feat::Win(is_met) => wins.iter().any(|it| is_met(it)),
        // Progress is never taken back, so what it has earned need not be worked out again.
        Feat::Progress(is_met) => milestones.has(milestone) || is_met(&sources),
    };
    let earned = BTreeSet::from_iter(MILESTONES.iter().filter(is_earned).map(|it| it.name));
    if *screen == Screen::GameOver {
        let new = &earned - &milestones.earned;
        milestones.new.extend(new);
    }
    milestones.earned = earned;
}
