//! Input that was aimed at one screen does not land on the next.

use std::collections::HashMap;

use bevy::{
    input::touch::TouchPhase,
    prelude::{MouseButton::Left, *},
};
use minefield::{Cell, GameId, GameLog, Layout, Move, Origin, Preset, Record, Start};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::*;
use crate::{
    board::{CurrentGame, Revealed},
    board_view::{Hand, Viewport},
    modes::own_game,
    platform::HostEvent,
    runtime::{FramePace, Mailbox},
    states::{Pause, Screen},
    ui::{HitMap, Toasts},
};

const POINTERS: [fn(&mut Player, Vec2); 2] = [
    |player, point| _ = player.point(point).click(Left),
    |player, point| _ = player.tap(point),
];

fn moves(player: &Player) -> usize {
    player.record().moves.len()
}

#[test]
fn a_double_click_on_the_pause_cover_only_resumes() {
    for press in POINTERS {
        for (gap, is_slow_frame) in [(0, false), (180, false), (900, true)] {
            let mut player = Player::under_way();
            let mine = player.place(at(1, 0));
            player.keys("p");
            press(&mut player, mine);
            player.update();
            player.insert_resource(FramePace {
                was_busy: is_slow_frame,
            });
            press(&mut player, mine + 5.0);
            player.wait(gap);
            assert_eq!(
                (player.state::<Pause>(), moves(&player)),
                (Pause::Running, 1)
            );

            player.insert_resource(FramePace::default());
            press(&mut player, mine);
            player.wait(450);
            assert_eq!(player.screen(), Screen::GameOver);
        }
    }
}

#[test]
fn three_clicks_on_continue_only_continue() {
    for press in POINTERS {
        for gap in [0, 20, 170] {
            let mut player = Player::on_random(30, 16, 99);
            player.resize(360, 640, 1.0);
            player.right(at(0, 0));
            player.keys("Escape");
            let button = player.middle_of("Continue");
            for _ in 0..3 {
                press(&mut player, button);
                player.wait(gap);
                std::thread::sleep(std::time::Duration::from_millis(gap / 10));
            }
            player.until(|it| it.screen() == Screen::Playing);
            player.settle();
            assert!(player.get::<Viewport>().cell_at(button).is_some());
            assert_eq!((moves(&player), player.get::<Toasts>().0.len()), (2, 0));
        }
    }
}

#[test]
fn a_double_click_on_a_toast_leaves_what_is_beneath() {
    let mut player = Player::on_random(100, 100, 2000);
    player.resize(360, 640, 1.0);
    let (restart, before) = (player.middle_of("New game"), player.record());
    let long = minefield::phrase!("storage-full");
    player.world_mut().resource_mut::<Toasts>().tell(long);
    player.settle();
    let toast = player.control("Storage is full").unwrap().rect;
    assert!(toast.contains(restart));
    player.tap(restart).settle();
    player.tap(restart).settle();
    assert!(player.get::<Toasts>().0.is_empty());
    assert_eq!((player.record().layout, moves(&player)), (before.layout, 1));
}

#[test]
fn enter_twice_on_paused_only_resumes() {
    for before in ["p", "Up Up p"] {
        let mut player = Player::under_way();
        player.keys(before);
        player.keys("Enter Enter");
        assert_eq!(
            (player.state::<Pause>(), moves(&player)),
            (Pause::Running, 1)
        );
    }
}

#[test]
fn keys_that_were_playing_do_not_sweep_the_result_away() {
    let mut player = Player::under_way().with_mouse_aside();
    player.keys("Up Up Left Space");
    for key in ["Right", "Space", "f", "Right", "Space"] {
        player.wait(130);
        player.keys(key);
    }
    player.sees("Not this time");
    player.keys("F2");
    assert_eq!(player.screen(), Screen::Playing);
}

#[test]
fn one_tap_too_many_keeps_the_result() {
    let mut player = Player::under_way();
    player.resize(360, 640, 1.0);
    let (hint, low_cell) = (player.middle_of("Hint"), player.place(at(2, 4)));
    while player.screen() == Screen::Playing {
        player.tap(hint).wait(200);
        player.settle();
    }
    assert!(player.get::<HitMap>().at(hint).is_some());
    player.tap(hint).wait(200);
    player.tap(hint).tap(low_cell).settle();
    player.sees("You won");
}

