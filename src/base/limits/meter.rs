//! Stops a loop whose steps are too short to read the clock at each.

use super::Limits;

/// About a hundredth of a second.
const WORK_BETWEEN_LOOKS: usize = 1_000_000;

/// Counts work, of which a unit is a look at one item. A small job ends before the first look at the clock, so it is
/// done even when the time is over.
pub(crate) struct Meter<'a> {
    limits: &'a Limits,
    since_look: usize,
    has_run_out: bool,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(limits: &'a Limits) -> Self {
        Self { limits, since_look: 0, has_run_out: false }
    }

    /// Counts `work`, and says whether there is time for more.
    pub(crate) fn allows(&mut self, work: usize) -> bool {
        self.since_look = self.since_look.saturating_add(work);
        if self.since_look >= WORK_BETWEEN_LOOKS && !self.has_run_out {
            self.since_look = 0;
            self.has_run_out = self.limits.is_over();
        }
        !self.has_run_out
    }
}
