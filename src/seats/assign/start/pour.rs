//! How many of each subject go into each lane, so that the packets are few.
//!
//! The rooms are filled one after another. A lane takes the subject that fills it exactly, or else the largest, which
//! is the hardest to place later. That alone gives about one packet for each lane and one for each subject. Many tries
//! with some choices left to chance find more exact fits, and the best is kept.

use crate::base::Random;
use crate::seats::assign::board::Board;
use crate::seats::assign::task::Task;
use crate::seats::assign::venue::{ByRoom, SubjectId};
use crate::seats::model::RoomIndex;
use crate::seats::model::problem::Fill;
use index_vec::{IndexVec, index_vec};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// The rooms and subjects that all the tries together go through, and the most tries.
const WORK: usize = 40_000;
const MOST_TRIES: usize = 600;
/// A try may leave so many seats of a room empty, sooner than open a packet for them.
const LARGEST_GAP: usize = 4;

/// So many of a subject in one lane of a room, besides those who have a seat or hold one.
pub(super) struct Portion {
    pub subject: SubjectId,
    pub lane: usize,
    pub count: usize,
}

/// The people of one subject who belong in one room.
#[derive(Default, Clone, Copy)]
struct Residents {
    all: usize,
    /// Those of them who have no seat and hold none.
    waiting: usize,
}

/// The people who may go to any room, as counts with their subjects.
type Stock = BTreeSet<(usize, SubjectId)>;

/// `lanes` are the sizes of each room's lanes, the longest first.
pub(super) fn pour(board: &Board<'_>, lanes: &ByRoom<Vec<usize>>, random: &mut Random) -> ByRoom<Vec<Portion>> {
    let jug = Jug::new(board, lanes);
    let tries = (WORK / (lanes.len() + board.task.venue.subjects.len())).clamp(1, MOST_TRIES);
    let mut best = jug.pour(Whim { chance: 0.0, gap: 0 }, random);
    for _ in 1..tries {
        let gap = if jug.task.filling.fill == Fill::Order { random.below(LARGEST_GAP + 1) } else { 0 };
        let other = jug.pour(Whim { chance: random.unit(), gap }, random);
        if other.merit < best.merit {
            best = other;
        }
    }
    best.portions
}

/// How one try departs from the plain choice.
#[derive(Clone, Copy)]
struct Whim {
    /// Of taking a smaller subject.
    chance: f64,
    gap: usize,
}

/// The least is the best.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    left_over: usize,
    /// The rooms that are used or, under an even fill, the people beyond their room's quota.
    fill: usize,
    packets: usize,
    /// The sum of everyone's room number.
    lateness: usize,
}

struct Poured {
    portions: ByRoom<Vec<Portion>>,
    merit: Merit,
}

struct Jug<'a> {
    task: Task<'a>,
    lanes: &'a ByRoom<Vec<usize>>,
    residents: ByRoom<BTreeMap<SubjectId, Residents>>,
    stock: Stock,
    /// For each room, how many of one subject the rooms after it can take.
    ahead: ByRoom<usize>,
}

impl<'a> Jug<'a> {
    fn new(board: &Board<'a>, lanes: &'a ByRoom<Vec<usize>>) -> Self {
        let task = board.task;
        let venue = task.venue;
        let mut residents: ByRoom<BTreeMap<SubjectId, Residents>> = index_vec![BTreeMap::new(); lanes.len()];
        let mut homeless: IndexVec<SubjectId, usize> = index_vec![0; venue.subjects.len()];
        for person in venue.everyone() {
            let subject = venue.class_of(person).subject;
            let seat = board.seat_of(person).or(venue.people[person].held);
            let Some(room) = seat.map(|seat| venue.seats.room_of(seat)).or(venue.home_of(person)) else {
                homeless[subject] += 1;
                continue;
            };
            let residents = residents[room].entry(subject).or_default();
            residents.all += 1;
            residents.waiting += usize::from(seat.is_none());
        }
        let stock = homeless.iter_enumerated().filter(|&(_, &count)| count > 0).map(|(subject, &n)| (n, subject));
        let mut jug = Self { task, lanes, residents, stock: stock.collect(), ahead: index_vec![0; lanes.len()] };
        for room in (1..lanes.len()).rev().map(RoomIndex::new) {
            let longest = lanes[room].first().filter(|_| task.filling.is_public[room]).copied().unwrap_or(0);
            jug.ahead[room - 1] = jug.ahead[room] + longest.min(jug.target(room));
        }
        jug
    }

