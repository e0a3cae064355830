//! A program with one thread and a clock of its own, as a browser is, hosts the searches.

use crate::common::project;
use crate::seats::{hall, roster};
use bestplan::request::{AttackRequest, LineupRequest, Request, SeatsRequest};
use bestplan::{Gap, Host, Limits, Plan, Status};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, ThreadId};
use std::time::Duration;

#[derive(Default)]
struct Calls {
    clock: Duration,
    progress: Vec<f64>,
    gaps: Vec<Gap>,
}

#[derive(Clone)]
struct Browser {
    thread: ThreadId,
    /// How far its clock moves each time that it is read.
    tick: Duration,
    /// The share of progress at which its user presses Stop.
    patience: f64,
    calls: Arc<Mutex<Calls>>,
}

impl Browser {
    fn new(tick: Duration, patience: f64) -> Self {
        Self { thread: thread::current().id(), tick, patience, calls: Arc::default() }
    }

    fn calls(&self) -> MutexGuard<'_, Calls> {
        assert_eq!(thread::current().id(), self.thread, "a second thread was started");
        self.calls.lock().unwrap()
    }

    fn run(&self, request: &dyn Request, seconds: u64) -> Plan {
        let example = |path: &str| std::fs::read_to_string(project(path)).unwrap();
        let files = BTreeMap::from([
            ("hall", hall(60, 60)),
            ("lab", hall(4, 6)),
            ("class", roster(8, |_| "")),
            ("team", example("examples/lineup/braves-2023.csv")),
            ("squad", squad(12)),
            ("play", example("examples/attack/three-on-two.csv")),
        ]);
        let limits = Limits::hosted_by(self.clone()).with_threads(1).with_time(Duration::from_secs(seconds));
        let plan = request.run(&files, &limits).unwrap();
        assert!(plan.check().passed());
        plan
    }
}

impl Host for Browser {
    fn now(&self) -> Duration {
        let mut calls = self.calls();
        calls.clock += self.tick;
        calls.clock
    }

    fn fresh_seed(&self) -> u64 {
        u64::MAX
    }

    fn show_progress(&self, share: f64) {
        self.calls().progress.push(share);
    }

    fn show_gap(&self, gap: Gap) {
        self.calls().gaps.push(gap);
    }

    fn should_stop(&self) -> bool {
        self.calls().progress.last().is_some_and(|&share| share >= self.patience)
    }
}

/// An invented team of so many.
fn squad(size: usize) -> String {
    let row = |at: usize| format!("P{at},60,{},{},0,{},{}\n", 16 + at * 7 % 11, at % 5, at % 4, 2 + at * 3 % 7);
    format!("Name,AB,H,2B,3B,HR,BB\n{}", (0..size).map(row).collect::<String>())
}

fn request<R: serde::de::DeserializeOwned>(json: &str) -> R {
    serde_json::from_str(json).unwrap()
}

#[test]
fn only_the_hosts_clock_ends_a_search() {
    let hall: SeatsRequest = request(r#"{"rooms": ["hall"], "rule": ["distance=3.3"]}"#);
    let hasty = Browser::new(Duration::from_secs(3600), 2.0);
    assert_eq!(hasty.run(&hall, 24 * 3600).status(), Status::BestFound);
    assert!(hasty.calls().clock >= Duration::from_secs(24 * 3600));

    let frozen = Browser::new(Duration::ZERO, 2.0);
    assert_eq!(frozen.run(&request::<LineupRequest>(r#"{"stats": "team"}"#), 1).status(), Status::Optimal);
    assert_eq!(frozen.run(&request::<AttackRequest>(r#"{"files": ["play"]}"#), 1).status(), Status::Optimal);
}

#[test]
fn the_host_sees_progress_and_can_stop_the_search() {
    let browser = Browser::new(Duration::ZERO, 0.25);
    assert_eq!(browser.run(&request::<LineupRequest>(r#"{"stats": "team"}"#), 1).status(), Status::BestFound);
    let mut progress = browser.calls().progress.clone();
    // What follows the stop has no known length.
    progress.retain(|&share| share > 0.0);
    assert!(progress.len() > 1 && progress.is_sorted(), "{progress:?}");
    assert!((0.25..0.5).contains(progress.last().unwrap()), "{progress:?}");
}

#[test]
fn a_large_teams_gap_closes_and_a_stop_keeps_a_close_bound() {
    let team: LineupRequest = request(r#"{"stats": "squad", "batters": "all", "innings": 4}"#);
    let Plan::Lineup(proved) = Browser::new(Duration::ZERO, 2.0).run(&team, 1) else { panic!() };
    assert_eq!(proved.status, Status::Optimal);

    let browser = Browser::new(Duration::ZERO, 0.6);
    let Plan::Lineup(stopped) = browser.run(&team, 1) else { panic!() };
    let gaps = browser.calls().gaps.clone();
    assert!(gaps.is_sorted_by(|a, b| a.bound >= b.bound && a.found <= b.found), "{gaps:?}");
    assert!(gaps[0].bound > gaps[gaps.len() - 1].bound);
    assert_eq!(stopped.status, Status::BestFound);
    assert!(stopped.bound >= proved.expected_runs && stopped.bound.unwrap() < 1.01 * stopped.expected_runs.unwrap());
}

#[test]
fn a_fresh_seed_is_the_hosts_and_survives_json() {
    let exam: SeatsRequest = request(r#"{"rooms": ["lab"], "roster": "class"}"#);
    let Plan::Seats(plan) = Browser::new(Duration::ZERO, 2.0).run(&exam, 1) else { panic!() };
    assert_eq!(plan.seed, Some((1 << 53) - 1));
}
