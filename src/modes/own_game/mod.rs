//! The player's own game, which is saved and can set a record.

pub mod assistance;
pub mod clicks;
pub mod race;
mod shared_grade;
mod tools;

use bevy::prelude::*;
use minefield::{
    GameLog, Grade, Mode, Record, Size, Start, formats::Document, generator, phrase, text::Phrase,
};

use super::{PlayAgain, add_mode, helpers, pencil};
use crate::{
    board::{self, Clock, CurrentGame, Dealing, NoBoard, is_under_way},
    i18n::{readable_time, size_name, with_shape},
    input::LostFocus,
    platform::HostEvent,
    settings::Settings,
    states::{DropDown, Page, Pause, Screen},
    steps::Step,
    storage::{self, DocumentOpened, History, Invitation, Purpose, SaveSlot, SavedGameRead},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((assistance::plugin, race::plugin));
    let in_play = (
        assistance::put_odds_away,
        helpers::style_numbers,
        pencil::mark,
        pencil::keep,
        pencil::show,
        race::keep_rival,
        tools::keep_flag_mode,
        tools::keep_odds,
        tools::keep_hint,
        tools::keep_sight,
    );
    let on_show = in_state(Screen::Playing).or_else(in_state(Screen::GameOver));
    add_mode::<OwnGame, _>(
        app,
        (
            in_play.chain().run_if(in_state(Screen::Playing)),
            race::keep_pace.run_if(on_show),
            clicks::count,
        ),
    );
    let is_at_the_board = in_state(Pause::Running)
        .and_then(in_state(Page::None))
        .and_then(in_state(DropDown::Closed))
        .and_then(not(any_with_component::<Dealing>))
        .and_then(not(resource_exists::<NoBoard>));
    app.add_systems(
        PreUpdate,
        follow_rules
            .run_if(is_at_the_board)
            .after(Step::Act)
            .before(Step::Open),
    );
    app.add_observer(new_game)
        .add_observer(play_again.run_if(any_with_component::<OwnGame>))
        .add_observer(same_board)
        .add_observer(challenge)
        .add_observer(open_board)
        .add_observer(resume)
        .add_observer(pause_on_blur.run_if(pauses_on_blur))
        .add_observer(
            pause_when_hidden
                .run_if(is_under_way)
                .run_if(pauses_on_blur),
        );
}

/// On the game's entity. A mode that builds on this one may fill in the fields.
#[derive(Component, Default)]
#[require(SaveSlot, clicks::LiveClicks, pencil::PencilEdits, race::Pace)]
pub struct OwnGame {
    /// What the bar shows in place of the size.
    pub title: Option<Phrase>,
    /// What the result adds.
    pub remark: Option<Phrase>,
    /// Whether the first lesson is on offer until the first move.
    pub offers_lesson: bool,
    /// What help would cost, where that is more than a record.
    pub stake: Option<Phrase>,
    /// Whether its rules came from the settings, so that the next game's do too.
    follows_settings: bool,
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
    world.resource_mut::<Clock>().start_when_shown();
    storage::save_now(world);
}

/// The grade of a new game. Until one is chosen, a newcomer's first few small boards are Easy.
pub fn grade_for(size: Size, settings: &Settings, history: &History) -> Grade {
    const FIRST_GAMES: usize = 3;
    let area = size.grid().area();
    let is_small = (64..256).contains(&area) && 6 * size.mines() <= area;
    let mut finished = history.games().filter(|it| it.is_finished());
    let usual = match is_small && finished.nth(FIRST_GAMES - 1).is_none() {
        true => Grade::Easy,
        false => Grade::Any,
    };
    (settings.in_force().mode).grade_rule(settings.grade.unwrap_or(usual).offered_on(size))
}

/// The game that the settings ask for.
fn chosen_game(size: Size, settings: &Settings, history: &History) -> GameLog {
    let options = settings.in_force();
    GameLog::undealt(size, options.mode, options.start).graded(grade_for(size, settings, history))
}

fn begin_chosen(game: GameLog, commands: &mut Commands) {
    let own = OwnGame {
        follows_settings: true,
        ..default()
    };
    commands.queue(|world: &mut World| board::begin(world, game, own));
}

impl OwnGame {
    /// A game from a link or from an earlier day is followed by its like, unless a style says otherwise or it has
    /// a grade that nobody chose.
    fn is_followed_by_chosen(&self, game: &GameLog, settings: &Settings) -> bool {
        self.follows_settings
            || settings.styles().next().is_some()
            || (game.grade == Grade::Easy && settings.grade.is_none())
    }
}

fn new_game(
    event: On<NewGame>,
    history: Res<History>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    settings.size = event.0;
    begin_chosen(chosen_game(event.0, &settings, &history), &mut commands);
}

fn play_again(
    _: On<PlayAgain>,
    own: Single<&OwnGame>,
    current: Res<CurrentGame>,
    settings: Res<Settings>,
    history: Res<History>,
    mut commands: Commands,
) {
    if own.is_followed_by_chosen(&current, &settings) {
        let game = chosen_game(current.size, &settings, &history);
        return begin_chosen(game, &mut commands);
    }
    // The next board is a dealt one, on which Fair holds again.
    let mode = current.record.as_ref().map_or(current.mode, |it| it.mode);
    let game = GameLog::undealt(current.size, mode, settings.start)
        .graded(current.grade.offered_on(current.size));
    commands.queue(|world: &mut World| begin(world, game));
}

/// A board that has no mines yet takes up a change of rules.
fn follow_rules(
    own: Single<&OwnGame>,
    current: Res<CurrentGame>,
    settings: Res<Settings>,
    history: Res<History>,
    mut commands: Commands,
) {
    if current.record.is_none() && own.is_followed_by_chosen(&current, &settings) {
        let game = chosen_game(current.size, &settings, &history);
        if (game.mode, game.start, game.grade) != (current.mode, current.start, current.grade) {
            begin_chosen(game, &mut commands);
        }
    }
}

/// A new game on the board of `played` and under its rules, from its first cell.
fn retry_of(played: &Record) -> Option<GameLog> {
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
        // The friend's clock will wait for their first move.
        let (size, ms) = (
            with_shape(size_name(current.size), current.size),
            record.ms_from_first_move(),
        );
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
        shared_grade::work_out(id, &mut commands);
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
    settings.in_force().pause_on_blur && *screen == Screen::Playing && !own.is_empty()
}

/// A board that waits for its first move stays on show, since a window may open with no focus.
fn pause_on_blur(
    _: On<LostFocus>,
    clock: Res<Clock>,
    dealing: Query<(), With<Dealing>>,
    mut pause: ResMut<NextState<Pause>>,
) {
    if clock.has_started() || !dealing.is_empty() {
        pause.set(Pause::Paused);
    }
}

/// The clock stops as of the moment when the tab was hidden, however late this frame is.
fn pause_when_hidden(
    event: On<HostEvent>,
    time: Res<Time<Real>>,
    mut clock: ResMut<Clock>,
    mut pause: ResMut<NextState<Pause>>,
) {
    if let HostEvent::Hidden(moment) = *event {
        let late = time
            .last_update()
            .map(|frame| frame.saturating_duration_since(moment));
        clock.stop(time.elapsed().saturating_sub(late.unwrap_or_default()));
        pause.set(Pause::Paused);
    }
}
