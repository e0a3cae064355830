//! What each room holds, found with no more effort than the question needs.

use super::venue::{ByRoom, Venue};
use crate::base::{Limits, Result};
use crate::seats::capacity::{self, Capacity, Graph, cliques};
use crate::seats::model::RoomIndex;
use index_vec::index_vec;

/// With a roster the question is whether everyone fits, so a hard room's capacity first gets a second or two.
const FIRST_WORK: u64 = 20_000_000;
const ENDLESS_WORK: u64 = u64::MAX;
/// The share of the time that the first try may take, and then the share that may go to settle whether everyone fits.
/// The rest is for seating them.
const FIRST_SHARE: f64 = 0.4;
const SETTLING_SHARE: f64 = 0.7;

/// Which seats clash, for two people of one subject.
pub(crate) fn clash_graphs(venue: &Venue<'_>) -> Result<ByRoom<Graph>> {
    venue.seats.shapes.iter().map(|shape| Graph::under(shape, shape.room.settings.rule)).collect()
}

/// What one subject can use of each room.
pub(crate) fn find_capacities(venue: &Venue<'_>, graphs: &ByRoom<Graph>, limits: &Limits) -> ByRoom<Capacity> {
    let unknown = Capacity { bound: usize::MAX, ..Capacity::default() };
    let mut rooms = Rooms { venue, graphs, capacities: index_vec![unknown; graphs.len()] };
    let has_roster = venue.problem.students.is_some();
    // Among several rooms, the first try clears the easy ones away, so that the hard ones share all the time.
    if has_roster || graphs.len() > 1 {
        rooms.improve(FIRST_WORK, &limits.portion(FIRST_SHARE));
    }
    if !has_roster {
        rooms.improve(ENDLESS_WORK, limits);
    } else if !venue.is_mixed() && rooms.leave_open_whether_all_fit() {
        rooms.improve(ENDLESS_WORK, &limits.portion(SETTLING_SHARE));
    }
    rooms.capacities
}

/// No more people than this fit in a room, of which one subject can use no more than `capacity` allows.
pub(crate) fn most_people(venue: &Venue<'_>, room: RoomIndex, graph: &Graph, capacity: &Capacity) -> usize {
    if !venue.is_mixed() {
        return capacity.bound;
    }
    // Seats that all clash with each other hold one person of each subject at most.
    let subjects = venue.subjects.len();
    let cliques = cliques(graph, &venue.seats.usable_in(room));
    let by_cliques: usize = cliques.iter().map(|clique| clique.len().min(subjects)).sum();
    by_cliques.min(subjects * capacity.bound)
}

struct Rooms<'a> {
    venue: &'a Venue<'a>,
    graphs: &'a ByRoom<Graph>,
    capacities: ByRoom<Capacity>,
}

impl Rooms<'_> {
    fn leave_open_whether_all_fit(&self) -> bool {
        let found: usize = self.capacities.iter().map(|room| room.seats.len()).sum();
        let bound: usize = self.capacities.iter().map(|room| room.bound).sum();
        let people = self.venue.people.len();
        found < people && people <= bound
    }

    /// Tries again on each room that is not proved, and keeps the better plan and the better bound.
    fn improve(&mut self, work: u64, limits: &Limits) {
        let open: Vec<RoomIndex> = self.venue.rooms().filter(|&room| !self.capacities[room].is_proved()).collect();
        let solved = limits.map(&open, |&room| {
            // With no end to its work, a room would take the time of those that wait behind it.
            let waiting = open.len() - open.partition_point(|&other| other < room);
            let share = if work == ENDLESS_WORK { limits.at_once(waiting) as f64 / waiting as f64 } else { 1.0 };
            capacity::most(&self.graphs[room], &self.venue.seats.usable_in(room), work, &limits.portion(share))
        });
        for (room, found) in open.into_iter().zip(solved) {
            let known = &mut self.capacities[room];
            let bound = found.bound.min(known.bound);
            if found.seats.len() >= known.seats.len() {
                *known = found;
            }
            known.bound = bound;
        }
    }
}
