//! Every screen, at every size, in both languages: nothing is clipped, nothing lies on anything else, and a screen
//! reader can hear all that is written.

mod faults;
mod tour;

use bevy::prelude::*;
use minefield::{
    Size,
    formats::{self, Document, Format},
    phrase,
};

use self::{faults::overlap, tour::Tour};
use super::*;
use crate::{
    board_view::Viewport,
    modes::{daily, lesson::StartLesson},
    states::{Page, Pause},
    storage::Incoming,
    ui::{HitMap, Toasts},
};

#[test]
fn the_menu_and_every_page_fit() {
    let mut tour = Tour::of(Player::new());
    tour.check_with_toast("a first visit");
    tour.press("Daily");
    tour.wait(3_725_000);
    tour.win();
    for ms in [114_689, 1000] {
        tour.begin(BOARD);
        tour.left(at(4, 4));
        tour.wait(ms);
        tour.win();
    }
    tour.open_random(Size::new(100, 100, 2000).unwrap(), 1);
    let safe = tour.record().layout.grid().centre();
    tour.left(safe);
    tour.keys("Escape");
    tour.check("the menu");
    for page in [
        Page::SetUp,
        Page::Settings,
        Page::Help,
        Page::Records,
        Page::Games,
        Page::Milestones,
        Page::Calendar,
        Page::Extras,
        Page::Learn,
        Page::Open,
        Page::More,
        Page::Export,
    ] {
        tour.insert_resource(NextState::Pending(page));
        tour.check(&format!("{page:?}"));
    }
    tour.keys("Escape");
    tour.insert_resource(NextState::Pending(Page::Records));
    tour.settle();
    tour.press("5 × 5");
    tour.check_with_toast("the records of a size");
    tour.open(Incoming::Text("....\n1221".into()));
    tour.check("the question of mines");
    tour.import(&history::old_folder());
    tour.begin(BOARD);
    tour.left(at(4, 4));
    tour.lose();
    tour.await_writes();
    crate::platform::small_disk::leave_free(tour.data(), 0);
    tour.set(|it| it.volume = 0.25);
    tour.until(|it| !it.get::<Toasts>().0.is_empty());
    tour.insert_resource(NextState::Pending(Page::Storage));
    tour.check("full storage");
    tour.end();
}

#[test]
fn every_screen_of_a_game_fits() {
    let mut tour = Tour::of(Player::new());
    tour.press("Play");
    tour.check("a first game");
    for _ in 0..3 {
        tour.keys("n");
        tour.win_in(1000);
    }
    tour.check("a next step");
    tour.open_random(Size::new(150, 100, 10_000).unwrap(), 1);
    tour.check_with_toast("five digits of mines");
    tour.world_mut().trigger(daily::OpenDaily(5));
    tour.settle();
    tour.wait(1_234_567);
    tour.keys("t");
    tour.check("the question before a hint");
    tour.press("Use it");
    tour.keys("t o");
    tour.check("a hint and the odds");
    tour.keys("p");
    tour.check_with_toast("a pause");
    tour.keys("p");
    tour.set(|it| it.shows_figures = true);
    tour.lose();
    tour.check("a lost Daily");
    tour.press("Review");
    tour.check("the review");
    for ms in [1000, 114_689] {
        tour.begin(BOARD);
        tour.left(at(4, 4));
        tour.wait(ms);
        tour.win();
    }
    tour.check_with_toast("a win");
    tour.begin(BOARD);
    tour.left(at(4, 4));
    tour.wait(20_000);
    (0..4).for_each(|_| tour.right(at(1, 0)));
    tour.set(|it| it.cell_size = Some(24));
    tour.keys("1");
    tour.check("the way back to a game");
    tour.press("Game menu");
    tour.check("the drop-down");
    tour.end();
}

