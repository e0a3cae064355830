//! Words a cause as a note: what is wrong, whom it concerns, and what would mend it.

use super::names;
use super::remedies::{self, add_a_room, any_of, loosen_the_rule, more_seats, reserve_nothing};
use crate::base::words::{count, list, quote, thousands};
use crate::base::{Limits, Note, NoteKind, Phrase, Remedy, Setting, phrase};
use crate::seats::assign::{SeatId, Tags, Venue, Wishes};
use crate::seats::explain::cause::{
    Cause, Condition, Demand, Fault, Fixed, FixedSeat, GroupTooLarge, GroupsTooMany, NeedCrowdsOthersOut, NoSuchSeat,
    Obstacle, TooFewSuitableSeats, TooManyStudents, WishesClash,
};
use crate::seats::explain::proofs::Gentler;
use crate::seats::model::RoomIndex;

/// The reason for a plan that is impossible.
pub(crate) fn report(venue: &Venue<'_>, cause: &Cause, gentler: Option<Gentler>) -> Note {
    let loosen = loosen_the_rule(venue.problem, gentler);
    match cause {
        Cause::FixedSeat(cause) => fixed_seat(venue, cause),
        Cause::TooManyStudents(cause) => too_many_students(venue, cause, gentler),
        Cause::NoSuchSeat(cause) => no_such_seat(venue, cause),
        Cause::TooFewSuitableSeats(cause) => too_few_suitable_seats(venue, cause, loosen),
        Cause::GroupTooLarge(cause) => group_too_large(venue, cause),
        Cause::GroupsTooMany(cause) => groups_too_many(venue, cause),
        Cause::NeedCrowdsOthersOut(cause) => need_crowds_others_out(venue, cause, loosen),
        Cause::WishesClash(cause) => wishes_clash(venue, cause, loosen),
    }
}

/// The reason for a plan that is unknown.
pub(crate) fn stopped(limits: &Limits) -> Note {
    let finding = "the search stopped with neither a seating nor a proof that there is none";
    offering(NoteKind::Stopped, finding, vec![limits.more_time(), add_a_room(), Remedy::new("loosen a rule")])
}

/// A note that ends by listing its remedies.
fn offering(kind: NoteKind, finding: impl Into<Phrase>, remedies: Vec<Remedy>) -> Note {
    let note = Note::new(kind, phrase![finding, "; ", any_of(&remedies)]);
    Note { remedies, ..note }
}

fn about_room(note: Note, venue: &Venue<'_>, room: Option<RoomIndex>) -> Note {
    match room {
        Some(room) => note.with_room(&venue.room(room).name),
        None => note,
    }
}

fn fixed_seat(venue: &Venue<'_>, &FixedSeat { fixed, ref fault }: &FixedSeat) -> Note {
    let who = venue.people[fixed.person].title();
    let seat = names::fixed_to(venue, fixed);
    match *fault {
        Fault::Unusable => {
            let finding = format!("{who} is {seat}, which is broken or in a free row");
            about_fixed(venue, &[fixed], finding, "choose another seat")
        }
        Fault::Lacks(needs) => {
            let need = names::kind_of_seat(venue, needs);
            let finding = format!("{who} needs {need} but is {seat}, which is not one");
            about_fixed(venue, &[fixed], finding, "drop the need or the seat")
        }
        Fault::SharedWith(first) => two_fixed(venue, first, fixed, "the same seat"),
        Fault::ClashesWith(first) => two_fixed(venue, first, fixed, "which clash under the rule"),
        Fault::TooNear(first) => two_fixed(venue, first, fixed, "but they must sit further apart"),
    }
}

