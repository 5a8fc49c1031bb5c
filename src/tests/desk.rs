//! A game at a desk: the console, the drop-down, the result's card, and keys under the mouse.

use bevy::prelude::*;
use minefield::{Grade, Mode, Preset, Size, Tile};

use super::*;
use crate::{
    board::CurrentGame,
    board_view::{Hand, Viewport},
    modes::own_game::NewGame,
    settings::{Settings, ThemeName},
    states::{DropDown, Page, Pause, Screen},
    storage::Status,
    ui::HitMap,
};

impl Player {
    pub fn start(&mut self, size: Size) {
        self.world_mut().trigger(NewGame(size));
        self.settle();
        self.read_the_screen();
    }

    /// Opens the middle of a fresh board.
    pub fn open_the_middle(&mut self) {
        self.left(self.get::<CurrentGame>().size.grid().centre());
        self.until(|it| it.get::<CurrentGame>().record.is_some());
        self.settle();
    }

    /// Wins a fresh board in this time.
    pub fn win_in(&mut self, ms: u64) {
        // A first click may clear a board, which would take no time.
        while {
            self.open_the_middle();
            self.screen() != Screen::Playing
        } {
            self.keys("n");
        }
        self.wait(ms);
        self.win();
        self.read_the_screen();
    }

    /// Plays for long enough that the game is worth going back to.
    fn play_a_little(&mut self) {
        self.open_the_middle();
        let mine = self.record().layout.mines().next().unwrap();
        (0..5).for_each(|_| self.right(mine));
        self.wait(12_000);
    }

    fn board(&self) -> Rect {
        self.get::<Viewport>().board()
    }

    fn rules(&self) -> (Size, Mode, Grade) {
        let game = self.get::<CurrentGame>();
        (game.size, game.mode, game.grade)
    }
}

#[test]
fn the_face_and_the_tools_stay_by_the_board_and_the_cells_get_the_height() {
    let mut player = Player::new();
    for theme in [ThemeName::Light, ThemeName::Retro] {
        for (width, height, cell_size, preset, least_cell) in [
            (1366, 650, None, Preset::Expert, 34.0),
            (1280, 720, None, Preset::Expert, 33.0),
            (1920, 950, None, Preset::Expert, 52.0),
            (1920, 950, Some(32), Preset::Beginner, 32.0),
            (700, 900, None, Preset::Beginner, 55.0),
        ] {
            player.set(|it| (it.theme, it.cell_size) = (Some(theme), cell_size));
            player.resize(width, height, 1.0);
            player.start(preset.size());
            let (board, case) = (player.board(), format!("{width} × {height}, {theme:?}"));
            let [face, undo] = ["New game", "Undo"].map(|it| player.control(it).unwrap().rect);
            assert!(player.get::<Viewport>().cell() >= least_cell, "{case}");
            assert!((0.0..16.0).contains(&(board.min.y - face.max.y)), "{case}");
            assert!((face.center().x - board.center().x).abs() <= 1.0, "{case}");
            let gap = (undo.min - board.max).max_element();
            assert!((0.0..32.0).contains(&gap), "{case}: {gap}");
        }
    }
}

#[test]
fn the_console_fits_a_new_board_in_its_first_picture() {
    let mut player = Player::new();
    player.start(Preset::Beginner.size());
    player.hold("3", true).update();
    let first = (player.board(), player.middle_of("Pause"));
    assert_eq!(player.rules().0, Preset::Expert.size());
    player.settle();
    assert_eq!(first, (player.board(), player.middle_of("Pause")));
}

