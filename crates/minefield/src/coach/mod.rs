//! Hints that teach, the verdict on a loss, the review of a game, and lessons.
//!
//! The solver says *which* cells are certain. The coach finds the simplest reason *why*, and puts
//! it into words.

mod clash;
mod explain;
mod facts;
mod hint;
mod lessons;
mod loss;
mod pattern;
mod proof;
mod refute;
mod review;
mod risk;
mod scan;
mod walk;
mod window;

pub use clash::clash;
pub use hint::{Hint, HintKind, Hinter};
pub use lessons::Lesson;
pub use loss::Loss;
pub use review::{Judged, Review, Reviewer};
pub use risk::Verdict;
pub use walk::{Step, StepKind};
