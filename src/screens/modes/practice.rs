//! A drill, and how the round went.

use bevy::prelude::*;
use minefield::{coach::Finding, phrase, text::Phrase};

use crate::{
    i18n::short_time,
    modes::practice::{InDrill, NextDrill, Practice, RoundResult, progress::Score},
    screens::{
        Page, Screen, add_game_screen, add_page,
        game::{
            bar::Bar,
            board_layout::{speech, widest},
            playing::{Dock, Playing},
        },
        go,
        mascot::{Mascot, Mood},
        pages::page::{figure_card, meter, page},
    },
    ui::{Icon, Look, Shortcut, Ui, Widget},
};

pub fn plugin(app: &mut App) {
    add_game_screen::<InDrill, _>(app, Screen::Playing, playing);
    add_page(app, Page::Round, result);
}

fn playing(
    ui: Ui,
    playing: Playing,
    current: Single<&InDrill>,
    practice: Option<Single<&Practice>>,
) -> Widget {
    let (drill, round) = (&current.drill, practice.as_ref().map(|it| &it.round));
    let proof = current.proof().map(|it| match it.picture() {
        Some(_) => phrase!("practice-drawn"),
        None => it.text.clone(),
    });
    let has_proof = proof.is_some();
    let words = match (current.answer.as_ref().map(|it| &it.finding), proof) {
        (Some(Finding::Elsewhere(_)), Some(proof)) => phrase!("practice-elsewhere", proof = proof),
        (Some(Finding::Guess), Some(proof)) => phrase!("practice-guess", proof = proof),
        (_, Some(proof)) => phrase!("practice-miss", proof = proof),
        (Some(Finding::TheStep(took) | Finding::Elsewhere(took)), _) => {
            phrase!("practice-right", step = took.sentence())
        }
        _ if drill.is_own => phrase!("practice-ask", source = "own"),
        _ if current.is_stand_in() => phrase!("practice-ask", source = "stand-in"),
        _ => phrase!("practice-ask", source = "fresh"),
    };
    let tool = match has_proof {
        true => Some(
            widest(
                &ui,
                ui.button(NextDrill, None, "practice-next", Look::Primary),
            )
            .shortcut(Shortcut::Default),
        ),
        false => playing.swap_button(&ui),
    };
    let leave = go(Screen::Menu).and(go(ui.trail.last_menu_page()));
    let (right, asked, done) =
        round.map_or((0, 0, 1.0), |it| (it.right(), it.asked, it.progress()));
    let mut bar = Bar::new(
        ui.icon_button(leave, Icon::Back, "back", Look::Flat),
        phrase!("practice-title"),
        phrase!("practice-score", right = right, asked = asked),
        [playing.hud.mine_counter(&ui)],
        [],
    );
    bar.strip = Some(meter(&ui, done, 4.0));
    let words = speech(&ui, &playing.hud, words, !has_proof);
    playing.screen(&ui, bar, Dock::wordy(Some(words), tool))
}

fn compare(score: Score, before: Option<Score>) -> Phrase {
    let Some(before) = before else {
        return phrase!("round-first");
    };
    let right = phrase!("round-against", right = before.right, asked = before.asked);
    let speed = match score.usual_ms.zip(before.usual_ms) {
        None => return right,
        Some((now, then)) if now.abs_diff(then) < 50 => phrase!("round-as-quick"),
        Some((now, then)) => phrase!(
            if now < then {
                "round-quicker"
            } else {
                "round-slower"
            },
            gap = short_time(now.abs_diff(then))
        ),
    };
    phrase!("coach-join", first = right, second = speed)
}

fn result(ui: Ui, result: Res<RoundResult>, mascot: Mascot) -> Widget {
    let (score, words) = (
        result.score,
        ui.localizer.say(compare(result.score, result.before)),
    );
    let usual = score
        .usual_ms
        .map_or("–".into(), |it| ui.localizer.say(short_time(it)));
    let figures = [
        ui.figure("round-right", format!("{}/{}", score.right, score.asked)),
        ui.figure("round-usual", usual),
    ];
    let mood = if 2 * score.right >= score.asked {
        Mood::Glad
    } else {
        Mood::Welcoming
    };
    let verdict = Widget::row(12.0)
        .with(mascot.widget(&ui, mood, false))
        .with(ui.large_text(words.clone()).spoken(words).grow());
    let again = ui.button(
        result.again.clone(),
        Icon::Target,
        "round-again",
        Look::Primary,
    );
    page(
        &ui,
        "round-title",
        [
            figure_card(&ui, figures),
            verdict,
            again.shortcut(Shortcut::Default),
        ],
    )
}
