//! ZiNi: the clicks of a player who knows the layout and always takes the chord that saves most.

use std::{cmp::Reverse, collections::BinaryHeap, mem};

use super::terrain::{Ground, Terrain};
use crate::Cell;

pub(super) fn count(terrain: &Terrain) -> u32 {
    let grid = terrain.grid();
    let mut player = Player::new(terrain);
    let by_column =
        (0..grid.width()).flat_map(|x| (0..grid.height()).map(move |y| Cell::new(x, y)));
    let mut worth_a_click = by_column.filter(|&cell| {
        grid.contains(cell) && matches!(terrain.at(cell), Ground::Opening(_) | Ground::Island)
    });
    loop {
        if let Some(cell) = player.best_chord() {
            player.chord(cell);
        } else if let Some(cell) = worth_a_click.find(|&cell| !player.done[grid.index(cell)]) {
            player.click(cell);
        } else {
            return player.clicks;
        }
    }
}

struct Player<'a> {
    terrain: &'a Terrain,
    /// Whether each cell is open or flagged.
    done: Vec<bool>,
    /// What a chord on each cell saves: the 3BV that it solves, less the clicks that it takes.
    gain: Vec<i8>,
    /// Each cell whose gain is at least 0, under that gain or a higher one that it once had.
    /// `Cell` orders by column first, which is how ZiNi breaks ties.
    candidates: BinaryHeap<(i8, Reverse<Cell>)>,
    clicks: u32,
}

impl<'a> Player<'a> {
    fn new(terrain: &'a Terrain) -> Self {
        let grid = terrain.grid();
        // Opening the cell and the chord itself cost a click each.
        let mut gain = vec![-2; grid.area()];
        for cell in grid.cells() {
            let worth = match terrain.at(cell) {
                Ground::Island => 1,
                Ground::Mine => -1,
                Ground::Opening(_) | Ground::Shore => continue,
            };
            (grid.block(cell)).for_each(|near| gain[grid.index(near)] += worth);
        }
        for &cell in terrain.openings().iter().flatten() {
            gain[grid.index(cell)] += 1;
        }
        let mut player = Self {
            terrain,
            done: vec![false; grid.area()],
            gain,
            candidates: BinaryHeap::new(),
            clicks: 0,
        };
        grid.cells().for_each(|cell| player.offer(cell));
        player
    }

    fn offer(&mut self, cell: Cell) {
        let gain = self.gain[self.terrain.grid().index(cell)];
        if gain >= 0 && self.terrain.at(cell) != Ground::Mine {
            self.candidates.push((gain, Reverse(cell)));
        }
    }

    fn change_gain(&mut self, cell: Cell, by: i8) {
        self.gain[self.terrain.grid().index(cell)] += by;
        if by > 0 {
            self.offer(cell);
        }
    }

    fn best_chord(&mut self) -> Option<Cell> {
        loop {
            let (gain, Reverse(cell)) = self.candidates.pop()?;
            if gain == self.gain[self.terrain.grid().index(cell)] {
                return Some(cell);
            }
            self.offer(cell);
        }
    }

    fn chord(&mut self, cell: Cell) {
        let grid = self.terrain.grid();
        self.click(cell);
        for near in grid.neighbours(cell) {
            if self.terrain.at(near) == Ground::Mine {
                self.click(near);
            } else {
                self.settle(near);
            }
        }
        self.clicks += 1;
    }

    fn click(&mut self, cell: Cell) {
        self.clicks += u32::from(self.settle(cell));
    }

    /// Flags a mine or opens a safe cell, and says whether that was still to do.
    fn settle(&mut self, cell: Cell) -> bool {
        let (terrain, grid) = (self.terrain, self.terrain.grid());
        if mem::replace(&mut self.done[grid.index(cell)], true) {
            return false;
        }
        match terrain.at(cell) {
            Ground::Mine => (grid.neighbours(cell)).for_each(|near| self.change_gain(near, 1)),
            Ground::Shore => self.change_gain(cell, 1),
            // For the cell itself, a click saved and a 3BV gone cancel out.
            Ground::Island => (grid.neighbours(cell)).for_each(|near| self.change_gain(near, -1)),
            Ground::Opening(index) => {
                for &uncovered in &terrain.openings()[usize::from(index)] {
                    if mem::replace(&mut self.done[grid.index(uncovered)], true) {
                        self.change_gain(uncovered, -1);
                    }
                }
            }
        }
        true
    }
}
