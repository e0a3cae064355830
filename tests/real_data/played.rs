//! The played route on the turnovers of a broadcast match, against the vendor's own labels of who has the ball.

use super::{path, plan, rows};
use bestplan::Plan;
use bestplan::attack::{AttackPlan, Route};
use bestplan::request::AttackRequest;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fs::File;
use std::process::Command;

/// A period, and tenths of a second into it.
type Tick = (u32, i64);

fn tick(period: u32, seconds: f64) -> Tick {
    (period, (seconds * 10.0).round() as i64)
}

fn unzipped(name: &str) -> String {
    String::from_utf8(Command::new("gzip").arg("-dc").arg(path(name)).output().unwrap().stdout).unwrap()
}

/// The rows of each frame.
fn frames() -> BTreeMap<Tick, String> {
    let mut frames: BTreeMap<Tick, String> = BTreeMap::new();
    for line in unzipped("football/skillcorner-match-long.csv.gz").lines().skip(1) {
        let cells: Vec<&str> = line.split(',').collect();
        let rows = frames.entry(tick(cells[0].parse().unwrap(), cells[1].parse().unwrap())).or_default();
        rows.push_str(line);
        rows.push('\n');
    }
    frames
}

/// The id of the player who has the ball, wherever the vendor names one.
fn vendors_holders() -> BTreeMap<Tick, String> {
    #[derive(Deserialize)]
    struct Frame {
        period: Option<u32>,
        time: Option<String>,
        possession: Value,
    }
    let meta: Value =
        serde_json::from_reader(File::open(path("football/skillcorner-match-meta.json")).unwrap()).unwrap();
    let players = meta["players"].as_array().unwrap();
    let frames: Vec<Frame> = serde_json::from_str(&unzipped("football/skillcorner-match.json.gz")).unwrap();
    let holder = |frame: &Frame| {
        let period = frame.period?;
        let (minutes, seconds) = frame.time.as_ref()?.split_once(':')?;
        let minutes = minutes.parse::<f64>().ok()? - 45.0 * f64::from(period - 1);
        let player =
            players.iter().find(|player| player["trackable_object"] == frame.possession["trackable_object"])?;
        Some((tick(period, 60.0 * minutes + seconds.parse::<f64>().ok()?), player["id"].to_string()))
    };
    frames.iter().filter_map(holder).collect()
}

#[derive(Debug, Default)]
struct Tally {
    turnovers: usize,
    with_a_value: usize,
    over_5_s_early: usize,
    /// The frames in which the vendor names a holder, those in a played step, and those in which he is in that step.
    labelled: usize,
    covered: usize,
    agreed: usize,
    causes: BTreeMap<String, usize>,
}

impl Tally {
    fn add(&mut self, plan: &AttackPlan, to: f64) {
        self.turnovers += 1;
        let played = plan.played.clone().unwrap_or_default();
        self.with_a_value += usize::from(played.value.is_some());
        let end = played.route.last().map_or(plan.window.unwrap()[0], |last| last.arrives);
        self.over_5_s_early += usize::from(to - end > 5.0);
        *self.causes.entry(format!("{:?}", played.ends.map(|ends| ends.cause))).or_default() += 1;
    }

    fn compare(&mut self, played: &Route, (period, tenths): Tick, holder: &str) {
        let steps = played.route.iter();
        let mut steps =
            steps.filter(|step| (tick(period, step.time).1..=tick(period, step.arrives).1).contains(&tenths));
        self.labelled += 1;
        self.covered += usize::from(steps.clone().next().is_some());
        self.agreed += usize::from(steps.any(|step| step.from == holder || step.to == holder));
    }
}

/// One of the vendor's turnovers, and its plan.
pub(super) struct Turnover {
    period: u32,
    from: f64,
    to: f64,
    pub plan: AttackPlan,
}

pub(super) fn turnovers(defenders: &str) -> Vec<Turnover> {
    let frames = frames();
    let solved = |turnover: BTreeMap<String, String>| {
        let period: u32 = turnover["period"].parse().unwrap();
        let [from, to] = ["from", "to"].map(|end| turnover[end].parse::<f64>().unwrap());
        let rows: String =
            frames.range(tick(period, from - 1.0)..=tick(period, to + 1.0)).map(|(_, rows)| &**rows).collect();
        let files = BTreeMap::from([("window", format!("period,time,team,player,x,y\n{rows}"))]);
        let request = json!({
            "files": ["window"], "from": from, "to": to, "coords": "centre", "top": 1,
            "attack": turnover["team"], "toward": turnover["toward"], "defenders": defenders,
        });
        let Plan::Attack(plan) = plan::<AttackRequest>(request, &files) else { panic!() };
        Turnover { period, from, to, plan }
    };
    rows("football/skillcorner-turnovers.csv").into_iter().map(solved).collect()
}

#[test]
#[ignore = "needs BESTPLAN_DATA"]
fn the_played_route_is_followed_through_a_matchs_turnovers() {
    let holders = vendors_holders();
    let mut halves: BTreeMap<u32, Tally> = BTreeMap::new();
    for Turnover { period, from, to, plan } in turnovers("reacting") {
        let tally = halves.entry(period).or_default();
        tally.add(&plan, to);
        let played = plan.played.unwrap_or_default();
        for (&moment, holder) in holders.range(tick(period, from)..=tick(period, to)) {
            tally.compare(&played, moment, holder);
        }
    }
    for (period, tally) in halves {
        println!("period {period}: {tally:?}");
        assert!(100 * tally.with_a_value >= 90 * tally.turnovers && 100 * tally.over_5_s_early <= 15 * tally.turnovers);
        assert!(100 * tally.agreed >= 90 * tally.covered);
    }
}
