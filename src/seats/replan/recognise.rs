//! Finds the same person on two rosters. The surest sign is tried on everyone before the next is tried on those left.

use crate::base::words::{fold, name_words};
use crate::seats::model::{Student, StudentIndex, loose_id};
use index_vec::{IndexSlice, IndexVec, index_vec};
use rustc_hash::{FxHashMap, FxHashSet};

type Students = IndexSlice<StudentIndex, [Student]>;

/// Two spellings that are this alike are one name, corrected.
const SAME_NAME: f64 = 0.5;

#[derive(Clone, Copy, PartialEq)]
enum Sign {
    IdAndName,
    Id,
    /// An id that has been through a spreadsheet.
    LooseId,
    Email,
    Name,
    /// A name in another order, or with a comma.
    Words,
    /// The earlier roster was a bare list of ids, taken for names.
    Title,
    /// The earlier roster had only one part of each name.
    FirstWord,
    LastWord,
}

impl Sign {
    const SUREST_FIRST: [Self; 9] = {
        use Sign::{Email, FirstWord, Id, IdAndName, LastWord, LooseId, Name, Title, Words};
        [IdAndName, Id, LooseId, Email, Name, Words, Title, FirstWord, LastWord]
    };

    fn of(self, student: &Student) -> String {
        match self {
            Self::IdAndName if student.id.is_empty() => String::new(),
            Self::IdAndName => format!("{}\n{}", fold(&student.id), fold(&student.name)),
            Self::Id | Self::Title => fold(&student.id),
            Self::LooseId => loose_id(&student.id),
            Self::Email => fold(&student.email),
            Self::Name => fold(&student.name),
            Self::Words => name_words(&student.name).join(" "),
            Self::FirstWord => fold(student.name.split_whitespace().next().unwrap_or("")),
            Self::LastWord => fold(student.name.split_whitespace().last().unwrap_or("")),
        }
    }

    fn of_earlier(self, student: &Student) -> String {
        if matches!(self, Self::Title | Self::FirstWord | Self::LastWord) {
            Self::Name.of(student)
        } else {
            self.of(student)
        }
    }

    fn can_join(self, now: &Student, was: &Student, ids: Ids) -> bool {
        match self {
            Self::IdAndName | Self::Email => true,
            Self::Id | Self::LooseId => ids == Ids::Lasting || ids != Ids::Shifted && is_same_name(now, was),
            // Namesakes whose ids differ are two people, if ids last.
            _ => now.id.is_empty() || was.id.is_empty() || matches!(ids, Ids::Shifted | Ids::OfAnotherKind),
        }
    }
}

/// How far two rosters' ids can be trusted.
#[derive(Clone, Copy, PartialEq)]
enum Ids {
    Lasting,
    /// 1, 2, 3 and so on. A newcomer may get the number of someone who left.
    ClassNumbers,
    /// Class numbers, of which one has passed from one student to another: the class was numbered afresh.
    Shifted,
    /// The rosters share none, as when one has logins and the other student numbers.
    OfAnotherKind,
}

impl Ids {
    fn of(students: &Students, earlier: &Students) -> Self {
        let names_by_id: FxHashMap<String, String> =
            earlier.iter().map(|was| (loose_id(&was.id), fold(&was.name))).collect();
        let earlier_name = |now: &Student| names_by_id.get(&loose_id(&now.id)).filter(|_| !now.id.is_empty());
        if students.len() > 1 && students.iter().all(|now| earlier_name(now).is_none()) {
            return Self::OfAnotherKind;
        }
        let is_small = |id: &String| id.is_empty() || id.parse::<usize>().is_ok_and(|id| id <= 2 * earlier.len());
        if !names_by_id.keys().all(is_small) {
            return Self::Lasting;
        }
        let names: FxHashSet<&String> = names_by_id.values().filter(|name| !name.is_empty()).collect();
        let has_anothers_number = |now: &Student| {
            let name = fold(&now.name);
            earlier_name(now).is_some_and(|earlier| !earlier.is_empty() && *earlier != name) && names.contains(&name)
        };
        if students.iter().any(has_anothers_number) { Self::Shifted } else { Self::ClassNumbers }
    }
}

/// Whether two names could be one person's: they share a word, or are spelt nearly alike.
fn is_same_name(now: &Student, was: &Student) -> bool {
    let (now, was) = (name_words(&now.name), name_words(&was.name));
    let is_alike = || strsim::normalized_damerau_levenshtein(&now.concat(), &was.concat()) >= SAME_NAME;
    now.is_empty() || was.is_empty() || now.iter().any(|word| was.contains(word)) || is_alike()
}

/// For each student, the one of `earlier` who is the same person: by id, by e-mail, or by name where ids don't tell.
pub(in crate::seats) fn recognise(
    students: &Students,
    earlier: &Students,
) -> IndexVec<StudentIndex, Option<StudentIndex>> {
    let mut matches = index_vec![None; students.len()];
    let mut is_matched: IndexVec<StudentIndex, bool> = index_vec![false; earlier.len()];
    let ids = Ids::of(students, earlier);
    for sign in Sign::SUREST_FIRST {
        // Each list is backwards, so that namesakes are popped, and so matched, in the rosters' order.
        let mut waiting: FxHashMap<String, Vec<StudentIndex>> = FxHashMap::default();
        for was in earlier.indices().rev().filter(|&was| !is_matched[was]) {
            waiting.entry(sign.of_earlier(&earlier[was])).or_default().push(was);
        }
        waiting.remove("");
        if waiting.is_empty() {
            continue;
        }
        for (student, found) in students.iter().zip(&mut matches).filter(|(_, found)| found.is_none()) {
            let Some(alike) = waiting.get_mut(&sign.of(student)) else { continue };
            if let Some(was) = alike.pop_if(|was| sign.can_join(student, &earlier[*was], ids)) {
                *found = Some(was);
                is_matched[was] = true;
            }
        }
    }
    matches
}
