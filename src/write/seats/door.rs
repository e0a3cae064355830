//! The list on a room's door. Anyone may read it, so it shows no more of an id than tells the students apart.

use crate::base::words::fold;
use crate::seats::{Assignment, DoorList, SeatPlan};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// A door list has three columns on A4 or Letter: about so many lines in all, of so many letters.
const LINES_ON_A_PAGE: usize = 114;
const LETTERS_IN_A_LINE: usize = 22;
/// From Hangul on, letters are about twice as wide.
const FIRST_WIDE_LETTER: char = '\u{1100}';
/// How many of an id's last characters may be shown. If none of these is enough, ids are shown whole.
const SHOWN_OF_AN_ID: Range<usize> = 4..40;

/// What the door lists call each student.
pub(super) struct DoorNames {
    door_list: DoorList,
    /// As few characters of an id as tell all students apart.
    shown: Option<usize>,
    /// How many students have each name, without case.
    namesakes: BTreeMap<String, usize>,
}

pub(super) struct Entry<'a> {
    pub who: String,
    pub seat: &'a str,
}

impl DoorNames {
    pub(super) fn of(plan: &SeatPlan) -> Self {
        let ids: Vec<&str> =
            plan.assignments.iter().map(|given| given.id.as_str()).filter(|id| !id.is_empty()).collect();
        let tells_apart =
            |&shown: &usize| ids.iter().map(|id| masked(id, shown)).collect::<BTreeSet<_>>().len() == ids.len();
        let shown = SHOWN_OF_AN_ID.into_iter().find(tells_apart);
        let mut namesakes = BTreeMap::new();
        for given in &plan.assignments {
            *namesakes.entry(fold(&given.name)).or_default() += 1;
        }
        Self { door_list: plan.problem.settings.door_list, shown, namesakes }
    }

    fn masked_id(&self, given: &Assignment) -> String {
        self.shown.map_or_else(|| given.id.clone(), |shown| masked(&given.id, shown))
    }

    fn on_door(&self, given: &Assignment) -> String {
        match self.door_list {
            _ if given.id.is_empty() => given.name.clone(),
            DoorList::Name if self.namesakes[&fold(&given.name)] > 1 => {
                format!("{} {}", given.name, self.masked_id(given))
            }
            DoorList::Name if !given.name.is_empty() => given.name.clone(),
            _ => self.masked_id(given),
        }
    }

    /// A sign-in sheet is passed round, so it masks ids wherever the doors go by them.
    pub(super) fn id_to_sign_by(&self, given: &Assignment) -> String {
        if self.door_list == DoorList::Id && !given.id.is_empty() { self.masked_id(given) } else { given.id.clone() }
    }

    /// One room's list in alphabetical order, split into pages so that each can have its own heading.
    pub(super) fn pages<'a>(&self, students: &[&'a Assignment]) -> Vec<Vec<Entry<'a>>> {
        let mut entries: Vec<Entry<'a>> =
            students.iter().map(|given| Entry { who: self.on_door(given), seat: &given.seat }).collect();
        entries.sort_by_cached_key(|entry| fold(&entry.who));
        let mut pages: Vec<Vec<Entry<'a>>> = Vec::new();
        let mut lines_used = 0;
        for entry in entries {
            let lines = lines_taken_by(&entry.who);
            match pages.last_mut() {
                Some(page) if lines_used + lines <= LINES_ON_A_PAGE => {
                    page.push(entry);
                    lines_used += lines;
                }
                _ => {
                    pages.push(vec![entry]);
                    lines_used = lines;
                }
            }
        }
        pages
    }
}

fn lines_taken_by(who: &str) -> usize {
    let width: usize = who.chars().map(|c| if c >= FIRST_WIDE_LETTER { 2 } else { 1 }).sum();
    width.div_ceil(LETTERS_IN_A_LINE).max(1)
}

/// The end of an id, or of what comes before its `@`: at least `shown` characters where it has them, but never all.
fn masked(id: &str, shown: usize) -> String {
    let id: Vec<char> = id.chars().take_while(|&c| c != '@').collect();
    let least_hidden = usize::from(id.len() > 1);
    let hidden = id.len().saturating_sub(shown).max(least_hidden);
    format!("•••{}", String::from_iter(&id[hidden..]))
}
