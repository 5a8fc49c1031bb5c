//! A puzzle: a board that starts partly open, on which a move that is not proved is a slip and opens nothing.

mod endless;
mod progress;
mod sharing;

use std::time::Duration;

use bevy::prelude::*;
use minefield::{GameLog, Move, TimedMove, formats::Document, phrase, puzzle::Slip};

use self::progress::Attempt;
pub use self::{
    endless::{Endless, PlayEndless},
    progress::{PuzzleProgress, Score, Which},
    sharing::{SharePuzzle, title_of},
};
use super::{PlayAgain, add_mode, daily::today, helpers, pencil};
use crate::{
    assets,
    board::{self, BoardChanged, Cells, CurrentGame, GameEnded, ThisTurn, Vet},
    board_view::{OtherLayout, Pointer, PuzzleOnShow, Sound, WhatIf},
    coach::{AskHint, ClearObvious, Hinting},
    platform,
    runtime::Mailbox,
    states::{Page, Screen},
    storage::{DocumentOpened, Invitation, SharedAs, keep_progress},
    ui::Toasts,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((endless::plugin, sharing::plugin));
    keep_progress::<PuzzleProgress>(app);
    app.add_systems(Vet, vet);
    let in_play = (
        count_hint,
        helpers::style_numbers,
        pencil::mark,
        pencil::show,
        show_slip,
        save,
    );
    add_mode::<InPuzzle, _>(app, in_play.chain().run_if(in_state(Screen::Playing)));
    app.add_observer(open)
        .add_observer(open_document)
        .add_observer(try_again)
        .add_observer(go_on)
        .add_observer(count_clearing)
        .add_observer(finish)
        .add_observer(put_slip_away::<PutSlipAway>)
        .add_observer(put_slip_away::<AskHint>)
        .add_observer(put_slip_away::<BoardChanged>);
}

/// Goes to a puzzle as it was left. A Daily that is solved shows its result.
#[derive(Event, Clone, PartialEq)]
pub struct OpenPuzzle(pub Which);

/// Goes on to the next of the Journey or of the level, whether or not this one is solved.
#[derive(Event, Clone, PartialEq)]
pub struct NextPuzzle;

#[derive(Event, Clone, PartialEq)]
pub struct PutSlipAway;

/// On the game's entity.
#[derive(Component)]
#[require(pencil::PencilEdits)]
pub struct InPuzzle {
    pub which: Which,
    pub level: Option<u8>,
    pub score: Score,
    /// The slip on show, and since when.
    pub slip: Option<(Slip, Duration)>,
    /// How many moves of the record set the puzzle up, and how many cells those opened.
    given_moves: usize,
    given_cells: usize,
    /// How many cells were open when a hint was last paid for. Until another opens they are free, since a hint may
    /// first show mines that the player knew and had not flagged.
    hinted_at: Option<usize>,
}

impl InPuzzle {
    /// Whether the player has a move to take back.
    pub fn can_undo(&self, game: &GameLog) -> bool {
        // The count leaves out the first reveal.
        game.undo_count() >= self.given_moves.max(1)
    }

    fn tenths_done(&self, cells: &Cells) -> u8 {
        let all = cells.size().safe_cells() - self.given_cells;
        (10 * cells.open_count().saturating_sub(self.given_cells) / all.max(1)).min(9) as u8
    }
}

/// How a puzzle begins.
enum Start {
    Fresh,
    From(Attempt),
    Solved(Score),
}

fn begin(which: Which, start: Start, commands: &mut Commands) {
    let puzzle = which.puzzle();
    let mut record = puzzle.record();
    let (given_moves, given_cells) = (record.moves.len(), record.game().open_cells());
    let score = match start {
        Start::Fresh => Score {
            began: today(),
            ..default()
        },
        Start::From(attempt) => {
            attempt.replay(&mut record);
            attempt.score
        }
        Start::Solved(score) => {
            let safe = puzzle
                .grid()
                .cells()
                .filter(|&it| !puzzle.layout().is_mine(it));
            record.moves.extend(
                safe.map(Move::Reveal)
                    .map(|played| TimedMove { ms: 0, played }),
            );
            score
        }
    };
    let invitation = match which {
        Which::Daily(day) => Invitation::DailyPuzzle(day),
        _ => Invitation::Puzzle(puzzle.clone()),
    };
    let mode = InPuzzle {
        which,
        level: puzzle.level(),
        score,
        slip: None,
        given_moves,
        given_cells,
        hinted_at: None,
    };
    let kind = (mode, PuzzleOnShow(puzzle), SharedAs(invitation));
    commands.queue(|world: &mut World| board::begin(world, GameLog::from_record(record), kind));
}

/// A page downloads the Daily puzzles after its first picture. If the player goes elsewhere meanwhile, this one does not
/// follow them.
fn open_when_downloaded(day: u32, world: &mut World) {
    let place = |world: &World| {
        let screen = match **world.resource::<State<Screen>>() {
            // A link that the page was opened with comes just before the menu does.
            Screen::Loading => Screen::Menu,
            screen => screen,
        };
        (screen, **world.resource::<State<Page>>())
    };
    let asked_at = place(world);
    let then = move |world: &mut World, ()| match assets::daily_puzzle(day) {
        None => world
            .resource_mut::<Toasts>()
            .warn(phrase!("puzzle-not-downloaded")),
        Some(_) if place(world) == asked_at => world.trigger(OpenPuzzle(Which::Daily(day))),
        Some(_) => {}
    };
    world
        .resource::<Mailbox>()
        .send_for(assets::download_daily_puzzles(), then);
}

