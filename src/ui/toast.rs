//! Short messages that show over any screen.

use std::time::Duration;

use bevy::prelude::*;
use minefield::text::Phrase;

use super::{Action, Icon, Look, Ui, Widget};
use crate::{i18n, runtime::Redraw, steps::Step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toasts>().add_observer(dismiss);
    app.add_systems(Update, expire.in_set(Step::Follow));
}

/// The toasts that wait to be read. The first is on show.
#[derive(Resource, Default)]
pub struct Toasts(pub Vec<Toast>);

pub struct Toast {
    pub text: Phrase,
    tone: Tone,
    until: Option<Duration>,
}

enum Tone {
    News,
    Progress,
    Warning,
    /// With a button of this name.
    Offer(&'static str, Action),
}

impl Toasts {
    pub fn tell(&mut self, text: Phrase) {
        self.add(text, Tone::News);
    }

    /// Says how far something has got. The next toast takes its place.
    pub fn progress(&mut self, text: Phrase) {
        self.add(text, Tone::Progress);
    }

    pub fn warn(&mut self, text: Phrase) {
        warn!("{}", i18n::english(&text));
        self.add(text, Tone::Warning);
    }

    pub fn offer(&mut self, text: Phrase, button: &'static str, action: impl Into<Action>) {
        self.add(text, Tone::Offer(button, action.into()));
    }

    /// The newest goes in front, since it answers what the player has just done.
    fn add(&mut self, text: Phrase, tone: Tone) {
        self.0
            .retain(|old| matches!(old.tone, Tone::Warning | Tone::Offer(..)) && old.text != text);
        self.0.iter_mut().for_each(|old| old.until = None);
        let until = None;
        self.0.insert(0, Toast { text, tone, until });
    }
}

#[derive(Event, Clone, PartialEq)]
struct Dismiss;

fn dismiss(_: On<Dismiss>, mut toasts: ResMut<Toasts>) {
    if !toasts.0.is_empty() {
        toasts.0.remove(0);
    }
}

fn expire(mut toasts: ResMut<Toasts>, time: Res<Time<Real>>, redraw: Res<Redraw>) {
    let now = time.elapsed();
    toasts
        .0
        .retain(|it| it.until.is_none_or(|until| now < until));
    if let Some(toast) = toasts.0.first_mut() {
        let life = || {
            Duration::from_secs(match toast.tone {
                // Time to read it, in any language.
                Tone::News => 4.max(i18n::english(&toast.text).len() as u64 / 12),
                Tone::Warning => 15,
                Tone::Progress | Tone::Offer(..) => 60,
            })
        };
        let until = toast.until.unwrap_or_else(|| now + life());
        redraw.after(*toast.until.insert(until) - now);
    }
}

impl Ui<'_> {
    /// The toast on show, or else an empty box. Each screen gives it room, so it covers no control.
    pub fn toast(&self) -> Widget {
        let toast = self.toast_for(self.metrics.is_cramped());
        toast.when(!self.toasts.0.is_empty(), |it| it.pad(8.0, 6.0))
    }

    /// The same with no margin. Where it `is_cramped` it has no icon.
    pub fn toast_for(&self, is_cramped: bool) -> Widget {
        let Some(toast) = self.toasts.0.first() else {
            return Widget::column(0.0);
        };
        let card = self.toast_card(toast, !is_cramped, self.text(&toast.text));
        // Only in a row does the layout find the height of a text that has to wrap.
        let rows = [Some(card), self.toast_offer(toast)].into_iter().flatten();
        Widget::column(4.0).with_all(rows.map(|it| Widget::row(0.0).centre().with(it)))
    }

    /// The toast on show in small print, low enough for the bar over a board.
    pub fn slim_toast(&self) -> Option<Widget> {
        let toast = self.toasts.0.first()?;
        let text = self.note(&toast.text).tint(self.theme.colors.text);
        let card = self.toast_card(toast, false, text).pad(8.0, 2.0);
        let (mut first, mut offer) = (
            Widget::row(4.0).centre().with(card),
            self.toast_offer(toast),
        );
        if !self.metrics.is_narrow() {
            first = first.with_all(offer.take());
        }
        let second = offer.map(|it| Widget::row(0.0).centre().with(it));
        let rows = Widget::column(4.0).justify(JustifyContent::Center);
        Some(rows.with(first).with_all(second))
    }

    fn toast_card(&self, toast: &Toast, has_icon: bool, text: Widget) -> Widget {
        let colors = &self.theme.colors;
        let (icon, color) = match toast.tone {
            Tone::News => (Icon::Check, colors.good),
            Tone::Progress => (Icon::Hourglass, colors.accent),
            Tone::Warning => (Icon::Warning, colors.warning),
            Tone::Offer(..) => (Icon::Hint, colors.accent),
        };
        (self.pressable(Dismiss, &toast.text, Look::Card))
            .border(2.0, color)
            .fill(colors.panel)
            .pad(12.0, 8.0)
            .with_all(has_icon.then(|| self.icon(icon, color)))
            .with(text.shrink())
            .with(self.icon(Icon::Close, colors.muted))
            .shrink()
            .style(|node| node.max_width = px(900))
    }

    fn toast_offer(&self, toast: &Toast) -> Option<Widget> {
        let Tone::Offer(name, action) = &toast.tone else {
            return None;
        };
        let accept = Action::from(Dismiss).and(action.clone());
        Some(self.button(accept, None, *name, Look::Primary))
    }
}
