//! Adds many replays from elsewhere to the history, off the frame.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use bevy::{prelude::*, tasks::futures_lite::future::yield_now};
use minefield::{
    Error, Origin, Record, Size,
    formats::{self, Document},
    phrase,
    text::Phrase,
};

use super::{
    GameKey, History, Inbox, Incoming, Store, Summary,
    import::{is_archive, size_limit},
    news::catch_up,
    store::Topic,
    summary::write_pack,
    writer::{Entry, Writer},
};
use crate::{
    platform::{Failure, UnreadFile},
    runtime::Mailbox,
};

/// How many files are read between two writes.
const BATCH: usize = 50;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(claim).add_observer(stop);
}

/// The latest import. Files that come while it runs join it.
#[derive(Resource, Default)]
pub struct Import {
    pub files: usize,
    pub files_read: usize,
    pub added: usize,
    pub duplicates: usize,
    /// Those that it has added, and those that an earlier import had.
    pub games: Vec<GameKey>,
    /// What went wrong with each file that failed.
    pub failures: Vec<Phrase>,
    /// What is to be said of the storage.
    pub trouble: Option<Phrase>,
    pub is_claimed: bool,
    pub is_running: bool,
    waiting: VecDeque<Vec<UnreadFile>>,
    is_stopped: Arc<AtomicBool>,
}

#[derive(Event)]
pub struct ImportBegan;

#[derive(Event)]
pub struct ImportEnded;

#[derive(Event, Clone, PartialEq)]
pub struct StopImport;

/// The player says whether imported games are theirs: those of this size, or else those of the latest import.
#[derive(Event, Clone, PartialEq)]
pub struct Claim(pub Option<Size>, pub bool);

pub(super) fn import(world: &mut World, files: Vec<UnreadFile>) {
    let is_new = !world
        .get_resource::<Import>()
        .is_some_and(|it| it.is_running);
    if is_new {
        world.insert_resource(Import {
            is_running: true,
            ..default()
        });
        catch_up(world, next);
    }
    let mut import = world.resource_mut::<Import>();
    import.files += files.len();
    import.waiting.push_back(files);
    world.trigger(ImportBegan);
}

fn stop(_: On<StopImport>, mut import: ResMut<Import>) {
    import.waiting.clear();
    import.is_stopped.store(true, Ordering::Relaxed);
}

fn next(world: &mut World) {
    let mut import = world.resource_mut::<Import>();
    let Some(files) = import.waiting.pop_front() else {
        import.is_running = false;
        return world.trigger(ImportEnded);
    };
    import.is_stopped = default();
    let is_stopped = import.is_stopped.clone();
    let (known, writer) = (Known::of(world.resource()), Writer::new(world, count));
    (world.resource::<Mailbox>()).send_for(
        read_all(files, known, writer, is_stopped),
        |world, trouble| {
            let mut import = world.resource_mut::<Import>();
            import.trouble = trouble.or(import.trouble.take());
            next(world);
        },
    );
}

fn count(world: &mut World, batch: &[Entry]) {
    let mut import = world.resource_mut::<Import>();
    import.added += batch.len();
    import.games.extend(batch.iter().map(|it| it.summary.key));
}

/// What tells a game that is here already.
#[derive(Default)]
struct Known {
    imported: HashSet<GameKey>,
    /// When each game that was played here ended, by its figures. A file does not keep its key.
    own: HashMap<(Size, u32, u32), Vec<GameKey>>,
}

impl Known {
    fn of(history: &History) -> Self {
        let mut known = Self::default();
        for game in history.games() {
            match game.is_imported() {
                true => _ = known.imported.insert(game.key),
                false => known
                    .own
                    .entry((game.size, game.time_ms, game.solved_bbbv))
                    .or_default()
                    .push(game.stamp),
            }
        }
        known
    }

    fn was_played_here(&self, game: &Summary) -> bool {
        const DAY_MS: u64 = 86_400_000;
        let is_then = |ended: &GameKey| {
            game.date_ms()
                .is_none_or(|it| ended.unix_ms().abs_diff(it) < DAY_MS)
        };
        self.own
            .get(&(game.size, game.time_ms, game.solved_bbbv))
            .is_some_and(|it| it.iter().any(is_then))
    }
}

/// What has been read since the last write.
#[derive(Default)]
struct Batch {
    entries: Vec<Entry>,
    bytes: Vec<u8>,
    files: usize,
    /// With its key, if it is an imported game.
    duplicates: Vec<Option<GameKey>>,
    failures: Vec<Phrase>,
    archives: Vec<Incoming>,
}

