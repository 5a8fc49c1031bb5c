//! The window: its size, title and full screen, and the scale of what is in it.

use std::num::NonZero;

use bevy::{
    prelude::*,
    window::{WindowMode, WindowResized},
};

use crate::{Step, platform, settings::Settings, words::Words};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Space>();
    app.add_observer(toggle_full_screen);
    app.add_systems(
        Update,
        (
            retitle.run_if(resource_changed::<Words>),
            remember_size.run_if(on_message::<WindowResized>),
            measure,
        )
            .chain()
            .in_set(Step::Save),
    );
}

const SMALLEST: Vec2 = Vec2::new(340.0, 340.0);

pub fn plugin_for(settings: &Settings) -> WindowPlugin {
    let [width, height] = settings.window.map(|side| side.clamp(340, 8192));
    let window = Window {
        name: Some("minesweeper".into()),
        resolution: (width, height).into(),
        mode: mode(settings),
        desired_maximum_frame_latency: NonZero::new(1),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // Bevy would also block F5 and F12. The page cancels only what the game needs.
        prevent_default_event_handling: false,
        resize_constraints: WindowResizeConstraints {
            min_width: if platform::IS_WEB { 1.0 } else { SMALLEST.x },
            min_height: if platform::IS_WEB { 1.0 } else { SMALLEST.y },
            ..default()
        },
        ..default()
    };
    WindowPlugin {
        primary_window: Some(window),
        ..default()
    }
}

fn mode(settings: &Settings) -> WindowMode {
    if settings.full_screen && !platform::IS_WEB {
        WindowMode::BorderlessFullscreen(MonitorSelection::Primary)
    } else {
        WindowMode::Windowed
    }
}

/// The room that screens have.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Space {
    /// The window in the units that widgets are sized in.
    pub size: Vec2,
    /// Physical pixels to a unit.
    pub scale: f32,
}

impl Space {
    /// A phone held upright, or a window as slim.
    pub fn is_narrow(self) -> bool {
        self.size.x < 620.0 && !self.is_short()
    }

    /// A phone on its side.
    pub fn is_short(self) -> bool {
        self.size.y < 480.0 && self.size.x >= 560.0
    }

    /// Whether a row of tools has room for their names.
    pub fn fits_labels(self) -> bool {
        self.size.x >= 880.0 && !self.is_short()
    }

    pub fn is_small(self) -> bool {
        self.is_narrow() || self.is_short()
    }
}

pub fn measure(
    window: Single<&Window>,
    settings: Res<Settings>,
    mut ui_scale: ResMut<UiScale>,
    mut space: ResMut<Space>,
) {
    let size = window.size().max(Vec2::ONE);
    // Widgets grow with a large window, in quarter steps, and never outgrow a small one.
    let roomy = ((size / Vec2::new(1280.0, 800.0)).min_element() * 4.0).floor() / 4.0;
    let scale = (roomy.max(1.0) * settings.ui_scale).min((size / SMALLEST).min_element());
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }
    space.set_if_neq(Space {
        size: size / scale,
        scale: scale * window.scale_factor(),
    });
}

fn remember_size(window: Single<&Window>, mut settings: ResMut<Settings>) {
    let size = window.size().round().as_uvec2().to_array();
    if !platform::IS_WEB && !settings.full_screen && settings.window != size && size[0] > 0 {
        settings.window = size;
    }
}

fn retitle(words: Res<Words>, mut window: Single<&mut Window>) {
    window.title = words.say("app-title");
    platform::set_title(&window.title);
}

#[derive(Event, Clone, Debug)]
pub struct ToggleFullScreen;

fn toggle_full_screen(
    _: On<ToggleFullScreen>,
    mut settings: ResMut<Settings>,
    mut window: Single<&mut Window>,
) {
    settings.full_screen = platform::toggle_full_screen(settings.full_screen);
    window.mode = mode(&settings);
}
