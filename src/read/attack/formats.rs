//! The layouts of tracking files: one row for each player and frame, or one row a frame as kloppy and Metrica write.

use super::recording::Recording;
use crate::attack::clip::Point;
use crate::base::Result;
use crate::base::Setting;
use crate::base::words::{fold, quote};
use crate::read::TableReader;
use crate::read::table::{Document, Field, Row, Schema, Table, key};
use rustc_hash::FxHashMap;

const TIME: Field = Field::new("time", "time|timestamp|seconds|t|시간|時間|時刻");
const FRAME: Field = Field::new("frame", "frame|frame_id|프레임|フレーム");
const PERIOD: Field = Field::new("period", "period|period_id|half");
const PLAYER: Field = Field::new("player", "player|player_id|name|id|선수|選手");
const TEAM: Field = Field::new("team", "team|team_id|side|팀|チーム");

pub(super) const LONG: Schema<'static> = Schema {
    what: "a table of actions (step, from, to) or of positions",
    fields: &[
        TIME,
        FRAME,
        PERIOD,
        PLAYER,
        TEAM,
        Field::new("x", ""),
        Field::new("y", ""),
        Field::new("shirt", "shirt|player_num|jersey|jersey_no"),
    ],
    required: &["time|frame", "player", "x", "y"],
    section: None,
};

const WIDE: Schema<'static> = Schema {
    what: "a table of frames",
    fields: &[TIME, FRAME, PERIOD, Field::new("ball", "ball_x|ball"), Field::new("ball_state", "")],
    required: &["time|frame", "ball"],
    section: None,
};

pub(super) fn is_wide(reader: &TableReader<'_>, document: &Document<'_>) -> bool {
    reader.fits(document, &WIDE) && !reader.fits(document, &LONG)
}

/// Reads each row's period and time.
struct Clock {
    period: Option<usize>,
    time: Option<usize>,
    frame: Option<usize>,
    fps: f64,
}

impl Clock {
    fn new(table: &Table<'_>, fps: Option<f64>) -> Result<Self> {
        let [period, time, frame] = ["period", "time", "frame"].map(|field| table.column(field));
        let unknown = || {
            table
                .file_fault("counts frames, and does not say how many make a second")
                .with_hint("give --fps, such as --fps 25")
                .for_setting(Setting::Fps)
        };
        Ok(Self { period, time, frame, fps: fps.or(time.map(|_| 1.0)).ok_or_else(unknown)? })
    }

    fn read(&self, table: &Table<'_>) -> Result<(u32, f64)> {
        let time = match table.cell(self.time) {
            _ if self.time.is_none() => table
                .count(self.frame)
                .map(|frame| frame.map(f64::from))
                .or_else(|_| table.number(self.frame))?
                .map(|frame| frame / self.fps),
            clock if clock.contains(':') => Some(seconds(clock).ok_or_else(|| {
                table
                    .cell_fault(self.time, format!("{} is not a time", quote(clock)))
                    .with_hint("write seconds, or h:mm:ss.s")
            })?),
            _ => table.number(self.time)?,
        };
        let time = table.needed(self.time.or(self.frame), time)?;
        if time.abs() > 1e10 {
            return Err(table
                .cell_fault(self.time, "this time is not in seconds")
                .with_hint("divide milliseconds by 1,000"));
        }
        Ok((table.count(self.period)?.unwrap_or(1), time))
    }
}

/// `0 days 00:07:25.1`, as pandas writes a duration, or `7:25.1`.
pub(crate) fn seconds(clock: &str) -> Option<f64> {
    let parts = clock.rsplit(' ').next()?.replace(',', ".");
    parts
        .split(':')
        .try_fold(0.0, |sum, part| Some(60.0 * sum + part.parse::<f64>().ok().filter(|part| part.is_finite())?))
}

/// A position, or `None` where it is not tracked.
fn point(table: &Table<'_>, x: Option<usize>, y: Option<usize>) -> Result<Option<Point>> {
    match (table.number(x)?, table.number(y)?) {
        (Some(x), Some(y)) if x.abs().max(y.abs()) < 1e6 => Ok(Some([x, y])),
        (None, None) => Ok(None),
        (Some(_), Some(_)) => Err(table.fault("this position is far off any pitch").with_hint("check x and y")),
        (first, _) => table.needed(if first.is_none() { x } else { y }, None),
    }
}

