//! Rounds of drills.

use minefield::coach::{Drill, HintKind, Pattern};

use super::*;
use crate::{
    board_view::Highlights,
    coach::Ending,
    modes::{
        daily::today,
        practice::{InDrill, Practice},
    },
    settings::{Settings, practice::Card},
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
        elsewhere.get::<Settings>().drills,
        player.get::<Settings>().drills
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
    assert_eq!(elsewhere.another().get::<Settings>().drills.len(), 1);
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
