//! Each solver against the classic method, written plainly, and each plan replayed.

use crate::common::seeded;
use bestplan::attack::{Striker, TwoStrikers};
use bestplan::lineup::KnownGame;
use bestplan::seats::Grid;
use proptest::collection::vec;
use proptest::prelude::*;
use std::collections::HashSet;

fn play(innings: &[[u8; 9]], order: &[usize]) -> Vec<u32> {
    let mut next = 0;
    let mut runs = Vec::new();
    for results in innings {
        let (mut outs, mut runners, mut scored) = (0, Vec::new(), 0);
        while outs < 3 {
            let hit = results[order[next % 9]];
            next += 1;
            if hit == 0 {
                outs += 1;
                continue;
            }
            runners.push(0);
            runners.iter_mut().for_each(|base| *base += hit);
            scored += runners.iter().filter(|&&base| base > 3).count() as u32;
            runners.retain(|&base| base <= 3);
        }
        runs.push(scored);
    }
    runs
}

fn backtrack(innings: &[[u8; 9]], order: &mut Vec<usize>) -> u32 {
    if order.len() == 9 {
        return play(innings, order).iter().sum();
    }
    let mut best = 0;
    for player in 0..9 {
        if !order.contains(&player) && (player == 0) == (order.len() == 3) {
            order.push(player);
            best = best.max(backtrack(innings, order));
            order.pop();
        }
    }
    best
}

fn row_masks(good: &[bool], columns: usize) -> usize {
    let mut best = vec![(0usize, 0)];
    for row in good.chunks(columns) {
        let fits = |mask: &usize| mask & mask << 1 == 0 && (0..columns).all(|at| mask >> at & 1 == 0 || row[at]);
        let seated = |mask: usize| {
            let ahead = best.iter().filter(|(ahead, _)| ahead & (mask << 1 | mask >> 1) == 0);
            (mask, mask.count_ones() as usize + ahead.map(|&(_, count)| count).max().unwrap())
        };
        best = (0..1 << columns).filter(fits).map(seated).collect();
    }
    best.iter().map(|&(_, count)| count).max().unwrap()
}

fn inning() -> impl Strategy<Value = [u8; 9]> {
    (1..8usize, vec(1..=4u8, 9), 1..=4u8)
        .prop_map(|(outs, hits, top)| (0..9).map(|at| if at < outs { 0 } else { hits[at].min(top) }).collect())
        .prop_shuffle()
        .prop_map(|results: Vec<u8>| results.try_into().unwrap())
}

fn room() -> impl Strategy<Value = (usize, Vec<bool>)> {
    (1..30usize, 1..=10usize, 0.4..1.0)
        .prop_flat_map(|(rows, columns, good)| (Just(columns), vec(proptest::bool::weighted(good), rows * columns)))
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn baseball_matches_backtracking(innings in vec(inning(), 1..5)) {
        let best = KnownGame::new(innings.clone()).unwrap().best_order();
        prop_assert_eq!(best.runs, backtrack(&innings, &mut Vec::new()));
        prop_assert_eq!(best.order[3], 0);
        prop_assert_eq!(best.order.iter().collect::<HashSet<_>>().len(), 9);
        prop_assert_eq!(best.runs_by_inning.iter().sum::<u32>(), best.runs);
        prop_assert_eq!(play(&innings, &best.order), best.runs_by_inning);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn cheating_matches_row_masks((columns, good) in room()) {
        let grid = Grid::new(good.len() / columns, columns, good.clone()).unwrap();
        let (most, plan) = (row_masks(&good, columns), grid.seating());
        let clash = |a: &[u32; 2], b: &[u32; 2]| a[1].abs_diff(b[1]) == 1 && a[0].abs_diff(b[0]) <= 1;
        let paired: HashSet<_> = plan.pairs.iter().flatten().collect();
        prop_assert_eq!((grid.most_seats(), plan.seats.len()), (most, most));
        prop_assert!(plan.seats.iter().all(|a| plan.seats.iter().all(|b| !clash(a, b))));
        prop_assert!(plan.pairs.iter().all(|[a, b]| clash(a, b)) && paired.len() == 2 * plan.pairs.len());
        prop_assert!(plan.seats.iter().chain(paired).all(|seat| good[seat[0] as usize * columns + seat[1] as usize]));
        prop_assert_eq!(good.iter().filter(|&&good| good).count() - plan.pairs.len(), most);
    }

    #[test]
    fn counterattack_matches_the_table(ends in vec(0..20u32, 4), steps in vec([0..20u32, 0..20, 0..20, 0..20], 1..40)) {
        let rows: Vec<Vec<u32>> = (0..4).map(|row| steps.iter().map(|step| step[row]).collect()).collect();
        let striker = |at: usize| Striker::new(ends[at], &rows[2 * at], &rows[2 * at + 1], ends[2 + at]);
        let attack = TwoStrikers::new([striker(0), striker(1)]).unwrap();
        let held = steps.iter().fold([ends[0], ends[1]], |[one, two], step| {
            [(one + step[1]).min(two + step[2]), (two + step[3]).min(one + step[0])]
        });
        let least = u64::from((held[0] + ends[2]).min(held[1] + ends[3]));
        let route = attack.best_route();
        let carriers: Vec<usize> = route.carriers.iter().map(|&carrier| carrier.into()).collect();
        let moves = carriers.windows(2).zip(&steps).map(|(pair, step)| step[2 * pair[0] + usize::from(pair[0] == pair[1])]);
        let replayed = ends[carriers[0]] + moves.sum::<u32>() + ends[2 + carriers[steps.len()]];
        prop_assert_eq!((attack.least_difficulty(), route.difficulty, u64::from(replayed)), (least, least, least));
    }
}
