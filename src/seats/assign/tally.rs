//! Counts students into kinds of seats at the least cost, leaving `apart` aside.
//!
//! Costs rank the wishes: one move outweighs any fill, and one step of fill outweighs any number of needed seats
//! given to others. On the safe seats the tally is a plan; on all open seats it is a bound.

use super::state::State;
use super::venue::Venue;
use crate::seats::capacity::flow::{Network, SINK, SOURCE};
use crate::seats::model::problem::Fill;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(in crate::seats) struct Costs {
    pub fill: i64,
    pub moving: i64,
    /// How many people each room should get.
    pub quota: Vec<usize>,
    /// For each room, stretches of seats and what each seat in them costs, the cheapest first.
    tiers: Vec<Vec<(usize, i64)>>,
}

pub(in crate::seats) struct Tally {
    pub is_whole: bool,
    pub cost: i64,
    /// For each class, the kinds that it gets and how many of each.
    pub shares: Vec<Vec<(usize, usize)>>,
    /// The slots that were on offer, by kind.
    pub offered: Vec<usize>,
    /// The classes that together have too few seats.
    pub short: Vec<usize>,
    /// The people without a seat of their own yet, by class.
    pub waiting: Vec<usize>,
    pub work: u64,
}

impl Costs {
    pub(in crate::seats) fn new(venue: &Venue<'_>, capacities: &[usize]) -> Self {
        let quota = quotas(venue, capacities);
        let tiers = |room: usize| match venue.problem.settings.fill {
            Fill::Order => vec![(usize::MAX, room as i64)],
            Fill::Even => {
                // Straying from the quota costs more the further it goes, so that a surplus is shared out.
                let steps = [64, 16, 4].map(|parts| capacities[room].div_ceil(parts));
                let below = steps.iter().rev().map(|&step| quota[room].saturating_sub(step));
                let ends = below.chain([quota[room]]).chain(steps.map(|step| quota[room] + step)).chain([usize::MAX]);
                ends.zip(0..).collect()
            }
        };
        let people = venue.people.len() as i64;
        let moving = (people + 1) * (people * venue.rooms().len().max(8) as i64 + 1);
        Self { fill: people + 1, moving, tiers: venue.rooms().map(tiers).collect(), quota }
    }

    /// What it costs for someone with `needs` to take a seat with `tags`.
    fn of_seat(&self, venue: &Venue<'_>, needs: u64, tags: u64, moves: bool) -> i64 {
        i64::from(tags & venue.needed & !needs != 0) + if moves { self.moving } else { 0 }
    }
}

/// Gives each room those who must sit there, and then each other student to the room that is least full.
fn quotas(venue: &Venue<'_>, capacities: &[usize]) -> Vec<usize> {
    let (mut quota, mut free) = (vec![0; capacities.len()], 0);
    for (at, person) in venue.people.iter().enumerate() {
        match venue.class_of(at).room.or(person.held.map(|seat| venue.room_of(seat))) {
            Some(room) => quota[room] += 1,
            None => free += 1,
        }
    }
    let fullness = |room: usize, count: usize| {
        let spare = venue.problem.spare_in(venue.shapes[room].room);
        let share = (count.saturating_sub(spare) as f64 + 0.5) / capacities[room].saturating_sub(spare) as f64;
        let share = if venue.problem.settings.fill == Fill::Even { share.to_bits() } else { 0 };
        (count < capacities[room] && !venue.is_reserved(room)).then_some(Reverse((share, room)))
    };
    let mut rooms: BinaryHeap<_> = venue.rooms().filter_map(|room| fullness(room, quota[room])).collect();
    for _ in 0..free {
        let Some(Reverse((_, room))) = rooms.pop() else { break };
        quota[room] += 1;
        rooms.extend(fullness(room, quota[room]));
    }
    quota
}

/// Tallies everyone into the free slots that are `offered`, with at most `most` people in each room.
pub(in crate::seats) fn tally(
    state: &State<'_>,
    costs: &Costs,
    offered: impl Fn(usize) -> bool,
    most: &[usize],
) -> Tally {
    let venue = state.venue;
    let (class_node, kind_node) = (|class: usize| 2 + class, |kind: usize| 2 + venue.classes.len() + kind);
    let room_node = |room: usize| kind_node(venue.kinds.len()) + room;
    let mut network = Network::new(room_node(venue.rooms().len()));

    let (mut waiting, mut seated, mut settled) = (vec![0; venue.classes.len()], vec![0; venue.rooms().len()], 0);
    for (at, person) in venue.people.iter().enumerate() {
        let Some(seat) = state.seat_of[at] else {
            waiting[person.class] += 1;
            continue;
        };
        seated[venue.room_of(seat)] += 1;
        let moves = person.held.is_some_and(|held| held != seat);
        settled += costs.of_seat(venue, venue.class_of(at).needs, venue.seat_tags[seat], moves);
    }
    let mut counts = vec![0; venue.kinds.len()];
    venue.slots().filter(|&slot| offered(slot) && state.is_free(slot)).for_each(|slot| counts[state.kind(slot)] += 1);

    let mut arcs = vec![Vec::new(); venue.classes.len()];
    for (at, class) in venue.classes.iter().enumerate().filter(|&(at, _)| waiting[at] > 0) {
        network.add(SOURCE, class_node(at), waiting[at], 0);
        for &kind in venue.allowed[at].iter().filter(|&&kind| counts[kind] > 0) {
            let moves = class.holds && venue.kinds[kind].holder != Some(at);
            let cost = costs.of_seat(venue, class.needs, venue.kinds[kind].tags, moves);
            arcs[at].push((kind, network.add(class_node(at), kind_node(kind), venue.people.len(), cost)));
        }
    }
    for (kind, &count) in counts.iter().enumerate().filter(|&(_, &count)| count > 0) {
        network.add(kind_node(kind), room_node(venue.kinds[kind].room), count, 0);
    }
    for room in venue.rooms() {
        let mut start = 0;
        for &(end, tier) in &costs.tiers[room] {
            let end = end.min(most.get(room).copied().unwrap_or(venue.people.len()).max(seated[room]));
            settled += (end.min(seated[room]) - start.min(seated[room])) as i64 * tier * costs.fill;
            network.add(room_node(room), SINK, end.saturating_sub(start.max(seated[room])), tier * costs.fill);
            start = end;
        }
    }

    let (amount, cost) = network.solve();
    let shares = |arcs: &Vec<(usize, usize)>| {
        arcs.iter().map(|&(kind, arc)| (kind, network.flow(arc))).filter(|&(_, count)| count > 0).collect()
    };
    Tally {
        is_whole: amount == waiting.iter().sum::<usize>(),
        cost: cost + settled,
        shares: arcs.iter().map(shares).collect(),
        offered: counts,
        short: (0..waiting.len()).filter(|&class| network.is_reached(class_node(class))).collect(),
        waiting,
        work: (venue.slots().len() + venue.people.len() + 16 * network.size()) as u64,
    }
}
