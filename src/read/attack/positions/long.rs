//! Positions with a row for each player and frame: `time,team,player,x,y`.

use super::MOST_NAMES;
use super::clock::Clock;
use super::frames::Frames;
use super::names;
use super::points::Seen;
use super::stream::Stream;
use crate::attack::tracking::{FrameTime, TraceId};
use crate::base::Result;
use crate::read::TableReader;
use crate::read::attack::plays::Choice;
use crate::read::table::{Document, Schema, Table};
use crate::read::vocabulary::FOOTBALL;
use rustc_hash::FxHashMap;

pub(in crate::read::attack) const SCHEMA: Schema<'static> = Schema::new(
    "a table of actions (step, from, to) or of positions",
    &FOOTBALL,
    &[
        "time",
        "frame",
        "period",
        "player",
        "team",
        "x",
        "y",
        "full_name",
        "shirt",
        "z",
        "ball_state",
        "possession",
        "play",
        "pitch_length",
        "pitch_width",
    ],
    &["time|frame", "player", "x", "y"],
);

/// A name of no more bytes than this, with no team, is taken for the ball's without a search for a label of totals.
const BALL_NAME_BYTES: usize = "ball".len();
/// As Last Row's README says.
const LAST_ROW_FPS: f64 = 20.0;

pub(in crate::read::attack) fn read<'a>(
    reader: &mut TableReader<'a>,
    document: Document<'a>,
    fps: Option<f64>,
    stream: &mut Stream,
) -> Result<()> {
    let mut table = reader.table_in(document, &SCHEMA)?;
    let mut clock = clock(reader, &table, fps, stream)?;
    let play = table.column("play");
    let position = stream.point_columns(&table, position_columns(&table)?)?;
    let mut frames = Frames::of(&table);
    let mut players = Players::of(&mut table);
    stream.read_height_unit(&table, players.z);
    while table.advance()? {
        let time = players.time_of_row(&mut clock, &table);
        // Looking for a label is slow, so only a row that is odd in some way is looked at.
        if (time.is_err() || players.lacks_team(&table)) && table.is_total(&[players.name, players.team]) {
            table.skip("totals")?;
            continue;
        }
        match stream.choose_play(&mut table, play)? {
            Choice::Pass => continue,
            Choice::StartOver => players.traces.clear(),
            Choice::Take => {}
        }
        let time = time?;
        if !stream.begin_row(&table, time)? {
            continue;
        }
        frames.read_pitch(&table, stream)?;
        let is_ball = match position.read(&table)? {
            Some(seen) => players.add(&table, time, seen, stream)?,
            None => false,
        };
        frames.read_ball_state(&table, time, is_ball, stream);
        frames.read_possession(&table, time, stream)?;
    }
    reader.warnings.extend(frames.warning);
    reader.warnings.extend(clock.warning(&table));
    reader.done(table);
    Ok(())
}

fn position_columns(table: &Table<'_>) -> Result<[usize; 2]> {
    let [x, y] = ["x", "y"].map(|field| table.column(field));
    x.zip(y).map(<[usize; 2]>::from).ok_or_else(|| table.file_fault("has no columns for x and y"))
}

/// The table's clock. The files that are published as Last Row settle their frame rate and their coordinates.
fn clock(reader: &mut TableReader<'_>, table: &Table<'_>, fps: Option<f64>, stream: &mut Stream) -> Result<Clock> {
    let signs = table.header.filled().filter(|(_, header)| FOOTBALL.means("last_row", header));
    if signs.count() < 2 {
        return Clock::new(reader, table, fps);
    }
    let conventions = stream.recorder.conventions();
    conventions.in_percent = Some("as in all Last Row files");
    if fps.is_some() || table.column("time").is_some() {
        return Clock::new(reader, table, fps);
    }
    conventions.remarks = vec![format!("There are {LAST_ROW_FPS} frames a second, as in all Last Row files.")];
    Clock::new(reader, table, Some(LAST_ROW_FPS))
}

/// The columns that say whose a row is, and the spellings met in them, so that each is folded only once.
struct Players {
    name: Option<usize>,
    full_name: Option<usize>,
    team: Option<usize>,
    shirt: Option<usize>,
    /// Only the ball's is read.
    z: Option<usize>,
    /// By name and team, with a tab between.
    traces: FxHashMap<String, TraceId>,
    /// This row's key. It is kept to spare an allocation for each row.
    spelling: String,
}

impl Players {
    fn of(table: &mut Table<'_>) -> Self {
        Self {
            name: table.column("player"),
            full_name: names::column(table),
            team: table.column("team"),
            shirt: table.column("shirt"),
            z: table.column("z"),
            traces: FxHashMap::default(),
            spelling: String::new(),
        }
    }

    /// The row's time, if it has that and a player.
    #[inline]
    fn time_of_row(&self, clock: &mut Clock, table: &Table<'_>) -> Result<FrameTime> {
        let time = clock.read(table)?;
        let has_player = !table.cell(self.name).is_empty();
        table.needed(self.name, has_player.then_some(time))
    }

    #[inline]
    fn lacks_team(&self, table: &Table<'_>) -> bool {
        table.cell(self.team).is_empty() && table.cell(self.name).len() > BALL_NAME_BYTES
    }

    /// Adds the row's position to its trace. Says whether that is the ball's.
    #[inline]
    fn add(&mut self, table: &Table<'_>, time: FrameTime, seen: Seen, stream: &mut Stream) -> Result<bool> {
        let trace = self.trace(table, stream)?;
        let is_ball = stream.is_ball(trace);
        if is_ball {
            stream.add_ball(table, trace, time, seen, self.z)?;
        } else {
            stream.add(table, trace, time, seen)?;
        }
        Ok(is_ball)
    }

    #[inline]
    fn trace(&mut self, table: &Table<'_>, stream: &mut Stream) -> Result<TraceId> {
        self.spelling.clear();
        self.spelling.extend([table.cell(self.name), "\t", table.cell(self.team)]);
        match self.traces.get(&self.spelling) {
            Some(&known) => Ok(known),
            None => self.learn_spelling(table, stream),
        }
    }

    #[cold]
    fn learn_spelling(&mut self, table: &Table<'_>, stream: &mut Stream) -> Result<TraceId> {
        let trace = stream.trace(table, &table.text(self.name), &table.text(self.team))?;
        stream.recorder.describe(trace, names::name(table, self.full_name), names::shirt(table, self.shirt));
        table.at_most(self.traces.len(), MOST_NAMES, "players")?;
        self.traces.insert(self.spelling.clone(), trace);
        Ok(trace)
    }
}
