//! Writes capacities and a seating into the plan, with labels for numbers.

use super::task::{Seating, Task};
use super::venue::{PersonId, SeatId};
use super::versions::{Dealer, Sitter, Version};
use crate::base::Result;
use crate::seats::capacity::{Capacity, Node};
use crate::seats::model::plan::{Assignment, ChosenSeat, RoomPlan, SeatPlan};
use crate::seats::model::{Room, RoomIndex, Student};
use index_vec::{IndexVec, index_vec};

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

/// Gives the plan its safe seats, its spare seats, its versions and its assignments.
pub(crate) fn record_seating(task: Task<'_>, seating: &Seating, plan: &mut SeatPlan) -> Result<()> {
    let venue = task.venue;
    let mut recorder =
        Recorder { task, seating, occupants: seating.occupants(venue), versions: index_vec![None; venue.people.len()] };
    let versions = venue.problem.settings.versions.filter(|&versions| versions > 0);
    let mut dealer = versions.map(|versions| Dealer::new(versions as usize, task.seed));
    for (room, planned) in venue.rooms().zip(&mut plan.rooms) {
        let safe = recorder.safe_seats(room);
        recorder.record_room(room, &safe, planned);
        if let Some(dealer) = &mut dealer {
            recorder.deal_versions(room, &safe, dealer)?;
        }
    }
    plan.same_version_pairs = dealer.map(|dealer| dealer.pairs_alike);
    plan.assignments = venue.everyone().filter_map(|person| recorder.assignment(person)).collect();
    Ok(())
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
    versions: IndexVec<PersonId, Option<Version>>,
}

impl Recorder<'_> {
    fn occupant(&self, room: RoomIndex, seat: Node) -> Option<PersonId> {
        self.occupants[self.task.venue.seats.global(room, seat)]
    }

    /// The room's seats that are safe together, in ascending order.
    fn safe_seats(&self, room: RoomIndex) -> Vec<Node> {
        let Task { venue, graphs, capacities, .. } = self.task;
        let here = venue.seats.in_room(room);
        let searched = self.seating.safe.iter().filter(|&seat| here.contains(seat));
        let searched = searched.map(|&seat| venue.seats.local(seat).1);
        if venue.is_mixed() {
            return searched.collect();
        }
        // Seats that nobody here wanted are still safe for a late add.
        let others = capacities[room].seats.iter().copied().chain(venue.seats.usable_in(room));
        let mut safe = graphs[room].greedy(searched.chain(others));
        safe.sort_unstable();
        safe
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

    fn deal_versions(&mut self, room: RoomIndex, safe: &[Node], dealer: &mut Dealer) -> Result<()> {
        let venue = self.task.venue;
        let mut seats: IndexVec<Sitter, Node> = IndexVec::new();
        let mut sitters = Vec::new();
        let mut kept = IndexVec::new();
        for &seat in safe {
            let Some(person) = self.occupant(room, seat) else { continue };
            let Some(student) = venue.people[person].student() else { continue };
            seats.push(seat);
            sitters.push(person);
            kept.push(earlier_version(student, venue.room(room), seat).and_then(|number| dealer.version(number)));
        }
        let deal = dealer.deal(&venue.seats.shapes[room], &seats, kept)?;
        for (person, version) in sitters.into_iter().zip(deal) {
            self.versions[person] = Some(version);
        }
        Ok(())
    }

    /// `None` for a spare seat.
    fn assignment(&self, person: PersonId) -> Option<Assignment> {
        let venue = self.task.venue;
        let student = venue.people[person].student()?;
        let (room, seat) = venue.seats.local(self.seating.seat_of[person]);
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
            version: self.versions[person].map(Version::number),
        })
    }
}

/// The version that a student had, if they had this very seat.
fn earlier_version(student: &Student, room: &Room, seat: Node) -> Option<u32> {
    let place = student.earlier.as_ref()?;
    let stays = place.room == room.name && place.seat == room.seats[seat.in_room()].label;
    place.version.filter(|_| stays)
}