    fn target(&self, room: RoomIndex) -> usize {
        let filling = self.task.filling;
        if filling.fill == Fill::Order { filling.sizes[room] } else { filling.quota[room] }
    }

    fn pour(&self, whim: Whim, random: &mut Random) -> Poured {
        let mut stock = self.stock.clone();
        let mut poured = Poured { portions: IndexVec::new(), merit: Merit::default() };
        // What earlier rooms could not take of their quotas.
        let mut owed = 0;
        for room in self.task.venue.rooms() {
            let wanted = self.target(room) + owed;
            let (portions, people) = self.fill_room(room, wanted, &mut stock, whim, random);
            let merit = &mut poured.merit;
            if self.task.filling.fill == Fill::Even {
                owed = wanted.saturating_sub(people);
                merit.fill += people.saturating_sub(self.target(room));
            } else {
                merit.fill += usize::from(people > 0);
            }
            merit.packets += portions.len();
            merit.lateness += people * room.index();
            poured.portions.push(portions);
        }
        poured.merit.left_over = stock.iter().map(|&(count, _)| count).sum();
        poured
    }

    /// Gives the room's portions, and how many people it then has.
    fn fill_room(
        &self,
        room: RoomIndex,
        wanted: usize,
        stock: &mut Stock,
        whim: Whim,
        random: &mut Random,
    ) -> (Vec<Portion>, usize) {
        let mut free = self.lanes[room].clone();
        let mut portions = self.seat_residents(room, &mut free);
        let mut people: usize = self.residents[room].values().map(|residents| residents.all).sum();
        // A subject has one lane of a room, so what is left of it is held back until the next.
        let mut held_back = Vec::new();
        while let Some(lane) = roomiest(&free).filter(|_| people < wanted && self.task.filling.is_public[room]) {
            let space = free[lane].min(wanted - people);
            let Some((left, subject)) = choose(stock, space, self.ahead[room], whim, random) else { break };
            stock.remove(&(left, subject));
            let urgent_too = stock.last().map_or(0, |&(next, _)| next.saturating_sub(self.ahead[room]));
            let mut count = left.min(space).min(wanted - people - urgent_too.min((wanted - people) / 2));
            if let Some(portion) = portions.iter_mut().find(|portion| portion.subject == subject) {
                count = count.min(free[portion.lane]);
                portion.count += count;
                free[portion.lane] -= count;
            } else {
                portions.push(Portion { subject, lane, count });
                free[lane] -= count;
            }
            people += count;
            held_back.push((left - count, subject));
        }
        stock.extend(held_back.into_iter().filter(|&(left, _)| left > 0));
        (portions, people)
    }

    fn seat_residents(&self, room: RoomIndex, free: &mut [usize]) -> Vec<Portion> {
        let mut residents = Vec::from_iter(&self.residents[room]);
        residents.sort_by_key(|(_, residents)| Reverse(residents.all));
        let mut portions = Vec::new();
        for (&subject, residents) in residents {
            let Some(lane) = roomiest(free) else { break };
            free[lane] = free[lane].saturating_sub(residents.all);
            portions.push(Portion { subject, lane, count: residents.waiting });
        }
        portions
    }
}

/// The first of the lanes with the most space, if any has some.
fn roomiest(free: &[usize]) -> Option<usize> {
    (0..free.len()).filter(|&lane| free[lane] > 0).min_by_key(|&lane| Reverse(free[lane]))
}

/// The subject for so much `space`, where the later rooms can take no more than `ahead` of any one.
fn choose(stock: &Stock, space: usize, ahead: usize, whim: Whim, random: &mut Random) -> Option<(usize, SubjectId)> {
    let largest = *stock.last()?;
    let largest_within = |most: usize| stock.range(..(most + 1, SubjectId::new(0))).next_back().copied();
    let fitting = largest_within(space);
    if largest.0 > ahead {
        Some(largest)
    } else if fitting.is_some_and(|(count, _)| count + whim.gap >= space) {
        fitting
    } else if space <= whim.gap {
        None
    } else if random.unit() < whim.chance {
        largest_within(1 + random.below(largest.0)).or(Some(largest))
    } else {
        Some(largest)
    }
}
