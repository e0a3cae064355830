//! A call's files. A name is that of a table in memory, or else a path.

use bestplan::{Error, ErrorKind, Files, Limits, Result};
use pyo3::pybacked::PyBackedBytes;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Python's own bytes, which are not copied.
pub(crate) type Tables = BTreeMap<String, PyBackedBytes>;

pub(crate) struct Sources {
    tables: Tables,
    stop_button: Limits,
}

impl Sources {
    /// `stop_button` must have no deadline, since a time limit never cuts a file short.
    pub(crate) fn new(tables: Tables, stop_button: &Limits) -> Self {
        Self { tables, stop_button: stop_button.clone() }
    }

    pub(crate) fn reader(&self, name: &str) -> Result<impl Read + Send + use<'_>> {
        let input: Box<dyn Read + Send> = match self.tables.get(name) {
            Some(bytes) => Box::new(&bytes[..]),
            None => Box::new(open_path(name)?),
        };
        Ok(Stoppable { input, stop_button: &self.stop_button })
    }
}

impl Files for Sources {
    fn open(&self, name: &str) -> Result<Box<dyn Read + '_>> {
        Ok(Box::new(self.reader(name)?))
    }
}

fn open_path(name: &str) -> Result<File> {
    let unreadable = |message: String| Error::of_kind(ErrorKind::Unreadable, message).in_file(name);
    if Path::new(name).is_dir() {
        return Err(unreadable("is a folder".into()).with_hint("name the files in it"));
    }
    File::open(name)
        .map_err(|cause| unreadable(format!("cannot be opened: {cause}")).with_hint("check the name and the folder"))
}

/// Fails after Ctrl-C, which ends the reading of a long file.
struct Stoppable<'a, R> {
    input: R,
    stop_button: &'a Limits,
}

impl<R: Read> Read for Stoppable<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.stop_button.is_over() {
            return Err(io::Error::other("stopped"));
        }
        self.input.read(buffer)
    }
}
