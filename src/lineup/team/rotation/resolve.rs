//! The rules of a rotation as they were given, and their validation against the game.

use crate::base::words::{count, list, quote};
use crate::base::{Error, Phrase, Result, Setting, phrase};
use crate::lineup::model::{Assignment, FieldArea, FieldPosition, InningsLimit, MOST_INNINGS, Quota};
use crate::lineup::team::choice::Chosen;
use crate::lineup::team::given::Given;
use crate::lineup::team::roster::Roster;
use crate::lineup::team::rules::group_called;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

#[derive(Debug, Clone)]
pub(super) struct GivenLimit {
    pub area: FieldArea,
    pub innings: Given<usize>,
}

#[derive(Debug, Clone)]
pub(super) struct GivenQuota {
    pub group: String,
    pub area: FieldArea,
    pub least: Given<usize>,
}

#[derive(Debug, Clone)]
pub(super) struct GivenAssignment {
    pub name: String,
    /// `None` is the bench.
    pub position: Option<FieldPosition>,
    /// Counted from 1. `None` is the whole game.
    pub innings: Option<Given<RangeInclusive<usize>>>,
}

/// What the rules may refer to.
pub(super) struct Game<'a> {
    pub roster: &'a Roster,
    pub chosen: &'a Chosen,
    pub positions: &'a [FieldPosition],
    pub innings: usize,
}

impl Game<'_> {
    pub(super) fn check_positions(&self) -> Result<()> {
        let positions = self.positions;
        let fault = match (0..positions.len()).find(|&at| positions[..at].contains(&positions[at])) {
            Some(at) => format!("{} is listed twice", positions[at]),
            None if positions.is_empty() => "there is no position to fill".into(),
            None => return Ok(()),
        };
        Err(Error::invalid(fault).with_hint("list each position once").for_setting(Setting::Positions))
    }

    /// Of two limits on the same positions, the later stands.
    pub(super) fn limits(&self, given: &[GivenLimit]) -> Result<Vec<InningsLimit>> {
        let mut limits: Vec<InningsLimit> = Vec::new();
        for GivenLimit { area, innings } in given {
            self.check_area(area)?;
            let innings = number(innings, "infield=2")?;
            limits.retain(|earlier| !self.is_same(&earlier.area, area));
            limits.push(InningsLimit { area: area.clone(), innings });
        }
        Ok(limits)
    }

    /// Of two quotas for the same group and positions, the later stands.
    pub(super) fn quotas(&self, given: &[GivenQuota]) -> Result<Vec<Quota>> {
        let mut quotas: Vec<Quota> = Vec::new();
        for GivenQuota { group, area, least } in given {
            let group = group_called(self.roster, group, Setting::OnField)?;
            if *area == FieldArea::Each {
                let error = Error::invalid("a group cannot be counted at each position");
                return Err(error.with_hint("choose infield, outfield, field, or positions with commas"));
            }
            self.check_area(area)?;
            let least = number(least, "F=4 or F=2@infield")?;
            quotas.retain(|earlier| earlier.group != group || !self.is_same(&earlier.area, area));
            quotas.push(Quota { group, area: area.clone(), least });
        }
        Ok(quotas)
    }

    pub(super) fn assignments(&self, given: &[GivenAssignment]) -> Result<Vec<Assignment>> {
        let mut assignments = Vec::new();
        for GivenAssignment { name, position, innings } in given {
            let player = self.roster.find(name, Setting::Assign)?;
            let name = self.roster.name(player).to_owned();
            let (first, last) = self.first_and_last(innings.as_ref())?;
            let is_playing = self.chosen.batting.contains(&player);
            if let Some(position) = *position {
                self.check_filled(position)?;
                if !is_playing {
                    return Err(not_playing(&name));
                }
            }
            let assignment = Assignment { name, position: *position, first, last };
            if is_playing && !assignments.contains(&assignment) {
                assignments.push(assignment);
            }
        }
        Ok(assignments)
    }

    /// The coach's own rotation, with the names as the roster spells them.
    pub(super) fn listed(
        &self,
        given: &[BTreeMap<FieldPosition, String>],
    ) -> Result<Vec<BTreeMap<FieldPosition, String>>> {
        if given.len() != self.innings {
            let innings = count(given.len(), "inning");
            let error = Error::invalid(format!("the rotation has {innings}, but the game has {}", self.innings));
            return Err(error.with_hint("give every inning").for_setting(Setting::Innings));
        }
        let spelt = |(&position, name): (&FieldPosition, &String)| {
            Ok((position, self.roster.name(self.roster.find(name, Setting::Field)?).to_owned()))
        };
        given.iter().map(|inning| inning.iter().map(spelt).collect()).collect()
    }

    fn first_and_last(&self, innings: Option<&Given<RangeInclusive<usize>>>) -> Result<(usize, usize)> {
        let Some(innings) = innings else { return Ok((1, self.innings)) };
        match innings.value_if(|range| !range.is_empty() && *range.start() >= 1 && *range.end() <= self.innings) {
            Some(range) => Ok((*range.start(), *range.end())),
            None => {
                let error = Error::invalid(format!("{} is not an inning or a range of innings", innings.quoted()));
                Err(error.with_hint(format!("the innings are 1 to {}", self.innings)))
            }
        }
    }

    fn is_same(&self, one: &FieldArea, other: &FieldArea) -> bool {
        one.parts(self.positions) == other.parts(self.positions)
    }

    fn check_area(&self, area: &FieldArea) -> Result<()> {
        if let FieldArea::Positions(listed) = area {
            listed.iter().try_for_each(|&position| self.check_filled(position))?;
        }
        if self.positions.iter().any(|&position| area.has(position)) {
            return Ok(());
        }
        Err(self.with_positions(Error::invalid(format!("{} has no position to fill", quote(&area.to_string())))))
    }

    fn check_filled(&self, position: FieldPosition) -> Result<()> {
        if self.positions.contains(&position) {
            return Ok(());
        }
        Err(self.with_positions(Error::invalid(format!("{position} is not among the positions to fill"))))
    }

    fn with_positions(&self, error: Error) -> Error {
        error.with_advice(phrase![format!("they are {}; see ", list(self.positions)), Setting::Positions])
    }
}

/// No game has more innings or players than this allows, and it keeps every product of counts small.
fn number(given: &Given<usize>, example: &str) -> Result<usize> {
    given.value_if(|&number| number <= MOST_INNINGS).copied().ok_or_else(|| {
        Error::invalid(format!("{} is not a number from 0 to {MOST_INNINGS}", given.quoted()))
            .with_hint(format!("as in {example}"))
    })
}

fn not_playing(name: &str) -> Error {
    let settings = phrase![Setting::Without, ", ", Setting::Player, " and ", Phrase::set(Setting::Batters, "all")];
    Error::invalid(format!("{name} is not batting, and only those who bat can field"))
        .with_advice(phrase!["drop the assignment, or let them bat: see ", settings])
}
