//! Positions over time, with what is known about them.

use super::samples::{Player, Sample, Samples};
use crate::attack::model::{Defenders, ParamChange, Params, Pitch};
use crate::attack::scan::{self, ScanPlan};
use crate::attack::tracking::{Coords, Framing, Prepared, Recording, Toward, Window, YAxis, prepare};
use crate::base::words::fold;
use crate::base::{Limits, Location, Result, Setting, within};
use std::borrow::Cow;

/// Where the players and the ball are over time, tracked at any rate or drawn as waypoints.
///
/// The attacking team, its direction and the coordinates are detected unless they are given. Where the samples don't
/// settle one, solving gives an error that asks for it.
///
/// ```
/// use bestplan::Limits;
/// use bestplan::attack::{Play, Player, Positions, Toward};
///
/// // Each sample is [seconds, x, y]. Ash closes Kim down, and leaves Lee free.
/// let positions = Positions::new()
///     .with_ball([[0.0, 20.0, -10.0]])
///     .with_player(Player::new("Kim", "red", [[0.0, 20.0, -10.0], [4.0, 32.0, -18.0]]))
///     .with_player(Player::new("Lee", "red", [[0.0, 20.0, 10.0], [4.0, 44.0, 2.0]]))
///     .with_player(Player::new("Ash", "blue", [[0.0, 30.0, -12.0], [4.0, 34.0, -17.0]]))
///     .with_player(Player::new("Dee", "blue", [[0.0, 51.0, 0.0]]))
///     .with_toward(Toward::Right);
/// let plan = Play::from_positions(positions).solve(&Limits::default())?;
/// assert_eq!(plan.best.route.last().unwrap().from, "Lee");
/// # Ok::<(), bestplan::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Positions {
    samples: Samples,
    window: Window,
    /// A file is cut to its window as it is read, since it may be too long to hold. It then stands for the two above.
    recorded: Option<Recording>,
    framing: Framing,
    params: Vec<ParamChange>,
}

impl Positions {
    /// Positions with nobody in them yet.
    pub fn new() -> Self {
        Self::default()
    }

    pub(crate) fn recorded(recording: Recording, framing: Framing, params: Vec<ParamChange>) -> Self {
        Self { recorded: Some(recording), framing, params, ..Self::default() }
    }

    /// Adds a player of either team.
    #[must_use]
    pub fn with_player(mut self, player: Player) -> Self {
        self.samples.players.push(player);
        self
    }

    /// Adds samples of the ball. In a drawn play one is enough, and the ball stays with the player who is nearest.
    #[must_use]
    pub fn with_ball(mut self, samples: impl IntoIterator<Item = impl Into<Sample>>) -> Self {
        self.samples.ball.extend(samples.into_iter().map(Into::into));
        self
    }

    /// Names the attacking team.
    #[must_use]
    pub fn with_attack(mut self, team: impl Into<String>) -> Self {
        self.framing.attack = Some(team.into());
        self
    }

    /// Says which goal it attacks.
    #[must_use]
    pub fn with_toward(mut self, toward: Toward) -> Self {
        self.framing.toward = Some(toward);
        self
    }

    /// Says what x and y mean.
    #[must_use]
    pub fn with_coords(mut self, coords: Coords) -> Self {
        self.framing.coords = Some(coords);
        self
    }

    /// Says which way y grows. By default, up, but down on StatsBomb's grid.
    #[must_use]
    pub fn with_y(mut self, y: YAxis) -> Self {
        self.framing.y = Some(y);
        self
    }

    /// Sets the size of the pitch in metres, each from 10 to 200. By default, 105 by 68.
    #[must_use]
    pub fn with_pitch(mut self, length: f64, width: f64) -> Self {
        self.framing.pitch = Some(Pitch { length, width });
        self
    }

    /// Says how the defenders behave. By default they react.
    #[must_use]
    pub fn with_defenders(mut self, defenders: Defenders) -> Self {
        self.framing.defenders = defenders;
        self
    }

    /// Keeps the window to one period.
    #[must_use]
    pub fn with_period(mut self, period: u32) -> Self {
        self.window.period = Some(period);
        self
    }

    /// Starts the window at this time. A window is at most two minutes; samples outside it still help to tell the
    /// coordinates and the direction.
    #[must_use]
    pub fn starting_at(mut self, seconds: f64) -> Self {
        self.window.from = Some(seconds);
        self
    }

    /// Ends the window at this time.
    #[must_use]
    pub fn ending_at(mut self, seconds: f64) -> Self {
        self.window.to = Some(seconds);
        self
    }

    /// Overrides one of the model's parameters, such as `win_chance`. `src/attack/params.csv` lists them.
    #[must_use]
    pub fn with_param(mut self, name: &str, value: f64) -> Self {
        self.params.push(ParamChange { name: fold(name), value, location: Location::default() });
        self
    }

    /// Makes a clip of the window, or of the one moment asked about.
    pub(super) fn prepare(&self, options_at: Option<f64>) -> Result<Prepared> {
        let params = self.checked_params()?;
        let recording = self.recording(self.window.resolve(options_at)?)?;
        prepare(&recording, &self.framing, options_at, params).map_err(|error| recording.origin.blame(error))
    }

    pub(super) fn scan(&self, options_at: Option<f64>, wanted: scan::Wanted, limits: &Limits) -> Result<ScanPlan> {
        let params = self.checked_params()?;
        let recording = self.recording(Window { is_scanned: true, ..self.window }.resolve(options_at)?)?;
        scan::scan(&recording, &self.framing, params, wanted, limits).map_err(|error| recording.origin.blame(error))
    }

    /// Tests the pitch and the parameters that were given.
    fn checked_params(&self) -> Result<Params> {
        if let Some(pitch) = self.framing.pitch {
            within(Setting::Pitch, pitch.length, Pitch::SIDES)?;
            within(Setting::Pitch, pitch.width, Pitch::SIDES)?;
        }
        Params::with(&self.params, self.framing.defenders)
    }

    fn recording(&self, window: Window) -> Result<Cow<'_, Recording>> {
        match &self.recorded {
            Some(recording) => Ok(Cow::Borrowed(recording)),
            None => self.samples.record(window).map(Cow::Owned),
        }
    }
}
