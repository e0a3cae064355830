//! `--scan`, on an invented match whose turnovers are known.

use super::goal;
use super::invented_match::{ATTACKS, Frame, Match};
use crate::common::Folder;
use base64::prelude::{BASE64_STANDARD, Engine};
use bestplan::api::Call;
use bestplan::attack::{Cause, Play, Player, Positions, Sample, ScanPlan, ScannedAttack};
use bestplan::request::{AttackRequest, Request};
use bestplan::{Format, Host, Limits, NoteKind, Plan, Status};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

fn run(table: &str, mut request: Value, limits: &Limits) -> Plan {
    request["files"] = json!(["match.csv"]);
    let request: AttackRequest = serde_json::from_value(request).unwrap();
    let plan = request.run(&BTreeMap::from([("match.csv", table)]), limits).unwrap();
    assert!(plan.check().passed(), "{:?}", plan.check());
    plan
}

fn scan_within(table: &str, mut request: Value, limits: &Limits) -> ScanPlan {
    request["scan"] = true.into();
    let Plan::Scan(scan) = run(table, request, limits) else { panic!() };
    scan
}

/// Ample, so that no result hangs on the speed of the machine.
fn ample() -> Limits {
    Limits::default().with_time(Duration::from_secs(900))
}

fn scan(table: &str, request: Value) -> ScanPlan {
    scan_within(table, request, &ample())
}

fn in_order(scan: &ScanPlan) -> Vec<&ScannedAttack> {
    let mut attacks: Vec<&ScannedAttack> = scan.attacks.iter().collect();
    attacks.sort_by(|a, b| a.period.cmp(&b.period).then(a.from.total_cmp(&b.from)));
    attacks
}

/// That the attacks are just those of the minutes that start at these times on the match clock.
#[track_caller]
fn assert_finds(scan: &ScanPlan, minutes: &[f64]) {
    let found: Vec<(&str, f64)> = in_order(scan).iter().map(|one| (one.team.as_str(), one.clock_seconds)).collect();
    let played: Vec<(&str, f64)> =
        minutes.iter().flat_map(|start| ATTACKS.map(|(team, second)| (team, start + second))).collect();
    let agree = found.iter().zip(&played).all(|(a, b)| a.0 == b.0 && (a.1 - b.1).abs() < 0.5);
    assert!(found.len() == played.len() && agree, "{found:?}\n{:?}", scan.unrated);
    assert_eq!(scan.status, Status::Optimal);
}

const BOTH_HALVES: [f64; 2] = [0.0, 2700.0];

/// The header, and the rows as `change` leaves them.
fn rewritten(table: &str, change: impl Fn(Vec<String>) -> Option<Vec<String>>) -> String {
    let mut lines = table.lines();
    let header = lines.next().map(str::to_owned);
    let rows = lines.filter_map(|line| change(line.split(',').map(str::to_owned).collect())).map(|row| row.join(","));
    header.into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}

fn is_ball_during(row: &[String], seconds: std::ops::Range<f64>) -> bool {
    row[3] == "ball" && seconds.contains(&row[1].parse().unwrap())
}

#[test]
fn turnovers_are_attacks_and_restarts_are_not() {
    let scan = scan(&Match::default().long(), json!({}));
    assert_finds(&scan, &BOTH_HALVES);
    assert!(scan.detected[0].contains("who is at the ball"), "{:?}", scan.detected);
    assert_eq!(scan.warnings, [""; 0]);
    assert!(scan.attacks.is_sorted_by(|a, b| a.missed >= b.missed));
    for attack in &scan.attacks {
        assert!(attack.played > 0.0 && attack.missed == attack.best - attack.played && attack.missed >= 0.0);
        assert!(attack.to - attack.from <= 15.0 + 1e-9 && attack.plan.stability.is_none());
    }
    let causes: Vec<Cause> = in_order(&scan).iter().map(|attack| attack.ends.cause).collect();
    assert_eq!(causes[..4], [Cause::BallLost, Cause::BallLost, Cause::Stoppage, Cause::Goal]);
    assert_eq!(causes[..4], causes[4..]);
    assert_eq!(in_order(&scan)[4].clock, "45:08");
}

#[test]
fn a_window_on_the_match_clock_may_span_half_time_and_an_empty_one_is_named() {
    let table = Match::default().long();
    let across = scan(&table, json!({"match_clock": true, "from": 40, "to": 2708}));
    assert_eq!(in_order(&across).iter().map(|one| &one.clock).collect::<Vec<_>>(), ["0:46", "45:08"]);
    assert_eq!(across.empty_part, None);

    let headline = |request: Value| Plan::Scan(scan(&table, request)).headline();
    let of_match = headline(json!({"match_clock": true, "from": 3600, "attack": "home"}));
    assert_eq!(of_match, "No attack for home from 60:00 on starts with a turnover.");
    let of_file = headline(json!({"period": 1, "from": 1, "to": 2}));
    assert_eq!(of_file, "No attack in period 1 from 1 s to 2 s starts with a turnover.");
}

