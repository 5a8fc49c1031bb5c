//! Other programs' replays, which run through our own mouse rules.

use minefield::{
    Cell, Game, Layout, Mode, Move, Origin, Start, Tile,
    buttons::{Button, Buttons},
    metrics::GameMetrics,
};
use proptest::prelude::*;

use super::{
    Score,
    foreign::{self, Event, events},
    played_by_toollib, replay,
};
use crate::{
    rules::{chord, flag, open, unmark},
    support::{layout, seeded},
};

pub(super) const ENDINGS: [&str; 4] = ["evf", "avf", "rmv", "mvf"];
const WALLED: &str = "...*. ...*. ...*.";

/// A short game with a flag, a chord by both buttons and a chord by the middle one.
#[rustfmt::skip]
pub(super) fn sample(ending: &str) -> Vec<u8> {
    foreign::write(ending, &layout(WALLED), &events(&[
        (2, 0, 0), (3, 0, 0), (1, 3, 0), (4, 3, 0), (5, 3, 0), (2, 4, 0), (3, 4, 0),
        (4, 3, 1), (2, 4, 0), (3, 4, 0), (5, 4, 0), (4, 3, 2), (5, 3, 2), (6, 4, 1), (7, 4, 1),
    ]))
}

#[test]
fn each_format_gives_the_board_the_player_and_the_timed_moves() {
    for ending in ENDINGS {
        let record = replay(&format!("GAME.{}", ending.to_uppercase()), &sample(ending));
        let moves = Vec::from_iter(record.moves.iter().map(|it| (it.ms, it.played)));
        let expected = [
            (0, open(0, 0)),
            (200, flag(3, 0)),
            (500, open(4, 0)),
            (600, flag(3, 1)),
            (800, chord(4, 0)),
            (1000, flag(3, 2)),
            (1300, chord(4, 1)),
        ];
        assert_eq!(moves, expected, "{ending}");
        assert_eq!(
            (&record.layout, &*record.player),
            (&layout(WALLED), "Player")
        );
        assert_eq!((record.mode, record.origin), (Mode::Classic, Origin::Known));
        assert_eq!(
            (record.started_at, record.elapsed_ms),
            (1_700_000_000_000, 1300)
        );
        assert_eq!(
            (record.path[1].ms, record.path[1].x, record.path[1].y),
            (100, 56, 8)
        );
    }
}

fn moves_of(steps: &[(u8, u8, u8)]) -> Vec<Move> {
    let bytes = foreign::write("evf", &layout(WALLED), &events(steps));
    Vec::from_iter(replay("game.evf", &bytes).moves.iter().map(|it| it.played))
}

#[test]
fn left_click_chords_are_off_and_so_are_question_marks() {
    let steps = [
        (2, 0, 0),
        (3, 0, 0),
        (2, 2, 0),
        (3, 2, 0),
        (4, 3, 0),
        (5, 3, 0),
        (4, 3, 0),
    ];
    assert_eq!(
        moves_of(&steps),
        [open(0, 0), open(2, 0), flag(3, 0), unmark(3, 0)]
    );
}

#[test]
fn early_flags_toggles_and_the_other_button_are_understood() {
    let toggles = [
        (8, 3, 0),
        (10, 0, 0),
        (10, 0, 0),
        (11, 3, 1),
        (11, 3, 1),
        (12, 2, 0),
        (12, 2, 0),
    ];
    assert_eq!(
        moves_of(&toggles),
        [flag(3, 0), open(0, 0), flag(3, 1), chord(2, 0)]
    );
    for first in [2, 4] {
        let both = [
            (2, 0, 0),
            (3, 0, 0),
            (first, 2, 0),
            (9, 2, 0),
            (3, 2, 0),
            (5, 2, 0),
        ];
        assert_eq!(moves_of(&both), [open(0, 0), chord(2, 0)]);
    }
}

#[test]
fn a_date_that_is_none_is_left_out() {
    let mut bytes = sample("avf");
    let year = bytes.windows(4).position(|it| it == b"2023").unwrap();
    bytes.splice(year..year, *b"99999");
    assert_eq!(replay("a.avf", &bytes).started_at, 0);
}

