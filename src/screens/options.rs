//! Changes the options that a style may lie over, for every screen that offers one.

use bevy::prelude::*;
use minefield::{phrase, text::Phrase};

use crate::{
    settings::{Options, Settings, Style},
    ui::{Action, Toasts, Ui, Widget},
};

fn name_of(style: Style) -> &'static str {
    match style {
        Style::Plain => "settings-plain",
        Style::Tournament => "settings-tournament",
    }
}

/// Makes the change, and says so if it ends a style.
pub fn choose(world: &mut World, edit: impl Fn(&mut Options)) {
    let left = world.resource_mut::<Settings>().choose(edit);
    let names = (left.into_iter().map(|it| Phrase::new(name_of(it))))
        .reduce(|first, second| phrase!("two-things", first = first, second = second));
    if let Some(names) = names {
        (world.resource_mut::<Toasts>()).tell(phrase!("settings-style-left", style = names));
    }
}

pub fn option_switch(
    ui: &Ui,
    label: &'static str,
    on: bool,
    set: fn(&mut Options, bool),
) -> Widget {
    let flip = Action::new(label, move |world, _| choose(world, |it| set(it, !on)));
    ui.switch(flip, label, on)
}

pub fn style_switch(ui: &Ui, style: Style) -> Widget {
    let on = ui.settings.has_style(style);
    let flip = Action::set(style, move |settings, _| settings.set_style(style, !on));
    ui.switch(flip, name_of(style), on)
}
