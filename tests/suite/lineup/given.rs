//! Players and a rotation as values: what an editor reads, and gives back. All names are invented.

use crate::common::project;
use base64::prelude::{BASE64_STANDARD, Engine};
use bestplan::Limits;
use bestplan::api::{self, Call};
use serde_json::{Value, json};

const TEAM: &str = "Name,Group,AB,H,2B,3B,HR,BB\nAda,F,50,9,0,0,0,1\nBo,M,50,20,2,0,0,15\nCy,M,50,18,5,0,8,2\n\
    Di,F,50,12,1,0,0,3\nEve,F,0,0,0,0,0,0\n";
const LEAGUE: &str = "Name,Team,Year,AB,H,2B,3B,HR,BB\nAda,Owls,2022,50,9,0,0,0,1\nBo,Owls,2023,50,20,2,0,0,15\n\
    Cy,Elks,2023,50,18,5,0,8,2\n";
const ROLES: &str = "name,positions,prefers\nAda,P;C,C\nFay,1B,\nGil,C,\n";

fn call(request: Value, given: Value) -> bestplan::Result<Call> {
    let files = [("team", TEAM), ("league", LEAGUE), ("roles", ROLES)];
    let files: Value = files.iter().map(|(name, text)| (*name, BASE64_STANDARD.encode(text))).collect();
    Call::parse("lineup", json!({"request": request, "given": given, "files": files}).to_string().as_bytes())
}

fn parsed(answer: bestplan::Result<String>) -> Value {
    serde_json::from_str(&answer.unwrap_or_else(|error| api::refusal(&error))).unwrap()
}

fn read(request: Value, given: Value) -> Value {
    parsed(call(request, given).and_then(Call::read))
}

fn solve(request: Value, given: Value) -> Value {
    parsed(call(request, given).and_then(|call| call.answer(&Limits::default())))
}

fn faults(plan: &Value) -> Value {
    parsed(api::open(plan.to_string().as_bytes()))["faults"].take()
}

#[test]
fn the_players_that_are_read_give_the_plan_that_their_file_does() {
    let players = read(json!({"stats": "team"}), Value::Null)["players"].take();
    assert_eq!((&players[1]["counts"]["single"], &players[1]["group"]), (&json!(18.0), &json!("M")));
    assert_eq!(players[1]["counts"].get("strikeout"), None);

    let mut of_file = solve(json!({"stats": "team", "in_a_row": ["M=1"]}), Value::Null);
    // The record of the reading, with its warning about Eve, comes back only under `source`.
    of_file["plan"]["inputs"] = json!([]);
    of_file["plan"]["warnings"].as_array_mut().unwrap().remove(0);
    let of_values = solve(json!({"in_a_row": ["M=1"]}), json!({"players": players}));
    assert_eq!(of_values["plan"], of_file["plan"]);
    assert_eq!(of_values["plan"]["left_out"], json!(["Eve"]));
    assert!(!of_values["view"].as_str().unwrap().contains("--"));
}

#[test]
fn a_league_table_lists_its_teams_and_years_whichever_is_chosen() {
    for (request, players) in [(json!({"stats": "league"}), 3), (json!({"stats": "league", "team": "Elks"}), 1)] {
        let values = read(request, Value::Null);
        assert_eq!((&values["teams"], &values["years"]), (&json!(["Elks", "Owls"]), &json!(["2022", "2023"])));
        assert_eq!(values["players"].as_array().unwrap().len(), players);
    }
}

#[test]
fn roles_reach_given_players_and_a_row_for_nobody_is_a_warning() {
    let given = json!({"players": [{"name": "ada"}, {"name": "Fay"}]});
    let values = read(json!({"stats": "team", "roles": "roles"}), given);
    assert_eq!(values["players"][0]["prefers"], json!(["C"]));
    assert_eq!(values["players"][5], json!({"name": "Fay", "group": null, "positions": ["1B"], "prefers": []}));
    assert_eq!(values["warnings"][1]["people"], json!(["Gil"]));
}

#[test]
fn a_saved_plans_batters_score_the_same_again() {
    let saved: Value = serde_json::from_slice(&std::fs::read(project("tests/saved/lineup-1.json")).unwrap()).unwrap();
    let with_newcomer = solve(json!({"stats": "team", "add": ["Eve"], "without": ["Cy"]}), Value::Null)["plan"].take();
    for plan in [saved, with_newcomer] {
        let problem = &plan["problem"];
        let request =
            json!({"batters": "all", "shrink": 0, "innings": problem["innings"], "run_cap": problem["run_cap"]});
        let again = solve(request, json!({"players": problem["batters"]}));
        let runs = |plan: &Value| plan["as_listed"]["expected_runs"].as_f64().unwrap();
        assert!((runs(&again["plan"]) - runs(&plan)).abs() < 1e-9);
    }
}

