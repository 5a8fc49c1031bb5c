//! The player's own game, in progress and over.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{phrase, text::Phrase};

use super::{
    Screen, add_game_screen, advice,
    bar::{home_button, with_strip},
    board_layout::{DockRoom, dock, speech},
    daily,
    game_over::{self, GameOver, Verdict, tool},
    hud::Hud,
    menu::{first_lesson, name_of_size},
    page::meter,
    playing::Playing,
};
use crate::{
    board::{Redo, Undo},
    i18n::{readable_time, rules_name, time_gap},
    input::Diverted,
    modes::{
        assistance::Assist,
        daily::day_of,
        own_game::{Challenge, LiveClicks, OwnGame, SameBoard},
        pencil::{self, ErasePencil, TogglePencil},
        practice::Practise,
        race::{Lead, Pace},
    },
    settings::keys::Command,
    storage::{Standing, TimeToBeat},
    ui::{Icon, Kind, Look, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    add_game_screen::<OwnGame, _>(app, Screen::Playing, playing);
    add_game_screen::<OwnGame, _>(app, Screen::GameOver, over);
}

#[derive(SystemParam)]
struct Own<'w, 's> {
    game: Single<'w, 's, &'static OwnGame>,
    challenge: Option<Res<'w, TimeToBeat>>,
    pace: Res<'w, Pace>,
    clicks: Res<'w, LiveClicks>,
}

impl Own<'_, '_> {
    fn time_to_beat(&self, hud: &Hud) -> Option<u32> {
        let (TimeToBeat(ms, layout), record) =
            (self.challenge.as_deref()?, hud.game.record.as_ref()?);
        (record.layout == *layout).then_some(*ms)
    }

    fn bar(&self, ui: &Ui, hud: &Hud) -> Widget {
        let title = self
            .game
            .title
            .clone()
            .unwrap_or(name_of_size(ui, hud.game.size));
        let mut about = match self.time_to_beat(hud) {
            Some(ms) => phrase!("play-to-beat", time = readable_time(ms)),
            None => rules_name(hud.game.mode, hud.game.grade),
        };
        if let Some(Lead {
            own,
            rival,
            is_ghost: true,
        }) = self.pace.lead
        {
            about = phrase!(
                "race-lead",
                own = (100.0 * own) as u32,
                rival = (100.0 * rival) as u32
            );
        }
        if ui.settings.shows_clicks && hud.game.record.is_some() {
            let flags = hud.game.size.mines() as i32 - hud.cells.mines_left();
            about = phrase!("play-clicks", clicks = self.clicks.0, flags = flags);
        }
        if hud.game.is_assisted() && !self.pace.lead.is_some_and(|it| it.is_ghost) {
            about = phrase!("play-assisted", mode = about);
        }
        let bar = hud.bar(ui, home_button(ui), title, about);
        match self.pace.lead {
            Some(lead) => with_strip(bar, pace_strip(ui, lead)),
            None => bar,
        }
    }
}

/// It fills with the player's cells, and a peg stands where the rival is.
fn pace_strip(
    ui: &Ui,
    Lead {
        own,
        rival,
        is_ghost,
    }: Lead,
) -> Widget {
    let colors = &ui.theme.colors;
    let peg = (Widget::row(0.0)
        .size(px(8), px(12))
        .round(3.0)
        .fill(colors.text)
        .border(1.0, colors.background))
    .float(|node| (node.left, node.margin) = (percent(100.0 * rival), px(-8.0 * rival).left()));
    let [own_percent, rival] = [own, rival].map(|it| (100.0 * it) as u32);
    let words = phrase!(
        if is_ghost { "race-lead" } else { "race-pace" },
        own = own_percent,
        rival = rival
    );
    meter(ui, own, 4.0)
        .with(peg)
        .quietly_spoken(ui.localizer.say(words))
}

/// With the pencil in hand, Erase has the place of Undo.
fn tools(ui: &Ui, playing: &Playing, has_pencil: bool) -> Vec<Widget> {
    let (hud, game) = (&playing.hud, &playing.hud.game);
    let (can_redo, zoom) = (game.next_redo().is_some(), hud.zoom_button(ui));
    let has_marks = game.record.as_ref().is_some_and(|it| !it.pencil.is_empty());
    let first = match has_pencil {
        true => (ui.tool(
            ErasePencil,
            Icon::Eraser,
            "pencil-erase",
            Look::enabled_if(has_marks),
        ))
        .key(Command::Erase),
        false => (ui.tool(
            Assist::Undo,
            Icon::Undo,
            "play-undo",
            Look::enabled_if(game.can_undo()),
        ))
        .key(Command::Undo),
    };
    let first = first.when(ui.metrics.fits_labels(), |it| it.at_least(104.0, 44.0));
    let look = if game.record.is_some() {
        Look::on_if(has_pencil)
    } else {
        Look::Disabled
    };
    let mut pencil = (has_pencil || pencil::is_on_offer(game, &ui.settings)).then(|| {
        (ui.tool(TogglePencil, Icon::Pencil, "pencil", look)
            .key(Command::Pencil))
        .control(|control| control.kind = Kind::Toggle(has_pencil))
    });
    let mut redo = Some(
        ui.tool(Redo, Icon::Redo, "play-redo", Look::enabled_if(can_redo))
            .key(Command::Redo),
    );
    // A phone has room for six tools.
    if ui.metrics.is_narrow() && zoom.is_some() && pencil.is_some() {
        *if can_redo && !has_pencil {
            &mut pencil
        } else {
            &mut redo
        } = None;
    }
    let coach = [hud.hint_button(ui), hud.odds_button(ui)].map(Some);
    let all = [Some(first), redo, pencil].into_iter().chain(coach);
    all.chain([zoom, playing.swap_button(ui)])
        .flatten()
        .collect()
}

fn playing(ui: Ui, playing: Playing, own: Own, pencil: Option<Res<Diverted>>) -> Widget {
    let (hud, tools) = (&playing.hud, tools(&ui, &playing, pencil.is_some()));
    let (words, bubble) = advice::line_or_bubble(&ui, hud, hud.advice(&ui));
    let is_greeting = own.game.offers_lesson && hud.cells.open_count() == 0 && words.is_none();
    let greeting = || {
        [
            speech(&ui, hud, phrase!("play-greeting"), false).shrink(),
            first_lesson(&ui, Look::Plain),
        ]
    };
    let (words, bubble) = match (is_greeting, ui.metrics.is_small()) {
        (true, true) => (
            None,
            bubble.or(Some(
                advice::card(&ui, hud, "play-greeting", None).with_all(greeting()),
            )),
        ),
        (true, false) => (Some(Widget::row(12.0).centre().with_all(greeting())), None),
        _ => (words, bubble),
    };
    let room = DockRoom {
        holds_toast: words.is_none() && !ui.metrics.is_small(),
        ..DockRoom::PLAY
    };
    let mut dock = dock(&ui, words, tools);
    if let (Some(legend), None) = (hud.odds_legend(&ui), &bubble) {
        let width = if ui.metrics.is_short() {
            px(DockRoom::PLAY.short - 16.0)
        } else {
            auto()
        };
        dock = Widget::column(2.0)
            .justify(JustifyContent::Center)
            .with(legend.size(width, auto()))
            .with(dock);
    }
    playing.screen(&ui, own.bar(&ui, hud), room, dock, bubble)
}

fn over(ui: Ui, over: GameOver, own: Own) -> Widget {
    let (hud, ending, is_won) = (&over.hud, &over.ending, over.ending.is_won());
    let (ms, is_assisted) = (ending.metrics.time_ms, hud.game.is_assisted());
    let race = own.time_to_beat(hud).filter(|_| is_won).map(|theirs| {
        let id = match ms.cmp(&theirs) {
            std::cmp::Ordering::Less => "over-beaten",
            std::cmp::Ordering::Equal => "over-tied",
            std::cmp::Ordering::Greater => "over-unbeaten",
        };
        Phrase::new(id)
            .with("gap", time_gap(ms, theirs))
            .with("time", readable_time(theirs))
    });
    let meaning = match (race, ending.standing) {
        (Some(race), _) => Some(ui.note(race).tint(ui.theme.colors.text)),
        (_, Some(standing)) => Some(compare(&ui, ms, standing)),
        _ => (is_won && is_assisted).then(|| ui.note("over-assisted")),
    };
    let mut buttons = match day_of(&hud.game) {
        Some(day) => daily::result_buttons(&ui, day, is_won),
        None => {
            let share =
                is_won.then(|| tool(&ui, Challenge, Icon::Share, "share-title", "share-title"));
            let retry = tool(
                &ui,
                SameBoard,
                Icon::SameBoard,
                "over-same-board",
                "over-same-board-short",
            );
            Vec::from_iter(
                [Some(game_over::again_button(&ui)), share, Some(retry)]
                    .into_iter()
                    .flatten(),
            )
        }
    };
    if !is_won && hud.game.can_undo() {
        buttons.push(tool(&ui, Undo, Icon::Undo, "play-undo", "play-undo").key(Command::Undo));
    }
    buttons.push(game_over::review_button(&ui));
    let verdict = Verdict {
        title: over.own_title(),
        is_timed: true,
        offer: ending.fault.clone().map(|it| {
            tool(
                &ui,
                Practise::This(it),
                Icon::Target,
                "practice-this",
                "practice-this-short",
            )
        }),
        meaning,
        remarks: (ending.loss.iter().map(|it| it.text.clone()))
            .chain(own.game.remark.clone())
            .chain(
                ending
                    .appraisal
                    .grading
                    .as_ref()
                    .and_then(|it| it.hardest_in_words()),
            )
            .collect(),
        buttons,
    };
    over.screen(&ui, own.bar(&ui, hud), verdict)
}

fn compare(
    ui: &Ui,
    ms: u32,
    Standing {
        rank,
        wins,
        best_other_ms,
    }: Standing,
) -> Widget {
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
    let color = if rank == 1 {
        ui.theme.colors.warning
    } else {
        ui.theme.colors.muted
    };
    (Widget::row(3.0).with_all((rank == 1).then(|| ui.small_icon(Icon::Star, color))))
        .with(ui.note(words).tint(color).shrink())
}
