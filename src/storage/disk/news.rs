//! Hears what other windows have stored. No file of results or choices ever changes, so the news is
//! whatever files this window has not seen.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex},
};

use bevy::{prelude::*, tasks::ConditionalSendFuture};
use minefield::{phrase, text::Phrase};

use super::{
    envelope::Unreadable,
    packs::{RESULTS, read_pack},
};
use crate::{
    platform::{self, Backend, Failure},
    runtime::Mailbox,
    settings::Settings,
    storage::{
        History, Store, Summary,
        player::{
            choices::{self, Choices, ChoicesFile},
            fields::Values,
            progress,
        },
        results::summary::{GAMES, parse_path},
    },
};

#[derive(Default)]
pub struct News {
    pub packs: Vec<(String, Vec<Summary>)>,
    choices: Vec<(String, ChoicesFile)>,
    /// The paths of all the records, if there are new packs.
    pub records: Vec<String>,
    /// The files whose bytes came. They count as seen even if they make no sense, while a failed read is tried again.
    fetched: Vec<String>,
    pub problems: Vec<Phrase>,
}

pub fn read_failed(name: &str, failure: &Failure) -> Phrase {
    phrase!(
        "storage-read-failed",
        name = name,
        cause = failure.to_string()
    )
}

impl News {
    pub fn fetch(store: &Store) -> impl ConditionalSendFuture<Output = Self> + use<> {
        Self::fetch_from(store.backend.clone(), store.seen.clone())
    }

    async fn fetch_from(backend: Backend, seen: Arc<Mutex<BTreeSet<String>>>) -> Self {
        let mut news = Self::default();
        news.choices = news
            .unseen(&backend, &seen, choices::FOLDER, ChoicesFile::decode)
            .await;
        news.packs = news.unseen(&backend, &seen, RESULTS, read_pack).await;
        if !news.packs.is_empty() {
            news.records = news.list(&backend, GAMES).await;
        }
        news
    }

    async fn unseen<T>(
        &mut self,
        backend: &Backend,
        seen: &Mutex<BTreeSet<String>>,
        folder: &str,
        decode: fn(&[u8]) -> Result<T, Unreadable>,
    ) -> Vec<(String, T)> {
        let (mut found, mut tried) = (Vec::new(), BTreeSet::new());
        // Another window may join files into a new one while they are being read.
        loop {
            let mut paths = self.list(backend, folder).await;
            paths.retain(|it| !seen.lock().unwrap().contains(it) && tried.insert(it.clone()));
            if paths.is_empty() {
                return found;
            }
            for path in paths {
                found.extend(self.read(backend, &path, decode).await.map(|it| (path, it)));
            }
        }
    }

    pub async fn list(&mut self, backend: &Backend, folder: &str) -> Vec<String> {
        backend.list(folder).await.unwrap_or_else(|failure| {
            self.problems.push(read_failed(folder, &failure));
            Vec::new()
        })
    }

    pub async fn read<T>(
        &mut self,
        backend: &Backend,
        path: &str,
        decode: fn(&[u8]) -> Result<T, Unreadable>,
    ) -> Option<T> {
        let result = match backend.read(&[path.into()]).await {
            Ok(mut contents) => {
                let bytes = contents.pop()??;
                self.fetched.push(path.into());
                decode(&bytes).map_err(|why| why.about(path))
            }
            Err(failure) => Err(read_failed(path, &failure)),
        };
        result.map_err(|problem| self.problems.push(problem)).ok()
    }

    /// Returns the choices that are news.
    pub fn apply(
        &mut self,
        store: &Store,
        choices: &mut Choices,
        settings: &mut Settings,
        history: &mut History,
    ) -> Values {
        store.seen.lock().unwrap().extend(self.fetched.drain(..));
        for &summary in self.packs.iter().flat_map(|(_, pack)| pack) {
            history.add(summary);
        }
        for (key, stamp) in self.records.iter().filter_map(|it| parse_path(it)) {
            history.add_record(key, stamp);
        }
        (self.choices.drain(..))
            .flat_map(|(path, file)| choices.hear(path, file, settings, history))
            .collect()
    }

    /// What cannot be read is reported at the next start.
    fn deliver(self, world: &mut World) {
        let take_in = |In(mut news): In<Self>,
                       store: Res<Store>,
                       mut choices: ResMut<Choices>,
                       mut settings: ResMut<Settings>,
                       mut history: ResMut<History>| {
            news.apply(&store, &mut choices, &mut settings, &mut history)
        };
        if !self.fetched.is_empty() {
            let heard =
                (world.run_system_cached_with(take_in, self)).expect("its resources always exist");
            progress::hear(world, &heard);
        }
    }
}

/// Does `then` with all that is stored by now.
pub fn catch_up(world: &World, then: impl FnOnce(&mut World) + Send + 'static) {
    let fetch = News::fetch(world.resource());
    world.resource::<Mailbox>().send_for(fetch, |world, news| {
        news.deliver(world);
        then(world);
    });
}

/// Keeps this window up to date for as long as it is open. It wakes the game only when there are new files.
pub fn follow_other_windows(world: &World) {
    let (store, mailbox) = (
        world.resource::<Store>(),
        world.resource::<Mailbox>().clone(),
    );
    let (backend, seen) = (store.backend.clone(), store.seen.clone());
    platform::spawn(async move {
        loop {
            backend.await_others().await;
            let news = News::fetch_from(backend.clone(), seen.clone()).await;
            if !news.fetched.is_empty() {
                // A hidden tab gets no frames, and must not read the same files again meanwhile.
                seen.lock().unwrap().extend(news.fetched.iter().cloned());
                mailbox.post(|world| news.deliver(world));
            }
        }
    });
}
