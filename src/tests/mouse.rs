//! The mouse, as the tournament programs read it.

use bevy::prelude::{
    MouseButton::{Left, Middle, Right},
    *,
};
use minefield::Clicks;

use super::*;
use crate::{board_view::Viewport, states::Pause};

/// On the test board with the mine at 1,0 flagged, so that a chord on 1,1 opens 0,0 and 2,0.
fn flagged() -> Player {
    let mut player = Player::under_way();
    player.set(|it| it.left_click_chords = false);
    player.right(at(1, 0));
    player
}

fn on_a_large_board() -> Player {
    Player::on_random(100, 100, 2000)
}

#[test]
fn left_reveals_where_it_is_released() {
    let mut player = Player::under_way();
    player.over(at(1, 0)).down(Left).update();
    assert_eq!(player.top_row(), "HHHHH");
    player.over(at(0, 0)).up(Left).update();
    assert_eq!(player.top_row(), "1HHHH");
    player
        .over(at(2, 0))
        .down(Left)
        .point(Vec2::new(5.0, 300.0))
        .up(Left)
        .update();
    assert_eq!(player.top_row(), "1HHHH");
}

#[test]
fn right_marks_when_it_is_pressed() {
    let mut player = Player::under_way();
    player.over(at(1, 0)).down(Right).update();
    assert_eq!(player.top_row(), "HFHHH");
    player.over(at(3, 0)).up(Right).update();
    assert_eq!(player.top_row(), "HFHHH");
}

#[test]
fn both_buttons_chord_at_the_first_release_and_the_second_does_nothing() {
    for [first, second] in [[Left, Right], [Right, Left]] {
        for [early, late] in [[Left, Right], [Right, Left]] {
            let mut player = flagged();
            player
                .over(at(1, 1))
                .down(first)
                .down(second)
                .up(early)
                .update();
            assert_eq!(player.top_row(), "1F2HH");
            player.over(at(3, 0)).up(late).update();
            assert_eq!(player.top_row(), "1F2HH");
            assert_eq!(
                player.record().clicks(),
                Clicks {
                    left: 1,
                    right: 1,
                    chord: 1
                }
            );
        }
    }
}

#[test]
fn one_and_a_half_clicks_flag_and_chord_and_a_held_button_chords_again() {
    let mut player = Player::under_way();
    player
        .over(at(1, 0))
        .down(Right)
        .over(at(0, 1))
        .click(Left)
        .update();
    assert_eq!(player.top_row(), "1FHHH");
    player.over(at(1, 1)).click(Left).up(Right).update();
    assert_eq!(player.top_row(), "1F2HH");
    assert_eq!(
        player.record().clicks(),
        Clicks {
            left: 1,
            right: 1,
            chord: 2
        }
    );
}

#[test]
fn one_and_a_half_clicks_can_be_made_with_right_and_middle() {
    let mut player = Player::under_way();
    player
        .over(at(1, 0))
        .down(Right)
        .down(Middle)
        .up(Right)
        .update();
    assert_eq!(player.top_row(), "HFHHH");
    player.over(at(1, 1)).up(Middle).update();
    assert_eq!(player.top_row(), "1F2HH");
    let clicks = player.record().clicks();
    assert_eq!([clicks.left, clicks.right, clicks.chord], [1, 1, 1]);
}

#[test]
fn middle_and_shift_chord_and_a_plain_click_does_so_by_a_setting() {
    let mut player = flagged();
    player.left(at(1, 1));
    assert_eq!(player.top_row(), "HFHHH");
    player.over(at(0, 1)).click(Middle).update();
    assert_eq!(player.top_row(), "1FHHH");
    player
        .over(at(1, 1))
        .hold("Shift", true)
        .down(Left)
        .hold("Shift", false)
        .up(Left)
        .update();
    assert_eq!(player.top_row(), "1F2HH");
}

#[test]
fn the_buttons_can_be_swapped() {
    let mut player = Player::under_way();
    player.set(|it| it.swap_buttons = true);
    player.left(at(1, 0));
    player.right(at(0, 0));
    assert_eq!(player.top_row(), "1FHHH");
}

#[test]
fn losing_focus_lets_go_with_no_move() {
    for pauses in [false, true] {
        let mut player = Player::under_way();
        player.set(|it| it.pause_on_blur = pauses);
        player.over(at(1, 0)).down(Left).blur().up(Left).settle();
        assert_eq!(player.state::<Pause>() == Pause::Paused, pauses);
        if pauses {
            player.keys("p");
        }
        // A left button still held would make a chord of this.
        player.right(at(3, 0));
        assert_eq!(player.top_row(), "HHHFH");
    }
}

#[test]
fn every_click_of_a_burst_lands_where_it_was_made() {
    let mut player = Player::under_way();
    player.set(|it| it.question_marks = true);
    player
        .over(at(0, 0))
        .click(Left)
        .over(at(1, 0))
        .click(Right)
        .over(at(1, 1))
        .click(Middle);
    player.over(at(4, 0)).click(Right).click(Right).update();
    assert_eq!(player.top_row(), "1F2H?");
}

