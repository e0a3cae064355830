//! Gathers cells into sheets, within the limits of a whole workbook. Only cells that hold something are kept, so one in
//! a far corner costs little.

use super::sheet::{Merged, Sheet};
use crate::base::{Error, Result};
use crate::read::table::row::{Look, Row};
use calamine::Dimensions;
use std::collections::BTreeMap;
use std::ops::Range;

pub(super) const MOST_TEXT: usize = 256 << 20;
pub(super) const MOST_CELLS: usize = 20_000_000;
/// A row takes about as much memory as this many cells.
const ROW_WEIGHT: usize = 4;

/// A row and a column, from 0.
pub(super) type Position = (usize, usize);

pub(in crate::read::table) fn too_large(how: String) -> Error {
    Error::too_large(format!("{how}, the limit for a workbook")).with_hint("save the sheet as CSV")
}

pub(super) fn too_many_cells() -> Error {
    too_large(format!("spans more than {} million cells", MOST_CELLS / 1_000_000))
}

pub(super) fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::malformed(format!("cannot be read as a workbook, and may be damaged, cut short or locked ({cause})"))
        .with_hint("export it again, or open it in a spreadsheet and save it as xlsx or CSV, without a password")
}

/// The merged cells that calamine found.
pub(super) fn merged(ranges: std::result::Result<Vec<Dimensions>, impl std::fmt::Display>) -> Result<Vec<Merged>> {
    let of = |Dimensions { start, end }| Merged {
        top: (start.0 as usize).saturating_add(1),
        left: start.1 as usize,
        bottom: (end.0 as usize).saturating_add(1),
        right: end.1 as usize,
    };
    Ok(ranges.map_err(damaged)?.into_iter().map(of).collect())
}

/// What a sheet says beside its cells' values.
#[derive(Default)]
pub(super) struct Extras {
    /// From 0, in order.
    pub hidden_rows: Vec<Range<usize>>,
    pub merged: Vec<Merged>,
    /// The text of cells whose values would mislead.
    pub texts: BTreeMap<Position, String>,
}

pub(super) struct Collector {
    rows: Vec<Row>,
    /// Those of the sheet that is being gathered.
    pub extras: Extras,
    cells_left: usize,
    text_left: usize,
}

impl Collector {
    pub(super) fn new() -> Self {
        Self { rows: Vec::new(), extras: Extras::default(), cells_left: MOST_CELLS, text_left: MOST_TEXT }
    }

    /// Cells must come in reading order.
    pub(super) fn put(&mut self, (row, column): Position, text: &str, look: Look) -> Result<()> {
        let own_text = self.extras.texts.remove(&(row, column));
        let text = own_text.as_deref().unwrap_or(text);
        if text.trim().is_empty() {
            return Ok(());
        }
        let number = row.saturating_add(1);
        if self.rows.last().is_none_or(|last| last.number != number) {
            self.spend(ROW_WEIGHT, 0)?;
            self.rows.push(Row { number, ..Row::default() });
        }
        let last = self.rows.len() - 1;
        let blanks = column.saturating_sub(self.rows[last].cells.len());
        self.spend(blanks.saturating_add(1), text.len())?;
        let row = &mut self.rows[last];
        row.cells.extend(std::iter::repeat_n("", blanks));
        row.cells.push_field(text);
        if look != Look::Plain {
            row.look = look;
        }
        Ok(())
    }

    pub(super) fn spend(&mut self, cells: usize, text: usize) -> Result<()> {
        self.cells_left = self.cells_left.checked_sub(cells).ok_or_else(too_many_cells)?;
        let too_much_text = || too_large(format!("holds over {} MB of text", MOST_TEXT >> 20));
        self.text_left = self.text_left.checked_sub(text).ok_or_else(too_much_text)?;
        Ok(())
    }

    /// The sheet of the cells that were put since the last one.
    pub(super) fn finish(&mut self, name: String, hidden: bool) -> Result<Sheet> {
        let Extras { hidden_rows, mut merged, .. } = std::mem::take(&mut self.extras);
        let mut rows = std::mem::take(&mut self.rows);
        for row in &mut rows {
            let run = hidden_rows.partition_point(|run| run.end < row.number);
            if hidden_rows.get(run).is_some_and(|run| run.start < row.number) {
                row.look = Look::Hidden;
            }
        }
        merged.retain(|merged| merged.top <= merged.bottom && merged.left <= merged.right);
        merged.sort_unstable();
        for merged in &merged {
            self.spend_on_copies(merged, &rows)?;
        }
        Ok(Sheet { name, hidden, rows, merged })
    }

    /// A table repeats a merged cell on each row that it reaches.
    fn spend_on_copies(&mut self, merged: &Merged, rows: &[Row]) -> Result<()> {
        let reached = &rows[rows.partition_point(|row| row.number < merged.top)..];
        let copies = reached.partition_point(|row| row.number <= merged.bottom).saturating_sub(1);
        match reached.first().map_or(0, |row| row.cell(merged.left).len()) {
            0 => Ok(()),
            length => self.spend(copies.saturating_mul(merged.left + 1), copies.saturating_mul(length)),
        }
    }
}
