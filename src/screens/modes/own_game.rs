//! The player's own game, in progress and over.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{phrase, text::Phrase};

use super::race;
use crate::{
    board::{Redo, Undo},
    i18n::{rules_and_start, rules_name, time_gap},
    input::Diverted,
    modes::{
        daily::day_of,
        honours::Honour,
        own_game::{
            Challenge, OwnGame, SameBoard,
            assistance::{Assist, AssistByKey},
            clicks::LiveClicks,
            race::Pace,
        },
        pencil::{self, PencilEdits},
        practice::Practise,
    },
    screens::{
        Screen, add_game_screen, daily,
        game::{
            advice,
            bar::{Bar, home_button},
            board_layout::speech,
            game_over::{self, GameOver, Verdict, tool},
            honours::landing,
            hud::Hud,
            playing::{Dock, Playing},
            tools,
        },
        menu::{first_lesson, name_of_game, short_name_of_size},
    },
    settings::keys::Command,
    storage::{Category, OpenSaved, Standing},
    ui::{Icon, Look, Ui, Widget},
};

pub fn plugin(app: &mut App) {
    add_game_screen::<OwnGame, _>(app, Screen::Playing, playing);
    add_game_screen::<OwnGame, _>(app, Screen::GameOver, over);
}

#[derive(SystemParam)]
struct Own<'w, 's> {
    game: Single<'w, 's, &'static OwnGame>,
    pace: Single<'w, 's, &'static Pace>,
    clicks: Single<'w, 's, &'static LiveClicks>,
}

impl Own<'_, '_> {
    fn bar(&self, ui: &Ui, hud: &Hud) -> Bar {
        let title = self
            .game
            .title
            .clone()
            .unwrap_or(short_name_of_size(ui, hud.game.size));
        let mut about =
            (race::standing(&self.pace)).unwrap_or(rules_name(hud.game.mode, hud.game.grade));
        if ui.settings.shows_clicks && hud.game.record.is_some() {
            let LiveClicks { clicks, flags, .. } = **self.clicks;
            about = phrase!("play-clicks", clicks = clicks, flags = flags);
            if race::standing(&self.pace).is_some() {
                about = phrase!("two-things", first = phrase!("race-short"), second = about);
            }
        }
        if hud.game.is_assisted() && !race::is_against_a_ghost(&self.pace) {
            about = phrase!("play-assisted", mode = about);
        }
        Bar {
            strip: self.pace.lead.map(|it| race::pace_strip(ui, it)),
            ..hud.bar(ui, home_button(ui), title, about)
        }
    }
}

/// With the pencil in hand, Undo is for its marks, and Erase has the place of Redo.
fn tools(ui: &Ui, playing: &Playing, has_pencil: bool, edits: &PencilEdits) -> Vec<Widget> {
    let (hud, game) = (&playing.hud, &playing.hud.game);
    let (can_redo, zoom) = (game.next_redo().is_some(), hud.zoom_button(ui));
    let has_coach = ui.settings.in_force().coach;
    let undo = match has_pencil {
        true => Some(tools::undo_marks(ui, edits)),
        false => has_coach.then(|| {
            let look = Look::enabled_if(game.can_undo());
            (ui.tool(Assist::Undo, Icon::Undo, "play-undo", look))
                .key(Command::Undo)
                .on_key(Command::Undo, AssistByKey(Assist::Undo))
        }),
    };
    let pencil = (has_pencil || pencil::is_on_offer(game, &ui.settings))
        .then(|| tools::pencil(ui, game, has_pencil));
    let clear = tools::clear(ui, game);
    let has_obvious = clear.is_some();
    let mut second = match has_pencil {
        true => Some(tools::erase(ui, game)),
        // It has the place of Redo, unless there is something to redo.
        false if has_obvious && !can_redo => clear,
        false => has_coach.then(|| {
            (ui.tool(Redo, Icon::Redo, "play-redo", Look::enabled_if(can_redo))).key(Command::Redo)
        }),
    };
    let hint = has_coach.then(|| hud.hint_button(ui));
    let mut odds = has_coach.then(|| hud.odds_button(ui));
    // A phone has room for six tools. Redo gives way for good, and Erase or Clear takes the place of Odds, so none moves.
    if has_coach
        && !ui.metrics.is_desk()
        && ui.metrics.is_narrow()
        && zoom.is_some()
        && pencil.is_some()
    {
        odds = second.take().filter(|_| has_pencil || has_obvious).or(odds);
    }
    // At a desk they lie two to a row, and Hint stays beside Odds.
    let middle = match ui.metrics.is_desk() {
        true => [hint, odds, pencil],
        false => [pencil, hint, odds],
    };
    ([undo, second].into_iter().chain(middle))
        .chain([zoom, playing.swap_button(ui)])
        .flatten()
        .collect()
}

/// What is said until the first cell is opened: how to get the last game back, or else how to begin.
fn greeting(ui: &Ui, hud: &Hud, own: &Own) -> Option<(Phrase, Widget)> {
    if hud.cells.open_count() > 0 {
        return None;
    }
    let way_back = hud.menu.left_game().map(|game| {
        let words = phrase!("play-left-game", game = name_of_game(ui, game));
        let back = ui.button(OpenSaved(game.key), Icon::Undo, "play-go-back", Look::Plain);
        (words, back)
    });
    let lesson = || (phrase!("play-greeting"), first_lesson(ui, Look::Plain));
    way_back.or_else(|| own.game.offers_lesson.then(lesson))
}

