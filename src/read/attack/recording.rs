//! What is kept of a stream of positions, still in the file's own units.

use crate::attack::clip::{Clip, Point};
use crate::base::Location;
use crate::base::words::{fold, quote};
use crate::base::{Error, Result};
use crate::read::table::Table;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

const MOST_SAMPLES: usize = 2_000_000;
/// Two hours of 25 players at 50 Hz are nine million.
const MOST_ROWS: usize = 12_000_000;
const MOST_TRACKS: usize = 20_000;
const MOST_EARLY: usize = 64;
/// The positions kept from all over the file, to tell its units by.
const MOST_GLIMPSES: usize = 20_000;

/// The part of a file that is wanted, by its own clock.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Window {
    pub period: Option<u32>,
    pub from: Option<f64>,
    pub to: Option<f64>,
    pub fps: Option<f64>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Sample {
    pub time: f64,
    pub at: Point,
    pub row: usize,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Trace {
    pub name: String,
    /// `None` for the ball.
    pub team: Option<String>,
    pub shirt: Option<String>,
    pub samples: Vec<Sample>,
    /// The nearest samples before and after the window, to interpolate from.
    pub edges: [Option<Sample>; 2],
    /// The first samples before the window, which in a drawn play tell who was given the ball.
    pub early: Vec<Sample>,
    last: Option<(u32, Sample)>,
    /// By period: the sum of x and the number of samples, in and out of the window.
    pub sums: BTreeMap<u32, (f64, usize)>,
    /// An error with no message yet, at the first row.
    pub origin: Option<Location>,
}

#[derive(Default)]
pub(crate) struct Recording {
    pub(super) window: Window,
    pub(super) traces: Vec<Trace>,
    by_name: FxHashMap<(String, String), usize>,
    squads: FxHashMap<String, String>,
    /// Each period's first and last time.
    pub(super) periods: BTreeMap<u32, [f64; 2]>,
    /// Players' positions from all over the file.
    pub(super) glimpses: Vec<Point>,
    rows: usize,
    seen: usize,
    stride: usize,
    kept: usize,
    /// The times in the window at which the file says that the ball is dead, and alive.
    pub(super) ball_states: Vec<(f64, bool)>,
    /// What the format itself settles: coordinates from 0 to 100, and y growing downward.
    pub(super) in_percent: bool,
    pub(super) y_down: bool,
}

impl Window {
    /// Whether a time is before the window, in it, or after it.
    fn side(&self, time: f64) -> std::cmp::Ordering {
        (self.to.is_some_and(|to| time > to + 1e-9)).cmp(&self.from.is_some_and(|from| time < from - 1e-9))
    }
}

impl Recording {
    pub(super) fn new(window: Window, squads: FxHashMap<String, String>) -> Self {
        Self { window, squads, stride: 1, ..Self::default() }
    }

    /// The number of the trace of a player or the ball. A team that the row lacks comes from the squads or the name.
    pub(super) fn trace(&mut self, table: &Table<'_>, name: &str, team: &str) -> Result<usize> {
        let (key, own_team) = (fold(name), fold(team));
        let is_ball = ["ball", "공", "ボール"].contains(&key.as_str())
            || own_team == "ball"
            || own_team.is_empty() && ["0", "0.0"].contains(&name);
        let prefixed = ["home", "away"].into_iter().find(|side| key.starts_with(&format!("{side}_")));
        let team = Some(team)
            .filter(|team| !team.is_empty())
            .or(self.squads.get(&key).map(String::as_str))
            .or(prefixed)
            .unwrap_or("");
        let whole = |text: &str| text.strip_suffix(".0").unwrap_or(text).to_owned();
        let identity = if is_ball { Default::default() } else { (whole(&key), whole(&fold(team))) };
        let next = self.traces.len();
        let at = *self.by_name.entry(identity).or_insert(next);
        if at == next {
            self.traces.push(Trace {
                name: whole(name),
                team: (!is_ball).then(|| whole(team)),
                origin: Some(table.location()),
                ..Trace::default()
            });
        }
        table.at_most(self.traces.len(), MOST_TRACKS, "players").map(|()| at)
    }

    /// Notes a row's time. Says whether its period is the one wanted.
    pub(super) fn clock(&mut self, table: &Table<'_>, period: u32, time: f64) -> Result<bool> {
        let wanted = self.window.period.is_none_or(|wanted| wanted == period);
        let [first, last] = self.periods.entry(period).or_insert([time; 2]);
        (*first, *last) = (first.min(time), last.max(time));
        self.rows += 1;
        table.at_most(self.rows, MOST_ROWS, "rows")?;
        table.at_most(self.periods.len(), 100, "periods").map(|()| wanted)
    }

    pub(super) fn ball_state(&mut self, time: f64, dead: bool) {
        if self.window.side(time).is_eq() && self.ball_states.len() < MOST_SAMPLES {
            self.ball_states.push((time, dead));
        }
    }

    pub(super) fn add(&mut self, table: &Table<'_>, trace: usize, period: u32, time: f64, at: Point) -> Result<()> {
        let (trace, sample) = (&mut self.traces[trace], Sample { time, at, row: table.row.number });
        // A repeat outside the window is caught only if it comes at once, which is enough to stop a stuck stream.
        if let Some((_, last)) = trace
            .last
            .replace((period, sample))
            .filter(|(was, last)| (*was, last.time) == (period, time) && last.row < sample.row)
        {
            return Err(trace.twice(last, sample));
        }
        let (sum, count) = trace.sums.entry(period).or_default();
        (*sum, *count) = (*sum + at[0], *count + 1);
        self.seen += 1;
        if trace.team.is_some() && self.seen.is_multiple_of(self.stride) {
            self.glimpses.push(at);
            if self.glimpses.len() == MOST_GLIMPSES {
                self.glimpses = self.glimpses.iter().copied().step_by(2).collect();
                self.stride = 2 * self.stride + 1;
            }
        }
        if trace.early.len() < MOST_EARLY && self.window.side(time).is_lt() {
            trace.early.push(sample);
        }
        match self.window.side(time) {
            std::cmp::Ordering::Less if trace.edges[0].is_none_or(|edge| edge.time < time) => {
                trace.edges[0] = Some(sample)
            }
            std::cmp::Ordering::Greater if trace.edges[1].is_none_or(|edge| edge.time > time) => {
                trace.edges[1] = Some(sample)
            }
            std::cmp::Ordering::Equal => {
                self.kept += 1;
                trace.samples.push(sample);
            }
            _ => {}
        }
        if self.kept > MOST_SAMPLES {
            return Err(table
                .fault("the window has more than two million positions, the limit")
                .with_hint(WINDOW_HINT));
        }
        Ok(())
    }

    /// The period that the window is in, and the window's first and last time.
    pub(super) fn extent(&self) -> Result<(u32, [f64; 2])> {
        let spans = || {
            crate::base::words::list(
                self.periods.iter().map(|(period, [first, last])| format!("{first} to {last} s in period {period}")),
            )
        };
        let (from, to) = (self.window.from.unwrap_or(f64::MIN), self.window.to.unwrap_or(f64::MAX));
        let overlaps = |&(&period, &[first, last]): &(&u32, &[f64; 2])| {
            self.window.period.is_none_or(|wanted| wanted == period) && first <= to + 1e-9 && last >= from - 1e-9
        };
        match self.periods.iter().filter(overlaps).collect::<Vec<_>>()[..] {
            _ if self.periods.is_empty() => {
                Err(Error::new("has a header but no positions").with_hint("export it again"))
            }
            [] => Err(Error::new("has nothing in this window").with_hint(format!("it runs from {}", spans()))),
            [(&period, &[first, last])] if last.min(to) - first.max(from) <= Clip::LONGEST + 1e-6 => {
                Ok((period, [first.max(from), last.min(to).max(first.max(from))]))
            }
            [_] => Err(Error::new(format!("runs from {}, and a window is at most {} s", spans(), Clip::LONGEST))
                .with_hint(WINDOW_HINT)),
            _ => Err(Error::new(format!("runs from {}", spans())).with_hint("choose one with --period")),
        }
    }
}

const WINDOW_HINT: &str = "cut out the attack with --from and --to, and --period if there are several";

impl Trace {
    /// Puts the samples in order of time, with those just outside the window.
    pub(super) fn sort(&mut self) -> Result<()> {
        self.samples.extend(self.edges.into_iter().flatten());
        self.samples.sort_by(|a, b| a.time.total_cmp(&b.time).then(a.row.cmp(&b.row)));
        if self.team.is_none() {
            // Each of a pair of files has the ball.
            self.samples.dedup_by(|a, b| a.time == b.time && (a.row == b.row || a.at == b.at));
        }
        self.samples
            .windows(2)
            .find(|pair| pair[0].time == pair[1].time)
            .map_or(Ok(()), |pair| Err(self.twice(pair[0], pair[1])))
    }

    fn twice(&self, first: Sample, second: Sample) -> Error {
        let error = Error::new(format!(
            "{} is twice in the frame at {} s, here and on row {}",
            quote(&self.name),
            first.time,
            first.row
        ));
        let error = self.origin.iter().fold(error, Error::located).at(format!("row {}", second.row));
        error.with_hint("remove one, or give the two players different names")
    }
}
