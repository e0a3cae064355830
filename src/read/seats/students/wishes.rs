//! The columns that hold wishes, checked against the rooms: needs, a column of yes and no for one need, a room, a seat.

use super::names::NameColumns;
use super::notes::warning;
use crate::base::words::{fold, list, quote};
use crate::base::{ErrorKind, Note, NoteKind, Phrase, Result, Setting, phrase};
use crate::read::table::{Row, Table, is_missing, key, truth, value};
use crate::read::vocabulary::STUDENTS;
use crate::seats::model::{Directory, Wish, tag, tags};
use std::collections::BTreeSet;

/// What parts several needs in a cell.
const SEPARATORS: &[char] = &[',', ';', '|', '/', '+', '、', '，', '；'];
/// A place that is not found costs a search for the nearest one.
const MOST_PLACES_TRIED: usize = 50;

/// How a table says what its students need.
#[derive(Default)]
pub(super) struct Needs<'a> {
    known_tags: BTreeSet<&'a str>,
    columns: Vec<TagColumn>,
}

/// A column such as "Left-handed", of yes and no.
struct TagColumn {
    column: usize,
    tag: String,
    /// An X is a tick, except beside the circles by which Korea and Japan say yes.
    x_is_no: bool,
}

impl<'a> Needs<'a> {
    /// Adds each column that is named after a tag to `table`, whose first rows are `rows`.
    pub(super) fn of(table: &mut Table<'_>, rows: &[Row], rooms: &Directory<'a>) -> Self {
        let mut needs = Self { known_tags: tags::known_in(rooms.rooms), columns: Vec::new() };
        for (column, header) in table.header.clone().filled() {
            let name = header.split(['(', '[']).next().unwrap_or(header).trim_end_matches(['?', ' ']);
            let Some(tag) = needs.tag_called(name).filter(|_| !table.is_used(column)) else { continue };
            let cells: Vec<&str> =
                rows.iter().map(|row| value(row.cell(column))).filter(|cell| !is_missing(cell)).collect();
            let answers = cells.iter().filter(|cell| needs.answer(cell, &tag).is_some()).count();
            // With mostly answers, any other cell is a slip, and an error when its row is read.
            if 2 * answers >= cells.len() {
                table.add_field(&tag, column);
                let x_is_no = cells.iter().any(|cell| ["o", "O", "○", "◯", "〇"].contains(cell));
                needs.columns.push(TagColumn { column, tag, x_is_no });
            }
        }
        needs
    }

    pub(super) fn has_columns(&self) -> bool {
        !self.columns.is_empty()
    }

    /// The tag that some seat may have, in any language.
    fn tag_called(&self, text: &str) -> Option<String> {
        let own = Some(tag(text)).filter(|tag| self.known_tags.contains(tag.as_str()));
        let mut terms = STUDENTS.meanings(&key(text)).iter().map(|meaning| meaning.term);
        own.or_else(|| terms.find(|term| tags::BUILT_IN.contains(term)).map(str::to_owned))
    }

    /// The tag's own name is a yes too.
    fn answer(&self, cell: &str, tag: &str) -> Option<bool> {
        let is_the_tag = || self.tag_called(cell).is_some_and(|called| called == tag);
        if is_missing(cell) { Some(false) } else { truth(cell).or_else(|| is_the_tag().then_some(true)) }
    }

    /// A warning of the columns that were likely meant to count. In a table of needs that is each of them, but a roster
    /// has many that don't matter.
    pub(super) fn unused_columns(
        &self,
        table: &Table<'_>,
        rows: &[Row],
        names: &NameColumns,
        is_roster: bool,
    ) -> Option<Note> {
        let names: Vec<String> = rows.iter().map(|row| fold(&names.name(row))).collect();
        let of_classmates = table.unused().filter(|&(column, _)| names_classmates(column, rows, &names));
        let of_classmates: Vec<&str> = of_classmates.map(|(_, header)| header).collect();
        let may_say_apart = |header: &str| may_say_apart(header) || of_classmates.contains(&header);
        let may_count = |&(column, header): &(usize, &str)| {
            !is_roster || of_classmates.contains(&header) || self.may_be_in(column, header, rows)
        };
        let mut unused: Vec<&str> = table.unused().filter(may_count).map(|(_, header)| header).collect();
        // Saying where a roster's needs are settles nothing about who sits apart.
        unused.retain(|header| may_say_apart(header) || !is_roster || !table.is_chosen("needs"));
        if unused.is_empty() {
            return None;
        }
        let mut remedies = Vec::new();
        if !unused.iter().all(|header| may_say_apart(header)) {
            remedies.push(phrase!["if one holds needs, give ", Phrase::set(Setting::Column, "needs=HEADER")]);
        }
        if unused.iter().any(|header| may_say_apart(header)) {
            remedies.push(phrase!["if one says who sits apart, give ", Phrase::set(Setting::Column, "apart=HEADER")]);
        }
        let remedy = Phrase::join(remedies, "; ");
        let unused = unused.into_iter().map(quote);
        Some(warning(NoteKind::PartLeftOut, table.file(), &format!("columns not used: {}", list(unused)), Some(remedy)))
    }

