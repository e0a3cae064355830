//! Positions with a row for each frame, and two columns for each player.

use super::clock::Clock;
use super::frames::Frames;
use super::headings::{self, Heading};
use super::points::PointColumns;
use super::stream::{Stream, is_ball};
use crate::attack::tracking::{FrameTime, TraceId};
use crate::base::Result;
use crate::read::TableReader;
use crate::read::attack::plays::Choice;
use crate::read::table::{Document, Schema, Table};
use crate::read::vocabulary::FOOTBALL;

pub(in crate::read::attack) const SCHEMA: Schema<'static> = Schema::new(
    "a table of frames",
    &FOOTBALL,
    &["time", "frame", "period", "ball", "ball_state", "possession", "play", "pitch_length", "pitch_width"],
    &["time|frame", "ball"],
);

/// A time cell of this many bytes is a duration as pandas writes it. Those are slow to read, so they are read once.
const LONG_TIME_BYTES: usize = 12;

struct TraceColumns {
    trace: TraceId,
    position: PointColumns,
    /// Only the ball's is read.
    z: Option<usize>,
}

pub(in crate::read::attack) fn read<'a>(
    reader: &mut TableReader<'a>,
    document: Document<'a>,
    fps: Option<f64>,
    stream: &mut Stream,
) -> Result<()> {
    let mut table = reader.table_in(document, &SCHEMA)?;
    let mut clock = Clock::new(reader, &table, fps)?;
    let play = table.column("play");
    let mut frames = Frames::of(&table);
    let (headings, lone_columns) = headings::of(&table);
    let mut traces = trace_columns(&table, &headings, stream)?;
    stream.recorder.conventions().corner_is_top_left = true;
    while table.advance()? {
        if let Some(reason) = why_no_frame(&table, &mut clock, &traces) {
            table.skip(reason)?;
            continue;
        }
        match stream.choose_play(&mut table, play)? {
            Choice::Pass => continue,
            Choice::StartOver => traces = trace_columns(&table, &headings, stream)?,
            Choice::Take => {}
        }
        let time = clock.read(&table)?;
        if stream.begin_row(&table, time)? {
            frames.read_pitch(&table, stream)?;
            frames.read_ball_state(&table, time, true, stream);
            frames.read_possession(&table, time, stream)?;
            add_positions(&table, &traces, time, stream)?;
        }
    }
    reader.warnings.extend(lone_columns.into_iter().chain(frames.warning));
    reader.warnings.extend(clock.warning(&table));
    reader.done(table);
    Ok(())
}

#[inline]
fn add_positions(table: &Table<'_>, traces: &[TraceColumns], time: FrameTime, stream: &mut Stream) -> Result<()> {
    for columns in traces {
        match columns.position.read(table)? {
            Some(seen) if columns.z.is_some() => stream.add_ball(table, columns.trace, time, seen, columns.z)?,
            Some(seen) => stream.add(table, columns.trace, time, seen)?,
            None => {}
        }
    }
    Ok(())
}

fn why_no_frame(table: &Table<'_>, clock: &mut Clock, traces: &[TraceColumns]) -> Option<&'static str> {
    if table.cell(clock.column).len() >= LONG_TIME_BYTES || clock.read(table).is_ok() {
        return None;
    }
    if table.is_total(&[]) {
        return Some("totals");
    }
    // databallpy adds such a row for each frame that the vendor left out.
    let has_no_position = traces.iter().all(|columns| matches!(columns.position.read(table), Ok(None)));
    has_no_position.then_some("no time and no position")
}

fn trace_columns(table: &Table<'_>, headings: &[Heading], stream: &mut Stream) -> Result<Vec<TraceColumns>> {
    let mut traces = Vec::new();
    for Heading { name, team, columns, z } in headings {
        let z = z.filter(|_| is_ball(name, team));
        stream.read_height_unit(table, z);
        traces.push(TraceColumns {
            trace: stream.trace(table, name, team)?,
            position: stream.point_columns(table, *columns)?,
            z,
        });
    }
    Ok(traces)
}
