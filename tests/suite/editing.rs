//! What an editor asks of the API: files read into values, a plan from values, and a saved plan opened again.

use crate::common::{Folder, project};
use base64::prelude::{BASE64_STANDARD, Engine};
use bestplan::api::{self, Call};
use bestplan::{Limits, Result};
use serde_json::{Value, json};

const LAB: (&str, &str) = ("lab.txt", "L....\n.....\n.....\n");
const CLASS: (&str, &str) = ("class.csv", "id,name\n1,Ada\n2,Bo\n3,Cy\n");

fn as_json(answer: Result<String>) -> Value {
    serde_json::from_str(&answer.unwrap_or_else(|error| api::refusal(&error))).unwrap()
}

fn call(planner: &str, mut body: Value, files: &[(&str, &str)]) -> Result<Call> {
    body["files"] = files.iter().map(|(name, text)| (name.to_string(), json!(BASE64_STANDARD.encode(text)))).collect();
    Call::parse(planner, body.to_string().as_bytes())
}

fn read(body: Value, files: &[(&str, &str)]) -> Value {
    as_json(call("seats", body, files).and_then(Call::read))
}

fn solve(planner: &str, body: Value, files: &[(&str, &str)]) -> Value {
    as_json(call(planner, body, files).and_then(|call| call.answer(&Limits::default())))
}

fn open(plan: &Value) -> Value {
    as_json(api::open(plan.to_string().as_bytes()))
}

fn saved(name: &str) -> Value {
    serde_json::from_slice(&std::fs::read(project("tests/saved").join(name)).unwrap()).unwrap()
}

/// The lab and the class, as a call's `given`.
fn given() -> Value {
    let values = read(json!({"request": {"rooms": [LAB.0], "roster": CLASS.0}}), &[LAB, CLASS]);
    json!({"rooms": values["rooms"], "students": values["students"]})
}

fn seat_of<'a>(answer: &'a Value, name: &str) -> &'a Value {
    let assignments = answer["plan"]["assignments"].as_array().unwrap_or_else(|| panic!("{answer}"));
    &assignments.iter().find(|one| one["name"] == name).unwrap()["seat"]
}

#[test]
fn values_that_were_read_give_the_plan_that_their_files_give() {
    let files = [LAB, CLASS, ("needs.csv", "id,needs\n2,left\n")];
    let request = json!({"rooms": [LAB.0], "roster": CLASS.0, "needs": "needs.csv", "seed": 4});
    let values = read(json!({"request": request}), &files);
    assert_eq!(values["students"][1]["needs"], json!(["left"]));

    let given = json!({"rooms": values["rooms"], "students": values["students"]});
    let body = json!({"request": {"seed": 4}, "given": given, "source": {"inputs": values["inputs"]}});
    assert_eq!(solve("seats", body, &[])["plan"], solve("seats", json!({"request": request}), &files)["plan"]);
}

#[test]
fn needs_are_read_into_given_students_and_a_kept_table_into_earlier_seats() {
    let needs = ("needs.csv", "name,needs\nCy,front\n");
    let values = read(json!({"request": {"needs": needs.0}, "given": given()}), &[needs]);
    assert_eq!((&values["rooms"], &values["students"][2]["needs"]), (&json!([]), &json!(["front"])));

    let table = ("last.csv", "name,room,seat\nAda,lab,C5\n");
    let earlier = &read(json!({"request": {"keep": table.0}}), &[table])["students"][0]["earlier"];
    assert_eq!((&earlier["room"], &earlier["seat"]), (&json!("lab"), &json!("C5")));
}

#[test]
fn a_student_keeps_an_earlier_seat_unless_another_is_placed_in_it() {
    let mut given = given();
    given["students"][0]["earlier"] = json!({"room": "lab", "seat": "C5"});
    given["students"][1]["earlier"] = json!({"room": "lab", "seat": "A3"});
    given["students"][2]["placed"] = json!(["lab", "A3"]);
    let answer = solve("seats", json!({"request": {}, "given": given}), &[]);
    assert_eq!([seat_of(&answer, "Ada"), seat_of(&answer, "Cy")], ["C5", "A3"]);
    assert_ne!(seat_of(&answer, "Bo"), "A3");
    assert_eq!(open(&answer["plan"])["faults"], json!([]));
}

