//! The three Baekjoon problems, from the judge's input to the judge's output.
//!
//! ```
//! use bestplan::judge::{Options, Problem, Style, solve};
//! let options = Options::default().with_style(Style::CodeJam);
//! let answer = solve(Problem::Cheating, "1\n2 3\n...\n...\n".as_bytes(), &options)?;
//! assert_eq!(answer, "Case #1: 4\n");
//! # Ok::<(), bestplan::Error>(())
//! ```

use crate::base::Result;
use crate::base::{Host, Random, System};
use crate::read;
use crate::write::judge::Answers;
use std::io::{self, Read, Write};

/// One of the three problems.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Problem {
    /// Baseball: the best batting order
    #[cfg_attr(feature = "cli", value(name = "17281", alias = "baseball"))]
    Baseball,
    /// Cheating: the most students in a room (also 11014)
    #[cfg_attr(feature = "cli", value(name = "1014", aliases = ["11014", "cheating"]))]
    Cheating,
    /// Counterattack: the easiest way to a goal
    #[cfg_attr(feature = "cli", value(name = "3976", alias = "counterattack"))]
    Counterattack,
}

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

/// How to write the answers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// One number a case.
    #[default]
    Judge,
    /// `Case #1: 4`.
    CodeJam,
    /// The plans as one JSON object.
    Json,
    /// The plans for a person.
    Explain,
}

/// The size of a generated input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Size {
    /// Small enough to check by hand
    Small,
    /// As large as the judge allows
    Max,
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

impl Problem {
    fn number(self) -> u32 {
        match self {
            Self::Baseball => 17281,
            Self::Cheating => 1014,
            Self::Counterattack => 3976,
        }
    }
}

/// Writes a random valid input, the same for the same seed. Without a seed it is a new one each time.
///
/// # Errors
/// If `out` fails.
pub fn generate(problem: Problem, size: Size, seed: Option<u64>, out: impl Write) -> io::Result<()> {
    let random = &mut Random::new(seed.unwrap_or_else(|| System.fresh_seed()));
    let out = &mut io::BufWriter::new(out);
    let pick = |random: &mut Random, least: usize, small: usize, max: usize| match size {
        Size::Small => least + random.below(small - least + 1),
        Size::Max => max,
    };
    let count = match problem {
        Problem::Baseball => pick(random, 2, 4, 50),
        Problem::Cheating | Problem::Counterattack => pick(random, 1, 3, 100),
    };
    writeln!(out, "{count}")?;
    for _ in 0..count {
        match problem {
            Problem::Baseball => {
                let mut results: [usize; 9] = std::array::from_fn(|_| random.below(5));
                results[random.below(9)] = 0;
                write_line(out, results)?;
            }
            Problem::Cheating => {
                let (rows, columns) = (pick(random, 1, 5, 10), pick(random, 1, 5, 10));
                let broken = random.unit() / 2.0;
                write_line(out, [rows, columns])?;
                for _ in 0..rows {
                    let row: String = (0..columns).map(|_| if random.unit() < broken { 'x' } else { '.' }).collect();
                    writeln!(out, "{row}")?;
                }
            }
            Problem::Counterattack => {
                let (points, hardest) = (pick(random, 2, 6, 100_000), pick(random, 20, 20, 1000));
                write_line(out, [points].into_iter().chain((0..4).map(|_| random.below(hardest + 1))))?;
                (0..4).try_for_each(|_| write_line(out, (1..points).map(|_| random.below(hardest + 1))))?;
            }
        }
    }
    out.flush()
}

fn write_line(out: &mut impl Write, numbers: impl IntoIterator<Item = usize>) -> io::Result<()> {
    for (at, number) in numbers.into_iter().enumerate() {
        write!(out, "{}{number}", if at == 0 { "" } else { " " })?;
    }
    writeln!(out)
}
