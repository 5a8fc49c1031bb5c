//! A verdict on every move of a game.

use std::cmp::Reverse;

use super::{
    Label, Pattern,
    explain::{join, percent},
    facts::{Fact, Facts, RULES, Rule, steps, within},
    label::labels,
    risk::{Risk, Verdict},
};
use crate::{
    Cell, Game, Move, Record, Steps, Tile, TimedMove,
    job::{Progress, job_of_steps, pause},
    phrase,
    player::{Advice, Adviser, Effort},
    rules,
    text::Phrase,
};

/// How many pauses count as hesitations.
const HESITATIONS: usize = 3;
/// How many moves a step replays if none of them needs the solver.
const STEP_MOVES: usize = 64;
/// How far from a move the quick rules are tried before the solver is asked.
const REACH: u8 = 2;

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
    /// What the coach would have played, if the move was not logical.
    pub best: Option<Advice>,
    /// Whether the player could have done clearly better: a needless guess, a blunder, or a forced guess
    /// while another was much safer.
    pub is_mistake: bool,
    /// The numbers that prove a blunder.
    pub because: Vec<Cell>,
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
    /// The few longest pauses as places in [`Self::moves`], longest first.
    pub hesitations: Vec<usize>,
    /// The game in a sentence or two.
    pub summary: Phrase,
}

/// Works out a [`Review`].
pub struct Reviewer(Steps<Review>);

job_of_steps!(Reviewer => Review);

impl Reviewer {
    /// A review of `record`, which need not be finished.
    pub fn new(record: Record) -> Self {
        Self(Steps::new(|progress| review(record, progress)))
    }
}

async fn review(record: Record, progress: Progress) -> Review {
    let game = Game::new(record.layout.clone());
    let mut it = Reviewing {
        proved: Facts::new(game.position(), |_| false),
        labels: labels(&record, &Progress::default()).await,
        record,
        game,
        next: 0,
        judged: Vec::new(),
        adviser: None,
        exact: true,
    };
    while it.game.outcome().is_none()
        && let Some(&timed) = it.record.moves.get(it.next)
    {
        if it.replay(timed).await || it.next.is_multiple_of(STEP_MOVES) {
            let done = it.next as f32 / it.record.moves.len() as f32;
            if let Some(mut adviser) = it.adviser.take()
                && let Ok(Some(best)) = progress.follow(&mut adviser, done..done).await
            {
                it.compare(best);
            }
            progress.set(done);
            pause().await;
        }
    }
    it.conclude()
}

struct Reviewing {
    record: Record,
    labels: Vec<Label>,
    game: Game,
    /// What has been proved so far. More numbers never undo a proof.
    proved: Facts,
    next: usize,
    judged: Vec<Judged>,
    /// The search for the best move in place of the last one judged.
    adviser: Option<Adviser>,
    exact: bool,
}

impl Reviewing {
    /// Judges and plays a move, and says whether that took the solver.
    async fn replay(&mut self, TimedMove { ms, played }: TimedMove) -> bool {
        let position = self.game.position();
        let opened = rules::targets(position.grid(), played, |cell| position.tile(cell));
        let mut solved = false;
        if !opened.is_empty() {
            let fatal = opened.iter().any(|&cell| self.record.layout.is_mine(cell));
            let mut judged = Judged {
                index: self.next,
                ms,
                verdict: Verdict::Logical,
                safety: 1.0,
                best: None,
                is_mistake: false,
                because: Vec::new(),
                step: self.longest_step(),
                pause_ms: (self.judged.last()).map_or(0, |last| ms.saturating_sub(last.ms)),
                text: phrase!("review-logical", cells = opened.len()),
            };
            if self.judged.is_empty() && !fatal {
                judged.text = phrase!("review-first");
            } else if !opened.iter().all(|&cell| self.is_plainly_safe(cell)) {
                self.solve(&mut judged, played, fatal).await;
                solved = true;
            }
            self.judged.push(judged);
        }
        self.game.apply(played);
        self.next += 1;
        solved
    }

    fn longest_step(&self) -> Option<Label> {
        let [from, to] = [self.judged.last().map_or(0, |it| it.index), self.next]
            .map(|index| self.labels.partition_point(|it| it.index <= index));
        self.labels[from..to]
            .iter()
            .max_by_key(|it| it.pause_ms)
            .cloned()
    }

