//! The map of the Journey: its chapters, their stars and what is next, and then the endless puzzles.

use bevy::prelude::*;
use minefield::{phrase, puzzle::journey, text::Phrase};

use super::{
    Page, add_page, go,
    pages::page::{entry, meter, page, section},
};
use crate::{
    board_view::outline_picture,
    modes::puzzle::{Endless, OpenPuzzle, PlayEndless, PuzzleProgress, Which, title_of},
    steps::Step,
    ui::{Action, Icon, Kind, Look, ScaledAtlas, Scroll, Shortcut, Ui, UiMetrics, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Map>();
    app.add_systems(OnEnter(Page::Journey), turn_to_the_next);
    app.add_systems(
        Update,
        paint
            .run_if(in_state(Page::Journey))
            .after(Step::Save)
            .before(Step::Compose),
    );
    add_page(app, Page::Journey, view);
}

/// In the units of widgets.
const PICTURE: f32 = 44.0;
/// The least height of a folded chapter, with the gap below it.
const FOLDED: f32 = 54.0;

#[derive(Resource, Default)]
struct Map {
    /// The chapter that is unfolded.
    chapter: Option<usize>,
    /// The outlines of its puzzles, and which chapter they were painted for.
    pictures: Vec<ScaledAtlas>,
    painted: Option<usize>,
    /// A puzzle from a link that is not finished.
    sent: Option<Which>,
}

fn turn_to_the_next(progress: Res<PuzzleProgress>, mut map: ResMut<Map>) {
    map.chapter = match progress.current_stop() {
        Some(Which::Stop(chapter, _)) => Some(chapter),
        _ => None,
    };
    map.sent = progress.unfinished("sent").next();
}

fn paint(metrics: Res<UiMetrics>, mut map: ResMut<Map>, mut images: ResMut<Assets<Image>>) {
    let side = (PICTURE * metrics.scale).round() as u32;
    if map.painted != map.chapter || map.pictures.first().is_some_and(|it| it.side != side) {
        let stops = map.chapter.into_iter().flat_map(|it| &journey()[it].stops);
        map.pictures = stops
            .map(|it| outline_picture(it.puzzle().grid(), side, &mut images))
            .collect();
        map.painted = map.chapter;
    }
}

/// Three stars, of which `earned` are bright. The others are dots, so that colour is not all that tells them apart.
pub fn stars(ui: &Ui, earned: u8, is_small: bool) -> Widget {
    stars_with(ui, earned, is_small, |_, star| star)
}

/// The same, with each of the three passed through `edit` along with its place.
pub fn stars_with(
    ui: &Ui,
    earned: u8,
    is_small: bool,
    edit: impl Fn(u8, Widget) -> Widget,
) -> Widget {
    let (colors, side) = (&ui.theme.colors, if is_small { 16.0 } else { 24.0 });
    let star = |place| match (place < earned, is_small) {
        (true, true) => ui.small_icon(Icon::Star, colors.highlight),
        (true, false) => ui.icon(Icon::Star, colors.highlight),
        (false, _) => {
            let dot = Widget::row(0.0)
                .size(px(side / 4.0), px(side / 4.0))
                .round(side);
            (Widget::row(0.0).centre().size(px(side), px(side)))
                .with(dot.fill(colors.muted.with_alpha(0.5)))
        }
    };
    let row = Widget::row(0.0).with_all((0..3).map(|it| edit(it, star(it))));
    row.when(!is_small, |it| {
        it.quietly_spoken(ui.localizer.say(phrase!("puzzle-stars", count = earned)))
    })
}

/// The stars that `stops` have earned, and those that they could.
fn tally(progress: &PuzzleProgress, stops: impl Iterator<Item = Which>) -> (usize, usize) {
    stops.fold((0, 0), |(earned, all), it| {
        (earned + usize::from(progress.stars(&it)), all + 3)
    })
}

/// What to say after `which`, if that is the finale of a chapter.
pub fn end_of_chapter(progress: &PuzzleProgress, which: &Which) -> Option<Phrase> {
    let &Which::Stop(index, place) = which else {
        return None;
    };
    let count = journey()[index].stops.len();
    let (earned, all) = tally(progress, (0..count).map(|it| Which::Stop(index, it)));
    (place + 1 == count).then(|| {
        phrase!(
            "journey-finale",
            number = index + 1,
            earned = earned,
            all = all
        )
    })
}

/// What leads here from the menu.
pub fn card(ui: &Ui, progress: &PuzzleProgress) -> Widget {
    let (earned, _) = tally(progress, Which::stops());
    let about = match progress.current_stop() {
        _ if earned == 0 => phrase!("journey-about"),
        Some(next) => phrase!(
            "journey-next",
            title = title_of(&next),
            stars = phrase!("puzzle-stars", count = earned)
        ),
        None => phrase!(
            "journey-done",
            stars = phrase!("puzzle-stars", count = earned)
        ),
    };
    entry(ui, go(Page::Journey), Icon::Peak, "journey", Some(about)).pad(12.0, 10.0)
}

fn view(ui: Ui, map: Res<Map>, progress: Res<PuzzleProgress>, endless: Res<Endless>) -> Widget {
    let next = progress.current_stop();
    let go_on = next.clone().map(|which| {
        let id = if progress.begun(&which).is_some() {
            "journey-continue"
        } else {
            "journey-play"
        };
        let label = phrase!(id, title = title_of(&which));
        (ui.button(
            Action::from(OpenPuzzle(which)).within(id),
            Icon::Play,
            label,
            Look::Primary,
        ))
        .at_least(0.0, 52.0)
        .shortcut(Shortcut::Default)
    });
    let sent = (map.sent.clone())
        .map(|it| ui.button(OpenPuzzle(it), Icon::Link, "journey-sent", Look::Plain));
    let chapters = (0..journey().len()).map(|it| chapter(&ui, &map, &progress, it, next.as_ref()));
    let levels = (1..=5).map(|level| {
        let name = ui.localizer.say(phrase!("puzzle-level", level = level));
        (ui.button(PlayEndless(level), None, level.to_string(), Look::Plain))
            .control(|it| it.name = name)
    });
    let about = if endless.is_awaited() {
        "puzzle-making"
    } else {
        "journey-endless-about"
    };
    let endless = section(
        &ui,
        "puzzle-endless",
        [ui.note(about), Widget::grid(5, 6.0).with_all(levels)],
    );
    let chapters = Widget::column(6.0).with_all(chapters);
    page(
        &ui,
        "journey",
        go_on.into_iter().chain(sent).chain([chapters, endless]),
    )
}

fn chapter(
    ui: &Ui,
    map: &Map,
    progress: &PuzzleProgress,
    index: usize,
    next: Option<&Which>,
) -> Widget {
    let (chapter, is_open) = (&journey()[index], map.chapter == Some(index));
    let stops = (0..chapter.stops.len()).map(|place| Which::Stop(index, place));
    let (earned, all) = tally(progress, stops.clone());
    let title = phrase!(
        "journey-chapter",
        number = index + 1,
        title = Phrase::new(format!("chapter-{}", chapter.name))
    );
    let folded_above = index as f32 * FOLDED * ui.metrics.scale;
    let fold = Action::new((Page::Journey, index), move |world, _| {
        world.resource_mut::<Map>().chapter = (!is_open).then_some(index);
        // A chapter above may fold as this one opens, which would pull it out of sight.
        let mut scroll = world.resource_mut::<Scroll>();
        scroll.offset = scroll.offset.min(folded_above);
    });
    let line = (Widget::row(4.0).with(ui.bold(&title, 17.0).grow()))
        .with(ui.small_icon(Icon::Star, ui.theme.colors.highlight))
        .with(
            ui.fixed(format!("{earned} / {all}"), 14.0)
                .tint(ui.theme.colors.muted),
        );
    let heading = (ui
        .pressable(fold, &title, Look::Flat)
        .stack(4.0)
        .align(AlignItems::Stretch))
    .control(|control| control.kind = Kind::Toggle(is_open))
    .pad(8.0, 8.0)
    .with(line)
    .with(meter(ui, earned as f32 / all as f32, 4.0));
    let card = ui.card(Widget::column(4.0)).pad(4.0, 2.0).with(heading);
    if !is_open {
        return card;
    }
    let tiles = stops
        .zip(&map.pictures)
        .map(|(which, picture)| stop(ui, progress, picture, next == Some(&which), which));
    let columns = match ui.metrics.is_narrow() {
        true => ui.metrics.columns(3).max(2),
        false => 6,
    };
    card.with(Widget::grid(columns, 2.0).pad(0.0, 4.0).with_all(tiles))
}

fn stop(
    ui: &Ui,
    progress: &PuzzleProgress,
    picture: &ScaledAtlas,
    is_next: bool,
    which: Which,
) -> Widget {
    let (earned, title, colors) = (progress.stars(&which), title_of(&which), &ui.theme.colors);
    let name = phrase!(
        "two-things",
        first = title.clone(),
        second = phrase!("puzzle-stars", count = earned)
    );
    let ink = if earned > 0 || is_next {
        colors.accent
    } else {
        colors.muted.mix(&colors.panel, 0.35)
    };
    (ui.pressable(
        OpenPuzzle(which),
        name,
        if is_next { Look::Chosen } else { Look::Flat },
    ))
    .stack(1.0)
    .pad(2.0, 6.0)
    .with(ui.picture(picture, 0, PICTURE).tint(ink))
    .with(ui.fixed(title, 12.0))
    .with(stars(ui, earned, true))
}
