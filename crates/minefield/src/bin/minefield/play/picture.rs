//! The board as text.

use minefield::{Cell, LiveGame, Mark, Tile};

/// The board under its column numbers and beside its row numbers. After the end it is the layout.
pub(super) fn draw(game: &LiveGame) -> String {
    let grid = game.position().grid();
    let [margin, width] = [grid.height(), grid.width()].map(|most| most.to_string().len());
    let line = |label: String, cells: &mut dyn Iterator<Item = String>| {
        let cells: String = cells.map(|cell| format!(" {cell:>width$}")).collect();
        format!("{label:>margin$} {cells}\n")
    };
    let mut columns = (1..=grid.width()).map(|column| column.to_string());
    let mut picture = line(String::new(), &mut columns);
    for y in 0..grid.height() {
        let mut row = (0..grid.width()).map(|x| symbol(game, Cell::new(x, y)).to_string());
        picture += &line((y + 1).to_string(), &mut row);
    }
    picture
}

fn symbol(game: &LiveGame, cell: Cell) -> char {
    let number = |number| char::from(b".12345678"[usize::from(number)]);
    let tile = game.position().tile(cell);
    if let Some(game) = game.game().filter(|it| it.outcome().is_some()) {
        let layout = game.layout();
        return match tile {
            _ if game.hit().contains(&cell) => 'X',
            _ if layout.is_mine(cell) => '*',
            Tile::FLAG => '!',
            _ => number(layout.number(cell)),
        };
    }
    match tile {
        Tile::Open(shown) => number(shown),
        Tile::Covered(Mark::None) => '#',
        Tile::Covered(Mark::Flag) => 'F',
        Tile::Covered(Mark::Question) => '?',
    }
}
