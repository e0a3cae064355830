//! Picks one team's or one year's rows from a league table.

use crate::base::words::{fold, quote, suggest};
use crate::base::{Error, Location, Note, NoteKind, Remedy, Result, Setting, phrase};
use crate::read::base_name;
use crate::read::table::Table;

/// No more of a column's values than this are kept for hints.
const MOST_SEEN: usize = 300;

/// The value that is wanted in one column, and the values that the column has had.
pub(super) struct Filter<'a> {
    field: &'static str,
    setting: Setting,
    column: Option<usize>,
    wanted: Option<&'a str>,
    seen: Vec<String>,
    has_matched: bool,
}

impl<'a> Filter<'a> {
    pub(super) fn new(table: &Table<'_>, field: &'static str, setting: Setting, wanted: Option<&'a str>) -> Self {
        Self { field, setting, column: table.column(field), wanted, seen: Vec::new(), has_matched: false }
    }

    /// Whether the table's row is wanted. Its value is noted in any case.
    pub(super) fn passes(&mut self, table: &Table<'_>) -> bool {
        // A year that has been through a data frame may come as `2023.0`.
        let value = table.cell(self.column).trim_end_matches(".0");
        if !value.is_empty() && self.seen.len() < MOST_SEEN && !self.seen.iter().any(|seen| seen == value) {
            self.seen.push(value.to_owned());
        }
        // A renamed club is listed as `old/new`.
        let mut names = value.split('/').chain([value]);
        let passes = self.wanted.is_none_or(|wanted| names.any(|name| fold(name) == fold(wanted)));
        self.has_matched |= passes;
        passes
    }

    /// Once all rows are read, fails if none had the value that was wanted.
    pub(super) fn check_matched(&self, file: &str) -> Result<()> {
        let Some(wanted) = self.wanted else { return Ok(()) };
        let field = self.field;
        if self.column.is_none() {
            let error = Error::not_found(format!("has no {field} column")).in_file(file);
            return Err(error.with_advice(phrase!["leave out ", self.setting]));
        }
        if !self.has_matched {
            let error = Error::not_found(format!("has no {field} {}", quote(wanted))).in_file(file);
            let hint = suggest(wanted, self.seen.iter().map(String::as_str));
            return Err(error.with_hint(hint).for_setting(self.setting));
        }
        Ok(())
    }

    /// A warning if no value was chosen and the rows had several.
    pub(super) fn warning(&self, file: &str) -> Option<Note> {
        if self.wanted.is_some() || self.seen.len() < 2 {
            return None;
        }
        let choose = phrase!["choose one with ", self.setting];
        let finding = format!("{}: its rows are from {} {}s; ", base_name(file), self.seen.len(), self.field);
        let note = Note::new(NoteKind::SeveralTeamsOrYears, phrase![finding, choose.clone()]);
        Some(note.located(Location::in_file(file)).with_remedy(Remedy::new(choose)))
    }
}
