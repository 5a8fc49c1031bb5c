//! The set-up of a game: any shape, size and number of mines.

use bevy::prelude::*;

use minefield::{Shape, Size};

use super::{
    page::page,
    size_form::{Draft, size_form},
};
use crate::{
    board_view::ShapePictures,
    i18n::shape_name,
    screens::{Page, add_page, menu},
    settings::Settings,
    storage::History,
    ui::{Action, Icon, Kind, Look, Shortcut, Ui, Widget},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Page::Custom),
        |settings: Res<Settings>, mut commands: Commands| {
            commands.insert_resource(Draft::of(settings.custom_size));
        },
    );
    add_page(app, Page::Custom, view);
}

fn view(ui: Ui, draft: Res<Draft>, history: Res<History>, pictures: Res<ShapePictures>) -> Widget {
    let size = draft.size().ok();
    let look = if size.is_some() {
        Look::Primary
    } else {
        Look::Disabled
    };
    let begin = size.map(|size| (size, menu::play(&ui, size)));
    let play = Action::new("custom-play", move |world, _| {
        if let Some((size, begin)) = &begin {
            world.resource_mut::<Settings>().custom_size = *size;
            begin.fire(world, 0.0);
        }
    });
    let play = ui
        .button(play, Icon::Play, "custom-play", look)
        .shortcut(Shortcut::Default);
    let modes = menu::modes(&ui, size.unwrap_or(ui.settings.custom_size), &history);
    let choices = Widget::column(8.0)
        .with(shapes(&ui, &draft, &pictures))
        .with(presets(&ui, &draft))
        .with(size_form(&ui, &draft));
    page(&ui, "custom-title", [choices, modes, play])
}

/// Changes the draft's shape. A size that has a name becomes that shape's own size of the name.
fn reshape(
    ui: &Ui,
    draft: &Draft,
    shape: Shape,
    name: impl PartialEq + Send + Sync + 'static,
) -> Action {
    let key = menu::common_sizes(ui, draft.1)
        .find(|it| Ok(it.0) == draft.size())
        .map(|it| it.1);
    let alike = menu::common_sizes(ui, shape).find(|it| Some(it.1) == key);
    Action::new(name, move |world, _| match alike {
        Some((size, _)) => world.insert_resource(Draft::of(size)),
        None => world.resource_mut::<Draft>().1 = shape,
    })
}

fn shapes(ui: &Ui, draft: &Draft, pictures: &ShapePictures) -> Widget {
    let (tiling, wraps) = (draft.1.wrapping(false), draft.1.wraps());
    let buttons = Shape::ALL.iter().enumerate().map(|(index, &shape)| {
        let look = if shape == tiling {
            Look::Chosen
        } else {
            Look::Plain
        };
        let choose = reshape(
            ui,
            draft,
            shape.wrapping(wraps && shape.tiling().can_wrap),
            shape,
        );
        (ui.pressable(choose, shape_name(shape), look)
            .stack(2.0)
            .pad(0.0, 4.0))
        .control(|control| control.kind = Kind::Toggle(shape == tiling))
        .with_all(pictures.widget(ui, index))
        .with(ui.fixed(shape_name(shape), 12.0))
        .tint(ui.ink(look))
    });
    let buttons = Widget::grid(4, 6.0).with_all(buttons);
    let can_wrap = tiling.tiling().can_wrap;
    let flip = reshape(ui, draft, tiling.wrapping(!wraps), "custom-wrap");
    let wrap = (ui.switch(flip, "custom-wrap", wraps))
        .control(|control| control.enabled = can_wrap)
        .when(!can_wrap, |it| it.tint(ui.ink(Look::Disabled)));
    match ui.metrics.is_narrow() {
        true => Widget::column(0.0).with(buttons).with(wrap),
        false => Widget::row(20.0)
            .with(buttons.grow())
            .with(wrap.size(px(170), auto())),
    }
}

/// The named sizes, each of which fills in the form. A shape with none keeps their room, so that nothing moves.
fn presets(ui: &Ui, draft: &Draft) -> Widget {
    let sizes = Vec::from_iter(menu::common_sizes(ui, draft.1).map(|it| it.0));
    let chip = |size: Size| {
        let is_chosen = draft.size() == Ok(size);
        let look = if is_chosen { Look::Chosen } else { Look::Plain };
        let name = menu::short_name_of_size(ui, size);
        let fill_in = Action::new(name.id().to_string(), move |world, _| {
            world.insert_resource(Draft::of(size))
        });
        (ui.pressable(fill_in, &name, look).pad(6.0, 0.0))
            .control(|control| control.kind = Kind::Toggle(is_chosen))
            .style(|node| node.flex_grow = 1.0)
            .with(ui.bold(&name, 14.0).tint(ui.ink(look)))
    };
    let none = sizes
        .is_empty()
        .then(|| ui.note("custom-no-presets").shrink());
    (Widget::row(6.0).wrap().centre().at_least(0.0, 44.0))
        .with_all(sizes.into_iter().map(chip))
        .with_all(none)
}
