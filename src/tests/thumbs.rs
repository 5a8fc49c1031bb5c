//! Fast and sloppy fingers lose no move that they meant.

use bevy::{
    input::touch::TouchPhase::{self, Ended, Moved, Started},
    prelude::*,
    window::WindowResized,
};
use minefield::{Cell, Mark, Move, Preset, Size};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::*;
use crate::{board_view::Viewport, input::Fingers, platform::HostEvent, states::Pause};

fn phone() -> Player {
    let mut player = Player::new();
    player.world_mut().trigger(HostEvent::Touchscreen(true));
    player.resize(360, 640, 1.0);
    player
}

fn on_a_phone(id: &str) -> Player {
    let mut player = phone();
    player.open_id(&id.parse().unwrap());
    player
}

fn moves(player: &Player) -> Vec<Move> {
    Vec::from_iter(player.record().moves.iter().skip(1).map(|it| it.played))
}

#[test]
fn taps_that_overlap_play_in_the_order_that_they_landed() {
    for lifts in [[1, 2], [2, 1]] {
        let mut player = on_a_phone("5x5:4,4,u5000000");
        let overlap = |player: &mut Player, points: [Vec2; 2]| {
            player.finger(1, Started, points[0]).wait(50);
            player.finger(2, Started, points[1]).wait(10);
            for id in lifts {
                player.finger(id, Ended, points[id as usize - 1]).wait(20);
            }
            player.settle();
        };
        let points = [at(4, 0), at(0, 0)].map(|it| player.place(it));
        overlap(&mut player, points);
        let points = [player.middle_of("Dig"), player.place(at(1, 0))];
        overlap(&mut player, points);
        let meant = [
            Move::Reveal(at(4, 0)),
            Move::Reveal(at(0, 0)),
            Move::Mark(at(1, 0), Mark::Flag),
        ];
        assert_eq!(moves(&player), meant);
    }
}

#[test]
fn a_button_with_its_name_on_it_fires_however_long_it_is_held() {
    let mut player = on_a_phone("5x5:4,4,u5000000");
    let toggle = player.middle_of("Dig");
    player.finger(1, Started, toggle).update();
    player.wait(600);
    player.finger(1, Ended, toggle).settle();
    player.tap(player.place(at(1, 0))).settle();
    assert_eq!(player.top_row(), "HFHHH");
}

#[test]
fn a_quick_skid_within_a_cell_plays_and_a_slow_one_opens_nothing() {
    let stroke = |player: &mut Player, cell, length: f32, ms| {
        let (from, way) = (
            player.place(cell) - Vec2::X * length / 2.0,
            Vec2::X * length,
        );
        player.finger(1, Started, from).update();
        player.finger(1, Moved, from + way).wait(ms);
        player.finger(1, Ended, from + way).settle();
    };
    let mut player = on_a_phone("5x5:4,4,u5000000");
    stroke(&mut player, at(0, 0), 16.0, 60);
    stroke(&mut player, at(4, 0), 16.0, 300);
    assert_eq!(player.top_row(), "1HHHH");

    // In Flag mode a long press digs.
    player.open_random(Size::new(16, 16, 40).unwrap(), 1);
    player.press("Dig");
    assert_eq!(player.get::<Viewport>().cell(), 21.0);
    let position = player.position();
    let covered = position
        .grid()
        .cells()
        .find(|&it| !position.tile(it).is_open());
    stroke(&mut player, covered.unwrap(), 11.0, 500);
    assert_eq!(moves(&player), []);
}

#[test]
fn a_quick_pinch_within_two_cells_only_zooms() {
    let mut player = on_a_phone("5x5:4,4,u5000000");
    let (before, way) = (player.get::<Viewport>().cell(), Vec2::X * 20.0);
    let [left, right] = [at(1, 0), at(3, 0)].map(|it| player.place(it));
    player
        .finger(1, Started, left)
        .finger(2, Started, right)
        .wait(30);
    player
        .finger(1, Moved, left - way)
        .finger(2, Moved, right + way)
        .wait(60);
    player
        .finger(1, Ended, left - way)
        .finger(2, Ended, right + way)
        .settle();
    assert!(moves(&player).is_empty() && player.get::<Viewport>().cell() > before);
}

