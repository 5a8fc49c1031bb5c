//! What Undo goes back through in the editor, and what of that is kept as the player's own work.

use bevy::prelude::*;
use minefield::Position;
use serde::{Deserialize, Serialize};

use crate::storage::Progress;

const MOST_UNDOS: usize = 200;
const MOST_SET_ASIDE: usize = 10;

/// The player's own work in the editor.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnPositions {
    /// The one that was last edited, as in a `.mine` file.
    position: String,
    /// Those that it has taken the place of, the latest last.
    earlier_positions: Vec<String>,
}

impl Progress for OwnPositions {
    /// Only the player's own edit may replace their position.
    fn merge(&mut self, _theirs: Self) {}
}

/// How a version came to be, which says what undoing it does to the kept position.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// It was opened, or a hint made it.
    Look,
    Edit,
    /// An edit that has set the kept position aside.
    NewWork,
    /// It was kept at an earlier visit.
    Kept,
}

/// The last is the one that the cells show.
pub struct Versions(Vec<(Position, Source)>);

impl Versions {
    pub fn opened(position: Position) -> Self {
        Self(vec![(position, Source::Look)])
    }

    /// The kept position, after those that it has taken the place of.
    pub fn kept(own: &OwnPositions) -> Option<Self> {
        let all = own.earlier_positions.iter().chain([&own.position]);
        let all = Vec::from_iter(all.filter_map(|it| Some((it.parse().ok()?, Source::Kept))));
        (!all.is_empty()).then_some(Self(all))
    }

    pub fn current(&self) -> &Position {
        &self.0.last().expect("the first is never undone").0
    }

    pub fn can_undo(&self) -> bool {
        self.0.len() > 1
    }

    /// Notes a change that was not the player's own.
    pub fn look(&mut self, position: Position) {
        self.push(position, Source::Look);
    }

    pub fn edit(&mut self, position: Position, is_afresh: bool, own: &mut OwnPositions) {
        if position == *self.current() {
            return;
        }
        if is_afresh || self.0.iter().all(|it| it.1 == Source::Look) {
            keep_another(own, &position);
            self.push(position, Source::NewWork);
        } else {
            own.position = position.to_string();
            self.push(position, Source::Edit);
        }
    }

    pub fn undo(&mut self, own: &mut OwnPositions) {
        let can_undo = self.can_undo();
        match self.0.pop_if(|_| can_undo).map(|it| it.1) {
            None | Some(Source::Look) => {}
            Some(Source::Edit) => own.position = self.current().to_string(),
            Some(Source::NewWork) => own.position = own.earlier_positions.pop().unwrap_or_default(),
            Some(Source::Kept) => keep_another(own, self.current()),
        }
    }

    fn push(&mut self, position: Position, source: Source) {
        if position != *self.current() {
            self.0.push((position, source));
        }
        if self.0.len() > MOST_UNDOS {
            self.0.remove(0);
        }
    }
}

/// Sets the kept position aside for `position`.
fn keep_another(own: &mut OwnPositions, position: &Position) {
    let old = std::mem::replace(&mut own.position, position.to_string());
    let earlier = &mut own.earlier_positions;
    earlier.retain(|it| *it != own.position && *it != old);
    earlier.extend((!old.is_empty()).then_some(old));
    earlier.drain(..earlier.len().saturating_sub(MOST_SET_ASIDE));
}
