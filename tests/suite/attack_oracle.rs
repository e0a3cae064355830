//! Routes against brute force, and the model's invariances.

use crate::common::seeded;
use bestplan::attack::{Action, AttackPlan, Route};
use bestplan::request::{AttackRequest, Coords, Request, Toward};
use bestplan::{Format, Limits, Plan, Status};
use proptest::collection::vec;
use proptest::prelude::*;
use std::collections::BTreeMap;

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

/// The step, from, to (3 is start or goal), the steps taken, and a number from 0 to 10.
type Row = (u32, usize, usize, u32, u32);

/// The least cost of each line of carriers, over every route.
fn explore(
    rows: &[Row],
    cost: &dyn Fn(u32) -> f64,
    (step, so_far): (u32, f64),
    line: Vec<usize>,
    best: &mut BTreeMap<Vec<usize>, f64>,
) {
    for &(_, _, to, takes, number) in rows.iter().filter(|row| (row.0, row.1) == (step, line[line.len() - 1])) {
        let total = so_far + cost(number);
        if to == 3 && total.is_finite() {
            best.entry(line.clone()).and_modify(|least| *least = least.min(total)).or_insert(total);
        } else if to < 3 {
            let mut longer = [&line[..], &[to]].concat();
            longer.dedup();
            explore(rows, cost, (step + takes, total), longer, best);
        }
    }
}

/// Each player's start, velocity and swerve; the first four attack.
type Runs = Vec<[f64; 5]>;

fn runs() -> impl Strategy<Value = Runs> {
    let run = |x: std::ops::Range<f64>| [x, -22.0..22.0, 2.0..6.0, -1.5..1.5, -2.0..2.0];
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
    solve(table, |request| (request.coords, request.toward) = (Some(coords), Some(toward)))
}

fn moves(route: &Route) -> Vec<(Action, &str, f64)> {
    route.route.iter().map(|step| (step.action, step.to.as_str(), step.time)).collect()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn tables_match_brute_force(
        mut rows in vec((1..5u32, 0..3usize, 0..4usize, 1..3u32, 0..=10u32), 1..40),
        openings in vec((0..3usize, 1..3u32, 0..=10u32), 1..4),
        chances: bool,
        cap in prop::option::of(0..3usize),
    ) {
        rows.extend(openings.into_iter().map(|(to, takes, number)| (0, 3, to, takes, number)));
        let line = |&(step, from, to, takes, number): &Row| {
            let (from, to) = (["A", "B", "C", "start"][from], ["A", "B", "C", "goal"][to]);
            format!("{step},{from},{to},{},{}\n", step + takes, f64::from(number) / 10.0)
        };
        let table = format!("step,from,to,arrives,{}\n{}", if chances { "success" } else { "difficulty" }, rows.iter().map(line).collect::<String>());
        let cost = |number: u32| if chances { -(f64::from(number) / 10.0).ln() } else { f64::from(number) / 10.0 };
        let mut lines = BTreeMap::new();
        explore(&rows, &cost, (0, 0.0), vec![3], &mut lines);
        let mut costs: Vec<f64> = lines.into_iter().filter(|(line, _)| cap.is_none_or(|cap| line.len() - 2 <= cap)).map(|(_, cost)| cost).collect();
        costs.sort_by(f64::total_cmp);
        costs.truncate(4);

        let plan = solve(&table, |request| (request.max_passes, request.top) = (cap, Some(4)));
        prop_assert_eq!(plan.status, if costs.is_empty() { Status::Impossible } else { Status::Optimal });
        let found = [&plan.best].into_iter().chain(&plan.alternatives);
        let found: Vec<f64> = found.filter_map(|route| route.difficulty.or(route.goal_probability.map(|chance| -chance.ln()))).collect();
        prop_assert!(found.len() == costs.len() && found.iter().zip(&costs).all(|(a, b)| (a - b).abs() < 1e-9), "{found:?} against {costs:?}");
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
        let chance = |fps: u32| best(&clip(&runs, fps, |x, y| (x, y)), Coords::Centre, Toward::Right).best.goal_probability.unwrap();
        prop_assert!((chance(half) / chance(2 * half) - 1.0).abs() < 0.05);
    }
}
