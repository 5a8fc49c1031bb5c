//! Which cells are certain, where the layouts are too many to count.
//!
//! A cell is certain if the numbers allow no layout with it the other way, and in doubt if two layouts that meet the
//! total too differ in it. If the work runs out before either is shown, it is *undecided*.

use std::collections::VecDeque;

use super::{
    Impossible, Spot,
    knowledge::{Fact, Knowledge},
    search::{Found, Literal, Search},
};
use crate::{support::job::WorkMeter, support::random::Random};

/// The work for a board, and for each cell of its frontier.
const BOARD_WORK: u64 = 24_000_000;
const CELL_WORK: u64 = 4000;
/// The work of one try, between two pauses.
const TRY_WORK: u64 = 200_000;
/// After this many flips in a row that bring the total no nearer, it is given up.
const MOST_IDLE_FLIPS: usize = 200;

/// One layout of the frontier after another.
struct Explorer {
    search: Search,
    /// The frontier, in the search's order.
    spots: Vec<Spot>,
    interior: i32,
    /// The mines that the layout leaves for the interior, which must be able to hold them.
    spare: i32,
    /// The cells that have changed since the layout last met the total.
    flipped: Vec<usize>,
    work_limit: u64,
    pace: WorkMeter,
    random: Random,
}

impl Explorer {
    /// It begins from the layout `is_mine`, and does not know the numbers yet.
    fn new(known: &Knowledge, is_mine: impl Fn(Spot) -> bool, seed: u64) -> Self {
        let is_on_frontier =
            |&it: &Spot| known.at(it).fact == Fact::Unknown && known.at(it).open != 0;
        let spots = Vec::from_iter(known.spots().filter(is_on_frontier));
        Self {
            search: Search::new(spots.iter().map(|&it| is_mine(it))),
            interior: (known.unknown() - spots.len()) as i32,
            spare: 0,
            flipped: Vec::new(),
            work_limit: BOARD_WORK + CELL_WORK * spots.len() as u64,
            pace: WorkMeter::default(),
            random: Random::new(seed),
            spots,
        }
    }

    fn has_work(&self) -> bool {
        self.search.work < self.work_limit
    }

    /// Takes in the numbers one by one, and says whether a layout was found that meets them all.
    async fn meet_numbers(&mut self, known: &Knowledge) -> Result<bool, Impossible> {
        for &clue in known.clues() {
            let cells = known.around(clue, known.at(clue).unknown);
            let places = cells.map(|spot| self.spots.partition_point(|&it| it < spot));
            self.search
                .add(places.collect(), known.at(clue).need.into());
            loop {
                match self.find(&[]).await {
                    Found::Layout => break,
                    Found::Nothing => return Err(Impossible::Near(clue)),
                    Found::OutOfWork if self.has_work() => {}
                    Found::OutOfWork => return Ok(false),
                }
            }
        }
        let mines = (0..self.spots.len()).filter(|&it| self.search.is_mine(it));
        self.spare = known.mines_left() - mines.count() as i32;
        self.flipped.clear();
        Ok(true)
    }

    async fn find(&mut self, assumed: &[Literal]) -> Found {
        const CALL_WORK: u64 = 50;
        let (work, old) = (self.search.work, self.flipped.len());
        self.search.work += CALL_WORK;
        let found = self.search.find(assumed, TRY_WORK, &mut self.flipped);
        self.spare -= self.mines_gained(old);
        self.pace.after(self.search.work - work).await;
        found
    }

    /// What the flips from `start` on have added to the frontier's mines.
    fn mines_gained(&self, start: usize) -> i32 {
        let mut flipped = self.flipped[start..].to_vec();
        flipped.sort_unstable();
        let changed = flipped.chunk_by(usize::eq).filter(|it| it.len() % 2 == 1);
        changed
            .map(|it| if self.search.is_mine(it[0]) { 1 } else { -1 })
            .sum()
    }

    fn undo_flips(&mut self, start: usize) {
        self.spare += self.mines_gained(start);
        self.search.restore(&self.flipped.split_off(start));
    }

    /// Flips cells at random until from `least` to `most` mines are spare, and says whether that worked.
    async fn meet_total(&mut self, least: i32, most: i32, kept: Option<Literal>) -> bool {
        let gap = |spare: i32| (least - spare).max(spare - most).max(0);
        let mut idle = 0;
        while gap(self.spare) > 0
            && idle < MOST_IDLE_FLIPS
            && self.has_work()
            && !self.spots.is_empty()
        {
            let (before, start) = (gap(self.spare), self.flipped.len());
            let flip = (self.random.below(self.spots.len()), self.spare > most);
            self.find(&Vec::from_iter(kept.into_iter().chain([flip])))
                .await;
            idle = if gap(self.spare) < before {
                0
            } else {
                idle + 1
            };
            if gap(self.spare) > before {
                self.undo_flips(start);
            }
        }
        gap(self.spare) == 0
    }
}

