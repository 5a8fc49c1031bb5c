use minefield::{
    Cell, Mark, Move, Tile,
    buttons::{Button, Buttons, Pressed, Target},
};

use super::{chord, flag, open, question, unmark};

/// Plays words such as `L0 l1`: a capital presses Left, Right, Middle or Shift + left and a small letter lets go,
/// over that column of [`target`]. `x` is a loss of focus. Gives the move that each word makes.
fn moves(buttons: &mut Buttons, script: &str) -> Vec<Option<Move>> {
    let act = |word: &str| {
        let &[letter, place] = word.as_bytes() else {
            buttons.cancel();
            return None;
        };
        let button = match letter.to_ascii_lowercase() {
            b'l' => Button::Left,
            b's' => Button::ShiftedLeft,
            b'r' => Button::Right,
            _ => Button::Middle,
        };
        match letter.is_ascii_uppercase() {
            true => buttons.press(button, target(place)),
            false => buttons.release(button, target(place)),
        }
    };
    script.split(' ').map(act).collect()
}

/// Columns 0 and 1 are covered, 2 is a number, 3 a flag and 4 a question mark. `-` is off the board.
fn target(place: u8) -> Target {
    let asked = Tile::Covered(Mark::Question);
    let tiles = [Tile::BLANK, Tile::BLANK, Tile::Open(1), Tile::FLAG, asked];
    let x = place.checked_sub(b'0')?;
    Some((Cell::new(x, 0), tiles[usize::from(x)]))
}

/// Checks that `script` makes just these moves, each at the word with that index.
#[track_caller]
fn assert_makes(script: &str, expected: &[(usize, Move)]) {
    let made = moves(&mut Buttons::default(), script)
        .into_iter()
        .enumerate();
    let made = Vec::from_iter(made.filter_map(|(index, it)| Some((index, it?))));
    assert_eq!(made, expected, "{script}");
}

fn look_after(script: &str, tile: Tile) -> Pressed {
    let mut buttons = Buttons::default();
    moves(&mut buttons, script);
    buttons.pressed(tile)
}

#[test]
fn a_left_release_reveals_the_cell_under_the_pointer_at_that_moment() {
    assert_makes("L0 l1", &[(1, open(1, 0))]);
    assert_makes("L- l1", &[(1, open(1, 0))]);
    assert_makes("L0 l-", &[(1, Move::MissLeft)]);
}

#[test]
fn a_right_press_marks_and_its_release_does_nothing() {
    assert_makes("R0 r1", &[(0, flag(0, 0))]);
    assert_makes("R3 r3", &[(0, unmark(3, 0))]);
    let mut asking = Buttons::default();
    asking.question_marks = true;
    let made = moves(&mut asking, "R3 r3 R4");
    assert_eq!(made, [Some(question(3, 0)), None, Some(unmark(4, 0))]);
}

#[test]
fn both_buttons_chord_at_the_first_release_and_the_leftover_one_reveals_nothing() {
    for script in [
        "L2 R2 l2 r0",
        "L2 R2 r2 l0",
        "R2 L2 l2 r0",
        "R2 L2 r2 l0",
        "L0 R0 r2 l0",
    ] {
        assert_makes(script, &[(2, chord(2, 0))]);
    }
}

#[test]
fn while_one_button_stays_down_the_other_chords_again() {
    let twice = [(2, chord(2, 0)), (4, chord(2, 0))];
    assert_makes("L2 R2 r2 R0 r2 l0", &twice);
    assert_makes("R2 L2 l2 L0 l2 r0", &twice);
    assert_makes("L2 R2 r2 l2 L0 l0", &[(2, chord(2, 0)), (5, open(0, 0))]);
}

#[test]
fn the_one_and_a_half_click_is_a_flag_and_a_chord() {
    assert_makes("R0 L2 l2 r2", &[(0, flag(0, 0)), (2, chord(2, 0))]);
}

#[test]
fn the_middle_button_chords_on_release() {
    assert_makes("M0 m2", &[(1, chord(2, 0))]);
}

#[test]
fn a_middle_release_chords_whatever_the_other_buttons_did() {
    assert_makes("R0 M0 r0 m2", &[(0, flag(0, 0)), (3, chord(2, 0))]);
    assert_makes("R0 M0 m2 r0", &[(0, flag(0, 0)), (2, chord(2, 0))]);
    assert_makes("M0 R0 r0 m2", &[(1, flag(0, 0)), (3, chord(2, 0))]);
    assert_makes("L0 M0 l0 m2", &[(2, open(0, 0)), (3, chord(2, 0))]);
    assert_makes("R2 M2 r2 m2", &[(1, flag(2, 0)), (3, chord(2, 0))]);
    assert_eq!(look_after("R0 M0 r0", Tile::BLANK), Pressed::Block);
}

#[test]
fn shift_and_left_chords_and_is_still_the_left_button() {
    assert_makes("S0 l2 L0 l0", &[(1, chord(2, 0)), (3, open(0, 0))]);
    assert_makes("S0 R0 r2 s0", &[(2, chord(2, 0))]);
}

#[test]
fn a_left_click_on_a_number_chords_only_by_the_setting() {
    assert_makes("L2 l2", &[(1, open(2, 0))]);
    let mut easy = Buttons::default();
    easy.left_click_chords = true;
    assert_eq!(
        moves(&mut easy, "L0 l2 L2"),
        [None, Some(chord(2, 0)), None]
    );
    let looks = [Tile::Open(1), Tile::BLANK].map(|tile| easy.pressed(tile));
    assert_eq!(looks, [Pressed::Block, Pressed::Cell]);
    assert_eq!(moves(&mut easy, "l0"), [Some(open(0, 0))]);
}

#[test]
fn a_right_press_that_marks_nothing_counts_unless_it_turns_into_a_chord() {
    assert_makes("R2 r0", &[(1, flag(2, 0))]);
    assert_makes("R- r0", &[(1, Move::MissRight)]);
    assert_makes("R- L2 l2 r2", &[(2, chord(2, 0))]);
}

#[test]
fn a_chord_off_the_board_is_no_move() {
    for script in ["L2 R2 r- l0", "R2 L2 l- r-", "M2 m-"] {
        assert_makes(script, &[]);
    }
}

#[test]
fn losing_focus_lets_go_with_no_move() {
    for script in ["L0 x l0", "L2 R2 x l2 r2", "M2 x m2", "R2 x r2"] {
        assert_makes(script, &[]);
    }
    assert_makes("R2 x L0 l0", &[(3, open(0, 0))]);
}

#[test]
fn a_repeated_press_or_a_stray_release_is_ignored() {
    assert_makes("l0 r0 m2", &[]);
    assert_makes("R0 R1 r1", &[(0, flag(0, 0))]);
    assert_makes("L0 r0 L0 l1", &[(3, open(1, 0))]);
}

#[test]
fn what_looks_pressed_is_what_a_release_would_act_on() {
    for (script, look) in [
        ("L0", Pressed::Cell),
        ("L0 l0", Pressed::Nothing),
        ("R0", Pressed::Nothing),
        ("L0 R0", Pressed::Block),
        ("R0 L0", Pressed::Block),
        ("M0", Pressed::Block),
        ("L0 R0 r0", Pressed::Nothing),
        ("L0 x", Pressed::Nothing),
    ] {
        assert_eq!(look_after(script, Tile::BLANK), look, "{script}");
    }
}
