//! `minefield describe`.

use minefield::{Cell, GameId, phrase};
use serde_json::{Value, json};

use crate::{
    collection::{Answer, Collection, Takes},
    words::say,
};

/// List each board's cells, with their outlines, neighbours and mines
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
        let id = entry.document.id()?;
        let grid = id.layout().grid();
        if args.json {
            let cells = Vec::from_iter(grid.cells().map(|it| cell_json(&id, it)));
            return Ok(Answer::Json(json!({ "cells": cells, "regions": [] })));
        }
        let counts = grid.cells().map(|it| grid.neighbours(it).count());
        Ok(Answer::Lines(say(&phrase!(
            "describe-board",
            size = id.layout().size().to_string(),
            cells = grid.area(),
            least = counts.clone().min().unwrap_or(0),
            most = counts.max().unwrap_or(0),
            first = id.first().to_string(),
        ))))
    })
}

fn cell_json(id: &GameId, cell: Cell) -> Value {
    let grid = id.layout().grid();
    // Rounding makes a corner the same number in each cell that has it.
    let corners =
        (grid.shape().corners(cell.place())).map(|it| it.map(|it| (it * 1e6).round() / 1e6 + 0.0));
    json!({
        "at": cell.place(),
        "corners": Vec::from_iter(corners),
        "neighbours": Vec::from_iter(grid.neighbours(cell).map(|it| grid.index(it))),
        "mine": id.layout().is_mine(cell),
        "open": cell == id.first(),
        "silent": false,
    })
}