impl<'a> TableReader<'a> {
    pub(super) fn long(&mut self, document: Document<'a>, recording: &mut Recording) -> Result<()> {
        let mut table = self.table_in(document, &LONG)?;
        let clock = Clock::new(&table, recording.window.fps)?;
        let [player, team, x, y, shirt] = ["player", "team", "x", "y", "shirt"].map(|field| table.column(field));
        let has = |header: &str| table.header.filled().any(|(_, cell)| key(cell) == header);
        recording.in_percent |= has("playernum") && has("bgcolor");
        let (mut traces, mut identity): (FxHashMap<String, usize>, String) = Default::default();
        while table.advance()? {
            let read = clock
                .read(&table)
                .and_then(|time| table.needed(player, Some(time).filter(|_| !table.cell(player).is_empty())));
            if (read.is_err() || table.cell(team).is_empty() && table.cell(player).len() > 4)
                && table.is_total(&[player, team])
            {
                table.skip("totals")?;
                continue;
            }
            let (period, time) = read?;
            let Some(at) = recording.clock(&table, period, time)?.then(|| point(&table, x, y)).transpose()?.flatten()
            else {
                continue;
            };
            identity.clear();
            identity.extend([table.cell(player), "\t", table.cell(team)]);
            let trace = match traces.get(&identity) {
                Some(&trace) => trace,
                None => {
                    let trace = recording.trace(&table, &table.text(player), &table.text(team))?;
                    recording.traces[trace].shirt =
                        Some(table.cell(shirt).trim_end_matches(".0").to_owned()).filter(|shirt| !shirt.is_empty());
                    table.at_most(traces.len(), 100_000, "players")?;
                    *traces.entry(identity.clone()).or_insert(trace)
                }
            };
            recording.add(&table, trace, period, time, at)?;
        }
        self.done(table);
        Ok(())
    }

    pub(super) fn wide(&mut self, document: Document<'a>, recording: &mut Recording) -> Result<()> {
        let mut table = self.table_in(document, &WIDE)?;
        let clock = Clock::new(&table, recording.window.fps)?;
        let (header, state) = (&table.header, table.column("ball_state"));
        let named = |name: String| header.filled().find(|(_, cell)| fold(cell) == name).map(|(at, _)| at);
        // Metrica names a player over x alone, and their team two rows up.
        let teams = table.above.len().checked_sub(2).map_or(Row::default(), |row| table.above[row].clone());
        let mut columns = Vec::new();
        for (x, cell) in header.filled().filter(|&(at, _)| ![clock.period, clock.time, clock.frame].contains(&Some(at)))
        {
            let (name, y, team) = match cell.strip_suffix("_x").or(cell.strip_suffix("_X")) {
                Some(name) => (name, named(fold(name) + "_y"), ""),
                None => (
                    cell,
                    Some(x + 1)
                        .filter(|&y| header.cell(y).is_empty() && (!teams.cell(x).is_empty() || key(cell) == "ball")),
                    teams.cell(x),
                ),
            };
            if y.is_some() {
                columns.push((recording.trace(&table, name, team)?, Some(x), y));
            }
        }
        recording.y_down = true;
        while table.advance()? {
            if table.cell(clock.time.or(clock.frame)).len() < 12 && clock.read(&table).is_err() && table.is_total(&[]) {
                table.skip("totals")?;
                continue;
            }
            let (period, time) = clock.read(&table)?;
            if !recording.clock(&table, period, time)? {
                continue;
            }
            state.inspect(|&state| recording.ball_state(time, table.cell(state).eq_ignore_ascii_case("dead")));
            for &(trace, x, y) in &columns {
                point(&table, x, y)?.map_or(Ok(()), |at| recording.add(&table, trace, period, time, at))?;
            }
        }
        self.done(table);
        Ok(())
    }

    /// Each player's team, by the player's folded name.
    pub(super) fn squads(&mut self, file: &str) -> Result<FxHashMap<String, String>> {
        let mut table = self.table(
            file,
            &Schema {
                what: "a table of squads",
                fields: &[PLAYER, TEAM],
                required: &["player", "team"],
                section: None,
            },
        )?;
        let mut squads = FxHashMap::default();
        while table.advance()? {
            let (player, team) = (table.text(table.column("player")), table.text(table.column("team")));
            if squads.insert(fold(player.trim_end_matches(".0")), team.clone()).is_some_and(|other| other != team) {
                return Err(table
                    .fault(format!("{} is in two teams", quote(&player)))
                    .with_hint("keep one row for each player"));
            }
            table.at_most(squads.len(), 100_000, "players")?;
        }
        self.done(table);
        Ok(squads)
    }
}
