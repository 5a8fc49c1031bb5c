//! The one rule for what a game from outside adds, whether it comes by a merge or an import.

use std::collections::HashMap;

use minefield::Size;

use crate::storage::{DAY_MS, GameKey, History, Status, Summary};

/// What a game from outside does to the history.
#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    Added,
    /// It was finished both here and there, so one result becomes a second try.
    SecondTry,
    /// It was unfinished here, and got further there.
    WentOn,
    /// It is here already, though perhaps without its replay.
    None,
}

/// What is to be stored of a game.
pub struct Admission {
    pub summary: Summary,
    pub effect: Effect,
    pub takes_record: bool,
    /// Whether there is anything to store.
    pub is_needed: bool,
}

/// The history, with all that has been admitted since.
pub struct Known {
    history: History,
    /// The games that were played here, by their figures. Another program's file does not keep the key.
    own: HashMap<(Size, u32, u32), Vec<GameKey>>,
}

fn figures(game: &Summary) -> (Size, u32, u32) {
    (game.size, game.time_ms, game.solved_bbbv)
}

impl Known {
    pub fn of(history: &History) -> Self {
        let mut own = HashMap::<_, Vec<_>>::new();
        for game in history
            .games()
            .filter(|it| it.is_finished() && !it.is_imported())
        {
            own.entry(figures(game)).or_default().push(game.key);
        }
        let history = history.clone();
        Self { history, own }
    }

    pub fn admit(&mut self, theirs: Summary, has_record: bool) -> Admission {
        let history = &self.history;
        let same = (history.account(theirs.first_try.unwrap_or(theirs.key), theirs.stamp))
            .or_else(|| self.played_here(&theirs));
        let (summary, effect) = match same.or(history.get(theirs.key)) {
            None => (theirs, Effect::Added),
            Some(ours) => self.weigh(ours, theirs, same.is_some(), has_record),
        };
        let lacks_record = same.is_some_and(|it| !history.replays.contains(&it.key));
        let takes_record = has_record && (effect != Effect::None || lacks_record);
        let is_needed = self.history.add(summary) || takes_record;
        if takes_record {
            self.history.add_record(summary.key, summary.stamp);
        }
        Admission {
            summary,
            effect,
            takes_record,
            is_needed,
        }
    }

    fn weigh(
        &self,
        ours: &Summary,
        mut theirs: Summary,
        is_same: bool,
        has_record: bool,
    ) -> (Summary, Effect) {
        if [ours.status, theirs.status] == [Status::Unfinished; 2] {
            // Two devices' clocks say nothing of which sitting got further.
            let progress = |it: &Summary| (!it.is_untouched, it.time_ms);
            if !has_record || progress(&theirs) <= progress(ours) {
                return (*ours, Effect::None);
            }
            if theirs.stamp <= ours.stamp {
                theirs.stamp = ours.stamp.next();
            }
            return (theirs, Effect::WentOn);
        }
        theirs.claims = theirs.claims.max(ours.claims);
        let is_news = ours.key == theirs.key && self.history.is_news(&theirs);
        match (ours.is_finished(), theirs.is_finished()) {
            (true, true) if !is_same => (theirs, Effect::SecondTry),
            (false, _) if is_news => (theirs, Effect::WentOn),
            _ if is_news => (theirs, Effect::None),
            _ => (*ours, Effect::None),
        }
    }

    /// The game of which `game` is a copy that has been through another format.
    fn played_here(&self, game: &Summary) -> Option<&Summary> {
        let is_then = |it: &&Summary| {
            (game.date_ms()).is_none_or(|date| it.stamp.unix_ms().abs_diff(date) < DAY_MS)
        };
        let alike = self
            .own
            .get(&figures(game))
            .filter(|_| game.is_imported())?;
        alike
            .iter()
            .filter_map(|&it| self.history.get(it))
            .find(is_then)
    }
}
