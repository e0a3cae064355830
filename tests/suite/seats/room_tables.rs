//! Tables with a line for each room.

use super::{roster, sizes, warnings};
use crate::common::Folder;
use bestplan::Limits;
use bestplan::seats::{Exam, Room, Rule};
use serde_json::{Value, json};

fn plan(table: &str) -> Value {
    Folder::with(&[("t.csv", table)]).plan("seats t.csv --rule none")
}

fn last_label(plan: &Value, room: usize) -> &Value {
    &plan["rooms"][room]["seats"].as_array().unwrap().last().unwrap()["label"]
}

#[test]
fn usual_headers_are_read_in_silence() {
    for table in [
        "Winter exams\nS.No,Hall No.,Seating Capacity,Floor\n1,E1,20,2\n2,E2,12,3\n,Total,32,\n",
        "id,name,No. of Rows,No. of Columns\n1,E1,4,5\n2,E2,3,4\n",
        "Room Name,Number of Benches,Students per Bench\nE1,10,2\nE2,4,3\n",
        "Room,Row,Column,Seats per bench\nE1,5,2,2\nE2,2,2,3\n",
        "room,rows,columns,benches,capacity\nE1,5,2,10,20\nE2,0,0,0,12\n",
        "고사실,수용 인원(명)\nE1,20\nE2,12\n합계,32\n",
        "教室名,試験定員\nE1,２０\nE2,12\n",
        "考場,排數,每排座位數\nE1,4,5\nE2,3,4\n",
        "Aula;Capacidad máxima\nE1;20\nE2;12\n",
        "Salle;Nombre de places\nE1;20\nE2;12\n",
        "Raum;Anzahl der Reihen;Plätze pro Reihe\nE1;4;5\nE2;3;4\n",
        "Sala\tLotação\nE1\t20\nE2\t12\n",
    ] {
        let plan = plan(table);
        assert_eq!((sizes(&plan), warnings(&plan)), (json!({"E1": 20, "E2": 12}), String::new()), "{table}");
    }
}

#[test]
fn buildings_tell_rooms_apart() {
    assert_eq!(sizes(&plan("Block,Room,Seats\nEast,1,0\nWest,1,7\n")), json!({"West 1": 7}));
    let plan = plan("Block,Room,Seats\nEast,1,5\n,2,6\nWest,1,7\n");
    assert_eq!(sizes(&plan), json!({"East 1": 5, "East 2": 6, "West 1": 7}));
    Folder::with(&[("t.csv", "Room,Seats\nE1,5\ne1,7\n")])
        .run("seats t.csv")
        .refused(&["line 3", "line 2", "building"]);
}

#[test]
fn whatever_is_doubtful_or_left_out_is_named() {
    for (table, seats, warning) in [
        ("room,rows,columns,capacity\nE1,4,6,20\nE2,3,4,24\n", [20, 12], "E1 has 20, not 24 and E2 has 12, not 24"),
        ("room,capacity,exam capacity\nE1,40,20\nE2,24,12\n", [20, 12], "\"capacity\" was not used"),
        ("room,capacity,available\nE1,20,yes\nE2,12,no\n", [20, 12], "\"available\" was not used"),
        ("room,capacity\nE1,20\nGym,\nE2,12\n,32\n", [20, 12], "\"Gym\" (no seats) and the total 32"),
        ("room,capacity\nE1,20\nE2,12\nToplam,32\n", [20, 12], "\"Toplam\""),
        ("room,capacity\nArts,32\nE1,20\nE2,12\n", [20, 12], "\"Arts\" holds as many"),
        ("room,capacity\nE1,20\nE2,12\nAll rooms,32\n", [20, 12], "the total 32"),
        ("room,capacity\nE1,20\nE2,12\nTotal,32\nCandidates,30\n", [20, 12], "(\"Candidates\") were left out"),
        ("room,capacity,notes\nE1,20,\nE2,12,Closed for repairs\n", [20, 12], "\"notes\" was not used"),
        ("room,benches\nE1,20\nE2,12\n", [20, 12], "each bench is one seat"),
        ("room,rows,seats\nE1,6,9\nE2,5,8\n", [9, 8], "per_row=HEADER"),
        ("Derslik,Capacity\nE1,20\nE2,12\n", [20, 12], "named from the column \"Derslik\""),
        ("Sıra,Derslik,Kapasite\n1,E1,20\n2,E2,12\n", [20, 12], "no header is known"),
        ("E1,4,5\nE2,2,3\n", [20, 6], "rows and columns"),
        ("E1 20\nE2 12\n", [20, 12], "the capacity"),
    ] {
        let plan = plan(table);
        assert_eq!(sizes(&plan), json!({"E1": seats[0], "E2": seats[1]}), "{table}");
        assert!(warnings(&plan).contains(warning), "{table}: {}", warnings(&plan));
    }
    assert!(warnings(&plan("room,seats\nA,20\nB,12\nA+B,32\nC,9\n")).contains("both were counted: A+B has 32"));
    let chosen = Folder::with(&[("t.csv", "9,201\n8,202\n")]).plan("seats t.csv --column room=#2 --column capacity=#1");
    assert_eq!(chosen["rooms"][0]["name"], "201");
    assert_eq!(sizes(&plan("201,5,6\n202,7,8\n")), json!({"201": 30, "202": 56}));
}

