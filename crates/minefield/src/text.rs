//! Sentences as data, put into words through Fluent.

use std::{borrow::Cow, fmt, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};

/// Builds a [`Phrase`](crate::text::Phrase): `phrase!("error-grid", width = 1, height = 9)`.
#[macro_export]
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Phrase::new($id)$(.with(stringify!($name), $value))*
    };
}

/// A language that every message is written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Simplified Chinese.
    #[serde(rename = "zh-CN")]
    Chinese,
}

macro_rules! sources {
    ($tag:literal) => {
        concat!(
            include_str!(concat!("../locales/", $tag, "/board.ftl")),
            include_str!(concat!("../locales/", $tag, "/coach.ftl")),
            include_str!(concat!("../locales/", $tag, "/formats.ftl")),
            include_str!(concat!("../locales/", $tag, "/generator.ftl")),
            include_str!(concat!("../locales/", $tag, "/lessons.ftl")),
            include_str!(concat!("../locales/", $tag, "/puzzle.ftl")),
            include_str!(concat!("../locales/", $tag, "/solver.ftl")),
            include_str!(concat!("../locales/", $tag, "/sums.ftl")),
        )
    };
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Chinese];

    /// Its BCP 47 tag.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    /// The language for a locale such as `zh_CN.UTF-8`, if there is one.
    #[doc(hidden)]
    pub fn from_locale(locale: &str) -> Option<Self> {
        let primary = |tag: &str| tag.split(['-', '_', '.']).next().map(str::to_lowercase);
        (Self::ALL.iter().copied()).find(|language| primary(language.tag()) == primary(locale))
    }

    /// The Fluent source of the engine's messages.
    #[doc(hidden)]
    pub fn source(self) -> &'static str {
        match self {
            Self::English => sources!("en"),
            Self::Chinese => sources!("zh-CN"),
        }
    }
}

/// A value in a [`Phrase`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Value {
    /// A number, which can choose a plural form.
    Number(f64),
    /// Text that is shown as it is.
    Text(String),
    /// Another phrase, in the same language.
    Phrase(Phrase),
}

macro_rules! value_from {
    ($($kind:ty),+ => |$it:ident| $value:expr) => {$(
        impl From<$kind> for Value {
            fn from($it: $kind) -> Self {
                $value
            }
        }
    )+};
}
value_from!(u8, u16, u32, i32 => |number| Self::Number(number.into()));
value_from!(f64 => |number| Self::Number(number));
value_from!(usize, u64 => |number| Self::Number(number as f64));
value_from!(&str => |text| Self::Text(text.into()));
value_from!(String => |text| Self::Text(text));
value_from!(Phrase => |phrase| Self::Phrase(phrase));

/// A message and its values, in no language yet. It displays in English.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    id: Cow<'static, str>,
    values: Vec<(&'static str, Value)>,
}

impl Phrase {
    /// The Fluent message with this ID.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        let (id, values) = (id.into(), Vec::new());
        Self { id, values }
    }

    /// Gives the message's `$name` a value.
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    /// Has `reword` give each phrase within this one, and then the whole, in other words.
    #[doc(hidden)]
    pub fn reworded(mut self, reword: &mut impl FnMut(Self) -> Self) -> Self {
        for (_, value) in &mut self.values {
            if let Value::Phrase(inner) = value {
                *inner = inner.clone().reworded(reword);
            }
        }
        reword(self)
    }

    /// Another message, with the same values.
    #[doc(hidden)]
    pub fn as_message(self, id: impl Into<Cow<'static, str>>) -> Self {
        Self {
            id: id.into(),
            ..self
        }
    }

    /// The Fluent message's ID.
    pub fn id(&self) -> &str {
        &self.id
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        static ENGLISH: LazyLock<Translator> =
            LazyLock::new(|| Translator::new(Language::English, ""));
        f.write_str(&ENGLISH.say(self))
    }
}

/// Puts phrases into one language.
pub struct Translator(FluentBundle<FluentResource>);

impl Translator {
    /// A translator for the engine's messages and those in the Fluent source `extra`.
    pub fn new(language: Language, extra: &str) -> Self {
        let locale = language.tag().parse().expect("our own tags are valid");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Neither language runs right to left, and terminals print the isolation marks.
        bundle.set_use_isolating(false);
        for source in [language.source(), extra] {
            let resource = FluentResource::try_new(source.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        Self(bundle)
    }

    /// The phrase in words, or its ID if there is no such message.
    pub fn say(&self, phrase: &Phrase) -> String {
        let Some(pattern) = self.0.get_message(&phrase.id).and_then(|it| it.value()) else {
            return phrase.id.to_string();
        };
        let values: FluentArgs = (phrase.values.iter())
            .map(|(name, value)| match value {
                Value::Number(number) => (*name, FluentValue::from(number)),
                Value::Text(text) => (*name, text.into()),
                Value::Phrase(inner) => (*name, self.say(inner).into()),
            })
            .collect();
        (self
            .0
            .format_pattern(pattern, Some(&values), &mut Vec::new()))
        .into_owned()
    }
}
