//! Counts people into kinds of seats at the least cost, leaving `apart` aside.
//!
//! It is a flow: from the source to each class, on to the kinds that it may take, to their rooms, and through each
//! room's tiers to the sink. One move outweighs any fill, and one step of fill outweighs any number of needed seats
//! given to others, which cost 1 each.

use crate::base::solvers::{ArcId, Network, SINK, SOURCE};
use crate::seats::assign::board::Board;
use crate::seats::assign::task::Offers;
use crate::seats::assign::venue::{ByRoom, ClassId, KindId, Numbering, SeatId, SubjectId, Tags};
use crate::seats::model::RoomIndex;
use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashMap;

/// Seats that could swap people.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Kind {
    room: RoomIndex,
    tags: Tags,
    /// `None` if any may have them.
    subject: Option<SubjectId>,
    /// The class of the students who had them before, and could keep them.
    pub holder: Option<ClassId>,
}

pub(super) struct Tally {
    pub kinds: IndexVec<KindId, Kind>,
    pub seats: IndexVec<KindId, Vec<SeatId>>,
    /// What each class gets.
    pub shares: IndexVec<ClassId, Vec<Share>>,
}

/// So many seats of one kind.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub kind: KindId,
    pub count: usize,
}

/// Tallies as many as can be of those who have no seat into the free seats on offer.
pub(super) fn tally(board: &Board<'_>, offers: &Offers) -> Tally {
    let venue = board.task.venue;
    let offered = venue.seats.all().filter(|&seat| offers[seat].is_some() && board.occupant(seat).is_none());
    let mut market = Market::new(board, offered.map(|seat| (seat, offers[seat])));
    for room in venue.rooms() {
        market.add_tiers(room);
    }
    // A flow that was stopped is still a tally, of fewer people.
    market.network.solve(board.task.limits);
    let share = |&(kind, arc): &(KindId, ArcId)| Share { kind, count: market.network.flow(arc) };
    let shares = market.arcs.iter().map(|arcs| arcs.iter().map(share).filter(|share| share.count > 0).collect());
    Tally { shares: shares.collect(), kinds: market.kinds, seats: market.seats }
}

/// False if there is no seating even with no rule but that each room holds its `most`. The board has only those
/// with fixed seats.
pub(super) fn could_all_fit(board: &Board<'_>, most: &ByRoom<usize>) -> bool {
    let task = board.task;
    let venue = task.venue;
    let free = venue.seats.all().filter(|&seat| task.is_open(seat) && board.occupant(seat).is_none());
    let mut market = Market::new(board, free.map(|seat| (seat, None)));
    for room in venue.rooms() {
        market.network.add(market.room_node(room), SINK, most[room].saturating_sub(board.headcount(room)), 0);
    }
    let waiting = venue.people.len() - venue.fixed_seats().count();
    market.network.solve(task.limits).is_none_or(|seated| seated == waiting)
}

/// The network, with a node for each class, kind and room.
struct Market<'a> {
    board: &'a Board<'a>,
    kinds: IndexVec<KindId, Kind>,
    seats: IndexVec<KindId, Vec<SeatId>>,
    network: Network,
    /// The arcs by which each class can take kinds.
    arcs: IndexVec<ClassId, Vec<(KindId, ArcId)>>,
}

impl<'a> Market<'a> {
    /// With all but the ways out of the rooms.
    fn new(board: &'a Board<'a>, offered: impl Iterator<Item = (SeatId, Option<SubjectId>)>) -> Self {
        let venue = board.task.venue;
        let mut kinds = Numbering::new();
        let mut seats: IndexVec<KindId, Vec<SeatId>> = IndexVec::new();
        for (seat, subject) in offered {
            let holder = venue.holder[seat].filter(|&person| board.seat_of(person).is_none());
            let holder = holder.map(|person| venue.people[person].class);
            let holder = holder.filter(|&class| Some(venue.classes[class].subject) == subject);
            let kind: KindId =
                kinds.of(Kind { room: venue.seats.room_of(seat), tags: venue.seats.tags[seat], subject, holder });
            seats.resize(kinds.items.len(), Vec::new());
            seats[kind].push(seat);
        }
        let network = Network::new(venue.classes.len() + seats.len() + venue.rooms().len());
        let mut market = Self { board, kinds: kinds.items, seats, network, arcs: IndexVec::new() };
        market.add_kinds_and_classes();
        market
    }

    fn kind_node(&self, kind: KindId) -> usize {
        Network::inner(self.board.task.venue.classes.len() + kind.index())
    }

    fn room_node(&self, room: RoomIndex) -> usize {
        Network::inner(self.board.task.venue.classes.len() + self.kinds.len() + room.index())
    }

    fn cost_of_a_step(&self) -> i64 {
        self.board.task.venue.people.len() as i64 + 1
    }

    fn cost_of_a_move(&self) -> i64 {
        let task = self.board.task;
        self.cost_of_a_step() * (task.venue.people.len() as i64 * task.filling.most_steps() as i64 + 1)
    }

    fn add_kinds_and_classes(&mut self) {
        let venue = self.board.task.venue;
        let mut by_subject: FxHashMap<Option<SubjectId>, Vec<KindId>> = FxHashMap::default();
        for (id, kind) in self.kinds.iter_enumerated() {
            self.network.add(self.kind_node(id), self.room_node(kind.room), self.seats[id].len(), 0);
            by_subject.entry(kind.subject).or_default().push(id);
        }
        let mut waiting: IndexVec<ClassId, usize> = index_vec![0; venue.classes.len()];
        for person in venue.everyone().filter(|&person| self.board.seat_of(person).is_none()) {
            waiting[venue.people[person].class] += 1;
        }
        for (id, class) in venue.classes.iter_enumerated() {
            let kinds = by_subject.get(&Some(class.subject)).or(by_subject.get(&None));
            let arcs = self.add_class(id, waiting[id], kinds.map_or(&[], Vec::as_slice));
            self.arcs.push(arcs);
        }
    }

    fn add_class(&mut self, id: ClassId, waiting: usize, kinds: &[KindId]) -> Vec<(KindId, ArcId)> {
        let venue = self.board.task.venue;
        let class = venue.classes[id];
        let node = Network::inner(id.index());
        self.network.add(SOURCE, node, waiting, 0);
        let mut arcs = Vec::new();
        for &kind in kinds {
            let Kind { room, tags, holder, .. } = self.kinds[kind];
            if waiting == 0 || !self.board.task.admits(class.wishes, room, tags) {
                continue;
            }
            let is_needed_by_others = tags.without(class.wishes.needs).has_any(venue.needed);
            let is_a_move = class.holds && holder != Some(id);
            let cost = i64::from(is_needed_by_others) + i64::from(is_a_move) * self.cost_of_a_move();
            arcs.push((kind, self.network.add(node, self.kind_node(kind), waiting, cost)));
        }
        arcs
    }

    /// Those who are seated fill the room's first tiers. Adds what is left of them.
    fn add_tiers(&mut self, room: RoomIndex) {
        let task = self.board.task;
        let mut start = self.board.headcount(room);
        for tier in task.filling.tiers(room) {
            let end = tier.end.min(task.venue.people.len()).max(start);
            self.network.add(self.room_node(room), SINK, end - start, tier.steps * self.cost_of_a_step());
            start = end;
        }
    }
}