#[test]
fn a_ball_that_is_not_tracked_while_it_is_dead_shows_the_stoppage() {
    let is_dead = |row: &[String]| is_ball_during(row, 30.5..38.1) || is_ball_during(row, 49.0..60.0);
    let table = rewritten(&Match::default().long(), |row| (!is_dead(&row)).then_some(row));
    assert_finds(&scan(&table, json!({})), &BOTH_HALVES);
}

#[test]
fn each_attack_is_what_its_own_window_gives() {
    // At 25 Hz, every other tenth of a second lies between two frames.
    let table = Match { hertz: 25, second_half: 60.04, ..Match::default() }.wide();
    let scan = scan(&table, json!({}));
    assert_finds(&scan, &BOTH_HALVES);
    for attack in &scan.attacks {
        let request = json!({"period": attack.period, "from": attack.from, "to": attack.to, "attack": attack.team});
        let Plan::Attack(alone) = run(&table, request, &ample()) else { panic!() };
        assert_eq!((&alone.best, &alone.keep), (&attack.plan.best, &attack.plan.keep));
        assert_eq!((&alone.played, alone.window), (&attack.plan.played, attack.plan.window));
    }
}

#[test]
fn the_order_of_the_rows_changes_nothing() {
    let table = Match { labels: Some(["H", "A"]), ..Match::default() }.long();
    let mut lines: Vec<&str> = table.lines().collect();
    lines[1..].sort_by_key(|line| line.bytes().rev().collect::<Vec<u8>>());
    let numbers = |table: &str| {
        let attacks = scan(table, json!({})).attacks;
        attacks.into_iter().map(|one| (one.period, one.from, one.to, one.played, one.best)).collect::<Vec<_>>()
    };
    assert_eq!(numbers(&lines.join("\n")), numbers(&table));
}

#[test]
fn the_second_half_starts_at_45_on_any_clock() {
    for second_half in [60.0, 2700.0, 3725.0] {
        let scan = scan(&Match { second_half, ..Match::default() }.wide(), json!({"period": 2}));
        assert_finds(&scan, &[2700.0]);
        assert!((in_order(&scan)[0].from - second_half - 8.8).abs() < 0.5);
    }
}

#[test]
fn teams_change_ends_in_a_file_without_periods() {
    let table = Match { second_half: 4000.0, ..Match::default() }.wide().replacen("period_id", "part", 1);
    let scan = scan(&table, json!({}));
    assert_finds(&scan, &[0.0, 4000.0]);
    let attacks = in_order(&scan);
    for (first, second) in attacks.iter().zip(&attacks[4..]) {
        assert!((first.best - second.best).abs() < 1e-4, "{} and {}", first.best, second.best);
    }
}

#[test]
fn the_files_own_possession_is_used_whatever_it_calls_the_teams() {
    for labels in [["Home", "AWAY"], ["100.0", "103.0"]] {
        let played = Match { labels: Some(labels), ..Match::default() };
        for table in [played.long(), played.wide().replacen("ball_owning_team_id", "team_possession", 1)] {
            let scan = scan(&table, json!({"period": 1}));
            assert_finds(&scan, &[0.0]);
            assert!(scan.detected[0].contains("file's own possession"), "{:?}", scan.detected);
        }
    }
}

#[test]
fn a_label_is_the_same_in_any_case() {
    let table = Match { labels: Some(["Reds", "Blues"]), ..Match::default() }.long();
    let shouted = rewritten(&table, |mut row| {
        if row[3] == "ball" {
            row[6] = row[6].to_uppercase();
        }
        Some(row)
    });
    let scan = scan(&shouted, json!({"period": 1}));
    assert!(scan.detected[0].contains("file's own possession"), "{:?}", scan.detected);
}

#[test]
fn possession_that_tells_no_teams_apart_gives_way_to_the_positions() {
    let scan = scan(&Match { labels: Some(["yes", "yes"]), ..Match::default() }.wide(), json!({"period": 1}));
    assert_finds(&scan, &[0.0]);
    assert_eq!(scan.notes.warnings[0].kind, NoteKind::DoubtfulReading);
}

#[test]
fn a_team_a_time_and_a_number_keep_some_attacks() {
    let table = Match::default().wide();
    let starts = |request| in_order(&scan(&table, request)).iter().map(|one| one.from as u32).collect::<Vec<_>>();
    assert_eq!(starts(json!({"attack": "HOME"})), [22, 46, 22, 46]);
    assert_eq!(starts(json!({"period": 2, "from": 10, "to": 23})), [16, 22]);
    assert_eq!(starts(json!({"period": 1, "attack": "away", "toward": "left"})), [8, 16]);
    assert_eq!(scan(&table, json!({"top": 2})).attacks, scan(&table, json!({})).attacks[..2]);
}

