//! Where a request's files come from. The library itself never touches the disk.

use super::error::{Error, ErrorKind, Result};
use std::collections::BTreeMap;
use std::io::Read;

/// Resolves the file names in a request. A map from name to bytes is one.
pub trait Files {
    /// Opens the file called `name`.
    ///
    /// # Errors
    /// If there is no such file.
    fn open(&self, name: &str) -> Result<Box<dyn Read + '_>>;
}

impl<K: std::borrow::Borrow<str> + Ord, V: AsRef<[u8]>> Files for BTreeMap<K, V> {
    fn open(&self, name: &str) -> Result<Box<dyn Read + '_>> {
        match self.get(name) {
            Some(bytes) => Ok(Box::new(bytes.as_ref())),
            None => {
                let error = Error::of_kind(ErrorKind::Unreadable, "is not among the files given");
                Err(error.with_hint("add the file").in_file(name))
            }
        }
    }
}
