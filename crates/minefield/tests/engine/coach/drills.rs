//! Each drill needs its pattern, and takes every right answer.

use std::collections::BTreeSet;

use minefield::{
    Cell, Job, Mark, Move, Tile, TimedMove,
    coach::{Digester, Drill, DrillMaker, Finding, HintKind, Pattern},
};

use super::{
    assert_reads_well,
    brute::Premises,
    made_up::{MadeUp, Weakness},
};

fn check(drill: &Drill) {
    let game = drill.record.game();
    let (position, layout) = (game.position(), game.layout());
    let (all, player) = (
        Premises::everything(position),
        MadeUp::at(drill.record.clone(), true, 0),
    );
    let blanks = Vec::from_iter(
        all.covered()
            .into_iter()
            .filter(|&it| position.tile(it) == Tile::BLANK),
    );
    let numbers_alone = Premises {
        total: false,
        ..all.clone()
    };
    let simplest = match (player.single(), player.pair()) {
        (Some(_), _) => "single",
        (_, Some((name, _))) => name,
        _ if blanks
            .iter()
            .any(|&it| numbers_alone.force(it, layout.is_mine(it))) =>
        {
            "group"
        }
        _ => "count",
    };
    assert_eq!(simplest, drill.pattern.name(), "\n{position}");
    assert!(player.mines.iter().all(|&flag| all.force(flag, true)));
    assert!(all.force(drill.proof.cell, drill.proof.kind == HintKind::Mine));
    let words = drill.proof.conclusion().unwrap_or(drill.proof.text.clone());
    assert_reads_well(&words, 320);
    let analysis = minefield::solver::analyze(position).unwrap();
    for cell in blanks {
        let answers = [
            (Move::Reveal(cell), analysis.is_safe(cell)),
            (Move::Mark(cell, Mark::Flag), analysis.is_mine(cell)),
        ];
        for (played, is_right) in answers {
            let mut record = drill.record.clone();
            record.moves.push(TimedMove { ms: 0, played });
            let answer = drill.answer(&record).unwrap();
            assert_eq!((answer.cell, answer.is_right()), (cell, is_right));
            let is_mine = layout.is_mine(cell);
            match answer.finding {
                Finding::TheStep(took) | Finding::Elsewhere(took) => {
                    assert!(took >= drill.pattern, "{cell} took {took:?}\n{position}");
                    assert_eq!(took < Pattern::Count, numbers_alone.force(cell, is_mine));
                }
                Finding::Wrong(proof) => {
                    assert_eq!((proof.cell, proof.kind == HintKind::Mine), (cell, is_mine));
                    let given = Premises {
                        numbers: proof.because,
                        mines: player.mines.iter().copied().collect(),
                        total: proof.uses_total,
                        position,
                    };
                    assert!(given.force(cell, is_mine));
                }
                _ => assert!(!all.force(cell, is_mine)),
            }
        }
    }
}

#[test]
fn fresh_drills_of_every_kind_need_their_pattern_and_vary() {
    for &pattern in Pattern::ALL.iter().filter(|&&it| it != Pattern::Guess) {
        let drills = Vec::from_iter((0..8).map(|seed| DrillMaker::fresh(pattern, seed).finish()));
        assert!(drills.iter().all(|it| it.pattern == pattern));
        drills.iter().for_each(check);
        let boards = BTreeSet::from_iter(
            drills
                .iter()
                .map(|it| it.record.game().position().to_string()),
        );
        assert!(boards.len() >= 7, "{pattern:?}");
    }
}

#[test]
fn most_of_a_players_own_moments_become_drills() {
    let weaknesses = [
        Weakness::Blind("single"),
        Weakness::Blind("1-2-disguised"),
        Weakness::Slow("pair"),
        Weakness::Slow("1-1"),
    ];
    let games =
        (0..24).map(|seed| MadeUp::play(seed, seed < 12, weaknesses[seed as usize % 4], false));
    let moments =
        Vec::from_iter(games.flat_map(|it| Digester::new(it).finish().moments().to_vec()));
    let drills = Vec::from_iter(
        moments
            .iter()
            .map(|it| DrillMaker::of(it.clone(), 1).finish()),
    );
    drills.iter().for_each(check);
    assert!(
        moments
            .iter()
            .zip(&drills)
            .all(|(moment, drill)| moment.pattern() == drill.pattern)
    );
    let findings = drills.iter().filter(|it| it.is_own).flat_map(|drill| {
        let layout = &drill.record.layout;
        let finding = move |cell| {
            let mut record = drill.record.clone();
            let played = match layout.is_mine(cell) {
                true => Move::Mark(cell, Mark::Flag),
                false => Move::Reveal(cell),
            };
            record.moves.push(TimedMove { ms: 0, played });
            drill.answer(&record).map(|it| it.finding)
        };
        assert_eq!(
            finding(drill.proof.cell),
            Some(Finding::TheStep(drill.pattern))
        );
        let is_beside = |cell: &Cell| drill.proof.because.iter().any(|it| it.distance(*cell) == 1);
        (layout.grid().cells()).filter_map(move |it| Some((is_beside(&it), finding(it)?)))
    });
    let elsewhere = Vec::from_iter(findings.filter(|it| matches!(it.1, Finding::Elsewhere(_))));
    assert!(!elsewhere.is_empty() && elsewhere.iter().all(|(is_beside, _)| !is_beside));
    let own = drills.iter().filter(|it| it.is_own).count();
    assert!(
        moments.len() > 20 && 10 * own >= 8 * moments.len(),
        "{own} of {}",
        moments.len()
    );
}

#[test]
fn moving_a_flag_that_was_there_is_no_answer() {
    let drill = DrillMaker::fresh(Pattern::DisguisedOneOne, 1).finish();
    let mut record = drill.record.clone();
    let flag = MadeUp::at(record.clone(), true, 0)
        .mines
        .pop_first()
        .unwrap();
    record
        .moves
        .extend([Mark::None, Mark::Flag].map(|it| TimedMove {
            ms: 0,
            played: Move::Mark(flag, it),
        }));
    assert_eq!(drill.answer(&record), None);
}
