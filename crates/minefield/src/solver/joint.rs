//! The chance that several cells are all as supposed.

use std::borrow::Cow;

use super::Analysis;
use crate::Cell;

/// A chance that is 0 or 1 only when that is proved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chance {
    pub(crate) value: f64,
    pub(crate) is_exact: bool,
    /// Whether it is known not to be 0 or 1, where it is neither.
    pub(crate) is_decided: bool,
}

impl Chance {
    fn certain(holds: bool) -> Self {
        Self {
            value: holds.into(),
            is_exact: true,
            is_decided: true,
        }
    }
}

impl Analysis {
    /// The chance that the covered `cells` are all mines, or are all safe: that of the first, times that of the second
    /// given the first, and so on.
    pub(crate) async fn chance_of_all(&self, cells: &[Cell], are_mines: bool) -> Chance {
        let (mut given, mut chance) = (Cow::Borrowed(self), Chance::certain(true));
        for (place, &cell) in cells.iter().enumerate() {
            let is_mine = given.mine_probability(cell).unwrap_or(0.0);
            let share = if are_mines { is_mine } else { 1.0 - is_mine };
            if share == 0.0 {
                return Chance::certain(false);
            } else if share == 1.0 {
                continue;
            }
            chance.value *= share;
            chance.is_exact &= given.exact;
            chance.is_decided &= given.is_decided(cell);
            if place + 1 < cells.len() {
                match given.suppose(cell, are_mines).await {
                    Some(next) => given = Cow::Owned(next),
                    None => return Chance::certain(false),
                }
            }
        }
        chance
    }
}
