//! Themes, translations and fonts.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use fluent_syntax::ast::Entry;
use minefield::text::Language;

use super::*;
use crate::{
    assets::{self, Fonts},
    board_view::Frame,
    settings::{SystemTaste, ThemeName},
    ui::Theme,
};

fn contrast(a: Color, b: Color) -> f32 {
    let [a, b] = [a, b].map(|it| it.luminance() + 0.05);
    a.max(b) / a.min(b)
}

/// A colour in Oklab as it looks with deuteranopia, by the matrix of Machado, Oliveira and Fernandes.
fn without_green(color: Color) -> Vec3 {
    let rows = [
        [0.367, 0.861, -0.228],
        [0.280, 0.673, 0.047],
        [-0.012, 0.043, 0.969],
    ];
    let seen = Mat3::from_cols_array_2d(&rows).transpose() * color.to_linear().to_vec3();
    Oklaba::from(LinearRgba::from_vec3(seen.clamp(Vec3::ZERO, Vec3::ONE))).to_vec3()
}

#[test]
fn every_number_and_text_has_enough_contrast() {
    for name in ThemeName::ALL {
        let atlas = assets::tiles(name.stem()).unwrap();
        let pixel = |frame: Frame, x, y| {
            atlas
                .get_color_at(
                    u32::from(frame.0) % 8 * 192 + x,
                    u32::from(frame.0) / 8 * 192 + y,
                )
                .unwrap()
        };
        let mut inks = Vec::new();
        for number in (1..=8).filter_map(Frame::number) {
            let solid = (0..192 * 192)
                .map(|it| pixel(number, it % 192, it / 192))
                .filter(|it| it.alpha() == 1.0);
            let solid: Vec<_> = solid.collect();
            let ink = solid[solid.len() / 2];
            assert!(
                contrast(ink, pixel(Frame::OPEN, 96, 96)) >= 4.5,
                "{number:?} in {name:?}"
            );
            inks.push(ink);
        }
        let different = BTreeSet::from_iter(inks.iter().map(|it| it.to_srgba().to_hex()));
        assert_eq!(different.len(), 8, "{name:?} repeats a colour");
        for (one, other) in (0..5).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let gap = without_green(inks[one]).distance(without_green(inks[other]));
            assert!(gap >= 0.1, "{} and {} in {name:?}", one + 1, other + 1);
        }
        let hovered = pixel(Frame::HOVERED, 96, 96);
        assert!(
            name != ThemeName::Contrast
                || hovered.luminance() < pixel(Frame::COVERED, 96, 96).luminance()
        );

        let it = Theme::named(name).colors;
        let mut pairs = vec![
            (it.on_tile, pixel(Frame::COVERED, 96, 96)),
            (it.on_accent, it.accent),
            (it.text, it.button_hover),
        ];
        for ink in [it.text, it.muted, it.accent, it.good, it.warning, it.bad] {
            pairs.extend([(ink, it.background), (ink, it.panel)]);
        }
        for (ink, ground) in pairs
            .into_iter()
            .chain([(it.text, it.button), (it.muted, it.button)])
        {
            assert!(
                contrast(ink, ground) >= 4.5,
                "{ink:?} on {ground:?} in {name:?}"
            );
        }
    }
}

#[test]
fn the_theme_follows_the_system_until_one_is_chosen() {
    let mut player = Player::new();
    player.insert_resource(SystemTaste {
        dark: true,
        ..default()
    });
    player.press("Settings");
    assert_eq!(player.get::<Theme>().name, ThemeName::Dark);
    player.press("Retro");
    assert_eq!(player.get::<Theme>().name, ThemeName::Retro);
}

fn source(language: Language) -> String {
    format!("{}\n{}", language.source(), assets::messages(language))
}

/// Each message's ID, and the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let resource = fluent_syntax::parser::parse(source(language)).unwrap();
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let tree = format!("{:?}", message.value);
            let references = tree.split("VariableReference").skip(1);
            let variables = references
                .map(|it| it.split('"').nth(1).unwrap().into())
                .collect();
            assert!(
                messages
                    .insert(message.id.name.clone(), variables)
                    .is_none(),
                "{} is there twice",
                message.id.name
            );
        }
    }
    messages
}

#[test]
fn both_languages_have_the_same_messages() {
    assert_eq!(messages(Language::English), messages(Language::Chinese));
}

#[test]
fn every_message_that_the_code_names_exists() {
    let known = messages(Language::English);
    let families: BTreeSet<_> = known
        .keys()
        .filter_map(|id| Some(id.split_once('-')?.0))
        .collect();
    let code = include_dir::include_dir!("$CARGO_MANIFEST_DIR/src");
    let (mut entries, mut found) = (Vec::from_iter(code.entries()), 0);
    while let Some(entry) = entries.pop() {
        entries.extend(entry.children());
        let text = entry
            .as_file()
            .and_then(|it| it.contents_utf8())
            .unwrap_or_default();
        for id in text
            .split('"')
            .filter(|it| it.chars().all(|it| it.is_ascii_lowercase() || it == '-'))
        {
            if id
                .split_once('-')
                .is_some_and(|(family, rest)| families.contains(family) && !rest.is_empty())
            {
                assert!(known.contains_key(id), "{id} in {:?}", entry.path());
                found += 1;
            }
        }
    }
    assert!(found > 200);
}

#[test]
fn the_fonts_have_every_glyph() {
    let fonts: [&[u8]; 2] = [
        include_bytes!("../../assets/fonts/regular.ttf"),
        include_bytes!("../../assets/fonts/bold.ttf"),
    ];
    let text = source(Language::English) + &source(Language::Chinese) + "↑↓←→×–·…~";
    for font in fonts.map(|bytes| ttf_parser::Face::parse(bytes, 0).unwrap()) {
        let missing: BTreeSet<_> = text
            .chars()
            .filter(|&it| it != '\n' && font.glyph_index(it).is_none())
            .collect();
        assert!(
            missing.is_empty(),
            "run scripts/art/build fonts for {missing:?}"
        );
    }
}

#[test]
fn english_needs_only_the_first_fonts_and_chinese_brings_the_others() {
    let mut player = Player::new();
    let english = source(Language::English) + "简体中文↑↓←→×–·…";
    assert!(player.get::<Fonts>().have_all(&english) && !player.get::<Fonts>().have_all("设置"));
    player.set(|it| it.language = Some(Language::Chinese));
    assert!(player.get::<Fonts>().have_all(&source(Language::Chinese)));
}

#[test]
fn each_message_for_a_screen_reader_stands_in_for_another() {
    let known = messages(Language::English);
    let twins = Vec::from_iter(known.keys().filter_map(|it| it.strip_prefix("aloud-")));
    assert!(twins.iter().all(|&it| known.contains_key(it)));
    for line in Language::English
        .source()
        .lines()
        .filter(|it| it.starts_with("hint-") || it.starts_with("walk-"))
    {
        let (id, words) = line.split_once(" =").unwrap();
        let points = ["this ", "This cell", " here", "outlined"]
            .iter()
            .any(|it| words.contains(it));
        assert!(!points || twins.contains(&id), "{id}");
    }
}

#[test]
fn choosing_chinese_changes_the_screen_and_the_title() {
    let mut player = Player::new();
    player.press("Settings");
    player.press("简体中文");
    player.sees("|设置|");
    let world = player.world_mut();
    assert_eq!(
        world.query::<&Window>().single(world).unwrap().title,
        "扫雷"
    );
}
