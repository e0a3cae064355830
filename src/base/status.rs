//! What is known about a plan: how its search ended, and what checking it found.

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

/// The result of [`Plan::check`](crate::Plan::check).
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// What was checked and holds.
    pub checked: Vec<String>,
    /// What is wrong with the plan.
    pub faults: Vec<String>,
    /// The claims that only solving again could test.
    pub not_checked: Vec<String>,
}

impl Verdict {
    /// Whether no fault was found.
    pub fn passed(&self) -> bool {
        self.faults.is_empty()
    }

    /// Records `claim` as checked if there are no `faults`, and otherwise the first few of them.
    pub(crate) fn test(&mut self, claim: impl Into<String>, faults: impl IntoIterator<Item = String>) {
        let before = self.faults.len();
        self.faults.extend(faults.into_iter().take(20));
        if self.faults.len() == before {
            self.checked.push(claim.into());
        }
    }

    pub(crate) fn leave(&mut self, claim: impl Into<String>) {
        self.not_checked.push(claim.into());
    }
}

/// A plan as JSON, with the keys that say how to read it.
#[derive(Serialize)]
pub(crate) struct Saved<'a, T> {
    format: u64,
    kind: &'static str,
    #[serde(flatten)]
    plan: &'a T,
}

/// The version of the saved JSON.
pub(crate) const FORMAT: u64 = 1;

impl<'a, T> Saved<'a, T> {
    pub(crate) fn new(kind: &'static str, plan: &'a T) -> Self {
        Self { format: FORMAT, kind, plan }
    }
}
