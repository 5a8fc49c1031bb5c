//! Times the coach: `cargo run --release -p minefield-engine --example coach_timing [hints|guesses|tangles]`.

use std::time::{Duration, Instant};

use minefield::{
    Cell, Error, Job, Layout, Mode, Move, Position, Record, Size, Start, Tile, TimedMove,
    coach::{Hinter, Loss, Reviewer},
};

/// Jobs repeat exactly, so the quickest of a few runs leaves out the machine's other work.
const RUNS: usize = 3;

#[derive(Default)]
struct Timings {
    jobs: Vec<Duration>,
    longest_step: Duration,
}

impl Timings {
    fn run<J: Job>(&mut self, job: impl Fn() -> J) -> J::Output {
        let (mut steps, mut output) = (Vec::new(), None);
        for _ in 0..RUNS {
            let (mut start, mut job) = (Instant::now(), job());
            for index in 0.. {
                output = job.step();
                let took = start.elapsed();
                match steps.get_mut(index) {
                    Some(quickest) => *quickest = took.min(*quickest),
                    None => steps.push(took),
                }
                if output.is_some() {
                    break;
                }
                start = Instant::now();
            }
        }
        self.jobs.push(steps.iter().sum());
        self.longest_step = steps.into_iter().fold(self.longest_step, Duration::max);
        output.expect("a job ends with its output")
    }

    fn report(mut self, size: Size, what: &str) {
        self.jobs.sort();
        let (count, step) = (self.jobs.len(), self.longest_step);
        let (median, longest) = (self.jobs[count / 2], self.jobs[count - 1]);
        println!(
            "{size} {what}: {count} timed, median {median:.2?}, longest {longest:.2?}, longest step {step:.2?}"
        );
    }
}

/// Follows hints. Where a guess would lose, it opens a safe cell instead, so that every game goes on.
fn play(size: Size, seed: u64, most_moves: usize, hints: &mut Timings) -> Result<Record, Error> {
    let mut near = Cell::new(3, 3);
    let layout = Layout::deal(size, near, Start::Opening, seed);
    let mut record = Record::new(layout.clone(), Mode::Classic, Start::Opening);
    let (mut game, mut played) = (record.game(), Move::Reveal(near));
    loop {
        game.apply(played);
        record.moves.push(TimedMove { ms: 0, played });
        if game.outcome().is_some() || record.moves.len() == most_moves {
            return Ok(record);
        }
        let position = game.position();
        let hint = hints.run(|| Hinter::new(position.clone(), Some(near)))?;
        let hint = hint.expect("a safe cell is left");
        let is_safe = |&cell: &Cell| position.tile(cell).can_open() && !layout.is_mine(cell);
        played = match hint.moves(position)[0] {
            Move::Reveal(cell) if layout.is_mine(cell) => {
                let safe = size.grid().cells().filter(is_safe);
                Move::Reveal(
                    safe.min_by_key(|it| it.distance(cell))
                        .expect("a safe cell is left"),
                )
            }
            played => played,
        };
        near = hint.cell;
    }
}

fn hints() -> Result<(), Error> {
    for (size, games, most_moves) in [("expert", 100, usize::MAX), ("255x255/13000", 1, 1000)] {
        let size: Size = size.parse()?;
        let (mut hints, mut reviews, mut losses) = Default::default();
        for seed in 0..games {
            let mut record = play(size, seed, most_moves, &mut hints)?;
            Timings::run(&mut reviews, || Reviewer::new(record.clone()));
            record.moves.truncate(record.moves.len() / 2);
            let played = record.layout.mines().map(Move::Reveal);
            (record.moves).extend(played.map(|played| TimedMove { ms: 0, played }));
            Timings::run(&mut losses, || Loss::in_steps(record.clone()));
        }
        for (timings, what) in [(hints, "hint"), (reviews, "review"), (losses, "loss")] {
            Timings::report(timings, size, what);
        }
    }
    Ok(())
}

/// Reviews of games that open every safe cell in reading order, proved or not, with a fifth of the cells mines.
fn guesses() -> Result<(), Error> {
    for size in ["80x60/960", "160x120/3840", "255x255/13000"] {
        let size: Size = size.parse()?;
        let layout = Layout::deal(size, Cell::new(0, 0), Start::Opening, 0);
        let mut record = Record::new(layout.clone(), Mode::Classic, Start::Opening);
        let mut game = record.game();
        let safe = size.grid().cells().filter(|&it| !layout.is_mine(it));
        let moves = safe.map(Move::Reveal).filter(|&it| game.apply(it));
        (record.moves).extend(moves.map(|played| TimedMove { ms: 0, played }));
        let mut reviews = Timings::default();
        let moves = reviews.run(|| Reviewer::new(record.clone())).moves;
        let guesses = moves.iter().filter(|it| it.safety < 1.0).count();
        reviews.report(size, &format!("{} moves, {guesses} guesses", moves.len()));
    }
    Ok(())
}

/// A lattice of 2s is more than the solver can count, so this is the worst that a hint can be.
fn tangles() -> Result<(), Error> {
    let lattice = |cell: Cell| match (cell.x % 2, cell.y % 2) {
        (1, 1) => Tile::Open(2),
        _ => Tile::BLANK,
    };
    for size in ["30x16/110", "255x255/16000"] {
        let (position, mut hints) = (
            Position::from_fn(size.parse()?, lattice),
            Timings::default(),
        );
        hints.run(|| Hinter::new(position.clone(), None))?;
        hints.report(position.size(), "tangled hint");
    }
    Ok(())
}

fn main() -> Result<(), Error> {
    match std::env::args().nth(1).as_deref() {
        Some("guesses") => guesses(),
        Some("tangles") => tangles(),
        _ => hints(),
    }
}
