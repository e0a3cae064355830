//! `bestplan attack` as an analyst uses it.

use super::goal::{self, FRAMES, Place, long};
use crate::common::Folder;
use serde_json::{Value, json};

const DRAWN: &str = "attack @examples/attack/three-on-two.csv";

const FRAME: &str = "\
time,team,player,x,y
0,,ball,20,0
0,red,Kim,20,0
0,red,Lee,22,20
0,red,Sol,25,-15
0,red,Max,45,8
0,blue,Ash,22.5,-7.5
0,blue,Bay,36,3
";

fn chance(plan: &Value) -> f64 {
    plan["goal_probability"].as_f64().unwrap()
}

#[test]
fn a_table_gives_its_route_or_says_where_the_ball_sticks() {
    let table = "step,from,to,difficulty\n0,start,Kim,3\n1,Kim,Kim,60\n1,kim,Lee,9\n2,Lee,goal,5\n";
    let here = Folder::with(&[("t.csv", table), ("stuck.csv", &table.replace("2,Lee", "3,Lee"))]);
    let plan = here.plan("attack t.csv -o r.csv -o r.svg -o r.html -o r.xlsx");
    assert_eq!(plan["difficulty"], 17.0);
    assert_eq!(
        plan["route"][1],
        json!({"action": "pass", "from": "Kim", "to": "Lee", "time": 1.0, "arrives": 2.0, "difficulty": 9.0})
    );
    assert!(here.read("r.csv").contains("best,long_pass,start,Kim,0,1,3\n"));
    assert!(here.plan("attack t.csv --max-passes 0")["reason"].as_str().unwrap().contains("raise it to 1"));
    assert!(here.plan("attack stuck.csv")["reason"].as_str().unwrap().contains("stuck at step 2 with Kim and Lee"));
    for (path, value) in [("/difficulty", json!(16)), ("/route/1/difficulty", json!(8)), ("/route/1/to", json!("Kim"))]
    {
        let mut altered = plan.clone();
        *altered.pointer_mut(path).unwrap() = value;
        assert_eq!(here.pipe("check -", altered.to_string()).code, 1, "{path}");
    }
}

#[test]
fn a_tracked_clip_gives_what_was_played_and_ends_at_the_goal() {
    let here = Folder::with(&[("c.csv", &long(|_, _| true))]);
    let mut plan = here.plan("attack c.csv --fps 10");
    let played: Vec<String> = plan["played"]["route"]
        .as_array()
        .unwrap()
        .iter()
        .map(|step| format!("{} {}", step["action"], step["to"]).replace('"', ""))
        .collect();
    assert_eq!(played, ["dribble 7", "pass 9", "dribble 9", "shot goal"]);
    assert_eq!(plan["window"], json!([0.0, 6.0]));
    assert!(chance(&plan) >= chance(&plan["played"]) && plan["warnings"].to_string().contains("referees: R"));
    let report = here.run("attack c.csv --fps 10").out;
    for line in
        ["Team home attacks", "to the right", "centre spot", "closes down", "of 10 trials", "weakest step", "decision"]
    {
        assert!(report.contains(line), "{line}: {report}");
    }
    plan["route"][0]["success"] = json!(1.0);
    assert_eq!(here.pipe("check -", plan.to_string()).code, 1);
}

#[test]
fn short_gaps_are_filled_and_long_ones_reported() {
    let plan = |keep: &dyn Fn(u32, &str) -> bool| Folder::with(&[("c.csv", &long(keep))]).plan("attack c.csv --fps 10");
    let short = plan(&|frame, name| name != "9" || !(10..17).contains(&frame));
    assert!((chance(&short) - chance(&plan(&|_, _| true))).abs() < 1e-12);
    let warnings =
        plan(&|frame, name| !["4", "ball"].contains(&name) || !(5..25).contains(&frame))["warnings"].to_string();
    assert!(warnings.contains("only while tracked: 4") && warnings.contains("not tracked for 2.0 s"), "{warnings}");
}

