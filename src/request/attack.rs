//! `bestplan attack`.

pub use crate::read::attack::{Coords, Toward, YAxis};

use super::{Request, TableOptions, bad, dimensions, within};
use crate::attack::{Params, actions, positions};
use crate::base::Note;
use crate::base::{Error, Files, Limits, Result, Setting};
use crate::plan::Plan;
use crate::read::TableReader;
use crate::read::attack::{Framing, Play, Window};
use serde::{Deserialize, Serialize};

/// A table of actions, or positions over time.
///
/// ```
/// use bestplan::request::{AttackRequest, Request};
/// use bestplan::{Limits, Plan};
/// use std::collections::BTreeMap;
///
/// let table = "step,from,to,success\n0,start,Kim,0.9\n1,Kim,goal,0.1\n1,Kim,Lee,0.5\n2,Lee,goal,0.4\n";
/// let mut request = AttackRequest::default();
/// request.files = vec!["play.csv".into()];
/// let files = BTreeMap::from([("play.csv", table)]);
/// let Plan::Attack(plan) = request.run(&files, &Limits::default())? else { unreachable!() };
/// assert_eq!(plan.best.route[1].to, "Lee");
/// # Ok::<(), bestplan::Error>(())
/// ```
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct AttackRequest {
    /// A table of actions (step, from, to), or positions (time, team, player, x, y; kloppy's; Metrica's pair)
    #[cfg_attr(feature = "cli", arg(value_name = "FILE", required = true))]
    pub files: Vec<String>,
    /// Passes between attackers; by default 3 for positions, and no limit for a table
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub max_passes: Option<usize>,
    /// Give this many routes in all, which differ in who gets the ball; by default 3
    #[cfg_attr(feature = "cli", arg(long, value_name = "K"))]
    pub top: Option<usize>,
    /// No route: rate each pass and the shot that the holder has at this moment
    #[cfg_attr(feature = "cli", arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true, help_heading = POSITIONS))]
    pub options_at: Option<f64>,
    /// The attacking team
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEAM", help_heading = POSITIONS))]
    pub attack: Option<String>,
    /// The goal that it attacks
    #[cfg_attr(feature = "cli", arg(long, help_heading = POSITIONS))]
    pub toward: Option<Toward>,
    /// What x and y mean
    #[cfg_attr(feature = "cli", arg(long, help_heading = POSITIONS))]
    pub coords: Option<Coords>,
    /// Length and width in metres; by default 105x68
    #[cfg_attr(feature = "cli", arg(long, value_name = "LxW", help_heading = POSITIONS))]
    pub pitch: Option<String>,
    /// Which way y grows; by default as the format has it
    #[cfg_attr(feature = "cli", arg(long, help_heading = POSITIONS))]
    pub y: Option<YAxis>,
    /// Frames a second, for a file with frames and no times
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = POSITIONS))]
    pub fps: Option<f64>,
    /// A table of player and team, for a file that lacks teams
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE", help_heading = POSITIONS))]
    pub squads: Option<String>,
    /// The period of a longer file
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = POSITIONS))]
    pub period: Option<u32>,
    /// The window's start, by the file's own clock
    #[cfg_attr(feature = "cli", arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true, help_heading = POSITIONS))]
    pub from: Option<f64>,
    /// The window's end
    #[cfg_attr(feature = "cli", arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true, help_heading = POSITIONS))]
    pub to: Option<f64>,
    /// A table of name and value that overrides the model's parameters
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE", help_heading = POSITIONS))]
    pub params: Option<String>,
    /// The seed of the noise in the trials of stability; by default 0
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = POSITIONS))]
    pub seed: Option<u64>,
    /// How to read the tables
    #[cfg_attr(feature = "cli", command(flatten))]
    pub table: TableOptions,
}

