//! Puzzles on the screen: slips, stars, the Journey, the Daily's streak, links, and what is kept.

use bevy::prelude::*;
use minefield::{Cell, Move, Tile, puzzle::Puzzle};

use super::*;
use crate::{
    board_view::{PuzzleOnShow, ShownProof, WhatIf},
    coach::Hinting,
    modes::{
        daily::{Days, today},
        puzzle::{InPuzzle, OpenPuzzle, PuzzleProgress, Which},
    },
    states::Screen,
    storage::{Incoming, Invitation},
    ui::{HitMap, Toasts, UiInteraction},
};

const SILENT: Which = Which::Stop(1, 5);

impl Player {
    pub fn open_puzzle(&mut self, which: Which) {
        self.world_mut().trigger(OpenPuzzle(which));
        self.settle();
        self.read_the_screen();
    }

    fn puzzle(&self) -> Puzzle {
        self.get::<PuzzleOnShow>().0.clone()
    }

    /// The covered cells that are no slip, and those that are.
    fn proved_and_not(&mut self) -> (Vec<Cell>, Vec<Cell>) {
        let (puzzle, position) = (self.puzzle(), self.position());
        let covered = puzzle
            .grid()
            .cells()
            .filter(|&it| position.tile(it) == Tile::BLANK);
        covered.partition(|&it| puzzle.slip(&position, Move::Reveal(it)).is_none())
    }

    /// Opens a cell that is safe, but not proved.
    pub fn guess_right(&mut self) -> Cell {
        let layout = self.puzzle().layout().clone();
        let cell = *self
            .proved_and_not()
            .1
            .iter()
            .find(|&&it| !layout.is_mine(it))
            .unwrap();
        self.left(cell);
        self.settle();
        cell
    }

    pub fn solve(&mut self) {
        while self.screen() == Screen::Playing {
            let cell = self.proved_and_not().0[0];
            self.left(cell);
        }
        self.settle();
    }

    fn stars(&self, which: &Which) -> u8 {
        self.get::<PuzzleProgress>().stars(which)
    }
}

fn in_puzzle(which: Which) -> Player {
    let mut player = Player::new();
    player.open_puzzle(which);
    player
}

#[test]
fn the_journey_begins_with_its_rule_and_leads_on() {
    let mut player = Player::new();
    player.press("Journey");
    player.press("Play “Doorstep”");
    player.sees("Nothing explodes here.");
    assert!(!player.control("Undo").unwrap().enabled);
    player.solve();
    player.sees("No slip and no hint.");
    player.press("Next puzzle");
    player.press("Skip");
    assert_eq!(player.get::<InPuzzle>().which, Which::Stop(0, 2));
    player.press("Journey");
    assert!(player.control("Doorstep · 3 stars").is_some() && player.games().is_empty());
    player.press("9. The summit");
    player.press("The peak");
    player.sees("Level 5");
}

#[test]
fn a_lucky_guess_is_a_slip_that_opens_nothing_and_counts_once_for_a_double_click() {
    let mut player = in_puzzle(SILENT);
    let before = player.position();
    let cell = player.guess_right();
    player.left(cell);
    player.settle();
    assert!(
        player
            .get::<WhatIf>()
            .0
            .as_ref()
            .unwrap()
            .mines
            .contains(&cell)
    );
    player.sees("Not proved.");

    // The next click only puts the picture away.
    player.wait(900);
    let proved = player.proved_and_not().0[0];
    player.left(proved);
    player.settle();
    assert!(player.get::<WhatIf>().0.is_none() && player.position() == before);
    player.solve();
    player.sees("Slips: 1. Hints: 0.");
    assert_eq!(player.stars(&SILENT), 2);

    player.press("Try again");
    player.solve();
    assert_eq!(player.another().stars(&SILENT), 3);
}

