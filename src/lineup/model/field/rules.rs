//! What a rotation must keep. Players are named, so that the same rules serve for any choice of them.

use super::area::FieldArea;
use super::position::FieldPosition;
use crate::base::words::count;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;

/// How time on the bench is shared.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Bench {
    /// Nobody sits again before all have sat as often, as far as the assignments let them, and nobody sits two innings
    /// running where that can be avoided. Innings that are assigned to the bench don't count.
    #[default]
    Fair,
    /// Anyone may sit at any time.
    Any,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct FieldRules {
    pub bench: Bench,
    pub at_least: Vec<InningsLimit>,
    pub at_most: Vec<InningsLimit>,
    pub on_field: Vec<Quota>,
    pub assignments: Vec<Assignment>,
    /// The coach's own rotation, which is only checked: for each inning, who has each position.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub listed: Option<Vec<BTreeMap<FieldPosition, String>>>,
}

/// The fewest or the most innings that each player has in an area.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct InningsLimit {
    pub area: FieldArea,
    pub innings: usize,
}

/// At least so many of a group are in an area in every inning.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Quota {
    pub group: String,
    pub area: FieldArea,
    pub least: usize,
}

/// A player's place from inning `first` to inning `last`, counted from 1.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Assignment {
    pub name: String,
    /// `None` is the bench.
    pub position: Option<FieldPosition>,
    pub first: usize,
    pub last: usize,
}

impl FieldRules {
    /// Those who are assigned to a position, each once.
    pub(crate) fn needed_players(&self) -> Vec<&str> {
        let placed = self.assignments.iter().filter(|assignment| assignment.position.is_some());
        let mut names: Vec<&str> = placed.map(|assignment| assignment.name.as_str()).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// The same rules, without the assignments of anyone else.
    pub(crate) fn for_players(&self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let names = Vec::from_iter(names);
        let mut rules = self.clone();
        rules.assignments.retain(|assignment| names.iter().any(|name| name.as_ref() == assignment.name));
        rules
    }

    /// The assignments of a player in an inning, counted from 0.
    pub(crate) fn assigned(&self, name: &str, inning: usize) -> impl Iterator<Item = &Assignment> {
        self.assignments.iter().filter(move |one| one.name == name && (one.first..=one.last).contains(&(inning + 1)))
    }
}

impl fmt::Display for InningsLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", count(self.innings, "inning"), self.area.in_words())
    }
}

impl fmt::Display for Quota {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of group {} {}", self.least, self.group, self.area.in_words())
    }
}

impl fmt::Display for Assignment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, position, first, last } = self;
        match position {
            Some(position) => write!(f, "{name} at {position}")?,
            None => write!(f, "{name} on the bench")?,
        }
        if first == last { write!(f, " in inning {first}") } else { write!(f, " in innings {first} to {last}") }
    }
}
