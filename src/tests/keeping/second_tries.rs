//! One game with a result on each of two devices.

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use super::{records::summary, *};
use crate::{
    states::Screen,
    storage::{GameKey, History, Status, Summary},
};

#[test]
fn a_daily_lost_here_and_won_there_keeps_both_on_both_and_says_so() {
    let (mut here, mut there) = (Player::new(), Player::new());
    here.press("Daily");
    here.lose();
    there.press("Daily");
    there.wait(5000);
    there.win();
    [&mut here, &mut there]
        .into_iter()
        .for_each(|it| it.keys("Escape"));

    there.open(here.export());
    there.sees("the other stays as a second try");
    here.open(there.export());
    here.sees("Merged in 1 game.");
    for device in [&mut here, &mut there] {
        let own = device.export();
        device.open(own);
        device.sees("already here");
        let mut later = device.another();
        later.sees("Lost at the first try");
        assert_eq!(later.statuses(), [Status::Lost, Status::Won]);
        later.press("Records");
        assert!(
            later
                .control("Won · 5.000 s")
                .unwrap()
                .name
                .contains("second try")
        );
        later.press("Won · 5.000 s");
        later.until(|it| it.screen() == Screen::Replay);
        assert_eq!(later.games(), device.games());
    }
}

#[test]
fn the_accounts_of_a_game_add_up_to_the_same_in_any_order() {
    let statuses = [
        Status::Unfinished,
        Status::Lost,
        Status::Won,
        Status::Unfinished,
        Status::Won,
    ];
    let mut accounts = Vec::from_iter((2..).zip(statuses).map(|(stamp, status)| Summary {
        stamp: GameKey(stamp),
        ..summary(1, status, 1000)
    }));
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for round in 0..200 {
        accounts.shuffle(&mut random);
        let mut history = History::default();
        accounts.iter().for_each(|&it| _ = history.add(it));
        let games = Vec::from_iter(history.games().map(|it| (it.stamp.0, it.counts())));
        assert_eq!(games, [(3, true), (4, false), (6, false)]);
        // A pack that was joined from these may be heard along with the first ones.
        if round == 100 {
            accounts.extend(history.games());
        }
    }
}

#[test]
fn a_daily_that_was_only_looked_at_does_not_displace_one_that_was_played() {
    let (mut played, mut looked) = (Player::new(), Player::new());
    played.press("Daily");
    played.right(played.record().layout.mines().next().unwrap());
    looked.press("Daily");
    looked.wait(60_000);
    [&mut played, &mut looked]
        .into_iter()
        .for_each(|it| it.keys("Escape"));
    played.open(looked.export());
    looked.open(played.export());
    looked.sees("got further on the other device: 1");
    assert_eq!([played.games()[0].clicks, looked.games()[0].clicks], [2, 2]);
}
