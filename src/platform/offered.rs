//! Files and folders that a player offers on a desktop.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use rfd::AsyncFileDialog;
use walkdir::{DirEntry, WalkDir};

use super::{OfferedFile, SizeLimit, Unread, host::HEAD_BYTES};

/// It is read only when its turn comes, so that thousands need no memory.
pub struct UnreadFile {
    pub name: String,
    path: PathBuf,
}

impl UnreadFile {
    pub fn at(path: &Path) -> Self {
        let name = path
            .file_name()
            .unwrap_or(path.as_os_str())
            .to_string_lossy()
            .into();
        Self {
            name,
            path: path.into(),
        }
    }

    pub fn is_folder(&self) -> bool {
        self.path.is_dir()
    }

    /// The files in a folder and below, unless it has more than `most` entries. Links to folders are not followed.
    pub fn contents(&self, most: usize) -> Option<Vec<Self>> {
        // Such as the twins that a Mac leaves beside files.
        let is_hidden = |it: &DirEntry| it.file_name().as_encoded_bytes().starts_with(b".");
        let walk = WalkDir::new(&self.path)
            .min_depth(1)
            .into_iter()
            .filter_entry(|it| !is_hidden(it));
        let mut entries = Vec::from_iter(walk.flatten().take(most + 1));
        entries.sort_by(|a, b| a.path().cmp(b.path()));
        let files = entries.iter().filter(|it| !it.file_type().is_dir());
        (entries.len() <= most).then(|| files.map(|it| Self::at(it.path())).collect())
    }

    pub async fn read(self, limit: SizeLimit) -> OfferedFile {
        let failed = |error: std::io::Error| Unread::Failed(error.to_string());
        let content = self.path.metadata().map_err(failed).and_then(|metadata| {
            if !metadata.is_file() {
                return Err(Unread::NotAFile);
            }
            let (mut file, mut bytes) = (File::open(&self.path).map_err(failed)?, Vec::new());
            (file
                .by_ref()
                .take(HEAD_BYTES.into())
                .read_to_end(&mut bytes))
            .map_err(failed)?;
            if metadata.len() > limit(&bytes) as u64 {
                return Err(Unread::TooLarge(limit(&bytes)));
            }
            file.read_to_end(&mut bytes).map_err(failed)?;
            Ok(bytes)
        });
        OfferedFile::new(self.name, content)
    }
}

pub async fn pick_files() -> Vec<UnreadFile> {
    let picked = AsyncFileDialog::new().pick_files().await;
    picked
        .iter()
        .flatten()
        .map(|it| UnreadFile::at(it.path()))
        .collect()
}

pub async fn pick_folder() -> Vec<UnreadFile> {
    let picked = AsyncFileDialog::new().pick_folder().await;
    picked.iter().map(|it| UnreadFile::at(it.path())).collect()
}
