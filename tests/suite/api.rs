//! JSON in, JSON out: every fact that a front end needs is a field.

use crate::common::project;
use base64::prelude::{BASE64_STANDARD, Engine};
use bestplan::api::{self, Call};
use bestplan::request::{AttackRequest, LineupRequest, SeatsRequest, TableOptions};
use bestplan::{Limits, Setting};
use serde_json::{Value, json};

fn ask(planner: &str, request: Value, files: &[(&str, &str)]) -> Value {
    let files: Value = files.iter().map(|(name, text)| (*name, BASE64_STANDARD.encode(text))).collect();
    let call = json!({"request": request, "files": files}).to_string();
    let answer = Call::parse(planner, call.as_bytes()).and_then(|call| call.answer(&Limits::default()));
    serde_json::from_str(&answer.unwrap_or_else(|error| api::refusal(&error))).unwrap()
}

#[test]
fn the_headline_and_the_view_are_those_of_the_report_and_the_page() {
    for (planner, request, example) in [
        ("seats", json!({"rooms": ["f"]}), "seats/north.txt"),
        ("lineup", json!({"stats": "f", "batters": "5"}), "lineup/braves-2023.csv"),
        ("attack", json!({"files": ["f"]}), "attack/three-on-two.csv"),
    ] {
        let text = std::fs::read_to_string(project("examples").join(example)).unwrap();
        let answer = ask(planner, request, &[("f", &text)]);
        let [headline, report, view] = ["headline", "report", "view"].map(|key| answer[key].as_str().unwrap());
        let claim = if planner == "attack" { "The model puts" } else { "(proved" };
        assert!(headline.contains(claim) && report.lines().any(|line| line == headline), "{headline}");

        let page = String::from_utf8(api::export("html", answer["plan"].to_string().as_bytes()).unwrap()).unwrap();
        assert!(view.contains("<svg") && page.contains(&format!("<body>{view}")), "{planner}");
        assert!(!view.contains("<script") && !view.contains("<style"), "{planner}");
    }
}

#[test]
fn a_reason_comes_with_its_kind_its_settings_and_a_remedy_that_works() {
    let files = [("lab", "...\n...\n"), ("class", "name,apart\nA,x\nB,\nC,\nD,\nE,\n")];
    let answer = ask("seats", json!({"rooms": ["lab"], "roster": "class"}), &files);
    let reason = &answer["notes"]["reason"];
    assert_eq!((&reason["kind"], &reason["text"]), (&json!("too_many_students"), &answer["plan"]["reason"]));
    let parts = reason["parts"].as_array().unwrap();
    assert!(parts.contains(&json!({"flag": "rule", "value": "none"})), "{reason}");
    assert!(parts.iter().filter_map(Value::as_str).all(|words| !words.contains("--")), "{reason}");

    let warning = &answer["notes"]["warnings"][0];
    assert_eq!((&warning["kind"], &warning["people"]), (&json!("idle_apart_value"), &json!(["A"])));

    let remedy = &answer["plan"]["remedies"][0];
    let mended = json!({"rooms": ["lab"], "roster": "class", remedy["flag"].as_str().unwrap(): [remedy["value"]]});
    let plan = &ask("seats", mended, &files)["plan"];
    assert_eq!((&plan["status"], &plan["remedies"]), (&json!("optimal"), &json!([])));
}

#[test]
fn an_error_has_a_kind_a_place_and_the_setting_at_fault() {
    let files = [("lab", "..\n"), ("odd", "..\n.?\n"), ("class", "Wer,Wo\n1,2\n")];
    for (planner, request, kind, flag, place) in [
        ("seats", json!({"rooms": ["hall"]}), "unreadable", json!("rooms"), json!(null)),
        ("seats", json!({"rooms": ["odd"]}), "malformed", json!("rooms"), json!("line 2, column 2")),
        ("seats", json!({"rooms": ["lab"], "broken": ["Z9"]}), "not_found", json!("broken"), json!(null)),
        ("seats", json!({"rooms": ["lab"], "apart": -1}), "invalid", json!("apart"), json!(null)),
        ("seats", json!({"colour": 1}), "malformed", json!(null), json!(null)),
        ("chess", json!({}), "not_found", json!(null), json!(null)),
    ] {
        let error = &ask(planner, request, &files)["error"];
        assert_eq!((&error["kind"], &error["flag"], &error["place"]), (&json!(kind), &flag, &place), "{error}");
    }
    let error = &ask("seats", json!({"rooms": ["lab"], "roster": "class"}), &files)["error"];
    let last_part = error["hint_parts"].as_array().unwrap().last().unwrap();
    assert_eq!(last_part, &json!({"flag": "column", "value": "name=HEADER"}));
}

#[test]
fn every_key_of_a_request_is_a_setting() {
    let (seats, lineup, attack) = (SeatsRequest::default(), LineupRequest::default(), AttackRequest::default());
    for request in [json!(seats), json!(lineup), json!(attack), json!(TableOptions::default())] {
        for key in request.as_object().unwrap().keys().filter(|key| *key != "table") {
            let flag = key.replace('_', "-");
            assert_eq!(Setting::of_flag(&flag).map(Setting::flag), Some(flag.as_str()));
        }
    }
}
