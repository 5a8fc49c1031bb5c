//! Boards and replays coming in.

use minefield::{
    GameId,
    formats::{self, Document, Format},
};

use super::*;
use crate::{
    states::Screen,
    storage::{Incoming, Invitation},
};

#[test]
fn a_pasted_id_survives_a_link_line_breaks_and_upper_case() {
    let id = GameId::new(layout(BOARD), at(4, 4)).unwrap();
    let text = id.to_string().to_uppercase();
    let mut player = Player::new();
    player.open(Incoming::Text(format!(
        " https://example.org/play/#{}\r\n{} ",
        &text[..11],
        &text[11..]
    )));
    assert_eq!(
        (player.screen(), player.record().id()),
        (Screen::Playing, Some(id))
    );
}

#[test]
fn arbiters_boards_mbf_in_hex_and_jsminesweepers_links_open() {
    let mut player = Player::new();
    let file = |name: &str, bytes: &[u8]| Incoming::File {
        name: name.into(),
        bytes: bytes.into(),
    };
    for (incoming, mines) in [
        (file("a.abf", &[4, 2, 0, 1, 1, 0]), ".*.. ...."),
        (file("b.mbf", b"04 02 00 01 01 01\r\n"), ".... .*.."),
        (Incoming::Text("04 02 00 01 02 00".into()), "..*. ...."),
    ] {
        player.open(incoming);
        assert_eq!(
            (player.screen(), player.record().layout),
            (Screen::Playing, layout(mines))
        );
    }
    player.open(Incoming::Link(
        "?board=5x2x3&analysis=afacaaadWlslsl".into(),
    ));
    assert_eq!(player.screen(), Screen::Study);
    assert_eq!(player.position().to_string(), "5x2x3\nHHHHH\n12121\n");
}

#[test]
fn an_id_whose_first_cell_opens_everything_is_won_at_once() {
    let mut player = Player::new();
    player.open(Incoming::Text("3x3:2,2,u800".into()));
    assert_eq!(
        (player.screen(), player.top_row().as_str()),
        (Screen::GameOver, "F10")
    );
    player.press("Retry");
    player.sees("You won");
}

#[test]
fn bad_input_gets_a_message_and_the_game_goes_on() {
    let mut player = Player::under_way();
    player.open(Incoming::File {
        name: "cut.evf".into(),
        bytes: vec![4, 0, 0],
    });
    player.sees("cut.evf could not be opened");
    player.open(Incoming::Text("<b>{ $text }</b>".into()));
    player.sees("“<b>{ $text }</b>” is neither");
    player.open(Incoming::Text("2x2x1\n1H\nH".into()));
    player.win();
    player.sees("You won");
}

#[test]
fn a_broken_link_gives_a_message_and_the_menu() {
    let mut player = Player::under_way();
    player.open(Incoming::Link("9x9:1,1,u12".into()));
    player.sees("This link does not hold a board");
    assert!(player.screen() == Screen::Menu && player.control("Continue").is_some());
}

#[test]
fn an_exported_replay_opens_in_the_viewer() {
    let mut player = Player::under_way();
    player.wait(2500);
    player.win();
    let bytes = formats::write(&Document::Replay(player.record()), Format::Evf).unwrap();
    player.open(Incoming::File {
        name: "game.evf".into(),
        bytes,
    });
    assert_eq!(
        (player.screen(), player.top_row().as_str()),
        (Screen::Replay, "HHHHH")
    );
    player.wait(2500);
    assert_eq!(player.top_row(), "1F2F1");
}

#[test]
fn a_challenge_shows_the_time_to_beat_on_its_own_board_only() {
    let id = GameId::new(layout(BOARD), at(4, 4)).unwrap();
    let mut player = Player::new();
    player.open(Incoming::Link(
        Invitation::Board(id.clone()).code(Some(1500)),
    ));
    player.sees("Time to beat: 1.500 s");
    player.left(at(0, 0));
    player.wait(2000);
    player.win();
    player.sees("0.500 s behind the time to beat");
    assert_eq!(player.record().id(), Some(id));
    player.press("Play again");
    assert!(!player.text().contains("Time to beat"));
}

#[test]
fn a_build_with_no_site_offers_no_link() {
    let mut player = Player::under_way();
    player.press("Game menu");
    player.press("Share");
    assert_eq!(
        player.control("Copy a link").is_some(),
        crate::platform::site().is_some()
    );
    player.press("Export");
    assert!(
        ["Replay", "Game", "Board", "Position"]
            .iter()
            .all(|it| player.control(it).is_some())
    );
}

#[test]
fn a_set_of_replays_is_gone_through_and_other_rules_get_a_warning() {
    let mut player = Player::under_way();
    player.win();
    let mut set = vec![0, 0, 0];
    for (name, foreign_mode) in [("Ann", None), ("Bo", Some(12))] {
        let mut record = player.record();
        (record.player, record.foreign_mode) = (name.into(), foreign_mode);
        let file = formats::write(&Document::Replay(record), Format::Evf).unwrap();
        set.extend([b"\0", &(file.len() as u32).to_be_bytes()[..], &file].concat());
    }
    player.open(Incoming::File {
        name: "games.evfs".into(),
        bytes: set,
    });
    player.sees("Ann");
    player.press("Next replay");
    for words in ["|Bo|", "2/2", "rules that are not played here"] {
        player.sees(words);
    }
}
