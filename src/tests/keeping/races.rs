//! Two times that are compared are measured alike.

use minefield::{GameId, Outcome};

use super::*;
use crate::{
    modes::{
        daily::{self, PlayDaily},
        own_game::race::{Finish, Pace},
        replay::ReplayCommand,
    },
    storage::{Incoming, Invitation},
};

/// A race on [`BOARD`], against a ghost that looked for 12 s and then took 7 s to reach `last`.
pub fn against_a_ghost(last: u8) -> Player {
    let mut player = Player::under_way();
    for (ms, x) in [(12_000, 0), (3000, 2), (4000, last)] {
        player.wait(ms);
        player.left(at(x, 0));
    }
    player.settle();
    player.press("Review");
    player.world_mut().trigger(ReplayCommand::Race);
    player.settle();
    player
}

#[test]
fn the_ghost_is_not_charged_for_the_pause_that_the_player_gets_free() {
    for (last, ms, wins, finish, words) in [
        (
            4,
            17_000,
            true,
            Finish::Behind { by_ms: 10_000 },
            "The ghost won",
        ),
        (4, 7000, true, Finish::Level, "A dead heat"),
        (
            4,
            6500,
            true,
            Finish::Ahead { by_ms: 500 },
            "You beat 7.000 s",
        ),
        (4, 1000, false, Finish::YouHitMine, "The race is lost"),
        (
            3,
            9000,
            true,
            Finish::GhostHitMine { at_ms: 7000 },
            "the ghost hits a mine after 7.000 s",
        ),
        (3, 1000, false, Finish::BothHitMines, "Nobody wins the race"),
    ] {
        let mut player = against_a_ghost(last);
        player.wait(60_000);
        let lead = player.get::<Pace>().lead.unwrap();
        assert_eq!(lead.own, lead.rival);
        player.left(at(0, 0));
        player.wait(ms);
        let (pace, end) = (
            player.get::<Pace>(),
            [Outcome::Lost, Outcome::Won][usize::from(last == 4)],
        );
        assert_eq!(pace.ghost_end, (ms >= 7000).then_some(end));
        assert_eq!(
            (pace.to_beat_ms, pace.finish),
            ((last == 4).then_some(7000), None)
        );
        if wins {
            player.win()
        } else {
            player.lose()
        }
        assert_eq!(player.get::<Pace>().finish, Some(finish));
        player.sees(words);
        let has_won = matches!(finish, Finish::Ahead { .. } | Finish::GhostHitMine { .. });
        assert_eq!(player.text().contains("You won"), has_won);
        assert!(!player.text().contains("You 100% · Ghost 100%"));
        player.set(|it| it.shows_clicks = true);
        player.sees("Race · Clicks");
    }
}

#[test]
fn a_friend_who_plays_just_as_the_sender_did_is_level() {
    let play = |player: &mut Player| {
        for (ms, x) in [(5000, 0), (1000, 2), (1000, 4)] {
            player.wait(ms);
            player.left(at(x, 0));
        }
        player.settle();
    };
    let (mut sender, mut friend) = (Player::under_way(), Player::new());
    play(&mut sender);
    let board = Invitation::Board(sender.record().id().unwrap());
    friend.open(Incoming::Link(
        board.code(Some(sender.record().ms_from_first_move())),
    ));
    play(&mut friend);
    assert_eq!(friend.get::<Pace>().finish, Some(Finish::Level));
}

#[test]
fn against_a_friends_daily_even_a_second_try_is_timed_from_its_opening() {
    let (mut player, day) = (Player::new(), daily::today());
    player.open(Incoming::Link(Invitation::Daily(day).code(Some(9000))));
    player.lose();
    player.world_mut().trigger(PlayDaily(day));
    player.settle();
    player.wait(10_000);
    player.win();
    assert_eq!(
        player.get::<Pace>().finish,
        Some(Finish::Behind { by_ms: 1000 })
    );
}

#[test]
fn a_rival_does_not_follow_into_a_game_that_is_no_race() {
    let mut player = against_a_ghost(4);
    player.open_id(&GameId::new(layout(BOARD), at(4, 4)).unwrap());
    assert_eq!(
        (player.get::<Pace>().lead, player.get::<Pace>().to_beat_ms),
        (None, None)
    );

    let mut player = against_a_ghost(4);
    player.left(at(0, 0));
    player.wait(2000);
    player.lose();
    player.press("Review");
    player.world_mut().trigger(ReplayCommand::Seek(2000.0));
    player.settle();
    player.world_mut().trigger(ReplayCommand::PlayOn);
    player.settle();
    assert_eq!(
        (player.get::<Pace>().lead, player.get::<Pace>().to_beat_ms),
        (None, None)
    );
}
