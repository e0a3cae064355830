//! The search as a whole: good orders first, then whichever proof costs less, and else a local search and a bound.

use super::exhaust::exhaust;
use super::feasible::first_orders;
use super::leaders::{Leaders, Scored};
use super::prune::{Aim, Pruning, Reached, may_prove};
use super::screen::Screen;
use super::{local, manager, wheel};
use crate::base::Limits;
use crate::lineup::model::{Cycle, Problem, Rules, Wheel};
use crate::lineup::score::{Game, LANES, Scorer};
use fearless_simd::Level;

/// Up to this many batters, going through every cycle is over too soon for a better first threshold to repay a descent.
const MOST_WITHOUT_DESCENT: usize = 9;
/// Bounds are tried if going through every cycle would cost this many times as much as setting them up. They may then
/// do so small a part of that work.
const WORTH_SETTING_UP: u64 = 3;
const PARTS_OF_THE_WORK: u64 = 2;
/// The work that a quick search may spend on setting its bound up and on lowering it, which is a few seconds.
const MOST_QUICK_SETTING_UP: u64 = 6_000_000_000;
const QUICK_WORK: u64 = 2_000_000_000;
/// A bound is loose if it is more than this many times the best order's runs.
const LOOSE: f64 = 1.05;
/// The share of the time left that the bounds may use, and of what is left then, the local search.
const PRUNING_SHARE: f64 = 0.97;
const LOCAL_SHARE: f64 = 0.7;
/// The share that going through a wheel's laps may use.
const WHEEL_SHARE: f64 = 0.9;

/// How to search.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Effort {
    /// How many orders to give.
    pub top: usize,
    /// Whether to leave out the proof.
    pub quick: bool,
    pub seed: u64,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Found {
    /// The best first. There is always one.
    pub orders: Vec<Scored>,
    /// No order scores more than this. `None` if the orders are proved best.
    pub bound: Option<f64>,
}

impl Found {
    pub(crate) fn has_loose_bound(&self) -> bool {
        self.bound.is_some_and(|bound| bound > LOOSE * self.orders[0].runs)
    }
}

/// The best orders of a problem whose rules `start` keeps.
pub(crate) fn best_orders(problem: &Problem, game: &Game, start: Cycle, effort: Effort, limits: &Limits) -> Found {
    let rules = rules_with_equals(problem);
    let search = Search::new(game, &rules, start, effort, limits);
    let reached = if effort.quick && players_differ(problem) { search.bound_quickly() } else { search.prove() };
    let best = search.leaders.most();
    let by_manager = || manager::upper_bound(game, &rules, best, limits);
    let bound = match reached {
        Some(Reached::Proof) => None,
        Some(Reached::Bound(bound)) if bound > LOOSE * best => Some(bound.min(by_manager())),
        Some(Reached::Bound(bound)) => Some(bound.max(best)),
        None => Some(by_manager()),
    };
    Found { orders: search.leaders.best(), bound }
}

/// A good order, with no word on how good: the best, unless the effort is quick or the time short.
pub(crate) fn good_order(problem: &Problem, game: &Game, start: Cycle, effort: Effort, limits: &Limits) -> Scored {
    let rules = rules_with_equals(problem);
    limits.forget_gap();
    let search = Search::new(game, &rules, start, Effort { top: 1, ..effort }, limits);
    if effort.quick && players_differ(problem) {
        search.search_locally();
    } else {
        search.prove();
    }
    search.leaders.best()[0]
}

/// The best order if it reaches `floor`, and else any. Also says whether that is proved.
pub(crate) fn order_above(
    floor: f64,
    problem: &Problem,
    game: &Game,
    start: Cycle,
    quick: bool,
    limits: &Limits,
) -> (Scored, bool) {
    let rules = rules_with_equals(problem);
    let quick = quick && players_differ(problem);
    let mut search = Search::new(game, &rules, start, Effort { top: 1, quick, seed: 0 }, limits);
    search.leaders.raise_floor(floor);
    if quick {
        search.search_locally();
    }
    let is_proved = !quick && search.prove() == Some(Reached::Proof);
    (search.leaders.best()[0], is_proved)
}

/// If they don't, only the rules tell orders apart, and a proof costs far less than a quick search.
fn players_differ(problem: &Problem) -> bool {
    problem.players().zip(problem.players().skip(1)).any(|(one, next)| one.rates != next.rates)
}

pub(super) fn rules_with_equals(problem: &Problem) -> Rules {
    Rules::with_equals(problem, |one, other| problem.mix_of(one, one.rates) == problem.mix_of(other, other.rates))
}

struct Search<'a> {
    game: &'a Game,
    leaders: Leaders<'a>,
    effort: Effort,
    limits: &'a Limits,
    level: Level,
}