#[test]
fn a_new_game_starts_in_dig_zoomed_and_a_tap_digs_until_a_cell_is_open() {
    let mut player = on_a_phone("5x5:4,4,u5000000");
    player.press("Dig");
    player.start(Preset::Expert.size());
    assert!(!player.get::<Fingers>().taps_mark);
    assert_eq!(player.get::<Viewport>().cell(), 30.0);
    player.press("Dig");
    player.tap(player.place(at(15, 8)));
    player.until(|it| it.tile(at(15, 8)).is_open());
}

#[test]
fn a_board_from_an_id_pauses_when_it_is_hidden_before_the_first_move() {
    let mut player = on_a_phone("5x5:4,4,u5000000");
    player.blur().settle();
    assert_eq!(player.state::<Pause>(), Pause::Running);
    (player.world_mut()).trigger(HostEvent::Hidden(bevy::platform::time::Instant::now()));
    player.settle();
    assert_eq!(player.state::<Pause>(), Pause::Paused);
}

#[test]
fn turning_the_phone_cancels_a_touch_and_keeps_the_same_cells_in_view() {
    let mut player = phone();
    player.open_random(Preset::Expert.size(), 1);
    player.press("Zoom in");
    let middle = |player: &Player| player.get::<Viewport>().middle_cell();
    let way = player.get::<Viewport>().view().center() - player.place(at(21, 6));
    player.world_mut().resource_mut::<Viewport>().pan(way);
    let (before, finger) = (middle(&player), player.place(at(21, 6)));
    for says_so in [false, true] {
        player
            .finger(1, Started, finger.min(Vec2::splat(200.0)))
            .update();
        if says_so {
            let (window, width, height) = (player.window, 360.0, 640.0);
            player.send(WindowResized {
                window,
                width,
                height,
            });
        } else {
            player.resize(640, 360, 1.0);
        }
        player
            .finger(1, Ended, finger.min(Vec2::splat(200.0)))
            .settle();
        assert_eq!((moves(&player), middle(&player)), (Vec::new(), before));
    }
}

#[test]
fn a_tap_on_cells_too_fine_to_hit_zooms_in() {
    let mut player = phone();
    player.open_random(Size::new(100, 100, 2000).unwrap(), 1);
    player.press("Whole board");
    let point = player.place(at(30, 70));
    player.tap(point).settle();
    let viewport = player.get::<Viewport>();
    assert_eq!(
        (viewport.cell(), viewport.cell_at(point)),
        (40.0, Some(at(30, 70)))
    );
    assert_eq!(moves(&player), []);
}

