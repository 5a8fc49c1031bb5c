//! Only the player's own edit replaces their position or their pencil marks, and Undo brings either back.

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use minefield::{Position, Tile};

use super::*;
use crate::{
    board::Cells,
    board_view::{PencilMarks, ShownOdds, Viewport, chances},
    coach::{AskHint, Hinting},
    modes::study::OpenEditor,
    states::{Page, Screen},
    storage::Incoming,
};

const LINK: &str = "position=5x2x3.HHHHH.12121";
const OWN: &str = "12FHHHHHH";

fn open_editor(player: &mut Player) -> String {
    player.world_mut().trigger(OpenEditor);
    player.settle();
    player.top_row()
}

fn with_own_position() -> Player {
    let mut player = Player::new();
    open_editor(&mut player);
    player.point(Vec2::ZERO);
    player.keys("Left 1 2 f Escape");
    player
}

fn undo(player: &mut Player) -> String {
    player.press("Undo");
    player.top_row()
}

#[test]
fn hints_on_a_linked_position_leave_the_players_own_alone() {
    let mut player = with_own_position();
    player.open(Incoming::Link(LINK.into()));
    for _ in 0..12 {
        player.world_mut().trigger(AskHint);
        player.settle();
        player.until(|it| !it.get::<Hinting>().is_thinking());
    }
    assert!(player.top_row().contains('F'));
    assert_eq!(open_editor(&mut player.another()), OWN);
}

#[test]
fn an_edit_of_a_linked_position_sets_the_players_own_aside_until_undo() {
    let edit_link = |player: &mut Player| {
        player.open(Incoming::Link(LINK.into()));
        player.press("Edit");
        player.right(at(0, 0));
        player.settle();
    };
    let mut player = with_own_position();
    edit_link(&mut player);
    assert_eq!(undo(&mut player), "HHHHH");
    assert_eq!(open_editor(&mut player), OWN);

    edit_link(&mut player);
    let mut later = player.another();
    assert_eq!([open_editor(&mut later), undo(&mut later)], ["FHHHH", OWN]);
    // Nor has that Undo destroyed the other.
    let mut later = later.another();
    assert_eq!([open_editor(&mut later), undo(&mut later)], [OWN, "FHHHH"]);
}

#[test]
fn starting_afresh_can_be_undone_after_a_reload() {
    let mut player = with_own_position();
    open_editor(&mut player);
    player.press("Size");
    player.press("Start afresh");
    let mut later = player.another();
    assert_eq!(
        [open_editor(&mut later), undo(&mut later)],
        ["HHHHHHHHH", OWN]
    );
}

#[test]
fn going_back_from_the_question_of_mines_invents_no_total() {
    let rows = || Incoming::Text("....\n....\n1221\n0000".into());
    let mut player = with_own_position();
    player.open(rows());
    player.sees("How many mines");
    player.press("Back");
    assert_eq!(
        (player.screen(), player.state::<Page>()),
        (Screen::Menu, Page::None)
    );

    player.open(rows());
    player.press("Mines: more");
    player.press("Done");
    let expected: Position = "4x4x3\nHHHH\nHHHH\n1221\n0000".parse().unwrap();
    assert_eq!(player.position(), expected);
    player.press("Edit");
    assert!(!player.control("Undo").unwrap().enabled);
    assert_eq!(open_editor(&mut player), OWN);
}

#[test]
fn undo_keeps_its_place_under_the_pencil_and_brings_erased_marks_back() {
    let mut player = Player::under_way();
    player.set(|it| it.pencil_marks = true);
    let place = player.middle_of("Undo");
    player.press("Pencil");
    player.left(at(0, 0));
    player.right(at(1, 0));
    player.settle();
    assert_eq!(player.middle_of("Undo"), place);
    let marks = player.get::<PencilMarks>().0.clone();
    player.press("Erase");
    assert_eq!((player.get::<PencilMarks>().0.len(), marks.len()), (0, 2));
    player.wait(1000);

    let mut later = player.another();
    later.resume();
    later.press("Undo");
    assert_eq!(later.get::<PencilMarks>().0, marks);
    later.press("Undo");
    assert!(later.get::<PencilMarks>().0 == marks[..1] && !later.record().assisted);
}

#[test]
fn the_odds_cross_out_a_flag_that_is_certainly_wrong() {
    let mut player = Player::new();
    player.open(Incoming::Link("position=4x4x2.FFFH.HHHH.1HH1.HHHH".into()));
    player.keys("o");
    player.settle();
    let crossed = player.world_mut().run_system_once(
        |odds: Res<ShownOdds>, viewport: Res<Viewport>, cells: Cells| {
            let mut shown = chances(&odds, &viewport, &cells);
            shown.retain(|it| cells.tile(it.0) == Tile::FLAG);
            shown
        },
    );
    assert_eq!(crossed.unwrap(), [0, 1, 2].map(|x| (at(x, 0), 0.0)));
}
