//! Checks on real files that are not ours to ship. They run only when asked for:
//!
//! ```sh
//! BESTPLAN_DATA=FOLDER cargo test --release --test real_data -- --ignored --nocapture
//! ```

#[path = "real_data/played.rs"]
mod played;
#[path = "real_data/routes.rs"]
mod routes;
#[path = "real_data/scan.rs"]
mod scan;

use bestplan::judge::{self, Problem, Style};
use bestplan::request::{AttackRequest, Coords, LineupRequest, Request, SeatsRequest, Toward};
use bestplan::{Files, Limits, Plan, Status};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::io::Read;
use std::path::PathBuf;

fn path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("BESTPLAN_DATA").expect("BESTPLAN_DATA names the folder of real files")).join(name)
}

struct Data;

impl Files for Data {
    fn open(&self, name: &str) -> bestplan::Result<Box<dyn Read + '_>> {
        Ok(Box::new(std::fs::File::open(path(name)).unwrap()))
    }
}

fn rows(name: &str) -> Vec<BTreeMap<String, String>> {
    csv::Reader::from_path(path(name)).unwrap().deserialize().map(Result::unwrap).collect()
}

fn plan<R: Request + serde::de::DeserializeOwned>(request: Value, files: &dyn Files) -> Plan {
    // Ample, so that no result hangs on the speed of the machine.
    let limits = Limits::default().with_time(std::time::Duration::from_secs(900));
    let plan = serde_json::from_value::<R>(request.clone()).unwrap().run(files, &limits).unwrap();
    assert!(plan.status().has_plan() && plan.check().passed(), "{request}: {:?}", plan.check());
    plan
}

fn lineup(request: Value, files: &dyn Files) -> bestplan::lineup::LineupPlan {
    let Plan::Lineup(plan) = plan::<LineupRequest>(request, files) else { panic!() };
    plan
}

#[test]
#[ignore = "needs BESTPLAN_DATA"]
fn the_judges_files_give_their_official_answers() {
    let mut compared = 0;
    for (folder, problem) in
        [("17281", Problem::Baseball), ("1014", Problem::Cheating), ("3976", Problem::Counterattack)]
    {
        for answer in path("judge").join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let style = match answer.extension().and_then(|ending| ending.to_str()) {
                Some("out") => Style::Judge,
                Some("ans") => Style::CodeJam,
                _ => continue,
            };
            let input = std::fs::File::open(answer.with_extension("in")).unwrap();
            assert_eq!(
                judge::solve(problem, input, &judge::Options::default().with_style(style)).unwrap(),
                std::fs::read_to_string(&answer).unwrap(),
                "{answer:?}"
            );
            compared += 1;
        }
    }
    assert!(compared >= 10);
}

#[test]
#[ignore = "needs BESTPLAN_DATA"]
fn real_halls_are_proved_and_real_rosters_seated() {
    let seats =
        |request: Value| if let Plan::Seats(plan) = plan::<SeatsRequest>(request, &Data) { plan } else { panic!() };
    for hall in rows("halls/optima.csv") {
        for rule in ["sides", "diagonals", "around", "distance=2.1"] {
            let plan = seats(json!({"rooms": [format!("halls/{}.txt", hall["hall"])], "rule": [rule]}));
            assert_eq!((plan.status, plan.capacity.to_string()), (Status::Optimal, hall[rule].clone()), "{hall:?}");
        }
    }
    let rooms = ["labels-columbia-davis.txt", "labels-columbia-mudd-303.txt", "seat-list-curved.csv"]
        .map(|name| format!("halls/{name}"));
    let tag = ["labels-columbia-davis:left=halls/labels-columbia-davis-left-handed.txt"];
    for (roster, students) in [("canvas.csv", 3), ("gradescope.csv", 2), ("moodle.csv", 2), ("blackboard.xls", 2)] {
        let plan = seats(json!({"rooms": rooms, "tag": tag, "roster": format!("rosters/{roster}")}));
        assert_eq!((plan.assignments.len(), plan.assignments[0].id.as_str()), (students, "00123"));
    }
}

#[test]
#[ignore = "needs BESTPLAN_DATA"]
fn every_stats_export_opens() {
    for name in [
        "baseball-reference.csv",
        "baseball-reference-saved-by-r.csv",
        "fangraphs.csv",
        "savant.csv",
        "npb.csv",
        "kbo.xlsx",
        "gamechanger-13.csv",
        "gamechanger-15.csv",
    ] {
        assert_eq!(lineup(json!({"stats": format!("batting/{name}")}), &Data).status, Status::Optimal);
    }
    let braves = json!({"stats": "batting/lahman-batting-2021-2023.csv", "team": "ATL", "year": "2023", "shrink": 0});
    let own = json!({"stats": "batting/braves-2023.csv", "shrink": 0});
    assert!((lineup(braves, &Data).expected_runs.unwrap() - lineup(own, &Data).expected_runs.unwrap()).abs() < 1e-9);
    let rates_only: LineupRequest =
        serde_json::from_value(json!({"stats": "batting/fangraphs-rates-only.csv"})).unwrap();
    assert!(rates_only.run(&Data, &Limits::default()).unwrap_err().message().contains("2B"));
}

