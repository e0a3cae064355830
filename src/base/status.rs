//! How a search ended.

use serde::{Deserialize, Serialize};

/// What is known about a plan. `Optimal` and `Impossible` are only ever given with a proof.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Proved best or, where only a valid plan was asked for, valid.
    Optimal,
    /// Stopped early, with a bound that no plan can beat.
    BestFound,
    /// Proved to have no plan.
    Impossible,
    /// Stopped with neither a plan nor a proof.
    Unknown,
}

impl Status {
    /// Whether there is a plan to use.
    pub fn has_plan(self) -> bool {
        matches!(self, Self::Optimal | Self::BestFound)
    }
}
