//! Proofs and odds, put into words.

use rustc_hash::FxHashSet;

use super::{
    facts::{Clue, Count, Fact, Facts, Proof},
    sum::Term,
};
use crate::{Cell, phrase, text::Phrase};

/// A chance that is neither 0 nor 1, and so is never rounded to either.
pub(super) fn percent(chance: f64, exact: bool) -> Phrase {
    match (chance * 100.0).round() as u8 {
        percent if !exact => phrase!("odds-estimate", percent = percent.clamp(1, 99)),
        0 => phrase!("odds-tiny"),
        100.. => phrase!("odds-huge"),
        percent => phrase!("odds-exact", percent = percent),
    }
}

/// One sentence after another.
pub(super) fn join(first: Phrase, second: Phrase) -> Phrase {
    phrase!("coach-join", first = first, second = second)
}

/// Where to look, without giving the answer away.
pub(super) fn lead(proof: &Proof, flagged: bool) -> Phrase {
    let look = match (&proof.because[..], proof.count) {
        (all, Some(_)) => phrase!("hint-lead-count", numbers = all.len()),
        ([only], None) => phrase!("hint-lead-one", number = only.number),
        ([_, _], None) => phrase!("hint-lead-pair"),
        (all, None) => phrase!("hint-lead-group", numbers = all.len()),
    };
    if flagged {
        join(phrase!("hint-lead-wrong-flag"), look)
    } else {
        look
    }
}

/// Why the claim holds, where that takes one clue or has no sum. `flagged` says that a wrong flag stands on its cell.
pub(super) fn reason(facts: &Facts, proof: &Proof, flagged: bool) -> Phrase {
    match (&proof.because[..], proof.count) {
        (_, Some(count)) => by_count(facts, proof, count),
        ([only], None) => by_one(only, flagged),
        (all, None) if proof.mine => phrase!("hint-group-mine", numbers = all.len()),
        (all, None) => phrase!("hint-group-safe", numbers = all.len()),
    }
}

/// Where to look and why, for a proof that uses lines or regions. The reason is for one that has no groups to draw.
pub(super) fn with_regions(proof: &Proof, regions: &[Term]) -> (Phrase, Phrase) {
    let claim = if proof.mine { "mine" } else { "safe" };
    match (regions, &proof.because[..], proof.count) {
        ([only], [], None) => (
            phrase!("hint-lead-region", kind = only.source.kind()),
            phrase!(
                "hint-region",
                kind = only.source.kind(),
                claim = claim,
                need = only.need
            ),
        ),
        (_, _, count) => (
            phrase!("hint-lead-clues", total = usize::from(count.is_some())),
            phrase!("hint-clues", claim = claim),
        ),
    }
}

fn by_one(clue: &Clue, flagged: bool) -> Phrase {
    let id = match (clue.need, clue.flags()) {
        (0, 0) => "hint-zero",
        (0, _) if flagged => "hint-one-other-flags",
        (0, _) => "hint-one-safe",
        (_, 0) => "hint-one-mine",
        (_, _) => "hint-one-mine-flags",
    };
    phrase!(id, number = clue.number, need = clue.need)
}

fn by_count(facts: &Facts, proof: &Proof, count: Count) -> Phrase {
    let numbers = proof.because.len();
    let apart = !proof.because.iter().any(|clue| clue.touches(proof.cell));
    let id = match (proof.mine, count) {
        (false, _) if numbers == 0 => return phrase!("hint-count-all-flagged"),
        (true, _) if numbers == 0 => "hint-count-all-mines",
        (false, Count::TooMany) if apart => "hint-count-used-up",
        (true, Count::TooFew) if apart => "hint-count-left-over",
        (false, Count::TooMany) => "hint-count-safe-too-many",
        (true, Count::TooMany) => "hint-count-mine-too-many",
        (false, Count::TooFew) => "hint-count-safe-too-few",
        (true, Count::TooFew) => "hint-count-mine-too-few",
        (false, Count::Wrong) => "hint-count-safe",
        (true, Count::Wrong) => "hint-count-mine",
    };
    let left = facts.mines_left();
    let touched: FxHashSet<&Cell> = proof.because.iter().flat_map(Clue::cells).collect();
    let rest = facts.count(Fact::Unknown) - touched.len();
    let most = left.saturating_sub(rest);
    // The counter on screen subtracts every flag, so it differs if some are in doubt.
    let total = phrase!("hint-count", left = left, doubted = facts.doubted.len());
    let reason = phrase!(id, left = left, numbers = numbers, most = most, rest = rest);
    join(total, reason)
}
