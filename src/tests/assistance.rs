//! Nothing costs a record unless the player has been told.

use super::*;

fn newcomer() -> Player {
    let mut player = Player::under_way();
    player.set(|it| it.assistance_explained = false);
    player.right(at(1, 0));
    player
}

#[test]
fn the_coach_names_its_price_once() {
    for (key, button) in [("t", "Hint"), ("o", "Odds"), ("u", "Undo")] {
        let mut player = newcomer();
        for stray in ["Enter", "Escape"] {
            player.keys(&format!("{key} {key}"));
            player.sees("so it sets no record");
            player.keys(stray);
            assert!(!player.record().assisted && player.control("Use it").is_none());
        }
        player.press(button);
        player.press("Use it");
        assert!(player.record().assisted, "{key}");

        player.begin(BOARD);
        player.left(at(4, 4));
        player.right(at(1, 0));
        player.press(button);
        assert!(player.record().assisted, "{key}");
    }
}

#[test]
fn the_keys_can_agree_and_a_move_declines() {
    let mut player = newcomer();
    player.keys("o");
    player.left(at(0, 0));
    assert!(!player.record().assisted && player.control("Use it").is_none());
    player.keys("o Left Enter");
    assert!(player.record().assisted);
}

#[test]
fn copying_and_the_daily_always_ask() {
    let mut player = Player::under_way();
    player.ctrl("c");
    player.sees("Sharing a game before it ends");
    player.keys("Escape Escape");
    player.press("Daily");
    player.keys("t");
    player.sees("does not count towards your streak");
    player.keys("Escape");
    player.ctrl("c");
    assert!(!player.record().assisted);
    player.press("Copy it");
    assert!(player.record().assisted);
}
