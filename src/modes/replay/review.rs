//! The coach's verdicts on a replay's moves, and the places worth jumping to.

use minefield::{
    Cell, Move, Outcome,
    coach::{Judged, Label, Verdict},
};

use super::Replay;
use crate::board_view::{Accent, Pointer};

impl Replay {
    pub fn judged(&self) -> &[Judged] {
        self.review.as_ref().map_or(&[], |review| &review.moves)
    }

    /// The verdict on the move that comes next, while the replay stands still.
    pub fn verdict(&self) -> Option<&Judged> {
        let index = self
            .judged()
            .binary_search_by_key(&self.at, |it| it.index)
            .ok()?;
        (!self.is_playing).then(|| &self.judged()[index])
    }

    pub fn has_mistakes(&self) -> bool {
        self.judged().iter().any(|it| it.is_mistake)
    }

    fn losing_move(&self) -> Option<usize> {
        let is_lost = self.metrics.outcome == Some(Outcome::Lost);
        self.judged().last().filter(|_| is_lost).map(|it| it.index)
    }

    /// Longest first.
    pub fn hesitations(&self) -> Vec<usize> {
        let places = self.review.iter().flat_map(|review| &review.hesitations);
        places.map(|&place| self.judged()[place].index).collect()
    }

    /// The losing move first, even if it was only bad luck, and then each mistake in turn.
    pub fn next_mistake(&self) -> Option<usize> {
        let mistakes = self
            .judged()
            .iter()
            .filter(|it| it.is_mistake)
            .map(|it| it.index);
        let all = Vec::from_iter(mistakes.chain(self.losing_move()));
        let next = all
            .iter()
            .find(|&&it| it > self.at)
            .or(all.first())
            .copied();
        let is_on_the_tour = !self.is_playing && all.contains(&self.at);
        self.losing_move().filter(|_| !is_on_the_tour).or(next)
    }

    /// The next shorter hesitation, or else the longest.
    pub(super) fn next_hesitation(&self) -> Option<usize> {
        let all = self.hesitations();
        all.iter()
            .skip_while(|&&it| it != self.at)
            .nth(1)
            .or(all.first())
            .copied()
    }

    /// The hardest step that the player took.
    pub fn hardest(&self) -> Option<&Label> {
        self.review.as_ref()?.hardest.as_ref()
    }

    /// The same, while the replay stands just before it.
    pub fn hardest_step(&self) -> Option<&Label> {
        (self.hardest()).filter(|it| !self.is_playing && it.index == self.at)
    }

    /// Lights the next move, and its proof if the review has one. At a mistake, every cell that was safe is ticked.
    pub(super) fn point(&self, pointer: &mut Pointer) {
        let proof = (self.review.as_ref()).and_then(|it| it.proofs.get(&self.at));
        let Some(proof) = proof.filter(|_| !self.is_playing) else {
            pointer.highlights.0 = self.accents();
            return;
        };
        pointer.show(proof);
        let lit = &mut pointer.highlights.0;
        lit.retain(|it| it.1 != Accent::Subject);
        let settled = proof.settled();
        let others = self
            .verdict()
            .into_iter()
            .flat_map(|it| Accent::AlsoSafe.on(&it.safe));
        lit.extend(others.filter(|it| !settled.contains(&(it.0, false))));
        lit.extend(
            self.next_move()
                .and_then(Move::cell)
                .map(|it| (it, Accent::Subject)),
        );
    }

    fn accents(&self) -> Vec<(Cell, Accent)> {
        if let Some(step) = self.hardest_step() {
            return Accent::Reason
                .on(&step.because)
                .chain([(step.cell, Accent::Subject)])
                .collect();
        }
        let best = self.verdict().and_then(|it| it.best);
        let best = best.map(|it| {
            (
                it.cell,
                if it.safety == 1.0 {
                    Accent::Safe
                } else {
                    Accent::Reason
                },
            )
        });
        let played = self
            .next_move()
            .and_then(Move::cell)
            .map(|cell| (cell, Accent::Subject));
        let proof = self.verdict().into_iter().flat_map(|it| {
            let step = it.step.as_ref().filter(|_| it.verdict == Verdict::Logical);
            Accent::Reason.on(step.map_or(&it.because, |step| &step.because))
        });
        best.into_iter().chain(proof).chain(played).collect()
    }
}
