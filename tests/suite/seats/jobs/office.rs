//! Subjects, the roll, packets and sittings.

use super::seats;
use crate::common::Folder;
use crate::seats::{column, hall, warnings};
use bestplan::Limits;
use bestplan::seats::{Exam, Order, Room, Student};
use serde_json::{Value, json};

const HALLS: &str = "room,rows,columns\nEast,2,2\nWest,2,2\nNorth,2,2\n";
const ROLL: &str =
    "id,name,paper\nR10,Ada,Art\nR9,Bo,Art\nR2,Cy,Art\nR1,Di,Art\nS1,Ed,Latin\nS2,Flo,latin\nS3,Gus,Latin\n";
const DAY: &str = "id,name,paper,when\n1,Ada,Art,pm\n2,Bo,Art,pm\n1,Ada,Latin,am\n3,Cy,Latin,AM\n";

fn office() -> Folder {
    Folder::with(&[("halls.csv", HALLS), ("roll.csv", ROLL), ("day.csv", DAY), ("r.txt", "L...\n....\n")])
}

fn sitting(plan: &Value, at: usize) -> &Value {
    &plan["sittings"][at]["plan"]
}

#[test]
fn each_packet_is_one_range_of_the_roll() {
    let here = office();
    let plan = here.plan("seats halls.csv --roster roll.csv --mix paper --order id -o plan.csv");
    let packets = json!([
        { "room": "East", "subject": "Art", "count": 2, "first": "R1", "last": "R2" },
        { "room": "East", "subject": "Latin", "count": 2, "first": "S1", "last": "S2" },
        { "room": "West", "subject": "Art", "count": 2, "first": "R9", "last": "R10" },
        { "room": "West", "subject": "Latin", "count": 1, "first": "S3", "last": "S3" },
    ]);
    assert_eq!(plan["packets"], packets);
    assert_eq!(column(&plan, "subject"), ["Art", "Art", "Art", "Art", "Latin", "Latin", "Latin"]);
    assert!(here.read("plan.csv").lines().next().unwrap().ends_with("id,name,email,room,seat,version,subject"));
    assert_eq!(here.plan("seats halls.csv --roster roll.csv --mix paper --order id"), plan);
}

#[test]
fn the_rosters_order_goes_down_the_columns() {
    let plan = office().plan("seats halls.csv --roster roll.csv --rule none --order roster");
    assert_eq!(column(&plan, "room"), ["East", "East", "East", "East", "West", "West", "West"]);
    assert_eq!(column(&plan, "seat")[..4], ["A1", "B1", "A2", "B2"]);
}

#[test]
fn a_student_is_in_many_sittings_and_once_in_each() {
    let here = office();
    here.write("needs.csv", "id,needs\n1,left\n");
    let plan = here.plan("seats r.txt --roster day.csv --needs needs.csv --sittings when -o plan.csv");
    assert_eq!([&plan["kind"], &plan["sittings"][0]["name"], &plan["sittings"][1]["name"]], ["sittings", "pm", "am"]);
    assert_eq!([0, 1].map(|at| column(sitting(&plan, at), "name")), [["Ada", "Bo"], ["Ada", "Cy"]]);
    assert_eq!([0, 1].map(|at| seats(sitting(&plan, at))["Ada"].clone()), ["A1", "A1"]);
    assert!(here.read("plan.csv").lines().next().unwrap().ends_with("seat,version,sitting"));
    assert_eq!(here.pipe("check -", sitting(&plan, 1).to_string()).code, 0);

    here.write("twice.csv", format!("{DAY}3,Cy,Art,am\n"));
    here.run("seats r.txt --roster twice.csv --sittings when").refused(&["twice.csv", "6"]);
    here.write("never.csv", format!("{DAY}4,Di,Art,\n"));
    here.run("seats r.txt --roster never.csv --sittings when").refused(&["Di has no sitting"]);
    here.run("seats r.txt --roster day.csv").refused(&["--sittings"]);
}

#[test]
fn sittings_are_kept_from_json_and_from_a_table() {
    let here = office();
    let before = here.plan("seats r.txt --roster day.csv --sittings when -o plan.json -o plan.csv");
    for kept in ["--keep plan.json", "r.txt --keep plan.csv"] {
        let plan = here.plan(&format!("seats {kept} --drop Bo"));
        assert_eq!(
            seats(sitting(&plan, 0)).into_values().collect::<Vec<_>>(),
            column(sitting(&before, 0), "seat")[..1]
        );
        assert_eq!(seats(sitting(&plan, 1)), seats(sitting(&before, 1)));
    }
    here.run("seats --keep plan.json --add Di").refused(&["in which sitting"]);
    here.write("morning.csv", "id,name,when\n1,Ada,am\n");
    assert!(warnings(&here.plan("seats --keep plan.json --roster morning.csv")).contains("doesn't: pm"));
}

#[test]
fn one_sitting_that_does_not_fit_is_named() {
    let here = office();
    here.write("one.txt", hall(1, 1));
    here.write("late.csv", "id,when\n1,am\n1,pm\n2,pm\n");
    let plan = here.plan("seats one.txt --roster late.csv --sittings when");
    assert_eq!([&plan["status"], &sitting(&plan, 0)["status"]], ["impossible", "optimal"]);
    assert!(plan["reason"].as_str().unwrap().starts_with("in the sitting \"pm\""), "{}", plan["reason"]);
}

