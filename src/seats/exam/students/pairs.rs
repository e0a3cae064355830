//! An apart value that is another student's id or name makes a pair of the two: if Ada (1) has the value `2` or
//! `Bo Lee`, she and Bo (2) both get `1 and 2`. Any other value that only one student has does nothing, which is worth
//! a warning.

use super::register::Register;
use super::student::{Origin, Student};
use crate::base::words::{fold, list, quote};
use crate::base::{Error, Note, NoteKind, Result};
use crate::seats::model::{self, StudentIndex};
use index_vec::IndexSlice;
use std::collections::{BTreeMap, BTreeSet};

type Students = IndexSlice<StudentIndex, [Student]>;

/// A value this short that several share is the name of their team, even if it is also someone's id.
const LONGEST_TEAM_NUMBER: usize = 3;
/// Each takes a look at the whole roster.
const MOST_SUGGESTIONS: usize = 5;

/// An apart value that only one student has.
struct Lone {
    value: String,
    holder: StudentIndex,
}

/// Makes the pairs, and gives a warning of the values that make none. The groups of the students `before` are settled,
/// however few of their members are left.
pub(in crate::seats::exam) fn pair_up(students: &mut Students, before: &[model::Student]) -> Result<Option<Note>> {
    if students.iter().all(|student| student.record.apart.is_empty()) {
        return Ok(None);
    }
    let register = Register::new(students);
    for student in students.iter_mut() {
        rejoin_names(student, &register);
    }
    let mut values = holders(students.iter().map(|student| &student.record));
    let settled = holders(before.iter());
    values.retain(|value, _| settled.get(value).is_none_or(|holders| holders.len() < 2));
    let mut idle = Vec::new();
    for (value, holders) in values {
        let is_a_team = holders.len() > 1 && value.len() <= LONGEST_TEAM_NUMBER && value.is_ascii();
        let named = if is_a_team { &[] } else { register.called(&value) };
        let others: Vec<StudentIndex> = named.iter().copied().filter(|named| !holders.contains(named)).collect();
        match (&others[..], &holders[..]) {
            (&[other], _) => make_pairs(students, &value, &holders, other),
            ([], &[holder]) => idle.push(Lone { value, holder }),
            ([], _) => {}
            _ => {
                let error = Error::ambiguous(format!("the apart value {} is the name of several", quote(&value)));
                return Err(students[holders[0]].locate(error.with_hint("give the student's id")));
            }
        }
    }
    Ok(idle_warning(students, &idle, &register))
}

/// `Lee, Bo` is one value if a student is called so, and otherwise two.
fn rejoin_names(student: &mut Student, register: &Register) {
    for name in student.apart_lists.iter().filter(|list| !register.called(list).is_empty()) {
        let parts: BTreeSet<String> = name.split(',').map(fold).collect();
        student.record.apart.retain(|value| !parts.contains(value));
        student.record.apart.push(fold(name));
    }
}

fn holders<'a>(students: impl Iterator<Item = &'a model::Student>) -> BTreeMap<String, Vec<StudentIndex>> {
    let mut holders: BTreeMap<String, Vec<StudentIndex>> = BTreeMap::new();
    for (index, student) in students.enumerate() {
        for value in BTreeSet::from_iter(&student.apart) {
            holders.entry(value.clone()).or_default().push(StudentIndex::new(index));
        }
    }
    holders
}

/// Several who name one student still share that value, and so sit apart from each other too.
fn make_pairs(students: &mut Students, value: &str, holders: &[StudentIndex], other: StudentIndex) {
    for &holder in holders {
        // The two are in the roster's order, so that two who name each other make one pair.
        let id = |index: StudentIndex| fold(students[index].record.id_or_name());
        let pair = format!("{} and {}", id(holder.min(other)), id(holder.max(other)));
        for index in [holder, other] {
            let values = &mut students[index].record.apart;
            values.retain(|own| *own != pair && (own != value || holders.len() > 1));
            values.push(pair.clone());
        }
    }
}

fn idle_warning(students: &Students, idle: &[Lone], register: &Register) -> Option<Note> {
    let first = &students[idle.first()?.holder];
    let values = list(idle.iter().map(|lone| quote(&lone.value)));
    let mut text = format!("only one student has the apart value {values}, so it keeps nobody apart");
    for Lone { value, holder } in idle.iter().take(MOST_SUGGESTIONS) {
        let holder = students[*holder].record.title();
        if let Some(other) = register.likeliest(value).filter(|&other| other != holder) {
            text += &format!("; if {holder} is to sit apart from {other}, write that name in full");
        }
    }
    let mut holders: Vec<StudentIndex> = idle.iter().map(|lone| lone.holder).collect();
    holders.sort_unstable();
    holders.dedup();
    let people = holders.into_iter().map(|holder| students[holder].record.title());
    let note = Note::new(NoteKind::IdleApartValue, text).with_people(people);
    match &first.origin {
        Origin::Row(location) => Some(note.located(location.clone())),
        Origin::Values | Origin::Unrecorded => Some(note),
    }
}
