//! Starts from a command line.

use std::{
    error::Error,
    path::{Path, PathBuf},
    process::ExitCode,
};

use bevy::{prelude::*, render::RenderPlugin, tasks::block_on};
use clap::Parser;
use minefield::formats;

use super::Build;
use crate::{
    i18n,
    platform::{self, AnyRenderer, Backend, UnreadFile},
    runtime,
    storage::{self, Inbox, Incoming, Saved},
};

/// A Minesweeper that you never lose to luck.
#[derive(Parser)]
#[command(name = "minesweeper", version)]
struct Args {
    /// A game ID, a board file or a replay to open in place of the menu, or a folder of replays to import
    board: Option<PathBuf>,
    /// Keep settings, records and saved games here, not in your data folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

pub fn run(build: Build) -> ExitCode {
    let args = Args::try_parse().unwrap_or_else(|error| {
        platform::show_if_unheard(&error.to_string());
        error.exit()
    });
    match launch(build, args) {
        Ok(AppExit::Success) => ExitCode::SUCCESS,
        Ok(AppExit::Error(code)) => code.get().into(),
        Err(error) => {
            complain(&error.to_string());
            ExitCode::FAILURE
        }
    }
}

fn complain(words: &str) {
    eprintln!("minesweeper: {words}");
    platform::show_if_unheard(words);
}

fn launch(build: Build, args: Args) -> Result<AppExit, Box<dyn Error>> {
    let incoming = args.board.as_deref().map(read_argument).transpose()?;
    let users_folder = || directories::ProjectDirs::from("", "", "minesweeper");
    let folder = (args.data_dir)
        .or_else(|| Some(users_folder()?.data_dir().into()))
        .ok_or("you have no home folder; name a place for saved games with --data-dir")?;

    explain_missing_hardware();
    let engine = runtime::engine()
        .disable::<RenderPlugin>()
        .add_before::<RenderPlugin>(AnyRenderer);
    let mut app = build(engine, block_on(Saved::load(Backend(folder))));
    app.insert_resource(Inbox(incoming.into_iter().collect()));
    super::listen_to_host(&mut app);
    Ok(app.run())
}

/// Checks `BOARD` before a window opens, so that a mistake is reported where it was typed.
fn read_argument(board: &Path) -> Result<Incoming, Box<dyn Error>> {
    let text = board.to_string_lossy();
    if !board.exists() && (formats::is_code(&text) || board.extension().is_none()) {
        match storage::read_day(&text) {
            Some(day) => _ = day.map_err(|problem| i18n::english(&problem))?,
            None => _ = formats::read_one(&text)?,
        }
        return Ok(Incoming::Text(text.into()));
    }
    let file = UnreadFile::at(board);
    if file.is_folder() {
        return Ok(Incoming::folder(&file).map_err(|problem| i18n::english(&problem))?);
    }
    let file = block_on(file.read(storage::size_limit));
    let incoming = Incoming::try_from(file).map_err(|problem| i18n::english(&problem))?;
    if let Incoming::File { name, bytes } = &incoming
        && !storage::is_archive(name, bytes)
        && formats::text_of(bytes).is_none_or(|it| formats::read_grid(&it).is_none())
    {
        formats::read_all(name, bytes).map_err(|error| format!("{text}: {error}"))?;
    }
    Ok(incoming)
}

/// Bevy panics when it finds no display or no adapter. A player should get a sentence instead.
fn explain_missing_hardware() {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let explanation = if message.contains("Failed to build event loop") {
            "no display was found. Start the game on a desktop (DISPLAY or WAYLAND_DISPLAY must \
             name one), or play in the terminal with `minefield play`."
        } else if message.contains("Unable to find a GPU")
            || message.contains("Failed to create wgpu surface")
        {
            "no graphics adapter was found. The game needs Vulkan, Metal, DirectX 12 or OpenGL 3.3, so install \
             the driver for your card. On Debian and Ubuntu, mesa-vulkan-drivers works with no card at all."
        } else {
            usual_hook(panic);
            return platform::show_if_unheard(&panic.to_string());
        };
        complain(explanation);
        std::process::exit(1);
    }));
}
