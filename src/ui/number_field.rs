//! A box for a whole number, on Bevy's `EditableText`.
//!
//! Bevy's own input for it comes from picking and from one focus for each frame, which would lose a
//! quick click or put a burst of keys in the wrong box. So edits arrive through [`edit_number`].

use std::time::Duration;

use bevy::{
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit, apply_text_edits},
};

use super::{Action, Control, HitMap, Kind, Ui, UiInteraction, Widget, widget::Content};
use crate::{
    platform::{self, HostEvent},
    steps::Step,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_keypad);
    app.add_systems(PostUpdate, report_boxes.after(Step::Draw));
}

/// Tells the page where a tap should raise a phone's keyboard.
fn report_boxes(hit_map: Res<HitMap>, mut reported: Local<Vec<Rect>>) {
    let fields = hit_map
        .targets
        .iter()
        .filter(|it| matches!(it.kind, Kind::Number(_)));
    let boxes =
        Vec::from_iter(fields.map(|it| it.rect.intersect(hit_map.scroller.unwrap_or(it.rect))));
    if *reported != boxes {
        platform::set_number_boxes(&boxes);
        *reported = boxes;
    }
}

fn follow_keypad(
    event: On<HostEvent>,
    hit_map: Res<HitMap>,
    interaction: Res<UiInteraction>,
    mut commands: Commands,
) {
    if let (HostEvent::Typed(typed), Some(field)) = (&*event, hit_map.focus(&interaction)) {
        let (entity, digits) = (
            field.entity,
            typed.replace(|it: char| !it.is_ascii_digit(), ""),
        );
        commands.queue(move |world: &mut World| {
            for edit in [
                TextEdit::SelectAll,
                TextEdit::Delete,
                TextEdit::Insert(digits.into()),
            ] {
                edit_number(world, entity, edit);
            }
        });
    }
}

const MOST_DIGITS: usize = 5;

impl Ui<'_> {
    /// `action` is fired with the new value after each edit.
    pub fn number_field(&self, action: Action, name: &'static str, value: u32) -> Widget {
        let colors = &self.theme.colors;
        let font = TextFont {
            font: self.fonts.bold.clone().into(),
            font_size: FontSize::Px(18.0),
            ..default()
        };
        let cursor = TextCursorStyle {
            color: colors.text,
            selection_color: colors.accent.with_alpha(0.3),
            unfocused_selection_color: Color::NONE,
            selected_text_color: None,
        };
        Widget {
            content: Content::Number(value, font, TextColor(colors.text), cursor),
            ..self.control(action, name, Kind::Number(value))
        }
        .fill(colors.background)
        .border(1.0, colors.border)
        .pad(4.0, 10.0)
    }
}

/// An empty box holds 0.
fn value_of(field: &EditableText) -> u32 {
    field.value().to_string().parse().unwrap_or(0)
}

/// Makes `entity` show `value`, unless it does so already: then the caret stays where it is.
pub(super) fn show(entity: &mut EntityWorldMut, value: u32) {
    if entity.get().map(value_of) != Some(value) {
        let field = EditableText {
            max_characters: Some(MOST_DIGITS),
            // A caret that blinked would keep the game awake.
            cursor_blink_period: Duration::MAX,
            ..EditableText::new(value.to_string())
        };
        match entity.get_mut::<EditableText>() {
            Some(mut old) => {
                old.editor.set_text(&value.to_string());
                old.queue_edit(TextEdit::TextEnd(false));
            }
            None => _ = entity.insert((field, TextLayout::justify(Justify::Center))),
        }
    }
}

/// Edits the box at once, and fires its action.
pub fn edit_number(world: &mut World, entity: Entity, edit: TextEdit) {
    let Some(mut field) = world.get_mut::<EditableText>(entity) else {
        return;
    };
    field.queue_edit(edit);
    world
        .run_system_cached(apply_text_edits)
        .expect("Bevy's text plugin is there");
    if let (Some(field), Some(control)) = (world.get(entity), world.get::<Control>(entity)) {
        let (action, value) = (control.action.clone(), value_of(field));
        action.fire(world, value as f32);
    }
}
