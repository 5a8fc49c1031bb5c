//! Every option, on one page. A change takes effect at once.

use bevy::prelude::*;
use minefield::{
    Start, phrase,
    text::{Language, Phrase},
};

use super::page::{field, labelled, page, section};
use crate::{
    i18n::start_name,
    input::Rebinding,
    platform,
    screens::{
        Page, add_page,
        options::{choose, option_switch, style_switch},
    },
    settings::{
        CELL_SIZE, LONG_PRESS_MS, Options, Settings, Style, SystemTaste, ThemeName, keys::Command,
    },
    ui::{Action, Look, Range, ToggleFullScreen, Ui, Widget},
};

pub fn plugin(app: &mut App) {
    add_page(app, Page::Settings, view);
}

fn view(ui: Ui, system: Res<SystemTaste>, rebinding: Res<Rebinding>) -> Widget {
    let sections = [
        looks(&ui, &system),
        play(&ui),
        helpers(&ui),
        speed(&ui, &system),
        sound(&ui),
    ];
    let keys = ui.has_keys().then(|| keys(&ui, rebinding.0));
    page(&ui, "settings-title", sections.into_iter().chain(keys))
}

fn switch(ui: &Ui, label: &'static str, on: bool, set: fn(&mut Settings, bool)) -> Widget {
    ui.switch(
        Action::set(label, move |settings, _| set(settings, !on)),
        label,
        on,
    )
}

fn settings(world: &mut World) -> Mut<'_, Settings> {
    world.resource_mut()
}

fn looks(ui: &Ui, system: &SystemTaste) -> Widget {
    let now = &ui.settings;
    let automatic = || phrase!("settings-automatic");
    let name_of = |theme: ThemeName| Phrase::new(format!("theme-{}", theme.stem()));
    let wanted = now.in_force().theme;
    let awaited = wanted.filter(|&it| it != ui.theme.name);
    let themes = ThemeName::ALL.map(|it| (Some(it), name_of(it)));
    let themes = [(None, automatic())].into_iter().chain(themes);
    let languages = Language::ALL
        .iter()
        .map(|&it| (Some(it), Phrase::new(format!("language-{}", it.tag()))));
    let languages = [(None, automatic())].into_iter().chain(languages);

    // With a stepper, the first press would move its button from under the second.
    let scales =
        [75, 100, 125, 150, 175, 200].map(|it| (it, phrase!("settings-percent", percent = it)));
    let scale = ui.choice(
        "scale",
        scales,
        (now.ui_scale * 100.0).round() as u32,
        |world, percent| settings(world).ui_scale = percent as f32 / 100.0,
    );
    let rows = [
        field(
            ui,
            "settings-theme",
            Widget::column(4.0)
                .with(ui.choice(
                    "theme",
                    themes,
                    wanted.map(|_| ui.theme.name),
                    |world, theme| choose(world, |it| it.theme = theme),
                ))
                .with_all(
                    awaited.map(|it| ui.note(phrase!("settings-theme-waits", theme = name_of(it)))),
                ),
        ),
        field(
            ui,
            "settings-language",
            ui.choice("language", languages, now.language, |world, it| {
                settings(world).language = it
            }),
        ),
        field(ui, "settings-scale", scale),
        switch(
            ui,
            "settings-reduced-motion",
            !now.wants_motion(system),
            |it, on| it.reduced_motion = Some(on),
        ),
    ];
    let full_screen = platform::has_full_screen()
        .then(|| ui.switch(ToggleFullScreen, "settings-full-screen", now.full_screen));
    section(ui, "settings-looks", rows.into_iter().chain(full_screen))
}

fn play(ui: &Ui) -> Widget {
    let now = &ui.settings;
    let starts = [Start::Opening, Start::Safe].map(|start| (start, start_name(start)));
    let delay = Range {
        value: now.long_press_ms,
        min: *LONG_PRESS_MS.start(),
        max: *LONG_PRESS_MS.end(),
        step: 50.0,
    };
    let set_delay = Action::set("help-long-press", |it, ms| {
        it.long_press_ms = (ms / 10.0).round() * 10.0
    });
    let options = now.in_force();
    let start = ui.choice("start", starts, options.start, |world, start| {
        choose(world, |it| it.start = start)
    });
    let chords = match ui.has_mouse() {
        true => "settings-left-click-chords",
        false => "settings-tap-chords",
    };
    let rows = [
        style_switch(ui, Style::Plain),
        ui.note("settings-plain-about"),
        option_switch(ui, "settings-coach", options.coach, |it, on| it.coach = on),
        field(ui, "settings-start", start),
        ui.note("settings-start-about"),
        option_switch(
            ui,
            "settings-question-marks",
            options.question_marks,
            |it, on| it.question_marks = on,
        ),
        switch(ui, "settings-pencil-marks", now.pencil_marks, |it, on| {
            it.pencil_marks = on
        }),
        option_switch(ui, chords, options.left_click_chords, |it, on| {
            it.left_click_chords = on
        }),
        option_switch(
            ui,
            "settings-pause-on-blur",
            options.pause_on_blur,
            |it, on| it.pause_on_blur = on,
        ),
    ];
    let swap = ui.has_mouse().then(|| {
        switch(ui, "settings-swap-buttons", now.swap_buttons, |it, on| {
            it.swap_buttons = on
        })
    });
    let delay = field(
        ui,
        phrase!("settings-long-press-ms", ms = now.long_press_ms as u32),
        ui.slider(set_delay, "help-long-press", delay, Vec::new()),
    );
    section(
        ui,
        "settings-play",
        rows.into_iter().chain(swap).chain([delay]),
    )
}

