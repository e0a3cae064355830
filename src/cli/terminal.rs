//! Results to standard output, and warnings and errors to standard error.

use super::disk;
use bestplan::{Error, Result};
use clap::builder::styling::{AnsiColor, Style};
use std::io::{self, Write};
use std::process::ExitCode;

pub(super) fn warn(warning: &str) {
    tell("warning", AnsiColor::Yellow, warning);
}

pub(super) fn refuse(error: &Error) {
    tell("error", AnsiColor::Red, &error.to_string());
    if let Some(hint) = error.hint() {
        tell("hint", AnsiColor::Cyan, hint);
    }
}

/// Writes a labelled line to standard error, in colour on a terminal.
fn tell(label: &str, colour: AnsiColor, text: &str) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let text = text.replace(char::is_control, " ");
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {text}");
}

pub(super) fn print(bytes: &[u8]) -> Result<ExitCode> {
    let mut out = io::stdout().lock();
    printed(out.write_all(bytes).and_then(|()| out.flush()))
}

/// A reader that has seen enough and closed the pipe is no error.
pub(super) fn printed(result: io::Result<()>) -> Result<ExitCode> {
    match result {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(disk::unwritable("standard output", cause)),
        _ => Ok(ExitCode::SUCCESS),
    }
}
