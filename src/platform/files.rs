//! Storage in a folder.

use std::{
    fs,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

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
            let result = match &change.bytes {
                Some(bytes) => write_atomically(&path, bytes),
                None => unless_missing(fs::remove_file(&path)).map(drop),
            };
            result.map_err(at(&self.0))
        })
    }

    pub fn write_before_exit(&self, changes: &[Change]) -> Result<(), Failure> {
        bevy::tasks::block_on(self.write(changes))
    }
}

/// Whenever the program is killed, `path` holds either all its old content or all the new.
pub(super) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

fn at(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::Other(format!("{}: {}", path.display(), error.kind()))
}
