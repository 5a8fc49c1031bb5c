//! The language of what the commands say.

use std::{ffi::OsString, sync::OnceLock};

use minefield::text::{Language, Phrase, Translator};

static TRANSLATOR: OnceLock<Translator> = OnceLock::new();

/// Sets the language, before anything is said.
pub(crate) fn choose(language: Language) {
    TRANSLATOR.get_or_init(|| translator(language));
}

pub(crate) fn say(phrase: &Phrase) -> String {
    let chosen = TRANSLATOR.get_or_init(|| translator(Language::default()));
    chosen.say(phrase)
}

/// Knows the engine's messages, and those that only the commands need.
fn translator(language: Language) -> Translator {
    let commands = match language {
        Language::Chinese => include_str!("../../../locales/zh-CN/command.ftl"),
        _ => include_str!("../../../locales/en/command.ftl"),
    };
    Translator::new(language, commands)
}

pub(crate) fn language(tag: &str) -> Result<Language, &'static str> {
    Language::from_locale(tag).ok_or("the languages are en and zh-CN")
}

/// The value of `--lang` in a command line that cannot be parsed.
pub(crate) fn language_among(arguments: impl Iterator<Item = OsString>) -> Option<Language> {
    let arguments = Vec::from_iter(arguments.map(|it| it.to_string_lossy().into_owned()));
    let words = arguments.iter().flat_map(|it| it.splitn(2, '='));
    Language::from_locale(words.skip_while(|&it| it != "--lang").nth(1)?)
}
