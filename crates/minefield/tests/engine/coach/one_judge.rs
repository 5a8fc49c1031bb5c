//! Review, Skills and Practice rule alike, and say only what is so.

use minefield::{
    Cell, GameId, Job, Layout, Mode, Move, Outcome, Record, Start, Tile, TimedMove,
    coach::{Digester, Labeller, Loss, Pattern, Reviewer, Skills, Verdict},
    rules,
};
use proptest::prelude::*;

use super::{
    brute::Premises,
    made_up::{MadeUp, Weakness},
};
use crate::{
    rules::{chord, flag, open, unmark},
    solver::{layouts, small_positions},
    support::{minefield, record, seeded},
};

fn extend(record: &mut Record, moves: impl IntoIterator<Item = Move>) {
    (record.moves).extend(moves.into_iter().map(|played| TimedMove { ms: 0, played }));
}

proptest! {
    #![proptest_config(seeded(400))]

    /// The player flags by peeking, flags wrongly, takes flags off again and chords on them.
    #[test]
    fn review_skills_and_practice_count_the_same_mistakes(
        seed: u64,
        clicks in prop::collection::vec((0..8u8, 0..6u8, 0..20u8), 150),
    ) {
        let layout = Layout::deal("8x6/11".parse().unwrap(), Cell::new(3, 2), Start::Opening, seed);
        let mut record = Record::new(layout.clone(), Mode::Classic, Start::Opening);
        let moves = clicks.iter().map(|&(x, y, how)| match (layout.is_mine(Cell::new(x, y)), how) {
            (true, 4..) | (false, 0) => flag(x, y),
            (_, 1..4) => unmark(x, y),
            (false, 10..) => chord(x, y),
            _ => open(x, y),
        });
        extend(&mut record, [open(3, 2)].into_iter().chain(moves));
        let review = Reviewer::new(record.clone()).finish();
        let mistakes = Vec::from_iter(review.moves.iter().filter(|it| it.is_mistake).map(|it| it.index));
        let labels = Labeller::new(record.clone()).finish();
        prop_assert_eq!(&mistakes, &Vec::from_iter(labels.iter().filter(|it| it.is_mistake).map(|it| it.index)));

        for judged in &review.moves[1..] {
            let (before, played) = (record.game_after(judged.index), record.moves[judged.index].played);
            let opened = rules::targets(layout.grid(), played, |it| before.position().tile(it));
            let all = Premises::everything(before.position());
            prop_assert_eq!(judged.verdict == Verdict::Logical, opened.iter().all(|&it| all.force(it, false)));
            let label = labels.iter().find(|it| it.index == judged.index).unwrap();
            let is_guess = matches!(judged.verdict, Verdict::ForcedGuess | Verdict::NeedlessGuess);
            prop_assert_eq!(label.pattern == Pattern::Guess, is_guess);
            prop_assert_eq!(judged.is_mistake, matches!(judged.verdict, Verdict::NeedlessGuess | Verdict::Blunder));
        }

        let digest = Digester::new(record.clone()).finish();
        let skills = Skills::of(&[&digest]);
        prop_assert_eq!(skills.kinds.iter().map(|it| it.mistakes as usize).sum::<usize>(), mistakes.len());
        prop_assert_eq!(digest.moments().iter().filter(|it| it.is_mistake()).count(), mistakes.len().min(2));
        let is_lost = record.game().outcome() == Some(Outcome::Lost);
        let is_at_fault = is_lost && review.moves.last().unwrap().is_mistake;
        prop_assert_eq!(digest.fatal_moment().is_some(), is_at_fault);
        let is_excused = |it: Loss| it.text.id().contains("forced") || it.text.id() == "loss-sealed";
        prop_assert_eq!(Loss::of(&record).is_some_and(|it| !is_excused(it)), is_at_fault);
    }

    #[test]
    fn a_chord_is_as_safe_as_the_share_of_layouts_that_it_survives(position in small_positions(5), choice: u32) {
        let (grid, all) = (position.grid(), layouts(&position));
        let has = |set: u32, cell| set >> grid.index(cell) & 1 == 1;
        let layout = Layout::new(grid, grid.cells().filter(|&it| has(all[0], it))).unwrap();
        let mut start = Record::new(layout, Mode::Classic, Start::Safe);
        extend(&mut start, grid.cells().filter(|&it| position.tile(it).is_open()).map(Move::Reveal));
        let game = start.game();
        let (position, all) = (game.position(), layouts(game.position()));
        for centre in grid.cells().filter(|_| game.outcome().is_none()) {
            let Tile::Open(number @ 1..) = position.tile(centre) else { continue };
            let mut covered = Vec::from_iter(grid.neighbours(centre).filter(|&it| !position.tile(it).is_open()));
            covered.sort_by_key(|&it| choice.rotate_left(grid.index(it) as u32));
            let (flags, opened) = covered.split_at(number.into());
            if opened.is_empty() {
                continue;
            }
            let mut record = start.clone();
            extend(&mut record, flags.iter().map(|it| flag(it.x, it.y)).chain([Move::Chord(centre)]));
            let judged = Reviewer::new(record).finish().moves.pop().unwrap();
            let survived = all.iter().filter(|&&set| !opened.iter().any(|&it| has(set, it))).count();
            prop_assert!((judged.safety - survived as f64 / all.len() as f64).abs() < 1e-12 && judged.exact);
            prop_assert_eq!(judged.verdict == Verdict::Blunder, survived == 0);
        }
    }
}

