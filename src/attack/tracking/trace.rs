//! What is kept of one player or the ball, still in the recording's own units and at its own times.

use super::window::{Timing, Window};
use crate::attack::model::{Origin, Point, Track};
use crate::base::words::{fold, quote};
use crate::base::{Error, Location, Result};
use std::collections::BTreeMap;

/// More than a drawn play gives any one player.
const MOST_EARLY: usize = 64;
/// What a team of referees is called, even where no reader has given it a role.
const OFFICIALS: [&str; 7] = ["referee", "referees", "ref", "official", "officials", "심판", "審判"];

index_vec::define_index_type! {
    /// A player or the ball, in the order in which a recording met them.
    pub(crate) struct TraceId = usize;
}

/// What a team's name says of its players.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Attacker,
    Official,
}

/// Whose a trace is.
#[derive(Debug, Clone)]
pub(crate) struct Identity {
    pub name: String,
    /// The player's own name, where `name` is only an id.
    pub full_name: Option<String>,
    /// `None` for the ball, and empty for a player whose team is not known.
    pub team: Option<String>,
    pub shirt: Option<String>,
    pub role: Option<Role>,
    /// Where it is first named.
    pub location: Location,
}

impl Identity {
    /// As [`Track::label`].
    pub(super) fn label(&self) -> String {
        let Self { name, full_name, shirt, .. } = self.clone();
        Track { name, full_name, shirt, ..Track::default() }.label()
    }
}

/// One position.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Sighting {
    pub time: f64,
    pub at: Point,
    /// Its file's place among the files. Both are narrow, since a window may hold millions of these.
    file: u32,
    /// Its row in that file, or its number among the player's samples.
    row: u32,
}

impl Sighting {
    /// No units put a pitch this far from zero.
    const FARTHEST: f64 = 1e6;

    #[inline]
    pub(crate) fn new(time: f64, at: Point, file: usize, row: usize) -> Self {
        Self { time, at, file: file as u32, row: u32::try_from(row).unwrap_or(u32::MAX) }
    }

    /// What the user calls it, such as `row 7`.
    pub(super) fn entry(self, origin: &Origin) -> String {
        origin.entry(self.file as usize, self.row as usize)
    }

    pub(super) fn location(self, origin: &Origin) -> Location {
        origin.location_of(self.file as usize, self.row as usize)
    }

    /// Whether some units could put a position near a pitch.
    #[inline]
    pub(crate) fn is_plausible(at: Point) -> bool {
        at.x.abs() < Self::FARTHEST && at.y.abs() < Self::FARTHEST
    }
}

/// A running mean.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Mean {
    sum: f64,
    count: usize,
}

impl Mean {
    #[inline]
    pub(super) fn add(&mut self, value: f64) {
        self.sum += value;
        self.count += 1;
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.sum += other.sum;
        self.count += other.count;
    }

    pub(super) fn count(self) -> usize {
        self.count
    }

    /// Zero if there were no values.
    pub(super) fn value(self) -> f64 {
        self.sum / self.count.max(1) as f64
    }
}

#[derive(Debug, Clone)]
pub(super) struct Trace {
    pub who: Identity,
    /// Those in the window. Once closed, they are in order of time, with the nearest on each side of the window.
    pub sightings: Vec<Sighting>,
    /// In a match that is scanned they are all here instead, by period. Once closed, they are in order of time.
    pub whole: BTreeMap<u32, Vec<Sighting>>,
    /// The first ones before the window, which in a drawn play tell who was given the ball.
    pub early: Vec<Sighting>,
    /// By period, in and out of the window.
    pub mean_x: BTreeMap<u32, Mean>,
    /// How many positions in the window were only marks for "not seen", and the first of them.
    pub marks: usize,
    pub first_mark: Option<Sighting>,
    /// The nearest before and after the window, to interpolate from.
    just_before: Option<Sighting>,
    just_after: Option<Sighting>,
    /// The one that came last, and its period.
    latest: Option<Sighting>,
    latest_period: u32,
}

impl Trace {
    pub(super) fn new(who: Identity) -> Self {
        Self {
            who,
            sightings: Vec::new(),
            whole: BTreeMap::new(),
            early: Vec::new(),
            mean_x: BTreeMap::new(),
            marks: 0,
            first_mark: None,
            just_before: None,
            just_after: None,
            latest: None,
            latest_period: 0,
        }
    }

    #[inline]
    pub(super) fn is_ball(&self) -> bool {
        self.who.team.is_none()
    }

