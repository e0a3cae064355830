//! `bestplan lineup`.

use super::{Request, TableOptions, bad, within};
use crate::base::Note;
use crate::base::words::{count, fold, list, quote, suggest};
use crate::base::{Error, Files, Limits, Result, Setting};
use crate::lineup::{self, Batter, Effort, Pin, Problem, Rates, Running};
use crate::plan::Plan;
use crate::read::TableReader;
use crate::read::lineup::stats::Player;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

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
    /// Use only the local search, and don't try for a proof
    #[cfg_attr(feature = "cli", arg(long))]
    pub quick: bool,
    /// The seed of the local search; by default 0
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub seed: Option<u64>,
    /// How to read the tables
    #[cfg_attr(feature = "cli", command(flatten))]
    pub table: TableOptions,
}

fn find(players: &[Player], typed: &str, flag: Setting) -> Result<usize> {
    let key = fold(typed);
    players.iter().position(|player| fold(&player.name) == key).ok_or_else(|| {
        let hint = suggest(typed, players.iter().map(|player| player.name.as_str()));
        bad(flag, format!("no player with a plate appearance is called {}", quote(typed)), hint)
    })
}

fn pair<'a>(flag: Setting, typed: &'a str, example: &str) -> Result<(&'a str, &'a str)> {
    let parts = typed.rsplit_once('=').map(|(name, value)| (name, value.trim()));
    parts.ok_or_else(|| bad(flag, format!("{} has no =", quote(typed)), format!("as in {example}")))
}

impl Request for LineupRequest {
    fn run(&self, files: &dyn Files, limits: &Limits) -> Result<Plan> {
        let mut reader = TableReader::new(files, &self.table);
        let stats = reader
            .stats(&self.stats, self.team.as_deref(), self.year.as_deref())
            .map_err(|error| error.for_setting(Setting::Stats))?;
        let mut players = stats.players;
        self.assign_groups(&mut players, &mut reader)?;
        let (batting, benched) = self.choose(&players)?;
        let running = match self.running.as_deref().map(|typed| (typed, fold(typed).replace('-', ""))) {
            None => Running::Mlb,
            Some((_, name)) if name == "mlb" => Running::Mlb,
            Some((_, name)) if name == "slowpitch" => Running::Slowpitch,
            Some((_, name)) if name == "station" => Running::Station,
            Some((file, _)) => Running::Table(reader.transitions(file).map_err(|error| match error.place() {
                None if !file.contains('.') => {
                    error.with_hint("choose mlb, slowpitch, station, or a file of transition counts")
                }
                _ => error,
            })?),
        };
        reader.check_overrides()?;

        let shrink = within(Setting::Shrink, self.shrink.unwrap_or(50.0), 0.0..=1e9)?;
        let average = Rates::from_fn(|event| players.iter().map(|player| player.counts.to_array()[event]).sum());
        let batter = |&at: &usize| {
            let Player { name, counts, group } = &players[at];
            Batter {
                name: name.clone(),
                plate_appearances: counts.total() as u64,
                rates: counts.shrunk(average, shrink),
                group: group.clone(),
            }
        };
        let mut batters: Vec<Batter> = batting.iter().map(batter).collect();
        if batters.iter().all(|batter| batter.rates.on_base() > 1.0 - 1e-12) {
            return Err(Error::new("these batters never make an out, so an inning would not end")
                .with_hint("check the AB and H columns")
                .in_file(&self.stats));
        }
        running.complete(&mut batters, stats.known)?;
        let problem = Problem {
            pins: self.pin.iter().map(|typed| pin(typed, &players, &batting)).collect::<Result<_>>()?,
            in_a_row: self.limits_in_a_row(&players)?,
            innings: within(Setting::Innings, self.innings.unwrap_or(9), 1..=100)?,
            run_cap: self.run_cap.map(|cap| within(Setting::RunCap, cap, 1..=100_000)).transpose()?,
            home_run_cap: self.home_run_cap.map(|cap| within(Setting::HomeRunCap, cap, 0..=100_000)).transpose()?,
            as_listed: self.as_listed,
            batters,
            running,
            shrink,
        };
        reader.warnings.extend(strays(&problem).map(Note::unsorted));
        let effort = Effort {
            top: within(Setting::Top, self.top.unwrap_or(5), 1..=100_000)?,
            quick: self.quick,
            seed: self.seed.unwrap_or(0),
        };
        let mut plan = lineup::solve(problem, effort, limits)?;
        plan.left_out = benched.into_iter().map(|at| players[at].name.clone()).collect();
        Ok(Plan::Lineup(plan).with_inputs(reader.readings, reader.warnings))
    }
}

/// Where the team is split into groups, a blank or a group of one is likely a slip, which no limit would catch.
fn strays(problem: &Problem) -> Option<String> {
    let size = |group: &String| problem.batters.iter().filter(|batter| batter.group.as_ref() == Some(group)).count();
    let groups: BTreeSet<&String> = problem.batters.iter().flat_map(|batter| &batter.group).collect();
    let stray = |Batter { name, group, .. }: &Batter| match group {
        None => (groups.len() > 1).then(|| format!("{name} (no group)")),
        Some(group) => (groups.len() > 2 && size(group) == 1 && !problem.in_a_row.contains_key(group))
            .then(|| format!("{name} (group {group})")),
    };
    let strays: Vec<String> = problem.batters.iter().filter_map(stray).collect();
    (!problem.in_a_row.is_empty() && !strays.is_empty()).then(|| format!("no --in-a-row limit counts {}", list(strays)))
}

