//! Boards, positions, replays and archives coming in: files, links and the clipboard.

use std::collections::VecDeque;

use bevy::prelude::*;
use minefield::{
    Error, Position,
    formats::{self, Document},
    generator, phrase,
    text::Phrase,
};

use super::{
    archive::{self, Archive},
    challenge, import, merge,
};
use crate::{
    board::GameLeft,
    input::ClipboardKey,
    platform::{self, HostEvent, OfferedFile, Unread, UnreadFile},
    runtime::Mailbox,
    states::Screen,
    steps::Step,
    storage::{DailyOpened, TimeToBeat},
    ui::Toasts,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Inbox>();
    app.add_observer(forget_link.run_if(resource_exists::<LinkOnShow>));
    app.add_observer(pick_file)
        .add_observer(pick_for_history)
        .add_observer(pick_folder)
        .add_observer(paste)
        .add_observer(paste_by_key)
        .add_observer(follow_host);
    app.add_systems(PreUpdate, open_waiting.in_set(Step::Open));
}

/// What is to be opened as soon as the game has loaded.
#[derive(Resource, Default)]
pub struct Inbox(pub VecDeque<Incoming>);

/// The board on the screen is the one in the page's address.
#[derive(Resource)]
struct LinkOnShow;

fn forget_link(_: On<GameLeft>, mut commands: Commands) {
    platform::forget_link();
    commands.remove_resource::<LinkOnShow>();
}

pub enum Incoming {
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// Replays for the history.
    Many(Vec<UnreadFile>),
    Text(String),
    /// What follows `#` in the page's address.
    Link(String),
}

/// What came in has been read. The mode that shows this kind of document takes it from here.
#[derive(Event)]
pub struct DocumentOpened(pub Document);

/// A file of several replays has been read.
#[derive(Event)]
pub struct SetOpened(pub Vec<Document>);

/// The rows of a position have come with no header, so its total of mines is unknown.
#[derive(Event)]
pub struct GridOpened(pub Position);

#[derive(Event, Clone, PartialEq)]
pub struct PickFile;

/// Asks for files to add to the history, even if it is only one.
#[derive(Event, Clone, PartialEq)]
pub struct PickForHistory;

#[derive(Event, Clone, PartialEq)]
pub struct Paste;

#[derive(Event, Clone, PartialEq)]
pub struct PickFolder;

impl Incoming {
    /// The replays in a folder and in those below it.
    pub fn folder(folder: &UnreadFile) -> Result<Self, Phrase> {
        const MOST_ENTRIES: usize = 100_000;
        let name = Error::excerpt(&folder.name);
        let mut files = folder
            .contents(MOST_ENTRIES)
            .ok_or_else(|| phrase!("import-too-many", name = name.clone(), most = MOST_ENTRIES))?;
        files.retain(|it| formats::is_replay(&it.name));
        if files.is_empty() {
            Err(phrase!("import-none", name = name))
        } else {
            Ok(Self::Many(files))
        }
    }
}

/// One file is opened. Several, or a folder, are imported.
fn offer(mailbox: &Mailbox, mut files: Vec<UnreadFile>) {
    let is_one = files.len() == 1 && !files[0].is_folder();
    let fetch = async move {
        match files.pop_if(|_| is_one) {
            Some(only) => vec![only.read(size_limit).await.try_into()],
            None => {
                let (folders, files): (Vec<_>, Vec<_>) =
                    files.into_iter().partition(UnreadFile::is_folder);
                let loose = (!files.is_empty()).then_some(Ok(Incoming::Many(files)));
                folders.iter().map(Incoming::folder).chain(loose).collect()
            }
        }
    };
    mailbox.send_for(fetch, |world, all| {
        all.into_iter().for_each(|it| receive(world, it))
    });
}

/// The most bytes in a file that begins with `head`.
pub fn size_limit(head: &[u8]) -> usize {
    match archive::begins_as_one(head) {
        true => archive::MAX_BYTES,
        false => formats::MAX_BYTES,
    }
}

pub fn too_large(name: &str, most_bytes: usize) -> Phrase {
    phrase!(
        "file-too-large",
        name = Error::excerpt(name),
        most = most_bytes >> 20
    )
}

/// The name and the bytes of a file, or why it could not be read.
pub fn content(file: OfferedFile) -> Result<(String, Vec<u8>), Phrase> {
    let name = file.name;
    match file.problem {
        None => Ok((name, file.bytes)),
        Some(Unread::NotAFile) => Err(phrase!("file-not-a-file", name = name)),
        Some(Unread::TooLarge(most_bytes)) => Err(too_large(&name, most_bytes)),
        Some(Unread::Failed(cause)) => Err(phrase!("file-unreadable", name = name, cause = cause)),
    }
}

impl TryFrom<OfferedFile> for Incoming {
    type Error = Phrase;

