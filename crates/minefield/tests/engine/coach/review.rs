use minefield::{
    Cell, Job, Layout, Mode, Move, Origin, Record, Start, Tile, TimedMove,
    coach::{Loss, Review, Reviewer, Verdict},
    rules,
};
use proptest::prelude::*;

use super::{assert_reads_well, brute::Premises};
use crate::{
    rules::{chord, flag, open},
    support::{record, seeded},
};

fn review(record: &Record) -> Review {
    let review = Reviewer::new(record.clone()).finish();
    for text in (review.moves.iter().map(|it| &it.text)).chain([&review.summary]) {
        assert_reads_well(text, 170);
    }
    review
}

fn loss(picture: &str, moves: &[Move]) -> Loss {
    let loss = Loss::of(&record(picture, moves)).unwrap();
    assert_reads_well(&loss.text, 120);
    loss
}

/// After a click at the bottom, 2,0 and 3,0 are safe, and 1,0 and 4,0 are mines.
const WALL: &str = ".*..*. ...... ......";
/// After a click at the bottom, the top row is a coin toss.
const COIN: &str = "*. .. ..";
/// After a click at 0,0, the total proves the last column safe, and that would tell more.
const ROOM_TO_WAIT: &str = ".*. ...";
/// After a click in the middle, the same toss, and a bottom row that the total proves safe.
const COIN_AND_MORE: &str = "*. .. .. .. .. .. ** ..";

#[test]
fn a_loss_on_a_provable_mine_shows_the_proof() {
    let loss = loss(".*.. .... ....", &[open(3, 2), open(1, 0)]);
    assert_eq!(
        loss.text.to_string(),
        "That was a certain mine: the lit number proves it."
    );
    assert_eq!((loss.culprits.len(), loss.safe), (1, vec![Cell::new(0, 0)]));
}

#[test]
fn a_loss_on_a_needless_guess_shows_the_safe_cells() {
    let needless = loss(ROOM_TO_WAIT, &[open(0, 0), open(1, 0)]);
    assert_eq!(
        needless.text.to_string(),
        "You guessed while 2 cells were certainly safe."
    );
    assert_eq!(
        (needless.safe, needless.culprits),
        (vec![Cell::new(2, 0), Cell::new(2, 1)], vec![])
    );
    let flagged = loss(
        ROOM_TO_WAIT,
        &[open(0, 0), flag(2, 0), flag(2, 1), open(1, 0)],
    );
    assert_eq!(flagged.safe, [Cell::new(2, 0), Cell::new(2, 1)]);
}

#[test]
fn a_sealed_coin_toss_is_forced_even_while_a_safe_cell_waits() {
    let moves = [open(0, 3), open(0, 0)];
    let sealed = loss(COIN_AND_MORE, &moves);
    assert!(sealed.text.id() == "loss-sealed" && sealed.safe.is_empty());
    let judged = &review(&record(COIN_AND_MORE, &moves)).moves[1];
    assert_eq!(
        (judged.verdict, judged.is_mistake),
        (Verdict::ForcedGuess, false)
    );
}

#[test]
fn a_loss_on_a_chord_shows_the_wrong_flag() {
    let misled = loss(WALL, &[open(0, 2), flag(0, 0), chord(0, 1), open(2, 0)]);
    assert_eq!(misled.text.to_string(), "A wrong flag misled your chord.");
    assert_eq!(misled.culprits, [Cell::new(0, 0)]);
    let unlucky = loss(COIN, &[open(0, 2), flag(1, 0), chord(0, 1)]);
    assert!(
        unlucky
            .text
            .to_string()
            .ends_with("a forced guess, though, 50% safe.")
    );
}

#[test]
fn a_loss_on_a_forced_guess_gives_the_odds() {
    let loss = loss(COIN, &[open(0, 2), open(0, 0)]);
    assert!(
        loss.text
            .to_string()
            .ends_with("you had to guess. That one was 50% safe.")
    );
    assert!(loss.safe.is_empty() && loss.culprits.is_empty());
    assert_eq!(Loss::of(&record(COIN, &[open(0, 2)])), None);
    assert_eq!(Loss::of(&record(COIN, &[open(0, 2), open(1, 0)])), None);
}

#[test]
fn a_loss_on_a_poor_forced_guess_gives_the_better_odds() {
    let (picture, moves) = (".*... ..... ....*", [open(0, 0), open(1, 0)]);
    assert!(!review(&record(picture, &moves)).moves[1].is_mistake);
    let text = loss(picture, &moves).text;
    assert!(
        text.to_string()
            .ends_with("was 67% safe, and the safest was 91%.")
    );
}

#[test]
fn odds_are_never_rounded_to_certainty() {
    let row = ".".repeat(20);
    let picture = format!("*{} {}", &row[1..], vec![row.clone(); 19].join(" "));
    assert!(
        loss(&picture, &[open(0, 0)])
            .text
            .to_string()
            .ends_with("over 99% safe.")
    );
    let inverse = picture.replace('*', "o").replace('.', "*");
    assert!(
        loss(&inverse, &[open(1, 0)])
            .text
            .to_string()
            .ends_with("under 1% safe.")
    );
}

