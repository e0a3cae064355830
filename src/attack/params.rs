//! The model's parameters. `params.csv` has each one's value, meaning and source.

use crate::base::Location;
use crate::base::words::{quote, suggest};
use crate::base::{Error, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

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
}

impl Params {
    /// The shipped values, with `changes` made. Each change has an error that gives its place.
    pub(crate) fn with(changes: &[(String, f64, Location)]) -> Result<Self> {
        let shipped = |line: &str| {
            let mut cells = line.split(',');
            Some((cells.next()?.to_owned(), Value::from(cells.next()?.parse::<f64>().ok()?)))
        };
        let mut values: Map<String, Value> = include_str!("params.csv").lines().filter_map(shipped).collect();
        for (name, value, origin) in changes {
            let range = match name.as_str() {
                name if !values.contains_key(name) => {
                    let hint = suggest(name, values.keys().map(String::as_str));
                    return Err(Error::new(format!("{} is not a parameter", quote(name)))
                        .located(origin)
                        .with_hint(hint));
                }
                "win_chance" | "ground_accuracy" | "lofted_accuracy" | "shot_block" | "shot_pressure" => 0.0..=1.0,
                "shot_intercept" | "shot_distance" | "shot_angle" | "shot_counterattack" => -100.0..=100.0,
                name if ["speed", "spread", "range", "width"].iter().any(|part| name.contains(part)) => 0.001..=1e6,
                _ => 0.0..=1000.0,
            };
            if !range.contains(value) {
                let hint = format!("give {} to {}", range.start(), range.end());
                return Err(Error::new(format!("{value} is out of range for {name}")).located(origin).with_hint(hint));
            }
            values.insert(name.clone(), (*value).into());
        }
        serde_json::from_value(values.into()).map_err(Error::unreadable)
    }
}
