//! A game at a desk. The board, its counters and its face are one object, the console, and a panel beside or below it
//! holds the tools or the result.

mod plan;

use bevy::prelude::*;

pub use self::plan::PanelPlace;
use self::plan::Plan;
use super::{
    bar::{Bar, three_parts},
    hud::Hud,
};
use crate::ui::{Region, Ui, Widget};

/// The width of each of the retro look's bevels.
const BEVEL: f32 = 3.0;

pub struct Desk(Plan);

impl Desk {
    pub fn new(ui: &Ui, hud: &Hud) -> Self {
        Self(Plan::new(ui, hud))
    }

    pub fn panel_place(&self) -> PanelPlace {
        self.0.panel_place
    }

    /// The whole screen. `field` lies over the board.
    pub fn screen(&self, ui: &Ui, hud: &Hud, bar: Bar, field: Widget, panel: Widget) -> Widget {
        let (plan, colors) = (&self.0, &ui.theme.colors);
        // The cells at the edge of a board that goes on are drawn whole, and have to be cut off.
        let window = Rect::from_corners(Vec2::ZERO, ui.metrics.size);
        let mask = (plan.overflows).then(|| ring(window, plan.well, colors.background));
        let over_the_board = Rect::from_center_size(
            plan.well.center() - plan.room.min,
            plan.well.size().max(Vec2::splat(200.0)),
        );
        let field = (field.at(over_the_board))
            .inside(Widget::column(0.0).at(plan.room))
            .region(Region::Playfield { is_framed: true });
        let panel = Widget::column(8.0).at(plan.panel).with(panel);
        let screen = (Widget::column(0.0).cover().with_all(mask))
            .with_all(self.frame(ui))
            .with_all(self.header(ui, hud, bar))
            .with(field)
            .with(panel);
        let titles = plan.titles.unwrap_or(plan.header);
        let corner = Vec2::new(titles.min.x + 44.0, titles.center().y + 24.0);
        hud.menu.over(ui, screen, corner)
    }

    /// The board is drawn under all widgets, so its frame is made of borders.
    fn frame(&self, ui: &Ui) -> Vec<Widget> {
        let (Plan { console, well, .. }, theme) = (self.0, &ui.theme);
        let edge = |place: Rect, is_sunken| ui.edged(Widget::column(0.0).at(place), is_sunken);
        if theme.retro {
            let bevel = |place, is_sunken| {
                edge(place, is_sunken).style(|node| node.border = px(BEVEL).all())
            };
            return vec![
                ring(console, well, theme.colors.background),
                bevel(console, false),
                bevel(well.inflate(BEVEL), true),
                bevel(self.0.header, true),
            ];
        }
        let radius = 1.5 * theme.corner;
        let outline = (theme.outline > 0.0).then(|| edge(console, false).round(radius));
        let frame = ring(console, well, theme.colors.board).round(radius);
        [frame].into_iter().chain(outline).collect()
    }

    fn header(&self, ui: &Ui, hud: &Hud, bar: Bar) -> Vec<Widget> {
        let plan = &self.0;
        let start =
            (Widget::row(0.0).with(bar.leave)).with(hud.menu.title(ui, bar.title, bar.about));
        let end = Widget::row(0.0).with_all(bar.end);
        let mut middle = bar.middle;
        let (titles, row) = match plan.titles {
            None => {
                let middle = Widget::row(16.0).with_all(middle);
                (None, three_parts(start, middle, end))
            }
            Some(place) => {
                let titles = Widget::row(0.0).at(place).with(start.grow()).with(end);
                let clock = (middle.len() > 1).then(|| middle.pop()).flatten();
                let face = Widget::row(0.0).with_all(middle.drain(1..));
                let (counter, clock) = (
                    Widget::row(0.0).with_all(middle),
                    Widget::row(0.0).with_all(clock),
                );
                (Some(titles), three_parts(counter, face, clock))
            }
        };
        let row = (row.at(plan.header)).when(ui.theme.retro, |it| it.pad(2.0 * BEVEL, 0.0));
        let strip = bar.strip.map(|strip| {
            let (left, right, bottom) = (plan.well.min.x, plan.well.max.x, plan.well.min.y);
            (Widget::column(0.0).justify(JustifyContent::Center))
                .at(Rect::new(left, plan.header.max.y, right, bottom))
                .with(strip)
        });
        titles.into_iter().chain([row]).chain(strip).collect()
    }

    /// The panel of a game in progress. The tools come first, so that no words ever move them.
    pub fn tools_and_words(&self, ui: &Ui, tools: Vec<Widget>, words: Option<Widget>) -> Widget {
        let is_beside = self.panel_place() == PanelPlace::Beside;
        let tools = tools.into_iter().map(|tool| {
            tool.when(is_beside, |it| {
                it.pad(6.0, 0.0).style(|node| {
                    (node.flex_grow, node.flex_basis) = (1.0, percent(40));
                    node.min_width = auto();
                })
            })
        });
        let words = words.map(|it| ui.card(Widget::column(8.0)).with(it));
        let rest = (Widget::column(8.0).with_all(words)).with(ui.toast_for(is_beside));
        (Widget::column(8.0).style(|node| node.max_height = percent(100)))
            .with(Widget::row(6.0).wrap().centre().with_all(tools))
            .with(ui.scrolling(rest))
    }
}

/// Fills what lies in `outer` and around `inner`.
fn ring(outer: Rect, inner: Rect, color: Color) -> Widget {
    let (before, after) = (inner.min - outer.min, outer.max - inner.max);
    let sides = UiRect::new(px(before.x), px(after.x), px(before.y), px(after.y));
    (Widget::column(0.0).at(outer).border(0.0, color)).style(|node| node.border = sides)
}
