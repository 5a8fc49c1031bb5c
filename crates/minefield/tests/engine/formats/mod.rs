//! Every format: what is read, what is written and what is refused.

mod boards;
mod community;
mod damage;
mod detection;
mod evf;
pub mod foreign;
mod ids;
mod loose_input;
mod msgame;
mod rawvf;
mod replays;
mod round_trip;

use minefield::{
    Cell, Error, Game, Layout, Mark, Mode, Move, Outcome, PathPoint, Record, Size, Start, Tile,
    TimedMove,
    buttons::Buttons,
    formats::{self, Document},
};
use ms_toollib::{AvfVideo, BaseVideo, EvfVideo, MvfVideo, RmvVideo, videos::NewSomeVideo2};
use proptest::prelude::*;

pub const ID: &str = "9x9:7,8,u4c0001020040122010000";

fn board() -> Document {
    Document::Board(ID.parse().unwrap())
}

fn replay(name: &str, bytes: &[u8]) -> Record {
    match formats::read(name, bytes).unwrap() {
        Document::Replay(record) => record,
        other => panic!("{other:?} is no replay"),
    }
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T, Error>, cause: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

/// What a ranking site would show of a replay.
#[derive(Debug, PartialEq)]
struct Score {
    time_ms: u32,
    clicks: [usize; 3],
    won: bool,
}

impl Score {
    fn of(record: &Record) -> Self {
        let clicks = record.clicks();
        Self {
            time_ms: record.elapsed_ms,
            clicks: [clicks.left, clicks.right, clicks.chord].map(|it| it as usize),
            won: record.game().outcome() == Some(Outcome::Won),
        }
    }

    fn by_toollib(ending: &str, bytes: &[u8]) -> Self {
        let video = played_by_toollib(ending, bytes);
        Self {
            time_ms: video.get_rtime_ms().unwrap(),
            clicks: [video.get_left(), video.get_right(), video.get_double()],
            won: video.is_completed,
        }
    }
}

fn played_by_toollib(ending: &str, bytes: &[u8]) -> BaseVideo<Vec<Vec<i32>>> {
    macro_rules! parse_as {
        ($format:ty) => {{
            let mut file = <$format as NewSomeVideo2<_, _>>::new(bytes.to_vec(), "");
            file.parse().unwrap();
            file.data
        }};
    }
    let mut video = match ending {
        "avf" => parse_as!(AvfVideo),
        "rmv" => parse_as!(RmvVideo),
        "mvf" => parse_as!(MvfVideo),
        _ => parse_as!(EvfVideo),
    };
    video.analyse();
    video.set_current_time(1e9);
    video
}

/// Games as our own players make them: with question marks, misses, long pauses and a pointer that
/// leaves the board. `ms_toollib` lets a cascade through a flag, so flags on safe cells are a choice.
fn games(wrong_flags: bool) -> impl Strategy<Value = Record> {
    let pause = prop_oneof![20 => 0..300u32, 1 => 0..200_000u32];
    let step = (0..7u8, 0..5u8, 0..40u8, pause, -20..130i16, -20..100i16);
    (2..9usize, any::<u64>(), prop::collection::vec(step, 0..120)).prop_map(
        move |(mines, seed, steps)| {
            let first = Cell::new(3, 2);
            let layout = Layout::deal(Size::new(7, 5, mines).unwrap(), first, Start::Safe, seed);
            let mut record = Record::new(layout.clone(), Mode::Classic, Start::Safe);
            let (mut game, mut marker) = (Game::new(layout.clone()), Buttons::default());
            marker.question_marks = true;
            for (x, y, choice, pause, across, down) in
                steps.into_iter().chain([(3, 2, 39, 1, 0, 0)])
            {
                let cell = Cell::new(x, y);
                let tile = game.position().tile(cell);
                let mark = marker.mark(Some((cell, tile)));
                let played = match choice {
                    0 => Move::MissLeft,
                    1 => Move::MissRight,
                    2 => Move::Reveal(cell),
                    3..8 if wrong_flags && cell != first || tile.is_open() => mark,
                    _ if layout.is_mine(cell) => mark,
                    8..12 if tile == Tile::BLANK => Move::Mark(cell, Mark::Question),
                    12..24 => Move::Chord(cell),
                    _ => Move::Reveal(cell),
                };
                record.elapsed_ms += if game.open_cells() > 0 { pause } else { 0 };
                let ms = record.elapsed_ms;
                record.path.push(PathPoint {
                    ms,
                    x: across,
                    y: down,
                });
                record.moves.push(TimedMove { ms, played });
                game.apply(played);
                if game.outcome().is_some() {
                    break;
                }
            }
            record
        },
    )
}
