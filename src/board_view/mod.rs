//! Pictures and sound. It reads the cells' components, and never decides a rule.
//!
//! The layers above say what else to show by filling in [`Hand`], [`Highlights`], [`PencilMarks`],
//! [`PointerTrail`], [`NumberStyle`] and [`ShownOdds`] or through a [`Pointer`], and what to play by writing a [`Sound`].

mod baked_board;
mod celebration;
mod frames;
mod labels;
mod motion;
mod numbers;
mod odds;
mod overlay;
mod painted_tiles;
mod preview;
mod proof;
mod regions;
mod shape_pictures;
mod sound;
mod sprite_pool;
mod tiles;
mod viewport;
mod what_if;

use bevy::prelude::*;

#[cfg(test)]
pub use self::sprite_pool::{SpritePool, Stamps};
pub use self::{
    celebration::{Celebration, Occasion},
    frames::Frame,
    numbers::{NumberStyle, Tally},
    odds::ShownOdds,
    overlay::{Accent, Highlights, PencilMarks, PointerTrail},
    preview::BoardPreview,
    proof::{Pointer, ShownProof},
    regions::PuzzleOnShow,
    shape_pictures::{ShapePictures, outline_picture},
    sound::Sound,
    tiles::Hand,
    viewport::{BoardFrame, FINGER_CELL, Placement, ShownInPause, ToggleZoom, Viewport},
    what_if::{OtherLayout, WhatIf},
};
#[cfg(test)]
pub use self::{odds::chances, sound::Run};
use crate::steps::Step;

pub(super) fn plugin(app: &mut App) {
    let passes = (
        Pass::Place,
        Pass::Prepare,
        Pass::Tiles,
        Pass::Regions,
        Pass::Odds,
        Pass::Groups,
        Pass::Overlay,
        Pass::Motion,
        Pass::Show,
    );
    app.configure_sets(PostUpdate, passes.chain().in_set(Step::Draw));
    app.add_plugins((
        viewport::plugin,
        sprite_pool::plugin,
        tiles::plugin,
        overlay::plugin,
        labels::plugin,
        numbers::plugin,
        odds::plugin,
        proof::plugin,
        regions::plugin,
        what_if::plugin,
        (motion::plugin, celebration::plugin),
        (shape_pictures::plugin, preview::plugin),
        sound::plugin,
    ));
}

/// The passes that draw the board, back to front.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Pass {
    Place,
    Prepare,
    Tiles,
    Regions,
    Odds,
    Groups,
    Overlay,
    Motion,
    Show,
}
