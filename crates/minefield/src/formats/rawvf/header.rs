//! The lines of `Key: value` before the board.

use std::{collections::HashMap, str::FromStr};

use super::{MODES, named_kind};
use crate::{
    Error,
    formats::{mode, terms::Terms},
    refusal,
};

/// The switches that are played here, or that change no rule.
const KNOWN_SWITCHES: [&str; 7] = [
    "marks",
    "superclick",
    "opening",
    "nf",
    "noflag",
    "noflags",
    "flagless",
];

/// The keys whose value is anybody's text, which may happen to be "On".
const FREE_TEXT: [&str; 6] = ["player", "name", "nickname", "program", "skin", "country"];

/// The format's options for other rules, which are in force at any value but off.
const OTHER_RULES: [&str; 6] = [
    "lives",
    "autoflag",
    "lawnmower",
    "elmartechnique",
    "nonomouse",
    "superflag",
];

pub(super) struct Header<'a>(HashMap<String, &'a str>);

/// A key or a value without its letter case, spaces and dashes.
fn plain(word: &str) -> String {
    let letters = word.chars().filter(|it| it.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

/// `None` if the value is neither on nor off.
fn switch(value: &str) -> Option<bool> {
    match plain(value).as_str() {
        "on" | "yes" | "true" | "enabled" | "1" => Some(true),
        "off" | "no" | "false" | "disabled" | "0" => Some(false),
        _ => None,
    }
}

impl<'a> Header<'a> {
    /// A key with no value says nothing.
    pub fn new(lines: impl Iterator<Item = &'a str>) -> Self {
        let fields = lines.filter_map(|it| it.split_once(':'));
        let fields = fields.map(|(key, value)| (plain(key), value.trim()));
        Self(fields.filter(|it| !it.1.is_empty()).collect())
    }

    pub fn text(&self, key: &str) -> Option<&'a str> {
        self.0.get(&plain(key)).copied()
    }

    pub fn says(&self, key: &str, value: &str) -> bool {
        self.text(key).is_some_and(|it| plain(it) == plain(value))
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.text(key).and_then(switch) == Some(true)
    }

    /// The number on a line that may be left out. A unit may follow it.
    pub fn number<T: FromStr>(&self, key: &str) -> Result<Option<T>, Error> {
        let parse = |value: &str| {
            let digits = value.trim_end_matches(char::is_alphabetic).trim_end();
            digits.replace(',', ".").parse().map_err(|_| missing(key))
        };
        self.text(key).map(parse).transpose()
    }

    /// A mode or an option that is not known makes it a game under other rules.
    pub fn terms(&self) -> Terms {
        let named = match MODES.iter().find(|it| self.says("Mode", it.0)) {
            _ if self.says("Level", "Marathon") || self.has_other_options() => mode::NO_RULES,
            Some(known) => known.1,
            None => self.text("Mode").map_or(mode::STANDARD, |_| mode::NO_RULES),
        };
        let as_kind = |kind| Terms {
            kind,
            is_assisted: named == mode::KNOWN_BOARD,
            has_used_helpers: false,
            has_extra_opening: self.is_on("Opening"),
        };
        // Our own line only tells apart the kinds that share a name.
        let exact = self.number("EvfMode").ok().flatten().map(as_kind);
        (exact.filter(|&it| named_kind(it) == named)).unwrap_or(as_kind(named))
    }

    fn has_other_options(&self) -> bool {
        self.0.iter().any(|(key, &value)| match key.as_str() {
            "lives" if value == "1" => false,
            key if OTHER_RULES.contains(&key) => switch(value) != Some(false),
            key if KNOWN_SWITCHES.contains(&key) => switch(value).is_none(),
            // Unknown keys are mostly figures, such as `Islands: 1`.
            key => !FREE_TEXT.contains(&key) && value != "1" && switch(value) == Some(true),
        })
    }
}

pub(super) fn missing(key: &str) -> Error {
    refusal!(Damaged, "error-replay-field", name = key)
}
