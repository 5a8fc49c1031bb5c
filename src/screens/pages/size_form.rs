//! Columns, rows and mines, each of which can be typed, stepped or slid.

use bevy::prelude::*;
use minefield::{Error, Grid, Preset, Shape, Size, phrase, text::Phrase};

use super::page::labelled;
use crate::ui::{Action, Icon, Range, Ui, Widget};

/// The columns, rows and mines so far, which may be impossible, and their shape.
#[derive(Resource, Clone)]
pub struct Draft([usize; 3], pub Shape);

impl Draft {
    pub fn of(size: Size) -> Self {
        let grid = size.grid();
        Self(
            [grid.width().into(), grid.height().into(), size.mines()],
            grid.shape(),
        )
    }

    pub fn size(&self) -> Result<Size, Error> {
        Size::on(Grid::shaped(self.1, self.0[0], self.0[1])?, self.0[2])
    }
}

pub fn size_form(ui: &Ui, draft: &Draft) -> Widget {
    let ([width, height, _], size) = (draft.0, draft.size());
    let most_mines = width.saturating_mul(height).clamp(2, 255 * 255) - 1;
    let verdict = match &size {
        Ok(size) => Widget::row(8.0).with(ui.note(about(*size, [width, height])).shrink()),
        Err(error) => (Widget::row(8.0).with(ui.icon(Icon::Warning, ui.theme.colors.bad)))
            .with(ui.text(error.phrase()).tint(ui.theme.colors.bad).shrink()),
    };
    let numbers = Widget::column(2.0)
        .with(number(ui, draft, 0, "custom-width", 2..=255))
        .with(number(ui, draft, 1, "custom-height", 2..=255))
        .with(number(ui, draft, 2, "custom-mines", 1..=most_mines))
        .with(verdict.style(|node| node.min_height = px(42)));
    ui.card(numbers)
}

/// How dense `size` is, and how its sides were rounded if they are not those that were `typed`.
fn about(size: Size, typed: [usize; 2]) -> Phrase {
    let percent = |it: Size| (100 * it.mines() + it.grid().area() / 2) / it.grid().area();
    let (grid, expert) = (size.grid(), Preset::Expert.size_on(size.grid().shape()));
    let density = phrase!(
        "custom-density",
        percent = percent(size),
        expert = percent(expert.unwrap_or(Preset::Expert.size()))
    );
    match [grid.width(), grid.height()].map(usize::from) == typed {
        true => density,
        false => phrase!(
            "custom-rounded",
            width = grid.width(),
            height = grid.height(),
            density = density
        ),
    }
}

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
    let (slide, range) = match (index, draft.0[0].saturating_mul(draft.0[1]) as f32) {
        // A large board has more mines than the slider has pixels, so there it goes by whole percents.
        (2, area @ 256.0..) => {
            let slide = Action::new(name, move |world, percent| {
                set.fire(world, percent.round() * area / 100.0)
            });
            (
                slide,
                Range {
                    value: 100.0 * range.value / area,
                    min: 1.0,
                    max: 50.0,
                    step: 1.0,
                },
            )
        }
        _ => (set, range),
    };
    let what = phrase!("step-slider", what = phrase!(name));
    let slider = ui.slider(slide.within("step-slider"), what, range, Vec::new());
    match ui.metrics.is_narrow() {
        true => Widget::column(0.0)
            .with(labelled(ui, name, stepper))
            .with(slider),
        false => (Widget::row(12.0)
            .pad(0.0, 4.0)
            .with(ui.text(name).size(px(90), auto())))
        .with(stepper)
        .with(slider.grow()),
    }
}
