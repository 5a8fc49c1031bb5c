use minefield::{Cell, GameId};

use crate::support::minefield;

/// `...*.` three times over, opened at the top left.
const WALLED: &str = "5x3:0,0,u1084";

fn play(args: &str, input: &str) -> String {
    let args = Vec::from_iter(["play"].into_iter().chain(args.split_whitespace()));
    minefield(&args, input).unwrap()
}

/// What is said after each line of `input`.
fn answers(args: &str, input: &str) -> Vec<String> {
    Vec::from_iter(play(args, input).split("> ").skip(1).map(String::from))
}

#[test]
fn an_id_opens_its_first_cell_on_a_numbered_board() {
    let board = "   1 2 3 4 5\n1  . . 2 # #\n2  . . 3 # #\n3  . . 2 # #\nMines left: 3\n";
    assert!(play(WALLED, "").contains(board));
    assert!(play(&format!("https://example.org/#{WALLED}"), "").contains(board));
    assert!(play("12x10/5", "").contains(" 9 10 11 12\n 1   #  #"));
}

#[test]
fn a_win_ends_with_the_layout() {
    let output = play(WALLED, "1 5\n2 5\n3 5\nnever read\n");
    assert!(
        output.contains("1  . . 2 * 2\n2  . . 3 * 3\n3  . . 2 * 2\n"),
        "{output}"
    );
    assert!(
        output.ends_with(&format!("{WALLED}\nYou win!\n")),
        "{output}"
    );
}

#[test]
fn a_loss_shows_the_mine_hit_the_others_the_wrong_flags_and_the_reason() {
    let output = play(WALLED, "f 1 5\n2 4\n");
    assert!(
        output.contains("1  . . 2 * !\n2  . . 3 X 3\n3  . . 2 * 2\n"),
        "{output}"
    );
    assert!(output.contains("That was a certain mine") && output.ends_with("You lose.\n"));
}

#[test]
fn each_mark_shows_the_mines_left() {
    let answers = answers(WALLED, "f 1 4\nF2,4\n? 2 4\nu 1 4\n");
    for (answer, (row, left)) in
        answers
            .iter()
            .zip([("2 F #", 2), ("3 F #", 1), ("3 ? #", 2), ("2 # #\n2", 3)])
    {
        assert!(
            answer.contains(row) && answer.ends_with(&format!("Mines left: {left}\n")),
            "{answer}"
        );
    }
}

#[test]
fn a_chord_and_a_hint_count_rows_and_columns_from_one() {
    let answers = answers(WALLED, "1 5\nf 1 4\nf 2 4\nh\nc 1 5\n");
    assert!(answers[3].starts_with("Open 2 5. "), "{}", answers[3]);
    assert!(answers[4].contains("2  . . 3 F 3\n"), "{}", answers[4]);
}

#[test]
fn wrong_input_gets_a_message_and_another_try() {
    let long = "9".repeat(100_000);
    let tries = [
        ("hello", "is not a move"),
        ("1", "is not a move"),
        ("1 2 3", "is not a move"),
        ("1.5 2", "is not a move"),
        ("f", "is not a move"),
        (&long, "is not a move"),
        ("0 1", "Rows go from 1 to 3, and columns from 1 to 5"),
        ("-1 1", "off the board"),
        ("4 1", "off the board"),
        ("f 1 257", "off the board"),
        ("1 3", "1 3 is already open"),
        ("f 1 3", "already open"),
        ("c 1 3", "Nothing opens"),
        ("f 1 4", "Mines left: 2"),
        ("1 4", "has a flag"),
    ];
    let lines = tries.map(|(line, _)| line).join("\r\n");
    let answers = answers(WALLED, &format!("\u{feff}{lines}\r\n 1  5 \n\n2\t5\n3 5"));
    for ((_, expected), answer) in tries.iter().zip(&answers) {
        assert!(answer.contains(expected), "{answer}");
    }
    assert!(answers.last().unwrap().ends_with("You win!\n"));
    let not_text = minefield(&["play", WALLED], b"\xff\xfe\n").unwrap();
    assert!(not_text.contains("is not a move"));
}

#[test]
fn the_menu_plays_the_tournament_board_and_comes_back() {
    let cells = (1..=8).flat_map(|row| (1..=8).map(move |column| format!("{row} {column}\n")));
    let output = play(
        "--seed 1",
        &format!("what\n1\n{}2\n1\n", String::from_iter(cells)),
    );
    let (game, after) = output.split_once("You lose.\n").unwrap();
    assert!(game.contains("“what” is not on the menu") && game.contains("Game ID: 8x8:0,0,u"));
    assert!(game.contains("Mines left: 10"));
    assert!(after.contains("2. Quit") && !after.contains("Mines left"));
}

#[test]
fn the_end_of_input_quits_from_anywhere() {
    for (input, menus) in [("", 1), ("1\n", 1), ("expert\n5 5", 1), ("1\nq\n", 2)] {
        assert_eq!(play("", input).matches("2. Quit").count(), menus, "{input}");
    }
}

#[test]
fn the_first_reveal_is_safe_and_keeps_earlier_marks() {
    for mode in ["no-guess", "classic", "fair"] {
        assert!(play(&format!("3x3/8 --mode {mode}"), "1 2\n").ends_with("You win!\n"));
        let answers = answers(&format!("expert --mode {mode}"), "f 1 1\n9 9\n");
        assert!(answers[1].contains("\n 1   F") && answers[1].contains("Mines left: 98"));
    }
}

#[test]
fn a_board_that_logic_cannot_clear_is_played_in_fair_mode_with_a_notice() {
    for seed in 0..6 {
        let output = play(&format!("2x2/1 --seed {seed}"), "1 1\n1 2\n2 1\n");
        assert!(output.contains("Fair mode instead") && output.ends_with("You win!\n"));
        let id = output
            .split("Game ID: ")
            .nth(1)
            .unwrap()
            .lines()
            .next()
            .unwrap();
        assert!(
            id.parse::<GameId>()
                .unwrap()
                .layout()
                .is_mine(Cell::new(1, 1))
        );
    }
    assert!(play("2x2:0,0,u4 --mode fair", "1 2\n").ends_with("You lose.\n"));
}

#[test]
fn a_bad_board_is_refused_and_chinese_is_spoken() {
    let refusal = minefield(&["play", "3x3/9"], "").unwrap_err();
    assert!(refusal.contains("1 to 8 mines"), "{refusal}");
    assert!(play("3x3/8 --lang zh-CN", "1 1\n").ends_with("你赢了！\n"));
}
