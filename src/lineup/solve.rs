//! From a problem to a plan: who plays, where they field, their order, what it is worth and how sure that is.

use super::choose::{Choice, Pool, best_choice, positions_of};
use super::confidence::{Prior, confidence};
use super::model::{BatterId, Cycle, LineupPlan, Problem, ScoredOrder};
use super::score::{Game, Scorer, run_chances, totals_shown};
use super::search::{Effort, Found, Scored, best_orders, broken_by_listed_order, good_order, starting_order};
use super::{explain, field};
use crate::base::{Limits, Note, Notes, Result, Status};

/// A bound that is not proved to be reached is given in so many steps to a run.
const BOUND_STEPS: f64 = 1e4;

/// The shares of the time left that choosing the players may take, and then the rotation.
const CHOOSING_SHARE: f64 = 0.85;
const ROTATION_SHARE: f64 = 0.5;

pub(super) struct Asked {
    pub problem: Problem,
    /// If so many of its players are to be chosen.
    pub choose: Option<usize>,
    pub effort: Effort,
    /// `None` if nobody has numbers.
    pub prior: Option<Prior>,
}

/// The plan's warnings start with `warnings`.
pub(super) fn solve(asked: Asked, warnings: Vec<Note>, limits: &Limits) -> Result<LineupPlan> {
    let Asked { problem, choose, effort, prior } = asked;
    let mut solver =
        Solver { effort, prior, is_choosing: choose.is_some(), notes: Notes { reason: None, warnings }, limits };
    let mut plan = match choose {
        None => solver.plan(problem, None)?,
        Some(players) => solver.choose_and_plan(&Pool::new(problem, players))?,
    };
    plan.set_notes(solver.notes);
    Ok(plan)
}

struct Solver<'a> {
    effort: Effort,
    prior: Option<Prior>,
    is_choosing: bool,
    notes: Notes,
    limits: &'a Limits,
}

/// What choosing the players has shown: a good order of them and, unless they are proved best, a bound on all choices.
struct Chosen {
    order: Cycle,
    bound: Option<f64>,
}