/// The x and y of each of `names` from 0 to 1 with y down, each pair followed by `more`.
fn wide_cells(frame: u32, names: &[&str], more: &str) -> String {
    let cells = |name: &&str| {
        let Place { x, y, .. } = goal::place(frame, name);
        format!(",{},{}{more}", 0.5 + x / 105.0, 0.5 - y / 68.0)
    };
    names.iter().map(cells).collect()
}

fn kloppy() -> String {
    let mut table = String::from(
        "period_id,timestamp,ball_state,ball_x,ball_y,ball_z,7_x,7_y,7_s,9_x,9_y,9_s,\
         away_4_x,away_4_y,away_4_s,away_1_x,away_1_y,away_1_s\n",
    );
    for frame in 0..FRAMES {
        let cells = wide_cells(frame, &["ball", "7", "9", "4", "1"], ",");
        table += &format!("1,0 days 00:01:{:09.6},alive{cells}\n", goal::time(frame));
    }
    table
}

fn metrica(team: &str, first: &str, second: &str) -> String {
    let mut table = format!(
        ",,,{team},,{team},,,,{team},\n\
         ,,,1,,2,,,,3,\n\
         Period,Frame,Time [s],P{first},,P{second},,Ball,,Sub{team},\n"
    );
    for frame in 0..FRAMES {
        let cells = wide_cells(frame, &[first, second, "ball"], "");
        table += &format!("1,{frame},{}{cells},NaN,NaN\n", goal::time(frame));
    }
    table
}

#[test]
fn wide_files_give_the_long_files_route() {
    let here = Folder::with(&[
        ("long.csv", &long(|_, _| true)),
        ("kloppy.csv", &kloppy()),
        ("squads.csv", "player,team\n7,home\n9,home\n"),
        ("home.csv", &metrica("Home", "7", "9")),
        ("away.csv", &metrica("Away", "4", "1")),
    ]);
    let expected = chance(&here.plan("attack long.csv --fps 10 --from 1"));
    for line in ["kloppy.csv --squads squads.csv --from 61 --to 69", "home.csv away.csv --period 1 --from 1"] {
        assert!((chance(&here.plan(&format!("attack {line}"))) - expected).abs() < 1e-9, "{line}");
    }
    here.run("attack kloppy.csv").refused(&["has no team", "--squads"]);
    here.run("attack home.csv").refused(&["only one team"]);
}

#[test]
fn one_frame_gives_the_options_whether_or_not_the_keeper_is_seen() {
    let here = Folder::with(&[
        ("f.csv", FRAME),
        ("k.csv", &format!("{FRAME}0,blue,Dee,50.5,0\n")),
        ("p.csv", "name,value\nwin_chance,0\n"),
    ]);
    let unseen = here.plan("attack f.csv --options-at 0 --toward right");
    let seen = here.plan("attack k.csv --options-at 0");
    let success = |plan: &Value, to: &str| {
        plan["options"].as_array().unwrap().iter().find(|option| option["to"] == to).unwrap()["success"]
            .as_f64()
            .unwrap()
    };
    assert_eq!((&unseen["holder"], &unseen["options"]), (&json!("Kim"), &seen["options"]));
    assert!(unseen["warnings"].to_string().contains("unseen keeper") && seen["warnings"] == json!([]));
    assert!(
        success(&seen, "Lee") > 0.9 && success(&seen, "Sol") < success(&seen, "Lee") && success(&seen, "Max") == 0.0
    );
    assert!(success(&here.plan("attack k.csv --options-at 0 --params p.csv"), "Sol") > 0.95);
}

#[test]
fn nobody_plays_the_ball_from_off_the_pitch() {
    let here = Folder::with(&[]);
    for (frame, to) in [(FRAME.replace(",20,0\n", ",52.7,0\n"), "goal"), (FRAME.replace("22,20", "22,42"), "Lee")] {
        here.write("f.csv", frame);
        let options = &here.plan("attack f.csv --options-at 0 --toward right --coords centre")["options"];
        assert_eq!(options.as_array().unwrap().iter().find(|option| option["to"] == to).unwrap()["success"], 0.0);
    }
}

