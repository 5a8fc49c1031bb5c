//! Where the files' bytes come from. A desktop program holds them all. A page holds what most first screens
//! need, and downloads the rest once it has drawn one.

use std::{collections::BTreeMap, path::Path, sync::Mutex, time::Duration};

use bevy::{
    asset::io::{
        AssetSourceBuilder, AssetSourceId,
        memory::{Dir, MemoryAssetReader},
    },
    prelude::*,
};
use include_dir::{DirEntry, include_dir};
use minefield::{
    puzzle::{self, Puzzle},
    text::Language,
};

use crate::{platform, runtime::Mailbox};

type File = (&'static str, &'static [u8]);

static ALL: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

macro_rules! files {
    ($($path:literal)*) => { &[$(($path, include_bytes!(concat!("../../assets/", $path)))),*] };
}

static FIRST: &[File] = files! {
    "fonts/latin-regular.ttf" "fonts/latin-bold.ttf"
    "images/icon.png" "images/icons.png" "images/mascot.png" "images/retro-icons.png"
    "themes/light.png" "themes/dark.png"
    "themes/light.theme.json" "themes/dark.theme.json" "themes/retro.theme.json" "themes/contrast.theme.json"
};

pub(super) const CHINESE_FONTS: [&str; 2] = ["fonts/regular.ttf", "fonts/bold.ttf"];

const DAILY_PUZZLES: &str = "daily.txt";

/// `scripts/web` puts these beside the code, with the sounds.
const LATER: [&str; 5] = [
    DAILY_PUZZLES,
    "themes/retro.png",
    "themes/contrast.png",
    CHINESE_FONTS[0],
    CHINESE_FONTS[1],
];

/// Files that have come since the start, by download or from an edit. They hide built-in files of the same path.
static ADDED: Mutex<BTreeMap<String, &[u8]>> = Mutex::new(BTreeMap::new());

pub(super) fn add(path: &str, bytes: Vec<u8>) {
    ADDED.lock().unwrap().insert(path.into(), bytes.leak());
}

pub fn tiles_path(theme: &str) -> String {
    format!("themes/{theme}.png")
}

/// The file, unless it is still on its way.
pub fn file(path: &str) -> Option<&'static [u8]> {
    let built_in = || match platform::DOWNLOADS_ASSETS {
        true => FIRST.iter().find(|it| it.0 == path).map(|it| it.1),
        false if path == DAILY_PUZZLES => Some(puzzle::DAILIES.as_bytes()),
        false => ALL.get_file(path).map(|it| it.contents()),
    };
    ADDED.lock().unwrap().get(path).copied().or_else(built_in)
}

/// A text file, all of which are built in.
pub fn text(path: &str) -> &'static str {
    (file(path).and_then(|it| str::from_utf8(it).ok()))
        .unwrap_or_else(|| panic!("assets/{path} is not built in"))
}

/// The puzzle of `day`, unless the file of them is still on its way.
pub fn daily_puzzle(day: u32) -> Option<Puzzle> {
    puzzle::daily_in(str::from_utf8(file(DAILY_PUZZLES)?).ok()?, day)
}

/// Tries once to get that file.
pub async fn download_daily_puzzles() {
    download(DAILY_PUZZLES).await;
}

/// The game's messages in `language`, which has a file for each topic.
pub fn messages(language: Language) -> String {
    static LOCALES: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");
    let folder = LOCALES.get_dir(language.tag());
    (folder.expect("each language has a folder").files())
        .filter_map(|it| {
            let edited = ADDED
                .lock()
                .unwrap()
                .get(&format!("locales/{}", it.path().display()))
                .copied();
            str::from_utf8(edited.unwrap_or(it.contents())).ok()
        })
        .collect()
}

/// Makes the built-in files Bevy's default asset source, so the game runs from any folder. It must
/// come before `AssetPlugin`.
pub fn embed(app: &mut App) {
    let root = Dir::default();
    if platform::DOWNLOADS_ASSETS {
        FIRST
            .iter()
            .for_each(|it| root.insert_asset(Path::new(it.0), it.1));
    } else {
        for file in ALL
            .dirs()
            .flat_map(|it| it.entries())
            .filter_map(DirEntry::as_file)
        {
            root.insert_asset(file.path(), file.contents());
        }
    }
    #[cfg(feature = "dev")]
    app.insert_resource(super::reload::Source(root.clone()));
    let source =
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source);
}

/// Says whether the file is here now.
async fn download(path: &'static str) -> bool {
    if file(path).is_none()
        && let Some(bytes) = platform::download(path).await
    {
        add(path, bytes);
    }
    file(path).is_some()
}

/// Tries once for what this player's first screen needs. Without it, the theme is the default and the browser
/// draws the letters.
#[allow(dead_code, reason = "only a page downloads")]
pub async fn download_first(tiles: Option<String>, language: Language) {
    for path in LATER {
        if tiles.as_deref() == Some(path)
            || (language == Language::Chinese && CHINESE_FONTS.contains(&path))
        {
            download(path).await;
        }
    }
}

pub(super) fn download_the_rest(mailbox: Res<Mailbox>) {
    const PATIENCE: Duration = Duration::from_secs(5);
    for path in LATER.into_iter().filter(|it| file(it).is_none()) {
        let errand = async move {
            platform::first_picture().await;
            while !download(path).await {
                platform::sleep(PATIENCE).await;
            }
        };
        mailbox.send_for(errand, |_, ()| {});
    }
}
