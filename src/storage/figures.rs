//! Best times, win rates and streaks.

use std::collections::{BTreeSet, HashMap};

use minefield::{Grade, Mode, Origin, Size, Start};

use super::{GameKey, History, Status, Summary};

const BEST_TIMES: usize = 5;

/// The games that compete with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Category {
    Board(Size, Mode, Start, Grade),
    Daily,
}

impl Summary {
    pub fn category(&self) -> Category {
        match self.origin {
            Origin::Daily(_) => Category::Daily,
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
    /// The time of each win, oldest first.
    pub times: Vec<u32>,
    /// The fastest wins, fastest first. Of two equal times the earlier holds the record.
    pub best: Vec<Summary>,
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
        let (won, played) = (self.times.len(), self.played.max(1));
        match (200 * won + played) / (2 * played) {
            0 if won > 0 => format!("{:.1}%", (1000 * won).div_ceil(played) as f64 / 10.0),
            100 if won < played => format!("{:.1}%", (1000 * won / played) as f64 / 10.0),
            whole => format!("{whole}%"),
        }
    }

    fn add(&mut self, game: &Summary) {
        self.played += 1;
        if game.status != Status::Won {
            self.streak = 0;
            return;
        }
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        self.times.push(game.time_ms);
        let rank = self.best.partition_point(|it| it.time_ms <= game.time_ms);
        self.best.insert(rank, *game);
        self.best.truncate(BEST_TIMES);
    }
}

impl History {
    pub fn figures(&self, category: Category) -> Figures {
        let mut figures = Figures::default();
        for game in self
            .games()
            .filter(|it| it.counts() && it.category() == category)
        {
            figures.add(game);
        }
        figures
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

    pub fn all_figures(&self) -> HashMap<Category, Figures> {
        let mut all = HashMap::<_, Figures>::new();
        for game in self.games().filter(|game| game.counts()) {
            all.entry(game.category()).or_default().add(game);
        }
        all
    }

    /// The replays that may go when room is short, oldest first: never a best or unfinished game.
    pub fn spare_replays(&self) -> Vec<GameKey> {
        let best = self
            .all_figures()
            .into_values()
            .flat_map(|figures| figures.best);
        let best: BTreeSet<_> = best.map(|game| game.key).collect();
        (self.games().filter(|it| it.is_finished()).map(|it| it.key))
            .filter(|key| self.replays.contains(key) && !best.contains(key))
            .collect()
    }
}
