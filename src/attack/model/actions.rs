//! A coach's own table of actions, such as "at step 1, Kim to Lee comes off 80% of the time".

use super::steps::{Action, Step};
use index_vec::IndexVec;
use serde::{Deserialize, Deserializer, Serialize};

index_vec::define_index_type! {
    /// One end of an action: `start`, `goal` or a player.
    pub(crate) struct Party = u32;
}

impl Party {
    pub(crate) const START: Self = Self::from_raw_unchecked(0);
    pub(crate) const GOAL: Self = Self::from_raw_unchecked(1);

    #[inline]
    pub(crate) fn is_player(self) -> bool {
        self > Self::GOAL
    }
}

/// One action. It is saved as a list, since there may be millions.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(into = "SavedRow")]
pub(crate) struct Row {
    pub step: u32,
    #[serde(deserialize_with = "open_party")]
    pub from: Party,
    #[serde(deserialize_with = "open_party")]
    pub to: Party,
    pub arrives: u32,
    /// The chance or the difficulty.
    pub value: f64,
}

/// The fields of a [`Row`], in order.
type SavedRow = (u32, u32, u32, u32, f64);

impl From<Row> for SavedRow {
    fn from(row: Row) -> Self {
        (row.step, row.from.raw(), row.to.raw(), row.arrives, row.value)
    }
}

/// An index type's own reader panics on a number that is too large for it, where this gives an error.
fn open_party<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Party, D::Error> {
    u32::deserialize(deserializer).map(Party::from_raw)
}

impl Row {
    #[inline]
    pub(crate) fn action(&self) -> Action {
        if self.to == Party::GOAL {
            Action::Shot
        } else if self.from == Party::START {
            Action::LongPass
        } else if self.from == self.to {
            Action::Dribble
        } else {
            Action::Pass
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Actions {
    /// `start`, `goal`, and then the players.
    pub names: IndexVec<Party, String>,
    /// Whether the numbers are chances to multiply, and not difficulties to add.
    pub chances: bool,
    pub rows: Vec<Row>,
}

impl Actions {
    /// A party's name. Only a damaged plan has a party with none.
    pub(crate) fn name(&self, party: Party) -> &str {
        self.names.get(party).map_or("", String::as_str)
    }

    /// A row as a step of a route.
    pub(crate) fn step(&self, row: &Row) -> Step {
        Step {
            action: row.action(),
            from: self.name(row.from).to_owned(),
            to: self.name(row.to).to_owned(),
            time: row.step.into(),
            arrives: row.arrives.into(),
            difficulty: (!self.chances).then_some(row.value),
            success: self.chances.then_some(row.value),
            header: false,
            lost: false,
        }
    }
}
