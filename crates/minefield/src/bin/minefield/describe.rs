//! `minefield describe`.

use minefield::{Cell, Layout, formats::Document, phrase, puzzle::Puzzle};
use serde_json::{Value, json};

use crate::{
    collection::{Answer, Collection, Takes},
    words::say,
};

/// List the cells of each board or puzzle, with their outlines, neighbours and mines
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
        if let Document::Puzzle(puzzle) = &entry.document {
            return Ok(describe_puzzle(puzzle, args.json));
        }
        let id = entry.document.id()?;
        let grid = id.layout().grid();
        if args.json {
            let cells = Vec::from_iter(
                grid.cells()
                    .map(|it| cell_json(id.layout(), &[id.first()], it)),
            );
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

fn describe_puzzle(puzzle: &Puzzle, as_json: bool) -> Answer {
    let grid = puzzle.grid();
    if !as_json {
        let widths = Vec::from_iter(puzzle.widths().iter().map(usize::to_string));
        return Answer::Lines(say(&phrase!(
            "describe-puzzle",
            level = puzzle.level().unwrap_or(0),
            cells = grid.area(),
            mines = puzzle.layout().size().mines(),
            regions = puzzle.regions().len(),
            widths = widths.join(" "),
        )));
    }
    let cells = grid
        .cells()
        .map(|it| cell_json(puzzle.layout(), puzzle.open(), it));
    let regions = puzzle.regions().iter().map(|region| {
        let cells = Vec::from_iter(region.cells.iter().map(|&it| grid.index(it)));
        json!({ "cells": cells, "mines": puzzle.mines_in(region) })
    });
    Answer::Json(
        json!({ "cells": Vec::from_iter(cells), "regions": Vec::from_iter(regions), "level": puzzle.level() }),
    )
}

fn cell_json(layout: &Layout, open: &[Cell], cell: Cell) -> Value {
    let grid = layout.grid();
    // Rounding makes a corner the same number in each cell that has it.
    let corners =
        (grid.shape().corners(cell.place())).map(|it| it.map(|it| (it * 1e6).round() / 1e6 + 0.0));
    json!({
        "at": cell.place(),
        "corners": Vec::from_iter(corners),
        "neighbours": Vec::from_iter(grid.neighbours(cell).map(|it| grid.index(it))),
        "mine": layout.is_mine(cell),
        "open": open.contains(&cell),
        "silent": layout.is_silent(cell),
    })
}
