//! Bounds every order of every choice of batters, by what each can add in each slot.
//!
//! With `U1` for `U` in the [identity](super), and an order's true masses, its runs are exactly
//!
//! ```text
//! average game + U1(first pitch) + sum over the slots of m(p) [ D(b) U1(p + 1) + error(b) ]
//! ```
//!
//! The first order is a sum of one *gain* for each slot and its batter. The *rest*, in brackets, is bounded for each
//! situation over whoever may follow. Its masses are not known, so it is collected by a manager who may send up any of
//! the candidates in any turn. He gets a little more than an order does, of what is small already.
//!
//! The bound closes in as the candidates get fewer, and more like the average.

use super::average::Average;
use super::tables::{Layout, Table, Turn};
use crate::base::{Limits, larger, smaller};
use crate::lineup::model::BatterId;
use crate::lineup::score::Game;
use fearless_simd::Level;
use index_vec::IndexVec;

/// The manager plans until fewer average games than this are still going. A crude bound serves for the rest.
const STILL_GOING: f64 = 1e-3;

/// By batter and slot. It is empty for one who is not rated.
pub(crate) type BySlot = IndexVec<BatterId, Vec<f64>>;

pub(crate) struct Gains {
    average: Average,
    /// By batter and lag, what they add alone by taking one turn of every lap.
    effects: IndexVec<BatterId, Vec<Table>>,
    /// By batter, the part of the rest that is the same whoever follows.
    own_rests: IndexVec<BatterId, Table>,
    pub first_order: BySlot,
}

impl Gains {
    /// The average is that of a `likely` choice. `None` if the game is too long, or time runs out.
    pub(crate) fn new(game: &Game, likely: &[BatterId], limits: &Limits) -> Option<Self> {
        let average = Average::new(game, likely, Layout::new(game, Level::new()), limits)?;
        let by_lag = |advantage: &Table| {
            let up_now = (!limits.is_over()).then(|| average.over_laps(advantage, average.laps(), Turn::pull))?;
            Some(
                std::iter::successors(Some(up_now), |sooner| Some(average.turn.pulled(sooner)))
                    .take(game.slots())
                    .collect(),
            )
        };
        let effects: IndexVec<BatterId, Vec<Table>> =
            limits.map(&average.advantages.raw, by_lag).into_iter().collect::<Option<_>>()?;
        // After their turn, a batter is the last to come.
        let own_rest = |(batter, effects): (BatterId, &Vec<Table>)| {
            let mut rest = average.turns[batter].pulled(&effects[game.slots() - 1]);
            rest.add(&average.advantages[batter]);
            rest.add_times(&effects[0], -1.0);
            rest
        };
        let first_pitch = average.layout.first_pitch();
        Some(Self {
            own_rests: effects.iter_enumerated().map(own_rest).collect(),
            first_order: effects.iter().map(|own| own.iter().map(|effect| first_pitch.dot(effect)).collect()).collect(),
            effects,
            average,
        })
    }

    /// The runs that the gains are added to.
    pub(crate) fn base(&self) -> f64 {
        self.average.runs
    }

    /// The most that each can add, in a lineup of all who are `picked` and enough of those still `open`. `None` if time
    /// runs out.
    pub(crate) fn most(&self, picked: &[BatterId], open: &[BatterId], limits: &Limits) -> Option<BySlot> {
        let candidates = [picked, open].concat();
        let rests =
            limits.map(&candidates, |&batter| self.collect(&self.rest(batter, picked, open), &candidates, limits));
        let mut most: BySlot = self.effects.iter().map(|_| Vec::new()).collect();
        for (&batter, rests) in candidates.iter().zip(rests) {
            most[batter] = self.first_order[batter].iter().zip(rests?).map(|(gain, rest)| gain + rest).collect();
        }
        Some(most)
    }

    /// By situation, no less than the rest of `batter`. The sum over those who follow is bounded as an assignment is: by
    /// an amount for each lag and one for each of them.
    fn rest(&self, batter: BatterId, picked: &[BatterId], open: &[BatterId]) -> Table {
        let Average { layout, ref departures, .. } = self.average;
        let lags = self.average.size() - 1;
        let terms_of = |others: &[BatterId]| -> Vec<Vec<Table>> {
            let by_lag =
                |&other: &BatterId| self.effects[other][..lags].iter().map(|effect| departures[batter].pulled(effect));
            others.iter().filter(|&&other| other != batter).map(|other| by_lag(other).collect()).collect()
        };
        let [picked, open] = [picked, open].map(terms_of);
        let lowest = layout.values(|_| f64::MIN);

        // A term mostly fades with its lag, so the middle lag's is the median.
        let mut for_lags = vec![lowest.clone(); lags];
        let mut excess = layout.zeros();
        for terms in picked.iter().chain(&open) {
            for (amount, term) in for_lags.iter_mut().zip(terms) {
                excess.set_to_difference(term, &terms[lags / 2]);
                amount.merge(&excess, larger);
            }
        }
        let mut amount_of = |terms: &Vec<Table>| {
            let mut amount = lowest.clone();
            for (term, for_lag) in terms.iter().zip(&for_lags) {
                excess.set_to_difference(term, for_lag);
                amount.merge(&excess, larger);
            }
            amount
        };
        let mut amounts: Vec<Table> = picked.iter().map(&mut amount_of).collect();
        amounts.extend(greatest(open.iter().map(amount_of), lags - picked.len()));

        let mut rest = self.own_rests[batter].clone();
        for amount in for_lags.iter().chain(&amounts) {
            rest.add(amount);
        }
        rest
    }

    /// By slot, the most that a manager of these `candidates` collects if each turn in that slot brings `reward`.
    fn collect(&self, reward: &Table, candidates: &[BatterId], limits: &Limits) -> Option<Vec<f64>> {
        let Average { layout, ref turns, ref going, most_turns, .. } = self.average;
        let size = self.average.size();
        let laps = going.iter().step_by(size).take_while(|&&going| going > STILL_GOING).count();
        let first_pitch = layout.first_pitch();
        // A crude bound is taken back a turn at a time. It stays a bound, and the game's end wears the crudeness off.
        let crude = (most_turns / size as f64 + 1.0) * reward.largest();
        let mut most = layout.values(|_| crude);
        let mut with_any = layout.zeros();
        let mut with_batter = layout.zeros();
        let mut by_slot = vec![0.0; size];
        for turn in 0..laps * size {
            if turn % size == 0 && limits.is_over() {
                return None;
            }
            turns[candidates[0]].pull(&most, &mut with_any);
            for &batter in &candidates[1..] {
                turns[batter].pull(&most, &mut with_batter);
                with_any.merge(&with_batter, larger);
            }
            std::mem::swap(&mut most, &mut with_any);
            if turn % size == 0 {
                most.add(reward);
            }
            by_slot[turn % size] = first_pitch.dot(&most);
        }
        Some(by_slot)
    }
}

/// For each number of the `tables`, the greatest so many.
fn greatest(tables: impl Iterator<Item = Table>, wanted: usize) -> Vec<Table> {
    let mut kept: Vec<Table> = Vec::new();
    for mut table in tables {
        for greater in &mut kept {
            let before = greater.clone();
            greater.merge(&table, larger);
            table.merge(&before, smaller);
        }
        if kept.len() < wanted {
            kept.push(table);
        }
    }
    kept
}
