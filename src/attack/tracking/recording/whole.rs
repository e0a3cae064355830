//! A match that is kept whole, for a scan.
//!
//! Every position is kept as it was read, so a window that is cut from it is just what reading only that window would
//! give, and an attack of the scan can be planned again on its own.

use super::Recording;
use crate::attack::tracking::window::Window;
use std::collections::BTreeMap;

impl Recording {
    /// The part of the match in which attacks are wanted.
    pub(crate) fn window(&self) -> Window {
        self.window
    }

    /// Each period's first and last time, whether or not it is wanted.
    pub(crate) fn period_times(&self) -> BTreeMap<u32, [f64; 2]> {
        self.periods.iter().map(|(&period, times)| (period, [times.first, times.last])).collect()
    }

    /// The recording of one window.
    pub(crate) fn cut(&self, period: u32, from: f64, to: f64) -> Self {
        let window = Window { period: Some(period), from: Some(from), to: Some(to), ..Window::default() };
        let mut cut = Self {
            origin: self.origin.clone(),
            conventions: self.conventions.clone(),
            traces: self.traces.iter().filter_map(|trace| trace.cut(period, window)).collect(),
            glimpses: self.glimpses.clone(),
            window,
            periods: self.periods.clone(),
            ball: self.ball.get(&period).map(|frames| (period, frames.cut(window))).into_iter().collect(),
            labels: Default::default(),
            stoppages: Vec::new(),
        };
        cut.settle();
        cut
    }
}
