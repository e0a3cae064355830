//! Runs the program on one input, and holds it to our answer.

use super::compare::{Mismatch, compare};
use super::pace::Pace;
use super::run::{Ending, Run};
use crate::base::{Limits, Result};
use crate::judge::input::Input;
use crate::judge::{Options, Style, solve};
use std::time::Duration;

pub(super) type Program<'a> = &'a mut dyn FnMut(&str, Duration) -> Result<Run>;

#[derive(Debug, Clone)]
pub(super) enum Fault {
    Wrong(Mismatch),
    Crash(String),
    /// With how long it was waited for.
    Hang(Duration),
    Flood,
}

#[derive(Debug, Clone)]
pub(super) struct Failure {
    pub input: Input,
    pub expected: String,
    pub run: Run,
    pub fault: Fault,
}

impl Failure {
    pub(super) fn is_hang(&self) -> bool {
        matches!(self.fault, Fault::Hang(_))
    }
}

pub(super) enum Outcome {
    Matched,
    Failed(Failure),
    Cancelled,
}

pub(super) struct Bench<'a> {
    pub pace: Pace,
    options: Options,
    /// Has no deadline, so it is over only when it is cancelled.
    limits: Limits,
    program: Program<'a>,
}

impl<'a> Bench<'a> {
    pub(super) fn new(options: &Options, limits: &Limits, program: Program<'a>) -> Self {
        let style = if options.style == Style::CodeJam { Style::CodeJam } else { Style::Judge };
        let options = options.clone().with_style(style);
        Self { pace: Pace::default(), options, limits: limits.clone().with_time(Duration::MAX), program }
    }

    pub(super) fn run(&mut self, input: &Input, patience: Duration) -> Result<Outcome> {
        if self.limits.is_over() {
            return Ok(Outcome::Cancelled);
        }
        let text = input.text();
        let start = self.limits.now();
        let run = (self.program)(&text, patience)?;
        let time = self.limits.now().saturating_sub(start);
        // A program that was stopped from outside is not at fault.
        if self.limits.is_over() {
            return Ok(Outcome::Cancelled);
        }
        let expected = solve(input.problem, text.as_bytes(), &self.options)?;
        let fault = match &run.ending {
            Ending::Finished => compare(&expected, &run.output).map(Fault::Wrong),
            Ending::Crashed(how) => Some(Fault::Crash(how.clone())),
            Ending::TimedOut => Some(Fault::Hang(patience)),
            Ending::Flooded => Some(Fault::Flood),
        };
        let Some(fault) = fault else {
            self.pace.record(input, time);
            return Ok(Outcome::Matched);
        };
        Ok(Outcome::Failed(Failure { input: input.clone(), expected, run, fault }))
    }
}
