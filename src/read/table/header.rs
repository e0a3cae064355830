//! Tries rows as the header of a kind of table, and says which column holds which field.

use super::row::Row;
use crate::base::words::fold;
use std::borrow::Cow;

/// A longer cell is prose.
const LONGEST_HEADER: usize = 200;

/// Something that a table may have a column for.
#[derive(Debug, Clone)]
pub(in crate::read) struct Field {
    pub name: &'static str,
    /// Its other headers, parted by `|`. Where a table has several, the earliest here is taken.
    pub aliases: Cow<'static, str>,
}

impl Field {
    pub(in crate::read) const fn new(name: &'static str, aliases: &'static str) -> Self {
        Self { name, aliases: Cow::Borrowed(aliases) }
    }
}

/// One kind of table.
pub(in crate::read) struct Schema<'a> {
    /// Such as "a roster".
    pub what: &'static str,
    pub fields: &'a [Field],
    /// Each entry lists fields, parted by `|`, of which the table must have one.
    pub required: &'a [&'static str],
    /// In a header of two rows, the group of columns to read.
    pub section: Option<&'static str>,
}

/// A row tried as the header.
#[derive(Debug, Clone, Default)]
pub(super) struct Header {
    /// Its place among the rows that were searched.
    pub index: usize,
    /// The columns of each field. More than one means that its header is repeated.
    pub columns: Vec<Vec<usize>>,
    /// The entries of [`Schema::required`] that it lacks.
    pub missing: Vec<&'static str>,
    /// The user's choices of columns that it has a use for.
    pub overrides_used: Vec<String>,
}

/// A header without case, accents, spacing or punctuation. The signs that make `BB%` differ from `BB` stay.
pub(in crate::read) fn key(header: &str) -> String {
    fold(header).chars().filter(|&c| c.is_alphanumeric() || "%/+#".contains(c)).collect()
}

impl Header {
    /// Whether it has all that is required, and how many fields it has.
    pub(super) fn rank(&self) -> (bool, usize) {
        (self.missing.is_empty(), self.columns.iter().filter(|columns| !columns.is_empty()).count())
    }
}

/// A cell that could be a header, as keys.
struct Heading {
    column: usize,
    whole: String,
    /// Up to any bracket: a unit, as in `Time [s]`, is not part of the name.
    without_unit: String,
}

/// A row that is being tried as the header.
struct Candidate<'a> {
    row: &'a Row,
    headings: Vec<Heading>,
}

impl<'a> Candidate<'a> {
    fn new(row: &'a Row) -> Self {
        let heading = |(column, cell): (usize, &str)| Heading {
            column,
            whole: key(cell),
            without_unit: key(cell.split(['(', '[', '（']).next().unwrap_or(cell)),
        };
        let worded = row.filled().filter(|(_, cell)| cell.len() < LONGEST_HEADER && cell.parse::<f64>().is_err());
        Self { row, headings: worded.map(heading).collect() }
    }

    /// The columns whose header has the key `wanted`, as a whole or else without its unit.
    fn columns_called(&self, wanted: &str) -> Vec<usize> {
        let matching = |form: fn(&Heading) -> &str| -> Vec<usize> {
            self.headings.iter().filter(|heading| form(heading) == wanted).map(|heading| heading.column).collect()
        };
        let whole = matching(|heading| &heading.whole);
        if whole.is_empty() { matching(|heading| &heading.without_unit) } else { whole }
    }

    /// The columns that a user means by a header or `#3`, or none by nothing. `None` if the row has no such column.
    fn columns_chosen(&self, wanted: &str) -> Option<Vec<usize>> {
        if wanted.is_empty() {
            return Some(Vec::new());
        }
        let number = wanted.strip_prefix('#').and_then(|number| number.parse::<usize>().ok());
        if let Some(number) = number.filter(|number| (1..=self.row.cells.len()).contains(number)) {
            return Some(vec![number - 1]);
        }
        let exact: Vec<usize> = self.row.filled().filter(|(_, cell)| *cell == wanted).map(|(at, _)| at).collect();
        let columns = if exact.is_empty() { self.columns_called(&key(wanted)) } else { exact };
        (!columns.is_empty()).then_some(columns)
    }

