//! A verdict on every move of a game.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    Hint, Label, Pattern,
    explain::{join, percent},
    judge::{Judge, Ruling},
    risk::{Risk, Verdict},
};
use crate::{
    Cell, Move, Position, Record, Steps, phrase,
    player::{Advice, advice_after},
    solver::WORK_LIMIT,
    support::job::{Progress, job_of_steps},
    text::Phrase,
};

/// How many pauses count as hesitations.
const HESITATIONS: usize = 3;

/// A move that opened cells, and the verdict on it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judged {
    /// Its place in [`Record::moves`].
    pub index: usize,
    /// When it was made.
    pub ms: u32,
    /// The verdict.
    pub verdict: Verdict,
    /// The chance that it hit no mine. It is 1 for a forced guess that Fair mode protects.
    pub safety: f64,
    /// Whether [`Self::safety`] is exact, and not an estimate.
    pub exact: bool,
    /// What the coach would have played, if the move was a guess or a blunder.
    pub best: Option<Advice>,
    /// Whether its verdict [is a mistake](Verdict::is_mistake).
    pub is_mistake: bool,
    /// The numbers that prove a blunder.
    pub because: Vec<Cell>,
    /// For a mistake, every cell that was provably safe.
    pub safe: Vec<Cell>,
    /// The step that took longest since the judged move before it, which may have been for a flag.
    pub step: Option<Label>,
    /// The time since the judged move before it.
    pub pause_ms: u32,
    /// The verdict in a sentence.
    pub text: Phrase,
}

/// The review of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The reveals and chords that opened something. Marks and wasted clicks risk nothing, and are
    /// left out.
    pub moves: Vec<Judged>,
    /// The chance of surviving every risk that was taken.
    pub survival: f64,
    /// Whether [`Self::survival`] is exact, and not an estimate.
    pub exact: bool,
    /// The first of the hardest steps that the player got right, unless each took only one number.
    pub hardest: Option<Label>,
    /// The few longest pauses as places in [`Self::moves`], longest first.
    pub hesitations: Vec<usize>,
    /// By the place of a move in [`Record::moves`]: what a mistake overlooked, and the proof of a right move that took a
    /// group of numbers or the count of mines.
    pub proofs: BTreeMap<usize, Hint>,
    /// The game in a sentence or two.
    pub summary: Phrase,
}

/// Works out a [`Review`].
pub struct Reviewer(Steps<Review>);

job_of_steps!(Reviewer => Review);

impl Reviewer {
    /// A review of `record`, which need not be finished.
    pub fn new(record: Record) -> Self {
        Self(Steps::new(|progress| review(record, WORK_LIMIT, progress)))
    }
}

async fn review(record: Record, work: u64, progress: Progress) -> Review {
    let (mut judge, mut moves) = (Judge::new(&record, work, &progress), Vec::<Judged>::new());
    let mut proofs = BTreeMap::new();
    while let Some(Ruling {
        index,
        opened,
        risk,
    }) = judge.rule().await
    {
        let proof = match &risk {
            Some(risk) => {
                risk.proof(judge.position(), record.moves[index].played)
                    .await
            }
            None => judge.proof_of_hard_step(index).await,
        };
        let because = proof.as_ref().map(|it| it.because.clone());
        proofs.extend(proof.map(|it| (index, it)));
        if opened.is_empty() {
            continue;
        }
        let (ms, last) = (record.moves[index].ms, moves.last());
        let since = judge.labels.iter().rev();
        let since = since.take_while(|it| last.is_none_or(|last| it.index > last.index));
        let mut judged = Judged {
            index,
            ms,
            verdict: Verdict::Logical,
            safety: 1.0,
            exact: true,
            best: None,
            is_mistake: false,
            because: Vec::new(),
            safe: Vec::new(),
            step: since.min_by_key(|it| Reverse(it.pause_ms)).cloned(),
            pause_ms: last.map_or(0, |last| ms.saturating_sub(last.ms)),
            text: match last {
                None => phrase!("review-first"),
                Some(_) => phrase!("review-logical", cells = opened.len()),
            },
        };
        if let Some(risk) = risk {
            let (position, played) = (judge.position(), record.moves[index].played);
            let risk = risk.with_best_odds(position, played, work).await;
            let was_helped = was_helped(&record, index, &opened, &risk);
            judged.weigh(&risk, position, played, was_helped).await;
            judged.because.extend(
                because
                    .filter(|_| risk.verdict == Verdict::Blunder)
                    .unwrap_or_default(),
            );
        }
        moves.push(judged);
    }
    conclude(moves, judge.labels, proofs)
}

