//! What the pages call each student. Anyone may read a door, so it shows no more of an id than tells students apart.

use crate::base::words::fold;
use crate::seats::{Assignment, DoorList, SeatPlan};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// From Hangul on, letters are about twice as wide.
const FIRST_WIDE_LETTER: char = '\u{1100}';
/// How many of an id's last characters may be shown. If none of these is enough, ids are shown whole.
const SHOWN_OF_AN_ID: Range<usize> = 4..40;

pub(super) struct Names {
    pub door_list: DoorList,
    /// As few characters of an id as tell all students apart.
    shown: Option<usize>,
    /// How many students have each name, without case.
    namesakes: BTreeMap<String, usize>,
}

impl Names {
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
        let has_names = plan.assignments.iter().any(|given| !given.name.is_empty());
        let door_list = match plan.problem.settings.door_list {
            DoorList::Name if !has_names => DoorList::FullId,
            chosen => chosen,
        };
        Self { door_list, shown, namesakes }
    }

    fn masked_id(&self, given: &Assignment) -> String {
        self.shown.map_or_else(|| given.id.clone(), |shown| masked(&given.id, shown))
    }

    /// For a door, the notice or a desk.
    pub(super) fn in_public(&self, given: &Assignment) -> String {
        match self.door_list {
            _ if given.id.is_empty() => given.name.clone(),
            DoorList::Name if given.name.is_empty() => self.masked_id(given),
            DoorList::Name if self.namesakes[&fold(&given.name)] > 1 => {
                format!("{} {}", given.name, self.masked_id(given))
            }
            DoorList::Name => given.name.clone(),
            DoorList::FullId => given.id.clone(),
            DoorList::Id => self.masked_id(given),
        }
    }

    /// For a map or a sign-in sheet. Those are passed round, so they mask ids wherever the doors do.
    pub(super) fn id(&self, given: &Assignment) -> String {
        if self.door_list == DoorList::Id && !given.id.is_empty() { self.masked_id(given) } else { given.id.clone() }
    }
}

/// In narrow letters.
pub(super) fn width_of(text: &str) -> usize {
    text.chars().map(|letter| if is_wide(letter) { 2 } else { 1 }).sum()
}

pub(super) fn is_wide(letter: char) -> bool {
    letter >= FIRST_WIDE_LETTER && letter != '•'
}

/// The end of an id, or of what comes before its `@`: at least `shown` characters where it has them, but never all.
fn masked(id: &str, shown: usize) -> String {
    let id: Vec<char> = id.chars().take_while(|&c| c != '@').collect();
    let least_hidden = usize::from(id.len() > 1);
    let hidden = id.len().saturating_sub(shown).max(least_hidden);
    format!("•••{}", String::from_iter(&id[hidden..]))
}