impl Solver<'_> {
    fn choose_and_plan(&mut self, pool: &Pool) -> Result<LineupPlan> {
        let most_played = pool.problem_of(&pool.most_played());
        let (status, reason) = match best_choice(pool, self.effort.quick, &self.limits.portion(CHOOSING_SHARE))? {
            Choice::Found { players, order, bound } => {
                let mut plan = self.plan(pool.problem_of(&players), Some(Chosen { order, bound }))?;
                if plan.status.has_plan() {
                    self.describe_choice(&mut plan, most_played)?;
                }
                return Ok(plan);
            }
            Choice::AllClash(players) => {
                let plan = self.plan(pool.problem_of(&players), None)?;
                self.notes.reason = self.notes.reason.take().map(|reason| explain::every_choice_clashes(pool, reason));
                return Ok(plan);
            }
            Choice::NoCover(shortage) => (Status::Impossible, explain::no_cover(pool, shortage.as_ref())),
            Choice::Stopped => (Status::Unknown, explain::stopped_choosing(self.limits)),
        };
        self.notes.reason = Some(reason);
        Ok(LineupPlan { status, ..plan_without_order(&Game::new(&most_played)?, most_played) })
    }

    fn describe_choice(&mut self, plan: &mut LineupPlan, most_played: Problem) -> Result<()> {
        plan.positions = match plan.fielding.as_ref().and_then(|fielding| fielding.innings.first()) {
            Some(first) => first.iter().map(|(&position, name)| (name.clone(), position)).collect(),
            None => positions_of(&plan.problem),
        };
        self.notes.warnings.extend(explain::no_positions_known(&plan.problem));
        self.notes.warnings.extend(explain::chosen_on_little(&plan.problem));
        if most_played.batters == plan.problem.batters {
            plan.most_played =
                plan.expected_runs.map(|expected_runs| ScoredOrder { order: plan.order.clone(), expected_runs });
            return Ok(());
        }
        // They are only for comparison, so they bat in any order if they can keep no other.
        let problem = if starting_order(&most_played).is_ok() { most_played } else { most_played.without_rules() };
        let start = starting_order(&problem).unwrap_or(Cycle::listed(problem.size()));
        plan.most_played = Some(self.order_to_compare(&problem, &Game::new(&problem)?, start));
        Ok(())
    }

    fn plan(&mut self, problem: Problem, chosen: Option<Chosen>) -> Result<LineupPlan> {
        let game = Game::new(&problem)?;
        let mut plan = plan_without_order(&game, problem);
        let start = match starting_order(&plan.problem) {
            Ok(start) => chosen.as_ref().map_or(start, |chosen| chosen.order),
            Err(clash) => {
                self.notes.reason = Some(explain::clash(&plan.problem, &clash, self.is_choosing));
                return Ok(plan);
            }
        };
        plan.status = Status::Optimal;
        self.rotate(&mut plan);
        if !plan.status.has_plan() {
            return Ok(plan);
        }

        let mut found = if plan.problem.as_listed {
            let listed = Scored { order: Cycle::listed(game.size()), runs: plan.as_listed.expected_runs };
            Found { orders: vec![listed], bound: None }
        } else {
            best_orders(&plan.problem, &game, start, self.effort, self.limits)
        };
        if let Some(on_all_choices) = chosen.and_then(|chosen| chosen.bound) {
            found.bound = Some(on_all_choices.max(found.orders[0].runs));
        }
        set_orders(&mut plan, &game, &found);
        self.notes.warnings.extend(found.has_loose_bound().then(|| explain::loose_bound(&plan.problem)));
        self.compare(&mut plan, &game, found.orders[0].order);
        Ok(plan)
    }

    fn rotate(&mut self, plan: &mut LineupPlan) {
        match field::rotate(&plan.problem, self.effort.seed, &self.limits.portion(ROTATION_SHARE)) {
            None => {}
            Some(Ok(rotated)) => {
                plan.status = if rotated.is_proved { plan.status } else { Status::BestFound };
                plan.fielding = Some(rotated.fielding);
                self.notes.warnings.extend(rotated.warnings);
            }
            Some(Err(none)) => {
                plan.status = none.status;
                self.notes.reason = Some(none.reason);
            }
        }
    }

    /// Sets the `best` order against the listed one, and against the best without pins and groups.
    fn compare(&mut self, plan: &mut LineupPlan, game: &Game, best: Cycle) {
        let problem = &plan.problem;
        let laps = [game.lap(&best), game.lap(&Cycle::listed(game.size()))];
        let draw = |prior| confidence(problem, game, prior, [&laps[0], &laps[1]], self.effort.seed, self.limits);
        plan.confidence = self.prior.as_ref().and_then(draw);
        if problem.has_rules() && !problem.as_listed {
            plan.without_rules = Some(self.order_to_compare(&problem.without_rules(), game, best));
        }
        let broken = broken_by_listed_order(problem);
        if !broken.is_empty() {
            self.notes.warnings.push(explain::listed_order_warning(problem, &broken));
        }
    }

    /// This is only for comparison, so it is proved only for teams small enough to add little time.
    fn order_to_compare(&self, problem: &Problem, game: &Game, start: Cycle) -> ScoredOrder {
        let most_batters_proved = match (game.caps.runs, game.caps.home_runs) {
            (None, None) => 10,
            (Some(_), _) => 9,
            (None, Some(_)) => 8,
        };
        let effort = Effort { quick: self.effort.quick || problem.size() > most_batters_proved, ..self.effort };
        named(problem, game, good_order(problem, game, start, effort, self.limits))
    }
}

fn plan_without_order(game: &Game, problem: Problem) -> LineupPlan {
    let order = Cycle::listed(problem.size());
    let listed = Scored { order, runs: Scorer::new(game).runs_of(&game.lap(&order)) };
    LineupPlan::without_order(named(&problem, game, listed), problem)
}

fn set_orders(plan: &mut LineupPlan, game: &Game, found: &Found) {
    let best = found.orders[0];
    plan.status = if found.bound.is_none() { plan.status } else { Status::BestFound };
    // The last digits of an open bound depend on the processor's vector instructions.
    let rounded_up = |bound: f64| (bound * BOUND_STEPS).ceil() / BOUND_STEPS;
    plan.bound = Some(found.bound.map_or(best.runs, rounded_up));
    plan.order = named(&plan.problem, game, best).order;
    plan.expected_runs = Some(best.runs);
    plan.alternatives = found.orders[1..].iter().map(|&other| named(&plan.problem, game, other)).collect();
    plan.run_chances = run_chances(game, &game.lap(&best.order), totals_shown(game, best.runs));
}

fn named(problem: &Problem, game: &Game, scored: Scored) -> ScoredOrder {
    let name = |batter: BatterId| problem.batters[batter].name.clone();
    ScoredOrder { order: game.lap(&scored.order).into_iter().map(name).collect(), expected_runs: scored.runs }
}
