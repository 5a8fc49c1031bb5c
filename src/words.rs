//! The player's language.

use std::sync::LazyLock;

use bevy::prelude::*;
use minefield::{
    Mode, Size, Start, phrase,
    text::{Language, Phrase, Translator},
};

use crate::{Step, assets, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Words::new(Language::default()));
    app.add_systems(
        Update,
        follow_settings
            .run_if(resource_changed::<Settings>)
            .in_set(Step::Follow),
    );
}

#[derive(Resource)]
pub struct Words {
    language: Language,
    translator: Translator,
}

impl Words {
    fn new(language: Language) -> Self {
        let source = assets::text(&format!("locales/{}.ftl", language.tag()));
        Self {
            language,
            translator: Translator::new(language, source),
        }
    }

    pub fn say(&self, wording: impl Wording) -> String {
        wording.put(&self.translator)
    }
}

/// For logs and the terminal.
pub fn english(phrase: &Phrase) -> String {
    static ENGLISH: LazyLock<Words> = LazyLock::new(|| Words::new(Language::English));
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

fn follow_settings(settings: Res<Settings>, mut words: ResMut<Words>) {
    let of_the_system = || sys_locale::get_locales().find_map(|it| Language::from_locale(&it));
    let language = settings.language.or_else(of_the_system).unwrap_or_default();
    if language != words.language {
        *words = Words::new(language);
    }
}

/// A preset's name, or the numbers of any other size.
pub fn size_name(size: Size) -> Phrase {
    match size.preset() {
        Some(preset) => Phrase::new(format!("preset-{}", preset.name())),
        None => size_numbers(size),
    }
}

pub fn size_numbers(size: Size) -> Phrase {
    let (width, height) = (size.grid().width(), size.grid().height());
    phrase!(
        "size-numbers",
        width = width,
        height = height,
        mines = size.mines()
    )
}

/// In the order in which they are offered.
pub const MODES: [Mode; 3] = [Mode::NoGuess, Mode::Fair, Mode::Classic];

pub fn mode_name(mode: Mode) -> Phrase {
    Phrase::new(match mode {
        Mode::Classic => "mode-classic",
        Mode::Fair => "mode-fair",
        _ => "mode-no-guess",
    })
}

pub fn start_name(start: Start) -> Phrase {
    Phrase::new(match start {
        Start::Safe => "start-safe",
        _ => "start-opening",
    })
}

/// A time to the millisecond, with no unit.
pub fn exact_seconds(ms: u32) -> String {
    format!("{}.{:03}", ms / 1000, ms % 1000)
}

pub fn exact_time(ms: u32) -> Phrase {
    phrase!("time-seconds", seconds = exact_seconds(ms))
}
