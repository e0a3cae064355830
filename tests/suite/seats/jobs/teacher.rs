//! Edits to a kept plan, new seats, and pupils kept apart by name.

use super::seats;
use crate::common::Folder;
use crate::seats::{column, hall, warnings};
use serde_json::{Value, json};
use std::collections::BTreeMap;

const CLASS: &str = "name,email\nAda Elm,ada@example.edu\nBo Reed,bo@example.edu\nCy Fern,cy@example.edu\n\
                     Di Oak,di@example.edu\nEd Ash,ed@example.edu\n";

/// A class with its plan in `plan.json`.
fn classroom() -> (Folder, BTreeMap<String, String>) {
    let here = Folder::with(&[("r.txt", &hall(2, 3)), ("class.csv", CLASS)]);
    let plan = here.plan("seats r.txt --roster class.csv --rule none --seed 1 -o plan.json");
    (here, seats(&plan))
}

fn free_seat(seats: &BTreeMap<String, String>) -> String {
    let is_free = |label: &&str| seats.values().all(|seat| seat != label);
    ["A1", "A2", "A3", "B1", "B2", "B3"].into_iter().find(is_free).unwrap().to_owned()
}

fn wishes(plan: &Value, student: usize, key: &str) -> Value {
    plan["problem"]["students"][student][key].clone()
}

#[test]
fn an_edit_moves_nobody_else() {
    let (here, before) = classroom();
    let free = &free_seat(&before);
    let [ada, bo] = ["Ada Elm", "Bo Reed"].map(|name| &before[name]);
    for (edit, changed) in [
        ("--add '7=Flo Yew'".to_owned(), vec![("Flo Yew", Some(free))]),
        ("--drop bo@example.edu".to_owned(), vec![("Bo Reed", None)]),
        ("--swap 'ada elm=Reed, Bo'".to_owned(), vec![("Ada Elm", Some(bo)), ("Bo Reed", Some(ada))]),
        (format!("--place 'Ada Elm=r:{free}'"), vec![("Ada Elm", Some(free))]),
        (format!("--place 'Ada Elm={bo}' --drop 'Bo Reed'"), vec![("Ada Elm", Some(bo)), ("Bo Reed", None)]),
    ] {
        let plan = here.plan(&format!("seats --keep plan.json {edit}"));
        assert_eq!(plan["changes"].as_array().unwrap().len(), changed.len(), "{edit}");
        let mut expected = before.clone();
        for (name, seat) in changed {
            expected.remove(name);
            expected.extend(seat.map(|seat| (name.to_owned(), seat.clone())));
        }
        assert_eq!(seats(&plan), expected, "{edit}");
    }
}

#[test]
fn a_place_holds_for_one_plan() {
    let (here, before) = classroom();
    let free = free_seat(&before);
    let mut placed = here.plan(&format!("seats --keep plan.json --place 'Ada Elm={free}' -o placed.json"));
    assert_eq!(seats(&here.plan(&format!("seats --keep placed.json --broken {free}"))), before);

    placed["problem"]["students"][0]["placed"][1] = json!(before["Ada Elm"]);
    assert_eq!(here.pipe("check -", placed.to_string()).code, 1);
}

#[test]
fn a_doubtful_edit_is_refused_or_warned_of() {
    let (here, _) = classroom();
    for (edit, parts) in [
        ("--drop 'Ada Elk'", &["--drop", "Ada Elm"][..]),
        ("--swap 'Ada Elm'", &["--swap", "="]),
        ("--swap 'Ada Elm=ada@example.edu'", &["twice"]),
        ("--place 'Ada Elm=Z9'", &["--place", "Z9"]),
        ("--add ada@example.edu=Ann", &["is that of Ada Elm"]),
        ("--add '9=Ada Elm' --drop 'Ada Elm'", &["--drop", "id"]),
    ] {
        here.run(&format!("seats --keep plan.json {edit}")).refused(parts);
    }
    here.run("seats r.txt --roster class.csv --swap 'Ada Elm=Bo Reed'").refused(&["--keep"]);
    assert!(warnings(&here.plan("seats --keep plan.json --add 'Ada Elm'")).contains("there are two: Ada Elm"));
    assert_eq!(here.plan("seats --keep plan.json --place 'Ada Elm=A1' --place 'Bo Reed=A1'")["status"], "impossible");
}

