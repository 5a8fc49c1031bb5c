//! Long work, cut into steps.
//!
//! Work that must stop in the middle of nested loops is written with `async`, so that the compiler keeps its
//! place. There is no runtime: [`Steps`] takes it from one [`pause`] to the next.

use std::{
    fmt,
    future::poll_fn,
    pin::{Pin, pin},
    sync::{Arc, Mutex},
    task::{Context, Poll, Waker},
};

/// Work that a caller can spread over frames, show the progress of, and cancel by dropping it.
///
/// Steps are sized by counting work, never by time, so a result does not depend on the machine.
pub trait Job {
    /// What the work gives.
    type Output;

    /// Does a few milliseconds of work. Do not call it again once it has returned the result.
    fn step(&mut self) -> Option<Self::Output>;

    /// How much is done, from 0 to 1.
    fn progress(&self) -> f32;

    /// Runs to the end.
    fn finish(mut self) -> Self::Output
    where
        Self: Sized,
    {
        loop {
            if let Some(output) = self.step() {
                return output;
            }
        }
    }
}

/// Any work as a [`Job`].
pub struct Steps<T> {
    /// The lock is never waited for. It makes the job `Sync`.
    work: Mutex<Pin<Box<dyn Future<Output = T> + Send>>>,
    progress: Progress,
}

impl<T> Steps<T> {
    pub(crate) fn new<F: Future<Output = T> + Send + 'static>(
        work: impl FnOnce(Progress) -> F,
    ) -> Self {
        let progress = Progress::default();
        let work = Mutex::new(Box::pin(work(progress.clone())) as _);
        Self { work, progress }
    }
}

impl<T> Job for Steps<T> {
    type Output = T;

    fn step(&mut self) -> Option<T> {
        step(self.work.get_mut().expect("it is never locked").as_mut())
    }

    fn progress(&self) -> f32 {
        *self.progress.0.lock().unwrap()
    }
}

impl<T> fmt::Debug for Steps<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Steps({})", self.progress())
    }
}

/// Makes a struct around [`Steps`] a job too.
macro_rules! job_of_steps {
    ($name:ty => $output:ty) => {
        impl $crate::Job for $name {
            type Output = $output;

            fn step(&mut self) -> Option<$output> {
                self.0.step()
            }

            fn progress(&self) -> f32 {
                self.0.progress()
            }
        }
    };
}
pub(crate) use job_of_steps;

/// Where work says how far it has come.
#[derive(Clone, Default)]
pub(crate) struct Progress(Arc<Mutex<f32>>);

impl Progress {
    pub(crate) fn set(&self, done: f32) {
        *self.0.lock().unwrap() = done;
    }
}

fn step<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(output) => Some(output),
        Poll::Pending => None,
    }
}

/// Does `work` with no regard for its pauses.
pub(crate) fn at_once<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(output) = step(work.as_mut()) {
            return output;
        }
    }
}

/// Does another job as a part of this work, with all its pauses.
pub(crate) async fn in_steps<J: Job>(mut job: J) -> J::Output {
    loop {
        match job.step() {
            Some(output) => return output,
            None => pause().await,
        }
    }
}

fn pause_if(mut is_due: bool) -> impl Future<Output = ()> {
    poll_fn(move |_| match std::mem::take(&mut is_due) {
        true => Poll::Pending,
        false => Poll::Ready(()),
    })
}

/// Ends this step.
pub(crate) fn pause() -> impl Future<Output = ()> {
    pause_if(true)
}

/// Ends a step whenever it has done about a millisecond of work.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct WorkMeter(u64);

impl WorkMeter {
    /// In the solver's units, each about a multiplication.
    const STEP_WORK: u64 = 250_000;

    pub(crate) fn after(&mut self, work: u64) -> impl Future<Output = ()> + use<> {
        self.0 += work;
        let is_due = self.0 >= Self::STEP_WORK;
        self.0 *= u64::from(!is_due);
        pause_if(is_due)
    }
}
