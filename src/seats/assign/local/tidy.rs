//! Brings those who had to move as near as may be to the seat that they had.

use crate::base::Meter;
use crate::seats::assign::board::Board;
use crate::seats::assign::score::Rank;
use crate::seats::assign::venue::{PersonId, SeatId, each};

/// Only so many of the nearest seats are tried for each student.
const NEAREST: usize = 600;
/// One student's move may free a better seat for another, so all are tried again, up to so many times.
const SWEEPS: usize = 3;
/// A swap and its undoing take about as long as a look at so many seats.
const WORK_OF_A_TRY: usize = 40;

pub(super) fn tidy(board: &mut Board<'_>) {
    let mut meter = Meter::new(board.task.limits);
    for _ in 0..SWEEPS {
        let before = board.score();
        for person in board.task.venue.everyone() {
            if !board.blames(person, Rank::Distance) && !board.blames(person, Rank::Strays) {
                continue;
            }
            if !meter.allows(bring_back(board, person)) {
                return;
            }
        }
        if board.score() == before {
            return;
        }
    }
}

/// Makes the first swap that betters the score, going outward from the earlier seat. Gives the work that this took.
fn bring_back(board: &mut Board<'_>, person: PersonId) -> usize {
    let venue = board.task.venue;
    let own = &venue.people[person];
    let (Some(earlier), Some(now), None) = (own.earlier, board.seat_of(person), own.fixed) else { return 0 };
    let may_leave =
        |other: PersonId, seat: SeatId| venue.people[other].fixed.is_none() && venue.people[other].held != Some(seat);
    let is_worth_trying =
        |&seat: &SeatId| board.task.is_open(seat) && board.occupant(seat).is_none_or(|other| may_leave(other, seat));
    let in_room = each(venue.seats.in_room(venue.seats.room_of(earlier)));
    let mut work = in_room.len();
    let mut seats: Vec<(u64, SeatId)> =
        in_room.filter(is_worth_trying).map(|seat| (venue.seats.distance(earlier, seat).to_bits(), seat)).collect();
    if seats.len() > NEAREST {
        seats.select_nth_unstable(NEAREST);
        seats.truncate(NEAREST);
    }
    seats.sort_unstable();
    let before = board.score();
    for (_, seat) in seats.into_iter().take_while(|&(_, seat)| seat != now) {
        work += WORK_OF_A_TRY;
        board.swap(now, seat);
        if board.score() < before {
            break;
        }
        board.swap(now, seat);
    }
    work
}