#[test]
fn the_warnings_of_a_source_are_saved_and_open_with_their_settings_apart() {
    let doubt = "class.csv: a guess; if that is wrong, give --column name=Full name; or --column id=HEADER";
    let answer = solve("seats", json!({"request": {}, "given": given(), "source": {"warnings": [doubt]}}), &[]);
    assert_eq!((&answer["plan"]["warnings"], &answer["notes"]["warnings"]), (&json!([doubt]), &json!([])));

    let opened = open(&answer["plan"]);
    let parts = opened["notes"]["warnings"][0]["parts"].as_array().unwrap();
    let values: Vec<&str> = parts.iter().filter_map(|part| part["value"].as_str()).collect();
    assert_eq!(values, ["name=Full name", "id=HEADER"]);
}

#[test]
fn bad_given_values_are_refused_in_plain_words() {
    let student = |key: &str, value: Value| ("/students/0", json!({"id": "1", "name": "Ada", key: value}));
    for (place, value) in [
        ("/rooms", json!([])),
        ("/rooms/0/seats/1/label", json!("A1")),
        ("/rooms/0/seats/0/row", json!(-1)),
        ("/rooms/0/seats/0/row", json!(4_000_000_000_u64)),
        ("/rooms/0/seats/0/at", json!([1e300, 0])),
        ("/rooms/0/pitch", json!([0, -1])),
        ("/rooms/0/rule", json!("sideways")),
        ("/students/0", json!({})),
        student("id", json!("2")),
        student("placed", json!(["lab", "Z9"])),
        student("placed", json!(["attic", "A1"])),
        student("room", json!("attic")),
        student("needs", json!("left")),
    ] {
        let mut given = given();
        // A map's labels would be made anew.
        given["rooms"][0]["layout"] = json!("list");
        *given.pointer_mut(place).unwrap() = value.clone();
        let answer = solve("seats", json!({"request": {}, "given": given}), &[]);
        let message = answer["error"]["message"].as_str().unwrap_or_else(|| panic!("{place} took {value}"));
        assert!(!["--", "usize", "u32"].iter().any(|jargon| message.contains(jargon)), "{message}");
    }
}

#[test]
fn a_past_or_an_earlier_seat_that_points_nowhere_is_harmless() {
    let mut given = given();
    given["students"][0]["earlier"] = json!({"room": "attic", "seat": "Z9", "version": 99});
    given["students"][1]["past"] = json!({"seats": [["attic", "Z9"]], "neighbours": [1000]});
    let answer = solve("seats", json!({"request": {"versions": 2}, "given": given}), &[]);
    assert_eq!(open(&answer["plan"])["faults"], json!([]), "{answer}");
}

#[test]
fn every_saved_plan_opens_and_an_edited_one_has_faults() {
    for file in std::fs::read_dir(project("tests/saved")).unwrap() {
        let plan = saved(file.unwrap().file_name().to_str().unwrap());
        let answer = open(&plan);
        assert_eq!((&answer["plan"]["kind"], &answer["faults"]), (&plan["kind"], &json!([])));
        assert!(plan["status"] == "impossible" || answer["view"].as_str().unwrap().contains("<svg"));
    }
    for (name, place) in [("attack-table-1.json", "/goal_probability"), ("lineup-1.json", "/as_listed/expected_runs")] {
        let mut plan = saved(name);
        *plan.pointer_mut(place).unwrap() = json!(0.99);
        assert_ne!(open(&plan)["faults"].as_array().unwrap().len(), 0, "{name}");
    }
}