#[test]
fn a_click_just_after_a_button_lands_on_the_next_screen() {
    let mut player = Player::new();
    let beginner = player.control("Beginner").unwrap().rect.center();
    player
        .point(beginner)
        .click(Left)
        .point(Vec2::new(640.0, 340.0))
        .click(Left)
        .settle();
    assert_eq!(player.record().moves.len(), 1);
}

#[test]
fn a_press_on_a_button_counts_nothing_and_a_miss_counts() {
    let mut player = Player::under_way();
    player.press("Redo");
    assert_eq!(player.record().clicks().total(), 1);
    player
        .point(Vec2::new(5.0, 300.0))
        .click(Left)
        .click(Right)
        .update();
    assert_eq!(
        player.record().clicks(),
        Clicks {
            left: 2,
            right: 1,
            chord: 0
        }
    );
}

#[test]
fn the_wheel_scrolls_and_with_ctrl_zooms_about_the_pointer() {
    let mut player = on_a_large_board();
    let before = player.get::<Viewport>().board();
    player.wheel(-1.0).update();
    assert_eq!(
        player.get::<Viewport>().board().min,
        before.min - Vec2::Y * 60.0
    );

    let point = player.place(at(40, 48));
    player.point(point).hold("Ctrl", true).wheel(2.0).update();
    assert!(player.get::<Viewport>().board().width() > 1.5 * before.width());
    assert_eq!(player.get::<Viewport>().cell_at(point), Some(at(40, 48)));
}

#[test]
fn middle_and_alt_drags_pan_with_no_move_and_a_left_drag_never_pans() {
    let mut player = on_a_large_board();
    let (from, by) = (player.place(at(50, 50)), Vec2::new(70.0, 40.0));
    player
        .point(from)
        .down(Middle)
        .point(from + by)
        .up(Middle)
        .update();
    player
        .hold("Alt", true)
        .point(from)
        .down(Left)
        .point(from + by)
        .up(Left)
        .hold("Alt", false)
        .update();
    assert_eq!(
        (player.place(at(50, 50)), player.record().moves.len()),
        (from + 2.0 * by, 1)
    );
    player.point(from).down(Left).point(from + by).update();
    assert_eq!(player.place(at(50, 50)), from + 2.0 * by);
}

#[test]
fn a_button_released_after_a_loss_or_in_a_pause_does_not_stay_down() {
    let mut player = Player::under_way();
    player.right(at(0, 0));
    player
        .over(at(0, 1))
        .down(Right)
        .click(Left)
        .up(Right)
        .settle();
    player.ask_for_help("u");
    player.left(at(4, 0));
    player.down(Left).update();
    player.keys("p");
    player.up(Left).keys("p");
    player.right(at(3, 0));
    assert_eq!(player.top_row(), "FHHF1");
}

#[test]
fn a_drag_ends_with_the_screen_of_its_slider() {
    let mut player = Player::under_way();
    player.lose();
    player.press("Review");
    let timeline = player.control("Timeline").unwrap().rect.center();
    player.point(timeline).down(Left).keys("Escape");
    player.point(timeline + 30.0).up(Left).settle();
    player.sees("Not this time");
}

#[test]
fn a_left_drag_on_a_large_board_opens_nothing_and_says_how_to_move_it() {
    let mut player = on_a_large_board();
    player.sees("The board goes on");
    player.wheel(1.0).settle();
    assert!(!player.text().contains("The board goes on"));

    player
        .over(at(40, 45))
        .down(Left)
        .over(at(44, 45))
        .up(Left)
        .settle();
    assert_eq!(player.record().moves.len(), 1);
    player.sees("The board goes on");
    // A fast hand slides to the next cell.
    player
        .over(at(40, 45))
        .down(Left)
        .over(at(41, 45))
        .up(Left)
        .settle();
    assert_eq!(player.record().moves[1].played.cell(), Some(at(41, 45)));
}

#[test]
fn ctrl_and_left_marks() {
    let mut player = Player::under_way();
    player
        .over(at(1, 0))
        .hold("Ctrl", true)
        .click(Left)
        .hold("Ctrl", false);
    player.left(at(0, 0));
    assert_eq!(player.top_row(), "1FHHH");
}

#[test]
fn a_modifier_is_let_go_even_if_its_key_never_comes_up() {
    for key in ["Shift", "Ctrl", "Alt"] {
        let mut player = Player::under_way();
        player.hold(key, true).update();
        player.modifiers(default()).left(at(0, 0));
        assert_eq!(player.top_row(), "1HHHH", "{key}");
        player.keys("p");
        assert_eq!(player.state::<Pause>(), Pause::Paused, "{key}");
    }
}

#[test]
fn while_the_button_says_flag_a_click_flags() {
    let mut player = Player::under_way();
    player.resize(400, 700, 1.0);
    player.press("Dig");
    player.left(at(1, 0));
    player.left(at(0, 1));
    assert_eq!(player.top_row(), "1FHHH");
    player.resize(1280, 720, 1.0);
    player.press("Flag");
    player.left(at(4, 0));
    assert_eq!(player.top_row(), "1FHH1");
}
