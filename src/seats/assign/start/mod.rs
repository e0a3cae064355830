//! Builds a seating to start from. For most exams it is the plan; for the rest it has faults for the search to mend.
//!
//! First some seats are *offered*, each to one subject, so that no two of a subject clash. For one subject they are a
//! [`pattern`]. For several, each room is cut into [`lanes`], and the subjects are [`pour`]ed into those. Then
//! [`tally`] counts the people into the seats on offer, and [`deal`] gives each their own.

mod deal;
mod lanes;
mod pattern;
mod pour;
mod tally;

use super::board::Board;
use super::score::Rank;
use super::task::{Offers, Stake, Task};
use super::venue::{ByRoom, PersonId};
use crate::base::Random;
use crate::seats::capacity;
use lanes::Cut;
use pattern::LEANINGS;

/// A smaller group is left to the local search. A larger one may need the closest packing that there is.
const LARGE_GROUP: usize = 12;
const PACKING_WORK: u64 = 2_000_000;
/// Where subjects are mixed, the ways to start differ in their lanes.
const CUTS: [Cut; 3] = [Cut::Regular, Cut::FromFullest, Cut::Varied];
/// After a round has failed, a small mixed exam gets many more starts: as many as seat so many people in all.
const PEOPLE_IN_MORE_STARTS: usize = 6_000;
const MOST_STARTS: usize = 24;
/// If none of those has a seat on offer for everyone, the lanes are packed. That takes so many steps for each seat and
/// lane at first, and twice as many in each round, up to so many in all.
const PACKING_STEPS: usize = 2_000;
const MOST_PACKING_STEPS: usize = 100_000_000;

/// The best of the ways to start, with the `stakes` seated first. The rooms must have seats enough.
pub(super) fn best<'a>(task: Task<'a>, stakes: &[Stake], random: &mut Random) -> Board<'a> {
    best_of(task, stakes, ways(task), random).board
}

fn best_of<'a>(task: Task<'a>, stakes: &[Stake], ways: usize, random: &mut Random) -> Start<'a> {
    let mut best = start(task, stakes, 0, random);
    for way in 1..ways {
        let score = best.board.score();
        let is_ideal = best.left_over == 0 && score[Rank::Moves] == 0 && score[Rank::Unevenness] == 0;
        if is_ideal && score[Rank::Lateness] == 0 || task.limits.is_over() {
            break;
        }
        let other = start(task, stakes, way, random);
        if other.merit() < best.merit() {
            best = other;
        }
    }
    best
}

/// Another start for each `round`, so that a search that is stuck gets a new beginning.
pub(super) fn varied<'a>(task: Task<'a>, round: usize, random: &mut Random) -> Board<'a> {
    let stakes = if round % 2 == 1 { packed_group(task, random) } else { Vec::new() };
    match round / 2 {
        _ if round > 0 && task.venue.is_mixed() => mixed_again(task, &stakes, round, random).board,
        0 => best(task, &stakes, random),
        way => start(task, &stakes, way % ways(task), random).board,
    }
}

fn mixed_again<'a>(task: Task<'a>, stakes: &[Stake], round: usize, random: &mut Random) -> Start<'a> {
    let more = (PEOPLE_IN_MORE_STARTS / task.venue.people.len()).min(MOST_STARTS);
    let best = best_of(task, stakes, ways(task) + more, random);
    if best.left_over == 0 {
        return best;
    }
    let steps = PACKING_STEPS.saturating_mul(2usize.saturating_pow(round as u32));
    let most_steps = MOST_PACKING_STEPS / task.venue.seats.len() / task.venue.subjects.len();
    let mut board = staked(task, stakes);
    let offers = lanes::offers(&board, Cut::Packed(steps.min(most_steps)), random);
    let left_over = seat_the_rest(&mut board, &offers, random);
    if left_over < best.left_over { Start { board, left_over } } else { best }
}

/// A start in the seats that are on offer, as far as they go.
pub(super) fn in_seats<'a>(task: Task<'a>, offers: &Offers, random: &mut Random) -> Board<'a> {
    let mut board = staked(task, &[]);
    seat_the_rest(&mut board, offers, random);
    board
}

/// If not, it is proved that rooms which hold the `most` have no seating.
pub(super) fn could_all_fit(task: Task<'_>, most: &ByRoom<usize>) -> bool {
    tally::could_all_fit(&staked(task, &[]), most)
}

struct Start<'a> {
    board: Board<'a>,
    /// How many got none of the seats on offer.
    left_over: usize,
}

impl Start<'_> {
    /// The least is the best. Faults among those who got a seat on offer are seldom hard to mend.
    fn merit(&self) -> impl Ord + use<> {
        let mut score = self.board.score();
        score[Rank::Faults] = score[Rank::Faults].min(1);
        (self.left_over, score)
    }
}

fn ways(task: Task<'_>) -> usize {
    let venue = task.venue;
    let has_favoured_seats = !venue.needed.is_empty() || venue.classes.iter().any(|class| class.holds);
    match venue.is_mixed() {
        true => CUTS.len(),
        false if has_favoured_seats => LEANINGS.len(),
        false => 1,
    }
}

fn start<'a>(task: Task<'a>, stakes: &[Stake], way: usize, random: &mut Random) -> Start<'a> {
    let mut board = staked(task, stakes);
    let offers = match task.venue.is_mixed() {
        true => lanes::offers(&board, CUTS[way.min(CUTS.len() - 1)], random),
        false => pattern::offers(&board, LEANINGS[way]),
    };
    let left_over = seat_the_rest(&mut board, &offers, random);
    Start { board, left_over }
}

/// A board with those who have fixed seats, and then the `stakes` that go with them.
fn staked<'a>(task: Task<'a>, stakes: &[Stake]) -> Board<'a> {
    let mut board = Board::empty(task);
    for (person, seat) in task.venue.fixed_seats() {
        board.put(person, seat);
    }
    for &(person, seat) in stakes {
        if board.seat_of(person).is_none() && board.occupant(seat).is_none() && board.faults_at(person, seat) == 0 {
            board.put(person, seat);
        }
    }
    board
}

/// Gives the number of those who got no seat on offer.
fn seat_the_rest(board: &mut Board<'_>, offers: &Offers, random: &mut Random) -> usize {
    let tally = tally::tally(board, offers);
    deal::deal(board, tally, random);
    deal::seat_anywhere(board, random)
}

/// Seats for the largest group, if it is large, as close together as it may sit.
fn packed_group(task: Task<'_>, random: &mut Random) -> Vec<Stake> {
    let Task { venue, limits, .. } = task;
    let largest = venue.groups.iter().map(|group| &group.members).max_by_key(|members| members.len());
    let Some(members) = largest.filter(|members| members.len() >= LARGE_GROUP) else { return Vec::new() };
    let mut seats = Vec::new();
    for room in venue.rooms().filter(|&room| task.filling.is_open[room] && task.filling.is_public[room]) {
        let wanted = members.len().saturating_sub(seats.len());
        let Some(graph) = (wanted > 0).then(|| venue.clashes_in_group(room, limits)).flatten() else { break };
        let found = capacity::enough(&graph, &venue.seats.usable_in(room), wanted, PACKING_WORK, limits);
        seats.extend(found.seats.into_iter().map(|seat| venue.seats.global(room, seat)));
    }
    let mut members: Vec<PersonId> = members.clone();
    random.shuffle(&mut members);
    members.into_iter().zip(seats).collect()
}
