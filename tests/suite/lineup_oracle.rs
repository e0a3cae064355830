//! The lineup planner against every order, each played forward one plate appearance at a time.

use crate::common::seeded;
use bestplan::request::{LineupRequest, Request};
use bestplan::{Format, Limits, Plan, Status};
use proptest::collection::vec;
use proptest::prelude::*;
use std::collections::BTreeMap;

/// Outs, walks, singles, doubles, triples and home runs.
type Counts = [u32; 6];

/// With a runner on first alone, one time in five he steals second and one in ten he is caught.
const STEALS: &str = "event,bases,outs,bases_after,outs_after,runs,n
K,1__,0,1__,1,0,7
SB,1__,0,_2_,0,0,2
CS,1__,0,___,1,0,1
K,1__,1,1__,2,0,7
SB,1__,1,_2_,1,0,2
CS,1__,1,___,2,0,1
K,1__,2,___,3,0,7
SB,1__,2,_2_,2,0,2
CS,1__,2,___,3,0,1
";

#[derive(Debug, Clone)]
struct Team {
    batters: Vec<(Counts, bool)>,
    innings: usize,
    run_cap: Option<usize>,
    home_run_cap: Option<usize>,
    pins: Vec<(usize, usize, usize)>,
    in_a_row: Option<usize>,
    steals: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    inning: usize,
    outs: usize,
    bases: usize,
    runs: usize,
    homers: usize,
}

impl Team {
    fn after(&self, state: State, outs: usize, bases: usize, runs: usize) -> (State, usize) {
        let runs = self.run_cap.map_or(runs, |cap| runs.min(cap - state.runs));
        let total = self.run_cap.map_or(0, |_| state.runs + runs);
        if outs == 3 || Some(total) == self.run_cap {
            return (State { inning: state.inning + 1, homers: state.homers, ..State::default() }, runs);
        }
        (State { outs, bases, runs: total, ..state }, runs)
    }

    /// The chance of each state once any steal is over, for the games that go on.
    fn after_steals(&self, now: BTreeMap<State, f64>) -> Vec<(State, f64)> {
        let mut ready = Vec::new();
        for (state, mass) in now {
            if self.steals && state.bases == 1 {
                ready.push((state, 0.7 * mass));
                ready.push((State { bases: 2, ..state }, 0.2 * mass));
                ready.push((self.after(state, state.outs + 1, 0, 0).0, 0.1 * mass));
            } else {
                ready.push((state, mass));
            }
        }
        ready.retain(|(state, mass)| state.inning < self.innings && *mass > 1e-16);
        ready
    }

    /// The next state and the runs, for a `result` numbered as in [`Counts`].
    fn after_result(&self, state: State, result: usize) -> (State, usize) {
        let is_out = result == 0 || result == 5 && Some(state.homers) == self.home_run_cap;
        let moved = match result {
            _ if is_out => state.bases,
            1 => state.bases | 1 << state.bases.trailing_ones(),
            _ => (2 * state.bases + 1) << (result - 2),
        };
        let homers = state.homers + usize::from(result == 5 && !is_out && self.home_run_cap.is_some());
        let outs = state.outs + usize::from(is_out);
        self.after(State { homers, ..state }, outs, moved % 8, (moved / 8).count_ones() as usize)
    }

    fn runs(&self, order: &[usize]) -> f64 {
        let mut now = BTreeMap::from([(State::default(), 1.0)]);
        let mut mean = 0.0;
        for &batter in order.iter().cycle() {
            let ready = self.after_steals(std::mem::take(&mut now));
            if ready.is_empty() {
                break;
            }
            let counts = self.batters[batter].0;
            for (state, mass) in ready {
                for (result, &count) in counts.iter().enumerate().filter(|&(_, &count)| count > 0) {
                    let mass = mass * f64::from(count) / f64::from(counts.iter().sum::<u32>());
                    let (next, runs) = self.after_result(state, result);
                    mean += mass * runs as f64;
                    *now.entry(next).or_insert(0.0) += mass;
                }
            }
        }
        mean
    }

    /// The runs of every order that keeps the rules, the most first.
    fn every_score(&self) -> Vec<f64> {
        let allowed = orders(self.batters.len()).into_iter().filter(|order| self.allows(order));
        let mut scores: Vec<f64> = allowed.map(|order| self.runs(&order)).collect();
        scores.sort_by(|a, b| b.total_cmp(a));
        scores
    }

