//! Tests somebody's program against our answers.
//!
//! `schedule` gives the inputs: the `edges`, and those that `mix` draws. The `bench` runs the program on one, for as
//! long as its `pace` so far warrants, and `compare` names what is wrong with the `run`. The first failure goes to
//! `shrink`, and `report` words the outcome.

mod bench;
mod compare;
mod edges;
mod mix;
mod pace;
mod report;
mod run;
mod schedule;
mod shrink;

pub use report::Report;
pub use run::{Ending, Run};

use super::{Options, Problem};
use crate::base::{Limits, Result};
use bench::{Bench, Outcome};
use schedule::Schedule;
use std::time::Duration;

/// Shrinking gets as long as the search was given, but no less than this.
const LEAST_TO_SHRINK: Duration = Duration::from_secs(5);

/// Gives `program` edge cases and then random inputs, until it fails on one or the time of `limits` is over. A failing
/// input is then shrunk, for as long again or for five seconds, whichever is more.
///
/// `program` is called with an input and with how long to wait before it gives up with [`Ending::TimedOut`]. That
/// time follows from its speed so far, and can pass the deadline. If `limits` is cancelled, the run under way is not
/// counted. The answers must be in Code Jam's style if that is the style of `options`, and otherwise in the judge's.
/// The same seed gives the same inputs.
///
/// ```
/// use bestplan::Limits;
/// use bestplan::judge::{Ending, Options, Problem, Run, test};
///
/// // This program takes every seat to be good.
/// let report = test(Problem::Cheating, &Options::default(), Some(1), &Limits::default(), |input, _patience| {
///     let answers = bestplan::judge::solve(Problem::Cheating, input.replace('x', ".").as_bytes(), &Options::default())?;
///     Ok(Run::new(Ending::Finished, answers, ""))
/// })?;
/// assert_eq!(report.failing_input(), Some("1\n1 1\nx\n"));
/// # Ok::<(), bestplan::Error>(())
/// ```
///
/// # Errors
/// The first that `program` returns, as when it cannot be started.
pub fn test(
    problem: Problem,
    options: &Options,
    seed: Option<u64>,
    limits: &Limits,
    mut program: impl FnMut(&str, Duration) -> Result<Run>,
) -> Result<Report> {
    let seed = seed.unwrap_or_else(|| limits.fresh_seed());
    let time_to_shrink = limits.time_left().max(LEAST_TO_SHRINK);
    let mut bench = Bench::new(options, limits, &mut program);
    let mut schedule = Schedule::new(problem, seed);
    loop {
        let step = schedule.next(|input| bench.pace.has_time_for(input, limits.time_left()));
        match bench.run(&step.input, bench.pace.patience(&step.input))? {
            Outcome::Matched => schedule.count(&step),
            Outcome::Cancelled => break,
            Outcome::Failed(failure) => {
                schedule.count(&step);
                let finding = shrink::shrink(failure, &mut bench, &limits.clone().with_time(time_to_shrink))?;
                return Report::failed(seed, schedule.coverage(), finding);
            }
        }
        if limits.is_over() {
            break;
        }
    }
    Ok(Report::matched(seed, schedule.coverage()))
}
