//! The helpers, and what each costs.

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use minefield::{Cell, Mark, Move, Tile};

use super::*;
use crate::{
    board::Cells,
    board_view::{Accent, Frame, Highlights, NumberStyle},
    coach::Hinting,
    settings::{Helpers, Settings},
    states::Screen,
};

/// The first reveal, at 3,2, leaves the three cells at the top left, under which the numbers read 1 1 1.
const CORNER: &str = ".*...* ...... ......";

fn with(helper: impl FnOnce(&mut Helpers)) -> Player {
    let mut player = Player::on(CORNER);
    player.set(|it| helper(&mut it.helpers));
    player.left(at(3, 2));
    player.settle();
    player
}

/// What is drawn for the number on `cell`, and whether it is dim.
fn numeral(player: &mut Player, cell: Cell) -> (Option<Frame>, bool) {
    let Tile::Open(number) = player.tile(cell) else {
        panic!("{cell} is covered");
    };
    let look = move |cells: Cells, style: Res<NumberStyle>| style.numeral(&cells, cell, number);
    player.settle();
    let numeral = player.world_mut().run_system_once(look).unwrap();
    (numeral.glyph, numeral.is_dim)
}

#[test]
fn a_number_is_dim_once_it_is_finished() {
    let mut player = with(|_| {});
    assert_eq!(numeral(&mut player, at(2, 0)), (Frame::number(1), false));
    player.right(at(1, 0));
    assert_eq!(numeral(&mut player, at(2, 0)), (Frame::number(1), true));
    assert_eq!(numeral(&mut player, at(1, 1)), (Frame::number(1), false));
    assert!(!player.record().has_used_helpers);
}

#[test]
fn dimming_stays_on_for_a_new_player_and_off_for_an_old_one() {
    let mut new = Player::under_way();
    new.win();
    assert!(new.another().get::<Settings>().helpers.dims_finished);
    std::fs::remove_dir_all(new.data().join("choices")).unwrap();
    let mut old = new.another();
    assert!(!old.get::<Settings>().helpers.dims_finished);
    old.set(|it| it.volume = 0.5);
    assert!(!old.another().get::<Settings>().helpers.dims_finished);
}

#[test]
fn numbers_count_down_but_not_under_a_hint() {
    let mut player = with(|it| it.counts_down = true);
    player.right(at(1, 0));
    assert_eq!(numeral(&mut player, at(1, 1)).0, Some(Frame::ZERO));
    assert_eq!(numeral(&mut player, at(2, 0)).0, None);
    assert!(player.record().has_used_helpers && !player.record().assisted);
    player.ask_for_help("t");
    assert_eq!(numeral(&mut player, at(1, 1)).0, Frame::number(1));
}

#[test]
fn a_chord_flags_by_mouse_finger_and_key_and_each_flag_is_a_click() {
    let chords: [fn(&mut Player); 3] = [
        |it| it.left(at(2, 0)),
        |it| _ = it.tap(it.place(at(2, 0))),
        |it| it.over(at(2, 0)).keys("Space"),
    ];
    for chord in chords {
        let mut player = with(|it| it.flags_from_numbers = true);
        player.read_the_screen();
        chord(&mut player);
        player.settle();
        let record = player.record();
        assert_eq!(record.moves[1].played, Move::Mark(at(1, 0), Mark::Flag));
        assert_eq!((record.clicks().right, record.clicks().chord), (1, 0));
        assert!(record.has_used_helpers && !record.assisted);
    }
    let mut without = with(|_| {});
    without.left(at(2, 0));
    assert_eq!(without.tile(at(1, 0)), Tile::BLANK);
}

#[test]
fn clearing_the_obvious_asks_first_and_trusts_no_flag() {
    let mut player = with(|it| it.clears_obvious = true);
    player.right(at(0, 0));
    player.press("Clear");
    player.sees("makes a game assisted");
    player.press("Not now");
    assert!(!player.record().assisted && player.tile(at(0, 0)) == Tile::FLAG);
    player.press("Clear");
    player.press("Use it");
    assert_eq!(player.screen(), Screen::GameOver);
    assert!(player.record().assisted && player.tile(at(0, 0)) == Tile::Open(1));
}

#[test]
fn a_hidden_clock_runs_and_shows_at_the_end() {
    let mut player = with(|it| it.hides_clock = true);
    player.wait(73_000);
    player.settle();
    assert!(!player.text().contains("73"));
    player.win();
    player.sees("|73|");
}

#[test]
fn a_gentle_hint_first_shows_only_where_to_look() {
    let mut player = with(|it| it.has_gentle_hints = true);
    let press = |player: &mut Player| {
        player.ask_for_help("t");
        player.until(|it| !it.get::<Hinting>().is_thinking());
        player.settle();
        Vec::from_iter(player.get::<Highlights>().0.iter().map(|it| it.1))
    };
    let first = press(&mut player);
    assert!(first.len() > 3 && first.iter().all(|&it| it == Accent::Area));
    assert_eq!(press(&mut player), [Accent::Reason]);
    assert!(press(&mut player).contains(&Accent::Subject));
}

#[test]
fn tournament_rules_turn_the_helpers_off_until_one_is_chosen() {
    let mut player = with(|it| it.counts_down = true);
    player.set(|it| it.tournament = true);
    assert_eq!(
        player.get::<Settings>().in_force().helpers,
        Helpers::default()
    );
    player.keys("Escape");
    player.press("Settings");
    player.press("Hide the clock");
    let settings = player.get::<Settings>();
    assert!(
        !settings.tournament
            && settings.in_force().helpers.hides_clock
            && settings.helpers.counts_down
    );
}
