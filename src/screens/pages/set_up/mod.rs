//! The set-up of a game: its shape, size, mode and grade, beside a picture of the board and a sentence about it.

mod rules;

use bevy::prelude::*;
use minefield::{Preset, Shape, Size, phrase, text::Phrase};

use super::{
    page::{WIDTH, page_of_width},
    size_form::{Draft, size_form},
};
use crate::{
    board_view::{BoardPreview, ShapePictures},
    i18n::shape_name,
    screens::{Page, add_page, menu, options::style_switch},
    settings::{Settings, Style, keys::Command},
    steps::Step,
    storage::History,
    ui::{Action, Icon, Kind, Look, Shortcut, Ui, Widget},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::SetUp), begin);
    let preview = |draft: Res<Draft>, mut preview: ResMut<BoardPreview>| {
        preview.size = draft.size().ok().or(preview.size)
    };
    app.add_systems(
        Update,
        preview.run_if(in_state(Page::SetUp)).in_set(Step::Follow),
    );
    add_page(app, Page::SetUp, view);
}

/// Whether the columns, rows and mines are on show.
#[derive(Resource)]
struct IsCustom(bool);

fn begin(ui: Ui, history: Res<History>, mut commands: Commands) {
    let size = menu::usual(&ui, &history);
    let is_named = named_sizes(&ui, size.grid().shape()).contains(&size);
    commands.insert_resource(Draft::of(size));
    commands.insert_resource(IsCustom(!is_named));
}

/// The sizes of `shape` that have a name, from small to large after Pocket.
fn named_sizes(ui: &Ui, shape: Shape) -> Vec<Size> {
    let pocket = menu::common_sizes(ui, shape).filter(|it| it.1.is_none());
    let presets = Preset::ALL.iter().filter_map(|it| it.size_on(shape));
    pocket.map(|it| it.0).chain(presets).collect()
}

fn view(
    ui: Ui,
    draft: Res<Draft>,
    is_custom: Res<IsCustom>,
    history: Res<History>,
    pictures: Res<ShapePictures>,
    preview: Res<BoardPreview>,
) -> Widget {
    let is_custom = is_custom.0
        || draft
            .size()
            .is_ok_and(|it| !named_sizes(&ui, draft.1).contains(&it));
    // While the numbers are impossible, the last board that was possible stays on show.
    let shown = preview.size.unwrap_or(ui.settings.size);
    let choices =
        (Widget::column(10.0).with(named(&ui, "set-up-shape", shapes(&ui, &draft, &pictures))))
            .with(named(&ui, "set-up-size", sizes(&ui, &draft, is_custom)))
            .with_all(is_custom.then(|| size_form(&ui, &draft)))
            .with(rules::choices(&ui, shown, &history))
            .with(style_switch(&ui, Style::Plain));
    let sentence = ui.localizer.say(phrase!(
        "coach-join",
        first = in_words(shown),
        second = rules::in_words(&ui, shown, &history)
    ));
    let sentence = ui.text(sentence.clone()).spoken(sentence);
    let (picture, play) = (preview.widget(&ui), play(&ui, &draft, is_custom));
    if ui.metrics.fits_labels() {
        // Play comes before the words, whose length changes.
        let board = (ui.card(Widget::column(12.0)).size(px(320), auto()))
            .with(Widget::row(0.0).centre().with(picture))
            .with(play)
            .with(sentence.centre_lines());
        let halves = Widget::row(24.0).align(AlignItems::Start);
        let halves = halves.with(board).with(choices.grow());
        return page_of_width(&ui, 960.0, "set-up-title", [halves]);
    }
    let board = Widget::row(12.0).at_least(0.0, 104.0);
    let board = board.with_all((!ui.metrics.is_cramped()).then_some(picture));
    let board = board.with(sentence.grow());
    let foot = (Widget::row(0.0).centre().pad(12.0, 6.0))
        .fill(ui.theme.colors.panel)
        .with(play.width_up_to(WIDTH));
    page_of_width(&ui, WIDTH, "set-up-title", [board, choices]).with(foot)
}

/// A row of choices, under its name where there is height for that.
fn named(ui: &Ui, name: &'static str, row: Widget) -> Widget {
    let name = (!ui.metrics.is_small()).then(|| ui.caption(name));
    Widget::column(3.0).with_all(name).with(row)
}

fn in_words(size: Size) -> Phrase {
    let grid = size.grid();
    phrase!(
        "set-up-board",
        width = grid.width(),
        height = grid.height(),
        shape = grid.shape().tiling().name,
        mines = size.mines(),
        wraps = u32::from(grid.shape().wraps())
    )
}

