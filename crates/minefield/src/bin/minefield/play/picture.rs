//! The board as text.

use minefield::{Cell, Error, LiveGame, Mark, Shape, Tile, phrase, refusal, text::Phrase};

/// Refuses a shape whose cells do not lie in rows of text.
pub(super) fn check(shape: Shape) -> Result<(), Error> {
    match [Shape::SQUARE, Shape::HEX, Shape::TRIANGLE].contains(&shape.wrapping(false)) {
        true => Ok(()),
        false => Err(refusal!(
            Unsupported,
            "play-unprintable",
            name = shape.tiling().name
        )),
    }
}

/// How to read the picture of a board of `shape`.
pub(super) fn notes(shape: Shape) -> impl Iterator<Item = Phrase> {
    let notes = [
        (shape.wrapping(false) == Shape::HEX, "play-hex"),
        (shape.wrapping(false) == Shape::TRIANGLE, "play-triangle"),
        (shape.wraps(), "play-wraps"),
    ];
    notes.into_iter().filter(|it| it.0).map(|it| phrase!(it.1))
}

/// The board under its column numbers and beside its row numbers. After the end it is the layout.
pub(super) fn draw(game: &LiveGame) -> String {
    let grid = game.position().grid();
    let (is_hex, is_triangle) = [Shape::HEX, Shape::TRIANGLE]
        .map(|it| it == grid.shape().wrapping(false))
        .into();
    let [margin, mut width] = [grid.height(), grid.width()].map(|most| most.to_string().len());
    // Hexagons need an even pitch, to shift a row by half of it. A triangle's number may have two digits.
    width = if is_hex {
        3
    } else {
        width.max(1 + usize::from(is_triangle))
    };
    let mut picture = format!("{:margin$} ", "");
    picture.extend((1..=grid.width()).map(|column| format!(" {column:>width$}")));
    for y in 0..grid.height() {
        let indent = if is_hex && y % 2 == 1 { "  " } else { "" };
        let side_before = |x: u8| match (is_triangle, x % 2 == y % 2) {
            (false, _) => " ",
            (_, true) => "/",
            (_, false) => "\\",
        };
        picture += &format!("\n{:>margin$} {indent}", y + 1);
        for x in 0..grid.width() {
            let symbol = grid.at([x.into(), y.into()]).map(|it| symbol(game, it));
            picture += &format!("{}{:>width$}", side_before(x), symbol.unwrap_or_default());
        }
        picture += side_before(grid.width()).trim();
    }
    picture + "\n"
}

fn symbol(game: &LiveGame, cell: Cell) -> String {
    let number = |number: u8| {
        if number == 0 {
            ".".into()
        } else {
            number.to_string()
        }
    };
    let tile = game.position().tile(cell);
    if let Some(game) = game.game().filter(|it| it.outcome().is_some()) {
        let layout = game.layout();
        return match tile {
            _ if game.hit().contains(&cell) => "X".into(),
            _ if layout.is_mine(cell) => "*".into(),
            Tile::FLAG => "!".into(),
            _ => number(layout.number(cell)),
        };
    }
    match tile {
        Tile::Open(shown) => number(shown),
        Tile::Covered(Mark::None) => "#".into(),
        Tile::Covered(Mark::Flag) => "F".into(),
        Tile::Covered(Mark::Question) => "?".into(),
    }
}
