//! A program on a desktop.

use std::{path::Path, process::Command, time::Duration};

use bevy::{
    clipboard::Clipboard,
    prelude::*,
    window::{WindowTheme, WindowThemeChanged},
    winit::WINIT_WINDOWS,
};
use rfd::AsyncFileDialog;

use super::{HostEvent, OfferedFile, Sent, SizeLimit, Unread};

/// Whether the program sizes its own window, takes it to full screen and closes it.
pub const OWNS_WINDOW: bool = true;
/// Whether the key that pastes arrives as [`HostEvent::Text`].
pub const PASTES_BY_ITSELF: bool = false;
pub const HAS_THREADS: bool = true;
/// Whether Bevy can take a missing letter from the system's fonts.
pub const HAS_SYSTEM_FONTS: bool = true;

/// Has `tell` called, from any thread, with each event.
pub fn listen(
    app: &mut App,
    limit: SizeLimit,
    tell: impl Fn(HostEvent) + Clone + Send + Sync + 'static,
) {
    tell(HostEvent::PrefersDark(
        gnome_setting("color-scheme").contains("dark"),
    ));
    tell(HostEvent::PrefersStillness(
        gnome_setting("enable-animations").contains("false"),
    ));
    let read_dropped_files = move |mut drops: MessageReader<FileDragAndDrop>| {
        for drop in drops.read() {
            if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
                let (path, tell) = (path_buf.clone(), tell.clone());
                super::spawn(async move { tell(HostEvent::File(read_file(&path, limit))) });
            }
        }
    };
    app.add_systems(First, (follow_window_theme, read_dropped_files));
}

pub fn read_file(path: &Path, limit: SizeLimit) -> OfferedFile {
    let name = path
        .file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy();
    let failed = |error: std::io::Error| Unread::Failed(error.to_string());
    let content = path.metadata().map_err(failed).and_then(|metadata| {
        if !metadata.is_file() {
            Err(Unread::NotAFile)
        } else if metadata.len() > limit(&name) as u64 {
            Err(Unread::TooLarge)
        } else {
            std::fs::read(path).map_err(failed)
        }
    });
    OfferedFile::new(name.into(), content)
}

/// winit learns the theme on macOS and Windows. Linux desktops keep it here.
fn gnome_setting(key: &str) -> String {
    let output = Command::new("gsettings")
        .args(["get", "org.gnome.desktop.interface", key])
        .output();
    output.map_or(String::new(), |it| {
        String::from_utf8_lossy(&it.stdout).into()
    })
}

fn follow_window_theme(
    window: Single<&Window>,
    mut changes: MessageReader<WindowThemeChanged>,
    mut has_begun: Local<bool>,
    mut commands: Commands,
) {
    let first = window
        .window_theme
        .filter(|_| !std::mem::replace(&mut *has_begun, true));
    if let Some(theme) = changes.read().last().map(|change| change.theme).or(first) {
        commands.trigger(HostEvent::PrefersDark(theme == WindowTheme::Dark));
    }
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

pub async fn pick_file(limit: SizeLimit) -> Option<OfferedFile> {
    Some(read_file(
        AsyncFileDialog::new().pick_file().await?.path(),
        limit,
    ))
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
    // A file is read by its ending. The dialog has asked about replacing only the name as typed.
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
