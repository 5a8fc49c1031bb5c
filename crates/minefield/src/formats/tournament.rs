//! AVF, RMV and MVF replays. They have no settled specification, so `ms_toollib` takes them apart,
//! and this keeps a damaged one from making it panic, hang or fill the memory.

use std::{cell, panic, sync::Once};

use ms_toollib::{
    AvfVideo, BaseVideo, ErrReadVideoReason as Reason, MvfVideo, RmvVideo,
    VideoActionStateRecorder, videos::NewSomeVideo2,
};

use super::{
    check_length, damaged,
    mbf::check_mines,
    mouse::{self, Action, Event},
};
use crate::{Cell, Error, Grid, Layout, Mode, Record, Start, buttons::Button, phrase};

/// `ms_toollib` holds up to 200 bytes for each byte of a file. A long Expert game is about 100 KiB.
const MAX_BYTES: usize = 2 << 20;

type Video = BaseVideo<Vec<Vec<i32>>>;

pub(super) fn read(ending: &str, bytes: &[u8]) -> Result<Record, Error> {
    check_length(bytes.len(), MAX_BYTES)?;
    let record = match without_panic(|| parse(ending, bytes)) {
        Some(Ok(video)) if video.board.is_empty() => Err(phrase!("error-replay-version").into()),
        Some(Ok(video)) => to_record(&video),
        Some(Err(Reason::FileIsEmpty | Reason::FileIsTooShort)) => {
            Err(phrase!("error-truncated").into())
        }
        Some(Err(Reason::Utf8Error)) => Err(phrase!("error-replay-text").into()),
        Some(Err(_)) | None => Err(phrase!("error-replay-content").into()),
    };
    record.map_err(|cause: Error| damaged(&ending.to_uppercase(), cause))
}

fn parse(ending: &str, bytes: &[u8]) -> Result<Video, Reason> {
    macro_rules! parse_as {
        ($format:ty) => {{
            let mut file = <$format as NewSomeVideo2<_, _>>::new(bytes.to_vec(), "");
            file.parse().map(|()| file.data)
        }};
    }
    match ending {
        "avf" if has_absurd_year(bytes) => Err(Reason::InvalidParams),
        "avf" => parse_as!(AvfVideo),
        "rmv" => parse_as!(RmvVideo),
        _ => parse_as!(MvfVideo),
    }
}

/// AVF has a field `|DAY.MONTH.YEAR.TIME|`, and `ms_toollib` counts up to that year one by one.
fn has_absurd_year(bytes: &[u8]) -> bool {
    bytes.split(|&byte| byte == b'|').any(|field| {
        let parts = field.split(|&byte| byte == b'.');
        let mut numbers = parts.map_while(|part| str::from_utf8(part).ok()?.parse::<u64>().ok());
        numbers.nth(2).is_some_and(|year| year > 9999)
    })
}

/// Runs `work`, and gives `None` if it panics. Panics anywhere else are still reported.
fn without_panic<T>(work: impl FnOnce() -> T + panic::UnwindSafe) -> Option<T> {
    thread_local!(static IS_EXPECTED: cell::Cell<bool> = const { cell::Cell::new(false) });
    static WRAP_HOOK: Once = Once::new();
    WRAP_HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_EXPECTED.get() {
                report(info);
            }
        }));
    });
    IS_EXPECTED.set(true);
    let result = panic::catch_unwind(work);
    IS_EXPECTED.set(false);
    result.ok()
}

fn to_record(video: &Video) -> Result<Record, Error> {
    let grid = Grid::new(video.width, video.height)?;
    let is_mine = |cell: &Cell| video.board[usize::from(cell.y)][usize::from(cell.x)] == -1;
    let layout = Layout::new(grid, grid.cells().filter(is_mine))?;
    let (known_board, cheat) = (1, 2);
    let header = Record {
        assisted: [known_board, cheat].contains(&video.mode),
        started_at: video.start_time / 1000,
        elapsed_ms: video.game_dynamic_params.rtime_ms,
        player: video.player_identifier.clone(),
        ..Record::new(
            check_mines(layout, video.mine_num)?,
            Mode::Classic,
            Start::Safe,
        )
    };
    let steps = video.video_action_state_recorder.iter();
    let events: Vec<Event> = steps.filter_map(to_event).collect();
    mouse::play(header, video.cell_pixel_size, &events)
}

fn to_event(step: &VideoActionStateRecorder) -> Option<Event> {
    let Some(ms_toollib::Event::Mouse(mouse)) = &step.event else {
        return None;
    };
    let action = match mouse.mouse.as_str() {
        "lc" => Action::Press(Button::Left),
        "lr" => Action::Release(Button::Left),
        "rc" => Action::Press(Button::Right),
        "rr" => Action::Release(Button::Right),
        "mc" => Action::Press(Button::Middle),
        "mr" => Action::Release(Button::Middle),
        "pf" => Action::EarlyFlag,
        _ => Action::Motion,
    };
    let (ms, x, y) = ((step.time * 1000.0).round() as u32, mouse.x, mouse.y);
    Some(Event { action, ms, x, y })
}
