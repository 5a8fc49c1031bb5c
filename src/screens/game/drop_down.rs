//! The menu that drops down over a game: its sizes, and the way to everything else.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{Preset, Shape, Size, phrase, text::Phrase};

use super::bar::more_button;
use crate::{
    board::{Board, GameBegan},
    modes::own_game::OwnGame,
    screens::{
        Page, Pause, Screen, go,
        menu::{self, Bests},
        options::style_switch,
    },
    settings::{Style, keys::Command},
    states::DropDown,
    steps::Step,
    storage::{History, OpenSaved, SaveSlot, Summary},
    ui::{Action, Icon, Kind, Look, Shortcut, Ui, Widget},
};

pub fn plugin(app: &mut App) {
    let close = |mut commands: Commands| commands.set_state(DropDown::Closed);
    let has_moved_on = state_changed::<Screen>
        .or_eager(state_changed::<Page>)
        .or_eager(state_changed::<Pause>);
    app.add_systems(
        Update,
        close
            .run_if(has_moved_on.and_eager(in_state(DropDown::Open)))
            .in_set(Step::Follow),
    );
    app.add_observer(
        (move |_: On<GameBegan>, commands: Commands| close(commands))
            .run_if(in_state(DropDown::Open)),
    );
}

const WIDTH: f32 = 300.0;
/// With every entry that it can have.
const HEIGHT: f32 = 470.0;

#[derive(SystemParam)]
pub struct GameMenu<'w, 's> {
    pub bests: Res<'w, Bests>,
    state: Res<'w, State<DropDown>>,
    board: Res<'w, Board>,
    history: Res<'w, History>,
    own: Option<Single<'w, 's, &'static SaveSlot, With<OwnGame>>>,
}

impl GameMenu<'_, '_> {
    pub fn current_game(&self) -> Option<&Summary> {
        self.history.get(self.own.as_ref()?.key?)
    }

    /// The game before this one, if it was left unfinished and is worth going back to.
    pub fn left_game(&self) -> Option<&Summary> {
        let current = self.own.as_ref()?.key;
        (self.history.games())
            .rfind(|it| Some(it.key) != current && !it.is_false_start() && !it.is_imported())
            .filter(|it| !it.is_finished() && self.history.replays.contains(&it.key))
    }

    /// A game's title, which opens the menu.
    pub fn title(&self, ui: &Ui, title: Phrase, about: Phrase) -> Widget {
        let name = phrase!("two-things", first = title.clone(), second = about.clone());
        let name = phrase!("drop-down-title", game = name);
        let heading = Widget::row(4.0)
            .with(ui.bold(title, 17.0))
            .with(ui.small_icon(Icon::Down, ui.theme.colors.text));
        let button = (ui
            .pressable(go(DropDown::Open), name, Look::Flat)
            .stack(0.0))
        .align(AlignItems::Start)
        .pad(8.0, 0.0)
        .with(heading)
        .with(ui.caption(about));
        self.with_size_keys(ui, button)
    }

    /// What opens it on a phone, whose title is too small to press.
    pub fn more_button(&self, ui: &Ui) -> Widget {
        self.with_size_keys(ui, more_button(ui, go(DropDown::Open)))
    }

    /// Over the player's own game, the keys of the sizes work while the menu is closed too.
    fn with_size_keys(&self, ui: &Ui, button: Widget) -> Widget {
        let keys = self.sizes(ui).filter_map(|(size, key)| Some((size, key?)));
        (keys.filter(|_| self.own.is_some())).fold(button, |button, (size, key)| {
            button.on_key(key, menu::play(ui, size))
        })
    }

    /// The sizes keep to the shape that is being played, if that has presets.
    fn sizes(&self, ui: &Ui) -> impl Iterator<Item = (Size, Option<Command>)> + use<> {
        let shape =
            Some(self.board.grid().shape()).filter(|&it| Preset::Beginner.size_on(it).is_some());
        menu::common_sizes(ui, shape.unwrap_or(Shape::SQUARE))
    }