#[test]
#[ignore = "needs BESTPLAN_DATA"]
fn the_run_model_predicts_seasons() {
    let columns = ["AB", "H", "2B", "3B", "HR", "BB", "SO", "HBP", "SF", "SH"];
    let error = |team: &BTreeMap<String, String>| {
        let line = columns.map(|column| team[column].as_str()).join(",");
        let table =
            format!("Name,{}\n{}", columns.join(","), (0..9).map(|at| format!("P{at},{line}\n")).collect::<String>());
        let runs = lineup(json!({"stats": "team", "as_listed": true}), &BTreeMap::from([("team", table)]))
            .expected_runs
            .unwrap();
        runs * team["G"].parse::<f64>().unwrap() - team["R"].parse::<f64>().unwrap()
    };
    let errors: Vec<f64> = rows("batting/lahman-team-totals-2021-2023.csv").iter().map(error).collect();
    let (bias, rmse) = (mean(errors.iter().copied()), mean(errors.iter().map(|error| error * error)).sqrt());
    println!("{} seasons: bias {bias:.1}, RMSE {rmse:.1}", errors.len());
    assert!(bias.abs() <= 10.0 && rmse <= 26.0);
}

#[test]
#[ignore = "needs BESTPLAN_DATA"]
fn the_local_search_finds_the_proved_optimum() {
    let teams = rows("batting/lahman-team-totals-2021-2023.csv");
    for batters in ["9", "10", "11"] {
        let finds = |team: &&BTreeMap<String, String>| {
            let request = |quick: bool| json!({"stats": "batting/lahman-batting-2021-2023.csv", "team": team["team"], "year": "2023", "batters": batters, "quick": quick});
            let (proved, quick) = (lineup(request(false), &Data), lineup(request(true), &Data));
            assert!(proved.status == Status::Optimal && quick.bound >= proved.expected_runs);
            quick.order == proved.order
        };
        let found = teams.iter().take(10).filter(finds).count();
        println!("{batters} batters: the local search finds the optimum for {found} of 10 teams");
        assert!(found >= 9);
    }
}

#[test]
#[ignore = "needs BESTPLAN_DATA"]
fn whole_real_teams_are_proved_and_a_quick_bound_is_within_one_per_cent() {
    for (size, run_cap, best) in [(13, None, 12.437158), (13, Some(5), 11.180325), (15, None, 15.344956)] {
        let stats = format!("batting/gamechanger-{size}.csv");
        let mut request = json!({"stats": stats, "batters": "all", "running": "slowpitch", "innings": 7});
        request["run_cap"] = json!(run_cap);
        let proved = lineup(request.clone(), &Data);
        assert_eq!(proved.status, Status::Optimal);
        assert!((proved.expected_runs.unwrap() - best).abs() < 1e-6);

        request["quick"] = json!(true);
        let bound = lineup(request, &Data).bound.unwrap();
        println!("{size} batters, run cap {run_cap:?}: {best:.3} runs, and a quick bound of {bound:.3}");
        assert!((best..1.01 * best).contains(&bound));
    }
}

#[test]
#[ignore = "needs BESTPLAN_DATA"]
fn real_tracking_opens() {
    let attack =
        |request: Value| if let Plan::Attack(plan) = plan::<AttackRequest>(request, &Data) { plan } else { panic!() };
    for clip in ["liverpool-chelsea", "real-barcelona"] {
        let name = format!("football/lastrow-{clip}.csv");
        let whole = attack(json!({"files": [name]}));
        assert_eq!(
            whole.played.unwrap().route.last().map(|shot| (shot.from.as_str(), shot.to.as_str())),
            Some(("12", "goal"))
        );
        let text = std::fs::read_to_string(path(&name)).unwrap();
        let even = text.lines().filter(|line| !line.split(',').nth(1).unwrap().ends_with(['1', '3', '5', '7', '9']));
        let files = BTreeMap::from([("half", even.collect::<Vec<_>>().join("\n"))]);
        let Plan::Attack(half) = plan::<AttackRequest>(json!({"files": ["half"]}), &files) else { panic!() };
        assert!((half.best.goal_probability.unwrap() / whole.best.goal_probability.unwrap() - 1.0).abs() < 0.05);
    }
    attack(
        json!({"files": ["football/skillcorner-saved-by-kloppy.csv"], "squads": "football/skillcorner-squads.csv", "from": 400, "to": 415}),
    );
    assert_eq!(
        attack(json!({"files": ["football/metrica-home.csv", "football/metrica-away.csv"], "options_at": 0.04}))
            .holder
            .unwrap(),
        "Player19"
    );
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

/// The AUC and the Brier score of chances, each with whether the pass was completed.
fn scores(mut rated: Vec<(f64, f64)>) -> (f64, f64) {
    rated.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut lost, mut pairs) = (0.0, 0.0);
    for tie in rated.chunk_by(|a, b| a.0 == b.0) {
        let completed: f64 = tie.iter().map(|pass| pass.1).sum();
        pairs += completed * (lost + (tie.len() as f64 - completed) / 2.0);
        lost += tie.len() as f64 - completed;
    }
    (
        pairs / lost / (rated.len() as f64 - lost),
        mean(rated.iter().map(|(chance, completed)| (chance - completed).powi(2))),
    )
}

