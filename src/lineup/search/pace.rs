//! Counts the splits that a proof has covered, and gives it up early if at that pace it cannot end in time.

use crate::base::Limits;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

/// The pace is trusted after the first of these times. A proof that is still going at the second is let run.
const JUDGED_FROM: Duration = Duration::from_millis(700);
const JUDGED_UNTIL: Duration = Duration::from_millis(2800);
/// The share of the time left that the proof may plan to use.
const PLANNED_SHARE: f64 = 0.8;

pub(super) struct Pace<'a> {
    limits: &'a Limits,
    started: Duration,
    splits: usize,
    done: AtomicUsize,
    stopped: AtomicBool,
}

impl<'a> Pace<'a> {
    /// `started` is by the clock of `limits`.
    pub(super) fn new(limits: &'a Limits, started: Duration, splits: usize) -> Self {
        Self { limits, started, splits, done: AtomicUsize::new(0), stopped: AtomicBool::new(false) }
    }

    /// Once one thread has been told to stop, all are.
    pub(super) fn go_on(&self) -> ControlFlow<()> {
        if self.is_hopeless() || self.limits.is_over() {
            self.stopped.store(true, Relaxed);
        }
        if self.stopped.load(Relaxed) { Break(()) } else { Continue(()) }
    }

    pub(super) fn count_split(&self) {
        let done = self.done.fetch_add(1, Relaxed) + 1;
        self.limits.report(done as f64 / self.splits as f64);
    }

    pub(super) fn is_finished(&self) -> bool {
        self.done.load(Relaxed) == self.splits
    }

    fn is_hopeless(&self) -> bool {
        let elapsed = self.limits.now().saturating_sub(self.started);
        if elapsed <= JUDGED_FROM || elapsed >= JUDGED_UNTIL {
            return false;
        }
        let done = self.done.load(Relaxed);
        // The splits in hand count as done, which errs on the side of going on.
        let begun = done + self.limits.at_once(self.splits);
        let seconds_to_come = elapsed.as_secs_f64() * (self.splits - done) as f64 / begun as f64;
        seconds_to_come > PLANNED_SHARE * self.limits.time_left().as_secs_f64()
    }
}