fn playing(
    ui: Ui,
    playing: Playing,
    own: Own,
    pencil: Single<(Has<Diverted>, &PencilEdits)>,
) -> Widget {
    let (has_pencil, edits) = *pencil;
    let (hud, tools) = (&playing.hud, tools(&ui, &playing, has_pencil, edits));
    let (mut words, mut bubble) = advice::panel_or_bubble(&ui, hud, hud.advice(&ui));
    if let (None, None, Some((text, button))) = (&words, &bubble, greeting(&ui, hud, &own)) {
        let parts = [speech(&ui, hud, text.clone(), false), button.pad(6.0, 0.0)];
        match ui.metrics.is_desk() {
            true => words = Some(Widget::column(8.0).with_all(parts)),
            false => bubble = Some(advice::card(&ui, hud, text, None).with_all(parts)),
        }
    }
    let dock = Dock {
        tools,
        words,
        legend: hud.odds_legend(&ui).filter(|_| bubble.is_none()),
        bubble,
        is_wordy: false,
    };
    playing.screen(&ui, own.bar(&ui, hud), dock)
}

fn over(ui: Ui, over: GameOver, own: Own) -> Widget {
    let (hud, ending, is_won) = (&over.hud, &over.ending, over.ending.is_won());
    let (ms, is_assisted) = (ending.metrics.time_ms, hud.game.is_assisted());
    let (race, race_title) = race::result(&own.pace).unzip();
    let meaning = match (race, ending.standing) {
        (Some(race), _) => Some(ui.note(race).tint(ui.theme.colors.text)),
        (_, Some(standing)) => {
            let words = compare(&ui, ms, standing, rivals_name(hud));
            Some(landing(words, &over.honours, Honour::BestTime))
        }
        _ => (is_won && is_assisted).then(|| ui.note("over-assisted")),
    };
    // Undo has the place of Share, so that the other buttons stay where they are.
    let undo = (!is_won && hud.game.can_undo() && ui.settings.in_force().coach)
        .then(|| tool(&ui, Undo, Icon::Undo, "play-undo", "play-undo").key(Command::Undo));
    let (first, second, seldom) = match day_of(&hud.game) {
        Some(day) => {
            let [first, other] = daily::result_buttons(&ui, day, is_won);
            match is_won {
                true => (first, Some(other), None),
                false => (first, undo, Some(other)),
            }
        }
        None => {
            let share =
                is_won.then(|| tool(&ui, Challenge, Icon::Share, "share-title", "share-title"));
            let (retry, short) = ("over-same-board", "over-same-board-short");
            let retry = tool(&ui, SameBoard, Icon::SameBoard, retry, short);
            (game_over::again_button(&ui), share.or(undo), Some(retry))
        }
    };
    let buttons = [Some(first), second, Some(game_over::review_button(&ui))];
    let (name, short) = ("practice-this", "practice-this-short");
    let (offer, practise) = match ending.fault.clone().map(Practise::This) {
        Some(it) if ui.metrics.is_desk() => {
            (Some(ui.button(it, Icon::Target, name, Look::Plain)), None)
        }
        fault => (
            None,
            fault.map(|it| tool(&ui, it, Icon::Target, name, short)),
        ),
    };
    // That one number at a time was enough is not worth saying.
    let grading = ending.grading.as_ref().filter(|it| it.hardest.is_some());
    let verdict = Verdict {
        title: race_title.flatten().unwrap_or(over.own_title()),
        is_timed: true,
        offer,
        seldom: seldom.into_iter().chain(practise).collect(),
        meaning,
        remarks: (ending.loss.iter().map(|it| it.text.clone()))
            .chain(own.game.remark.clone())
            .chain(grading.and_then(|it| it.hardest_in_words()))
            .collect(),
        buttons: buttons.into_iter().flatten().collect(),
    };
    over.screen(&ui, own.bar(&ui, hud), verdict)
}

/// What the games that this win is compared with are called, if its size has been won under other rules too.
fn rivals_name(hud: &Hud) -> Option<Phrase> {
    let category = hud.menu.current_game()?.category();
    let name = match category {
        Category::Board(_, mode, start, grade) => rules_and_start(mode, grade, start),
        _ => phrase!("daily"),
    };
    let mut won = hud.menu.bests.of_size(hud.game.size);
    won.any(|(other, _)| other != category).then_some(name)
}

fn compare(ui: &Ui, ms: u32, standing: Standing, rivals: Option<Phrase>) -> Widget {
    let Standing {
        rank,
        wins,
        best_other_ms,
    } = standing;
    let words = match best_other_ms {
        None => phrase!("over-first-best"),
        Some(other) if rank == 1 && other > ms => phrase!("over-best", gap = time_gap(ms, other)),
        Some(other) if other == ms => phrase!("over-level"),
        Some(best) => phrase!(
            "over-off-best",
            gap = time_gap(ms, best),
            rank = rank,
            ending = if rank / 10 % 10 == 1 { 0 } else { rank % 10 },
            wins = wins
        ),
    };
    let words = words.with("named", u32::from(rivals.is_some()));
    let words = words.with("rules", rivals.unwrap_or(phrase!("daily")));
    let color = if rank == 1 {
        ui.theme.colors.warning
    } else {
        ui.theme.colors.muted
    };
    (Widget::row(3.0).with_all((rank == 1).then(|| ui.small_icon(Icon::Star, color))))
        .with(ui.note(words).tint(color).shrink())
}
