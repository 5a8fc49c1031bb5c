//! Short messages that show over any screen.

use std::time::Duration;

use bevy::prelude::*;
use minefield::text::Phrase;

use crate::{
    Step,
    redraw::Redraw,
    screens::Screen,
    theme::{Icon, Layer, Look, Ui, Widget},
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_observer(dismiss);
    app.add_systems(Update, expire.in_set(Step::Follow));
    app.add_systems(
        Update,
        view.pipe(Layer::Notice.show()).in_set(Step::Compose),
    );
}

/// The notices that wait to be read. The first is on show.
#[derive(Resource, Default)]
pub struct Notices(pub Vec<Notice>);

pub struct Notice {
    pub text: Phrase,
    is_warning: bool,
    until: Option<Duration>,
}

impl Notices {
    pub fn tell(&mut self, text: Phrase) {
        self.add(text, false);
    }

    pub fn warn(&mut self, text: Phrase) {
        warn!("{}", words::english(&text));
        self.add(text, true);
    }

    /// The newest goes in front, since it answers what the player has just done.
    fn add(&mut self, text: Phrase, is_warning: bool) {
        self.0.retain(|old| old.is_warning && old.text != text);
        self.0.iter_mut().for_each(|old| old.until = None);
        let until = None;
        self.0.insert(
            0,
            Notice {
                text,
                is_warning,
                until,
            },
        );
    }
}

#[derive(Event, Clone, Debug)]
struct Dismiss;

fn dismiss(_: On<Dismiss>, mut notices: ResMut<Notices>) {
    if !notices.0.is_empty() {
        notices.0.remove(0);
    }
}

fn expire(mut notices: ResMut<Notices>, time: Res<Time<Real>>, redraw: Res<Redraw>) {
    let now = time.elapsed();
    notices
        .0
        .retain(|it| it.until.is_none_or(|until| now < until));
    if let Some(notice) = notices.0.first_mut() {
        let life = Duration::from_secs(if notice.is_warning { 15 } else { 4 });
        redraw.after(*notice.until.get_or_insert(now + life) - now);
    }
}

fn view(ui: Ui, notices: Res<Notices>, screen: Res<State<Screen>>) -> Widget {
    // In play the clock and the counter matter more than the tools, where there is a choice.
    let is_low = *screen == Screen::Playing && !ui.space.is_small();
    let side = if is_low {
        JustifyContent::End
    } else {
        JustifyContent::Start
    };
    let colors = &ui.theme.colors;
    let toast = notices.0.first().map(|notice| {
        let (icon, color) = match notice.is_warning {
            true => (Icon::Warning, colors.warning),
            false => (Icon::Check, colors.good),
        };
        ui.pressable(Dismiss, &notice.text, Look::Card)
            .border(2.0, color)
            .fill(colors.panel)
            .pad(12.0, 8.0)
            .style(|node| node.max_width = px((ui.space.size.x - 16.0).min(560.0)))
            .with(ui.icon(icon, color))
            .with(ui.text(&notice.text).shrink())
            .with(ui.icon(Icon::Close, colors.muted))
    });
    Widget::column(0.0)
        .cover()
        .pad(0.0, 6.0)
        .style(|node| (node.align_items, node.justify_content) = (AlignItems::Center, side))
        .with_all(toast)
        .with_all(ui.tooltip())
}