/// Each says what it does, and then what it costs.
fn helpers(ui: &Ui) -> Widget {
    let all: [(_, fn(&mut Options) -> &mut bool); 6] = [
        ("helper-dim", |it| &mut it.helpers.dims_finished),
        ("helper-clock", |it| &mut it.helpers.hides_clock),
        ("helper-gentle", |it| &mut it.helpers.has_gentle_hints),
        ("helper-flag", |it| &mut it.helpers.flags_from_numbers),
        ("helper-count", |it| &mut it.helpers.counts_down),
        ("helper-obvious", |it| &mut it.helpers.clears_obvious),
    ];
    let rows = all.map(|(name, option)| {
        let on = *option(&mut ui.settings.in_force());
        let flip = Action::new(name, move |world, _| choose(world, |it| *option(it) = !on));
        (Widget::column(0.0).with(ui.switch(flip, name, on)))
            .with(ui.note(Phrase::new(format!("{name}-about"))))
    });
    section(ui, "settings-helpers", rows)
}

fn speed(ui: &Ui, system: &SystemTaste) -> Widget {
    let (now, cell_size) = (&ui.settings, ui.settings.cell_size_on(system));
    let sizes = [
        (false, phrase!("settings-cell-fit")),
        (true, phrase!("settings-cell-fixed")),
    ];
    let size = ui.choice("cell", sizes, cell_size.is_some(), |world, is_fixed| {
        choose(world, |it| {
            it.cell_size = is_fixed.then(|| it.cell_size.unwrap_or(32))
        })
    });
    let pixels = cell_size.map(|size| {
        let [value, min, max] = [size, *CELL_SIZE.start(), *CELL_SIZE.end()].map(f32::from);
        let set = Action::new("settings-cell-side", |world, value| {
            choose(world, |it| it.cell_size = Some(value as u8))
        });
        let shown = Widget::row(0.0).with(ui.fixed(format!("{size} px"), 16.0));
        labelled(
            ui,
            "settings-cell-side",
            ui.stepper(
                &set,
                "settings-cell-side",
                Range {
                    value,
                    min,
                    max,
                    step: 1.0,
                },
                shown,
            ),
        )
    });
    let rest = [
        switch(ui, "settings-tenths", now.shows_tenths, |it, on| {
            it.shows_tenths = on
        }),
        switch(ui, "settings-clicks", now.shows_clicks, |it, on| {
            it.shows_clicks = on
        }),
        switch(ui, "settings-pace", now.shows_pace, |it, on| {
            it.shows_pace = on
        }),
        ui.note("settings-pace-about"),
        style_switch(ui, Style::Tournament),
        ui.note("settings-tournament-about"),
    ];
    section(
        ui,
        "settings-speed",
        [field(ui, "settings-cell", size)]
            .into_iter()
            .chain(pixels)
            .chain(rest),
    )
}

fn sound(ui: &Ui) -> Widget {
    let volume = Range {
        value: ui.settings.volume,
        min: 0.0,
        max: 1.0,
        step: 0.1,
    };
    let set_volume = Action::set("settings-volume", |it, volume| {
        it.volume = (volume * 20.0).round() / 20.0
    });
    let rows = [
        field(
            ui,
            "settings-volume",
            ui.slider(set_volume, "settings-volume", volume, Vec::new()),
        ),
        switch(ui, "settings-mute", ui.settings.muted, |it, on| {
            it.muted = on
        }),
    ];
    let vibration = platform::can_vibrate().then(|| {
        switch(ui, "settings-vibration", ui.settings.vibration, |it, on| {
            it.vibration = on
        })
    });
    section(ui, "settings-sound", rows.into_iter().chain(vibration))
}

fn keys(ui: &Ui, waiting: Option<Command>) -> Widget {
    let rows = Command::all().map(|command| {
        let rebind = Action::new(command, move |world, _| {
            world.resource_mut::<Rebinding>().0 = (waiting != Some(command)).then_some(command);
        });
        let (label, look) = match waiting == Some(command) {
            true => (ui.localizer.say("settings-press-a-key"), Look::Primary),
            false => (ui.settings.keys.list(command), Look::Plain),
        };
        let name = format!("{}: {label}", ui.localizer.say(command.name()));
        let button = ui
            .button(rebind, None, label, look)
            .control(|it| it.name = name);
        labelled(
            ui,
            command.name(),
            button.style(|node| node.min_width = px(132)),
        )
    });
    let rows = Widget::grid(if ui.metrics.is_narrow() { 1 } else { 2 }, 6.0)
        .style(|node| node.column_gap = px(24))
        .with_all(rows);
    let reset = Action::set("settings-reset-keys", |it, _| it.keys = default());
    let reset = ui.button(
        reset,
        None,
        "settings-reset-keys",
        Look::enabled_if(ui.settings.keys != default()),
    );
    section(ui, "settings-keys", [rows, reset])
}
