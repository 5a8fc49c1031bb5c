//! For tests: makes a folder behave as a disk of a given size, where none can be mounted.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    sync::Mutex,
};

use super::Change;

static SIZES: Mutex<BTreeMap<PathBuf, u64>> = Mutex::new(BTreeMap::new());

fn bytes_in(folder: &Path) -> u64 {
    let entries = walkdir::WalkDir::new(folder)
        .into_iter()
        .filter_map(|it| it.ok()?.metadata().ok());
    entries.filter(|it| it.is_file()).map(|it| it.len()).sum()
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
