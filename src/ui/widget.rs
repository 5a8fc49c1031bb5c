//! A description of a piece of screen, which is built afresh in each frame.

use bevy::{prelude::*, text::TextCursorStyle};

use super::{Action, lettering::Drawn};
use crate::settings::keys::Command;

#[derive(Default)]
pub struct Widget {
    pub(super) node: Node,
    pub(super) fill: BackgroundColor,
    pub(super) border: BorderColor,
    /// The keyboard's ring.
    pub(super) ring: Option<Color>,
    pub(super) content: Content,
    pub(super) control: Option<Control>,
    pub(super) region: Option<Region>,
    /// What a screen reader says, where that is not a control's name or the text itself.
    pub(super) spoken: Option<(String, accesskit::Live)>,
    pub(super) children: Vec<Widget>,
}

#[derive(Default)]
pub(super) enum Content {
    #[default]
    Box,
    Text(Text, TextFont, TextColor, TextLayout),
    Picture(ImageNode),
    /// Letters that the game's fonts lack.
    Drawn(Drawn),
    Number(u32, TextFont, TextColor, TextCursorStyle),
}

/// Something that answers to the pointer and the keys.
#[derive(Component, Clone)]
pub struct Control {
    pub action: Action,
    pub name: String,
    pub kind: Kind,
    pub enabled: bool,
    /// Shown on hover and on focus.
    pub tip: Option<String>,
    /// Whether its name is written on it, so that a finger need not hold it to see its tip.
    pub shows_name: bool,
    pub shortcuts: Vec<Shortcut>,
    /// Keys that do something other than a press would, such as those of the entries that it drops down.
    pub key_actions: Vec<(Command, Action)>,
    /// While it is held it fires again and again, with the number of steps to take.
    pub repeats: bool,
}

impl Control {
    pub fn takes_focus(&self) -> bool {
        self.enabled && !matches!(self.kind, Kind::Scrollbar | Kind::Backdrop)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Button,
    Toggle(bool),
    Slider(Range),
    /// Takes typed digits.
    Number(u32),
    Scrollbar,
    /// All that is around a pop-up, which closes it.
    Backdrop,
    /// Only shows its tip, on a tap too.
    Explanation,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub value: f32,
    pub min: f32,
    pub max: f32,
    /// How far an arrow key moves it.
    pub step: f32,
}

impl Range {
    /// The width of a slider's knob, half of which lies past each end of its track.
    pub const KNOB: f32 = 20.0;

    /// What a number box can hold.
    pub fn of_number(value: u32) -> Self {
        Self {
            value: value as f32,
            min: 0.0,
            max: 99_999.0,
            step: 1.0,
        }
    }

    pub fn fraction(self) -> f32 {
        ((self.value - self.min) / (self.max - self.min).max(f32::EPSILON)).clamp(0.0, 1.0)
    }
}

/// A key that fires a control without focusing it. A key works wherever its button is on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    /// Enter or Space, until the focus is moved.
    Default,
    /// Escape.
    Back,
    Key(Command),
}

/// A widget whose place other systems need to know.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Region {
    /// The room that is left for the game to draw in.
    Playfield {
        /// Whether the screen draws a frame around the board, which then needs no margin.
        is_framed: bool,
    },
    /// Tools or a result beside the playfield, which may cover one side of it.
    Dock,
    /// The one part of a screen that scrolls.
    Scroller,
    /// What a pop-up lies over.
    Inert,
}

impl Widget {
    pub fn column(gap: f32) -> Self {
        Self::default().style(|node| {
            node.flex_direction = FlexDirection::Column;
            node.flex_shrink = 0.0;
            (node.row_gap, node.column_gap) = (px(gap), px(gap));
        })
    }

    pub fn row(gap: f32) -> Self {
        Self::column(gap).style(|node| {
            node.flex_direction = FlexDirection::Row;
            node.align_items = AlignItems::Center;
        })
    }