#[test]
fn a_window_ends_where_the_tracking_loses_the_play() {
    // Were other routes to run on, they would seem to be chances that were missed.
    let table = Match { labels: Some(["home", "away"]), ..Match::default() }.long();
    // With so few players in view, the gap is a broadcast's and no stoppage.
    let is_lost = |row: &[String]| is_ball_during(row, 25.0..38.0) || row[3] == "home_1";
    let table = rewritten(&table, |row| (!is_lost(&row) && !row[3].ends_with("_2")).then_some(row));
    let scan = scan(&table, json!({"period": 1, "from": 20, "to": 25}));
    assert!(scan.attacks[0].plan.window.unwrap()[1] < 25.5, "{:?}", scan.attacks[0].plan.window);
    assert_eq!(scan.attacks[0].ends.cause, Cause::BallUnseen);
}

#[test]
fn an_attack_that_cannot_be_solved_is_listed_with_its_reason() {
    let table = Match { labels: Some(["home", "away"]), ..Match::default() }.long();
    let is_lost = |row: &[String]| row[3] == "away_10" && row[0] == "1";
    let scan = scan(&rewritten(&table, |row| (!is_lost(&row)).then_some(row)), json!({}));
    assert_eq!((scan.attacks.len(), scan.unrated.len()), (6, 2));
    assert!(scan.unrated[0].reason.contains("never have the ball"), "{:?}", scan.unrated);
    let kinds: Vec<NoteKind> = scan.notes.warnings.iter().map(|note| note.kind).collect();
    assert_eq!(kinds, [NoteKind::AttacksNotRated]);
}

#[test]
fn a_scan_that_is_stopped_says_so() {
    struct StopsHalfWay(AtomicBool);
    impl Host for StopsHalfWay {
        fn show_progress(&self, share: f64) {
            self.0.store(share >= 0.5, Relaxed);
        }
        fn should_stop(&self) -> bool {
            self.0.load(Relaxed)
        }
    }
    let table = Match::default().wide();
    let limits = Limits::hosted_by(StopsHalfWay(AtomicBool::new(false))).with_threads(1);
    let half = scan_within(&table, json!({}), &limits);
    assert_eq!((half.status, half.attacks.len(), half.unrated.len()), (Status::BestFound, 4, 4));
    assert_eq!(half.notes.warnings[0].kind, NoteKind::Stopped);

    let none = scan_within(&table, json!({}), &Limits::default().with_time(Duration::ZERO));
    assert_eq!((none.status, none.remedies.len()), (Status::Unknown, 1));
}

#[test]
fn check_finds_a_changed_number_route_or_order() {
    let plan = Plan::Scan(scan(&Match::default().wide(), json!({"period": 1})));
    let bytes = plan.write(Format::Json).unwrap();
    assert_eq!(Plan::read(&bytes[..]).unwrap(), plan);
    let faults = |change: fn(&mut Value)| {
        let mut saved: Value = serde_json::from_slice(&bytes).unwrap();
        change(&mut saved["attacks"]);
        Plan::read(saved.to_string().as_bytes()).unwrap().check().faults.join("; ")
    };
    assert!(faults(|attacks| attacks[0]["missed"] = 0.9.into()).contains("missed is 0.9"));
    assert!(faults(|attacks| attacks[1]["plan"]["route"][0]["success"] = 0.5.into()).contains("attack 2"));
    let too_stable = faults(|attacks| attacks[0]["plan"]["stability"] = json!({"survived": 9, "trials": 8}));
    assert!(too_stable.contains("more trials"));
    let all_goals = faults(|attacks| (0..4).for_each(|rank| attacks[rank]["plan"]["ends"]["cause"] = "goal".into()));
    assert!(all_goals.contains("the played route has none"));
    assert!(faults(|attacks| attacks[0]["from"] = 59.into()).contains("between from and to"));
    assert!(faults(|attacks| attacks.as_array_mut().unwrap().reverse()).contains("than the one above it"));
}

#[test]
fn values_give_the_same_attacks() {
    let frames: Vec<Frame> = Match::default().frames().collect();
    let sample = |frame: &Frame, [x, y]: [f64; 2]| Sample::new(frame.time, x, y).in_period(frame.period);
    let mut positions = Positions::new().with_ball(frames.iter().map(|frame| sample(frame, frame.ball)));
    for (index, &(team, shirt, _)) in frames[0].players.iter().enumerate() {
        let run = frames.iter().map(|frame| sample(frame, frame.players[index].2));
        positions = positions.with_player(Player::new(shirt.to_string(), team, run));
    }
    assert_finds(&Play::from_positions(positions).scan(&ample()).unwrap(), &BOTH_HALVES);
}