fn two_fixed(venue: &Venue<'_>, first: Fixed, second: Fixed, trouble: &str) -> Note {
    let who = |fixed: Fixed| venue.people[fixed.person].title();
    let [first_seat, second_seat] = [first, second].map(|fixed| names::fixed_to(venue, fixed));
    // "Ada is fixed to A1 and Bo to A2" says the verb once.
    let (verb, place) = second_seat.split_once(' ').unwrap_or_default();
    let second_seat = if first_seat.starts_with(verb) { place } else { &second_seat };
    let finding = format!("{} is {first_seat} and {} {second_seat}, {trouble}", who(first), who(second));
    about_fixed(venue, &[first, second], finding, "move or free one of them")
}

/// A note about fixed seats in one room, each beside its student.
fn about_fixed(venue: &Venue<'_>, fixed: &[Fixed], finding: String, remedy: &str) -> Note {
    let note = offering(NoteKind::FixedSeat, finding, vec![Remedy::new(remedy)])
        .with_people(fixed.iter().map(|fixed| venue.people[fixed.person].title()))
        .with_seats(fixed.iter().map(|fixed| names::room_and_label(venue, fixed.seat)));
    about_room(note, venue, fixed.first().map(|fixed| venue.seats.room_of(fixed.seat)))
}

fn too_many_students(venue: &Venue<'_>, cause: &TooManyStudents, gentler: Option<Gentler>) -> Note {
    let &TooManyStudents { students, spare, bound, is_exact } = cause;
    let at_most = if is_exact { "" } else { "at most " };
    let mut finding =
        format!("{} don't fit; {at_most}{} do", thousands(students), thousands(bound.saturating_sub(spare)));
    if spare > 0 {
        finding += &format!(" beside {}", count(spare, "spare seat"));
    }
    let more = more_seats(students + spare - bound, is_exact, "");
    let note = |ending: Phrase| Note::new(NoteKind::TooManyStudents, phrase![finding, ending]);
    let note = if is_exact && students <= bound {
        note(phrase![format!(", or {} without ", thousands(bound)), Setting::Spare, "; or ", more.phrase.clone()])
            .with_remedy(remedies::keep_no_spare_seats(venue.problem))
            .with_remedy(more)
    } else if let Some(Gentler { rule, seats }) = gentler {
        let fit = if venue.is_mixed() { "all".to_owned() } else { thousands(seats.saturating_sub(spare)) };
        note(phrase![format!(", or {fit} with "), Phrase::set(Setting::Rule, rule), "; or ", more.phrase.clone()])
            .with_remedy(remedies::use_rule(venue.problem, rule))
            .with_remedy(more)
    } else {
        let seats = venue.seats.usable.iter().filter(|&&is_usable| is_usable).count();
        let no_rule = if seats < students + spare { ", and no rule would seat them all" } else { "" };
        note(phrase![no_rule, "; ", more.phrase.clone(), ", or a second sitting"])
            .with_remedy(more)
            .with_remedy(Remedy::new("add a second sitting"))
    };
    Note { rooms: venue.problem.rooms.iter().map(|room| room.name.clone()).collect(), ..note }
}

fn no_such_seat(venue: &Venue<'_>, cause: &NoSuchSeat) -> Note {
    let students = names::students(venue, &cause.students);
    let wanted = format!(
        "{} {} {}{} ({})",
        thousands(students.len()),
        names::need(students.len()),
        names::kind_of_seat(venue, cause.wishes.needs),
        names::in_room(venue, cause.wishes.room),
        list(&students),
    );
    let note = match cause.obstacle {
        Obstacle::Absent => {
            let remedies = vec![Remedy::new(phrase!["mark one with ", Setting::Tag]), Remedy::new("drop a need")];
            offering(NoteKind::NoSuchSeat, format!("{wanted}, but there is no such seat"), remedies)
        }
        Obstacle::Unusable => {
            let finding = format!("{wanted}, but all such seats are broken or in free rows");
            let mark_another = Remedy::new(phrase!["mark another with ", Setting::Tag]);
            offering(NoteKind::NoSuchSeat, finding, vec![change_free_rows(venue, cause), mark_another])
        }
        Obstacle::Reserved => {
            let text = phrase![
                wanted,
                ", but all such seats are reserved; change ",
                Setting::Reserve,
                ", or the student's room"
            ];
            Note::new(NoteKind::NoSuchSeat, text)
                .with_remedy(reserve_nothing())
                .with_remedy(Remedy::new("change the student's room"))
        }
    };
    let seats = cause.seats.iter().map(|&seat| names::room_and_label(venue, seat));
    about_room(note, venue, cause.wishes.room).with_people(students).with_seats(seats)
}

