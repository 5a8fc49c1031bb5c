//! The window: its size, title and full screen.

use std::num::NonZero;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{WindowMode, WindowResized},
};

use super::metrics::SMALLEST;
use crate::{
    assets::Pictures,
    i18n::Localizer,
    platform::{self, HostEvent},
    settings::Settings,
    steps::Step,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(toggle_full_screen)
        .add_observer(follow_host);
    let systems = (
        set_icon.run_if(resource_added::<Pictures>),
        retitle.run_if(resource_changed::<Localizer>),
        remember_size.run_if(on_message::<WindowResized>),
    );
    app.add_systems(Update, systems.chain().in_set(Step::Save));
}

pub fn window_plugin(settings: &Settings) -> WindowPlugin {
    let least = if platform::OWNS_WINDOW {
        SMALLEST
    } else {
        Vec2::ONE
    };
    let [width, height] = settings
        .window
        .map(|side| side.clamp(SMALLEST.x as u32, 8192));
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
            min_width: least.x,
            min_height: least.y,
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
    if settings.full_screen && platform::OWNS_WINDOW {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

pub(super) fn remember_size(window: Single<&Window>, mut settings: ResMut<Settings>) {
    let size = window.size().round().as_uvec2().to_array();
    if platform::OWNS_WINDOW && !settings.full_screen && settings.window != size && size[0] > 0 {
        settings.window = size;
    }
}

fn set_icon(pictures: Res<Pictures>, images: Res<Assets<Image>>, _main_thread: NonSendMarker) {
    if let Some(logo) = images.get(&pictures.logo) {
        platform::set_icon(logo);
    }
}

fn retitle(localizer: Res<Localizer>, mut window: Single<&mut Window>) {
    window.title = localizer.say("app-title");
    platform::describe_page(&window.title, localizer.language().tag());
}

#[derive(Event, Clone, PartialEq)]
pub struct ToggleFullScreen;

fn toggle_full_screen(
    _: On<ToggleFullScreen>,
    mut settings: ResMut<Settings>,
    mut window: Single<&mut Window>,
) {
    settings.full_screen = platform::toggle_full_screen(settings.full_screen);
    window.mode = mode(&settings);
}

fn follow_host(event: On<HostEvent>, mut settings: ResMut<Settings>) {
    if let HostEvent::FullScreen(is_on) = *event {
        settings.full_screen = is_on;
    }
}
