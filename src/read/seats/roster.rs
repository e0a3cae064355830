//! Rosters as course systems export them, a second table of needs, and a plan that staff have edited.

use crate::base::Location;
use crate::base::Note;
use crate::base::words::{count, fold, list, quote, suggest};
use crate::base::{Error, Result, Setting};
use crate::read::table::{Document, Field, Schema, Table, is_missing, key};
use crate::read::{TableReader, base_name};
use crate::seats::{Place, Student};
use rustc_hash::FxHashMap;

const NUMBERS: &str = "sis user id|student id|student number|student no|sid|id number|학번|수험번호|学籍番号|学生番号|受験番号|matriculation number|matrikelnummer|roll number|roll no|candidate number|org defined id|id";

const FIELDS: [Field; 11] = [
    Field::new("id", NUMBERS),
    Field::new("login", "sis login id|login id|login|username|user id|netid|uni|아이디|ログインID|ユーザー名"),
    Field::new("email", "email|email address|mail|student email|이메일|메일|メール|メールアドレス"),
    Field::new("name", "student name|full name|name|student|names|students|성명|이름|학생명|氏名|名前|学生氏名"),
    Field::new("first", "first name|given name|forename|vorname|prénom|名"),
    Field::new("last", "last name|surname|family name|nachname|nom|성|姓"),
    Field::new("needs", "needs|need|요청|요구사항|配慮"),
    Field::new("apart", "apart|분리|分離"),
    Field::new("room", "room|강의실|고사장|教室"),
    Field::new("seat", "seat|좌석|座席"),
    Field::new("version", "version|유형|版"),
];
const ANY_NAME: &str = "name|first|last|id|login|email";

/// A student as a row gives them. `needs`, `room` and `seat` are still as typed.
pub(crate) struct Entry {
    pub student: Student,
    /// The student number, login and e-mail.
    ids: [String; 3],
    version: String,
    /// The row that gave the wishes.
    pub origin: Location,
}

pub(crate) struct Roster {
    pub entries: Vec<Entry>,
    /// Whether any table had a column of needs, groups, rooms or seats.
    pub has_wishes: bool,
    has_subjects: bool,
}

impl From<Student> for Entry {
    fn from(student: Student) -> Self {
        let ids = [student.id.clone(), String::new(), student.email.clone()];
        Self { student, ids, version: String::new(), origin: Location::default() }
    }
}

impl From<Vec<Student>> for Roster {
    fn from(students: Vec<Student>) -> Self {
        Self { entries: students.into_iter().map(Entry::from).collect(), has_wishes: true, has_subjects: true }
    }
}

