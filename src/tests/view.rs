//! What the board looks like.

use bevy::prelude::*;
use minefield::{Cell, GameId, Layout, Size, Start};

use super::*;
use crate::{
    board_view::{Frame, Highlights, SpritePool, Stamps, Viewport},
    coach::Hinting,
    states::Screen,
    ui::HitMap,
};

/// The frames drawn squarely on `cell`, back to front.
fn frames(player: &mut Player, cell: Cell) -> Vec<Frame> {
    let (centre, atlas) = (player.place(cell), player.get::<SpritePool>().atlas.clone());
    let world = player.world_mut();
    let mut stamps: Vec<_> = world
        .query::<(&Stamps, &Transform)>()
        .iter(world)
        .flat_map(|(run, place)| run.0.iter().map(move |it| (it, place)))
        .filter(|it| it.0.centre == centre)
        .collect();
    stamps.sort_by(|a, b| a.1.translation.z.total_cmp(&b.1.translation.z));
    stamps
        .iter()
        .filter_map(|it| {
            (0..24)
                .find(|&index| it.0.part == Some(atlas.rect(index)))
                .map(Frame)
        })
        .collect()
}

fn still() -> Player {
    let mut player = Player::under_way();
    player.set(|it| it.reduced_motion = Some(true));
    player
}

#[test]
fn the_pressed_look_follows_the_pointer_and_spreads_for_a_chord() {
    let mut player = still();
    let top = |player: &mut Player| [0, 1, 2, 3].map(|x| frames(player, at(x, 0))[0]);
    let [covered, hovered, pressed] = [Frame::COVERED, Frame::HOVERED, Frame::PRESSED];
    player.over(at(0, 0)).update();
    assert_eq!(top(&mut player), [hovered, covered, covered, covered]);
    player.down(MouseButton::Left).over(at(1, 0)).update();
    assert_eq!(top(&mut player), [covered, pressed, covered, covered]);
    player.down(MouseButton::Right).update();
    assert_eq!(top(&mut player), [pressed, pressed, pressed, covered]);
}

#[test]
fn a_loss_shows_the_hit_the_other_mines_and_the_wrong_flags() {
    let mut player = still();
    player.right(at(0, 0));
    player.left(at(1, 0));
    assert_eq!(
        frames(&mut player, at(0, 0))[..2],
        [Frame::COVERED, Frame::WRONG_FLAG]
    );
    assert_eq!(
        frames(&mut player, at(1, 0))[..2],
        [Frame::EXPLODED, Frame::MINE]
    );
    assert_eq!(
        frames(&mut player, at(3, 0))[..2],
        [Frame::OPEN, Frame::MINE]
    );
}

#[test]
fn a_number_is_on_top_from_the_first_frame_of_its_ripple() {
    let number = Frame::number(2).unwrap();
    let mut player = Player::under_way();
    assert_eq!(
        frames(&mut player, at(2, 1)),
        [Frame::OPEN, Frame::COVERED, number]
    );
    player.wait(400);
    assert_eq!(frames(&mut player, at(2, 1)), [Frame::OPEN, number]);
    assert_eq!(frames(&mut still(), at(2, 1)), [Frame::OPEN, number]);
}

#[test]
fn cells_are_whole_pixels_and_their_corners_hit_them_at_any_scale() {
    let mut player = Player::new();
    player.press("Expert");
    for (width, height, scale) in [
        (1280, 720, 1.0),
        (1366, 768, 1.25),
        (1081, 2341, 2.625),
        (3840, 2160, 1.5),
        (401, 403, 1.0),
    ] {
        player.resize(width, height, scale);
        let viewport = player.get::<Viewport>();
        let (board, side) = (viewport.board(), viewport.cell());
        assert_eq!((board.min.fract(), side.fract()), (Vec2::ZERO, 0.0));
        assert_eq!(player.get::<SpritePool>().atlas.side as f32, side);
        assert!(!viewport.can_pan() || viewport.is_zoomed());
        for cell in viewport.visible_cells().filter(|_| !viewport.can_pan()) {
            let corner = viewport.centre_of(cell) - side / 2.0;
            assert_eq!(
                [corner, corner + side - 0.01].map(|it| viewport.cell_at(it)),
                [Some(cell); 2]
            );
        }
    }
}

#[test]
fn a_crowded_board_is_one_picture_that_shows_each_move() {
    let mut player = Player::new();
    let layout = Layout::deal(
        Size::new(255, 255, 13_000).unwrap(),
        at(9, 9),
        Start::Opening,
        1,
    );
    player.open_id(&GameId::new(layout, at(9, 9)).unwrap());
    player.press("Whole board");
    let picture = |player: &mut Player| {
        let size = player.get::<Viewport>().board().size();
        let world = player.world_mut();
        let stamp = world
            .query::<&Stamps>()
            .iter(world)
            .flat_map(|it| &it.0)
            .find(|it| it.size == size)
            .unwrap()
            .clone();
        player
            .get::<Assets<Image>>()
            .get(&stamp.image)
            .unwrap()
            .data
            .clone()
    };
    let before = picture(&mut player);
    player.right(at(200, 200));
    assert!(player.count::<Sprite>() < 30 && picture(&mut player) != before);
}

#[test]
fn a_hint_never_moves_the_board_or_hides_its_cell() {
    for (width, height, is_zoomed) in [
        (667, 331, false),
        (360, 640, false),
        (360, 640, true),
        (700, 500, false),
    ] {
        let mut player = Player::on_random(30, 16, 99);
        player.resize(width, height, 1.0);
        if is_zoomed {
            player.press("Zoom in");
        }
        let before = player.get::<Viewport>().board();
        for step in 0..45 {
            player.keys("t");
            player.until(|it| !it.get::<Hinting>().is_thinking());
            player.settle();
            if player.screen() != Screen::Playing {
                break;
            }
            let place = format!("{width}x{height}, step {step}");
            assert_eq!(player.get::<Viewport>().board(), before, "{place}");
            if let Some(cell) = player.get::<Highlights>().main_cell() {
                let is_covered = player.get::<HitMap>().at(player.place(cell)).is_some();
                let is_seen = player.get::<Viewport>().shows(cell) && !is_covered;
                assert!(is_seen || player.control("Go there").is_some(), "{place}");
            }
        }
    }
}

#[test]
fn the_player_can_go_to_a_hint_that_is_out_of_view() {
    let mut player = Player::on_random(100, 100, 2000);
    player.wheel(20.0).keys("t t");
    let cell = player.get::<Highlights>().main_cell().unwrap();
    assert!(!player.get::<Viewport>().shows(cell));
    player.press("Go there");
    assert!(player.get::<Viewport>().shows(cell) && player.control("Go there").is_none());
}
