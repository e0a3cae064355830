//! The way from the rows of one or more files into a recording. It knows who is who, and gives errors their row.

use super::names::without_point;
use super::points::{Measures, PointColumns, Seen};
use super::squads::Squads;
use super::units::{self, SpaceUnit, Written};
use crate::attack::tracking::{FrameTime, Identity, Recorder, Recording, Role, Sighting, TraceId};
use crate::base::words::fold;
use crate::base::{Error, Result};
use crate::read::TableReader;
use crate::read::attack::plays::{Choice, Plays};
use crate::read::table::{Table, is_missing};
use crate::read::vocabulary::FOOTBALL;
use rustc_hash::FxHashMap;

/// kloppy calls a player whom the tracking could not identify by such a team and a number, as in `away_12`.
/// databallpy calls every player so.
const PREFIXED_TEAMS: [&str; 2] = ["home", "away"];

/// What all spellings of one player have in common. The ball's is empty.
#[derive(Default, PartialEq, Eq, Hash)]
struct Key {
    name: String,
    team: String,
}

pub(in crate::read::attack) struct Stream {
    pub(super) recorder: Recorder,
    squads: Squads,
    plays: Plays,
    measures: Measures,
    traces: FxHashMap<Key, TraceId>,
    ball: Option<TraceId>,
    /// The place of the file that is being read.
    file: usize,
}

impl Stream {
    pub(in crate::read::attack) fn new(recorder: Recorder, squads: Squads, plays: Plays) -> Self {
        Self {
            recorder,
            squads,
            plays,
            measures: Measures::default(),
            traces: FxHashMap::default(),
            ball: None,
            file: 0,
        }
    }

    pub(in crate::read::attack) fn begin_file(&mut self, place: usize) {
        self.file = place;
    }

    /// Makes ready to read positions from the columns of x and y, in whatever unit their headers give.
    pub(super) fn point_columns(&mut self, table: &Table<'_>, columns: [usize; 2]) -> Result<PointColumns> {
        self.measures.columns(table, columns, self.recorder.conventions())
    }

    /// After [`Choice::StartOver`], no earlier trace may be used.
    #[inline]
    pub(super) fn choose_play(&mut self, table: &mut Table<'_>, column: Option<usize>) -> Result<Choice> {
        let choice = self.plays.choose(table, column)?;
        if choice == Choice::StartOver {
            self.recorder.start_over();
            self.traces.clear();
            self.ball = None;
        }
        Ok(choice)
    }

    #[inline]
    pub(super) fn is_ball(&self, trace: TraceId) -> bool {
        self.ball == Some(trace)
    }

    /// The trace of a player or the ball, which is started if it is new.
    pub(super) fn trace(&mut self, table: &Table<'_>, name: &str, written_team: &str) -> Result<TraceId> {
        let team = (!is_ball(name, written_team)).then(|| self.team_of(name, written_team));
        let key = match team {
            Some(team) => Key { name: without_point(&fold(name)), team: without_point(&fold(team)) },
            None => Key::default(),
        };
        if let Some(&known) = self.traces.get(&key) {
            return Ok(known);
        }
        let member = self.squads.get(&key.name).filter(|_| team.is_some());
        let who = Identity {
            name: without_point(name),
            full_name: member.and_then(|member| member.name.clone()),
            team: team.map(without_point),
            shirt: member.and_then(|member| member.shirt.clone()),
            role: team.and_then(role_of),
            location: table.location(),
        };
        let is_ball = who.team.is_none();
        let trace = self.recorder.introduce(who).map_err(|error| in_row(error, table))?;
        if is_ball {
            self.ball = Some(trace);
        }
        self.traces.insert(key, trace);
        Ok(trace)
    }

    /// A team that the row lacks comes from the squads or the name. Failing those, it is empty.
    fn team_of<'a>(&'a self, name: &str, written_team: &'a str) -> &'a str {
        if !written_team.is_empty() {
            return written_team;
        }
        let name = fold(name);
        if let Some(member) = self.squads.get(&name) {
            return &member.team;
        }
        let is_prefix =
            |team: &&str| name.strip_prefix(team).is_some_and(|rest| rest.starts_with(|c: char| !c.is_alphabetic()));
        PREFIXED_TEAMS.into_iter().find(is_prefix).unwrap_or("")
    }

    /// Notes a row's time. Says whether its positions are wanted.
    #[inline]
    pub(super) fn begin_row(&mut self, table: &Table<'_>, time: FrameTime) -> Result<bool> {
        self.recorder.begin_row(time).map_err(|error| in_row(error, table))
    }

    #[inline]
    pub(super) fn add(&mut self, table: &Table<'_>, trace: TraceId, time: FrameTime, seen: Seen) -> Result<()> {
        let sighting = |at| Sighting::new(time.seconds, at, self.file, table.row.number);
        match seen {
            Seen::At(at) => {
                self.recorder.add(trace, time.period, sighting(at)).map_err(|error| in_row(error, table))?
            }
            Seen::Mark(at) => self.recorder.add_mark(trace, sighting(at)),
        }
        Ok(())
    }

    /// Adds the ball's position, and its height if the column `z` has one.
    #[inline]
    pub(super) fn add_ball(
        &mut self,
        table: &Table<'_>,
        trace: TraceId,
        time: FrameTime,
        seen: Seen,
        z: Option<usize>,
    ) -> Result<()> {
        // A route needs no height, so any text may stand there.
        let height = table.number(z).ok().flatten();
        let seen = seen.at_height(height);
        if let (Seen::At(_), Some(height)) = (seen, height) {
            self.recorder.add_ball_height(time, height);
        }
        self.add(table, trace, time, seen)
    }

    /// Notes the unit that the header gives the column of the ball's height, if any.
    pub(super) fn read_height_unit(&mut self, table: &Table<'_>, z: Option<usize>) {
        if let Some(Written::Known(SpaceUnit::Length(unit))) = z.map(|z| units::of_column(table, z, units::SPACE)) {
            self.recorder.conventions().height_unit = Some(unit);
        }
    }

    /// Whether there are players, and the squads have none of them.
    pub(in crate::read::attack) fn has_only_strangers(&self) -> bool {
        let mut players = self.traces.keys().filter(|key| !key.name.is_empty()).peekable();
        players.peek().is_some() && !players.any(|key| self.squads.contains_key(&key.name))
    }

    pub(in crate::read::attack) fn finish(mut self, reader: &mut TableReader<'_>) -> Result<Recording> {
        let conventions = self.recorder.conventions();
        conventions.remarks.extend(self.plays.settle(reader)?);
        reader.warnings.extend(self.measures.warnings(conventions.unit));
        Ok(self.recorder.finish())
    }
}

pub(super) fn is_ball(name: &str, team: &str) -> bool {
    // Last Row's ball is player 0, and a player may be called Bola.
    let is_teamless_ball = || is_missing(team) && FOOTBALL.means("teamless_ball", &without_point(name));
    let is_team_of_ball = || FOOTBALL.means("ball_name", team) || FOOTBALL.means("ball_team", team);
    FOOTBALL.means("ball_name", name) || is_team_of_ball() || is_teamless_ball()
}

fn role_of(team: &str) -> Option<Role> {
    let roles = [("attackers", Role::Attacker), ("officials", Role::Official)];
    roles.into_iter().find(|(term, _)| FOOTBALL.means(term, team)).map(|(_, role)| role)
}

/// Puts an error that has no place in the row that is being read.
#[cold]
fn in_row(error: Error, table: &Table<'_>) -> Error {
    if error.place().is_some() { error } else { error.located(&table.location()) }
}
