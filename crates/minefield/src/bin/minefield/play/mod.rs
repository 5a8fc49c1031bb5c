//! `minefield play`: the menu, and the dialogue of one game.

mod board;
mod order;
mod picture;

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, BufRead, Read, Write},
    time::Instant,
};

use minefield::{
    Cell, Error, ErrorKind, Grade, Job, LiveGame, Mode, Move, Outcome, Preset,
    coach::{Hinter, Loss},
    phrase,
    text::Phrase,
};

use self::{board::Board, order::Order};
use crate::{hint, shape::ShapeArgs, words};

/// Room for the longest game ID inside a link. The rest of a longer line is dropped.
const MAX_LINE_BYTES: u64 = 1 << 16;

/// Play in the terminal
#[derive(clap::Args)]
pub(crate) struct Args {
    /// WxH/MINES, a preset's name or a game ID [default: a menu]
    #[arg(value_name = "SIZE_OR_ID")]
    board: Option<Board>,
    #[command(flatten)]
    shape: ShapeArgs,
    /// What a dealt board promises
    #[arg(long, value_enum, default_value_t = ModeName::NoGuess)]
    mode: ModeName,
    /// How hard a no-guess board is: any, easy, medium, hard or fiendish
    #[arg(long, default_value = "any")]
    grade: Grade,
    /// The same seed and moves give the same games [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ModeName {
    /// Logic alone clears the board
    NoGuess,
    /// Every layout is equally likely
    Classic,
    /// A classic board on which a forced guess is safe
    Fair,
}

pub(crate) fn run(args: Args) -> crate::Result {
    crate::grade::check(args.grade, matches!(args.mode, ModeName::NoGuess))?;
    let mut terminal = Terminal {
        grade: args.grade,
        shape: args.shape,
        input: io::stdin().lock(),
        output: io::stdout().lock(),
        mode: match args.mode {
            ModeName::NoGuess => Mode::NoGuess,
            ModeName::Classic => Mode::Classic,
            ModeName::Fair => Mode::Fair,
        },
        seed: args.seed.unwrap_or_else(|| RandomState::new().hash_one(())),
        has_ended: false,
    };
    match args.board {
        Some(board) => terminal.play(terminal.begin(board)?),
        None => terminal.menu(),
    }
}

struct Terminal {
    input: io::StdinLock<'static>,
    output: io::StdoutLock<'static>,
    mode: Mode,
    grade: Grade,
    shape: ShapeArgs,
    seed: u64,
    /// A terminal can be read again after Ctrl + D, but the player has asked to leave.
    has_ended: bool,
}

impl Terminal {
    fn menu(&mut self) -> crate::Result {
        let usual = Preset::Mini.size().to_string();
        let size = self.shape.size(&usual.parse()?)?;
        picture::check(size.grid().shape())?;
        while !self.has_ended {
            self.say(&phrase!("play-menu", size = size.to_string()))?;
            match self.ask()?.as_deref() {
                None | Some("2" | "q" | "quit" | "exit") => break,
                Some("1" | "p" | "play") => self.play(self.begin(usual.parse()?)?)?,
                Some(text) => match text.parse().and_then(|it| self.begin(it)) {
                    Ok(game) => self.play(game)?,
                    Err(cause)
                        if text.contains(['/', ':', '-']) || cause.kind() != ErrorKind::Syntax =>
                    {
                        self.say(cause.phrase())?
                    }
                    Err(_) => self.say(&phrase!("play-choice", text = Error::excerpt(text)))?,
                },
            }
        }
        Ok(())
    }

    fn begin(&self, board: Board) -> Result<LiveGame, Error> {
        Ok(board
            .begin(&self.shape, self.mode, self.seed)?
            .graded(self.grade))
    }

