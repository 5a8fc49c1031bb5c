//! Looks for one layout that meets some clues, which is far easier than counting all that do.
//!
//! It holds a layout that fits. To try an assumption it flips that cell, and then one cell after another of the
//! clues that this upsets, so its work stays near the assumption. From each dead end it learns a clause that rules
//! the dead end out, as a SAT solver does.

/// A cell, by the number that the caller gave it, and whether it is a mine.
pub(crate) type Literal = (usize, bool);

/// How much more a dead end counts than the one before, in choosing the next cell to flip.
const RECENCY: f64 = 1.05;

/// What a search came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Found {
    Layout,
    /// It is proved that none fits.
    Nothing,
    OutOfWork,
}

/// Why a cell is fixed, or what a dead end breaks.
#[derive(Clone, Copy, Debug)]
enum Cause {
    Choice,
    Clue(usize),
    Clause(usize),
}

#[derive(Debug, Default)]
struct Variable {
    /// In the layout that is held.
    held: bool,
    /// In the one that is being tried.
    is_mine: bool,
    /// If it is fixed: after how many choices, and why.
    fixed: Option<(usize, Cause)>,
    clues: Vec<usize>,
    /// The clauses to look at when it is fixed as safe, and as a mine.
    watchers: [Vec<usize>; 2],
    /// Its part in recent dead ends.
    activity: f64,
    is_marked: bool,
}

#[derive(Debug)]
struct Clue {
    cells: Vec<usize>,
    need: i32,
    /// The mines that it has too many of, in the layout that is being tried.
    excess: i32,
    is_listed: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Search {
    cells: Vec<Variable>,
    clues: Vec<Clue>,
    /// One literal of each must hold. The first two are the ones that are watched.
    clauses: Vec<Vec<Literal>>,
    /// The fixed cells in order, how many of them have been followed up, and where each choice begins.
    trail: Vec<usize>,
    followed: usize,
    choices: Vec<usize>,
    /// Every clue with an excess, and some that have lost it.
    upset: Vec<usize>,
    is_impossible: bool,
    bump: f64,
    /// In the solver's units.
    pub(crate) work: u64,
}

impl Search {
    /// A search with no clue yet, which holds the layout `mines`.
    pub(crate) fn new(mines: impl Iterator<Item = bool>) -> Self {
        let variable = |held| Variable {
            held,
            is_mine: held,
            ..Variable::default()
        };
        Self {
            cells: mines.map(variable).collect(),
            bump: 1.0,
            ..Self::default()
        }
    }

    /// Whether `cell` is a mine in the layout that is held.
    pub(crate) fn is_mine(&self, cell: usize) -> bool {
        self.cells[cell].held
    }

    /// Whether `cell` is proved to be as it is held.
    pub(crate) fn is_proved(&self, cell: usize) -> bool {
        self.cells[cell].fixed.is_some()
    }

    /// Demands `need` mines among `cells`. The next layout that is found has them.
    pub(crate) fn add(&mut self, cells: Vec<usize>, need: i32) {
        let index = self.clues.len();
        (cells.iter()).for_each(|&it| self.cells[it].clues.push(index));
        let mines = cells.iter().filter(|&&it| self.cells[it].is_mine).count();
        self.clues.push(Clue {
            cells,
            need,
            excess: mines as i32 - need,
            is_listed: true,
        });
        self.upset.push(index);
        self.is_impossible |= !self.follow_clue(index);
    }

    /// Looks for a layout in which all of `assumed` holds, for about `work`. One that is found is held from then on,
    /// and the cells in which it differs are added to `flipped`.
    pub(crate) fn find(
        &mut self,
        assumed: &[Literal],
        work: u64,
        flipped: &mut Vec<usize>,
    ) -> Found {
        let found = self.descend(assumed, self.work + work);
        if found == Found::Layout {
            // What is fixed before any choice differs only if a clue was added since.
            let new = self.choices.first().map_or(self.trail.len(), |&it| it);
            for &index in &self.trail[new..] {
                let cell = &mut self.cells[index];
                flipped.extend((cell.held != cell.is_mine).then_some(index));
                cell.held = cell.is_mine;
            }
        }
        self.take_back(0);
        found
    }

    /// Goes back to an earlier layout, given the cells that have been `flipped` since.
    pub(crate) fn restore(&mut self, flipped: &[usize]) {
        for &cell in flipped {
            self.cells[cell].held ^= true;
            self.flip(cell);
        }
    }

