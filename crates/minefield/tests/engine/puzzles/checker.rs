//! Solves a puzzle from what `describe` prints, and works out its level. It shares no code with the engine.

use serde_json::Value;

#[derive(Clone)]
pub struct Puzzle {
    neighbours: Vec<Vec<usize>>,
    pub mine: Vec<bool>,
    pub open: Vec<bool>,
    pub silent: Vec<bool>,
    pub regions: Vec<Vec<usize>>,
}

/// Unsettled cells, and the mines among them.
pub type Clue = (Vec<usize>, usize);

impl Puzzle {
    pub fn read(line: &Value) -> Self {
        let cells = line["cells"].as_array().unwrap();
        let flags = |name: &str| Vec::from_iter(cells.iter().map(|it| it[name].as_bool().unwrap()));
        let list = |it: &Value| serde_json::from_value::<Vec<usize>>(it.clone()).unwrap();
        let mine = flags("mine");
        let regions = line["regions"].as_array().unwrap().iter().map(|region| {
            let cells = list(&region["cells"]);
            assert_eq!(
                region["mines"],
                cells.iter().filter(|&&it| mine[it]).count()
            );
            cells
        });
        Self {
            neighbours: cells.iter().map(|it| list(&it["neighbours"])).collect(),
            regions: regions.collect(),
            open: flags("open"),
            silent: flags("silent"),
            mine,
        }
    }

    /// Rows with `*` for a mine, `O` for an open cell, `s` for a silent one and `S` for both.
    pub fn of_squares(picture: &str) -> Self {
        let (width, letters) = (picture.find('/').unwrap(), picture.replace('/', ""));
        let has = |wanted: &str| Vec::from_iter(letters.chars().map(|it| wanted.contains(it)));
        let touch = |a: usize, b: usize| {
            (a % width)
                .abs_diff(b % width)
                .max((a / width).abs_diff(b / width))
                == 1
        };
        let around = |a| (0..letters.len()).filter(|&b| touch(a, b)).collect();
        Self {
            neighbours: (0..letters.len()).map(around).collect(),
            mine: has("*"),
            open: has("OS"),
            silent: has("sS"),
            regions: Vec::new(),
        }
    }

    /// The clues on show once the cells `settled` are. The total comes last.
    pub fn clues(&self, settled: &[bool]) -> Vec<Clue> {
        let all = Vec::from_iter(0..self.mine.len());
        let shown = all
            .iter()
            .filter(|&&it| settled[it] && !self.mine[it] && !self.silent[it]);
        let sets = shown
            .map(|&it| &self.neighbours[it])
            .chain(&self.regions)
            .chain([&all]);
        let mut clues = Vec::new();
        for set in sets {
            let cells = Vec::from_iter(set.iter().copied().filter(|&it| !settled[it]));
            let clue = (
                cells.clone(),
                cells.iter().filter(|&&it| self.mine[it]).count(),
            );
            if !cells.is_empty() && !clues.contains(&clue) {
                clues.push(clue);
            }
        }
        clues
    }

    /// A layout that meets `clues` with `cell` the other way. Cells that they do not hold stay as they are.
    pub fn other_layout(&self, clues: &[&Clue], cell: usize) -> Option<Vec<bool>> {
        let mut layout = vec![None; self.mine.len()];
        layout[cell] = Some(!self.mine[cell]);
        let is_found = self.fill(clues, &mut layout);
        is_found.then(|| {
            layout
                .iter()
                .zip(&self.mine)
                .map(|(new, old)| new.unwrap_or(*old))
                .collect()
        })
    }