#[test]
fn a_tap_meant_for_a_cell_does_not_hit_the_result_that_covers_it() {
    let mut player = Player::on_random(100, 100, 2000);
    player.resize(360, 640, 1.0);
    let viewport = player.get::<Viewport>().clone();
    let layout = player.record().layout;
    let mine = layout.mines().find(|&it| viewport.shows(it)).unwrap();
    player.tap(viewport.centre_of(mine)).settle();
    let button = player.middle_of("Details");
    assert!(viewport.cell_at(button).is_some());
    player.tap(button).settle();
    assert!(player.control("ZiNi").is_none());
}

#[test]
fn a_fast_player_loses_no_click() {
    let mut player = Player::under_way();
    let point = player.place(at(1, 0));
    player
        .point(point)
        .click(Left)
        .hold("F2", true)
        .click(Left)
        .settle();
    player.until(|it| it.count::<Revealed>() > 0);
    assert_eq!(player.record().id().unwrap().first(), at(1, 0));

    player.begin(BOARD);
    player.left(at(4, 4));
    let (restart, cell) = (player.middle_of("New game"), player.place(at(2, 2)));
    player
        .point(restart)
        .click(Left)
        .click(Left)
        .point(cell)
        .click(Left)
        .settle();
    player.until(|it| it.count::<Revealed>() > 0);
    assert_eq!(player.record().id().unwrap().first(), at(2, 2));
}

#[test]
fn with_no_picture_the_game_pauses_and_takes_no_input() {
    let mut player = Player::under_way();
    player.set(|it| it.pause_on_blur = false);
    player.world_mut().trigger(HostEvent::GraphicsLost(true));
    player.keys("Enter Up Up Left");
    player.wait(5000);
    player.keys("Enter");
    assert_eq!(
        (player.state::<Pause>(), player.clock(), moves(&player)),
        (Pause::Paused, 0, 1)
    );
    player.world_mut().trigger(HostEvent::GraphicsLost(false));
    player.keys("Enter");
    assert_eq!(player.state::<Pause>(), Pause::Running);
}

/// A player who presses wildly, and notes which cells each press could fairly open.
struct Wild {
    player: Player,
    random: ChaCha8Rng,
    /// A board, and a cell of it. Keys may have moved the cursor to any.
    allowed: Vec<(Layout, Option<Cell>)>,
    /// How many moves have been checked on each board.
    checked: HashMap<Vec<Cell>, usize>,
    cells_opened: usize,
    /// Whether a key since the last frame may have brought the cursor out.
    has_keyed: bool,
    /// Whether the mouse was the last to point, so that a key plays under it.
    mouse_leads: bool,
}

impl Wild {
    fn record(&self) -> Option<&Record> {
        let record = self.player.get::<CurrentGame>().record.as_ref();
        record.filter(|it| it.origin == Origin::Known)
    }

    fn board_on_show(&self) -> Option<Layout> {
        let is_on_show =
            self.player.screen() == Screen::Playing && self.player.get::<Viewport>().is_shown();
        self.record()
            .filter(|_| is_on_show)
            .map(|it| it.layout.clone())
    }

    /// Lets a frame pass, or not, and checks the moves that it made.
    fn perhaps_a_frame(&mut self, gaps: &[u64]) {
        if self.random.random_bool(0.3) {
            return;
        }
        let gap = *gaps.choose(&mut self.random).unwrap();
        self.player.wait(gap);
        self.has_keyed = false;
        println!("frame +{gap}, on show: {}", self.board_on_show().is_some());
        let Some(record) = self.record().cloned() else {
            return;
        };
        let checked = self
            .checked
            .insert(record.layout.mines().collect(), record.moves.len());
        for timed in record.moves.iter().skip(checked.unwrap_or(1)) {
            if let Move::Reveal(cell) | Move::Chord(cell) = timed.played {
                let fits = |it: &(Layout, Option<Cell>)| {
                    it.0 == record.layout && it.1.is_none_or(|it| it == cell)
                };
                let index = self.allowed.iter().position(fits);
                self.allowed
                    .remove(index.unwrap_or_else(|| panic!("{cell} was not on show")));
                self.cells_opened += 1;
            }
        }
    }

