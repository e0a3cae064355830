//! The only place that touches the disk.

use bestplan::{Error, ErrorKind, Files, Result};
use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

/// A request's files, none of which may be among its outputs.
pub(super) struct Disk<'a> {
    outputs: &'a [String],
    replaceable: Cell<Option<&'a str>>,
    stdin_used: Cell<bool>,
}

impl<'a> Disk<'a> {
    pub(super) fn new(outputs: &'a [String], replaceable: Option<&'a str>) -> Self {
        Self { outputs, replaceable: Cell::new(replaceable), stdin_used: Cell::new(false) }
    }
}

impl Files for Disk<'_> {
    fn open(&self, name: &str) -> Result<Box<dyn Read + '_>> {
        if name == "-" && self.stdin_used.replace(true) {
            let error = Error::of_kind(ErrorKind::Invalid, "standard input can stand for only one file");
            return Err(error.with_hint("name the others"));
        }
        // The earlier plan is read first. If it comes up again it is some other input too, and must stay.
        if self.replaceable.take() != Some(name) {
            self.outputs.iter().try_for_each(|output| refuse_input(output, name))?;
        }
        Ok(open(name)?)
    }
}

/// Opens a file, or standard input for `-`.
pub(super) fn open(name: &str) -> Result<Box<dyn Read + Send>> {
    if name == "-" {
        return Ok(Box::new(io::stdin()));
    }
    let unreadable = |message: String| Error::of_kind(ErrorKind::Unreadable, message).in_file(name);
    match File::open(name) {
        Ok(_) if Path::new(name).is_dir() => Err(unreadable("is a folder".into()).with_hint("name the files in it")),
        Ok(file) => Ok(Box::new(file)),
        Err(cause) => Err(unreadable(format!("cannot be opened: {cause}")).with_hint("check the name and the folder")),
    }
}

/// A whole file of up to 512 MB.
pub(super) fn read_whole(name: &str) -> Result<Vec<u8>> {
    const MOST: u64 = 512 << 20;
    let mut bytes = Vec::new();
    match open(name)?.take(MOST).read_to_end(&mut bytes) {
        Ok(read) if (read as u64) < MOST => Ok(bytes),
        Ok(_) => Err(Error::of_kind(ErrorKind::TooLarge, "is larger than 512 MB, the limit").in_file(name)),
        Err(cause) => Err(Error::of_kind(ErrorKind::Unreadable, format!("cannot be read: {cause}")).in_file(name)),
    }
}

pub(super) fn is_json(name: &str) -> bool {
    name.to_lowercase().ends_with(".json")
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Fails before a long search if `name` could never be saved.
pub(super) fn check_writable(name: &str) -> Result<()> {
    let path = Path::new(name);
    if !folder_of(path).is_dir() || path.is_dir() {
        return Err(unwritable(name, "it is a folder, or its folder does not exist").with_hint("check the path"));
    }
    refuse_protected(name)
}

/// A rename replaces a file that may not be written to, so that has to be asked first.
fn refuse_protected(name: &str) -> Result<()> {
    let Some(earlier) = fs::metadata(name).ok().filter(fs::Metadata::is_file) else { return Ok(()) };
    // An administrator could open even a read-only file.
    if earlier.permissions().readonly() {
        return Err(unwritable(name, "it is read-only").with_hint("give -o another name, or make the file writable"));
    }
    match File::options().write(true).open(name) {
        Ok(_) => Ok(()),
        Err(cause) => Err(unwritable(name, cause).with_hint("give -o another name, or close the program that has it")),
    }
}

/// Fails if `output` is `input` under any name.
pub(super) fn refuse_input(output: &str, input: &str) -> Result<()> {
    let Ok(target) = fs::canonicalize(output) else { return Ok(()) };
    if fs::canonicalize(if input == "-" { "/dev/stdin" } else { input }).is_ok_and(|input| input == target) {
        let error = Error::of_kind(ErrorKind::Invalid, "is an input, and would be overwritten")
            .with_hint("give -o another name");
        return Err(error.in_file(output));
    }
    Ok(())
}

pub(super) fn unwritable(name: &str, cause: impl std::fmt::Display) -> Error {
    Error::of_kind(ErrorKind::Unwritable, format!("cannot be written: {cause}")).in_file(name)
}

/// Saves a file, through any link that `name` is.
pub(super) fn save(name: &str, bytes: &[u8]) -> Result<()> {
    refuse_protected(name)?;
    let target = fs::canonicalize(name).unwrap_or_else(|_| PathBuf::from(name));
    replace(&target, bytes).map_err(|cause| {
        unwritable(name, cause)
            .with_hint("check that the folder exists, has room, and that no other program has the file open")
    })
}

/// Writes beside the target and then renames, so that a full disk or a kill leaves the earlier file whole.
fn replace(target: &Path, bytes: &[u8]) -> io::Result<()> {
    let earlier = fs::metadata(target).ok();
    // A pipe or a device must be written to, not replaced.
    if earlier.as_ref().is_some_and(|earlier| !earlier.is_file()) {
        return fs::write(target, bytes);
    }
    let mut draft =
        tempfile::Builder::new().prefix(".bestplan-").make_in(folder_of(target), |path| File::create_new(path))?;
    if let Some(earlier) = earlier {
        draft.as_file().set_permissions(earlier.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}

/// A file with these bytes, ready to be read. It is gone once it is closed.
pub(super) fn nameless_file(bytes: &[u8]) -> Result<File> {
    let mut file = tempfile::tempfile().map_err(no_temporary_file)?;
    file.write_all(bytes).map_err(no_temporary_file)?;
    file.rewind().map_err(no_temporary_file)?;
    Ok(file)
}

/// Saves a file under a new name in the temporary folder, and gives its path.
pub(super) fn save_temporary(bytes: &[u8], ending: &str) -> Result<String> {
    let mut file = tempfile::Builder::new().prefix("bestplan-").suffix(ending).tempfile().map_err(no_temporary_file)?;
    file.write_all(bytes).map_err(no_temporary_file)?;
    let (_, path) = file.keep().map_err(|failure| no_temporary_file(failure.error))?;
    Ok(path.display().to_string())
}

fn no_temporary_file(cause: io::Error) -> Error {
    let folder = std::env::temp_dir().display().to_string();
    unwritable(&folder, cause).with_hint("make room there, or name another temporary folder in TMPDIR (TMP on Windows)")
}
