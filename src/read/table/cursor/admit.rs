//! Whether the row that a table has reached is data, and fits its header.

use super::{Table, is_unit};
use crate::base::words::quote;
use crate::base::{Error, Phrase, Result, Setting, phrase};
use crate::read::table::cell::{UNSAVED_FORMULA, error_cell};

impl Table<'_> {
    /// Whether this row is data. If not it is skipped, and if it doesn't fit the header that is an error.
    pub(in crate::read) fn admit_row(&mut self) -> Result<bool> {
        if let Some(reason) = self.why_not_data() {
            self.skip(reason)?;
            return Ok(false);
        }
        if self.is_from_a_sheet() {
            self.check_formulas()?;
        } else {
            self.check_width()?;
        }
        self.check_repeated_columns()?;
        self.is_taken = true;
        Ok(true)
    }

    /// Why this row is no data in a table of any kind.
    fn why_not_data(&self) -> Option<&'static str> {
        let mut used = self.columns.iter().flatten().peekable();
        if used.peek().is_some() && used.all(|&at| self.row.cell(at) == self.header.cell(at)) {
            return Some("repeats the header");
        }
        let first = self.row.cell(0);
        if first.starts_with("```") || first.starts_with("# ") && self.row.filled().nth(1).is_none() {
            return Some("a comment");
        }
        (self.rows_read == 1 && self.row.filled().all(|(_, cell)| is_unit(cell))).then_some("units")
    }

    /// In text, a cell beyond the header means that a value has been split, and those after it are out of place.
    fn check_width(&self) -> Result<()> {
        let (width, cells) = (self.header.cells.len(), self.row.cells.len());
        if (width..cells).all(|at| self.row.cell(at).is_empty()) {
            return Ok(());
        }
        let error = self.fault(format!("has {cells} cells, but the header has {width}"));
        Err(error.with_hint("put quotes round a value that holds the separator, as in \"Lee, Ann\" or \"12,5\""))
    }

    /// A header may be repeated for as long as it doesn't matter which of its columns is read.
    fn check_repeated_columns(&self) -> Result<()> {
        for (field, columns) in self.fields.iter().zip(&self.columns) {
            let Some((&first, others)) = columns.split_first() else { continue };
            let Some(&other) = others.iter().find(|&&other| self.row.cell(other) != self.row.cell(first)) else {
                continue;
            };
            let header = quote(self.header.cell(other));
            let message = format!("columns {} and {} are both {header}, and differ here", first + 1, other + 1);
            let choice = Phrase::set(Setting::Column, format!("{field}=#{}", first + 1));
            let error = Error::ambiguous(message).located(&self.location());
            return Err(error.with_advice(phrase![
                "choose one, as in ",
                choice,
                ", or if they are two lists, put one under the other"
            ]));
        }
        Ok(())
    }

    /// A formula that was never worked out could come to anything. In a line of totals it does no harm.
    fn check_formulas(&self) -> Result<()> {
        match self.used.iter().find(|&&column| self.row.cell(column) == UNSAVED_FORMULA) {
            Some(&column) if !self.is_total(&[self.column("name")]) => {
                Err(error_cell(UNSAVED_FORMULA).located(&self.cell_location(column)))
            }
            _ => Ok(()),
        }
    }
}
