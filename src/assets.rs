//! The files under `assets/`: built into the program, and loaded through `bevy_asset_loader`.

use std::sync::LazyLock;

use bevy::{
    asset::io::{
        AssetSourceBuilder, AssetSourceId,
        memory::{Dir, MemoryAssetReader},
    },
    platform::collections::HashMap,
    prelude::*,
};
use bevy_asset_loader::prelude::*;
use include_dir::{DirEntry, include_dir};
use ttf_parser::Face;

use crate::states::Screen;

static FILES: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub(super) fn plugin(app: &mut App) {
    // The fonts are ready before the rest, because the failure screen needs them too.
    app.init_collection::<Fonts>();
    app.add_loading_state(
        LoadingState::new(Screen::Loading)
            .continue_to_state(Screen::Menu)
            .on_failure_continue_to_state(Screen::LoadFailed)
            .load_collection::<Fonts>()
            .load_collection::<Pictures>()
            .load_collection::<Sounds>(),
    );
}

#[derive(AssetCollection, Resource)]
pub struct Fonts {
    #[asset(path = "fonts/regular.ttf")]
    pub regular: Handle<Font>,
    #[asset(path = "fonts/bold.ttf")]
    pub bold: Handle<Font>,
}

#[derive(AssetCollection, Resource)]
pub struct Pictures {
    #[asset(
        paths(
            "themes/light.png",
            "themes/dark.png",
            "themes/retro.png",
            "themes/contrast.png"
        ),
        collection(typed, mapped)
    )]
    pub tiles: HashMap<AssetFileStem, Handle<Image>>,
    #[asset(path = "images/icons.png")]
    pub icons: Handle<Image>,
    #[asset(path = "images/icon.png")]
    pub logo: Handle<Image>,
    #[asset(path = "images/mascot.png")]
    pub mascot: Handle<Image>,
}

#[derive(AssetCollection, Resource)]
pub struct Sounds {
    #[asset(path = "sounds/reveal.wav")]
    pub reveal: Handle<AudioSource>,
    #[asset(path = "sounds/cascade.wav")]
    pub cascade: Handle<AudioSource>,
    #[asset(path = "sounds/chord.wav")]
    pub chord: Handle<AudioSource>,
    #[asset(path = "sounds/flag.wav")]
    pub flag: Handle<AudioSource>,
    #[asset(path = "sounds/unflag.wav")]
    pub unflag: Handle<AudioSource>,
    #[asset(path = "sounds/win.wav")]
    pub win: Handle<AudioSource>,
    #[asset(path = "sounds/lose.wav")]
    pub lose: Handle<AudioSource>,
    #[asset(path = "sounds/click.wav")]
    pub click: Handle<AudioSource>,
    #[asset(path = "sounds/hint.wav")]
    pub hint: Handle<AudioSource>,
}

/// Makes the built-in files Bevy's default asset source, so the game runs from any folder. It must
/// come before `AssetPlugin`.
pub fn embed(app: &mut App) {
    let root = Dir::default();
    let mut entries: Vec<_> = FILES.entries().iter().collect();
    while let Some(entry) = entries.pop() {
        match entry {
            DirEntry::Dir(folder) => entries.extend(folder.entries()),
            DirEntry::File(file) => root.insert_asset(file.path(), file.contents()),
        }
    }
    let source =
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source);
}

/// A built-in text file that the very first frame needs.
pub fn text(path: &str) -> &'static str {
    (FILES.get_file(path).and_then(|file| file.contents_utf8()))
        .unwrap_or_else(|| panic!("assets/{path} is not built in"))
}

/// Whether the game's own fonts have `letter`. Both weights have the same ones.
pub fn has_glyph(letter: char) -> bool {
    static FACE: LazyLock<Face> = LazyLock::new(|| {
        let file = FILES.get_file("fonts/regular.ttf").expect("it is built in");
        Face::parse(file.contents(), 0).expect("a test reads it")
    });
    letter.is_ascii() || FACE.glyph_index(letter).is_some()
}
