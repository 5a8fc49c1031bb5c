//! A program on a desktop.

use std::{path::Path, time::Duration};

use bevy::{clipboard::Clipboard, prelude::*, winit::WINIT_WINDOWS};
use mundy::{Interest, Preferences};
use rfd::AsyncFileDialog;

use super::{Element, HostEvent, Sent, UnreadFile};

/// Whether the program sizes its own window, takes it to full screen and closes it.
pub const OWNS_WINDOW: bool = true;
/// Whether the key that pastes arrives as [`HostEvent::Text`].
pub const PASTES_BY_ITSELF: bool = false;
/// Whether screen readers are served by [`mirror`], and not by AccessKit.
pub const MIRRORS_ELEMENTS: bool = false;
/// Whether sound goes through [`play_sound`]. Bevy would mix it on a page's only thread.
pub const PLAYS_SOUND_ITSELF: bool = false;

/// Whether some assets come through [`download`].
pub const DOWNLOADS_ASSETS: bool = false;

pub const HAS_FOLDERS: bool = true;
pub const HAS_THREADS: bool = true;
/// Whether Bevy can take a missing letter from the system's fonts.
pub const HAS_SYSTEM_FONTS: bool = true;

/// Has `tell` called, from any thread, with each event.
pub fn listen(app: &mut App, tell: impl Fn(HostEvent) + Clone + Send + Sync + 'static) {
    let (wishes, tell_of_wish) = (
        Interest::ColorScheme | Interest::Contrast | Interest::ReducedMotion,
        tell.clone(),
    );
    let subscription = Preferences::subscribe(wishes, move |now: Preferences| {
        tell_of_wish(HostEvent::PrefersDark(now.color_scheme.is_dark()));
        tell_of_wish(HostEvent::PrefersContrast(now.contrast.is_more()));
        tell_of_wish(HostEvent::PrefersStillness(now.reduced_motion.is_reduce()));
    });
    app.insert_non_send(subscription);
    let tell_of_pad = tell.clone();
    super::gilrs::watch(move |state| tell_of_pad(HostEvent::Pad(state)));
    let take_dropped_files = move |mut drops: MessageReader<FileDragAndDrop>| {
        let files = Vec::from_iter(drops.read().filter_map(|drop| match drop {
            FileDragAndDrop::DroppedFile { path_buf, .. } => Some(UnreadFile::at(path_buf)),
            _ => None,
        }));
        if !files.is_empty() {
            tell(HostEvent::Files(files));
        }
    };
    app.add_systems(First, take_dropped_files);
}

/// Whether a file can be dropped on the window. winit 0.30 hears of none on Wayland, which it prefers.
pub fn takes_drops() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|it| !it.is_empty());
    !(cfg!(target_os = "linux") && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")))
}

/// It must be called on the main thread.
pub fn set_icon(logo: &Image) {
    let icon = (logo.data.clone()).and_then(|pixels| {
        winit::window::Icon::from_rgba(pixels, logo.width(), logo.height()).ok()
    });
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows
            .values()
            .for_each(|window| window.set_window_icon(icon.clone()));
    });
}

pub async fn sleep(duration: Duration) {
    async_io::Timer::after(duration).await;
}

/// Asks where to save, and gives the name chosen.
pub async fn save_file(name: String, parts: Vec<Vec<u8>>) -> Result<Option<String>, String> {
    let Some(file) = AsyncFileDialog::new()
        .set_file_name(&name)
        .save_file()
        .await
    else {
        return Ok(None);
    };
    // Other programs go by the ending. The dialog has asked about replacing only the name as typed.
    let mut path = file
        .path()
        .with_extension(Path::new(&name).extension().unwrap_or_default());
    if file.path().extension().is_some() || path.exists() {
        path = file.path().into();
    }
    minefield::files::replace(&path, &parts).map_err(|error| error.to_string())?;
    Ok(path.file_name().map(|it| it.to_string_lossy().into()))
}

pub fn copy(world: &mut World, text: String) -> impl Future<Output = bool> + use<> {
    std::future::ready(world.resource_mut::<Clipboard>().set_text(text).is_ok())
}

pub fn send(world: &mut World, text: String) -> impl Future<Output = Sent> + use<> {
    let copied = copy(world, text);
    async {
        if copied.await {
            Sent::Copied
        } else {
            Sent::Refused
        }
    }
}

pub fn paste(world: &mut World) -> impl Future<Output = Option<String>> + use<> {
    let text = world.resource_mut::<Clipboard>().fetch_text().poll_result();
    std::future::ready(text.and_then(Result::ok))
}

/// Where shared links point: the published page, which a release build is told.
pub fn site() -> Option<String> {
    (option_env!("MINESWEEPER_SITE").filter(|it| !it.is_empty())).map(String::from)
}

pub fn has_full_screen() -> bool {
    true
}

/// Says whether the game is to be in full screen now. The window's own mode does the rest.
pub fn toggle_full_screen(was: bool) -> bool {
    !was
}

/// A window has no address.
pub fn forget_link() {}

/// How long a finger was down. A desktop's events carry no time.
pub fn touch_ms(_id: u64) -> Option<f32> {
    None
}

/// How long ago each press really was, which a desktop does not say.
pub fn press_ages() -> Vec<Duration> {
    Vec::new()
}

/// The window's own title is all that there is.
pub fn describe_page(_title: &str, _language: &str) {}

/// A window has no history.
pub fn set_depth(_: usize) {}

/// A desktop's keyboard is always up.
pub fn set_number_boxes(_: &[Rect]) {}

pub fn can_vibrate() -> bool {
    false
}

pub fn vibrate(_pattern_ms: &[u32]) {}

/// It is never needed, with [`HAS_SYSTEM_FONTS`].
pub fn draw_text(_: &str, _height: f32) -> Option<(UVec2, Vec<u8>)> {
    None
}

/// A window needs no cover while it loads.
pub fn uncover() {}

/// Says that the renderer cannot be started again, and ends the program as Quit does, with everything saved.
pub fn give_up_drawing(world: &mut World) {
    let words = "the graphics driver keeps failing, so the game has to close. Your game is saved.";
    error!("{words}");
    show_if_unheard(words);
    world.write_message(AppExit::error());
}

/// A desktop has no way to keep an event from Bevy.
pub fn set_zones(_corner: Vec2, _side: f32, _boxes: &[Rect]) {}

pub fn play_sound(_name: &str, _amplitude: f32, _pitch: f32) {}

pub async fn first_picture() {}

pub async fn download(_path: &str) -> Option<Vec<u8>> {
    None
}

pub fn mirror(_: &[Element]) {}

/// Whether the page, installed as an app, starts with empty storage.
pub fn installs_apart() -> bool {
    false
}

pub fn is_mac() -> bool {
    cfg!(target_os = "macos")
}

/// Shows `words` in a box if nobody would see them printed, as on Windows, where a game has no console.
pub fn show_if_unheard(words: &str) {
    #[cfg(windows)]
    let is_unheard = std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null();
    #[cfg(not(windows))]
    let is_unheard = false;
    if is_unheard {
        rfd::MessageDialog::new()
            .set_title("Minesweeper")
            .set_description(words)
            .show();
    }
}