    /// The columns of the first of `aliases` that has any but those `taken`.
    fn columns_of_aliases(&self, aliases: &[String], taken: &[usize]) -> Vec<usize> {
        for alias in aliases {
            let mut columns = self.columns_called(alias);
            columns.retain(|column| !taken.contains(column));
            if !columns.is_empty() {
                return columns;
            }
        }
        Vec::new()
    }
}

/// A schema, made ready to be tried on many rows.
struct Matcher<'a> {
    schema: &'a Schema<'a>,
    /// The keys of each field's headers, the likeliest first.
    aliases: Vec<Vec<String>>,
    /// The user's `FIELD=HEADER` choices.
    overrides: &'a [String],
}

impl Schema<'_> {
    /// The first of `rows` that matches the most fields.
    pub(super) fn find(&self, rows: &[Row], overrides: &[String]) -> Option<Header> {
        let keys = |field: &Field| {
            field.aliases.split('|').chain([field.name]).map(key).filter(|key| !key.is_empty()).collect()
        };
        let matcher = Matcher { schema: self, aliases: self.fields.iter().map(keys).collect(), overrides };
        // Of equals `max_by_key` gives the last, so the rows go by from the bottom up.
        (0..rows.len()).rev().map(|index| matcher.try_row(rows, index)).max_by_key(Header::rank)
    }
}

impl Matcher<'_> {
    fn try_row(&self, rows: &[Row], index: usize) -> Header {
        let candidate = Candidate::new(&rows[index]);

        // The user's choices come first, and take their columns away from the aliases.
        let mut chosen: Vec<Option<Vec<usize>>> = vec![None; self.aliases.len()];
        let mut overrides_used = Vec::new();
        for given in self.overrides {
            if let Some((field, wanted)) = given.split_once('=')
                && let Some(field) = self.field_called(field)
                && let Some(columns) = candidate.columns_chosen(wanted)
            {
                chosen[field] = Some(columns);
                overrides_used.push(given.clone());
            }
        }
        let taken: Vec<usize> = chosen.iter().flatten().flatten().copied().collect();
        let mut columns = Vec::new();
        for (chosen, aliases) in chosen.into_iter().zip(&self.aliases) {
            columns.push(chosen.unwrap_or_else(|| candidate.columns_of_aliases(aliases, &taken)));
        }

        if let (Some(section), Some(above)) = (self.schema.section, rows[..index].last()) {
            narrow_to_section(&mut columns, section, above);
        }
        Header { index, missing: self.missing(&columns), columns, overrides_used }
    }

    /// The place of the field that a user means, by its name or else by one of its headers.
    fn field_called(&self, typed: &str) -> Option<usize> {
        let typed = key(typed);
        let by_name = self.schema.fields.iter().position(|field| key(field.name) == typed);
        by_name.or_else(|| self.aliases.iter().position(|aliases| aliases.contains(&typed)))
    }

    fn missing(&self, columns: &[Vec<usize>]) -> Vec<&'static str> {
        let has = |name: &str| {
            self.schema.fields.iter().zip(columns).any(|(field, columns)| field.name == name && !columns.is_empty())
        };
        self.schema.required.iter().copied().filter(|any| !any.split('|').any(has)).collect()
    }
}

/// Of a header that is repeated, as `H` is under both Batting and Pitching, keeps the one under `section`.
fn narrow_to_section(fields: &mut [Vec<usize>], section: &str, above: &Row) {
    let is_inside = |column: usize| {
        let title = above.filled().take_while(|&(at, _)| at <= column).last();
        title.is_some_and(|(_, title)| key(title) == section)
    };
    for columns in fields.iter_mut().filter(|columns| columns.len() > 1) {
        if let Some(inside) = columns.iter().copied().find(|&column| is_inside(column)) {
            *columns = vec![inside];
        }
    }
}
