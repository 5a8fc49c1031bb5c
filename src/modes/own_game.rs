//! The player's own game, which is saved and can set a record.

use bevy::prelude::*;
use minefield::{
    GameLog, Grade, Mode, Record, Size, Start, formats::Document, generator, phrase, text::Phrase,
};

use super::PlayAgain;
use crate::{
    board::{self, Clock, CurrentGame, is_under_way},
    i18n::{readable_time, size_name},
    input::LostFocus,
    platform::HostEvent,
    settings::Settings,
    states::{Pause, Screen},
    steps::Step,
    storage::{self, DocumentOpened, History, Invitation, Purpose, SaveSlot, SavedGameRead},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LiveClicks>();
    let is_wanted = |settings: Res<Settings>| settings.shows_clicks;
    app.add_systems(Update, count_clicks.run_if(is_wanted).in_set(Step::Mode));
    app.add_observer(new_game)
        .add_observer(play_again.run_if(any_with_component::<OwnGame>))
        .add_observer(same_board)
        .add_observer(challenge)
        .add_observer(open_board)
        .add_observer(resume)
        .add_observer(pause_on_blur.run_if(is_under_way).run_if(pauses_on_blur))
        .add_observer(stop_clock_when_hidden.run_if(pauses_on_blur));
}

/// On the game's entity. A mode that builds on this one may fill in the fields.
#[derive(Component, Default)]
#[require(SaveSlot)]
pub struct OwnGame {
    /// What the bar shows in place of the size.
    pub title: Option<Phrase>,
    /// What the result adds.
    pub remark: Option<Phrase>,
    /// Whether the first lesson is on offer until the first move.
    pub offers_lesson: bool,
    /// What help would cost, where that is more than a record.
    pub stake: Option<Phrase>,
}

/// The clicks so far, while the player wants to see them.
#[derive(Resource, Default)]
pub struct LiveClicks(pub u32);

/// Counting replays the game, so it is done only after a move.
fn count_clicks(
    game: Res<CurrentGame>,
    mut counted: Local<Option<(u64, usize)>>,
    mut clicks: ResMut<LiveClicks>,
) {
    let now = game
        .record
        .as_ref()
        .map(|it| (it.started_at, it.moves.len()));
    if std::mem::replace(&mut *counted, now) != now {
        clicks.0 = game.record.as_ref().map_or(0, |it| it.clicks().total());
    }
}

/// Starts a game of this size in the chosen mode.
#[derive(Event, Clone, PartialEq)]
pub struct NewGame(pub Size);

/// Sends the board that has just been won to a friend, with its time.
#[derive(Event, Clone, PartialEq)]
pub struct Challenge;

/// Starts the current board again, from its first cell.
#[derive(Event, Clone, PartialEq)]
pub struct SameBoard;

pub fn begin(world: &mut World, game: GameLog) {
    board::begin(world, game, OwnGame::default());
}

/// The game can set a record, so looking at it is not free, and neither is leaving it.
pub(super) fn start_the_clock(world: &mut World) {
    let now = world.resource::<Time<Real>>().elapsed();
    world.resource_mut::<Clock>().start(now);
    storage::save_now(world);
}

/// The grade of a new game from the menu. A newcomer's first board is Easy, unless they pick a daunting size.
pub fn grade_for(size: Size, settings: &Settings, history: &History) -> Grade {
    let area = size.grid().area();
    let is_friendly = (64..480).contains(&area) && 6 * size.mines() <= area;
    let usual = if is_friendly && history.games().next().is_none() {
        Grade::Easy
    } else {
        Grade::Any
    };
    settings.mode.grade_rule(settings.grade.unwrap_or(usual))
}

fn new_game(
    event: On<NewGame>,
    history: Res<History>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let (size, grade) = (event.0, grade_for(event.0, &settings, &history));
    settings.size = size;
    if grade != Grade::Any {
        settings.grade = Some(grade);
    }
    let game = GameLog::undealt(size, settings.mode, settings.start).graded(grade);
    commands.queue(|world: &mut World| begin(world, game));
}

fn play_again(
    _: On<PlayAgain>,
    current: Res<CurrentGame>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    // The next board is a dealt one, on which Fair holds again.
    let mode = current.record.as_ref().map_or(current.mode, |it| it.mode);
    let game = GameLog::undealt(current.size, mode, settings.start).graded(current.grade);
    commands.queue(|world: &mut World| begin(world, game));
}

/// A new game on the board of `played` and under its rules, from its first cell.
pub(super) fn retry_of(played: &Record) -> Option<GameLog> {
    let mut record = Record::from_id(&played.id()?);
    (record.mode, record.start, record.grade) = (played.mode, played.start, played.grade);
    Some(GameLog::from_record(record))
}

fn same_board(_: On<SameBoard>, current: Res<CurrentGame>, mut commands: Commands) {
    if let Some(game) = current.record.as_ref().and_then(retry_of) {
        commands.queue(|world: &mut World| begin(world, game));
    }
}

fn challenge(_: On<Challenge>, current: Res<CurrentGame>, mut commands: Commands) {
    if let Some((record, id)) = current.record.as_ref().and_then(|it| Some((it, it.id()?))) {
        let (size, ms) = (size_name(current.size), record.elapsed_ms);
        let words = phrase!(
            "share-challenge",
            size = size,
            time = readable_time(ms),
            assisted = u32::from(record.assisted)
        );
        commands.queue(move |world: &mut World| {
            storage::send(world, words, &Invitation::Board(id), Some(ms))
        });
    }
}

fn open_board(event: On<DocumentOpened>, mut commands: Commands) {
    if let Document::Board(id) = &event.0 {
        // An ID does not say how its board was dealt, but logic can tell what it promises.
        let mut record = Record::from_id(id);
        if generator::is_no_guess(id) {
            (record.mode, record.start) = (Mode::NoGuess, Start::Opening);
        }
        let game = GameLog::from_record(record);
        commands.queue(|world: &mut World| begin(world, game));
    }
}

fn resume(saved: On<SavedGameRead>, mut commands: Commands) {
    if !saved.summary.is_finished() {
        let game = GameLog::from_record(saved.record.clone());
        let kind = (OwnGame::default(), SaveSlot::of(saved.summary.key));
        commands.queue(|world: &mut World| board::begin(world, game, kind));
        commands.queue(start_the_clock);
    } else if saved.purpose == Purpose::Result {
        let game = GameLog::from_record(saved.record.clone());
        let kind = (OwnGame::default(), SaveSlot::finished(saved.summary.key));
        commands.queue(|world: &mut World| board::begin(world, game, kind));
    }
}

fn pauses_on_blur(
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    own: Query<(), With<OwnGame>>,
) -> bool {
    settings.pause_on_blur && *screen == Screen::Playing && !own.is_empty()
}

fn pause_on_blur(_: On<LostFocus>, mut pause: ResMut<NextState<Pause>>) {
    pause.set(Pause::Paused);
}

/// The clock stops as of the moment when the tab was hidden, however late this frame is.
fn stop_clock_when_hidden(event: On<HostEvent>, time: Res<Time<Real>>, mut clock: ResMut<Clock>) {
    if let (HostEvent::Hidden(moment), Some(frame)) = (&*event, time.last_update()) {
        clock.stop(
            time.elapsed()
                .saturating_sub(frame.saturating_duration_since(*moment)),
        );
    }
}