    fn try_from(file: OfferedFile) -> Result<Self, Phrase> {
        content(file).map(|(name, bytes)| Self::File { name, bytes })
    }
}

/// Takes what the platform has fetched.
fn receive(world: &mut World, fetched: Result<Incoming, Phrase>) {
    match fetched {
        Ok(incoming) => world.resource_mut::<Inbox>().0.push_back(incoming),
        Err(problem) => world.resource_mut::<Toasts>().warn(problem),
    }
}

fn follow_host(mut event: On<HostEvent>, mailbox: Res<Mailbox>, mut commands: Commands) {
    let fetched = match event.event_mut() {
        HostEvent::Link(text) => Ok(Incoming::Link(text.clone())),
        HostEvent::Text(text) => Ok(Incoming::Text(text.clone())),
        HostEvent::Files(files) => return offer(&mailbox, std::mem::take(files)),
        _ => return,
    };
    commands.queue(|world: &mut World| receive(world, fetched));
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
    while (has_loaded || !is_loading)
        && let Some(incoming) = world.resource_mut::<Inbox>().0.pop_front()
    {
        let is_link = matches!(incoming, Incoming::Link(_));
        if is_link {
            world.remove_resource::<LinkOnShow>();
        }
        if let Err(problem) = open(world, incoming) {
            world.resource_mut::<Toasts>().warn(problem);
        }
        if is_link {
            world.insert_resource(LinkOnShow);
        }
    }
}

fn open(world: &mut World, incoming: Incoming) -> Result<(), Phrase> {
    let cause = |error: Error| error.phrase().clone();
    let mut documents = match incoming {
        Incoming::File { name, bytes } if archive::is_archive(&name, &bytes) => {
            return Archive::open(&name, bytes).map(|it| merge::merge(world, it));
        }
        Incoming::File { name, bytes } => match formats::read_all(&name, &bytes) {
            Err(_) if open_grid(world, &formats::text_of(&bytes).unwrap_or_default()) => {
                return Ok(());
            }
            read => read.map_err(|error| {
                phrase!(
                    "file-failed",
                    name = Error::excerpt(&name),
                    cause = cause(error)
                )
            }),
        },
        Incoming::Many(files) => {
            import::import(world, files);
            return Ok(());
        }
        Incoming::Text(text) => return open_text(world, &text),
        Incoming::Link(text) => {
            return open_text(world, &text).map_err(|cause| {
                world.insert_resource(NextState::Pending(Screen::Menu));
                phrase!("link-broken", cause = cause)
            });
        }
    }?;
    if documents.len() > 1 {
        world.trigger(SetOpened(documents));
    } else if let Some(only) = documents.pop() {
        world.trigger(DocumentOpened(only));
    }
    world.flush();
    Ok(())
}

/// Says whether `text` is the rows of a position with no header.
fn open_grid(world: &mut World, text: &str) -> bool {
    let grid = formats::read_grid(text).map(|it| world.trigger(GridOpened(it)));
    world.flush();
    grid.is_some()
}

fn open_text(world: &mut World, text: &str) -> Result<(), Phrase> {
    let layout = if let Some(day) = challenge::read_day(text).transpose()? {
        let is_puzzle = challenge::names_the_puzzle(text);
        world.trigger(DailyOpened { day, is_puzzle });
        Some(generator::daily(day).layout().clone())
    } else {
        let document = formats::read_text(text);
        if document.is_err() && open_grid(world, text) {
            return Ok(());
        }
        let document = document.map_err(|it| it.phrase().clone())?;
        let layout = document.id().ok().map(|it| it.layout().clone());
        world.trigger(DocumentOpened(document));
        layout
    };
    world.flush();
    if let Some((ms, layout)) = challenge::read_time(text).zip(layout) {
        world.insert_resource(TimeToBeat(ms, layout));
    }
    Ok(())
}

fn pick_file(_: On<PickFile>, mailbox: Res<Mailbox>) {
    mailbox.send_for(platform::pick_files(), take_picked);
}

fn pick_for_history(_: On<PickForHistory>, mailbox: Res<Mailbox>) {
    mailbox.send_for(platform::pick_files(), |world, picked| {
        match picked.is_empty() {
            true => take_picked(world, picked),
            false => receive(world, Ok(Incoming::Many(picked))),
        }
    });
}

fn pick_folder(_: On<PickFolder>, mailbox: Res<Mailbox>) {
    mailbox.send_for(platform::pick_folder(), take_picked);
}

fn take_picked(world: &mut World, picked: Vec<UnreadFile>) {
    match picked.is_empty() {
        true => world.resource_mut::<Toasts>().tell(phrase!(
            "file-none-chosen",
            drops = u32::from(platform::takes_drops())
        )),
        false => offer(world.resource(), picked),
    }
}

fn paste_by_key(key: On<ClipboardKey>, mut commands: Commands) {
    if *key == ClipboardKey::Paste {
        commands.trigger(Paste);
    }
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