    fn fill(&self, clues: &[&Clue], layout: &mut [Option<bool>]) -> bool {
        let mut tightest: Option<(usize, usize)> = None;
        for (cells, mines) in clues {
            let count = |value| cells.iter().filter(|&&it| layout[it] == value).count();
            let (laid, free) = (count(Some(true)), count(None));
            if laid > *mines || laid + free < *mines {
                return false;
            }
            let next = cells.iter().find(|&&it| layout[it].is_none());
            let choices = if laid == *mines || laid + free == *mines {
                0
            } else {
                free
            };
            tightest = tightest
                .into_iter()
                .chain(next.map(|&it| (choices, it)))
                .min();
        }
        let Some((_, cell)) = tightest else {
            return true;
        };
        for value in [self.mine[cell], !self.mine[cell]] {
            layout[cell] = Some(value);
            if self.fill(clues, layout) {
                return true;
            }
        }
        layout[cell] = None;
        false
    }

    /// Whether `chosen` and up to `more` of the clues `others` settle `cell`. A layout that says otherwise must break one.
    fn can_prove<'a>(
        &self,
        cell: usize,
        chosen: &mut Vec<&'a Clue>,
        others: &[&'a Clue],
        more: usize,
    ) -> bool {
        let Some(layout) = self.other_layout(chosen, cell) else {
            return true;
        };
        let mut rest = others.to_vec();
        let is_broken =
            |(cells, mines): &Clue| cells.iter().filter(|&&it| layout[it]).count() != *mines;
        more > 0
            && others.iter().filter(|it| is_broken(it)).any(|&clue| {
                rest.retain(|&it| it != clue);
                chosen.push(clue);
                let is_proved = self.can_prove(cell, chosen, &rest, more - 1);
                chosen.pop();
                is_proved
            })
    }

    fn is_done(&self, settled: &[bool]) -> bool {
        (0..self.mine.len()).all(|it| settled[it] || self.mine[it])
    }

    pub fn is_solvable(&self) -> bool {
        let mut settled = self.open.clone();
        while !self.is_done(&settled) {
            let clues = self.clues(&settled);
            let is_certain = |&it: &usize| {
                !settled[it] && self.other_layout(&Vec::from_iter(&clues), it).is_none()
            };
            match (0..settled.len()).find(is_certain) {
                Some(cell) => settled[cell] = true,
                None => return false,
            }
        }
        true
    }

    /// Each round's width and the cells that were settled before it, unless one is wider than 8.
    pub fn rounds(&self) -> Option<Vec<(usize, usize)>> {
        let (mut settled, mut rounds, mut done) = (self.open.clone(), Vec::new(), 0);
        while !self.is_done(&settled) {
            let clues = self.clues(&settled);
            let clues = Vec::from_iter(&clues);
            let mut open = Vec::from_iter((0..settled.len()).filter(|&it| !settled[it]));
            let (width, cells) = (1..=8).find_map(|width| {
                if width == 3 {
                    open.retain(|&it| self.other_layout(&clues, it).is_none());
                }
                let cells = open
                    .iter()
                    .copied()
                    .filter(|&it| self.can_prove(it, &mut Vec::new(), &clues, width));
                Some((width, Vec::from_iter(cells))).filter(|it| !it.1.is_empty())
            })?;
            rounds.push((width, done));
            done += cells.len();
            cells.iter().for_each(|&it| settled[it] = true);
        }
        Some(rounds)
    }

    pub fn level(&self) -> Option<usize> {
        let rounds = self.rounds()?;
        let count = |flags: &[bool]| flags.iter().filter(|&&it| it).count();
        let (cells, open) = (self.mine.len(), count(&self.open));
        let at_least = |width| rounds.iter().filter(move |it| it.0 >= width);
        let meets = |level| {
            at_least(level).count() >= 3
                && 5 * at_least(2).count() >= 2 * rounds.len()
                && at_least(level).any(|it| 3 * it.1 >= 2 * (cells - open))
                && 4 * open <= cells
                && 3 * count(&self.silent) <= cells - count(&self.mine)
        };
        let rows = [(5, 8), (4, 6), (3, 4), (2, 2), (1, 2)].into_iter();
        let mut met = rows.filter(|&(level, widest)| {
            at_least(widest + 1).count() == 0 && (level == 1 || meets(level))
        });
        met.next().map(|it| it.0)
    }
}
