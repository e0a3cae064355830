//! `bestplan lineup`: flag text and files to a [`Team`].
//!
//! [`flags`] has the request, [`players`] and [`field`] each take a part of it, and [`typed`] reads the forms that they
//! share. [`given`] has an editor's values. The league's rules for batting are here.

mod field;
mod flags;
mod given;
mod players;
mod typed;

pub use flags::LineupRequest;

use super::run::{Request, Sealed};
use crate::base::words::fold;
use crate::base::{Files, Limits, Result, Setting};
use crate::lineup::{Given, Running, Team};
use crate::plan::Plan;
use crate::read::TableReader;
use crate::read::lineup::read_transitions;
use typed::{name_and_value, number, range};

impl Sealed for LineupRequest {}

impl Request for LineupRequest {
    fn run(&self, files: &dyn Files, limits: &Limits) -> Result<Plan> {
        self.run_with(&given::Given::default(), files, limits)
    }
}

impl LineupRequest {
    fn run_with(&self, given: &given::Given, files: &dyn Files, limits: &Limits) -> Result<Plan> {
        let mut reader = TableReader::new(files, &self.table);
        let plan = self.team(given, &mut reader)?.solve(limits)?;
        Ok(Plan::Lineup(plan).with_inputs(reader.readings, reader.warnings))
    }

    fn team(&self, given: &given::Given, reader: &mut TableReader<'_>) -> Result<Team> {
        let mut team = self.set_field(self.players(&given.players, reader)?, given)?;
        team = set_if_given(team, self.choose, Team::with_choice_of);
        // A mistake in who bats is reported before any in the rules.
        team.check_who_bats()?;

        if let Some(typed) = &self.running {
            team = team.with_running(running(typed, reader)?);
        }
        reader.check_overrides()?;
        team = self.set_pins_and_limits(team)?;
        Ok(self.set_numbers(self.set_league(team)).with_as_listed(self.as_listed).with_quick(self.quick))
    }

    fn set_pins_and_limits(&self, mut team: Team) -> Result<Team> {
        for typed in &self.pin {
            let (name, slots) = name_and_value(Setting::Pin, typed, "\"Ada Elm=4\" or \"Ada Elm=1-3\"")?;
            team = team.with_given_pin(name.to_owned(), Given::new(range(slots), slots));
        }
        for typed in &self.in_a_row {
            let (group, most) = name_and_value(Setting::InARow, typed, "M=2")?;
            team = team.with_given_in_a_row(group.to_owned(), number(most));
        }
        Ok(team)
    }

    fn set_league(&self, team: Team) -> Team {
        let team = set_if_given(team, self.walk_to_second.clone(), Team::with_walk_to_second);
        self.automatic_out.iter().copied().fold(team, Team::with_automatic_out).with_wheel(self.wheel)
    }

    /// Those that are not given keep the team's defaults.
    fn set_numbers(&self, mut team: Team) -> Team {
        team = set_if_given(team, self.innings, Team::with_innings);
        team = set_if_given(team, self.shrink, Team::with_shrink);
        team = set_if_given(team, self.run_cap, Team::with_run_cap);
        team = set_if_given(team, self.home_run_cap, Team::with_home_run_cap);
        team = set_if_given(team, self.open_innings, Team::with_open_innings);
        team = set_if_given(team, self.top, Team::with_top);
        set_if_given(team, self.seed, Team::with_seed)
    }
}

fn set_if_given<T>(team: Team, value: Option<T>, set: fn(Team, T) -> Team) -> Team {
    match value {
        Some(value) => set(team, value),
        None => team,
    }
}

/// A model by its name, or else from the file of that name.
fn running(typed: &str, reader: &mut TableReader<'_>) -> Result<Running> {
    match fold(typed).replace('-', "").as_str() {
        "mlb" => Ok(Running::Mlb),
        "slowpitch" => Ok(Running::Slowpitch),
        "station" => Ok(Running::Station),
        _ => read_transitions(reader, typed).map(Running::Table).map_err(|error| {
            let may_be_misspelt_model = error.place().is_none() && !typed.contains('.');
            if may_be_misspelt_model {
                error.with_hint("choose mlb, slowpitch, station, or a file of transition counts")
            } else {
                error
            }
        }),
    }
}
