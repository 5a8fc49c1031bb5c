//! The game as a desktop program.

use std::{
    error::Error,
    path::{Path, PathBuf},
    process::{Command, ExitCode},
    time::Duration,
};

use bevy::{
    app::TerminalCtrlCHandlerPlugin, clipboard::Clipboard, ecs::system::NonSendMarker, prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin, tasks::block_on, window::WindowTheme,
    winit::WINIT_WINDOWS,
};
use clap::Parser;
use minefield::{formats, phrase, text::Phrase};
use rfd::AsyncFileDialog;

use super::{Backend, files};
use crate::{
    Step,
    assets::Pictures,
    exchange::{self, Incoming},
    mailbox::Mailbox,
    settings::SystemTaste,
    storage::Saved,
    words,
};

/// A Minesweeper that you never lose to luck.
#[derive(Parser)]
#[command(name = "minesweeper", version)]
struct Args {
    /// A game ID, a board file or a replay to open in place of the menu
    board: Option<PathBuf>,
    /// Keep settings, records and saved games here, not in your data folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

pub fn run() -> ExitCode {
    match launch(Args::parse()) {
        Ok(AppExit::Success) => ExitCode::SUCCESS,
        Ok(AppExit::Error(code)) => code.get().into(),
        Err(error) => {
            eprintln!("minesweeper: {error}");
            ExitCode::FAILURE
        }
    }
}

fn launch(args: Args) -> Result<AppExit, Box<dyn Error>> {
    let incoming = args.board.as_deref().map(read_argument).transpose()?;
    let users_folder = || directories::ProjectDirs::from("", "", "minesweeper");
    let folder = (args.data_dir)
        .or_else(|| Some(users_folder()?.data_dir().into()))
        .ok_or("you have no home folder; name a place for saved games with --data-dir")?;

    explain_missing_hardware();
    // Pipelined rendering would show each click a frame later.
    let engine = super::engine().disable::<PipelinedRenderingPlugin>();
    // A sleeping game would not notice Bevy's polite Ctrl+C, and the game is saved anyway.
    let engine = engine.disable::<TerminalCtrlCHandlerPlugin>();
    let mut app = crate::app(engine, block_on(Saved::load(Backend(folder))));
    if let Some(incoming) = incoming {
        app.insert_resource(incoming);
    }
    app.insert_resource(SystemTaste {
        dark: gnome_setting("color-scheme").contains("dark"),
        reduced_motion: gnome_setting("enable-animations").contains("false"),
    });
    let systems = (
        follow_window_theme,
        open_dropped_files,
        set_icon.run_if(resource_added::<Pictures>),
    );
    app.add_systems(PreUpdate, systems.before(Step::Receive));
    Ok(app.run())
}

/// Checks `BOARD` before a window opens, so that a mistake is reported where it was typed.
fn read_argument(board: &Path) -> Result<Incoming, Box<dyn Error>> {
    let text = board.to_string_lossy();
    if !board.exists() && (text.contains(':') || board.extension().is_none()) {
        formats::read_text(&text)?;
        return Ok(Incoming::Text(text.into()));
    }
    let incoming = read_file(board).map_err(|problem| words::english(&problem))?;
    if let Incoming::File { name, bytes } = &incoming
        && !exchange::is_archive(name)
    {
        formats::read(name, bytes).map_err(|error| format!("{text}: {error}"))?;
    }
    Ok(incoming)
}

fn read_file(path: &Path) -> Result<Incoming, Phrase> {
    let name = path
        .file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .into_owned();
    let failed = |cause: String| phrase!("file-unreadable", name = name.clone(), cause = cause);
    let metadata = path.metadata().map_err(|error| failed(error.to_string()))?;
    if !metadata.is_file() {
        return Err(phrase!("file-not-a-file", name = name));
    }
    exchange::check_size(&name, metadata.len())?;
    let bytes = std::fs::read(path).map_err(|error| failed(error.to_string()))?;
    Ok(Incoming::File { name, bytes })
}

/// Bevy panics when it finds no display or no adapter. A player should get a sentence instead.
fn explain_missing_hardware() {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let explanation = if message.contains("Failed to build event loop") {
            "no display was found. Start the game on a desktop (DISPLAY or WAYLAND_DISPLAY must \
             name one), or play in the terminal with `minefield play`."
        } else if message.contains("Unable to find a GPU") {
            "no graphics adapter was found. Install a Vulkan driver for your card; on Debian and \
             Ubuntu, mesa-vulkan-drivers also works with no card at all."
        } else {
            return usual_hook(panic);
        };
        eprintln!("minesweeper: {explanation}");
        std::process::exit(1);
    }));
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
    mut changes: MessageReader<bevy::window::WindowThemeChanged>,
    mut taste: ResMut<SystemTaste>,
    mut has_begun: Local<bool>,
) {
    let first = window
        .window_theme
        .filter(|_| !std::mem::replace(&mut *has_begun, true));
    if let Some(theme) = changes.read().last().map(|change| change.theme).or(first) {
        taste.dark = theme == WindowTheme::Dark;
    }
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mailbox: Res<Mailbox>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let path = path_buf.clone();
            mailbox.send_for(async move { read_file(&path) }, exchange::receive);
        }
    }
}

fn set_icon(pictures: Res<Pictures>, images: Res<Assets<Image>>, _main_thread: NonSendMarker) {
    let icon = images.get(&pictures.logo).and_then(|logo| {
        winit::window::Icon::from_rgba(logo.data.clone()?, logo.width(), logo.height()).ok()
    });
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows
            .values()
            .for_each(|window| window.set_window_icon(icon.clone()));
    });
}

/// Runs `errand` on a thread of its own, where it may block.
pub fn spawn(errand: impl Future<Output = ()> + Send + 'static) {
    std::thread::spawn(|| block_on(errand));
}

pub async fn sleep(duration: Duration) {
    std::thread::sleep(duration);
}

pub async fn pick_file() -> Option<Result<Incoming, Phrase>> {
    Some(read_file(AsyncFileDialog::new().pick_file().await?.path()))
}

/// Asks where to save, and gives the name chosen.
pub async fn save_file(name: String, bytes: Vec<u8>) -> Result<Option<String>, String> {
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
    files::write_atomically(&path, &bytes).map_err(|error| error.to_string())?;
    Ok(path.file_name().map(|it| it.to_string_lossy().into()))
}

pub fn copy(world: &mut World, text: String) -> impl Future<Output = bool> + use<> {
    std::future::ready(world.resource_mut::<Clipboard>().set_text(text).is_ok())
}

pub fn paste(world: &mut World) -> impl Future<Output = Option<String>> + use<> {
    let text = world.resource_mut::<Clipboard>().fetch_text().poll_result();
    std::future::ready(text.and_then(Result::ok))
}

/// Where shared links point: the published page, which a release build is told.
pub fn site() -> String {
    option_env!("MINESWEEPER_SITE")
        .unwrap_or("http://localhost:8080/")
        .into()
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

/// The window's own title is all that there is.
pub fn set_title(_: &str) {}
