//! Who is in the formula. A *cohort* is people who could swap seats without any rule noticing, so the formula need only
//! say which seats each cohort has.

use crate::base::solvers::Formula;
use crate::seats::assign::task::Task;
use crate::seats::assign::venue::{GroupId, PersonId, SeatId, SubjectId, Wishes, each};
use rustc_hash::FxHashMap;

/// About the clauses for each seat that a cohort may have, besides its count, and those for each of its groups.
const CLAUSES_PER_SEAT: usize = 8;
const CLAUSES_PER_GROUP: usize = 12;
/// A rule's graph with more pairs for each seat than this adds to that.
const USUAL_CLASHES: usize = 8;

pub(super) struct Cohort {
    pub members: Vec<PersonId>,
    /// Those that they may have, in ascending order.
    pub seats: Vec<SeatId>,
    /// If not, it is one student who either keeps their earlier seat or is out of the formula.
    pub must_sit: bool,
}

pub(super) struct Cohorts {
    pub list: Vec<Cohort>,
    /// Whether everyone must sit. If not, the formula asks less than the problem does: it has a model whenever there is
    /// a seating, but not the other way round.
    pub is_whole: bool,
}

#[derive(PartialEq, Eq, Hash)]
struct Traits {
    wishes: Wishes,
    subject: SubjectId,
    /// Those with other members.
    groups: Vec<GroupId>,
    /// Set for someone who is like no other.
    only: Option<PersonId>,
    is_student: bool,
}

/// The choosiest cohorts, as far as so many `clauses` go. Those with a past differ if repeats are `counted`.
pub(super) fn cohorts(task: Task<'_>, clauses: usize, repeats_are_counted: bool) -> Cohorts {
    let venue = task.venue;
    let mut suitable: FxHashMap<Wishes, Vec<SeatId>> = FxHashMap::default();
    let mut sized = Vec::new();
    for members in alike(task, repeats_are_counted) {
        let first = &venue.people[members[0]];
        let wishes = venue.class_of(members[0]).wishes;
        let seats = match first.fixed {
            Some(_) => 1,
            None => suitable.entry(wishes).or_insert_with(|| suitable_seats(task, wishes)).len(),
        };
        let per_seat = CLAUSES_PER_SEAT + CLAUSES_PER_GROUP * first.groups.len();
        let clauses = seats.saturating_mul(per_seat).saturating_add(Formula::size_of_count(seats, members.len()));
        sized.push((clauses, members));
    }
    sized.sort_by_key(|&(size, _)| size);

    let clashes = task.graphs.iter().map(|graph| graph.mean_degree()).max().unwrap_or(0);
    let mut clauses_left = clauses / (1 + clashes / (4 * USUAL_CLASHES));
    let mut cohorts = Cohorts { list: Vec::new(), is_whole: true };
    for (size, members) in sized {
        if let Some(left) = clauses_left.checked_sub(size) {
            clauses_left = left;
            let fixed = venue.people[members[0]].fixed;
            let seats = fixed.map_or_else(|| suitable[&venue.class_of(members[0]).wishes].clone(), |seat| vec![seat]);
            cohorts.list.push(Cohort { members, seats, must_sit: true });
            continue;
        }
        cohorts.is_whole = false;
        for person in members {
            let held = venue.people[person].held;
            cohorts.list.extend(held.map(|seat| Cohort { members: vec![person], seats: vec![seat], must_sit: false }));
        }
    }
    cohorts
}

fn alike(task: Task<'_>, repeats_are_counted: bool) -> Vec<Vec<PersonId>> {
    let venue = task.venue;
    let mut places: FxHashMap<Traits, usize> = FxHashMap::default();
    let mut alike: Vec<Vec<PersonId>> = Vec::new();
    for (person, own) in venue.people.iter_enumerated() {
        let class = venue.class_of(person);
        let traits = Traits {
            wishes: class.wishes,
            subject: class.subject,
            groups: own.groups.iter().copied().filter(|&group| venue.groups[group].members.len() > 1).collect(),
            only: (own.fixed.is_some() || repeats_are_counted && own.has_past()).then_some(person),
            is_student: repeats_are_counted && own.student().is_some(),
        };
        let place = *places.entry(traits).or_insert(alike.len());
        alike.resize_with(alike.len().max(place + 1), Vec::new);
        alike[place].push(person);
    }
    alike
}

fn suitable_seats(task: Task<'_>, wishes: Wishes) -> Vec<SeatId> {
    let seats = &task.venue.seats;
    let rooms = task.venue.rooms().filter(|&room| wishes.room.is_none_or(|own| own == room));
    let near = rooms.flat_map(|room| each(seats.in_room(room)));
    near.filter(|&seat| task.is_open(seat) && task.suits(wishes, seat)).collect()
}
