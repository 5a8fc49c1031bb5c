//! The menu, and going between screens.

use bevy::{input::touch::TouchPhase, prelude::*};
use minefield::Preset;

use super::{records::summary, *};
use crate::{
    board::{CurrentGame, Revealed},
    board_view::Viewport,
    platform::HostEvent,
    runtime::Redraw,
    settings::Settings,
    states::{Page, Screen},
    storage::{Category, History, Status},
    ui::HitMap,
};

#[test]
fn the_usual_presets_start_in_one_click_and_the_others_from_the_set_up() {
    let mut player = Player::new();
    for (name, preset) in ["Mini", "Beginner", "Intermediate", "Expert", "Master"]
        .iter()
        .zip(Preset::ALL)
    {
        match *name {
            "Mini" | "Master" => player.set_up(&[name, "Play"]),
            _ => player.press(name),
        }
        assert_eq!(
            (player.screen(), player.get::<CurrentGame>().size),
            (Screen::Playing, preset.size())
        );
        player.press("Menu");
    }
    player.press("More");
    let quit = player.control("Quit").unwrap().rect.center();
    player.point(quit).click(MouseButton::Left).update();
    assert_eq!(player.should_exit(), Some(AppExit::Success));
}

#[test]
fn game_over_offers_the_same_board_or_a_new_one() {
    let mut player = Player::under_way();
    let id = player.record().id();
    player.lose();
    player.press("Retry");
    assert_eq!(
        (
            player.screen(),
            player.record().id(),
            player.record().assisted
        ),
        (Screen::Playing, id, true)
    );
    player.win();
    player.press("Play again");
    assert_eq!(
        (player.screen(), player.count::<Revealed>()),
        (Screen::Playing, 0)
    );
}

#[test]
fn a_hundred_restarts_leave_the_entity_count_where_it_was() {
    let mut player = Player::new();
    player.press("Beginner");
    let mut counts = Vec::new();
    for _ in 0..101 {
        player.left(at(4, 4));
        player.hold("n", true).hold("n", false).update();
        player.update();
        let world = player.world_mut();
        counts.push(world.query::<Entity>().iter(world).count());
    }
    assert_eq!(counts[100], counts[0]);
}

#[test]
fn play_starts_a_newcomer_at_once_and_offers_the_first_lesson() {
    let mut player = Player::new();
    player.press("Play");
    assert_eq!(player.get::<CurrentGame>().size, Preset::Beginner.size());
    player.press("Learn how to play");
    player.sees("Lesson 1 of 13");

    let mut player = Player::under_way();
    player.win();
    player.keys("Escape");
    assert!(player.control("Learn how").is_none());
    player.press("Play");
    assert!(player.control("Learn how").is_none());
}

#[test]
fn each_size_shows_its_best_whatever_the_mode() {
    let mut player = Player::new();
    (player.world_mut().resource_mut::<History>()).add(summary(1, Status::Won, 114_689));
    player.settle();
    player.sees("|114.689 s|");
    player.choose("Classic");
    player.sees("|114.689 s|");
}

#[test]
fn the_menu_comes_to_rest() {
    let mut player = Player::new();
    assert!(player.get::<Redraw>().take().unwrap().as_millis() < 200);
    player.wait(2000);
    player.settle();
    player.get::<Redraw>().take();
    player.update();
    // The only frame that it asks for is when the Daily has an hour less left, or in its last hour a minute less.
    let (wait, left) = (
        player.get::<Redraw>().take().unwrap(),
        crate::modes::daily::time_to_tomorrow(),
    );
    let unit = if left.as_secs() >= 3600 { 3600 } else { 60 };
    let left_then = left.abs_diff(wait).as_secs() % unit;
    assert!(left_then.min(unit - left_then) < 5, "{wait:?} of {left:?}");
}

