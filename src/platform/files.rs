//! Storage in a folder.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    time::Duration,
};

use minefield::files;

use super::{Change, Failure};

/// The methods block. They are `async` to match the browser's, and run on Bevy's I/O threads.
#[derive(Clone)]
pub struct Backend(pub PathBuf);

impl Backend {
    pub async fn list(&self, folder: &str) -> Result<Vec<String>, Failure> {
        let path = self.0.join(folder);
        let entries = unless_missing(fs::read_dir(&path)).map_err(at(&path))?;
        let names = entries.into_iter().flatten().flatten();
        Ok(names
            .filter_map(|entry| entry.file_name().into_string().ok())
            // Temporary files, and the litter of file managers.
            .filter(|name| !name.starts_with('.'))
            .map(|name| format!("{folder}/{name}"))
            .collect())
    }

    pub async fn read(&self, paths: &[String]) -> Result<Vec<Option<Vec<u8>>>, Failure> {
        (paths.iter().map(|path| self.0.join(path)))
            .map(|path| unless_missing(fs::read(&path)).map_err(at(&path)))
            .collect()
    }

    pub async fn write(&self, changes: &[Change]) -> Result<(), Failure> {
        changes.iter().try_for_each(|change| {
            let path = self.0.join(&change.path);
            #[cfg(test)]
            super::small_disk::check(&self.0, change).map_err(at(&self.0))?;
            let result = match &change.bytes {
                Some(bytes) => fs::create_dir_all(path.parent().unwrap_or(&self.0))
                    .and_then(|()| files::replace(&path, &[bytes])),
                None => unless_missing(files::patiently(|| fs::remove_file(&path))).map(drop),
            };
            result.map_err(at(&self.0))
        })
    }

    /// Ends when another window may have written something.
    pub async fn await_others(&self) {
        super::sleep(Duration::from_secs(1)).await;
    }

    /// A program keeps no copy of itself.
    pub async fn drop_own_caches(&self) {}

    /// Asks that what is stored be kept for good, and says whether it will be.
    pub async fn persist(&self) -> bool {
        true
    }

    pub fn write_before_exit(&self, changes: &[Change]) -> Result<(), Failure> {
        bevy::tasks::block_on(self.write(changes))
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

fn at(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Failure::Full,
        kind => Failure::Other(format!("{}: {kind}", path.display())),
    }
}