fn pin(typed: &str, players: &[Player], batting: &[usize]) -> Result<Pin> {
    let (name, slots) = pair(Setting::Pin, typed, "\"Ada Elm=4\" or \"Ada Elm=1-3\"")?;
    let (at, (first, last)) =
        (find(players, name, Setting::Pin)?, slots.split_once(['-', '–']).unwrap_or((slots, slots)));
    let name = players[at].name.clone();
    match (first.trim().parse(), last.trim().parse()) {
        _ if !batting.contains(&at) => Err(bad(
            Setting::Pin,
            format!("{name} is not batting"),
            "drop the pin, or let them bat: see --without, --player and --batters all",
        )),
        (Ok(first @ 1..), Ok(last)) if first <= last && last <= batting.len() => Ok(Pin { name, first, last }),
        _ => Err(bad(
            Setting::Pin,
            format!("{} is not a slot or a range of slots", quote(slots)),
            format!("the slots are 1 to {}", batting.len()),
        )),
    }
}

impl LineupRequest {
    /// Who bats, in the listed order, and who is there but left out.
    fn choose(&self, players: &[Player]) -> Result<(Vec<usize>, Vec<usize>)> {
        let named = |names: &[String], flag: Setting| {
            names.iter().map(|name| find(players, name, flag)).collect::<Result<Vec<_>>>()
        };
        let (mut batting, absent) = (named(&self.player, Setting::Player)?, named(&self.without, Setting::Without)?);
        if let Some((_, &twice)) = batting.iter().enumerate().find(|&(at, player)| batting[..at].contains(player)) {
            return Err(bad(
                Setting::Player,
                format!("{} is named twice", players[twice].name),
                "a namesake is NAME#2",
            ));
        }
        let present: Vec<usize> = (0..players.len()).filter(|at| !absent.contains(at)).collect();
        batting.retain(|at| !absent.contains(at));
        if self.player.is_empty() {
            let wanted = match self.batters.as_deref().map(|typed| (typed, typed.parse())) {
                None => present.len().min(9),
                Some((typed, _)) if fold(typed) == "all" => present.len(),
                Some((_, Ok(wanted))) if wanted <= present.len() => wanted,
                Some((typed, _)) => {
                    return Err(bad(
                        Setting::Batters,
                        format!("cannot choose {} of {}", quote(typed), count(present.len(), "player")),
                        "give a smaller number, or all",
                    ));
                }
            };
            batting.clone_from(&present);
            batting.sort_by(|&a, &b| players[b].counts.total().total_cmp(&players[a].counts.total()));
            batting.truncate(wanted);
            batting.sort_unstable();
        }
        if !(4..=20).contains(&batting.len()) {
            let error = Error::new(format!("a lineup has 4 to 20 batters, not {}", batting.len()));
            return Err(error.with_hint("choose them with --batters N, --player or --team"));
        }
        let benched = present.into_iter().filter(|at| !batting.contains(at)).collect();
        Ok((batting, benched))
    }

    fn assign_groups(&self, players: &mut [Player], reader: &mut TableReader<'_>) -> Result<()> {
        for (name, group, origin) in self.groups.as_deref().map_or(Ok(Vec::new()), |file| reader.groups(file))? {
            let at = find(players, &name, Setting::Groups).map_err(|error| error.located(&origin))?;
            players[at].group = Some(group).filter(|group| !group.is_empty());
        }
        for typed in &self.group {
            let (name, group) = pair(Setting::Group, typed, "\"Ada Elm=F\"")?;
            let player = &mut players[find(players, name, Setting::Group)?];
            let old = std::mem::replace(&mut player.group, Some(group.to_owned()).filter(|group| !group.is_empty()));
            let left = old.filter(|old| fold(old) != fold(group) && !self.in_a_row.is_empty());
            reader.warnings.extend(
                left.map(|old| format!("a player has one group, so {} does not count as {old}", player.name))
                    .map(Note::unsorted),
            );
        }
        // Groups match without case, and keep their first spelling.
        let mut spellings = BTreeMap::new();
        players
            .iter_mut()
            .flat_map(|player| &mut player.group)
            .for_each(|group| *group = spellings.entry(fold(group)).or_insert(group.clone()).clone());
        Ok(())
    }

    fn limits_in_a_row(&self, players: &[Player]) -> Result<BTreeMap<String, usize>> {
        let groups: BTreeSet<&str> = players.iter().filter_map(|player| player.group.as_deref()).collect();
        let limit = |typed: &String| {
            let (name, most) = pair(Setting::InARow, typed, "M=2")?;
            let group = groups.iter().find(|group| fold(group) == fold(name)).ok_or_else(|| {
                let hint = if groups.is_empty() {
                    "give groups with --group, --groups or a Group column".into()
                } else {
                    suggest(name, groups.iter().copied())
                };
                bad(Setting::InARow, format!("no player is in group {}", quote(name)), hint)
            })?;
            let most = most
                .parse()
                .ok()
                .filter(|&most| most > 0)
                .ok_or_else(|| bad(Setting::InARow, format!("{} is not 1 or more", quote(most)), "as in M=2"))?;
            Ok(((*group).to_owned(), most))
        };
        self.in_a_row.iter().map(limit).collect()
    }
}
