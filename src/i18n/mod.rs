//! The player's language.

mod names;

use std::sync::LazyLock;

use bevy::prelude::*;
use minefield::text::{Language, Phrase, Translator};

pub use self::names::{
    MODES, daily_name, date_of, day_name, mode_name, readable_time, rules_and_start, rules_name,
    shape_name, short_time, size_name, size_numbers, start_name, time_gap, with_shape,
};
use crate::{
    assets::{self, AssetsEdited, Fonts},
    settings::Settings,
    states::Screen,
    steps::Step,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Localizer::new(Language::default()));
    app.add_observer(|_: On<AssetsEdited>, mut localizer: ResMut<Localizer>| {
        *localizer = Localizer::new(localizer.language)
    });
    app.add_systems(
        Update,
        (
            follow_settings.run_if(resource_changed::<Settings>),
            choose_fonts.run_if(not(in_state(Screen::Loading))),
        )
            .chain()
            .in_set(Step::Follow),
    );
}

/// Puts phrases into that language.
#[derive(Resource)]
pub struct Localizer {
    language: Language,
    translator: Translator,
}

impl Localizer {
    fn new(language: Language) -> Self {
        Self {
            language,
            translator: Translator::new(language, &assets::messages(language)),
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn say(&self, wording: impl Wording) -> String {
        wording.put(&self.translator)
    }
}

/// For logs and the terminal.
pub fn english(phrase: &Phrase) -> String {
    static ENGLISH: LazyLock<Localizer> = LazyLock::new(|| Localizer::new(Language::English));
    ENGLISH.say(phrase)
}

/// Something to show: a message's ID, a [`Phrase`], or a `String` that is shown as it is.
pub trait Wording {
    fn put(self, translator: &Translator) -> String;
}

impl Wording for &'static str {
    fn put(self, translator: &Translator) -> String {
        translator.say(&Phrase::new(self))
    }
}

impl Wording for &Phrase {
    fn put(self, translator: &Translator) -> String {
        translator.say(self)
    }
}

impl Wording for Phrase {
    fn put(self, translator: &Translator) -> String {
        translator.say(&self)
    }
}

impl Wording for String {
    fn put(self, _: &Translator) -> String {
        self
    }
}

pub fn chosen_language(settings: &Settings) -> Language {
    let of_the_system = || sys_locale::get_locales().find_map(|it| Language::from_locale(&it));
    settings.language.or_else(of_the_system).unwrap_or_default()
}

fn follow_settings(settings: Res<Settings>, mut localizer: ResMut<Localizer>) {
    let language = chosen_language(&settings);
    if language != localizer.language {
        *localizer = Localizer::new(language);
    }
}

fn choose_fonts(
    localizer: Res<Localizer>,
    mut fonts: ResMut<Fonts>,
    mut all: ResMut<Assets<Font>>,
) {
    if localizer.language == Language::Chinese {
        fonts.add_chinese(&mut all);
    }
}
