//! Tries rows as the header of a kind of table, and says which column holds which field.

use super::candidate::{Candidate, Heading, column_number};
use super::schema::Schema;
use super::shape::{self, Signs};
use crate::read::table::row::Row;
use crate::read::vocabulary::key;

/// How far down the header may be, in rows that are not blank.
const SEARCHED_ROWS: usize = 40;

/// How a table's header was told.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::read) enum HeaderKind {
    ByWords,
    /// It differs from the rows below it.
    ByShape,
    Absent,
}

/// A row tried as the header.
#[derive(Debug, Clone)]
pub(in crate::read::table) struct Header {
    pub kind: HeaderKind,
    /// Its place among the rows that were searched.
    pub index: usize,
    /// The columns of each field. More than one means that its header is repeated.
    pub columns: Vec<Vec<usize>>,
    /// The entries of [`Schema::required`] that it lacks.
    pub missing: Vec<&'static str>,
    /// The user's choices of columns that it has a use for.
    pub overrides_used: Vec<String>,
    /// The fields of those choices.
    pub chosen: Vec<&'static str>,
    /// The columns that are headed as a field which the user wants read from none.
    pub declined: Vec<usize>,
}

impl Header {
    /// The first of `rows` that matches the most fields. `overrides` are the user's `FIELD=HEADER` choices.
    pub(in crate::read::table) fn find(schema: &Schema<'_>, rows: &mut Vec<Row>, overrides: &[String]) -> Option<Self> {
        let matcher = Matcher::new(schema, overrides);
        // Of equals `max_by_key` gives the last, so the rows go by from the bottom up.
        let searched = (0..rows.len().min(SEARCHED_ROWS)).rev();
        let best = searched.map(|index| matcher.try_row(rows, index)).max_by_key(|header| {
            let (is_whole, fields) = header.rank();
            (is_whole, is_whole && !(schema.is_lookalike)(&rows[header.index]), fields)
        })?;
        // Any row has a column `#2`, so that says nothing of which is the header. One word may match by chance.
        let numbered = best
            .overrides_used
            .iter()
            .filter(|given| given.split_once('=').is_some_and(|(_, to)| column_number(to).is_some()))
            .count();
        if numbered > 0 && best.rank().1 <= numbered + 1 {
            return Self::by_signs(schema, rows, overrides, Signs::Sure);
        }
        Some(best)
    }

    /// The header as the shape of `rows` shows it. If they have none, one is put among them.
    pub(in crate::read::table) fn by_shape(
        schema: &Schema<'_>,
        rows: &mut Vec<Row>,
        overrides: &[String],
    ) -> Option<Self> {
        Self::by_signs(schema, rows, overrides, Signs::Any)
    }

    fn by_signs(schema: &Schema<'_>, rows: &mut Vec<Row>, overrides: &[String], signs: Signs) -> Option<Self> {
        if rows.is_empty() {
            return None;
        }
        let (index, has_header) = shape::start(schema, rows, signs);
        if !has_header {
            let (usual, _) = shape::usual_width(rows);
            let width = rows.iter().filter(|row| row.filled().count() == usual).map(|row| row.cells.len()).max()?;
            let cells = (1..=width).map(|number| format!("#{number}")).collect();
            rows.insert(index, Row { number: rows[index].number, cells, ..Row::default() });
        }
        let kind = if has_header { HeaderKind::ByShape } else { HeaderKind::Absent };
        Some(Self { kind, ..Matcher::new(schema, overrides).try_row(rows, index) })
    }

    /// Whether it has all that is required, and how many fields it has.
    pub(in crate::read::table) fn rank(&self) -> (bool, usize) {
        (self.missing.is_empty(), self.columns.iter().filter(|columns| !columns.is_empty()).count())
    }
}

/// A schema, made ready to be tried on many rows.
struct Matcher<'a> {
    schema: &'a Schema<'a>,
    /// The key of each field's name.
    own_keys: Vec<String>,
    overrides: &'a [String],
}

/// The columns of each field; `None` while they are not settled.
type Settled = Vec<Option<Vec<usize>>>;

fn taken(settled: &Settled) -> Vec<usize> {
    settled.iter().flatten().flatten().copied().collect()
}

impl<'a> Matcher<'a> {
    fn new(schema: &'a Schema<'a>, overrides: &'a [String]) -> Self {
        Self { schema, own_keys: schema.fields.iter().map(|field| key(field)).collect(), overrides }
    }

