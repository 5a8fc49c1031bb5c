//! `minefield stats`.

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use minefield::{
    Outcome, Record,
    formats::Document,
    metrics::{BoardMetrics, GameMetrics},
};
use serde_json::{Value, json};

use crate::input;

/// Measure boards and replays: 3BV, openings, islands, ZiNi, time and clicks
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A game ID, a board, a replay, or a list of IDs; - is standard input
    #[arg(value_name = "FILE_OR_ID")]
    file: PathBuf,
    /// Print a line of JSON for each board
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> crate::Result {
    let mut out = BufWriter::new(io::stdout().lock());
    for document in input::documents(&args.file)? {
        if let Document::Replay(record) = &document {
            let game = GameMetrics::of(record);
            if args.json {
                writeln!(out, "{}", game_json(&game))?;
            } else {
                describe_game(&mut out, record, &game)?;
            }
            continue;
        }
        let id = (document.id()).map_err(|cause| input::blame(&args.file, cause))?;
        let board = BoardMetrics::of(id.layout());
        if args.json {
            writeln!(out, "{}", board_json(&board))?;
        } else {
            writeln!(out, "{}  {}", id.layout().size(), board_text(&board))?;
        }
    }
    Ok(out.flush()?)
}

fn board_json(board: &BoardMetrics) -> Value {
    json!({
        "bbbv": board.bbbv,
        "openings": board.openings,
        "islands": board.islands,
        "zini": board.zini,
    })
}

fn game_json(game: &GameMetrics) -> Value {
    let mut line = board_json(&game.board);
    line["time_ms"] = game.time_ms.into();
    line["left"] = game.clicks.left.into();
    line["right"] = game.clicks.right.into();
    line["chord"] = game.clicks.chord.into();
    line["won"] = (game.outcome == Some(Outcome::Won)).into();
    line
}

fn board_text(board: &BoardMetrics) -> String {
    format!(
        "3BV {}  openings {}  islands {}  ZiNi {}",
        board.bbbv, board.openings, board.islands, board.zini
    )
}

fn describe_game(out: &mut impl Write, record: &Record, game: &GameMetrics) -> io::Result<()> {
    let result = match game.outcome {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        None => "unfinished",
    };
    let assisted = if record.assisted { ", assisted" } else { "" };
    let ratio = |ratio: Option<f64>| ratio.map_or("-".into(), |it| format!("{it:.3}"));
    let (clicks, size) = (game.clicks, record.layout.size());
    let (left, right, chord) = (clicks.left, clicks.right, clicks.chord);
    let rows = [
        ("board", format!("{size}  {}", board_text(&game.board))),
        ("player", record.player.replace(char::is_control, "")),
        ("result", format!("{result}{assisted}")),
        ("time", format!("{:.3} s", f64::from(game.time_ms) / 1000.0)),
        ("solved 3BV", game.solved_bbbv.to_string()),
        ("3BV/s", ratio(game.bbbv_per_second())),
        (
            "clicks",
            format!(
                "{} ({left} left, {right} right, {chord} chord)",
                clicks.total()
            ),
        ),
        ("efficiency", ratio(game.efficiency())),
    ];
    (rows.iter().filter(|(_, value)| !value.is_empty()))
        .try_for_each(|(name, value)| writeln!(out, "{name:<11} {value}"))
}
