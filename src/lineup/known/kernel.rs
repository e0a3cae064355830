//! Scores 64 orders at once, a byte each.
//!
//! No inning is played out. It ends at the third out, its runs are its hits minus the runners left on base, and only
//! the last three hits decide who is left. So an order needs, for each inning, the outs nearest after the lead-off
//! and the three hits nearest before the last out. Both are "the three smallest distances round the order", which
//! takes only byte minima and maxima.

use fearless_simd::{prelude::*, u8x64};

pub(super) const PLAYERS: usize = 9;
pub(super) const LANES: usize = 64;
/// Slots are counted in fours, which leaves two low bits for the bases of a hit.
pub(super) const SLOT: u8 = 4;
const LAP: u8 = SLOT * PLAYERS as u8;
/// An inning has at most 24 runs, so ten of them fit a byte.
const INNINGS_A_BYTE: usize = 10;

/// 64 orders, as each player's slot in each lane, times [`SLOT`].
pub(super) type Orders = [[u8; LANES]; PLAYERS];

/// An inning's players, those who make an out first.
pub(super) struct Inning {
    players: [u8; PLAYERS],
    results: [u8; PLAYERS],
    outs: usize,
}

impl Inning {
    pub(super) fn new(results: &[u8; PLAYERS]) -> Self {
        let mut players: [u8; PLAYERS] = std::array::from_fn(|player| player as u8);
        players.sort_unstable_by_key(|&player| results[usize::from(player)]);
        let outs = results.iter().filter(|&&result| result == 0).count();
        Self { players, results: players.map(|player| results[usize::from(player)]), outs }
    }
}

/// The runs of each order.
#[inline(always)]
pub(super) fn score<S: Simd>(simd: S, innings: &[Inning], orders: &Orders) -> [u32; LANES] {
    let mut totals = [0; LANES];
    let mut lead_off = u8x64::splat(simd, 0);
    for innings in innings.chunks(INNINGS_A_BYTE) {
        let mut runs = u8x64::splat(simd, 0);
        for inning in innings {
            let third_out = third_out(simd, inning, orders, lead_off);
            let last_slot = within_lap(lead_off + third_out.distance - LAP);
            lead_off = within_lap(last_slot + SLOT - LAP);

            // All who batted before the third out made a hit, but for two.
            let hits = (third_out.distance >> 2) + third_out.laps * PLAYERS as u8 - 2;
            // With fewer than three hits, some of those found are not the inning's. Then nobody scored.
            runs += hits.saturating_sub(left_on_base(simd, inning, orders, last_slot));
        }
        for (total, runs) in totals.iter_mut().zip(runs.to_array()) {
            *total += u32::from(runs);
        }
    }
    totals
}

/// How far after the lead-off an inning ends.
struct ThirdOut<S: Simd> {
    laps: u8,
    distance: u8x64<S>,
}

#[inline(always)]
fn third_out<S: Simd>(simd: S, inning: &Inning, orders: &Orders, lead_off: u8x64<S>) -> ThirdOut<S> {
    let mut nearest = [u8x64::splat(simd, u8::MAX); 3];
    for &player in &inning.players[..inning.outs] {
        let slot = u8x64::load_array_ref(simd, &orders[usize::from(player)]);
        nearest = keep_smallest(nearest, within_lap(slot - lead_off));
    }
    // With one or two players who make an out, the inning goes round first and ends on the nearest.
    match inning.outs {
        1 => ThirdOut { laps: 2, distance: nearest[0] },
        2 => ThirdOut { laps: 1, distance: nearest[0] },
        _ => ThirdOut { laps: 0, distance: nearest[2] },
    }
}

/// How many of the three hits nearest before `last_slot` leave a runner on base.
#[inline(always)]
fn left_on_base<S: Simd>(simd: S, inning: &Inning, orders: &Orders, last_slot: u8x64<S>) -> u8x64<S> {
    let zero = u8x64::splat(simd, 0);
    let all_ones = u8x64::splat(simd, u8::MAX);
    let mut nearest = [all_ones; 3];
    for (&player, &bases) in inning.players.iter().zip(&inning.results).skip(inning.outs) {
        let slot = u8x64::load_array_ref(simd, &orders[usize::from(player)]);
        nearest = keep_smallest(nearest, within_lap(last_slot + (bases - 1) - slot));
    }
    // A runner stays on base if their own hit and the later ones add up to three bases at most. The low bits are each
    // hit's bases beyond the first.
    let of_last = nearest[0] & 3;
    let of_last_two = of_last + (nearest[1] & 3);
    let any_of_last_three = of_last_two | (nearest[2] & 3);
    let mut left = zero;
    for stays in [of_last.simd_lt(3), of_last_two.simd_lt(2), any_of_last_three.simd_eq(0)] {
        // All ones is minus one.
        left -= stays.select(all_ones, zero);
    }
    left
}

/// Brings a difference of slots, which may have gone below zero, back into one lap.
#[inline(always)]
fn within_lap<S: Simd>(distance: u8x64<S>) -> u8x64<S> {
    distance.min(distance + LAP)
}

/// The three smallest of `value` and three others, all in rising order.
#[inline(always)]
fn keep_smallest<S: Simd>([first, second, third]: [u8x64<S>; 3], value: u8x64<S>) -> [u8x64<S>; 3] {
    let loser = first.max(value);
    [first.min(value), second.min(loser), third.min(second.max(loser))]
}