#[test]
fn only_moves_that_open_cells_are_judged() {
    let moves = [
        flag(1, 0),
        open(0, 2),
        open(0, 2),
        Move::MissLeft,
        chord(1, 1),
        open(4, 0),
    ];
    let review = review(&record(WALL, &[&moves[..], &[open(3, 0)]].concat()));
    let judged = review
        .moves
        .iter()
        .map(|it| (it.index, it.verdict, it.pause_ms));
    let expected = [
        (1, Verdict::Logical, 0),
        (4, Verdict::Logical, 3000),
        (5, Verdict::Blunder, 1000),
    ];
    assert_eq!(Vec::from_iter(judged), expected);
    assert_eq!((review.survival, review.hesitations), (0.0, vec![1, 2]));
    assert_eq!(
        review.summary.to_string(),
        "2 logical moves, no forced guesses, no needless guesses and 1 blunder."
    );
}

#[test]
fn a_forced_guess_is_a_risk_except_in_fair_mode() {
    let mut record = record(COIN, &[open(0, 2), open(1, 0)]);
    let classic = review(&record);
    assert_eq!(
        (classic.moves[1].verdict, classic.survival),
        (Verdict::ForcedGuess, 0.5)
    );
    assert_eq!(
        classic.moves[1].best.as_ref().unwrap().win_chance,
        Some(0.5)
    );
    record.mode = Mode::Fair;
    let fair = review(&record);
    assert_eq!(
        (fair.moves[1].verdict, fair.survival),
        (Verdict::ForcedGuess, 1.0)
    );
}

#[test]
fn the_review_credits_fair_mode_with_just_what_it_did_for_that_game() {
    let (click, by_chord) = (
        [open(0, 2), open(1, 0)],
        [open(0, 2), flag(0, 0), chord(0, 1)],
    );
    for (picture, moves, now, in_version_1) in [
        (COIN, &click[..], true, true),
        (COIN, &by_chord, true, false),
        (COIN_AND_MORE, &[open(0, 3), open(1, 0)], true, false),
        (ROOM_TO_WAIT, &[open(0, 0), open(0, 1)], false, false),
    ] {
        let mut record = record(picture, moves);
        record.mode = Mode::Fair;
        let was_helped =
            |it: &Record| review(&Record::from_bytes(&it.to_bytes()).unwrap()).survival == 1.0;
        assert_eq!(was_helped(&record), now);
        record.moves_with_less_help = moves.len();
        assert_eq!(
            (record.to_bytes()["MSGAME".len()], was_helped(&record)),
            (1, in_version_1)
        );
        (record.origin, record.assisted, record.moves_with_less_help) = (Origin::Known, true, 0);
        assert!(!was_helped(&record));
    }
}

#[test]
fn an_empty_record_has_an_empty_review() {
    let review = review(&record(COIN, &[]));
    assert_eq!((review.moves.len(), review.survival), (0, 1.0));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn verdicts_agree_with_brute_force(
        seed: u64,
        clicks in prop::collection::vec((0..7u8, 0..5u8, 0..12u8), 60),
    ) {
        let first = Cell::new(3, 2);
        let layout = Layout::deal("7x5/8".parse().unwrap(), first, Start::Opening, seed);
        let mut record = Record::new(layout.clone(), Mode::Classic, Start::Opening);
        let moves = clicks.iter().map(|&(x, y, how)| match (layout.is_mine(Cell::new(x, y)), how) {
            (true, 1..) => flag(x, y),
            (false, 7..) => chord(x, y),
            _ => open(x, y),
        });
        let moves = [Move::Reveal(first)].into_iter().chain(moves);
        record.moves.extend(moves.map(|played| TimedMove { ms: 0, played }));
        for judged in &review(&record).moves[1..] {
            let (before, played) = (record.game_after(judged.index), record.moves[judged.index].played);
            let all = Premises::everything(before.position());
            let opened = rules::targets(layout.grid(), played, |it| before.position().tile(it));
            let flags = layout.grid().neighbours(played.cell().unwrap()).filter(|&it| matches!(played, Move::Chord(_)) && before.position().tile(it) == Tile::FLAG).collect();
            let expected = if opened.iter().all(|&it| all.force(it, false)) {
                Verdict::Logical
            } else if opened.iter().any(|&it| all.force(it, true)) || (Premises { mines: flags, ..all.clone() }).force(opened[0], true) {
                Verdict::Blunder
            } else if all.covered().into_iter().any(|it| all.force(it, false)) && judged.text.id() != "review-sealed" {
                Verdict::NeedlessGuess
            } else {
                Verdict::ForcedGuess
            };
            prop_assert_eq!(judged.verdict, expected);
            prop_assert_eq!(judged.best.is_none(), expected == Verdict::Logical);
            prop_assert_eq!(judged.safety == 1.0, expected == Verdict::Logical);
            prop_assert_eq!(judged.safety == 0.0, expected == Verdict::Blunder);
            if expected == Verdict::NeedlessGuess {
                prop_assert!(all.force(judged.best.as_ref().unwrap().cell, false));
            }
            if expected == Verdict::Blunder {
                let loss = Loss::of(&record).unwrap();
                assert_reads_well(&loss.text, 120);
                let mut mines = all.covered();
                mines.retain(|&it| !before.position().tile(it).can_open() && all.force(it, true));
                prop_assert_eq!(&judged.because, &loss.culprits);
                let total = loss.text.id() == "loss-mine-count";
                let given = Premises { numbers: loss.culprits, mines, total, ..all };
                prop_assert!(given.force(opened[0], true));
            }
        }
    }
}
