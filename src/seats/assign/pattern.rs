//! Proposes the safe seats of each room under the decisions so far. A poor proposal costs time, never an answer.

use super::state::{Choice, State};
use super::venue::{ByRoom, SlotId, SubjectId, each};
use crate::base::Limits;
use crate::seats::capacity::{self, Capacity, Node, heaviest};
use crate::seats::model::RoomIndex;
use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// What a seat weighs, before the bonuses of a [`Leaning`].
const WEIGHT: usize = 4096;
const MOST_REMEMBERED_SEATS: usize = 4_000_000;

/// How far a proposal gives up seats in general for those that someone needs or had before.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Leaning {
    pub needed: usize,
    pub held: usize,
}

const fn lean(needed: usize, held: usize) -> Leaning {
    Leaning { needed, held }
}

pub(super) const LEANINGS: [Leaning; 6] = [
    lean(0, 64 * WEIGHT),
    lean(1, 1),
    lean(WEIGHT / 2, WEIGHT / 8),
    lean(WEIGHT + 1, 64 * WEIGHT),
    lean(3 * WEIGHT, WEIGHT / 2),
    lean(16 * WEIGHT, WEIGHT + 1),
];

pub(super) struct Patterns<'a> {
    /// For each slot, whether it is proposed.
    pub safe: IndexVec<SlotId, bool>,
    stale: ByRoom<bool>,
    leaning: Leaning,
    /// The work that a hard room may take.
    effort: u64,
    capacities: &'a ByRoom<Capacity>,
    known: FxHashMap<(RoomIndex, Vec<Node>), Rc<Capacity>>,
    remembered: usize,
    /// With several subjects: how many of each a room should take, and the order in which its seats are handed out.
    mixing: ByRoom<(IndexVec<SubjectId, usize>, Vec<Node>)>,
    limits: &'a Limits,
    pub work: u64,
}

impl<'a> Patterns<'a> {
    pub(super) fn new(
        state: &State<'_>,
        capacities: &'a ByRoom<Capacity>,
        quota: &ByRoom<usize>,
        limits: &'a Limits,
    ) -> Self {
        let venue = state.venue;
        let mixed = venue.is_mixed();
        let mixing = subject_quotas(state, quota).into_iter().zip(venue.rooms()).filter(|_| mixed);
        let mixing = mixing.map(|(quotas, room)| (quotas, layers(state, room, &capacities[room], limits))).collect();
        let (safe, stale) = (index_vec![false; venue.slots.len()], index_vec![true; capacities.len()]);
        Self {
            safe,
            stale,
            leaning: LEANINGS[0],
            effort: 0,
            capacities,
            known: FxHashMap::default(),
            remembered: 0,
            mixing,
            limits,
            work: 0,
        }
    }

    pub(super) fn restart(&mut self, leaning: Leaning, effort: u64) {
        if effort != self.effort {
            self.known.retain(|_, found| found.is_proved());
        }
        (self.leaning, self.effort) = (leaning, effort);
        self.stale.raw.fill(true);
    }

    /// Notes that `choice` was made or taken back.
    pub(super) fn changed(&mut self, state: &State<'_>, choice: Choice, made: bool) {
        let safe = self.safe[choice.slot()];
        self.stale[state.venue.seats.room_of(state.venue.slots.seat(choice.slot()))] |= match choice {
            Choice::Use(_) | Choice::Seat(..) => !made || !safe,
            Choice::Avoid(_) => !made || safe,
            Choice::Ban(..) => false,
        };
    }

    pub(super) fn refresh(&mut self, state: &State<'_>) {
        let venue = state.venue;
        for room in venue.rooms() {
            if std::mem::take(&mut self.stale[room]) {
                let slots = if self.mixing.is_empty() { self.single(state, room) } else { self.mixed(state, room) };
                self.safe[venue.slots_in(room)].raw.fill(false);
                slots.into_iter().for_each(|slot| self.safe[slot] = true);
                self.work += 20 * each(venue.slots_in(room)).len() as u64;
            }
        }
    }

    /// The most of a room's `seats` that one subject can use.
    pub(super) fn most(&mut self, state: &State<'_>, room: RoomIndex, seats: Vec<Node>) -> Rc<Capacity> {
        if self.remembered > MOST_REMEMBERED_SEATS {
            self.known.clear();
            self.remembered = 0;
        }
        let (graph, whole) = (&state.graphs[room], &self.capacities[room]);
        let found = self.known.entry((room, seats)).or_insert_with_key(|(_, seats)| {
            self.remembered += seats.len() + 32;
            if whole.seats.iter().all(|seat| seats.binary_search(seat).is_ok())
                && (whole.is_proved() || self.effort < 1 << 20)
            {
                return Rc::new(Capacity { pairs: Vec::new(), ..whole.clone() });
            }
            let found = capacity::most(graph, seats, self.effort, self.limits);
            self.work += 40 * seats.len() as u64 + if found.is_proved() { 0 } else { 8 * self.effort };
            Rc::new(Capacity { bound: found.bound.min(whole.bound), seats: found.seats, pairs: Vec::new() })
        });
        Rc::clone(found)
    }

    /// The same, but of equally large sets one with the most earlier seats, where the room is bipartite.
    pub(super) fn most_with_fewest_moves(
        &mut self,
        state: &State<'_>,
        room: RoomIndex,
        seats: &[Node],
        subject: SubjectId,
    ) -> Option<Vec<Node>> {
        let first = state.venue.seats.in_room(room).start;
        let held = |seat: Node| state.is_held(state.venue.slots.of(first + seat.index(), subject));
        seats.iter().any(|&seat| held(seat)).then_some(())?;
        self.work += 200 * seats.len() as u64;
        heaviest(&state.graphs[room], seats, |seat| seats.len() + usize::from(held(seat)))
    }