#[test]
fn a_result_neither_hides_the_board_nor_moves_it_and_play_again_stays_put() {
    let mut player = Player::new();
    player.set(|it| (it.mode, it.shows_figures) = (Mode::Classic, true));
    for (width, height) in [(1366, 650), (1920, 950), (900, 900), (480, 800)] {
        player.resize(width, height, 1.0);
        let places = [Player::win, Player::lose].map(|end| {
            player.start(Preset::Intermediate.size());
            player.open_the_middle();
            let before = player.board();
            end(&mut player);
            assert_eq!(
                (player.screen(), player.board()),
                (Screen::GameOver, before)
            );
            assert!(!player.get::<Viewport>().is_cropped());
            let world = player.world_mut();
            let mut parts = world.query::<(&ComputedNode, &UiGlobalTransform, &BackgroundColor)>();
            for (node, place, _) in parts.iter(world).filter(|it| it.2.0 != Color::NONE) {
                let rect = Rect::from_center_size(place.translation, node.size);
                assert!(rect.intersect(before).is_empty(), "{width} × {height}");
            }
            ["Play again", "Retry", "Review"].map(|it| player.middle_of(it))
        });
        assert_eq!(places[0], places[1], "{width} × {height}");
    }
}

#[test]
fn a_time_is_written_one_way() {
    let mut player = Player::new();
    player.set(|it| it.shows_figures = true);
    player.start(Preset::Beginner.size());
    player.win_in(81_385);
    player.press("Another size");
    let text = player.text();
    assert_eq!(
        text.matches("|81.385 s|").count(),
        2,
        "the result and the best: {text}"
    );
    assert!(text.contains("|81|") && !text.contains("1:21"), "{text}");
}

#[test]
fn a_lunch_break_never_needs_the_first_screen() {
    let mut player = Player::new();
    player.press("Play");
    player.win_in(9000);
    player.press("Another size");
    assert!(player.control("Beginner, best 9.000 s").is_some());
    player.press("Expert");
    assert_eq!(player.rules().0, Preset::Expert.size());
    player.play_a_little();
    let expert = player.record().layout;

    for (entry, page) in [
        ("Set up", Page::SetUp),
        ("Records", Page::Records),
        ("Share", Page::More),
        ("Settings", Page::Settings),
        ("Help", Page::Help),
    ] {
        player.press("Game menu");
        player.press(entry);
        assert_eq!((player.state(), player.state()), (page, Pause::Paused));
        player.keys("Escape");
        player.press("Resume");
    }
    player.press("Game menu");
    player.press("Sound");
    assert!(player.get::<Settings>().muted);
    player.keys("2");
    assert_eq!(player.state::<DropDown>(), DropDown::Closed);
    assert_eq!(player.rules().0, Preset::Intermediate.size());

    // The way back outlasts a second slip, and is in the drop-down once the next game has begun.
    player.keys("1");
    player.sees("Your last game (Expert) is kept");
    player.press("Go back to it");
    player.until(|it| it.rules().0 == Preset::Expert.size());
    assert_eq!(player.record().layout, expert);
    player.keys("n");
    player.open_the_middle();
    assert!(player.control("Go back to it").is_none());
    player.press("Game menu");
    player.press("Back to Expert");
    player.until(|it| it.record().layout == expert);
    assert_eq!(player.screen(), Screen::Playing);
}

#[test]
fn nothing_under_the_drop_down_can_be_played() {
    let mut player = Player::under_way();
    player.press("Game menu");
    player.over(at(4, 0)).settle();
    player.keys("f t p n");
    assert_eq!(player.state::<DropDown>(), DropDown::Open);
    // A double click beside it closes it, and no more.
    let corner = player.board().max.with_y(player.board().min.y) + Vec2::new(-4.0, 4.0);
    for _ in 0..2 {
        player.point(corner).click(MouseButton::Left).settle();
    }
    assert_eq!(player.state::<DropDown>(), DropDown::Closed);
    assert_eq!(player.top_row(), "HHHHH");

    player.press("Game menu");
    player.keys("Escape");
    assert_eq!(
        (player.screen(), player.state()),
        (Screen::Playing, DropDown::Closed)
    );
    player.press("Game menu");
    player.keys("Down Down Enter");
    assert_eq!(player.rules().0, Preset::Expert.size());
}