#[test]
fn a_displaced_student_stays_in_their_room_and_near() {
    let kept = "id,room,seat\n1,b,C5\n2,b,A1\n";
    let here = Folder::with(&[("a.txt", &hall(5, 9)), ("b.txt", &hall(5, 9)), ("plan.csv", kept)]);
    for seed in 0..5 {
        let plan = here.plan(&format!("seats a.txt b.txt --keep plan.csv --broken b:C5 --seed {seed}"));
        assert_eq!(column(&plan, "room"), ["b", "b"]);
        assert!(["B5", "C4", "C6", "D5"].contains(&column(&plan, "seat")[0].as_str()), "{plan}");
    }
}

#[test]
fn several_plans_are_avoided_at_once() {
    let names: String = (0..20).map(|at| format!("{at},Pupil {at}\n")).collect();
    let here = Folder::with(&[("r.txt", &hall(4, 5)), ("class.csv", &format!("id,name\n{names}"))]);
    let mut command = String::from("seats r.txt --roster class.csv --rule none --seed 1");
    let mut earlier: Vec<Vec<String>> = Vec::new();
    for file in ["1.json", "2.csv", "3.xlsx", "4.json"] {
        let plan = here.plan(&format!("{command} -o {file}"));
        let now = column(&plan, "seat");
        assert!(earlier.iter().all(|before| before.iter().zip(&now).all(|(was, now)| was != now)));
        assert_eq!(plan["repeats"].as_u64(), (!earlier.is_empty()).then_some(0));
        earlier.push(now);
        command += &format!(" --avoid {file}");
    }
}

#[test]
fn apart_names_another_student() {
    let here = Folder::with(&[("r.txt", &hall(1, 4))]);
    for name in ["Bo Reed", "\"Reed, Bo\"", "bo reed"] {
        here.write("class.csv", format!("name,apart\nAda Elm,{name}\nBo Reed,\nCy Fern,\nDi Oak,\n"));
        let plan = here.plan("seats r.txt --roster class.csv --rule none");
        let mut ends = column(&plan, "seat")[..2].to_vec();
        ends.sort();
        assert_eq!((ends, warnings(&plan)), (vec!["A1".to_owned(), "A4".to_owned()], String::new()), "{name}");
    }
    here.write("class.csv", "id,name,apart\n1,Ada Elm,Bo Reed\n2,Bo Reed,\n3,Bo Reed,\n");
    here.run("seats r.txt --roster class.csv").refused(&["is the name of several"]);
}

#[test]
fn a_new_roster_keeps_the_needs_that_it_says_nothing_of() {
    let here = Folder::with(&[("r.txt", "L.L.W\n.....\n")]);
    here.write("old.csv", "id,needs\n1,left\n2,left\n3,wheelchair\n");
    here.plan("seats r.txt --roster old.csv --rule none -o plan.json");
    here.write("plain.csv", "id\n1\n2\n3\n4\n");
    here.write("other.csv", "id,needs\n1,\n2,back\n3,none\n");
    let needs = |roster: &str| {
        let plan = here.plan(&format!("seats --keep plan.json --roster {roster}"));
        json!([0, 1, 2].map(|student| wishes(&plan, student, "needs")))
    };
    assert_eq!(needs("plain.csv"), json!([["left"], ["left"], ["wheelchair"]]));
    assert_eq!(needs("other.csv"), json!([["left"], ["back"], null]));
}

#[test]
fn what_cannot_be_avoided_is_warned_of() {
    let (here, _) = classroom();
    here.write("renamed.txt", hall(2, 3));
    let renamed = here.plan("seats renamed.txt --roster class.csv --rule none --avoid plan.json");
    assert!(warnings(&renamed).ends_with("so they don't count: \"r\""), "{}", warnings(&renamed));
    here.write("others.csv", "name\nFlo Yew\nGus Pine\n");
    assert!(warnings(&here.plan("seats r.txt --roster others.csv --avoid plan.json")).contains("changes nothing"));
}

#[test]
fn who_sits_apart_is_read_or_warned_of_however_it_is_written() {
    let here = Folder::with(&[("r.txt", &hall(1, 4))]);
    let plan = |header: &str, cell: &str| {
        here.write("class.csv", format!("name,{header}\nAda Elm,{cell}\nBo Reed,\n"));
        here.plan("seats r.txt --roster class.csv --rule none")
    };
    for header in ["Keep apart from", "Not next to", "Separate from"] {
        assert_eq!(wishes(&plan(header, "Bo Reed"), 1, "apart"), json!(["ada elm and bo reed"]), "{header}");
    }
    for header in ["Can't sit with", "Must be kept apart from", "Avoid"] {
        assert!(warnings(&plan(header, "Bo Reed")).contains("--column apart=HEADER"), "{header}");
    }
    assert!(warnings(&plan("Apart", "Bo")).contains("if Ada Elm is to sit apart from Bo Reed"));
}
