//! Bounds all orders at once, as paths through the sets of batters who have had their turn.
//!
//! An order leads from nobody to everyone, one batter at a time. Each such *link* has a weight that no order through it
//! can beat: the batter's advantage on the usual masses, and the most that the shift from the usual can be worth. So the
//! heaviest path bounds every order, and the heaviest through a set bounds those that start with it.

use crate::base::Limits;
use crate::lineup::expansion::{Expansion, Weigher};
use crate::lineup::model::{BatterId, Batters, Rules, Slot};

/// The sets that one thread weighs between two looks at the clock.
const SETS_AT_ONCE: usize = 32;

pub(super) struct Lattice {
    size: usize,
    /// By set and then batter, the link that adds that batter last. One that breaks the rules weighs minus infinity.
    weights: Vec<f32>,
    /// By set, the heaviest path to it from nobody, and from it to everyone.
    before: Vec<f64>,
    after: Vec<f64>,
}

/// Whether the pins, and the order kept among equal batters, let `batter` come next after those `placed`.
fn may_come_next(rules: &Rules, placed: Batters, batter: BatterId) -> bool {
    rules.slots[batter].contains(Slot::new(placed.len())) && rules.may_follow(batter, &[], placed)
}

fn at(set: Batters) -> usize {
    set.bits() as usize
}

/// Every set, each after all those within it.
fn sets(size: usize) -> impl DoubleEndedIterator<Item = Batters> {
    (0..1 << size).map(Batters::from_bits)
}

/// By set, how many ways lead to it from nobody.
pub(super) struct Ways {
    to_set: Vec<f64>,
    /// How many links they use.
    pub links: usize,
}

impl Ways {
    pub(super) fn new(rules: &Rules) -> Self {
        let mut ways = Self { to_set: vec![0.0; 1 << rules.size()], links: 0 };
        ways.to_set[0] = 1.0;
        for placed in sets(rules.size()) {
            if !ways.reach(placed) {
                continue;
            }
            for batter in (rules.everyone() - placed).iter().filter(|&batter| may_come_next(rules, placed, batter)) {
                ways.to_set[at(placed.with(batter))] += ways.to_set[at(placed)];
                ways.links += 1;
            }
        }
        ways
    }

    fn reach(&self, set: Batters) -> bool {
        self.to_set[at(set)] > 0.0
    }

    pub(super) fn orders(&self) -> f64 {
        self.to_set[self.to_set.len() - 1]
    }
}

impl Lattice {
    /// `None` if time runs out.
    pub(super) fn new(expansion: &Expansion, rules: &Rules, ways: &Ways, limits: &Limits) -> Option<Self> {
        let size = rules.size();
        let mut lattice = Self {
            size,
            weights: vec![f32::NEG_INFINITY; size << size],
            before: vec![f64::NEG_INFINITY; 1 << size],
            after: vec![f64::NEG_INFINITY; 1 << size],
        };
        let is_reached = |set: Batters| ways.reach(set);
        for placed in 1..=size {
            let layer: Vec<Batters> = sets(size).filter(|&set| set.len() == placed && is_reached(set)).collect();
            let batches: Vec<&[Batters]> = layer.chunks(SETS_AT_ONCE).collect();
            let weighed = limits.map(&batches, |batch| {
                let weigh = |&set: &Batters| weigh_links_to(set, expansion, rules, is_reached);
                (!limits.is_over()).then(|| batch.iter().flat_map(weigh).collect::<Vec<f32>>())
            });
            for (batch, weights) in batches.iter().zip(weighed) {
                for (&set, weights) in batch.iter().zip(weights?.chunks(size)) {
                    lattice.weights[at(set) * size..][..size].copy_from_slice(weights);
                }
            }
        }
        lattice.find_heaviest_paths();
        Some(lattice)
    }

    fn find_heaviest_paths(&mut self) {
        let everyone = Batters::below(self.size);
        self.before[0] = 0.0;
        for set in sets(self.size).skip(1) {
            let by = |last| self.before(set.without(last)) + self.weight(set.without(last), last);
            self.before[at(set)] = set.iter().map(by).fold(f64::NEG_INFINITY, f64::max);
        }
        self.after[at(everyone)] = 0.0;
        for set in sets(self.size).rev().skip(1) {
            let by = |next| self.weight(set, next) + self.after(set.with(next));
            self.after[at(set)] = (everyone - set).iter().map(by).fold(f64::NEG_INFINITY, f64::max);
        }
    }

    #[inline]
    pub(super) fn weight(&self, placed: Batters, next: BatterId) -> f64 {
        f64::from(self.weights[at(placed.with(next)) * self.size + next.index()])
    }

    pub(super) fn before(&self, set: Batters) -> f64 {
        self.before[at(set)]
    }

    pub(super) fn after(&self, set: Batters) -> f64 {
        self.after[at(set)]
    }

    /// The sets of so many batters that some order starts with.
    pub(super) fn openings(&self, length: usize) -> impl Iterator<Item = Batters> {
        sets(self.size)
            .filter(move |&set| set.len() == length && self.before(set) + self.after(set) > f64::NEG_INFINITY)
    }
}

/// By batter, the weight of the link that reaches `set` by adding them.
fn weigh_links_to(
    set: Batters,
    expansion: &Expansion,
    rules: &Rules,
    is_reached: impl Fn(Batters) -> bool,
) -> Vec<f32> {
    let to_come = [rules.everyone() - set, set, Batters::EMPTY];
    let usual = expansion.usual.after(set);
    let average = &expansion.average;
    let may_be_last = |&last: &BatterId| is_reached(set.without(last)) && may_come_next(rules, set.without(last), last);
    let mut weights = vec![f32::NEG_INFINITY; rules.size()];
    let mut after = average.zeros();
    let mut weigher = Weigher::new(expansion);
    expansion.usual.before_each(set, set.iter().filter(may_be_last).collect(), |last, before| {
        average.turns[last].push(before, &mut after);
        let weight = before.dot(&average.advantages[last]) + weigher.most(&after, &usual, to_come).most;
        // Rounded up, so that it stays a bound.
        weights[last.index()] = (weight as f32).next_up();
    });
    weights
}
