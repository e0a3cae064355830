//! The most seats of a room, against brute force and a plain sweep.

use super::exam::{Exam, Map, RULES, Seat, clash, room};
use crate::common::seeded;
use bestplan::Status;
use proptest::collection::vec;
use proptest::prelude::*;
use std::collections::BTreeMap;

fn most(rule: &str, seats: &[Seat]) -> usize {
    let Some((&first, rest)) = seats.split_first() else { return 0 };
    let far: Vec<Seat> = rest.iter().copied().filter(|&seat| !clash(rule, first, seat)).collect();
    let with = 1 + most(rule, &far);
    // A seat that clashes with one other at most is always worth taking.
    if far.len() + 1 >= rest.len() { with } else { with.max(most(rule, rest)) }
}

/// The capacity at `distance=2.1`, by trying every seating of each column against those of the two before it.
fn by_columns(rows: &Map) -> usize {
    let mut best = BTreeMap::from([((0u32, 0u32), 0)]);
    for x in 0..rows[0].len() {
        let seats: u32 = (0..rows.len()).map(|y| u32::from(rows[y][x] == '.') << y).sum();
        let columns: Vec<u32> = (0..=seats).filter(|m| m & !seats == 0 && m & (m << 1 | m << 2) == 0).collect();
        for ((older, last), count) in std::mem::take(&mut best) {
            for &column in columns.iter().filter(|&column| column & (older | last | last << 1 | last >> 1) == 0) {
                let known = best.entry((last, column)).or_insert(0);
                *known = (count + column.count_ones() as usize).max(*known);
            }
        }
    }
    best.into_values().max().unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn capacity_matches_brute_force(room in room(6, 7), rule in prop::sample::select(&RULES[..])) {
        let exam = Exam::empty(room, rule);
        let plan = exam.solve();
        let most = most(rule, &exam.seats());
        prop_assert_eq!((plan.status, plan.capacity, plan.bound), (Status::Optimal, most, most));
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn narrow_halls_match_a_plain_sweep(
        mut rows in vec(vec(prop_oneof![9 => Just('.'), 1 => Just('x')], 14), 13),
        aisle in prop::option::weighted(0.8, 6..8usize),
    ) {
        if let Some(aisle) = aisle {
            for row in &mut rows {
                row[aisle] = '_';
            }
        }
        let plan = Exam::empty(rows.clone(), "distance=2.1").solve();
        prop_assert_eq!((plan.status, plan.capacity), (Status::Optimal, by_columns(&rows)));
    }
}

/// These are too wide for [`by_columns`] to be quick, so their capacities are given. Each is from an exhaustive sweep.
#[test]
fn wide_halls_are_proved() {
    let hall = |columns: usize, rows: usize, is_gap: fn(usize, usize) -> bool| -> Map {
        (0..rows).map(|y| (0..columns).map(|x| if is_gap(x, y) { '_' } else { '.' }).collect()).collect()
    };
    let with_a_desk = hall(25, 20, |x, y| y == 0 && (9..14).contains(&x));
    let with_gaps = hall(23, 21, |x, y| (7 * x + 11 * y) % 37 == 0);
    let with_an_aisle_and_a_door = hall(29, 19, |x, y| x == 14 || (y == 18 && x < 3));
    for (rows, most) in [(with_a_desk, 99), (with_gaps, 95), (with_an_aisle_and_a_door, 107)] {
        let plan = Exam::empty(rows, "distance=2.1").solve();
        assert_eq!((plan.status, plan.capacity, plan.bound), (Status::Optimal, most, most));
    }
}
