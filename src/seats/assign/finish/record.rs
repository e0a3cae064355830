//! Writes capacities and a seating into the plan, with labels for numbers.

use super::papers::Papers;
use super::versions::Version;
use crate::seats::assign::score::Rank;
use crate::seats::assign::task::{Seating, Task};
use crate::seats::assign::venue::{PersonId, SeatId};
use crate::seats::capacity::{self, Capacity, Node};
use crate::seats::model::plan::{Assignment, ChosenSeat, Packet, RoomPlan, SeatPlan};
use crate::seats::model::{Room, RoomIndex};
use index_vec::IndexVec;
use std::collections::BTreeSet;

/// The work for finding the seats of a hard room that are still safe.
const WORK: u64 = 20_000;

/// A room with nobody in it yet, whose safe seats are the most that were found.
pub(crate) fn room_plan(room: &Room, found: &Capacity) -> RoomPlan {
    RoomPlan {
        name: room.name.clone(),
        capacity: found.seats.len(),
        bound: found.bound,
        seats: found.seats.iter().map(|&seat| chosen(room, seat)).collect(),
        spare: Vec::new(),
        fullest: None,
        pairs: found.pairs.iter().map(|pair| pair.map(|seat| label(room, seat))).collect(),
    }
}

/// Gives the plan its safe seats, its spare seats, its assignments and the figures that follow from them.
pub(super) fn record_seating(task: Task<'_>, seating: &Seating, papers: Option<&Papers>, plan: &mut SeatPlan) {
    let venue = task.venue;
    let recorder = Recorder { task, seating, papers, occupants: seating.occupants(venue) };
    for (room, planned) in venue.rooms().zip(&mut plan.rooms) {
        recorder.record_room(room, &recorder.safe_seats(room), planned);
    }
    plan.assignments = venue.everyone().filter_map(|person| recorder.assignment(person)).collect();
    plan.packets = Packet::all(venue.problem, &plan.assignments);
    plan.same_version_pairs = papers.map(|papers| papers.pairs_alike);
    plan.repeats = venue.problem.settings.avoid.then_some(seating.score[Rank::Repeats] as usize);
}

fn label(room: &Room, seat: Node) -> String {
    room.seats[seat.in_room()].label.clone()
}

fn chosen(room: &Room, seat: Node) -> ChosenSeat {
    let point = room.seats[seat.in_room()].at;
    ChosenSeat { label: label(room, seat), x: point.map(|point| point.x), y: point.map(|point| point.y) }
}

struct Recorder<'a> {
    task: Task<'a>,
    seating: &'a Seating,
    occupants: IndexVec<SeatId, Option<PersonId>>,
    papers: Option<&'a Papers>,
}

impl Recorder<'_> {
    fn occupant(&self, room: RoomIndex, seat: Node) -> Option<PersonId> {
        self.occupants[self.task.venue.seats.global(room, seat)]
    }

    /// The seats in use and those that are still safe for a late add, in ascending order.
    fn safe_seats(&self, room: RoomIndex) -> Vec<Node> {
        let Task { venue, graphs, capacities, limits, .. } = self.task;
        if venue.is_mixed() {
            return venue.seats.select(room, |seat| self.occupants[seat].is_some() || self.suits_some_subject(seat));
        }
        let graph = &graphs[room];
        let taken = venue.seats.select(room, |seat| self.occupants[seat].is_some());
        let clear = graph.free_of(venue.seats.usable_in(room), &taken);
        let mut safe = graph.greedy(taken.iter().chain(&capacities[room].seats).chain(&clear).copied());
        if safe.len() < capacities[room].seats.len() {
            let afresh = [taken, capacity::most(graph, &clear, WORK, limits).seats].concat();
            if afresh.len() > safe.len() {
                safe = afresh;
            }
        }
        safe.sort_unstable();
        safe
    }

    fn suits_some_subject(&self, seat: SeatId) -> bool {
        let venue = self.task.venue;
        let neighbours = self.task.clashing(seat).filter_map(|other| self.occupants[other]);
        neighbours.map(|person| venue.class_of(person).subject).collect::<BTreeSet<_>>().len() < venue.subjects.len()
    }

    fn record_room(&self, id: RoomIndex, safe: &[Node], planned: &mut RoomPlan) {
        let room = self.task.venue.room(id);
        if safe != self.task.capacities[id].seats {
            // The seats that show the capacity stay in the plan, so that it can be checked.
            planned.fullest = Some(planned.seats.iter().map(|seat| seat.label.clone()).collect());
            planned.seats = safe.iter().map(|&seat| chosen(room, seat)).collect();
        }
        let spare = safe.iter().rev().filter(|&&seat| self.is_spare(id, seat)).take(room.settings.spare);
        planned.spare = spare.map(|&seat| label(room, seat)).collect();
    }

    fn is_spare(&self, room: RoomIndex, seat: Node) -> bool {
        let venue = self.task.venue;
        match self.occupant(room, seat) {
            Some(person) => venue.people[person].student().is_none(),
            // A plan that follows another sets no seats aside, but counts those that are left.
            None => venue.problem.settings.keep,
        }
    }

    /// `None` for a spare seat.
    fn assignment(&self, person: PersonId) -> Option<Assignment> {
        let venue = self.task.venue;
        let student = venue.people[person].student()?;
        let own = self.seating.seat_of[person];
        let (room, seat) = venue.seats.local(own);
        let room = venue.room(room);
        let ChosenSeat { label, x, y } = chosen(room, seat);
        Some(Assignment {
            id: student.id.clone(),
            name: student.name.clone(),
            email: student.email.clone(),
            room: room.name.clone(),
            seat: label,
            x,
            y,
            version: self.papers.and_then(|papers| papers.versions[own]).map(Version::number),
            subject: venue.problem.settings.mix.is_some().then(|| student.subject_as_printed().to_owned()),
        })
    }
}
