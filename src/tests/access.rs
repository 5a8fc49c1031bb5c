//! What a screen reader is told.

use bevy::{a11y::AccessibilityNode, input_focus::InputFocus};

use super::*;
use crate::ui::HitMap;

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
            "Menu", "New game", "Pause", "More", "Undo", "Redo", "Hint", "Odds"
        ]
    );
    assert_eq!(spoken_focus(&Player::new()), "Play");
}

#[test]
fn the_cell_under_the_cursor_is_spoken() {
    let mut player = Player::under_way();
    player.keys("Up");
    assert_eq!(spoken_focus(&player), "Row 2, column 3: 2");
    player.keys("Up f");
    assert_eq!(spoken_focus(&player), "Row 1, column 3: flagged");
}
