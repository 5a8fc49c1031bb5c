//! The replays of the tournament programs. They have no settled specification, so the tests compare these
//! readers with `ms_toollib`.

mod avf;
mod mvf;
mod rmv;

use super::{damaged, mbf::check_mines, reader::Reader};
use crate::{Cell, Error, Grid, Layout, Record, refusal};

pub(super) fn read(ending: &str, bytes: &[u8]) -> Result<Record, Error> {
    let recording = match ending {
        "avf" => avf::read(Reader(bytes)),
        "rmv" => rmv::read(Reader(bytes)),
        _ => mvf::read(bytes),
    };
    recording
        .and_then(|it| it.play())
        .map_err(|cause| damaged(&ending.to_uppercase(), cause))
}

fn unknown_content() -> Error {
    refusal!(Damaged, "error-replay-content")
}

/// `count` mines, each of two bytes that `place` turns into a cell.
fn mines(
    reader: &mut Reader,
    grid: Grid,
    count: u16,
    place: fn([u8; 2]) -> [u8; 2],
) -> Result<Layout, Error> {
    let (pairs, _) = reader.take(2 * usize::from(count))?.as_chunks();
    let cells = pairs
        .iter()
        .map(|&pair| place(pair))
        .map(|[x, y]| Cell::new(x, y));
    check_mines(Layout::new(grid, cells)?, count.into())
}

/// The width, the height, the count of mines, and the mines.
fn board(reader: &mut Reader, place: fn([u8; 2]) -> [u8; 2]) -> Result<Layout, Error> {
    let (grid, count) = (
        Grid::new(reader.u8()?.into(), reader.u8()?.into())?,
        reader.u16()?,
    );
    mines(reader, grid, count, place)
}
