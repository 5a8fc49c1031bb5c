//! Everything in one file, to carry to another device.

use std::{collections::HashMap, ops::Range};

use bevy::{prelude::*, tasks::ConditionalSendFuture};
use minefield::text::Phrase;

use super::{
    GameKey, History, Store, Summary,
    envelope::{self, Unreadable},
    export, import,
    news::{catch_up, read_failed},
    settings_file,
    summary::{GAMES, SummaryOfVersion1, upgrade},
};
use crate::{runtime::Mailbox, settings::Settings, ui::Toasts};

pub const ENDING: &str = "msarchive";
pub const MAX_BYTES: usize = 1 << 30;
const MAGIC: &[u8; 4] = b"MSAR";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export_all);
}

#[derive(Event, Clone, PartialEq)]
pub struct ExportAll;

/// The settings, the results and the records. An empty record is one that was not there.
type Content<'a, Entry> = (&'a [u8], Vec<Entry>, Vec<(GameKey, &'a [u8])>);

pub(super) struct Archive {
    pub settings: Settings,
    pub results: Vec<Summary>,
    /// Where each record is in `bytes`.
    pub records: HashMap<GameKey, Range<usize>>,
    pub bytes: Vec<u8>,
}

impl Archive {
    pub fn open(bytes: Vec<u8>) -> Result<Self, Unreadable> {
        let (settings, results, records): Content<Summary> = match envelope::open(MAGIC, &bytes)? {
            (1, content) => envelope::decode(content).map(
                |(settings, results, records): Content<SummaryOfVersion1>| {
                    (settings, upgrade(results), records)
                },
            )?,
            (_, content) => envelope::decode(content)?,
        };
        let place = |(key, record): (_, &[u8])| {
            let start = bytes.element_offset(record.first()?)?;
            Some((key, start..start + record.len()))
        };
        Ok(Self {
            settings: settings_file::decode(settings)?,
            results,
            records: records.into_iter().filter_map(place).collect(),
            bytes,
        })
    }
}

fn export_all(_: On<ExportAll>, mut commands: Commands) {
    let export = |world: &mut World| {
        (world.resource::<Mailbox>()).send_for(pack(world), |world, result| match result {
            Ok(parts) => export::save_as(world, "minesweeper", ENDING, parts),
            Err(problem) => world.resource_mut::<Toasts>().warn(problem),
        });
    };
    commands.queue(move |world: &mut World| catch_up(world, export));
}

/// The parts of the file. Records are read a few at a time, so that they are in memory only once.
pub fn pack(
    world: &World,
) -> impl ConditionalSendFuture<Output = Result<Vec<Vec<u8>>, Phrase>> + use<> {
    const AT_A_TIME: usize = 50;
    let (history, reader) = (
        world.resource::<History>(),
        world.resource::<Store>().reader(),
    );
    let (settings, results) = (settings_file::encode(world.resource()), history.entries());
    let mut stored = results.clone();
    stored.retain(|it| history.replays.contains(&it.key));
    async move {
        let mut records = Vec::new();
        for games in stored.chunks(AT_A_TIME) {
            let contents = reader
                .read(&Vec::from_iter(games.iter().map(Summary::path)))
                .await;
            let contents = contents.map_err(|failure| read_failed(GAMES, &failure))?;
            let mut part = Vec::new();
            for (game, content) in games.iter().zip(contents) {
                let content = content.unwrap_or_default();
                part.extend([envelope::encode(&(game.key, content.len())), content]);
            }
            records.push(part.concat());
        }
        let parts = envelope::seal(MAGIC, &(settings, results, stored.len()), records);
        // Better to say so now than to hand over a file that will be refused.
        match parts.iter().map(Vec::len).sum::<usize>() <= MAX_BYTES {
            true => Ok(parts),
            false => Err(import::too_large(ENDING)),
        }
    }
}
