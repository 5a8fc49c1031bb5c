//! Going between screens, and how they fit.

use bevy::{prelude::*, text::TextLayoutInfo};
use minefield::{Preset, text::Language};

use super::*;
use crate::{
    board::{CurrentGame, Revealed},
    board_view::Viewport,
    settings::ThemeName,
    states::{Page, Screen},
    ui::{HitMap, Kind, Target},
};

#[test]
fn each_preset_starts_in_one_click_and_quit_quits() {
    let mut player = Player::new();
    for (name, preset) in ["Mini", "Beginner", "Intermediate", "Expert", "Master"]
        .iter()
        .zip(Preset::ALL)
    {
        player.press(name);
        assert_eq!(
            (player.screen(), player.get::<CurrentGame>().size),
            (Screen::Playing, preset.size())
        );
        player.press("Menu");
    }
    let quit = player.control("Quit").unwrap().rect.center();
    player.point(quit).click(MouseButton::Left).update();
    assert_eq!(player.should_exit(), Some(AppExit::Success));
}

#[test]
fn game_over_offers_the_same_board_or_a_new_one() {
    let mut player = Player::under_way();
    let id = player.record().id();
    player.lose();
    player.press("Same board");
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

fn is_on_card(card: &Target, button: &Target) -> bool {
    card.kind == Kind::Explanation && card.rect.union(button.rect) == card.rect
}

/// Every control is a fingertip wide, has a name of its own, and is inside the window and clear of
/// the others. No text leaves the window, and none is a message's bare ID.
fn check_fit(player: &mut Player, size: Vec2, place: &str) {
    let hit_map = player.get::<HitMap>();
    for (index, target) in hit_map
        .targets
        .iter()
        .enumerate()
        .filter(|(_, it)| it.kind != Kind::Scrollbar)
    {
        let (rect, name) = (target.rect, format!("{} in {place}", target.name));
        assert!(
            rect.size().min_element() >= 43.5,
            "{name} is {}",
            rect.size()
        );
        assert!(
            rect.min.x >= 0.0 && rect.max.x <= size.x,
            "{name} sticks out"
        );
        assert!(
            target.scrolls || (rect.min.y >= 0.0 && rect.max.y <= size.y),
            "{name} sticks out"
        );
        for other in &hit_map.targets[..index] {
            assert!(other.action != target.action, "{name} has a twin");
            let overlap = rect.intersect(other.rect).size().min_element();
            assert!(
                other.scrolls != target.scrolls || overlap <= 1.0 || is_on_card(other, target),
                "{name} is on {}",
                other.name
            );
        }
    }
    let world = player.world_mut();
    let mut texts = world.query::<(&Text, &TextLayoutInfo, &ComputedNode, &UiGlobalTransform)>();
    for (text, laid_out, node, transform) in texts.iter(world) {
        assert!(
            laid_out.size.y <= node.size.y + 2.0,
            "“{}” overflows in {place}",
            text.0
        );
        let rect = Rect::from_center_size(transform.translation, node.size);
        assert!(
            rect.min.x >= 0.0 && rect.max.x <= size.x,
            "“{}” sticks out of {place}",
            text.0
        );
        let is_id = text.len() > 3
            && text.contains('-')
            && text.chars().all(|it| it.is_ascii_lowercase() || it == '-');
        assert!(
            !is_id && !text.contains("{$"),
            "“{}” in {place} is not translated",
            text.0
        );
    }
}

#[test]
fn every_screen_fits_every_window_in_both_languages() {
    let sizes = [
        (360, 640),
        (640, 360),
        (620, 800),
        (880, 600),
        (1000, 640),
        (1100, 700),
        (1280, 720),
    ];
    let looks = [
        (Language::English, ThemeName::Light),
        (Language::Chinese, ThemeName::Dark),
        (Language::English, ThemeName::Retro),
    ];
    let mut player = Player::new();
    let check = |player: &mut Player, screen: &str| {
        for (language, theme) in looks {
            player.set(|it| (it.language, it.theme) = (Some(language), Some(theme)));
            for (width, height) in sizes {
                player.resize(width, height, 1.0);
                check_fit(
                    player,
                    UVec2::new(width, height).as_vec2(),
                    &format!("{screen}, {width}x{height}, {language:?}, {theme:?}"),
                );
            }
        }
    };
    player.point(Vec2::ZERO);
    check(&mut player, "the menu");
    player.press("Expert");
    player.left(at(5, 5));
    player.until(|it| it.count::<Revealed>() > 0);
    player.keys("t");
    check(&mut player, "the question before a hint");
    player.set(|it| it.language = Some(Language::English));
    player.press("Use it");
    player.point(Vec2::ZERO);
    player.keys("t");
    check(&mut player, "a hint");
    player.lose();
    check(&mut player, "a loss");
    player.press("Review");
    player.point(Vec2::ZERO);
    check(&mut player, "the review");
    player.begin(BOARD);
    player.left(at(4, 4));
    player.win();
    check(&mut player, "a win");
    for page in [
        Page::Custom,
        Page::Settings,
        Page::Help,
        Page::Records,
        Page::Learn,
        Page::Open,
        Page::More,
    ] {
        player.insert_resource(NextState::Pending(page));
        check(&mut player, &format!("{page:?}"));
    }
    player
        .world_mut()
        .trigger(crate::modes::lesson::StartLesson(0));
    check(&mut player, "a lesson");
}

#[test]
fn the_finished_board_stays_in_place_and_in_full_view() {
    let mut player = Player::new();
    player.press("Expert");
    player.left(at(5, 5));
    player.until(|it| it.count::<Revealed>() > 0);
    let before = player.get::<Viewport>().board();
    player.lose();
    assert_eq!(player.get::<Viewport>().board(), before);
    player.resize(360, 640, 1.0);
    assert!(player.get::<Viewport>().board().max.y <= player.get::<HitMap>().dock.unwrap().min.y);
}
