//! The board of the day.

use super::deducer::Deducer;
use crate::{GameId, Layout, Preset, Start};

/// The Daily board, `day` days after 1970-01-01: 16 × 16 with 40 mines, solvable from the
/// centre without a guess.
///
/// It is the same in every version, because it leans on nothing that can be tuned. It is the first
/// Classic deal, of those with the seeds `day × 2³² + 0, 1, 2…`, that is cleared by looking at one
/// number or two at a time.
pub fn daily(day: u32) -> GameId {
    let size = Preset::Intermediate.size();
    let first = size.grid().centre();
    let is_cleared = |layout: &Layout| {
        let mut deducer = Deducer::new(size.grid()).started(layout.mines(), first);
        deducer.deduce_all();
        deducer.is_cleared()
    };
    let layout = (u64::from(day) << 32..)
        .map(|seed| Layout::deal(size, first, Start::Opening, seed))
        .find(is_cleared)
        .expect("about half of all deals are cleared");
    GameId::new(layout, first).expect("the first cell is dealt clear")
}
