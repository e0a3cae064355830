//! The way from the rows of one or more files into a recording. It knows who is who, and gives errors their row.

use super::squads::Squads;
use crate::attack::model::Point;
use crate::attack::tracking::{Conventions, FrameTime, Identity, Recorder, Recording, Sighting, TraceId};
use crate::base::words::fold;
use crate::base::{Error, Result};
use crate::read::table::Table;
use rustc_hash::FxHashMap;

const BALL_NAMES: [&str; 3] = ["ball", "공", "ボール"];
/// Last Row's ball is player 0, of no team.
const BALL_NUMBERS: [&str; 2] = ["0", "0.0"];
/// kloppy calls a player whom the tracking could not identify by such a team and a number, as in `away_12`.
const PREFIXED_TEAMS: [&str; 2] = ["home", "away"];

/// What all spellings of one player have in common. The ball's is empty.
#[derive(Default, PartialEq, Eq, Hash)]
struct Key {
    name: String,
    team: String,
}

pub(super) struct Stream {
    recorder: Recorder,
    squads: Squads,
    traces: FxHashMap<Key, TraceId>,
}

impl Stream {
    pub(super) fn new(recorder: Recorder, squads: Squads) -> Self {
        Self { recorder, squads, traces: FxHashMap::default() }
    }

    pub(super) fn conventions(&mut self) -> &mut Conventions {
        self.recorder.conventions()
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
        let who = Identity {
            name: without_point(name),
            team: team.map(without_point),
            shirt: None,
            location: table.location(),
        };
        let trace = self.recorder.introduce(who).map_err(|error| in_row(error, table))?;
        self.traces.insert(key, trace);
        Ok(trace)
    }

    /// A team that the row lacks comes from the squads or the name. Failing those, it is empty.
    fn team_of<'a>(&'a self, name: &str, written_team: &'a str) -> &'a str {
        if !written_team.is_empty() {
            return written_team;
        }
        let name = fold(name);
        if let Some(team) = self.squads.get(&name) {
            return team;
        }
        PREFIXED_TEAMS.into_iter().find(|team| name.starts_with(&format!("{team}_"))).unwrap_or("")
    }

    pub(super) fn set_shirt(&mut self, trace: TraceId, cell: &str) {
        let shirt = cell.trim_end_matches(".0");
        self.recorder.set_shirt(trace, (!shirt.is_empty()).then(|| shirt.to_owned()));
    }

    /// Notes a row's time. Says whether its positions are wanted.
    #[inline]
    pub(super) fn begin_row(&mut self, table: &Table<'_>, time: FrameTime) -> Result<bool> {
        self.recorder.begin_row(time).map_err(|error| in_row(error, table))
    }

    #[inline]
    pub(super) fn add(&mut self, table: &Table<'_>, trace: TraceId, time: FrameTime, at: Point) -> Result<()> {
        let sighting = Sighting { time: time.seconds, at, row: table.row.number };
        self.recorder.add(trace, time.period, sighting).map_err(|error| in_row(error, table))
    }

    pub(super) fn add_ball_state(&mut self, time: FrameTime, is_dead: bool) {
        self.recorder.add_ball_state(time.seconds, is_dead);
    }

    pub(super) fn finish(self) -> Recording {
        self.recorder.finish()
    }
}

fn is_ball(name: &str, team: &str) -> bool {
    let team = fold(team);
    BALL_NAMES.contains(&fold(name).as_str()) || team == "ball" || team.is_empty() && BALL_NUMBERS.contains(&name)
}

/// pandas writes the id 7 as 7.0 in a column that has a blank.
fn without_point(id: &str) -> String {
    id.strip_suffix(".0").unwrap_or(id).to_owned()
}

/// Puts an error that has no place in the row that is being read.
#[cold]
fn in_row(error: Error, table: &Table<'_>) -> Error {
    if error.place().is_some() { error } else { error.located(&table.location()) }
}
