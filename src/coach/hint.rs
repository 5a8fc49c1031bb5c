//! A hint in three steps: the numbers that matter, then the proof, then the moves. A gentle one first shows where to look.

use bevy::prelude::*;
use minefield::{
    Cell, Error, Grid, Mark, Move, Record, Tile,
    coach::{Hint, HintKind, Hinter, ProofStep, ProofStepKind},
    phrase,
    solver::{self, Analysis},
    text::Phrase,
};

use super::{PositionOnly, walk};
use crate::{
    board::{
        self, BoardChanged, Cells, CurrentGame, Intent, Intents, ShownMines, UntilBoardChanges,
    },
    board_view::{Accent, Pointer, PuzzleOnShow, Sound, Viewport},
    input::Spectated,
    runtime::{Redraw, RunningJob},
    settings::Settings,
    states::Pause,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hinting>();
    app.add_observer(ask);
    app.add_observer(
        |_: On<BoardChanged>, mut hinting: ResMut<Hinting>, mut mine: ResMut<ShownMines>| {
            (*hinting, *mine) = default()
        },
    );
}

/// Takes the hint a step further.
#[derive(Event, Clone, PartialEq)]
pub struct AskHint;

/// On the game's entity: the move that a hint is to give in place of the coach's own, and its words.
#[derive(Component, Default)]
pub struct Suggestion(pub Option<(Move, Phrase)>);

#[derive(Resource, Default)]
pub struct Hinting {
    /// The steps asked for, and those shown so far.
    asked: u8,
    shown: u8,
    found: Found,
    /// Whether the first step shows only the part of the board to look at, and takes another press to light the numbers.
    is_gentle: bool,
    /// The step of the proof that is on show, from 1.
    pub(super) walked: usize,
}

#[derive(Default)]
enum Found {
    #[default]
    NotAsked,
    Thinking,
    /// Before the mines are laid, any cell will do.
    First(Cell),
    Hint(Hint),
    Suggested(Move, Phrase),
    /// Fair mode protects this guess.
    FairGuess(Hint),
    Nothing(Phrase),
}

impl Hinting {
    pub fn step(&self) -> u8 {
        self.shown
    }

    pub fn is_asked(&self) -> bool {
        self.asked > 0
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.found, Found::Thinking)
    }

    /// Whether the third step will change the board. In a position with no layout it can only flag.
    pub fn has_a_move(&self, can_reveal: bool) -> bool {
        match &self.found {
            Found::Nothing(_) => false,
            Found::Hint(hint) => can_reveal || hint.kind == HintKind::Mine,
            _ => true,
        }
    }

    /// Whether only the part of the board to look at is on show.
    pub fn is_at_area(&self) -> bool {
        self.is_gentle
            && self.shown == 1
            && matches!(self.found, Found::Hint(_))
            && self.proved().is_some()
    }

    fn proved(&self) -> Option<&Hint> {
        match &self.found {
            Found::Hint(hint) if hint.kind != HintKind::Guess => Some(hint),
            _ => None,
        }
    }

    /// The hint whose proof is on show.
    fn proof(&self) -> Option<&Hint> {
        self.proved().filter(|_| self.shown >= 2)
    }

    /// How many steps of the proof have been taken and how many it has, if it is too much for one picture.
    pub fn walk(&self) -> Option<(usize, usize)> {
        let hint = self.proof()?;
        let steps = match hint.picture() {
            Some(sum) if walk::fits_one_picture(sum) => 0,
            Some(sum) => sum.groups.len() + 1,
            None => hint.steps.len(),
        };
        (steps > 0).then_some((self.walked, steps))
    }

    /// The step of a proof by contradiction that is on show.
    fn proof_step(&self) -> Option<&ProofStep> {
        let hint = self.proof().filter(|it| it.picture().is_none())?;
        hint.steps.get(self.walked.checked_sub(1)?)
    }

    pub fn text(&self) -> Option<Phrase> {
        if let Some(step) = self.proof_step() {
            return Some(step.text.clone());
        }
        Some(match &self.found {
            Found::NotAsked => return None,
            Found::Thinking => phrase!("coach-thinking"),
            Found::First(_) => phrase!("coach-first-cell"),
            _ if self.is_at_area() => phrase!("coach-area"),
            Found::Hint(hint) | Found::FairGuess(hint) if self.shown < 2 => hint.lead.clone(),
            Found::Suggested(_, text) => text.clone(),
            Found::Hint(hint) => hint.text.clone(),
            Found::FairGuess(hint) if hint.exact => {
                phrase!("coach-fair-guess", hint = hint.text.clone())
            }
            Found::FairGuess(hint) => phrase!("coach-fair-tangled", hint = hint.text.clone()),
            Found::Nothing(why) => why.clone(),
        })
    }

    /// The same, with what the next press does. Beside a drawn proof, the button says that.
    pub fn text_for_player(&self, can_reveal: bool) -> Option<Phrase> {
        let next = match self.shown {
            _ if self.walked > 0 || matches!(self.found, Found::Nothing(_)) => return self.text(),
            _ if self.proof().is_some_and(|it| it.picture().is_some()) => return self.text(),
            1 if self.is_at_area() => "coach-press-for-numbers",
            1 => "coach-press-to-see",
            2 if self.has_a_move(can_reveal) => "coach-press-to-play",
            _ => return self.text(),
        };
        Some(Phrase::new(next).with("hint", self.text()?))
    }

    fn accents(&self, grid: Grid) -> Vec<(Cell, Accent)> {
        let hint = match &self.found {
            Found::Hint(hint) | Found::FairGuess(hint) => hint,
            &Found::First(cell) => return vec![(cell, Accent::Subject)],
            Found::Suggested(played, _) => {
                return Vec::from_iter(played.cell().map(|it| (it, Accent::Subject)));
            }
            _ => return Vec::new(),
        };
        if let Some(step) = self
            .proof_step()
            .filter(|it| it.kind != ProofStepKind::Conclusion)
        {
            // The hint's cell stays the main one, so the words do not jump about.
            let mut accents = walk::accents(step);
            accents.sort_by_key(|it| it.0 == hint.cell);
            return accents;
        }
        match self.shown {
            _ if self.is_at_area() => Accent::Area.on(&walk::area(hint, grid)).collect(),
            ..2 => Accent::Reason.on(&hint.because).collect(),
            _ => Accent::of_hint(hint),
        }
    }

    /// Goes straight to the second step, or on from there to the move.
    pub fn hurry(&mut self) {
        self.asked = if self.shown < 2 { 2 } else { 3 };
    }
}

