//! Which screen is on show.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Pause>()
        .init_state::<Page>()
        .init_state::<DropDown>();
}

/// The screens of the game. The board moves from any of them to `Playing`, and on to `GameOver`.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Screen {
    /// The assets are on their way.
    #[default]
    Loading,
    /// They never came.
    LoadFailed,
    /// No game is on show.
    Menu,
    /// A game is in progress.
    Playing,
    /// It has been won or lost.
    GameOver,
    /// A record is played back.
    Replay,
    /// A position is on show, whose mines nobody knows.
    Study,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Playing)]
pub enum Pause {
    #[default]
    Running,
    Paused,
}

/// The menu that drops down from a game's title, over the board.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum DropDown {
    #[default]
    Closed,
    Open,
}

/// A page takes the place of the screen until it is closed.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Page {
    #[default]
    None,
    /// The shape, size, mode and grade of a new game.
    SetUp,
    Settings,
    Help,
    Records,
    /// The records of one kind of game, or of all.
    Games,
    Milestones,
    Calendar,
    Journey,
    /// What the menu has no room for.
    Extras,
    Export,
    /// The size and mines of the position in the editor.
    Shape,
    Learn,
    Skills,
    /// How a round of Practice went.
    Round,
    /// How an import of many replays is going.
    Import,
    Open,
    More,
    /// What to do about storage that is full.
    Storage,
    /// The total of mines, for rows that came with none.
    Total,
}
