//! Best times, win rates and streaks.

use std::collections::{BTreeSet, HashMap};

use minefield::{Grade, Mode, Origin, Size, Start, metrics};

use crate::storage::{History, Status, Summary};

const BEST_TIMES: usize = 5;

/// What wins are compared by.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Measure {
    #[default]
    Time,
    Speed,
    Efficiency,
}

impl Measure {
    /// Milliseconds, 3BV/s or 3BV a click. A win that took no time has no speed.
    pub fn of(self, game: &Summary) -> Option<f64> {
        match self {
            Self::Time => Some(game.time_ms.into()),
            Self::Speed => metrics::bbbv_per_second(game.solved_bbbv, game.time_ms),
            Self::Efficiency => metrics::efficiency(game.solved_bbbv, game.clicks),
        }
    }
}

/// The games that compete with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Category {
    Board(Size, Mode, Start, Grade),
    Daily,
    /// Games from elsewhere, which never compete with those played here.
    Imported(Size),
}

impl Summary {
    pub fn category(&self) -> Category {
        match self.origin {
            Origin::Daily(_) => Category::Daily,
            Origin::Imported => Category::Imported(self.size),
            _ => Category::Board(
                self.size,
                self.mode.in_force(self.origin, self.assisted),
                self.start,
                self.grade,
            ),
        }
    }

    /// Whether it was left within a few moves. The clicks of a game that a crash cut short are unknown.
    pub fn is_false_start(&self) -> bool {
        let is_brief = self.clicks <= 3 && (self.clicks > 0 || self.time_ms < 10_000);
        !self.is_finished() && is_brief && self.category() != Category::Daily
    }

    /// Whether it can set a record.
    pub fn counts(&self) -> bool {
        self.is_finished() && !self.assisted
    }
}

/// The figures of the finished, unassisted games in one category.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figures {
    pub played: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// Oldest first.
    pub wins: Vec<Summary>,
    pub best_ms: Option<u32>,
}

/// How a win compares with the others of its kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// From 1.
    pub rank: usize,
    pub wins: usize,
    pub best_other_ms: Option<u32>,
}

impl Figures {
    /// The share of games won, in percent. It reads 0 or 100 only if it is.
    pub fn win_rate(&self) -> String {
        let (won, played) = (self.wins.len(), self.played.max(1));
        match (200 * won + played) / (2 * played) {
            0 if won > 0 => format!("{:.1}%", (1000 * won).div_ceil(played) as f64 / 10.0),
            100 if won < played => format!("{:.1}%", (1000 * won / played) as f64 / 10.0),
            whole => format!("{whole}%"),
        }
    }

    /// The best few wins, the best first. Of two equal ones the earlier holds the record.
    pub fn best_by(&self, measure: Measure) -> Vec<Summary> {
        let sign = if measure == Measure::Time { 1.0 } else { -1.0 };
        let mut wins = Vec::from_iter(
            self.wins
                .iter()
                .filter_map(|it| Some((sign * measure.of(it)?, it))),
        );
        wins.sort_by(|a, b| a.0.total_cmp(&b.0));
        wins.into_iter().take(BEST_TIMES).map(|it| *it.1).collect()
    }

    fn add(&mut self, game: &Summary) {
        self.played += 1;
        if game.status != Status::Won {
            self.streak = 0;
            return;
        }
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        self.wins.push(*game);
        self.best_ms = self.best_ms.into_iter().chain([game.time_ms]).min();
    }
}

impl History {
    pub fn figures(&self, category: Category) -> Figures {
        self.figures_where(|it| it.category() == category)
            .remove(&category)
            .unwrap_or_default()
    }

    pub fn standing(&self, game: &Summary) -> Option<Standing> {
        let competes = |it: &&Summary| {
            it.counts() && it.status == Status::Won && it.category() == game.category()
        };
        let others = || {
            self.games()
                .filter(competes)
                .filter(|it| it.key != game.key)
        };
        let is_ahead = |it: &&Summary| (it.time_ms, it.stamp) < (game.time_ms, game.stamp);
        competes(&game).then(|| Standing {
            rank: others().filter(is_ahead).count() + 1,
            wins: others().count() + 1,
            best_other_ms: others().map(|it| it.time_ms).min(),
        })
    }

    pub fn figures_where(
        &self,
        is_wanted: impl Fn(&Summary) -> bool,
    ) -> HashMap<Category, Figures> {
        let mut all = HashMap::<_, Figures>::new();
        for game in self.games().filter(|game| game.counts() && is_wanted(game)) {
            all.entry(game.category()).or_default().add(game);
        }
        all
    }

    /// The games whose replays the player is offered to delete, oldest first: none that is unfinished,
    /// and none that any list of bests shows.
    pub fn spare_replays(&self) -> Vec<Summary> {
        let lists = [
            self.figures_where(|_| true),
            self.figures_where(|it| it.is_flagless),
        ];
        let best = lists.iter().flat_map(HashMap::values).flat_map(|figures| {
            [Measure::Time, Measure::Speed, Measure::Efficiency].map(|it| figures.best_by(it))
        });
        let best: BTreeSet<_> = best.flatten().map(|game| game.key).collect();
        (self.games().filter(|it| it.is_finished()))
            .filter(|it| self.replays.contains(&it.key) && !best.contains(&it.key))
            .copied()
            .collect()
    }
}