#[test]
fn a_certain_mine_is_a_slip_with_its_proof_and_nobody_dies() {
    let mut player = in_puzzle(Which::Stop(0, 3));
    let (puzzle, position) = (player.puzzle(), player.position());
    let is_certain = |&it: &Cell| {
        matches!(
            puzzle.slip(&position, Move::Reveal(it)),
            Some(minefield::puzzle::Slip::Mine(_))
        )
    };
    let mine = puzzle.layout().mines().find(is_certain).unwrap();
    player.left(mine);
    player.settle();
    player.sees("That cell must be a mine.");
    assert!(player.screen() == Screen::Playing && player.get::<ShownProof>().hint.is_some());
    player.right(mine);
    assert_eq!(player.tile(mine), Tile::FLAG);
}

#[test]
fn a_silent_cell_gives_nothing_away() {
    let mut player = in_puzzle(SILENT);
    player.set(|it| it.helpers.flags_from_numbers = true);
    let (layout, mut seen) = (player.puzzle().layout().clone(), 0);
    while player.screen() == Screen::Playing {
        let position = player.position();
        for cell in layout
            .grid()
            .cells()
            .filter(|&it| layout.is_silent(it) && position.tile(it).is_open())
        {
            player.left(cell);
            assert_eq!(
                (player.position(), position.tile(cell)),
                (position.clone(), Tile::Open(0))
            );
            seen += 1;
        }
        let cell = player.proved_and_not().0[0];
        player.left(cell);
    }
    assert!(seen > 0 && player.stars(&SILENT) == 3);
}

#[test]
fn hints_solve_each_kind_of_puzzle_and_cost_stars() {
    let mut player = Player::new();
    for which in (1..9).map(|chapter| Which::Stop(chapter, 3)) {
        player.open_puzzle(which.clone());
        while player.screen() == Screen::Playing {
            player.world_mut().resource_mut::<Hinting>().hurry();
            (0..2).for_each(|_| player.update());
        }
        assert!(player.get::<InPuzzle>().score.slips.is_empty() && player.stars(&which) == 1);
    }
}

#[test]
fn hints_cost_one_until_a_cell_opens() {
    let mut player = in_puzzle(Which::Stop(1, 3));
    let mut longest_run = 0;
    for paid in 1.. {
        let open = |player: &mut Player| {
            let mut revealed = player.world_mut().query::<&crate::board::Revealed>();
            revealed.iter(player.world()).count()
        };
        let (before, mut run) = (open(&mut player), 0);
        while open(&mut player) == before {
            player.world_mut().resource_mut::<Hinting>().hurry();
            player.settle();
            run += 1;
        }
        assert_eq!(player.get::<InPuzzle>().score.hints.len(), paid);
        longest_run = longest_run.max(run);
        if player.screen() != Screen::Playing {
            break;
        }
    }
    // A hint takes two presses, so some run began with one that only flagged.
    assert!(longest_run > 2);
}

#[test]
fn clearing_the_obvious_is_free_but_at_level_one() {
    for (which, hints) in [(Which::Stop(1, 2), 1), (SILENT, 0)] {
        let mut player = in_puzzle(which);
        player.set(|it| it.helpers.clears_obvious = true);
        player.press("Clear");
        assert_eq!(player.get::<InPuzzle>().score.hints.len(), hints);
    }
}

#[test]
fn a_puzzle_comes_back_after_a_reload_and_travels_in_an_archive() {
    let mut first = in_puzzle(SILENT);
    first.guess_right();
    first.press("I see");
    let (proved, unproved) = first.proved_and_not();
    first.left(proved[0]);
    first.right(unproved[0]);
    first.keys("c");
    first.left(unproved[1]);
    first.settle();

    let mut elsewhere = Player::new();
    elsewhere.open(first.export());
    for mut later in [first.another(), elsewhere] {
        later.press("Journey");
        later.press("Go on with");
        assert_eq!(
            (later.position(), later.record().pencil),
            (first.position(), first.record().pencil)
        );
        assert_eq!(later.get::<InPuzzle>().score.slips.len(), 1);
        later.keys("u u u u");
        assert_eq!(later.record().moves, later.puzzle().record().moves);
    }
}

#[test]
fn clicks_that_do_nothing_give_undo_nothing_to_take_back() {
    let mut player = in_puzzle(Which::Stop(0, 0));
    let start = player.position();
    player.left(at(0, 0));
    player.left(at(1, 0));
    player.keys("u u");
    assert_eq!(player.position(), start);
}