    /// `screen`, and over it the menu if that is open. Its top left is at `corner`, or as near as it fits.
    pub fn over(&self, ui: &Ui, screen: Widget, corner: Vec2) -> Widget {
        let layers = Widget::column(0.0).cover();
        if *self.state == DropDown::Closed {
            return layers.with(screen);
        }
        let (window, is_short) = (ui.metrics.size, ui.metrics.is_short());
        let size = match is_short {
            true => Vec2::new(2.0 * WIDTH, HEIGHT / 2.0 + 44.0),
            false => Vec2::new(WIDTH, HEIGHT),
        };
        let size = size.min(window - 12.0);
        let corner = corner.min(window - size - 6.0).max(Vec2::splat(6.0));
        let halves = [self.games(ui), places(ui)];
        let entries = match is_short {
            true => Widget::grid(2, 12.0).with_all(halves),
            false => {
                let [games, places] = halves;
                let rule = (Widget::row(0.0).size(auto(), px(1))).fill(ui.theme.colors.border);
                Widget::column(4.0).with(games).with(rule).with(places)
            }
        };
        // It is a control, so that a click between its entries does not close it.
        let card = (ui.control(
            Action::new(DropDown::Open, |_, _| {}).within("card"),
            "drop-down",
            Kind::Backdrop,
        ))
        .control(|control| control.enabled = false)
        .stack(0.0)
        .align(AlignItems::Stretch);
        let card = (ui.card(card).pad(2.0, 2.0))
            .when(!ui.theme.retro, |it| {
                it.border(ui.theme.outline.max(1.0), ui.theme.colors.border)
            })
            .size(px(size.x), auto())
            .float(|node| {
                (node.left, node.top) = (px(corner.x), px(corner.y));
                node.max_height = px(window.y - corner.y - 6.0);
            })
            .with(ui.scrolling(entries.pad(4.0, 4.0)));
        let backdrop = (ui.control(go(DropDown::Closed), "drop-down-close", Kind::Backdrop))
            .shortcut(Shortcut::Back)
            .cover()
            .round(0.0)
            .fill(Color::BLACK.with_alpha(0.25));
        layers.with(screen.inert()).with(backdrop).with(card)
    }

    fn games(&self, ui: &Ui) -> Widget {
        let sizes = self.sizes(ui).map(|(size, key)| {
            let name = menu::short_name_of_size(ui, size);
            let shown_key = (key.filter(|_| ui.has_keys()))
                .and_then(|it| ui.settings.keys.keys(it).first().map(|it| it.to_string()));
            let is_usual = size == ui.settings.size;
            let icon = (is_usual && self.own.is_some()).then_some(Icon::Check);
            entry(ui, menu::play(ui, size), icon, name)
                .control(|control| control.name = self.bests.spoken(ui, size))
                .with_all(self.bests.widget(ui, size))
                .with_all(shown_key.map(|it| ui.caption(it).size(auto(), auto()).pad(6.0, 0.0)))
                .when(is_usual, |it| it.shortcut(Shortcut::Default))
                .control(|control| control.shortcuts.extend(key.map(Shortcut::Key)))
        });
        let is_custom = self.sizes(ui).all(|it| it.0 != ui.settings.size);
        let custom = entry(
            ui,
            go(Page::SetUp),
            (is_custom && self.own.is_some()).then_some(Icon::Check),
            phrase!("set-up"),
        )
        .when(is_custom, |it| it.shortcut(Shortcut::Default));
        let back = self.left_game().map(|game| {
            let name = phrase!("drop-down-back", game = menu::name_of_game(ui, game));
            entry(ui, OpenSaved(game.key).into(), Some(Icon::Undo), name)
        });
        Widget::column(0.0)
            .with_all(sizes)
            .with(custom)
            .with_all(back)
    }
}

fn entry(ui: &Ui, action: Action, icon: Option<Icon>, name: Phrase) -> Widget {
    let icon = icon.map(|it| ui.icon(it, ui.theme.colors.accent));
    (ui.pressable(action.and(go(DropDown::Closed)), &name, Look::Flat))
        .pad(8.0, 0.0)
        .with(Widget::row(0.0).size(px(24), auto()).with_all(icon))
        .with(ui.text(name).grow())
}

fn places(ui: &Ui) -> Widget {
    let is_on = !ui.settings.muted;
    let mute = Action::set("settings-sound", move |settings, _| settings.muted = is_on);
    let switches = [
        style_switch(ui, Style::Plain),
        ui.switch(mute, "settings-sound", is_on),
    ];
    let pages = [
        (Page::Records, Icon::Records, "records-title"),
        (Page::More, Icon::Share, "share-title"),
        (Page::Settings, Icon::Settings, "settings-title"),
        (Page::Help, Icon::Help, "help-title"),
    ];
    let pages = pages.map(|(page, icon, name)| entry(ui, go(page), Some(icon), Phrase::new(name)));
    Widget::column(0.0)
        .with(Widget::grid(2, 0.0).with_all(pages))
        .with_all(switches.map(|it| it.pad(10.0, 0.0)))
}
