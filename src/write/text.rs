//! Pieces that every terminal report uses.

use crate::base::words::{count, list, printable};
use crate::base::{Reading, Status};
use comfy_table::{CellAlignment, Table, presets};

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
        for (column, _) in table.column_iter_mut().zip(headings).filter(|(_, heading)| heading.starts_with('>')) {
            column.set_cell_alignment(CellAlignment::Right);
        }
        self.gap();
        table.lines().for_each(|line| self.line(format!(" {line}")));
        self.gap();
    }

    /// Ends the report with how each table was read.
    pub(super) fn finish(mut self, inputs: &[Reading]) -> String {
        self.gap();
        for reading in inputs {
            let sheet = reading.sheet.as_ref().map_or(String::new(), |sheet| format!(", sheet {sheet}"));
            let used = reading.columns.iter().filter_map(|(field, header)| {
                header.as_ref().map(|header| {
                    if header.eq_ignore_ascii_case(field) { header.clone() } else { format!("{header} as {field}") }
                })
            });
            self.line(format!("Read {}{sheet}: {}.", reading.file, used.collect::<Vec<_>>().join(", ")));
            let mut reasons: Vec<(&String, Vec<usize>)> = Vec::new();
            for (row, reason) in &reading.skipped {
                match reasons.iter_mut().take(20).find(|(known, _)| *known == reason) {
                    Some((_, rows)) => rows.push(*row),
                    None => reasons.push((reason, vec![*row])),
                }
            }
            for (reason, rows) in reasons.iter().take(20) {
                self.line(format!("  Skipped row{} {}: {reason}.", if rows.len() > 1 { "s" } else { "" }, list(rows)));
            }
            if reasons.len() > 20 {
                self.line(format!("  Skipped {} in all; --json lists them.", count(reading.skipped.len(), "row")));
            }
        }
        self.0.trim_end().to_owned() + "\n"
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
