//! Fingers on a phone.

use bevy::{
    input::touch::TouchPhase::{Canceled, Ended, Moved, Started},
    prelude::*,
};
use minefield::{Cell, Mark};

use super::*;
use crate::input::Buzz;
use crate::{
    board_view::{Hand, Viewport},
    states::Pause,
    ui::{Kind, Scroll},
};

fn phone() -> Player {
    let mut player = Player::under_way();
    player.resize(720, 1280, 2.0);
    player
}

fn touch(player: &mut Player, cell: Cell, ms: u64) {
    let point = player.place(cell);
    player.finger(1, Started, point).update();
    player.wait(ms);
    player.finger(1, Ended, point).update();
}

#[test]
fn a_tap_reveals_or_chords_and_a_long_press_flags() {
    let mut player = phone();
    touch(&mut player, at(4, 0), 100);
    touch(&mut player, at(1, 0), 400);
    assert_eq!(player.top_row(), "HFHH1");
    touch(&mut player, at(0, 1), 0);
    assert_eq!(player.top_row(), "1FHH1");
}

#[test]
fn the_long_press_is_adjustable() {
    let mut player = phone();
    player.set(|it| it.long_press_ms = 800.0);
    touch(&mut player, at(0, 0), 700);
    touch(&mut player, at(1, 0), 800);
    assert_eq!(player.top_row(), "1FHHH");
}

#[test]
fn the_toggle_swaps_the_two() {
    let mut player = phone();
    let toggle = player.control("Dig").unwrap().rect.center();
    player
        .finger(1, Started, toggle)
        .finger(1, Ended, toggle)
        .settle();
    touch(&mut player, at(1, 0), 0);
    touch(&mut player, at(4, 0), 400);
    touch(&mut player, at(0, 1), 0);
    assert_eq!(player.top_row(), "1FHH1");
}

#[test]
fn a_pinch_a_drag_and_a_cancelled_touch_make_no_move() {
    let mut player = phone();
    let (point, cell) = (player.place(at(2, 0)), player.get::<Viewport>().cell());
    player
        .finger(1, Started, point)
        .finger(1, Canceled, point)
        .wait(900);

    let aside = Vec2::X * 100.0;
    player
        .finger(1, Started, point)
        .finger(2, Started, point + aside)
        .finger(2, Moved, point + 2.0 * aside)
        .wait(900);
    player.finger(2, Ended, point + 2.0 * aside).wait(900);
    player.finger(1, Ended, point).update();
    assert!(player.get::<Viewport>().cell() > cell);

    let (before, point) = (player.get::<Viewport>().board(), player.place(at(2, 0)));
    player
        .finger(1, Started, point)
        .finger(1, Moved, point - aside / 2.0)
        .wait(900);
    assert_eq!(
        player.get::<Viewport>().board().min,
        before.min - aside / 2.0
    );
    player
        .finger(1, Moved, point)
        .finger(1, Ended, point)
        .update();
    assert_eq!(player.record().moves.len(), 1);
}

#[test]
fn a_wide_board_is_turned_on_an_upright_phone() {
    let mut player = Player::new();
    player.resize(720, 1280, 2.0);
    player.set_up(&["Expert", "Play"]);
    let board = player.get::<Viewport>().board();
    assert!(board.height() > board.width() && board.width() <= 720.0 && board.height() <= 1280.0);
    touch(&mut player, at(25, 3), 0);
    player.until(|it| it.tile(at(25, 3)).is_open());
    assert_eq!(player.record().id().unwrap().first(), at(25, 3));
}

#[test]
fn a_finger_that_rests_on_one_board_does_not_play_on_the_next() {
    let mut player = phone();
    let point = player.place(at(4, 4));
    player.finger(1, Started, point).update();
    player.begin(".* ..");
    player.wait(900);
    player.finger(1, Ended, point).update();
    assert_eq!(player.record().moves, []);
}

