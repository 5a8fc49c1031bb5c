//! Adds many replays from elsewhere to the history, off the frame.

use std::{
    collections::VecDeque,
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
    archive::{self, Archive},
    incoming::{content, size_limit},
    merge::{self, MergeEnded},
    writer::{Entry, Tally, Writer},
};
use crate::{
    platform::{Failure, UnreadFile},
    runtime::Mailbox,
    storage::{
        GameKey, History, Store, Summary,
        disk::{news::catch_up, packs::write_pack, store::Topic},
        results::known::{Effect, Known},
    },
};

/// How many files are read between two writes.
const BATCH: usize = 50;

pub fn plugin(app: &mut App) {
    app.add_observer(claim)
        .add_observer(stop)
        .add_observer(count_merged);
}

/// The latest import. Files that come while it runs join it.
#[derive(Resource, Default)]
pub struct Import {
    pub files: usize,
    pub files_read: usize,
    pub tally: Tally,
    pub duplicates: usize,
    /// Those that it has added, and those that an earlier import had.
    pub games: Vec<GameKey>,
    /// What went wrong with each file that failed.
    pub failures: Vec<Phrase>,
    /// What is to be said of the storage.
    pub trouble: Option<Phrase>,
    pub is_running: bool,
    /// Whether the games that are still to come are the player's own.
    claims_the_rest: bool,
    waiting: VecDeque<Vec<UnreadFile>>,
    /// Exports among the files, which are merged after the rest.
    archives: Vec<Archive>,
    is_merging: bool,
    is_stopped: Arc<AtomicBool>,
}

impl Import {
    /// Whether the player has said that all of its games are theirs, now or at an earlier import.
    pub fn is_claimed(&self, history: &History) -> bool {
        match &self.games[..] {
            [] => self.claims_the_rest,
            games => (games.iter().filter_map(|&it| history.get(it))).all(Summary::is_own),
        }
    }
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

pub fn import(world: &mut World, files: Vec<UnreadFile>) {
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
    import.archives.clear();
    import.is_stopped.store(true, Ordering::Relaxed);
}

fn next(world: &mut World) {
    let mut import = world.resource_mut::<Import>();
    let Some(files) = import.waiting.pop_front() else {
        return merge_or_end(world);
    };
    import.is_stopped = default();
    let is_stopped = import.is_stopped.clone();
    let (known, writer) = (
        Known::of(world.resource()),
        Writer::new(world, files.len(), count),
    );
    (world.resource::<Mailbox>()).send_for(read_all(files, known, writer, is_stopped), go_on);
}

fn go_on(world: &mut World, failure: Option<Failure>) {
    let trouble = failure.map(|it| match it {
        Failure::Full => phrase!("import-full"),
        Failure::Other(cause) => phrase!("import-stopped", cause = cause),
    });
    let mut import = world.resource_mut::<Import>();
    import.trouble = trouble.or(import.trouble.take());
    next(world);
}

fn merge_or_end(world: &mut World) {
    let mut import = world.resource_mut::<Import>();
    let archives = std::mem::take(&mut import.archives);
    import.is_merging = !archives.is_empty();
    import.is_running = import.is_merging;
    if archives.is_empty() {
        world.trigger(ImportEnded);
    }
    archives.into_iter().for_each(|it| merge::merge(world, it));
}

fn count_merged(merged: On<MergeEnded>, mut import: If<ResMut<Import>>, mut commands: Commands) {
    if std::mem::take(&mut import.is_merging) {
        import.tally += merged.tally.clone();
        import.duplicates += merged.duplicates;
        let failure = merged.failure.clone();
        commands.queue(|world: &mut World| go_on(world, failure));
    }
}

fn count(world: &mut World, batch: &[Entry], tally: Tally) {
    let mut import = world.resource_mut::<Import>();
    import.tally += tally;
    let added = batch.iter().filter(|it| it.effect != Effect::None);
    import.games.extend(added.map(|it| it.summary.key));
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
    archives: Vec<Archive>,
}

async fn read_all(
    files: Vec<UnreadFile>,
    mut known: Known,
    mut writer: Writer,
    is_stopped: Arc<AtomicBool>,
) -> Option<Failure> {
    let mut files = files.into_iter().peekable();
    while files.peek().is_some() && !is_stopped.load(Ordering::Relaxed) {
        let mut batch = Batch::default();
        for file in files.by_ref().take(BATCH) {
            let taken = content(file.read(size_limit).await)
                .and_then(|(name, bytes)| batch.take(&name, bytes, &mut known));
            batch.failures.extend(taken.err());
            batch.files += 1;
            yield_now().await;
        }
        if let Err(failure) = writer.store(&batch.entries, &batch.bytes).await {
            return Some(failure);
        }
        writer.mailbox.post(|world| batch.report(world));
    }
    writer.finish().await;
    None
}

impl Batch {
    fn take(&mut self, name: &str, bytes: Vec<u8>, known: &mut Known) -> Result<(), Phrase> {
        if archive::is_archive(name, &bytes) {
            self.archives.push(Archive::open(name, bytes)?);
            return Ok(());
        }
        let failed = |cause| phrase!("import-failed", name = Error::excerpt(name), cause = cause);
        let documents =
            formats::read_all(name, &bytes).map_err(|it| failed(it.phrase().clone()))?;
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
        }
        let admitted = known.admit(summary, true);
        let summary = admitted.summary;
        if admitted.effect == Effect::None {
            self.duplicates
                .push(summary.is_imported().then_some(summary.key));
        }
        if admitted.is_needed {
            let start = self.bytes.len();
            if admitted.takes_record {
                // It may stand in for the lost replay of a game that was played here.
                (record.origin, record.assisted) = (summary.origin, summary.assisted);
                (record.mode, record.start, record.grade) =
                    (summary.mode, summary.start, summary.grade);
                self.bytes.extend(record.to_bytes());
            }
            self.entries.push(Entry {
                summary,
                record: admitted.takes_record.then_some(start..self.bytes.len()),
                effect: admitted.effect,
            });
        }
        Ok(())
    }

    fn report(self, world: &mut World) {
        let mut import = world.resource_mut::<Import>();
        import.archives.extend(self.archives);
        import.files_read += self.files;
        import.duplicates += self.duplicates.len();
        import.games.extend(self.duplicates.into_iter().flatten());
        import.failures.extend(self.failures);
        if import.claims_the_rest {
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
            import.claims_the_rest = is_own;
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
pub fn amend(history: &mut History, store: &Store, games: &[Summary]) {
    if !games.is_empty() {
        games.iter().for_each(|&it| _ = history.add(it));
        store.write(Topic::Results, [write_pack(games)]);
    }
}
