//! Makes a puzzle of a given level.
//!
//! It starts from a random board, and keeps changing one thing: a mine, an open cell, a silent cell or a region. A change
//! that brings the rounds closer to the level is kept, and now and then so is one that does not.

use super::{
    MOST_CELLS, Puzzle, Region, RegionKind, cells_of,
    code::{MOST_COLOURS, MOST_LINES, check_grid},
    neighbours_on,
    prover::Set,
    rounds::{Rounds, Sketch, widest},
    set_of,
};
use crate::{
    Cell, Error, Grid, Layout, Shape, Steps, refusal,
    support::{bits::members, job::WorkMeter, random::Random},
};

/// The prover's flips, after which a recipe is given up. That takes some seconds.
const MOST_WORK: u64 = 25_000_000;
/// After this many changes it starts afresh.
const CHANGES_PER_BOARD: usize = 3000;
/// How much worse a change may be, and still be kept about one time in three.
const TOLERANCE: f64 = 0.25;

/// What a puzzle is to be.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recipe {
    /// Its cells.
    pub grid: Grid,
    /// From 1 to 5.
    pub level: u8,
    /// Whether some cells show no number.
    pub has_silent_cells: bool,
    /// How many lines have a count. Each needs a hole for its label, which [`Self::with_lines`] sees to.
    pub lines: usize,
    /// How many coloured regions it has.
    pub colours: usize,
    /// Whether one clue at a time must be enough, at level 1.
    pub is_for_beginners: bool,
}

impl Recipe {
    /// A puzzle with numbers and silent cells.
    pub fn new(grid: Grid, level: u8) -> Self {
        Self {
            grid,
            level,
            has_silent_cells: true,
            lines: 0,
            colours: 0,
            is_for_beginners: false,
        }
    }

    /// The same on a board that suits the level and fits a phone.
    pub fn on(shape: Shape, level: u8) -> Result<Self, Error> {
        let side = if level <= 2 { 6 } else { 7 };
        let (width, height) = match (shape.wrapping(false) == Shape::TRIANGLE, shape.wraps()) {
            (true, true) => (8, 6),
            (true, false) => (side + 3, side - 1),
            _ if shape == Shape::HEX && level > 2 => (7, 8),
            _ => (side, side),
        };
        Ok(Self::new(Grid::shaped(shape, width, height)?, level))
    }

    /// Asks for `count` lines, and adds a row and a column of holes for their labels if the grid has no holes. The puzzle
    /// drops either of those if it comes to hold no label, and the shape allows.
    pub fn with_lines(mut self, count: usize) -> Result<Self, Error> {
        let (width, height) = (
            usize::from(self.grid.width()),
            usize::from(self.grid.height()),
        );
        if count > 0 && self.grid.area() == width * height {
            let grown = Grid::shaped(self.grid.shape(), width + 1, height + 1)?;
            self.grid = grown.with_holes(grown.cells().filter(|it| it.x == 0 || it.y == 0))?;
        }
        self.lines = count;
        Ok(self)
    }

    /// A search for such a puzzle, which needs each of its lines and regions. The same seed may give another puzzle in a
    /// later release.
    pub fn make(self, seed: u64) -> Steps<Result<Puzzle, Error>> {
        Steps::new(move |progress| async move {
            let mut maker = Maker::new(self, seed)?;
            let mut meter = WorkMeter::default();
            loop {
                let mut best = maker.fresh();
                for _ in 0..CHANGES_PER_BOARD {
                    let before = maker.work;
                    if let Some(next) = maker.changed(&best) {
                        if next.cost <= best.cost
                            || maker.random.fraction() < chance(next.cost - best.cost)
                        {
                            best = next;
                        }
                        if best.cost == 0.0 && maker.is_done(&best) {
                            return maker.puzzle(best);
                        }
                    }
                    maker.work += 10;
                    if maker.work > MOST_WORK {
                        return Err(refusal!(
                            NoBoardFound,
                            "error-puzzle-none",
                            level = self.level
                        ));
                    }
                    meter.after(40 * (maker.work - before)).await;
                }
                // Most are found on the first board, so this says little more than that it goes on.
                progress.set(maker.work as f32 / MOST_WORK as f32);
            }
        })
    }
}

/// About e to the power of −`harm` ÷ [`TOLERANCE`], in arithmetic that is the same on every machine.
fn chance(harm: f64) -> f64 {
    let root = (1.0 - harm / TOLERANCE / 16.0).max(0.0);
    (0..4).fold(root, |power, _| power * power)
}

