//! The sizes on offer, each with the player's best time. One click starts a game.

use std::collections::HashMap;

use bevy::prelude::*;
use minefield::{Preset, Size, phrase, text::Phrase};

use crate::{
    board_view::FINGER_CELL,
    i18n::{readable_time, size_name, size_numbers},
    modes::own_game::NewGame,
    screens::{board_layout::room_for_cells, go},
    states::{Page, Screen},
    steps::Step,
    storage::{Category, Figures, History},
    ui::{Action, Icon, Look, Ui, UiMetrics, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bests>();
    let recount = |history: Res<History>, mut bests: ResMut<Bests>| {
        if history.is_changed() {
            bests.0 = history.figures_where(|_| true);
        }
    };
    app.add_systems(
        Update,
        recount.run_if(in_state(Screen::Menu)).in_set(Step::Coach),
    );
}

/// The figures of every kind of game that has been played, as of the menu.
#[derive(Resource, Default, Deref)]
pub struct Bests(HashMap<Category, Figures>);

/// The size that fills a small screen with cells for fingers.
fn pocket(ui: &Ui) -> Option<Size> {
    /// Between Beginner's and Intermediate's.
    const DENSITY: f32 = 0.14;
    let metrics = UiMetrics {
        label_scale: 1.0,
        ..*ui.metrics
    };
    let cell = FINGER_CELL / ui.settings.ui_scale.min(1.0);
    let cells = (room_for_cells(metrics) / cell).floor();
    let mines = (cells.element_product() * DENSITY).round();
    Size::new(cells.x as usize, cells.y as usize, mines as usize)
        .ok()
        .filter(|_| metrics.is_small())
}

pub fn name_of_size(ui: &Ui, size: Size) -> Phrase {
    match [ui.settings.pocket_size, pocket(ui)].contains(&Some(size)) {
        true => phrase!("size-pocket"),
        false => size_name(size),
    }
}

/// What Play starts.
pub(super) fn usual(ui: &Ui, is_new: bool) -> Size {
    let latest = ui.settings.size;
    let wants_pocket = is_new || ui.settings.pocket_size == Some(latest);
    pocket(ui).filter(|_| wants_pocket).unwrap_or(latest)
}

pub(super) fn play(ui: &Ui, size: Size) -> Action {
    let is_pocket = pocket(ui) == Some(size);
    let remember = Action::set("size-pocket", move |settings, _| {
        settings.pocket_size = Some(size).filter(|_| is_pocket).or(settings.pocket_size);
    });
    remember.and(NewGame(size).into())
}

pub(super) fn cards(ui: &Ui, bests: &Bests) -> Widget {
    let common = [Preset::Beginner, Preset::Intermediate, Preset::Expert].map(Preset::size);
    let cards = pocket(ui)
        .into_iter()
        .chain(common)
        .map(|size| card(ui, bests, size, Look::Card));
    let columns = ui
        .metrics
        .columns(if ui.metrics.is_small() { 2 } else { 3 });
    Widget::column(4.0)
        .with(Widget::grid(columns, 8.0).with_all(cards))
        .with_all((!ui.metrics.is_small()).then(|| rare_cards(ui, bests, Look::Flat)))
}

pub(super) fn rare_cards(ui: &Ui, bests: &Bests, look: Look) -> Widget {
    let custom = (ui
        .pressable(go(Page::Custom), "custom-title", look)
        .stack(0.0)
        .pad(4.0, 4.0))
    .with(ui.bold("custom-title", title_size(look)))
    .with(ui.caption("custom-about").centre_lines());
    Widget::grid(
        ui.metrics
            .columns(if ui.metrics.is_narrow() { 2 } else { 3 }),
        8.0,
    )
    .with_all([Preset::Mini, Preset::Master].map(|it| card(ui, bests, it.size(), look)))
    .with(custom)
}

fn title_size(look: Look) -> f32 {
    if look == Look::Flat { 15.0 } else { 18.0 }
}

fn card(ui: &Ui, bests: &Bests, size: Size, look: Look) -> Widget {
    let (mode, name) = (ui.settings.mode, name_of_size(ui, size));
    let figures = bests.get(&Category::Board(
        size,
        mode,
        mode.start_rule(ui.settings.start),
        mode.grade_rule(ui.settings.grade.unwrap_or_default()),
    ));
    let best = figures.and_then(|it| it.best_ms).map(|ms| {
        (Widget::row(3.0).with(ui.small_icon(Icon::Star, ui.theme.colors.warning)))
            .with(ui.caption(readable_time(ms)).tint(ui.theme.colors.text))
    });
    let is_large = look == Look::Card && !ui.metrics.is_small();
    let numbers =
        (is_large || best.is_none()).then(|| ui.caption(size_numbers(size)).centre_lines());
    (ui.pressable(play(ui, size), &name, look)
        .stack(0.0)
        .pad(4.0, 4.0))
    .at_least(0.0, if is_large { 84.0 } else { 52.0 })
    .with(ui.bold(&name, title_size(look)))
    .with_all(numbers)
    .with_all(best)
}
