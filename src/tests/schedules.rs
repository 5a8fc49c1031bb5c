//! No two of the game's systems can run in either order on the same data.

use bevy::{
    ecs::schedule::{InternedScheduleLabel, ScheduleLabel},
    prelude::*,
};

use super::*;
use crate::{
    board::Turn,
    modes::{
        lesson::{InLesson, StartLesson},
        own_game::{NewGame, OwnGame},
        practice::{InDrill, Practise},
        replay::{Replay, ReviewThisGame},
        study::{OpenEditor, Study},
        watch::{WatchComputer, Watched},
    },
    settings::Settings,
    steps::Step,
};

/// How many pairs of the systems in `steps` clash with no order between them. With no steps, every
/// system of the schedule counts.
fn ambiguities(player: &Player, label: InternedScheduleLabel, steps: &[Step]) -> usize {
    let graph = player.get::<Schedules>().get(label).unwrap().graph();
    let systems_in = |step: &Step| {
        let systems = graph.systems_in_set(step.intern()).unwrap();
        assert!(!systems.is_empty(), "{step:?} is not in {label:?}");
        systems
    };
    let ours: Vec<_> = steps.iter().flat_map(systems_in).collect();
    let is_ours = |key| steps.is_empty() || ours.contains(&key);
    let conflicts = graph.conflicting_systems().iter();
    conflicts
        .filter(|(a, b, _)| is_ours(a) && is_ours(b))
        .count()
}

#[test]
fn no_order_is_ambiguous() {
    let player = Player::under_way();
    let schedules: [(_, &[_]); 4] = [
        (
            PreUpdate.intern(),
            &[
                Step::Receive,
                Step::Input,
                Step::Work,
                Step::Play,
                Step::Act,
                Step::Open,
            ],
        ),
        (
            Update.intern(),
            &[
                Step::Follow,
                Step::Mode,
                Step::Coach,
                Step::Save,
                Step::Compose,
            ],
        ),
        (PostUpdate.intern(), &[Step::Draw]),
        (Turn.intern(), &[]),
    ];
    for (label, steps) in schedules {
        assert_eq!(ambiguities(&player, label, steps), 0, "in {label:?}");
    }
}

#[test]
fn an_ambiguous_order_would_be_found() {
    let mut player = Player::new();
    let clash = |_: ResMut<Settings>| {};
    player.add_systems(Update, (clash, clash).in_set(Step::Coach));
    player.update();
    assert!(ambiguities(&player, Update.intern(), &[Step::Coach]) > 0);
}

/// That is why the systems of two modes need no order.
#[test]
fn one_mode_is_in_play_whichever_it_follows() {
    let starts: [fn(&mut Player); 6] = [
        |it| {
            it.world_mut()
                .trigger(NewGame(minefield::Preset::Mini.size()))
        },
        |it| it.world_mut().trigger(StartLesson(0)),
        |it| it.world_mut().trigger(Practise::Weakest),
        |it| it.world_mut().trigger(WatchComputer),
        |it| it.world_mut().trigger(OpenEditor),
        |it| {
            it.begin(BOARD);
            it.world_mut().trigger(ReviewThisGame)
        },
    ];
    let in_play = |it: &mut Player| {
        [
            it.count::<OwnGame>(),
            it.count::<InLesson>(),
            it.count::<InDrill>(),
            it.count::<Watched>(),
            it.count::<Study>(),
            it.count::<Replay>(),
        ]
    };
    let mut player = Player::new();
    for mode in (0..6).flat_map(|first| (0..6).flat_map(move |second| [first, second])) {
        starts[mode](&mut player);
        player.settle();
        player.until(|it| in_play(it)[mode] == 1);
        assert_eq!(
            in_play(&mut player).iter().sum::<usize>(),
            1,
            "in mode {mode}"
        );
    }
}