fn with_rotation(rotation: Value) -> Value {
    let mut players = ["Ada", "Bo", "Cy", "Di"].map(|name| json!({"name": name}));
    players[0]["prefers"] = json!(["C"]);
    let request = json!({"innings": 2, "positions": "P,C,1B", "at_most": ["P=1"], "as_listed": true});
    solve(request, json!({"players": players, "rotation": rotation}))
}

#[test]
fn a_given_rotation_is_kept_and_never_called_proved() {
    let innings = json!([{"P": "Ada", "C": "Bo", "1B": "Cy"}, {"P": "Di", "C": "Ada", "1B": "Bo"}]);
    let mut answer = with_rotation(innings.clone());
    assert!(!answer["report"].as_str().unwrap().contains("rules allow"));
    let plan = &mut answer["plan"];
    assert_eq!(plan["fielding"], json!({"innings": innings, "preferred": 1, "bound": 2}));
    assert_eq!((&plan["status"], faults(plan)), (&json!("best_found"), json!([])));

    plan["fielding"]["innings"].as_array_mut().unwrap().reverse();
    assert_eq!(faults(plan), json!(["the rotation is not the listed one"]));
}

#[test]
fn the_rules_that_a_listed_order_or_rotation_breaks_are_named() {
    let plan = &with_rotation(json!([{"P": "Ada", "C": "Bo", "1B": "Cy"}, {"P": "Ada", "C": "Bo"}]))["plan"];
    let reason = plan["reason"].as_str().unwrap();
    for rule in ["1B has no player of its own in inning 2", "Ada has more than 1 inning at P", "Di sits again"] {
        assert!(reason.contains(rule), "{reason}");
    }
    assert_eq!((&plan["status"], faults(plan)), (&json!("impossible"), json!([])));

    let answer = solve(json!({"stats": "team", "pin": ["Di=1"], "as_listed": true}), Value::Null);
    assert!(answer["plan"]["reason"].as_str().unwrap().contains("Di in slot 1"));
}

#[test]
fn values_that_make_no_sense_are_refused() {
    let message = |answer: Value| answer["error"]["message"].as_str().unwrap().to_owned();
    assert!(message(with_rotation(json!([{}]))).contains("the game has 2"));
    assert!(message(with_rotation(json!([{"P": "Zed"}, {}]))).contains("no player is called"));
    let one = |player: Value| json!({"players": [player]});
    assert!(message(solve(json!({"stats": "team"}), one(json!({"name": "Ada"})))).contains("both"));
    assert!(message(solve(json!({}), one(json!({"name": "Ada", "rates": {}})))).contains("Ada"));
    assert!(message(solve(json!({}), one(json!({"name": "Ada", "counts": {"walk": -1}})))).contains("Ada"));
}

#[test]
fn a_team_with_no_numbers_is_proved_even_by_a_quick_search_and_paper_gives_it_no_figures() {
    let player = |at: usize| json!({"name": format!("Kid {at}"), "group": if at < 5 { "F" } else { "M" }});
    let players: Value = (0..13).map(player).collect();
    let leagues = [
        json!({}),
        json!({"pin": ["Kid 7=1"], "in_a_row": ["M=2"]}),
        json!({"wheel": true, "walk_to_second": "M"}),
        json!({"walk_to_second": "M", "automatic_out": [4]}),
    ];
    for mut request in leagues {
        (request["quick"], request["innings"], request["run_cap"]) = (json!(true), json!(2), json!(2));
        let answer = solve(request, json!({"players": players}));
        assert_eq!((&answer["plan"]["status"], faults(&answer["plan"])), (&json!("optimal"), json!([])));
        let paper = answer["view"].as_str().unwrap();
        assert!(paper.contains("the runs say nothing of this team") && paper.contains("baseball running"));
        assert!(!paper.contains("runs a game") && !paper.contains(">.3"), "{paper}");
    }
}

#[test]
fn a_doubt_about_the_reading_is_on_the_card_and_in_the_notes() {
    let answer = solve(json!({"stats": "team", "more_stats": ["team"]}), Value::Null);
    let (card, notes) = answer["view"].as_str().unwrap().split_once("Notes for the coach").unwrap();
    assert!(card.contains("only if the files were read right") && notes.contains("team is given twice"));
}

#[test]
fn a_streak_that_is_too_long_is_named_round_the_end_of_the_order() {
    let request = json!({"stats": "team", "player": ["Cy", "Ada", "Di", "Bo"], "in_a_row": ["M=1"], "as_listed": true});
    assert!(solve(request, Value::Null)["plan"]["reason"].as_str().unwrap().contains("it has Bo and Cy in a row"));
}

#[test]
fn a_short_team_is_told_of_the_rule_that_would_stop_it_next() {
    let request = json!({"stats": "team", "positions": "P,C,1B,2B,CF", "on_field": ["F=3"]});
    let answer = solve(request, Value::Null);
    let reason = answer["plan"]["reason"].as_str().unwrap();
    assert!(reason.contains("the group has 2 players"), "{reason}");
    assert!(reason.contains("--positions P,C,1B,2B and use --on-field F=2"), "{reason}");
}
