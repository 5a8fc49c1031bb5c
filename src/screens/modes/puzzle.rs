//! A puzzle, in progress and solved.

use bevy::prelude::*;
use minefield::{
    phrase,
    puzzle::{Slip, journey},
    text::Phrase,
};

use crate::{
    board::Undo,
    board_view::PuzzleOnShow,
    input::Diverted,
    modes::{
        PlayAgain,
        honours::Honour,
        pencil::PencilEdits,
        puzzle::{
            Endless, InPuzzle, NextPuzzle, PutSlipAway, PuzzleProgress, SharePuzzle, Which,
            title_of,
        },
    },
    screens::{
        Page, Screen, add_game_screen,
        game::{
            advice,
            bar::{Bar, home_button},
            game_over::{GameOver, Verdict, primary, tool},
            honours::landing,
            hud::Hud,
            playing::{Dock, Playing},
            tools,
        },
        go,
        journey::{end_of_chapter, stars, stars_with},
    },
    settings::keys::Command,
    ui::{Icon, Look, Ui, Widget},
};

pub fn plugin(app: &mut App) {
    add_game_screen::<InPuzzle, _>(app, Screen::Playing, playing);
    add_game_screen::<InPuzzle, _>(app, Screen::GameOver, over);
}

fn bar(ui: &Ui, hud: &Hud, current: &InPuzzle) -> Bar {
    let level = phrase!("puzzle-level", level = current.level.unwrap_or(0));
    let to_the_map = || {
        ui.icon_button(
            go(Screen::Menu).and(go(Page::Journey)),
            Icon::Back,
            "journey",
            Look::Flat,
        )
    };
    let (leave, about) = match current.which {
        Which::Stop(chapter, place) => {
            let place = phrase!("puzzle-place", chapter = chapter + 1, place = place + 1);
            (
                to_the_map(),
                phrase!("two-things", first = place, second = level),
            )
        }
        Which::Endless(_) => (to_the_map(), level),
        Which::Daily(_) | Which::Sent(_) => (home_button(ui), level),
    };
    let earned = stars(ui, current.score.stars(), false)
        .at_least(84.0, 0.0)
        .centre();
    Bar::new(
        leave,
        title_of(&current.which),
        about,
        [hud.mine_counter(ui), earned],
        [],
    )
}

/// The count of each coloured region, by its colour and shape.
fn colour_counts(ui: &Ui, hud: &Hud, puzzle: &PuzzleOnShow) -> Option<Widget> {
    let chips = puzzle
        .colours()
        .enumerate()
        .map(|(colour, (index, region))| {
            let (ink, shape) = ui.theme.group(colour);
            let count = puzzle.count(region, &hud.cells, *hud.numbers);
            let words = ui.localizer.say(phrase!("puzzle-mines", count = count));
            let said = phrase!(
                "spoken-region",
                number = index + 1,
                mines = puzzle.mines_in(region),
                cells = region.cells.len()
            );
            (Widget::row(4.0).with(ui.small_icon(shape, ink))).with(
                ui.bold(words, 15.0)
                    .tint(ink)
                    .quietly_spoken(ui.localizer.say(said)),
            )
        });
    let chips = Vec::from_iter(chips);
    (!chips.is_empty()).then(|| {
        Widget::row(14.0)
            .wrap()
            .centre()
            .style(|node| node.row_gap = px(0))
            .with_all(chips)
    })
}

/// The stops that are the first to need something, which their message `stop-NAME-tip` tells.
const WITH_A_TIP: [&str; 3] = ["plus", "teacup", "fish"];

/// A chapter's idea stays on show all through its first puzzle, and so does a tip. Whoever has skipped that puzzle, or is
/// outside the Journey, is told the rules until the first move.
fn teaching(
    hud: &Hud,
    current: &InPuzzle,
    puzzle: &PuzzleOnShow,
    progress: &PuzzleProgress,
) -> Option<Phrase> {
    let about = |name: &str| Phrase::new(format!("chapter-{name}-about"));
    match current.which {
        Which::Stop(chapter, 0) => Some(about(journey()[chapter].name)),
        Which::Stop(chapter, place) => {
            let name = journey()[chapter].stops[place].name;
            if WITH_A_TIP.contains(&name) {
                return Some(Phrase::new(format!("stop-{name}-tip")));
            }
            let has_skipped = progress.solved(&Which::Stop(chapter, 0)).is_none();
            (has_skipped && !current.can_undo(&hud.game)).then(|| about(journey()[chapter].name))
        }
        Which::Daily(_) | Which::Sent(_) if !current.can_undo(&hud.game) => {
            let has_silent = puzzle
                .grid()
                .cells()
                .any(|it| puzzle.layout().is_silent(it));
            let has_lines = puzzle.regions().iter().any(|it| it.label().is_some());
            let more = [
                has_silent.then(|| phrase!("puzzle-silent")),
                has_lines.then(|| about("lines")),
            ];
            let join = |first, second| phrase!("coach-join", first = first, second = second);
            Some(
                more.into_iter()
                    .flatten()
                    .fold(phrase!("puzzle-rule"), join),
            )
        }
        _ => None,
    }
}

