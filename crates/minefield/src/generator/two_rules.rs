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

    /// The pairs that the second rule applies to, of which `number` is one.
    #[inline]
    pub fn pairs_of(&self, number: Spot) -> impl Iterator<Item = Pair> {
        let this = self.at(number);
        let partners = match this.is_clue() {
            true => &self.links.around(number).partners[..],
            false => &[],
        };
        partners.iter().filter_map(move |partner| {
            let other = number.wrapping_add_signed(partner.step);
            let that = self.at(other);
            if !(that.is_clue() & (this.unknown_around & partner.ours != 0)) {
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

    /// The cells that a rule settles at `number`, if one does.
    pub fn settled_at(&self, number: Spot) -> Vec<Spot> {
        match self.single_rule_applies(number) {
            true => self.unknown_around(number).collect(),
            false => (self.pairs_of(number).next()).map_or(Vec::new(), |it| self.settled_by(it)),
        }
    }

    /// A cell that a rule settles at `number`, and no other with it.
    pub fn lone_cell_of(&self, number: Spot) -> Option<Spot> {
        let single = [(number, self.at(number).unknown_around), (number, 0)];
        let is_lone = |it: &Pair| it[0].1.count_ones() + it[1].1.count_ones() == 1;
        let lone = [single]
            .into_iter()
            .chain(self.pairs_of(number))
            .find(is_lone)?;
        self.settled_by(lone).pop()
    }

    /// The cells that `pair` settles, in reading order.
    pub fn settled_by(&self, pair: Pair) -> Vec<Spot> {
        let own = pair
            .into_iter()
            .flat_map(|(number, cells)| self.links.neighbours(number, cells));
        let mut cells = Vec::with_capacity(8);
        cells.extend(own);
        cells.sort_unstable();
        cells
    }
}
