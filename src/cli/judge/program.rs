//! Runs a student's program once, and ends it and all that it started.

use super::capture::{Capture, Keep};
use super::hints::cannot_start;
use crate::cli::disk;
use bestplan::judge::{Ending, Run};
use bestplan::{Error, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::OsString;
use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// The longest right output is under 2 KB.
const MOST_OUTPUT: usize = 1 << 20;
/// The judge ignores standard error, so there is room for debugging: this much, and some for each byte of input.
const MOST_ERRORS: usize = 16 << 20;
const ERRORS_PER_INPUT_BYTE: usize = 16;
const KEPT_ERRORS: usize = 8 << 10;
const SHORTEST_NAP: Duration = Duration::from_micros(100);
const LONGEST_NAP: Duration = Duration::from_millis(10);

pub(super) struct Program {
    pub name: OsString,
    pub arguments: Vec<OsString>,
}

/// A program in a process group of its own, or a job on Windows. Dropping it ends them all.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // Either fails only if there is nothing left to end. The second is for a program that has left its group.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().kill();
    }
}

impl Program {
    /// Waits until the program ends or floods, `patience` is over, or `should_stop`.
    pub(super) fn run(&self, input: &str, patience: Duration, should_stop: impl Fn() -> bool) -> Result<Run> {
        let mut group = self.start(input)?;
        let most_errors = MOST_ERRORS.saturating_add(input.len().saturating_mul(ERRORS_PER_INPUT_BYTE));
        let output = Capture::start(group.0.stdout().take(), MOST_OUTPUT, Keep::All).map_err(lost)?;
        let errors = Capture::start(group.0.stderr().take(), most_errors, Keep::Last(KEPT_ERRORS)).map_err(lost)?;

        let start = Instant::now();
        let status = loop {
            // Only the program itself is waited for, and not a child that it leaves behind.
            let status = group.0.inner_mut().try_wait().map_err(lost)?;
            let waited = start.elapsed();
            if status.is_some() || waited >= patience || output.is_flooded() || errors.is_flooded() || should_stop() {
                break status;
            }
            std::thread::sleep((waited / 16).clamp(SHORTEST_NAP, LONGEST_NAP));
        };
        // This closes the pipes that its children hold.
        drop(group);

        let output = output.finish();
        let errors = errors.finish();
        let ending = match status {
            _ if output.is_flooded || errors.is_flooded => Ending::Flooded,
            None => Ending::TimedOut,
            Some(status) if status.success() => Ending::Finished,
            Some(status) => Ending::Crashed(describe(status)),
        };
        Ok(Run::new(ending, String::from_utf8_lossy(&output.bytes), String::from_utf8_lossy(&errors.bytes)))
    }

    fn start(&self, input: &str) -> Result<Group> {
        let mut command = Command::new(&self.name);
        command.args(&self.arguments).stdout(Stdio::piped()).stderr(Stdio::piped());
        // A file and not a pipe, since programs that read fast ask for its size or map it.
        command.stdin(disk::nameless_file(input.as_bytes())?);
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Group).map_err(|cause| cannot_start(&self.name.to_string_lossy(), &cause))
    }
}

fn lost(cause: io::Error) -> Error {
    Error::new(format!("the program cannot be watched: {cause}"))
}

fn describe(status: ExitStatus) -> String {
    match status.code() {
        Some(code @ 0..) => format!("exit status {code}"),
        // A signal, or an exception on Windows. The system's own words name it.
        _ => {
            let meaning = meaning_of_signal(status).map(|meaning| format!(", {meaning}"));
            format!("{}{}", status.to_string().replacen(": ", " ", 1), meaning.unwrap_or_default())
        }
    }
}

#[cfg(unix)]
fn meaning_of_signal(status: ExitStatus) -> Option<&'static str> {
    use signal_hook::consts::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGKILL, SIGSEGV, SIGTRAP};
    match std::os::unix::process::ExitStatusExt::signal(&status)? {
        SIGSEGV | SIGBUS => Some("often from an index out of range or too deep a recursion"),
        SIGABRT => Some("often from an exception, a failed assertion or an overrun array"),
        SIGFPE => Some("often from a division by zero"),
        SIGILL | SIGTRAP => Some("often from a function that returns no value"),
        SIGKILL => Some("often for want of memory"),
        _ => None,
    }
}

#[cfg(not(unix))]
fn meaning_of_signal(_: ExitStatus) -> Option<&'static str> {
    None
}