/// Whether Fair mode protected the move at `index`.
fn was_helped(record: &Record, index: usize, opened: &[Cell], risk: &Risk) -> bool {
    let is_chord = matches!(record.moves[index].played, Move::Chord(_));
    record.is_protected()
        && !risk.verdict.is_mistake()
        && !opened.iter().any(|&cell| record.layout.is_mine(cell))
        && !(index < record.moves_with_less_help && (is_chord || risk.is_sealed()))
}

impl Judged {
    /// Fills in a move that was not logical.
    async fn weigh(&mut self, risk: &Risk, position: &Position, played: Move, was_helped: bool) {
        (self.verdict, self.is_mistake) = (risk.verdict, risk.verdict.is_mistake());
        if !was_helped {
            (self.safety, self.exact) = (risk.safety, risk.exact);
        }
        if self.is_mistake {
            self.safe.clone_from(&risk.safe);
        }
        self.text = match risk.verdict {
            Verdict::Unknown if was_helped => phrase!("review-fair-tangled"),
            Verdict::Unknown => phrase!("review-tangled", odds = risk.odds()),
            Verdict::NeedlessGuess => {
                phrase!("review-needless", cells = risk.safe.len()).with("odds", risk.odds())
            }
            Verdict::Blunder if matches!(played, Move::Chord(_)) => phrase!("review-blunder-chord"),
            Verdict::Blunder => phrase!("review-blunder"),
            _ => match (was_helped, risk.is_sealed()) {
                (true, true) => phrase!("review-fair-sealed"),
                (true, false) => phrase!("review-fair"),
                (false, true) => phrase!("review-sealed"),
                (false, false) => phrase!("review-forced", odds = risk.odds()),
            },
        };
        if risk.verdict == Verdict::Unknown {
            return;
        }
        // One safe cell is as good as another, so show the one that was closest to hand.
        let nearest = risk.nearest_safe(position, played);
        self.best = match nearest {
            Some(cell) => Some(Advice {
                cell,
                safety: 1.0,
                exact: true,
                win_chance: None,
            }),
            None => advice_after(&risk.analysis).await,
        };
        // Where Fair mode protected the guess, no other was better.
        if let Some(best) = self.best.filter(|_| nearest.is_none() && !was_helped) {
            let mut remark = match played == Move::Reveal(best.cell) {
                true => phrase!("review-agrees"),
                false => phrase!("review-best", odds = percent(best.safety, best.exact)),
            };
            if let Some(win) = best.win_chance {
                remark = join(remark, phrase!("review-win", win = percent(win, true)));
            }
            self.text = join(self.text.clone(), remark);
        }
    }
}

fn conclude(mut moves: Vec<Judged>, labels: Vec<Label>, proofs: BTreeMap<usize, Hint>) -> Review {
    let survival = moves.iter().map(|judged| judged.safety).product();
    let has_blunder = moves.iter().any(|it| it.verdict == Verdict::Blunder);
    let exact = has_blunder || moves.iter().all(|it| it.exact);
    let mut hesitations: Vec<usize> = (0..moves.len()).collect();
    hesitations.retain(|&index| moves[index].pause_ms > 0);
    hesitations.sort_by_key(|&index| Reverse(moves[index].pause_ms));
    hesitations.truncate(HESITATIONS);
    for (place, judged) in moves
        .iter_mut()
        .enumerate()
        .filter(|it| it.1.verdict == Verdict::Logical)
    {
        let is_worth_naming =
            |it: &&Label| it.pattern != Pattern::Single || hesitations.contains(&place);
        if let Some(step) = judged.step.as_ref().filter(is_worth_naming) {
            judged.text = step.pattern.sentence();
        }
    }
    let is_hard =
        |it: &Label| !it.is_mistake && !matches!(it.pattern, Pattern::Single | Pattern::Guess);
    Review {
        summary: summary(&moves, survival, exact),
        moves,
        survival,
        exact,
        hardest: (labels.into_iter().filter(is_hard))
            .min_by_key(|it| Reverse((it.pattern, it.because.len()))),
        hesitations,
        proofs,
    }
}

