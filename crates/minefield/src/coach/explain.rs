//! Proofs and odds, put into words.

use rustc_hash::FxHashSet;

use super::{
    facts::{Clue, Count, Fact, Facts, Proof, squeeze},
    pattern,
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

/// What the near and the far number of a pair are called. "Left" and "upper" would be wrong on a board that is
/// shown turned.
pub(super) type Names = [&'static str; 2];
pub(super) const BY_PLACE: Names = ["hint-number-near", "hint-number-far"];
pub(super) const BY_SHAPE: Names = ["hint-number-boxed", "hint-number-circled"];

/// Why the claim holds. `flagged` says that a wrong flag stands on its cell.
pub(super) fn text(facts: &Facts, proof: &Proof, flagged: bool, names: Names) -> Phrase {
    let reason = match (&proof.because[..], proof.count) {
        (_, Some(count)) => by_count(facts, proof, count),
        ([only], None) => by_one(only, flagged),
        ([near, far], None) => {
            let reason = by_pair(facts, near, far, proof.mine, names);
            match pattern::name(facts, near, far) {
                Some(name) if !flagged => join(reason, name),
                _ => reason,
            }
        }
        _ => by_group(facts, proof),
    };
    if flagged {
        join(phrase!("hint-wrong-flag"), reason)
    } else {
        reason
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

/// Which of the flags around `clues` the argument counts: none, all, or only the sure ones.
fn counted_flags(facts: &Facts, clues: &[&Clue]) -> &'static str {
    let touches_doubt = |clue: &&Clue| facts.doubted.iter().any(|&flag| clue.touches(flag));
    if clues.iter().all(|clue| clue.flags() == 0) {
        "none"
    } else if clues.iter().any(touches_doubt) {
        "sure"
    } else {
        "all"
    }
}

fn by_pair(facts: &Facts, near: &Clue, far: &Clue, mine: bool, names: Names) -> Phrase {
    let name = |id, clue: &Clue| {
        let alike = near.number == far.number;
        phrase!(if alike { id } else { "hint-number" }, number = clue.number)
    };
    let id = match mine {
        true => "hint-pair-mine",
        false if near.need == far.need => "hint-pair-inside",
        false => "hint-pair-overlap",
    };
    phrase!(
        id,
        near = name(names[0], near),
        far = name(names[1], far),
        need = near.need,
        other = far.need,
        own = near.room - near.shared(far),
        flags = counted_flags(facts, &[near, far]),
    )
}

fn by_group(facts: &Facts, proof: &Proof) -> Phrase {
    let (hubs, others): (Vec<Clue>, Vec<Clue>) =
        (proof.because.iter()).partition(|clue| clue.touches(proof.cell));
    if let [hub] = &hubs[..]
        && squeeze(hub, &others) == Some(proof.mine)
    {
        let id = if proof.mine {
            "hint-hub-mine"
        } else {
            "hint-hub-safe"
        };
        let most: u8 = others.iter().map(|other| other.at_most(hub)).sum();
        let flags = counted_flags(facts, &[hub]);
        return phrase!(id, number = hub.number, need = hub.need, most = most).with("flags", flags);
    }
    let id = if proof.mine {
        "hint-group-mine"
    } else {
        "hint-group-safe"
    };
    phrase!(id, numbers = proof.because.len())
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