    pub(super) fn is_official(&self) -> bool {
        self.who.role == Some(Role::Official)
            || self.who.team.as_ref().is_some_and(|team| OFFICIALS.contains(&fold(team).as_str()))
    }

    #[inline]
    pub(super) fn add(&mut self, period: u32, sighting: Sighting, timing: Timing, origin: &Origin) -> Result<()> {
        // A repeat outside the window is caught only if it comes at once, which is enough to stop a stuck stream.
        if let Some(latest) = self.latest
            && self.latest_period == period
            && latest.time == sighting.time
            && latest.file == sighting.file
            && latest.row < sighting.row
        {
            return Err(self.twice(latest, sighting, origin));
        }
        self.latest = Some(sighting);
        self.latest_period = period;
        self.mean_x.entry(period).or_default().add(sighting.at.x);
        match timing {
            Timing::Inside => self.sightings.push(sighting),
            Timing::Scanned => self.whole.entry(period).or_default().push(sighting),
            Timing::Before => {
                if self.early.len() < MOST_EARLY {
                    self.early.push(sighting);
                }
                if self.just_before.is_none_or(|nearest| nearest.time < sighting.time) {
                    self.just_before = Some(sighting);
                }
            }
            Timing::After => {
                if self.just_after.is_none_or(|nearest| nearest.time > sighting.time) {
                    self.just_after = Some(sighting);
                }
            }
        }
        Ok(())
    }

    pub(super) fn add_mark(&mut self, mark: Sighting) {
        self.marks += 1;
        self.first_mark.get_or_insert(mark);
    }

    /// Puts the sightings in order of time, with those just outside the window.
    pub(super) fn close(&mut self) {
        self.sightings.extend(self.just_before);
        self.sightings.extend(self.just_after);
        let is_ball = self.is_ball();
        for sightings in self.whole.values_mut().chain([&mut self.sightings]) {
            sightings.sort_by(|a, b| a.time.total_cmp(&b.time).then((a.file, a.row).cmp(&(b.file, b.row))));
            if is_ball {
                // Each of a pair of files has the ball.
                sightings.dedup_by(|a, b| a.time == b.time && (a.row == b.row || a.at == b.at));
            }
            sightings.shrink_to_fit();
        }
    }

    /// Takes its mean in one period over the window alone.
    pub(super) fn narrow_mean(&mut self, period: u32, window: Window) {
        let mut mean = Mean::default();
        for sighting in self.sightings.iter().filter(|sighting| window.contains(sighting.time)) {
            mean.add(sighting.at.x);
        }
        self.mean_x.insert(period, mean);
    }

    /// Of a scanned match, the closed trace that recording only this window of one period would have given.
    pub(super) fn cut(&self, period: u32, window: Window) -> Option<Self> {
        let all = self.whole.get(&period)?;
        let first = all.partition_point(|sighting| window.timing(sighting.time) == Timing::Before);
        let end = all.partition_point(|sighting| window.timing(sighting.time) != Timing::After);
        Some(Self {
            sightings: all[first.saturating_sub(1)..all.len().min(end + 1)].to_vec(),
            early: all[..first.min(MOST_EARLY)].to_vec(),
            mean_x: self.mean_x.clone(),
            ..Self::new(self.who.clone())
        })
    }

    /// Fails if a closed trace is in two places at once.
    pub(super) fn check_repeats(&self, origin: &Origin) -> Result<()> {
        match self.sightings.windows(2).find(|pair| pair[0].time == pair[1].time) {
            Some(pair) => Err(self.twice(pair[0], pair[1], origin)),
            None => Ok(()),
        }
    }

    #[cold]
    fn twice(&self, first: Sighting, second: Sighting, origin: &Origin) -> Error {
        let name = quote(&self.who.name);
        let other = first.entry(origin);
        let error = Error::invalid(format!("{name} is twice in the frame at {} s, here and on {other}", first.time));
        error.located(&second.location(origin)).with_hint(
            "remove one, or give the two players different names; if they are of two plays, head a column \"play\"",
        )
    }
}

/// The median of the seconds from one sighting of a player to the next.
pub(super) fn usual_spacing(traces: &[&Trace]) -> Option<f64> {
    let pairs = traces.iter().filter(|trace| !trace.is_ball()).flat_map(|player| player.sightings.windows(2));
    let mut spacings: Vec<f64> = pairs.map(|pair| pair[1].time - pair[0].time).collect();
    spacings.sort_by(f64::total_cmp);
    spacings.get(spacings.len() / 2).copied()
}
