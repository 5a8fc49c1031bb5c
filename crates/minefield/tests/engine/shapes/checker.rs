//! Plays a board by logic, from what `minefield describe` says of its outlines and mines. It uses nothing of the library,
//! and works out the neighbours for itself.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

pub struct Board {
    pub neighbours: Vec<Vec<usize>>,
    mines: Vec<bool>,
    first: usize,
}

/// Some unknown cells, and the mines among them.
type Clue = (Vec<usize>, i32);

impl Board {
    /// On a board that wraps, corners that are `period` apart are one.
    pub fn read(line: &Value, period: Option<[f64; 2]>) -> Self {
        let cells = line["cells"].as_array().unwrap();
        let key = |corner: &Value| {
            [0, 1].map(|axis| {
                // The shift keeps a corner off the seam, and off the edge between two roundings.
                let at = corner[axis].as_f64().unwrap() + 0.0317;
                (10.0 * period.map_or(at, |it| at.rem_euclid(it[axis]))).floor() as i64
            })
        };
        let mut by_corner = BTreeMap::<_, Vec<usize>>::new();
        for (index, cell) in cells.iter().enumerate() {
            for corner in cell["corners"].as_array().unwrap() {
                by_corner.entry(key(corner)).or_default().push(index);
            }
        }
        let mut neighbours = vec![BTreeSet::new(); cells.len()];
        for sharing in by_corner.values() {
            for &cell in sharing {
                neighbours[cell].extend(sharing.iter().filter(|&&it| it != cell));
            }
        }
        Self {
            neighbours: neighbours.into_iter().map(Vec::from_iter).collect(),
            mines: cells.iter().map(|it| it["mine"] == true).collect(),
            first: cells.iter().position(|it| it["open"] == true).unwrap(),
        }
    }

    pub fn starts_with_an_opening(&self) -> bool {
        !self.neighbours[self.first].iter().any(|&it| self.mines[it])
    }

    /// Whether logic clears it. Unless it `may_search`, it looks at one number at a time.
    pub fn is_cleared(&self, may_search: bool) -> bool {
        let mut is_known = vec![false; self.mines.len()];
        is_known[self.first] = true;
        loop {
            let unknown = Vec::from_iter((0..is_known.len()).filter(|&it| !is_known[it]));
            if unknown.iter().all(|&it| self.mines[it]) || unknown.iter().all(|&it| !self.mines[it])
            {
                return true;
            }
            let count = |cells: &[usize]| cells.iter().filter(|&&it| self.mines[it]).count() as i32;
            let open = (0..is_known.len()).filter(|&it| is_known[it] && !self.mines[it]);
            let around = open.map(|it| {
                Vec::from_iter(
                    self.neighbours[it]
                        .iter()
                        .copied()
                        .filter(|&it| !is_known[it]),
                )
            });
            let clues = Vec::from_iter(
                around
                    .filter(|it| !it.is_empty())
                    .map(|it| (it.clone(), count(&it))),
            );
            let plain = clues
                .iter()
                .filter(|it| it.1 == 0 || it.1 == it.0.len() as i32);
            let mut proved = Vec::from_iter(plain.flat_map(|it| it.0.clone()));
            if proved.is_empty() && may_search {
                let is_proved = |cell: usize, mut work| {
                    let mut tried = vec![None; is_known.len()];
                    tried[cell] = Some(!self.mines[cell]);
                    let free = unknown.len() as i32 - 1;
                    let mines = count(&unknown) - i32::from(!self.mines[cell]);
                    can_be_met(&clues, &mut tried, [mines, free], &mut work) == Some(false)
                };
                let mut efforts = [10, 300, 30_000, 3_000_000].into_iter();
                proved.extend(
                    efforts.find_map(|work| unknown.iter().find(|&&it| is_proved(it, work))),
                );
            }
            if proved.is_empty() {
                return false;
            }
            proved.into_iter().for_each(|it| is_known[it] = true);
        }
    }
}

/// Whether `mines` more mines on the `free` cells that are not `tried` can meet every clue, unless `work` runs out.
fn can_be_met(
    clues: &[Clue],
    tried: &mut [Option<bool>],
    [mines, free]: [i32; 2],
    work: &mut u32,
) -> Option<bool> {
    *work = work.checked_sub(1)?;
    let mut best = None;
    for (cells, need) in clues {
        let need = need - cells.iter().filter(|&&it| tried[it] == Some(true)).count() as i32;
        let room = cells.iter().filter(|&&it| tried[it].is_none()).count() as i32;
        if need < 0 || need > room || need > mines {
            return Some(false);
        }
        // A clue with no choice comes first, and then one that has been begun.
        let rank = (need != 0 && need != room, room == cells.len() as i32, room);
        if room > 0 && best.is_none_or(|(least, _)| rank < least) {
            best = Some((rank, cells));
        }
    }
    let Some((_, cells)) = best.filter(|_| (0..=free).contains(&mines)) else {
        return Some((0..=free).contains(&mines));
    };
    let cell = *cells.iter().find(|&&it| tried[it].is_none()).unwrap();
    for is_mine in [false, true] {
        tried[cell] = Some(is_mine);
        if can_be_met(clues, tried, [mines - i32::from(is_mine), free - 1], work)? {
            return Some(true);
        }
    }
    tried[cell] = None;
    Some(false)
}
