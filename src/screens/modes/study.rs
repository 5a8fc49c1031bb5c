//! A position with its odds and hints, and the tools that edit it.

use bevy::prelude::*;
use minefield::{Size, Tile, phrase, text::Phrase};

use crate::{
    board::Board,
    board_view::Frame,
    i18n::size_numbers,
    input::Diverted,
    modes::study::{Edit, GiveTotal, Study, Untotalled},
    screens::{
        Page, Screen, add_page, add_screen,
        game::{
            advice,
            bar::{Bar, home_button, more_page_button},
            board_layout::{DockRoom, board_layout, dock, playfield, speech},
            hud::Hud,
        },
        go,
        pages::{
            page::page,
            size_form::{Draft, size_form},
        },
    },
    settings::keys::Command,
    ui::{Action, Icon, Kind, Look, Shortcut, Ui, Widget},
};

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::Study, view);
    add_page(app, Page::Shape, shape);
    add_page(app, Page::Total, total);
    app.add_systems(
        OnEnter(Page::Shape),
        |board: Res<Board>, mut commands: Commands| commands.insert_resource(Draft::of(board.size)),
    );
    app.add_systems(
        OnEnter(Page::Total),
        |rows: Res<Untotalled>, mut commands: Commands| {
            commands.insert_resource(Draft::of(rows.0.size()))
        },
    );
}

const EDITING: DockRoom = DockRoom {
    wide: 156.0,
    narrow: 208.0,
    short: 304.0,
};

fn view(ui: Ui, hud: Hud, mode: Single<(&Study, Has<Diverted>)>) -> Widget {
    let ((study, is_editing), about) = (*mode, size_numbers(hud.cells.board.size));
    let bar = Bar::new(
        home_button(&ui),
        phrase!("study-title"),
        about,
        [hud.mine_counter(&ui)],
        [],
    );
    let how = (is_editing && hud.cells.open_count() == 0 && !ui.metrics.is_short())
        .then(|| phrase!("editor-how"));
    let notice = match &study.problem {
        Some((_, numbers)) if !numbers.is_empty() => Some(phrase!("editor-clash")),
        Some((why, _)) => Some(why.clone()),
        None => how.filter(|_| !hud.hinting.is_asked()),
    };
    // A bubble would cover cells that are to be edited.
    let (words, bubble) = match notice {
        Some(notice) if is_editing => (Some(speech(&ui, &hud, notice, false)), None),
        notice => advice::line_or_bubble(&ui, &hud, notice.or_else(|| hud.advice(&ui))),
    };

    let toggle = (ui.tool(
        Edit::Toggle,
        Icon::Pencil,
        "editor-edit",
        Look::on_if(is_editing),
    ))
    .control(|control| control.kind = Kind::Toggle(is_editing))
    .key(Command::Pencil);
    let hint = hud
        .hint_button(&ui)
        .when(!is_editing, |it| it.shortcut(Shortcut::Default));
    let size = is_editing.then(|| ui.tool(go(Page::Shape), Icon::Mine, "editor-size", Look::Plain));
    let tools = [
        Some(toggle),
        size,
        Some(hint),
        Some(hud.odds_button(&ui)),
        hud.zoom_button(&ui),
    ];
    let tools = tools.into_iter().flatten();

    if !is_editing {
        let question = (!hud.odds.is_on && !ui.metrics.is_short())
            .then(|| ui.note("study-question").centre_lines());
        let legend = hud.odds_legend(&ui).filter(|_| ui.metrics.is_narrow());
        let legend = legend.or(question).filter(|_| bubble.is_none());
        return board_layout(
            &ui,
            &hud,
            bar,
            more_page_button(&ui),
            playfield(bubble),
            DockRoom::PLAY,
            dock(&ui, words.or(legend), tools),
        );
    }
    let tools = Widget::row(4.0).wrap().centre().with_all(tools);
    let dock = (Widget::column(4.0)
        .justify(JustifyContent::End)
        .align(AlignItems::Center))
    .when(ui.metrics.is_short(), |it| {
        it.size(px(EDITING.short), auto()).centre()
    })
    .with_all(words.map(|it| it.width_up_to(960.0)))
    .with(palette(&ui, study))
    .with(tools.size(percent(100), auto()));
    board_layout(
        &ui,
        &hud,
        bar,
        more_page_button(&ui),
        playfield(bubble),
        EDITING,
        dock,
    )
}

fn palette(ui: &Ui, study: &Study) -> Widget {
    let tiles = (0..=8).map(Tile::Open).chain([Tile::FLAG, Tile::BLANK]);
    let brushes = tiles.map(|tile| {
        let (ground, glyph, name): (_, _, Phrase) = match tile {
            Tile::Open(number) => (
                Frame::OPEN,
                Frame::number(number),
                phrase!("cell-open", number = number),
            ),
            Tile::FLAG => (Frame::COVERED, Some(Frame::FLAG), phrase!("cell-flag")),
            Tile::Covered(_) => (Frame::COVERED, None, phrase!("cell-covered")),
        };
        let is_chosen = tile == study.brush;
        let picture = Widget::column(0.0)
            .with(ui.frame(ground))
            .with_all(glyph.map(|it| ui.frame(it).float(|_| {})));
        (ui.pressable(
            Edit::Brush(tile),
            name,
            if is_chosen {
                Look::Primary
            } else {
                Look::Plain
            },
        ))
        .control(|control| control.kind = Kind::Toggle(is_chosen))
        .size(px(44), px(44))
        .with(picture)
    });
    let undo = ui.icon_button(
        Edit::Undo,
        Icon::Undo,
        "play-undo",
        Look::enabled_if(study.can_undo()),
    );
    let columns = if ui.metrics.is_small() { 6 } else { 12 };
    Widget::grid(columns, 4.0)
        .with_all(brushes)
        .with(undo.key(Command::Undo))
}

/// A button that does something with the size in the form, if that is a possible one.
fn with_size(
    ui: &Ui,
    draft: &Draft,
    name: &'static str,
    icon: Option<Icon>,
    look: Look,
    action: fn(Size) -> Action,
) -> Widget {
    match draft.size() {
        Ok(size) => {
            let apply = Action::new(name, move |world, value| action(size).fire(world, value));
            ui.button(apply.and(go(Page::None)), icon, name, look)
        }
        Err(_) => ui.button(Action::new(name, |_, _| {}), icon, name, Look::Disabled),
    }
}

fn done(ui: &Ui, draft: &Draft, action: fn(Size) -> Action) -> Widget {
    with_size(ui, draft, "editor-apply", None, Look::Primary, action).shortcut(Shortcut::Default)
}

fn shape(ui: Ui, draft: Res<Draft>) -> Widget {
    let afresh = |size| Edit::Afresh(size).into();
    let parts = [
        size_form(&ui, &draft),
        done(&ui, &draft, |size| Edit::Resize(size).into()),
        with_size(
            &ui,
            &draft,
            "editor-afresh",
            Some(Icon::Eraser),
            Look::Plain,
            afresh,
        ),
    ];
    page(&ui, "editor-size-title", parts)
}

fn total(ui: Ui, draft: Res<Draft>) -> Widget {
    let parts = [
        ui.large_text("editor-how-many"),
        size_form(&ui, &draft),
        done(&ui, &draft, |size| GiveTotal(size).into()),
    ];
    page(&ui, "editor-size-title", parts)
}
