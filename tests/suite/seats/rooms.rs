//! How rooms are read and labelled, and their capacity.

use super::{hall, labels, sizes, warnings};
use crate::common::Folder;
use serde_json::{Value, json};

#[test]
fn a_map_is_labelled_from_the_front() {
    let here = Folder::with(&[("r.txt", "x._.\n____\n L\n")]);
    assert_eq!(labels(&here.plan("seats r.txt --rule none")), ["A2", "A3", "B1"]);
    assert_eq!(labels(&here.plan("seats r.txt --rule none --front bottom --broken r:b3")), ["B2", "A1"]);
    assert_eq!(labels(&here.plan("seats r.txt --rule none --free-rows 2")), ["A2", "A3"]);
    assert_eq!(here.plan("seats r.txt --rule none")["rooms"][0]["seats"][2], json!({"label": "B1", "x": 1, "y": 2}));
}

#[test]
fn a_blank_line_is_a_walkway_unless_every_second_line_is_blank() {
    let capacity = |grid: &str| Folder::with(&[("g.tsv", grid)]).plan("seats g.tsv --rule around")["capacity"].clone();
    assert_eq!(capacity("A1\tA2\nB1\tB2\n\nC1\tC2\n"), 2);
    assert_eq!(capacity("A1\tA2\n\nB1\tB2\n\nC1\tC2\n\nD1\tD2\n"), 2);
    assert_eq!(capacity("Hall 7 plan,,\nA1,,A2\nB1,,B2\n"), 2);
    let spaced = Folder::with(&[("g.txt", "A8 A9 A10    A11\n   B1\n")]).plan("seats g.txt --rule none");
    let columns: Vec<&Value> = spaced["rooms"][0]["seats"].as_array().unwrap().iter().map(|seat| &seat["x"]).collect();
    assert_eq!(columns, [0, 1, 2, 4, 1]);
    assert!(spaced["warnings"][0].as_str().unwrap().contains("position"));
}

#[test]
fn headings_are_not_seats_and_a_list_may_be_in_any_order() {
    let plan = |room: &str| Folder::with(&[("g.csv", room)]).plan("seats g.csv --rule sides");
    assert_eq!(labels(&plan(",1,2,3\nRow 1,A1,A2,A3\nRow 2,B1,B2,B3\n")), ["A1", "A3", "B1", "B3"]);
    assert_eq!(labels(&plan("row,seat\nA,1\nB,1\nA,2\nB,2\nA,3\nB,3\n")), ["A1", "A3", "B1", "B3"]);
}

#[test]
fn a_curved_hall_follows_its_rows() {
    let seat = |row: usize, at: i32| {
        let (radius, angle) = (20.0 + 1.5 * row as f64, f64::from(at) / 21.0);
        format!("R{row}-,{},{:.3},{:.3},\n", at + 30, radius * angle.sin(), radius * angle.cos())
    };
    let seats: String = (0..2).flat_map(|row| (-20..=20).map(move |at| seat(row, at))).collect();
    let here = Folder::with(&[("c.csv", &format!("row,seat,x,y,count\n{seats},,,,3\n"))]);
    for (rule, capacity) in [("sides", 45), ("diagonals", 45), ("around", 24), ("none", 85)] {
        assert_eq!(here.plan(&format!("seats c.csv --rule {rule}"))["capacity"], capacity, "{rule}");
    }
}

#[test]
fn a_room_too_hard_to_prove_gets_a_plan_and_a_bound() {
    let plan = Folder::with(&[("r.txt", &hall(60, 60))]).plan("seats r.txt --rule distance=3.3 --time-limit 0");
    assert_eq!(plan["status"], "best_found");
    assert!(plan["capacity"].as_u64() >= Some(300) && plan["bound"].as_u64() <= Some(450), "{}", plan["bound"]);
}

fn list(text: &str) -> Value {
    Folder::with(&[("l.csv", text)]).plan("seats l.csv --rule none")
}

#[test]
fn a_room_column_parts_a_list() {
    let plan = list("Hall,Row No,Seat No,lefty\nEast,A,1,\n,A,2,\nWest,A,1,TRUE\neast,A,3,\n");
    assert_eq!((sizes(&plan), warnings(&plan)), (json!({"East": 3, "West": 1}), String::new()));
    assert_eq!(plan["problem"]["rooms"][1]["seats"][0]["tags"], json!(["left"]));
    assert_eq!(sizes(&list("room,row,seat\nEast,A,1\nEast,A,2\n")), json!({"l": 2}));
}

