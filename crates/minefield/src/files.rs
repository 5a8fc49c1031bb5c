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
    file.persist(path)?;
    Ok(())
}
