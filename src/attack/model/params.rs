//! The model's parameters. `params.csv` has each one's value, meaning and source.

use crate::base::words::{quote, suggest};
use crate::base::{Error, Location, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::ops::RangeInclusive;

const SHIPPED: &str = include_str!("../params.csv");

/// How the defenders behave on a route.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Defenders {
    /// They close down whoever has the ball
    #[default]
    Reacting,
    /// They keep their recorded runs, whoever has the ball
    Recorded,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Params {
    pub reaction_time: f64,
    pub defender_speed: f64,
    pub arrival_spread: f64,
    pub win_chance: f64,
    pub block_width: f64,
    pub speed_short: f64,
    pub speed_medium: f64,
    pub speed_long: f64,
    pub speed_longest: f64,
    pub ground_accuracy: f64,
    pub ground_range: f64,
    pub lofted_accuracy: f64,
    pub lofted_range: f64,
    pub lofted_least_time: f64,
    pub lofted_rise: f64,
    pub lofted_fall: f64,
    pub control_time: f64,
    pub dribble_risk: f64,
    pub tackle_risk: f64,
    pub tackle_range: f64,
    pub shot_intercept: f64,
    pub shot_distance: f64,
    pub shot_angle: f64,
    pub shot_counterattack: f64,
    pub shot_block: f64,
    pub shot_cover: f64,
    pub shot_pressure: f64,
    pub keeper_range: f64,
    pub offside_margin: f64,
    pub possession_range: f64,
    pub longest_gap: f64,
    pub noise: f64,
    #[serde(flatten)]
    pub more: MoreParams,
}

/// The parameters of reacting defenders and of keeping the ball. A plan that was saved without them never uses them.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct MoreParams {
    pub closing_speed: f64,
    pub closing_distance: f64,
    pub press_range: f64,
    pub pass_pressure: f64,
    pub shortest_pass: f64,
    pub settle_time: f64,
    pub header_range: f64,
    pub header_intercept: f64,
    pub header_distance: f64,
    pub header_angle: f64,
    pub long_shot_distance: f64,
    pub long_shot_range: f64,
    pub empty_goal_range: f64,
    pub shot_speed: f64,
    pub keeper_reach: f64,
    pub keeper_dive: f64,
    pub shot_spread: f64,
    pub header_spread: f64,
    pub keep_intercept: f64,
    pub keep_distance: f64,
    pub keep_log_distance: f64,
    pub keep_facing: f64,
    pub keep_nearest: f64,
}

/// Another value for one parameter.
#[derive(Debug, Clone)]
pub(crate) struct ParamChange {
    pub name: String,
    pub value: f64,
    pub location: Location,
}

/// A row of `params.csv`, without its source.
#[derive(Deserialize)]
struct Shipped {
    name: String,
    value: f64,
    /// Its value where the defenders keep their recorded runs, if that is another.
    recorded: Option<f64>,
}

impl Params {
    /// The shipped values, with `changes` made.
    pub(crate) fn with(changes: &[ParamChange], defending: Defenders) -> Result<Self> {
        // By way of a map, serde finds each field by its name.
        let mut values = Map::new();
        for row in csv::Reader::from_reader(SHIPPED.as_bytes()).deserialize() {
            let Shipped { name, value, recorded } = row.map_err(Error::unreadable)?;
            let value = recorded.filter(|_| defending == Defenders::Recorded).unwrap_or(value);
            values.insert(name, value.into());
        }
        for change in changes {
            change.check(&values).map_err(|error| error.located(&change.location))?;
            values.insert(change.name.clone(), change.value.into());
        }
        serde_json::from_value(values.into()).map_err(Error::unreadable)
    }
}

impl ParamChange {
    fn check(&self, known: &Map<String, Value>) -> Result<()> {
        let Self { name, value, .. } = self;
        if !known.contains_key(name) {
            let hint = suggest(name, known.keys().map(String::as_str));
            return Err(Error::not_found(format!("{} is not a parameter", quote(name))).with_hint(hint));
        }
        let range = range_of(name);
        if !range.contains(value) {
            let hint = format!("give {} to {}", range.start(), range.end());
            return Err(Error::invalid(format!("{value} is out of range for {name}")).with_hint(hint));
        }
        Ok(())
    }
}

fn range_of(name: &str) -> RangeInclusive<f64> {
    match name {
        // Chances.
        "win_chance" | "ground_accuracy" | "lofted_accuracy" | "shot_block" | "shot_pressure" | "pass_pressure" => {
            0.0..=1.0
        }
        // Terms of log-odds.
        "shot_intercept" | "shot_distance" | "shot_angle" | "shot_counterattack" => -100.0..=100.0,
        "header_intercept" | "header_distance" | "header_angle" => -100.0..=100.0,
        "keep_intercept" | "keep_distance" | "keep_log_distance" | "keep_facing" => -100.0..=100.0,
        // The model divides by most of these.
        _ if ["speed", "spread", "range", "width", "nearest"].iter().any(|part| name.contains(part)) => 0.001..=1e6,
        _ => 0.0..=1000.0,
    }
}
