//! The moment of a win, and the words and buttons of a result.

use std::time::Duration;

use super::{daily::played, *};
use crate::{
    board_view::{Celebration, Occasion, Run},
    modes::{
        daily::today,
        honours::{Honour, Honours},
        puzzle::Which,
    },
    runtime::Redraw,
    states::Screen,
    storage::{History, Status},
    ui::{HitMap, Kind},
};

#[test]
fn a_first_win_a_record_and_a_seventh_day_each_have_their_own_look() {
    let mut player = Player::new();
    let occasions = [5000, 6000, 4000].map(|ms| {
        player.begin(BOARD);
        player.left(at(4, 4));
        player.wait(ms);
        player.win();
        player.get::<Celebration>().occasion
    });
    assert_eq!(
        occasions,
        [Occasion::FirstWin, Occasion::Ordinary, Occasion::Record]
    );

    for (days, words, is_a_week) in [
        (7, "7 days in a row: a whole week!", true),
        (9, "9 days in a row. 5 more for 2 weeks.", false),
    ] {
        let mut player = Player::new();
        for day in today() + 1 - days..today() {
            (player.world_mut().resource_mut::<History>()).add(played(day, day, Status::Won));
        }
        player.press("Daily");
        player.win();
        player.sees(words);
        assert_eq!(
            player.get::<Celebration>().occasion == Occasion::Week,
            is_a_week
        );
    }
}

fn asks_for_a_frame_at_once(player: &mut Player) -> bool {
    player.get::<Redraw>().take();
    player.update();
    player.get::<Redraw>().take() == Some(Duration::ZERO)
}

#[test]
fn stars_land_one_after_another_and_then_the_game_rests() {
    let stars = |it: &Player| [0, 1, 2].map(|star| it.get::<Honours>().landed(Honour::Star(star)));
    let mut player = Player::new();
    player.open_puzzle(Which::Stop(0, 0));
    player.solve();
    assert_eq!(stars(&player), [0.0; 3]);
    player.wait(800);
    assert_eq!(stars(&player), [1.0, 0.0, 0.0]);
    assert!(asks_for_a_frame_at_once(&mut player));
    (0..3).for_each(|_| player.wait(1000));
    assert_eq!(stars(&player), [1.0; 3]);
    assert!(!asks_for_a_frame_at_once(&mut player));

    player.set(|it| it.reduced_motion = Some(true));
    player.press("Next puzzle");
    player.solve();
    assert_eq!(stars(&player), [1.0; 3]);
    assert!(!asks_for_a_frame_at_once(&mut player));
}

#[test]
fn the_next_game_does_not_wait_for_the_celebration() {
    let mut player = Player::under_way();
    player.win();
    player.keys("n");
    assert_eq!(player.screen(), Screen::Playing);
    assert_eq!(player.get::<Celebration>().age(player.get()), None);
}

#[test]
fn quick_moves_rise_in_pitch_and_a_pause_ends_the_run() {
    let mut player = Player::on("*.*.*.*.*.*.*. *.*.*.*.*.*.*.");
    let pitches = [(1, 0), (3, 300), (5, 300), (7, 300), (9, 300), (11, 2000)].map(|(x, pause)| {
        player.wait(pause);
        player.left(at(x, 0));
        player.get::<Run>().pitch()
    });
    assert_eq!(pitches, [1.0, 1.0, 1.125, 1.125, 1.25, 1.0]);
}

#[test]
fn a_loss_counts_the_cells_that_are_open_and_a_phone_keeps_the_rest_under_details() {
    let mut player = Player::new();
    player.resize(360, 640, 1.0);
    player.begin(BOARD);
    player.left(at(4, 4));
    player.lose();
    player.until(|it| it.text().contains("certain mine"));
    player.sees("86% open");
    let below_the_bar = player
        .get::<HitMap>()
        .targets
        .iter()
        .filter(|it| it.rect.min.y > 68.0 && matches!(it.kind, Kind::Button | Kind::Toggle(_)));
    let names = Vec::from_iter(below_the_bar.map(|it| it.name.as_str()));
    // The last is there only because the card covers some of the board.
    assert_eq!(
        names,
        ["Details", "Play again", "Undo", "Review", "Whole board"]
    );
    player.press("Details");
    player.sees("to see what it means");
    player.press("Retry");
    assert_eq!(player.screen(), Screen::Playing);
}

#[test]
fn the_first_hint_asks_with_yes_lit() {
    let mut player = Player::new();
    player.begin(BOARD);
    player.left(at(4, 4));
    player.press("Hint");
    player.sees("Take all the help you like");
    player.keys("Enter");
    assert!(player.record().assisted);
}
