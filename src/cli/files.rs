//! Reading the files that a command names, and saying why it failed.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use base::text::{FILE_LIMIT, Problems};
use base::time::bundled_zones;
use restaurant::{Menu, Restaurant, Venue};

/// Why a command ends with exit status 1.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// Lines for standard error.
    #[error("{}", .0.join("\n"))]
    Explained(Vec<String>),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub(crate) fn in_file(path: &Path, problems: &Problems) -> Self {
        Self::Explained(problems.messages(&path.display().to_string()))
    }
}

/// Reads a hand-edited file and parses it.
pub(crate) fn read<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, Problems>) -> Result<T, Failure> {
    read_within(path, FILE_LIMIT, parse)
}

pub(crate) fn read_within<T>(
    path: &Path,
    limit: usize,
    parse: impl FnOnce(&[u8]) -> Result<T, Problems>,
) -> Result<T, Failure> {
    File::open(path)
        .map_err(unreadable)
        .and_then(|file| parse(&bytes_within(file, limit)?))
        .map_err(|problems| Failure::in_file(path, &problems))
}

/// Reading stops just past the limit, which the parser enforces.
pub(crate) fn bytes_within(source: impl Read, limit: usize) -> Result<Vec<u8>, Problems> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

/// Reads the two files that describe a restaurant.
pub(crate) fn read_venue(restaurant: &Path, menu: &Path) -> Result<Venue, Failure> {
    let restaurant = read(restaurant, |bytes| Restaurant::read(bytes, bundled_zones))?;
    Ok(Venue { menu: read(menu, |bytes| Menu::read_for(bytes, &restaurant))?, restaurant })
}

pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Failure {
    Failure::in_file(path, &Problems::whole_file(format!("cannot be written: {error}")))
}

pub(crate) fn unreadable(error: io::Error) -> Problems {
    Problems::whole_file(format!("cannot be read: {error}"))
}
