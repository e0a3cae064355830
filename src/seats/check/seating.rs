//! The students in one room: that they keep its rule, and that each has what they wished for.

use super::hall::Hall;
use crate::base::Verdict;
use crate::seats::model::plan::{Assignment, RoomPlan};
use crate::seats::model::{Problem, Rule, SLACK, SeatInRoom, Student};
use std::collections::BTreeMap;

/// A student, and what the plan gives them.
#[derive(Clone, Copy)]
pub(super) struct Seated<'a> {
    /// Their place on the roster.
    pub number: usize,
    pub student: &'a Student,
    pub given: &'a Assignment,
}

/// A student whose seat exists and is usable.
#[derive(Clone, Copy)]
pub(super) struct Sitter<'a> {
    pub seat: SeatInRoom,
    pub number: usize,
    pub student: &'a Student,
    pub given: &'a Assignment,
}

pub(super) struct Seating<'a> {
    problem: &'a Problem,
    hall: &'a Hall<'a>,
    planned: &'a RoomPlan,
    seated: Vec<Seated<'a>>,
    sitters: Vec<Sitter<'a>>,
}

impl<'a> Seating<'a> {
    pub(super) fn new(
        problem: &'a Problem,
        hall: &'a Hall<'a>,
        planned: &'a RoomPlan,
        seated: Vec<Seated<'a>>,
    ) -> Self {
        let sitter = |&Seated { number, student, given }: &Seated<'a>| {
            Some(Sitter { seat: hall.find(&given.seat)?, number, student, given })
        };
        let sitters = seated.iter().filter_map(sitter).collect();
        Self { problem, hall, planned, seated, sitters }
    }

    pub(super) fn sitters(&self) -> &[Sitter<'a>] {
        &self.sitters
    }

    pub(super) fn check(&self, verdict: &mut Verdict) {
        let room = self.hall.room;
        let mut faults = Vec::new();
        let labels = self.seated.iter().map(|seated| &seated.given.seat).chain(&self.planned.spare);
        let taken = self.hall.find_all(labels, &mut faults);
        faults.extend(self.clash_faults(&taken));
        if self.planned.spare.len() < self.problem.spare_in(room) {
            faults.push(format!("{} has too few spare seats", room.name));
        }
        for &sitter in &self.sitters {
            let Sitter { student, given, .. } = sitter;
            for why in self.why_unsuitable(sitter) {
                faults.push(format!("{} sits at {} in {}, {why}", student.title(), given.seat, room.name));
            }
            faults.extend(self.hall.position_fault(&given.seat, given.x, given.y));
        }
        faults.extend(self.apart_faults());
        let claim = format!("{}: its students keep the rule, their needs, fixed seats and distances", room.name);
        verdict.test(claim, faults);
    }

    /// Where subjects mix, the rule holds only within each, and a spare seat has none.
    fn clash_faults(&self, taken: &[SeatInRoom]) -> Vec<String> {
        if self.problem.settings.mix.is_none() {
            return self.hall.clash_faults(taken, |_, _| true);
        }
        let subjects: BTreeMap<SeatInRoom, &str> =
            self.sitters.iter().map(|sitter| (sitter.seat, sitter.student.subject.as_str())).collect();
        self.hall.clash_faults(taken, |a, b| subjects.get(&a).is_some_and(|subject| subjects.get(&b) == Some(subject)))
    }

    /// Each reason why a student may not have their seat, as the end of a sentence.
    fn why_unsuitable(&self, sitter: Sitter<'_>) -> Vec<String> {
        let Sitter { seat, student, given, .. } = sitter;
        let unmet = student.needs.iter().filter(|need| !self.hall.shape.has_tag(seat, need));
        let mut reasons: Vec<String> = unmet.map(|need| format!("but needs {need}")).collect();
        let is_in_another_room = student.room.as_ref().is_some_and(|own| *own != self.hall.room.name);
        if is_in_another_room || student.seat.as_ref().is_some_and(|own| *own != given.seat) {
            reasons.push("but is fixed elsewhere".into());
        }
        if student.placed.as_ref().is_some_and(|[room, seat]| (room, seat) != (&given.room, &given.seat)) {
            reasons.push("but is placed elsewhere".into());
        }
        if self.is_reserved_for_others(sitter) {
            reasons.push("which is reserved for others".into());
        }
        reasons
    }

    /// A reserved tag is for those who need it or are fixed on it, and a reserved room for those who ask for it.
    fn is_reserved_for_others(&self, Sitter { seat, student, .. }: Sitter<'_>) -> bool {
        let settings = &self.problem.settings;
        let is_unasked = |tag: &String| self.hall.shape.has_tag(seat, tag) && !student.needs.contains(tag);
        let by_tag = student.due_seat().is_none() && settings.reserved_tags.iter().any(is_unasked);
        by_tag || student.due_room().is_none() && settings.reserved_rooms.contains(&self.hall.room.name)
    }

    fn apart_faults(&self) -> Vec<String> {
        let room = self.hall.room;
        let distance = self.problem.apart_in(room);
        let grouped: Vec<Sitter<'_>> =
            self.sitters.iter().copied().filter(|sitter| !sitter.student.apart.is_empty()).collect();
        let mut faults = Vec::new();
        for (a, b) in self.hall.near_pairs(&grouped, |sitter| sitter.seat, distance) {
            let is_too_near = room.distance(a.seat, b.seat) < distance - SLACK;
            if is_too_near && a.student.apart.iter().any(|value| b.student.apart.contains(value)) {
                faults.push(format!("{} and {} must sit {distance} apart", a.student.title(), b.student.title()));
            }
        }
        faults
    }

    /// How many pairs of touching students have the same paper.
    pub(super) fn same_version_pairs(&self) -> usize {
        let shape = &self.hall.shape;
        let near = self.hall.near_pairs(&self.sitters, |sitter| sitter.seat, shape.reach(Rule::Around));
        let paper = |sitter: &Sitter<'a>| (&sitter.student.subject, sitter.given.version);
        near.filter(|(a, b)| paper(a) == paper(b) && shape.touches(a.seat, b.seat)).count()
    }

    /// How many have a seat that they had in a plan that is avoided, or someone next in their row who was then.
    pub(super) fn repeats(&self) -> usize {
        let mut in_rows = self.sitters.clone();
        in_rows.sort_by_key(|sitter| sitter.seat);
        let repeats = |&at: &usize| {
            let Sitter { seat, student, given, .. } = in_rows[at];
            let Some(past) = &student.past else { return false };
            let beside = [at.checked_sub(1), Some(at + 1)].into_iter().filter_map(|at| in_rows.get(at?));
            let mut neighbours = beside.filter(|other| self.hall.room.are_in_one_row(seat, other.seat));
            past.seats.iter().any(|[room, label]| (room, label) == (&given.room, &given.seat))
                || neighbours.any(|other| past.neighbours.contains(&other.number))
        };
        (0..in_rows.len()).filter(repeats).count()
    }

    /// The least distance between two students or spare seats, if it is within `reach`; otherwise something larger.
    pub(super) fn least_distance_within(&self, reach: f64) -> f64 {
        let mut seats: Vec<SeatInRoom> = self.sitters.iter().map(|sitter| sitter.seat).collect();
        // A later plan's spare seats are only what was left over, and were not spread.
        if !self.problem.settings.keep {
            seats.extend(self.planned.spare.iter().filter_map(|label| self.hall.find(label)));
        }
        let near = self.hall.near_pairs(&seats, |seat| seat, reach);
        near.map(|(a, b)| self.hall.room.distance(a, b)).fold(f64::INFINITY, f64::min)
    }
}