/// Seconds, or a match clock such as `6:40`.
#[cfg(feature = "cli")]
fn seconds(text: &str) -> Result<f64, &'static str> {
    crate::read::attack::seconds(text).ok_or("give seconds, or minutes:seconds")
}

#[cfg(feature = "cli")]
const POSITIONS: &str = "Positions (what is not given is detected, or asked for)";

/// Around one moment, the seconds before that give the velocities and the seconds after in which a pass arrives.
const AROUND: [f64; 2] = [1.0, 8.0];

impl Request for AttackRequest {
    fn run(&self, files: &dyn Files, limits: &Limits) -> Result<Plan> {
        let mut reader = TableReader::new(files, &self.table);
        let first = self
            .files
            .first()
            .ok_or_else(|| Error::new("there is no play to plan").with_hint("name a file of actions or positions"))?;
        let top = within(Setting::Top, self.top.unwrap_or(3), 1..=1000)?;
        let play = reader
            .play(&self.files, self.squads.as_deref(), self.window()?)
            .map_err(|error| error.for_setting(Setting::Files))?;
        let changes = self.params.as_deref().map_or(Ok(Vec::new()), |file| reader.params(file))?;
        reader.check_overrides()?;
        let mut plan = match play {
            Play::Actions(_) if self.options_at.or(self.from).or(self.to).is_some() => {
                return Err(Error::new("is a table of actions, and has no clock")
                    .with_hint("--options-at, --from and --to are for positions")
                    .in_file(first));
            }
            Play::Actions(table) => actions::solve(table, self.max_passes, top, limits)?,
            Play::Positions(recording) => {
                let pitch = self
                    .pitch
                    .as_deref()
                    .map_or(Ok([105.0, 68.0]), |pitch| dimensions(Setting::Pitch, pitch, "105x68"))?;
                pitch.iter().try_for_each(|&side| within(Setting::Pitch, side, 10.0..=200.0).map(drop))?;
                let framing = Framing {
                    attack: self.attack.as_deref(),
                    toward: self.toward,
                    coords: self.coords,
                    y: self.y,
                    pitch,
                    moment: self.options_at,
                };
                let mut warnings = Vec::new();
                let (clip, detected) = recording
                    .clip(&framing, Params::with(&changes)?, &mut warnings)
                    .map_err(|error| error.in_file(first))?;
                reader.warnings.extend(warnings.into_iter().map(Note::unsorted));
                let mut plan = match self.options_at {
                    Some(_) => positions::options(clip),
                    None => positions::solve(clip, self.max_passes.unwrap_or(3), top, self.seed.unwrap_or(0), limits)?,
                };
                plan.detected = detected;
                plan
            }
        };
        if top > 1 && plan.alternatives.is_empty() && !plan.best.route.is_empty() && limits.is_over() {
            reader.warnings.push(Note::unsorted("the search was stopped, so it looked for the best route alone"));
        }
        let note = Note::unsorted;
        plan.notes.reason = plan.reason.take().map(note);
        plan.notes.warnings = plan.warnings.drain(..).map(note).collect();
        Ok(Plan::Attack(plan).with_inputs(reader.readings, reader.warnings))
    }
}

impl AttackRequest {
    fn window(&self) -> Result<Window> {
        let time = |flag: Setting, time: Option<f64>| time.map(|time| within(flag, time, -1e10..=1e10)).transpose();
        let (from, to, moment) =
            (time(Setting::From, self.from)?, time(Setting::To, self.to)?, time(Setting::OptionsAt, self.options_at)?);
        if from.zip(to).is_some_and(|(from, to)| from > to) {
            return Err(bad(Setting::To, "the window ends before it starts", "swap --from and --to"));
        }
        let fps = self.fps.map(|fps| within(Setting::Fps, fps, 0.01..=10_000.0)).transpose()?;
        let (from, to) = moment.map_or((from, to), |moment| (Some(moment - AROUND[0]), Some(moment + AROUND[1])));
        Ok(Window { period: self.period, from, to, fps })
    }
}
