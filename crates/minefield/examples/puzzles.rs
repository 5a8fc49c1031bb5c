//! Chooses the puzzles that are shipped, and prints them.
//!
//! ```console
//! $ grep ^bell puzzles/journey.plan | cargo run --release --example puzzles journey
//! ```
//!
//! Players' stars are kept by a puzzle's name, and a Daily never changes. So give it only the lines of new puzzles.

use std::{collections::HashMap, error::Error, io};

use minefield::{
    Grid, Job, Shape,
    puzzle::{self, Puzzle, Recipe},
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    match std::env::args().nth(1).as_deref() {
        Some("journey") => journey(),
        Some("daily") => daily(),
        _ => Err("say journey or daily".into()),
    }
}

/// Rounds that take thought count for a puzzle, and runs of rote work and numbers that open themselves against it.
fn interest(puzzle: &Puzzle) -> i32 {
    let (widths, layout) = (puzzle.widths(), puzzle.layout());
    let thought = widths.iter().filter(|&&it| it > 1).count();
    let rote = widths
        .split(|&it| it > 1)
        .map(<[_]>::len)
        .max()
        .unwrap_or(0);
    let is_zero = |&it: &_| !layout.is_mine(it) && !layout.is_silent(it) && layout.number(it) == 0;
    let zeros = puzzle.grid().cells().filter(is_zero).count();
    // The first move should not be the hardest.
    let starts_hard = widths.first() == widths.iter().max() && thought > 0;
    3 * thought as i32 - rote as i32 - 2 * zeros as i32 - 6 * i32::from(starts_hard)
}

/// The mines that no number touches, which are only flagged at the end.
fn padding(puzzle: &Puzzle) -> i32 {
    let (grid, layout) = (puzzle.grid(), puzzle.layout());
    let is_unseen = |&mine: &_| {
        grid.neighbours(mine)
            .all(|it| layout.is_mine(it) || layout.is_silent(it))
    };
    layout.mines().filter(is_unseen).count() as i32
}

/// A line of the plan: a name, a shape, a level, options such as `s,l2,c1`, and the rows of its outline.
fn recipe(shape: &str, level: &str, options: &str, outline: &str) -> Result<Recipe> {
    let rows = Vec::from_iter(outline.split('/').map(str::as_bytes));
    let whole = Grid::shaped(shape.parse()?, rows[0].len(), rows.len())?;
    let holes = whole
        .cells()
        .filter(|it| rows[usize::from(it.y)][usize::from(it.x)] != b'#');
    let mut recipe = Recipe::new(whole.with_holes(holes)?, level.parse()?);
    recipe.has_silent_cells = false;
    for option in options.split(',') {
        match option.split_at(1) {
            ("s", _) => recipe.has_silent_cells = true,
            ("b", _) => recipe.is_for_beginners = true,
            ("l", count) => recipe.lines = count.parse()?,
            ("c", count) => recipe.colours = count.parse()?,
            _ => {}
        }
    }
    Ok(recipe)
}

fn journey() -> Result<()> {
    let shipped = puzzle::journey().iter().flat_map(|it| &it.stops);
    let mut key_steps: HashMap<_, _> = shipped
        .map(|it| (it.name.to_owned(), it.puzzle().key_step()))
        .collect();
    for line in io::stdin().lines() {
        let line = line?;
        let [name, shape, level, options, outline] = Vec::from_iter(line.split_whitespace())[..]
        else {
            if !line.is_empty() && !line.starts_with("//") {
                println!("{line}");
            }
            continue;
        };
        let recipe = recipe(shape, level, options, outline)?;
        key_steps.remove(name);
        let tries = [0, 200, 200, 16, 8, 4][usize::from(recipe.level)];
        let made = (0..1000).map_while(|seed| recipe.make(seed).finish().ok());
        let fresh = made
            .filter(|it| {
                let step = it.key_step();
                key_steps.values().all(|it| *it != step)
            })
            .take(tries);
        match fresh.max_by_key(|it| interest(it) - 3 * padding(it)) {
            Some(best) => {
                key_steps.insert(name.to_owned(), best.key_step());
                println!("{name} {level} {best}");
            }
            None => eprintln!("No puzzle was found for {name}."),
        }
    }
    Ok(())
}

/// Day 0 was a Thursday. The kinds of clue go round in a number of days that is no whole week.
fn daily() -> Result<()> {
    let (square, hex) = (Shape::SQUARE, Shape::HEX);
    let kinds = [
        (square, 0, 0),
        (hex, 0, 0),
        (square, 2, 0),
        (square, 0, 0),
        (square, 0, 2),
        (hex, 0, 1),
    ];
    for day in 0..7 * 520 {
        let level = [3, 3, 4, 4 + (day / 7 % 2) as u8, 1, 2, 2][day % 7];
        let (shape, lines, colours) = if level == 1 {
            kinds[0]
        } else {
            kinds[day % kinds.len()]
        };
        let mut recipe = Recipe::on(shape, level)?.with_lines(lines)?;
        recipe.colours = colours;
        let made =
            (0..100).filter_map(|attempt| recipe.make(1000 * day as u64 + attempt).finish().ok());
        // Nobody should meet a step of seven or eight clues over breakfast.
        let fit = made.filter(|it| it.widths().iter().all(|&it| it <= 6));
        let best = fit
            .take(if level <= 2 { 4 } else { 1 })
            .max_by_key(interest);
        println!("{}", best.ok_or("no puzzle was found")?);
    }
    Ok(())
}
