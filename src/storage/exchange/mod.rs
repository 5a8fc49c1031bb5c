//! Files, links and text that come in or go out.

pub mod archive;
pub mod challenge;
pub mod export;
pub mod import;
pub mod incoming;
pub mod merge;
pub mod writer;
