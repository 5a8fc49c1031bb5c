//! The cache of what each game says of the player's skills. It can be thrown away, and is then rebuilt from the
//! replays.

use bevy::{prelude::*, tasks::ConditionalSendFuture};
use minefield::coach::Digest;

use crate::{
    platform::Change,
    storage::{
        GameKey, History, Store, Summary,
        disk::{
            envelope::{self, Envelope},
            store::Topic,
        },
        exchange::import::amend,
    },
};

pub const FOLDER: &str = "skills";
const FILE: Envelope = Envelope(b"MSSK", 2);
/// With more files than this, they are joined into one.
const MOST_FILES: usize = 32;

pub type Digests = Vec<(GameKey, Digest)>;

fn file_of(digests: &Digests) -> Change {
    let bytes = FILE.seal(&(Digest::VERSION, digests), Vec::new()).concat();
    Change::put(format!("{FOLDER}/{}.msskills", GameKey::fresh()), bytes)
}

fn decode(bytes: &[u8]) -> Option<Digests> {
    let (version, digests): (u32, _) = envelope::decode(FILE.open(bytes).ok()?.1).ok()?;
    (version == Digest::VERSION).then_some(digests)
}

pub fn read_digests(store: &Store) -> impl ConditionalSendFuture<Output = Digests> + use<> {
    let backend = store.backend.clone();
    async move {
        let paths = backend.list(FOLDER).await.unwrap_or_default();
        let contents = backend.read(&paths).await.unwrap_or_default();
        let files = Vec::from_iter(contents.iter().map(|it| decode(it.as_deref()?)));
        let is_untidy = files.len() > MOST_FILES || files.iter().any(Option::is_none);
        let digests = files.into_iter().flatten().flatten().collect();
        if is_untidy {
            let changes = [file_of(&digests)]
                .into_iter()
                .chain(paths.into_iter().map(Change::delete));
            // If it fails, the next start tries again.
            _ = backend.write(&Vec::from_iter(changes)).await;
        }
        digests
    }
}

/// Keeps `digests`. Reading the replays has also shown which were `flagless`, which version 1 did not note.
pub fn write_digests(world: &mut World, digests: &Digests, flagless: &[GameKey]) {
    world.resource_scope(|world, store: Mut<Store>| {
        store.write(
            Topic::Tidying,
            (!digests.is_empty()).then(|| file_of(digests)),
        );
        let mut history = world.resource_mut::<History>();
        let unmarked = flagless
            .iter()
            .filter_map(|&it| history.get(it))
            .filter(|it| !it.is_flagless);
        let games = Vec::from_iter(unmarked.map(|it| Summary {
            is_flagless: true,
            ..*it
        }));
        amend(&mut history, &store, &games);
    });
}

/// The stored records of `games`, as far as they can be read.
pub fn read_replays(
    store: &Store,
    games: Vec<Summary>,
) -> impl ConditionalSendFuture<Output = Vec<(GameKey, Vec<u8>)>> + use<> {
    let reader = store.reader();
    async move {
        let contents = reader
            .read(&Vec::from_iter(games.iter().map(Summary::path)))
            .await
            .unwrap_or_default();
        games
            .iter()
            .zip(contents)
            .filter_map(|(game, bytes)| Some((game.key, bytes?)))
            .collect()
    }
}
