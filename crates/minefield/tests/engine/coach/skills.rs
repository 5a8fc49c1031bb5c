//! Labels and skills, on made-up players and against brute force.

use minefield::{
    Cell, Job, Mark, Move, Record,
    coach::{Digester, Labeller, Pattern, Reviewer, Skills},
    metrics::GameMetrics,
};

use super::{
    assert_reads_well,
    brute::Premises,
    made_up::{MadeUp, PAIRS, Weakness},
};
use crate::support::{minefield, record};

fn skills_of(games: impl Iterator<Item = Record>) -> Skills {
    let digests = Vec::from_iter(games.map(|it| Digester::new(it).finish()));
    Skills::of(&Vec::from_iter(&digests))
}

fn season(games: u64, uses_flags: bool, weakness: Weakness) -> Skills {
    skills_of((0..games).map(|seed| MadeUp::play(seed, uses_flags, weakness, false)))
}

#[test]
fn the_report_finds_each_planted_slowness_with_and_without_flags() {
    for uses_flags in [true, false] {
        for planted in PAIRS {
            // These hardly ever come up while nothing simpler is left.
            let games = match planted {
                "1-2-2-1" => 300,
                "1-2" | "1-2-1" | "1-2-2-1-disguised" => 100,
                _ => 25,
            };
            let skills = season(games, uses_flags, Weakness::Slow(planted));
            let found = skills.weaknesses().first().map(|it| it.pattern.name());
            assert_eq!(found, Some(planted), "flags {uses_flags}: {skills:#?}");
            assert_eq!(skills.lead().id(), "skills-slows");
            assert_reads_well(&skills.lead(), 80);
        }
    }
}

#[test]
fn the_report_finds_a_pattern_that_loses_games() {
    for uses_flags in [true, false] {
        let skills = season(30, uses_flags, Weakness::Blind("1-2-disguised"));
        let worst = skills.weaknesses()[0];
        assert_eq!(
            (worst.pattern, skills.lead().id()),
            (Pattern::DisguisedOneTwo, "skills-loses")
        );
        assert_eq!(worst.mistakes, worst.losses);
    }
}

#[test]
fn too_few_games_name_no_weakness() {
    let skills = season(4, true, Weakness::Slow("1-1"));
    assert!(skills.weaknesses().is_empty());
    assert!(skills.lead().to_string().starts_with("One more game"));
}

#[test]
fn the_trend_shows_a_weakness_that_has_gone() {
    let weakness = |seed| {
        if seed < 30 {
            Weakness::Slow("1-1-disguised")
        } else {
            Weakness::None
        }
    };
    let skills = skills_of((0..40).map(|seed| MadeUp::play(seed, true, weakness(seed), false)));
    assert!(skills.get(Pattern::DisguisedOneOne).unwrap().trend.unwrap() < 0.2);
    assert!((skills.get(Pattern::Single).unwrap().trend.unwrap() - 1.0).abs() < 0.05);
}

#[test]
fn a_player_who_needs_only_one_number_is_told_so_with_or_without_flags() {
    for (seed, uses_flags) in (0..40).zip([true, false].into_iter().cycle()) {
        let game = MadeUp::play(seed, uses_flags, Weakness::None, true);
        let labels = Labeller::new(game.clone()).finish();
        assert_eq!(labels.len(), game.moves.len() - 1);
        assert!(
            labels
                .iter()
                .all(|it| it.pattern == Pattern::Single && !it.is_mistake)
        );
    }
}

#[test]
fn what_is_labelled_logical_is_forced_by_the_numbers_and_a_guess_is_not() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..60 {
        let size = "7x7/11".parse().unwrap();
        let layout =
            minefield::Layout::deal(size, Cell::new(3, 3), minefield::Start::Opening, seed);
        let mut game =
            Record::from_id(&minefield::GameId::new(layout.clone(), Cell::new(3, 3)).unwrap());
        let safe = (0..49)
            .map(|it| layout.grid().cell(it * 10 % 49))
            .filter(|&it| !layout.is_mine(it));
        game.moves.extend(safe.map(|it| minefield::TimedMove {
            ms: 0,
            played: Move::Reveal(it),
        }));
        for label in Labeller::new(game.clone()).finish() {
            let before = game.game_after(label.index);
            let all = Premises::everything(before.position());
            let forced = [
                Premises {
                    total: false,
                    ..all.clone()
                },
                all,
            ]
            .map(|it| it.force(label.cell, false));
            let expected = [
                label.pattern < Pattern::Count,
                label.pattern < Pattern::Guess,
            ];
            assert_eq!(forced, expected, "{label:?}\n{}", before.position());
            seen.insert(label.pattern);
        }
    }
    assert!(
        [
            Pattern::Pair,
            Pattern::Group,
            Pattern::Count,
            Pattern::Guess
        ]
        .iter()
        .all(|it| seen.contains(it))
    );
}