/// Using every row mends it if one of the seats is neither broken nor reserved.
fn change_free_rows(venue: &Venue<'_>, cause: &NoSuchSeat) -> Remedy {
    let would_do = |&seat: &SeatId| {
        let (room, node) = venue.seats.local(seat);
        let room = venue.room(room);
        !room.is_broken(&room.seats[node.in_room()]) && venue.seats.suits(cause.wishes, seat)
    };
    let remedy = Remedy::new(phrase!["change ", Setting::FreeRows]);
    if cause.seats.iter().any(would_do) { remedies::by_using_every_row(remedy, venue.problem) } else { remedy }
}

fn too_few_suitable_seats(venue: &Venue<'_>, cause: &TooFewSuitableSeats, loosen: Remedy) -> Note {
    let students = names::students(venue, &cause.people);
    let spare = cause.people.len() - students.len();
    let wishes = match cause.rivals.demand {
        Demand::Unreserved => Wishes::NONE,
        Demand::AtLeast(wishes) => wishes,
    };
    let seat = match cause.rivals.demand {
        Demand::Unreserved => "a seat that is not reserved".to_owned(),
        Demand::AtLeast(_) if wishes.needs.is_empty() => "a seat".to_owned(),
        Demand::AtLeast(_) => names::kind_of_seat(venue, wishes.needs),
    };
    let finding = format!(
        "{}{} {} {seat}{}{} and at most {} can be used at once",
        thousands(students.len()),
        names::taking(venue, cause.rivals.subject),
        names::need(students.len()),
        names::in_room(venue, wishes.room),
        if spare > 0 { format!(", beside {},", count(spare, "spare seat")) } else { String::new() },
        thousands(cause.most),
    );
    let mut note = with_more_seats(cause, finding, loosen);
    if cause.is_due_to_reserving {
        note = note.with_remedy(reserve_nothing());
    }
    about_room(note, venue, wishes.room).with_people(students)
}

/// Ends the finding with the ways to give its people more seats.
fn with_more_seats(cause: &TooFewSuitableSeats, finding: String, loosen: Remedy) -> Note {
    let kind = NoteKind::TooFewSuitableSeats;
    let send_away = Remedy::new("send some to another room");
    let reserve_less = Remedy::new("reserve less");
    let more = more_seats(cause.people.len() - cause.most, false, " for them");
    match cause.rivals.demand {
        Demand::Unreserved => offering(kind, finding, vec![reserve_less, more, loosen]),
        Demand::AtLeast(wishes) if !wishes.needs.is_empty() => {
            let mark_more = Remedy::new(phrase!["mark more such seats with ", Setting::Tag]);
            offering(kind, finding, vec![mark_more, more, loosen])
        }
        Demand::AtLeast(Wishes::NONE) if !cause.is_due_to_reserving => offering(kind, finding, vec![more, loosen]),
        Demand::AtLeast(_) if !cause.is_due_to_reserving => offering(kind, finding, vec![send_away, loosen]),
        Demand::AtLeast(_) => {
            let remedies = vec![reserve_less, send_away];
            let why = phrase!["; seats that ", Setting::Reserve, " holds back don't count, so "];
            let note = Note::new(kind, phrase![finding, why, any_of(&remedies)]);
            Note { remedies, ..note }
        }
    }
}

