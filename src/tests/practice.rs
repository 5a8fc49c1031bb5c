//! Rounds of drills.

use minefield::{
    Cell, GameId, GameLog, Job, Layout, Mark, Move, Preset, Record, Start, Tile, TimedMove,
    coach::{Digester, Drill, DrillMaker, Finding, HintKind, Pattern},
    solver,
};

use super::*;
use crate::{
    board::{self, CurrentGame},
    board_view::Highlights,
    coach::Ending,
    modes::{
        daily::today,
        practice::{
            InDrill, Practice,
            progress::{Card, PracticeProgress},
        },
    },
    states::{Page, Screen},
};

impl Player {
    fn current(&mut self) -> Option<InDrill> {
        let world = self.world_mut();
        world.query::<&InDrill>().single(world).ok().cloned()
    }

    pub fn next_drill(&mut self) -> Drill {
        self.until(|it| {
            it.screen() == Screen::Playing && it.current().is_some_and(|it| it.answer.is_none())
        });
        self.read_the_screen();
        self.settle();
        self.current().unwrap().drill
    }

    pub fn answer(&mut self, rightly: bool, after_ms: u64) {
        let proof = self.next_drill().proof;
        self.wait(after_ms);
        match (proof.kind == HintKind::Safe) == rightly {
            true => self.left(proof.cell),
            false => self.right(proof.cell),
        };
        self.settle();
    }

    pub fn finish_round(&mut self, ms_each: u64) {
        while self.state::<Page>() != Page::Round {
            self.answer(true, ms_each);
            self.wait(700);
            self.settle();
        }
    }
}

#[test]
fn a_newcomer_practises_on_day_one_and_each_round_is_compared_with_the_last() {
    let mut player = Player::new();
    player.press("Learn");
    player.sees("Two minutes");
    player.press("Practice");
    player.finish_round(9000);
    player.sees("12/12");
    player.sees("your first round");
    let mut player = player.another();
    player.press("Learn");
    player.press("Practice");
    player.finish_round(7000);
    player.sees("Last round you had 12 of 12 right. This time each answer came 2.00 s sooner.");
    assert_eq!(player.games(), []);
    player.keys("Escape");
    assert_eq!(player.state::<Page>(), Page::Learn);
}

#[test]
fn a_miss_shows_the_proof_on_the_same_position_and_waits() {
    let mut player = Player::new();
    player.open_skills();
    player.press("1-2-1.");
    let drill = player.next_drill();
    assert_eq!(drill.pattern, Pattern::OneTwoOne);
    player.answer(false, 100);
    player.wait(5000);
    player.sees("Not that one.");
    player.sees("1-2-1 pattern");
    assert_eq!(
        (player.screen(), player.position()),
        (Screen::Playing, drill.record.game().position().clone())
    );
    assert_eq!(
        player.get::<Highlights>().main_cell(),
        Some(drill.proof.cell)
    );
    player.left(drill.proof.cell);
    assert_eq!(player.get::<Practice>().round.asked, 1);
    player.read_the_screen();
    player.keys("Enter");
    player.next_drill();
    player.sees("0 of 1 right");
}

#[test]
fn two_moves_in_one_frame_are_one_answer() {
    let mut player = Player::new();
    player.press("Learn");
    player.press("Practice");
    let drill = player.next_drill();
    let start = drill.record.game();
    for cell in start
        .layout()
        .grid()
        .cells()
        .filter(|&it| start.position().tile(it).can_open())
    {
        player.over(cell).click(bevy::prelude::MouseButton::Left);
    }
    player.settle();
    assert_eq!(
        (player.get::<Practice>().round.asked, player.screen()),
        (1, Screen::Playing)
    );
}

#[test]
fn a_blunder_is_offered_practised_and_its_progress_travels() {
    let mut player = Player::under_way();
    player.lose();
    player.until(|it| it.get::<Ending>().fault.is_some());
    player.settle();
    player.press("Practise this");
    assert!(player.next_drill().is_own);
    player.answer(false, 100);
    let mut elsewhere = Player::new();
    elsewhere.open(player.export());
    assert_eq!(
        elsewhere.get::<PracticeProgress>().drills,
        player.get::<PracticeProgress>().drills
    );

    let mut is_offered = || {
        elsewhere.open_skills();
        elsewhere.press("Practise");
        let is_own = elsewhere.next_drill().is_own;
        elsewhere.answer(true, 100);
        elsewhere.keys("Escape");
        is_own
    };
    assert_eq!([is_offered(), is_offered()], [true, false]);
    assert_eq!(
        elsewhere.another().get::<PracticeProgress>().drills.len(),
        1
    );
}

#[test]
fn a_blunder_from_an_assisted_game_comes_back_once_it_is_taken_up() {
    let lose_with_help = || {
        let mut player = Player::under_way();
        player
            .world_mut()
            .resource_mut::<CurrentGame>()
            .mark_assisted();
        player.lose();
        player.until(|it| it.get::<Ending>().fault.is_some());
        player.settle();
        player
    };
    let comes_back = |player: &mut Player| {
        player.await_writes();
        let mut later = player.another();
        assert_eq!(later.open_skills(), 0);
        later.press("Practise");
        later.next_drill().is_own
    };
    assert!(!comes_back(&mut lose_with_help()));
    let mut player = lose_with_help();
    player.press("Practise this");
    player.answer(false, 100);
    assert!(comes_back(&mut player));
}

/// The covered cells of `drill` that nothing proves.
fn guesses(drill: &Drill) -> Vec<Cell> {
    let game = drill.record.game();
    let analysis = solver::analyze(game.position()).unwrap();
    let is_guess = |&it: &Cell| {
        game.position().tile(it) == Tile::BLANK && !analysis.is_safe(it) && !analysis.is_mine(it)
    };
    game.layout().grid().cells().filter(is_guess).collect()
}

