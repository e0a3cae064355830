//! A roster, and the second table in which staff keep the needs that a course system does not export.

use super::columns::Columns;
use super::name_list::name_list;
use super::table::{StudentTable, student_table};
use crate::base::words::{list, quote, suggest};
use crate::base::{Error, Location, Note, NoteKind, Phrase, Reading, Remedy, Result, Setting, phrase};
use crate::read::TableReader;
use crate::seats::exam::Roster;

pub(crate) struct ReadRoster {
    pub roster: Roster,
    /// Whether its table has the column of subjects.
    has_subjects: bool,
}

impl From<StudentTable> for ReadRoster {
    fn from(table: StudentTable) -> Self {
        let students = table.rows.into_iter().map(|row| row.student).collect();
        Self { roster: Roster { students, has_wishes: table.has_wishes }, has_subjects: table.has_subjects }
    }
}

/// The students in `file`, with the wishes in `needs` added. Either table may have the column of subjects.
pub(crate) fn roster(
    reader: &mut TableReader<'_>,
    file: &str,
    needs: Option<&str>,
    subject_header: Option<&str>,
) -> Result<Roster> {
    let ReadRoster { mut roster, mut has_subjects } = students(reader, file, subject_header)?;
    if roster.students.is_empty() {
        return Err(Error::malformed("has no students").with_hint("export it again").in_file(file));
    }
    if let Some(needs) = needs {
        let wishes = wishes(reader, needs, subject_header).map_err(|error| error.for_setting(Setting::Needs))?;
        roster.add_wishes(wishes.roster)?;
        has_subjects |= wishes.has_subjects;
    }
    if let Some(header) = subject_header.filter(|_| !has_subjects) {
        let headers = reader.readings.iter().flat_map(|reading| &reading.headers).map(String::as_str);
        return Err(Error::not_found(format!("the roster has no column {}", quote(header)))
            .with_hint(suggest(header, headers))
            .for_setting(Setting::Mix));
    }
    Ok(roster)
}

fn students(reader: &mut TableReader<'_>, file: &str, subject_header: Option<&str>) -> Result<ReadRoster> {
    let document = reader.document(file)?;
    let columns = Columns::of_roster(subject_header);
    if !reader.fits(&document, &columns.schema())
        && let Some(students) = name_list(reader, &document)?
    {
        return Ok(ReadRoster { roster: Roster::of(students), has_subjects: false });
    }
    student_table(reader, document, &columns).map(ReadRoster::from)
}

/// A table of needs. Each row names a student who is on some other roster.
pub(crate) fn wishes(reader: &mut TableReader<'_>, file: &str, subject_header: Option<&str>) -> Result<ReadRoster> {
    let document = reader.document(file)?;
    let table = student_table(reader, document, &Columns::of_wishes(subject_header))?;
    if let Some(warning) = reader.readings.last().and_then(unused_columns) {
        reader.warn(warning.located(Location::in_file(file)));
    }
    // Even with only a column of subjects, it stands for everyone's wishes.
    Ok(StudentTable { has_wishes: true, ..table }.into())
}

/// A roster has many columns that don't matter, but a table of needs was made for this, so each was meant to count.
fn unused_columns(reading: &Reading) -> Option<Note> {
    let is_used = |header: &String| reading.columns.iter().any(|(_, used)| used.as_ref() == Some(header));
    let unused: Vec<&String> = reading.headers.iter().filter(|header| !header.is_empty() && !is_used(header)).collect();
    if unused.is_empty() {
        return None;
    }
    let headers = list(unused.iter().map(|header| quote(header)));
    let remedy = phrase!["if one holds needs, give ", Phrase::set(Setting::Column, "needs=HEADER")];
    let text = phrase![format!("{}: columns not used: {headers}; ", reading.file), remedy.clone()];
    Some(Note::new(NoteKind::PartLeftOut, text).with_remedy(Remedy::new(remedy)))
}
