//! Batting statistics as scorebooks and sites export them. Rows become lines, and lines become players.
//!
//! - [`header`]: finds the table, and its columns by their headers.
//! - [`contents`]: the columns that only their contents give away.
//! - [`columns`]: the further columns that say whose a row is, and what it is for.
//! - [`rows`]: which rows are batters' lines.
//! - [`line`]: one such row, read with the next three.
//! - [`names`]: a row's name and id.
//! - [`counts`]: a row's counts, as they stand.
//! - [`events`]: those counts as the events of the model.
//! - [`filter`]: picks one team's rows, or those of some [`years`].
//! - [`players`]: which lines are one player's, and which of them to add up.
//! - [`findings`]: what was left out or assumed on the way. [`finding`] words each kind.
//! - [`list`]: a file with names and no counts.

mod columns;
mod contents;
mod counts;
mod events;
mod filter;
mod finding;
mod findings;
mod header;
mod line;
mod list;
mod names;
mod players;
mod rows;
mod years;

pub(super) use names::written_name;

use super::entry::Source;
use super::positions::PositionColumns;
use super::selection::Selection;
use crate::base::{Error, Result, Setting, phrase};
use crate::read::TableReader;
use crate::read::table::{Document, Schema};
use columns::Layout;
use filter::Filters;
use findings::Findings;

/// The players of a table of counts or of a list of names.
pub(super) fn read_source(reader: &mut TableReader<'_>, file: &str, selection: Selection<'_>) -> Result<Source> {
    let document = reader.document(file)?;
    // A list with a second baseman has a row that looks like the header of some doubles.
    if let Some(schema) = header::fitting(reader, &document)
        && (schema.required.len() > 1 || !list::is_table(reader, &document))
    {
        return read_counts(reader, document, Some(schema), selection);
    }
    let source = if list::is_table(reader, &document) {
        list::read_table(reader, document, selection)?
    } else if let Some(source) = list::read_lines(reader, &document, selection)? {
        source
    } else {
        // This fails, and names the columns that are missing.
        return read_counts(reader, document, None, selection);
    };
    reader.warnings.extend(list::warn_of_namesakes(&source));
    Ok(source)
}

fn read_counts<'a>(
    reader: &mut TableReader<'a>,
    document: Document<'a>,
    schema: Option<&Schema<'_>>,
    selection: Selection<'_>,
) -> Result<Source> {
    let file = &document.file.clone();
    let (mut table, position_columns) = header::open(reader, document, schema)?;
    let layout = Layout::of(&table);
    let sample = table.look_ahead()?;
    let positions = PositionColumns::of(&table, position_columns, &sample);
    let mut filters = Filters::of(&table, &layout, selection, &sample);
    let carry = rows::Carry::of(&table, &layout, &sample);
    reader.warnings.extend(carry.warnings(&table));
    let mut findings = Findings::default();
    let lines = rows::read(&mut table, &layout, &positions, carry, &mut filters, &mut findings)?;
    let misses = filters.finish(reader, file)?;
    counts::check_not_rates(&table, lines.iter().map(|line| line.counts))?;

    let never_together = selection.team.is_some() && selection.year.is_some() && lines.is_empty();
    let entries = players::join(lines, &layout, selection, &mut findings);
    if entries.is_empty() && (selection.is_only_file || selection.team.or(selection.year).is_none()) {
        return Err(no_players(never_together).in_file(file));
    }
    let warnings = findings.report(&mut table, file)?;
    reader.warnings.extend(warnings);

    let is_list = entries.iter().all(|entry| entry.stretches.is_empty());
    let has = |field: &str| !is_list && table.column(field).is_some();
    let source = Source {
        has_strikeouts: has("SO"),
        has_errors: has("ROE"),
        has_positions: positions.has_positions(),
        entries,
        is_list,
        misses,
        choices: filters.choices(),
        ..layout.source(&table)
    };
    positions.record(&mut table);
    reader.done(table);
    Ok(Source { position_doubts: positions.doubts, ..source })
}

/// `never_together` says that the team has rows and the year has rows, but none is of both.
pub(super) fn no_players(never_together: bool) -> Error {
    let message =
        if never_together { "has no rows for this team in this year" } else { "has no batter with a plate appearance" };
    Error::not_found(message).with_advice(phrase!["check the file, ", Setting::Team, " and ", Setting::Year])
}
