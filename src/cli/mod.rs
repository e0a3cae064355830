//! The commands, and how their results and errors reach the terminal.

mod disk;
mod judge;

use bestplan::{Error, Result};
use clap::Parser;
use clap::builder::styling::{AnsiColor, Style};
use std::io::{self, Write};
use std::process::ExitCode;

/// Finds the best plan and proves it
#[derive(Parser)]
#[command(version, name = "bestplan", max_term_width = 100)]
enum Command {
    /// Solve Baekjoon 17281, 1014 or 3976
    #[command(after_help = "Example:\n  bestplan judge 1014 examples/judge/1014.in --explain")]
    Judge(judge::Judge),
}

pub(crate) fn main() -> ExitCode {
    let done = match Command::parse() {
        Command::Judge(judge) => judge.run(),
    };
    done.unwrap_or_else(|error| {
        tell("error", AnsiColor::Red, &error.to_string());
        error.hint().into_iter().for_each(|hint| tell("hint", AnsiColor::Cyan, hint));
        ExitCode::from(2)
    })
}

/// Writes a labelled line to standard error, in colour on a terminal.
fn tell(label: &str, colour: AnsiColor, text: &str) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let text = text.replace(char::is_control, " ");
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {text}");
}

fn print(bytes: &[u8]) -> Result<ExitCode> {
    let mut out = io::stdout().lock();
    printed(out.write_all(bytes).and_then(|()| out.flush()))
}

/// A reader that has seen enough and closed the pipe is no error.
fn printed(result: io::Result<()>) -> Result<ExitCode> {
    match result {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::new(format!("cannot be written: {cause}")).in_file("standard output"))
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}
