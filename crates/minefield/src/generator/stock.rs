//! Boards that are dealt before their first cell is known.

use crate::{Cell, Game, Grid, Layout, Move, Tile};

/// Slow deals can be made while the player has yet to click. A board plays the same from every zero of its
/// opening, and on squares so do its mirror images, so each serves many first cells.
///
/// ```
/// use minefield::{Cell, Job, Preset, generator::{NoGuess, Stock}};
///
/// let (size, corner) = (Preset::Beginner.size(), Cell::new(0, 0));
/// let mut stock = Stock::default();
/// stock.add(NoGuess::new(size, corner, 1).finish()?, corner);
/// assert_eq!(stock.take(Cell::new(8, 8)).unwrap().number(Cell::new(8, 8)), 0);
/// assert!(stock.is_empty());
/// # Ok::<(), minefield::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stock(Vec<(Layout, Vec<Cell>)>);

/// Whether to flip across, and whether to flip down.
const MIRRORS: [(bool, bool); 4] = [(false, false), (true, false), (false, true), (true, true)];

fn mirrored(cell: Cell, grid: Grid, (across, down): (bool, bool)) -> Cell {
    let flip = |flips, at, side: u8| if flips { side - 1 - at } else { at };
    Cell::new(
        flip(across, cell.x, grid.width()),
        flip(down, cell.y, grid.height()),
    )
}

impl Stock {
    /// Keeps `layout`, which was dealt for the first cell `first`.
    pub fn add(&mut self, layout: Layout, first: Cell) {
        let mut game = Game::new(layout.clone());
        game.apply(Move::Reveal(first));
        let opens_the_same = |&it: &Cell| it == first || game.position().tile(it) == Tile::Open(0);
        let firsts = layout.grid().cells().filter(opens_the_same).collect();
        self.0.push((layout, firsts));
    }

    /// The number of boards.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn find(&self, first: Cell) -> Option<(usize, (bool, bool))> {
        self.0
            .iter()
            .enumerate()
            .find_map(|(index, (layout, firsts))| {
                let grid = Some(layout.grid()).filter(|it| it.contains(first))?;
                let mirror = (MIRRORS.into_iter())
                    .take(if grid.can_be_mirrored() { 4 } else { 1 })
                    .find(|&it| firsts.contains(&mirrored(first, grid, it)))?;
                Some((index, mirror))
            })
    }

    /// Whether some board can start at `first`.
    #[doc(hidden)]
    pub fn serves(&self, first: Cell) -> bool {
        self.find(first).is_some()
    }

    /// Hands out a board that starts at `first`, once.
    pub fn take(&mut self, first: Cell) -> Option<Layout> {
        let (index, mirror) = self.find(first)?;
        let (layout, _) = self.0.remove(index);
        let grid = layout.grid();
        Layout::new(grid, layout.mines().map(|it| mirrored(it, grid, mirror))).ok()
    }
}
