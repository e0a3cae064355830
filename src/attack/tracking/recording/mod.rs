//! What is kept of a stream of positions. This file has the [`Recording`], and the part of it that is in the window.
//!
//! | file | holds |
//! | --- | --- |
//! | `conventions` | What its format settles |
//! | `recorder` | The way from a stream to a recording |
//! | `ball` | What the stream says of the ball beside its place: its state, its height and who has it |
//! | `whole` | A match that is kept whole for a scan, and the windows that are cut from it |

mod ball;
mod conventions;
mod recorder;
mod whole;

pub(crate) use ball::Label;
pub(crate) use conventions::Conventions;
pub(crate) use recorder::Recorder;

use super::trace::{Trace, TraceId, usual_spacing};
use super::window::{FrameTime, Interval, Window};
use crate::attack::model::{Clip, Origin, Point};
use crate::base::words::list;
use crate::base::{Error, Phrase, Result, Setting, phrase};
use ball::BallFrames;
use index_vec::IndexVec;
use std::collections::BTreeMap;

/// Positions that are usually this many seconds apart, or more, are likelier timed in milliseconds.
const FRAME_IN_MILLISECONDS: f64 = 10.0;

/// A stream that has ended, still in its own units.
#[derive(Debug, Clone)]
pub(crate) struct Recording {
    pub(crate) origin: Origin,
    pub(super) conventions: Conventions,
    pub(super) traces: IndexVec<TraceId, Trace>,
    /// Players' positions from all over the stream.
    pub(super) glimpses: Vec<Point>,
    window: Window,
    /// Each period's first and last time.
    pub(super) periods: BTreeMap<u32, Interval>,
    /// By period, what is said of the ball in the window.
    pub(super) ball: BTreeMap<u32, BallFrames>,
    /// The stream's words for whoever has the ball.
    pub(super) labels: IndexVec<Label, String>,
    /// The times in the window at which the ball is said to be dead.
    stoppages: Vec<Interval>,
}

/// The part of a recording that is in the window.
#[derive(Debug, Clone, Copy)]
pub(super) struct Extent {
    pub period: u32,
    pub times: Interval,
    /// Whether the period goes on for longer than any one attack.
    pub is_of_a_match: bool,
}

impl Recording {
    pub(super) fn is_stopped_at(&self, time: f64) -> bool {
        self.stoppages.iter().any(|stoppage| stoppage.contains(time))
    }

    /// Whether the ball is too high to be played with the foot. It is not, where its height is not known.
    pub(super) fn is_ball_high(&self, time: f64) -> bool {
        self.ball.values().any(|frames| frames.is_high_at(time))
    }

    /// Works out what needs the whole window.
    fn settle(&mut self) {
        self.stoppages = self.ball.values().flat_map(BallFrames::stoppages).collect();
        // In a file that does not tell its halves apart, the teams change ends within the period.
        let of_two_halves = self.periods.iter().filter(|(_, times)| times.duration() > FrameTime::LONGEST_PERIOD);
        for (&period, _) in of_two_halves.filter(|_| !self.window.is_scanned) {
            for trace in &mut self.traces {
                trace.narrow_mean(period, self.window);
            }
        }
    }

    /// What the window holds, if that is a short enough part of one period.
    pub(super) fn extent(&self) -> Result<Extent> {
        let origin = &self.origin;
        let extents = self.extents()?;
        let runs = || format!("runs from {}", self.describe_periods());
        match extents[..] {
            [extent] if extent.times.duration() <= Clip::LONGEST + 1e-6 => Ok(extent),
            [_] => {
                let message = origin.says(format!("{}, and a window is at most {} s", runs(), Clip::LONGEST));
                Err(Error::too_large(message).with_advice(self.advice_on_length()))
            }
            _ => {
                let advice =
                    phrase!["choose one with ", Setting::Period, ", or find every attack with ", Setting::Scan];
                let short = extents.iter().filter(|extent| extent.times.duration() <= Clip::LONGEST);
                let periods = short.map(|extent| extent.period.to_string());
                Err(Error::ambiguous(origin.says(runs())).with_advice(advice).with_choices(periods))
            }
        }
    }

    /// What the window holds of each period. There is at least one.
    pub(super) fn extents(&self) -> Result<Vec<Extent>> {
        if self.periods.is_empty() {
            let error = Error::malformed(self.origin.says("has a header but no positions"));
            return Err(error.with_hint("export it again"));
        }
        let extents: Vec<Extent> =
            self.periods.iter().filter_map(|(&period, &whole)| self.part_in_window(period, whole)).collect();
        if extents.is_empty() {
            let error = Error::invalid(self.origin.says("has nothing in this window"));
            let is_later_period =
                self.window().period.is_some_and(|period| period > 1 && self.periods.contains_key(&period));
            let clock = if is_later_period { "; these times are on the file's clock, not the match clock" } else { "" };
            return Err(error.with_hint(format!("it runs from {}{clock}", self.describe_periods())));
        }
        Ok(extents)
    }

    fn advice_on_length(&self) -> Phrase {
        let traces: Vec<&Trace> = self.traces.iter().collect();
        if usual_spacing(&traces).is_some_and(|spacing| spacing >= FRAME_IN_MILLISECONDS) {
            return phrase!["if the times are milliseconds, head them \"time (ms)\"; if not, ", cut_out_the_attack()];
        }
        phrase![cut_out_the_attack(), "; or find every attack with ", Setting::Scan]
    }

    fn part_in_window(&self, period: u32, whole: Interval) -> Option<Extent> {
        if !self.window.wants_period(period) {
            return None;
        }
        Some(Extent { period, times: self.window.cut(whole)?, is_of_a_match: whole.duration() > Clip::LONGEST })
    }

    pub(super) fn describe_periods(&self) -> String {
        list(
            self.periods
                .iter()
                .map(|(period, times)| format!("{} to {} s in period {period}", times.first, times.last)),
        )
    }
}

fn cut_out_the_attack() -> Phrase {
    phrase![
        "cut out the attack with ",
        Setting::From,
        " and ",
        Setting::To,
        ", and ",
        Setting::Period,
        " if there are several",
    ]
}
