//! Chooses the safe seats and who sits in them, together, by branch and bound.
//!
//! At each node a pattern of safe seats is proposed and the students are tallied into it. If some are left over, any
//! plan must use a seat outside the pattern that they could take, so the search branches on such a seat: use it, or
//! avoid it. If the tally is whole but a student finds no seat far enough from their group, it branches on where that
//! student sits. A branch ends when the seats still open cannot hold everyone, or not more cheaply than the best plan.
//! The search restarts with other proposals and a doubling allowance; a restart that runs out of branches is a proof.

use super::capacities::most_people;
use super::deal::{Handout, Stranded, deal};
use super::pattern::{LEANINGS, Patterns};
use super::state::{Choice, State};
use super::tally::{Tally, tally};
use super::task::{Outcome, Seating, Task};
use super::venue::{ByRoom, KindId, PersonId, SeatId, SlotId};
use crate::base::Random;
use crate::seats::capacity::Node;
use index_vec::{IndexVec, index_vec};

/// The work spent on bettering a valid plan that may have too many moves, an uneven fill, or needed seats given to
/// others. A hundred million is about a second.
const PATIENCE: [u64; 3] = [150_000_000, 12_000_000, 4_000_000];

struct Search<'a> {
    task: Task<'a>,
    state: State<'a>,
    patterns: Patterns<'a>,
    /// With several subjects, the most that each room can hold.
    mixed_most: ByRoom<usize>,
    best: Option<Seating>,
    /// The work done when the first plan was found.
    found_at: u64,
    floor: i64,
    round: usize,
    random: Random,
}

pub(crate) fn search(task: Task<'_>) -> Outcome {
    let Task { venue, graphs, capacities, .. } = task;
    let Some(state) = State::new(venue, graphs) else { return Outcome { best: None, floor: i64::MAX } };
    let mixed = venue.rooms().filter(|_| venue.is_mixed());
    let mut search = Search {
        patterns: Patterns::new(&state, capacities, &task.costs.quota, task.limits),
        mixed_most: mixed.map(|room| most_people(venue, room, &graphs[room], &capacities[room])).collect(),
        task,
        state,
        best: None,
        found_at: 0,
        floor: 0,
        round: 0,
        random: Random::new(task.seed),
    };
    loop {
        let cycle = (search.round / LEANINGS.len()).min(30);
        search.patterns.restart(LEANINGS[search.round % LEANINGS.len()], 5_000 << cycle.min(12));
        // The first cycle only tries each kind of proposal.
        if search.descend(if cycle == 0 { 1 } else { (venue.people.len() + 50) << cycle }) {
            let floor = search.best.as_ref().map_or(i64::MAX, |best| best.cost);
            return Outcome { best: search.best, floor };
        } else if search.has_had_enough() {
            return Outcome { best: search.best, floor: search.floor };
        }
        search.round += 1;
    }
}

