//! Traces to tracks: positions at any times and in any units become ten a second, in metres.
//!
//! Tracking is interpolated over short gaps, and left empty over long ones. A *drawn play* has only waypoints, and
//! its players run straight from one to the next however long that takes.

use super::mending::is_within_reach;
use super::possession::HOLDING_RANGE;
use super::trace::{Sighting, Trace, usual_spacing};
use super::units::Units;
use super::window::Interval;
use crate::attack::model::{Moment, Origin, Point, Span, TICK, Track};
use crate::base::{Error, Result};

/// Positions that are typically this many seconds apart, or more, are the waypoints of a drawn play.
const DRAWN_SPACING: f64 = 0.45;
/// What a time, or a count of ticks, may be out by through rounding.
const ROUNDING: f64 = 1e-6;

/// The model's clock, laid over the recording's.
#[derive(Debug, Clone, Copy)]
pub(super) struct Clock {
    /// The recording's time at moment 0.
    pub begins: f64,
    pub span: Span,
    pub asked: Option<Asked>,
}

/// The one moment that is asked about.
#[derive(Debug, Clone, Copy)]
pub(super) struct Asked {
    pub time: f64,
    pub moment: Moment,
}

impl Clock {
    /// The clock runs through the moment asked about, or through the frame nearest to it at the ends of the recording.
    pub(super) fn over(times: Interval, options_at: Option<f64>, origin: &Origin) -> Result<Self> {
        let asked = options_at.map(|time| Asked::within(times, time, origin)).transpose()?;
        let begins = asked.map_or(times.first, |asked| asked.time - asked.moment.seconds());
        Ok(Self { begins, span: Span::new(Moment::ZERO, last_moment_by(times.last - begins)), asked })
    }

    pub(super) fn time(&self, moment: Moment) -> f64 {
        self.begins + moment.seconds()
    }

    fn first_moment_from(&self, time: f64) -> Moment {
        Moment::new(((time - self.begins) / TICK - ROUNDING).ceil() as usize)
    }
}

impl Asked {
    fn within(times: Interval, time: f64, origin: &Origin) -> Result<Self> {
        let nearest = times.nearest(time);
        if time < times.first - TICK || time > times.last + TICK {
            let error = Error::invalid(origin.says(format!("has no frame at {time} s")));
            return Err(error.with_hint(format!("the nearest is at {nearest} s")));
        }
        Ok(Self { time: nearest, moment: last_moment_by(nearest - times.first) })
    }
}

fn last_moment_by(seconds: f64) -> Moment {
    Moment::new((seconds / TICK + ROUNDING) as usize)
}

pub(super) struct Resampler {
    pub clock: Clock,
    pub units: Units,
    pub is_drawn: bool,
    /// The most seconds between two sightings that are joined.
    longest_gap: f64,
    /// Whether a player is left untracked between two sightings that nobody could run between.
    breaks_at_jumps: bool,
}

impl Resampler {
    pub(super) fn new(traces: &[&Trace], clock: Clock, units: Units, longest_tracking_gap: f64) -> Self {
        let is_drawn = is_drawn(traces);
        let longest_gap = if is_drawn { f64::INFINITY } else { longest_tracking_gap };
        Self { clock, units, is_drawn, longest_gap, breaks_at_jumps: false }
    }

    /// For traces in which a name may leave one body for another, so that nobody carries the ball along the jump.
    pub(super) fn breaking_at_jumps(self) -> Self {
        Self { breaks_at_jumps: true, ..self }
    }

