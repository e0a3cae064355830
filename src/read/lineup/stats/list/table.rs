//! Names under a header, beside such columns as a group, a shirt or positions.

use crate::base::Result;
use crate::lineup::FieldPosition;
use crate::read::TableReader;
use crate::read::lineup::entry::{Entry, Source};
use crate::read::lineup::limit::MOST_ROWS;
use crate::read::lineup::names::unnumbered;
use crate::read::lineup::positions::{PositionColumns, take_columns};
use crate::read::lineup::selection::Selection;
use crate::read::lineup::stats::columns::{COUNTS, Layout};
use crate::read::lineup::stats::filter::{Filters, Match};
use crate::read::lineup::stats::names::Who;
use crate::read::table::{Document, Found, Schema};
use crate::read::vocabulary::BATTING;

pub(super) const LIST: Schema<'static> = Schema::new(
    "a list of players",
    &BATTING,
    &["name", "first", "last", "id", "number", "team", "year", "group", "positions", "prefers"],
    &["name|first|last"],
);
const COUNTED: Schema<'static> = Schema::new("a table of counts", &BATTING, &COUNTS, &[]);
/// A figure with this many digits is a date or a telephone number.
const LONGEST_COUNT: usize = 6;

/// Whether the document has a header over names, and nothing that may be batting counts.
pub(in crate::read::lineup::stats) fn is_table(reader: &TableReader<'_>, document: &Document<'_>) -> bool {
    // One header may be a player's name, as So is, and 1B, 2B and 3B may be their positions.
    let has_counts = reader.headers(document, &COUNTED).iter().any(|found| {
        let is_position = |column: usize| FieldPosition::named(found.header_row().cell(column)).is_some();
        found.columns().filter(|&(_, column)| !is_position(column)).count() > 1
    });
    let is_list = |found: &Found| {
        let (_, header, rows) = found.rows();
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let is_count = |(_, cell): (usize, &str)| COUNTS.iter().any(|field| BATTING.means(field, cell));
        found.is_whole()
            && (header.filled().count() > 1 || found.is_chosen("name"))
            && !rows.is_empty()
            && !header.filled().any(is_count)
            && !(0..width).any(|column| has_unknown_figures(found, column))
    };
    !has_counts && reader.headers(document, &LIST).first().is_some_and(is_list)
}

fn has_unknown_figures(found: &Found, column: usize) -> bool {
    let header = found.header_row().cell(column);
    let terms = ["positions", "prefers", "age", "born", "remark", "roster figure"];
    let is_known = found.columns().any(|(_, known)| known == column)
        || terms.iter().any(|term| BATTING.means(term, header.trim_end_matches(char::is_numeric)));
    let is_figure = |cell: &str| {
        let digits = cell.chars().filter(|c| c.is_numeric()).count();
        cell.trim_start_matches(['.', ',', '-']).starts_with(char::is_numeric) && digits <= LONGEST_COUNT
    };
    // Cells beyond the header are a value that has been split, which the table reports with its place.
    let is_within = column < found.header_row().cells.len();
    is_within
        && !is_known
        && 2 * found.cells_under(column).filter(|cell| is_figure(cell)).count() > found.cells_under(column).count()
}

pub(in crate::read::lineup::stats) fn read_table<'a>(
    reader: &mut TableReader<'a>,
    document: Document<'a>,
    selection: Selection<'_>,
) -> Result<Source> {
    let mut table = reader.table_in(document, &LIST)?;
    let columns = ["positions", "prefers"].map(|field| take_columns(&mut table, field));
    let (layout, sample) = (Layout::of(&table), table.look_ahead()?);
    let positions = PositionColumns::of(&table, columns, &sample);
    let mut filters = Filters::of(&table, &layout, selection, &sample);
    let mut entries = Vec::new();
    while table.advance()? {
        let Who { name, id } = Who::in_row(&table);
        let name = unnumbered(&name).to_owned();
        if name.is_empty() || table.is_total(&[table.column("name")]) {
            table.skip("totals or notes")?;
        } else if filters.test(&table) != Match::No {
            let group = table.text(table.column("group"));
            entries.push(Entry { name, id, group, places: positions.places(&table), ..Entry::default() });
            table.at_most(entries.len(), MOST_ROWS, "players")?;
        }
    }
    let misses = filters.finish(reader, table.file())?;
    let source = Source { entries, is_list: true, misses, choices: filters.choices(), ..layout.source(&table) };
    positions.record(&mut table);
    reader.done(table);
    Ok(Source { position_doubts: positions.doubts, ..source })
}
