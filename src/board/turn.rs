//! Plays the player's intents one at a time, each whole before the next, however many arrive in a
//! frame.

use std::collections::VecDeque;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
use minefield::{
    Cell, Mark, Move,
    buttons::{Button, Buttons},
    rules,
};

use super::{BoardChanged, Cells, CurrentGame, deal, rescue};
use crate::{states::Pause, steps::Step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Intents>();
    app.init_resource::<MouseButtons>()
        .init_resource::<ShownMines>()
        .init_resource::<NumbersSetFlags>();
    app.add_message::<Played>();
    // A release during a pause or after a loss never arrives here.
    app.add_systems(
        OnEnter(Pause::Running),
        |mut buttons: ResMut<MouseButtons>| buttons.cancel(),
    );
    app.edit_schedule(Turn, |schedule| {
        // A turn is a short chain, which threads would only slow down.
        schedule.set_executor(SingleThreadedExecutor::new());
        let phases = (
            Phase::Record,
            Phase::Mark,
            Phase::Open,
            Phase::Variant,
            Phase::Judge,
        );
        schedule.configure_sets(phases.chain());
    });
    app.edit_schedule(Vet, |schedule| {
        _ = schedule.set_executor(SingleThreadedExecutor::new())
    });
    app.add_systems(
        PreUpdate,
        play_turns
            .run_if(in_state(Pause::Running))
            .in_set(Step::Play),
    );
}

/// Runs once for each move.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Turn;

/// Runs before each move, and is empty. A system here forbids the move by removing [`ThisTurn`].
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Vet;

/// The parts of a [`Turn`], in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Writes the move down, and starts the clock.
    Record,
    /// Sets or takes off a flag or a question mark.
    Mark,
    /// Opens cells, with their whole cascade.
    Open,
    /// It is empty. Here a variant of the game can change what the move has done, before that is judged.
    Variant,
    /// Ends the game if every safe cell is open, or a mine is.
    Judge,
}

/// What the player did, in cells rather than pixels. `None` is off the board. Which move it makes
/// depends on what the cell shows when its turn comes. One for a cell that the board does not have is ignored.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Intent {
    /// A mouse button goes down.
    Press(Button, Option<Cell>),
    /// A mouse button comes up.
    Release(Button, Option<Cell>),
    /// Lets go of every button with no move.
    LetGo,
    /// Reveals a covered cell, or chords on an open one.
    Open(Cell),
    /// Marks a covered cell, or chords on an open one.
    MarkOrChord(Cell),
    /// Gives a covered cell its next mark.
    Mark(Cell),
    /// Makes this very move.
    Play(Move),
    /// The same, unless it would change nothing by then.
    PlayIfUseful(Move),
}

impl Intent {
    fn cell(self) -> Option<Cell> {
        match self {
            Self::Press(_, cell) | Self::Release(_, cell) => cell,
            Self::LetGo => None,
            Self::Open(cell) | Self::MarkOrChord(cell) | Self::Mark(cell) => Some(cell),
            Self::Play(played) | Self::PlayIfUseful(played) => played.cell(),
        }
    }
}

/// The intents that wait for their turn.
#[derive(Resource, Default)]
pub struct Intents(pub(super) VecDeque<Intent>);

impl Intents {
    /// Adds one, to be played after those that wait already.
    pub fn push(&mut self, intent: Intent) {
        self.0.push_back(intent);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// What the mouse's buttons hold, and the player's options for them.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct MouseButtons(Buttons);

/// The covered cells that are on show as mines. Whoever clicks one means to flag it.
#[derive(Resource, Default)]
pub struct ShownMines(pub Vec<Cell>);

/// Whether a chord on a number that has only just room for its mines flags them.
#[derive(Resource, Default)]
pub struct NumbersSetFlags(pub bool);

/// On a job that the next move depends on. Until it has ended, the intents wait in order.
#[derive(Component, Default)]
pub(super) struct HoldsUpMoves;

/// The move of this [`Turn`].
#[derive(Resource, Clone, Copy, Deref)]
pub struct ThisTurn(pub Played);

/// A move has been played.
#[derive(Message, Clone, Copy, Debug)]
pub struct Played {
    /// What the intent came to.
    pub played: Move,
    /// Whether it changes nothing.
    pub wasted: bool,
}

pub(super) fn play_turns(
    world: &mut World,
    holdups: &mut QueryState<(), With<HoldsUpMoves>>,
) -> Result {
    while holdups.iter(world).next().is_none()
        && let Some(intent) = world.resource_mut::<Intents>().0.pop_front()
    {
        if let Some(turn) = world.run_system_cached_with(interpret, intent)?
            && is_allowed(world, turn)
            && !world.run_system_cached_with(flag_from_number, turn)?
            && !deal::begin_if_needed(world, turn)
            && !world.run_system_cached_with(rescue::begin_if_needed, turn)?
        {
            play(world, turn);
        }
    }
    Ok(())
}

fn is_allowed(world: &mut World, turn: Played) -> bool {
    world.insert_resource(ThisTurn(turn));
    world.run_schedule(Vet);
    world.contains_resource::<ThisTurn>()
}

pub(super) fn play(world: &mut World, turn: Played) {
    world.insert_resource(ThisTurn(turn));
    world.run_schedule(Turn);
    world.write_message(turn);
    if !turn.wasted {
        world.trigger(BoardChanged);
    }
}

fn interpret(
    In(intent): In<Intent>,
    cells: Cells,
    shown_mines: Res<ShownMines>,
    mut buttons: ResMut<MouseButtons>,
) -> Option<Played> {
    let is_off_the_board = (intent.cell()).is_some_and(|it| !cells.board.grid().contains(it));
    if is_off_the_board || cells.outcome().is_some() {
        return None;
    }
    let target = |cell: Option<Cell>| cell.map(|cell| (cell, cells.tile(cell)));
    let played = match intent {
        Intent::Press(button, cell) => buttons.press(button, target(cell))?,
        Intent::Release(button, cell) => buttons.release(button, target(cell))?,
        Intent::LetGo => {
            buttons.cancel();
            return None;
        }
        Intent::Open(cell) | Intent::MarkOrChord(cell) if cells.tile(cell).is_open() => {
            Move::Chord(cell)
        }
        Intent::Open(cell) => Move::Reveal(cell),
        Intent::Mark(cell) | Intent::MarkOrChord(cell) => buttons.mark(target(Some(cell))),
        Intent::Play(played) | Intent::PlayIfUseful(played) => played,
    };
    let played = match played {
        Move::Reveal(cell) if shown_mines.0.contains(&cell) => Move::Mark(cell, Mark::Flag),
        _ => played,
    };
    let wasted = !rules::changes(cells.board.grid(), played, |cell| cells.tile(cell));
    (!wasted || intent != Intent::PlayIfUseful(played)).then_some(Played { played, wasted })
}

/// Puts flags in the place of a chord that sets them, each as a move of its own, and says whether it did.
fn flag_from_number(
    In(turn): In<Played>,
    cells: Cells,
    is_on: Res<NumbersSetFlags>,
    mut game: ResMut<CurrentGame>,
    mut intents: ResMut<Intents>,
) -> bool {
    let (Move::Chord(number), true) = (turn.played, is_on.0) else {
        return false;
    };
    let flags = rules::forced_flags(cells.board.grid(), number, |cell| cells.tile(cell));
    for &cell in flags.iter().rev() {
        intents
            .0
            .push_front(Intent::Play(Move::Mark(cell, Mark::Flag)));
        game.mark_helpers_used();
    }
    !flags.is_empty()
}
