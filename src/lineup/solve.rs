//! From a problem to a plan: a first order, the proof or else a local search and a bound, and what the rules cost.

use super::exact::{Cycle, LANES, Scorer};
use super::feasible::{clash, first_order};
use super::game::Game;
use super::leaders::{Leaders, cycle_of};
use super::problem::{LineupPlan, Problem, ScoredOrder};
use super::{bound, local, search};
use crate::base::{Limits, Note, NoteKind, Notes, Result, Status};
use fearless_simd::Level;

/// How to search.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Effort {
    pub top: usize,
    /// Whether to leave out the proof.
    pub quick: bool,
    pub seed: u64,
}

/// The batters by how seldom they make an out, with each two neighbours swapped in turn. These orders are good enough
/// to give the screen a threshold from the start.
fn guesses(game: &Game) -> Vec<Cycle> {
    let mut order: Vec<u8> = (0..game.size() as u8).collect();
    order.sort_by(|&a, &b| game.out_rates[usize::from(a)].total_cmp(&game.out_rates[usize::from(b)]));
    let swapped = |at: usize| {
        let mut cycle = cycle_of(order.iter().copied());
        cycle.swap(at - 1, at);
        cycle
    };
    (1..game.size().min(LANES)).map(swapped).collect()
}

/// The best orders found, and whether they are proved.
fn best_orders(
    problem: &Problem,
    game: &Game,
    start: Cycle,
    effort: Effort,
    limits: &Limits,
    level: Level,
) -> (Vec<(Cycle, f64)>, bool) {
    let rules = problem.rules(|a, b| a.rates == b.rates);
    let leaders = Leaders::new(&rules, effort.top);
    leaders.score(&mut Scorer::new(game), &[[start].as_slice(), &guesses(game)].concat());
    if game.size() > 9 && !game.is_capped() {
        local::descend(game, &leaders, start, limits);
    }
    let proved = !effort.quick && search::exhaust(game, &leaders, limits, level);
    if !proved {
        limits.report(0.0);
        local::search(game, &leaders, leaders.best()[0].0, effort.seed, &limits.portion(0.7));
    }
    (leaders.best(), proved)
}

pub(crate) fn solve(problem: Problem, effort: Effort, limits: &Limits) -> Result<LineupPlan> {
    let (game, size) = (Game::new(&problem)?, problem.batters.len());
    let named = |(order, expected_runs): (Cycle, f64)| ScoredOrder {
        order: order[..size].iter().map(|&batter| problem.batters[usize::from(batter)].name.clone()).collect(),
        expected_runs,
    };
    let listed = cycle_of(0..size as u8);
    let listed = (listed, Scorer::new(&game).score(&[listed])[0][0]);
    let (rules, start) = (problem.rules(|_, _| false), first_order(&problem));
    let listed_is_valid = start == Some(listed.0);
    let (mut warnings, mut without_rules) = (Vec::new(), None);

    let found = match start {
        None => Err(clash(&problem)),
        Some(_) if problem.as_listed && !listed_is_valid => {
            Err("the listed order breaks the pins or groups; change it, or leave out --as-listed".into())
        }
        Some(_) if problem.as_listed => Ok((vec![listed], true)),
        Some(start) => Ok(best_orders(&problem, &game, start, effort, limits, Level::new())),
    };
    let (orders, proved) = found.clone().unwrap_or_default();
    let best = orders.first().copied();
    let bound = best.map(|(_, runs)| if proved { runs } else { bound::bound(&game, &rules, runs, limits) });
    if let Some((order, _)) = best.filter(|_| !problem.as_listed && problem.pins.len() + problem.in_a_row.len() > 0) {
        let free = Problem { pins: Vec::new(), in_a_row: Default::default(), ..problem.clone() };
        let most_proved = if game.run_cap.is_some() {
            9
        } else if game.is_capped() {
            8
        } else {
            10
        };
        let effort = Effort { top: 1, quick: effort.quick || size > most_proved, ..effort };
        without_rules = best_orders(&free, &game, order, effort, limits, Level::new()).0.pop().map(named);
        warnings.extend((!listed_is_valid).then(|| "the listed order breaks the pins or groups".to_owned()));
    }
    let totals = |runs: f64| {
        ((2.5 * runs) as usize + 9)
            .min(game.most_totals())
            .min(game.run_cap.map_or(usize::MAX, |cap| cap * game.innings + 1))
    };
    let note = |text: String| Note::new(NoteKind::Unsorted, text);
    let notes = Notes { reason: found.err().map(note), warnings: warnings.into_iter().map(note).collect() };
    Ok(LineupPlan {
        status: best.map_or(Status::Impossible, |_| if proved { Status::Optimal } else { Status::BestFound }),
        reason: notes.reason_text(),
        warnings: notes.warning_texts(),
        remedies: notes.remedies(),
        notes,
        order: best.map_or(Vec::new(), |best| named(best).order),
        expected_runs: best.map(|(_, runs)| runs),
        bound,
        as_listed: named(listed),
        alternatives: orders.into_iter().skip(1).map(named).collect(),
        without_rules,
        run_chances: best.map_or(Vec::new(), |(order, runs)| game.play(&order[..size], totals(runs), 1e-8).1),
        left_out: Vec::new(),
        inputs: Vec::new(),
        problem,
    })
}

#[cfg(test)]
pub(super) mod tests {
    use super::super::problem::{Batter, Rates};
    use super::super::running::Running;
    use super::*;
    use crate::base::Random;

    pub(in crate::lineup) fn team(size: usize, outs: f64, running: Running, random: &mut Random) -> Problem {
        let mut batter = |at: usize| {
            let counts = Rates::from_fn(|event| (0.3 + random.unit()) * if event < 2 { outs } else { 1.0 });
            Batter { name: at.to_string(), plate_appearances: 1, rates: counts.shrunk(counts, 0.0), group: None }
        };
        let batters = (0..size).map(&mut batter).collect();
        Problem {
            batters,
            innings: 5,
            running,
            shrink: 0.0,
            pins: Vec::new(),
            in_a_row: Default::default(),
            run_cap: None,
            home_run_cap: None,
            as_listed: false,
        }
    }

    #[test]
    fn the_screen_loses_no_order_on_any_instruction_set_and_the_bound_holds() {
        let (mut random, limits) = (Random::new(5), Limits::default());
        for (size, outs, running) in [
            (8, 6.0, Running::Mlb),
            (7, 1.2, Running::Slowpitch),
            (7, 4.0, Running::Station),
            (8, 1.0, Running::Station),
            (5, 0.4, Running::Mlb),
        ] {
            let problem = team(size, outs, running, &mut random);
            let (game, rules) = (Game::new(&problem).unwrap(), problem.rules(|_, _| false));
            let (every, mut cycles) = (Leaders::new(&rules, 10), Vec::new());
            let rest = super::super::walk::Stretch {
                start: 1,
                length: size - 1,
                pool: rules.everyone() ^ 1,
                placed: 1,
                shifts: 1,
            };
            _ = rules.walk(rest, &mut |order, _| {
                cycles.push(cycle_of([0].iter().chain(order).copied()));
                std::ops::ControlFlow::Continue(())
            });
            every.score(&mut Scorer::new(&game), &cycles);
            for level in [Level::new(), Level::baseline()] {
                let effort = Effort { top: 10, quick: false, seed: 0 };
                assert_eq!(best_orders(&problem, &game, cycles[0], effort, &limits, level), (every.best(), true));
            }
            let best = every.best()[0].1;
            assert!((best..1.5 * best).contains(&bound::bound(&game, &rules, 0.99 * best, &limits)));
        }
    }
}
