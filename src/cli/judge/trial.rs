//! `bestplan judge --test`.

use super::program::Program;
use super::signals::Signals;
use crate::cli::terminal::print;
use crate::cli::{disk, progress};
use bestplan::judge::{self, Options, Problem, Report};
use bestplan::{Host, Limits, Result};
use std::process::ExitCode;
use std::time::Duration;

pub(super) struct Trial<'a> {
    pub problem: Problem,
    pub program: Program,
    pub options: Options,
    pub seed: Option<u64>,
    pub time: Duration,
    pub json: bool,
    pub outputs: &'a [String],
}

impl Trial<'_> {
    pub(super) fn run(&self) -> Result<ExitCode> {
        for output in self.outputs {
            for word in self.program.arguments.iter().chain([&self.program.name]) {
                disk::refuse_input(output, &word.to_string_lossy())?;
            }
            disk::check_writable(output)?;
        }
        let signals = Signals::hold()?;
        let report = self.test(&signals)?;
        let interrupted = signals.release();

        // The report comes first, so that a file that cannot be saved does not lose it.
        print(if self.json { report.to_json() } else { report.to_string() }.as_bytes())?;
        self.save(&report)?;
        Ok(match report.failing_input() {
            Some(_) => ExitCode::FAILURE,
            None => interrupted.map_or(ExitCode::SUCCESS, ExitCode::from),
        })
    }

    fn test(&self, signals: &Signals) -> Result<Report> {
        let limits = Limits::hosted_by(signals.clone()).with_time(self.time);
        let counter = progress::run_counter();
        judge::test(self.problem, &self.options, self.seed, &limits, |input, patience| {
            counter.inc(1);
            self.program.run(input, patience, || signals.should_stop())
        })
    }

    fn save(&self, report: &Report) -> Result<()> {
        let (reports, inputs): (Vec<_>, Vec<_>) = self.outputs.iter().partition(|name| disk::is_json(name));
        reports.iter().try_for_each(|name| disk::save(name, report.to_json().as_bytes()))?;
        let Some(input) = report.failing_input() else { return Ok(()) };
        inputs.iter().try_for_each(|name| disk::save(name, input.as_bytes()))?;
        if report.is_abridged() && !self.json {
            let name = match inputs.first() {
                Some(name) => name.to_string(),
                None => disk::save_temporary(input.as_bytes(), ".in")?,
            };
            print(
                format!("The whole input is in {name}\nGive that file and --explain for the right plan.\n").as_bytes(),
            )?;
        }
        Ok(())
    }
}
