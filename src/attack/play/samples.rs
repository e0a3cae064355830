//! Players' and the ball's positions as values, and their way into a recording.

use crate::attack::model::{Length, Origin, Point};
use crate::attack::tracking::{FrameTime, Identity, Recorder, Recording, Sighting, Window};
use crate::base::words::{fold, quote};
use crate::base::{Error, Location, Result};
use std::collections::BTreeSet;

/// Where a player or the ball is at one time. `[time, x, y]` converts to one.
///
/// Every number must be finite: where someone is not tracked, give no sample.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sample {
    time: f64,
    at: Point,
    period: u32,
    is_dead: bool,
    height: Option<f64>,
}

impl Sample {
    /// A position at a time in seconds, in period 1.
    pub fn new(time: f64, x: f64, y: f64) -> Self {
        Self { time, at: Point::new(x, y), period: FrameTime::ONLY_PERIOD, is_dead: false, height: None }
    }

    /// Sets the period of the match.
    #[must_use]
    pub fn in_period(self, period: u32) -> Self {
        Self { period, ..self }
    }

    /// Says of the ball that it is out of play. Such samples in a row, over three seconds or more, end a route. For a
    /// player this means nothing.
    #[must_use]
    pub fn dead(self) -> Self {
        Self { is_dead: true, ..self }
    }

    /// Sets the ball's height in metres, whatever x and y are in. A shot at a high ball is a header. For a player
    /// this means nothing.
    #[must_use]
    pub fn at_height(self, metres: f64) -> Self {
        Self { height: Some(metres), ..self }
    }

    fn frame_time(&self) -> FrameTime {
        FrameTime { period: self.period, seconds: self.time }
    }

    fn check(&self) -> Result<()> {
        if !(-FrameTime::MOST_SECONDS..=FrameTime::MOST_SECONDS).contains(&self.time) {
            let error = Error::invalid(format!("{} is not a time in seconds", self.time));
            return Err(error.with_hint("give a finite number, and divide milliseconds by 1,000"));
        }
        if !Sighting::is_plausible(self.at) {
            let error = Error::invalid(format!("({}, {}) is not a position on any pitch", self.at.x, self.at.y));
            return Err(error.with_hint("check x and y; where someone is not tracked, give no sample"));
        }
        if let Some(height) = self.height.filter(|height| !height.is_finite()) {
            let error = Error::invalid(format!("{height} is not a height in metres"));
            return Err(error.with_hint("where the height is not known, give none"));
        }
        Ok(())
    }
}

impl From<[f64; 3]> for Sample {
    fn from([time, x, y]: [f64; 3]) -> Self {
        Self::new(time, x, y)
    }
}

/// One player's run.
#[derive(Debug, Clone, PartialEq)]
pub struct Player {
    name: String,
    team: String,
    full_name: Option<String>,
    shirt: Option<String>,
    samples: Vec<Sample>,
}

impl Player {
    /// A player with samples in any order. No two of a team may have the same name. A team called `referee` is left
    /// out, and so is a player with no sample in the window.
    pub fn new(
        name: impl Into<String>,
        team: impl Into<String>,
        samples: impl IntoIterator<Item = impl Into<Sample>>,
    ) -> Self {
        let samples = samples.into_iter().map(Into::into).collect();
        Self { name: name.into(), team: team.into(), full_name: None, shirt: None, samples }
    }

    /// Sets what reports call the player, where the name is only an id. Routes still have the id.
    #[must_use]
    pub fn with_full_name(self, full_name: impl Into<String>) -> Self {
        Self { full_name: Some(full_name.into()), ..self }
    }

    /// Sets the number that pictures put on the player.
    #[must_use]
    pub fn with_shirt(self, shirt: impl Into<String>) -> Self {
        Self { shirt: Some(shirt.into()), ..self }
    }
}

/// Everything that was tracked or drawn.
#[derive(Debug, Clone, Default)]
pub(super) struct Samples {
    pub players: Vec<Player>,
    pub ball: Vec<Sample>,
}

impl Samples {
    /// Streams the samples into a recording, as a reader does a file's rows.
    pub(super) fn record(&self, window: Window) -> Result<Recording> {
        self.check_players()?;
        let mut recorder = Recorder::new(Origin::Values, window);
        for player in &self.players {
            let Player { name, team, full_name, shirt, .. } = player;
            let who = Identity { full_name: full_name.clone(), shirt: shirt.clone(), ..identity(name, Some(team)) };
            record_trace(&mut recorder, who, &player.samples)?;
        }
        if !self.ball.is_empty() {
            record_trace(&mut recorder, identity("ball", None), &self.ball)?;
        }
        recorder.conventions().height_unit = Some(Length::METRE);
        for frame in self.ball.iter().filter(|frame| window.wants_period(frame.period)) {
            recorder.add_ball_state(frame.frame_time(), frame.is_dead);
            if let Some(height) = frame.height {
                recorder.add_ball_height(frame.frame_time(), height);
            }
        }
        Ok(recorder.finish())
    }

    fn check_players(&self) -> Result<()> {
        if self.players.iter().all(|player| player.samples.is_empty()) {
            let error = Error::invalid("the play has no player with a position");
            return Err(error.with_hint("add the players of both teams, each with their samples"));
        }
        let mut seen = BTreeSet::new();
        for Player { name, team, .. } in &self.players {
            if name.trim().is_empty() {
                return Err(Error::invalid("a player has no name").with_hint("give each a name, a number or an id"));
            }
            if team.trim().is_empty() {
                let error = Error::invalid(format!("{} has no team", quote(name)));
                return Err(error.with_hint("give each player a team; officials go in one called referee"));
            }
            if !seen.insert((fold(team), fold(name))) {
                let error = Error::invalid(format!("team {} has two players called {}", quote(team), quote(name)));
                return Err(error.with_hint("give all of a player's samples together, or tell the two apart"));
            }
        }
        Ok(())
    }
}

fn identity(name: &str, team: Option<&String>) -> Identity {
    Identity {
        name: name.to_owned(),
        full_name: None,
        team: team.cloned(),
        shirt: None,
        role: None,
        location: Location::default(),
    }
}

fn record_trace(recorder: &mut Recorder, who: Identity, samples: &[Sample]) -> Result<()> {
    let name = who.name.clone();
    let trace = recorder.introduce(who)?;
    for (row, sample) in (1..).zip(samples) {
        sample.check().map_err(|error| error.about(&name).at(Origin::Values.entry(0, row)))?;
        if recorder.begin_row(sample.frame_time())? {
            recorder.add(trace, sample.period, Sighting::new(sample.time, sample.at, 0, row))?;
        }
    }
    Ok(())
}
