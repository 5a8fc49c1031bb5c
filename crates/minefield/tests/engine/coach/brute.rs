//! Tries layouts one by one. It shares no code with the coach or the solver.

use minefield::{Cell, Position, Tile};

/// What an argument is allowed to use.
#[derive(Clone)]
pub struct Premises<'a> {
    pub position: &'a Position,
    pub numbers: Vec<Cell>,
    pub mines: Vec<Cell>,
    pub total: bool,
}

impl<'a> Premises<'a> {
    /// Every number that touches a covered cell, and the total.
    pub fn everything(position: &'a Position) -> Self {
        let grid = position.grid();
        let is_open = |&cell: &Cell| position.tile(cell).is_open();
        let numbers = (grid.cells().filter(is_open))
            .filter(|&cell| !grid.neighbours(cell).all(|it| is_open(&it)));
        Self {
            position,
            numbers: numbers.collect(),
            mines: Vec::new(),
            total: true,
        }
    }

    pub fn covered(&self) -> Vec<Cell> {
        let cells = self.position.grid().cells();
        cells
            .filter(|&it| !self.position.tile(it).is_open())
            .collect()
    }

    /// Whether no layout fits in which `cell` is not as claimed.
    pub fn force(&self, cell: Cell, mine: bool) -> bool {
        let grid = self.position.grid();
        let mut layout: Vec<Option<bool>> = (self.position.tiles().iter())
            .map(|tile| tile.is_open().then_some(false))
            .collect();
        for &known in &self.mines {
            layout[grid.index(known)] = Some(true);
        }
        layout[grid.index(cell)] = Some(!mine);
        !self.can_complete(&mut layout)
    }

    fn can_complete(&self, layout: &mut [Option<bool>]) -> bool {
        let grid = self.position.grid();
        let fits = |wanted: usize, cells: &mut dyn Iterator<Item = Option<bool>>| {
            let (least, most) = cells.fold((0, 0), |(least, most), it| {
                (
                    least + usize::from(it == Some(true)),
                    most + usize::from(it != Some(false)),
                )
            });
            (least..=most).contains(&wanted)
        };
        let mut undecided = None;
        for &at in &self.numbers {
            let Tile::Open(number) = self.position.tile(at) else {
                panic!("{at} is not a number");
            };
            let around = grid.neighbours(at).map(|it| grid.index(it));
            if !fits(number.into(), &mut around.clone().map(|it| layout[it])) {
                return false;
            }
            undecided = undecided.or(around.clone().find(|&it| layout[it].is_none()));
        }
        if self.total && !fits(self.position.size().mines(), &mut layout.iter().copied()) {
            return false;
        }
        let Some(index) = undecided else {
            return true;
        };
        let found = [false, true].into_iter().any(|mine| {
            layout[index] = Some(mine);
            self.can_complete(layout)
        });
        layout[index] = None;
        found
    }
}