#[derive(Clone)]
struct Draft {
    sketch: Sketch,
    /// For each of the sketch's first regions, its place among the lines. The rest are colours.
    lines: Vec<usize>,
    rounds: Rounds,
    /// How far it is from what is wanted.
    cost: f64,
}

struct Maker {
    recipe: Recipe,
    lines: Vec<Region>,
    random: Random,
    work: u64,
}

impl Maker {
    fn new(recipe: Recipe, seed: u64) -> Result<Self, Error> {
        check_grid(recipe.grid)?;
        let lines = Region::lines_on(recipe.grid);
        if !(1..=5).contains(&recipe.level) {
            return Err(refusal!(
                InvalidSize,
                "error-puzzle-level",
                level = recipe.level
            ));
        } else if recipe.lines > MOST_LINES.min(lines.len() / 2) || recipe.colours > MOST_COLOURS {
            return Err(refusal!(
                InvalidSize,
                "error-puzzle-regions",
                colours = MOST_COLOURS
            ));
        } else if recipe.grid.area() < 6 * usize::from(recipe.level) {
            let least = 6 * recipe.level;
            return Err(refusal!(
                NoBoardFound,
                "error-puzzle-small",
                level = recipe.level,
                least = least,
                most = MOST_CELLS
            ));
        }
        Ok(Self {
            recipe,
            lines,
            random: Random::new(seed),
            work: 0,
        })
    }

    /// One of `cells` as a set, or none if there are none.
    fn pick(&mut self, cells: Set) -> Set {
        let place = self.random.below(cells.count_ones().max(1) as usize);
        members(cells).nth(place).map_or(0, |it| 1 << it)
    }

    fn widest(&self) -> usize {
        if self.recipe.is_for_beginners {
            1
        } else {
            widest(self.recipe.level)
        }
    }

    fn fresh(&mut self) -> Draft {
        let Recipe {
            grid,
            level,
            lines,
            colours,
            ..
        } = self.recipe;
        let mut draft = Draft {
            sketch: Sketch {
                neighbours: neighbours_on(grid),
                regions: vec![0; lines + colours],
                ..Sketch::default()
            },
            lines: vec![usize::MAX; lines],
            rounds: Rounds::default(),
            cost: f64::MAX,
        };
        let (sketch, area) = (&mut draft.sketch, grid.area());
        for _ in 0..area * if level == 1 { 27 } else { 36 } / 100 {
            sketch.mines |= self.pick(sketch.cells() & !sketch.mines);
        }
        for _ in 0..area / 4 {
            sketch.open |= self.pick(sketch.covered() & !sketch.mines);
        }
        for _ in 0..usize::from(self.recipe.has_silent_cells) * area.div_ceil(12) {
            sketch.silent |= self.pick(sketch.covered() & !sketch.mines);
        }
        (0..lines + colours).for_each(|it| self.replace_region(&mut draft, it));
        draft
    }

    fn replace_region(&mut self, draft: &mut Draft, index: usize) {
        let sketch = &mut draft.sketch;
        if index < draft.lines.len() {
            draft.lines[index] = usize::MAX;
            let taken = Vec::from_iter(
                draft
                    .lines
                    .iter()
                    .filter_map(|&it| self.lines.get(it)?.label()),
            );
            let free = Vec::from_iter((0..self.lines.len()).filter(|&it| {
                taken
                    .iter()
                    .all(|&label| self.lines[it].label() != Some(label))
            }));
            draft.lines[index] = free[self.random.below(free.len())];
            sketch.regions[index] = set_of(
                self.recipe.grid,
                self.lines[draft.lines[index]].cells.iter().copied(),
            );
            return;
        }
        sketch.regions[index] = 0;
        let free = sketch.regions[draft.lines.len()..]
            .iter()
            .fold(sketch.cells(), |free, it| free & !it);
        let mut patch = self.pick(free);
        for _ in 0..2 + self.random.below((sketch.neighbours.len() / 8).clamp(1, 6)) {
            let around = members(patch).fold(0, |all, it| all | sketch.neighbours[it]);
            patch |= self.pick(around & free & !patch);
        }
        sketch.regions[index] = patch;
    }

