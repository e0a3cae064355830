//! A column of a seat list that is none of its fields, and so is a tag or else a note.

use super::list::List;
use crate::base::words::quote;
use crate::base::{Error, Note, NoteKind, Result};
use crate::read::seats::rooms::cells::Source;
use crate::read::seats::rooms::unused;
use crate::read::table::{Table, is_error, truth};
use crate::read::vocabulary::ROOMS;
use crate::seats::model::{tag, tags};
use std::ops::Range;

const BROKEN: &str = "broken";
/// A header with a word for one of these may say where a seat is, or how many there are.
const TELLING_TERMS: [&str; 7] = ["x", "y", "columns", "count", "capacity", "room", "building"];

pub(super) struct TagColumn {
    pub column: usize,
    tag: String,
    /// The room and the seats of each line that says yes.
    marked: Vec<(usize, Range<usize>)>,
    /// How many cells are a yes or a no in words. A 0 or a 1 could be any number.
    answers: usize,
    /// The first cell that is neither true nor false.
    fault: Option<Error>,
    /// Whether its header or a cell says something of a seat that a plan should heed.
    is_telling: bool,
    /// Whether its header asks if a seat can be used, which as a tag has no effect.
    is_availability: bool,
}

fn is_known_tag(tag: &str) -> bool {
    [tags::LEFT, tags::WHEELCHAIR, tags::AISLE, BROKEN].contains(&tag)
}

impl TagColumn {
    pub(super) fn all_in(table: &Table<'_>) -> Vec<Self> {
        table.unused().map(Self::new).collect()
    }

    fn new((column, header): (usize, &str)) -> Self {
        let tag = tag(header);
        let is_telling = is_known_tag(&tag) || unused::may_count(header, &TELLING_TERMS);
        let is_availability = tag != BROKEN && (ROOMS.means("availability", header) || unused::may_close(header));
        Self { column, tag, marked: Vec::new(), answers: 0, fault: None, is_telling, is_availability }
    }

    pub(super) fn read_cell(&mut self, table: &Table<'_>, room: usize, seats: Range<usize>) {
        // As it is written, since an error is no answer.
        let cell = table.row.cell(self.column);
        let cell = if is_error(cell) { cell } else { table.cell(self.column) };
        let Some(is_marked) = truth(cell) else {
            if self.fault.is_none() {
                self.fault = Some(table.cell_fault(self.column, format!("{} is neither true nor false", quote(cell))));
            }
            self.is_telling = self.is_telling || is_known_tag(&tag(cell)) || unused::may_close(cell);
            return;
        };
        if cell.starts_with(char::is_alphabetic) {
            self.answers += 1;
        }
        if is_marked {
            self.marked.push((room, seats));
        }
    }

    /// Its tag, unless it is a note or says nothing.
    pub(super) fn tag_read(&self) -> Option<&str> {
        let says_something = self.answers > 0 || !self.marked.is_empty();
        (self.fault.is_none() && says_something).then_some(&self.tag)
    }

    /// Whether it is taken for a note, though it looks meant to count.
    pub(super) fn is_missed(&self) -> bool {
        self.fault.is_some() && (self.is_telling || self.answers > 0)
    }

    /// A column such as `available` is a tag like any other, so it takes no seat out.
    pub(super) fn idle_warning(&self, source: &Source<'_>) -> Option<Note> {
        let text =
            format!("the column {} is only a tag; to take seats out, use a column \"{BROKEN}\"", quote(&self.tag));
        (self.is_availability && self.fault.is_none()).then(|| source.file_warning(NoteKind::PartLeftOut, text))
    }

    /// Tags its seats, of which the rooms have `seats` in all.
    pub(super) fn mark(self, rooms: &mut [List], seats: usize) -> Result<()> {
        if let Some(fault) = self.fault {
            // A column that is mostly answers is a tag with a slip in it. Any other is a note.
            if 2 * self.answers >= seats {
                return Err(fault.with_hint("write TRUE or FALSE, or leave it blank"));
            }
            return Ok(());
        }
        for (room, marked) in self.marked {
            for seat in &mut rooms[room].listed.seats[marked] {
                if self.tag == BROKEN {
                    seat.broken = true;
                } else {
                    seat.tags.push(self.tag.clone());
                }
            }
        }
        Ok(())
    }
}
