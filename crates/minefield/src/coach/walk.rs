//! A hard proof as steps to follow on the board.

use super::{
    facts::{Clue, Fact, Facts, Proof},
    refute::{End, Refutation, Supposed, left},
    window::Window,
};
use crate::{Cell, phrase, support::bits::members, text::Phrase};

/// A proof with more numbers than this is past following.
const MOST_NUMBERS: usize = 24;
/// The search is done in one step of a job, so it must be short.
const MOST_WORK: usize = 600_000;

/// What a step of a proof does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProofStepKind {
    /// Takes its cell to be the opposite of what the hint claims.
    Suppose,
    /// Takes its cell to be a mine. A [`Self::OtherCase`] follows when that has failed.
    Case,
    /// Goes back to the latest case that is still open, with its cell safe.
    OtherCase,
    /// Its number leaves no choice for its cells.
    Forced,
    /// Its number has too many mines, or too little room.
    Broken,
    /// Its cells hold one of these counts of mines, in order. They share no cell with another region.
    Region(Vec<usize>),
    /// Everything has failed, so the hint's claim holds.
    Conclusion,
}

/// One step of a proof.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ProofStep {
    /// What it does.
    pub kind: ProofStepKind,
    /// The numbers that it reads.
    pub numbers: Vec<Cell>,
    /// The covered cells that it is about.
    pub cells: Vec<Cell>,
    /// Every cell that is taken to be a mine (`true`) or safe once it is done.
    pub supposed: Vec<(Cell, bool)>,
    /// The step in words.
    pub text: Phrase,
}

fn step(
    kind: ProofStepKind,
    numbers: &[Clue],
    cells: Vec<Cell>,
    supposed: &[Supposed],
    text: Phrase,
) -> ProofStep {
    ProofStep {
        kind,
        numbers: numbers.iter().map(|it| it.at).collect(),
        cells,
        supposed: supposed.to_vec(),
        text,
    }
}

/// Nothing for a proof that one sentence explains.
pub(super) fn steps(facts: &Facts, proof: &Proof) -> Vec<ProofStep> {
    let supposed = [(proof.cell, !proof.mine)];
    let claim = if proof.mine { "mine" } else { "safe" };
    let mut steps = vec![step(
        ProofStepKind::Suppose,
        &[],
        vec![proof.cell],
        &supposed,
        phrase!("walk-suppose", claim = claim),
    )];
    let end = match (proof.because.len(), proof.count) {
        (3..=MOST_NUMBERS, None) => Refutation::find(&proof.because, &supposed, &mut { MOST_WORK })
            .map(|it| {
                follow(&it, supposed.to_vec(), &mut steps);
                phrase!(
                    "walk-end",
                    claim = claim,
                    cases = usize::from(matches!(it.end, End::Cases(..)))
                )
            }),
        (1..=MOST_NUMBERS, Some(_)) => {
            count(facts, proof, &mut steps).map(|it| it.with("claim", claim))
        }
        _ => None,
    };
    let Some(end) = end else {
        return Vec::new();
    };
    steps.push(step(
        ProofStepKind::Conclusion,
        &[],
        vec![proof.cell],
        &[],
        end,
    ));
    steps
}

fn follow(refutation: &Refutation, mut supposed: Vec<Supposed>, steps: &mut Vec<ProofStep>) {
    for (clue, cells) in &refutation.forced {
        supposed.extend(cells);
        let id = if cells[0].1 {
            "walk-mines"
        } else {
            "walk-safe"
        };
        let text = phrase!(id, number = clue.number, cells = cells.len());
        steps.push(step(
            ProofStepKind::Forced,
            &[*clue],
            cells.iter().map(|it| it.0).collect(),
            &supposed,
            text,
        ));
    }
    match &refutation.end {
        End::Broken(clue) => {
            let id = if left(clue, &supposed).0 < 0 {
                "walk-too-many"
            } else {
                "walk-too-few"
            };
            steps.push(step(
                ProofStepKind::Broken,
                &[*clue],
                Vec::new(),
                &supposed,
                phrase!(id, number = clue.number),
            ));
        }
        End::Cases(cell, both) => {
            let cases = [
                (ProofStepKind::Case, true, "walk-case"),
                (ProofStepKind::OtherCase, false, "walk-other-case"),
            ];
            for ((kind, mine, id), case) in cases.into_iter().zip(&**both) {
                let supposed = [&supposed[..], &[(*cell, mine)]].concat();
                steps.push(step(kind, &[], vec![*cell], &supposed, phrase!(id)));
                follow(case, supposed, steps);
            }
        }
    }
}

/// The numbers in groups that share no cell.
fn regions(clues: &[Clue]) -> Vec<Vec<Clue>> {
    let mut regions: Vec<Vec<Clue>> = Vec::new();
    for clue in clues {
        let touched = regions.extract_if(.., |region| region.iter().any(|it| it.shared(clue) > 0));
        let joined = touched.flatten().chain([*clue]).collect();
        regions.push(joined);
    }
    regions
}

/// Adds a step for each region and for the other cells, and says how they fail to add up.
fn count(facts: &Facts, proof: &Proof, steps: &mut Vec<ProofStep>) -> Option<Phrase> {
    let (target, supposed) = (proof.cell, [(proof.cell, !proof.mine)]);
    let mut others = Vec::from_iter(
        facts
            .grid
            .cells()
            .filter(|&it| it != target && facts.get(it) == Fact::Unknown),
    );
    let (mut least, mut most) = (0, 0);
    let mut add = |numbers: &[Clue], cells, counts: Vec<usize>, id| {
        let (&low, &high) = counts.first().zip(counts.last())?;
        (least, most) = (least + low, most + high);
        let text = match counts.len() {
            1 => phrase!("walk-exactly", count = low),
            all if all > high - low => phrase!("walk-between", least = low, most = high),
            _ => phrase!(
                "walk-one-of",
                counts = Vec::from_iter(counts.iter().map(usize::to_string)).join(", ")
            ),
        };
        steps.push(step(
            ProofStepKind::Region(counts),
            numbers,
            cells,
            &supposed,
            phrase!(id, holds = text, numbers = numbers.len()),
        ));
        Some(())
    };
    for region in regions(&proof.because) {
        let cells = others
            .extract_if(.., |&mut cell| region.iter().any(|it| it.touches(cell)))
            .collect();
        let counts = Window::with_total(facts, target, proof.mine, &region).counts_with(&region)?;
        add(
            &region,
            cells,
            members(counts)
                .map(|it| it - usize::from(!proof.mine))
                .collect(),
            "walk-region",
        )?;
    }
    if !others.is_empty() {
        add(
            &[],
            others.clone(),
            (0..=others.len()).collect(),
            "walk-others",
        )?;
    }
    let [least, most] = [least, most].map(|it| it + usize::from(!proof.mine));
    let left = facts.mines_left();
    Some(if least > left {
        phrase!("walk-sum-too-many", sum = least, left = left)
    } else if most < left {
        phrase!("walk-sum-too-few", sum = most, left = left)
    } else {
        phrase!("walk-sum-never", left = left)
    })
}
