//! Long work, cut into steps.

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