/// Settles in `known` each cell that the numbers prove, and gives the cells that are left undecided.
pub(super) async fn decide(known: &mut Knowledge) -> Result<Vec<Spot>, Impossible> {
    let mut explorer = Explorer::new(known, |_| false, 0);
    let (cells, interior) = (0..explorer.spots.len(), explorer.interior);
    let (mut in_doubt, mut interior_in_doubt) = (vec![false; cells.len()], false);
    if explorer.meet_numbers(known).await? {
        let meets_total = explorer.meet_total(0, interior, None).await;
        let first = Vec::from_iter(cells.clone().map(|it| explorer.search.is_mine(it)));
        // Some layout must leave the interior a mine, and some a safe cell.
        interior_in_doubt = meets_total;
        for (least, most) in [(1, interior), (0, interior - 1)] {
            explorer.flipped.clear();
            if least > most || !explorer.meet_total(least, most, None).await {
                explorer.undo_flips(0);
                interior_in_doubt = false;
            }
        }
        // A cell that takes long goes to the back, and what is learnt from the others helps with it.
        let mut queue = VecDeque::from_iter(cells.clone());
        while let Some(cell) = queue.pop_front().filter(|_| explorer.has_work()) {
            if in_doubt[cell] {
                continue;
            }
            explorer.flipped.clear();
            let other_way = (cell, !first[cell]);
            match explorer.find(&[other_way]).await {
                Found::Layout if !meets_total => {}
                Found::Layout if explorer.meet_total(0, interior, Some(other_way)).await => {
                    for &it in explorer.flipped.iter().chain([&cell]) {
                        in_doubt[it] |= explorer.search.is_mine(it) != first[it];
                    }
                }
                Found::Layout => explorer.undo_flips(0),
                Found::Nothing => {}
                Found::OutOfWork => queue.push_back(cell),
            }
        }
    }
    let mut undecided = Vec::from_iter(known.interior().filter(|_| !interior_in_doubt));
    for (cell, &spot) in explorer.spots.iter().enumerate() {
        if explorer.search.is_proved(cell) {
            known.settle(spot, explorer.search.is_mine(cell));
        } else if !in_doubt[cell] {
            undecided.push(spot);
        }
    }
    known.deduce().map_err(Impossible::Near)?;
    Ok(undecided)
}

/// The mines under the unknown cells of a layout that fits `known`, found by changing little of the layout `is_mine`.
pub(super) async fn layout_near(
    known: &Knowledge,
    is_mine: impl Fn(Spot) -> bool,
    random: &mut Random,
) -> Option<Vec<Spot>> {
    let mut explorer = Explorer::new(known, is_mine, random.below(1 << 31) as u64);
    let fits = explorer.meet_numbers(known).await.ok()?
        && explorer.meet_total(0, explorer.interior, None).await;
    fits.then(|| {
        let mut interior = Vec::from_iter(known.interior());
        let scattered = random.choose(&mut interior, explorer.spare as usize);
        let spots = explorer.spots.iter().enumerate();
        let mines = spots
            .filter(|it| explorer.search.is_mine(it.0))
            .map(|it| it.1);
        mines.chain(scattered).copied().collect()
    })
}

/// Whether some clues can all be met, whatever the total.
#[derive(Debug)]
pub(crate) enum Clash<T> {
    /// These of them cannot.
    Among(Vec<T>),
    None,
    Unknown,
}

/// Some cells by their numbers, and how many mines they hold.
type Clue = (Vec<usize>, i32);

/// The places of early ones of `clues`, on `cells` cells, that cannot be met along with `supposed`. None of them is
/// spare, unless the work ran out.
pub(crate) async fn clash(cells: usize, supposed: &Clue, clues: &[Clue]) -> Clash<usize> {
    let (mut needed, mut suspects) = (Vec::new(), 0..clues.len());
    let (mut pace, mut work) = (WorkMeter::default(), 0);
    // The clue that first makes the others impossible is needed, and goes to the front for the next round.
    loop {
        let mut search = Search::new(std::iter::repeat_n(false, cells));
        search.add(supposed.0.clone(), supposed.1);
        work += 10 * cells as u64;
        let mut last = None;
        for (place, clue) in needed.iter().copied().chain(suspects.clone()).enumerate() {
            search.add(clues[clue].0.clone(), clues[clue].1);
            let mut found = Found::OutOfWork;
            while found == Found::OutOfWork && work < BOARD_WORK {
                search.work = 100;
                found = search.find(&[], TRY_WORK, &mut Vec::new());
                work += search.work;
                pace.after(search.work).await;
            }
            if found != Found::Layout {
                last = Some((found, place, clue));
                break;
            }
        }
        match last {
            None => return Clash::None,
            Some((Found::Nothing, place, _)) if place < needed.len() => {
                return Clash::Among(needed);
            }
            Some((Found::Nothing, _, clue)) => {
                needed.push(clue);
                suspects.end = clue;
            }
            Some(_) if needed.is_empty() => return Clash::Unknown,
            Some(_) => return Clash::Among(needed.into_iter().chain(suspects).collect()),
        }
    }
}
