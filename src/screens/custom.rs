//! Choosing any size and number of mines.

use bevy::prelude::*;
use minefield::{Size, phrase};

use super::{Page, add_page, menu, page::page};
use crate::{
    modes::own_game::NewGame,
    settings::Settings,
    ui::{Action, Icon, Look, Range, Shortcut, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Page::Custom),
        |settings: Res<Settings>, mut commands: Commands| {
            let (grid, mines) = (settings.custom_size.grid(), settings.custom_size.mines());
            commands.insert_resource(Draft([grid.width().into(), grid.height().into(), mines]));
        },
    );
    add_page(app, Page::Custom, view);
}

/// The columns, rows and mines so far, which may be impossible.
#[derive(Resource)]
struct Draft([usize; 3]);

fn view(ui: Ui, draft: Res<Draft>) -> Widget {
    let [width, height, mines] = draft.0;
    let size = Size::new(width, height, mines);
    let most_mines = width.saturating_mul(height).clamp(2, 255 * 255) - 1;
    let verdict = match &size {
        Ok(_) => Widget::row(8.0).with(ui.note(phrase!(
            "custom-density",
            percent = (100 * mines + width * height / 2) / (width * height)
        ))),
        Err(error) => (Widget::row(8.0).with(ui.icon(Icon::Warning, ui.theme.colors.bad)))
            .with(ui.text(error.phrase()).tint(ui.theme.colors.bad).shrink()),
    };
    let look = if size.is_ok() {
        Look::Primary
    } else {
        Look::Disabled
    };
    let play = Action::new("custom-play", move |world, _| {
        if let Ok(size) = size {
            world.resource_mut::<Settings>().custom_size = size;
            world.trigger(NewGame(size));
        }
    });
    let numbers = Widget::column(2.0)
        .with(number(&ui, &draft, 0, "custom-width", 2..=255))
        .with(number(&ui, &draft, 1, "custom-height", 2..=255))
        .with(number(&ui, &draft, 2, "custom-mines", 1..=most_mines))
        .with(verdict.style(|node| node.min_height = px(42)));
    let play = ui
        .button(play, Icon::Play, "custom-play", look)
        .shortcut(Shortcut::Default);
    page(
        &ui,
        "custom-title",
        [ui.card(numbers), menu::modes(&ui), play],
    )
}

/// A number that can be typed, stepped or slid.
fn number(
    ui: &Ui,
    draft: &Draft,
    index: usize,
    name: &'static str,
    within: std::ops::RangeInclusive<usize>,
) -> Widget {
    let value = draft.0[index];
    let range = Range {
        value: value as f32,
        min: *within.start() as f32,
        max: *within.end() as f32,
        step: 1.0,
    };
    let set = Action::new(name, move |world, value| {
        world.resource_mut::<Draft>().0[index] = value.round() as usize;
    });
    let typed = ui.number_field(set.clone(), name, value as u32);
    let stepper = ui.stepper(&set, name, range, typed);
    let slider = ui.slider(
        set.within("step-slider"),
        phrase!("step-slider", what = phrase!(name)),
        range,
        Vec::new(),
    );
    match ui.metrics.is_narrow() {
        true => Widget::column(0.0)
            .with(Widget::row(8.0).with(ui.text(name).grow()).with(stepper))
            .with(slider),
        false => (Widget::row(12.0)
            .pad(0.0, 4.0)
            .with(ui.text(name).size(px(90), auto())))
        .with(stepper)
        .with(slider.grow()),
    }
}