    /// Most moves follow from a number or two nearby, and the solver reads the whole board.
    fn is_plainly_safe(&mut self, target: Cell) -> bool {
        let (facts, position) = (&mut self.proved, self.game.position());
        let grid = position.grid();
        if facts.get(target) == Fact::Unknown {
            // A pair reaches three cells from the cell it settles, and its cells one more.
            for cell in within(grid, target, REACH + 4) {
                if let Tile::Open(number) = position.tile(cell) {
                    facts.set(cell, Fact::Number(number));
                }
            }
        }
        while facts.get(target) == Fact::Unknown {
            let unknown = within(grid, target, REACH).filter(|&it| facts.get(it) == Fact::Unknown);
            let settle = |rule: &Rule| unknown.clone().find_map(|cell| rule(facts, cell));
            let Some(proof) = RULES.iter().find_map(settle) else {
                break;
            };
            facts.set(proof.cell, if proof.mine { Fact::Mine } else { Fact::Safe });
        }
        facts.get(target) == Fact::Safe
    }

    async fn solve(&mut self, judged: &mut Judged, played: Move, fatal: bool) {
        let position = self.game.position();
        let risk = Risk::of(position, played).await;
        for &cell in &risk.safe {
            self.proved.set(cell, Fact::Safe);
        }
        for cell in (position.grid().cells()).filter(|&cell| risk.analysis.is_mine(cell)) {
            self.proved.set(cell, Fact::Mine);
        }
        (judged.verdict, judged.safety) = (risk.verdict, risk.safety);
        let is_chord = matches!(played, Move::Chord(_));
        let was_helped = self.record.is_protected()
            && !fatal
            && !(judged.index < self.record.moves_with_less_help && (is_chord || risk.is_sealed()));
        judged.is_mistake = matches!(risk.verdict, Verdict::NeedlessGuess | Verdict::Blunder)
            || (!was_helped && risk.much_safer(position).is_some());
        if risk.verdict == Verdict::Blunder {
            let proof = risk.proof(position, played).await;
            judged
                .because
                .extend(proof.iter().flat_map(|it| &it.because).map(|clue| clue.at));
        }
        judged.text = match risk.verdict {
            Verdict::Logical => return,
            Verdict::ForcedGuess if was_helped => {
                judged.safety = 1.0;
                phrase!(if risk.is_sealed() {
                    "review-fair-sealed"
                } else {
                    "review-fair"
                })
            }
            Verdict::ForcedGuess if risk.is_sealed() => phrase!("review-sealed"),
            Verdict::ForcedGuess if risk.analysis.is_exact() => {
                phrase!("review-forced", odds = risk.odds())
            }
            Verdict::ForcedGuess => phrase!("review-tangled", odds = risk.odds()),
            Verdict::NeedlessGuess => {
                phrase!("review-needless", cells = risk.safe.len()).with("odds", risk.odds())
            }
            Verdict::Blunder if is_chord => phrase!("review-blunder-chord"),
            Verdict::Blunder => phrase!("review-blunder"),
        };
        self.exact &= risk.analysis.is_exact();
        // One safe cell is as good as another, so show the one that was closest to hand.
        let nearest = (risk.safe.iter()).min_by_key(|&&it| played.cell().map(|at| steps(at, it)));
        match nearest {
            Some(&cell) => {
                judged.best = Some(Advice {
                    cell,
                    safety: 1.0,
                    exact: true,
                    win_chance: None,
                });
            }
            None => self.adviser = Some(Adviser::new(position.clone(), Effort::default())),
        }
    }

    /// Adds the adviser's choice to the last move judged.
    fn compare(&mut self, best: Advice) {
        let Some(judged) = self.judged.last_mut() else {
            return;
        };
        // Where Fair mode protected the guess, no other was better.
        if judged.safety < 1.0 {
            let mut remark = if self.record.moves[judged.index].played == Move::Reveal(best.cell) {
                phrase!("review-agrees")
            } else {
                phrase!("review-best", odds = percent(best.safety, best.exact))
            };
            if let Some(win) = best.win_chance {
                remark = join(remark, phrase!("review-win", win = percent(win, true)));
            }
            judged.text = join(judged.text.clone(), remark);
        }
        judged.best = Some(best);
    }

    fn conclude(&mut self) -> Review {
        let mut moves = std::mem::take(&mut self.judged);
        let survival = moves.iter().map(|judged| judged.safety).product();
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
        let count = |verdict| moves.iter().filter(|it| it.verdict == verdict).count();
        let counts = phrase!(
            "review-counts",
            logical = count(Verdict::Logical),
            forced = count(Verdict::ForcedGuess),
            needless = count(Verdict::NeedlessGuess),
            blunders = count(Verdict::Blunder),
        );
        let summary = if moves.is_empty() {
            phrase!("review-empty")
        } else if count(Verdict::Logical) == moves.len() {
            phrase!("review-flawless", logical = moves.len())
        } else if count(Verdict::Blunder) > 0 {
            counts
        } else if survival == 1.0 {
            join(counts, phrase!("review-no-risk"))
        } else {
            let odds = percent(survival, self.exact);
            join(counts, phrase!("review-survival", odds = odds))
        };
        Review {
            moves,
            survival,
            hesitations,
            summary,
        }
    }
}
