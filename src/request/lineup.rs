//! `bestplan lineup`: flag text and files to a [`Team`].

use super::TableOptions;
use super::run::{Request, Sealed};
use crate::base::words::{fold, quote};
use crate::base::{Error, Files, Limits, Location, Result, Setting};
use crate::lineup::{Given, Running, Team};
use crate::plan::Plan;
use crate::read::TableReader;
use crate::read::lineup::{read_groups, read_players, read_transitions};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// A team's statistics, who bats, and the league's rules.
///
/// ```
/// use bestplan::request::{LineupRequest, Request};
/// use bestplan::{Limits, Plan, Status};
/// use std::collections::BTreeMap;
///
/// let stats = "Name,AB,H,2B,3B,HR,BB\nAda,50,9,0,0,0,1\nBo,50,20,2,0,0,15\nCy,50,18,5,0,8,2\nDi,50,12,1,0,0,3\n";
/// let mut request = LineupRequest::default();
/// request.stats = "team.csv".into();
/// request.pin = vec!["di=4".into()];
/// let files = BTreeMap::from([("team.csv", stats)]);
/// let Plan::Lineup(plan) = request.run(&files, &Limits::default())? else { unreachable!() };
/// assert_eq!((plan.status, plan.order.join(" ")), (Status::Optimal, "Bo Cy Ada Di".into()));
/// # Ok::<(), bestplan::Error>(())
/// ```
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct LineupRequest {
    /// A table with at least Name, AB, H, 2B, 3B, HR and BB
    pub stats: String,
    /// Take only this team's rows from a league table
    #[cfg_attr(feature = "cli", arg(long))]
    pub team: Option<String>,
    /// Take only this year's rows
    #[cfg_attr(feature = "cli", arg(long))]
    pub year: Option<String>,
    /// Who bats, in the listed order; repeatable
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    pub player: Vec<String>,
    /// Who is absent; repeatable
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    pub without: Vec<String>,
    /// Without --player, this many with the most plate appearances bat; by default 9
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|all"))]
    pub batters: Option<String>,
    /// By default 9
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub innings: Option<usize>,
    /// How runners move: mlb (the default), slowpitch, station, or a file of transition counts
    #[cfg_attr(feature = "cli", arg(long, value_name = "MODEL"))]
    pub running: Option<String>,
    /// Pull each batter toward the average by this many plate appearances; by default 50
    #[cfg_attr(feature = "cli", arg(long, value_name = "PA"))]
    pub shrink: Option<f64>,
    /// Fix a slot or a range, as NAME=4 or NAME=1-3; repeatable
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME=SLOTS"))]
    pub pin: Vec<String>,
    /// Put a player in a group; repeatable
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME=G"))]
    pub group: Vec<String>,
    /// A table of name and group
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE"))]
    pub groups: Option<String>,
    /// At most N of a group in a row, also from the last slot to the first; repeatable
    #[cfg_attr(feature = "cli", arg(long, value_name = "G=N"))]
    pub in_a_row: Vec<String>,
    /// An inning ends at N runs
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub run_cap: Option<usize>,
    /// After N home runs in the game, each further one is an out
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub home_run_cap: Option<usize>,
    /// Score the listed order and don't search
    #[cfg_attr(feature = "cli", arg(long))]
    pub as_listed: bool,
    /// Give this many orders in all; by default 5
    #[cfg_attr(feature = "cli", arg(long, value_name = "K"))]
    pub top: Option<usize>,
    /// Stop at a good order and a close bound, and don't try for a proof
    #[cfg_attr(feature = "cli", arg(long))]
    pub quick: bool,
    /// The seed of the local search; by default 0
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub seed: Option<u64>,
    /// How to read the tables
    #[cfg_attr(feature = "cli", command(flatten))]
    pub table: TableOptions,
}

impl Sealed for LineupRequest {}

impl Request for LineupRequest {
    fn run(&self, files: &dyn Files, limits: &Limits) -> Result<Plan> {
        let mut reader = TableReader::new(files, &self.table);
        let plan = self.team(&mut reader)?.solve(limits)?;
        Ok(Plan::Lineup(plan).with_inputs(reader.readings, reader.warnings))
    }
}

impl LineupRequest {
    fn team(&self, reader: &mut TableReader<'_>) -> Result<Team> {
        let players = read_players(reader, &self.stats, self.team.as_deref(), self.year.as_deref())
            .map_err(|error| error.for_setting(Setting::Stats))?;
        let mut team = Team::new(players).read_from(Location::in_file(&self.stats));
        team = self.set_groups(team, reader)?;
        team = self.set_who_bats(team);
        // A mistake in who bats is reported before any in the rules.
        team.check_who_bats()?;

        if let Some(typed) = &self.running {
            team = team.with_running(running(typed, reader)?);
        }
        reader.check_overrides()?;
        team = self.set_pins_and_limits(team)?;
        Ok(self.set_numbers(team).with_as_listed(self.as_listed).with_quick(self.quick))
    }

    fn set_groups(&self, mut team: Team, reader: &mut TableReader<'_>) -> Result<Team> {
        if let Some(file) = &self.groups {
            for row in read_groups(reader, file)? {
                team = team.with_group_from_table(row.name, row.group, row.location);
            }
        }
        for typed in &self.group {
            let (name, group) = name_and_value(Setting::Group, typed, "\"Ada Elm=F\"")?;
            team = team.with_group(name, group);
        }
        Ok(team)
    }

    fn set_who_bats(&self, mut team: Team) -> Team {
        team = team.with_batters(&self.player);
        for name in &self.without {
            team = team.without(name);
        }
        match &self.batters {
            None => team,
            Some(typed) if fold(typed) == "all" => team.with_everyone_batting(),
            Some(typed) => team.with_given_batter_count(number(typed)),
        }
    }

    fn set_pins_and_limits(&self, mut team: Team) -> Result<Team> {
        for typed in &self.pin {
            let (name, slots) = name_and_value(Setting::Pin, typed, "\"Ada Elm=4\" or \"Ada Elm=1-3\"")?;
            team = team.with_given_pin(name.to_owned(), Given::new(slot_range(slots), slots));
        }
        for typed in &self.in_a_row {
            let (group, most) = name_and_value(Setting::InARow, typed, "M=2")?;
            team = team.with_given_in_a_row(group.to_owned(), number(most));
        }
        Ok(team)
    }

    /// Those that are not given keep the team's defaults.
    fn set_numbers(&self, mut team: Team) -> Team {
        team = set_if_given(team, self.innings, Team::with_innings);
        team = set_if_given(team, self.shrink, Team::with_shrink);
        team = set_if_given(team, self.run_cap, Team::with_run_cap);
        team = set_if_given(team, self.home_run_cap, Team::with_home_run_cap);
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

/// The two sides of `NAME=VALUE`. The name may itself have an `=`.
fn name_and_value<'a>(setting: Setting, typed: &'a str, example: &str) -> Result<(&'a str, &'a str)> {
    match typed.rsplit_once('=') {
        Some((name, value)) => Ok((name, value.trim())),
        None => {
            let error = Error::invalid(format!("{} has no =", quote(typed)));
            Err(error.with_hint(format!("as in {example}")).for_setting(setting))
        }
    }
}

fn number(typed: &str) -> Given<usize> {
    Given::new(typed.parse().ok(), typed)
}

/// `4` or `1-3`.
fn slot_range(typed: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = typed.split_once(['-', '–']).unwrap_or((typed, typed));
    Some(first.trim().parse().ok()?..=last.trim().parse().ok()?)
}
