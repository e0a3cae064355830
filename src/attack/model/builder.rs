//! Builds a table of actions row by row. Files and values both come this way, so both keep the same rules.

use super::actions::{Actions, Party, Row};
use super::steps::{GOAL, START};
use crate::base::Error;
use crate::base::words::{fold, quote};
use index_vec::index_vec;
use rustc_hash::FxHashMap;

/// No route has enough steps for such difficulties to overflow.
const HARDEST: f64 = 1e15;

/// What a table's numbers are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Measure {
    /// They are multiplied.
    Chance,
    /// They are added.
    Difficulty,
}

/// The rule that a row breaks.
#[derive(Debug, Clone, Copy)]
pub(crate) enum BadAction {
    FromGoalOrToStart,
    TimeDoesNotRun { step: u32, arrives: u32 },
    NotAChance,
    NotADifficulty,
}

pub(crate) struct ActionsBuilder {
    actions: Actions,
    /// By name, both folded and as typed, so that each spelling is folded only once.
    parties: FxHashMap<String, Party>,
}

impl ActionsBuilder {
    pub(crate) const MOST_ROWS: usize = 3_000_000;

    pub(crate) fn new(measure: Measure) -> Self {
        let names = index_vec![START.to_owned(), GOAL.to_owned()];
        let parties = names.iter_enumerated().map(|(party, name)| (name.clone(), party)).collect();
        let actions = Actions { names, chances: measure == Measure::Chance, rows: Vec::new() };
        Self { actions, parties }
    }

    /// Whom a name stands for, whatever its case and accents. A new player is called what `shown` gives.
    #[inline]
    pub(crate) fn party(&mut self, typed: &str, shown: impl FnOnce() -> String) -> Party {
        if let Some(&known) = self.parties.get(typed) {
            return known;
        }
        let party = *self.parties.entry(fold(typed)).or_insert_with(|| self.actions.names.push(shown()));
        self.parties.insert(typed.to_owned(), party);
        party
    }

    #[inline]
    pub(crate) fn add(&mut self, row: Row) -> Result<(), BadAction> {
        let Row { step, from, to, arrives, value } = row;
        if from == Party::GOAL || to == Party::START {
            return Err(BadAction::FromGoalOrToStart);
        }
        // Nothing follows a shot, so it alone may take no time.
        if arrives < step || arrives == step && to != Party::GOAL {
            return Err(BadAction::TimeDoesNotRun { step, arrives });
        }
        if self.actions.chances && !(0.0..=1.0).contains(&value) {
            return Err(BadAction::NotAChance);
        }
        if !(0.0..=HARDEST).contains(&value) {
            return Err(BadAction::NotADifficulty);
        }
        self.actions.rows.push(row);
        Ok(())
    }

    /// How many rows it has so far.
    pub(crate) fn count(&self) -> usize {
        self.actions.rows.len()
    }

    pub(crate) fn finish(self) -> Actions {
        self.actions
    }
}

impl BadAction {
    /// The error for a row whose number was written as `number`. It has no place yet.
    pub(crate) fn explain(self, number: &str) -> Error {
        match self {
            Self::FromGoalOrToStart => Error::invalid("an action cannot come from goal or go to start")
                .with_hint("those two names are reserved for the ends of a route"),
            Self::TimeDoesNotRun { step, arrives } => Error::invalid(format!(
                "time runs backward or stands still: the action at step {step} arrives at step {arrives}"
            ))
            .with_hint("give a later step, or leave it blank for the next"),
            Self::NotAChance => Error::invalid(format!("{} is not a chance from 0 to 1", quote(number)))
                .with_hint("write 85 in 100 as 0.85 or 85%"),
            Self::NotADifficulty => {
                Error::invalid(format!("{} is negative or too large for a difficulty", quote(number)))
                    .with_hint(format!("give 0 to {HARDEST:e}"))
            }
        }
    }
}
