//! The seats to offer where subjects are mixed.
//!
//! A *lane* is a set of a room's seats with no clash inside it, such as its odd columns. Any subjects may share a lane,
//! and different subjects may sit in different lanes, so only the counts are left to choose.

use super::pour::{Portion, pour};
use crate::base::Random;
use crate::seats::assign::board::Board;
use crate::seats::assign::task::{Offers, Task};
use crate::seats::assign::venue::{ByRoom, SeatId, SubjectId};
use crate::seats::capacity::{Graph, Node, packed_lanes, two_sides};
use crate::seats::model::problem::Order;
use crate::seats::model::{RoomIndex, Shape};
use index_vec::index_vec;
use std::cmp::Reverse;

/// Even a rule of several metres has no more lanes that are worth filling.
const MOST_LANES: usize = 64;

/// No lattice with more lanes than this is tried.
const LONGEST_PERIOD: i64 = 13;

/// How a room is cut into lanes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cut {
    /// Into its two sides if it has them, or else by taking each seat that fits, going down the columns.
    Regular,
    /// The first lane is the largest that there is.
    FromFullest,
    /// Into two sides with each block between aisles turned at random, or else by a lattice, such as a knight's moves.
    Varied,
    /// Into a lane for each subject, as full as so many steps for each seat and lane can pack them.
    Packed(usize),
}

pub(super) fn offers(board: &Board<'_>, cut: Cut, random: &mut Random) -> Offers {
    let task = board.task;
    let venue = task.venue;
    let lanes: ByRoom<Vec<Vec<SeatId>>> = venue.rooms().map(|room| lanes(task, room, cut, random)).collect();
    let mut offering = Offering { board, offers: index_vec![None; venue.seats.len()] };
    for person in venue.everyone().filter(|&person| board.seat_of(person).is_none()) {
        if let Some(seat) = venue.people[person].held {
            offering.offer(seat, venue.class_of(person).subject);
        }
    }
    let sizes = lanes.iter().map(|lanes| lanes.iter().map(Vec::len).collect()).collect();
    for (lanes, portions) in lanes.iter().zip(pour(board, &sizes, random)) {
        offering.lay_out(lanes, &portions);
    }
    offering.offers
}

/// The longest first, each going down the columns.
fn lanes(task: Task<'_>, room: RoomIndex, cut: Cut, random: &mut Random) -> Vec<Vec<SeatId>> {
    let seats = &task.venue.seats;
    if !task.filling.is_open[room] {
        return Vec::new();
    }
    let graph = &task.graphs[room];
    let down_the_columns = |&seat: &Node| seats.shapes[room].down_the_columns(seat.in_room());
    let mut usable = seats.usable_in(room);
    usable.sort_by_cached_key(down_the_columns);
    let most = task.venue.subjects.len().min(MOST_LANES);
    let mut lanes = if cut == Cut::FromFullest {
        let is_in_fullest = graph.marks(&task.capacities[room].seats);
        usable.sort_by_key(|&seat| !is_in_fullest[seat]);
        graph.layers(usable, most)
    } else if let Some(sides) = two_sides(graph, &usable, || cut == Cut::Varied && random.below(2) == 0) {
        sides.into()
    } else if let Cut::Packed(steps) = cut {
        packed_lanes(graph, &usable, most, steps * most * usable.len(), random, task.limits)
    } else {
        let by_lattice = (cut == Cut::Varied).then(|| lattice(graph, &seats.shapes[room], &usable, random)).flatten();
        by_lattice.unwrap_or_else(|| graph.layers(usable, most))
    };
    lanes.retain(|lane| !lane.is_empty());
    lanes.sort_by_key(|lane| Reverse(lane.len()));
    for lane in &mut lanes {
        lane.sort_by_cached_key(down_the_columns);
    }
    lanes.into_iter().map(|lane| lane.into_iter().map(|seat| seats.global(room, seat)).collect()).collect()
}

/// The fewest lanes that repeat along the rows, with each row shifted by the same number of seats.
fn lattice(graph: &Graph, shape: &Shape<'_>, seats: &[Node], random: &mut Random) -> Option<Vec<Vec<Node>>> {
    (3..=LONGEST_PERIOD).find_map(|period| {
        let lane = |seat: Node, shift: i64| {
            let (column, row, _) = shape.down_the_columns(seat.in_room());
            row.map_or(0, |row| (column + shift * row as i64).rem_euclid(period) as usize)
        };
        let parts_all = |&shift: &i64| {
            seats.iter().all(|&seat| graph.near(seat).iter().all(|&other| lane(seat, shift) != lane(other, shift)))
        };
        let shifts: Vec<i64> = (1..period).filter(parts_all).collect();
        let &shift = shifts.get(random.below(shifts.len()))?;
        let mut lanes = vec![Vec::new(); period as usize];
        for &seat in seats {
            lanes[lane(seat, shift)].push(seat);
        }
        Some(lanes)
    })
}

struct Offering<'a> {
    board: &'a Board<'a>,
    offers: Offers,
}

impl Offering<'_> {
    fn subject_at(&self, seat: SeatId) -> Option<SubjectId> {
        let seated = self.board.occupant(seat).map(|person| self.board.task.venue.class_of(person).subject);
        seated.or(self.offers[seat])
    }

    /// Says whether the seat could be offered to the subject.
    fn offer(&mut self, seat: SeatId, subject: SubjectId) -> bool {
        let is_possible = self.subject_at(seat).is_none()
            && self.board.task.clashing(seat).all(|other| self.subject_at(other) != Some(subject));
        if is_possible {
            self.offers[seat] = Some(subject);
        }
        is_possible
    }

    /// Gives each portion a stretch of its lane. What a lane has to spare is shared out among its portions, so that
    /// their people can be spaced out, or in a roll's order goes to the last of them.
    fn lay_out(&mut self, lanes: &[Vec<SeatId>], portions: &[Portion]) {
        let is_shuffled = self.board.task.venue.problem.settings.order == Order::Shuffle;
        let mut short = Vec::new();
        for (number, lane) in lanes.iter().enumerate() {
            let mut free: Vec<SeatId> = lane.iter().copied().filter(|&seat| self.subject_at(seat).is_none()).collect();
            let own = || portions.iter().filter(|portion| portion.lane == number && portion.count > 0);
            let mut people: usize = own().map(|portion| portion.count).sum();
            for portion in own() {
                let is_last = portion.count == people;
                // The product can pass 32 bits.
                let due = free.len() as u64 * portion.count as u64 / people as u64;
                let share = if is_shuffled || is_last { due as usize } else { 0 };
                let offered = self.offer_some(&mut free, portion.subject, share.max(portion.count));
                short.push((portion.subject, portion.count.saturating_sub(offered)));
                people -= portion.count;
            }
        }
        // Those who are seated already may be in a lane's way.
        let mut anywhere = lanes.concat();
        for (subject, count) in short.into_iter().filter(|&(_, count)| count > 0) {
            self.offer_some(&mut anywhere, subject, count);
        }
    }

    /// Takes up to `most` of the first `seats` that can be offered to the subject, and says how many.
    fn offer_some(&mut self, seats: &mut Vec<SeatId>, subject: SubjectId, most: usize) -> usize {
        let mut offered = 0;
        seats.retain(|&seat| {
            let is_offered = offered < most && self.offer(seat, subject);
            offered += usize::from(is_offered);
            !is_offered
        });
        offered
    }
}