impl Player {
    /// Puts a drill on show, as if it had come up in a round for the moment called `moment`.
    fn show_drill(&mut self, drill: &Drill, moment: Option<&str>) {
        self.open_skills();
        self.press("Practise");
        self.next_drill();
        let current = InDrill {
            drill: drill.clone(),
            moment: moment.map(String::from),
            ..self.current().unwrap()
        };
        board::begin(
            self.world_mut(),
            GameLog::from_record(drill.record.clone()),
            current,
        );
        self.next_drill();
    }

    fn play_rightly(&mut self, drill: &Drill, cell: Cell) {
        match drill.record.layout.is_mine(cell) {
            true => self.right(cell),
            false => self.left(cell),
        };
        self.settle();
    }
}

/// A drill from `make` that has a right answer which `is_wanted`, and its cell.
fn drill_with(
    make: impl Fn(u64) -> DrillMaker,
    is_wanted: impl Fn(&Drill, Cell, Finding) -> bool,
) -> (Drill, Cell) {
    let with_cell = |drill: Drill| {
        let layout = &drill.record.layout;
        let cell = layout.grid().cells().find(|&cell| {
            let mut record = drill.record.clone();
            let played = match layout.is_mine(cell) {
                true => Move::Mark(cell, Mark::Flag),
                false => Move::Reveal(cell),
            };
            record.moves.push(TimedMove { ms: 0, played });
            drill
                .answer(&record)
                .is_some_and(|it| is_wanted(&drill, cell, it.finding))
        });
        Some((drill, cell?))
    };
    (0..200)
        .find_map(|seed| with_cell(make(seed).finish()))
        .unwrap()
}

#[test]
fn praise_names_the_step_that_was_taken() {
    let (drill, cell) = drill_with(
        |seed| DrillMaker::fresh(Pattern::OneOne, seed),
        |_, _, finding| finding == Finding::Elsewhere(Pattern::Group),
    );
    let mut player = Player::new();
    player.show_drill(&drill, None);
    player.play_rightly(&drill, cell);
    player.sees("Right. It took a group of numbers.");
}

#[test]
fn a_miss_is_disproved_at_its_own_cell_and_a_guess_is_sent_to_another() {
    let (drill, cell) = drill_with(
        |seed| DrillMaker::fresh(Pattern::OneTwo, seed),
        |drill, cell, finding| {
            finding != Finding::Guess
                && cell != drill.proof.cell
                && drill.record.layout.is_mine(cell)
                && !guesses(drill).is_empty()
        },
    );
    for (clicked, words, subject) in [
        (cell, "Not that one.", cell),
        (
            guesses(&drill)[0],
            "That was a guess. Look here instead.",
            drill.proof.cell,
        ),
    ] {
        let mut player = Player::new();
        player.show_drill(&drill, None);
        player.left(clicked);
        player.settle();
        player.sees(words);
        assert_eq!(player.get::<Highlights>().main_cell(), Some(subject));
    }
}

#[test]
fn only_its_own_step_counts_as_learning_a_moment() {
    let own_blunder = |seed| {
        let (size, first) = (Preset::Expert.size(), at(8, 8));
        let mut record = Record::from_id(
            &GameId::new(Layout::deal(size, first, Start::Opening, seed), first).unwrap(),
        );
        let analysis = solver::analyze(record.game().position()).unwrap();
        let mine = record.layout.mines().find(|&it| analysis.is_mine(it));
        (record.moves).extend(
            mine.map(Move::Reveal)
                .map(|played| TimedMove { ms: 0, played }),
        );
        match Digester::new(record).finish().fatal_moment() {
            Some(moment) => DrillMaker::of(moment.clone(), seed),
            None => DrillMaker::fresh(Pattern::Single, seed),
        }
    };
    let (drill, elsewhere) = drill_with(own_blunder, |drill, _, finding| {
        drill.is_own && matches!(finding, Finding::Elsewhere(_))
    });
    for (cell, words, stays_due) in [
        (elsewhere, "Right, but your game’s step", true),
        (drill.proof.cell, "Right. It took", false),
    ] {
        let mut player = Player::new();
        player.show_drill(&drill, Some("moment"));
        player.sees("From a game of yours.");
        player.play_rightly(&drill, cell);
        player.sees(words);
        player.sees("1 of 1 right");
        assert_eq!(
            player.get::<PracticeProgress>().drills["moment"].is_due(today()),
            stays_due
        );
    }
}

#[test]
fn a_drill_that_stands_in_for_a_moment_says_so() {
    let mut player = Player::new();
    player.show_drill(
        &DrillMaker::fresh(Pattern::Count, 1).finish(),
        Some("moment"),
    );
    player.sees("Yours needs a larger board, so here is one like it.");
}

#[test]
fn bad_luck_is_not_offered() {
    let mut player = Player::on("*. .. .. ..");
    player.left(at(0, 3));
    player.lose();
    player.wait(1000);
    assert!(player.control("Review").is_some() && player.control("Practise this").is_none());
}

#[test]
fn a_drill_returns_at_growing_intervals_until_it_is_easy() {
    let (mut card, start) = (Card::default(), today());
    let asked = Vec::from_iter((0..400).filter(|&day| {
        let is_due = card.is_due(start + day);
        if is_due {
            card.answer(day != 4, start + day);
        }
        is_due
    }));
    assert_eq!(asked, [0, 1, 4, 5, 6, 9, 16, 37]);
}
