//! The files under `assets/`, and their loading through `bevy_asset_loader`.

mod files;
#[cfg(feature = "dev")]
mod reload;

use std::cell::LazyCell;

use bevy::{
    asset::RenderAssetUsages, image::ImageType, platform::collections::HashMap, prelude::*,
};
use bevy_asset_loader::prelude::*;
use ttf_parser::Face;

#[allow(unused_imports, reason = "only a page downloads")]
pub use self::files::{
    daily_puzzle, download_daily_puzzles, download_first, embed, file, messages, text, tiles_path,
};
use crate::{platform, states::Screen};

pub(super) fn plugin(app: &mut App) {
    // The fonts are ready before the rest, because the failure screen needs them too.
    app.init_collection::<Fonts>();
    let mut loading = LoadingState::new(Screen::Loading)
        .continue_to_state(Screen::Menu)
        .on_failure_continue_to_state(Screen::LoadFailed)
        .load_collection::<Fonts>()
        .load_collection::<Pictures>();
    if !platform::PLAYS_SOUND_ITSELF {
        loading = loading.load_collection::<Sounds>();
    }
    app.add_loading_state(loading);
    app.add_systems(OnExit(Screen::Loading), files::download_the_rest);
    #[cfg(feature = "dev")]
    app.add_systems(Startup, reload::watch);
}

/// A file has been saved, so whatever was made from files should be made again. Only the `dev` feature sees that.
#[derive(Event)]
pub struct AssetsEdited;

/// They have no Chinese until that is the language.
#[derive(AssetCollection, Resource)]
pub struct Fonts {
    #[asset(path = "fonts/latin-regular.ttf")]
    pub regular: Handle<Font>,
    #[asset(path = "fonts/latin-bold.ttf")]
    pub bold: Handle<Font>,
    has_chinese: bool,
}

impl Fonts {
    /// Changes to the fonts that have Chinese too, once they are here.
    pub fn add_chinese(&mut self, all: &mut Assets<Font>) {
        if !self.has_chinese
            && let [Some(regular), Some(bold)] = files::CHINESE_FONTS.map(file)
        {
            [self.regular, self.bold] =
                [regular, bold].map(|it| all.add(Font::from_bytes(it.into())));
            self.has_chinese = true;
        }
    }

    /// Both weights have the same letters.
    pub fn have_all(&self, letters: &str) -> bool {
        let path = if self.has_chinese {
            files::CHINESE_FONTS[0]
        } else {
            "fonts/latin-regular.ttf"
        };
        let face = LazyCell::new(|| {
            Face::parse(file(path).expect("it is in use"), 0).expect("a test reads it")
        });
        letters
            .chars()
            .all(|it| it.is_ascii() || face.glyph_index(it).is_some())
    }
}

#[derive(AssetCollection, Resource)]
pub struct Pictures {
    #[asset(path = "images/icons.png")]
    pub icons: Handle<Image>,
    #[asset(path = "images/retro-icons.png")]
    pub retro_icons: Handle<Image>,
    #[asset(path = "images/icon.png")]
    pub logo: Handle<Image>,
    #[asset(path = "images/mascot.png")]
    pub mascot: Handle<Image>,
}

#[derive(AssetCollection, Resource)]
pub struct Sounds {
    #[asset(path = "sounds", collection(typed, mapped))]
    pub by_name: HashMap<AssetFileStem, Handle<AudioSource>>,
}

/// The atlas of a theme, which is decoded only when it is chosen. Only its scaled copies are drawn.
pub fn tiles(theme: &str) -> Option<Image> {
    let (bytes, png) = (
        file(&tiles_path(theme))?,
        ImageType::Format(ImageFormat::Png),
    );
    let image = Image::from_buffer(
        bytes,
        png,
        default(),
        true,
        default(),
        RenderAssetUsages::MAIN_WORLD,
    );
    image
        .inspect_err(|error| error!("{}: {error}", tiles_path(theme)))
        .ok()
}
