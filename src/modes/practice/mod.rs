//! A quick stream of small positions, each answered by one ordinary move.

pub mod progress;
mod round;

use std::time::Duration;

use bevy::prelude::*;
use minefield::{
    GameLog,
    coach::{Answer, Drill, Finding, Hint, Moment, Pattern},
};

use self::{
    progress::{PracticeProgress, Score},
    round::Round,
};
use super::{add_mode, daily::today};
use crate::{
    board::{self, BoardChanged, CurrentGame, Dice},
    board_view::{Accent, Pointer},
    coach::SkillsReport,
    input::Spectated,
    runtime::{Redraw, RunningJob},
    states::{Page, Screen},
    storage::{History, keep_progress},
};

/// How many of the player's own moments a round begins with.
const MOST_MOMENTS: usize = 8;
/// How long a right answer stays on show.
const PRAISE: Duration = Duration::from_millis(600);
/// A right answer is easy if it comes this soon.
const EASY: Duration = Duration::from_secs(6);
/// For a player with no weakness on record.
const BASICS: [Pattern; 4] = [
    Pattern::Single,
    Pattern::OneOne,
    Pattern::Single,
    Pattern::OneTwo,
];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start)
        .add_observer(next)
        .add_observer(judge);
    add_mode::<InDrill, _>(
        app,
        (hold_the_time, guide).run_if(in_state(Screen::Playing)),
    );
    keep_progress::<PracticeProgress>(app);
}

/// Starts a round.
#[derive(Event, Clone, PartialEq)]
pub enum Practise {
    /// The player's own moments that are due, and then their weakest kind.
    Weakest,
    Kind(Pattern),
    /// This moment, and then its kind.
    This(Moment),
}

#[derive(Event, Clone, PartialEq)]
pub struct NextDrill;

/// The round in progress. It outlasts each drill's game, so it has an entity of its own, whose child is the job that
/// makes the next drill.
#[derive(Component)]
pub struct Practice {
    pub round: Round,
    request: Practise,
}

/// The round that has just ended, and the one before it.
#[derive(Resource)]
pub struct RoundResult {
    pub score: Score,
    pub before: Option<Score>,
    pub again: Practise,
}

/// On the game's entity.
#[derive(Component, Clone)]
pub struct InDrill {
    pub drill: Drill,
    pub answer: Option<Answer>,
    /// The name of the player's moment that it is for.
    pub moment: Option<String>,
    /// When it was shown, and then when it was answered.
    pub since: Duration,
}

impl InDrill {
    /// Whether it stands in for a moment of the player's own that would not fit a small board.
    pub fn is_stand_in(&self) -> bool {
        self.moment.is_some() && !self.drill.is_own
    }

    /// The proof to be read before going on: against a wrong answer, or of the step that the answer passed by.
    pub fn proof(&self) -> Option<&Hint> {
        match &self.answer.as_ref()?.finding {
            Finding::TheStep(_) => None,
            Finding::Elsewhere(_) if !self.drill.is_own => None,
            Finding::Wrong(proof) => Some(proof),
            _ => Some(&self.drill.proof),
        }
    }
}

/// The player's own moments that are due, mistakes first, as many as a round takes.
fn due_moments(
    report: &SkillsReport,
    history: &History,
    progress: &PracticeProgress,
    kind: Option<Pattern>,
) -> Vec<Moment> {
    let today = today();
    let moments = report
        .moments(history)
        .filter(|(it, _)| kind.is_none_or(|kind| it.pattern() == kind));
    let mut due = Vec::from_iter(moments.filter_map(|(moment, counts)| {
        match progress.drills.get(&moment.name()) {
            Some(card) => card.is_due(today).then_some((false, moment)),
            // One from an assisted game comes only if the player has taken it up.
            None => counts.then_some((true, moment)),
        }
    }));
    // What has been begun comes back before anything new is taken up.
    due.sort_by_key(|&(is_new, moment)| (is_new, !moment.is_mistake()));
    due.into_iter()
        .take(MOST_MOMENTS)
        .map(|it| it.1.clone())
        .collect()
}

