//! All that a player would notice about a game in progress comes back with it.

use bevy::prelude::*;
use minefield::{Cell, GameLog, Grade, Job, Mode, Pencil, Preset, Start, generator::NoGuess};

use super::{races::against_a_ghost, *};
use crate::{
    board::{CurrentGame, Undo},
    board_view::{Accent, Highlights, PencilMarks, ShownOdds, ToggleZoom, Viewport},
    coach::{AskHint, Hinting, Odds, ToggleOdds},
    input::SwapTaps,
    modes::{
        daily::{self, OpenDaily, PlayDaily},
        lesson::StartLesson,
        own_game,
        own_game::race::{Lead, Pace},
        pencil::{ErasePencil, TogglePencil},
        practice::Practise,
        replay::ReplayCommand,
        study::OpenEditor,
        watch::WatchComputer,
    },
    states::Screen,
    storage::{History, Incoming, Invitation, OpenSaved},
    ui::{Action, HitMap, Kind, Toasts},
};

#[derive(Debug, PartialEq)]
struct Picture {
    words: Vec<String>,
    /// With whether each is enabled, and whether it is on.
    controls: Vec<(String, bool, bool)>,
    cells: String,
    /// The corner of the first cell, and its side.
    place: (IVec2, f32),
    pencil: Vec<(Cell, Pencil)>,
    accents: Vec<(Cell, Accent)>,
    has_odds: bool,
    lead: Option<Lead>,
}

fn picture(player: &mut Player) -> Picture {
    player.insert_resource(Toasts::default());
    player.point(Vec2::ZERO).settle();
    player.until(|it| !it.get::<Hinting>().is_thinking() && !it.get::<Odds>().is_counting());
    player.settle();
    let mut words = Vec::from_iter(
        player
            .text()
            .split('|')
            .filter(|it| !it.is_empty())
            .map(String::from),
    );
    words.sort();
    let controls = player.get::<HitMap>().targets.iter();
    let viewport = player.get::<Viewport>();
    Picture {
        words,
        controls: controls
            .map(|it| (it.name.clone(), it.enabled, it.kind == Kind::Toggle(true)))
            .collect(),
        place: (
            viewport.centre_of(at(0, 0)).round().as_ivec2(),
            viewport.cell(),
        ),
        pencil: player.get::<PencilMarks>().0.clone(),
        accents: player.get::<Highlights>().0.clone(),
        has_odds: player.get::<ShownOdds>().0.is_some(),
        lead: player.get::<Pace>().lead,
        cells: player.position().to_string(),
    }
}

impl Player {
    fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        action.into().fire(self.world_mut(), 0.0);
        self.read_the_screen();
        self.settle();
        self
    }

    fn flag_a_mine(&mut self) -> &mut Self {
        let (position, viewport) = (self.position(), self.get::<Viewport>());
        let is_free = |it: &Cell| position.tile(*it).can_open() && viewport.shows(*it);
        self.right(self.record().layout.mines().find(is_free).unwrap());
        self
    }
}

fn with(mut player: Player, play: impl FnOnce(&mut Player)) -> Player {
    play(&mut player);
    player
}

fn dealt(mode: Mode, grade: Grade) -> Player {
    with(Player::new(), |player| {
        let game = GameLog::undealt(Preset::Intermediate.size(), mode, Start::Opening);
        own_game::begin(player.world_mut(), game.graded(grade));
        player.settle();
        player.left(at(8, 8));
        player.until(|it| it.position().tile(at(8, 8)).is_open());
    })
}

fn by_link(code: String) -> Player {
    with(Player::new(), |player| {
        player.open(Incoming::Link(code));
        player.flag_a_mine();
    })
}

fn fiendish_link() -> String {
    let search = NoGuess::new(Preset::Beginner.size(), at(4, 4), 1).graded(Grade::Fiendish);
    minefield::GameId::new(search.finish().unwrap(), at(4, 4))
        .unwrap()
        .to_string()
}