fn group_too_large(venue: &Venue<'_>, &GroupTooLarge { group, most }: &GroupTooLarge) -> Note {
    let group = &venue.groups[group];
    let sharing = format!("{} share the apart value {}", group.members.len(), quote(group.name));
    let finding = format!("{sharing} and at most {most} can sit that far apart");
    let remedies = vec![Remedy::new(phrase!["lower ", Setting::Apart]), add_a_room()];
    offering(NoteKind::GroupTooLarge, finding, remedies).with_people(names::students(venue, &group.members))
}

fn groups_too_many(venue: &Venue<'_>, GroupsTooMany { groups, most }: &GroupsTooMany) -> Note {
    let members = Vec::from_iter(groups.iter().flat_map(|&group| &venue.groups[group].members).copied());
    let values = list(groups.iter().map(|&group| quote(venue.groups[group].name)));
    let finding =
        format!("{} have the apart values {values}, and at most {most} can sit that far apart", members.len());
    let remedies = vec![Remedy::new(phrase!["lower ", Setting::Apart]), add_a_room()];
    offering(NoteKind::GroupTooLarge, finding, remedies).with_people(names::students(venue, &members))
}

fn need_crowds_others_out(venue: &Venue<'_>, cause: &NeedCrowdsOthersOut, loosen: Remedy) -> Note {
    let finding = format!(
        "{} need {}, and using that many leaves room for at most {} of the {}",
        thousands(cause.needing.len()),
        names::kind_of_seat(venue, Tags::only(cause.tag)),
        thousands(cause.most),
        thousands(venue.people.len()),
    );
    let mark_others = Remedy::new(phrase!["mark other such seats with ", Setting::Tag]);
    offering(NoteKind::NeedCrowdsOthersOut, finding, vec![mark_others, add_a_room(), loosen])
        .with_people(names::students(venue, &cause.needing))
}

fn wishes_clash(venue: &Venue<'_>, WishesClash { asked, culprits, fixed }: &WishesClash, loosen: Remedy) -> Note {
    let name = |&condition: &Condition| names::condition(venue, condition, fixed);
    let name_with_people = |condition: &Condition| match *condition {
        Condition::Need(tag) if culprits.contains(condition) => {
            let needing =
                Vec::from_iter(venue.everyone().filter(|&person| venue.class_of(person).wishes.needs.has(tag)));
            phrase![name(condition), format!(" ({})", list(names::students(venue, &needing)))]
        }
        _ => name(condition),
    };
    let about_seats = |note: Note| {
        note.with_people(fixed.iter().map(|fixed| venue.people[fixed.person].title()))
            .with_seats(fixed.iter().map(|fixed| names::room_and_label(venue, fixed.seat)))
    };
    let mut finding =
        phrase![format!("no seating of all {} keeps the rule", thousands(venue.problem.students().len()))];
    if !asked.is_empty() {
        finding = phrase![finding, " together with ", Phrase::list(asked.iter().map(name_with_people))];
    }
    if culprits.is_empty() {
        return about_seats(offering(NoteKind::WishesClash, finding, vec![add_a_room(), loosen]));
    }
    let text = phrase![finding, "; they fit without ", Phrase::join(culprits.iter().map(name), ", or without ")];
    let mut remedies: Vec<Remedy> = culprits.iter().map(|&condition| do_without(venue, condition, fixed)).collect();
    remedies.extend(loosen.change.is_some().then_some(loosen));
    about_seats(Note { remedies, ..Note::new(NoteKind::WishesClash, text) })
}

fn do_without(venue: &Venue<'_>, condition: Condition, fixed: &[Fixed]) -> Remedy {
    let remedy = Remedy::new(phrase!["do without ", names::condition(venue, condition, fixed)]);
    match condition {
        Condition::Reserved => reserve_nothing(),
        Condition::SpareSeats => remedies::keep_no_spare_seats(venue.problem),
        // No two seats are closer than 0.
        Condition::ApartGroups => remedy.setting(Setting::Apart, 0),
        Condition::Need(_) | Condition::FixedSeats | Condition::RoomRequests => remedy,
    }
}
