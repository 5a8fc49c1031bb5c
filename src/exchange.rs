//! Boards, positions and replays coming in and going out: files, links and the clipboard.

use bevy::prelude::*;
use minefield::{
    Error, Position, Record,
    formats::{self, Document, Format},
    phrase,
    text::Phrase,
};

use crate::{
    Step,
    board::{self, Cells, CurrentGame},
    coach::{self, CameFrom, Replay},
    mailbox::Mailbox,
    notice::Notices,
    platform,
    screens::{Page, Screen},
    storage,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pick_file)
        .add_observer(paste)
        .add_observer(share);
    app.add_systems(
        PreUpdate,
        open_waiting
            .run_if(resource_exists::<Incoming>)
            .after(crate::input::fire)
            .in_set(Step::Act),
    );
}

/// Something to open as soon as the game has loaded.
#[derive(Resource)]
pub enum Incoming {
    File {
        name: String,
        bytes: Vec<u8>,
    },
    Text(String),
    /// What follows `#` in the page's address.
    #[cfg_attr(
        not(target_family = "wasm"),
        allow(dead_code, reason = "only a page has an address")
    )]
    Link(String),
}

#[derive(Event, Clone, Debug)]
pub struct PickFile;

#[derive(Event, Clone, Debug)]
pub struct Paste;

/// Hands out what is on the board.
#[derive(Event, Clone, Copy, Debug)]
pub enum Share {
    CopyId,
    CopyLink,
    Save(Format),
}

pub fn is_archive(name: &str) -> bool {
    name.to_lowercase().ends_with(storage::ARCHIVE_ENDING)
}

/// Refuses a file that is too large, before it is read.
pub fn check_size(name: &str, bytes: u64) -> Result<(), Phrase> {
    let most = if is_archive(name) {
        storage::MAX_ARCHIVE_BYTES
    } else {
        formats::MAX_BYTES
    };
    if bytes > most as u64 {
        Err(too_large(name, most))
    } else {
        Ok(())
    }
}

pub fn too_large(name: &str, most: usize) -> Phrase {
    phrase!(
        "file-too-large",
        name = Error::excerpt(name),
        most = most >> 20
    )
}

/// Takes what the platform has fetched.
pub fn receive(world: &mut World, fetched: Result<Incoming, Phrase>) {
    match fetched {
        Ok(incoming) => world.insert_resource(incoming),
        Err(problem) => world.resource_mut::<Notices>().warn(problem),
    }
}

fn open_waiting(world: &mut World) {
    let is_loading = matches!(
        **world.resource::<State<Screen>>(),
        Screen::Loading | Screen::LoadFailed
    );
    // Opening in place of the first transition skips the menu.
    let has_loaded = matches!(
        world.resource::<NextState<Screen>>(),
        NextState::Pending(Screen::Menu) | NextState::PendingIfNeq(Screen::Menu)
    );
    if is_loading && !has_loaded {
        return;
    }
    let cause = |error: Error| error.phrase().clone();
    let opened =
        match world.remove_resource::<Incoming>() {
            Some(Incoming::File { name, bytes }) if is_archive(&name) => {
                storage::merge(world, &Error::excerpt(&name), &bytes)
            }
            Some(Incoming::File { name, bytes }) => (formats::read(&name, &bytes))
                .map(|document| open(world, document))
                .map_err(|error| {
                    phrase!(
                        "file-failed",
                        name = Error::excerpt(&name),
                        cause = cause(error)
                    )
                }),
            Some(Incoming::Text(text)) => formats::read_text(&text)
                .map(|it| open(world, it))
                .map_err(cause),
            Some(Incoming::Link(text)) => formats::read_text(&text)
                .map(|it| open(world, it))
                .map_err(|error| {
                    world.insert_resource(NextState::Pending(Screen::Menu));
                    phrase!("link-broken", cause = cause(error))
                }),
            None => Ok(()),
        };
    if let Err(problem) = opened {
        world.resource_mut::<Notices>().warn(problem);
    }
}

fn open(world: &mut World, document: Document) {
    match document {
        Document::Board(id) => board::begin(world, CurrentGame::from_record(Record::from_id(&id))),
        Document::Replay(record) => coach::open_replay(world, record, CameFrom::Outside),
        Document::Position(position) => coach::open_study(world, &position),
        _ => {}
    }
}

fn pick_file(_: On<PickFile>, mailbox: Res<Mailbox>) {
    mailbox.send_for(platform::pick_file(), |world, picked| match picked {
        Some(fetched) => receive(world, fetched),
        None => world
            .resource_mut::<Notices>()
            .tell(phrase!("file-none-chosen")),
    });
}

fn paste(_: On<Paste>, mut commands: Commands) {
    commands.queue(|world: &mut World| {
        let pasted = platform::paste(world);
        world.resource::<Mailbox>().send_for(pasted, |world, text| {
            receive(
                world,
                text.map(Incoming::Text).ok_or(phrase!("clipboard-empty")),
            );
        });
    });
}

fn share(
    event: On<Share>,
    screen: Res<State<Screen>>,
    replay: Option<Res<Replay>>,
    cells: Cells,
    mut game: ResMut<CurrentGame>,
    mut page: ResMut<NextState<Page>>,
    mut commands: Commands,
) {
    let how = *event;
    // Whatever goes out can come back in, with its mines or its odds on show.
    if *screen == Screen::Playing {
        game.mark_assisted();
    }
    let played = game.record.clone().filter(|_| *screen != Screen::Study);
    let record = replay.map(|it| it.record().clone()).or(played);
    let position = cells.snapshot();
    page.set(Page::None);
    commands.queue(move |world: &mut World| {
        if let Err(problem) = hand_out(world, how, record, position) {
            world.resource_mut::<Notices>().warn(problem);
        }
    });
}

fn hand_out(
    world: &mut World,
    how: Share,
    record: Option<Record>,
    position: Position,
) -> Result<(), Phrase> {
    let undealt = || phrase!("share-undealt");
    let id = || record.as_ref().and_then(Record::id).ok_or_else(undealt);
    match how {
        Share::CopyId => copy(world, id()?.to_string()),
        Share::CopyLink => copy(world, format!("{}#{}", platform::site(), id()?)),
        Share::Save(format) => {
            let document = match format {
                Format::Position => Document::Position(position),
                _ => Document::Replay(record.ok_or_else(undealt)?),
            };
            let bytes = formats::write(&document, format).map_err(|it| it.phrase().clone())?;
            save_as(world, "minesweeper", format.ending(), bytes);
        }
    }
    Ok(())
}

fn copy(world: &mut World, text: String) {
    let copied = platform::copy(world, text);
    world
        .resource::<Mailbox>()
        .send_for(copied, |world, copied| {
            let mut notices = world.resource_mut::<Notices>();
            match copied {
                true => notices.tell(phrase!("clipboard-copied")),
                false => notices.warn(phrase!("clipboard-refused")),
            }
        });
}

/// Offers `bytes` to the player as a file, named by the time.
pub fn save_as(world: &World, stem: &str, ending: &str, bytes: Vec<u8>) {
    let name = format!(
        "{stem}-{}.{ending}",
        chrono::Local::now().format("%Y%m%d-%H%M%S")
    );
    world
        .resource::<Mailbox>()
        .send_for(platform::save_file(name, bytes), |world, saved| {
            let mut notices = world.resource_mut::<Notices>();
            match saved {
                Ok(Some(name)) => notices.tell(phrase!("file-saved", name = name)),
                Ok(None) => notices.tell(phrase!("file-not-saved")),
                Err(cause) => notices.warn(phrase!("file-save-failed", cause = cause)),
            }
        });
}
