//! A roster, and the second table in which staff keep the needs that a course system does not export.

use super::cells::{is_code, is_name};
use super::columns::{Columns, Headers};
use super::name_list::name_list;
use super::notes::warning;
use super::table::{StudentTable, student_table};
use crate::base::words::{list, quote, suggest};
use crate::base::{Error, NoteKind, Phrase, Reading, Result, Setting, phrase};
use crate::read::TableReader;
use crate::read::table::{Found, Row, Schema};
use crate::seats::exam::Roster;
use crate::seats::model::Directory;

/// What is known of the exam when its students are read.
pub(crate) struct Context<'a> {
    pub rooms: Directory<'a>,
    /// The subjects may be in either table.
    pub headers: Headers<'a>,
}

pub(crate) struct ReadRoster {
    pub roster: Roster,
    left_out: Roster,
    /// Whether its table has the column of subjects.
    has_subjects: bool,
    has_sittings: bool,
}

impl From<StudentTable> for ReadRoster {
    fn from(StudentTable { rows, left_out, has_wishes, has_subjects, has_sittings }: StudentTable) -> Self {
        let students = rows.into_iter().map(|row| row.student).collect();
        Self { roster: Roster { students, has_wishes }, left_out: Roster::of(left_out), has_subjects, has_sittings }
    }
}

/// The students in `file`, and the further wishes in `needs`.
pub(crate) fn roster(
    reader: &mut TableReader<'_>,
    file: &str,
    needs: Option<&str>,
    context: &Context<'_>,
) -> Result<(Roster, Option<Roster>)> {
    let tables_before = reader.readings.len();
    let ReadRoster { roster, left_out, mut has_subjects, has_sittings } = students(reader, file, context)?;
    let reading = reader.readings.get(tables_before).cloned();
    if roster.students.is_empty() {
        return Err(no_students(&left_out).in_file(file));
    }
    if roster.students.iter().all(|student| student.record.name.is_empty()) {
        let remedy = phrase!["if a column has them, give ", Phrase::set(Setting::Column, "name=HEADER")];
        reader.warn(warning(NoteKind::ColumnMissing, file, "the students have no names", Some(remedy)));
    }
    let mut further = None;
    if let Some(needs) = needs {
        let mut wishes =
            wishes(reader, needs, reading.as_ref(), context).map_err(|error| error.for_setting(Setting::Needs))?;
        wishes.roster.drop_wishes_of(&left_out, &roster);
        further = Some(wishes.roster);
        has_subjects |= wishes.has_subjects;
    }
    let named = [
        (Setting::Mix, context.headers.subject, has_subjects),
        (Setting::Sittings, context.headers.sitting, has_sittings),
    ];
    for (setting, header, is_found) in named {
        let Some(header) = header.filter(|_| !is_found) else { continue };
        let headers = reader.readings.iter().flat_map(|reading| &reading.headers).map(String::as_str);
        return Err(Error::not_found(format!("the roster has no column {}", quote(header)))
            .with_hint(suggest(header, headers))
            .for_setting(setting));
    }
    Ok((roster, further))
}

fn no_students(left_out: &Roster) -> Error {
    if left_out.students.is_empty() {
        return Error::malformed("has no students").with_hint("export it again");
    }
    let who = list(left_out.students.iter().map(|student| quote(student.record.title())));
    let [role, status] = ["role=", "status="].map(|choice| Phrase::set(Setting::Column, choice));
    Error::malformed(format!("has no students, once these are left out: {who}")).with_advice(phrase![
        "to seat staff, give ",
        role,
        ", and for those who have dropped, ",
        status
    ])
}

fn students(reader: &mut TableReader<'_>, file: &str, context: &Context<'_>) -> Result<ReadRoster> {
    let document = reader.document(file)?;
    let columns = Columns::of_roster(context.headers);
    let schema = columns.schema();
    let table = if reader.headers(&document, &schema).first().is_some_and(|found| is_a_header(found, &schema)) {
        reader.table_in(document, &schema)?
    } else if let Some(students) = name_list(reader, &document, &schema)? {
        return Ok(ReadRoster { roster: Roster::of(students), ..StudentTable::default().into() });
    } else {
        reader.table_by_shape(document, &schema)?
    };
    student_table(reader, table, &columns, &context.rooms).map(ReadRoster::from)
}

/// One known word may stand in a student's row by chance: the role "Student", or the name "Sid".
fn is_a_header(found: &Found, schema: &Schema<'_>) -> bool {
    let [(field, column)] = found.columns().collect::<Vec<_>>()[..] else { return found.is_whole() };
    let (above, header, below) = found.rows();
    let is_like_it = |row: &Row| row.cell(column) == header.cell(column) && row.cells != header.cells;
    let is_among_names = |rows: &[Row]| !rows.is_empty() && rows.iter().all(|row| is_name(row.cell(column)));
    let is_an_id = ["id", "login", "email"].contains(&schema.fields[field]);
    let is_a_name = is_an_id && is_among_names(above) && (below.is_empty() || is_among_names(below));
    let is_under_a_code = |(at, cell)| is_code(cell) && above.last().is_some_and(|row| is_code(row.cell(at)));
    let has_student_number = header.filled().any(is_under_a_code);
    found.is_whole() && !is_a_name && !has_student_number && !below.iter().any(is_like_it)
}

/// A table of needs. Each row names a student who is on some other roster, which may have been read as `roster`.
pub(crate) fn wishes(
    reader: &mut TableReader<'_>,
    file: &str,
    roster: Option<&Reading>,
    context: &Context<'_>,
) -> Result<ReadRoster> {
    let document = reader.document(file)?;
    let columns = Columns::of_wishes(context.headers, roster);
    // Its needs may all be in columns of yes and no, which no schema lists.
    let has_known_wishes = reader.fits(&document, &columns.schema());
    let schema = if has_known_wishes { columns.schema() } else { columns.schema_of_names() };
    let table = reader.table_in(document, &schema)?;
    let table = student_table(reader, table, &columns, &context.rooms)?;
    Ok(StudentTable { has_wishes: true, ..table }.into())
}
