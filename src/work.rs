//! Runs a long [`Job`] without freezing the window: on a thread where there are threads, and a slice
//! in each frame on the web.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use bevy::platform::time::Instant;
use minefield::Job;

/// Most jobs finish within this, and their result is then in the same picture as the click.
const SLICE: Duration = Duration::from_millis(25);

/// A running job. Dropping it cancels the job.
pub struct Work<J: Job> {
    /// The job, for as long as it runs on this thread.
    job: Mutex<Option<J>>,
    shared: Arc<Mutex<Shared<J::Output>>>,
}

struct Shared<T> {
    progress: f32,
    output: Option<T>,
}

impl<J: Job<Output: Send> + Send + 'static> Work<J> {
    pub fn new(job: J) -> Self {
        let (progress, output) = (0.0, None);
        Self {
            job: Mutex::new(Some(job)),
            shared: Arc::new(Mutex::new(Shared { progress, output })),
        }
    }

    /// The result, once. Call it in every frame until then.
    pub fn poll(&mut self) -> Option<J::Output> {
        let slot = self.job.get_mut().unwrap();
        if let Some(mut job) = slot.take() {
            let deadline = Instant::now() + SLICE;
            if !run(&mut job, &self.shared, || Instant::now() < deadline) {
                if cfg!(target_family = "wasm") {
                    *slot = Some(job);
                } else {
                    let shared = self.shared.clone();

                    std::thread::spawn(move || {
                        run(&mut job, &shared, || Arc::strong_count(&shared) > 1)
                    });
                }
            }
        }
        self.shared.lock().unwrap().output.take()
    }

    pub fn progress(&self) -> f32 {
        self.shared.lock().unwrap().progress
    }
}

/// Steps `job` while `go_on` holds, and says whether it finished.
fn run<J: Job>(job: &mut J, shared: &Mutex<Shared<J::Output>>, go_on: impl Fn() -> bool) -> bool {
    loop {
        let output = job.step();
        let (finished, progress) = (output.is_some(), job.progress());
        *shared.lock().unwrap() = Shared { progress, output };
        if finished || !go_on() {
            return finished;
        }
    }
}