#[test]
fn what_is_no_plan_is_refused_without_quoting_it() {
    for (text, why) in [
        ("<b>", "it is not JSON"),
        (r#"{"format": 1, "ki"#, "it is empty or cut short"),
        (r#"{"format": 1}"#, "it has no \"kind\""),
        (r#"{"format": "<b>"}"#, "it has a value that no plan would have there"),
    ] {
        let error = api::open(text.as_bytes()).unwrap_err();
        assert_eq!(error.message(), format!("is not a saved plan: {why}"));
        assert!(!error.hint().unwrap().contains(" -"));
    }
}

#[test]
fn markup_and_json_are_refused_as_what_they_are() {
    for (text, cause) in [
        ("<div><p>Sign in</p>\n<b>Ada</b></div>\n", "is a web page with no table"),
        ("<class>\n<pupil name='Ada'/>\n</class>\n", "is XML, not a table or a workbook"),
        ("[\n {\"name\": \"Ada\"},\n {\"name\": \"Bo\"}\n]\n", "is JSON, not a table or a workbook"),
    ] {
        for (planner, request) in [
            ("seats", json!({"rooms": ["f"]})),
            ("seats", json!({"rooms": [LAB.0], "roster": "f"})),
            ("attack", json!({"files": ["f"]})),
        ] {
            let error = &solve(planner, json!({"request": request}), &[LAB, ("f", text)])["error"];
            assert_eq!((&error["file"], &error["message"]), (&json!("f"), &json!(cause)));
        }
    }
}

#[test]
fn no_headline_or_view_has_a_flag() {
    let crowd = json!({"request": {"rooms": ["r"], "roster": "c"}});
    let passes = json!({"request": {"files": ["t"], "max_passes": 0}});
    let table = "step,from,to,success\n0,start,Kim,1\n1,Kim,Lee,1\n2,Lee,goal,1\n";
    for answer in
        [solve("seats", crowd, &[("r", "..\n"), ("c", "Ada\nBo\n")]), solve("attack", passes, &[("t", table)])]
    {
        assert!(answer["plan"]["reason"].as_str().unwrap().contains("--"));
        assert!(!answer["view"].to_string().contains("--"), "{answer}");
    }
}

/// Two a side and their keepers. The teams take turns to run at goal for eight seconds, and lose the ball there.
fn turnovers() -> String {
    let mut rows = vec!["time,team,player,x,y".to_owned()];
    for frame in 0..400 {
        let (time, tick) = (f64::from(frame) / 10.0, f64::from(frame % 80));
        let way = if frame / 80 % 2 == 0 { 1.0 } else { -1.0 };
        let x = way * (0.6 * tick - 24.0);
        rows.push(format!("{time},,ball,{x},0"));
        for (team, toward) in [("red", 1.0), ("blue", -1.0)] {
            let apart = if way * toward > 0.0 { 0.0 } else { 0.5 + tick.min(80.0 - tick).min(10.0) / 2.0 };
            rows.push(format!("{time},{team},{team} 9,{x},{apart}"));
            rows.push(format!("{time},{team},{team} 7,{},{}", x - 3.0 * toward, 15.0 * toward));
            rows.push(format!("{time},{team},{team} keeper,{},0", -50.0 * toward));
        }
    }
    rows.join("\n")
}

#[test]
fn a_saved_scan_is_narrowed_as_its_match_would_be() {
    let here = Folder::with(&[("match.csv", &turnovers())]);
    let mut whole = here.plan("attack match.csv --scan");
    let narrowed = |scan: &Value, request: Value| {
        solve("attack", json!({"request": request, "given": {"scan": "s"}}), &[("s", &scan.to_string())])
    };
    let plan = &narrowed(&whole, json!({"attack": "red", "top": 1}))["plan"];
    let direct = here.plan("attack match.csv --scan --attack red --top 1");
    assert_eq!((&plan["attacks"], &plan["below_top"]), (&direct["attacks"], &json!(1)));
    assert!(!narrowed(&whole, json!({}))["view"].as_str().unwrap().contains("--"));

    assert_eq!(narrowed(&saved("attack-table-1.json"), json!({}))["error"]["message"], "is not a scan");
    whole["attacks"][0]["missed"] = json!(0.99);
    assert_eq!(narrowed(&whole, json!({}))["error"]["kind"], "malformed");
}

#[test]
fn a_map_is_no_roster() {
    let request = json!({"request": {"rooms": [LAB.0], "roster": "f"}});
    let refused = solve("seats", request.clone(), &[LAB, ("f", "Front\n__L..x..\n........\n.._.._..\n")]);
    assert_eq!(refused["error"]["message"], "is a map of a room, not a list of students");
    let initials = solve("seats", request, &[LAB, ("f", "L. W.\nW. X.\n")]);
    assert_eq!(initials["plan"]["assignments"][1]["name"], "W. X.");
}

#[test]
fn the_plan_in_a_saved_document_opens() {
    for tab in ["seats", "lineup", "attack"] {
        let text = std::fs::read(project(&format!("web/tests/saved/{tab}-1.bestplan.json"))).unwrap();
        let mut document: Value = serde_json::from_slice(&text).unwrap();
        let plan = bestplan::Plan::read(text.as_slice()).unwrap();
        assert_eq!(plan, bestplan::Plan::read(document["plan"].take().to_string().as_bytes()).unwrap());
        let error = bestplan::Plan::read(document.to_string().as_bytes()).unwrap_err();
        assert_eq!(error.message(), "was saved while there was no plan");
    }
}
