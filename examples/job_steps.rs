//! A benchmark: the longest step of each kind of job. A page has no threads, so that is how long it can hold up a frame.
//!
//! `scripts/web bench` runs it in a browser whose CPU is slowed four times.

use std::time::Duration;

use bevy::platform::time::Instant;
use minefield::{
    Cell, Error, GameId, Grade, Grid, Job, Layout, Mode, Move, Position, Record, Size, Start, Tile,
    TimedMove,
    coach::{self, Hinter, Reviewer},
    fair,
    generator::{Grader, NoGuess},
    puzzle::{self, Puzzle, Recipe},
    solver,
};

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = log)]
    fn say(line: &str);
}

#[cfg(not(target_family = "wasm"))]
fn say(line: &str) {
    println!("{line}");
}

/// One kind of work. It says its longest step when it is dropped.
struct Longest(&'static str, Duration);

impl Longest {
    fn of(work: &'static str) -> Self {
        Self(work, Duration::ZERO)
    }

    fn call<T>(&mut self, step: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let output = step();
        self.1 = self.1.max(start.elapsed());
        output
    }

    fn run<J: Job>(&mut self, start: impl FnOnce() -> J) -> J::Output {
        let mut job = self.call(start);
        loop {
            if let Some(output) = self.call(|| job.step()) {
                return output;
            }
        }
    }
}

impl Drop for Longest {
    fn drop(&mut self) {
        say(&format!("{}: {:.1?}", self.0, self.1));
    }
}

fn boards() -> Result<(), Error> {
    let [mut dealing, mut grading] = ["Dealing", "Grading"].map(Longest::of);
    for (size, grade, count) in [
        ("expert", Grade::Fiendish, 10),
        ("master", Grade::Fiendish, 1),
        ("triangle-expert", Grade::Hard, 3),
        ("255x255/13000", Grade::Any, 1),
    ] {
        let size: Size = size.parse()?;
        for seed in 0..count {
            let first = size.grid().centre();
            let layout = dealing.run(|| NoGuess::new(size, first, seed).graded(grade))?;
            let id = GameId::new(layout, first)?;
            grading.run(|| Grader::new(&id));
        }
    }
    Ok(())
}

/// Games that open every safe cell in reading order, and so are full of guesses.
fn games() -> Result<(), Error> {
    let [mut hints, mut redraws, mut reviews] =
        ["A hint", "A Fair redraw", "A review"].map(Longest::of);
    for (size, count) in [("expert", 10), ("master", 2)] {
        let size: Size = size.parse()?;
        for seed in 0..count {
            let layout = Layout::deal(size, Cell::new(0, 0), Start::Opening, seed);
            let mut record = Record::new(layout.clone(), Mode::Classic, Start::Opening);
            let mut game = record.game();
            for cell in size.grid().cells() {
                let (position, played) = (game.position().clone(), Move::Reveal(cell));
                if layout.is_mine(cell) {
                    hints.run(|| Hinter::new(position.clone(), None))?;
                    redraws.run(|| fair::redraw_in_steps(position, layout.clone(), played, seed));
                } else if game.apply(played) {
                    record.moves.push(TimedMove { ms: 0, played });
                }
            }
            reviews.run(|| Reviewer::new(record));
        }
    }
    Ok(())
}

/// A lattice of 2s, which is too tangled to count, and the same with a corner that cannot be met.
fn tangles() -> Result<(), Error> {
    let mut position = Position::from_fn("30x16/110".parse()?, |cell| {
        match (cell.x % 2, cell.y % 2) {
            (1, 1) => Tile::Open(2),
            _ => Tile::BLANK,
        }
    });
    Longest::of("Odds in a tangle").run(|| solver::analyze_in_steps(position.clone()))?;
    position.set(Cell::new(1, 1), Tile::Open(8));
    Longest::of("The numbers that clash in a tangle").run(|| coach::clash_in_steps(position));
    Ok(())
}

fn puzzles() -> Result<(), Error> {
    let mut making = Longest::of("Making a puzzle");
    for (level, seed) in [3, 4, 5].into_iter().flat_map(|it| [(it, 0), (it, 1)]) {
        let recipe = Recipe::new(Grid::new(7, 7)?, level);
        making.run(|| recipe.make(seed))?;
    }
    // These are not cut into steps.
    let [mut opening, mut hints, mut slips] =
        ["Opening a puzzle", "A puzzle's hint", "A slip"].map(Longest::of);
    for stop in puzzle::journey().iter().flat_map(|it| &it.stops) {
        let code = stop.puzzle().to_string();
        let (puzzle, _) =
            opening.call(|| code.parse().map(|it: Puzzle| (it.clone(), it.level())))?;
        let mut game = puzzle.record().game();
        while let Some(hint) = hints.call(|| puzzle.hint(game.position(), None)) {
            let covered = puzzle
                .grid()
                .cells()
                .find(|&it| game.position().tile(it) == Tile::BLANK);
            slips.call(|| covered.map(|it| puzzle.slip(game.position(), Move::Reveal(it))));
            for played in hint.moves(game.position()) {
                game.apply(played);
            }
        }
    }
    Ok(())
}

fn main() -> Result<(), Error> {
    [boards, games, tangles, puzzles]
        .iter()
        .try_for_each(|it| it())
}
