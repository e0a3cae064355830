//! Clauses and counts, in the SAT solver that decides them.

use crate::base::Limits;
use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};
use std::cell::Cell;

const DECISIONS_BETWEEN_LOOKS: u32 = 16;
/// Up to this many literals are kept apart pair by pair, and more by a chain.
const MOST_PAIRED: usize = 5;

/// Stops the solver.
struct Budget<'a> {
    limits: &'a Limits,
    conflicts: usize,
    decisions: Cell<u32>,
}

impl Callbacks for Budget<'_> {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt) {
            self.conflicts = self.conflicts.saturating_sub(1);
        }
    }

    fn stop(&self) -> bool {
        // The count stands still once the time is over, so that every later call gives the same answer.
        let is_over = self.decisions.get().is_multiple_of(DECISIONS_BETWEEN_LOOKS) && self.limits.is_over();
        self.decisions.set(self.decisions.get().wrapping_add(u32::from(!is_over)));
        is_over || self.conflicts == 0
    }
}

pub(crate) enum Answer {
    Satisfied,
    /// These assumptions cannot all hold. If there are none, the clauses themselves cannot.
    Core(Vec<Lit>),
    Unknown,
}

pub(crate) struct Formula<'a> {
    solver: Solver<Budget<'a>>,
    truth: Lit,
    clause: Vec<Lit>,
}

/// For each of a range of counts, a literal that can be true only if at least that many of some others are.
pub(crate) struct Counter {
    /// The count of the first.
    least: usize,
    lits: Vec<Lit>,
}

impl<'a> Formula<'a> {
    pub(crate) fn new(limits: &'a Limits) -> Self {
        let mut solver = Solver::new(SolverOpts::default(), Budget { limits, conflicts: 0, decisions: Cell::new(0) });
        let truth = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![truth]);
        Self { solver, truth, clause: Vec::new() }
    }

    /// A literal that is always true.
    pub(crate) fn truth(&self) -> Lit {
        self.truth
    }

    pub(crate) fn fresh(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    /// At least one of these is true.
    pub(crate) fn add(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(lits);
        self.solver.add_clause_reuse(&mut self.clause);
    }

    /// A literal that is true exactly when one of `lits` is.
    pub(crate) fn any(&mut self, lits: &[Lit]) -> Lit {
        match *lits {
            [] => !self.truth,
            [only] => only,
            _ => {
                let any = self.fresh();
                self.add(lits.iter().copied().chain([!any]));
                for &lit in lits {
                    self.add([!lit, any]);
                }
                any
            }
        }
    }

    pub(crate) fn at_most_one(&mut self, lits: &[Lit]) {
        let mut before: Vec<Lit> = Vec::new();
        for &lit in lits {
            if before.len() == MOST_PAIRED {
                before = vec![self.any(&before)];
            }
            for &other in &before {
                self.add([!lit, !other]);
            }
            before.push(lit);
        }
    }

    pub(crate) fn at_least(&mut self, lits: &[Lit], count: usize) {
        if count == 1 {
            self.add(lits.iter().copied());
        } else if count > lits.len() {
            self.add([]);
        } else if count > 0 {
            let counter = self.counter(lits, count, count);
            self.add([self.reaches(&counter, count)]);
        }
    }

    pub(crate) fn at_most(&mut self, lits: &[Lit], count: usize) {
        let opposites: Vec<Lit> = lits.iter().map(|&lit| !lit).collect();
        self.at_least(&opposites, lits.len().saturating_sub(count));
    }

    /// About how many clauses it takes to say that at least `count` of so many literals are true.
    pub(crate) fn size_of_count(lits: usize, count: usize) -> usize {
        (2 * lits).saturating_mul(count.min(lits.saturating_sub(count) + 1))
    }

    /// A *totalizer*: a tree in which each node counts the true literals below it. It asserts that `least` are true, so
    /// a node needs only the counts from what the others leave to it, up to `most`.
    pub(crate) fn counter(&mut self, lits: &[Lit], least: usize, most: usize) -> Counter {
        let most = most.min(lits.len());
        if let [only] = *lits {
            if least == 1 {
                self.add([only]);
            }
            return Counter { least: 1, lits: vec![only] };
        }
        let (left, right) = lits.split_at(lits.len() / 2);
        let [left, right] = [(left, right), (right, left)]
            .map(|(half, other)| self.counter(half, least.saturating_sub(other.len()), most));
        let mut own = Counter { least: least + 1, lits: Vec::new() };
        own.lits.extend((least..most).map(|_| self.fresh()));
        // With no more than `a` on the left, a count takes more than the rest of it less one on the right.
        for count in least.max(1)..=most {
            for a in left.least - 1..count.min(left.least + left.lits.len()) {
                if count - a >= right.least {
                    self.add([!self.reaches(&own, count), self.reaches(&left, a + 1), self.reaches(&right, count - a)]);
                }
            }
        }
        own
    }

    /// The literal for at least `count`.
    pub(crate) fn reaches(&self, counter: &Counter, count: usize) -> Lit {
        match count.checked_sub(counter.least) {
            Some(at) => counter.lits.get(at).copied().unwrap_or(!self.truth),
            None => self.truth,
        }
    }

    /// Lets the calls of [`Self::solve`] that follow meet so many conflicts in all.
    pub(crate) fn allow(&mut self, conflicts: usize) {
        self.solver.cb_mut().conflicts = conflicts;
    }

    pub(crate) fn solve(&mut self, assumed: &[Lit]) -> Answer {
        let answer = self.solver.solve_limited(assumed);
        if answer == lbool::TRUE {
            Answer::Satisfied
        } else if answer == lbool::FALSE {
            Answer::Core(assumed.iter().copied().filter(|&lit| self.solver.unsat_core_contains_lit(!lit)).collect())
        } else {
            Answer::Unknown
        }
    }

    /// In the model that was found last.
    pub(crate) fn is_true(&self, lit: Lit) -> bool {
        self.solver.value_lit(lit) == lbool::TRUE
    }
}

#[cfg(test)]
mod tests {
    use super::{Answer, Formula};
    use crate::base::Limits;

    #[test]
    fn counts_hold_exactly_when_so_many_are_true() {
        let limits = Limits::default();
        for (size, count) in (0..=7).flat_map(|size| (0..=size + 1).map(move |count| (size, count))) {
            let mut formulas = [(); 3].map(|()| Formula::new(&limits));
            let lits = formulas.each_mut().map(|formula| Vec::from_iter((0..size).map(|_| formula.fresh())));
            formulas[0].at_least(&lits[0], count);
            formulas[1].at_most(&lits[1], count);
            formulas[2].at_most_one(&lits[2]);
            for bits in 0..1u32 << size {
                let ones = bits.count_ones() as usize;
                for (at, holds) in [ones >= count, ones <= count, ones <= 1].into_iter().enumerate() {
                    let assumed = Vec::from_iter((0..size).map(|bit| lits[at][bit] ^ (bits >> bit & 1 == 0)));
                    formulas[at].allow(usize::MAX);
                    assert_eq!(
                        matches!(formulas[at].solve(&assumed), Answer::Satisfied),
                        holds,
                        "{at} {count} {bits:b}"
                    );
                }
            }
        }
    }
}
