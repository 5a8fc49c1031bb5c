//! Shows that some numbers cannot all be met, in the fewest steps that a person would take.

use super::facts::Clue;
use crate::Cell;

/// A cell, and whether it is taken to be a mine.
pub(super) type Supposed = (Cell, bool);

/// The numbers that force cells, one after another, and how that ends.
#[derive(Debug)]
pub(super) struct Refutation {
    pub forced: Vec<(Clue, Vec<Supposed>)>,
    pub end: End,
}

#[derive(Debug)]
pub(super) enum End {
    Broken(Clue),
    /// The cell as a mine, and as safe.
    Cases(Cell, Box<[Refutation; 2]>),
}

/// The mines that `clue` still needs, and its cells that are not taken for anything yet.
pub(super) fn left(clue: &Clue, supposed: &[Supposed]) -> (i32, Vec<Cell>) {
    let free = clue
        .cells()
        .iter()
        .filter(|&&cell| supposed.iter().all(|it| it.0 != cell));
    (tally(clue, supposed).0, free.copied().collect())
}

/// The same, with only the count of those cells.
fn tally(clue: &Clue, supposed: &[Supposed]) -> (i32, i32) {
    let taken = supposed.iter().filter(|it| clue.touches(it.0));
    taken.fold((clue.need.into(), clue.room.into()), |(need, room), it| {
        (need - i32::from(it.1), room - 1)
    })
}

impl Refutation {
    /// It prefers few cases, and gives up when `work` runs out.
    pub fn find(clues: &[Clue], supposed: &[Supposed], work: &mut usize) -> Option<Self> {
        const DEEPEST: usize = 5;
        (0..=DEEPEST).find_map(|depth| Self::within(clues, supposed.to_vec(), depth, work))
    }

    fn within(
        clues: &[Clue],
        mut supposed: Vec<Supposed>,
        depth: usize,
        work: &mut usize,
    ) -> Option<Self> {
        let mut forced = Vec::new();
        let end = loop {
            // A triangle's number has more cells than a square's, and each is looked for among the supposed.
            let cells: usize = clues.iter().map(|it| it.cells().len()).sum();
            *work = work.checked_sub(cells * supposed.len())?;
            let states = Vec::from_iter(clues.iter().map(|clue| (*clue, tally(clue, &supposed))));
            if let Some((clue, _)) =
                (states.iter()).find(|(_, (need, room))| !(0..=*room).contains(need))
            {
                break End::Broken(*clue);
            }
            let is_settled =
                |(_, (need, room)): &&(Clue, (i32, i32))| *room > 0 && (*need == 0 || need == room);
            let Some((clue, (need, _))) = states.iter().find(is_settled) else {
                break Self::split(clues, &supposed, depth.checked_sub(1)?, work)?;
            };
            let free = left(clue, &supposed).1;
            let cells = Vec::from_iter(free.iter().map(|&cell| (cell, *need > 0)));
            supposed.extend(&cells);
            forced.push((*clue, cells));
        };
        // A step that nothing later leans on is left out.
        let mut needed = Self {
            forced: Vec::new(),
            end,
        };
        for (clue, cells) in forced.into_iter().rev() {
            if needed
                .clues()
                .iter()
                .any(|later| cells.iter().any(|it| later.touches(it.0)))
            {
                needed.forced.insert(0, (clue, cells));
            }
        }
        Some(needed)
    }

    fn split(clues: &[Clue], supposed: &[Supposed], depth: usize, work: &mut usize) -> Option<End> {
        let mut cells = Vec::from_iter(clues.iter().flat_map(|clue| left(clue, supposed).1));
        cells.sort_unstable();
        // Only a cell that two numbers share carries anything from one to the other.
        let shared = cells
            .chunk_by(Cell::eq)
            .filter(|it| it.len() > 1)
            .map(|it| it[0]);
        let mut cases = shared.filter_map(|cell| {
            let mut case =
                |mine| Self::within(clues, [supposed, &[(cell, mine)]].concat(), depth, work);
            Some((cell, [case(true)?, case(false)?]))
        });
        let (cell, both) = match depth {
            0 | 1 => cases.min_by_key(|(_, both)| both[0].clues().len() + both[1].clues().len())?,
            _ => cases.next()?,
        };
        Some(End::Cases(cell, Box::new(both)))
    }

    /// Each number that a step is about, as often as it is.
    pub fn clues(&self) -> Vec<Clue> {
        let last = match &self.end {
            End::Broken(clue) => vec![*clue],
            End::Cases(_, both) => both.iter().flat_map(Self::clues).collect(),
        };
        self.forced.iter().map(|it| it.0).chain(last).collect()
    }
}
