//! MBF: a layout as its width, its height and a list of mines.

use super::{damaged, reader::Reader};
use crate::{Cell, Error, Grid, Layout, phrase};

pub(super) fn read(bytes: &[u8]) -> Result<Layout, Error> {
    read_layout(Reader(bytes)).map_err(|cause| damaged("MBF", cause))
}

fn read_layout(mut reader: Reader) -> Result<Layout, Error> {
    let grid = Grid::new(reader.u8()?.into(), reader.u8()?.into())?;
    let stated = usize::from(reader.u16()?);
    let (mines, _) = reader.take(stated * 2)?.as_chunks();
    if !reader.0.is_empty() {
        return Err(phrase!("error-trailing").into());
    }
    let layout = Layout::new(grid, mines.iter().map(|&[x, y]| Cell::new(x, y)))?;
    check_mines(layout, stated)
}

/// `layout`, if it has as many mines as its file states.
pub(super) fn check_mines(layout: Layout, stated: usize) -> Result<Layout, Error> {
    let found = layout.size().mines();
    if found != stated {
        return Err(phrase!("error-mine-count", stated = stated, found = found).into());
    }
    Ok(layout)
}

pub(super) fn write(layout: &Layout) -> Vec<u8> {
    let mut bytes = vec![layout.grid().width(), layout.grid().height()];
    bytes.extend((layout.size().mines() as u16).to_be_bytes());
    bytes.extend(layout.mines().flat_map(|mine| [mine.x, mine.y]));
    bytes
}