fn play(ui: &Ui, draft: &Draft, is_custom: bool) -> Widget {
    let begin = draft.size().ok().map(|size| (size, menu::play(ui, size)));
    let look = match begin {
        Some(_) => Look::Primary,
        None => Look::Disabled,
    };
    let play = Action::new((Page::SetUp, "menu-play"), move |world, _| {
        if let Some((size, begin)) = &begin {
            if is_custom {
                world.resource_mut::<Settings>().custom_size = *size;
            }
            begin.fire(world, 0.0);
        }
    });
    (ui.button(play, Icon::Play, "menu-play", look))
        .at_least(0.0, 48.0)
        .shortcut(Shortcut::Default)
}

/// Changes the draft's shape. A size that has a name becomes that shape's own size of the name.
fn reshape(
    ui: &Ui,
    draft: &Draft,
    shape: Shape,
    name: impl PartialEq + Send + Sync + 'static,
) -> Action {
    let key = menu::common_sizes(ui, draft.1)
        .find(|it| Ok(it.0) == draft.size())
        .map(|it| it.1);
    // Mini and Master are only for plain squares.
    let key = key.or(match draft.size().ok().and_then(|it| it.preset()) {
        Some(Preset::Mini) => Some(Some(Command::Beginner)),
        Some(Preset::Master) => Some(Some(Command::Expert)),
        _ => None,
    });
    let alike = menu::common_sizes(ui, shape).find(|it| Some(it.1) == key);
    Action::new(name, move |world, _| match alike {
        Some((size, _)) => world.insert_resource(Draft::of(size)),
        None => world.resource_mut::<Draft>().1 = shape,
    })
}

fn shapes(ui: &Ui, draft: &Draft, pictures: &ShapePictures) -> Widget {
    let (tiling, wraps) = (draft.1.wrapping(false), draft.1.wraps());
    let buttons = Shape::ALL.iter().enumerate().map(|(index, &shape)| {
        let look = if shape == tiling {
            Look::Chosen
        } else {
            Look::Plain
        };
        let choose = reshape(
            ui,
            draft,
            shape.wrapping(wraps && shape.tiling().can_wrap),
            shape,
        );
        (ui.pressable(choose, shape_name(shape), look)
            .stack(2.0)
            .pad(0.0, 4.0))
        .control(|control| control.kind = Kind::Toggle(shape == tiling))
        .with_all(pictures.widget(ui, index))
        .with(ui.fixed(shape_name(shape), 12.0))
        .tint(ui.ink(look))
    });
    let buttons = Widget::grid(4, 6.0).with_all(buttons);
    let can_wrap = tiling.tiling().can_wrap;
    let flip = reshape(ui, draft, tiling.wrapping(!wraps), "custom-wrap");
    let wrap = (ui.switch(flip, "custom-wrap", wraps))
        .control(|control| control.enabled = can_wrap)
        .when(!can_wrap, |it| it.tint(ui.ink(Look::Disabled)));
    match ui.metrics.is_narrow() {
        true => Widget::column(0.0).with(buttons).with(wrap),
        false => Widget::row(20.0)
            .with(buttons.grow())
            .with(wrap.size(px(170), auto())),
    }
}

fn sizes(ui: &Ui, draft: &Draft, is_custom: bool) -> Widget {
    let chip = |name: Phrase, is_chosen: bool, draft: Draft, unfolds: bool| {
        let look = if is_chosen { Look::Chosen } else { Look::Plain };
        let choose = Action::new(name.id().to_string(), move |world, _| {
            world.insert_resource(draft.clone());
            world.insert_resource(IsCustom(unfolds));
        });
        (ui.pressable(choose, &name, look).pad(6.0, 0.0))
            .control(|control| control.kind = Kind::Toggle(is_chosen))
            .style(|node| node.flex_grow = 1.0)
            .with(ui.bold(&name, 14.0).tint(ui.ink(look)))
    };
    let named = named_sizes(ui, draft.1).into_iter().map(|size| {
        let is_chosen = !is_custom && draft.size() == Ok(size);
        chip(
            menu::short_name_of_size(ui, size),
            is_chosen,
            Draft::of(size),
            false,
        )
    });
    // Custom goes back to the last size of the player's own, if that is of this shape.
    let own = Some(Draft::of(ui.settings.custom_size)).filter(|it| !is_custom && it.1 == draft.1);
    let custom = chip(
        phrase!("custom-title"),
        is_custom,
        own.unwrap_or(draft.clone()),
        true,
    );
    Widget::row(6.0).wrap().with_all(named).with(custom)
}
