//! [`Rotation`]: the rules for who fields where, as a caller gives them.

mod resolve;

use super::choice::Chosen;
use super::given::Given;
use super::roster::Roster;
use crate::base::{Result, Setting};
use crate::lineup::model::{Bench, FieldArea, FieldPosition, FieldRules};
use resolve::{Game, GivenAssignment, GivenLimit, GivenQuota};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// The rules for who fields where in each inning. Within them, the plan has the most innings at positions that the
/// players prefer. A pitcher's innings are always consecutive.
///
/// ```
/// use bestplan::lineup::FieldPosition::{Catcher, FirstBase, Left, Pitcher};
/// use bestplan::lineup::{FieldArea, Player, Rotation, Team};
/// use bestplan::Limits;
///
/// let mut players = Vec::from(["Ada", "Bo", "Cy", "Di"].map(Player::newcomer));
/// players.push(Player::newcomer("Eve").with_preferred([Catcher]));
/// let rotation = Rotation::new()
///     .with_at_least(FieldArea::Infield, 2)
///     .with_at_most(FieldArea::Each, 2)
///     .with_assignment("Ada", Pitcher, 1..=2);
/// let team = Team::new(players).with_innings(5).with_positions([Pitcher, Catcher, FirstBase, Left]);
/// let plan = team.with_rotation(rotation).solve(&Limits::default())?;
///
/// let fielding = plan.fielding.unwrap();
/// assert_eq!(fielding.innings[0][&Pitcher], "Ada");
/// assert_eq!((fielding.preferred, fielding.bound), (2, 2));
/// # Ok::<(), bestplan::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Rotation {
    bench: Bench,
    at_least: Vec<GivenLimit>,
    at_most: Vec<GivenLimit>,
    on_field: Vec<GivenQuota>,
    assignments: Vec<GivenAssignment>,
    pub(super) listed: Option<Vec<BTreeMap<FieldPosition, String>>>,
}

impl Rotation {
    /// A fair bench, and no other rule.
    pub fn new() -> Self {
        Self::default()
    }

    /// How time on the bench is shared.
    pub fn with_bench(self, bench: Bench) -> Self {
        Self { bench, ..self }
    }

    /// Each player has at least so many innings in an area. It replaces any earlier minimum for that area.
    pub fn with_at_least(self, area: impl Into<FieldArea>, innings: usize) -> Self {
        self.with_given_at_least(area.into(), innings.into())
    }

    /// Each player has at most so many innings in an area. It replaces any earlier maximum for that area.
    pub fn with_at_most(self, area: impl Into<FieldArea>, innings: usize) -> Self {
        self.with_given_at_most(area.into(), innings.into())
    }

    /// At `least` so many of a group are in an area in every inning. It replaces any earlier number for that group and
    /// area.
    pub fn with_on_field(self, group: impl Into<String>, least: usize, area: impl Into<FieldArea>) -> Self {
        self.with_given_on_field(group.into(), least.into(), area.into())
    }

    /// A player has this position in these innings, counted from 1. One who has several assignments must keep them all.
    pub fn with_assignment(
        self,
        name: impl Into<String>,
        position: FieldPosition,
        innings: RangeInclusive<usize>,
    ) -> Self {
        self.with_given_assignment(name.into(), Some(position), Some(given(innings)))
    }

    /// A player sits, or is away, in these innings, counted from 1. They don't count toward a fair bench.
    pub fn with_benched(self, name: impl Into<String>, innings: RangeInclusive<usize>) -> Self {
        self.with_given_assignment(name.into(), None, Some(given(innings)))
    }
}

fn given(innings: RangeInclusive<usize>) -> Given<RangeInclusive<usize>> {
    let words = format!("{}-{}", innings.start(), innings.end());
    Given::new(Some(innings), words)
}

/// For a caller with typed text, whose errors should quote it.
impl Rotation {
    pub(crate) fn with_given_at_least(mut self, area: FieldArea, innings: Given<usize>) -> Self {
        self.at_least.push(GivenLimit { area, innings });
        self
    }

    pub(crate) fn with_given_at_most(mut self, area: FieldArea, innings: Given<usize>) -> Self {
        self.at_most.push(GivenLimit { area, innings });
        self
    }

    pub(crate) fn with_given_on_field(mut self, group: String, least: Given<usize>, area: FieldArea) -> Self {
        self.on_field.push(GivenQuota { group, area, least });
        self
    }

    /// No position is the bench, and no innings are the whole game.
    pub(crate) fn with_given_assignment(
        mut self,
        name: String,
        position: Option<FieldPosition>,
        innings: Option<Given<RangeInclusive<usize>>>,
    ) -> Self {
        self.assignments.push(GivenAssignment { name, position, innings });
        self
    }

    /// These innings are checked against the rules, and none are searched for.
    pub(crate) fn with_listed(self, listed: Option<Vec<BTreeMap<FieldPosition, String>>>) -> Self {
        Self { listed, ..self }
    }

    pub(super) fn resolve(
        &self,
        roster: &Roster,
        chosen: &Chosen,
        positions: &[FieldPosition],
        innings: usize,
    ) -> Result<FieldRules> {
        let game = Game { roster, chosen, positions, innings };
        game.check_positions()?;
        Ok(FieldRules {
            bench: self.bench,
            at_least: game.limits(&self.at_least).map_err(|error| error.for_setting(Setting::AtLeast))?,
            at_most: game.limits(&self.at_most).map_err(|error| error.for_setting(Setting::AtMost))?,
            on_field: game.quotas(&self.on_field).map_err(|error| error.for_setting(Setting::OnField))?,
            assignments: game.assignments(&self.assignments).map_err(|error| error.for_setting(Setting::Assign))?,
            listed: self.listed.as_deref().map(|listed| game.listed(listed)).transpose()?,
        })
    }
}
