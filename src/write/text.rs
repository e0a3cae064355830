//! Pieces that every terminal report uses.

use crate::base::words::{count, list, printable};
use crate::base::{Reading, Status};
use comfy_table::{CellAlignment, Table, presets};

/// A report gives no more reasons than this for the rows skipped in one table.
const MOST_REASONS: usize = 20;

/// Lines of text, parted into paragraphs.
#[derive(Default)]
pub(super) struct Report(String);

impl Report {
    pub(super) fn line(&mut self, text: impl AsRef<str>) {
        self.0 += printable(text.as_ref()).trim_end();
        self.0.push('\n');
    }

    pub(super) fn gap(&mut self) {
        if !self.0.is_empty() && !self.0.ends_with("\n\n") {
            self.0.push('\n');
        }
    }

    /// A table as a paragraph. A heading that starts with `>` is set to the right, with its column.
    pub(super) fn table(&mut self, headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) {
        let mut table = Table::new();
        table.load_style(presets::NOTHING).set_header(headings.iter().map(|heading| heading.trim_start_matches('>')));
        table.add_rows(rows.into_iter().map(|row| row.iter().map(|cell| printable(cell)).collect::<Vec<_>>()));
        for (column, heading) in table.column_iter_mut().zip(headings) {
            if heading.starts_with('>') {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }
        self.gap();
        for line in table.lines() {
            self.line(format!(" {line}"));
        }
        self.gap();
    }

    /// Ends the report with how each table was read.
    pub(super) fn finish(mut self, inputs: &[Reading]) -> String {
        self.gap();
        for reading in inputs {
            self.columns_read(reading);
            self.rows_skipped(&reading.skipped);
        }
        self.0.trim_end().to_owned() + "\n"
    }

    fn columns_read(&mut self, reading: &Reading) {
        let mut used = Vec::new();
        for (field, header) in &reading.columns {
            match header {
                Some(header) if reading.joins_names && ["first", "last"].contains(&field.as_str()) => {
                    used.push(format!("{header} as part of the name"));
                }
                Some(header) if header.eq_ignore_ascii_case(field) => used.push(header.clone()),
                Some(header) => used.push(format!("{header} as {field}")),
                None => {}
            }
        }
        let sheet = reading.sheet.as_ref().map_or(String::new(), |sheet| format!(", sheet {sheet}"));
        self.line(format!("Read {}{sheet}: {}.", reading.file, used.join(", ")));
    }

    /// A line for each of the first reasons, with its rows.
    fn rows_skipped(&mut self, skipped: &[(usize, String)]) {
        let mut shown: Vec<(&String, Vec<usize>)> = Vec::new();
        let mut has_more = false;
        for (row, reason) in skipped {
            if let Some((_, rows)) = shown.iter_mut().find(|(known, _)| *known == reason) {
                rows.push(*row);
            } else if shown.len() < MOST_REASONS {
                shown.push((reason, vec![*row]));
            } else {
                has_more = true;
            }
        }
        for (reason, rows) in &shown {
            self.line(format!("  Skipped row{} {}: {reason}.", if rows.len() > 1 { "s" } else { "" }, list(rows)));
        }
        if has_more {
            self.line(format!("  Skipped {} in all; --json lists them.", count(skipped.len(), "row")));
        }
    }
}

/// The first line of a plan that is none.
pub(super) fn no_plan(status: Status, reason: Option<&String>) -> Option<String> {
    let word = match status {
        Status::Impossible => "Impossible",
        Status::Unknown => "Unknown",
        Status::Optimal | Status::BestFound => return None,
    };
    Some(format!("{word}: {}.", reason.map_or("there is no plan", String::as_str)))
}

pub(super) fn percent(chance: f64) -> String {
    format!("{:.1}%", 100.0 * chance)
}
