//! Finds a student on a roster by an id, an e-mail or a name.

use super::student::Student;
use crate::base::words::{fold, likeliest, name_words, quote, suggest};
use crate::base::{Error, Result};
use crate::seats::model::{StudentIndex, loose_id};
use index_vec::{IndexSlice, IndexVec};
use rustc_hash::FxHashMap;

/// A mistyped name is compared with no more than this many, so that a huge roster gives its error at once.
const MOST_COMPARED: usize = 5000;

pub(in crate::seats::exam) struct Register {
    by_key: FxHashMap<Key, Vec<StudentIndex>>,
    has_id: IndexVec<StudentIndex, bool>,
    titles: Vec<String>,
}

impl Register {
    pub(in crate::seats::exam) fn new(students: &IndexSlice<StudentIndex, [Student]>) -> Self {
        let mut by_key: FxHashMap<Key, Vec<StudentIndex>> = FxHashMap::default();
        for (index, student) in students.iter_enumerated() {
            for key in Key::all_of(student) {
                let alike = by_key.entry(key).or_default();
                // One student may have a key twice, as where their e-mail is also their id.
                if alike.last() != Some(&index) {
                    alike.push(index);
                }
            }
        }
        Self {
            by_key,
            has_id: students.iter().map(|student| !student.record.id.is_empty()).collect(),
            titles: students.iter().take(MOST_COMPARED).map(|student| student.record.title().to_owned()).collect(),
        }
    }

    /// Those whom a row of another table could stand for.
    pub(in crate::seats::exam) fn meant_by(&self, row: &Student) -> &[StudentIndex] {
        self.matching(&Sought::of_row(row))
    }

    /// Those who have this id or e-mail, or else this name.
    pub(in crate::seats::exam) fn called(&self, typed: &str) -> &[StudentIndex] {
        self.matching(&Sought::called(typed))
    }

    pub(in crate::seats::exam) fn matching(&self, sought: &Sought) -> &[StudentIndex] {
        for key in &sought.keys {
            let Some(alike) = self.by_key.get(key) else { continue };
            // Namesakes whose ids differ are two people.
            if !matches!(key, Key::Name(_) | Key::Words(_)) || !sought.has_id || !self.has_id[alike[0]] {
                return alike;
            }
        }
        &[]
    }

    /// The student whom a name that nobody has may be meant for.
    pub(super) fn likeliest(&self, typed: &str) -> Option<&str> {
        likeliest(typed, &Vec::from_iter(self.titles.iter().map(String::as_str)))
    }

    /// The one student whom a row stands for.
    pub(super) fn find_row(&self, row: &Student) -> Result<StudentIndex> {
        let hint = || "correct the id or the name, or remove the row if they dropped the course".to_owned();
        the_only(self.meant_by(row), row.record.id_or_name(), hint)
    }

    /// The one student who is called so.
    pub(super) fn find(&self, typed: &str) -> Result<StudentIndex> {
        the_only(self.called(typed), typed, || suggest(typed, self.titles.iter().map(String::as_str)))
    }
}

fn the_only(found: &[StudentIndex], who: &str, hint: impl Fn() -> String) -> Result<StudentIndex> {
    match *found {
        [only] => Ok(only),
        [] => Err(Error::not_found(format!("{} is not on the roster", quote(who))).with_hint(hint())),
        _ => Err(Error::ambiguous(format!("several students are {}", quote(who))).with_hint("give the student's id")),
    }
}

/// A student to look for, perhaps in many registers.
pub(in crate::seats::exam) struct Sought {
    /// The surest first.
    keys: Vec<Key>,
    has_id: bool,
}

impl Sought {
    pub(in crate::seats::exam) fn of_row(row: &Student) -> Self {
        Self { keys: Key::all_of(row), has_id: !row.record.id.is_empty() }
    }

    pub(in crate::seats::exam) fn called(typed: &str) -> Self {
        let mut keys = Key::all_of(&Student::new(typed, ""));
        keys.extend(Key::all_of(&Student::new("", typed)));
        Self { keys, has_id: false }
    }
}

/// A way to name a student. An id here is their number, their login or their e-mail.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    Id(String),
    /// An id that may have lost its zeros.
    LooseId(String),
    Name(String),
    /// A name in any order.
    Words(Vec<String>),
}

impl Key {
    /// The surest first.
    fn all_of(student: &Student) -> Vec<Self> {
        let ids = [&student.record.id, &student.login, &student.record.email].into_iter().filter(|id| !id.is_empty());
        let mut keys: Vec<Self> = ids.clone().map(|id| Self::Id(fold(id))).collect();
        keys.extend(ids.map(|id| Self::LooseId(loose_id(id))));
        let name = fold(&student.record.name);
        if !name.is_empty() {
            keys.extend([Self::Name(name), Self::Words(name_words(&student.record.name))]);
        }
        keys
    }
}
