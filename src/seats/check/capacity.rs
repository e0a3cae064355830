//! A room's capacity. That so many seats can be used is shown by listing them. That no more can is shown by disjoint
//! pairs of clashing seats, since each pair loses a seat. Wherever connected seats fall into two sides with no clash
//! inside either, that proof exists (by Kőnig's theorem), and a plan must have it.

use super::hall::Hall;
use crate::base::Verdict;
use crate::seats::model::SeatInRoom;
use crate::seats::model::plan::RoomPlan;
use index_vec::{IndexVec, index_vec};
use std::collections::BTreeSet;

pub(super) fn check(hall: &Hall<'_>, planned: &RoomPlan, subjects_mix: bool, verdict: &mut Verdict) {
    let fullest = check_safe_seats(hall, planned, subjects_mix, verdict);
    check_bound(hall, planned, &fullest, verdict);
}

/// Gives the seats that are to show the capacity.
fn check_safe_seats(hall: &Hall<'_>, planned: &RoomPlan, subjects_mix: bool, verdict: &mut Verdict) -> Vec<SeatInRoom> {
    let RoomPlan { name, capacity, .. } = planned;
    let mut faults = Vec::new();
    let safe = hall.find_all(planned.seats.iter().map(|seat| &seat.label), &mut faults);
    faults.extend(planned.seats.iter().filter_map(|seat| hall.position_fault(&seat.label, seat.x, seat.y)));
    let fullest = planned.fullest.as_ref().map(|labels| hall.find_all(labels, &mut faults));
    if let Some(fullest) = &fullest {
        faults.extend(hall.clash_faults(fullest, |_, _| true));
    }
    // Seats that were chosen for several subjects may be side by side. They are checked with their students.
    if !subjects_mix || fullest.is_none() {
        faults.extend(hall.clash_faults(&safe, |_, _| true));
    }
    let fullest = fullest.unwrap_or(safe);
    if fullest.len() != *capacity || planned.bound < *capacity {
        faults.push(format!("{name} does not have the {capacity} safe seats that it claims, or a bound below that"));
    }
    verdict.test(format!("{name}: {capacity} seats can be used at once"), faults);
    fullest
}

fn check_bound(hall: &Hall<'_>, planned: &RoomPlan, fullest: &[SeatInRoom], verdict: &mut Verdict) {
    let RoomPlan { name, bound, .. } = planned;
    let mut faults = Vec::new();
    let paired = hall.find_all(planned.pairs.iter().flatten(), &mut faults);
    if faults.is_empty() && !paired.chunks(2).all(|pair| hall.clash(pair[0], pair[1])) {
        faults.push(format!("the proof for {name} has a pair of seats that don't clash"));
    }
    let usable = hall.usable_seats();
    let proved_bound = usable.len().saturating_sub(planned.pairs.len());
    if proved_bound <= *bound || !faults.is_empty() {
        verdict.test(format!("{name}: no more than {bound} can, by its clashing pairs"), faults);
    } else if *bound == planned.capacity
        && let Some(seat) = seat_to_add(hall, &usable, fullest)
    {
        verdict.faults.push(format!("{} in {name} could be used too, so the bound is wrong", hall.label(seat)));
    } else if let Some(seat) = seat_without_proof(hall, &usable, fullest, &paired) {
        let label = hall.label(seat);
        verdict.faults.push(format!("{name} lacks the proof that its rule has, for the seats round {label}"));
    } else {
        verdict.leave(format!("{name}: that no more than {bound} can, since this rule has no short proof"));
    }
}

/// A usable seat that clashes with no chosen one, which disproves outright that the chosen ones are the most.
fn seat_to_add(hall: &Hall<'_>, usable: &[SeatInRoom], chosen: &[SeatInRoom]) -> Option<SeatInRoom> {
    let chosen: BTreeSet<SeatInRoom> = chosen.iter().copied().collect();
    let mut ruled_out = chosen.clone();
    for (a, b) in hall.clashing_pairs(usable) {
        if chosen.contains(&a) || chosen.contains(&b) {
            ruled_out.extend([a, b]);
        }
    }
    usable.iter().copied().find(|seat| !ruled_out.contains(seat))
}

/// A seat of a two-sided part whose chosen seats and pairs are fewer than its seats, as they are not in a proof.
fn seat_without_proof(
    hall: &Hall<'_>,
    usable: &[SeatInRoom],
    chosen: &[SeatInRoom],
    paired: &[SeatInRoom],
) -> Option<SeatInRoom> {
    let size = hall.room.seats.len();
    let mut clashes: IndexVec<SeatInRoom, Vec<SeatInRoom>> = index_vec![Vec::new(); size];
    for (a, b) in hall.clashing_pairs(usable) {
        clashes[a].push(b);
        clashes[b].push(a);
    }
    let mut accounted: IndexVec<SeatInRoom, usize> = index_vec![0; size];
    for &seat in chosen.iter().chain(paired.iter().step_by(2)) {
        accounted[seat] += 1;
    }
    let mut side = index_vec![None; size];
    usable.iter().copied().find(|&first| {
        let part = two_sided_part(first, &clashes, &mut side);
        part.iter().map(|&seat| accounted[seat]).sum::<usize>() < part.len()
    })
}

/// The seats that are connected to `first`, or none if they have no two sides or have been given theirs before.
fn two_sided_part(
    first: SeatInRoom,
    clashes: &IndexVec<SeatInRoom, Vec<SeatInRoom>>,
    side: &mut IndexVec<SeatInRoom, Option<bool>>,
) -> Vec<SeatInRoom> {
    if side[first].is_some() {
        return Vec::new();
    }
    side[first] = Some(true);
    let mut part = vec![first];
    let mut has_two_sides = true;
    let mut next = 0;
    while let Some(&seat) = part.get(next) {
        next += 1;
        for &other in &clashes[seat] {
            if side[other].is_none() {
                side[other] = side[seat].map(|side| !side);
                part.push(other);
            }
            has_two_sides &= side[other] != side[seat];
        }
    }
    if has_two_sides { part } else { Vec::new() }
}
