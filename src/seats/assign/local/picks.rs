//! Draws the swaps of a pass. Most move someone who is to blame for the score, so a few faults among twelve thousand
//! students take no longer to mend than among thirty.

use crate::base::Random;
use crate::seats::assign::board::Board;
use crate::seats::assign::score::{Rank, Score};
use crate::seats::assign::task::Task;
use crate::seats::assign::venue::{ClassId, PersonId, SeatId, SubjectId, each};
use crate::seats::model::RoomIndex;
use index_vec::{IndexVec, index_vec};

/// The chance that a step moves just anyone. Those who are not to blame may still be in the way.
const ANYONE: f64 = 0.2;
/// The chance that it moves someone who has spoilt a higher rank, if there is any.
const SPOILER: f64 = 0.75;

/// People who were to blame when they were listed. Those who no longer are drop out as they are drawn.
struct Suspects {
    list: Vec<PersonId>,
    is_listed: IndexVec<PersonId, bool>,
}

impl Suspects {
    fn new(people: usize) -> Self {
        Self { list: Vec::new(), is_listed: index_vec![false; people] }
    }

    fn add(&mut self, person: PersonId) {
        if !self.is_listed[person] {
            self.is_listed[person] = true;
            self.list.push(person);
        }
    }

    fn draw(&mut self, is_to_blame: impl Fn(PersonId) -> bool, random: &mut Random) -> Option<PersonId> {
        while !self.list.is_empty() {
            let at = random.below(self.list.len());
            if is_to_blame(self.list[at]) {
                return Some(self.list[at]);
            }
            self.is_listed[self.list.swap_remove(at)] = false;
        }
        None
    }
}

pub(super) struct Picks<'a> {
    task: Task<'a>,
    rank: Rank,
    /// To blame for the rank in hand.
    culprits: Suspects,
    /// To blame for a higher rank that is worse than in the best seating so far.
    spoilers: Suspects,
    by_subject: IndexVec<SubjectId, Vec<PersonId>>,
    open_seats: Vec<SeatId>,
    /// For a class with needs, the seats that suit it, once they have been asked for.
    suitable: IndexVec<ClassId, Option<Vec<SeatId>>>,
}

impl<'a> Picks<'a> {
    pub(super) fn new(task: Task<'a>, rank: Rank) -> Self {
        let venue = task.venue;
        let mut by_subject: IndexVec<SubjectId, Vec<PersonId>> = index_vec![Vec::new(); venue.subjects.len()];
        for person in venue.everyone() {
            by_subject[venue.class_of(person).subject].push(person);
        }
        Self {
            task,
            rank,
            culprits: Suspects::new(venue.people.len()),
            spoilers: Suspects::new(venue.people.len()),
            by_subject,
            open_seats: venue.seats.all().filter(|&seat| task.is_open(seat)).collect(),
            suitable: index_vec![None; venue.classes.len()],
        }
    }

    /// Lists everyone who is to blame. A swap can bring that on people far from it, as by filling their room.
    pub(super) fn look_afresh(&mut self, board: &Board<'_>, best: Score) {
        for person in self.task.venue.everyone() {
            self.suspect(board, person, best);
        }
    }

    /// Lists those whom a swap has moved, and their new rivals.
    pub(super) fn note_swap(&mut self, board: &Board<'_>, seats: [SeatId; 2], best: Score) {
        for seat in seats {
            let Some(person) = board.occupant(seat) else { continue };
            self.suspect(board, person, best);
            if board.score()[Rank::Faults] > 0 {
                let list = if self.rank == Rank::Faults { &mut self.culprits } else { &mut self.spoilers };
                board.each_rival(person, seat, |rival| list.add(rival));
            }
        }
    }

    fn suspect(&mut self, board: &Board<'_>, person: PersonId, best: Score) {
        if board.blames(person, self.rank) {
            self.culprits.add(person);
        }
        if spoils(board, person, self.rank, best) {
            self.spoilers.add(person);
        }
    }

    /// The seat of someone, and the seat that they are to have; `None` if the draw gave no such swap.
    pub(super) fn draw(&mut self, board: &Board<'_>, best: Score, random: &mut Random) -> Option<[SeatId; 2]> {
        let venue = self.task.venue;
        let person = self.person(board, best, random);
        let from = board.seat_of(person)?;
        let to = self.seat(board, person, from, random)?;
        let is_fixed = |seat: SeatId| board.occupant(seat).is_some_and(|person| venue.people[person].fixed.is_some());
        let is_allowed = self.task.is_open(to) && self.task.suits(venue.class_of(person).wishes, to);
        (to != from && is_allowed && !is_fixed(from) && !is_fixed(to)).then_some([from, to])
    }

    fn person(&mut self, board: &Board<'_>, best: Score, random: &mut Random) -> PersonId {
        let rank = self.rank;
        let mut drawn = None;
        if random.unit() < SPOILER {
            drawn = self.spoilers.draw(|person| spoils(board, person, rank, best), random);
        }
        if drawn.is_none() && random.unit() >= ANYONE {
            drawn = self.culprits.draw(|person| board.blames(person, rank), random);
        }
        drawn.unwrap_or_else(|| PersonId::new(random.below(self.task.venue.people.len())))
    }

    /// One of several kinds of place, each of which serves some rank.
    fn seat(&mut self, board: &Board<'_>, person: PersonId, from: SeatId, random: &mut Random) -> Option<SeatId> {
        let venue = self.task.venue;
        let own = &venue.people[person];
        let class = venue.class_of(person);
        let peers = &self.by_subject[class.subject];
        let in_room = |room: RoomIndex, random: &mut Random| {
            let mut seats = each(venue.seats.in_room(room));
            seats.nth(random.below(seats.len()))
        };
        match random.below(10) {
            0 if own.held.is_some_and(|held| held != from) => own.held,
            1 if own.earlier_room.is_some() => in_room(own.earlier_room?, random),
            2 => {
                let (room, node) = venue.seats.local(from);
                Some(venue.seats.global(room, *any(self.task.graphs[room].near(node), random)?))
            }
            _ if !class.wishes.needs.is_empty() => any(self.suitable_seats(own.class), random).copied(),
            3 => in_room(venue.seats.room_of(from), random),
            _ if class.wishes.room.is_some() => in_room(class.wishes.room?, random),
            // A swap within a subject leaves the pattern of seats as it is.
            4..=6 => board.seat_of(*any(peers, random)?),
            7 => in_room(venue.seats.room_of(board.seat_of(*any(peers, random)?)?), random),
            _ => any(&self.open_seats, random).copied(),
        }
    }

    fn suitable_seats(&mut self, class: ClassId) -> &[SeatId] {
        let task = self.task;
        let suits = |&seat: &SeatId| task.suits(task.venue.classes[class].wishes, seat);
        self.suitable[class].get_or_insert_with(|| self.open_seats.iter().copied().filter(suits).collect())
    }
}

fn spoils(board: &Board<'_>, person: PersonId, own: Rank, best: Score) -> bool {
    let mut higher = Rank::ALL.into_iter().take_while(|&rank| rank < own);
    higher.any(|rank| board.score()[rank] > best[rank] && board.blames(person, rank))
}

fn any<'a, T>(items: &'a [T], random: &mut Random) -> Option<&'a T> {
    items.get(random.below(items.len()))
}