fn schema<'a>(what: &'static str, fields: &'a [Field], required: &'a [&'static str]) -> Schema<'a> {
    Schema { what, fields, required, section: None }
}

fn fields(mix: Option<&str>) -> Vec<Field> {
    let subject = mix.map(|column| Field { name: "mix", aliases: column.to_owned().into() });
    FIELDS[..10].iter().cloned().chain(subject).collect()
}

/// Whether two ids are the same once a spreadsheet has taken one for a number.
fn loose(id: &str) -> String {
    let id = id.strip_suffix(".0").unwrap_or(id);
    id.parse::<u128>().map_or_else(|_| fold(id), |number| number.to_string())
}

/// Whether a name, as a header key, is a course system's note or a count such as `32 students`.
fn is_footer(key: &str) -> bool {
    let words = key.trim_start_matches("total").trim_matches(char::is_numeric);
    key == "pointspossible"
        || words.len() < key.len() && ["students", "rows", "명", "총명", "名", "人"].contains(&words)
}

fn entry(table: &Table<'_>) -> Result<Entry> {
    let text = |field: &str| table.text(table.column(field));
    let given = |field: &str| Some(text(field)).filter(|text| !is_missing(text));
    let mut ids = ["id", "login", "email"].map(|field| given(field).unwrap_or_default());
    if let Some(whole) = ids[0].strip_suffix(".0").filter(|whole| whole.parse::<u64>().is_ok()) {
        ids[0] = whole.to_owned();
    }
    if ids[0].contains("E+") && ids[0].replace(',', ".").parse::<f64>().is_ok()
        || ids[0].starts_with('#') && ids[0].ends_with(['!', '?', 'A'])
    {
        let error =
            table.cell_fault(table.column("id"), format!("a spreadsheet has turned this id into {}", quote(&ids[0])));
        return Err(error.with_hint("use the untouched export, or format the column as text before pasting"));
    }
    let (first, last) = (text("first"), text("last"));
    let family_first = last.starts_with(|c: char| c >= '\u{3040}');
    let parts = if family_first { [last, first] } else { [first, last] };
    // Beside a first name, a column headed just "Name" holds the family name.
    let name = match (text("name"), table.column("first"), table.column("last")) {
        (name, Some(_), None) if !name.contains(parts.concat().as_str()) => format!("{} {name}", parts.concat()),
        (name, ..) if name.is_empty() => parts.join(" "),
        (name, ..) => name,
    };
    let values = |field: &str, marks: &[char]| {
        let mut values: Vec<String> = text(field).split(marks).map(fold).filter(|value| !is_missing(value)).collect();
        values.sort_unstable();
        values.dedup();
        values
    };
    let student = Student {
        id: ids.iter().find(|id| !id.is_empty()).cloned().unwrap_or_default(),
        name: name.trim().to_owned(),
        email: ids[2].clone(),
        needs: values("needs", &[',', ';', '|', '/', '+', '、']),
        apart: values("apart", &[',', ';', '|']),
        room: given("room"),
        seat: given("seat"),
        subject: fold(&text("mix")),
        earlier: None,
    };
    Ok(Entry { student, ids, version: text("version"), origin: table.location() })
}

impl<'a> TableReader<'a> {
    fn entries(&mut self, document: Document<'a>, schema: &Schema<'_>, repeats_allowed: bool) -> Result<Roster> {
        let mut table = self.table_in(document, schema)?;
        let (mut entries, mut lines) = (Vec::new(), FxHashMap::default());
        while table.advance()? {
            let entry = entry(&table)?;
            let Student { id, name, .. } = &entry.student;
            let name_key = key(name);
            let is_total = (name.is_empty() || id.is_empty() || key(name).starts_with("total"))
                && table.is_total(&[table.column("name"), table.column("id")]);
            if id.is_empty() && name.is_empty() {
                table.skip("no name and no id")?;
            } else if id.is_empty() && is_footer(&name_key) || name.is_empty() && is_footer(&key(id)) || is_total {
                table.skip(format!("{}, not a student", quote(entry.student.title())))?;
            } else if entry.ids[0].is_empty() && ["studenttest", "teststudent"].contains(&name_key.as_str()) {
                table.skip(format!("{}, the course system's test student", quote(name)))?;
            } else if let Some(line) =
                lines.insert(fold(id), table.row.number).filter(|_| !id.is_empty() && !repeats_allowed)
            {
                let error = table.fault(format!("the id {} is also on row {line}", quote(id)));
                return Err(
                    error.with_hint("remove the repeated row, or name the right column with --column id=HEADER")
                );
            } else {
                entries.push(entry);
                table.at_most(entries.len(), Student::MOST, "students")?;
            }
        }
        let has_wishes = ["needs", "apart", "room", "seat"].iter().any(|field| table.column(field).is_some());
        let has_subjects = table.column("mix").is_some();
        self.done(table);
        Ok(Roster { entries, has_wishes, has_subjects })
    }

    pub(crate) fn roster(&mut self, file: &str, needs: Option<&str>, mix: Option<&str>) -> Result<Roster> {
        let (document, fields) = (self.document(file)?, fields(mix));
        let schema = schema("a roster", &fields, &[ANY_NAME]);
        let bare = if self.fits(&document, &schema) { None } else { bare_list(&document, &mut self.warnings)? };
        let mut roster = match bare {
            Some(entries) => Roster { entries, has_wishes: false, has_subjects: false },
            None => self.entries(document, &schema, false)?,
        };
        if roster.entries.is_empty() {
            return Err(Error::new("has no students").with_hint("export it again").in_file(file));
        }
        if let Some(needs) = needs {
            self.needs(needs, &mut roster, mix).map_err(|error| error.for_setting(Setting::Needs))?;
        }
        if let Some(column) = mix.filter(|_| !roster.has_subjects) {
            let hint = suggest(column, self.readings.iter().flat_map(|reading| &reading.headers).map(String::as_str));
            return Err(Error::new(format!("the roster has no column {}", quote(column)))
                .with_hint(hint)
                .for_setting(Setting::Mix));
        }
        Ok(roster)
    }

    /// Adds the wishes in a second table to the roster's own.
    pub(crate) fn needs(&mut self, file: &str, roster: &mut Roster, mix: Option<&str>) -> Result<()> {
        let (document, fields) = (self.document(file)?, fields(mix));
        let required = [ANY_NAME, if mix.is_some() { "needs|apart|room|seat|mix" } else { "needs|apart|room|seat" }];
        let wishes = self.entries(document, &schema("a table of needs", &fields, &required), true)?;
        if let Some(reading) = self.readings.last() {
            let is_used = |header: &String| reading.columns.iter().any(|(_, used)| used.as_ref() == Some(header));
            let unused: Vec<String> = reading
                .headers
                .iter()
                .filter(|header| !header.is_empty() && !is_used(header))
                .map(|header| quote(header))
                .collect();
            let hint = "if one holds needs, give --column needs=HEADER";
            self.warnings.extend(
                (!unused.is_empty())
                    .then(|| format!("{}: columns not used: {}; {hint}", reading.file, list(unused)))
                    .map(Note::unsorted),
            );
        }
        // By any id as it is, then by one that has lost its zeros, then by name.
        let keys = |entry: &Entry| {
            let ids = entry.ids.iter().filter(|id| !id.is_empty());
            let name = Some((2, fold(&entry.student.name))).filter(|(_, name)| !name.is_empty());
            ids.clone().map(|id| (0, fold(id))).chain(ids.map(|id| (1, loose(id)))).chain(name).collect::<Vec<_>>()
        };
        let mut known: FxHashMap<(u8, String), Vec<usize>> = FxHashMap::default();
        for (at, entry) in roster.entries.iter().enumerate() {
            keys(entry).into_iter().for_each(|key| known.entry(key).or_default().push(at));
        }
        known.values_mut().for_each(Vec::dedup);
        for wish in wishes.entries {
            let by_id = |key: &(u8, String), at: &&Vec<usize>| {
                key.0 < 2 || wish.student.id.is_empty() || roster.entries[at[0]].student.id.is_empty()
            };
            let matched = keys(&wish).iter().find_map(|key| known.get(key).filter(|at| by_id(key, at))).cloned();
            let who = quote(if wish.student.id.is_empty() { &wish.student.name } else { &wish.student.id });
            let own = match matched.as_deref() {
                Some(&[at]) => &mut roster.entries[at],
                Some(_) => {
                    return Err(Error::new(format!("several students are {who}"))
                        .located(&wish.origin)
                        .with_hint("give the student's id"));
                }
                None => {
                    return Err(Error::new(format!("{who} is not on the roster"))
                        .located(&wish.origin)
                        .with_hint("correct the id, or remove the row if they dropped the course"));
                }
            };
            let Student { needs, apart, room, seat, subject, .. } = wish.student;
            let student = &mut own.student;
            for (own, more) in [(&mut student.needs, needs), (&mut student.apart, apart)] {
                own.extend(more);
                own.sort_unstable();
                own.dedup();
            }
            (student.room, student.seat) = (room.or(student.room.take()), seat.or(student.seat.take()));
            if !subject.is_empty() {
                student.subject = subject;
            }
            own.origin = wish.origin;
        }
        roster.has_wishes = true;
        roster.has_subjects |= wishes.has_subjects;
        Ok(())
    }

    /// The students of a plan saved as a table, each with their place.
    pub(super) fn seated(&mut self, document: Document<'a>) -> Result<Vec<Student>> {
        let file = base_name(&document.file).to_owned();
        let entries = self.entries(document, &schema("a seat plan", &FIELDS, &[ANY_NAME, "seat"]), false)?.entries;
        let seated = |Entry { mut student, version, origin, .. }: Entry| {
            let letter = version
                .to_uppercase()
                .bytes()
                .next()
                .filter(|letter| version.len() == 1 && letter.is_ascii_uppercase());
            let number = letter.map(|letter| u32::from(letter - b'A') + 1).or(loose(&version).parse().ok());
            if number.is_none() && !is_missing(&version) {
                return Err(Error::new(format!("{} is not a version", quote(&version)))
                    .located(&origin)
                    .with_hint("versions are 1, 2, 3… or A, B, C…"));
            }
            let room = student.room.take().unwrap_or_default();
            student.earlier = student.seat.take().map(|seat| Place { room, seat, version: number });
            Ok(student)
        };
        let students: Vec<Student> = entries.into_iter().map(seated).collect::<Result<_>>()?;
        let unseated: Vec<&str> =
            students.iter().filter(|student| student.earlier.is_none()).map(Student::title).collect();
        if !unseated.is_empty() {
            self.warnings.push(Note::unsorted(format!(
                "{file}: no seat is given for {}: {}",
                count(unseated.len(), "student"),
                list(unseated)
            )));
        }
        Ok(students)
    }
}

/// One name a line, with no header. `None` if the file has columns, which then need a header.
fn bare_list(document: &Document<'_>, warnings: &mut Vec<Note>) -> Result<Option<Vec<Entry>>> {
    let mut rows = match document.sheets() {
        [] => document.split(b'\t')?,
        [sheet] => sheet.rows.clone(),
        _ => return Ok(None),
    };
    // A first line with a number in it, set off from a list that has no other gap, is a title.
    let gaps: Vec<bool> = rows.windows(2).map(|pair| pair[1].number > pair[0].number + 1).collect();
    let has_title = matches!(&gaps[..], [true, rest @ ..] if !rest.is_empty() && !rest.contains(&true))
        && rows[0].cells.as_slice().contains(char::is_numeric);
    let first = rows.first().map(|row| row.number);
    rows.retain(|row| {
        let (text, file) = (row.cells.as_slice(), base_name(&document.file));
        let is_note = has_title && Some(row.number) == first || text.starts_with("```") || is_footer(&key(text));
        warnings.extend(
            is_note
                .then(|| format!("{file}: line {}, {}, is not a student and was left out", row.number, quote(text)))
                .map(Note::unsorted),
        );
        !is_note
    });
    let mut entries = Vec::new();
    for row in &rows {
        let [(_, name)] = row.filled().collect::<Vec<_>>()[..] else { return Ok(None) };
        let name = name.trim_end_matches([',', ';']);
        let parts =
            name.split(',').filter(|part| !["jr", "sr", "ii", "iii", "iv"].contains(&key(part).as_str())).count();
        let id_like = |part: &str| part.contains('@') || part.trim().parse::<u64>().is_ok();
        if parts > 2
            || name.contains([';', '|']) && !name.contains(['&', '=', '<'])
            || parts > 1 && name.split(',').any(id_like)
        {
            return Ok(None);
        } else if entries.len() == Student::MOST {
            return Err(Error::new("has more than 100,000 students, the limit")
                .with_hint("split it")
                .in_file(&document.file));
        }
        let student = Student { name: name.replace(['\n', '\u{a0}'], " "), ..Student::default() };
        entries.extend((!name.is_empty()).then(|| Entry::from(student)));
    }
    Ok(Some(entries))
}

/// For each student, the one of `earlier` who is the same person: by id, by e-mail, or without ids by name.
pub(crate) fn recognise(students: &[Student], earlier: &[Student]) -> Vec<Option<usize>> {
    let (mut matched, mut used) = (vec![None; students.len()], vec![false; earlier.len()]);
    let keys: [fn(&Student) -> String; 4] =
        [|who| fold(&who.id), |who| loose(&who.id), |who| fold(&who.email), |who| fold(&who.name)];
    for (pass, key) in keys.into_iter().enumerate() {
        let mut known: FxHashMap<String, Vec<usize>> = FxHashMap::default();
        (0..earlier.len())
            .rev()
            .filter(|&at| !used[at])
            .for_each(|at| known.entry(key(&earlier[at])).or_default().push(at));
        known.remove("");
        for (student, matched) in students.iter().zip(&mut matched).filter(|(_, matched)| matched.is_none()) {
            let comparable = |at: &mut usize| pass < 3 || student.id.is_empty() || earlier[*at].id.is_empty();
            *matched = known.get_mut(&key(student)).and_then(|same| same.pop_if(comparable));
            matched.iter().for_each(|&at| used[at] = true);
        }
    }
    matched
}