    fn play(&mut self, mut game: LiveGame) -> crate::Result {
        self.seed = self.seed.wrapping_add(1);
        let mut first_move = None;
        self.say(&phrase!("play-help"))?;
        for note in picture::notes(game.position().grid().shape()) {
            self.say(&note)?;
        }
        self.show(&game)?;
        while game.outcome().is_none() {
            let Some(line) = self.ask()? else {
                return Ok(());
            };
            match Order::read(&line, game.position()) {
                Err(refusal) => self.say(&refusal)?,
                Ok(Order::Quit) => return Ok(()),
                Ok(Order::Help) => self.say(&phrase!("play-help"))?,
                Ok(Order::Hint) => self.hint(&game)?,
                Ok(Order::Play(played)) => {
                    self.make_move(&mut game, played)?;
                    if game.record().is_some() {
                        first_move.get_or_insert_with(Instant::now);
                    }
                    self.show(&game)?;
                }
            }
        }
        let seconds = first_move.map_or(0.0, |it: Instant| it.elapsed().as_secs_f64());
        Ok(self.conclude(&game, seconds)?)
    }

    /// Where no board is found, the game goes on in the nearest grade, and at last in Fair mode.
    fn make_move(&mut self, game: &mut LiveGame, played: Move) -> crate::Result {
        let (size, mut grade) = (game.position().size(), self.grade);
        while let Err(error) = game.play(played) {
            if error.kind() != ErrorKind::NoBoardFound {
                return Err(error.into());
            } else if let Some(nearest) = error.grade_to_try() {
                let wanted = std::mem::replace(&mut grade, nearest.parse()?);
                self.say(&phrase!(
                    "play-grade-instead",
                    grade = wanted.title(),
                    nearest = grade.title()
                ))?;
                *game = game.clone().graded(grade);
            } else {
                self.say(&phrase!("play-fair-instead", size = size.to_string()))?;
                game.change_mode(Mode::Fair);
            }
        }
        Ok(())
    }

    fn show(&mut self, game: &LiveGame) -> io::Result<()> {
        write!(self.output, "\n{}", picture::draw(game))?;
        if game.outcome().is_some() {
            return Ok(());
        }
        self.say(&phrase!("play-left", mines = game.position().mines_left()))
    }

    fn hint(&mut self, game: &LiveGame) -> crate::Result {
        let near = game.record().and_then(|it| it.moves.last()?.played.cell());
        let found = Hinter::new(game.position().clone(), near).finish()?;
        let line = hint::for_people(found.as_ref(), order::place);
        Ok(writeln!(self.output, "{line}")?)
    }

    fn conclude(&mut self, game: &LiveGame, seconds: f64) -> io::Result<()> {
        if let Some(loss) = game.record().and_then(Loss::of) {
            self.say(&loss.text)?;
            let lit: &[Cell] = match &loss.culprits[..] {
                [] => &loss.safe,
                culprits => culprits,
            };
            if !lit.is_empty() {
                self.say(&phrase!("play-lit", cells = hint::list(lit, order::place)))?;
            }
        }
        if let Some(id) = game.record().and_then(|it| it.id()) {
            let seconds = format!("{seconds:.3}");
            self.say(&phrase!("play-end", seconds = seconds, id = id.to_string()))?;
        }
        self.say(&phrase!(match game.outcome() {
            Some(Outcome::Won) => "play-won",
            _ => "play-lost",
        }))
    }

    fn say(&mut self, phrase: &Phrase) -> io::Result<()> {
        writeln!(self.output, "{}", words::say(phrase))
    }

    /// The next line that is not blank, in lower case, or `None` at the end of input.
    fn ask(&mut self) -> io::Result<Option<String>> {
        loop {
            write!(self.output, "> ")?;
            self.output.flush()?;
            let mut bytes = Vec::new();
            let length =
                (self.input.by_ref().take(MAX_LINE_BYTES)).read_until(b'\n', &mut bytes)?;
            if length == 0 {
                self.has_ended = true;
                return writeln!(self.output).map(|()| None);
            }
            if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
                self.input.skip_until(b'\n')?;
            }
            let line = String::from_utf8_lossy(&bytes);
            let line = line.trim_start_matches('\u{feff}').trim();
            if !line.is_empty() {
                return Ok(Some(line.to_lowercase()));
            }
        }
    }
}
