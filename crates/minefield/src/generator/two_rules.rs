//! Whether one number, or two together, settle a cell. [`Deducer`] states the rules.

use super::deducer::Deducer;
use crate::board::links::{Directions, Spot};

/// Two numbers, each with those of its unknown neighbours that the other does not touch.
pub(super) type Pair = [(Spot, Directions); 2];

impl Deducer {
    /// Whether a rule applies to a number that touches `spot`.
    pub fn can_deduce_around(&self, spot: Spot) -> bool {
        self.clues_around(spot).any(|it| self.can_deduce_at(it))
    }

    pub fn can_deduce_at(&self, number: Spot) -> bool {
        self.single_rule_applies(number)
            || (self.knows_pairs && self.pairs_of(number).next().is_some())
    }

    #[inline]
    pub fn single_rule_applies(&self, number: Spot) -> bool {
        let square = self.at(number);
        square.is_clue()
            && (square.need == 0 || u32::from(square.need) == square.unknown_around.count_ones())
    }

    /// The pairs that the second rule applies to, of which `number` is one. Numbers that share only one cell are left
    /// out, since the first rule then applies to one of them.
    #[inline]
    pub fn pairs_of(&self, number: Spot) -> impl Iterator<Item = Pair> {
        let this = self.at(number);
        let cells = this.unknown_around * Directions::from(this.is_clue());
        let partners = self.links.around(number).partners_over(cells);
        partners.filter_map(move |partner| {
            let other = number.wrapping_add_signed(partner.step);
            let that = self.at(other);
            if !that.is_clue() {
                return None;
            }
            let (ours, theirs) = (
                this.unknown_around & !partner.ours,
                that.unknown_around & !partner.theirs,
            );
            let surplus = i32::from(this.need) - i32::from(that.need);
            let applies =
                surplus == ours.count_ones() as i32 || -surplus == theirs.count_ones() as i32;
            (applies && ours | theirs != 0).then_some([(number, ours), (other, theirs)])
        })
    }

    pub fn clues_around(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.links
            .neighbours(spot, self.links.those(spot, |it| self.is_clue(it)))
    }

    /// The steps that either rule has at `number`. That of the first is a pair whose other half has no cell.
    pub fn steps_at(&self, number: Spot) -> impl Iterator<Item = Pair> {
        let alone = [(number, self.at(number).unknown_around), (number, 0)];
        (self
            .single_rule_applies(number)
            .then_some(alone)
            .into_iter())
        .chain(self.pairs_of(number))
    }

    pub fn cells_of(&self, pair: Pair) -> impl Iterator<Item = Spot> {
        let [one, other] = pair.map(|(number, cells)| self.links.neighbours(number, cells));
        one.chain(other)
    }

    /// The cells that `pair` settles, in reading order.
    pub fn settled_by(&self, pair: Pair) -> Vec<Spot> {
        let mut cells = Vec::with_capacity(8);
        cells.extend(self.cells_of(pair));
        cells.sort_unstable();
        cells
    }
}
