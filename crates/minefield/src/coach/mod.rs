//! Hints that teach, the verdict on a loss, the review of a game, skills, drills and lessons.
//!
//! The solver says *which* cells are certain. The coach finds the simplest reason *why*, and puts
//! it into words.

mod answer;
mod argument;
mod clash;
mod digest;
mod drill;
mod explain;
mod facts;
mod hint;
mod judge;
mod label;
mod lessons;
mod loss;
mod moment;
mod obvious;
mod pattern;
mod proof;
mod refute;
mod review;
mod risk;
mod sight;
mod skills;
mod sum;
mod walk;
mod wide;
mod window;

pub use answer::{Answer, Finding};
pub(crate) use argument::Argument;
pub use clash::{clash, clash_in_steps};
pub use digest::{Digest, Digester, median};
pub use drill::{Drill, DrillMaker};
pub(crate) use hint::{Grounds, grounds, moves_for};
pub use hint::{Hint, HintKind, Hinter};
pub use label::{Label, Labeller};
pub use lessons::Lesson;
pub use loss::Loss;
pub use moment::Moment;
pub use obvious::obvious_moves;
pub use pattern::Pattern;
pub use review::{Judged, Review, Reviewer};
pub use risk::Verdict;
pub use skills::{Skill, Skills};
pub use sum::{Bound, Group, Source, Sum};
pub use walk::{ProofStep, ProofStepKind};
