//! The sizes on offer, each with the player's best time. One click starts a game.

use std::collections::HashMap;

use bevy::prelude::*;
use minefield::{Grid, Origin, Preset, Shape, Size, phrase, text::Phrase};

use crate::{
    board_view::{BoardFrame, FINGER_CELL},
    i18n::{daily_name, readable_time, size_name, size_numbers, with_shape},
    modes::own_game::NewGame,
    screens::game::board_layout::room_for_cells,
    settings::keys::Command,
    steps::Step,
    storage::{Category, Figures, History, Summary},
    ui::{Action, Icon, Look, Shortcut, Ui, UiMetrics, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bests>();
    let recount = |history: Res<History>, mut bests: ResMut<Bests>| {
        bests.figures = history.figures_where(|_| true);
    };
    app.add_systems(
        Update,
        recount
            .run_if(resource_changed::<History>)
            .after(Step::Save)
            .before(Step::Compose),
    );
}

const SIZE_KEYS: [(Preset, Command); 3] = [
    (Preset::Beginner, Command::Beginner),
    (Preset::Intermediate, Command::Intermediate),
    (Preset::Expert, Command::Expert),
];

/// The figures of every kind of game that has been played.
#[derive(Resource, Default, Deref)]
pub struct Bests {
    figures: HashMap<Category, Figures>,
}

impl Bests {
    /// The best time in each kind of game of this size that has been won here.
    pub fn of_size(&self, size: Size) -> impl Iterator<Item = (Category, u32)> {
        self.iter().filter_map(move |(&category, figures)| {
            let is_here = !matches!(category, Category::Imported(_));
            (is_here && figures.wins.first()?.size == size).then_some((category, figures.best_ms?))
        })
    }

    /// A size's best is its best under any rules.
    fn time(&self, size: Size) -> Option<Phrase> {
        self.of_size(size).map(|it| it.1).min().map(readable_time)
    }

    pub fn widget(&self, ui: &Ui, size: Size) -> Option<Widget> {
        self.time(size).map(|time| {
            (Widget::row(3.0).with(ui.small_icon(Icon::Star, ui.theme.colors.warning)))
                .with(ui.caption(time).tint(ui.theme.colors.text))
        })
    }

    /// The size's name and its best.
    pub fn spoken(&self, ui: &Ui, size: Size) -> String {
        let name = name_of_size(ui, size);
        ui.localizer.say(match self.time(size) {
            Some(time) => phrase!("menu-best", size = name, time = time),
            None => name,
        })
    }
}

/// The size that fills a small screen with cells for fingers. Once played it stays, and with it its best, while the
/// window changes only by a browser's bars.
fn pocket(ui: &Ui, shape: Shape) -> Option<Size> {
    const MOST_CELLS_OFF: f32 = 3.0;
    let metrics = UiMetrics {
        label_scale: 1.0,
        ..*ui.metrics
    };
    let cell = FINGER_CELL / ui.settings.ui_scale.min(1.0);
    let cells = BoardFrame::cells_in(shape, room_for_cells(metrics) / cell);
    let density = |preset: Preset| {
        preset
            .size_on(shape)
            .map(|it| it.mines() as f32 / it.grid().area() as f32)
    };
    // To the nearest percent, halfway between these two.
    let percent = (50.0 * (density(Preset::Beginner)? + density(Preset::Intermediate)?)).round();
    let mines = (cells.element_product() * (percent / 100.0)).round();
    let filling = Grid::shaped(shape, cells.x as usize, cells.y as usize)
        .and_then(|it| Size::on(it, mines as usize));
    let still_fits = |size: &Size| {
        let played = Vec2::new(size.grid().width().into(), size.grid().height().into());
        (played - cells).abs().element_sum() <= MOST_CELLS_OFF
    };
    (ui.settings.pocket_sizes(shape).find(still_fits))
        .or(filling.ok())
        .filter(|_| !metrics.is_desk())
}

/// The name of `size` where its shape can be seen.
pub fn short_name_of_size(ui: &Ui, size: Size) -> Phrase {
    let shape = size.grid().shape();
    match ui
        .settings
        .pocket_sizes(shape)
        .chain(pocket(ui, shape))
        .any(|it| it == size)
    {
        true => phrase!("size-pocket"),
        false => size_name(size),
    }
}

pub fn name_of_size(ui: &Ui, size: Size) -> Phrase {
    with_shape(short_name_of_size(ui, size), size)
}

pub fn name_of_game(ui: &Ui, game: &Summary) -> Phrase {
    match game.origin {
        Origin::Daily(day) => daily_name(day),
        _ => name_of_size(ui, game.size),
    }
}

/// The sizes of `shape` that are one click away, and their keys.
pub fn common_sizes(
    ui: &Ui,
    shape: Shape,
) -> impl Iterator<Item = (Size, Option<Command>)> + use<> {
    let presets = SIZE_KEYS
        .into_iter()
        .filter_map(move |(preset, key)| Some((preset.size_on(shape)?, Some(key))));
    pocket(ui, shape)
        .map(|it| (it, None))
        .into_iter()
        .chain(presets)
}

/// What Play starts. On a phone that is Pocket, until the player has dealt a board of another size.
pub fn usual(ui: &Ui, history: &History) -> Size {
    let (latest, shape) = (ui.settings.size, ui.settings.size.grid().shape());
    let has_dealt = history.games().any(|it| it.origin == Origin::Dealt);
    let wants_pocket = !has_dealt || ui.settings.pocket_sizes(shape).next() == Some(latest);
    pocket(ui, shape).filter(|_| wants_pocket).unwrap_or(latest)
}

pub fn play(ui: &Ui, size: Size) -> Action {
    let is_pocket = pocket(ui, size.grid().shape()) == Some(size);
    let remember = Action::set("size-pocket", move |settings, _| {
        if is_pocket {
            settings.remember_pocket(size);
        }
    });
    remember.and(NewGame(size).into())
}

pub(super) fn cards(ui: &Ui, bests: &Bests) -> Widget {
    let cards = common_sizes(ui, Shape::SQUARE).map(|(size, key)| {
        let below = (bests.widget(ui, size))
            .unwrap_or_else(|| ui.caption(size_numbers(size)).centre_lines());
        (ui.pressable(play(ui, size), bests.spoken(ui, size), Look::Card))
            .control(|control| control.shortcuts.extend(key.map(Shortcut::Key)))
            .stack(0.0)
            .pad(2.0, 4.0)
            .at_least(0.0, 60.0)
            .with(ui.bold(name_of_size(ui, size), 17.0))
            .with(below)
    });
    Widget::grid(ui.metrics.columns(3), 8.0).with_all(cards)
}