    fn descend(&mut self, assumed: &[Literal], limit: u64) -> Found {
        while !self.is_impossible {
            if let Some(broken) = self.follow() {
                self.learn(broken);
                continue;
            }
            if self.work > limit {
                return Found::OutOfWork;
            }
            if assumed.iter().any(|&it| self.value(it) == Some(false)) {
                break;
            }
            let open = assumed.iter().copied().find(|&it| self.value(it).is_none());
            let Some(choice) = open.or_else(|| self.remedy()) else {
                return Found::Layout;
            };
            self.choices.push(self.trail.len());
            self.fix(choice, Cause::Choice);
        }
        Found::Nothing
    }

    fn value(&self, (cell, is_mine): Literal) -> Option<bool> {
        let cell = &self.cells[cell];
        cell.fixed.map(|_| cell.is_mine == is_mine)
    }

    fn flip(&mut self, cell: usize) {
        let cell = &mut self.cells[cell];
        cell.is_mine ^= true;
        for &index in &cell.clues {
            let clue = &mut self.clues[index];
            clue.excess += if cell.is_mine { 1 } else { -1 };
            if !std::mem::replace(&mut clue.is_listed, true) {
                self.upset.push(index);
            }
        }
    }

    fn fix(&mut self, (cell, is_mine): Literal, cause: Cause) {
        self.cells[cell].fixed = Some((self.choices.len(), cause));
        if self.choices.is_empty() {
            self.cells[cell].held = is_mine;
        }
        if self.cells[cell].is_mine != is_mine {
            self.flip(cell);
        }
        self.trail.push(cell);
    }

    /// Keeps only the first `choices` choices, and what follows from them.
    fn take_back(&mut self, choices: usize) {
        let Some(&start) = self.choices.get(choices) else {
            return;
        };
        for cell in self.trail.split_off(start) {
            self.cells[cell].fixed = None;
            if self.cells[cell].is_mine != self.cells[cell].held {
                self.flip(cell);
            }
        }
        self.choices.truncate(choices);
        self.followed = start;
    }

    /// A flip that helps a clue which is upset, if there is one.
    fn remedy(&mut self) -> Option<Literal> {
        self.upset.retain(|&index| {
            let clue = &mut self.clues[index];
            clue.is_listed = clue.excess != 0;
            clue.is_listed
        });
        self.work += 20 * self.upset.len() as u64;
        let cells = &self.cells;
        let remedies = self.upset.iter().flat_map(|&index| {
            let clue = &self.clues[index];
            let helps = move |&&it: &&usize| {
                cells[it].fixed.is_none() && cells[it].is_mine == (clue.excess > 0)
            };
            clue.cells.iter().filter(helps)
        });
        // Where no dead end points anywhere, a flip that upsets few other clues ends the search soonest.
        let merit = |index: usize| {
            let cell = &cells[index];
            let helped = |&it: &usize| match self.clues[it].excess {
                0 => -1,
                excess => {
                    if (excess > 0) == cell.is_mine {
                        1
                    } else {
                        -1
                    }
                }
            };
            (cell.activity, cell.clues.iter().map(helped).sum::<i32>())
        };
        let ranked = remedies.map(|&it| (merit(it), it));
        let (_, best) = ranked.max_by(|a, b| a.0.0.total_cmp(&b.0.0).then(a.0.1.cmp(&b.0.1)))?;
        Some((best, !cells[best].is_mine))
    }

    /// Fixes all that follows from the trail, and gives what that breaks, if anything.
    fn follow(&mut self) -> Option<Cause> {
        while let Some(&cell) = self.trail.get(self.followed) {
            self.followed += 1;
            for place in 0..self.cells[cell].clues.len() {
                let clue = self.cells[cell].clues[place];
                if !self.follow_clue(clue) {
                    return Some(Cause::Clue(clue));
                }
            }
            if let Some(clause) = self.follow_clauses(cell) {
                return Some(Cause::Clause(clause));
            }
        }
        None
    }

    /// The mines that a clue still needs, and its cells that are not fixed.
    fn left(&self, clue: usize) -> (i32, i32) {
        let Clue { cells, need, .. } = &self.clues[clue];
        (cells.iter()).fold((*need, 0), |(need, room), &it| {
            match self.value((it, true)) {
                Some(is_mine) => (need - i32::from(is_mine), room),
                None => (need, room + 1),
            }
        })
    }

    /// Fixes the cells of a clue that is full or has no room to spare, and says whether it can still be met.
    fn follow_clue(&mut self, clue: usize) -> bool {
        self.work += 12;
        let (need, room) = self.left(clue);
        if room > 0 && (need == 0 || need == room) {
            for place in 0..self.clues[clue].cells.len() {
                let cell = self.clues[clue].cells[place];
                if self.cells[cell].fixed.is_none() {
                    self.fix((cell, need > 0), Cause::Clue(clue));
                }
            }
        }
        (0..=room).contains(&need)
    }

