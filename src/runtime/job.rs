//! Runs a long [`Job`] without freezing the window: in Bevy's task pool where there are threads, and
//! otherwise a slice in each frame.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use bevy::{
    ecs::system::RunSystemOnce,
    platform::time::Instant,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures_lite::future::yield_now},
};
use minefield::Job;

use super::Redraw;
use crate::{platform, steps::Step};

pub fn plugin(app: &mut App) {
    app.init_resource::<Redraw>();
    // Not `Add`, which comes before a parent hears of its child: a job that ended at once would stay in `Children`.
    app.add_observer(|added: On<Insert, RunningJob>, mut commands: Commands| {
        let job = added.entity;
        commands.queue(move |world: &mut World| advance(world, job));
    });
    app.add_systems(PreUpdate, advance_all.in_set(Step::Work));
}

/// Most jobs finish within this, and their result is then in the same picture as the click.
const LONG_SLICE: Duration = Duration::from_millis(25);

/// With no threads every frame pays, so a slice leaves time to draw 60 of them a second.
const SLICE: Duration = match platform::HAS_THREADS {
    true => LONG_SLICE,
    false => Duration::from_millis(6),
};

/// Spawn this to start a job. It has its first slice at once, and its entity is despawned when it ends.
///
/// Despawning it sooner cancels the job, so tie it to its owner with `ChildOf`, `DespawnOnExit` or the like.
#[derive(Component)]
pub struct RunningJob {
    /// The job, until a task takes it over.
    work: Mutex<Option<Work>>,
    task: Option<Task<()>>,
    status: Arc<Mutex<Status>>,
    slice: Duration,
}

/// Takes one step of a job, whatever its type.
type Work = Box<dyn FnMut() -> Status + Send>;

#[derive(Default)]
struct Status {
    progress: f32,
    /// Once the job has ended, this hands its result over.
    deliver: Option<Box<dyn FnOnce(&mut World) + Send>>,
}

impl RunningJob {
    /// The system `then` runs with the result of `job`.
    pub fn new<J: Job<Output: Send + 'static> + Send + 'static, Marker>(
        mut job: J,
        then: impl IntoSystem<In<J::Output>, (), Marker>,
    ) -> Self {
        let mut then = Some(IntoSystem::into_system(then));
        let work = move || {
            let mut status = Status::default();
            if let Some(output) = job.step()
                && let Some(then) = then.take()
            {
                status.deliver = Some(Box::new(move |world| {
                    // Like any system, it is skipped if what it asks for is not there.
                    _ = world.run_system_once_with(then, output);
                }));
            }
            status.progress = job.progress();
            status
        };
        Self {
            work: Mutex::new(Some(Box::new(work))),
            task: None,
            status: default(),
            slice: SLICE,
        }
    }

    /// For a job that the player can only wait for, so that ending soon matters more than smooth frames.
    pub fn urgent(mut self) -> Self {
        self.slice = LONG_SLICE;
        self
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.status.lock().unwrap().progress
    }

    fn work_a_slice(&mut self) {
        let slot = self.work.get_mut().unwrap();
        let Some(mut work) = slot.take() else { return };
        if run_slice(&mut work, &self.status, self.slice) {
            return;
        }
        if platform::HAS_THREADS {
            let status = self.status.clone();
            self.task = Some(AsyncComputeTaskPool::get().spawn(async move {
                // Shaders compile in this pool too, and a task can be cancelled only as it waits.
                while !run_slice(&mut work, &status, LONG_SLICE) {
                    yield_now().await;
                }
            }));
        } else {
            *slot = Some(work);
        }
    }
}

/// Does `work` for `slice`, and says whether it finished.
fn run_slice(work: &mut Work, status: &Mutex<Status>, slice: Duration) -> bool {
    let deadline = Instant::now() + slice;
    loop {
        let reached = work();
        let is_finished = reached.deliver.is_some();
        *status.lock().unwrap() = reached;
        if is_finished || Instant::now() >= deadline {
            return is_finished;
        }
    }
}

fn advance_all(world: &mut World, jobs: &mut QueryState<Entity, With<RunningJob>>) {
    for job in Vec::from_iter(jobs.iter(world)) {
        advance(world, job);
    }
}

fn advance(world: &mut World, entity: Entity) {
    // Another job's result may have cancelled this one.
    let Some(mut job) = world.get_mut::<RunningJob>(entity) else {
        return;
    };
    job.work_a_slice();
    let deliver = job.status.lock().unwrap().deliver.take();
    match deliver {
        Some(deliver) => {
            world.despawn(entity);
            deliver(world);
            // What follows from the result may be a step that has already run in this frame.
            world.resource::<Redraw>().now();
        }
        None if platform::HAS_THREADS => world.resource::<Redraw>().after(LONG_SLICE),
        None => world.resource::<Redraw>().now(),
    }
}