#[test]
fn pocket_fills_a_phone_with_cells_for_fingers_and_has_its_own_records() {
    for (width, height, scale) in [
        (320, 568, 1.0),
        (720, 1280, 2.0),
        (1081, 2200, 2.625),
        (640, 320, 1.0),
    ] {
        let mut player = Player::new();
        player.resize(width, height, scale);
        player.press("Play");
        player.sees("|Pocket|");
        let viewport = player.get::<Viewport>();
        let spare = viewport.view().size() - viewport.board().size();
        assert!(
            viewport.cell() >= 40.0 * scale && !viewport.is_cropped(),
            "{width}"
        );
        assert!(spare.max_element() < 56.0 * scale, "{width}");
        player.left(at(2, 2));
        player.until(|it| it.count::<Revealed>() > 0);
        player.win();
        assert!(
            matches!(player.games()[0].category(), Category::Board(size, ..) if size.preset().is_none())
        );
    }
}

#[test]
fn the_browsers_back_goes_up_one_screen() {
    let mut player = Player::under_way();
    player.win();
    for name in ["Review", "More", "Settings"] {
        player.press(name);
    }
    let places = [(); 5].map(|()| {
        player.world_mut().trigger(HostEvent::Back);
        player.settle();
        (player.screen(), player.state::<Page>())
    });
    let screens =
        [Screen::Replay, Screen::GameOver, Screen::Menu, Screen::Menu].map(|it| (it, Page::None));
    assert_eq!(
        (places[0], &places[1..]),
        ((Screen::Replay, Page::More), &screens[..])
    );
}

#[test]
fn a_held_stepper_repeats_and_a_phones_keyboard_types() {
    let mut player = Player::new();
    player.set_up(&["Custom"]);
    let plus = player.middle_of("Rows: more");
    player.finger(1, TouchPhase::Started, plus).settle();
    player.wait(400);
    (0..4).for_each(|_| player.wait(70));
    player.finger(1, TouchPhase::Ended, plus).settle();
    player.press("Columns");
    player.world_mut().trigger(HostEvent::Typed("1 2".into()));
    player.settle();
    player.press("Play");
    let grid = player.get::<Settings>().custom_size.grid();
    assert_eq!((grid.width(), grid.height()), (12, 19));
}

#[test]
fn the_mines_of_a_large_board_slide_by_whole_percents() {
    let mut player = Player::new();
    player.set(|it| it.custom_size = minefield::Size::new(100, 100, 1234).unwrap());
    player.set_up(&["Custom"]);
    let point = player.middle_of("Mines: slider") + Vec2::X * 3.0;
    player.read_the_screen();
    player.point(point).click(MouseButton::Left).settle();
    player.press("Play");
    assert_eq!(player.get::<Settings>().custom_size.mines(), 2600);
}

#[test]
fn a_finished_board_keeps_its_place_and_can_be_seen_whole() {
    for (width, height) in [(1280, 720), (700, 500), (360, 640), (640, 320)] {
        let mut player = Player::on_random(30, 16, 99);
        player.resize(width, height, 1.0);
        let before = player.get::<Viewport>().board();
        player.lose();
        let hit = player.place(player.record().layout.mines().next().unwrap());
        assert_eq!(player.get::<Viewport>().board(), before, "{width}");
        assert!(player.get::<HitMap>().at(hit).is_none(), "{width}");
        if !player.get::<crate::ui::UiMetrics>().is_desk() {
            player.press("Whole board");
        }
        assert!(!player.get::<Viewport>().is_cropped(), "{width}");
    }
}

#[test]
fn keys_pan_a_zoomed_board_when_there_is_no_cursor() {
    let mut player = Player::on_random(100, 100, 2000);
    let layout = player.record().layout;
    let mine = layout
        .mines()
        .find(|&it| player.get::<Viewport>().shows(it))
        .unwrap();
    player.left(mine);
    player.read_the_screen();
    let before = player.get::<Viewport>().board().min;
    player.keys("Right Down");
    assert_eq!(
        player.get::<Viewport>().board().min - before,
        Vec2::splat(-78.0)
    );
}
