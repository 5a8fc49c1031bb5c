//! The language of what the commands say.

use minefield::text::{Language, Translator};

/// The `--lang` option.
#[derive(clap::Args, Default)]
pub(crate) struct Words {
    /// The language of the sentences: en or zh-CN
    #[arg(long, default_value = "en", value_parser = language)]
    lang: Language,
}

impl Words {
    /// Knows the engine's messages, and those that only the commands need.
    pub(crate) fn translator(&self) -> Translator {
        let commands = match self.lang {
            Language::Chinese => include_str!("../../../locales/zh-CN/command.ftl"),
            _ => include_str!("../../../locales/en/command.ftl"),
        };
        Translator::new(self.lang, commands)
    }
}

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::from_locale(tag).ok_or("the languages are en and zh-CN")
}