#[test]
fn only_a_newcomers_first_small_boards_are_easy() {
    let [beginner, expert] = [Preset::Beginner, Preset::Expert].map(Preset::size);
    let mut player = Player::new();
    let is_chosen = |player: &mut Player, name| {
        player.press("Set up");
        let kind = player.control(name).unwrap().kind;
        player.press("Back");
        kind == crate::ui::Kind::Toggle(true)
    };
    assert!(is_chosen(&mut player, "Easy"));
    player.press("Play");
    assert_eq!(player.rules(), (beginner, Mode::NoGuess, Grade::Easy));
    player.win_in(6000);
    player.keys("3");
    assert_eq!(player.rules(), (expert, Mode::NoGuess, Grade::Any));
    player.keys("Escape");
    assert!(is_chosen(&mut player, "Any"));
    player.keys("1");
    while player
        .games()
        .iter()
        .filter(|it| it.status == Status::Won)
        .count()
        < 3
    {
        assert_eq!(player.rules().2, Grade::Easy);
        player.win_in(7000);
        player.press("Play again");
    }
    assert_eq!(player.rules(), (beginner, Mode::NoGuess, Grade::Any));
    assert_eq!(player.get::<Settings>().grade, None);
}

#[test]
fn a_best_stays_on_its_card_and_a_slower_best_says_of_what() {
    let mut player = Player::new();
    player.set(|it| it.grade = Some(Grade::Any));
    player.press("Intermediate");
    player.win_in(6000);
    player.sees("Your first win at this size");
    player.keys("Escape");
    player.choose("Classic");
    player.press("Intermediate, best 6.000 s");
    player.win_in(43_000);
    player.sees("|Your first win here in Classic|");
    player.keys("n");
    player.win_in(40_000);
    player.sees("|Your best in Classic, by 3.000 s|");
    player.keys("n");
    player.win_in(41_000);
    player.sees("|1.000 s off your best in Classic, 2nd of 3|");
}

#[test]
fn keys_act_under_the_mouse_when_it_moved_last() {
    let mut player = Player::new();
    player.start(Preset::Expert.size());
    player.over(at(12, 0)).settle();
    player.keys("Space Space");
    player.until(|it| it.get::<CurrentGame>().record.is_some());
    let moves = player.record().moves;
    assert!(
        moves.iter().all(|it| it.played.cell() == Some(at(12, 0))),
        "{moves:?}"
    );

    let mut player = Player::under_way();
    player.over(at(1, 0)).settle();
    player.keys("f");
    assert_eq!(
        (player.top_row(), player.get::<Hand>().cursor),
        ("HFHHH".into(), None)
    );
    // An arrow starts the cursor from there.
    player.keys("Right Space");
    assert_eq!(player.top_row(), "HF2HH");
    assert_eq!(player.get::<Hand>().cursor, Some(at(2, 0)));
    // With the mouse on no cell, there is none to act on.
    player.keys("Right");
    player.point(Vec2::ONE).settle();
    player.keys("Space Space f");
    assert_eq!(
        (player.top_row(), player.get::<Hand>().cursor),
        ("HF2HH".into(), None)
    );
    // The key and the move may come in one frame.
    player
        .over(at(4, 0))
        .hold("Space", true)
        .over(at(3, 0))
        .settle();
    assert_eq!(player.tile(at(4, 0)), Tile::Open(1));
    assert_eq!(player.screen(), Screen::Playing);
}

#[test]
fn the_wheel_moves_a_large_board_inside_its_frame() {
    let mut player = Player::on_random(100, 100, 1500);
    let (face, before) = (player.middle_of("New game"), player.board());
    player.point(player.get::<Viewport>().view().center());
    player.wheel(-3.0).settle();
    assert_ne!(player.board(), before);
    assert_eq!(player.middle_of("New game"), face);
    let room = player.get::<HitMap>().playfield.unwrap().1;
    assert_eq!(player.get::<Viewport>().cell_at(room.min - 2.0), None);
}
