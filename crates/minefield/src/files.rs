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
        if_supported(file.as_file().set_permissions(old.permissions()))?;
    }
    for part in parts {
        file.as_file_mut().write_all(part.as_ref())?;
    }
    if_supported(file.as_file().sync_all())?;
    let mut temporary = file.into_temp_path();
    patiently(|| fs::rename(&temporary, &path))?;
    temporary.disable_cleanup(true);
    Ok(())
}

/// Passes over a step that the file system does not have, as a network share on a Mac has no full sync.
fn if_supported(result: io::Result<()>) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, Unsupported};
    // `ENOTTY` and `ENOTSUP`, for which the standard library has no kind.
    let lacks_it = |code| cfg!(target_vendor = "apple") && matches!(code, 25 | 45);
    match result {
        Err(error) if matches!(error.kind(), Unsupported | InvalidInput) => Ok(()),
        Err(error) if error.raw_os_error().is_some_and(lacks_it) => Ok(()),
        result => result,
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(target_os = "linux")]
    #[test]
    fn a_sync_that_is_not_supported_is_no_failure_but_a_full_disk_is() {
        let pipe = fs::File::from(std::os::fd::OwnedFd::from(io::pipe().unwrap().1));
        assert!(pipe.sync_all().is_err());
        assert!(if_supported(pipe.sync_all()).is_ok());
        let (not_supported, no_space, device_failed) = (95, 28, 5);
        let passes = |code| if_supported(Err(io::Error::from_raw_os_error(code))).is_ok();
        assert_eq!(
            [not_supported, no_space, device_failed].map(passes),
            [true, false, false]
        );
    }

    #[cfg(windows)]
    #[test]
    fn a_file_that_a_scanner_holds_is_replaced_once_it_lets_go() {
        use std::os::windows::fs::OpenOptionsExt;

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
