//! `minefield generate`.

use std::collections::HashSet;

use minefield::{Cell, GameId, Layout, Start};

use super::{no_guess, size};
use crate::support::minefield;

fn generate(args: &str) -> Result<Vec<GameId>, String> {
    let args: Vec<&str> = ["generate"].into_iter().chain(args.split(' ')).collect();
    let output = minefield(&args, "")?;
    Ok(output.lines().map(|line| line.parse().unwrap()).collect())
}

#[test]
fn it_deals_one_no_guess_board_from_the_centre_by_default() {
    let centre = Cell::new(15, 8);
    let expected = GameId::new(no_guess(size("expert"), centre, 7).unwrap(), centre);
    assert_eq!(generate("expert --seed 7"), Ok(vec![expected.unwrap()]));
}

#[test]
fn classic_boards_follow_the_start_rule() {
    for (name, start) in [("opening", Start::Opening), ("safe", Start::Safe)] {
        let args = format!("9x9/40 --mode classic --first 2,0 --start {name} --seed 7 --count 50");
        let (ids, first) = (generate(&args).unwrap(), Cell::new(2, 0));
        assert_eq!(ids.len(), 50);
        assert_eq!(
            ids[0].layout(),
            &Layout::deal(size("9x9/40"), first, start, 7)
        );
        let all_open = ids.iter().all(|id| id.layout().number(id.first()) == 0);
        assert_eq!(all_open, start == Start::Opening);
    }
}

#[test]
fn a_seed_repeats_its_boards_and_shares_none_with_the_next() {
    let run =
        |seed| generate(&format!("beginner --first random --count 40 --seed {seed}")).unwrap();
    assert_eq!(run(1), run(1));
    let ids: HashSet<GameId> = [run(1), run(2)].into_iter().flatten().collect();
    assert_eq!(ids.len(), 80);
    assert!(ids.iter().map(GameId::first).collect::<HashSet<_>>().len() > 35);
    assert_ne!(generate("expert").unwrap(), generate("expert").unwrap());
}

#[test]
fn bad_requests_name_their_cause() {
    for (args, cause) in [
        ("2x2/1", "Try Fair mode"),
        ("9x9/81", "holds 1 to 80 mines"),
        ("huge", "is not a size"),
        ("9x9/10 --first 9,0", "is not on a board of 9x9"),
        (
            "9x9/10 --first 9,0 --mode classic",
            "is not on a board of 9x9",
        ),
        ("9x9/10 --first middle", "is not a cell"),
        ("9x9/10 --first -1,0", "is not a cell"),
    ] {
        let message = generate(args).unwrap_err();
        assert!(message.contains(cause), "{args}: {message}");
    }
}
