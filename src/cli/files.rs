//! Writing files without ever replacing one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::console::Failure;

/// Creates `path`, and any folders above it.
pub(super) fn create(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        File::create_new(path)?.write_all(contents)
    };
    write().map_err(|error: io::Error| Failure::file("create", path, &error))
}
