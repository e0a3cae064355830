//! Proofs that some of the people have too few seats: three need the left-handed seats, say, and of those only two can
//! be used at once.

use super::leaving_out::{has_plan, without_reserving};
use crate::base::Meter;
use crate::seats::assign::{ClassId, PersonId, SeatId, Tags, Task, Venue, Wishes};
use crate::seats::capacity;
use crate::seats::explain::cause::{COUNTING_WORK, Demand, NoSuchSeat, Obstacle, Rivals, TooFewSuitableSeats};
use index_vec::{IndexVec, index_vec};

/// Students whose needs no seat that is open to them meets.
pub(super) fn no_such_seat(venue: &Venue<'_>) -> Option<NoSuchSeat> {
    let seats = &venue.seats;
    for (id, class) in venue.classes.iter_enumerated() {
        let wishes = class.wishes;
        if wishes.needs.is_empty() || seats.all().any(|seat| seats.usable[seat] && seats.suits(wishes, seat)) {
            continue;
        }
        // A fixed seat is a student's even if it is reserved.
        let is_waiting = |&person: &PersonId| venue.people[person].class == id && venue.people[person].fixed.is_none();
        let students: Vec<PersonId> = venue.everyone().filter(is_waiting).collect();
        if !students.is_empty() {
            return Some(why_none(venue, students, wishes));
        }
    }
    None
}

fn why_none(venue: &Venue<'_>, students: Vec<PersonId>, wishes: Wishes) -> NoSuchSeat {
    let is_such = |&seat: &SeatId| {
        venue.seats.tags[seat].has_all(wishes.needs) && wishes.room.is_none_or(|room| room == venue.seats.room_of(seat))
    };
    let seats: Vec<SeatId> = venue.seats.all().filter(is_such).collect();
    let obstacle = if seats.is_empty() {
        Obstacle::Absent
    } else if seats.iter().any(|&seat| venue.seats.usable[seat]) {
        Obstacle::Reserved
    } else {
        Obstacle::Unusable
    };
    NoSuchSeat { students, wishes, seats, obstacle }
}

/// The first set of rivals that are more than their seats hold.
pub(super) fn too_few_suitable_seats(task: Task<'_>) -> Option<TooFewSuitableSeats> {
    let venue = task.venue;
    let mut meter = Meter::new(task.limits);
    let work = venue.people.len() + venue.seats.len();
    for rivals in rivals_worth_counting(venue).into_iter().take_while(|_| meter.allows(work)) {
        let people: Vec<PersonId> = venue.everyone().filter(|&person| is_among(venue, person, rivals)).collect();
        if let Some(most) = shortfall(task, &people) {
            let is_due_to_reserving = reserves_any(venue) && has_plan(task, &without_reserving(venue.problem));
            return Some(TooFewSuitableSeats { rivals, people, most, is_due_to_reserving });
        }
    }
    None
}

fn is_among(venue: &Venue<'_>, person: PersonId, rivals: Rivals) -> bool {
    let class = venue.class_of(person);
    let own = class.wishes;
    let competes = match rivals.demand {
        Demand::Unreserved => own.room.is_none() && !own.needs.has_any(venue.seats.reserved_tags),
        Demand::AtLeast(asked) => {
            own.needs.has_all(asked.needs) && asked.room.is_none_or(|room| own.room == Some(room))
        }
    };
    competes && class.subject == rivals.subject
}

/// Everyone who needs at least what a class needs, or one tag, or just that room, competes for the same seats. The
/// simplest come first, since they make the clearest reason.
fn rivals_worth_counting(venue: &Venue<'_>) -> Vec<Rivals> {
    let mut asked = Vec::new();
    for class in &venue.classes {
        let Wishes { needs, room } = class.wishes;
        let single_tags = venue.tags.ids().map(|tag| Wishes { needs: needs.shared_with(Tags::only(tag)), room: None });
        let parts = [Wishes { needs: Tags::NONE, room }, Wishes { needs, room: None }, class.wishes];
        asked.extend(single_tags.chain(parts).map(|wishes| (wishes, class.subject)));
    }
    asked.sort_by_key(|&(Wishes { needs, room }, subject)| {
        let complexity = needs.len() + usize::from(room.is_some());
        // A room that is too small for those sent to it comes before all else: no other room would help them.
        let is_only_a_room = room.is_some() && needs.is_empty();
        (!is_only_a_room, complexity, needs, room, subject)
    });
    asked.dedup();

    let reserves = reserves_any(venue);
    let mut unreserved = Vec::new();
    let mut others = Vec::new();
    for (wishes, subject) in asked {
        if wishes == Wishes::NONE && reserves {
            unreserved.push(Rivals { subject, demand: Demand::Unreserved });
        }
        // Otherwise they are everyone, in all the seats, which has been counted already.
        if wishes != Wishes::NONE || reserves || venue.is_mixed() {
            others.push(Rivals { subject, demand: Demand::AtLeast(wishes) });
        }
    }
    [unreserved, others].concat()
}

fn reserves_any(venue: &Venue<'_>) -> bool {
    let settings = &venue.problem.settings;
    !settings.reserved_rooms.is_empty() || !settings.reserved_tags.is_empty()
}

/// The most of `people` that fit, if that is proved to be fewer than all. The task's graphs hold between all of them.
pub(super) fn shortfall(task: Task<'_>, people: &[PersonId]) -> Option<usize> {
    let Task { venue, graphs, capacities, limits, .. } = task;
    let is_open = open_to_any(venue, people);
    let mut found = 0;
    let mut bound = 0;
    for room in venue.rooms() {
        if found >= people.len() {
            break;
        }
        let wanted = (people.len() - found).min(capacities[room].seats.len());
        let here = capacity::enough(&graphs[room], &venue.seats.select(room, &is_open), wanted, COUNTING_WORK, limits);
        found += here.seats.len();
        bound += here.bound.min(capacities[room].bound);
    }
    (bound < people.len()).then_some(bound)
}

/// A test of whether any of `people` may have a seat.
fn open_to_any(venue: &Venue<'_>, people: &[PersonId]) -> impl Fn(SeatId) -> bool {
    let mut classes: Vec<ClassId> = people.iter().map(|&person| venue.people[person].class).collect();
    classes.sort_unstable();
    classes.dedup();
    let mut is_fixed: IndexVec<SeatId, bool> = index_vec![false; venue.seats.len()];
    for seat in people.iter().filter_map(|&person| venue.people[person].fixed) {
        is_fixed[seat] = true;
    }
    move |seat| is_fixed[seat] || classes.iter().any(|&class| venue.seats.suits(venue.classes[class].wishes, seat))
}
