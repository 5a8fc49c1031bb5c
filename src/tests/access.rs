//! What a screen reader is told.

use accesskit::{Action, ActionData, ActionRequest, Live, NodeId, TreeId};
use bevy::{a11y::AccessibilityNode, input_focus::InputFocus, prelude::*};

use super::*;
use crate::{
    board::CurrentGame,
    coach::{AskHint, Hinting, Walk},
    states::Screen,
};
use crate::{platform::HostEvent, settings::Settings, ui::HitMap};

fn spoken_focus(player: &Player) -> String {
    let focus = player.get::<InputFocus>().get().unwrap();
    let node = player.world().get::<AccessibilityNode>(focus).unwrap();
    node.label().or(node.value()).unwrap().into()
}

#[test]
fn buttons_have_names() {
    let player = Player::under_way();
    let name = |entity| {
        player
            .world()
            .get::<AccessibilityNode>(entity)
            .unwrap()
            .label()
            .unwrap()
    };
    let names: Vec<_> = player
        .get::<HitMap>()
        .targets
        .iter()
        .map(|it| name(it.entity))
        .collect();
    assert_eq!(
        names,
        [
            "Menu",
            "Game menu: 5 × 5 · 2 mines · Classic",
            "Pause",
            "New game",
            "Undo",
            "Redo",
            "Hint",
            "Odds"
        ]
    );
    assert_eq!(spoken_focus(&Player::new()), "Play, Beginner · No guessing");
}

#[test]
fn the_cell_under_the_cursor_is_spoken() {
    let mut player = Player::under_way().with_mouse_aside();
    player.keys("Up");
    assert_eq!(spoken_focus(&player), "Row 2, column 3: 2");
    player.keys("Up f");
    assert_eq!(spoken_focus(&player), "Row 1, column 3: flagged");
}

fn news(player: &mut Player) -> String {
    let world = player.world_mut();
    let mut nodes = world.query::<&AccessibilityNode>();
    nodes
        .iter(world)
        .filter(|it| it.live() == Some(Live::Polite))
        .filter_map(|it| it.value())
        .collect()
}

fn request(player: &mut Player, name: &str, action: Action, value: Option<f64>) {
    let world = player.world_mut();
    let mut nodes = world.query::<(Entity, &AccessibilityNode)>();
    let (entity, _) = nodes
        .iter(world)
        .find(|it| {
            it.1.label()
                .is_some_and(|label| label == name || label.starts_with(&format!("{name}, ")))
        })
        .expect(name);
    let (target_node, data) = (
        NodeId(entity.to_bits()),
        value.map(ActionData::NumericValue),
    );
    world.trigger(HostEvent::Reader(ActionRequest {
        action,
        target_tree: TreeId::ROOT,
        target_node,
        data,
    }));
    player.settle();
}

#[test]
fn keys_find_numbers_and_read_neighbours_and_a_move_says_what_it_opened() {
    let mut player = Player::on(BOARD);
    player.keys("Down Space");
    assert_eq!(
        spoken_focus(&player),
        "Opened 20 cells. Row 4, column 3: empty"
    );
    player.keys("g v");
    assert_eq!(
        spoken_focus(&player),
        "Row 2, column 1: 1. Around it: above, covered; above right, covered; right, 1; below, empty; below right, empty."
    );
    player.keys("Up f Right f Down g");
    assert_eq!(spoken_focus(&player), "Row 2, column 3: 2");
    player.keys("g g g");
    assert_eq!(spoken_focus(&player), "Row 2, column 2: 1");
}

#[test]
fn a_hint_gives_rows_and_columns() {
    let mut player = Player::under_way();
    player.right(at(1, 0));
    player.point(Vec2::ZERO).ask_for_help("t");
    assert!(
        news(&mut player).contains("Look at the 1 at row 2, column "),
        "{}",
        news(&mut player)
    );
    player.keys("t");
    let said = spoken_focus(&player);
    assert!(
        said.contains("is safe. That is because the 1 at row 2, column ") && !said.contains("his "),
        "{said}"
    );
    player.keys("Up");
    assert_eq!(spoken_focus(&player), "Row 2, column 3: 2");
}