    /// `draft` with one change, unless that is not allowed.
    fn changed(&mut self, draft: &Draft) -> Option<Draft> {
        let (old, mut next) = (&draft.sketch, draft.clone());
        // Half of the changes are made where it is stuck, or else among the cells that some round has yet to settle.
        let unsettled = match (draft.rounds.stuck, draft.rounds.all.len()) {
            (0, rounds @ 1..) => draft.rounds.all[self.random.below(rounds)].unsettled,
            (stuck, _) => stuck,
        };
        let zone = match members(self.pick(unsettled)).next() {
            Some(cell) if self.random.below(2) == 0 => 1 << cell | old.neighbours[cell],
            _ => old.cells(),
        };
        let sketch = &mut next.sketch;
        match self
            .random
            .below(if old.regions.is_empty() { 10 } else { 12 })
        {
            0..4 => {
                sketch.mines ^= self.pick(zone & !old.open);
                sketch.silent &= !sketch.mines;
            }
            4..7 if self.recipe.has_silent_cells => {
                sketch.silent ^= self.pick(zone & !old.mines);
                sketch.silent ^= self.pick(if sketch.is_sparing() { 0 } else { old.silent });
            }
            4..10 => {
                sketch.open ^= self.pick(zone & !old.mines);
                sketch.open ^= self.pick(if sketch.is_sparing() { 0 } else { old.open });
            }
            _ => {
                let index = self.random.below(old.regions.len());
                self.replace_region(&mut next, index);
            }
        }
        let sketch = &next.sketch;
        let density = 100 * sketch.mines.count_ones() / sketch.cells().count_ones();
        let is_allowed = sketch.is_sparing()
            && sketch.open != 0
            && (15..=50).contains(&density)
            && (sketch.silent != 0) == self.recipe.has_silent_cells
            && sketch.regions.iter().all(|it| it.count_ones() >= 3);
        if !is_allowed {
            return None;
        }
        // A cell's silence changes nothing until that cell opens.
        let is_same_start =
            (old.mines, old.open, &old.regions) == (sketch.mines, sketch.open, &sketch.regions);
        let hushed = old.silent ^ sketch.silent;
        let same = draft
            .rounds
            .all
            .iter()
            .take_while(|it| is_same_start && it.unsettled & hushed == hushed);
        next.rounds = sketch.rounds(self.widest(), &draft.rounds.all[..same.count()]);
        self.work += next.rounds.work;
        next.cost = self.cost(&next);
        Some(next)
    }

    fn cost(&mut self, Draft { sketch, rounds, .. }: &Draft) -> f64 {
        let unsolved = match rounds.stuck.count_ones() {
            0 => 0.0,
            cells => 0.5 + 4.0 * f64::from(cells) / f64::from(sketch.covered().count_ones()),
        };
        let too_easy = match self.recipe.level {
            1 => {
                0.3 * (sketch.neighbours.len() / 4)
                    .min(9)
                    .saturating_sub(rounds.all.len()) as f64
            }
            level => {
                let lack = sketch.shortfall(&rounds.all, level);
                0.5 * lack.width as f64 + 0.4 * lack.late_width as f64 + 0.1 * lack.share as f64
            }
        };
        let is_spare = |&index: &usize| {
            rounds.stuck != 0 || {
                let without = sketch.without_region(index).rounds(self.widest(), &[]);
                self.work += without.work;
                without.stuck == 0
            }
        };
        unsolved + too_easy + 0.4 * (0..sketch.regions.len()).filter(is_spare).count() as f64
    }

    /// Whether it has just the level, and would be another puzzle without any of its special clues.
    fn is_done(&mut self, Draft { sketch, rounds, .. }: &Draft) -> bool {
        let widths = |rounds: &Rounds| Vec::from_iter(rounds.all.iter().map(|it| it.width));
        let spoken = Sketch {
            silent: 0,
            ..sketch.clone()
        };
        self.work += 1000;
        sketch.level(rounds) == Some(self.recipe.level)
            && (sketch.silent == 0 || widths(&spoken.rounds(self.widest(), &[])) != widths(rounds))
            && (0..sketch.regions.len())
                .all(|it| sketch.without_region(it).is_solvable() == Some(false))
    }

    fn puzzle(&self, Draft { sketch, lines, .. }: Draft) -> Result<Puzzle, Error> {
        let grid = self.recipe.grid;
        let cells = |set| -> Vec<Cell> { cells_of(grid, set) };
        let colours = sketch.regions[lines.len()..].iter().map(|&it| Region {
            kind: RegionKind::Colour,
            cells: cells(it),
        });
        let puzzle = Puzzle {
            layout: Layout::new(grid, cells(sketch.mines))?.with_silent(cells(sketch.silent)),
            open: cells(sketch.open),
            regions: lines
                .iter()
                .map(|&it| self.lines[it].clone())
                .chain(colours)
                .collect(),
        };
        match lines.is_empty() {
            true => Ok(puzzle),
            false => puzzle.without_spare_margin(),
        }
    }
}