/// A pass's chance, its length, and whether it was completed.
fn rate(pass: &BTreeMap<String, String>) -> Option<[f64; 3]> {
    let place = |player: usize| {
        Some([
            pass[&format!("x_{player}")].parse::<f64>().ok()? / 100.0,
            pass[&format!("y_{player}")].parse::<f64>().ok()? / 100.0,
        ])
    };
    let [sender, receiver] = ["sender_id", "receiver_id"].map(|column| pass[column].parse::<usize>().unwrap());
    let (is_mate, ball) =
        (|player: usize| (player <= 14) == (sender <= 14), place(sender).filter(|_| sender != receiver)?);
    let step = |player: usize| place(player).map(|[x, y]| [x - ball[0], y - ball[1]]);
    // The target of an intercepted pass is a guess: the teammate nearest the ball's direction.
    let [dx, dy] = step(receiver)?;
    let aside = |player: usize| step(player).map(|[x, y]| ((x * dy - y * dx).atan2(x * dx + y * dy).abs(), player));
    let guess = (1..=28)
        .filter(|&player| is_mate(player) && player != sender)
        .filter_map(aside)
        .min_by(|a, b| a.0.total_cmp(&b.0))?
        .1;
    let target = if is_mate(receiver) { receiver } else { guess };

    let row = |player: usize| {
        place(player)
            .map(|[x, y]| format!("0,{},p{player},{x},{y}\n", if is_mate(player) { "attack" } else { "defence" }))
    };
    let frame = format!(
        "time,team,player,x,y\n0,,ball,{},{}\n{}",
        ball[0],
        ball[1],
        (1..=28).filter_map(row).collect::<String>()
    );
    let ends = |mates: bool| {
        let places = || (1..=28).filter(|&player| is_mate(player) == mates).filter_map(place).map(|[x, _]| x);
        places().fold(f64::MAX, f64::min) + places().fold(f64::MIN, f64::max)
    };
    let mut request = AttackRequest::default();
    (request.files, request.options_at, request.coords) = (vec!["frame".into()], Some(0.0), Some(Coords::Centre));
    request.toward = Some(if ends(false) > ends(true) { Toward::Right } else { Toward::Left });
    let Plan::Attack(plan) = request.run(&BTreeMap::from([("frame", frame)]), &Limits::default()).ok()? else {
        return None;
    };
    let option = plan.options.iter().find(|option| option.to == format!("p{target}"))?;
    step(target).map(|[x, y]| [option.success, x.hypot(y), f64::from(is_mate(receiver))])
}

#[test]
#[ignore = "needs BESTPLAN_DATA"]
fn the_pass_model_beats_a_constant_and_length_alone() {
    let passes: Vec<[f64; 3]> = rows("football/mlsa18-passes.csv").iter().filter_map(rate).collect();
    let completion = |passes: Vec<&[f64; 3]>| mean(passes.iter().map(|pass| pass[2]));
    let band = |length: f64| (length / 5.0).min(12.0) as usize;
    let by_length: Vec<f64> =
        (0..=12).map(|at| completion(passes.iter().filter(|pass| band(pass[1]) == at).collect())).collect();
    let overall = completion(passes.iter().collect());
    let score = |chance: &dyn Fn(&[f64; 3]) -> f64| scores(passes.iter().map(|pass| (chance(pass), pass[2])).collect());
    let (model, length, constant) =
        (score(&|pass| pass[0]), score(&|pass| by_length[band(pass[1])]), score(&|_| overall));
    println!(
        "{} passes, {overall:.3} completed; (AUC, Brier): model {model:.3?}, length alone {length:.3?}, constant {constant:.3?}",
        passes.len()
    );
    for range in [0.0..0.2, 0.2..0.4, 0.4..0.6, 0.6..0.8, 0.8..0.9, 0.9..1.1] {
        let group: Vec<&[f64; 3]> = passes.iter().filter(|pass| range.contains(&pass[0])).collect();
        println!(
            "  {range:?}: {} passes, rated {:.3}, completed {:.3}",
            group.len(),
            mean(group.iter().map(|pass| pass[0])),
            completion(group)
        );
    }
    assert!(model.0 >= 0.8 && model.1 < length.1 && model.1 < constant.1);
}
