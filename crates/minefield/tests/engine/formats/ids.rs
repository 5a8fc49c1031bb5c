use minefield::{
    Cell, GameId, Layout, Size, Start,
    formats::{self, Document},
};
use proptest::prelude::*;

use super::{ID, assert_refused, board};
use crate::support::{layout, seeded};

/// From `sgt-mines --generate`, with an even and an odd count of bytes, and of digits.
const MASKED: [(&str, &str); 4] = [
    ("8x8:6,7,m71ab52b1db9cb7c6", "8x8:6,7,u888020028a004020"),
    ("9x7:7,6,mc73be2627d98ecb6", "9x7:7,6,u88c0201a02080140"),
    ("5x5:3,4,mfa2f220", "5x5:3,4,u1001080"),
    (
        "30x16:29,15,ma9f62c3718fcee7c054c9d1d21461ba7e3d5bbbdbb3ca3f87a65935b22dab48ec32c1533f298c2f83f7e68bea70a7dbabc40d4a2da3c70a396305960",
        "30x16:29,15,u1404106200020000050008830905951004008b10028041808127200005000500a92290800805440404806302e20818401800a4a0880cc14405642050",
    ),
];

pub(super) fn ids() -> impl Strategy<Value = GameId> {
    (2..40usize, 2..20usize, any::<usize>(), any::<u64>()).prop_map(
        |(width, height, pick, seed)| {
            let size = Size::new(width, height, 1 + pick % (width * height - 1)).unwrap();
            let first = size.grid().cell(pick % size.grid().area());
            GameId::new(Layout::deal(size, first, Start::Safe, seed), first).unwrap()
        },
    )
}

#[test]
fn the_digits_are_the_mines_row_by_row_high_bit_first() {
    let id = GameId::new(layout("*.... ...** .*..."), Cell::new(2, 0)).unwrap();
    assert_eq!(id.to_string(), "5x3:2,0,u80d0");
}

#[test]
fn masked_ids_from_tathams_program_are_unmasked() {
    for (masked, plain) in MASKED {
        assert_eq!(masked.parse::<GameId>().unwrap().to_string(), plain);
    }
}

#[test]
fn a_pasted_id_survives_what_people_and_programs_do_to_it() {
    for text in [
        "\u{feff}  9x9:7,8,u4c0001020040122010000\r\n",
        "9X9:7,8,U4C0001020040122010000",
        "9 x 9 : 7, 8, u 4c00 0102 0040 1220 1000 0",
        "9x9:7,8,u4c000102\r\n0040122010000",
        "９×９：７，８，Ｕ4c0001020040122010000",
        "https://example.org:8080/play/?log=debug#9x9:7,8,u4c0001020040122010000",
        "https://example.org/#9x9%3A7%2C8%2Cu4c0001020040122010000&from=chat",
        "https://example.org/out?to=https%3A%2F%2Fexample.org%2F%239x9%253A7%252C8%252Cu4c0001020040122010000",
        "Game 2 9x9:7,8,u4c0001020040122010000 beef, anyone?",
        "Try this: “9x9:7,8,u4c0001020040122010000”.",
        "试试这局9x9:7,8,u4c0001020040122010000吧",
    ] {
        assert_eq!(formats::read_text(text), Ok(board()), "{text}");
    }
}

#[test]
fn an_id_wrapped_inside_its_width_is_not_read_as_a_narrower_board() {
    let id = formats::read_text("1\n2x2:1,1,u8\n00000")
        .unwrap()
        .id()
        .unwrap();
    assert_eq!(id.to_string(), "12x2:1,1,u800000");
}

#[test]
fn a_broken_id_names_its_fault() {
    for (text, cause) in [
        (" \n", "it is empty"),
        ("hello", "neither a game ID"),
        ("9x9:7,8", "is not a game ID"),
        ("9x9:r10,u,0123", "is not a game ID"),
        (
            &ID[..ID.len() - 1],
            "ends in 21 digits, but this one has 20",
        ),
        (&format!("{ID}0"), "this one has 22"),
        ("2x2:0,0,ug", "“g” where a digit"),
        ("2x2:0,0,u8", "0,0, holds a mine"),
        ("2x2:2,0,u8", "not on a board of 2x2"),
        ("2x2:0,0,u0", "1 to 3 mines, not 0"),
        ("256x2:0,0,u1", "2 to 255 cells"),
        ("99999999999999999999999x2:0,0,u1", "game ID"),
    ] {
        assert_refused(formats::read_text(text), cause);
    }
}

#[test]
fn a_list_may_have_a_title_blank_lines_and_remarks_but_no_broken_line() {
    let list = format!("My boards\r\n\r\n1. {ID} (hard)\r\n{ID}\r\n\r\n");
    assert_eq!(formats::read_list(&list), Ok(vec![board(); 2]));
    let notes = format!("Boards\nby Ann\n```text\n{ID}\n# next\n---\n{ID}\n```\n");
    assert_eq!(formats::read_list(&notes), Ok(vec![board(); 2]));
    assert_refused(
        formats::read_list(&format!("{list}oops\n{ID}")),
        "Line 6: “oops”",
    );
    assert_refused(
        formats::read_list(&format!("{ID}\n{}", &ID[..20])),
        "Line 2: ",
    );
    assert_refused(
        formats::read_list(&format!("{}\n{ID}", &ID[..20])),
        "Line 1: ",
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_id_survives_wrapping_upper_case_and_a_link(id in ids(), width in 1..80usize) {
        let link = format!("https://example.org/mines/#{id}").to_uppercase();
        let lines = Vec::from_iter(link.as_bytes().chunks(width)).join(&b"\r\n "[..]);
        let pasted = formats::read_text(str::from_utf8(&lines).unwrap());
        prop_assert_eq!(pasted, Ok(Document::Board(id)));
    }
}
