//! `minefield stats`.

use minefield::{
    Outcome, Record, Size,
    formats::Document,
    metrics::{BoardMetrics, GameMetrics},
    phrase,
    text::Phrase,
};
use serde_json::{Value, json};

use crate::{
    collection::{Answer, Collection, Takes},
    words::say,
};

/// Measure boards and replays: 3BV, openings, islands, ZiNi, time and clicks
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    files: Collection,
    /// Print a line of JSON for each board
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> crate::Result {
    args.files.print(Takes::BoardsAndReplays, |entry| {
        Ok(match &entry.document {
            Document::Replay(record) if args.json => {
                Answer::Json(game_json(&GameMetrics::of(record)))
            }
            Document::Replay(record) => {
                let name = record.player.replace(char::is_control, "");
                let player = (!name.is_empty()).then(|| phrase!("stats-player", name = name));
                let game = game_text(record, &GameMetrics::of(record));
                Answer::Lines(Vec::from_iter(player.iter().chain([&game]).map(say)).join("\n"))
            }
            document => {
                let id = document.id()?;
                let board = BoardMetrics::of(id.layout());
                match args.json {
                    true => Answer::Json(board_json(&board)),
                    false => Answer::Lines(say(&board_text(id.layout().size(), &board))),
                }
            }
        })
    })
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

fn board_text(size: Size, board: &BoardMetrics) -> Phrase {
    phrase!(
        "stats-board",
        size = size.to_string(),
        bbbv = board.bbbv,
        openings = board.openings,
        islands = board.islands,
        zini = board.zini,
    )
}

fn game_text(record: &Record, game: &GameMetrics) -> Phrase {
    let ratio = |ratio: Option<f64>| ratio.map_or("-".into(), |it| format!("{it:.3}"));
    let result = match game.outcome {
        Some(Outcome::Won) => "stats-won",
        Some(Outcome::Lost) => "stats-lost",
        None => "stats-unfinished",
    };
    phrase!(
        "stats-game",
        board = board_text(record.layout.size(), &game.board),
        result = phrase!(result),
        assisted = if record.assisted { "yes" } else { "no" },
        seconds = format!("{:.3}", f64::from(game.time_ms) / 1000.0),
        solved = game.solved_bbbv,
        speed = ratio(game.bbbv_per_second()),
        clicks = game.clicks.total(),
        left = game.clicks.left,
        right = game.clicks.right,
        chord = game.clicks.chord,
        efficiency = ratio(game.efficiency()),
    )
}
