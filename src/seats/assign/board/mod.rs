//! A seating in the making, valid or not, whose score is kept up as people are seated and lifted.
//!
//! [`repeats`] counts those who have a seat or a neighbour again.

mod repeats;

use super::score::{Rank, Score};
use super::task::{Seating, Task};
use super::venue::{ByRoom, GroupId, PersonId, SeatId, SubjectId};
use crate::seats::capacity::Graph;
use crate::seats::model::RoomIndex;
use crate::seats::model::problem::Fill;
use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashMap;

/// In a larger group, it is quicker to look round a seat than to look at every member.
const SMALL_GROUP: usize = 32;
/// Distances are counted in so many parts of a seat's width.
const PARTS_OF_A_SEAT: f64 = 8.0;
/// So that the sum over all students cannot overflow.
const FARTHEST: f64 = 20_000.0;
/// Those in a packet this small may be worth moving to another.
const SMALL_PACKET: usize = 8;
/// The same paper beside a student counts for more than in all six other seats round them.
const WEIGHT_OF_BESIDE: usize = 7;

/// The version that each person carries from seat to seat, and which seats touch.
pub(super) struct Carried<'a> {
    pub versions: IndexVec<PersonId, Option<u32>>,
    pub touching: &'a ByRoom<Graph>,
}

pub(super) struct Board<'a> {
    pub task: Task<'a>,
    seat_of: IndexVec<PersonId, Option<SeatId>>,
    occupant: IndexVec<SeatId, Option<PersonId>>,
    headcount: ByRoom<usize>,
    /// Empty unless subjects are mixed.
    packets: FxHashMap<(RoomIndex, SubjectId), usize>,
    /// Empty unless there are plans to avoid.
    is_repeating: IndexVec<PersonId, bool>,
    carried: Option<&'a Carried<'a>>,
    score: Score,
    /// The nth student of a packet adds 1/n. Unlike the number of packets, this falls as a small one is drained.
    scatter: f64,
}

impl<'a> Board<'a> {
    pub(super) fn empty(task: Task<'a>) -> Self {
        let venue = task.venue;
        let repeaters = if venue.problem.settings.avoid { venue.people.len() } else { 0 };
        Self {
            task,
            seat_of: index_vec![None; venue.people.len()],
            occupant: index_vec![None; venue.seats.len()],
            headcount: index_vec![0; venue.rooms().len()],
            packets: FxHashMap::default(),
            is_repeating: index_vec![false; repeaters],
            carried: None,
            score: Score::default(),
            scatter: 0.0,
        }
    }

    pub(super) fn of(task: Task<'a>, seating: &Seating) -> Self {
        let mut board = Self::empty(task);
        board.reseat(seating);
        board
    }

    /// The same, and it counts the versions too.
    pub(super) fn carrying(task: Task<'a>, seating: &Seating, carried: &'a Carried<'a>) -> Self {
        let mut board = Self { carried: Some(carried), ..Self::empty(task) };
        board.reseat(seating);
        board
    }

    pub(super) fn reseat(&mut self, seating: &Seating) {
        let differs = |&person: &PersonId| self.seat_of[person] != Some(seating.seat_of[person]);
        let moving: Vec<PersonId> = self.task.venue.everyone().filter(differs).collect();
        for &person in &moving {
            self.lift(person);
        }
        for person in moving {
            self.put(person, seating.seat_of[person]);
        }
    }

    /// Everyone must have a seat.
    pub(super) fn seating(&self) -> Seating {
        Seating { seat_of: self.seat_of.iter().flatten().copied().collect(), score: self.score }
    }

    pub(super) fn score(&self) -> Score {
        self.score
    }

    pub(super) fn scatter(&self) -> f64 {
        self.scatter
    }

    pub(super) fn seat_of(&self, person: PersonId) -> Option<SeatId> {
        self.seat_of[person]
    }

    pub(super) fn occupant(&self, seat: SeatId) -> Option<PersonId> {
        self.occupant[seat]
    }

    pub(super) fn headcount(&self, room: RoomIndex) -> usize {
        self.headcount[room]
    }

    /// Gives a free seat to someone who has none.
    pub(super) fn put(&mut self, person: PersonId, seat: SeatId) {
        self.seat_of[person] = Some(seat);
        self.occupant[seat] = Some(person);
        self.account(person, seat, 1);
    }

    pub(super) fn lift(&mut self, person: PersonId) {
        let Some(seat) = self.seat_of[person].take() else { return };
        self.occupant[seat] = None;
        self.account(person, seat, -1);
    }

    /// Exchanges what two seats hold. Doing it again undoes it.
    pub(super) fn swap(&mut self, a: SeatId, b: SeatId) {
        let moves = [(self.occupant[a], b), (self.occupant[b], a)];
        for person in moves.iter().filter_map(|&(person, _)| person) {
            self.lift(person);
        }
        for (person, seat) in moves {
            if let Some(person) = person {
                self.put(person, seat);
            }
        }
    }

    /// Adds what a person costs in a seat to the score if `sign` is 1, and takes it off if that is -1.
    fn account(&mut self, person: PersonId, seat: SeatId, sign: i32) {
        let room = self.task.venue.seats.room_of(seat);
        for rank in [Rank::Faults, Rank::Moves, Rank::Strays, Rank::Distance, Rank::Versions, Rank::NeededSeats] {
            self.score[rank] += sign * self.own_cost(person, seat, rank);
        }
        if step(&mut self.headcount[room], sign) > self.task.filling.quota[room] {
            let rank = if self.task.filling.fill == Fill::Even { Rank::Unevenness } else { Rank::Lateness };
            self.score[rank] += sign;
        }
        if self.task.venue.is_mixed() && self.task.venue.people[person].student().is_some() {
            let nth = step(self.packets.entry((room, self.subject(person))).or_default(), sign);
            self.score[Rank::Packets] += sign * i32::from(nth == 1);
            self.scatter += f64::from(sign) / nth as f64;
        }
        if !self.is_repeating.is_empty() {
            self.recount_repeats(person, seat);
        }
    }

