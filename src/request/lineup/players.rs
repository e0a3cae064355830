//! The flags and files that say who the players are, and who of them bats.

use super::LineupRequest;
use super::typed::{name_and_value, number};
use crate::base::words::fold;
use crate::base::{Location, Result, Setting};
use crate::lineup::{PlayerRecord, Role, Team};
use crate::read::TableReader;
use crate::read::lineup::{Selection, Squad, read_groups, read_roles, read_squad};

impl LineupRequest {
    /// Those who are `given`, or else those in the stats files.
    pub(super) fn players(&self, given: &[PlayerRecord], reader: &mut TableReader<'_>) -> Result<Team> {
        let (squad, team) = if given.is_empty() {
            let squad = self.squad(reader)?;
            let team = Team::new(squad.players()).read_from(Location::in_file(&self.stats));
            (squad, team)
        } else {
            (Squad::default(), Team::new(given.iter().map(PlayerRecord::player).collect::<Result<Vec<_>>>()?))
        };
        let team = self.roles(&squad, given, reader)?.into_iter().fold(team, Team::with_role);
        Ok(self.set_who_bats(self.set_groups(team, reader)?))
    }

    pub(super) fn squad(&self, reader: &mut TableReader<'_>) -> Result<Squad> {
        let files: Vec<&str> = self.stats_files().collect();
        let selection = Selection {
            team: self.team.as_deref(),
            year: self.year.as_deref(),
            named: &[&self.player[..], &self.add].concat(),
            is_only_file: files.iter().all(|&file| file == self.stats),
        };
        read_squad(reader, &files, selection).map_err(|error| error.for_setting(Setting::Stats))
    }

    pub(super) fn stats_files(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.stats).chain(&self.more_stats).map(String::as_str)
    }

    pub(super) fn roles(
        &self,
        squad: &Squad,
        given: &[PlayerRecord],
        reader: &mut TableReader<'_>,
    ) -> Result<Vec<Role>> {
        let mut roles = Vec::new();
        if let Some(file) = &self.roles {
            let others = given.iter().map(|player| &player.name).chain(&self.add);
            let names: Vec<&str> = squad.names().chain(others.map(|name| name.trim())).collect();
            roles = read_roles(reader, file, &names).map_err(|error| error.for_setting(Setting::Roles))?;
        }
        if self.positions_matter() {
            reader.warnings.extend(squad.doubts_of_positions(&roles));
        }
        if self.positions_matter() || self.roles.is_some() {
            reader.warnings.extend(squad.wishes_out_of_reach(&roles));
        }
        Ok(roles)
    }

    fn positions_matter(&self) -> bool {
        let rules = [&self.at_least, &self.at_most, &self.on_field, &self.assign];
        self.choose.is_some() || self.field || self.bench.is_some() || rules.iter().any(|given| !given.is_empty())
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
        for name in &self.add {
            team = team.with_added(name);
        }
        for name in &self.without {
            team = team.without(name);
        }
        match &self.batters {
            None => team,
            Some(typed) if fold(typed) == "all" => team.with_everyone_batting(),
            Some(typed) => team.with_given_batter_count(number(typed)),
        }
    }
}