fn ask(_: On<AskHint>, settings: Res<Settings>, mut hinting: ResMut<Hinting>) {
    if hinting.is_at_area() {
        hinting.is_gentle = false;
        return;
    }
    hinting.is_gentle = hinting.asked == 0 && settings.in_force().helpers.has_gentle_hints;
    hinting.asked = (hinting.asked + 1).min(3);
}

fn is_running(pause: Option<Res<State<Pause>>>) -> bool {
    pause.is_some_and(|pause| *pause == Pause::Running)
}

/// Finds what to say, once a hint has been asked for.
pub(super) fn seek(
    cells: Cells,
    position_only: Query<(), With<PositionOnly>>,
    pause: Option<Res<State<Pause>>>,
    suggestion: Option<Single<&Suggestion>>,
    puzzle: Option<Single<&PuzzleOnShow>>,
    mut hinting: ResMut<Hinting>,
    mut game: ResMut<CurrentGame>,
    mut commands: Commands,
) {
    if !hinting.is_asked() || !matches!(hinting.found, Found::NotAsked) {
        return;
    }
    if !position_only.is_empty() {
        hinting.found = Found::Thinking;
        let count = solver::analyze_in_steps(cells.snapshot());
        commands.spawn((RunningJob::new(count, look_elsewhere), UntilBoardChanges));
    } else if !is_running(pause) {
        // It waits for the end of the pause.
    } else if let Some((played, words)) = suggestion.and_then(|it| it.0.clone()) {
        hinting.asked = hinting.asked.max(2);
        hinting.found = Found::Suggested(played, words);
    } else if let Some(puzzle) = puzzle {
        let hint = puzzle.hint(&cells.snapshot(), game.latest_cell());
        hinting.found = hint.map_or(Found::Nothing(phrase!("coach-nothing-left")), Found::Hint);
    } else if cells.open_count() == 0 {
        hinting.asked = hinting.asked.max(2);
        hinting.found = Found::First(cells.board.grid().centre());
    } else {
        game.mark_assisted();
        hinting.found = Found::Thinking;
        let is_fair = game.record.as_ref().is_some_and(Record::is_protected);
        commands.spawn(think(&cells, game.latest_cell(), is_fair));
    }
}