#[test]
fn a_column_that_differs_for_everyone_is_too_many_sittings() {
    let here = office();
    here.write("many.csv", format!("id,when\n{}", (0..201).map(|at| format!("s{at},t{at}\n")).collect::<String>()));
    here.run("seats r.txt --roster many.csv --sittings when").refused(&["201 sittings", "200"]);
}

#[test]
fn a_program_solves_and_keeps_sittings() {
    let student = |id: &str, when: &str| Student::new(id, "").with_sitting(when);
    let students = [student("10", "am"), student("9", "am"), student("10", "pm")];
    let exam = Exam::new([Room::rectangle("lab", 2, 1)]).with_students(students).with_order(Order::Id);
    let plan = exam.solve_sittings(&Limits::default()).unwrap();
    let morning = &plan.sittings[0].plan.assignments;
    assert_eq!([&morning[0].seat, &morning[1].seat], ["B1", "A1"]);

    let swapped = Exam::new([]).keeping_sittings(&plan).swapping("9", "10").solve_sittings(&Limits::default()).unwrap();
    assert_eq!(swapped.sittings[0].plan.assignments[0].seat, "A1");
    assert_eq!(swapped.sittings[1].plan.assignments, plan.sittings[1].plan.assignments);
}

#[test]
fn check_fails_false_packets_subjects_and_order() {
    let here = office();
    let plan = here.plan("seats halls.csv --roster roll.csv --mix paper --order id");
    let fails = |altered: &Value, fault: &str| {
        let check = here.pipe("check -", altered.to_string());
        assert!(check.code == 1 && check.out.contains(fault), "{fault}: {check:?}");
    };
    for (path, value, fault) in [
        ("/packets/0/count", json!(3), "the packets are not"),
        ("/packets/2/last", json!("R9"), "the packets are not"),
        ("/packets", json!([]), "the packets are not"),
        ("/assignments/0/subject", json!("Latin"), "the subject of Ada"),
        ("/repeats", json!(0), "again"),
    ] {
        let mut altered = plan.clone();
        altered["repeats"] = Value::Null;
        *altered.pointer_mut(path).unwrap() = value;
        fails(&altered, fault);
    }
    for (other, fault) in [(1, "Ada sits before Bo"), (2, "earlier room")] {
        let mut altered = plan.clone();
        for key in ["room", "seat", "x", "y"] {
            altered["assignments"][0][key] = plan["assignments"][other][key].clone();
            altered["assignments"][other][key] = plan["assignments"][0][key].clone();
        }
        fails(&altered, fault);
    }
    let mut day = here.plan("seats r.txt --roster day.csv --sittings when");
    day["sittings"][1]["plan"]["assignments"][0]["seat"] = json!("Z9");
    fails(&day, "no usable seat");
}

#[test]
fn a_subject_that_is_missing_or_spelt_two_ways_is_warned_of() {
    let here = office();
    here.write("typed.csv", "id,name,paper\n1,Ada,CS 101\n2,Bo,CS101\n3,Cy,C++\n4,Di,C#\n5,Ed,\n");
    let warnings = warnings(&here.plan("seats halls.csv --roster typed.csv --mix paper"));
    assert!(warnings.contains("side by side: \"CS 101\" and \"CS101\"; if"), "{warnings}");
    assert!(warnings.contains("no subject, and may sit beside anyone who has one: Ed"), "{warnings}");
}

#[test]
fn a_table_kept_without_its_mix_is_warned_of() {
    let here = office();
    here.plan("seats halls.csv --roster roll.csv --mix paper -o plan.csv");
    assert!(warnings(&here.plan("seats halls.csv --keep plan.csv")).contains("give --mix again"));
    assert_eq!(here.plan("seats halls.csv --keep plan.csv --mix subject")["changes"], json!([]));
}

#[test]
fn a_lost_hall_moves_only_its_own_students() {
    let here = office();
    let halls = "building,room,rows,columns\nArts,101,1,2\nArts,102,1,6\n";
    here.write("all.csv", format!("{halls}Science,101,1,2\n"));
    here.write("left.csv", halls);
    let before = here.plan("seats all.csv --roster roll.csv --rule none -o plan.json -o plan.csv");
    let displaced = column(&before, "room").iter().filter(|room| *room == "Science 101").count();
    for flags in ["left.csv --keep plan.json", "left.csv --keep plan.csv", "--keep plan.json --reserve 'Science 101'"] {
        let plan = here.plan(&format!("seats {flags} --rule none"));
        assert_eq!(plan["changes"].as_array().unwrap().len(), displaced, "{flags}");
    }
    here.run("seats --keep plan.json --broken 'Science 101'").refused(&["is a room", "--reserve"]);
}

#[test]
fn the_seats_lacking_count_those_with_needs_too() {
    let here = Folder::with(&[("hall.txt", &hall(1, 4)), ("quiet.txt", &hall(3, 3))]);
    here.write("s.csv", "id,needs\n1,\n2,\n3,\n4,front\n");
    let plan = here.plan("seats hall.txt quiet.txt --roster s.csv --reserve quiet");
    let reason = plan["reason"].as_str().unwrap();
    assert!(reason.starts_with("4 need") && reason.contains("2 more") && reason.contains("--rule none"), "{reason}");
}
