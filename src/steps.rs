//! The order of a frame.

use bevy::{
    asset::AssetEventSystems, camera::visibility::VisibilitySystems, prelude::*, ui::UiSystems,
};

pub(super) fn plugin(app: &mut App) {
    let early = (
        Step::Receive,
        Step::Input,
        Step::Work,
        Step::Play,
        Step::Act,
        Step::Open,
    );
    app.configure_sets(PreUpdate, early.chain());
    let late = (
        Step::Follow,
        Step::Mode,
        Step::Coach,
        Step::Save,
        Step::Compose,
    );
    app.configure_sets(Update, late.chain());
    app.configure_sets(
        PostUpdate,
        Step::Draw
            .after(UiSystems::PostLayout)
            .before(AssetEventSystems)
            .before(TransformSystems::Propagate)
            .before(VisibilitySystems::CalculateBounds)
            .before(VisibilitySystems::VisibilityPropagate),
    );
}

/// The steps of a frame, in order. Play comes before Bevy's state transitions, so that a click, its
/// result and the screen that follows are all in one picture.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// `PreUpdate`: takes what has come from other threads, and from the page.
    Receive,
    /// `PreUpdate`: turns device events into intents for the board, or an action.
    Input,
    /// `PreUpdate`: moves long jobs along, and hands over their results.
    Work,
    /// `PreUpdate`: plays each intent as a move.
    Play,
    /// `PreUpdate`: fires the action of a button or a key.
    Act,
    /// `PreUpdate`: opens a file, link or pasted text that has come in.
    Open,
    /// `Update`: brings the clock, theme and language in line with states and settings.
    Follow,
    /// `Update`: whatever the mode in play does by itself.
    Mode,
    /// `Update`: hints and probabilities.
    Coach,
    /// `Update`: writes what has changed.
    Save,
    /// `Update`: describes the screen's widgets.
    Compose,
    /// `PostUpdate`: draws the board in the space that the widgets leave.
    Draw,
}
