//! Counts people into kinds of seats at the least cost, leaving `apart` aside.
//!
//! It is a flow: from the source to each class, on to the kinds that it may take, to their rooms, and through each
//! room's tiers to the sink. On the safe seats the tally is a plan; on all open seats it is a bound.

use super::costs::Costs;
use super::state::State;
use super::venue::{ByRoom, ClassId, KindId, SlotId, Venue};
use crate::seats::capacity::{ArcId, Network, SINK, SOURCE};
use crate::seats::model::RoomIndex;
use index_vec::{IndexVec, index_vec};

/// The work that solving the flow takes for each arc, where a look at one slot or person takes 1.
const WORK_PER_ARC: usize = 16;

pub(super) struct Tally {
    /// Whether everyone has a seat.
    pub is_whole: bool,
    /// With those who are seated already.
    pub cost: i64,
    /// What each class gets.
    pub shares: IndexVec<ClassId, Vec<Share>>,
    /// How many slots of each kind were on offer.
    pub offered: IndexVec<KindId, usize>,
    /// The classes that together have too few seats.
    pub short: Vec<ClassId>,
    /// How many of each class have no seat of their own yet.
    pub waiting: IndexVec<ClassId, usize>,
    pub work: u64,
}

/// So many slots of one kind.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub kind: KindId,
    pub count: usize,
}

/// Tallies everyone into the free slots that are offered, with at most `most` people in each room if that is given.
pub(super) fn tally(
    state: &State<'_>,
    costs: &Costs,
    is_offered: impl Fn(SlotId) -> bool,
    most: Option<&ByRoom<usize>>,
) -> Tally {
    let venue = state.venue;
    let Headcount { waiting, seated, mut cost } = Headcount::new(state, costs);
    let mut offered: IndexVec<KindId, usize> = index_vec![0; venue.kinds.len()];
    for slot in venue.slots.all().filter(|&slot| is_offered(slot) && state.is_free(slot)) {
        offered[state.kind(slot)] += 1;
    }

    let mut market = Market::new(venue, costs);
    for (class, &count) in waiting.iter_enumerated() {
        market.add_class(class, count, &offered);
    }
    for (kind, &count) in offered.iter_enumerated() {
        market.add_kind(kind, count);
    }
    for room in venue.rooms() {
        let most = most.map_or(venue.people.len(), |most| most[room]);
        cost += market.add_room(room, seated[room], most);
    }

    let flow = market.network.solve();
    Tally {
        is_whole: flow.amount == waiting.iter().sum::<usize>(),
        cost: cost + flow.cost,
        shares: venue.classes.indices().map(|class| market.shares_of(class)).collect(),
        offered,
        short: venue.classes.indices().filter(|&class| market.is_short(class)).collect(),
        waiting,
        work: (venue.slots.len() + venue.people.len() + WORK_PER_ARC * market.network.size()) as u64,
    }
}

/// Who is seated already, and who is not.
struct Headcount {
    waiting: IndexVec<ClassId, usize>,
    seated: ByRoom<usize>,
    /// What the seats of those who are seated cost, their fill aside.
    cost: i64,
}

impl Headcount {
    fn new(state: &State<'_>, costs: &Costs) -> Self {
        let venue = state.venue;
        let mut count =
            Self { waiting: index_vec![0; venue.classes.len()], seated: index_vec![0; venue.rooms().len()], cost: 0 };
        for (person, &seat) in venue.people.iter().zip(&state.seat_of) {
            let Some(seat) = seat else {
                count.waiting[person.class] += 1;
                continue;
            };
            count.seated[venue.seats.room_of(seat)] += 1;
            let needs = venue.classes[person.class].wishes.needs;
            let is_a_move = person.held.is_some_and(|held| held != seat);
            count.cost += costs.of_seat(venue, needs, venue.seats.tags[seat], is_a_move);
        }
        count
    }
}

/// The network, with a node for each class, kind and room.
struct Market<'a> {
    venue: &'a Venue<'a>,
    costs: &'a Costs,
    network: Network,
    offers: IndexVec<ClassId, Vec<Offer>>,
}

/// The arc by which a class can take a kind.
#[derive(Clone, Copy)]
struct Offer {
    kind: KindId,
    arc: ArcId,
}

impl<'a> Market<'a> {
    fn new(venue: &'a Venue<'a>, costs: &'a Costs) -> Self {
        let network = Network::new(venue.classes.len() + venue.kinds.len() + venue.rooms().len());
        Self { venue, costs, network, offers: index_vec![Vec::new(); venue.classes.len()] }
    }

    fn class_node(class: ClassId) -> usize {
        Network::inner(class.index())
    }

    fn kind_node(&self, kind: KindId) -> usize {
        Network::inner(self.venue.classes.len() + kind.index())
    }

    fn room_node(&self, room: RoomIndex) -> usize {
        Network::inner(self.venue.classes.len() + self.venue.kinds.len() + room.index())
    }

    fn add_class(&mut self, class: ClassId, waiting: usize, offered: &IndexVec<KindId, usize>) {
        if waiting == 0 {
            return;
        }
        let venue = self.venue;
        let own = venue.classes[class];
        self.network.add(SOURCE, Self::class_node(class), waiting, 0);
        for &kind in venue.allowed[class].iter().filter(|&&kind| offered[kind] > 0) {
            let is_a_move = own.holds && venue.kinds[kind].holder != Some(class);
            let cost = self.costs.of_seat(venue, own.wishes.needs, venue.kinds[kind].tags, is_a_move);
            let arc = self.network.add(Self::class_node(class), self.kind_node(kind), venue.people.len(), cost);
            self.offers[class].push(Offer { kind, arc });
        }
    }

    fn add_kind(&mut self, kind: KindId, offered: usize) {
        if offered > 0 {
            self.network.add(self.kind_node(kind), self.room_node(self.venue.kinds[kind].room), offered, 0);
        }
    }

    /// Those who are `seated` fill the room's first tiers. Adds what is left of them, and returns what that fill costs.
    fn add_room(&mut self, room: RoomIndex, seated: usize, most: usize) -> i64 {
        let mut cost_of_seated = 0;
        let mut start = 0;
        for tier in &self.costs.tiers[room] {
            let end = tier.end.min(most.max(seated));
            let cost = tier.steps * self.costs.fill;
            let filled = end.min(seated) - start.min(seated);
            cost_of_seated += filled as i64 * cost;
            let left = end.saturating_sub(start.max(seated));
            self.network.add(self.room_node(room), SINK, left, cost);
            start = end;
        }
        cost_of_seated
    }

    fn shares_of(&self, class: ClassId) -> Vec<Share> {
        let shares =
            self.offers[class].iter().map(|offer| Share { kind: offer.kind, count: self.network.flow(offer.arc) });
        shares.filter(|share| share.count > 0).collect()
    }

    /// A class that the source still reaches has someone left over, or has seats that such a person could take.
    fn is_short(&self, class: ClassId) -> bool {
        self.network.is_reached(Self::class_node(class))
    }
}
