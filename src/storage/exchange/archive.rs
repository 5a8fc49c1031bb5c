//! Everything in one file, to carry to another device.

use std::{collections::HashMap, ops::Range};

use bevy::{prelude::*, tasks::ConditionalSendFuture};
use minefield::{Error, formats, phrase, text::Phrase};
use serde::Deserialize;

use super::{export, incoming};
use crate::{
    runtime::Mailbox,
    settings::Settings,
    storage::{
        GameKey, History, Store, Summary,
        disk::{
            envelope::{self, Envelope, Unreadable},
            news::catch_up,
            packs::{self, Version1, Version2},
        },
        player::{progress, settings_file::SettingsFile},
    },
    ui::Toasts,
};

const ENDING: &str = "msarchive";
pub const MAX_BYTES: usize = 1 << 30;
const FILE: Envelope = Envelope(b"MSAR", packs::VERSION);

pub fn plugin(app: &mut App) {
    app.add_observer(export_all);
}

#[derive(Event, Clone, PartialEq)]
pub struct ExportAll;

/// The settings, the results and the records. An empty record is one that was not there.
type Content<'a, Entry> = (&'a [u8], Vec<Entry>, Vec<(GameKey, &'a [u8])>);

pub struct Archive {
    pub chosen: SettingsFile,
    pub results: Vec<Summary>,
    /// Where each record is in `bytes`.
    pub records: HashMap<GameKey, Range<usize>>,
    pub bytes: Vec<u8>,
}

/// Whether a file that begins with `head` is an export.
pub fn begins_as_one(head: &[u8]) -> bool {
    head.starts_with(FILE.0)
}

/// It goes by the content, since a phone may add to the name. The name only tells what a damaged file was.
pub fn is_archive(name: &str, bytes: &[u8]) -> bool {
    begins_as_one(bytes)
        || (name.to_lowercase().contains(&format!(".{ENDING}"))
            && formats::read_all(name, bytes).is_err())
}

fn decode<'a, Entry: Deserialize<'a> + Into<Summary>>(
    content: &'a [u8],
) -> Result<Content<'a, Summary>, Unreadable> {
    let (settings, results, records): Content<Entry> = envelope::decode(content)?;
    Ok((settings, packs::upgrade(results), records))
}

impl Archive {
    pub fn open(name: &str, bytes: Vec<u8>) -> Result<Self, Phrase> {
        Self::read(bytes).map_err(|why| why.about(&Error::excerpt(name)))
    }

    fn read(bytes: Vec<u8>) -> Result<Self, Unreadable> {
        let (settings, results, records) = match FILE.open(&bytes)? {
            (1, content) => decode::<Version1>(content),
            (2, content) => decode::<Version2>(content),
            (_, content) => decode::<Summary>(content),
        }?;
        let place = |(key, record): (_, &[u8])| {
            let start = bytes.element_offset(record.first()?)?;
            Some((key, start..start + record.len()))
        };
        Ok(Self {
            chosen: SettingsFile::decode(settings)?,
            results,
            records: records.into_iter().filter_map(place).collect(),
            bytes,
        })
    }
}

fn export_all(_: On<ExportAll>, mut commands: Commands) {
    let export = |world: &mut World| {
        (world.resource::<Mailbox>()).send_for(pack(world), |world, result| match result {
            Ok(Packed { parts, unread }) => {
                if unread > 0 {
                    (world.resource_mut::<Toasts>())
                        .warn(phrase!("storage-export-in-part", count = unread));
                }
                export::save_as(world, "minesweeper", ENDING, parts);
            }
            Err(problem) => world.resource_mut::<Toasts>().warn(problem),
        });
    };
    commands.queue(move |world: &mut World| catch_up(world, export));
}

pub struct Packed {
    /// The parts of the file.
    pub parts: Vec<Vec<u8>>,
    /// How many records could not be read. Storage that is failing must not hold back all the rest.
    pub unread: usize,
}

/// Records are read a few at a time, so that they are in memory only once.
pub fn pack(world: &World) -> impl ConditionalSendFuture<Output = Result<Packed, Phrase>> + use<> {
    const AT_A_TIME: usize = 50;
    let (history, reader) = (
        world.resource::<History>(),
        world.resource::<Store>().reader(),
    );
    let chosen = SettingsFile {
        settings: world.resource::<Settings>().clone(),
        progress: progress::export(world),
    };
    let (settings, results) = (chosen.encode(), history.entries());
    let mut stored = results.clone();
    stored.retain(|it| history.replays.contains(&it.key));
    async move {
        let (mut records, mut unread) = (Vec::new(), 0);
        for games in stored.chunks(AT_A_TIME) {
            let paths = Vec::from_iter(games.iter().map(Summary::path));
            let contents = match reader.read(&paths).await {
                Ok(contents) => contents,
                Err(_) => {
                    let mut contents = Vec::new();
                    for path in paths.chunks(1) {
                        let content = reader.read(path).await;
                        contents.push(content.unwrap_or_default().pop().flatten());
                    }
                    contents
                }
            };
            let mut part = Vec::new();
            for (game, content) in games.iter().zip(contents) {
                unread += usize::from(content.is_none());
                let content = content.unwrap_or_default();
                part.extend([envelope::encode(&(game.key, content.len())), content]);
            }
            records.push(part.concat());
        }
        let parts = FILE.seal(&(settings, results, stored.len()), records);
        // Better to say so now than to hand over a file that will be refused.
        match parts.iter().map(Vec::len).sum::<usize>() <= MAX_BYTES {
            true => Ok(Packed { parts, unread }),
            false => Err(incoming::too_large(ENDING, MAX_BYTES)),
        }
    }
}
