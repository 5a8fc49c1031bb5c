//! What each kind of step costs the player.

use bevy::prelude::*;
use minefield::{
    coach::{Pattern, Skill},
    phrase,
    text::Phrase,
};

use super::page::page;
use crate::{
    board_view::Frame,
    coach::SkillsReport,
    i18n::short_time,
    modes::practice::Practise,
    screens::{Page, add_page},
    ui::{Action, Icon, Kind, Look, Shortcut, Ui, Widget},
};

pub fn plugin(app: &mut App) {
    add_page(app, Page::Skills, view);
}

fn view(ui: Ui, report: Res<SkillsReport>) -> Widget {
    let skills = &report.skills;
    let lead = match report.games_left {
        games if games > 0 || (!report.is_done() && skills.games == 0) => {
            phrase!("skills-reading", games = games)
        }
        _ => skills.lead(),
    };
    let lead = ui.localizer.say(lead);
    let practise = ui.button(
        Practise::Weakest,
        Icon::Target,
        "practice-start",
        Look::Primary,
    );
    let top = ui.card(
        Widget::column(10.0)
            .with(ui.large_text(lead.clone()).spoken(lead))
            .with(ui.note(phrase!("skills-source", games = skills.games)))
            .with_all(
                (report.unclaimed > 0)
                    .then(|| ui.note(phrase!("skills-unclaimed", games = report.unclaimed))),
            )
            .with(practise.shortcut(Shortcut::Default)),
    );
    let worst = skills.weaknesses();
    let mut kinds = Pattern::ALL.to_vec();
    kinds.sort_by_key(|&kind| {
        worst
            .iter()
            .position(|it| it.pattern == kind)
            .unwrap_or(usize::MAX)
    });
    let rows = kinds
        .into_iter()
        .map(|kind| row(&ui, kind, skills.get(kind), skills.games));
    page(
        &ui,
        "skills-title",
        [top, Widget::column(8.0).with_all(rows)],
    )
}

fn row(ui: &Ui, pattern: Pattern, skill: Option<&Skill>, games: usize) -> Widget {
    let colors = &ui.theme.colors;
    let figures = skill.map_or(phrase!("skills-unmet"), |skill| {
        let often = f64::from(skill.moves) / games as f64;
        let decimals = [10.0, 0.1].into_iter().filter(|&it| often < it).count();
        phrase!(
            "skills-figures",
            often = format!("{often:.decimals$}"),
            time = short_time(skill.median_ms),
            mistakes = skill.mistakes
        )
    });
    let trend = skill.and_then(|it| it.trend).map(|ratio| {
        let percent = (100.0 * (ratio - 1.0)).round() as i32;
        let (id, color) = match percent {
            ..=-10 => ("skills-quicker", colors.good),
            10.. => ("skills-slower", colors.warning),
            _ => ("skills-steady", colors.muted),
        };
        (Phrase::new(id).with("percent", percent.abs()), color)
    });
    let spoken = [
        Some(pattern.title()),
        Some(figures.clone()),
        trend.clone().map(|it| it.0),
    ];
    let name =
        Vec::from_iter(spoken.into_iter().flatten().map(|it| ui.localizer.say(it))).join(". ");
    let words = Widget::column(0.0)
        .grow()
        .with(ui.large_text(pattern.title()))
        .with(ui.note(figures))
        .with_all(trend.map(|(words, color)| ui.note(words).tint(color)));
    // There is nothing to see in a guess.
    let can_practise = pattern != Pattern::Guess;
    let card = match can_practise {
        true => ui.pressable(Practise::Kind(pattern), name, Look::Card),
        false => ui.card(ui.control(Action::new(pattern, |_, _| {}), name, Kind::Explanation)),
    };
    (card.pad(10.0, 8.0).style(|node| node.column_gap = px(10)))
        .with_all((!ui.metrics.is_cramped()).then(|| picture(ui, pattern)))
        .with(words)
        .with_all(can_practise.then(|| ui.icon(Icon::Target, colors.accent)))
}

/// Rows of cells: a digit is open, `F` a flag, `.` covered, and `+` and `*` what the step shows to be safe or a mine.
fn sketch(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::Single => "F++ 11+",
        Pattern::OneOne => "..+ 111",
        Pattern::OneTwo => "+..* 1122",
        Pattern::OneTwoOne => "*+* 121",
        Pattern::OneTwoTwoOne => "+**+ 1221",
        Pattern::DisguisedOneOne => "..+ 221 F10",
        Pattern::DisguisedOneTwo => "+..* 2232 1F10",
        Pattern::DisguisedOneTwoOne => "*+* 232 1F1",
        Pattern::DisguisedOneTwoTwoOne => "+**+ 2331 1F10",
        Pattern::Pair => "+..* +14* +..*",
        Pattern::Group => "*... .311 .100",
        Pattern::Count => "+.10 ..21 12F1",
        _ => "?? 11",
    }
}

fn picture(ui: &Ui, pattern: Pattern) -> Widget {
    const SIDE: f32 = 20.0;
    let cell = |letter: char| {
        let (tile, glyph) = match (letter, letter.to_digit(9)) {
            (_, Some(number)) => (Frame::OPEN, Frame::number(number as u8)),
            ('F', _) => (Frame::COVERED, Some(Frame::FLAG)),
            ('+', _) => (Frame::COVERED, Some(Frame::CHECK)),
            ('*', _) => (Frame::COVERED, Some(Frame::MINE)),
            ('?', _) => (Frame::COVERED, Some(Frame::QUESTION)),
            _ => (Frame::COVERED, None),
        };
        let small = |frame: Frame| ui.small_themed_picture(frame.0);
        Widget::column(0.0)
            .with(small(tile))
            .with_all(glyph.map(|it| small(it).float(|_| {})))
    };
    let rows = sketch(pattern)
        .split(' ')
        .map(|row| Widget::row(0.0).with_all(row.chars().map(cell)));
    let board = Widget::column(0.0)
        .pad(2.0, 2.0)
        .round(ui.theme.corner / 3.0)
        .fill(ui.theme.colors.board);
    Widget::row(0.0)
        .centre()
        .size(px(4.0 * SIDE + 6.0), auto())
        .with(board.with_all(rows))
}
