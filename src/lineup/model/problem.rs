//! What is asked, with every name resolved and every rate final. A plan saves it, so that it can be checked alone.

use super::ending::{Ending, Mix, mix};
use super::field::{FieldPosition, FieldRules};
use super::index::{BatterId, Batters, Slots};
use super::rates::{Event, Rates};
use super::running::RunningModel;
use index_vec::IndexVec;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;

pub(crate) const USUAL_INNINGS: usize = 9;
pub(crate) const MOST_INNINGS: usize = 100;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Batter {
    pub name: String,
    pub plate_appearances: u64,
    pub rates: Rates,
    pub group: Option<String>,
    /// What they can play; empty for all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub positions: Vec<FieldPosition>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub prefers: Vec<FieldPosition>,
    /// Such a one is no player, but a slot that is always an out. It is listed in that slot.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_automatic_out: bool,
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
    pub batters: IndexVec<BatterId, Batter>,
    /// If the batters were chosen, the other candidates.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub not_chosen: Vec<Batter>,
    pub innings: usize,
    pub running: RunningModel,
    /// The average plate appearances that the rates include.
    pub shrink: f64,
    pub pins: Vec<Pin>,
    /// By group, the most of it that may bat in a row.
    pub in_a_row: BTreeMap<String, usize>,
    pub run_cap: Option<usize>,
    pub home_run_cap: Option<usize>,
    /// The last so many innings have no run cap.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub open_innings: Option<usize>,
    /// Whether the two groups bat in turn, each going round its own order.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub wheel: bool,
    /// The group whose walks take them to second.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub walk_to_second: Option<String>,
    /// Whether the listed order is only scored.
    pub as_listed: bool,
    /// Those to fill. Empty unless players are chosen or a rotation is planned.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub positions: Vec<FieldPosition>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub field: Option<FieldRules>,
}

impl Batter {
    /// They are told apart by their `number`, from 1, as namesakes are.
    pub(crate) fn automatic_out(number: usize) -> Self {
        let name = if number == 1 { "Automatic out".to_owned() } else { format!("Automatic out#{number}") };
        Self { name, rates: Rates { strikeout: 1.0, ..Rates::default() }, is_automatic_out: true, ..Self::default() }
    }

    pub(crate) fn is_in(&self, group: &str) -> bool {
        self.group.as_deref() == Some(group)
    }

    pub(crate) fn can_play(&self, position: FieldPosition) -> bool {
        let is_open_to_all = self.positions.is_empty() || position == FieldPosition::DesignatedHitter;
        !self.is_automatic_out && (is_open_to_all || position.is_among(&self.positions))
    }
}

impl Pin {
    pub(crate) fn slots(&self) -> Slots {
        Slots::below(self.last) - Slots::below(self.first - 1)
    }
}

impl fmt::Display for Pin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, first, last } = self;
        if first == last { write!(f, "{name} in slot {first}") } else { write!(f, "{name} in slots {first} to {last}") }
    }
}

impl Problem {
    /// A usual game, with no rules.
    pub(crate) fn new(batters: IndexVec<BatterId, Batter>, running: RunningModel) -> Self {
        Self {
            batters,
            not_chosen: Vec::new(),
            innings: USUAL_INNINGS,
            running,
            shrink: 0.0,
            pins: Vec::new(),
            in_a_row: BTreeMap::new(),
            run_cap: None,
            home_run_cap: None,
            open_innings: None,
            wheel: false,
            walk_to_second: None,
            as_listed: false,
            positions: Vec::new(),
            field: None,
        }
    }

    pub(crate) fn size(&self) -> usize {
        self.batters.len()
    }

    /// The batters but for the automatic outs.
    pub(crate) fn players(&self) -> impl Iterator<Item = &Batter> {
        self.batters.iter().filter(|batter| !batter.is_automatic_out)
    }

    /// Whether anyone has batted. If not, the rates are only a stand-in.
    pub(crate) fn has_numbers(&self) -> bool {
        self.batters.iter().chain(&self.not_chosen).any(|batter| batter.plate_appearances > 0)
    }

    /// Whether anything is said of what the candidates can play.
    pub(crate) fn knows_positions(&self) -> bool {
        self.batters.iter().chain(&self.not_chosen).any(|batter| !batter.positions.is_empty())
    }

    /// Their slots, counted from 1.
    pub(crate) fn automatic_outs(&self) -> impl Iterator<Item = usize> {
        (1..).zip(&self.batters).filter(|(_, batter)| batter.is_automatic_out).map(|(slot, _)| slot)
    }

    /// The `slots` are counted from 1, and rise.
    pub(crate) fn insert_automatic_outs(&mut self, slots: impl IntoIterator<Item = usize>) {
        for (number, slot) in (1..).zip(slots) {
            self.batters.raw.insert(slot - 1, Batter::automatic_out(number));
        }
    }

    pub(crate) fn batter_called(&self, name: &str) -> Option<BatterId> {
        self.batters.position(|batter| batter.name == name)
    }

    pub(crate) fn members_of(&self, group: &str) -> Batters {
        self.batters.indices().filter(|&batter| self.batters[batter].is_in(group)).collect()
    }

    /// What the league's rules make of `batter` at these `rates`.
    pub(crate) fn mix_of(&self, batter: &Batter, rates: Rates) -> Mix {
        let walks_to_second = self.walk_to_second.as_ref().is_some_and(|group| batter.is_in(group));
        mix(rates, |event| match event {
            _ if batter.is_automatic_out => Ending::AutomaticOut,
            Event::Walk if walks_to_second => Ending::WalkToSecond,
            _ => Ending::Event(event),
        })
    }

    /// Whether the rotation is the coach's own, and so only checked.
    pub(crate) fn has_listed_rotation(&self) -> bool {
        self.field.as_ref().is_some_and(|rules| rules.listed.is_some())
    }

    /// Whether there is any pin or limit on a group.
    pub(crate) fn has_rules(&self) -> bool {
        !self.pins.is_empty() || !self.in_a_row.is_empty()
    }

    /// The same game without them.
    pub(crate) fn without_rules(&self) -> Self {
        Self { pins: Vec::new(), in_a_row: BTreeMap::new(), ..self.clone() }
    }
}
