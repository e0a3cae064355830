//! `bestplan attack`: flag text and files to a [`Play`].

pub use crate::attack::{Coords, Defenders, Toward, YAxis};

use super::TableOptions;
use super::dimensions::dimensions;
use super::run::{Editable, Request, Sealed};
use crate::attack::model::{Origin, ParamChange, Pitch};
use crate::attack::tracking::{Framing, Window};
use crate::attack::{Play, Positions, checked_top, has_no_clock};
use crate::base::{Error, Files, Limits, Result, Setting, within};
use crate::plan::{Format, Plan};
use crate::read::attack::{Contents, TrackingOptions};
use crate::read::{self, TableReader};
use serde::{Deserialize, Deserializer, Serialize};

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
    /// Give this many routes in all, which differ in who gets the ball; by default 3. Of a scan, so many attacks
    #[cfg_attr(feature = "cli", arg(long, value_name = "K"))]
    pub top: Option<usize>,
    /// One play of a file that has a play column, by its name or else by its number from 1
    #[cfg_attr(feature = "cli", arg(long, value_name = "NUMBER|NAME"))]
    #[serde(deserialize_with = "name_or_number")]
    pub play: Option<String>,
    /// No window: find every attack of a match that starts with a turnover, and rank the missed chances
    #[cfg_attr(feature = "cli", arg(long, help_heading = POSITIONS))]
    pub scan: bool,
    /// No route: rate each pass and the shot that the holder has at this moment
    #[cfg_attr(feature = "cli", arg(long, value_name = "SECONDS", help_heading = POSITIONS))]
    #[cfg_attr(feature = "cli", arg(value_parser = seconds, allow_negative_numbers = true))]
    pub options_at: Option<f64>,
    /// How the defenders behave on a route; by default they react
    #[cfg_attr(feature = "cli", arg(long, help_heading = POSITIONS))]
    pub defenders: Option<Defenders>,
    /// The attacking team
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEAM", help_heading = POSITIONS))]
    pub attack: Option<String>,
    /// The goal that it attacks
    #[cfg_attr(feature = "cli", arg(long, help_heading = POSITIONS))]
    pub toward: Option<Toward>,
    /// What x and y mean
    #[cfg_attr(feature = "cli", arg(long, help_heading = POSITIONS))]
    pub coords: Option<Coords>,
    /// Length and width in metres; by default as the file has them, or 105x68
    #[cfg_attr(feature = "cli", arg(long, value_name = "LxW", help_heading = POSITIONS))]
    pub pitch: Option<String>,
    /// Which way y grows; by default as the format has it
    #[cfg_attr(feature = "cli", arg(long, help_heading = POSITIONS))]
    pub y: Option<YAxis>,
    /// Frames a second, for a file with frames and no times; by default 20 for Last Row's
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = POSITIONS))]
    pub fps: Option<f64>,
    /// A table of player and team, for a file that lacks teams; it may also have name and shirt
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE", help_heading = POSITIONS))]
    pub squads: Option<String>,
    /// The period of a longer file
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = POSITIONS))]
    pub period: Option<u32>,
    /// The window's start, by the file's own clock
    #[cfg_attr(feature = "cli", arg(long, value_name = "SECONDS", help_heading = POSITIONS))]
    #[cfg_attr(feature = "cli", arg(value_parser = seconds, allow_negative_numbers = true))]
    pub from: Option<f64>,
    /// The window's end
    #[cfg_attr(feature = "cli", arg(long, value_name = "SECONDS", help_heading = POSITIONS))]
    #[cfg_attr(feature = "cli", arg(value_parser = seconds, allow_negative_numbers = true))]
    pub to: Option<f64>,
    /// In a scan, `from` and `to` are by the match clock, as its list is. There is no flag for this.
    #[cfg_attr(feature = "cli", arg(skip))]
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub match_clock: bool,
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

/// A program may well give a play's number as a number.
fn name_or_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "a play's name or number")]
    enum Given {
        Name(String),
        Number(u64),
    }
    Ok(Option::deserialize(deserializer)?.map(|given| match given {
        Given::Name(name) => name,
        Given::Number(number) => number.to_string(),
    }))
}

/// Seconds, or a match clock such as `6:40`.
#[cfg(feature = "cli")]
fn seconds(text: &str) -> Result<f64, &'static str> {
    read::attack::seconds(text).ok_or("give seconds, or minutes:seconds")
}

#[cfg(feature = "cli")]
const POSITIONS: &str = "Positions (what is not given is detected, or asked for)";

impl Sealed for AttackRequest {}

