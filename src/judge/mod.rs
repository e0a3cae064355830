//! The three Baekjoon problems, from the judge's input to the judge's output.
//!
//! ```
//! use bestplan::judge::{Options, Problem, Style, solve};
//! let options = Options::default().with_style(Style::CodeJam);
//! let answer = solve(Problem::Cheating, "1\n2 3\n...\n...\n".as_bytes(), &options)?;
//! assert_eq!(answer, "Case #1: 4\n");
//! # Ok::<(), bestplan::Error>(())
//! ```
//!
//! [`generate`] writes a random input, and [`test()`] looks for one that some other program gets wrong.

mod draw;
mod generate;
mod input;
mod problem;
mod trial;

pub use crate::write::judge::Style;
pub use generate::{Size, generate};
pub use problem::Problem;
pub use trial::{Ending, Report, Run, test};

use crate::base::Result;
use crate::read;
use crate::write::judge::Answers;
use std::io::Read;

/// How to solve. By default the output is the judge's.
#[derive(Debug, Clone, Default)]
pub struct Options {
    style: Style,
    threads: usize,
}

impl Options {
    /// Sets how to write the answers.
    #[must_use]
    pub fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Sets the most threads; 0 leaves it open. A long input is scanned on two.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }
}

/// Solves every case of `input`.
///
/// # Errors
/// If the input is not valid; the error has the line and column.
pub fn solve(problem: Problem, input: impl Read + Send, options: &Options) -> Result<String> {
    let Options { style, threads } = *options;
    let input = read::text::unless_utf16(input)?;
    let mut answers = Answers::new(style, problem.number());
    match problem {
        Problem::Baseball => answers.baseball(&read::judge::baseball(input)?),
        Problem::Cheating => read::judge::cheating(input, |room| answers.cheating(room)),
        Problem::Counterattack => read::judge::counterattack(input, threads, |case| answers.counterattack(case)),
    }?;
    Ok(answers.finish())
}