    /// Whether a column is headed as needs or apart values are and has something in it, or holds the name of a tag.
    fn may_be_in(&self, column: usize, header: &str, rows: &[Row]) -> bool {
        let cells =
            rows.iter().map(|row| row.cell(column)).filter(|cell| cell.contains(char::is_alphabetic) || *cell == "1");
        let cells: BTreeSet<&str> = cells.filter(|cell| !is_missing(cell)).collect();
        let is_need = |term: &&str| ["needs", "likely needs", tags::LEFT, tags::WHEELCHAIR].contains(term);
        let is_headed_so = STUDENTS.terms_in(header).iter().any(is_need) || may_say_apart(header);
        cells.iter().any(|cell| is_headed_so && truth(cell) != Some(false) || self.tag_called(cell).is_some())
    }

    /// Those in the table's row, as they were typed unless that was in another language.
    pub(super) fn in_row(&self, table: &Table<'_>) -> Result<Vec<String>> {
        let listed = table.text(table.column("needs"));
        let listed = listed.split(SEPARATORS).filter(|need| !is_missing(&fold(need)));
        let mut needs: Vec<String> = listed.map(|need| self.tag_called(need).unwrap_or_else(|| need.into())).collect();
        for TagColumn { column, tag, x_is_no } in &self.columns {
            let cell = table.cell(*column);
            let not_an_answer = || {
                let error = table.cell_fault(*column, format!("{} is neither yes nor no", quote(cell)));
                error.with_hint("write yes or no, or leave it blank")
            };
            if self.answer(cell, tag).ok_or_else(not_an_answer)? && !(*x_is_no && cell.eq_ignore_ascii_case("x")) {
                needs.push(tag.clone());
            }
        }
        Ok(needs)
    }

    /// Those to which the table's row says no in so many words.
    pub(super) fn denied_in_row(&self, table: &Table<'_>) -> Vec<Wish> {
        let says_no = |TagColumn { column, x_is_no, .. }: &&TagColumn| {
            let cell = table.cell(*column);
            !is_missing(cell) && truth(cell) == Some(false) || *x_is_no && cell.eq_ignore_ascii_case("x")
        };
        self.columns.iter().filter(says_no).map(|column| Wish::Need(column.tag.clone())).collect()
    }
}

/// A roster's "Aula" or "Seat No" is often the class's own room, or a number from an office. Such a column is a wish
/// only if it names some room or seat of this exam. One headed plainly `room` or `seat` always is.
pub(super) fn drop_other_places(table: &mut Table<'_>, rows: &[Row], rooms: &Directory<'_>) -> Vec<Note> {
    let mut warnings = Vec::new();
    for field in ["room", "seat"] {
        let Some(column) = table.column(field).filter(|_| !table.is_chosen(field)) else { continue };
        let header = table.header.cell(column).to_owned();
        let cells: BTreeSet<&str> = rows.iter().map(|row| row.cell(column)).filter(|cell| !is_missing(cell)).collect();
        let is_here = |cell: &&str| {
            let found =
                if field == "room" { rooms.names.find(cell).map(drop) } else { rooms.seat(None, cell).map(drop) };
            found.err().is_none_or(|error| error.kind() == ErrorKind::Ambiguous)
        };
        if key(&header) == field || cells.iter().take(MOST_PLACES_TRIED).any(is_here) {
            continue;
        }
        table.assign(field, None);
        if !cells.is_empty() {
            let finding =
                format!("{} names no {field} of this exam, so nobody's {field} is fixed by it", quote(&header));
            warnings.push(warning(NoteKind::PartLeftOut, table.file(), &finding, None));
        }
    }
    warnings
}

/// Whether most of a column's filled cells name someone in another row. `names` are those of the `rows`, folded.
fn names_classmates(column: usize, rows: &[Row], names: &[String]) -> bool {
    let everyone: BTreeSet<&String> = names.iter().filter(|name| !name.is_empty()).collect();
    let cells = rows.iter().map(|row| row.cell(column)).zip(names).filter(|(cell, _)| !is_missing(cell));
    let names_another = |&(cell, own): &(&str, &String)| {
        let mut items = cell.split([';', '|', ',']).chain([cell]).map(|item| fold(item.trim()));
        items.any(|item| item != *own && everyone.contains(&item))
    };
    2 * cells.clone().filter(names_another).count() > cells.count()
}

fn may_say_apart(header: &str) -> bool {
    STUDENTS.terms_in(header).iter().any(|term| ["apart", "likely apart"].contains(term))
}