impl Request for AttackRequest {
    fn run(&self, files: &dyn Files, limits: &Limits) -> Result<Plan> {
        let mut reader = TableReader::new(files, &self.table);
        let play = self.read(&mut reader).map_err(|error| reader.with_columns(error))?;
        let plan = if self.scan { Plan::Scan(play.scan(limits)?) } else { Plan::Attack(play.solve(limits)?) };
        Ok(plan.with_inputs(reader.readings, reader.warnings))
    }

    fn check_format(&self, format: Format) -> Result<()> {
        if format == Format::Xml && !self.scan { Err(Format::only_for_scans()) } else { Ok(()) }
    }
}

impl AttackRequest {
    fn read(&self, reader: &mut TableReader<'_>) -> Result<Play> {
        if self.files.is_empty() {
            return Err(Error::invalid("there is no play to plan").with_hint("name a file of actions or positions"));
        }
        if self.match_clock && !self.scan {
            return Err(Error::invalid("only a scan has a match clock").with_hint("give the file's own times"));
        }
        let origin = Origin::Files(self.files.clone());
        // A match takes seconds to read, so what can be tested without it is tested first.
        checked_top(self.top)?;
        let options = self.tracking_options()?;

        let contents = read::attack::contents(reader, &self.files, &origin, &options)
            .map_err(|error| error.for_setting(Setting::Files))?;
        let params = match &self.params {
            Some(file) => read::attack::params(reader, file)?,
            None => Vec::new(),
        };
        reader.check_overrides()?;

        let mut play = self.play_of(contents, params, origin)?;
        if let Some(top) = self.top {
            play = play.with_top(top);
        }
        if let Some(passes) = self.max_passes {
            play = play.with_max_passes(passes);
        }
        if let Some(seed) = self.seed {
            play = play.with_seed(seed);
        }
        if let Some(time) = self.options_at {
            play = play.with_options_at(time);
        }
        Ok(play)
    }

    fn play_of(&self, contents: Contents, params: Vec<ParamChange>, origin: Origin) -> Result<Play> {
        match contents {
            Contents::Actions(_) if self.from.is_some() || self.to.is_some() => Err(has_no_clock(&origin)),
            Contents::Actions(actions) => Ok(Play::from_table(actions, origin)),
            Contents::Positions(recording) => {
                Ok(Play::from_positions(Positions::recorded(*recording, self.framing()?, params)))
            }
        }
    }

    fn tracking_options(&self) -> Result<TrackingOptions<'_>> {
        let window =
            Window { period: self.period, from: self.from, to: self.to, is_scanned: self.scan, ..Window::default() };
        let window = window.resolve(self.options_at)?;
        let window = if self.match_clock { window.on_match_clock() } else { window };
        let fps = self.fps.map(|fps| within(Setting::Fps, fps, 0.01..=10_000.0)).transpose()?;
        Ok(TrackingOptions { window, fps, squads: self.squads.as_deref(), play: self.play.as_deref() })
    }

    fn framing(&self) -> Result<Framing> {
        let sides = self.pitch.as_deref().map(|text| dimensions(Setting::Pitch, text, "105x68")).transpose()?;
        let pitch = sides.map(Pitch::from);
        let defenders = self.defenders.unwrap_or_default();
        Ok(Framing {
            attack: self.attack.clone(),
            toward: self.toward,
            coords: self.coords,
            y: self.y,
            pitch,
            defenders,
        })
    }
}

/// A play is always given as a file, since a drawn one is small and a match is not edited. A saved scan has lost its
/// match, so all that can be asked of it is which of its attacks to list.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Given {
    /// The name of the file that holds the saved scan.
    scan: String,
}

impl Editable for AttackRequest {
    type Given = Given;

    fn table(&self) -> &TableOptions {
        &self.table
    }

    fn read(&self, _: Option<&Given>, _: &mut TableReader<'_>) -> Result<serde_json::Value> {
        Err(Error::invalid("a play has no values to read").with_hint("solve it; the plan has its positions"))
    }

    fn run_given(&self, Given { scan: file }: &Given, files: &dyn Files, _: &Limits) -> Result<Plan> {
        let window = self.tracking_options()?.window;
        let top = self.top.map(|top| checked_top(Some(top))).transpose()?;
        let plan = Plan::read(files.open(file)?).map_err(|error| error.in_file(file))?;
        let error = match (plan.check().faults.first(), plan) {
            (None, Plan::Scan(scan)) => return Ok(Plan::Scan(scan.narrowed(window, self.attack.as_deref(), top))),
            (None, _) => Error::invalid("is not a scan"),
            (Some(fault), _) => Error::malformed(format!("fails its check: {fault}")),
        };
        Err(error.with_hint("scan the match again").in_file(file))
    }
}