fn start(
    request: On<Practise>,
    report: Res<SkillsReport>,
    history: Res<History>,
    progress: Res<PracticeProgress>,
    earlier: Query<Entity, With<Practice>>,
    mut commands: Commands,
) {
    let due = |kind| due_moments(&report, &history, &progress, kind);
    let weakest = report
        .skills
        .weaknesses()
        .into_iter()
        .map(|it| it.pattern)
        .find(|&it| it != Pattern::Guess);
    let (moments, kinds) = match &*request {
        Practise::Weakest => (due(None), weakest.map_or(BASICS.into(), |it| vec![it])),
        Practise::Kind(kind) => (due(Some(*kind)), vec![*kind]),
        Practise::This(moment) => (vec![moment.clone()], vec![moment.pattern()]),
    };
    earlier.iter().for_each(|it| commands.entity(it).despawn());
    let practice = Practice {
        round: Round::new(moments.into(), kinds),
        request: request.clone(),
    };
    commands.spawn((practice, DespawnOnEnter(Screen::Menu)));
    commands.trigger(NextDrill);
}

/// The job that makes the next drill, and begins its game.
fn make_drill(round: &mut Round, seed: u64) -> RunningJob {
    let (maker, moment) = round.next(seed);
    RunningJob::new(maker, move |In(drill): In<Drill>, world: &mut World| {
        let game = GameLog::from_record(drill.record.clone());
        let current = InDrill {
            drill,
            answer: None,
            moment: moment.clone(),
            since: world.resource::<Time<Real>>().elapsed(),
        };
        board::begin(world, game, current);
    })
}

/// Nobody is thinking about a board that a page hides.
fn hold_the_time(mut current: Single<&mut InDrill>, page: Res<State<Page>>, time: Res<Time<Real>>) {
    if *page != Page::None || page.is_changed() {
        current.since = time.elapsed();
    }
}

fn judge(
    _: On<BoardChanged>,
    mut current: Single<&mut InDrill>,
    game: Res<CurrentGame>,
    time: Res<Time<Real>>,
    mut practice: Single<&mut Practice>,
    mut progress: ResMut<PracticeProgress>,
    mut commands: Commands,
) {
    let record = game.record.as_ref().filter(|_| current.answer.is_none());
    let Some(answer) = record.and_then(|it| current.drill.answer(it)) else {
        return;
    };
    let took = time.elapsed().saturating_sub(current.since);
    practice.round.answer(answer.is_right(), took);
    if let Some(name) = current.moment.clone() {
        let card = progress.drills.entry(name).or_default();
        // A right answer elsewhere says nothing of the moment, which stays due.
        if !matches!(answer.finding, Finding::Elsewhere(_)) {
            card.answer(answer.is_right() && took <= EASY, today());
        }
    }
    (current.answer, current.since) = (Some(answer), time.elapsed());
    let answered = current.clone();
    // The verdict is shown on the position as it was, so no answer ends in an explosion or a win.
    let game = GameLog::from_record(answered.drill.record.clone());
    commands.queue(|world: &mut World| board::begin(world, game, (answered, Spectated)));
}

fn guide(
    current: Single<&InDrill>,
    page: Res<State<Page>>,
    time: Res<Time<Real>>,
    redraw: Res<Redraw>,
    mut pointer: Pointer,
    mut commands: Commands,
) {
    let Some(answer) = &current.answer else {
        return;
    };
    let truth = |is_mine| if is_mine { Accent::Mine } else { Accent::Safe };
    let own = match answer.is_right() {
        true => truth(current.drill.record.layout.is_mine(answer.cell)),
        false => Accent::Clash,
    };
    pointer.highlights.0 = vec![(answer.cell, own)];
    if let Some(proof) = current.proof() {
        return pointer.show(proof);
    }
    match PRAISE.saturating_sub(time.elapsed() - current.since) {
        _ if *page != Page::None => {}
        Duration::ZERO => commands.trigger(NextDrill),
        wait => redraw.after(wait),
    }
}

fn next(
    _: On<NextDrill>,
    practice: Single<(Entity, &mut Practice, Has<Children>)>,
    mut progress: ResMut<PracticeProgress>,
    mut dice: ResMut<Dice>,
    redraw: Res<Redraw>,
    mut commands: Commands,
) {
    let (entity, mut practice, is_making) = practice.into_inner();
    redraw.now();
    if practice.round.progress() >= 1.0 {
        let (score, before) = (practice.round.score(), progress.last_round);
        progress.last_round = Some(score);
        let again = match &practice.request {
            Practise::This(moment) => Practise::Kind(moment.pattern()),
            request => request.clone(),
        };
        commands.insert_resource(RoundResult {
            score,
            before,
            again,
        });
        commands.entity(entity).despawn();
        commands.set_state(Screen::Menu);
        commands.set_state(Page::Round);
    } else if !is_making {
        commands.spawn((
            make_drill(&mut practice.round, dice.roll()),
            ChildOf(entity),
        ));
    }
}