    fn single(&mut self, state: &State<'_>, room: RoomIndex) -> Vec<SlotId> {
        let (venue, graph, leaning) = (state.venue, &state.graphs[room], self.leaning);
        let slot = |seat: Node| venue.slots.sole(venue.seats.global(room, seat));
        let open = venue.seats.select(room, |seat| state.is_open(venue.slots.sole(seat)));
        let bonus = |seat: Node| {
            usize::from(venue.seats.tags[venue.seats.global(room, seat)].has_any(venue.needed)) * leaning.needed
                + usize::from(state.is_held(slot(seat))) * leaning.held
        };
        let mut favoured: Vec<Node> = open.iter().copied().filter(|&seat| bonus(seat) > 0).collect();
        let weighed = (!favoured.is_empty()).then(|| heaviest(graph, &open, |seat| WEIGHT + bonus(seat))).flatten();
        self.work += if weighed.is_some() { 200 * open.len() as u64 } else { 0 };
        let seats = weighed.unwrap_or_else(|| {
            favoured.retain(|&seat| bonus(seat) > WEIGHT);
            favoured.sort_by_key(|&seat| std::cmp::Reverse(bonus(seat)));
            let favoured = graph.greedy(favoured);
            let marks = graph.marks(&favoured);
            let rest = open.iter().copied().filter(|&seat| !graph.near(seat).iter().any(|&other| marks[other]));
            let found = self.most(state, room, rest.collect());
            // Where the room is too hard to solve afresh, mending an earlier pattern may do better.
            let last = open.iter().copied().filter(|&seat| self.safe[slot(seat)]).collect();
            let fullest =
                self.capacities[room].seats.iter().copied().filter(|&seat| state.is_open(slot(seat))).collect();
            let mend =
                |start: Vec<Node>| graph.greedy(favoured.iter().copied().chain(start).chain(open.iter().copied()));
            [last, fullest, found.seats.clone()].map(mend).into_iter().max_by_key(Vec::len).unwrap_or_default()
        });
        seats.into_iter().map(slot).collect()
    }

    /// Each subject in turn takes its number of seats along the layers, and then they share what is left.
    fn mixed(&self, state: &State<'_>, room: RoomIndex) -> Vec<SlotId> {
        let (venue, (quotas, order)) = (state.venue, &self.mixing[room]);
        let (first, first_slot) = (venue.seats.in_room(room).start, venue.slots_in(room).start);
        let (mut shut, mut slots, mut counts) = (
            vec![false; each(venue.slots_in(room)).len()],
            Vec::new(),
            IndexVec::<SubjectId, usize>::from_vec(vec![0; quotas.len()]),
        );
        let mut take = |slot: SlotId, most: usize| {
            let subject = venue.slots.subject(slot);
            let free = counts[subject] < most
                && state.is_open(slot)
                && !std::mem::replace(&mut shut[(slot - first_slot).index()], true);
            if free {
                state.rivals(slot).for_each(|rival| shut[(rival - first_slot).index()] = true);
                counts[subject] += 1;
                slots.push(slot);
            }
            free
        };
        let settled = |&slot: &SlotId| state.is_used(slot) || self.leaning.held > WEIGHT && state.is_held(slot);
        each(venue.slots_in(room)).filter(settled).for_each(|slot| _ = take(slot, usize::MAX));
        let mut subjects: Vec<SubjectId> = quotas.indices().collect();
        subjects.sort_by_key(|&subject| std::cmp::Reverse(quotas[subject]));
        if self.leaning.needed % 2 == 1 {
            subjects.rotate_left(1);
        }
        let seats = order.iter().map(|&seat| first + seat.index());
        for &subject in &subjects {
            seats.clone().for_each(|seat| _ = take(venue.slots.of(seat, subject), quotas[subject]));
        }
        for (turn, seat) in seats.enumerate() {
            _ = (0..subjects.len())
                .any(|next| take(venue.slots.of(seat, subjects[(turn + next) % subjects.len()]), usize::MAX));
        }
        slots
    }
}

/// A room's seats as one largest safe set after another. A subject that runs from the end of one layer into the start
/// of the next then sits at opposite ends of the room.
fn layers(state: &State<'_>, room: RoomIndex, first: &Capacity, limits: &Limits) -> Vec<Node> {
    let (graph, mut order) = (&state.graphs[room], first.seats.clone());
    loop {
        let done = graph.marks(&order);
        let mut rest = state.venue.seats.usable_in(room);
        rest.retain(|&seat| !done[seat]);
        if rest.is_empty() {
            return order;
        }
        order.extend(capacity::most(graph, &rest, 50_000, limits).seats);
    }
}

/// Splits each room's quota among the subjects, in proportion to those still to be placed.
fn subject_quotas(state: &State<'_>, quota: &ByRoom<usize>) -> ByRoom<IndexVec<SubjectId, usize>> {
    let venue = state.venue;
    let mut free: IndexVec<SubjectId, usize> = index_vec![0; venue.subjects.len()];
    let mut quotas: ByRoom<_> = index_vec![free.clone(); quota.len()];
    for person in venue.everyone() {
        venue.home_of(person).map_or(&mut free, |room| &mut quotas[room])[venue.class_of(person).subject] += 1;
    }
    for (quotas, &quota) in quotas.iter_mut().zip(quota) {
        let (mut places, mut people) = (quota.saturating_sub(quotas.iter().sum()), free.iter().sum::<usize>());
        for (quota, free) in quotas.iter_mut().zip(&mut free) {
            let share = ((*free * places + people / 2) / people.max(1)).min(*free);
            (places, people) = (places - share, people - *free);
            (*quota, *free) = (*quota + share, *free - share);
        }
    }
    quotas
}
