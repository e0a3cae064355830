//! Finds the same person on two rosters. The surest sign is tried on everyone before the next is tried on those left.

use crate::base::words::fold;
use crate::seats::model::{Student, StudentIndex, loose_id};
use index_vec::{IndexSlice, IndexVec, index_vec};
use rustc_hash::FxHashMap;

type Students = IndexSlice<StudentIndex, [Student]>;

#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Id,
    /// An id that has been through a spreadsheet.
    LooseId,
    Email,
    Name,
}

impl Sign {
    const SUREST_FIRST: [Self; 4] = [Self::Id, Self::LooseId, Self::Email, Self::Name];

    fn of(self, student: &Student) -> String {
        match self {
            Self::Id => fold(&student.id),
            Self::LooseId => loose_id(&student.id),
            Self::Email => fold(&student.email),
            Self::Name => fold(&student.name),
        }
    }

    /// Namesakes whose ids differ are two people.
    fn can_join(self, a: &Student, b: &Student) -> bool {
        self != Self::Name || a.id.is_empty() || b.id.is_empty()
    }
}

/// For each student, the one of `earlier` who is the same person: by id, by e-mail, or without ids by name.
pub(super) fn recognise(students: &Students, earlier: &Students) -> IndexVec<StudentIndex, Option<StudentIndex>> {
    let mut matches = index_vec![None; students.len()];
    let mut is_matched: IndexVec<StudentIndex, bool> = index_vec![false; earlier.len()];
    for sign in Sign::SUREST_FIRST {
        // Each list is backwards, so that namesakes are popped, and so matched, in the rosters' order.
        let mut waiting: FxHashMap<String, Vec<StudentIndex>> = FxHashMap::default();
        for was in earlier.indices().rev().filter(|&was| !is_matched[was]) {
            waiting.entry(sign.of(&earlier[was])).or_default().push(was);
        }
        waiting.remove("");
        if waiting.is_empty() {
            continue;
        }
        for (student, found) in students.iter().zip(&mut matches).filter(|(_, found)| found.is_none()) {
            let Some(alike) = waiting.get_mut(&sign.of(student)) else { continue };
            if let Some(was) = alike.pop_if(|was| sign.can_join(student, &earlier[*was])) {
                *found = Some(was);
                is_matched[was] = true;
            }
        }
    }
    matches
}