    fn try_row(&self, rows: &[Row], index: usize) -> Header {
        let candidate = Candidate::new(&rows[index]);
        let mut settled: Settled = vec![None; self.schema.fields.len()];
        // The user's choices come first, and take their columns away from the rest.
        let overrides_used = self.match_overrides(&candidate, &mut settled);
        let chosen = self.schema.fields.iter().zip(&settled).filter(|(_, columns)| columns.is_some());
        let chosen = chosen.map(|(&field, _)| field).collect();
        let declined = self.declined(&candidate, &settled);
        self.match_whole_headers(&candidate, &mut settled);
        self.match_inside_headers(&candidate, &mut settled);

        let mut columns: Vec<Vec<usize>> = settled.into_iter().map(Option::unwrap_or_default).collect();
        if let (Some(section), Some(above)) = (self.schema.section, rows[..index].last()) {
            narrow_to_section(&mut columns, section, above);
        }
        let has = |field: &str| self.schema.place_of(field).is_some_and(|field| !columns[field].is_empty());
        Header {
            kind: HeaderKind::ByWords,
            index,
            missing: self.schema.missing(has),
            columns,
            overrides_used,
            chosen,
            declined,
        }
    }

    /// Only the overrides are `settled` so far.
    fn declined(&self, candidate: &Candidate<'_>, settled: &Settled) -> Vec<usize> {
        let is_off = |field: usize| settled[field].as_ref().is_some_and(Vec::is_empty);
        if !(0..settled.len()).any(is_off) {
            return Vec::new();
        }
        let is_declined = |heading: &&Heading<'_>| {
            let whole = heading.keys.iter().flat_map(|key| self.fields_headed(key)).map(|(field, _)| field);
            let inside = self.schema.vocabulary.meanings_inside(heading.name);
            whole.chain(inside.iter().filter_map(|meaning| self.schema.place_of(meaning.term))).any(is_off)
        };
        candidate.headings.iter().filter(is_declined).map(|heading| heading.column).collect()
    }

    /// Gives the overrides that were of use.
    fn match_overrides(&self, candidate: &Candidate<'_>, settled: &mut Settled) -> Vec<String> {
        let mut used = Vec::new();
        for given in self.overrides {
            if let Some((field, wanted)) = given.split_once('=')
                && let Some(field) = self.field_called(field)
                && let Some(columns) = candidate.columns_chosen(wanted)
            {
                settled[field] = Some(columns);
                used.push(given.clone());
            }
        }
        used
    }

    /// Gives each field the columns that have the likeliest of its headers.
    fn match_whole_headers(&self, candidate: &Candidate<'_>, settled: &mut Settled) {
        let taken = taken(settled);
        let mut likeliest: Vec<Option<(usize, &str)>> = vec![None; settled.len()];
        let free = candidate.headings.iter().filter(|heading| !taken.contains(&heading.column));
        for key in free.flat_map(|heading| &heading.keys) {
            for (field, rank) in self.fields_headed(key) {
                if likeliest[field].is_none_or(|(best, _)| rank < best) {
                    likeliest[field] = Some((rank, key));
                }
            }
        }
        for (columns, likeliest) in settled.iter_mut().zip(likeliest) {
            if let (None, Some((_, key))) = (&columns, likeliest) {
                let called = candidate.columns_called(key);
                *columns = Some(called.into_iter().filter(|column| !taken.contains(column)).collect());
            }
        }
    }

    /// The fields that have a header with this key, each with the header's rank.
    fn fields_headed(&self, header: &str) -> Vec<(usize, usize)> {
        let schema = self.schema;
        let meanings = schema.vocabulary.meanings(header).iter();
        let mut fields: Vec<_> =
            meanings.filter_map(|meaning| Some((schema.place_of(meaning.term)?, meaning.rank))).collect();
        fields.extend(self.own_keys.iter().position(|own| own == header).map(|field| (field, usize::MAX)));
        let named = schema.named.iter().filter(|(_, named)| !header.is_empty() && key(named) == header);
        fields.extend(named.filter_map(|(field, _)| Some((schema.place_of(field)?, 0))));
        fields
    }

    /// Gives the fields that are left the longer headers that name them, such as "Name of the Student".
    fn match_inside_headers(&self, candidate: &Candidate<'_>, settled: &mut Settled) {
        let taken = taken(settled);
        let mut found = Vec::new();
        for heading in &candidate.headings {
            // A header that is known as it stands means that, and nothing else.
            if taken.contains(&heading.column) || !self.fields_headed(&heading.keys[1]).is_empty() {
                continue;
            }
            let meanings = self.schema.vocabulary.meanings_inside(heading.name);
            let field = meanings.iter().find_map(|meaning| Some((meaning.rank, self.schema.place_of(meaning.term)?)));
            found.extend(field.map(|(rank, field)| (rank, field, &heading.keys[0])));
        }
        found.sort_by_key(|&(rank, ..)| rank);
        for (_, field, key) in found {
            settled[field].get_or_insert_with(|| candidate.columns_called(key));
        }
    }

    /// The place of the field that a user means, by its name or else by one of its headers.
    fn field_called(&self, typed: &str) -> Option<usize> {
        let typed = key(typed);
        let by_name = self.own_keys.iter().position(|own| *own == typed);
        by_name.or_else(|| self.fields_headed(&typed).into_iter().map(|(field, _)| field).min())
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
