//! Milestones, which are worked out from the history.

use minefield::{Grade, Preset, phrase};

use super::{records::summary, *};
use crate::{
    i18n::english,
    modes::{
        milestones::{MILESTONES, Milestones},
        puzzle::Which,
    },
    storage::{History, Status, Summary},
};

fn earned(player: &Player) -> Vec<String> {
    let has = |it: &&_| player.get::<Milestones>().has(it);
    MILESTONES
        .iter()
        .filter(has)
        .map(|it| english(&it.title()))
        .collect()
}

#[test]
fn old_results_earn_theirs_with_no_fuss_and_help_earns_none() {
    let expert = summary(1, Status::Won, 240_000);
    let cases: [(Summary, &[&str]); 8] = [
        (
            Summary {
                assisted: true,
                ..expert
            },
            &[],
        ),
        (
            Summary {
                status: Status::Lost,
                ..expert
            },
            &[],
        ),
        (expert, &["First win", "Expert"]),
        (
            Summary {
                time_ms: 239_999,
                ..expert
            },
            &["First win", "Expert", "Four-minute field"],
        ),
        (
            Summary {
                is_flagless: true,
                clicks: 149,
                ..expert
            },
            &[
                "First win",
                "Expert",
                "All in the head",
                "Not a click to spare",
            ],
        ),
        (
            Summary {
                grade: Grade::Fiendish,
                size: Preset::Mini.size(),
                ..expert
            },
            &["First win", "Deep thinker", "Fiend tamer"],
        ),
        (
            Summary {
                size: "hex-wrap-beginner".parse().unwrap(),
                ..expert
            },
            &["First win", "Beekeeper", "Round the world"],
        ),
        (
            Summary {
                size: "hex-5x5/1".parse().unwrap(),
                ..expert
            },
            &["First win"],
        ),
    ];
    let mut player = Player::new();
    for (game, names) in cases {
        let mut history = History::default();
        history.add(game);
        player.insert_resource(history);
        player.settle();
        assert_eq!(earned(&player), names);
        assert_eq!(player.get::<Milestones>().just_earned().count(), 0);
    }
}

#[test]
fn one_arrives_once_and_comes_along_with_a_merge() {
    let mut player = Player::under_way();
    player.win();
    player.sees("New milestone: First win");
    player.begin(BOARD);
    player.win();
    assert!(!player.text().contains("milestone"));

    let mut elsewhere = Player::new();
    elsewhere.open(player.export());
    elsewhere.press("Records");
    elsewhere.sees("1 of 21. Next: Win on Intermediate");
    elsewhere.press("Milestones");
    for milestone in &MILESTONES {
        elsewhere.sees(&english(&milestone.about()));
    }
}

#[test]
fn a_chapter_needs_every_star() {
    let (mut player, title) = (Player::new(), english(&phrase!("milestone-chapter")));
    for place in 0..minefield::puzzle::journey()[0].stops.len() {
        assert!(!earned(&player).contains(&title));
        player.open_puzzle(Which::Stop(0, place));
        player.solve();
    }
    player.sees(&title);
}