    fn click(&mut self) {
        let names = ["Pause", "Resume", "Menu", "Continue", "More", "Back"];
        let control = self.player.control(names.choose(&mut self.random).unwrap());
        let anywhere = Vec2::new(
            self.random.random_range(20.0..340.0),
            self.random.random_range(150.0..450.0),
        );
        let mut point = control.map_or(anywhere, |it| it.rect.center());
        if self.player.screen() == Screen::Menu {
            point = self
                .player
                .control("Continue")
                .map_or(Vec2::ZERO, |it| it.rect.center());
        }
        // The rest of a double click is aimed at whatever its first half was.
        let cell = self.player.get::<Viewport>().cell_at(point);
        let target = self
            .board_on_show()
            .zip(cell)
            .map(|(board, cell)| (board, Some(cell)));
        let is_finger: bool = self.random.random();
        self.mouse_leads = !is_finger;
        println!(
            "click {point} {cell:?} finger={is_finger} allowed={}",
            target.is_some()
        );
        for _ in 0..self.random.random_range(1..=3) {
            println!("down");
            self.allowed.extend(target.clone());
            match is_finger {
                true => self.player.finger(1, TouchPhase::Started, point),
                false => self.player.point(point).down(Left),
            };
            self.perhaps_a_frame(&[0, 40]);
            self.perhaps_a_link(0.05);
            match is_finger {
                true => self.player.finger(1, TouchPhase::Ended, point),
                false => self.player.up(Left),
            };
            self.perhaps_a_frame(&[0, 16, 170]);
        }
    }

    fn key(&mut self) {
        let key = *["p", "p", "Enter", "Enter", "Up", "Escape"]
            .choose(&mut self.random)
            .unwrap();
        let can_aim =
            self.player.get::<Hand>().cursor.is_some() || self.has_keyed || self.mouse_leads;
        for repeat in 0..self.random.random_range(1..=2) {
            if key == "Enter" && (can_aim || repeat > 0) || key == "Up" {
                self.allowed
                    .extend(self.board_on_show().map(|board| (board, None)));
            }
            println!("key {key}");
            self.has_keyed = true;
            self.player.hold(key, true).hold(key, false);
            self.perhaps_a_frame(&[0, 130]);
        }
    }

    /// Another board comes with no warning, as a saved game does.
    fn perhaps_a_link(&mut self, chance: f64) {
        if self.random.random_bool(chance) {
            println!("link");
            let first = at(8, 8);
            let layout = Layout::deal(
                Preset::Intermediate.size(),
                first,
                Start::Opening,
                self.random.random(),
            );
            let game = GameLog::from_record(Record::from_id(&GameId::new(layout, first).unwrap()));
            self.player
                .get::<Mailbox>()
                .post(|world| own_game::begin(world, game));
        }
    }
}

#[test]
fn wild_input_never_opens_a_cell_that_was_not_on_show() {
    let seeds = std::env::var("SEEDS").map_or(4, |it| it.parse().unwrap());
    for seed in 0..seeds {
        let mut wild = Wild {
            player: Player::new(),
            random: ChaCha8Rng::seed_from_u64(seed),
            allowed: Vec::new(),
            checked: default(),
            cells_opened: 0,
            has_keyed: false,
            mouse_leads: false,
        };
        wild.player.resize(360, 640, 1.0);
        for _ in 0..300 {
            let is_over = wild.record().is_none() || wild.player.screen() == Screen::GameOver;
            wild.perhaps_a_link(if is_over { 0.5 } else { 0.02 });
            match wild.random.random_range(0..8) {
                0..=3 => wild.click(),
                4..=6 => wild.key(),
                _ => {
                    println!("blur");
                    wild.player.blur();
                }
            }
            wild.perhaps_a_frame(&[0, 100]);
            // What has not been played by now never may be.
            if wild.random.random_bool(0.5) {
                (0..12).for_each(|_| wild.perhaps_a_frame(&[0]));
                wild.allowed.clear();
                wild.perhaps_a_frame(&[0, 600]);
            }
        }
        assert!(
            wild.cells_opened > 20,
            "seed {seed} played {}",
            wild.cells_opened
        );
    }
}
