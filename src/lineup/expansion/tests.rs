//! Holds the expansion to the values that real orders have.

use super::{Expansion, Table, Weigher};
use crate::base::{Limits, Random};
use crate::lineup::model::{Batters, Cycle};
use crate::lineup::score::{Game, play};
use crate::lineup::tests::{levels, odd_teams, shuffles};

/// The runs to come beyond the average game's as `order` leads off, by going round until nothing changes.
fn true_values(expansion: &Expansion, order: Cycle) -> Table {
    let average = &expansion.average;
    let mut values = average.zeros();
    loop {
        let mut change = values.clone();
        for &batter in order.iter().rev() {
            values = average.turns[batter].pulled(&values);
            values.add(&average.advantages[batter]);
        }
        change.add_times(&values, -1.0);
        if change.largest() < 1e-14 {
            return values;
        }
    }
}

/// One game in some situation, less one in the situation's parent if `is_step`.
fn shift(expansion: &Expansion, is_step: bool, random: &mut Random) -> [Table; 2] {
    let average = &expansion.average;
    let (row, parent) = average.tree.links[random.below(average.layout.rows)];
    let inning = random.below(average.layout.innings);
    [(row, 1.0), (parent, f64::from(is_step))].map(|(row, mass)| {
        let mut masses = average.zeros();
        *average.layout.cell(&mut masses, row, inning) = mass;
        average.layout.start_next_innings(&mut masses);
        masses
    })
}

#[test]
fn no_shift_is_worth_more_than_its_bound_under_any_order() {
    let mut random = Random::new(3);
    for (size, level) in [4, 6].into_iter().zip(levels().into_iter().rev()) {
        for (kind, problem) in odd_teams(size, &mut random) {
            let game = Game::new(&problem).unwrap();
            let expansion = Expansion::new(&game, level, &Limits::default()).unwrap();
            let mut weigher = Weigher::new(&expansion);
            for order in shuffles(&Cycle::listed(size), 12, &mut random) {
                let values = true_values(&expansion, order);
                let runs = expansion.average.runs + expansion.average.layout.first_pitch().dot(&values);
                assert!((runs - play(&game, &order, 1, 1e-14).mean).abs() < 1e-9, "{kind}: the turns are wrong");

                let cut = random.below(size);
                let to_come =
                    [&order[..cut], &order[cut..], &[]].map(|block| block.iter().copied().collect::<Batters>());
                for trial in 0..40 {
                    let mut masses = shift(&expansion, trial % 4 > 0, &mut random);
                    random.shuffle(&mut masses);
                    let truth = masses[0].dot(&values) - masses[1].dot(&values) - expansion.margin;
                    let assigned = weigher.most(&masses[0], &masses[1], to_come);
                    let terms = order.iter().enumerate().map(|(lag, &batter)| f64::from(weigher.terms.of(lag, batter)));
                    assert!(truth <= weigher.doubt + terms.sum::<f64>(), "{kind}: with the order known");
                    assert!(truth <= assigned.most_if_first(order[0]), "{kind}: with the first batter known");
                    assert!(truth <= assigned.most, "{kind}");
                }
            }
        }
    }
}
