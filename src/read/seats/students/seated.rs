//! A plan that was saved as a table, and that staff may have edited since.

use super::columns::Columns;
use super::row::StudentRow;
use super::table::student_table;
use crate::base::words::{count, fold, list, quote};
use crate::base::{Error, Location, Note, NoteKind, Result};
use crate::read::table::{Document, is_missing};
use crate::read::{TableReader, base_name};
use crate::seats::model::{Directory, Place, Student, loose_id};
use rustc_hash::FxHashMap;

/// The plan's sittings, each with its name and its students in their places. Most plans have one, with no name.
pub(in crate::read::seats) fn seated<'a>(
    reader: &mut TableReader<'a>,
    document: Document<'a>,
) -> Result<Vec<(String, Vec<Student>)>> {
    let file = document.file.clone();
    let columns = Columns::of_plan();
    let table = reader.table_in(document, &columns.schema())?;
    // Its seats may be in rooms that are gone, so it is not read against today's.
    let table = student_table(reader, table, &columns, &Directory::new(&[]))?;
    let mut places: FxHashMap<String, usize> = FxHashMap::default();
    let mut sittings: Vec<(String, Vec<Student>)> = Vec::new();
    for row in table.rows {
        let place = *places.entry(fold(&row.student.sitting)).or_insert(sittings.len());
        if place == sittings.len() {
            sittings.push((row.student.sitting.clone(), Vec::new()));
        }
        sittings[place].1.push(with_place(row)?);
    }
    let students = sittings.iter().flat_map(|(_, students)| students);
    let unseated: Vec<&str> = students.filter(|student| student.earlier.is_none()).map(Student::title).collect();
    if !unseated.is_empty() {
        let how_many = count(unseated.len(), "student");
        let text = format!("{}: no seat is given for {how_many}: {}", base_name(&file), list(&unseated));
        reader.warn(Note::new(NoteKind::NoEarlierSeat, text).with_people(unseated).located(Location::in_file(&file)));
    }
    Ok(sittings)
}

/// In a plan, the room and the seat say where a student was, not where they must be.
fn with_place(row: StudentRow) -> Result<Student> {
    let version = version(&row.version).map_err(|error| error.located(&row.location))?;
    let mut student = row.student.record;
    let room = student.room.take().unwrap_or_default();
    student.earlier = student.seat.take().map(|seat| Place::new(room, seat, version));
    Ok(student)
}

fn version(typed: &str) -> Result<Option<u32>> {
    if let [letter] = typed.as_bytes()
        && letter.is_ascii_alphabetic()
    {
        return Ok(Some(u32::from(letter.to_ascii_uppercase() - b'A') + 1));
    }
    match loose_id(typed).parse() {
        Ok(number) => Ok(Some(number)),
        Err(_) if is_missing(typed) => Ok(None),
        Err(_) => Err(Error::malformed(format!("{} is not a version", quote(typed)))
            .with_hint("versions are 1, 2, 3… or A, B, C…")),
    }
}