#[test]
fn two_doubtful_flags_among_five_cells_are_right_one_time_in_ten() {
    let moves = [open(1, 0), flag(0, 0), flag(0, 1), chord(1, 0)];
    let loss = Loss::of(&record("..*. ..*. *...", &moves)).unwrap();
    assert!(
        loss.text.to_string().ends_with(" 10% safe."),
        "{}",
        loss.text
    );
}

#[test]
fn a_guessed_flag_is_no_knowledge_whether_or_not_it_stays() {
    let (taken_off, left_on) = ([unmark(0, 0), open(0, 0)], [open(1, 0), open(1, 0)]);
    for ending in [taken_off, left_on] {
        let game = record(
            "*. .. ..",
            &[&[open(0, 2), flag(0, 0)][..], &ending].concat(),
        );
        let labels = Labeller::new(game.clone()).finish();
        assert_eq!(
            Vec::from_iter(labels.iter().map(|it| (it.pattern, it.is_mistake))),
            [(Pattern::Guess, false); 2]
        );
        assert_eq!(Digester::new(game).finish().moments(), []);
    }
}

#[test]
fn the_hardest_step_is_one_that_the_player_took() {
    let id: GameId = "9x9:4,4,u000200402000002e14080".parse().unwrap();
    let mut game = Record::from_id(&id);
    extend(&mut game, [open(5, 0), open(8, 8), open(5, 1)]);
    let review = Reviewer::new(game).finish();
    assert!(
        review
            .moves
            .iter()
            .any(|it| it.verdict == Verdict::NeedlessGuess)
    );
    let is_hardest = |index| review.hardest.as_ref().is_some_and(|it| it.index == index);
    assert!(
        review
            .moves
            .iter()
            .all(|it| it.verdict == Verdict::Logical || !is_hardest(it.index))
    );

    for seed in 0..10 {
        let game = MadeUp::play(seed, true, Weakness::None, false);
        let hardest = Reviewer::new(game.clone()).finish().hardest.unwrap();
        let before = game.game_after(hardest.index);
        assert!(
            hardest
                .because
                .iter()
                .all(|&it| before.position().tile(it).is_open())
        );
        assert!((Pattern::OneOne..Pattern::Guess).contains(&hardest.pattern));
        assert_eq!(game.moves[hardest.index].played.cell(), Some(hardest.cell));
    }
}

#[test]
fn one_slip_is_no_weakness_but_three_are() {
    let slip = |seed| MadeUp::play(seed, true, Weakness::Blind("single"), true);
    let clean = |seed| MadeUp::play(seed, true, Weakness::None, true);
    for (slips, lead) in [(1, "skills-even"), (3, "skills-loses")] {
        let games = (0..slips).map(slip).chain((10..20).map(clean));
        let digests = Vec::from_iter(games.map(|mut game| {
            game.elapsed_ms += 60_000;
            Digester::new(game).finish()
        }));
        let skills = Skills::of(&Vec::from_iter(&digests));
        assert_eq!(
            u64::from(skills.get(Pattern::Single).unwrap().losses),
            slips
        );
        assert_eq!(skills.lead().id(), lead);
    }
}

#[test]
fn the_command_says_which_games_it_counts() {
    let won = record("*. .. ..", &[open(0, 2), open(1, 0)]);
    let (mut assisted, unfinished) = (won.clone(), record("*. .. ..", &[open(0, 2), flag(0, 0)]));
    assisted.assisted = true;
    let folder = tempfile::tempdir().unwrap();
    let paths = [("a", won), ("b", assisted), ("c", unfinished)].map(|(name, game)| {
        let path = folder.path().join(name).with_extension("msgame");
        std::fs::write(&path, game.to_bytes()).unwrap();
        path.to_str().unwrap().to_string()
    });
    let run = |option| minefield(&["skills", &paths[0], &paths[1], &paths[2], option], "").unwrap();
    let (all, unaided) = (run("--lang=en"), run("--unaided"));
    assert!(
        all.starts_with(
            "2 more games will show what slows you.\nThis counts 2 assisted or unfinished games"
        ),
        "{all}"
    );
    assert!(
        unaided.starts_with("4 more games will show what slows you.\nThis leaves out 2 assisted"),
        "{unaided}"
    );
    assert!(all.contains("moves 3,") && unaided.contains("moves 1,"));
}
