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
const SLICE: Duration = Duration::from_millis(25);

/// A running job. Dropping it cancels the job.
pub struct RunningJob<J: Job> {
    /// The job, for as long as it runs on this thread.
    job: Mutex<Option<J>>,
    shared: Arc<Mutex<Shared<J::Output>>>,
    task: Option<Task<()>>,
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
        }
    }

    /// The result, once. Call it in every frame until then.
    pub fn poll(&mut self) -> Option<J::Output> {
        let slot = self.job.get_mut().unwrap();
        if let Some(mut job) = slot.take()
            && !run_slice(&mut job, &self.shared)
        {
            if platform::HAS_THREADS {
                let shared = self.shared.clone();
                self.task = Some(AsyncComputeTaskPool::get().spawn(async move {
                    // Shaders compile in this pool too, and a task can be cancelled only as it waits.
                    while !run_slice(&mut job, &shared) {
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

/// Steps `job` for a [`SLICE`], and says whether it finished.
fn run_slice<J: Job>(job: &mut J, shared: &Mutex<Shared<J::Output>>) -> bool {
    let deadline = Instant::now() + SLICE;
    loop {
        let output = job.step();
        let (finished, progress) = (output.is_some(), job.progress());
        *shared.lock().unwrap() = Shared { progress, output };
        if finished || Instant::now() >= deadline {
            return finished;
        }
    }
}
