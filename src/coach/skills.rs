//! Reads the player's replays off the frame, and knows what they say of their skills.

use std::collections::{HashMap, HashSet};

use bevy::prelude::*;
use minefield::{
    Job, Record,
    coach::{Digest, Digester, Moment, Skills},
};

use crate::{
    board::Clock,
    runtime::{Mailbox, RunningJob},
    states::Page,
    storage::{self, Digests, GameKey, History, Status, Store, Summary},
};

/// How many replays are in memory at once.
const BATCH: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SkillsReport>();
}

#[derive(Resource, Default)]
pub struct SkillsReport {
    pub skills: Skills,
    /// How many games have yet to be read.
    pub games_left: usize,
    /// How many imported games are left out only because the player has not called them theirs.
    pub unclaimed: usize,
    digests: HashMap<GameKey, Digest>,
    /// Those that were tried, even if they could not be read.
    tried: HashSet<GameKey>,
    stage: Stage,
}

#[derive(Default)]
enum Stage {
    /// Nobody has asked yet.
    #[default]
    Unwanted,
    /// Replays are being read, or digested.
    Busy,

    /// The history may hold games that have no digest.
    Behind,
    Done,
}

/// The games that say something of the player, oldest first. Skills leaves out the assisted losses among them, but
/// each may have been offered for Practice. Its patterns and their times are those of plain squares.
fn telling_games(history: &History) -> impl DoubleEndedIterator<Item = &Summary> {
    let games = history.games().filter(|it| it.size.grid().is_plain());
    games.filter(|it| it.is_own() && (it.counts() || it.status == Status::Lost))
}

impl SkillsReport {
    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    /// The places worth practising, the latest game's first, each with whether its game counts for Skills.
    pub fn moments<'a>(&'a self, history: &'a History) -> impl Iterator<Item = (&'a Moment, bool)> {
        telling_games(history).rev().flat_map(|game| {
            let moments = self
                .digests
                .get(&game.key)
                .into_iter()
                .flat_map(Digest::moments);
            moments.map(|it| (it, game.counts()))
        })
    }

    fn fetch_more(&mut self, history: &History, store: &Store, mailbox: &Mailbox) {
        let is_unread = |it: &&Summary| {
            !self.digests.contains_key(&it.key)
                && !self.tried.contains(&it.key)
                && history.replays.contains(&it.key)
        };
        let mut games = Vec::from_iter(telling_games(history).filter(is_unread).copied());
        self.games_left = games.len();
        if games.is_empty() {
            let counted = telling_games(history).filter(|it| it.counts());
            self.skills = Skills::of(&Vec::from_iter(
                counted.filter_map(|it| self.digests.get(&it.key)),
            ));
            self.unclaimed = history
                .games()
                .filter(|it| it.counts() && !it.is_own())
                .count();
            self.stage = Stage::Done;
            return;
        }
        games.truncate(BATCH);
        self.tried.extend(games.iter().map(|it| it.key));
        self.stage = Stage::Busy;
        mailbox.send_for(storage::read_replays(store, games), |world, unread| {
            let batch = Batch {
                unread,
                ..default()
            };
            world.spawn((RunningJob::new(batch, store_digests), Digesting));
        });
    }
}

/// On the job that digests a batch.
#[derive(Component)]
pub(super) struct Digesting;

pub(super) fn analyse(
    mut report: ResMut<SkillsReport>,
    history: Res<History>,
    store: Res<Store>,
    mailbox: Res<Mailbox>,
    page: Res<State<Page>>,
    clock: Res<Clock>,
    digesting: Option<Single<Entity, With<Digesting>>>,
    mut commands: Commands,
) {
    if history.is_changed() && report.is_done() {
        report.stage = Stage::Behind;
    }
    let is_asked = matches!(
        **page,
        Page::Learn | Page::Skills | Page::Round | Page::Records | Page::Import
    );
    match report.stage {
        // A game that is being played has the frame to itself, so the batch is left for later.
        _ if clock.is_running() => {
            if let Some(job) = digesting {
                commands.entity(*job).despawn();
                report.tried.clear();
                report.stage = Stage::Behind;
            }
        }
        Stage::Unwanted if is_asked => {
            report.stage = Stage::Busy;
            mailbox.send_for(storage::read_digests(&store), take);
        }
        Stage::Behind if is_asked => report.fetch_more(&history, &store, &mailbox),
        _ => {}
    }
}

fn store_digests(In((digests, flagless)): In<(Digests, Vec<GameKey>)>, world: &mut World) {
    storage::write_digests(world, &digests, &flagless);
    take(world, digests);
}

fn take(world: &mut World, digests: Digests) {
    let mut report = world.resource_mut::<SkillsReport>();
    report.digests.extend(digests);
    report.stage = Stage::Behind;
}

/// Gives the digests of some stored replays, and which of those had no flag.
#[derive(Default)]
struct Batch {
    unread: Vec<(GameKey, Vec<u8>)>,
    current: Option<(GameKey, Digester)>,
    done: (Digests, Vec<GameKey>),
}

impl Job for Batch {
    type Output = (Digests, Vec<GameKey>);

    fn step(&mut self) -> Option<Self::Output> {
        if let Some((key, digester)) = &mut self.current {
            self.done.0.push((*key, digester.step()?));
            self.current = None;
        }
        let Some((key, bytes)) = self.unread.pop() else {
            return Some(std::mem::take(&mut self.done));
        };
        let record = Record::from_bytes(&bytes).ok()?;
        self.done.1.extend(record.is_flagless().then_some(key));
        self.current = Some((key, Digester::new(record)));
        None
    }

    fn progress(&self) -> f32 {
        1.0 - self.unread.len() as f32 / BATCH as f32
    }
}
