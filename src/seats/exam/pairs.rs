//! An apart value that only one student has, and that is another's id, makes a pair of the two: if Ada (1) has the
//! value `2`, she and Bo (2) both get `1 and 2`. Any other such value does nothing, which is worth a warning.

use super::student::{Origin, Student};
use crate::base::words::{fold, list, quote};
use crate::base::{Note, NoteKind};
use crate::seats::model::StudentIndex;
use index_vec::IndexSlice;
use std::collections::BTreeMap;

type Students = IndexSlice<StudentIndex, [Student]>;

/// An apart value that only one student has.
struct Lone {
    value: String,
    holder: StudentIndex,
}

/// Makes the pairs, and gives a warning of the values that make none.
pub(super) fn pair_up(students: &mut Students) -> Option<Note> {
    let lone_values = lone_values(students);
    if lone_values.is_empty() {
        return None;
    }
    let by_id: BTreeMap<String, StudentIndex> =
        students.iter_enumerated().map(|(index, student)| (fold(&student.record.id), index)).collect();
    let mut idle = Vec::new();
    for lone in lone_values {
        match by_id.get(&lone.value) {
            Some(&other) if other != lone.holder => make_pair(students, &lone, other),
            _ => idle.push(lone),
        }
    }
    idle_warning(students, &idle)
}

fn lone_values(students: &Students) -> Vec<Lone> {
    let mut holders: BTreeMap<&str, Vec<StudentIndex>> = BTreeMap::new();
    for (index, student) in students.iter_enumerated() {
        for value in &student.record.apart {
            holders.entry(value).or_default().push(index);
        }
    }
    holders.retain(|_, holders| holders.len() == 1);
    holders.into_iter().map(|(value, holders)| Lone { value: value.to_owned(), holder: holders[0] }).collect()
}

fn make_pair(students: &mut Students, lone: &Lone, other: StudentIndex) {
    // The ids are in the roster's order, so that two who name each other make one pair.
    let id = |index: StudentIndex| fold(&students[index].record.id);
    let pair = format!("{} and {}", id(lone.holder.min(other)), id(lone.holder.max(other)));
    for index in [lone.holder, other] {
        let values = &mut students[index].record.apart;
        values.retain(|value| *value != lone.value && *value != pair);
        values.push(pair.clone());
    }
}

fn idle_warning(students: &Students, idle: &[Lone]) -> Option<Note> {
    let first = &students[idle.first()?.holder];
    let values = list(idle.iter().map(|lone| quote(&lone.value)));
    let text = format!("only one student has the apart value {values}, so it keeps nobody apart");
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