#[test]
fn every_screen_of_the_other_modes_fits() {
    let mut tour = Tour::of(Player::under_way());
    tour.win();
    let mut record = tour.record();
    record.player = "Wolfgang Maximilian von Mühlhausen".into();
    let bytes = formats::write(&Document::Replay(record), Format::Evf).unwrap();
    tour.open(Incoming::File {
        name: "game.evf".into(),
        bytes,
    });
    tour.check("another player's replay");
    tour.open(Incoming::Text("3x3x1\n1HH\nHHH\nHHH".into()));
    tour.keys("t t");
    tour.check("a position");
    tour.open(Incoming::Text("4x4x3\nHHHH\nHHHH\nHH21\nHH10".into()));
    tour.keys("c t t e");
    tour.check("a proof in the editor");
    tour.point(Vec2::ZERO);
    tour.keys("Left 8");
    tour.check("numbers that clash");
    tour.press("Size");
    tour.check("the size of a position");
    tour.keys("Escape");
    tour.set(|it| it.pencil_marks = true);
    tour.open_random(Size::new(30, 16, 99).unwrap(), 1);
    tour.keys("c");
    tour.check("the pencil");
    for lesson in [0, 2, 3, 12] {
        tour.world_mut().trigger(StartLesson(lesson));
        tour.check("a lesson");
    }
    tour.lose();
    tour.check("a lost lesson");
    tour.keys("Escape Escape");
    tour.set(|it| it.size = Size::new(9, 9, 60).unwrap());
    tour.press("More");
    tour.press("Watch");
    tour.check("Watch");
    tour.until(|it| {
        it.wait(2000);
        it.screen() == crate::Screen::GameOver
    });
    tour.check("the computer's result");
    tour.end();
}

#[test]
fn a_proof_fits_wherever_it_is_shown() {
    let mut tour = Tour::of(proofs::at_the_corner());
    tour.set(|it| (it.helpers.clears_obvious, it.helpers.hides_clock) = (true, true));
    proofs::prove(&mut tour);
    tour.check("a proof");
    tour.begin("..... *.*.. ..... *...*");
    tour.left(at(2, 3));
    tour.left(at(0, 1));
    tour.settle();
    tour.check("the proof of a loss");
    tour.world_mut()
        .trigger(crate::modes::replay::ReviewThisGame);
    tour.settle();
    tour.keys("Left");
    tour.check("a proof in a review");
    tour.open(Incoming::Text(proofs::CORNER.into()));
    proofs::prove(&mut tour);
    tour.check("the proof of a position");
    tour.end();
}

#[test]
fn the_set_up_and_a_game_fit_on_other_shapes() {
    let mut tour = Tour::of(Player::new());
    tour.set_up(&["Triangles", "Wrap", "Expert", "Custom"]);
    tour.check("the set-up of triangles");
    tour.open_random("triangle-wrap-intermediate".parse().unwrap(), 1);
    tour.check("triangles that wrap");
    tour.keys("Escape");
    tour.check("the menu after them");
    tour.end();
}

#[test]
fn the_journey_and_a_puzzle_fit() {
    let mut tour = Tour::of(Player::new());
    tour.press("Journey");
    tour.press("7. Round the edge");
    tour.check("the Journey");
    tour.set(|it| it.helpers.clears_obvious = true);
    tour.open_puzzle(crate::modes::puzzle::Which::Stop(4, 9));
    tour.guess_right();
    tour.check("a slip");
    tour.open_puzzle(crate::modes::puzzle::Which::Daily(daily::today()));
    tour.check("a Daily puzzle");
    tour.solve();
    tour.check("a solved Daily puzzle");
    tour.end();
}

#[test]
fn a_review_with_all_four_verdicts_fits() {
    let mut tour = Tour::of(Player::on(
        "*.*.... ....... ....... ....... ....*** .*..**.",
    ));
    // A number that settles nothing, a guess that opens most of the board, a guess, a proved cell, and a proved mine.
    for cell in [at(1, 0), at(4, 2), at(6, 5), at(2, 5), at(2, 0)] {
        tour.left(cell);
    }
    tour.settle();
    tour.press("Review");
    tour.until(|it| it.text().contains("Blunder 1"));
    for verdict in ["Logical", "Forced guess", "Needless guess"] {
        tour.sees(verdict);
    }
    tour.check("four verdicts");
    tour.end();
}