    fn stats(&self) -> String {
        let mut stats = "Name,AB,H,2B,3B,HR,BB,Group\n".to_owned();
        for (at, &([outs, walks, singles, doubles, triples, homers], in_group)) in self.batters.iter().enumerate() {
            let hits = singles + doubles + triples + homers;
            let group = if in_group { "G" } else { "" };
            stats += &format!("p{at},{},{hits},{doubles},{triples},{homers},{walks},{group}\n", outs + hits);
        }
        stats
    }

    fn plan(&self) -> Plan {
        let pin = |(batter, first, last): &(usize, usize, usize)| format!("P{batter}={}-{}", first + 1, last + 1);
        let mut request = LineupRequest::default();
        request.stats = "stats".into();
        request.shrink = Some(0.0);
        request.top = Some(6);
        request.innings = Some(self.innings);
        request.run_cap = self.run_cap;
        request.home_run_cap = self.home_run_cap;
        request.running = Some(if self.steals { "steals.csv" } else { "station" }.into());
        request.pin = self.pins.iter().map(pin).collect();
        request.in_a_row = self.in_a_row.iter().map(|most| format!("g={most}")).collect();
        let files = BTreeMap::from([("stats", self.stats()), ("steals.csv", STEALS.to_owned())]);
        request.run(&files, &Limits::default().with_threads(1)).unwrap()
    }

    fn allows(&self, order: &[usize]) -> bool {
        let in_group = |slot: usize| self.batters[order[slot % order.len()]].1;
        self.pins.iter().all(|&(batter, first, last)| order[first..=last].contains(&batter))
            && self.in_a_row.is_none_or(|most| (0..order.len()).all(|first| !(first..=first + most).all(in_group)))
    }
}

fn orders(size: usize) -> Vec<Vec<usize>> {
    let insert = |order: Vec<usize>| (0..size).map(move |at| [&order[..at], &[size - 1], &order[at..]].concat());
    if size == 0 { vec![Vec::new()] } else { orders(size - 1).into_iter().flat_map(insert).collect() }
}

fn team() -> impl Strategy<Value = Team> {
    let counts = prop_oneof![4 => [4..30u32, 0..5, 0..9, 0..4, 0..2, 0..4], 1 => Just([9, 1, 3, 1, 0, 1])];
    let caps = (prop::option::weighted(0.35, 1..4usize), prop::option::weighted(0.35, 0..3usize));
    (
        vec((counts, any::<bool>()), 4..=5),
        1..3usize,
        caps,
        vec((0..4usize, 0..4usize, 0..2usize), 0..3),
        prop::option::of(1..3usize),
        any::<bool>(),
    )
        .prop_map(|(mut batters, innings, (run_cap, home_run_cap), pins, in_a_row, steals)| {
            batters[0].1 = true;
            let pins = pins.into_iter().map(|(batter, first, more)| (batter, first, (first + more).min(3))).collect();
            Team { batters, innings, run_cap, home_run_cap, pins, in_a_row, steals }
        })
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_best_orders_match_brute_force(team in team()) {
        let plan = team.plan();
        let verdict = Plan::read(&plan.write(Format::Json).unwrap()[..]).unwrap().check();
        prop_assert!(verdict.passed(), "{verdict:?}");

        let Plan::Lineup(plan) = plan else { panic!() };
        let all = team.every_score();
        prop_assert_eq!(plan.status, if all.is_empty() { Status::Impossible } else { Status::Optimal });
        let others = plan.alternatives.iter().map(|other| (&other.order, other.expected_runs));
        let found: Vec<_> = plan.expected_runs.map(|runs| (&plan.order, runs)).into_iter().chain(others).collect();
        prop_assert_eq!(found.len(), all.len().min(6));
        for (&(names, runs), best) in found.iter().zip(all) {
            let order: Vec<usize> = names.iter().map(|name| name[1..].parse().unwrap()).collect();
            prop_assert!(team.allows(&order) && found.iter().filter(|(other, _)| *other == names).count() == 1);
            prop_assert!((runs - best).abs() < 1e-10, "{runs} against {best}");
            prop_assert!((runs - team.runs(&order)).abs() < 1e-10, "{runs} for {order:?}");
        }
    }
}
