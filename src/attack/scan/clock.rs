//! The match clock, on which the second half starts at 45:00 whatever the file's own clock does.
//!
//! A file's clock may start again in each period, be set to 45:00 for the second, or run on through the break.

use crate::attack::tracking::FrameTime;
use std::collections::BTreeMap;

/// The minute at which the second half, each half of extra time and the penalties start.
const STARTING_MINUTES: [f64; 4] = [45.0, 90.0, 105.0, 120.0];
/// Tracking may begin this many seconds before the kick-off.
const BEFORE_KICK_OFF: f64 = 60.0;

pub(super) struct MatchClock {
    /// What to add to the file's clock in each period.
    shifts: BTreeMap<u32, f64>,
    /// Each period's first and last time.
    periods: BTreeMap<u32, [f64; 2]>,
}

impl MatchClock {
    /// From each period's first and last time.
    pub(super) fn of(periods: &BTreeMap<u32, [f64; 2]>) -> Self {
        let shift = |(&period, &[first, _]): (&u32, &[f64; 2])| {
            // Period 0 holds the breaks.
            let before = period.checked_sub(1).filter(|&before| before > 0).and_then(|before| periods.get(&before));
            let start = start_of(period);
            (period, start - kick_off(first, start, before.map(|&[_, last]| last)))
        };
        Self { shifts: periods.iter().map(shift).collect(), periods: periods.clone() }
    }

    /// The match clock in seconds, at a time on the file's clock.
    pub(super) fn seconds(&self, period: u32, time: f64) -> f64 {
        let seconds = time + self.shifts.get(&period).copied().unwrap_or(0.0);
        (seconds.max(0.0) * 100.0).round() / 100.0
    }

    /// The same, plus the added time of the periods before.
    pub(super) fn running_seconds(&self, period: u32, time: f64) -> f64 {
        let before = self.periods.range(..period).filter(|&(&before, _)| before > 0);
        let added = before.map(|(&before, &[_, last])| (self.seconds(before, last) - start_of(before + 1)).max(0.0));
        ((self.seconds(period, time) + added.sum::<f64>()) * 100.0).round() / 100.0
    }
}

/// When a period starts on the match clock.
fn start_of(period: u32) -> f64 {
    let Some(later) = period.checked_sub(2) else { return 0.0 };
    60.0 * STARTING_MINUTES[(later as usize).min(STARTING_MINUTES.len() - 1)]
}

/// The file's clock at a period's kick-off, from its `first` time and the end of the period before.
fn kick_off(first: f64, start: f64, end_before: Option<f64>) -> f64 {
    let runs_on = end_before.is_some_and(|end| first >= end);
    let counts_from_elsewhere = first > start + FrameTime::LONGEST_PERIOD;
    if runs_on || counts_from_elsewhere {
        first
    } else if first >= start - BEFORE_KICK_OFF {
        start
    } else {
        0.0
    }
}

/// Such as `47:12`.
pub(super) fn minutes_and_seconds(seconds: f64) -> String {
    let whole = seconds as u64;
    format!("{}:{:02}", whole / 60, whole % 60)
}

/// The seconds of such a time.
pub(super) fn seconds_of(clock: &str) -> f64 {
    clock.split(':').fold(0.0, |sum, part| 60.0 * sum + part.parse().unwrap_or(0.0))
}
