//! Who is at the ball all through a match: ten frames a second, each with the ball and each team's nearest player.

use super::framing::Framing;
use super::marks::is_spot;
use super::recording::{Label, Recording};
use super::resample::position;
use super::trace::{Mean, Sighting, Trace};
use super::units::Units;
use crate::attack::model::{Pitch, Point, TICK};
use crate::base::words::{fold, list, quote};
use crate::base::{Error, Phrase, Result, Setting, phrase};
use index_vec::IndexVec;
use std::ops::Range;

/// The seconds of all periods together. A match with extra time and its breaks takes three hours.
const LONGEST_MATCH: f64 = 6.0 * 3600.0;
/// A player's velocity is taken over this many seconds to each side.
const SMOOTHING: f64 = 2.0 * TICK;
/// Where the teams stand is taken over this many frames to each side.
const STANCE_FRAMES: usize = 600;

index_vec::define_index_type! {
    /// One of the two teams.
    pub(crate) struct Side = u8;
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::from_raw_unchecked(0), Self::from_raw_unchecked(1)];

    pub(crate) fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }
}

/// A team's player who is nearest the ball.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Nearest {
    pub distance: f64,
    pub velocity: Point,
}

/// One tenth of a second, in metres from the centre spot.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Frame {
    pub ball: Option<Point>,
    /// By side.
    pub nearest: [Option<Nearest>; 2],
    /// By side, where the players in view are along the pitch.
    mean_x: [Mean; 2],
    /// Whether the stream calls the ball dead, for long enough to be believed.
    pub is_stopped: bool,
    /// Who has the ball, as the stream says.
    pub label: Option<Label>,
}

impl Frame {
    /// How many are in view.
    pub(crate) fn players(&self) -> usize {
        self.mean_x.iter().map(|mean| mean.count()).sum()
    }

    pub(crate) fn nearest_of_all(&self) -> Option<(Side, Nearest)> {
        let of_each = Side::BOTH.into_iter().filter_map(|side| Some((side, self.nearest[side.index()]?)));
        of_each.min_by(|(_, a), (_, b)| a.distance.total_cmp(&b.distance))
    }

    pub(crate) fn has_player_within(&self, metres: f64) -> bool {
        self.nearest_of_all().is_some_and(|(_, player)| player.distance < metres)
    }

    /// The team that attacks toward high x round one of a period's frames. It is the one that stands further left.
    pub(crate) fn attacks_rightward(frames: &[Self], at: usize) -> Side {
        let around = &frames[at.saturating_sub(STANCE_FRAMES)..frames.len().min(at + STANCE_FRAMES)];
        let with_both = around.iter().filter(|frame| frame.mean_x.iter().all(|mean| mean.count() > 0));
        let second_is_right_by: f64 = with_both.map(|frame| frame.mean_x[1].value() - frame.mean_x[0].value()).sum();
        Side::BOTH[usize::from(second_is_right_by < 0.0)]
    }
}

pub(crate) struct PeriodSurvey {
    pub period: u32,
    /// The first frame's time, in ticks.
    first_tick: i64,
    pub frames: Vec<Frame>,
}

pub(crate) struct Survey {
    /// The two teams' names, in order.
    pub teams: IndexVec<Side, String>,
    pub labels: IndexVec<Label, String>,
    pub pitch: Pitch,
    pub periods: Vec<PeriodSurvey>,
    /// A sentence for each thing that was given or detected.
    pub detected: Vec<String>,
}

impl PeriodSurvey {
    /// A frame's time on the file's clock. It is the number that its tenths are read as.
    pub(crate) fn time(&self, frame: usize) -> f64 {
        (self.first_tick + frame as i64) as f64 / TICK.recip()
    }

    /// The frames from one time to another.
    fn between(&self, first: f64, last: f64) -> Range<usize> {
        let frame = |tick: i64| usize::try_from(tick - self.first_tick).unwrap_or(0).min(self.frames.len());
        frame(first_tick_from(first))..frame(last_tick_by(last) + 1)
    }
}

/// What a count of ticks may be out by through rounding.
const ROUNDING: f64 = 1e-5;

fn first_tick_from(time: f64) -> i64 {
    (time / TICK - ROUNDING).ceil() as i64
}

fn last_tick_by(time: f64) -> i64 {
    (time / TICK + ROUNDING).floor() as i64
}

impl Survey {
    /// Gaps of up to `longest_gap` seconds are interpolated.
    pub(crate) fn of(recording: &Recording, framing: &Framing, longest_gap: f64) -> Result<Self> {
        let periods: Vec<u32> = recording.extents()?.iter().map(|extent| extent.period).collect();
        check_length(recording, &periods)?;
        let units = Units::detect(recording, framing)?;
        let teams = teams(recording)?;
        let surveyor = Surveyor { recording, ball: ball(recording)?, teams: &teams, units, longest_gap };
        let periods = periods.into_iter().map(|period| surveyor.period(period)).collect();
        let mut detected = vec![units.describe()];
        detected.extend_from_slice(&recording.conventions.remarks);
        Ok(Self { teams, labels: recording.labels.clone(), pitch: units.pitch(), periods, detected })
    }

    /// The team with this name, in any case.
    pub(crate) fn side(&self, name: &str) -> Option<Side> {
        side_called(&self.teams, name)
    }
}

fn side_called(teams: &IndexVec<Side, String>, name: &str) -> Option<Side> {
    teams.position(|team| fold(team) == fold(name))
}

