//! Turns a tally into a seat for each person: spaced over the room or down its columns, shuffled, and with `apart` kept
//! where that is easy.

use super::tally::{Share, Tally};
use crate::base::{Meter, Random};
use crate::seats::assign::board::Board;
use crate::seats::assign::task::Task;
use crate::seats::assign::venue::{KindId, PersonId, SeatId};
use crate::seats::capacity::sort_lengthwise;
use crate::seats::model::Point;
use crate::seats::model::problem::Order;
use index_vec::{IndexVec, index_vec};
use std::cmp::Reverse;
use std::mem;

/// No more seats than this are tried for one person. Whatever that leaves is for the local search.
const MOST_TRIED: usize = 200;
/// Trying a seat takes about as long as a look at so many.
const WORK_OF_A_TRY: usize = 40;

/// Seats those whom the tally has a share for.
pub(super) fn deal(board: &mut Board<'_>, mut tally: Tally, random: &mut Random) {
    let task = board.task;
    seat_those_who_stay(board, &mut tally, random);
    let mut demand: IndexVec<KindId, usize> = index_vec![0; tally.seats.len()];
    for share in tally.shares.iter().flatten() {
        demand[share.kind] += share.count;
    }
    // The seats of a kind are handed out from the back.
    for (seats, wanted) in tally.seats.iter_mut().zip(demand) {
        if task.venue.problem.settings.order == Order::Shuffle {
            *seats = spaced_last(task, seats, wanted, random);
        } else {
            seats.sort_by_cached_key(|&seat| Reverse(task.venue.seats.place_in_line(seat)));
        }
    }
    let mut meter = Meter::new(task.limits);
    for person in queue(board, random) {
        seat_by_share(board, person, &mut tally, &mut meter, random);
    }
}

/// A class's share of the seats that it held goes to the very students who held them.
fn seat_those_who_stay(board: &mut Board<'_>, tally: &mut Tally, random: &mut Random) {
    let venue = board.task.venue;
    for (class, shares) in tally.shares.iter_mut_enumerated() {
        for share in shares.iter_mut().filter(|share| tally.kinds[share.kind].holder == Some(class)) {
            let seats = &mut tally.seats[share.kind];
            random.shuffle(seats);
            for seat in seats.drain(..mem::take(&mut share.count)) {
                if let Some(person) = venue.holder[seat] {
                    board.put(person, seat);
                }
            }
        }
    }
}

/// Those who have no seat, shuffled, but with the largest groups first since they are the hardest to seat.
fn queue(board: &Board<'_>, random: &mut Random) -> Vec<PersonId> {
    let venue = board.task.venue;
    let mates = |person: PersonId| -> usize {
        venue.people[person].groups.iter().map(|&group| venue.groups[group].members.len()).sum()
    };
    let mut queue: Vec<PersonId> = venue.everyone().filter(|&person| board.seat_of(person).is_none()).collect();
    random.shuffle(&mut queue);
    queue.sort_by_key(|&person| Reverse(mates(person)));
    queue
}

/// Gives the person a seat from a random share of their class or, if none there is far enough from their group, from
/// the next share that has one.
fn seat_by_share(
    board: &mut Board<'_>,
    person: PersonId,
    tally: &mut Tally,
    meter: &mut Meter<'_>,
    random: &mut Random,
) {
    let shares = &mut tally.shares[board.task.venue.people[person].class];
    let drawn = draw(shares, random);
    let due = (drawn..shares.len()).chain(0..drawn).filter(|&share| shares[share].count > 0);
    let mut places = due.flat_map(|share| (0..tally.seats[shares[share].kind].len()).rev().map(move |at| (share, at)));
    let Some(first) = places.next() else { return };
    let is_clear = |&(share, at): &(usize, usize)| board.faults_at(person, tally.seats[shares[share].kind][at]) == 0;
    let tried = [first].into_iter().chain(places).take(MOST_TRIED).take_while(|_| meter.allows(WORK_OF_A_TRY));
    let (share, at) = tried.into_iter().find(is_clear).unwrap_or(first);
    shares[share].count -= 1;
    board.put(person, tally.seats[shares[share].kind].remove(at));
}

/// Gives everyone who still has no seat the best of some free ones, and says how many they were.
pub(super) fn seat_anywhere(board: &mut Board<'_>, random: &mut Random) -> usize {
    let task = board.task;
    let venue = task.venue;
    let waiting = queue(board, random);
    if waiting.is_empty() {
        return 0;
    }
    let is_free = |&seat: &SeatId| task.is_open(seat) && board.occupant(seat).is_none();
    let mut free: Vec<SeatId> = venue.seats.all().filter(is_free).collect();
    random.shuffle(&mut free);
    let mut meter = Meter::new(task.limits);
    for &person in &waiting {
        let first = random.below(free.len());
        let suits = |&at: &usize| task.suits(venue.class_of(person).wishes, free[at]);
        let places = (first..free.len()).chain(0..first).take_while(|_| meter.allows(WORK_OF_A_TRY));
        let score_at = |&at: &usize| {
            board.put(person, free[at]);
            let score = board.score();
            board.lift(person);
            score
        };
        let best = places.filter(suits).take(MOST_TRIED).min_by_key(score_at).unwrap_or(first);
        board.put(person, free.swap_remove(best));
    }
    waiting.len()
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
fn spaced_last(task: Task<'_>, seats: &[SeatId], wanted: usize, random: &mut Random) -> Vec<SeatId> {
    let point = |&seat: &SeatId| {
        let (room, node) = task.venue.seats.local(seat);
        task.graphs[room].points[node]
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
    // The share is rounded at random, so that no end of the room is favoured. The product can pass 32 bits.
    let share = ((wanted as u64 * first.len() as u64 + random.below(size) as u64) / size as u64) as usize;
    choose_spaced(points, first, share, random, is_chosen);
    choose_spaced(points, second, wanted - share, random, is_chosen);
}
