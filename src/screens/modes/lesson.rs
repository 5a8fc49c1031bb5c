//! A lesson, in progress and over.

use bevy::prelude::*;
use minefield::{Preset, phrase, text::Phrase};

use crate::{
    board_view::Hand,
    input::Fingers,
    modes::{
        PlayAgain,
        lesson::{InLesson, Lessons, StartLesson},
        own_game::NewGame,
    },
    screens::{
        Page, Screen, add_game_screen,
        game::{
            advice,
            bar::Bar,
            board_layout::speech,
            game_over::{GameOver, Verdict, primary, tool},
            hud::Hud,
            playing::{Dock, Playing},
        },
        go,
    },
    settings::keys::{Command, PAD, PadRole},
    ui::{Action, Icon, Look, Ui, Widget},
};

pub fn plugin(app: &mut App) {
    add_game_screen::<InLesson, _>(app, Screen::Playing, playing);
    add_game_screen::<InLesson, _>(app, Screen::GameOver, over);
}

fn to_the_list() -> Action {
    go(Screen::Menu).and(go(Page::Learn))
}

fn bar(ui: &Ui, hud: &Hud, lessons: &Lessons, index: usize) -> Bar {
    let back = ui.icon_button(to_the_list(), Icon::Back, "back", Look::Flat);
    let place = phrase!("learn-place", number = index + 1, count = lessons.len());
    hud.bar(ui, back, lessons[index].title.clone(), place)
}

/// How to make the move that `words` ask for, with the device in hand and as it is set now.
fn how(ui: &Ui, fingers: &Fingers, hand: &Hand, words: &Phrase) -> Option<Phrase> {
    let (id, command) = match words.id() {
        "lesson-first-click" => ("learn-how-open", Command::Reveal),
        "lesson-flags" | "lesson-chords-flag" => ("learn-how-flag", Command::Mark),
        "lesson-chords" | "lesson-chords-again" => ("learn-how-chord", Command::Reveal),
        _ => return None,
    };
    let by_key = |key: String| phrase!(id, by = "key", key = key);
    if ui.interaction.uses_pad {
        let button = PAD
            .into_iter()
            .find(|it| it.2 == PadRole::Command(command))?;
        return Some(by_key(button.1.into()));
    }
    if hand.cursor.is_some() && ui.has_keys() {
        return Some(by_key(ui.settings.keys.list(command)));
    }
    let is_by_touch = fingers.have_been_used || !ui.has_mouse();
    let (is_swapped, click_chords) = (
        ui.settings.swap_buttons,
        ui.settings.in_force().left_click_chords,
    );
    let by = match (id, is_by_touch) {
        ("learn-how-flag", true) if fingers.taps_mark => "tap",
        ("learn-how-flag", true) => "long-press",
        ("learn-how-flag", false) if fingers.taps_mark => "flag-mode",
        ("learn-how-flag", false) if is_swapped => "left",
        ("learn-how-flag", false) => "right",
        ("learn-how-chord", true) if !click_chords => "long-press",
        ("learn-how-chord", false) if !click_chords => "middle",
        (_, true) => "tap",
        (_, false) if is_swapped => "right",
        (_, false) => "left",
    };
    Some(phrase!(id, by = by))
}

fn playing(
    ui: Ui,
    playing: Playing,
    lessons: Res<Lessons>,
    current: Single<&InLesson>,
    fingers: Res<Fingers>,
    hand: Res<Hand>,
) -> Widget {
    let hud = &playing.hud;
    let words = hud
        .hinting
        .text_for_player(true)
        .unwrap_or_else(|| lessons[current.0].guidance(&hud.cells.snapshot()).0);
    let words = match how(&ui, &fingers, &hand, &words) {
        Some(how) => phrase!("coach-join", first = words, second = how),
        None => words,
    };
    let tools = [hud.hint_button(&ui)]
        .into_iter()
        .chain(advice::walk(&ui, hud).or_else(|| playing.swap_button(&ui)));
    let dock = Dock::wordy(Some(speech(&ui, hud, words, true)), tools);
    let bar = bar(&ui, hud, &lessons, current.0);
    playing.screen(&ui, bar, dock)
}

fn over(ui: Ui, over: GameOver, lessons: Res<Lessons>, current: Single<&InLesson>) -> Widget {
    let (hud, ending) = (&over.hud, &over.ending);
    let (lesson, next) = (&lessons[current.0], current.0 + 1);
    let is_done = hud
        .game
        .record
        .as_ref()
        .is_some_and(|it| lesson.is_done(it));
    let first = if !is_done {
        primary(&ui, PlayAgain, None, "learn-again")
    } else if next < lessons.len() {
        primary(&ui, StartLesson(next), None, "learn-next")
    } else {
        primary(
            &ui,
            NewGame(Preset::Beginner.size()),
            None,
            "learn-finished",
        )
    };
    let reason = ending.loss.as_ref().map(|loss| loss.text.clone());
    let verdict = Verdict {
        title: over.own_title(),
        is_timed: false,
        meaning: None,
        offer: None,
        seldom: Vec::new(),
        remarks: Vec::from_iter(match is_done {
            true => (next == lessons.len()).then(|| phrase!("learn-last")),
            false => reason.or(lesson.reminder()),
        }),
        buttons: vec![
            first,
            tool(
                &ui,
                to_the_list().within("learn-all"),
                Icon::Learn,
                "learn-all",
                "learn-all",
            ),
        ],
    };
    over.screen(&ui, bar(&ui, hud, &lessons, current.0), verdict)
}
