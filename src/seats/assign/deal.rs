//! Turns a tally into a seat for each person: evenly over the room, shuffled, and with `apart` kept.

use super::state::State;
use super::tally::{Share, Tally};
use super::venue::{ClassId, KindId, PersonId, SeatId, SlotId, Venue};
use crate::base::Random;
use crate::seats::capacity::sort_lengthwise;
use crate::seats::model::Point;
use index_vec::{IndexVec, index_vec};
use std::cmp::Reverse;
use std::mem;

/// The order in which the seats of a kind are handed out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Handout {
    /// At random, from seats that are spaced evenly over the room.
    Spaced,
    /// Each takes the first seat that will do, which leaves more space for the rest of a large group.
    Packed,
}

/// Someone for whom no seat was far enough from their group.
pub(super) struct Stranded(pub PersonId);

/// Each person's seat, among the `safe` slots.
pub(super) fn deal(
    state: &State<'_>,
    safe: &IndexVec<SlotId, bool>,
    tally: &Tally,
    handout: Handout,
    random: &mut Random,
) -> Result<IndexVec<PersonId, SeatId>, Stranded> {
    let venue = state.venue;
    let mut seats: IndexVec<KindId, Vec<SeatId>> = index_vec![Vec::new(); venue.kinds.len()];
    for slot in venue.slots.all().filter(|&slot| safe[slot] && state.is_free(slot)) {
        seats[state.kind(slot)].push(venue.slots.seat(slot));
    }
    let mut deal = Deal { venue, seats, shares: tally.shares.clone(), seat_of: state.seat_of.clone() };
    deal.seat_those_who_stay(random)?;
    if handout == Handout::Spaced {
        let demand = deal.demand();
        for (seats, wanted) in deal.seats.iter_mut().zip(demand) {
            *seats = spaced_last(state, seats, wanted, random);
        }
    }
    for person in deal.queue(random) {
        deal.seat(person, random)?;
    }
    Ok(deal.seat_of.into_iter().flatten().collect())
}

struct Deal<'a> {
    venue: &'a Venue<'a>,
    /// The seats that are left of each kind. They are handed out from the back.
    seats: IndexVec<KindId, Vec<SeatId>>,
    /// What each class is still due.
    shares: IndexVec<ClassId, Vec<Share>>,
    seat_of: IndexVec<PersonId, Option<SeatId>>,
}

impl Deal<'_> {
    /// A class's share of the seats that it held goes to the very students who held them.
    fn seat_those_who_stay(&mut self, random: &mut Random) -> Result<(), Stranded> {
        let venue = self.venue;
        for (class, shares) in self.shares.iter_mut_enumerated() {
            for share in shares.iter_mut().filter(|share| venue.kinds[share.kind].holder == Some(class)) {
                let seats = &mut self.seats[share.kind];
                random.shuffle(seats);
                let staying = mem::take(&mut share.count);
                for seat in seats.drain(..staying) {
                    let Some(person) = venue.holder[seat] else { continue };
                    if venue.mate_near(person, seat, |mate| self.seat_of[mate]).is_some() {
                        return Err(Stranded(person));
                    }
                    self.seat_of[person] = Some(seat);
                }
            }
        }
        Ok(())
    }

    /// How many seats of each kind are still due to someone.
    fn demand(&self) -> IndexVec<KindId, usize> {
        let mut demand = index_vec![0; self.seats.len()];
        for share in self.shares.iter().flatten() {
            demand[share.kind] += share.count;
        }
        demand
    }

    /// Those who have no seat, shuffled, but with the largest groups first since they are the hardest to seat.
    fn queue(&self, random: &mut Random) -> Vec<PersonId> {
        let venue = self.venue;
        let mates = |person: PersonId| -> usize {
            venue.people[person].groups.iter().map(|&group| venue.groups[group].members.len()).sum()
        };
        let mut queue: Vec<PersonId> = venue.everyone().filter(|&person| self.seat_of[person].is_none()).collect();
        random.shuffle(&mut queue);
        queue.sort_by_key(|&person| Reverse(mates(person)));
        queue
    }

    /// Gives the person a seat from a random share of their class, or failing that from the next one that has any.
    fn seat(&mut self, person: PersonId, random: &mut Random) -> Result<(), Stranded> {
        let venue = self.venue;
        let shares = &mut self.shares[venue.people[person].class];
        let drawn = draw(shares, random);
        let (earlier, later) = shares.split_at_mut(drawn);
        for share in later.iter_mut().chain(earlier).filter(|share| share.count > 0) {
            let seats = &mut self.seats[share.kind];
            let is_far_enough = |&seat: &SeatId| venue.mate_near(person, seat, |mate| self.seat_of[mate]).is_none();
            if let Some(at) = seats.iter().rposition(is_far_enough) {
                share.count -= 1;
                self.seat_of[person] = Some(seats.remove(at));
                return Ok(());
            }
        }
        Err(Stranded(person))
    }
}

/// The place of a random share, each as likely as it is large.
fn draw(shares: &[Share], random: &mut Random) -> usize {
    let mut ticket = random.below(shares.iter().map(|share| share.count).sum());
    for (at, share) in shares.iter().enumerate() {
        if ticket < share.count {
            return at;
        }
        ticket -= share.count;
    }
    0
}

/// The seats in random order, but with `wanted` evenly spaced ones at the back.
fn spaced_last(state: &State<'_>, seats: &[SeatId], wanted: usize, random: &mut Random) -> Vec<SeatId> {
    let point = |&seat: &SeatId| {
        let (room, node) = state.venue.seats.local(seat);
        state.graphs[room].points[node]
    };
    let points: Vec<Point> = seats.iter().map(point).collect();
    let mut order: Vec<usize> = (0..seats.len()).collect();
    let mut is_chosen = vec![false; seats.len()];
    choose_spaced(&points, &mut order.clone(), wanted, random, &mut is_chosen);
    random.shuffle(&mut order);
    order.sort_by_key(|&at| is_chosen[at]);
    order.into_iter().map(|at| seats[at]).collect()
}

/// Halves a `part` of the points across its longer side, again and again, and gives each half its share of `wanted`.
fn choose_spaced(points: &[Point], part: &mut [usize], wanted: usize, random: &mut Random, is_chosen: &mut [bool]) {
    if wanted == 0 {
        return;
    }
    let size = part.len();
    if wanted >= size {
        for &at in part.iter() {
            is_chosen[at] = true;
        }
        return;
    }
    sort_lengthwise(part, |at| points[at]);
    let (first, second) = part.split_at_mut(size / 2);
    // The share is rounded at random, so that no end of the room is favoured.
    let share = (wanted * first.len() + random.below(size)) / size;
    choose_spaced(points, first, share, random, is_chosen);
    choose_spaced(points, second, wanted - share, random, is_chosen);
}