fn summary(moves: &[Judged], survival: f64, exact: bool) -> Phrase {
    let count = |verdict| moves.iter().filter(|it| it.verdict == verdict).count();
    let mut counts = phrase!(
        "review-counts",
        logical = count(Verdict::Logical),
        forced = count(Verdict::ForcedGuess),
        needless = count(Verdict::NeedlessGuess),
        blunders = count(Verdict::Blunder),
    );
    if let unknown @ 1.. = count(Verdict::Unknown) {
        counts = join(counts, phrase!("review-unjudged", moves = unknown));
    }
    if moves.is_empty() {
        phrase!("review-empty")
    } else if count(Verdict::Logical) == moves.len() {
        phrase!("review-flawless", logical = moves.len())
    } else if count(Verdict::Blunder) > 0 {
        counts
    } else if survival == 1.0 {
        join(counts, phrase!("review-no-risk"))
    } else {
        join(
            counts,
            phrase!("review-survival", odds = percent(survival, exact)),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Layout, Mode, Outcome, Start, TimedMove, support::job::at_once, support::random::Random,
    };

    fn scattered_clicks(seed: u64) -> Record {
        let layout = Layout::deal("6x5/8".parse().unwrap(), Cell::new(0, 0), Start::Safe, seed);
        let mut cells = Vec::from_iter(layout.grid().cells().filter(|&it| !layout.is_mine(it)));
        cells.extend(layout.mines().take(1));
        Random::new(seed).choose(&mut cells[1..], 22);
        let mut record = Record::new(layout, Mode::Classic, Start::Safe);
        let moves = cells.into_iter().map(Move::Reveal);
        (record.moves).extend(moves.map(|played| TimedMove { ms: 0, played }));
        record
    }

    /// The verdict on each move, and whether it has a label.
    fn rulings(record: &Record, work: u64) -> Vec<(Verdict, bool)> {
        let progress = Progress::default();
        let mut judge = Judge::new(record, work, &progress);
        Vec::from_iter(std::iter::from_fn(|| {
            let Ruling { index, risk, .. } = at_once(judge.rule())?;
            let is_labelled = judge.labels.last().is_some_and(|it| it.index == index);
            Some((risk.map_or(Verdict::Logical, |it| it.verdict), is_labelled))
        }))
    }

    /// With no work for counting, small boards are as hard to judge as tangled ones, and the truth is at hand.
    #[test]
    fn with_no_count_a_move_gets_its_true_verdict_or_none() {
        let mut unknown = 0;
        for record in (0..300).map(scattered_clicks) {
            for (rough, exact) in rulings(&record, 0)
                .into_iter()
                .zip(rulings(&record, WORK_LIMIT))
            {
                assert!(
                    rough == exact || rough == (Verdict::Unknown, false),
                    "{record:?}"
                );
                assert_ne!(exact.0, Verdict::Unknown);
                unknown += usize::from(rough != exact);
            }
        }
        assert!(unknown > 10, "{unknown}");
    }

    #[test]
    fn a_move_with_no_verdict_is_no_mistake_and_its_odds_say_about() {
        let has_unknown = |it: &Record| rulings(it, 0).contains(&(Verdict::Unknown, false));
        let is_won = |it: &Record| it.game().outcome() == Some(Outcome::Won);
        let mut games = (0..5000).map(scattered_clicks).filter(is_won);
        let mut record = games.find(has_unknown).unwrap();
        for (mode, words) in [
            (Mode::Classic, "about"),
            (Mode::Fair, "benefit of the doubt"),
        ] {
            record.mode = mode;
            let review = at_once(review(record.clone(), 0, Progress::default()));
            assert!(review.summary.to_string().contains("too tangled to judge"));
            assert_eq!(review.summary.to_string().contains("about"), !review.exact);
            for judged in &review.moves {
                let text = judged.text.to_string();
                assert!(
                    judged.exact || text.contains("about") || text.contains("50/50"),
                    "{text}"
                );
                let claims_nothing =
                    !judged.is_mistake && judged.best.is_none() && !text.contains("certainly");
                assert!(
                    judged.verdict != Verdict::Unknown || claims_nothing && text.contains(words),
                    "{text}"
                );
            }
        }
    }
}
