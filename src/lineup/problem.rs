//! What is asked, and the plan that answers it.

use super::running::{EVENTS, Running};
use super::walk::{Rules, Set};
use crate::base::{Notes, Reading, Remedy, Result, Status};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How often each result ends a plate appearance: as counts, or as shares of 1.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rates {
    pub strikeout: f64,
    pub out_in_play: f64,
    pub error: f64,
    /// With hit by pitch.
    pub walk: f64,
    pub single: f64,
    pub double: f64,
    pub triple: f64,
    pub home_run: f64,
}

impl Rates {
    /// In the order of [`EVENTS`].
    pub(crate) fn to_array(self) -> [f64; EVENTS.len()] {
        [self.strikeout, self.out_in_play, self.error, self.walk, self.single, self.double, self.triple, self.home_run]
    }

    pub(crate) fn from_fn(rate: impl FnMut(usize) -> f64) -> Self {
        let [strikeout, out_in_play, error, walk, single, double, triple, home_run] = std::array::from_fn(rate);
        Self { strikeout, out_in_play, error, walk, single, double, triple, home_run }
    }

    pub(crate) fn total(self) -> f64 {
        self.to_array().iter().sum()
    }

    pub(crate) fn on_base(self) -> f64 {
        self.to_array()[2..].iter().sum()
    }

    /// Counts as shares, after adding `weight` plate appearances like those of `average`.
    pub(crate) fn shrunk(self, average: Self, weight: f64) -> Self {
        Self::from_fn(|event| {
            (self.to_array()[event] + weight * average.to_array()[event] / average.total()) / (self.total() + weight)
        })
    }
}

/// Which counts a table of statistics has. Those that it lacks are still among its outs in play.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Known {
    pub strikeouts: bool,
    pub errors: bool,
}

impl Running {
    /// Splits off the strikeouts and errors that were not counted, in this running model's own proportions.
    pub(crate) fn complete(&self, batters: &mut [Batter], known: Known) -> Result<()> {
        if known.strikeouts && known.errors {
            return Ok(());
        }
        let [strikeouts, in_play, errors, ..] = self.plays()?.totals;
        let (strikeouts, errors) = (f64::from(!known.strikeouts) * strikeouts, f64::from(!known.errors) * errors);
        for Batter { rates, .. } in batters.iter_mut().filter(|_| in_play > 0.0) {
            let unit = rates.out_in_play / (strikeouts + in_play + errors);
            (rates.strikeout, rates.out_in_play, rates.error) =
                (rates.strikeout + unit * strikeouts, unit * in_play, rates.error + unit * errors);
        }
        Ok(())
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Batter {
    pub name: String,
    pub plate_appearances: u64,
    pub rates: Rates,
    pub group: Option<String>,
}

/// A batter who must bat from slot `first` to slot `last`, counted from 1.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pin {
    pub name: String,
    pub first: usize,
    pub last: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Problem {
    /// In the listed order.
    pub batters: Vec<Batter>,
    pub innings: usize,
    pub running: Running,
    pub shrink: f64,
    pub pins: Vec<Pin>,
    pub in_a_row: BTreeMap<String, usize>,
    pub run_cap: Option<usize>,
    pub home_run_cap: Option<usize>,
    /// Whether the listed order is only scored.
    pub as_listed: bool,
}

impl Problem {
    pub(super) fn batters_where(&self, test: impl Fn(&Batter) -> bool) -> Set {
        self.batters.iter().enumerate().map(|(at, batter)| Set::from(test(batter)) << at).sum()
    }

    /// The rules for the walk. Batters are twins if the rules treat them alike and `alike` says so.
    pub(super) fn rules(&self, alike: impl Fn(&Batter, &Batter) -> bool) -> Rules {
        let mut rules = Rules::free(self.batters.len());
        for (batter, slots) in self.batters.iter().zip(&mut rules.slots) {
            self.pins
                .iter()
                .filter(|pin| pin.name == batter.name)
                .for_each(|pin| *slots &= (1 << pin.last) - (1 << (pin.first - 1)));
        }
        let group = |(name, &most): (&String, &usize)| {
            (self.batters_where(|batter| batter.group.as_ref() == Some(name)), most.min(self.batters.len()))
        };
        rules.groups = self.in_a_row.iter().map(group).collect();
        for (at, batter) in self.batters.iter().enumerate() {
            let same_rules = |elder: usize| {
                rules.slots[elder] == rules.slots[at]
                    && rules.groups.iter().all(|(group, _)| group >> elder & 1 == group >> at & 1)
            };
            rules.elder_twins[at] = (0..at)
                .filter(|&elder| same_rules(elder) && alike(&self.batters[elder], batter))
                .map(|elder| 1 << elder)
                .sum();
        }
        rules
    }
}

/// An order and what it scores.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ScoredOrder {
    /// The batters' names, from the lead-off on.
    pub order: Vec<String>,
    /// Runs a game.
    pub expected_runs: f64,
}

/// The best batting order.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LineupPlan {
    /// Whether the order is proved best.
    pub status: Status,
    /// Which rules clash, if there is no order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// What the user should know.
    pub warnings: Vec<String>,
    /// If there is no plan, the changes that would give one.
    #[serde(default)]
    pub remedies: Vec<Remedy>,
    /// The reason and the warnings as data.
    #[serde(skip)]
    pub notes: Notes,
    /// The batters' names, from the lead-off on; empty if there is no order.
    pub order: Vec<String>,
    /// Runs a game.
    pub expected_runs: Option<f64>,
    /// No order that was asked about scores more.
    pub bound: Option<f64>,
    /// The listed order, whether or not it keeps the rules.
    pub as_listed: ScoredOrder,
    /// The next best orders.
    pub alternatives: Vec<ScoredOrder>,
    /// With pins or groups, the best order found without them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub without_rules: Option<ScoredOrder>,
    /// The chance of scoring 0, 1, 2… runs; the last entry is for that many or more.
    pub run_chances: Vec<f64>,
    /// The players in the table who don't bat.
    #[serde(default)]
    pub left_out: Vec<String>,
    /// How the tables were read.
    #[serde(default)]
    pub inputs: Vec<Reading>,
    pub(crate) problem: Problem,
}

impl LineupPlan {
    /// Sets the notes, and the text and remedies that are saved of them.
    pub(crate) fn set_notes(&mut self, notes: Notes) {
        self.reason = notes.reason_text();
        self.warnings = notes.warning_texts();
        self.remedies = notes.remedies();
        self.notes = notes;
    }
}
