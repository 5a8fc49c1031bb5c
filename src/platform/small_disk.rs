//! For tests: makes a folder behave as a disk of a given size, where none can be mounted.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    sync::Mutex,
};

use super::Change;

static SIZES: Mutex<BTreeMap<PathBuf, u64>> = Mutex::new(BTreeMap::new());

fn bytes_in(path: &Path) -> u64 {
    match path.read_dir() {
        Ok(entries) => entries.flatten().map(|it| bytes_in(&it.path())).sum(),
        Err(_) => path.metadata().map_or(0, |it| it.len()),
    }
}

/// From now on `folder` can hold what it does, and `free` bytes more.
pub fn leave_free(folder: &Path, free: u64) {
    let size = bytes_in(folder) + free;
    SIZES.lock().unwrap().insert(folder.into(), size);
}

pub(super) fn check(folder: &Path, change: &Change) -> io::Result<()> {
    let size = SIZES.lock().unwrap().get(folder).copied();
    match (size, &change.bytes) {
        (Some(size), Some(bytes)) if bytes_in(folder) + bytes.len() as u64 > size => {
            Err(io::ErrorKind::StorageFull.into())
        }
        _ => Ok(()),
    }
}