#[test]
fn every_screen_of_training_fits() {
    let mut tour = Tour::of(Player::new());
    tour.import(&history::old_folder());
    tour.open_skills();
    tour.sees("6 imported games are left out. To count them, choose Imported in Records");
    tour.check("Skills with nothing counted");
    tour.import(&history::old_folder());
    tour.press("I played these games");
    tour.check("an import");
    tour.press("Records");
    tour.press("Beginner · Imported");
    tour.check("imported records");
    tour.open_skills();
    tour.check("Skills");
    tour.press("1-2 in disguise");
    tour.next_drill();
    tour.check("a drill");
    tour.answer(false, 100);
    tour.check("a miss");
    tour.world_mut().trigger(crate::modes::practice::NextDrill);
    tour.finish_round(20_000);
    tour.check("the end of a round");
    tour.set(|it| {
        (
            it.shows_tenths,
            it.shows_clicks,
            it.shows_figures,
            it.cell_size,
        ) = (true, true, true, Some(24))
    });
    tour.insert_resource(NextState::Pending(Page::Settings));
    tour.check("the speedrunner's settings");
    tour.begin(BOARD);
    tour.left(at(4, 4));
    tour.wait(1_234_567);
    tour.check("tenths and clicks");
    tour.lose();
    tour.check("a blunder");
    tour.press("Review");
    tour.press("Race");
    tour.check("a race");
    tour.lose();
    tour.check("the end of a race");
    tour.end();
}

#[test]
fn the_largest_interface_size_doubles_a_phones_text() {
    let mut player = Player::new();
    player.resize(360, 640, 1.0);
    let heights = [1.0, 2.0].map(|scale| {
        player.set(|it| it.ui_scale = scale);
        let world = player.world_mut();
        let mut texts = world.query::<(&Text, &ComputedNode)>();
        texts
            .iter(world)
            .find(|it| it.0.0 == "Records")
            .unwrap()
            .1
            .size
            .y
    });
    assert!(heights[1] >= 1.9 * heights[0], "{heights:?}");
}

#[test]
fn on_a_phone_the_daily_starts_as_large_as_it_can_until_the_player_says_otherwise() {
    let mut player = Player::new();
    player
        .world_mut()
        .trigger(crate::platform::HostEvent::Touchscreen(true));
    player.resize(360, 640, 1.0);
    player.press("Daily");
    assert_eq!(player.get::<Viewport>().cell(), 30.0);
    player.press("Whole board");
    player.keys("n");
    assert_eq!(player.get::<Viewport>().cell(), 21.0);
}

#[test]
fn a_toast_keeps_off_the_cells_and_leaves_the_keys_working() {
    for (width, height) in [(760, 400), (640, 320), (360, 640), (1366, 650)] {
        let mut player = Player::new();
        player.resize(width, height, 1.0);
        player.open_random(Size::new(16, 30, 99).unwrap(), 1);
        let middle = player.record().layout.grid().centre();
        player.left(middle);
        (player.world_mut().resource_mut::<Toasts>()).tell(phrase!("share-copied"));
        player.settle();
        let words = crate::i18n::english(&phrase!("share-copied"));
        let targets = &player.get::<HitMap>().targets;
        let toast = targets.iter().find(|it| it.name == words).unwrap();
        let viewport = player.get::<Viewport>();
        let cells = viewport.board().intersect(viewport.room());
        assert!(!overlap(toast.rect, cells), "{width}x{height}");
        player.keys("p");
        assert_eq!(player.get::<State<Pause>>().get(), &Pause::Paused);
    }
}
