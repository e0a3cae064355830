//! `bestplan judge`. For `--test`, `trial` has the command, and the other files run the student's `program`.

mod capture;
mod hints;
mod program;
mod signals;
mod trial;

use super::disk;
use super::terminal::{print, printed};
use super::wildcards::{Inputs, expand_one};
use bestplan::judge::{self, Options, Problem, Size, Style};
use bestplan::{Error, ErrorKind, Result};
use program::Program;
use std::ffi::OsString;
use std::io::Read;
use std::process::ExitCode;
use std::time::Duration;
use trial::Trial;

const USUAL_SECONDS: f64 = 10.0;
const USAGE: &str = "bestplan judge [OPTIONS] <PROBLEM> [FILE]
       bestplan judge [OPTIONS] <PROBLEM> --test -- <COMMAND> [ARG]...";

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("style"), override_usage = USAGE)]
pub(super) struct Judge {
    /// The problem, by number or as baseball, cheating or counterattack
    #[arg(ignore_case = true)]
    problem: Problem,
    /// The judge's input [default: standard input]
    #[arg(conflicts_with = "generate")]
    file: Option<String>,
    // With --test, `file` is the program. A list of its own after `--` would take the file of `judge 1014 -- FILE`.
    #[arg(value_name = "ARG", requires = "test", hide = true)]
    arguments: Vec<OsString>,
    /// Run the COMMAND after `--` on many inputs, and show a smallest one that it gets wrong
    #[arg(long, conflicts_with = "generate")]
    test: bool,
    /// Print `Case #1: 4`, or with --test expect that
    #[arg(long, conflicts_with_all = ["explain", "generate"])]
    codejam: bool,
    /// Print the plan behind each answer as JSON, or the outcome of --test
    #[arg(long, group = "style")]
    json: bool,
    /// Show the plan behind each answer
    #[arg(long, group = "style")]
    explain: bool,
    /// Print a random valid input, to test your own solution
    #[arg(long, value_name = "SIZE", group = "style")]
    generate: Option<Size>,
    /// The same seed generates the same inputs
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// With 1, a long input is read on one thread
    #[arg(long, value_name = "N")]
    threads: Option<usize>,
    /// How long --test looks for a failure [default: 10]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<f64>,
    /// Also save the plans as .json, or the input that fails --test; repeatable
    #[arg(short, long, value_name = "FILE", conflicts_with_all = ["generate", "explain"])]
    output: Vec<String>,
}

impl Inputs for Judge {
    fn expand_wildcards(&mut self) -> Result<()> {
        if self.test { Ok(()) } else { self.file.iter_mut().try_for_each(expand_one) }
    }
}

impl Judge {
    pub(super) fn run(self) -> Result<ExitCode> {
        if self.test {
            return self.trial()?.run();
        }
        if self.codejam && self.json {
            return Err(misuse("--codejam cannot be used with --json", "give one of them, or add --test"));
        }
        if let Some(size) = self.generate {
            return printed(judge::generate(self.problem, size, self.seed, std::io::stdout().lock()));
        }
        if self.output.is_empty() {
            return print(self.solve(disk::open(self.file())?, self.style())?.as_bytes());
        }
        for output in &self.output {
            disk::refuse_input(output, self.file())?;
            disk::check_writable(output)?;
            if !disk::is_json(output) {
                return Err(Error::of_kind(ErrorKind::Invalid, "judge saves its plans only as .json").in_file(output));
            }
        }
        // The input is solved once for each style, and a pipe can be read only once.
        let input = disk::read_whole(self.file())?;
        let plans = self.solve(Box::new(&input[..]), Style::Json)?;
        self.output.iter().try_for_each(|output| disk::save(output, plans.as_bytes()))?;
        print(self.solve(Box::new(&input[..]), self.style())?.as_bytes())
    }

    fn trial(&self) -> Result<Trial<'_>> {
        let Some(name) = &self.file else {
            return Err(misuse("--test needs a program to run", "end the line with it, as in --test -- python3 a.py"));
        };
        let seconds = self.time_limit.unwrap_or(USUAL_SECONDS);
        if seconds.is_nan() || seconds <= 0.0 {
            return Err(misuse("--time-limit leaves no time to test anything", "give seconds, such as 2.5"));
        }
        Ok(Trial {
            problem: self.problem,
            program: Program { name: name.into(), arguments: self.arguments.clone() },
            options: self.options(if self.codejam { Style::CodeJam } else { Style::Judge }),
            seed: self.seed,
            time: Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX),
            json: self.json,
            outputs: &self.output,
        })
    }

    fn options(&self, style: Style) -> Options {
        Options::default().with_style(style).with_threads(self.threads.unwrap_or(0))
    }

    fn file(&self) -> &str {
        self.file.as_deref().unwrap_or("-")
    }

    fn style(&self) -> Style {
        let asked = [(self.codejam, Style::CodeJam), (self.json, Style::Json), (self.explain, Style::Explain)];
        asked.into_iter().find(|&(is_given, _)| is_given).map_or(Style::Judge, |(_, style)| style)
    }

    fn solve(&self, input: Box<dyn Read + Send + '_>, style: Style) -> Result<String> {
        let name = if self.file() == "-" { "standard input" } else { self.file() };
        let mut answers = judge::solve(self.problem, input, &self.options(style));
        // An input seldom follows `--`, and a program to test always does.
        if std::env::args_os().any(|word| word == "--") {
            answers =
                answers.map_err(|error| error.with_hint("if this is a program to test, put --test before the --"));
        }
        answers.map_err(|error| error.in_file(name))
    }
}

fn misuse(message: &str, hint: &str) -> Error {
    Error::of_kind(ErrorKind::Invalid, message).with_hint(hint)
}
