//! Turns a tally into a seat for each person: evenly over the room, shuffled, and with `apart` kept.

use super::state::State;
use super::tally::Tally;
use crate::base::Random;
use crate::seats::capacity::graph::sort_lengthwise;

/// Each person's seat, or someone for whom no seat was far enough from their group. With `packed`, such students take
/// the first seat that will do, which leaves more room for the rest of a large group.
pub(in crate::seats) fn deal(
    state: &State<'_>,
    safe: &[bool],
    tally: &Tally,
    packed: bool,
    random: &mut Random,
) -> Result<Vec<usize>, usize> {
    let venue = state.venue;
    let (mut seat_of, mut shares) = (state.seat_of.clone(), tally.shares.clone());
    let mut seats = vec![Vec::new(); venue.kinds.len()];
    venue
        .slots()
        .filter(|&slot| safe[slot] && state.is_free(slot))
        .for_each(|slot| seats[state.kind(slot)].push(venue.split(slot).0));

    let mut demand = vec![0; venue.kinds.len()];
    for (class, shares) in shares.iter_mut().enumerate() {
        for (kind, count) in shares {
            if venue.kinds[*kind].holder == Some(class) {
                random.shuffle(&mut seats[*kind]);
                for seat in seats[*kind].drain(..std::mem::take(count)) {
                    let Some(person) = venue.holder[seat] else { continue };
                    venue.mate_near(person, seat, &seat_of).map_or(Ok(()), |_| Err(person))?;
                    seat_of[person] = Some(seat);
                }
            }
            demand[*kind] += *count;
        }
    }
    for (seats, &demand) in seats.iter_mut().zip(&demand).filter(|_| !packed) {
        arrange(state, seats, demand, random);
    }

    // Seats are handed out from the back of each list.
    let mut people: Vec<usize> = (0..seat_of.len()).filter(|&person| seat_of[person].is_none()).collect();
    random.shuffle(&mut people);
    let mates =
        |&person: &usize| venue.people[person].groups.iter().map(|&group| venue.groups[group].1.len()).sum::<usize>();
    people.sort_by_key(|person| std::cmp::Reverse(mates(person)));
    for person in people {
        let shares = &mut shares[venue.people[person].class];
        let mut draw = random.below(shares.iter().map(|&(_, count)| count).sum());
        let drawn = shares
            .iter()
            .position(|&(_, count)| draw.checked_sub(count).map(|rest| draw = rest).is_none())
            .unwrap_or(0);
        let fitting = |share: usize| {
            let (kind, count) = shares[share];
            let far = |&seat: &usize| venue.mate_near(person, seat, &seat_of).is_none();
            Some((share, (count > 0).then(|| seats[kind].iter().rposition(far))??))
        };
        let (share, at) = (drawn..shares.len()).chain(0..drawn).find_map(fitting).ok_or(person)?;
        shares[share].1 -= 1;
        seat_of[person] = Some(seats[shares[share].0].remove(at));
    }
    Ok(seat_of.into_iter().flatten().collect())
}

/// Moves `wanted` evenly spaced seats to the back of the list, in random order.
fn arrange(state: &State<'_>, seats: &mut Vec<usize>, wanted: usize, random: &mut Random) {
    let points: Vec<[f64; 2]> =
        (seats.iter().map(|&seat| state.venue.local(seat))).map(|(room, at)| state.graphs[room].points[at]).collect();
    let mut chosen = vec![false; seats.len()];
    spaced(&points, &mut (0..seats.len()).collect::<Vec<_>>(), wanted, random, &mut chosen);
    let mut order: Vec<usize> = (0..seats.len()).collect();
    random.shuffle(&mut order);
    order.sort_by_key(|&at| chosen[at]);
    *seats = order.into_iter().map(|at| seats[at]).collect();
}

/// Halves the seats across their longer side, again and again, and gives each half its share of `wanted`.
fn spaced(points: &[[f64; 2]], part: &mut [usize], wanted: usize, random: &mut Random, chosen: &mut [bool]) {
    if wanted == 0 || wanted >= part.len() {
        return part.iter().for_each(|&at| chosen[at] = wanted > 0);
    }
    sort_lengthwise(part, |at| points[at]);
    let (all, half) = (part.len(), part.len() / 2);
    let share = (wanted * half + random.below(all)) / all;
    let (first, second) = part.split_at_mut(half);
    spaced(points, first, share, random, chosen);
    spaced(points, second, wanted - share, random, chosen);
}
