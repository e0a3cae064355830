//! What a stream says of the ball beside its place: whether it is dead, how high it is, and who has it.

use super::conventions::Conventions;
use crate::attack::model::{Length, Point};
use crate::attack::tracking::window::{Interval, Timing, Window};
use rustc_hash::FxHashMap;

/// Two hours at 50 Hz are 360,000.
const MOST_FRAMES: usize = 2_000_000;
/// A ball that is called dead for fewer seconds has only flickered.
const SHORTEST_STOPPAGE: f64 = 3.0;
/// Above this many metres, a ball is not played with the foot.
const HIGH: f64 = 1.2;
/// What a frame says holds for so many seconds to each side, unless another frame is nearer.
const REACH: f64 = 0.25;
/// No ball is kicked this many metres up, and none stays above the second for most of the time.
const HIGHEST_KICK: f64 = 60.0;
const HIGHEST_USUAL: f64 = 8.0;
/// Up to one height in this many may be a fault of the tracking.
const STRAY_RATIO: usize = 100;
/// A position farther from zero is not in metres, yards or shares of the pitch.
const LARGEST_IN_METRES: f64 = 150.0;

index_vec::define_index_type! {
    /// One of a stream's words for whoever has the ball: a team's name or id, or a player's.
    pub(crate) struct Label = u32;
}

/// One thing that a row says of the ball.
#[derive(Debug, Clone, Copy)]
pub(super) enum Remark {
    State { is_dead: bool },
    Height(f64),
    Possession(Label),
}

/// All that the rows of one frame say. Their order makes no difference.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct BallFrame {
    time: f64,
    is_dead: Option<bool>,
    height: Option<f64>,
    label: Option<Label>,
    /// Whether the rows give different labels.
    is_disputed: bool,
}

impl BallFrame {
    fn is_high(&self) -> bool {
        self.height.is_some_and(|metres| metres > HIGH)
    }

    pub(crate) fn label(&self) -> Option<Label> {
        self.label.filter(|_| !self.is_disputed)
    }
}

/// One period's frames as they come, by the bits of their times. A long file may repeat each for every player.
#[derive(Default)]
pub(super) struct BallLog(FxHashMap<u64, BallFrame>);

impl BallLog {
    #[inline]
    pub(super) fn add(&mut self, time: f64, remark: Remark) {
        if self.0.len() == MOST_FRAMES {
            return;
        }
        let frame = self.0.entry(time.to_bits()).or_insert(BallFrame { time, ..BallFrame::default() });
        match remark {
            Remark::State { is_dead } => frame.is_dead = Some(is_dead && frame.is_dead != Some(false)),
            Remark::Height(height) => frame.height = Some(height),
            Remark::Possession(label) => frame.is_disputed |= *frame.label.get_or_insert(label) != label,
        }
    }

    /// `unit` is that of the heights.
    pub(super) fn close(self, unit: Length) -> BallFrames {
        let in_metres = |frame: BallFrame| BallFrame { height: frame.height.map(|z| z * unit.metres), ..frame };
        let mut frames: Vec<BallFrame> = self.0.into_values().map(in_metres).collect();
        frames.sort_by(|a, b| a.time.total_cmp(&b.time));
        BallFrames(frames)
    }
}

/// One period's frames in order of time, with heights in metres.
#[derive(Debug, Clone, Default)]
pub(crate) struct BallFrames(Vec<BallFrame>);

impl BallFrames {
    /// The frame that holds at a time.
    pub(crate) fn at(&self, time: f64) -> Option<&BallFrame> {
        let next = self.0.partition_point(|frame| frame.time < time);
        let neighbours = &self.0[next.saturating_sub(1)..self.0.len().min(next + 1)];
        let away = |frame: &BallFrame| (frame.time - time).abs();
        neighbours.iter().filter(|frame| away(frame) <= REACH).min_by(|a, b| away(a).total_cmp(&away(b)))
    }

    pub(super) fn is_high_at(&self, time: f64) -> bool {
        self.at(time).is_some_and(BallFrame::is_high)
    }

    pub(in crate::attack::tracking) fn stoppages(&self) -> Vec<Interval> {
        let states: Vec<(f64, bool)> = self.0.iter().filter_map(|frame| Some((frame.time, frame.is_dead?))).collect();
        let dead_runs = states.chunk_by(|(_, a), (_, b)| a == b).filter(|run| run[0].1);
        let stoppages = dead_runs.map(|run| Interval { first: run[0].0, last: run[run.len() - 1].0 });
        stoppages.filter(|stoppage| stoppage.duration() >= SHORTEST_STOPPAGE).collect()
    }

    pub(super) fn cut(&self, window: Window) -> Self {
        let first = self.0.partition_point(|frame| window.timing(frame.time) == Timing::Before);
        let end = self.0.partition_point(|frame| window.timing(frame.time) != Timing::After);
        Self(self.0[first..end].to_vec())
    }
}

/// Counts of the ball's heights from all over a stream, to tell their unit by.
#[derive(Default)]
pub(super) struct Heights {
    all: usize,
    above_usual: usize,
    above_any_kick: usize,
}

impl Heights {
    #[inline]
    pub(super) fn count(&mut self, height: f64) {
        self.all += 1;
        self.above_usual += usize::from(height > HIGHEST_USUAL);
        self.above_any_kick += usize::from(height > HIGHEST_KICK);
    }

    /// Heights are in the unit of their own header, or else in that of x and y. Beside shares of the pitch, as kloppy
    /// gives them, they are in metres unless they are too large for that.
    pub(super) fn unit(&self, conventions: &Conventions, positions: &[Point]) -> Length {
        if let Some(unit) = conventions.height_unit.or(conventions.unit) {
            return unit;
        }
        let large_positions = positions.iter().filter(|at| at.length() > LARGEST_IN_METRES).count();
        let is_too_large = 2 * large_positions > positions.len()
            || 2 * self.above_usual > self.all
            || STRAY_RATIO * self.above_any_kick > self.all;
        if is_too_large { Length::CENTIMETRE } else { Length::METRE }
    }
}
