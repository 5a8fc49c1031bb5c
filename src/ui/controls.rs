//! Buttons, switches and sliders. None is smaller than a fingertip.

use bevy::prelude::*;
use minefield::{phrase, text::Phrase};

use super::{Action, Control, Icon, Kind, Range, Ui, Widget};
use crate::i18n::Wording;

pub(super) const FINGERTIP: f32 = 44.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    /// What most players want next, or what is switched on.
    Primary,
    /// One of several options, which is the one in force.
    Chosen,
    /// A large button on the page's own background.
    Card,
    /// No fill until the pointer is over it.
    Flat,
    Disabled,
}

impl Look {
    pub fn on_if(on: bool) -> Self {
        if on { Self::Primary } else { Self::Plain }
    }

    pub fn enabled_if(enabled: bool) -> Self {
        if enabled { Self::Plain } else { Self::Disabled }
    }
}

impl Ui<'_> {
    /// A control with no looks of its own but the focus ring.
    pub fn control(&self, action: impl Into<Action>, name: impl Wording, kind: Kind) -> Widget {
        let (action, name) = (action.into(), self.localizer.say(name));
        let is_focused = self
            .hit_map
            .focus(&self.interaction)
            .is_some_and(|it| it.action == action);
        let shows_focus = self.focus_visible.0 || matches!(kind, Kind::Number(_));
        Widget {
            ring: (is_focused && shows_focus).then_some(self.theme.colors.focus),
            control: Some(Control {
                action,
                name,
                kind,
                enabled: true,
                tip: None,
                shows_name: false,
                shortcuts: Vec::new(),
                key_actions: Vec::new(),
                repeats: false,
            }),
            ..Widget::row(8.0).round(self.theme.corner)
        }
    }

    /// An empty button.
    pub fn pressable(&self, action: impl Into<Action>, name: impl Wording, look: Look) -> Widget {
        let (action, colors) = (action.into(), &self.theme.colors);
        let key = Some(action.key.clone());
        let is_hovered = self.interaction.hovered == key && look != Look::Disabled;
        let is_pressed = self.interaction.pressed == key && is_hovered;
        let fill = match (look, is_hovered, is_pressed) {
            (Look::Primary, _, true) => colors.accent.mix(&colors.text, 0.3),
            (Look::Primary, true, _) => colors.accent.mix(&colors.text, 0.15),
            (Look::Primary, ..) => colors.accent,
            (_, _, true) => colors.button_pressed,
            (_, true, _) => colors.button_hover,
            (Look::Card | Look::Chosen, ..) => colors.panel,
            (Look::Flat, ..) => Color::NONE,
            _ => colors.button,
        };
        let button = (self.control(action, name, Kind::Button))
            .control(|control| control.enabled = look != Look::Disabled)
            .at_least(FINGERTIP, FINGERTIP)
            .style(|node| node.max_width = percent(100))
            .centre()
            .fill(fill);
        match look {
            Look::Flat => button,
            Look::Chosen => button.border(2.0, colors.accent),
            Look::Card if self.theme.outline == 0.0 => button.border(1.0, colors.border),
            _ => self.edged(button, is_pressed),
        }
    }

    /// The colour of what is written on a button.
    pub fn ink(&self, look: Look) -> Color {
        let colors = &self.theme.colors;
        match look {
            Look::Primary => colors.on_accent,
            Look::Chosen => colors.accent,
            Look::Disabled => colors.muted.mix(&colors.button, 0.55),
            _ => colors.text,
        }
    }

    pub fn button(
        &self,
        action: impl Into<Action>,
        icon: impl Into<Option<Icon>>,
        label: impl Wording,
        look: Look,
    ) -> Widget {
        let (label, ink) = (self.localizer.say(label), self.ink(look));
        let (size, pad) = if self.metrics.is_small() {
            (15.0, 10.0)
        } else {
            (16.0, 14.0)
        };
        (self.pressable(action, label.clone(), look).pad(pad, 0.0))
            .with_all(icon.into().map(|icon| self.icon(icon, ink)))
            .with(self.bold(label, size).tint(ink).centre_lines())
    }

    pub fn icon_button(
        &self,
        action: impl Into<Action>,
        icon: Icon,
        name: impl Wording,
        look: Look,
    ) -> Widget {
        (self.pressable(action, name, look))
            .control(|control| control.tip = Some(control.name.clone()))
            .with(self.icon(icon, self.ink(look)))
    }

    /// A button whose name is beside its icon where there is room, and otherwise under it.
    pub fn tool(
        &self,
        action: impl Into<Action>,
        icon: Icon,
        name: &'static str,
        look: Look,
    ) -> Widget {
        self.short_tool(action, icon, name, name, look)
    }

    /// The same, for a name that needs a `short` form to go under an icon.
    pub fn short_tool(
        &self,
        action: impl Into<Action>,
        icon: Icon,
        name: &'static str,
        short: &'static str,
        look: Look,
    ) -> Widget {
        match self.metrics.fits_labels() {
            true => self.button(action, icon, name, look),
            false => self.stacked(action, icon, name, short, look),
        }
    }

    pub fn stacked(
        &self,
        action: impl Into<Action>,
        icon: Icon,
        name: &'static str,
        short: &'static str,
        look: Look,
    ) -> Widget {
        (self.icon_button(action, icon, name, look).stack(0.0))
            .control(|control| control.shows_name = true)
            .at_least(if self.metrics.is_small() { 46.0 } else { 64.0 }, 48.0)
            .pad(2.0, 0.0)
            .with(self.fixed(short, 11.0).tint(self.ink(look)))
    }

    /// A row of buttons, of which one is chosen.
    pub fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
        &self,
        group: &'static str,
        options: impl IntoIterator<Item = (T, Phrase)>,
        chosen: T,
        choose: fn(&mut World, T),
    ) -> Widget {
        let buttons = options.into_iter().map(|(option, label)| {
            let action = Action::new((group, option), move |world, _| choose(world, option));
            (self.button(
                action,
                None,
                label,
                if option == chosen {
                    Look::Chosen
                } else {
                    Look::Plain
                },
            ))
            .when(self.metrics.is_narrow(), |it| {
                it.pad(if self.metrics.is_cramped() { 10.0 } else { 2.0 }, 0.0)
            })
            .control(|control| control.kind = Kind::Toggle(option == chosen))
            .style(|node| node.flex_grow = 1.0)
        });
        let buttons: Vec<_> = buttons.collect();
        match buttons.len() {
            few @ ..=3 => Widget::grid(self.metrics.columns(few as u16), 6.0).with_all(buttons),
            _ => Widget::row(6.0)
                .wrap()
                .with_all(buttons.into_iter().map(|it| it.pad(10.0, 0.0))),
        }
    }

    /// A labelled switch. Its knob's side tells its state, as well as its colour.
    pub fn switch(&self, action: impl Into<Action>, label: &'static str, on: bool) -> Widget {
        let colors = &self.theme.colors;
        let radius = self.theme.corner * 1.2;
        let (track, knob) = if on {
            (colors.accent, colors.on_accent)
        } else {
            (colors.button, colors.muted)
        };
        let side = if on {
            JustifyContent::End
        } else {
            JustifyContent::Start
        };
        let knob = Widget::row(0.0)
            .size(px(18), px(18))
            .round(radius)
            .fill(knob);
        let track = (Widget::row(0.0)
            .size(px(48), px(28))
            .round(radius)
            .fill(track))
        .border(2.0, if on { colors.accent } else { colors.muted })
        .pad(3.0, 0.0)
        .style(|node| node.justify_content = side)
        .with(knob);
        (self.control(action, label, Kind::Toggle(on)))
            .style(|node| node.min_height = px(FINGERTIP))
            .with(self.text(label).grow())
            .with(track)
    }

    /// A slider, with `marks` floating over its track.
    pub fn slider(
        &self,
        action: Action,
        name: impl Wording,
        range: Range,
        marks: Vec<Widget>,
    ) -> Widget {
        let (colors, share) = (&self.theme.colors, percent(100.0 * range.fraction()));
        let bar = |color| Widget::row(0.0).round(self.theme.corner).fill(color);
        let knob = (bar(colors.accent).size(px(Range::KNOB), px(Range::KNOB)))
            .border(2.0, colors.panel)
            .float(|node| (node.left, node.margin) = (share, px(-Range::KNOB / 2.0).left()));
        let track = (bar(colors.border).size(percent(100), px(6)))
            .with(bar(colors.accent).size(share, px(6)))
            .with_all(marks)
            .with(knob);
        (self.control(action, name, Kind::Slider(range)))
            .pad(Range::KNOB / 2.0, 0.0)
            .style(|node| node.height = px(FINGERTIP))
            .with(track)
    }

    /// `middle` between a minus and a plus button. `action` is fired with the new value.
    pub fn stepper(
        &self,
        action: &Action,
        name: &'static str,
        range: Range,
        middle: Widget,
    ) -> Widget {
        let step = |icon, message, by: f32| {
            let after =
                move |steps: f32| (range.value + by * steps.max(1.0)).clamp(range.min, range.max);
            let (action, to) = (action.clone(), after(1.0));
            let action = Action::new((name, icon), move |world, steps| {
                action.fire(world, after(steps))
            });
            let label = phrase!(message, what = Phrase::new(name));
            (self.icon_button(
                action,
                icon,
                label,
                Look::enabled_if((to - range.value) * by > 0.0),
            ))
            .control(|control| (control.tip, control.repeats) = (None, true))
        };
        Widget::row(6.0)
            .with(step(Icon::Minus, "step-less", -range.step))
            .with(middle.centre().size(px(76), px(FINGERTIP)))
            .with(step(Icon::Plus, "step-more", range.step))
    }

    /// A number over its name, explained on hover, focus or tap.
    pub fn figure(&self, name: &'static str, value: String) -> Widget {
        let tip = self.localizer.say(Phrase::new(format!("{name}-tip")));
        let size = if value.len() > 8 { 15.0 } else { 18.0 };
        let spoken = format!("{} {value}", self.localizer.say(name));
        (self.control(Action::new(name, |_, _| {}), spoken, Kind::Explanation))
            .control(|control| control.tip = Some(tip))
            .stack(0.0)
            .at_least(FINGERTIP, FINGERTIP)
            .centre()
            .with(self.bold(value, size))
            .with(self.caption(name).centre_lines())
    }
}
