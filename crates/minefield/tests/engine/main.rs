//! The engine's tests, in one binary so that it links once.

mod coach;
mod command;
mod fair;
mod formats;
mod generator;
mod layers;
mod messages;
mod metrics;
mod player;
mod puzzles;
mod rules;
mod shapes;
mod solver;
mod support;
