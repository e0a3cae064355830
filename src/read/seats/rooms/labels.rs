//! A list of seat labels, however it is laid out: down a column, along a line, or with a mixture of separators.

use super::cells::cells_of;
use crate::base::words::fold;
use crate::base::{Location, Result};
use crate::read::TableReader;

/// What such a list may hold beside labels, without case.
const NOT_LABELS: [&str; 7] = ["", "seat", "seats", "label", "```", "좌석", "座席"];

pub(crate) struct ListedLabel {
    pub typed: String,
    pub location: Location,
}

pub(crate) fn labels(reader: &mut TableReader<'_>, file: &str) -> Result<Vec<ListedLabel>> {
    let document = reader.document(file)?;
    let mut labels = Vec::new();
    let mut add = |line: usize, typed: &str| {
        if !NOT_LABELS.contains(&fold(typed).as_str()) {
            let location = Location::in_file(file).at(format!("line {line}"));
            labels.push(ListedLabel { typed: typed.to_owned(), location });
        }
    };
    for cell in document.sheets().iter().flat_map(|sheet| cells_of(&sheet.rows)) {
        add(cell.line, &cell.text);
    }
    // This is not a table: every mark parts labels, even inside quotes.
    for (line, text) in (1..).zip(document.text()?.unwrap_or_default().lines()) {
        for typed in text.split([',', ';', '\t']) {
            add(line, typed.trim().trim_matches('"'));
        }
    }
    Ok(labels)
}