    /// What a person adds to a rank that counts single people or pairs.
    #[inline(always)]
    fn own_cost(&self, person: PersonId, seat: SeatId, rank: Rank) -> i32 {
        let venue = self.task.venue;
        let own = &venue.people[person];
        let room = venue.seats.room_of(seat);
        match rank {
            Rank::Faults => self.faults_at(person, seat) as i32,
            Rank::Moves => i32::from(own.held.is_some_and(|held| held != seat)),
            Rank::Strays => i32::from(own.earlier_room.is_some_and(|earlier| earlier != room)),
            Rank::Distance => own.earlier.map_or(0, |earlier| self.way(earlier, seat)),
            Rank::Versions => self.carried.map_or(0, |carried| self.alike_at(carried, person, seat) as i32),
            Rank::NeededSeats => {
                i32::from(venue.seats.tags[seat].without(venue.class_of(person).wishes.needs).has_any(venue.needed))
            }
            Rank::Repeats | Rank::Unevenness | Rank::Packets | Rank::Lateness => 0,
        }
    }

    /// Whether moving this person might lower a rank.
    pub(super) fn blames(&self, person: PersonId, rank: Rank) -> bool {
        let Some(seat) = self.seat_of[person] else { return false };
        let room = self.task.venue.seats.room_of(seat);
        match rank {
            Rank::Repeats => self.is_repeating.get(person) == Some(&true),
            Rank::Unevenness | Rank::Lateness => self.headcount[room] > self.task.filling.quota[room],
            Rank::Packets => self.packets.get(&(room, self.subject(person))).is_some_and(|&size| size <= SMALL_PACKET),
            _ => self.own_cost(person, seat, rank) > 0,
        }
    }

    /// The faults that a person has, or would have, in a seat.
    pub(super) fn faults_at(&self, person: PersonId, seat: SeatId) -> usize {
        let venue = self.task.venue;
        // A fixed seat is a student's even if it is reserved.
        let suits = self.task.suits(venue.class_of(person).wishes, seat) || venue.people[person].fixed.is_some();
        let mut faults = usize::from(!suits);
        self.each_rival(person, seat, |_| faults += 1);
        faults
    }

    /// Visits those who are too near `seat` for this person, once for each reason.
    pub(super) fn each_rival(&self, person: PersonId, seat: SeatId, mut visit: impl FnMut(PersonId)) {
        let subject = self.subject(person);
        for other in self.task.clashing(seat).filter_map(|near| self.occupant[near]) {
            if other != person && self.subject(other) == subject {
                visit(other);
            }
        }
        for &group in &self.task.venue.people[person].groups {
            self.each_member_near(group, seat, |mate| {
                if mate != person {
                    visit(mate);
                }
            });
        }
    }

    fn each_member_near(&self, group: GroupId, seat: SeatId, visit: impl FnMut(PersonId)) {
        let venue = self.task.venue;
        let members = &venue.groups[group].members;
        if members.len() > SMALL_GROUP
            && let Some(graph) = venue.apart_graph(venue.seats.room_of(seat), self.task.limits)
        {
            let near = venue.seats.near(graph, seat).filter_map(|near| self.occupant[near]);
            near.filter(|&other| venue.people[other].groups.contains(&group)).for_each(visit);
        } else {
            let is_near = |&mate: &PersonId| self.seat_of[mate].is_some_and(|other| venue.are_too_near(seat, other));
            members.iter().copied().filter(is_near).for_each(visit);
        }
    }

    fn subject(&self, person: PersonId) -> SubjectId {
        self.task.venue.class_of(person).subject
    }

    /// From an earlier seat to another. Leaving the room is counted in a rank of its own.
    fn way(&self, earlier: SeatId, seat: SeatId) -> i32 {
        let venue = self.task.venue;
        let room = venue.seats.room_of(seat);
        if earlier == seat || venue.seats.room_of(earlier) != room {
            return 0;
        }
        let seats = venue.seats.distance(earlier, seat) / venue.room(room).settings.pitch.width;
        (seats * PARTS_OF_A_SEAT).min(FARTHEST).round() as i32
    }

    /// How many in the seats that touch this one have the person's paper, with more weight for those beside it.
    fn alike_at(&self, carried: &Carried<'_>, person: PersonId, seat: SeatId) -> usize {
        let seats = &self.task.venue.seats;
        let paper = |person: PersonId| carried.versions[person].map(|version| (version, self.subject(person)));
        let Some(own) = paper(person) else { return 0 };
        let touching = seats.near(&carried.touching[seats.room_of(seat)], seat);
        let alike = touching.filter(|&near| self.occupant[near].and_then(paper) == Some(own));
        alike.map(|near| if seats.is_beside(seat, near) { WEIGHT_OF_BESIDE } else { 1 }).sum()
    }
}

/// Adds `sign` to a count, and gives the larger of its two values.
fn step(count: &mut usize, sign: i32) -> usize {
    let before = *count;
    *count = before.saturating_add_signed(sign as isize);
    before.max(*count)
}
