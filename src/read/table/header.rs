//! Finds the header row, and which column holds which field.

use super::Row;
use crate::base::words::fold;
use std::borrow::Cow;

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
    pub missing: Vec<&'static str>,
    pub overrides_used: Vec<String>,
}

/// A header without case, accents, spacing or punctuation. The signs that make `BB%` differ from `BB` stay.
pub(in crate::read) fn key(header: &str) -> String {
    fold(header).chars().filter(|&c| c.is_alphanumeric() || "%/+#".contains(c)).collect()
}

impl Header {
    pub(super) fn rank(&self) -> (bool, usize) {
        (self.missing.is_empty(), self.columns.iter().filter(|columns| !columns.is_empty()).count())
    }
}

impl Schema<'_> {
    /// The first of `rows` that matches the most fields.
    pub(super) fn find(&self, rows: &[Row], overrides: &[String]) -> Option<Header> {
        let aliases = |field: &Field| {
            field.aliases.split('|').chain([field.name]).map(key).filter(|key| !key.is_empty()).collect()
        };
        let aliases: Vec<Vec<String>> = self.fields.iter().map(aliases).collect();
        (0..rows.len()).rev().map(|index| self.try_row(rows, index, &aliases, overrides)).max_by_key(Header::rank)
    }

    fn try_row(&self, rows: &[Row], index: usize, aliases: &[Vec<String>], overrides: &[String]) -> Header {
        let row = &rows[index];
        let worded = row.filled().filter(|(_, cell)| cell.len() < 200 && cell.parse::<f64>().is_err());
        // A unit in brackets, as in `Time [s]`, is not part of the name.
        let keys: Vec<(usize, [String; 2])> = worded
            .map(|(at, cell)| (at, [key(cell), key(cell.split(['(', '[', '（']).next().unwrap_or(cell))]))
            .collect();
        let named = |wanted: &str| -> Vec<usize> {
            let with = |form: usize| keys.iter().filter(move |(_, keys)| keys[form] == wanted).map(|&(at, _)| at);
            if with(0).next().is_some() { with(0).collect() } else { with(1).collect() }
        };

        let mut header = Header { index, columns: vec![Vec::new(); self.fields.len()], ..Header::default() };
        let mut settled = vec![false; self.fields.len()];
        for given in overrides {
            let Some((field, wanted)) = given.split_once('=') else { continue };
            let by_name = self.fields.iter().position(|known| key(known.name) == key(field));
            let Some(field) = by_name.or_else(|| aliases.iter().position(|names| names.contains(&key(field)))) else {
                continue;
            };
            let exact: Vec<usize> = row.filled().filter(|(_, cell)| *cell == wanted).map(|(at, _)| at).collect();
            let columns = match wanted.strip_prefix('#').and_then(|number| number.parse::<usize>().ok()) {
                Some(number) if (1..=row.cells.len()).contains(&number) => vec![number - 1],
                _ if wanted.is_empty() || !exact.is_empty() => exact,
                _ => named(&key(wanted)),
            };
            if wanted.is_empty() || !columns.is_empty() {
                (header.columns[field], settled[field]) = (columns, true);
                header.overrides_used.push(given.clone());
            }
        }
        let taken = header.columns.concat();
        for (field, aliases) in aliases.iter().enumerate().filter(|&(field, _)| !settled[field]) {
            let free = |alias: &String| named(alias).into_iter().filter(|at| !taken.contains(at)).collect::<Vec<_>>();
            header.columns[field] = aliases.iter().map(free).find(|columns| !columns.is_empty()).unwrap_or_default();
        }

        if let (Some(section), Some(above)) = (self.section, index.checked_sub(1).map(|above| &rows[above])) {
            let group =
                |column: usize| above.filled().take_while(|&(at, _)| at <= column).last().map(|(_, name)| key(name));
            for columns in header.columns.iter_mut().filter(|columns| columns.len() > 1) {
                if let Some(&inside) = columns.iter().find(|&&column| group(column).as_deref() == Some(section)) {
                    *columns = vec![inside];
                }
            }
        }
        let has = |name: &str| {
            self.fields.iter().zip(&header.columns).any(|(field, at)| field.name == name && !at.is_empty())
        };
        header.missing = self.required.iter().copied().filter(|any| !any.split('|').any(has)).collect();
        header
    }
}