#[test]
fn a_table_that_is_not_plain_is_refused() {
    for (table, cause) in [
        ("201,202,203\n40,25,60\n", "looks like a table of rooms"),
        ("Oda,Kapasite,Kat\n201,40,1\n202,55,1\n", "looks like a table of rooms"),
        ("Aula,Posti,Posti esame\nE1,40,20\nE2,30,15\n", "looks like a table of rooms"),
        ("Room,Single desks,Double desks\nE1,10,5\nE2,4,8\n", "looks like a table of rooms"),
        ("room,capacity\nE1,20\n\ncourse,students\nArt,9\n", "starts another table"),
        ("room,row,seat\nE1,4,5\nE2,3,4\n", "each room has only one"),
        ("room,rows\nE1,4\nE2,9\n", "looks like a table of rooms"),
        ("Room No\n201\n202\n", "has room and capacity columns"),
        ("room,capacity\nE1,many\n", "\"many\" is not a number"),
        ("room,capacity\nE1,20\n,7\n", "has no name"),
        ("room,rows,columns\nE1,1000000000,1000000000\n", "the limit"),
    ] {
        Folder::with(&[("t.csv", table)]).run("seats t.csv").refused(&[cause]);
    }
}

#[test]
fn a_capacity_is_laid_out_and_kept_so() {
    let students = roster(8, |_| "");
    let table = "name,capacity,rows,columns\nE1,14,,\nE2,,2,3\n";
    let here = Folder::with(&[("t.csv", table), ("s.csv", &students), ("r.txt", "...\n")]);
    assert_eq!(last_label(&here.plan("seats t.csv --rule none"), 0), "C2");
    let report = here.run("seats t.csv").out;
    assert!(report.contains("for E1, so that many seats were laid out 6 wide") && report.contains("--rule none"));

    let plan = here.plan("seats t.csv --rule none --columns 4 --roster s.csv --column name=#2 -o p.json -o p.html");
    assert_eq!([last_label(&plan, 0), last_label(&plan, 1)], ["D2", "B3"]);
    for again in ["seats --keep p.json", "seats t.csv --keep p.json"] {
        let kept = here.plan(again);
        assert_eq!((&kept["changes"], last_label(&kept, 0)), (&json!([]), &json!("D2")));
    }
    assert_eq!(last_label(&here.plan("seats --keep p.json --columns e1:7"), 0), "B7");
    here.run("seats t.csv --columns 0").refused(&["--columns", "out of range"]);
    here.run("seats r.txt --columns 4").refused(&["--columns", "a shape of its own"]);

    let typed = Exam::new([Room::of_capacity("E1", 14, 4).with_rule(Rule::None)]).solve(&Limits::default()).unwrap();
    assert_eq!(json!(typed.rooms[0]), here.plan("seats t.csv --rule none --columns 4")["rooms"][0]);
}

#[test]
fn a_drawing_comes_before_a_line_of_the_table() {
    let mut book = rust_xlsxwriter::Workbook::new();
    let table = [["Room", "Capacity"], ["E1", "20"], ["E2", "12"]];
    book.add_worksheet().set_name("All").unwrap().write_row_matrix(0, 0, table).unwrap();
    book.add_worksheet().set_name("E2").unwrap().write_row(0, 0, ["A1", "A2"]).unwrap();
    let here = Folder::with(&[]);
    here.write("b.xlsx", book.save_to_buffer().unwrap());
    let plan = here.plan("seats b.xlsx --rule none");
    assert_eq!(sizes(&plan), json!({"E1": 20, "E2": 2}));
    assert!(warnings(&plan).contains("not the table, for E2"));
}

#[test]
fn a_column_that_is_switched_off_is_not_warned_of() {
    for (table, field) in [
        ("Room,Rows,Columns,Capacity\nE1,2,3,4\n", "capacity"),
        ("Room,Rows,Columns,Seating Capacity (exam)\nE1,2,3,4\n", "capacity"),
        ("row,seat,count\nA,1,7\nA,2,7\nA,3,7\nB,1,7\nB,2,7\nB,3,7\n", "count"),
    ] {
        let plan = Folder::with(&[("t.csv", table)]).plan(&format!("seats t.csv --rule none --column {field}="));
        assert_eq!((&plan["capacity"], warnings(&plan).as_str()), (&json!(6), ""), "{table}");
    }
    let here = Folder::with(&[("r.txt", "..\n"), ("s.csv", "name,Keep apart\nAl,team\nBo,team\n")]);
    assert_eq!(warnings(&here.plan("seats r.txt --roster s.csv --rule none --column apart=")), "");
}