fn check_length(recording: &Recording, periods: &[u32]) -> Result<()> {
    let times = periods.iter().filter_map(|period| recording.periods.get(period));
    if times.map(|times| times.duration()).sum::<f64>() <= LONGEST_MATCH {
        return Ok(());
    }
    let hours = LONGEST_MATCH / 3600.0;
    let message = format!("runs from {}, and a scan is of at most {hours} hours", recording.describe_periods());
    let error = Error::too_large(recording.origin.says(message));
    Err(error.with_hint("if the times are milliseconds, head them \"time (ms)\"; if not, give one match at a time"))
}

fn ball(recording: &Recording) -> Result<&Trace> {
    recording.traces.iter().find(|trace| trace.is_ball() && !trace.whole.is_empty()).ok_or_else(|| {
        let error = Error::invalid(recording.origin.says("has no position for the ball")).of_partial_input();
        error.with_hint("a scan follows the ball, so it must be tracked")
    })
}

/// The players who are seen, each with their team's name.
fn players(recording: &Recording) -> impl Iterator<Item = (&Trace, &String)> {
    let seen = recording.traces.iter().filter(|trace| !trace.whole.is_empty() && !trace.is_official());
    seen.filter_map(|trace| Some((trace, trace.who.team.as_ref()?)))
}

fn teams(recording: &Recording) -> Result<IndexVec<Side, String>> {
    let mut teams: IndexVec<Side, String> = IndexVec::new();
    for (player, team) in players(recording) {
        if team.is_empty() {
            let squads = Phrase::set(Setting::Squads, "FILE");
            let error = Error::invalid(format!("{} has no team", quote(&player.who.name)));
            let error = error.with_advice(phrase!["add a team column, or give ", squads, " with player,team"]);
            return Err(error.for_setting(Setting::Squads).located(&player.who.location));
        }
        if side_called(&teams, team).is_none() {
            teams.push(team.clone());
        }
        if teams.len() > 2 {
            let error = Error::invalid(recording.origin.says(format!("has more than two teams: {}", list(&teams))));
            let error = error.with_hint("correct the name; officials go in a team called referee");
            return Err(error.located(&player.who.location));
        }
    }
    if teams.len() < 2 {
        let error = Error::invalid(recording.origin.says("does not have two teams")).of_partial_input();
        return Err(error.with_hint("a turnover takes both: add the other's players or their file"));
    }
    teams.sort();
    Ok(teams)
}

struct Surveyor<'a> {
    recording: &'a Recording,
    ball: &'a Trace,
    teams: &'a IndexVec<Side, String>,
    units: Units,
    longest_gap: f64,
}

impl Surveyor<'_> {
    fn period(&self, period: u32) -> PeriodSurvey {
        let times = self.recording.periods[&period];
        let first_tick = first_tick_from(times.first);
        let count = usize::try_from(last_tick_by(times.last) + 1 - first_tick).unwrap_or(0);
        let mut survey = PeriodSurvey { period, first_tick, frames: vec![Frame::default(); count] };
        self.add_ball(&mut survey);
        for (player, team) in players(self.recording) {
            if let Some(sightings) = player.whole.get(&period)
                && let Some(side) = side_called(self.teams, team)
            {
                self.add_player(&mut survey, sightings, side);
            }
        }
        survey
    }

    /// Many programs put whatever they have lost at 0,0. Whoever is really there is not missed for long.
    fn place(&self, sightings: &[Sighting], time: f64) -> Option<Point> {
        let at = position(sightings, time, self.longest_gap).filter(|&at| !is_spot(at, self.units))?;
        Some(self.units.to_metres(at))
    }

    fn add_ball(&self, survey: &mut PeriodSurvey) {
        let sightings = self.ball.whole.get(&survey.period).map_or(&[][..], Vec::as_slice);
        let said = self.recording.ball.get(&survey.period);
        for index in 0..survey.frames.len() {
            let time = survey.time(index);
            let frame = &mut survey.frames[index];
            frame.ball = self.place(sightings, time);
            frame.label = said.and_then(|said| said.at(time)?.label());
        }
        for stoppage in said.into_iter().flat_map(|said| said.stoppages()) {
            for index in survey.between(stoppage.first, stoppage.last) {
                survey.frames[index].is_stopped = true;
            }
        }
    }

    fn add_player(&self, survey: &mut PeriodSurvey, sightings: &[Sighting], side: Side) {
        let (Some(first), Some(last)) = (sightings.first(), sightings.last()) else { return };
        for index in survey.between(first.time, last.time) {
            let time = survey.time(index);
            let frame = &mut survey.frames[index];
            let Some(at) = self.place(sightings, time) else { continue };
            frame.mean_x[side.index()].add(at.x);
            let Some(ball) = frame.ball else { continue };
            let distance = at.distance(ball);
            let nearest = &mut frame.nearest[side.index()];
            if nearest.is_none_or(|nearest| distance < nearest.distance) {
                *nearest = Some(Nearest { distance, velocity: self.velocity(sightings, time, at) });
            }
        }
    }

    /// Of a player who is `at` some place at this time.
    fn velocity(&self, sightings: &[Sighting], time: f64, at: Point) -> Point {
        let before = self.place(sightings, time - SMOOTHING);
        let after = self.place(sightings, time + SMOOTHING);
        let sides_seen = before.iter().chain(&after).count().max(1);
        (after.unwrap_or(at) - before.unwrap_or(at)) / (sides_seen as f64 * SMOOTHING)
    }
}