#[test]
fn no_hint_or_step_of_a_proof_points_at_the_picture() {
    let (mut player, mut openings) = (Player::new(), std::collections::BTreeSet::new());
    for seed in 0..4 {
        let size = "9x9/10".parse().unwrap();
        let deal = minefield::generator::NoGuess::new(size, at(4, 4), seed);
        let layout = minefield::Job::finish(deal.graded(minefield::Grade::Hard)).unwrap();
        player.open_id(&minefield::GameId::new(layout, at(4, 4)).unwrap());
        player
            .world_mut()
            .resource_mut::<CurrentGame>()
            .mark_assisted();
        while player.screen() == Screen::Playing {
            let mut check = |player: &mut Player| {
                player.until(|it| !it.get::<Hinting>().is_thinking());
                player.update();
                let said = spoken_focus(player);
                for pointer in [
                    "this ",
                    "This cell",
                    " here",
                    " lit ",
                    "outlined",
                    "ticked",
                    "arked",
                    "{",
                ] {
                    assert!(!said.contains(pointer), "{said}");
                }
                openings.insert(said.replace(|it: char| it.is_ascii_digit(), ""));
            };
            for _ in 0..2 {
                player.world_mut().trigger(AskHint);
                player.update();
                check(&mut player);
            }
            for _ in 0..player.get::<Hinting>().walk().map_or(0, |it| it.1) {
                player.world_mut().trigger(Walk::On);
                check(&mut player);
            }
            player.world_mut().trigger(AskHint);
            (0..3).for_each(|_| player.update());
        }
    }
    for kind in [
        "At most  mine is at row",
        "These groups give",
        "there is no mine at row",
    ] {
        assert!(
            openings.iter().any(|it| it.contains(kind)),
            "{kind} in {openings:#?}"
        );
    }
}

#[test]
fn a_screen_reader_works_sliders_number_boxes_and_cells() {
    let mut player = Player::new();
    request(&mut player, "Settings", Action::Click, None);
    request(&mut player, "Volume", Action::SetValue, Some(0.3));
    request(&mut player, "Volume", Action::Increment, None);
    assert_eq!(player.get::<Settings>().volume, 0.4);
    request(&mut player, "Back", Action::Click, None);
    request(&mut player, "Set up", Action::Click, None);
    request(&mut player, "Custom", Action::Click, None);
    request(&mut player, "Columns", Action::SetValue, Some(25.0));
    request(&mut player, "Columns", Action::Decrement, None);
    request(&mut player, "Play", Action::Click, None);
    request(
        &mut player,
        "Row 2, column 24: covered",
        Action::Click,
        None,
    );
    player.until(|it| it.tile(at(23, 1)).is_open());
    player.settle();
    request(&mut player, "Row 2, column 24: empty", Action::Focus, None);
    assert_eq!(spoken_focus(&player), "Row 2, column 24: empty");
}

/// All that the accessibility tree says.
fn heard(player: &mut Player) -> String {
    let world = player.world_mut();
    let mut nodes = world.query::<&AccessibilityNode>();
    let shown = nodes.iter(world).filter(|it| !it.is_hidden());
    Vec::from_iter(shown.filter_map(|it| it.label().or(it.value()))).join("\n")
}

#[test]
fn a_personal_best_is_heard_in_a_small_window() {
    let mut player = Player::new();
    player.resize(800, 600, 1.0);
    for ms in [9000, 2000] {
        player.begin(BOARD);
        player.left(at(4, 4));
        player.wait(ms);
        player.win();
    }
    for (width, height) in [(800, 600), (800, 400), (360, 640)] {
        player.resize(width, height, 1.0);
        let heard = heard(&mut player).to_lowercase();
        assert!(heard.contains("personal best"), "{heard}");
    }
}

#[test]
fn the_odds_and_then_the_mines_and_wrong_flags_of_a_loss_are_heard() {
    let mut player = Player::on("*.*.* ..... .....");
    player.get::<bevy::a11y::AccessibilityRequested>().set(true);
    player.left(at(2, 2));
    player.right(at(1, 0));
    player.right(at(2, 0));
    assert!(!heard(&mut player).contains("a mine"));
    player.world_mut().trigger(crate::coach::ToggleOdds);
    player.settle();
    assert!(heard(&mut player).contains("Row 1, column 4: covered, certainly safe"));
    player.left(at(0, 0));
    player.settle();
    let heard = heard(&mut player);
    for (column, words) in (1..).zip([
        "the mine that was hit",
        "a wrong flag",
        "flagged",
        "covered",
        "a mine",
    ]) {
        assert!(
            heard.contains(&format!("Row 1, column {column}: {words}")),
            "{heard}"
        );
    }
}