#[test]
fn a_name_that_looks_like_such_a_date_is_not_one() {
    let mut bytes = sample("avf");
    bytes.splice(bytes.len() - 1.., *b"|a.b.123456|\r");
    assert_eq!(replay("a.avf", &bytes).player, "Player|a.b.123456|");
}

/// Hands that press and let go at random, on and off the board, but never hold all three buttons. They flag mines
/// and numbers, so that chords can lose, and no zeros.
fn random_events(layout: &Layout, steps: &[(u8, u8, u8)]) -> Vec<Event> {
    let (mut game, mut buttons) = (Game::new(layout.clone()), Buttons::default());
    let (mut kept, mut used) = (Vec::new(), [false; 3]);
    let let_go = [(3, 0, 0); 3];
    for &(choice, x, y) in [(0, 3, 2); 2].iter().chain(steps).chain(&let_go) {
        let all = [Button::Left, Button::Right, Button::Middle];
        let held = all.iter().position(|&it| buttons.is_down(it));
        let index = match (choice, held) {
            (3.., Some(held)) => held,
            _ => usize::from(choice % 3),
        };
        if held.is_none() {
            used = [false; 3];
        }
        let cell = layout.grid().check(Cell::new(x, y)).ok();
        let target = cell.map(|cell| (cell, game.position().tile(cell)));
        let (mut next, is_down) = (buttons.clone(), buttons.is_down(all[index]));
        let played = match is_down {
            true => next.release(all[index], target),
            false if choice == 3 || (0..3).all(|it| used[it] || it == index) => continue,
            false => next.press(all[index], target),
        };
        let is_allowed = match played {
            Some(Move::Mark(cell, _)) => {
                layout.is_mine(cell)
                    || game.position().tile(cell) != Tile::BLANK
                    || (x + y) % 3 == 0 && layout.number(cell) > 0
            }
            Some(Move::Reveal(cell)) => !layout.is_mine(cell) || x == y,
            // `ms_toollib` panics at a middle chord off the board.
            _ => index < 2 || !is_down || cell.is_some(),
        };
        if is_allowed && game.outcome().is_none() {
            let (x, y) = cell.map_or((7, 5), |cell| (cell.x, cell.y));
            kept.push((2 + 2 * index as u8 + u8::from(is_down), x, y));
            played.map(|played| game.apply(played));
            (buttons, used[index]) = (next, true);
        }
    }
    events(&kept)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn random_hands_score_and_leave_the_board_as_they_do_in_ms_toollib(
        seed: u64,
        steps in prop::collection::vec((0..5u8, 0..8u8, 0..5u8), 0..400),
    ) {
        let layout = Layout::deal("7x5/6".parse().unwrap(), Cell::new(3, 2), Start::Safe, seed);
        let events = random_events(&layout, &steps);
        for ending in ENDINGS {
            let bytes = foreign::write(ending, &layout, &events);
            let record = replay(&format!("game.{ending}"), &bytes);
            prop_assert_eq!(Score::of(&record), Score::by_toollib(ending, &bytes), "{}", ending);

            let (theirs, game) = (played_by_toollib(ending, &bytes), record.game());
            let their_board = theirs.get_game_board().concat();
            for (cell, theirs) in layout.grid().cells().zip(their_board) {
                // It flags no mines at a win, and has a number of its own for a wrong flag.
                let alike: &[i32] = match game.position().tile(cell) {
                    Tile::Open(number) => &[number.into()],
                    _ if game.hit().contains(&cell) => &[15],
                    _ if Score::of(&record).won => &[10, 11],
                    Tile::FLAG => &[11, 14],
                    _ => &[10, 16],
                };
                prop_assert!(alike.contains(&theirs), "{} at {} in {}", theirs, cell, ending);
            }
            prop_assert_eq!(GameMetrics::of(&record).solved_bbbv as usize, theirs.get_bbbv_solved().unwrap());
        }
    }
}
