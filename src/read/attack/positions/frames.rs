//! What a row of either layout may say beside its time and positions: the ball's state, who has it, and the size of
//! the pitch.

use super::MOST_NAMES;
use super::names::without_point;
use super::stream::Stream;
use crate::attack::model::Pitch;
use crate::attack::tracking::{FrameTime, Label};
use crate::base::words::{fold, quote};
use crate::base::{Note, NoteKind, Phrase, Result, Setting, phrase};
use crate::read::table::{Table, is_missing};
use crate::read::vocabulary::FOOTBALL;
use rustc_hash::FxHashMap;

pub(super) struct Frames {
    ball_state: Option<usize>,
    /// The ball's state as it was last spelt, and whether that means dead.
    state: (String, bool),
    /// For the first state that is not known.
    pub warning: Option<Note>,
    possession: Option<usize>,
    /// The spellings met in that column.
    labels: FxHashMap<String, Label>,
    /// The columns of the length and the width.
    pitch: Option<(usize, usize)>,
}

impl Frames {
    pub(super) fn of(table: &Table<'_>) -> Self {
        Self {
            ball_state: table.column("ball_state"),
            state: (String::new(), false),
            warning: None,
            possession: table.column("possession"),
            labels: FxHashMap::default(),
            pitch: table.column("pitch_length").zip(table.column("pitch_width")),
        }
    }

    #[inline]
    pub(super) fn read_pitch(&self, table: &Table<'_>, stream: &mut Stream) -> Result<()> {
        if let Some((length, width)) = self.pitch
            && stream.recorder.conventions().pitch.is_none()
        {
            let sides = side(table, length, "pitch_length=")?.zip(side(table, width, "pitch_width=")?);
            stream.recorder.conventions().pitch = sides.map(|(length, width)| Pitch { length, width });
        }
        Ok(())
    }

    /// A blank is a ball in play, but only in a row that `has_ball`: the players' rows may leave it out.
    #[inline]
    pub(super) fn read_ball_state(&mut self, table: &Table<'_>, time: FrameTime, has_ball: bool, stream: &mut Stream) {
        let Some(column) = self.ball_state.filter(|_| stream.recorder.is_in_window(time.seconds)) else { return };
        let cell = table.cell(column);
        if !has_ball && is_missing(cell) {
            return;
        }
        if cell != self.state.0 {
            self.learn_state(table, column);
        }
        stream.recorder.add_ball_state(time, self.state.1);
    }

    #[inline]
    pub(super) fn read_possession(&mut self, table: &Table<'_>, time: FrameTime, stream: &mut Stream) -> Result<()> {
        let Some(column) = self.possession.filter(|_| stream.recorder.wants_possession()) else { return Ok(()) };
        let cell = table.cell(column);
        if is_missing(cell) {
            return Ok(());
        }
        let label = match self.labels.get(cell) {
            Some(&known) => known,
            None => {
                table.at_most(self.labels.len(), MOST_NAMES, "words for who has the ball")?;
                let label = stream.recorder.label(&without_point(&fold(cell)));
                self.labels.insert(cell.to_owned(), label);
                label
            }
        };
        stream.recorder.add_possession(time, label);
        Ok(())
    }

    #[cold]
    fn learn_state(&mut self, table: &Table<'_>, column: usize) {
        let cell = table.cell(column);
        let word = cell.strip_suffix(".0").unwrap_or(cell);
        let is_dead = FOOTBALL.means("dead", word);
        self.state = (cell.to_owned(), is_dead);
        if !is_dead && !is_missing(cell) && !FOOTBALL.means("alive", word) && self.warning.is_none() {
            let text = format!("the ball's state {} is neither alive nor dead, and is taken as alive", quote(cell));
            self.warning = Some(Note::new(NoteKind::DoubtfulReading, text).located(table.cell_location(column)));
        }
    }
}

/// `no_column` is the choice of columns that leaves this one out.
fn side(table: &Table<'_>, column: usize, no_column: &str) -> Result<Option<f64>> {
    let metres = table.number(column)?;
    if metres.is_none_or(|metres| Pitch::SIDES.contains(&metres)) {
        return Ok(metres);
    }
    let error = table.cell_fault(column, format!("{} is no side of a pitch in metres", quote(table.cell(column))));
    Err(error.with_advice(phrase!["correct it, or leave it out with ", Phrase::set(Setting::Column, no_column)]))
}
