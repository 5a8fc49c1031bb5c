//! A gamepad, and keyboards that are not English.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};
use minefield::Preset;

use super::*;
use crate::{
    input::Cursor,
    platform::{
        HostEvent,
        PadButton::{self, *},
        PadState,
    },
    runtime::Redraw,
    settings::Settings,
    states::{Page, Pause, Screen},
    ui::{HitMap, UiInteraction},
};

impl Player {
    fn hold_pad(&mut self, button: Option<PadButton>) {
        self.world_mut().trigger(HostEvent::Pad(PadState(
            button.map_or(0, |it| 1 << it as u32),
        )));
        self.settle();
    }

    fn pad(&mut self, buttons: &[PadButton]) {
        for &button in buttons {
            self.read_the_screen();
            self.hold_pad(Some(button));
            self.hold_pad(None);
        }
    }

    fn focused_name(&self) -> Option<String> {
        self.get::<HitMap>()
            .focus(self.get::<UiInteraction>())
            .map(|it| it.name.clone())
    }

    fn pad_to(&mut self, name: &str) {
        for _ in 0..80 {
            if self.focused_name().is_some_and(|it| it.starts_with(name)) {
                return;
            }
            self.pad(&[RightBumper]);
        }
        panic!("the pad never reaches {name}");
    }

    fn foreign_key(&mut self, key_code: KeyCode, letter: &str) {
        let (logical_key, window) = (Key::Character(letter.into()), self.window);
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state: ButtonState::Pressed,
            text: None,
            repeat: false,
            window,
        });
        self.settle();
    }
}

#[test]
fn a_game_is_flagged_hinted_paused_and_won_with_a_pad() {
    let mut player = Player::under_way();
    player.pad(&[Up, Up, Left, West]);
    assert_eq!(player.top_row(), "HFHHH");
    player.pad(&[Start]);
    assert_eq!(player.state::<Pause>(), Pause::Paused);
    player.sees("Press A or Start");
    player.pad(&[South, North, Left, South]);
    player.sees("Look at");
    player.read_the_screen();
    player.pad(&[Left, South, Right, Right, South, Right, Right, South]);
    assert_eq!(player.screen(), Screen::GameOver);
    player.sees("You won!");
    player.pad(&[East]);
    assert_eq!(player.screen(), Screen::Menu);
}

#[test]
fn a_held_arrow_repeats_until_it_is_let_go_and_then_the_game_sleeps() {
    let mut player = Player::on_random(30, 16, 99);
    player.hold_pad(Some(Right));
    [300, 30, 90, 90].into_iter().for_each(|ms| player.wait(ms));
    player.hold_pad(None);
    player.wait(5000);
    assert_eq!(player.get::<Cursor>().0, Some(at(19, 8)));
    player.get::<Redraw>().take();
    player.update();
    assert_eq!(player.get::<Redraw>().take(), None);
}

#[test]
fn a_stick_is_one_arrow_and_does_not_tremble() {
    let lean = |right, down, was| PadState::default().with_stick(right, down, was);
    let held = lean(0.9, 0.6, PadState::default());
    assert!(held == PadState(1 << Right as u32));
    assert!(
        lean(0.45, 0.0, held) == held
            && lean(0.45, 0.0, PadState::default()).0 == 0
            && lean(0.3, 0.0, held).0 == 0
    );
}

#[test]
fn a_pad_reaches_every_control_of_every_page_and_leaves_it() {
    let mut player = Player::new();
    for page in [
        Page::SetUp,
        Page::Settings,
        Page::Help,
        Page::Records,
        Page::Milestones,
        Page::Calendar,
        Page::Extras,
        Page::Learn,
        Page::Skills,
        Page::Open,
    ] {
        player.insert_resource(NextState::Pending(page));
        player.settle();
        let mut unreached = Vec::from_iter(
            player
                .get::<HitMap>()
                .targets
                .iter()
                .filter(|it| it.takes_focus())
                .map(|it| it.name.clone()),
        );
        for _ in 0..unreached.len() {
            player.pad(&[RightBumper]);
            let name = player.focused_name();
            unreached.retain(|it| Some(it) != name.as_ref());
        }
        assert_eq!(unreached, [""; 0], "{page:?}");
        player.pad(&[East]);
        assert_eq!(player.state::<Page>(), Page::None);
    }
    player.pad_to("Settings");
    player.pad(&[South]);
    player.pad_to("Volume");
    player.pad(&[Left]);
    assert_eq!(player.get::<Settings>().volume, 0.6);
}

#[test]
fn prompts_follow_the_device_last_used_and_another_programs_pad_is_ignored() {
    let mut player = Player::under_way();
    player.pad(&[Up]);
    player.sees("|Y|");
    player.keys("Down");
    assert!(!player.text().contains("|Y|"));
    let window = player.window;
    player
        .world_mut()
        .get_mut::<Window>(window)
        .unwrap()
        .focused = false;
    player.pad(&[East]);
    assert_eq!(player.screen(), Screen::Playing);
}

#[test]
fn azerty_and_cyrillic_keys_steer_flag_and_type() {
    let mut player = Player::under_way().with_mouse_aside();
    for (place, letter) in [
        (KeyCode::KeyW, "z"),
        (KeyCode::KeyW, "ц"),
        (KeyCode::KeyA, "q"),
        (KeyCode::KeyF, "а"),
    ] {
        player.foreign_key(place, letter);
    }
    assert_eq!(player.top_row(), "HFHHH");
    player.set(|it| it.custom_size = Preset::Beginner.size());
    player.keys("Escape");
    player.set_up(&["Custom"]);
    let field = player
        .get::<HitMap>()
        .targets
        .iter()
        .find(|it| matches!(it.kind, crate::ui::Kind::Number(_)))
        .unwrap()
        .rect;
    player
        .point(field.center())
        .click(MouseButton::Left)
        .settle();
    player.foreign_key(KeyCode::Digit2, "é");
    player.foreign_key(KeyCode::Digit6, "-");
    player.press("Play");
    assert_eq!(player.position().grid().width(), 26);
}
