//! The outcome of a test, for a person and as JSON.

use super::bench::{Failure, Fault};
use super::compare::Mismatch;
use super::run::Run;
use super::schedule::Coverage;
use super::shrink::Finding;
use crate::base::Result;
use crate::base::words::{count, printable, quote, thousands};
use crate::judge::{Options, Problem, Style, solve};
use serde::Serialize;
use std::fmt;

/// Any single case of 17281 or 1014 fits in so many lines.
const MOST_LINES: usize = 60;
/// How many lines are shown of a longer text, and of standard error.
const FEW_LINES: usize = 12;
const WIDEST_LINE: usize = 160;
/// How much is kept of output that has no end.
const FLOOD_SAMPLE: usize = 1000;

/// What [`test`](crate::judge::test()) found. It displays as the report for a person.
#[derive(Debug, Clone)]
pub struct Report {
    seed: u64,
    coverage: Coverage,
    example: Option<CounterExample>,
}

#[derive(Debug, Clone)]
struct CounterExample {
    input: String,
    cases: usize,
    expected: String,
    run: Run,
    fault: Fault,
    /// None for an input that is too long to show.
    plan: Option<String>,
    is_shrunk: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    verdict: &'a str,
    tried: usize,
    seed: u64,
    #[serde(flatten)]
    failure: Option<JsonFailure<'a>>,
}

#[derive(Serialize)]
struct JsonFailure<'a> {
    input: &'a str,
    expected: &'a str,
    got: &'a str,
    shrunk: bool,
}

impl Report {
    pub(super) fn matched(seed: u64, coverage: Coverage) -> Self {
        Self { seed, coverage, example: None }
    }

    pub(super) fn failed(seed: u64, coverage: Coverage, finding: Finding) -> Result<Self> {
        let Finding { failure: Failure { input, expected, mut run, fault }, is_shrunk } = finding;
        if matches!(fault, Fault::Flood) {
            run.output.truncate(run.output.floor_char_boundary(FLOOD_SAMPLE));
        }
        let text = input.text();
        let explain = || solve(input.problem, text.as_bytes(), &Options::default().with_style(Style::Explain));
        let plan = fits(&text).then(explain).transpose()?;
        let example = CounterExample { input: text, cases: input.cases.len(), expected, run, fault, plan, is_shrunk };
        Ok(Self { seed, coverage, example: Some(example) })
    }

    /// Whether the program was right every time, on every edge case and on random inputs up to the largest case.
    pub fn passed(&self) -> bool {
        self.example.is_none() && self.coverage.is_enough()
    }

    /// The smallest input on which the program was seen to fail, if there is one.
    pub fn failing_input(&self) -> Option<&str> {
        self.example.as_ref().map(|example| example.input.as_str())
    }

    /// Whether the failing input is so long that the report shows only its start, and no plan.
    pub fn is_abridged(&self) -> bool {
        self.example.as_ref().is_some_and(|example| example.plan.is_none())
    }

    /// The report as one line of JSON, with the whole of a failing input.
    pub fn to_json(&self) -> String {
        let verdict = match self.example.as_ref().map(|example| &example.fault) {
            None if self.passed() => "passed",
            None => "incomplete",
            Some(Fault::Wrong(_)) => "wrong_answer",
            Some(Fault::Crash(_)) => "crash",
            Some(Fault::Hang(_)) => "hang",
            Some(Fault::Flood) => "endless_output",
        };
        let failure = self.example.as_ref().map(|example| JsonFailure {
            input: &example.input,
            expected: &example.expected,
            got: &example.run.output,
            shrunk: example.is_shrunk,
        });
        let json = Json { verdict, tried: self.coverage.tried, seed: self.seed, failure };
        serde_json::to_string(&json).unwrap_or_default() + "\n"
    }

    fn write_matched(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Coverage { tried, edges_tried, edges, .. } = self.coverage;
        if tried == 0 {
            return writeln!(f, "Nothing was tested: the first run was stopped before it ended.");
        }
        if self.passed() {
            writeln!(f, "Passed: every answer matched.")?;
        } else {
            writeln!(f, "Too little was tried to tell. Every answer so far matched.")?;
        }
        let random = thousands(tried - edges_tried);
        writeln!(
            f,
            "Tried {}: {edges_tried} of the {edges} edge cases, and {random} at random.",
            count(tried, "input")
        )?;
        writeln!(f, "They had up to {}.", reach(&self.coverage))?;
        if self.coverage.has_largest_input() {
            writeln!(f, "One was as large as the judge allows.")?;
        } else if self.passed() {
            writeln!(
                f,
                "The judge's largest input, 100 cases of that size, was not reached. Raise --time-limit for it."
            )?;
        } else {
            writeln!(f, "Raise --time-limit to try the rest.")?;
        }
        writeln!(f, "--seed {} gives the same inputs.", self.seed)
    }