const WALL: &str = ".*.*. ..... ..... .....";

#[test]
fn review_names_and_lights_the_pattern_behind_a_flag_at_a_hesitation() {
    let moves = [
        Move::Reveal(Cell::new(4, 3)),
        Move::Mark(Cell::new(1, 0), Mark::Flag),
        Move::Chord(Cell::new(1, 1)),
    ];
    let mut game = record(WALL, &moves);
    (game.moves[1].ms, game.moves[2].ms) = (5000, 5200);
    let review = Reviewer::new(game).finish();
    let judged = &review.moves[review.hesitations[0]];
    let step = judged.step.as_ref().unwrap();
    assert_eq!((step.index, step.pattern), (1, Pattern::OneOne));
    assert_eq!(judged.text.to_string(), "It took the 1-1 pattern.");
    assert_eq!(step.because.len(), 2);
}

#[test]
fn wasted_clicks_the_path_and_the_estimate_follow_the_timeline() {
    let (open, mine) = (Cell::new(4, 3), Cell::new(1, 0));
    let moves = [
        Move::Reveal(open),
        Move::Reveal(open),
        Move::MissRight,
        Move::Chord(Cell::new(1, 1)),
        Move::Chord(open),
        Move::Reveal(mine),
    ];
    let mut game = record(WALL, &moves);
    game.path = [(0, 0, 0), (1000, 48, 64), (5000, 48, 96)]
        .map(|(ms, x, y)| minefield::PathPoint { ms, x, y })
        .into();
    let (all, early) = (GameMetrics::of(&game), GameMetrics::so_far(&game, 2, 1000));
    assert_eq!(
        (all.wasted.left, all.wasted.right, all.wasted.chord),
        (1, 1, 2)
    );
    assert_eq!(
        (all.path_cells, early.path_cells, early.clicks.total()),
        (7, 5, 2)
    );
    assert_eq!(
        (all.solved_bbbv, all.board.bbbv, all.estimated_ms()),
        (1, 4, Some(20_000))
    );
    assert!(game.is_flagless());
}

#[test]
fn the_command_sums_up_many_files() {
    let folder = tempfile::tempdir().unwrap();
    let games =
        Vec::from_iter((0..8).map(|seed| MadeUp::play(seed, false, Weakness::Slow("pair"), false)));
    let paths = Vec::from_iter(games.iter().enumerate().map(|(index, game)| {
        let path = folder.path().join(format!("{index}.msgame"));
        std::fs::write(&path, game.to_bytes()).unwrap();
        path.to_str().unwrap().to_string()
    }));
    let run = |last| {
        minefield(
            &Vec::from_iter(
                ["skills"]
                    .into_iter()
                    .chain(paths.iter().map(String::as_str))
                    .chain([last]),
            ),
            "",
        )
    };
    let lines: Vec<serde_json::Value> = run("--json")
        .unwrap()
        .lines()
        .map(|it| it.parse().unwrap())
        .collect();
    let moves: u64 = lines.iter().map(|it| it["moves"].as_u64().unwrap()).sum();
    assert_eq!(
        moves as usize,
        games.iter().map(|it| it.moves.len() - 1).sum::<usize>()
    );
    assert_eq!(lines[0]["pattern"], "single");
    assert!((300..400).contains(&lines[0]["median_ms"].as_u64().unwrap()));
    assert!(
        run("--lang=en")
            .unwrap()
            .starts_with("Another pair costs you")
    );
    assert!(run("missing.evf").unwrap_err().contains("missing.evf"));
}
