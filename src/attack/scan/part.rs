//! The words for the part of a match that a scan is narrowed to.

use super::clock::minutes_and_seconds;
use crate::attack::tracking::Window;

/// The part of a match that was asked for, such as `for home from 60:00 to 65:00`, unless it is the whole.
pub(super) fn describe(window: Window, team: Option<&str>) -> Option<String> {
    let time = |of_file: Option<f64>, of_match: Option<f64>| {
        of_match.map(minutes_and_seconds).or(of_file.map(|seconds| format!("{seconds} s")))
    };
    let [from, to] = window.match_times;
    let times = match (time(window.from, from), time(window.to, to)) {
        (Some(from), Some(to)) => Some(format!("from {from} to {to}")),
        (Some(from), None) => Some(format!("from {from} on")),
        (None, to) => to.map(|to| format!("up to {to}")),
    };
    let parts =
        [team.map(|team| format!("for {team}")), window.period.map(|period| format!("in period {period}")), times];
    parts.into_iter().flatten().reduce(|all, part| format!("{all} {part}"))
}