#[test]
fn a_gzipped_match_goes_through_the_api_and_the_command() {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(Match::default().wide().as_bytes()).unwrap();
    let packed = packer.finish().unwrap();

    let request = json!({"files": ["m.csv.gz"], "scan": true});
    let call = json!({"request": request, "files": {"m.csv.gz": BASE64_STANDARD.encode(&packed)}}).to_string();
    let answer = Call::parse("attack", call.as_bytes()).unwrap().answer(&ample()).unwrap();
    let answer: Value = serde_json::from_str(&answer).unwrap();

    let folder = Folder::with(&[]);
    folder.write("m.csv.gz", &packed);
    let plan = folder.plan("attack m.csv.gz --scan");
    assert_eq!((&plan["kind"], &plan["attacks"]), (&json!("scan"), &answer["plan"]["attacks"]));
    assert_eq!(plan["attacks"].as_array().unwrap().len(), 8);

    folder.write("cut.csv.gz", &packed[..packed.len() / 2]);
    folder.run("attack cut.csv.gz --scan").refused(&["cut.csv.gz"]);
}

#[test]
fn what_cannot_be_scanned_is_explained() {
    let long_halves = Match { minutes: 3, hertz: 5, ..Match::default() }.wide();
    let in_milliseconds = "time,team,player,x,y\n0,a,Kim,-9,0\n0,b,Lee,9,0\n0,,ball,0,1\n2700000,,ball,0,1\n";
    let files = [("m.csv", &long_halves[..]), ("clip.csv", &goal::long(|_, _| true)), ("ms.csv", in_milliseconds)];
    let folder = Folder::with(&files);
    folder.run("attack m.csv").refused(&["--period", "--scan"]);
    folder.run("attack m.csv --period 1").refused(&["at most 120 s", "--scan"]);
    folder.run("attack m.csv --scan --options-at 3").refused(&["--scan or --options-at"]);
    folder.run("attack m.csv --scan --toward left").refused(&["--attack and --period"]);
    folder.run("attack m.csv --scan --attack hom").refused(&["no team", "home"]);
    folder.run("attack m.csv --scan --period 3").refused(&["nothing in this window"]);
    folder.run("attack m.csv --period 2 --from 9000 --to 9010").refused(&["not the match clock"]);
    folder.run("attack ms.csv --scan").refused(&["time (ms)"]);
    folder.run("attack @examples/attack/actions.csv --scan").refused(&["table of actions", "--scan is for"]);
    for clip in ["clip.csv --fps 10", "@examples/attack/three-on-two.csv"] {
        let plan = folder.plan(&format!("attack {clip} --scan"));
        assert_eq!(plan["attacks"], json!([]));
        assert!(plan["warnings"][0].as_str().unwrap().contains("leave out --scan"), "{plan}");
    }
}

#[test]
fn a_window_ends_where_nobody_is_tracked_for_over_a_second() {
    let table = Match { labels: Some(["home", "away"]), ..Match::default() }.long();
    let is_hidden = |row: &[String]| row[1].parse().is_ok_and(|time: f64| (27.0..28.5).contains(&time));
    let table = rewritten(&table, |row| (!is_hidden(&row)).then_some(row));
    let attack = &scan(&table, json!({"period": 1, "from": 20, "to": 25})).attacks[0];
    assert!(attack.to < 27.0, "{}", attack.to);
    assert!(matches!(attack.ends.cause, Cause::PlayerUnseen | Cause::BallUnseen), "{:?}", attack.ends);
}

#[test]
fn the_top_of_a_scan_says_how_many_attacks_there_were() {
    let report = Plan::Scan(scan(&Match::default().wide(), json!({"top": 2}))).write(Format::Text).unwrap();
    let report = String::from_utf8_lossy(&report);
    assert!(report.contains("8 attacks after a turnover") && report.contains("Sums of the top 2"), "{report}");
}

#[test]
fn a_clip_of_the_timeline_stops_soon_after_its_attack() {
    let mut scan = scan(&Match::default().wide(), json!({"top": 1}));
    scan.attacks[0].to += 20.0;
    let attack = &scan.attacks[0];
    let expected = attack.running_seconds + attack.ends.time + 1.0 - attack.from;
    let xml = Plan::Scan(scan).write(Format::Xml).unwrap();
    let xml = String::from_utf8_lossy(&xml);
    let end: f64 = xml.split("<end>").nth(1).unwrap().split('<').next().unwrap().parse().unwrap();
    assert!((end - expected).abs() < 0.02, "{xml}");
}
