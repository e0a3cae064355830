//! Reports, pictures, sheets and timelines. Most tests put routes of their own into a saved plan, so that the words
//! don't depend on the model's numbers.

use super::goal::long;
use crate::common::Folder;
use bestplan::{Format, Plan};
use serde_json::{Value, json};
use std::sync::LazyLock;

/// The tracked goal, in which 7 passes to 9.
static SAVED: LazyLock<Value> =
    LazyLock::new(|| Folder::with(&[("c.csv", &long(|_, _| true))]).plan("attack c.csv --fps 10 --top 1"));

/// An action, from and to whom, when it begins and arrives, and its chance.
type Step<'a> = (&'a str, &'a str, &'a str, f64, f64, f64);

const CARRIES_AND_SHOOTS: [Step<'_>; 2] = [("dribble", "7", "7", 0.0, 5.0, 0.8), ("shot", "7", "goal", 5.0, 5.0, 0.05)];
const PASSES: [Step<'_>; 4] = [
    ("dribble", "7", "7", 0.0, 3.0, 1.0),
    ("pass", "7", "9", 3.0, 4.5, 0.8),
    ("dribble", "9", "9", 4.5, 6.0, 1.0),
    ("shot", "9", "goal", 6.0, 6.0, 0.25),
];

fn route(steps: &[Step<'_>]) -> Value {
    let step = |step: &Step<'_>| {
        let (action, from, to, time, arrives, success) = *step;
        json!({"action": action, "from": from, "to": to, "time": time, "arrives": arrives, "success": success})
    };
    let value: f64 = steps.iter().map(|step| step.5).product();
    json!({"route": steps.iter().map(step).collect::<Vec<_>>(), "value": value})
}

fn plan(best: &[Step<'_>], played: &[Step<'_>]) -> Value {
    let mut plan = SAVED.clone();
    let best = route(best);
    plan["route"] = best["route"].clone();
    plan["goal_probability"] = best["value"].clone();
    plan["played"] = route(played);
    plan["keep"] = json!({"route": [], "value": 0.012});
    plan
}

fn written(plan: &Value, format: Format) -> String {
    let bytes = Plan::read(plan.to_string().as_bytes()).unwrap().write(format).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The text of a picture, with its wrapped lines joined.
fn words(svg: &str) -> String {
    let texts = svg.split('<').filter_map(|tag| Some(tag.split_once('>')?.1));
    texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in {text}");
    }
}

#[test]
fn the_headline_is_an_estimate_beside_what_was_played() {
    let plan = plan(&PASSES, &CARRIES_AND_SHOOTS);
    let report = written(&plan, Format::Text);
    assert!(
        report.starts_with("The model puts the chance of a goal at 20.0% by the best route, and 4.0% as played.\n")
    );
    let table = Folder::with(&[("t.csv", "step,from,to,success\n0,start,Kim,0.5\n1,Kim,goal,0.006\n")]);
    says(&table.run("attack t.csv").out, &["chance of a goal is 0.30%"]);
}

#[test]
fn carrying_on_while_the_other_route_passes_is_a_decision() {
    let plan = plan(&PASSES, &CARRIES_AND_SHOOTS);
    let story = ["at 3.0 s", "7 carries on for 2.0 s and shoots", "7 passes to 9, who shoots"];
    says(&written(&plan, Format::Text), &story);
    says(&words(&written(&plan, Format::Svg)), &story);
    says(&written(&plan, Format::Html), &[r#"value="30""#]);
    says(
        &written(&self::plan(&PASSES, &PASSES), Format::Svg),
        &["3.0 s, the moment of the last pass", "no decision differs"],
    );
}

#[test]
fn the_picture_skips_a_difference_that_cost_little() {
    let played = [
        ("dribble", "7", "7", 0.0, 1.0, 1.0),
        ("pass", "7", "9", 1.0, 2.5, 0.79),
        ("dribble", "9", "9", 2.5, 5.0, 1.0),
        ("shot", "9", "goal", 5.0, 5.0, 0.05),
    ];
    says(&written(&plan(&PASSES, &played), Format::Text), &["most is at 5.0 s", "As played, 9 shoots"]);
    let mut risky = played;
    risky[1].5 = 0.1;
    says(&written(&plan(&PASSES, &risky), Format::Text), &["most is at 1.0 s", "As played, 7 passes to 9"]);
}

#[test]
fn a_ball_that_is_better_kept_leads_even_with_no_steps() {
    let mut plan = plan(&[("shot", "7", "goal", 0.0, 0.0, 0.003)], &[]);
    plan["played"]["value"] = json!(0.012);
    let report = written(&plan, Format::Text);
    says(report.lines().next().unwrap(), &["no real chance here; keep the ball", "1.2%", "0.30%"]);
    assert!(report.find("7 holds the ball").unwrap() < report.find("shot by 7").unwrap());
    let picture = words(&written(&plan, Format::Svg));
    assert!(picture.contains("7 keeps the ball") && !picture.contains("shoots"), "{picture}");
}

#[test]
fn the_report_says_how_things_end() {
    let mut plan = plan(&PASSES, &PASSES[..2]);
    plan["route"][3]["header"] = json!(true);
    plan["ends"] = json!({"cause": "stoppage", "time": plan["window"][1]});
    plan["played"]["value"] = json!(0.01);
    plan["played"]["ends"] = json!({"cause": "ball_unseen", "time": 4.5});
    let parts = ["header by 9", "when play stops", "can't be followed after 4.5 s, since the ball is not tracked"];
    says(&written(&plan, Format::Text), &parts);

    plan["played"]["route"][1]["lost"] = json!(true);
    plan["played"]["ends"] = json!({"cause": "ball_lost", "time": 4.0});
    says(&written(&plan, Format::Text), &["pass from 7 for 9, lost", "ends at 4.0 s, when the ball is lost"]);
    says(&written(&plan, Format::Svg), &["HAD IT ARRIVED", "played: pass, lost"]);
    says(&written(&plan, Format::Csv), &["success,header,lost\n", "0.25,yes,\n"]);
    says(&written(&plan, Format::Text), &["at 3.0 s was lost, but is rated by the chance that it had"]);

    plan["played"]["route"][1]["success"] = json!(0.0);
    says(&written(&plan, Format::Text), &["gives the played pass at 3.0 s no chance"]);
}

#[test]
fn a_played_route_beyond_the_cap_is_said_to_be() {
    let mut plan = plan(&CARRIES_AND_SHOOTS, &PASSES);
    plan["problem"]["max_passes"] = json!(0);
    says(&written(&plan, Format::Text), &["20.0% as played, with more than the 0 passes", "Raise --max-passes"]);
    assert!(!written(&plan, Format::Svg).contains("BETTER OPTION"));
}

#[test]
fn only_recorded_defenders_get_the_caveat() {
    let here = Folder::with(&[]);
    for (defenders, reacts) in [("reacting", true), ("recorded", false)] {
        let report =
            here.run(&format!("attack @examples/attack/three-on-two.csv --defenders {defenders} -o a.html")).out;
        assert_eq!((report.contains("closes down"), report.contains("don't react")), (reacts, !reacts));
        assert_eq!(here.read("a.html").contains("defender, reacting"), reacts);
    }
}

#[test]
fn a_player_has_one_label_and_it_stays_text() {
    let mut plan = plan(&PASSES, &CARRIES_AND_SHOOTS);
    for track in plan["problem"]["positions"]["attackers"].as_array_mut().unwrap() {
        let is_passer = track["name"] == "7";
        track["shirt"] = json!(if is_passer { "17" } else { "19" });
        track["full_name"] = json!(is_passer.then_some("=<b>Kim"));
    }
    says(&written(&plan, Format::Text), &["pass from =<b>Kim to #19", "=<b>Kim > #19"]);
    says(&written(&plan, Format::Csv), &["success,from_id,to_id\n", "best,pass,'=<b>Kim,#19,3,4.5,0.8,7,9\n"]);
    for format in [Format::Svg, Format::Html] {
        let markup = written(&plan, format);
        assert!(markup.contains("=&lt;b&gt;Kim passes to #19") && !markup.contains("<b>"));
    }
    says(&written(&plan, Format::Json), &[r#""from":"7","to":"9""#]);
}

/// The first `N` numbers after each `start`.
fn numbers_after<const N: usize>(svg: &str, start: &str) -> Vec<[f64; N]> {
    let numbers = |rest: &str| {
        let mut numbers = rest.split(['"', ' ', ')']).filter_map(|word| word.parse().ok());
        [0.0; N].map(|_| numbers.next().unwrap())
    };
    svg.split(start).skip(1).map(numbers).collect()
}

#[test]
fn labels_keep_off_players_and_each_other_in_a_crowd() {
    let mut frame = String::from("time,team,player,x,y\n0,,ball,30,-6\n");
    for number in 0..11 {
        let [x, y] = [30 + 4 * (number % 3), 4 * (number / 3) - 6];
        frame += &format!("0,attack,Maximiliane Wolkenstein-Obermayer {number},{x},{y}\n");
        frame += &format!("0,defence,D{number},{},{}\n", x + 2, y + 2);
    }
    let here = Folder::with(&[("f.csv", &frame)]);
    here.plan("attack f.csv --options-at 0 --toward right --coords centre -o f.svg");
    let svg = here.read("f.svg");
    let labels = numbers_after::<4>(&svg, r#"<rect class="label""#);
    let players = numbers_after::<2>(&svg, r#"<g class="marker" transform="translate("#);
    assert_eq!((labels.len(), players.len()), (12, 22));
    says(&svg, &["Maximiliane W…n-Obermayer 10: "]);
    let mut taken: Vec<[f64; 4]> = players.iter().map(|[x, y]| [x - 10.0, y - 10.0, 20.0, 20.0]).collect();
    for [x, y, width, height] in labels {
        let covers = |other: &[f64; 4]| {
            x < other[0] + other[2] && other[0] < x + width && y < other[1] + other[3] && other[1] < y + height
        };
        assert!(!taken.iter().any(covers), "the label at {x}, {y}");
        taken.push([x, y, width, height]);
    }
}

#[test]
fn a_tampered_plan_is_still_drawn() {
    let places = ["/route/0/time", "/route/1/time", "/route/1/arrives", "/played/route/0/arrives", "/keep/value"];
    let lengths = ["/problem/positions/pitch/0", "/problem/positions/pitch/1", "/problem/positions/begins"];
    let mut changes: Vec<(&str, Value)> = vec![("/route/1/to", json!("nobody")), ("/route", json!([]))];
    for place in places.into_iter().chain(lengths) {
        changes.extend([-1e300, 0.0, 1e300].map(|number| (place, json!(number))));
    }
    for (place, value) in changes {
        let mut plan = plan(&PASSES, &CARRIES_AND_SHOOTS);
        *plan.pointer_mut(place).unwrap() = value;
        let Ok(plan) = Plan::read(plan.to_string().as_bytes()) else { continue };
        for format in [Format::Text, Format::Svg, Format::Html, Format::Csv] {
            plan.write(format).unwrap();
        }
    }
}

/// Two halves, tracked from 46:20 to 47:00 and from 45:00 to 45:40. The teams take turns to run at goal for eight
/// seconds, and lose the ball there.
fn two_halves() -> String {
    let mut table = String::from("period,time,team,player,x,y\n");
    for (period, begins) in [(1, 2780.0), (2, 2700.0)] {
        for frame in 0..=400 {
            let way = if frame / 80 % 2 == 0 { 1.0 } else { -1.0 };
            let x = way * (0.6 * f64::from(frame % 80) - 24.0);
            let apart = 0.5 + f64::from((frame % 80).min(80 - frame % 80).min(10)) / 2.0;
            let time = begins + f64::from(frame) / 10.0;
            table += &format!("{period},{time},,ball,{x},0\n");
            for (team, toward) in [("R&D <1>", 1.0), ("blue", -1.0)] {
                let y = if toward == way { 0.0 } else { apart };
                let places = [(x, y, "9"), (x - 3.0 * toward, 15.0 * toward, "7"), (-50.0 * toward, 0.0, "keeper")];
                for (x, y, player) in places {
                    table += &format!("{period},{time},{team},{team} {player},{x},{y}\n");
                }
            }
        }
    }
    table
}

#[test]
fn a_scan_is_written_in_every_format() {
    let here = Folder::with(&[("m.csv", &two_halves())]);
    let scan = here.plan("attack m.csv --scan -o s.xml -o s.csv -o s.xlsx -o s.svg -o s.html");
    let attacks = scan["attacks"].as_array().unwrap();
    assert!(attacks.len() >= 4, "{}", attacks.len());
    assert_eq!(here.read("s.csv").lines().count(), attacks.len() + 1);
    assert_eq!(here.read("s.html").matches(r#"<div class="replay">"#).count(), attacks.len());
    for name in ["s.xml", "s.svg", "s.html"] {
        assert!(here.read(name).contains("R&amp;D &lt;1&gt;") && !here.read(name).contains("<1>"), "{name}");
    }

    let xml = here.read("s.xml");
    let starts: Vec<f64> =
        xml.split("<start>").skip(1).map(|rest| rest.split('<').next().unwrap().parse().unwrap()).collect();
    assert!(starts.is_sorted() && starts.len() == attacks.len());
    // The second half comes after the first one's two minutes of added time.
    let second_half = attacks.iter().find(|attack| attack["period"] == 2).unwrap();
    says(&xml, &[&format!("<start>{:.2}</start>", second_half["from"].as_f64().unwrap() + 120.0)]);

    let mut cut_short = scan.clone();
    cut_short["attacks"][0]["plan"]["played"]["ends"]["cause"] = json!("ball_unseen");
    says(written(&cut_short, Format::Csv).lines().nth(1).unwrap(), &["not tracked"]);

    let report = written(&scan, Format::Text);
    let flags = report.lines().find_map(|line| line.split_once("in place of --scan: ")).unwrap().1;
    assert_eq!(here.plan(&format!("attack m.csv {flags}"))["route"], attacks[0]["plan"]["route"]);
}

#[test]
fn only_a_scan_has_a_timeline() {
    let here = Folder::with(&[]);
    for planner in ["attack", "lineup", "seats"] {
        here.run(&format!("{planner} unread.csv -o plan.xml")).refused(&["plan.xml", "only a scan", "--scan"]);
    }
    assert!(Plan::read(SAVED.to_string().as_bytes()).unwrap().write(Format::Xml).is_err());
}