impl<'a> Search<'a> {
    fn new(game: &'a Game, rules: &'a Rules, start: Cycle, effort: Effort, limits: &'a Limits) -> Self {
        let leaders = Leaders::new(rules, effort.top);
        leaders.score(&mut Scorer::new(game), &first_guesses(game, start));
        Self { game, leaders, effort, limits, level: Level::new() }
    }

    /// `None` if there is not even a bound.
    fn prove(&self) -> Option<Reached> {
        let Self { game, leaders, limits, level, .. } = self;
        if let Some(wheel) = &leaders.rules.wheel {
            return self.prove_wheel(wheel);
        }
        if self.are_all_equal() {
            self.take_first_orders();
            return Some(Reached::Proof);
        }
        let pruning = Pruning::new(game, leaders);
        let prunes = pruning.costs.every_cycle / WORTH_SETTING_UP > pruning.costs.setting_up;
        let bounds_limits = limits.portion(PRUNING_SHARE);
        let descend = || local::descend(game, leaders, leaders.best()[0].order, limits);
        let mut expansion = None;
        if prunes {
            expansion = limits.both(|| pruning.expand(*level, &bounds_limits), descend).0;
        } else if game.size() > MOST_WITHOUT_DESCENT && Screen::suits(game) {
            // Without the screen, every cycle is scored whatever the threshold.
            descend();
        }
        let prune =
            |work| pruning.run(expansion.as_ref()?, Aim { is_quick: false, work, level: *level }, &bounds_limits);
        let may_prove = expansion.as_ref().is_some_and(may_prove);
        let mut reached = may_prove.then(|| prune(pruning.costs.every_cycle / PARTS_OF_THE_WORK)).flatten();
        let is_open = |reached: &Option<Reached>| *reached != Some(Reached::Proof) && !bounds_limits.is_over();
        if (!prunes || is_open(&reached)) && exhaust(game, leaders, limits, *level) {
            return Some(Reached::Proof);
        }
        // Going through every cycle has turned out too slow, so the bounds get the rest of the time.
        if is_open(&reached) {
            reached = prune(u64::MAX).into_iter().chain(reached).min_by(Reached::closer);
        }
        if reached != Some(Reached::Proof) {
            limits.report(0.0);
            self.search_locally();
        }
        reached
    }

    /// The bounds take each batter to bat once a lap, so they are of no use here.
    fn prove_wheel(&self, wheel: &Wheel) -> Option<Reached> {
        let Self { game, leaders, limits, .. } = self;
        if wheel::exhaust(game, wheel, leaders, &limits.portion(WHEEL_SHARE)) {
            return Some(Reached::Proof);
        }
        limits.report(0.0);
        self.search_locally();
        None
    }

    fn bound_quickly(&self) -> Option<Reached> {
        if let Some(wheel) = &self.leaders.rules.wheel {
            // Its only bound is loose and slow, so a small one is better proved.
            if wheel::work(self.game, wheel) <= QUICK_WORK as f64 {
                return self.prove_wheel(wheel);
            }
            self.search_locally();
            return None;
        }
        self.search_locally();
        let pruning = Pruning::new(self.game, &self.leaders);
        if pruning.costs.setting_up > MOST_QUICK_SETTING_UP {
            return None;
        }
        let expansion = pruning.expand(self.level, self.limits)?;
        pruning.run(&expansion, Aim { is_quick: true, work: QUICK_WORK, level: self.level }, self.limits)
    }

    fn search_locally(&self) {
        let start = self.leaders.best()[0].order;
        local::search(self.game, &self.leaders, start, self.effort.seed, &self.limits.portion(LOCAL_SHARE));
    }

    fn are_all_equal(&self) -> bool {
        let mixes = &self.game.chain.mixes;
        mixes.iter().all(|own| Some(own) == mixes.first())
    }

    /// Among equal batters every order ties, and ties go by the listed order.
    fn take_first_orders(&self) {
        for order in first_orders(self.leaders.rules, self.effort.top) {
            self.leaders.offer(order, self.leaders.most());
        }
    }
}

/// One batch for the scorer: `start`, and the batters by how seldom they make an out, with each two neighbours swapped
/// in turn. These orders are good enough to give the screen a threshold from the start.
fn first_guesses(game: &Game, start: Cycle) -> Vec<Cycle> {
    let out_rates = &game.chain.out_rates;
    let mut sorted = Cycle::listed(game.size());
    sorted.sort_by(|&one, &other| out_rates[one].total_cmp(&out_rates[other]));

    let mut guesses = vec![start];
    for second in 1..game.size().min(LANES) {
        let mut guess = sorted;
        guess.swap(second - 1, second);
        guesses.push(guess);
    }
    guesses
}