/// Two thumbs take turns to flag cells, overlapping and skidding, while frames come at uneven times.
#[test]
fn a_fast_player_loses_no_move() {
    let mut player = phone();
    for seed in 0..6 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        player.open_random(Size::new(8, 12, 30).unwrap(), seed);
        player.press("Dig");
        let position = player.position();
        let covered = Vec::from_iter(
            position
                .grid()
                .cells()
                .filter(|&it| !position.tile(it).is_open()),
        );
        let (mut events, mut meant) = (
            Vec::<(u64, u64, TouchPhase, Vec2)>::new(),
            Vec::<Cell>::new(),
        );
        let (mut now, mut free_at) = (0, [0; 2]);
        for tap in 0..40 {
            let (cell, thumb) = (covered[random.random_range(0..covered.len())], tap % 2);
            now = (now + random.random_range(20..160)).max(free_at[thumb]);
            let held = random.random_range(30..130);
            // One thumb is tidy, as two skids apart would be a pinch.
            let skid = random.random_range(0.0..[7.0, 18.0][thumb]);
            let from = player.place(cell);
            let to = from + Vec2::from_angle(random.random_range(0.0..6.3)) * skid;
            let id = thumb as u64;
            events.extend([
                (now, id, Started, from),
                (now + held / 2, id, Moved, to),
                (now + held, id, Ended, to),
            ]);
            free_at[thumb] = now + held + 10;
            meant.push(cell);
        }
        events.sort_by_key(|it| it.0);
        let (mut events, mut now) = (events.into_iter().peekable(), 0);
        while events.peek().is_some() {
            let gap = [8, 16, 16, 33, 60][random.random_range(0..5)];
            now += gap;
            while let Some((_, id, phase, point)) = events.next_if(|it| it.0 <= now) {
                player.finger(id, phase, point);
            }
            player.wait(gap);
        }
        player.settle();
        let played = Vec::from_iter(moves(&player).iter().filter_map(|it| it.cell()));
        assert_eq!(played, meant, "seed {seed}");
    }
}

#[test]
fn no_tool_moves_under_the_finger() {
    let mut player = phone();
    player.set(|it| it.pencil_marks = true);
    player.open_random(Preset::Expert.size(), 1);
    let places =
        |player: &Player| ["Undo", "Pencil", "Hint", "Zoom in"].map(|it| player.middle_of(it));
    let before = places(&player);
    player.right(player.record().layout.mines().next().unwrap());
    for tool in ["Undo", "Pencil"] {
        player.press(tool);
        assert_eq!(places(&player), before, "{tool}");
    }
}

#[test]
fn pocket_stays_what_it_was_on_this_phone_either_way_up() {
    let mut player = phone();
    let mut play = |width, height| {
        player.resize(width, height, 1.0);
        player.set_up(&["Pocket", "Play"]);
        let size = player.position().size();
        player.press("Menu");
        size
    };
    let first = [play(360, 640), play(640, 304)];
    assert_ne!(first[0], first[1]);
    assert_eq!([play(360, 696), play(696, 360)], first);
}

#[test]
fn a_position_is_never_turned_and_a_review_can_be_zoomed() {
    let mut player = phone();
    let rows = "HHHHHHHHHH\n".repeat(7);
    player.open(crate::storage::Incoming::Text(format!("10x7x5\n{rows}")));
    assert!(!player.get::<Viewport>().is_turned());
    player.open_random(Preset::Expert.size(), 1);
    player.lose();
    player.press("Review");
    player.press("Zoom in");
    assert_eq!(player.get::<Viewport>().cell(), 40.0);
}

#[test]
fn a_tip_keeps_away_after_its_button_has_been_pressed() {
    let mut player = Player::under_way();
    player.resize(360, 640, 1.0);
    player.point(player.middle_of("Hint")).settle();
    player.sees("Hint  ·  T");
    player.press("Hint");
    assert!(!player.text().contains("·  T"));
}

#[test]
fn cards_take_the_room_that_is_free_and_no_more() {
    let mut player = phone();
    let view = player.get::<crate::ui::HitMap>().scroller.unwrap();
    assert!(player.control("Records").unwrap().rect.max.y <= view.max.y);
    player.resize(320, 568, 1.0);
    let height = player.control("Daily").unwrap().rect.height();
    assert!(height < 130.0, "{height}");

    player.resize(360, 640, 1.0);
    player.open_id(
        &minefield::GameId::new(
            layout(&format!("{}.*.*.*.*.", "......... ".repeat(8))),
            at(0, 0),
        )
        .unwrap(),
    );
    player.press("Hint");
    player.until(|it| {
        it.control("Coach").is_some() && !it.get::<crate::coach::Hinting>().is_thinking()
    });
    player.settle();
    let card = player.control("Coach").unwrap().rect;
    assert!(card.min.y >= player.get::<Viewport>().board().max.y);
}
