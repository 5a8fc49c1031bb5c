//! A hint in three steps: the numbers that matter, then the cell and why, then the move.

use bevy::prelude::*;
use minefield::{
    Cell, Mark, Mode, Move, Origin, Record, Tile,
    coach::{Hint, HintKind, Hinter},
    phrase, solver,
    text::Phrase,
};

use super::{Accent, study};
use crate::{
    board::{BoardChanged, Cells, CurrentGame, Intent, Intents},
    redraw::Redraw,
    screens::{Pause, Screen},
    view::Viewport,
    work::Work,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hinting>().add_message::<Hinted>();
    app.add_observer(ask);
    app.add_observer(|_: On<BoardChanged>, mut hinting: ResMut<Hinting>| *hinting = default());
}

/// Takes the hint a step further.
#[derive(Event, Clone, Debug)]
pub struct AskHint;

/// A step of a hint has appeared.
#[derive(Message)]
pub struct Hinted;

#[derive(Resource, Default)]
pub struct Hinting {
    /// The steps asked for, and those shown so far.
    asked: u8,
    shown: u8,
    found: Found,
}

#[derive(Default)]
enum Found {
    #[default]
    NotAsked,
    Thinking(Work<Hinter>),
    /// Before the mines are laid, any cell will do.
    First(Cell),
    Hint(Hint),
    /// Fair mode protects this guess.
    FairGuess(Hint),
    Nothing(Phrase),
}

impl Hinting {
    pub fn step(&self) -> u8 {
        self.shown
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.found, Found::Thinking(_))
    }

    /// Whether the third step will change the board. In a position with no layout it can only flag.
    pub fn has_a_move(&self, can_reveal: bool) -> bool {
        match &self.found {
            Found::Nothing(_) => false,
            Found::Hint(hint) => can_reveal || hint.kind == HintKind::Mine,
            _ => true,
        }
    }

    pub fn text(&self) -> Option<Phrase> {
        Some(match &self.found {
            Found::NotAsked => return None,
            Found::Thinking(_) => phrase!("coach-thinking"),
            Found::First(_) => phrase!("coach-first-cell"),
            Found::Hint(hint) | Found::FairGuess(hint) if self.shown < 2 => hint.lead.clone(),
            Found::Hint(hint) => hint.text.clone(),
            Found::FairGuess(hint) => phrase!("coach-fair-guess", hint = hint.text.clone()),
            Found::Nothing(why) => why.clone(),
        })
    }

    pub(super) fn accents(&self) -> Vec<(Cell, Accent)> {
        let hint = match &self.found {
            Found::Hint(hint) | Found::FairGuess(hint) => hint,
            &Found::First(cell) => return vec![(cell, Accent::Subject)],
            _ => return Vec::new(),
        };
        let mut accents: Vec<_> = hint
            .because
            .iter()
            .map(|&cell| (cell, Accent::Reason))
            .collect();
        if self.shown >= 2 {
            accents.extend(match hint.kind {
                HintKind::Safe => Some((hint.cell, Accent::Safe)),
                HintKind::Mine => Some((hint.cell, Accent::Mine)),
                HintKind::Guess => None,
            });
            accents.push((hint.cell, Accent::Subject));
        }
        accents
    }

    /// Goes straight to the second step, or on from there to the move.
    pub(super) fn hurry(&mut self) {
        self.asked = if self.shown < 2 { 2 } else { 3 };
    }
}

fn ask(_: On<AskHint>, mut hinting: ResMut<Hinting>) {
    hinting.asked = (hinting.asked + 1).min(3);
}

pub(super) fn think(
    cells: Cells,
    screen: Res<State<Screen>>,
    pause: Option<Res<State<Pause>>>,
    redraw: Res<Redraw>,
    mut hinting: ResMut<Hinting>,
    mut game: ResMut<CurrentGame>,
    mut intents: ResMut<Intents>,
    mut viewport: ResMut<Viewport>,
    mut hinted: MessageWriter<Hinted>,
    mut studied: Local<usize>,
    mut commands: Commands,
) {
    let is_playing = pause.is_some_and(|pause| *pause == Pause::Running);
    if hinting.asked == hinting.shown || !(is_playing || *screen == Screen::Study) {
        return;
    }
    if let Found::NotAsked = hinting.found {
        hinting.found = if is_playing && cells.open_count() == 0 {
            hinting.asked = hinting.asked.max(2);
            // A lesson's mines are already laid, and its middle is clear.
            Found::First(cells.board.grid().centre())
        } else {
            let near = if is_playing {
                game.mark_assisted();
                game.latest_cell()
            } else {
                // A position's safe cells cannot be opened, so each hint looks near another of them.
                *studied += 1;
                let safe =
                    solver::analyze(&cells.snapshot()).map(|it| Vec::from_iter(it.safe_cells()));
                safe.ok()
                    .and_then(|safe| safe.into_iter().cycle().nth(*studied))
            };
            Found::Thinking(Work::new(Hinter::new(cells.snapshot(), near)))
        };
    }
    if let Found::Thinking(work) = &mut hinting.found {
        let is_fair =
            |it: &Record| is_playing && (it.mode, it.origin) == (Mode::Fair, Origin::Dealt);
        hinting.found = match work.poll() {
            None => return redraw.now(),
            Some(Ok(Some(hint)))
                if hint.kind == HintKind::Guess && game.record.as_ref().is_some_and(is_fair) =>
            {
                Found::FairGuess(hint)
            }
            Some(Ok(Some(hint))) => Found::Hint(hint),
            Some(Ok(None)) => Found::Nothing(phrase!("coach-nothing-left")),
            Some(Err(error)) => Found::Nothing(error.phrase().clone()),
        };
    }

    if hinting.asked < 3 {
        hinting.shown = hinting.asked;
        hinted.write(Hinted);
        hinting
            .accents()
            .last()
            .into_iter()
            .for_each(|&(cell, _)| viewport.look_at(cell));
        return;
    }
    let moves = match std::mem::take(&mut *hinting).found {
        Found::First(cell) => {
            let unflag = (cells.tile(cell) == Tile::FLAG).then_some(Move::Mark(cell, Mark::None));
            unflag.into_iter().chain([Move::Reveal(cell)]).collect()
        }
        Found::Hint(hint) | Found::FairGuess(hint) => hint.moves(&cells.snapshot()),
        _ => Vec::new(),
    };
    if is_playing {
        intents.extend(moves.into_iter().map(Intent::Play));
        redraw.now();
    } else {
        commands.run_system_cached_with(study::mark, moves);
    }
}
