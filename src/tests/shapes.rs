//! Boards that are not a rectangle of squares, played on the screen.

use bevy::prelude::*;
use minefield::{Cell, Grid, Outcome, Preset, Shape, Size, Tile, outline};

use super::*;
use crate::{
    board::{CurrentGame, Revealed},
    board_view::{Hand, Viewport},
    coach::Hinting,
    modes::replay::Replay,
    settings::Settings,
    states::Screen,
    storage::Status,
};

fn sizes() -> impl Iterator<Item = Size> {
    let all = [
        "hex-9x10/12",
        "triangle-12x8/11",
        "cairo-8x8/9",
        "square-wrap-9x9/12",
        "hex-wrap-9x10/17",
        "triangle-wrap-12x8/12",
    ];
    all.into_iter().map(|it| it.parse().unwrap())
}

fn on(size: Size) -> Player {
    let mut player = Player::new();
    player.set(|it| it.assistance_explained = true);
    player.open_random(size, 3);
    player
}

#[test]
fn each_shape_is_won_by_the_mouse_after_a_reload_and_reviewed() {
    for size in sizes() {
        let mut first = on(size);
        let mine = first.record().layout.mines().next().unwrap();
        first.right(mine);
        let mut player = first.another();
        player.resume();
        assert_eq!(player.position(), first.position(), "{size}");
        player.win();
        assert_eq!(player.count::<Revealed>(), size.safe_cells(), "{size}");
        assert_eq!(player.record().game().outcome(), Some(Outcome::Won));
        assert_eq!(player.another().statuses(), [Status::Won]);
        player.press("Review");
        player.until(|it| it.get::<Replay>().review.is_some());
    }
}

#[test]
fn picking_follows_the_outline() {
    for size in sizes().filter(|it| !it.grid().shape().wraps()) {
        let (player, grid) = (on(size), size.grid());
        let viewport = player.get::<Viewport>();
        for cell in grid.cells() {
            let corners = Vec::from_iter(grid.shape().corners(cell.place()));
            let in_window = |point: outline::Point| {
                viewport.to_window(bevy::math::DVec2::from(point).as_vec2())
            };
            let middle = in_window(outline::middle(&corners));
            for corner in corners.iter().map(|&it| in_window(it)) {
                assert_eq!(
                    viewport.cell_at(middle.lerp(corner, 0.9)),
                    Some(cell),
                    "{size}"
                );
                assert_ne!(
                    viewport.cell_at(middle.lerp(corner, 1.15)),
                    Some(cell),
                    "{size}"
                );
            }
        }
    }
}

#[test]
fn the_arrow_keys_reach_every_cell() {
    let holed = Grid::shaped(Shape::HEX, 5, 4)
        .unwrap()
        .with_holes([at(1, 1), at(2, 1)])
        .unwrap();
    for size in sizes().chain([Size::on(holed, 5).unwrap()]) {
        let player = on(size);
        let mut viewport = player.get::<Viewport>().clone();
        let mut reached = vec![size.grid().centre()];
        for index in 0..size.grid().area() {
            for way in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
                let next = viewport.step_from(reached[index], way);
                reached.extend(next.filter(|it| !reached.contains(it)));
            }
        }
        assert!(
            size.grid().cells().all(|it| reached.contains(&it)),
            "{size}"
        );
    }
}

#[test]
fn a_board_that_wraps_pans_without_end_and_its_margin_plays_the_other_side() {
    let mut player = on("square-wrap-9x9/12".parse().unwrap());
    let covered = |player: &mut Player| {
        (0..9)
            .map(|y| at(8, y))
            .find(|&it| !player.tile(it).is_open())
    };
    let cell = covered(&mut player).unwrap();
    let side = player.get::<Viewport>().cell();
    let copy = player.place(at(0, cell.y)) - Vec2::X * side;
    player.point(copy).click(MouseButton::Right).settle();
    assert_eq!(player.tile(cell), Tile::FLAG);

    let (frame, before) = (player.get::<Viewport>().board(), player.place(at(4, 4)));
    player
        .world_mut()
        .resource_mut::<Viewport>()
        .pan(Vec2::X * side * 20.0);
    player.settle();
    assert_eq!(player.get::<Viewport>().board(), frame);
    assert_eq!(player.place(at(4, 4)), before + Vec2::X * side * 2.0);
    player.over(at(8, 0)).settle();
    assert_eq!(player.get::<Hand>().hovered, Some(at(8, 0)));

    player.wait(5000);
    let mut later = player.another();
    later.resume();
    let places = [&later, &player].map(|it| it.place(at(4, 4)));
    assert!(places[0].distance(places[1]) <= 1.5, "{places:?}");
}

#[test]
fn hints_play_on_every_shape() {
    for size in sizes() {
        let mut player = on(size);
        let before = player.position();
        for _ in 0..3 {
            player.ask_for_help("t");
            player.until(|it| !it.get::<Hinting>().is_thinking());
            player.settle();
        }
        assert_ne!(player.position(), before, "{size}");
    }
}

#[test]
fn the_set_up_chooses_a_shape_and_its_records_are_its_own() {
    let mut player = Player::new();
    player.press("Set up");
    for choice in ["Hexagons", "Beginner", "Wrap"] {
        player.press(choice);
    }
    assert!(player.control("Hard").is_none_or(|it| !it.enabled));
    player.press("Play");
    let size = Preset::Beginner.size_on(Shape::HEX.wrapping(true)).unwrap();
    assert_eq!(
        (
            player.get::<CurrentGame>().size,
            player.get::<Settings>().size
        ),
        (size, size)
    );
    player.left(Cell::new(4, 4));
    player.until(|it| it.get::<CurrentGame>().record.is_some());
    player.win();
    assert_eq!(player.screen(), Screen::GameOver);
    assert_eq!(
        Vec::from_iter(player.games().iter().map(|it| it.size)),
        [size]
    );
    player.press("Play again");
    assert_eq!(player.get::<CurrentGame>().size, size);
}
