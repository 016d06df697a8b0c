//! Writing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::console::Failure;

/// Creates `path`, which must not exist, and any folders above it.
pub(super) fn create(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    let created = write_beside(path, contents).and_then(|file| Ok(file.persist_noclobber(path)?));
    created.map(drop).map_err(|error| Failure::file("create", path, &error))
}

/// As [`create`], but a file that exists gives way. Its permissions and symbolic links to it are kept.
pub(super) fn replace(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    let write = || {
        let old = fs::canonicalize(path).ok().filter(|old| old.is_file());
        let target = old.as_deref().unwrap_or(path);
        let file = write_beside(target, contents)?;
        if let Some(old) = &old {
            file.as_file().set_permissions(old.metadata()?.permissions())?;
        }
        Ok(file.persist(target)?)
    };
    write().map(drop).map_err(|error: io::Error| Failure::file("write", path, &error))
}

fn write_beside(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    // Left to itself, `tempfile` makes a file that only its owner can read.
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    file.as_file_mut().write_all(contents)?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_replace_overwrites_and_nothing_is_left_behind() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/a.svg");
        assert!(create(&path, b"first").is_ok() && create(&path, b"second").is_err());
        assert_eq!(fs::read(&path).unwrap(), b"first");
        assert!(replace(&path, b"third").is_ok());
        assert_eq!(fs::read(&path).unwrap(), b"third");
        assert_eq!(fs::read_dir(folder.path().join("new")).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn permissions_and_links_are_as_after_a_plain_write() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [plain, ours, link] = ["plain", "ours", "link"].map(|name| folder.path().join(name));
        let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
        fs::write(&plain, "").unwrap();
        assert!(create(&ours, b"").is_ok());
        assert_eq!(mode(&ours), mode(&plain));
        fs::set_permissions(&ours, PermissionsExt::from_mode(0o640)).unwrap();
        symlink(&ours, &link).unwrap();
        assert!(replace(&link, b"new").is_ok());
        assert_eq!((mode(&ours), fs::read(&ours).unwrap()), (0o640, b"new".into()));
    }
}
