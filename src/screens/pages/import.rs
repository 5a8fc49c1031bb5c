//! How an import of many replays is going, and what became of each.

use bevy::prelude::*;
use minefield::phrase;

use super::page::{figure_card, meter, page, pager, section};
use crate::{
    screens::{Page, Screen, add_page, go},
    storage::{Claim, History, Import, ImportBegan, ImportEnded, StopImport},
    ui::{Action, Icon, Look, Shortcut, Toasts, Ui, Widget},
};

const FAILURES_PER_PAGE: usize = 20;

pub fn plugin(app: &mut App) {
    app.init_resource::<FailurePage>()
        .add_observer(show)
        .add_observer(tell_of_end);
    add_page(app, Page::Import, view);
}

#[derive(Resource, Default)]
struct FailurePage(usize);

/// A game in progress is left alone.
fn show(
    _: On<ImportBegan>,
    screen: Res<State<Screen>>,
    mut toasts: ResMut<Toasts>,
    mut commands: Commands,
) {
    commands.insert_resource(FailurePage(0));
    match **screen {
        Screen::Playing => toasts.tell(phrase!("import-began")),
        _ => commands.set_state(Page::Import),
    }
}

fn tell_of_end(
    _: On<ImportEnded>,
    import: Res<Import>,
    page: Res<State<Page>>,
    next: Res<NextState<Page>>,
    mut toasts: ResMut<Toasts>,
) {
    if *page != Page::Import && matches!(*next, NextState::Unchanged) {
        let details = go(Screen::Menu).and(go(Page::Import));
        toasts.offer(
            phrase!("import-ended", games = import.tally.added),
            "import-details",
            details,
        );
    }
}

fn view(
    ui: Ui,
    import: Res<Import>,
    history: Res<History>,
    failure_page: Res<FailurePage>,
) -> Widget {
    let (done, total) = (import.files_read, import.files);
    let status = match import.is_running {
        true => Widget::column(8.0)
            .with(ui.text(phrase!("import-progress", done = done, total = total)))
            .with(meter(&ui, done as f32 / total as f32, 8.0))
            .with(ui.button(StopImport, None, "import-stop", Look::Plain)),
        false => {
            let words = ui
                .localizer
                .say(phrase!("import-ended", games = import.tally.added));
            let unread =
                (done < total).then(|| ui.note(phrase!("import-unread", files = total - done)));
            Widget::column(4.0)
                .with(ui.large_text(words.clone()).spoken(words))
                .with_all(import.tally.remarks().into_iter().map(|it| ui.text(it)))
                .with_all(unread)
        }
    };
    let counts = [
        ("import-added", import.tally.added),
        ("import-duplicates", import.duplicates),
        ("import-failures", import.failures.len()),
    ];
    let is_claimed = import.is_claimed(&history);
    let claim = Widget::column(0.0)
        .with(ui.switch(Claim(None, !is_claimed), "import-claim", is_claimed))
        .with(ui.note("import-claim-about"));
    let records = go(Screen::Menu).and(go(Page::Records));
    let records = ui
        .button(records, Icon::Records, "records-title", Look::Primary)
        .shortcut(Shortcut::Default);
    let failures = import.failures.chunks(FAILURES_PER_PAGE);
    let turn = |to| Action::new((), move |world, _| world.insert_resource(FailurePage(to)));
    let pager = pager(
        &ui,
        ["import-previous", "import-next"],
        failure_page.0,
        failures.len(),
        turn,
    );
    let failures = (failures.clone().nth(failure_page.0)).map(|some| {
        section(
            &ui,
            "import-failures",
            some.iter().map(|it| ui.text(it)).chain(pager),
        )
    });
    let parts = [
        Some(status),
        import
            .trouble
            .as_ref()
            .map(|it| ui.text(it).tint(ui.theme.colors.warning)),
        Some(figure_card(
            &ui,
            counts.map(|(name, count)| ui.figure(name, count.to_string())),
        )),
        (import.is_running || !import.games.is_empty()).then(|| ui.card(claim)),
        (!import.is_running).then_some(records),
        failures,
    ];
    page(&ui, "import-title", parts.into_iter().flatten())
}