/// A position's safe cells cannot be opened, so the same hint would come for ever. Each looks near another of them.
fn look_elsewhere(
    In(analysis): In<Result<Analysis, Error>>,
    cells: Cells,
    mut position: Single<&mut PositionOnly>,
    mut commands: Commands,
) {
    position.hints_given += 1;
    let safe = Vec::from_iter(analysis.iter().flat_map(Analysis::safe_cells));
    let near = safe.into_iter().cycle().nth(position.hints_given);
    commands.spawn(think(&cells, near, false));
}

fn think(cells: &Cells, near: Option<Cell>, is_fair: bool) -> impl Bundle {
    let take = move |In(result): In<Result<Option<Hint>, Error>>, mut hinting: ResMut<Hinting>| {
        hinting.found = match result {
            Ok(Some(hint)) if hint.kind == HintKind::Guess && is_fair => Found::FairGuess(hint),
            Ok(Some(hint)) => Found::Hint(hint),
            Ok(None) => Found::Nothing(phrase!("coach-nothing-left")),
            Err(error) => Found::Nothing(error.phrase().clone()),
        };
    };
    (
        RunningJob::new(Hinter::new(cells.snapshot(), near), take),
        UntilBoardChanges,
    )
}

/// Shows as much of what was found as has been asked for, or makes its move.
pub(super) fn give(
    cells: Cells,
    position_only: Query<(), With<PositionOnly>>,
    pause: Option<Res<State<Pause>>>,
    spectated: Query<(), With<Spectated>>,
    redraw: Res<Redraw>,
    mut hinting: ResMut<Hinting>,
    mut intents: ResMut<Intents>,
    mut viewport: ResMut<Viewport>,
    mut sounds: MessageWriter<Sound>,
    mut commands: Commands,
) {
    let is_playing = is_running(pause);
    let is_due = hinting.asked != hinting.shown && !hinting.is_thinking();
    if !is_due || (!is_playing && position_only.is_empty()) {
        return;
    }
    if hinting.asked < 3 {
        hinting.shown = hinting.asked;
        sounds.write(Sound::Hint);
        // Under a player's hand the board must stay where it is.
        if let Some(&(cell, _)) = hinting.accents(cells.board.grid()).last()
            && (!is_playing || !spectated.is_empty())
        {
            viewport.look_at(cell);
        }
        return;
    }
    let moves = match std::mem::take(&mut *hinting).found {
        Found::First(cell) => {
            let unflag = (cells.tile(cell) == Tile::FLAG).then_some(Move::Mark(cell, Mark::None));
            unflag.into_iter().chain([Move::Reveal(cell)]).collect()
        }
        Found::Suggested(played, _) => vec![played],
        Found::Hint(hint) | Found::FairGuess(hint) => hint.all_moves(&cells.snapshot()),
        _ => Vec::new(),
    };
    if is_playing {
        moves
            .into_iter()
            .for_each(|it| intents.push(Intent::PlayIfUseful(it)));
        redraw.now();
    } else {
        commands.run_system_cached_with(mark_position, moves);
    }
}

/// Makes the marks among a hint's moves. What a cell would show if it were opened is unknown.
fn mark_position(In(moves): In<Vec<Move>>, cells: Cells, mut commands: Commands) {
    let mut position = cells.snapshot();
    for played in moves {
        if let Move::Mark(cell, mark) = played {
            position.set(cell, Tile::Covered(mark));
        }
    }
    commands.queue(move |world: &mut World| board::show_position(world, &position));
}

pub(super) fn highlight(
    hinting: Res<Hinting>,
    cells: Cells,
    mut pointer: Pointer,
    mut mines: ResMut<ShownMines>,
) {
    let settled = hinting.proof().into_iter().flat_map(Hint::settled);
    mines.0 = settled.filter(|it| it.1).map(|it| it.0).collect();
    if hinting.shown == 0 || matches!(hinting.found, Found::Nothing(_)) {
        return;
    }
    if let Some(hint) = hinting.proved().filter(|_| !hinting.is_at_area()) {
        pointer.light_regions(hint);
    }
    if let Some(hint) = hinting.proof() {
        let groups = hint.picture().map_or(0, |it| it.groups.len());
        match hinting.walked.checked_sub(1) {
            Some(step) if step < groups => return pointer.show_group(hint, step),
            _ if groups > walk::MOST_GROUPS => pointer.show_summary(hint),
            _ => pointer.show(hint),
        }
    }
    pointer.highlights.0 = hinting.accents(cells.board.grid());
}
