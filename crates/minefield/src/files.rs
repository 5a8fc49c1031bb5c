//! Writing a file safely.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

/// Makes `parts` the content of `path`. Whatever goes wrong, and whenever the program is killed, the
/// file holds either all of its old content or all of the new.
pub fn replace(path: &Path, parts: &[impl AsRef<[u8]>]) -> io::Result<()> {
    // A link keeps pointing at the file.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    // `tempfile` would make it private to its owner.
    let mut file = tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), |name| {
        fs::File::create_new(name)
    })?;
    if let Ok(old) = path.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    for part in parts {
        file.as_file_mut().write_all(part.as_ref())?;
    }
    file.as_file().sync_all()?;
    let mut temporary = file.into_temp_path();
    patiently(|| fs::rename(&temporary, &path))?;
    temporary.disable_cleanup(true);
    Ok(())
}

/// Tries `change` again for up to two seconds while another program holds the file. On Windows, a virus scanner
/// does that to each new one.
pub fn patiently(mut change: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    // Access denied, a sharing violation and a lock violation.
    let is_held =
        |error: &io::Error| cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33));
    for wait_ms in (1..=10).map(|it| 1 << it) {
        match change() {
            Err(error) if is_held(&error) => {
                std::thread::sleep(std::time::Duration::from_millis(wait_ms))
            }
            result => return result,
        }
    }
    change()
}

#[cfg(all(test, windows))]
mod tests {
    use std::os::windows::fs::OpenOptionsExt;

    use super::*;

    #[test]
    fn a_file_that_a_scanner_holds_is_replaced_once_it_lets_go() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        fs::write(&path, "old").unwrap();
        let held = fs::File::options()
            .read(true)
            .share_mode(1)
            .open(&path)
            .unwrap();
        assert!(replace(&path, &["new"]).is_err());
        std::thread::spawn(move || {
            std::thread::sleep(std::time::Duration::from_millis(100));
            drop(held);
        });
        replace(&path, &["new"]).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
