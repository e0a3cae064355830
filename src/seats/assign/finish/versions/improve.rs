//! Improves a deal by local search.
//!
//! A move exchanges two versions for one student or for two. In every other round it also takes in their *Kempe
//! chain*: all who are linked to them through touching seats with either version. That cannot make touching seats
//! alike. In half of the remaining rounds the chain runs only along the row, which keeps those side by side unlike.

use super::score::{Deal, Scorer, Sitter, Version};
use crate::base::{Limits, Random};
use index_vec::IndexVec;

/// The moves that are tried for each student whose version may change, and besides.
const ROUNDS_PER_SITTER: usize = 60;
const EXTRA_ROUNDS: usize = 2_000;
/// One round in this many starts from a single student, which changes how many there are of each version.
const ROUNDS_PER_SINGLE: usize = 3;
/// A chain grows no further once it is this long.
const LONGEST_CHAIN: usize = 64;
const CHAIN_OF_A_ROUND: usize = 8;
const ROUNDS_BETWEEN_LOOKS: usize = 256;
/// How much worse a move may make the deal in the first round.
const FIRST_TOLERANCE: f64 = 2.0;

pub(super) fn improve(scorer: &Scorer, deal: &mut Deal, random: &mut Random, limits: &Limits) {
    let free: Vec<Sitter> = scorer.sitters().filter(|&sitter| scorer.kept[sitter].is_none()).collect();
    if free.is_empty() {
        return;
    }
    let mut search = Search { scorer, counts: scorer.counts(deal), deal, chain: Vec::new() };
    let rounds = ROUNDS_PER_SITTER * free.len() + EXTRA_ROUNDS;
    // A long chain counts for several rounds, so that a crowded room takes no longer than a sparse one.
    let mut spent = 0;
    for round in 0..rounds {
        spent += 1 + search.chain.len() / CHAIN_OF_A_ROUND;
        if spent > rounds || round.is_multiple_of(ROUNDS_BETWEEN_LOOKS) && limits.is_over() {
            break;
        }
        let exchange = search.start_chain(&free, round.is_multiple_of(ROUNDS_PER_SINGLE), random);
        if exchange.one == exchange.other {
            continue;
        }
        if round.is_multiple_of(2) {
            search.grow_chain(exchange, |member| scorer.touching(member));
        } else if round % 4 == 1 {
            search.grow_chain(exchange, |member| scorer.beside(member));
        }
        if search.chain.iter().any(|&member| scorer.kept[member].is_some()) {
            continue;
        }
        let worsening = search.swap_chain(exchange);
        if worsening > tolerance(spent, rounds) {
            search.swap_chain(exchange);
        }
    }
}

/// Early on, the nearness may get a little worse, so that the search can cross to a more even deal. That ends halfway.
fn tolerance(round: usize, rounds: usize) -> f64 {
    let left_of_first_half = (1.0 - 2.0 * round as f64 / rounds as f64).max(0.0);
    FIRST_TOLERANCE * left_of_first_half.powi(4)
}

/// The two versions of a move.
#[derive(Clone, Copy)]
struct Exchange {
    one: Version,
    other: Version,
}

impl Exchange {
    fn involves(self, version: Version) -> bool {
        version == self.one || version == self.other
    }

    fn opposite(self, version: Version) -> Version {
        if version == self.one { self.other } else { self.one }
    }
}

struct Search<'a> {
    scorer: &'a Scorer,
    deal: &'a mut Deal,
    counts: IndexVec<Version, usize>,
    /// The students of the move in hand.
    chain: Vec<Sitter>,
}

impl Search<'_> {
    /// Picks two of the `free` students and their versions, or a single one and any other version.
    fn start_chain(&mut self, free: &[Sitter], is_single: bool, random: &mut Random) -> Exchange {
        let sitter = free[random.below(free.len())];
        // It is drawn even if it goes unused, since a seed must always give the same deal.
        let partner = free[random.below(free.len())];
        self.chain.clear();
        self.chain.push(sitter);
        let other = if is_single {
            Version::new(random.below(self.counts.len()))
        } else {
            self.chain.push(partner);
            self.deal[partner]
        };
        Exchange { one: self.deal[sitter], other }
    }

    fn grow_chain<I: Iterator<Item = Sitter>>(&mut self, exchange: Exchange, linked: impl Fn(Sitter) -> I) {
        let mut next = 0;
        while self.chain.len() < LONGEST_CHAIN
            && let Some(&member) = self.chain.get(next)
        {
            next += 1;
            for other in linked(member) {
                if exchange.involves(self.deal[other]) && !self.chain.contains(&other) {
                    self.chain.push(other);
                }
            }
        }
    }

    /// Gives each of the chain the other version, and returns by how much the cost rose. Doing it again undoes it.
    fn swap_chain(&mut self, exchange: Exchange) -> f64 {
        let mut change = -self.cost_of_surplus(exchange);
        for &member in &self.chain {
            let old = self.deal[member];
            let new = exchange.opposite(old);
            change -= self.scorer.cost_at(self.deal, member);
            self.deal[member] = new;
            change += self.scorer.cost_at(self.deal, member);
            self.counts[old] -= 1;
            self.counts[new] += 1;
        }
        change + self.cost_of_surplus(exchange)
    }

    fn cost_of_surplus(&self, exchange: Exchange) -> f64 {
        let surplus = |version: Version| self.scorer.surplus(&self.counts, version);
        self.scorer.uneven * (surplus(exchange.one) + surplus(exchange.other)) as f64
    }
}
