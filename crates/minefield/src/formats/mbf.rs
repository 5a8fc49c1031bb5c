//! MBF: a layout as its width, its height and a list of mines. LlamaSweeper copies it as text, in hex.

use super::{damaged, reader::Reader, text::lines};
use crate::{Cell, Error, Grid, Layout, refusal};

pub(super) fn read(bytes: &[u8]) -> Result<Layout, Error> {
    read_layout(Reader(bytes)).map_err(|cause| damaged("MBF", cause))
}

pub(super) fn read_hex(text: &str) -> Result<Layout, Error> {
    read(&from_hex(text).unwrap_or_default())
}

/// The bytes in `text`, if it has only pairs of hex digits with spaces between.
pub(super) fn from_hex(text: &str) -> Option<Vec<u8>> {
    let byte = |word| hex::FromHex::from_hex(word).ok().map(|[it]: [u8; 1]| it);
    text.split_whitespace().map(byte).collect()
}

/// How long a board that has this `start` is.
pub(super) fn length(start: &[u8]) -> Option<usize> {
    let &[_, _, high, low] = start.first_chunk()?;
    Some(4 + 2 * usize::from(u16::from_be_bytes([high, low])))
}

/// Whether a line of `text` begins a board in hex.
pub(super) fn is_in(text: &str) -> bool {
    lines(text).any(|(_, line)| from_hex(line).is_some_and(|it| length(&it).is_some()))
}

fn read_layout(mut reader: Reader) -> Result<Layout, Error> {
    let grid = Grid::new(reader.u8()?.into(), reader.u8()?.into())?;
    let stated = usize::from(reader.u16()?);
    let (mines, _) = reader.take(stated * 2)?.as_chunks();
    if !reader.0.is_empty() {
        return Err(refusal!(Damaged, "error-trailing"));
    }
    let layout = Layout::new(grid, mines.iter().map(|&[x, y]| Cell::new(x, y)))?;
    check_mines(layout, stated)
}

/// `layout`, if it has as many mines as its file states.
pub(super) fn check_mines(layout: Layout, stated: usize) -> Result<Layout, Error> {
    let found = layout.size().mines();
    if found != stated {
        return Err(refusal!(
            Damaged,
            "error-mine-count",
            stated = stated,
            found = found
        ));
    }
    Ok(layout)
}

pub(super) fn write(layout: &Layout) -> Vec<u8> {
    let mut bytes = vec![layout.grid().width(), layout.grid().height()];
    bytes.extend((layout.size().mines() as u16).to_be_bytes());
    bytes.extend(layout.mines().flat_map(|mine| [mine.x, mine.y]));
    bytes
}