#[test]
fn a_stopped_search_still_gives_the_best_route() {
    let here = Folder::with(&[]);
    let whole = here.plan(DRAWN);
    let stopped = here.plan(&format!("{DRAWN} --time-limit 0"));
    assert_eq!((&stopped["route"], &stopped["alternatives"]), (&whole["route"], &json!([])));
    assert!(stopped["warnings"].to_string().contains("the best route alone"));
}

#[test]
fn check_fails_parts_that_do_not_belong_to_the_plan() {
    let here = Folder::with(&[]);
    let route = here.plan(DRAWN);
    let options = here.plan(&format!("{DRAWN} --options-at 0"));
    let again = json!([{"route": route["route"], "goal_probability": route["goal_probability"]}]);
    for (plan, key, value) in [
        (&route, "window", json!([5, 1])),
        (&route, "alternatives", again),
        (&options, "route", route["route"].clone()),
    ] {
        let mut altered = plan.clone();
        altered[key] = value;
        assert_eq!(here.pipe("check -", altered.to_string()).code, 1, "{key}");
    }
}

#[test]
fn doubtful_input_is_asked_about_or_warned_of() {
    let breakaway = "time,team,player,x,y\n0,,ball,35,0\n0,attack,Kim,35,0\n0,defence,Ash,20,-9\n0,defence,Dee,43,0\n";
    let drawn = std::fs::read_to_string(crate::common::project("examples/attack/three-on-two.csv")).unwrap();
    let here = Folder::with(&[
        ("b.csv", breakaway),
        ("lost.csv", &breakaway.replace("ball,35", "ball,37.5").replace("Dee,43", "Dee,37.5")),
        ("typo.csv", &drawn.replace("Lee,35", "Lee,350")),
        ("t.csv", "step,from,to,success\n0,start,Kim,1\n1,Kim,Sool,1\n1,Kim,goal,0.1\n2,Sol,goal,0.5\n"),
    ]);
    here.run("attack b.csv --options-at 0").refused(&["--toward"]);
    here.run("attack lost.csv --options-at 0 --toward right").refused(&["don't have the ball"]);
    assert!(here.plan("attack typo.csv --toward right")["warnings"].to_string().contains("--pitch: Lee (at 6 s)"));
    assert!(here.plan("attack t.csv")["warnings"].to_string().contains("Sool"));
    assert_eq!(here.plan("attack @examples/attack/three-on-two.csv --options-at 0:03 --toward right")["holder"], "Kim");
    for from in [2.0, 3.5, 6.5] {
        assert_eq!(here.plan(&format!("{DRAWN} --toward right --from {from}"))["route"][0]["from"], "Kim");
    }
}

#[test]
fn bad_input_names_the_row_and_the_cause() {
    let here = Folder::with(&[]);
    for (text, flags, parts) in [
        ("step,from,to,success\n0,start,A,1.2\n".into(), "", ["line 2", "not a chance"]),
        ("step,from,to,difficulty,arrives\n0,start,A,1,\n3,A,B,1,2\n".into(), "", ["line 3", "backward"]),
        (format!("{FRAME}0,red,Lee,1,1\n"), "", ["row 9", "\"Lee\" is twice"]),
        (FRAME.replace("blue", "red"), "", ["p.csv", "only one team"]),
        (FRAME.into(), "--attack blue --toward left", ["(blue)", "never have the ball"]),
        (FRAME.replace('-', ""), "", ["could be", "--coords"]),
        (FRAME.replace("time", "frame"), "", ["frames", "--fps"]),
        (FRAME.replace("22,20", "22,"), "", ["line 4", "no value"]),
        (FRAME.into(), "--from 5", ["nothing in this window", "0 to 0 s"]),
    ] {
        here.write("p.csv", text);
        here.run(&format!("attack p.csv {flags}")).refused(&parts);
    }
}
