//! Runs a long [`Job`] without freezing the window: in Bevy's task pool where there are threads, and
//! otherwise a slice in each frame.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use bevy::{
    platform::time::Instant,
    tasks::{AsyncComputeTaskPool, Task, futures_lite::future::yield_now},
};
use minefield::Job;

use crate::platform;

/// Most jobs finish within this, and their result is then in the same picture as the click.
const LONG_SLICE: Duration = Duration::from_millis(25);

/// With no threads every frame pays, so it leaves time to draw 60 of them a second.
const SLICE: Duration = match platform::HAS_THREADS {
    true => LONG_SLICE,
    false => Duration::from_millis(6),
};

/// A running job. Dropping it cancels the job.
pub struct RunningJob<J: Job> {
    /// The job, for as long as it runs on this thread.
    job: Mutex<Option<J>>,
    shared: Arc<Mutex<Shared<J::Output>>>,
    task: Option<Task<()>>,
    slice: Duration,
}

struct Shared<T> {
    progress: f32,
    output: Option<T>,
}

impl<J: Job<Output: Send> + Send + 'static> RunningJob<J> {
    pub fn new(job: J) -> Self {
        let (progress, output) = (0.0, None);
        Self {
            job: Mutex::new(Some(job)),
            shared: Arc::new(Mutex::new(Shared { progress, output })),
            task: None,
            slice: SLICE,
        }
    }

    /// For a job that the player can only wait for, so that ending soon matters more than smooth frames.
    pub fn urgent(job: J) -> Self {
        Self {
            slice: LONG_SLICE,
            ..Self::new(job)
        }
    }

    /// The result, once. Call it in every frame until then.
    pub fn poll(&mut self) -> Option<J::Output> {
        let slot = self.job.get_mut().unwrap();
        if let Some(mut job) = slot.take()
            && !run_slice(&mut job, &self.shared, self.slice)
        {
            if platform::HAS_THREADS {
                let shared = self.shared.clone();
                self.task = Some(AsyncComputeTaskPool::get().spawn(async move {
                    // Shaders compile in this pool too, and a task can be cancelled only as it waits.
                    while !run_slice(&mut job, &shared, LONG_SLICE) {
                        yield_now().await;
                    }
                }));
            } else {
                *slot = Some(job);
            }
        }
        self.shared.lock().unwrap().output.take()
    }

    pub fn progress(&self) -> f32 {
        self.shared.lock().unwrap().progress
    }
}

/// Steps `job` for `slice`, and says whether it finished.
fn run_slice<J: Job>(job: &mut J, shared: &Mutex<Shared<J::Output>>, slice: Duration) -> bool {
    let deadline = Instant::now() + slice;
    loop {
        let output = job.step();
        let (finished, progress) = (output.is_some(), job.progress());
        *shared.lock().unwrap() = Shared { progress, output };
        if finished || Instant::now() >= deadline {
            return finished;
        }
    }
}