    pub(super) fn track(&self, trace: &Trace) -> Track {
        // In a drawn play a player waits at their first and last waypoint. So does the ball, if it is wanted only to
        // tell who has it at one moment.
        let waits = self.is_drawn && (!trace.is_ball() || self.clock.asked.is_some());
        let position_at = |moment: Moment| {
            let time = self.clock.time(moment);
            let time = if waits { times_of(&trace.sightings)?.nearest(time) } else { time };
            let at = position(&trace.sightings, time, self.longest_gap)?;
            Some(self.units.to_metres(at))
        };
        let mut track = Track {
            name: trace.who.name.clone(),
            full_name: trace.who.full_name.clone(),
            shirt: trace.who.shirt.clone(),
            at: self.clock.span.moments().map(position_at).collect(),
        };
        if self.breaks_at_jumps && !trace.is_ball() {
            self.blank_jumps(&mut track, &trace.sightings);
        }
        track
    }

    fn blank_jumps(&self, track: &mut Track, sightings: &[Sighting]) {
        for step in sightings.windows(2) {
            let metres = self.units.to_metres(step[0].at).distance(self.units.to_metres(step[1].at));
            if !is_within_reach(metres, step[1].time - step[0].time) {
                let first = self.clock.first_moment_from(step[0].time + 2.0 * ROUNDING);
                let landed = self.clock.first_moment_from(step[1].time).max(first + 1);
                let in_the_jump = track.at.iter_mut().take(landed.index()).skip(first.index());
                in_the_jump.for_each(|at| *at = None);
            }
        }
    }

    /// The ball's track. One that a drawn play gives only once stays with the player who has it then, so it is put at
    /// their feet at the one moment that matters.
    pub(super) fn ball_track(&self, ball: &Trace, traces: &[&Trace]) -> Track {
        let mut track = self.track(ball);
        if self.is_drawn
            && let [given] = ball.sightings[..]
            && let Some(carrier) = self.player_at(given, traces)
        {
            let moment = self.clock.asked.map_or(self.clock.first_moment_from(given.time), |asked| asked.moment);
            let at_feet = self.track(carrier).get(moment);
            track.at = self.clock.span.moments().map(|other| at_feet.filter(|_| other == moment)).collect();
        }
        track
    }

    /// The player of a drawn play who is nearest to a sighting of the ball, if near enough to have it.
    fn player_at<'a>(&self, ball: Sighting, traces: &[&'a Trace]) -> Option<&'a Trace> {
        let players = traces.iter().filter(|trace| !trace.is_ball() && !trace.is_official());
        let distances = players.filter_map(|&player| Some((player, self.distance_from(ball, player)?)));
        let in_range = distances.filter(|&(_, distance)| distance <= HOLDING_RANGE);
        in_range.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(player, _)| player)
    }

    fn distance_from(&self, ball: Sighting, player: &Trace) -> Option<f64> {
        // The ball may have been given well before the window.
        let mut waypoints = [&player.early[..], &player.sightings].concat();
        waypoints.sort_by(|a, b| a.time.total_cmp(&b.time));
        let at = position(&waypoints, times_of(&waypoints)?.nearest(ball.time), f64::INFINITY)?;
        Some(self.units.to_metres(at).distance(self.units.to_metres(ball.at)))
    }
}

/// Whether the players' positions are waypoints.
pub(super) fn is_drawn(traces: &[&Trace]) -> bool {
    usual_spacing(traces).is_none_or(|spacing| spacing >= DRAWN_SPACING)
}

fn times_of(sightings: &[Sighting]) -> Option<Interval> {
    Some(Interval { first: sightings.first()?.time, last: sightings.last()?.time })
}

/// The position at `time`, if it was seen then, or on both sides within `longest_gap`.
pub(super) fn position(sightings: &[Sighting], time: f64, longest_gap: f64) -> Option<Point> {
    let next = sightings.partition_point(|sighting| sighting.time < time - ROUNDING);
    let after = sightings.get(next)?;
    if after.time < time + ROUNDING {
        return Some(after.at);
    }
    let before = sightings.get(next.checked_sub(1)?)?;
    let gap = after.time - before.time;
    (gap <= longest_gap + ROUNDING).then(|| before.at.toward(after.at, (time - before.time) / gap))
}
