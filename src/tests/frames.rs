//! What a frame costs, in entities that change and frames that follow.

use bevy::prelude::*;
use minefield::{Cell, GameLog, Layout, Mode, Move, Record, Start, TimedMove};

use super::*;
use crate::{
    board::{Intent, Intents},
    board_view::Stamps,
    coach::{Odds, ToggleOdds},
    modes::own_game,
    runtime::Redraw,
};

/// Expert under way, where each cell of the last rows opens alone.
fn on_expert() -> Player {
    let rows = vec![".".repeat(30); 9]
        .into_iter()
        .chain(vec!["*.".repeat(15); 7]);
    let mut player = Player::on(&Vec::from_iter(rows).join(" "));
    player.left(at(0, 0));
    player.left(at(1, 12));
    (0..3).for_each(|_| player.wait(1000));
    player
}

/// Runs `act`, and counts the entities on which it changes a component that has to be laid out or drawn again.
fn changes(player: &mut Player, act: impl FnOnce(&mut Player)) -> usize {
    type Drawn = Or<(
        Changed<Sprite>,
        Changed<Transform>,
        Changed<Node>,
        Changed<Text>,
        Changed<ImageNode>,
        Changed<BackgroundColor>,
    )>;
    let count = player.register_system(|changed: Query<(), Drawn>| changed.count());
    player.world_mut().run_system(count).unwrap();
    act(player);
    player.world_mut().run_system(count).unwrap()
}

#[test]
fn a_board_at_rest_is_a_few_sprites_and_changes_nothing() {
    let mut player = on_expert();
    assert!(player.count::<Stamps>() <= 4);
    assert_eq!(changes(&mut player, |it| it.update()), 0);
}

#[test]
fn a_second_changes_one_text_and_a_cell_one_sprite() {
    let mut player = on_expert();
    assert_eq!(changes(&mut player, |it| it.wait(1000)), 1);
    assert_eq!(changes(&mut player, |it| it.left(at(3, 12))), 1);
}

#[test]
fn a_move_is_drawn_in_its_own_frame_and_asks_for_no_other() {
    let mut player = on_expert();
    let stamps = |it: &mut Player| {
        let world = it.world_mut();
        world
            .query::<&Stamps>()
            .iter(world)
            .map(|it| it.0.len())
            .sum::<usize>()
    };
    // Straight after a tick, the move would have to wait for its turn to be saved.
    player.wait(300);
    let before = stamps(&mut player);
    player.get::<Redraw>().take();
    player
        .world_mut()
        .resource_mut::<Intents>()
        .push(Intent::Open(at(3, 12)));
    player.update();
    assert_eq!(stamps(&mut player), before + 1);
    let next = player.get::<Redraw>().take();
    assert!(next.is_some_and(|it| it.as_millis() == 700), "{next:?}");
}

/// A Fair game with a number on every other cell of every other row, which is more than the solver can count.
/// With it comes a mine that nothing proves.
fn in_a_tangle() -> (Player, Cell) {
    let grid = minefield::Grid::new(41, 41).unwrap();
    let is_mine = |it: &Cell| it.y.is_multiple_of(2) && it.x % 2 == 1;
    let layout = Layout::new(grid, grid.cells().filter(is_mine)).unwrap();
    let mut record = Record::new(layout, Mode::Fair, Start::Safe);
    let numbers = grid.cells().filter(|it| it.x % 2 == 1 && it.y % 2 == 1);
    record.moves.extend(numbers.map(|it| TimedMove {
        ms: 0,
        played: Move::Reveal(it),
    }));
    let mut player = Player::new();
    own_game::begin(player.world_mut(), GameLog::from_record(record));
    player.settle();
    (player, at(21, 20))
}

#[test]
fn moves_wait_in_order_behind_a_long_fair_redraw() {
    let (mut player, mine) = in_a_tangle();
    let mut intents = player.world_mut().resource_mut::<Intents>();
    intents.push(Intent::Open(mine));
    intents.push(Intent::Mark(at(1, 0)));
    player.until(|it| it.tile(at(1, 0)) == minefield::Tile::FLAG);
    assert!(player.tile(mine).is_open());
    assert_eq!(*player.record().game().position(), player.position());
}

#[test]
fn odds_that_take_long_still_come() {
    let (mut player, _) = in_a_tangle();
    player.world_mut().trigger(ToggleOdds);
    player.until(|it| it.get::<Odds>().is_estimate());
}