#[test]
fn a_list_may_have_whole_labels_and_buildings() {
    let plan = list("building,room,seat\nArts,1,A1\n,,A2\n,,B1\nScience,1,A1\n");
    assert_eq!(sizes(&plan), json!({"Arts 1": 3, "Science 1": 1}));
    assert_eq!(plan["rooms"][0]["seats"][2]["y"], 1);
}

#[test]
fn a_list_warns_of_seats_out_of_order_and_of_ranges() {
    for (text, warning) in [
        ("row,seat\nA,1\nA,10\nA,2\n", "not that of their numbers (line 4)"),
        ("row,seat\nA,1-10\nB,1-12\n", "a range"),
        ("row,seat,out of order\nA,1,TRUE\n", "only a tag"),
    ] {
        assert!(warnings(&list(text)).contains(warning), "{text}");
    }
    assert_eq!(warnings(&list("row,seat\nA,3\nA,2\nA,1\nB,1\nB,2\nB,3\n")), "");
}

#[test]
fn movable_chairs_get_labels_of_their_own() {
    let plan = list("row,seat,count\n,,2\nChair,1,\n,Table,2\n,T1,2\n,Sofa,1\n");
    assert_eq!(labels(&plan), ["Chair1", "chair2", "chair3", "Table1", "Table2", "T1-1", "T1-2", "Sofa"]);
    assert_eq!(warnings(&plan), "");
}

#[test]
fn a_list_warns_of_what_it_may_have_mistaken() {
    for (text, seats, warning) in [
        ("row,seat\nA,1\nB,1\nA,2\n", 3, "a row comes back after another, and was carried on (line 4)"),
        ("row,seat\nA,1\n,2\n", 2, "no row"),
        ("row,seat,lefty\nA,1,\n,,TRUE\n", 2, "one movable chair"),
        ("row,seat,count\nA,1,4\n", 1, "count was not used"),
        ("row,seat,kind,note\nA,1,left-handed,wobbles\n", 1, "the column \"kind\" was not used"),
        ("row,seat,available\nA,1,no\n", 1, "only a tag"),
        ("row,seat\nA,2-Jan\n", 1, "dates"),
    ] {
        let plan = list(text);
        assert_eq!(plan["capacity"], seats, "{text}");
        assert!(warnings(&plan).contains(warning), "{text}: {}", warnings(&plan));
    }
    assert_eq!(warnings(&list("row,seat,x,y\nA,1,0,0\nB,1,0,1\nA,2,1,0\n")), "");
    for cell in ["n/a", "NaN", "-", "left", "#REF!"] {
        let here = Folder::with(&[("l.csv", &format!("row,seat,x\nA,1,0\nA,2,{cell}\n"))]);
        here.run("seats l.csv").refused(&["line 3", cell]);
    }
}

#[test]
fn any_label_can_be_named_and_a_list_of_them_may_have_comments() {
    let here = Folder::with(&[
        ("g.csv", "A:1,A:2,A:3,A:4\n"),
        ("h.csv", "#1,#2\n"),
        ("t.csv", "room,capacity\n\"Hall, East\",2\n"),
        ("left.txt", "# Left-handed, as of May\nA:3  # by the door, A:4\n#2\nHall, East:A1\n"),
        ("lost.txt", "#REF!\n"),
    ]);
    let plan = here.plan("seats g.csv h.csv t.csv --rule none --broken a:1 --broken g:A:2 --tag left=left.txt");
    assert_eq!(labels(&plan), ["A:3", "A:4"]);
    for (room, label) in ["A:3", "#2", "A1"].into_iter().enumerate() {
        assert_eq!(plan["problem"]["rooms"][room]["tagged"], json!({"left": [label]}));
    }
    assert_eq!(labels(&here.plan("seats g.csv --rule none --broken A:1,A:2,A:4")), ["A:3"]);
    here.run("seats g.csv --tag left=lost.txt").refused(&["no seat \"#REF!\""]);
}

#[test]
fn a_seat_lists_tags_are_among_the_columns_read() {
    let list = "row,seat,lefty,outlet,note,blank\nA,1,TRUE,,by the door,\nA,2,FALSE,1,,\n";
    let report = Folder::with(&[("r.csv", list)]).run("seats r.csv").out;
    assert!(report.contains("Read r.csv: row, seat, lefty as left, outlet.\n"), "{report}");
}