#[test]
fn a_drag_or_a_pinch_makes_no_move_however_slowly_it_starts() {
    let gestures: [fn(&mut Player, Vec2); 4] = [
        |player, point| {
            player.wait(400);
            player
                .finger(1, Moved, point + 90.0)
                .finger(1, Ended, point + 90.0);
        },
        |player, point| {
            player.wait(400);
            player.finger(2, Started, point + 90.0).update();
            player.wait(250);
            player
                .finger(2, Ended, point + 90.0)
                .finger(1, Ended, point);
        },
        |player, point| {
            // 30 logical pixels a second.
            for step in 1..=20 {
                player
                    .finger(1, Moved, point + Vec2::Y * 3.0 * step as f32)
                    .wait(50);
            }
            player.finger(1, Ended, point + Vec2::Y * 60.0);
        },
        |player, point| {
            player.wait(400);
            player.finger(1, Canceled, point);
        },
    ];
    let mut player = phone();
    // The number at 1,1 can now be chorded.
    player.right(at(1, 0));
    for toggle in ["Dig", "Flag"] {
        for (index, gesture) in gestures.iter().enumerate() {
            for cell in [at(1, 1), at(3, 0)] {
                let point = player.place(cell);
                player.finger(1, Started, point).update();
                gesture(&mut player, point);
                player.settle();
                assert_eq!(
                    player.record().moves.len(),
                    2,
                    "{toggle}, gesture {index} on {cell}"
                );
                assert_eq!(player.get::<Hand>().promised, None);
            }
        }
        player.press(toggle);
    }
}

#[test]
fn a_long_press_shows_its_flag_before_the_finger_lifts() {
    let mut player = phone();
    let point = player.place(at(1, 0));
    player.finger(1, Started, point).update();
    player.wait(400);
    assert_eq!(player.get::<Hand>().promised, Some((at(1, 0), Mark::Flag)));
}

#[test]
fn a_scroll_may_start_on_a_slider() {
    let mut player = Player::new();
    player.resize(640, 320, 1.0);
    player.set_up(&["Custom"]);
    player.press("Rows: more");
    player.press("Rows: less");
    let rows = |player: &Player| player.control("Rows").unwrap().kind;
    let slider = player.middle_of("Rows: slider");
    let (up, right) = (slider - Vec2::Y * 40.0, slider + Vec2::X * 40.0);
    player
        .finger(1, Started, slider)
        .finger(1, Moved, up)
        .finger(1, Ended, up)
        .settle();
    assert!(rows(&player) == Kind::Number(14) && player.get::<Scroll>().offset > 0.0);

    let slider = slider.with_y(player.middle_of("Rows: slider").y);
    player.wait(1000);
    player
        .finger(1, Started, slider)
        .finger(1, Moved, right.with_y(slider.y))
        .settle();
    assert!(matches!(rows(&player), Kind::Number(140..)));
}

#[test]
fn a_long_press_on_a_button_only_shows_its_name() {
    let mut player = phone();
    let pause = player.middle_of("Pause");
    for (ms, is_long) in [(600, true), (400, false)] {
        player.finger(1, Started, pause).update();
        player.wait(ms);
        player.update();
        assert_eq!(player.text().contains("Pause"), is_long);
        player.finger(1, Ended, pause).settle();
        assert_eq!(player.state::<Pause>() == Pause::Running, is_long);
    }
}

#[test]
fn fingers_feel_a_flag_once_and_the_end_of_a_game_unless_that_is_off() {
    #[derive(Resource, Default)]
    struct Felt(Vec<Buzz>);
    let mut player = Player::under_way();
    player.init_resource::<Felt>();
    player.add_observer(|buzz: On<Buzz>, mut felt: ResMut<Felt>| felt.0.push(*buzz));
    let long_press = |player: &mut Player| {
        let mine = player.place(at(1, 0));
        player.finger(1, Started, mine).settle();
        player.wait(400);
        player.finger(1, Ended, mine).settle();
    };
    long_press(&mut player);
    player.set(|it| it.vibration = false);
    long_press(&mut player);
    // For a new player, that has taken the flag off.
    assert_eq!(player.top_row(), "HHHHH");
    player.set(|it| it.vibration = true);
    player.lose();
    player.press("Retry");
    player.win();
    assert_eq!(player.get::<Felt>().0, [Buzz::Mark, Buzz::Loss, Buzz::Win]);
}