    fn write_failed(&self, f: &mut fmt::Formatter<'_>, example: &CounterExample) -> fmt::Result {
        let has_several_cases = self.coverage.problem != Problem::Baseball && example.cases > 1;
        writeln!(f, "{}", what_went_wrong(&example.fault, has_several_cases))?;
        let is_about_layout =
            matches!(&example.fault, Fault::Wrong(mismatch) if !matches!(mismatch, Mismatch::Number { .. }));
        if has_several_cases && example.is_shrunk && !is_about_layout {
            writeln!(f, "It takes more than one case to fail, so look for something left over from an earlier case.")?;
        }
        section(f, "Input", &excerpt(&example.input))?;
        section(f, "Right answer", &excerpt(&example.expected))?;
        section(f, "Your program's output", &excerpt(&example.run.output))?;
        if !example.run.errors.trim().is_empty() {
            section(f, "The end of its standard error", &last_lines(&example.run.errors))?;
        }
        if let Some(plan) = &example.plan {
            section(f, "Right plan", &plan.lines().map(String::from).collect::<Vec<_>>())?;
        }
        let shrinking = if example.is_shrunk {
            "and then shrunk."
        } else {
            "but shrinking was cut short, so a smaller one may fail too."
        };
        writeln!(f, "\nFound at input {} with --seed {}, {shrinking}", thousands(self.coverage.tried), self.seed)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.example {
            None => self.write_matched(f),
            Some(example) => self.write_failed(f, example),
        }
    }
}

fn reach(coverage: &Coverage) -> String {
    let (rows, columns) = coverage.largest_case;
    let cases = count(coverage.most_cases, "case");
    match coverage.problem {
        Problem::Baseball => count(coverage.most_cases, "inning"),
        Problem::Cheating => format!("{cases}, and rooms of up to {rows} x {columns}"),
        Problem::Counterattack => format!("{cases}, and up to {} a case", count(columns + 1, "point")),
    }
}

fn what_went_wrong(fault: &Fault, has_several_cases: bool) -> String {
    match fault {
        Fault::Wrong(mismatch) => wrong_output(mismatch, has_several_cases),
        Fault::Crash(how) => format!("Crash: your program ended with {}.", printable(how)),
        Fault::Hang(wait) => format!(
            "Hang: your program had not ended after {:.0} seconds. It is stuck, or far too slow for this input.",
            wait.as_secs_f64()
        ),
        Fault::Flood => "Endless output: your program kept printing, and was stopped.".into(),
    }
}

fn wrong_output(mismatch: &Mismatch, has_several_cases: bool) -> String {
    match mismatch {
        Mismatch::Nothing => "No answer: your program printed nothing on standard output.".into(),
        Mismatch::Spacing => "Wrong format: the answers are right, but the blanks or line breaks are not.\n\
            Print each answer at the start of its own line, with no empty lines between."
            .into(),
        Mismatch::UnwantedLabel => {
            "Wrong format: your program prints \"Case #1:\", and Baekjoon wants the number alone.\n\
            If it is meant for Code Jam, add --codejam."
                .into()
        }
        Mismatch::MissingLabel(line) => format!(
            "Wrong format: your program printed {}.\nWith --codejam each line must be like \"Case #1: 4\", counted from 1.",
            quote(line)
        ),
        Mismatch::Text(line) => format!(
            "Wrong format: your program printed {}, and an answer is just a whole number.\n\
             The judge takes a prompt or a line of debugging for a wrong answer.",
            quote(line)
        ),
        Mismatch::Count { expected, got } => {
            format!("Wrong answer: your program printed {}, and should print {expected}.", count(*got, "number"))
        }
        Mismatch::Number { case, expected, got } => {
            let place = if has_several_cases { format!(" in case {}", case + 1) } else { String::new() };
            format!("Wrong answer{place}: your program printed {}, and the right answer is {expected}.", clip(got))
        }
    }
}

fn section(f: &mut fmt::Formatter<'_>, title: &str, lines: &[String]) -> fmt::Result {
    // Nothing is indented, so that the input can be copied as it is.
    writeln!(f, "\n{title}:")?;
    if lines.is_empty() {
        return writeln!(f, "(nothing)");
    }
    lines.iter().try_for_each(|line| writeln!(f, "{line}"))
}

fn fits(text: &str) -> bool {
    text.lines().enumerate().all(|(at, line)| at < MOST_LINES && line.len() <= WIDEST_LINE)
}

/// The start of a line, with nothing that a terminal would act on.
fn clip(line: &str) -> String {
    match line.char_indices().nth(WIDEST_LINE) {
        Some((end, _)) => format!("{} …", printable(&line[..end])),
        None => printable(line),
    }
}

/// All of a short text, or the start of a long one.
fn excerpt(text: &str) -> Vec<String> {
    let total = text.lines().count();
    let shown = if fits(text) { total } else { total.min(FEW_LINES) };
    let mut lines: Vec<String> = text.lines().take(shown).map(clip).collect();
    if shown < total {
        lines.push(format!("… and {}", count(total - shown, "more line")));
    }
    lines
}

fn last_lines(text: &str) -> Vec<String> {
    // AddressSanitizer names the fault, and then goes on with a long map of the memory.
    let text = text.split_once("Shadow bytes around").map_or(text, |(report, _)| report);
    let mut lines: Vec<String> = text.trim_end().lines().rev().take(FEW_LINES).map(clip).collect();
    lines.reverse();
    lines
}
