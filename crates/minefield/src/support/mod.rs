//! What every layer needs, and knows nothing of Minesweeper.

pub(crate) mod bits;
mod error;
pub(crate) mod job;
pub(crate) mod random;

pub use self::{
    error::{Error, ErrorKind},
    job::{Job, Steps},
};
