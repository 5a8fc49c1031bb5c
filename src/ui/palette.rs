//! Themes, which are read from `assets/themes`.

use bevy::prelude::*;
use serde::{Deserialize, Deserializer, de::Error};

use super::Icon;
use crate::{
    assets::{self, AssetsEdited},
    settings::{Settings, SystemTaste, ThemeName},
    steps::Step,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Theme::named(ThemeName::Light));
    app.add_systems(Update, follow_settings.in_set(Step::Follow));
    app.add_observer(read_again);
}

/// `docs/themes.md` describes the fields.
#[derive(Resource, Deserialize)]
pub struct Theme {
    #[serde(skip)]
    pub name: ThemeName,
    #[serde(skip)]
    pub tiles: Handle<Image>,
    pub dark: bool,
    pub retro: bool,
    pub corner: f32,
    pub outline: f32,
    pub colors: Palette,
    #[serde(deserialize_with = "hexes")]
    groups: [Color; 4],
    pub art: TileArt,
}

/// What a theme's tiles look like, for painting those that its atlas lacks.
#[derive(Deserialize, Deref)]
pub struct TileArt {
    pub sprites: TileStyle,
    #[deref]
    #[serde(flatten)]
    colors: TileColors,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TileStyle {
    Bevelled,
    Stark,
    /// Also for a file of sprites that has no style of its own here.
    #[serde(other)]
    Soft,
}

macro_rules! palette {
    ($palette:ident: $($name:ident)*) => {
        #[derive(Deserialize)]
        pub struct $palette {
            $(#[serde(deserialize_with = "hex")] pub $name: Color),*
        }
    };
}
palette! { TileColors: covered hovered pressed shine shade open exploded }

palette! {
    Palette: background panel board text muted accent on_accent button button_hover button_pressed border
    focus good warning bad highlight on_tile
}

fn hex<'de, D: Deserializer<'de>>(from: D) -> Result<Color, D::Error> {
    Srgba::hex(String::deserialize(from)?)
        .map(Color::from)
        .map_err(D::Error::custom)
}

fn hexes<'de, D: Deserializer<'de>>(from: D) -> Result<[Color; 4], D::Error> {
    let [a, b, c, d] =
        <[String; 4]>::deserialize(from)?.map(|it| Srgba::hex(it).map_err(D::Error::custom));
    Ok([a?, b?, c?, d?].map(Color::from))
}

impl Theme {
    /// The colour and the shape that stand for one of a proof's groups, on the board and in the words.
    pub fn group(&self, index: usize) -> (Color, Icon) {
        let shapes = [Icon::Triangle, Icon::Disc, Icon::Diamond, Icon::Square];
        (self.groups[index % 4], shapes[(index + index / 4) % 4])
    }

    pub fn named(name: ThemeName) -> Self {
        Self::read(name).expect("a test reads every theme")
    }

    fn read(name: ThemeName) -> serde_json::Result<Self> {
        let source = assets::text(&format!("themes/{}.theme.json", name.stem()));
        Ok(Self {
            name,
            ..serde_json::from_str(source)?
        })
    }
}

fn read_again(_: On<AssetsEdited>, mut theme: ResMut<Theme>, mut images: ResMut<Assets<Image>>) {
    match (Theme::read(theme.name), assets::tiles(theme.name.stem())) {
        (Ok(edited), Some(tiles)) => {
            *theme = Theme {
                tiles: images.add(tiles),
                ..edited
            }
        }
        (Err(error), _) => error!("{}.theme.json: {error}", theme.name.stem()),
        _ => {}
    }
}

fn follow_settings(
    settings: Res<Settings>,
    system: Res<SystemTaste>,
    mut images: ResMut<Assets<Image>>,
    mut theme: ResMut<Theme>,
    mut clear: ResMut<ClearColor>,
) {
    let name = settings.in_force().theme.unwrap_or(system.theme());
    let is_first = theme.tiles == Handle::default();
    // A theme that is still being downloaded takes over when it comes. Light and Dark are always here.
    let meanwhile = if system.dark {
        ThemeName::Dark
    } else {
        ThemeName::Light
    };
    let wanted = [Some(name), is_first.then_some(meanwhile)];
    if (is_first || theme.name != name)
        && let Some((name, tiles)) = wanted
            .into_iter()
            .flatten()
            .find_map(|it| Some((it, assets::tiles(it.stem())?)))
    {
        *theme = Theme {
            tiles: images.add(tiles),
            ..Theme::named(name)
        };
    }
    if theme.is_changed() {
        clear.0 = theme.colors.background;
    }
}