fn slip_words(slip: &Slip) -> Phrase {
    match slip {
        Slip::Mine(proof) if proof.picture().is_some() => phrase!("puzzle-slip-mine"),
        Slip::Mine(proof) => phrase!(
            "coach-join",
            first = phrase!("puzzle-slip-mine"),
            second = proof.text.clone()
        ),
        _ => phrase!("puzzle-slip"),
    }
}

fn playing(
    ui: Ui,
    playing: Playing,
    mode: Single<(&InPuzzle, &PuzzleOnShow, &PencilEdits, Has<Diverted>)>,
    endless: Res<Endless>,
    progress: Res<PuzzleProgress>,
) -> Widget {
    let (hud, (current, puzzle, edits, has_pencil)) = (&playing.hud, *mode);
    let undo = match has_pencil {
        true => tools::undo_marks(&ui, edits),
        false => (ui.tool(
            Undo,
            Icon::Undo,
            "play-undo",
            Look::enabled_if(current.can_undo(&hud.game)),
        ))
        .key(Command::Undo),
    };
    let can_skip = matches!(current.which, Which::Stop(..) | Which::Endless(_));
    let skip = can_skip.then(|| ui.tool(NextPuzzle, Icon::StepForward, "puzzle-skip", Look::Plain));
    let second = match has_pencil {
        true => Some(tools::erase(&ui, &hud.game)),
        false => tools::clear(&ui, &hud.game),
    };
    let zoom = hud
        .zoom_button(&ui)
        .filter(|_| ui.metrics.is_desk() || second.is_none());
    let hint = match current.slip {
        Some(_) => ui
            .tool(PutSlipAway, Icon::Check, "puzzle-got-it", Look::Primary)
            .key(Command::Hint),
        None => hud.hint_button(&ui),
    };
    let pencil = tools::pencil(&ui, &hud.game, has_pencil);
    let tools = [
        Some(undo),
        Some(pencil),
        Some(hint),
        skip,
        second,
        zoom,
        playing.swap_button(&ui),
    ];

    let said = (current.slip.as_ref().map(|it| slip_words(&it.0)))
        .or_else(|| hud.advice(&ui))
        .or_else(|| endless.is_awaited().then(|| phrase!("puzzle-making")))
        .or_else(|| teaching(hud, current, puzzle, &progress));
    let (mut words, mut bubble) = advice::panel_or_bubble(&ui, hud, said);
    // A proof's groups take over the colours.
    let mut legend = colour_counts(&ui, hud, puzzle).filter(|_| hud.proof.sum().is_none());
    if let Some(counts) = legend.take_if(|_| ui.metrics.is_desk()) {
        words = Some(Widget::column(10.0).with(counts).with_all(words));
    } else if bubble.is_some() {
        // Over the tools, they would lie under the bubble.
        bubble = bubble.map(|it| it.with_all(legend.take()));
    }
    let dock = Dock {
        tools: tools.into_iter().flatten().collect(),
        words,
        bubble,
        legend,
        is_wordy: false,
    };
    playing.screen(&ui, bar(&ui, hud, current), dock)
}

fn over(
    ui: Ui,
    over: GameOver,
    current: Single<&InPuzzle>,
    endless: Res<Endless>,
    progress: Res<PuzzleProgress>,
) -> Widget {
    let (score, share) = (&current.score, "share-title");
    let again = tool(
        &ui,
        PlayAgain,
        Icon::Restart,
        "learn-again",
        "over-same-board-short",
    );
    let buttons = match current.which {
        Which::Daily(_) => vec![primary(&ui, SharePuzzle, Some(Icon::Share), share), again],
        _ => vec![
            primary(&ui, NextPuzzle, None, "puzzle-next"),
            tool(&ui, SharePuzzle, Icon::Share, share, share),
            again,
        ],
    };
    let land = |place, star| landing(star, &over.honours, Honour::Star(place));
    let cost = phrase!(
        "puzzle-cost",
        all = score.cost(),
        slips = score.slips.len(),
        hints = score.hints.len()
    );
    let making = endless.is_awaited().then(|| phrase!("puzzle-making"));
    let verdict = Verdict {
        title: "puzzle-solved",
        is_timed: false,
        meaning: Some(stars_with(&ui, score.stars(), false, land)),
        remarks: [cost]
            .into_iter()
            .chain(end_of_chapter(&progress, &current.which))
            .chain(making)
            .collect(),
        offer: None,
        seldom: Vec::new(),
        buttons,
    };
    over.screen(&ui, bar(&ui, &over.hud, &current), verdict)
}
