//! Routes against brute force, and the model's invariances.

use crate::common::seeded;
use bestplan::attack::{Action, AttackPlan, Route};
use bestplan::request::{AttackRequest, Coords, Request, Toward};
use bestplan::{Format, Limits, Plan, Status};
use proptest::collection::vec;
use proptest::prelude::*;
use std::collections::BTreeMap;
use std::ops::Range;

fn solve(table: &str, change: impl FnOnce(&mut AttackRequest)) -> AttackPlan {
    let mut request = AttackRequest::default();
    request.files = vec!["play".into()];
    change(&mut request);
    let plan = request.run(&BTreeMap::from([("play", table)]), &Limits::default().with_threads(1)).unwrap();
    let verdict = Plan::read(&plan.write(Format::Json).unwrap()[..]).unwrap().check();
    assert!(verdict.passed(), "{verdict:?}");
    let Plan::Attack(plan) = plan else { panic!() };
    plan
}

/// Players are 0 to 2, and this stands for both `start` and `goal`.
const END: usize = 3;

#[derive(Debug, Clone, Copy)]
struct Row {
    step: u32,
    from: usize,
    to: usize,
    /// The steps until it arrives.
    takes: u32,
    tenths: u32,
}

#[derive(Debug)]
struct Table {
    rows: Vec<Row>,
    chances: bool,
}

fn tables() -> impl Strategy<Value = Table> {
    let row = |steps: Range<u32>, givers: Range<usize>, takers: Range<usize>| {
        let fields = (steps, givers, takers, 1..3u32, 0..=10u32);
        fields.prop_map(|(step, from, to, takes, tenths)| Row { step, from, to, takes, tenths })
    };
    let later = vec(row(1..5, 0..END, 0..END + 1), 1..40);
    let openings = vec(row(0..1, END..END + 1, 0..END), 1..4);
    (later, openings, any::<bool>())
        .prop_map(|(later, openings, chances)| Table { rows: [later, openings].concat(), chances })
}

impl Table {
    fn csv(&self) -> String {
        let mut csv = format!("step,from,to,arrives,{}\n", if self.chances { "success" } else { "difficulty" });
        for row in &self.rows {
            let from = ["A", "B", "C", "start"][row.from];
            let to = ["A", "B", "C", "goal"][row.to];
            csv += &format!("{},{from},{to},{},{}\n", row.step, row.step + row.takes, f64::from(row.tenths) / 10.0);
        }
        csv
    }

    fn cost(&self, row: &Row) -> f64 {
        let value = f64::from(row.tenths) / 10.0;
        if self.chances { -value.ln() } else { value }
    }

    /// Notes the least cost of each line of carriers, over every route that goes on from `line` at `step`.
    fn explore(&self, step: u32, so_far: f64, line: &[usize], least: &mut BTreeMap<Vec<usize>, f64>) {
        for row in self.rows.iter().filter(|row| row.step == step && Some(&row.from) == line.last()) {
            let total = so_far + self.cost(row);
            if row.to != END {
                let mut longer = [line, &[row.to]].concat();
                longer.dedup();
                self.explore(step + row.takes, total, &longer, least);
            } else if total.is_finite() {
                let known = least.entry(line.to_vec()).or_insert(total);
                *known = known.min(total);
            }
        }
    }

    /// The costs of the best `top` lines, by trying every route.
    fn least_costs(&self, cap: Option<usize>, top: usize) -> Vec<f64> {
        let mut lines = BTreeMap::new();
        self.explore(0, 0.0, &[END], &mut lines);
        // A line has the start and the first receiver before its first pass.
        lines.retain(|line, _| cap.is_none_or(|cap| line.len() - 2 <= cap));
        let mut costs: Vec<f64> = lines.into_values().collect();
        costs.sort_by(f64::total_cmp);
        costs.truncate(top);
        costs
    }
}

fn cost(route: &Route) -> Option<f64> {
    route.difficulty.or(route.goal_probability.map(|chance| -chance.ln()))
}

/// Each player's start, velocity and swerve; the first four attack.
type Runs = Vec<[f64; 5]>;

fn runs() -> impl Strategy<Value = Runs> {
    let run = |x: Range<f64>| [x, -22.0..22.0, 2.0..6.0, -1.5..1.5, -2.0..2.0];
    (vec(run(0.0..14.0), 4), vec(run(8.0..20.0), 4)).prop_map(|(attack, defence)| [attack, defence].concat())
}

fn clip(runs: &Runs, fps: u32, place: impl Fn(f64, f64) -> (f64, f64)) -> String {
    let mut table = String::from("time,team,player,x,y\n");
    for time in (0..=5 * fps).map(|frame| f64::from(frame) / f64::from(fps)) {
        let names = (0..).map(|at| format!("{},p{at}", if at < 4 { "attack" } else { "defence" }));
        for (name, [x, y, dx, dy, swerve]) in names.zip(runs).chain([(",ball".into(), &runs[0])]) {
            let (x, y) = place(x + dx * time, y + dy * time + swerve * time.sin());
            table += &format!("{time},{name},{x},{y}\n");
        }
    }
    table
}

fn best(table: &str, coords: Coords, toward: Toward) -> AttackPlan {
    solve(table, |request| {
        request.coords = Some(coords);
        request.toward = Some(toward);
    })
}

fn moves(route: &Route) -> Vec<(Action, &str, f64)> {
    route.route.iter().map(|step| (step.action, step.to.as_str(), step.time)).collect()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn tables_match_brute_force(table in tables(), cap in prop::option::of(0..3usize)) {
        let costs = table.least_costs(cap, 4);
        let plan = solve(&table.csv(), |request| {
            request.max_passes = cap;
            request.top = Some(4);
        });
        prop_assert_eq!(plan.status, if costs.is_empty() { Status::Impossible } else { Status::Optimal });
        let found: Vec<f64> = [&plan.best].into_iter().chain(&plan.alternatives).filter_map(cost).collect();
        let agree = found.len() == costs.len() && found.iter().zip(&costs).all(|(a, b)| (a - b).abs() < 1e-9);
        prop_assert!(agree, "{found:?} against {costs:?}");
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn mirroring_the_pitch_or_changing_units_changes_nothing(runs in runs()) {
        let plain = best(&clip(&runs, 10, |x, y| (x, y)), Coords::Centre, Toward::Right);
        for other in [
            best(&clip(&runs, 10, |x, y| (-x, y)), Coords::Centre, Toward::Left),
            best(&clip(&runs, 10, |x, y| (x + 52.5, 34.0 - y)), Coords::Corner, Toward::Right),
            best(&clip(&runs, 10, |x, y| (50.0 - x / 1.05, 50.0 - y / 0.68)), Coords::Percent, Toward::Left),
            best(&clip(&runs, 10, |x, y| (0.5 + x / 105.0, 0.5 + y / 68.0)), Coords::Unit, Toward::Right),
        ] {
            prop_assert!((other.best.goal_probability.unwrap() - plain.best.goal_probability.unwrap()).abs() < 1e-10);
            prop_assert_eq!((moves(&other.best), other.stability), (moves(&plain.best), plain.stability));
        }
    }

    #[test]
    fn halving_the_frame_rate_changes_little(runs in runs(), half in prop::sample::select(vec![5, 12, 15])) {
        let chance = |fps: u32| {
            let plan = best(&clip(&runs, fps, |x, y| (x, y)), Coords::Centre, Toward::Right);
            plan.best.goal_probability.unwrap()
        };
        prop_assert!((chance(half) / chance(2 * half) - 1.0).abs() < 0.05);
    }
}