    /// Equal columns.
    pub fn grid(columns: u16, gap: f32) -> Self {
        // A grid misjudges the height of text that wraps, as it does when only one column fits.
        Self::column(gap).when(columns > 1, |it| {
            it.in_columns(RepeatedGridTrack::flex(columns, 1.0))
        })
    }

    pub fn in_columns(self, tracks: Vec<RepeatedGridTrack>) -> Self {
        self.style(|node| {
            node.display = Display::Grid;
            node.grid_template_columns = tracks;
        })
    }

    /// Takes up the room that its siblings leave.
    pub fn spacer() -> Self {
        Self::column(0.0).grow()
    }

    pub fn style(mut self, edit: impl FnOnce(&mut Node)) -> Self {
        edit(&mut self.node);
        self
    }

    pub fn with(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    pub fn with_all(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// Puts this last in `outer`, which a screen reader takes for this.
    pub fn inside(mut self, outer: Self) -> Self {
        Self {
            spoken: self.spoken.take(),
            ..outer
        }
        .with(self)
    }

    /// Leaves it on show under a pop-up, where it neither scrolls nor answers to the pointer or the keys.
    pub fn inert(mut self) -> Self {
        self.disarm();
        self.region(Region::Inert)
    }

    fn disarm(&mut self) {
        (self.control, self.ring) = (None, None);
        self.region.take_if(|it| *it == Region::Scroller);
        self.children.iter_mut().for_each(Self::disarm);
    }

    pub fn fill(mut self, color: Color) -> Self {
        self.fill = BackgroundColor(color);
        self
    }

    pub fn border(mut self, width: f32, color: Color) -> Self {
        self.border = BorderColor::all(color);
        self.style(|node| node.border = px(width).all())
    }

    pub fn round(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn pad(self, across: f32, down: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    /// Bevy finds the wrong height for a text that has a width of its own, so that goes on a box.
    fn boxed(self) -> Self {
        match self.content {
            Content::Text(..) => Self::column(0.0).with(self),
            _ => self,
        }
    }

    pub fn size(self, width: Val, height: Val) -> Self {
        self.boxed()
            .style(|node| (node.width, node.height) = (width, height))
    }

    /// Fills its parent's width, up to `most`.
    pub fn width_up_to(self, most: f32) -> Self {
        self.boxed()
            .style(|node| (node.width, node.max_width) = (percent(100), px(most)))
    }

    /// May become narrower than its content, which then wraps.
    pub fn shrink(self) -> Self {
        // Bevy takes a text's least width for its width.
        let least = if matches!(self.content, Content::Text(..)) {
            auto()
        } else {
            px(0)
        };
        self.style(|node| (node.flex_shrink, node.min_width) = (1.0, least))
    }

    /// Takes an equal share of the free room.
    pub fn grow(self) -> Self {
        self.shrink()
            .style(|node| (node.flex_grow, node.flex_basis) = (1.0, px(0)))
    }

    pub fn wrap(self) -> Self {
        self.style(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    /// Where its children go along it.
    pub fn justify(self, justify: JustifyContent) -> Self {
        self.style(|node| node.justify_content = justify)
    }

    /// Where its children go across it.
    pub fn align(self, align: AlignItems) -> Self {
        self.style(|node| node.align_items = align)
    }

    /// Makes a row run downwards.
    pub fn stack(self, gap: f32) -> Self {
        self.style(|node| (node.flex_direction, node.row_gap) = (FlexDirection::Column, px(gap)))
    }

    pub fn at_least(self, width: f32, height: f32) -> Self {
        self.style(|node| (node.min_width, node.min_height) = (px(width), px(height)))
    }

    /// Centres its children both ways.
    pub fn centre(self) -> Self {
        self.style(|node| {
            node.align_items = AlignItems::Center;
            node.justify_content = JustifyContent::Center;
        })
    }

    /// Leaves the flow, to be placed by `left`, `top`, `right` and `bottom`.
    pub fn float(self, place: impl FnOnce(&mut Node)) -> Self {
        self.style(|node| node.position_type = PositionType::Absolute)
            .style(place)
    }

    /// Leaves the flow, and takes exactly this place in its parent.
    pub fn at(self, place: Rect) -> Self {
        self.size(px(place.width()), px(place.height()))
            .float(|node| (node.left, node.top) = (px(place.min.x), px(place.min.y)))
    }

    /// Lies over the whole of its parent.
    pub fn cover(self) -> Self {
        self.float(|node| [node.left, node.top, node.right, node.bottom] = [px(0); 4])
    }

    /// The colour of a text or picture, or of all those in a box.
    pub fn tint(mut self, color: Color) -> Self {
        match &mut self.content {
            Content::Text(_, _, tint, _) | Content::Number(_, _, tint, _) => tint.0 = color,
            Content::Picture(picture) => picture.color = color,
            Content::Drawn(drawn) => drawn.color = color,
            Content::Box => {
                let pieces = std::mem::take(&mut self.children).into_iter();
                self.children = pieces.map(|it| it.tint(color)).collect();
            }
        }
        self
    }

    /// Makes it and all that is in it this opaque, from 0 to 1.
    pub fn fade(mut self, alpha: f32) -> Self {
        let ink = match &mut self.content {
            Content::Text(_, _, tint, _) | Content::Number(_, _, tint, _) => Some(&mut tint.0),
            Content::Picture(picture) => Some(&mut picture.color),
            Content::Drawn(drawn) => Some(&mut drawn.color),
            Content::Box => None,
        };
        for color in ink.into_iter().chain([&mut self.fill.0]) {
            color.set_alpha(alpha * color.alpha());
        }
        self.children = self.children.into_iter().map(|it| it.fade(alpha)).collect();
        self
    }

    /// Centres each line of a text.
    pub fn centre_lines(mut self) -> Self {
        if let Content::Text(.., layout) = &mut self.content {
            layout.justify = Justify::Center;
        } else {
            self.node.justify_content = JustifyContent::Center;
        }
        self
    }

    pub fn region(mut self, region: Region) -> Self {
        self.region = Some(region);
        self
    }

    /// Has a screen reader say `words` whenever they change.
    pub fn spoken(mut self, words: String) -> Self {
        self.spoken = Some((words, accesskit::Live::Polite));
        self
    }

    /// Has a screen reader say `words` when it is asked.
    pub fn quietly_spoken(mut self, words: String) -> Self {
        self.spoken = Some((words, accesskit::Live::Off));
        self
    }

    pub fn control(mut self, edit: impl FnOnce(&mut Control)) -> Self {
        self.control.as_mut().map(edit);
        self
    }

    pub fn shortcut(self, shortcut: Shortcut) -> Self {
        self.control(|control| control.shortcuts.push(shortcut))
    }

    pub fn key(self, command: Command) -> Self {
        self.shortcut(Shortcut::Key(command))
    }

    /// While this is on show, `command` fires `action`.
    pub fn on_key(self, command: Command, action: impl Into<Action>) -> Self {
        self.control(|control| control.key_actions.push((command, action.into())))
    }

    /// Takes over the keys of controls that are out of sight for a moment.
    pub fn with_keys_of(self, hidden: impl IntoIterator<Item = Self>) -> Self {
        hidden.into_iter().fold(self, |mut heir, widget| {
            if let (Some(heir), Some(control)) =
                (&mut heir.control, widget.control.filter(|it| it.enabled))
            {
                heir.key_actions.extend(control.key_actions);
                for shortcut in control.shortcuts {
                    if let Shortcut::Key(command) = shortcut {
                        heir.key_actions.push((command, control.action.clone()));
                    }
                }
            }
            heir.with_keys_of(widget.children)
        })
    }

    pub fn when(self, condition: bool, edit: impl FnOnce(Self) -> Self) -> Self {
        if condition { edit(self) } else { self }
    }
}
