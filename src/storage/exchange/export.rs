//! Boards, positions and replays going out: files, links and the clipboard.

use bevy::prelude::*;
use minefield::{
    Position, Record,
    formats::{self, Document, Format},
    phrase,
    text::Phrase,
};

use crate::{
    board::{Cells, CurrentGame},
    i18n::Localizer,
    platform::{self, Sent},
    runtime::Mailbox,
    states::{Page, Screen},
    storage::Invitation,
    ui::Toasts,
};

pub fn plugin(app: &mut App) {
    app.add_observer(share);
}

/// Hands out what is on the board.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum Share {
    CopyId,
    CopyLink,
    /// The mines alone, as the ZiNi calculators take them.
    CopyBoardLink,
    Save(Format),
}

/// On a mode's entity: the cells show something other than the current game: this record, or a
/// position that has none.
#[derive(Component)]
pub struct RecordOnShow(pub Option<Record>);

/// On a mode's entity: this is what is handed out, and the game on the cells is not.
#[derive(Component)]
pub struct SharedAs(pub Invitation);

fn share(
    event: On<Share>,
    screen: Res<State<Screen>>,
    on_show: Option<Single<&RecordOnShow>>,
    cells: Cells,
    mut game: ResMut<CurrentGame>,
    mut page: ResMut<NextState<Page>>,
    mut commands: Commands,
) {
    let how = *event;
    // Whatever goes out can come back in, with its mines or its odds on show.
    if *screen == Screen::Playing {
        game.mark_assisted();
    }
    let record = on_show.as_ref().map_or(&game.record, |it| &it.0).clone();
    let position = cells.snapshot();
    page.set(Page::None);
    commands.queue(move |world: &mut World| {
        if let Err(problem) = hand_out(world, how, record, position) {
            world.resource_mut::<Toasts>().warn(problem);
        }
    });
}

fn hand_out(
    world: &mut World,
    how: Share,
    record: Option<Record>,
    position: Position,
) -> Result<(), Phrase> {
    let undealt = || phrase!("share-undealt");
    let is_position = *world.resource::<State<Screen>>() == Screen::Study;
    let own_code = world
        .query::<&SharedAs>()
        .single(world)
        .ok()
        .map(|it| it.0.code(None));
    let code = || match record.as_ref().and_then(Record::id) {
        _ if let Some(code) = own_code => Ok(code),
        _ if is_position => Ok(Invitation::Position(position.clone()).code(None)),
        id => id.map(|it| it.to_string()).ok_or_else(undealt),
    };
    match how {
        Share::CopyId => copy(world, code()?),
        Share::CopyLink => copy(world, address(code()?)),
        Share::CopyBoardLink => copy(
            world,
            address(formats::board_link(&record.ok_or_else(undealt)?.layout)),
        ),
        Share::Save(format) => {
            let document = match format {
                Format::Position => Document::Position(position),
                _ => Document::Replay(record.ok_or_else(undealt)?),
            };
            let bytes = formats::write(&document, format).map_err(|it| it.phrase().clone())?;
            save_as(world, "minesweeper", format.ending(), vec![bytes]);
        }
    }
    Ok(())
}

/// A link, or where there is no site to link to, the bare code, which any copy of the game opens.
fn address(code: String) -> String {
    platform::site().map_or(code.clone(), |site| format!("{site}#{code}"))
}

/// Sends `words` and the way to a board to a friend.
pub fn send(world: &mut World, words: Phrase, board: &Invitation, time_ms: Option<u32>) {
    let localizer = world.resource::<Localizer>();
    let how = (platform::site().is_none()).then(|| localizer.say("share-how-to-open"));
    let lines = [
        Some(localizer.say(words)),
        how,
        Some(address(board.code(time_ms))),
    ];
    let sent = platform::send(
        world,
        Vec::from_iter(lines.into_iter().flatten()).join("\n"),
    );
    world.resource::<Mailbox>().send_for(sent, |world, sent| {
        let mut toasts = world.resource_mut::<Toasts>();
        match sent {
            Sent::BySheet => {}
            Sent::Copied => toasts.tell(phrase!("share-copied")),
            Sent::Refused => toasts.warn(phrase!("clipboard-refused")),
        }
    });
}

fn copy(world: &mut World, text: String) {
    let copied = platform::copy(world, text);
    world
        .resource::<Mailbox>()
        .send_for(copied, |world, copied| {
            let mut toasts = world.resource_mut::<Toasts>();
            match copied {
                true => toasts.tell(phrase!("clipboard-copied")),
                false => toasts.warn(phrase!("clipboard-refused")),
            }
        });
}

/// Offers `parts` to the player as one file, named by the time.
pub fn save_as(world: &World, stem: &str, ending: &str, parts: Vec<Vec<u8>>) {
    let name = format!(
        "{stem}-{}.{ending}",
        chrono::Local::now().format("%Y%m%d-%H%M%S")
    );
    world
        .resource::<Mailbox>()
        .send_for(platform::save_file(name, parts), |world, saved| {
            let mut toasts = world.resource_mut::<Toasts>();
            match saved {
                Ok(Some(name)) => toasts.tell(phrase!("file-saved", name = name)),
                Ok(None) => toasts.tell(phrase!("file-not-saved")),
                Err(cause) => toasts.warn(phrase!("file-save-failed", cause = cause)),
            }
        });
}