#[test]
fn two_windows_keep_the_stars_of_both() {
    let mut one = in_puzzle(Which::Stop(0, 0));
    let mut other = one.another();
    other.open_puzzle(Which::Stop(0, 1));
    one.solve();
    other.solve();
    one.hear(&mut other);
    let later = one.another();
    assert_eq!([0, 1].map(|it| later.stars(&Which::Stop(0, it))), [3, 3]);
}

#[test]
fn the_daily_puzzle_keeps_the_streak_after_a_lost_board_and_a_late_one_does_not() {
    let mut player = Player::new();
    player.press("Daily");
    player.lose();
    player.keys("Escape");
    player.press("Today’s puzzle");
    player.guess_right();
    player.press("I see");
    player.solve();
    player.sees("Your streak has begun");
    player.open(Incoming::Link(
        Invitation::DailyPuzzle(today() - 1).code(None),
    ));
    player.solve();
    let mut later = player.another();
    assert_eq!(later.get::<Days>().streak(today()).dates, [today()]);
    later.press("Today’s puzzle");
    later.sees("Slips: 1.");
}

#[test]
fn a_link_is_played_at_once_and_a_damaged_one_gets_its_reason() {
    let code = minefield::puzzle::daily(9).to_string();
    let mut player = Player::new();
    player.open(Incoming::Link(code[..code.len() - 2].into()));
    assert!(player.screen() == Screen::Menu && !player.get::<Toasts>().0.is_empty());
    player.sees("damaged or cut short");
    player.open(Incoming::Link(code.clone()));
    assert_eq!(
        (player.screen(), player.puzzle().to_string()),
        (Screen::Playing, code.clone())
    );
    let mut later = player.another();
    later.press("Journey");
    later.press("Go on with the puzzle from a link");
    assert_eq!(later.puzzle().to_string(), code);
}

#[test]
fn endless_puzzles_keep_their_level_and_the_next_is_ready() {
    let mut player = Player::new();
    player.press("Journey");
    player.press("Level 2");
    player.until(|it| it.screen() == Screen::Playing);
    player.settle();
    let first = player.puzzle();
    player.solve();
    player.until(|it| it.count::<crate::runtime::RunningJob>() == 0);
    player.press("Next puzzle");
    assert!(player.screen() == Screen::Playing && player.puzzle() != first);
    assert_eq!([first.level(), player.puzzle().level()], [Some(2); 2]);
}

#[test]
fn a_new_idea_is_told_where_it_is_first_needed_and_a_finale_ends_its_chapter() {
    let mut player = in_puzzle(Which::Stop(0, 4));
    player.sees("compare two that share cells");
    player.open_puzzle(Which::Stop(3, 11));
    player.sees("counts the mines along its line");
    player.open_puzzle(Which::Stop(0, 11));
    player.solve();
    player.sees("That ends chapter 1, with 3 of its 36 stars.");
}

#[test]
fn a_chapter_that_is_unfolded_stays_in_sight() {
    let mut player = Player::new();
    player.resize(360, 640, 1.0);
    player.press("Journey");
    player.wheel(-100.0).settle();
    player.read_the_screen();
    let place = player.middle_of("4. Lines");
    player.point(place).click(MouseButton::Left).settle();
    let view = player.get::<HitMap>().scroller.unwrap();
    assert!(view.contains(player.middle_of("4. Lines")));
}

#[test]
fn a_button_that_comes_up_under_a_resting_mouse_shows_no_tip() {
    let mut player = in_puzzle(Which::Stop(0, 0));
    player.resize(360, 640, 1.0);
    player.solve();
    player.read_the_screen();
    let next = player.control("Next puzzle").unwrap().rect;
    player
        .point(next.center() + Vec2::X * 0.4 * next.width())
        .click(MouseButton::Left)
        .settle();
    let interaction = player.get::<UiInteraction>();
    assert!(interaction.hovered.is_some() && interaction.hovered == interaction.fired);
}
