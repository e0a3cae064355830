//! Takes positions one at a time, in any order, and keeps only the window and a few summaries, so that a whole match
//! needs little more memory than one attack. For a scan, the window is the whole match.

use super::ball::{BallLog, Heights, Label, Remark};
use super::{Conventions, Recording, cut_out_the_attack};
use crate::attack::model::{Origin, Point};
use crate::attack::tracking::trace::{Identity, Sighting, Trace, TraceId};
use crate::attack::tracking::window::{FrameTime, Interval, Timing, Window};
use crate::base::{Error, Result};
use index_vec::IndexVec;
use std::collections::BTreeMap;

const MOST_KEPT: usize = 2_000_000;
const MOST_TRACES: usize = 20_000;
const MOST_PERIODS: usize = 100;
/// The positions kept from all over the stream, to tell its units by.
const MOST_GLIMPSES: usize = 20_000;

/// A recording that is being made. Only the error for a repeat has a place; the caller knows where the others are.
pub(crate) struct Recorder {
    recording: Recording,
    rows: usize,
    /// The positions so far, and those of them in the window.
    seen: usize,
    kept: usize,
    /// One position in this many is kept as a glimpse.
    stride: usize,
    /// By period.
    ball: BTreeMap<u32, BallLog>,
    heights: Heights,
    labels: BTreeMap<String, Label>,
}

impl Recorder {
    /// Two hours of 25 players at 50 Hz are nine million.
    pub(crate) const MOST_ROWS: usize = 12_000_000;

    pub(crate) fn new(origin: Origin, window: Window) -> Self {
        let recording = Recording {
            origin,
            conventions: Conventions::default(),
            traces: IndexVec::new(),
            glimpses: Vec::new(),
            window,
            periods: BTreeMap::new(),
            ball: BTreeMap::new(),
            labels: IndexVec::new(),
            stoppages: Vec::new(),
        };
        Self {
            recording,
            rows: 0,
            seen: 0,
            kept: 0,
            stride: 1,
            ball: BTreeMap::new(),
            heights: Heights::default(),
            labels: BTreeMap::new(),
        }
    }

    pub(crate) fn conventions(&mut self) -> &mut Conventions {
        &mut self.recording.conventions
    }

    /// Starts a trace for a player or the ball.
    pub(crate) fn introduce(&mut self, who: Identity) -> Result<TraceId> {
        let trace = self.recording.traces.push(Trace::new(who));
        self.at_most(self.recording.traces.len(), MOST_TRACES, "players")?;
        Ok(trace)
    }

    /// Gives a player the name and the shirt that they still lack.
    pub(crate) fn describe(&mut self, trace: TraceId, full_name: Option<String>, shirt: Option<String>) {
        let who = &mut self.recording.traces[trace].who;
        who.full_name = who.full_name.take().or(full_name);
        who.shirt = who.shirt.take().or(shirt);
    }

    /// Notes a row's time. Says whether its period is the one wanted; if not, its positions are to be left out.
    #[inline]
    pub(crate) fn begin_row(&mut self, time: FrameTime) -> Result<bool> {
        let periods = &mut self.recording.periods;
        periods.entry(time.period).or_insert(Interval::instant(time.seconds)).include(time.seconds);
        self.rows += 1;
        self.at_most(self.rows, Self::MOST_ROWS, "rows")?;
        self.at_most(self.recording.periods.len(), MOST_PERIODS, "periods")?;
        Ok(self.recording.window.wants_period(time.period))
    }

    #[inline]
    pub(crate) fn add(&mut self, trace: TraceId, period: u32, sighting: Sighting) -> Result<()> {
        let timing = self.recording.window.timing(sighting.time);
        let trace = &mut self.recording.traces[trace];
        trace.add(period, sighting, timing, &self.recording.origin)?;
        self.seen += 1;
        if !trace.is_ball() && self.seen.is_multiple_of(self.stride) {
            self.glimpse(sighting.at);
        }
        self.kept += usize::from(matches!(timing, Timing::Inside | Timing::Scanned));
        if self.recording.window.is_scanned {
            return self.at_most(self.kept, Self::MOST_ROWS, "positions");
        }
        if self.kept > MOST_KEPT {
            let error = Error::too_large("the window has more than two million positions, the limit");
            return Err(error.with_advice(cut_out_the_attack()));
        }
        Ok(())
    }

    fn glimpse(&mut self, at: Point) {
        let glimpses = &mut self.recording.glimpses;
        glimpses.push(at);
        if glimpses.len() == MOST_GLIMPSES {
            *glimpses = glimpses.iter().copied().step_by(2).collect();
            // An odd stride is less apt to fall on the same few players in every frame.
            self.stride = 2 * self.stride + 1;
        }
    }

    /// Notes a position that is only a mark for "not seen".
    pub(crate) fn add_mark(&mut self, trace: TraceId, mark: Sighting) {
        if self.is_in_window(mark.time) {
            self.recording.traces[trace].add_mark(mark);
        }
    }

    #[inline]
    pub(crate) fn is_in_window(&self, time: f64) -> bool {
        matches!(self.recording.window.timing(time), Timing::Inside | Timing::Scanned)
    }

    /// Notes whether one frame calls the ball dead. Such frames in a row make a stoppage.
    #[inline]
    pub(crate) fn add_ball_state(&mut self, time: FrameTime, is_dead: bool) {
        self.remark(time, Remark::State { is_dead });
    }

    /// Notes the ball's z, in whatever unit the stream has it.
    #[inline]
    pub(crate) fn add_ball_height(&mut self, time: FrameTime, height: f64) {
        self.heights.count(height);
        self.remark(time, Remark::Height(height));
    }

    /// Whether it is of any use to say who has the ball.
    pub(crate) fn wants_possession(&self) -> bool {
        self.recording.window.is_scanned
    }

    /// The label for one of the stream's words for whoever has the ball.
    pub(crate) fn label(&mut self, word: &str) -> Label {
        *self.labels.entry(word.to_owned()).or_insert_with(|| self.recording.labels.push(word.to_owned()))
    }

    /// Notes who has the ball in one frame, as the stream says.
    #[inline]
    pub(crate) fn add_possession(&mut self, time: FrameTime, label: Label) {
        self.remark(time, Remark::Possession(label));
    }

    #[inline]
    fn remark(&mut self, time: FrameTime, remark: Remark) {
        if self.is_in_window(time.seconds) {
            self.ball.entry(time.period).or_default().add(time.seconds, remark);
        }
    }

    /// Forgets every position and player, but not what the format settles.
    pub(crate) fn start_over(&mut self) {
        let conventions = std::mem::take(&mut self.recording.conventions);
        // A reader may still hold some of the labels.
        let words = std::mem::take(&mut self.recording.labels);
        let labels = std::mem::take(&mut self.labels);
        *self = Self::new(self.recording.origin.clone(), self.recording.window);
        self.recording.labels = words;
        self.labels = labels;
        self.recording.conventions = Conventions { pitch: None, ..conventions };
    }

    pub(crate) fn finish(mut self) -> Recording {
        for trace in &mut self.recording.traces {
            trace.close();
        }
        let unit = self.heights.unit(&self.recording.conventions, &self.recording.glimpses);
        self.recording.ball = self.ball.into_iter().map(|(period, log)| (period, log.close(unit))).collect();
        self.recording.settle();
        self.recording
    }

    #[inline]
    fn at_most(&self, count: usize, most: usize, what: &str) -> Result<()> {
        if count > most { Err(self.recording.origin.too_many(most, what)) } else { Ok(()) }
    }
}