#[test]
fn every_kind_of_game_looks_the_same_after_a_reload_and_after_the_menu() {
    let games: [(&str, fn() -> Player); _] = [
        ("Classic", || dealt(Mode::Classic, Grade::Any)),
        ("Fair", || dealt(Mode::Fair, Grade::Any)),
        ("a grade", || dealt(Mode::NoGuess, Grade::Hard)),
        ("a Fiendish link", || {
            with(by_link(fiendish_link()), |it| {
                it.until(|it| it.record().grade == Grade::Fiendish)
            })
        }),
        ("a challenge", || {
            by_link("5x5:4,4,u5000000&time=9000".into())
        }),
        ("the Daily", || {
            by_link(Invitation::Daily(daily::today()).code(None))
        }),
        ("a friend's Daily", || {
            by_link(Invitation::Daily(daily::today()).code(Some(32_373)))
        }),
        ("a second try", || {
            with(Player::new(), |it| {
                it.act(OpenDaily(5)).lose();
                it.act(PlayDaily(5)).flag_a_mine();
            })
        }),
        ("a race", || {
            with(against_a_ghost(4), |it| it.left(at(0, 0)))
        }),
        ("a race against a loss", || {
            with(against_a_ghost(3), |it| it.left(at(0, 0)))
        }),
        ("playing on", || {
            with(Player::under_way(), |it| {
                it.lose();
                it.press("Review");
                it.act(ReplayCommand::Seek(1e6))
                    .act(ReplayCommand::PlayOn)
                    .flag_a_mine();
            })
        }),
        ("a loss undone", || {
            with(against_a_ghost(4), |it| {
                it.lose();
                it.act(Undo);
            })
        }),
        ("Flag mode", || {
            with(Player::under_way(), |it| _ = it.act(SwapTaps))
        }),
        ("the pencil", || {
            with(Player::under_way(), |it| {
                it.set(|it| it.pencil_marks = true);
                it.act(TogglePencil).left(at(0, 0));
                it.act(ErasePencil).right(at(1, 0));
            })
        }),
        ("odds", || {
            with(Player::under_way(), |it| _ = it.act(ToggleOdds))
        }),
        ("a hint", || {
            with(Player::under_way(), |it| _ = it.act(AskHint).act(AskHint))
        }),
        ("redo", || {
            with(Player::under_way(), |it| _ = it.flag_a_mine().act(Undo))
        }),
        ("the whole board", || {
            with(Player::on_random(80, 60, 900), |it| {
                _ = it.act(ToggleZoom).flag_a_mine()
            })
        }),
        ("a part of the board", || {
            with(Player::on_random(80, 60, 900), |it| {
                it.flag_a_mine();
                let middle = it.get::<Viewport>().view().center();
                it.point(middle).wheel(-3.0).settle();
            })
        }),
    ];
    for (name, game) in games {
        let mut player = game();
        picture(&mut player);
        player.wait(4000);
        let before = picture(&mut player);
        let mut later = player.another();
        later.resume();
        assert_eq!(picture(&mut later), before, "{name}");

        // A game in between neither takes anything from it nor hands anything on.
        let key = later.get::<History>().to_continue().unwrap().key;
        later.begin(".*.. .... ....");
        later.left(at(0, 0));
        assert_eq!(later.top_row(), "1HHH", "{name}");
        later.act(OpenSaved(key));
        later.until(|it| it.position().to_string() == before.cells);
        assert_eq!(picture(&mut later), before, "{name}, reopened");
    }
}

#[test]
fn a_mode_that_is_not_saved_leaves_the_game_to_continue_as_it_was() {
    let mut player = Player::under_way();
    player.act(SwapTaps).wait(1000);
    let before = picture(&mut player);
    let modes: [Action; _] = [
        StartLesson(0).into(),
        Practise::Weakest.into(),
        WatchComputer.into(),
        OpenEditor.into(),
    ];
    for mode in modes {
        player.act(mode);
        player.until(|it| it.position().to_string() != before.cells);
        player = player.another();
        player.resume();
        assert_eq!(picture(&mut player), before);
    }
}

#[test]
fn a_fiendish_board_that_comes_as_a_link_has_its_grade_and_the_pencil() {
    let mut player = Player::new();
    player.open(Incoming::Link(fiendish_link()));
    player.until(|it| it.get::<CurrentGame>().grade == Grade::Fiendish);
    player.settle();
    player.sees("Fiendish");
    assert!(player.screen() == Screen::Playing && player.control("Pencil").is_some());
}

#[test]
fn a_finished_game_is_stored_without_its_notes() {
    let mut player = against_a_ghost(4);
    player.left(at(0, 0));
    player.settle();
    assert!(!player.record().notes.is_empty());
    player.win();
    assert!(player.record().notes.is_empty());
}