    /// Looks at the clauses that fixing `cell` has taken a watched literal from, and gives one that is broken.
    fn follow_clauses(&mut self, cell: usize) -> Option<usize> {
        let side = usize::from(self.cells[cell].is_mine);
        let (mut watchers, mut broken) =
            (std::mem::take(&mut self.cells[cell].watchers[side]), None);
        watchers.retain(|&index| {
            if broken.is_some() {
                return true;
            }
            self.work += 6;
            if self.clauses[index][0].0 == cell {
                self.clauses[index].swap(0, 1);
            }
            let (clause, other) = (&self.clauses[index], self.clauses[index][0]);
            if self.value(other) == Some(true) {
                return true;
            }
            self.work += clause.len() as u64;
            let spare = (2..clause.len()).find(|&it| self.value(clause[it]) != Some(false));
            match (spare, self.value(other)) {
                (Some(place), _) => {
                    self.clauses[index].swap(1, place);
                    self.watch(index, 1);
                }
                (None, None) => self.fix(other, Cause::Clause(index)),
                (None, Some(_)) => broken = Some(index),
            }
            spare.is_none()
        });
        self.cells[cell].watchers[side] = watchers;
        broken
    }

    fn watch(&mut self, clause: usize, place: usize) {
        let (cell, is_mine) = self.clauses[clause][place];
        self.cells[cell].watchers[usize::from(!is_mine)].push(clause);
    }

    /// The fixed cells that made `cause` fix `cell`, or with no cell, that broke it.
    fn reasons(&self, cause: Cause, cell: Option<usize>) -> Vec<usize> {
        match cause {
            Cause::Choice => Vec::new(),
            Cause::Clue(clue) => {
                let by_mines = cell.map_or(self.left(clue).0 < 0, |it| !self.cells[it].is_mine);
                let cells = self.clues[clue].cells.iter().copied();
                cells
                    .filter(|&it| self.value((it, by_mines)) == Some(true))
                    .collect()
            }
            Cause::Clause(clause) => {
                let cells = self.clauses[clause].iter().map(|it| it.0);
                cells.filter(|&it| Some(it) != cell).collect()
            }
        }
    }

    fn depth(&self, cell: usize) -> usize {
        self.cells[cell].fixed.map_or(0, |it| it.0)
    }

    /// Traces a dead end back to one cell since the last choice, and goes back to where that cell must be otherwise.
    fn learn(&mut self, broken: Cause) {
        if self.choices.is_empty() {
            self.is_impossible = true;
            return;
        }
        let (mut earlier, mut pending, mut place) = (Vec::new(), 0, self.trail.len());
        let mut reasons = self.reasons(broken, None);
        let pivot = loop {
            self.work += 30 + 4 * reasons.len() as u64;
            for cell in reasons {
                if self.depth(cell) == 0 || std::mem::replace(&mut self.cells[cell].is_marked, true)
                {
                    continue;
                }
                self.cells[cell].activity += self.bump;
                match self.depth(cell) == self.choices.len() {
                    true => pending += 1,
                    false => earlier.push(cell),
                }
            }
            let marked = (0..place).rfind(|&it| self.cells[self.trail[it]].is_marked);
            place = marked.expect("a dead end follows from the last choice");
            let cell = self.trail[place];
            self.cells[cell].is_marked = false;
            pending -= 1;
            match self.cells[cell].fixed {
                Some((_, cause)) if pending > 0 => reasons = self.reasons(cause, Some(cell)),
                _ => break cell,
            }
        };
        (earlier.iter()).for_each(|&it| self.cells[it].is_marked = false);
        earlier.sort_by_key(|&it| std::cmp::Reverse(self.depth(it)));
        let cells = [pivot].into_iter().chain(earlier);
        let clause = Vec::from_iter(cells.map(|it| (it, !self.cells[it].is_mine)));
        self.take_back(clause.get(1).map_or(0, |it| self.depth(it.0)));
        let index = self.clauses.len();
        self.fix(clause[0], Cause::Clause(index));
        self.clauses.push(clause);
        if !self.choices.is_empty() {
            (0..2).for_each(|place| self.watch(index, place));
        }
        self.bump *= RECENCY;
        if self.bump > 1e200 {
            (self.cells.iter_mut()).for_each(|it| it.activity /= self.bump);
            self.bump = 1.0;
        }
    }
}
