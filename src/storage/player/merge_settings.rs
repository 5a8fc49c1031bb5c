//! Which of an archive's settings come along.

use std::collections::{BTreeMap, BTreeSet};

use minefield::{phrase, text::Phrase};
use serde_json::Value;

use super::{choices, fields::fields};
use crate::{
    settings::Settings,
    ui::{Action, Toasts},
};

/// The settings that travel, and what each is called. The others belong to a device.
const OPTIONS: [(&str, &str); 25] = [
    ("coach", "settings-coach"),
    ("helpers", "settings-helpers"),
    ("plain", "settings-plain"),
    ("tournament", "settings-tournament"),
    ("mode", "settings-mode"),
    ("grade", "settings-grade"),
    ("custom_size", "settings-custom-size"),
    ("start", "settings-start"),
    ("question_marks", "settings-question-marks"),
    ("pencil_marks", "settings-pencil-marks"),
    ("left_click_chords", "settings-left-click-chords"),
    ("pause_on_blur", "settings-pause-on-blur"),
    ("shows_tenths", "settings-tenths"),
    ("shows_clicks", "settings-clicks"),
    ("shows_pace", "settings-pace"),
    ("swap_buttons", "settings-swap-buttons"),
    ("long_press_ms", "help-long-press"),
    ("keys", "settings-keys"),
    ("theme", "settings-theme"),
    ("language", "settings-language"),
    ("reduced_motion", "settings-reduced-motion"),
    ("ui_scale", "settings-scale"),
    ("volume", "settings-volume"),
    ("muted", "settings-mute"),
    ("vibration", "settings-vibration"),
];

/// By their places in [`OPTIONS`].
#[derive(Default)]
pub struct SettingsReport {
    taken: BTreeSet<usize>,
    offered: BTreeMap<usize, Value>,
}

impl SettingsReport {
    /// An option is taken where ours is the usual one, and is otherwise offered.
    pub fn merge(&mut self, ours: &mut Settings, theirs: &Settings) {
        let [usual, here, there] = [&Settings::default(), ours, theirs].map(fields);
        for (index, (name, _)) in OPTIONS.into_iter().enumerate() {
            let value = &there[name];
            if *value == usual[name] || *value == here[name] {
                continue;
            }
            if here[name] == usual[name] {
                set(ours, name, value);
                self.taken.insert(index);
            } else {
                self.offered.insert(index, value.clone());
            }
        }
        ours.assistance_explained |= theirs.assistance_explained;
    }

    /// Shows `text`, which is about the games, with what became of the settings.
    pub fn tell(self, toasts: &mut Toasts, mut text: Phrase, is_good_news: bool) {
        if let Some(names) = list(self.taken.iter()) {
            text = phrase!("storage-settings-taken", before = text, names = names);
        }
        if let Some(names) = list(self.offered.keys()) {
            let take = Action::set("storage-take-settings", move |settings, _| {
                (self.offered.iter())
                    .for_each(|(&index, value)| set(settings, OPTIONS[index].0, value));
            });
            let text = phrase!("storage-settings-differ", before = text, names = names);
            toasts.offer(text, "storage-take-settings", take);
        } else if is_good_news {
            toasts.tell(text);
        } else {
            toasts.warn(text);
        }
    }
}

fn set(settings: &mut Settings, name: &str, value: &Value) {
    choices::apply(settings, &[(name.into(), value.clone())].into());
}

fn list<'a>(options: impl Iterator<Item = &'a usize>) -> Option<Phrase> {
    (options.map(|&index| Phrase::new(OPTIONS[index].1)))
        .reduce(|first, next| phrase!("storage-list", first = first, next = next))
}
