//! Entering a position, and changing it.

use bevy::prelude::*;
use minefield::{Cell, Position};

use super::*;
use crate::{
    board_view::{Accent, Highlights},
    coach::{Hinting, Odds},
    states::{Page, Screen},
    storage::{Incoming, Invitation},
    ui::Toasts,
};

fn editing(text: &str) -> Player {
    let mut player = Player::new();
    player.open(Incoming::Text(text.into()));
    player.press("Edit");
    player
}

fn clash(player: &Player) -> Vec<Cell> {
    let accents = player.get::<Highlights>().0.iter();
    accents
        .filter(|it| it.1 == Accent::Clash)
        .map(|it| it.0)
        .collect()
}

#[test]
fn cells_are_tapped_typed_and_undone_and_the_work_is_kept() {
    let mut player = Player::new();
    player.press("More");
    player.press("Position editor");
    player.point(Vec2::ZERO);
    player.keys("Left 1 2 f . 3 4 Backspace");
    assert_eq!(player.top_row(), "12FH3HHHH");
    player.press("2");
    player.left(at(7, 0));
    player.right(at(8, 0));
    player.left(at(1, 0));
    player.settle();
    assert_eq!(player.top_row(), "1HFH3HH2F");
    player.keys("u u");
    assert_eq!(player.top_row(), "12FH3HH2H");

    player.keys("Escape");
    player.begin(BOARD);
    let mut later = player.another();
    later.press("More");
    later.press("Position editor");
    assert_eq!(later.top_row(), "12FH3HH2H");
    later.press("Size");
    later.press("Columns: less");
    later.press("Done");
    assert_eq!(later.top_row(), "12FH3HH2");
    later.press("Size");
    later.press("Start afresh");
    assert_eq!(later.top_row(), "HHHHHHHH");
}

#[test]
fn odds_and_hints_follow_and_numbers_that_clash_are_outlined() {
    let mut player = editing("5x2x2\nHHHHH\n11211");
    player.keys("o");
    let risk = |it: &Player| {
        it.get::<Odds>()
            .analysis()
            .and_then(|it| it.mine_probability(at(1, 0)))
    };
    assert_eq!(risk(&player), Some(1.0));
    player.keys("t t");
    player.over(at(1, 1)).settle();
    player.keys("3");
    assert_eq!(
        (risk(&player), clash(&player)),
        (None, vec![at(0, 1), at(1, 1)])
    );
    player.keys("u");
    assert!(clash(&player).is_empty() && player.get::<Hinting>().step() == 2);
}

#[test]
fn a_grid_with_no_header_asks_for_its_mines() {
    let as_file = |text: &str| Incoming::File {
        name: "a.mine".into(),
        bytes: text.into(),
    };
    for incoming in [
        Incoming::Text("My board\r\n\r\n. . f . .\r\n1 1 2 1 1\r\n".into()),
        as_file("hhFhh\n11211"),
    ] {
        let mut player = Player::new();
        player.open(incoming);
        player.sees("How many mines");
        player.press("Mines: more");
        player.press("Done");
        assert_eq!(player.position(), "5x2x2\nHHFHH\n11211".parse().unwrap());
        assert_eq!(player.state::<Page>(), Page::None);
    }
}

#[test]
fn a_link_carries_a_position_and_a_cut_one_says_so() {
    let position: Position = "5x2x2\nHFHHH\n11211".parse().unwrap();
    let code = Invitation::Position(position.clone()).code(None);
    assert_eq!(code, "position=5x2x2.HFHHH.11211");
    let mut player = Player::new();
    player.open(Incoming::Text(format!(
        "Look: https://example.org/#{code}. Any idea?"
    )));
    assert_eq!(
        (player.screen(), player.position()),
        (Screen::Study, position)
    );
    player.open(Incoming::Link(code[..code.len() - 1].into()));
    assert_eq!(player.get::<Toasts>().0[0].text.id(), "link-broken");
}