fn open(event: On<OpenPuzzle>, progress: Res<PuzzleProgress>, mut commands: Commands) {
    if let Which::Daily(day) = event.0
        && assets::daily_puzzle(day).is_none()
    {
        return commands.queue(move |world: &mut World| open_when_downloaded(day, world));
    }
    let start = match (
        progress.begun(&event.0),
        progress.solved(&event.0),
        &event.0,
    ) {
        (Some(attempt), ..) => Start::From(attempt.clone()),
        (_, Some(score), Which::Daily(_)) => Start::Solved(score.clone()),
        _ => Start::Fresh,
    };
    begin(event.0.clone(), start, &mut commands);
}

/// One of the Journey's that a friend sends counts there.
fn open_document(event: On<DocumentOpened>, mut commands: Commands) {
    if let Document::Puzzle(puzzle) = &event.0 {
        let stop = Which::stops().find(|it| it.puzzle() == *puzzle);
        commands.trigger(OpenPuzzle(
            stop.unwrap_or_else(|| Which::Sent(puzzle.clone())),
        ));
    }
}

fn try_again(_: On<PlayAgain>, current: Single<&InPuzzle>, mut commands: Commands) {
    begin(current.which.clone(), Start::Fresh, &mut commands);
}

fn go_on(
    _: On<NextPuzzle>,
    current: Single<&InPuzzle>,
    mut progress: ResMut<PuzzleProgress>,
    mut commands: Commands,
) {
    let stop = match &current.which {
        Which::Endless(_) => {
            progress.give_up(&current.which);
            None
        }
        stop @ Which::Stop(..) => progress.stop_after(stop),
        Which::Daily(_) | Which::Sent(_) => progress.current_stop(),
    };
    match stop {
        Some(stop) => commands.trigger(OpenPuzzle(stop)),
        None => commands.trigger(PlayEndless(current.level.unwrap_or(5))),
    }
}

/// Forbids a move that is not proved, and one that would do nothing.
fn vet(
    turn: Res<ThisTurn>,
    mode: Single<(&mut InPuzzle, &PuzzleOnShow)>,
    cells: Cells,
    time: Res<Time<Real>>,
    mut sounds: MessageWriter<Sound>,
    mut commands: Commands,
) {
    let (mut current, puzzle) = mode.into_inner();
    if let Some((slip, since)) = &current.slip {
        // The mines on show are not the real ones, so a click only puts them away. The rest of a double click does nothing.
        const DOUBLE_CLICK: Duration = Duration::from_millis(500);
        let flags_the_mine = matches!((slip, turn.played), (Slip::Mine(_), Move::Mark(..)));
        if !flags_the_mine {
            if time.elapsed() >= *since + DOUBLE_CLICK {
                current.slip = None;
            }
            return commands.remove_resource::<ThisTurn>();
        }
    }
    if matches!(turn.played, Move::Chord(cell) if cells.is_silent(cell)) {
        commands.remove_resource::<ThisTurn>();
    } else if let Some(slip) = puzzle.slip(&cells.snapshot(), turn.played) {
        let done = current.tenths_done(&cells);
        current.score.slips.push(done);
        current.slip = Some((slip, time.elapsed()));
        sounds.write(Sound::Unflag);
        commands.insert_resource(Hinting::default());
        commands.remove_resource::<ThisTurn>();
    }
}

fn put_slip_away<E: Event>(_: On<E>, mut current: Single<&mut InPuzzle>) {
    current.slip = None;
}

fn show_slip(
    current: Single<&InPuzzle>,
    time: Res<Time<Real>>,
    mut what_if: ResMut<WhatIf>,
    mut pointer: Pointer,
) {
    match &current.slip {
        Some((Slip::Mine(proof), _)) => pointer.show(proof),
        Some((Slip::Unproved { cell, mines }, since)) => {
            what_if.0 = Some(OtherLayout {
                cell: *cell,
                mines: mines.clone(),
                age: time.elapsed().saturating_sub(*since).as_secs_f32(),
            })
        }
        _ => {}
    }
}

fn pay_for_hint(current: &mut InPuzzle, cells: &Cells) {
    let open = Some(cells.open_count());
    if current.hinted_at != open {
        let done = current.tenths_done(cells);
        current.score.hints.push(done);
        current.hinted_at = open;
    }
}

fn count_hint(hinting: Res<Hinting>, cells: Cells, mut current: Single<&mut InPuzzle>) {
    if hinting.is_asked() {
        pay_for_hint(&mut current, &cells);
    }
}

/// At level 1 the obvious is most of the puzzle.
fn count_clearing(_: On<ClearObvious>, cells: Cells, mut current: Single<&mut InPuzzle>) {
    current.slip = None;
    if current.level == Some(1) {
        pay_for_hint(&mut current, &cells);
    }
}

/// A stop of the Journey is kept from its first move. Any other puzzle could not be found again, so it is kept at once.
fn save(
    game: Res<CurrentGame>,
    current: Single<Ref<InPuzzle>>,
    cells: Cells,
    mut saved: Local<Attempt>,
    mut progress: ResMut<PuzzleProgress>,
) {
    let Some(record) = game.record.as_ref().filter(|_| cells.outcome().is_none()) else {
        return;
    };
    let mut attempt = Attempt {
        score: current.score.clone(),
        moves: Attempt::moves_of(record, current.given_moves),
    };
    let is_new = current.is_added() && !matches!(current.which, Which::Stop(..));
    if std::mem::replace(&mut *saved, attempt.clone()) != attempt && !current.is_added() || is_new {
        attempt.score.at = platform::unix_ms();
        progress.keep(&current.which, attempt);
    }
}

fn finish(_: On<GameEnded>, current: Single<&InPuzzle>, mut progress: ResMut<PuzzleProgress>) {
    let score = Score {
        at: platform::unix_ms(),
        ..current.score.clone()
    };
    progress.give_up(&current.which);
    progress.add_solved(current.which.key(), score);
}