impl Search<'_> {
    fn ceiling(&self) -> i64 {
        self.best.as_ref().map_or(self.task.ceiling, |best| best.cost)
    }

    fn has_had_enough(&self) -> bool {
        let costs = self.task.costs;
        let allowed = self.best.as_ref().map_or(self.task.work, |best| {
            let rank = [costs.moving, costs.fill].iter().position(|step| best.cost / step > self.floor / step);
            self.found_at + PATIENCE[rank.unwrap_or(2)]
        });
        self.patterns.work > allowed || self.task.limits.is_over()
    }

    fn apply(&mut self, choice: Choice, make: bool) {
        if make {
            self.state.make(choice);
        } else {
            self.state.undo(choice);
        }
        self.patterns.changed(&self.state, choice, make);
    }

    /// Searches up to `nodes` nodes, and says whether that was all there is.
    fn descend(&mut self, nodes: usize) -> bool {
        let mut path: Vec<Choice> = Vec::new();
        for _ in 0..nodes {
            let mut next = self.visit(path.is_empty());
            while next.is_none() {
                let Some(last) = path.pop().filter(|_| self.ceiling() > self.floor) else { return true };
                self.apply(last, false);
                next = last.opposite();
            }
            path.extend(next);
            next.into_iter().for_each(|choice| self.apply(choice, true));
            if self.has_had_enough() {
                break;
            }
        }
        path.into_iter().rev().for_each(|choice| self.apply(choice, false));
        false
    }

    /// Records this node's plan if it has a better one, and gives the choice to branch on if there may be more.
    fn visit(&mut self, is_root: bool) -> Option<Choice> {
        let venue = self.task.venue;
        let mut most = self.mixed_most.clone();
        for room in venue.rooms().skip(most.len()) {
            let open = venue.seats.select(room, |seat| self.state.is_open(venue.slots.sole(seat)));
            most.push(self.patterns.most(&self.state, room, open).bound);
        }
        let relaxed = tally(&self.state, self.task.costs, |_| true, Some(&most));
        self.patterns.work += 3 * relaxed.work;
        if !relaxed.is_whole || relaxed.cost >= self.ceiling() {
            return None;
        } else if is_root {
            self.floor = self.floor.max(relaxed.cost);
        }

        self.patterns.refresh(&self.state);
        let proposed = tally(&self.state, self.task.costs, |slot| self.patterns.safe[slot], None);
        if !proposed.is_whole {
            return self.seat_for_the_short(&proposed).map(Choice::Use);
        } else if proposed.cost < self.ceiling() {
            let mut attempt =
                |handout: Handout| deal(&self.state, &self.patterns.safe, &proposed, handout, &mut self.random);
            let dealt =
                attempt(Handout::Spaced).or_else(|_| attempt(Handout::Spaced)).or_else(|_| attempt(Handout::Packed));
            self.patterns.work += 20 * proposed.work;
            let seat_of = match dealt {
                Ok(seat_of) => seat_of,
                Err(Stranded(person)) => return self.seat_for(person).map(|slot| Choice::Seat(person, slot)),
            };
            let safe =
                venue.slots.all().filter(|&slot| self.patterns.safe[slot]).map(|slot| venue.slots.seat(slot)).collect();
            if self.best.replace(Seating { seat_of, safe, cost: proposed.cost }).is_none() {
                self.found_at = self.patterns.work;
            }
        }
        (relaxed.cost < self.ceiling()).then(|| self.cheaper_seat(&proposed, &relaxed))?.map(Choice::Use)
    }

    fn outside(&self) -> impl Iterator<Item = SlotId> {
        self.task.venue.slots.all().filter(|&slot| !self.patterns.safe[slot] && self.state.is_free(slot))
    }

    /// What the pattern loses by giving up a slot.
    fn loss(&self, slot: SlotId) -> usize {
        usize::from(self.patterns.safe[slot]) * if self.state.is_held(slot) { 64 } else { 1 }
    }

    fn least_harmful(&self, slots: impl Iterator<Item = SlotId>) -> Option<SlotId> {
        slots.min_by_key(|&slot| self.state.rivals(slot).map(|rival| self.loss(rival)).sum::<usize>())
    }

    /// A slot outside the pattern, if possible of a kind that the bound uses more of than the pattern has.
    fn cheaper_seat(&self, proposed: &Tally, relaxed: &Tally) -> Option<SlotId> {
        let mut wanted: IndexVec<KindId, usize> = index_vec![0; proposed.offered.len()];
        relaxed.shares.iter().flatten().for_each(|share| wanted[share.kind] += share.count);
        let lacking = |&slot: &SlotId| wanted[self.state.kind(slot)] > proposed.offered[self.state.kind(slot)];
        self.least_harmful(self.outside().filter(lacking)).or_else(|| self.outside().next())
    }

    /// A slot outside the pattern that the classes with too few seats could take, unless they can never have enough.
    fn seat_for_the_short(&mut self, proposed: &Tally) -> Option<SlotId> {
        let venue = self.task.venue;
        let mut kinds: IndexVec<KindId, bool> = index_vec![false; venue.kinds.len()];
        proposed.short.iter().flat_map(|&class| &venue.allowed[class]).for_each(|&kind| kinds[kind] = true);
        let suits = |state: &State<'_>, slot: SlotId| state.is_free(slot) && kinds[state.kind(slot)];

        // Where a fullest set of their seats differs from the pattern, each connected part is one way to gain.
        let (mut bound, mut best) = (0, None);
        for (room, subject) in
            venue.rooms().flat_map(|room| venue.subjects.indices().map(move |subject| (room, subject)))
        {
            let slot = |seat: Node| venue.slots.of(venue.seats.global(room, seat), subject);
            let seats = venue.seats.select(room, |seat| suits(&self.state, venue.slots.of(seat, subject)));
            let had = seats.iter().filter(|&&seat| self.patterns.safe[slot(seat)]).count();
            let found = self.patterns.most(&self.state, room, seats.clone());
            bound += found.bound;
            if found.seats.len() <= had {
                continue;
            }
            let fullest = self
                .patterns
                .most_with_fewest_moves(&self.state, room, &seats, subject)
                .unwrap_or_else(|| found.seats.clone());
            let (graph, safe) = (&self.state.graphs[room], |seat: Node| self.patterns.safe[slot(seat)]);
            let marks = graph.marks(&fullest);
            for part in graph.parts(&graph.seats().filter(|&seat| marks[seat] != safe(seat)).collect::<Vec<_>>()) {
                let (lost, gained): (Vec<Node>, Vec<Node>) = part.iter().partition(|&&seat| safe(seat));
                let gain =
                    gained.len().saturating_sub(lost.iter().filter(|&&seat| suits(&self.state, slot(seat))).count());
                let harm = 1 + lost.iter().map(|&seat| self.loss(slot(seat))).sum::<usize>();
                let price = (1024 * harm).checked_div(gain).map(|price| price + self.random.below(1 + 64 * self.round));
                if let Some(price) = price.filter(|&price| best.is_none_or(|(least, _)| price < least)) {
                    best = self.least_harmful(gained.into_iter().map(slot)).map(|slot| (price, slot));
                }
            }
        }
        self.patterns.work += 4 * proposed.work;
        let enough = bound >= proposed.short.iter().map(|&class| proposed.waiting[class]).sum::<usize>();
        let any = || self.least_harmful(self.outside().filter(|&slot| suits(&self.state, slot)));
        enough.then(|| best.map(|(_, slot)| slot).or_else(any))?
    }

    /// The most promising slot that is left for a student who must sit apart from others.
    fn seat_for(&mut self, person: PersonId) -> Option<SlotId> {
        let (venue, state) = (self.task.venue, &self.state);
        let (own, class) = (&venue.people[person], venue.class_of(person));
        let alike = |other: PersonId| {
            let twin = &venue.people[other];
            other == person || !class.holds && twin.class == own.class && twin.groups == own.groups
        };
        let mut banned: Vec<SlotId> = state.bans.iter().filter(|ban| alike(ban.person)).map(|ban| ban.slot).collect();
        banned.sort_unstable();
        let allowed = |&seat: &SeatId| {
            let slot = venue.slots.of(seat, class.subject);
            state.is_free(slot)
                && banned.binary_search(&slot).is_err()
                && venue.seats.suits(class.wishes, seat)
                && venue.mate_near(person, seat, |mate| state.seat_of[mate]).is_none()
        };
        let start = if self.round.is_multiple_of(2) { 0 } else { self.random.below(venue.seats.len()) };
        let rank = |&seat: &SeatId| {
            let outside = self.round % 3 != 2 && !self.patterns.safe[venue.slots.of(seat, class.subject)];
            (own.held != Some(seat), state.holder(seat).is_some(), outside, seat.index().wrapping_sub(start))
        };
        venue.seats.all().filter(allowed).min_by_key(rank).map(|seat| venue.slots.of(seat, class.subject))
    }
}