async fn read_all(
    files: Vec<UnreadFile>,
    mut known: Known,
    mut writer: Writer,
    is_stopped: Arc<AtomicBool>,
) -> Option<Phrase> {
    writer.measure_room().await;
    let mut files = files.into_iter().peekable();
    while files.peek().is_some() && !is_stopped.load(Ordering::Relaxed) {
        let mut batch = Batch::default();
        for file in files.by_ref().take(BATCH) {
            let taken = Incoming::try_from(file.read(size_limit).await)
                .and_then(|it| batch.take(it, &mut known));
            batch.failures.extend(taken.err());
            batch.files += 1;
            yield_now().await;
        }
        if let Err(failure) = writer.store(&batch.entries, &batch.bytes).await {
            return Some(match failure {
                Failure::Quota => phrase!("import-full"),
                Failure::Other(cause) => phrase!("import-stopped", cause = cause),
            });
        }
        writer.mailbox.post(|world| batch.report(world));
    }
    (writer.left_out > 0).then(|| phrase!("import-in-part", replays = writer.left_out))
}

impl Batch {
    fn take(&mut self, file: Incoming, known: &mut Known) -> Result<(), Phrase> {
        let (name, bytes) = match file {
            Incoming::File { name, bytes } if !is_archive(&name) => (name, bytes),
            archive => {
                self.archives.push(archive);
                return Ok(());
            }
        };
        let failed = |cause| phrase!("import-failed", name = Error::excerpt(&name), cause = cause);
        let documents =
            formats::read_all(&name, &bytes).map_err(|it| failed(it.phrase().clone()))?;
        let results = Vec::from_iter(documents.into_iter().map(|document| match document {
            Document::Replay(record) => self.add(record, known),
            _ => Err(phrase!("import-not-replay")),
        }));
        results
            .into_iter()
            .collect::<Result<(), _>>()
            .map_err(failed)
    }

    fn add(&mut self, mut record: Record, known: &mut Known) -> Result<(), Phrase> {
        (record.mode, record.origin) = (record.mode_in_force(), Origin::Imported);
        record.assisted |= record.caution().is_some();
        let key = key_of(&record);
        let summary = Summary::of(key, key, &record);
        if !summary.is_finished() {
            return Err(phrase!("import-unfinished"));
        } else if known.was_played_here(&summary) {
            self.duplicates.push(None);
        } else if !known.imported.insert(key) {
            self.duplicates.push(Some(key));
        } else {
            let start = self.bytes.len();
            self.bytes.extend(record.to_bytes());
            self.entries.push(Entry {
                summary,
                record: Some(start..self.bytes.len()),
                is_new: true,
            });
        }
        Ok(())
    }

    fn report(self, world: &mut World) {
        world.resource_mut::<Inbox>().0.extend(self.archives);
        let mut import = world.resource_mut::<Import>();
        import.files_read += self.files;
        import.duplicates += self.duplicates.len();
        import.games.extend(self.duplicates.into_iter().flatten());
        import.failures.extend(self.failures);
        if import.is_claimed {
            world.trigger(Claim(None, true));
        }
    }
}

/// It rests on what every format keeps, so a game is the same one in any of them.
fn key_of(record: &Record) -> GameKey {
    let mines = Vec::from_iter(record.layout.mines().flat_map(|it| [it.x, it.y]));
    let board = u64::from(crc32fast::hash(&mines));
    GameKey::derived(
        record.started_at,
        board ^ u64::from(record.elapsed_ms / 10) << 24,
    )
}

fn claim(
    claim: On<Claim>,
    import: Option<ResMut<Import>>,
    mut history: ResMut<History>,
    store: Res<Store>,
) {
    let Claim(size, is_own) = *claim;
    let mut games = match (size, import) {
        (None, Some(mut import)) => {
            import.is_claimed = is_own;
            Vec::from_iter(
                import
                    .games
                    .iter()
                    .filter_map(|&it| history.get(it))
                    .copied(),
            )
        }
        _ => history
            .games()
            .filter(|it| it.is_imported() && Some(it.size) == size)
            .copied()
            .collect(),
    };
    games.retain(|it| it.is_own() != is_own);
    games
        .iter_mut()
        .for_each(|it| it.claims = it.claims.saturating_add(1));
    amend(&mut history, &store, &games);
}

/// Files what has been learnt of games that are stored already.
pub(super) fn amend(history: &mut History, store: &Store, games: &[Summary]) {
    if !games.is_empty() {
        games.iter().for_each(|&it| _ = history.add(it));
        store.write(Topic::Results, [write_pack(games)]);
    }
}
