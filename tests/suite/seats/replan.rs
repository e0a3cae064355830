//! A plan that keeps an earlier one.

use super::{column, hall, roster};
use crate::common::Folder;
use serde_json::{Value, json};

#[test]
fn a_late_need_or_a_named_pair_changes_a_kept_plan() {
    let here = Folder::with(&[
        ("r.txt", ".......W\n"),
        ("s.csv", &roster(3, |_| "")),
        ("n.csv", "id,needs,apart,note\n0,,00001,\n2,wheelchair,lone,\n"),
    ]);
    here.plan("seats r.txt --roster s.csv -o p.json");
    let plan = here.plan("seats --keep p.json --needs n.csv");
    let places: Vec<u32> = column(&plan, "x").iter().map(|x| x.parse().unwrap()).collect();
    assert!(places[0].abs_diff(places[1]) >= 3 && places[2] == 7, "{places:?}");
    assert!(["\"note\"", "\"lone\""].iter().all(|part| {
        plan["warnings"].as_array().unwrap().iter().any(|warning| warning.as_str().unwrap().contains(part))
    }));
    here.run("seats --keep p.json --front bottom").refused(&["other labels"]);
}

#[test]
fn late_changes_move_nobody_else() {
    let here = Folder::with(&[("r.txt", &hall(6, 9)), ("s.csv", &roster(28, |_| ""))]);
    let first = here.plan("seats r.txt --roster s.csv --rule sides --versions 2 --spare 2 -o p.json -o p.csv");
    let (seats, versions) = (column(&first, "seat"), column(&first, "version"));
    here.write("s.csv", roster(30, |_| "").replace("00001,Student 1,\n", ""));
    // A spreadsheet drops the zeros of the ids, and may save with semicolons.
    here.write("p.csv", here.read("p.csv").replace("\n0000", "\n").replace(',', ";"));
    for keep in ["p.csv --rule sides", "p.json -o p.json"] {
        let next = here.plan(&format!("seats r.txt --roster s.csv --broken {} --keep {keep}", seats[0]));
        assert_eq!(column(&next, "seat")[1..27], seats[2..]);
        assert_eq!(column(&next, "version")[1..27], versions[2..]);
        let changes: Vec<&Value> = next["changes"].as_array().unwrap().iter().map(|change| &change["change"]).collect();
        assert_eq!(changes, ["moved", "added", "added", "dropped"]);
    }
    assert_eq!(here.plan("seats --keep p.json")["changes"], json!([]));
}

#[test]
fn students_keep_their_chairs_when_a_map_is_renumbered() {
    let here = Folder::with(&[("r.txt", ".......\n"), ("s.csv", "id,seat\na,A3\nb,A5\n")]);
    here.plan("seats r.txt --roster s.csv --broken A7 -o p.json");
    for (map, seats, places) in [("_......", ["A2", "A4"], ["2", "4"]), ("..._....", ["A3", "A5"], ["2", "5"])] {
        here.write("r.txt", map);
        let plan = here.plan("seats r.txt --keep p.json");
        assert_eq!(
            (column(&plan, "seat"), column(&plan, "x")),
            (seats.map(String::from).into(), places.map(String::from).into())
        );
        assert_eq!(plan["warnings"].to_string().contains("a (r A3 is now A2)"), seats[0] == "A2");
        assert_eq!(plan["problem"]["rooms"][0]["broken"], json!([if seats[0] == "A2" { "A6" } else { "A7" }]));
    }
    assert_eq!(here.plan("seats --keep p.json --mend A7")["capacity"], 4);
    here.write("r.txt", ".._....");
    here.write("s.csv", "id\na\nb\n");
    assert_eq!(here.plan("seats r.txt --roster s.csv --keep p.json")["changes"][0]["why"], "the old seat is gone");
}

#[test]
fn what_a_valid_plan_leaves_to_the_staff_is_warned_of() {
    let here = Folder::with(&[
        ("r.txt", ".....\n"),
        ("chairs.csv", "row,seat,count\n,,4\n"),
        ("s.csv", "id,apart\na,g\nb,g\n"),
        ("p.csv", "id,room,seat,version\na,r,A1,7\nb,r,A3,1\n"),
    ]);
    for (line, warning) in [
        ("chairs.csv --roster s.csv", "movable chairs, so set them apart by hand: a and b"),
        ("r.txt --keep p.csv --versions 2", "another version: a (7 to "),
        ("r.txt --keep p.csv --spare 2", "r has 1 spare seat, where --spare asks for 2"),
        ("r.txt --keep p.csv --broken A1", "give --needs again"),
    ] {
        let warnings = here.plan(&format!("seats {line}"))["warnings"].to_string();
        assert!(warnings.contains(warning), "{warnings}");
    }
    let mut plan = here.plan("seats r.txt --keep p.csv --broken A1");
    plan["changes"] = json!([]);
    assert_eq!(here.pipe("check -", plan.to_string()).code, 1);
}

#[test]
fn each_move_says_why() {
    let here = Folder::with(&[("r.txt", "........L\n"), ("p.csv", "id,room,seat\na,r,A1\nb,r,A3\n")]);
    for (wishes, flags, why) in [
        ("a,,A1,\nb,,,", "--broken A3", "the old seat is out of use"),
        ("a,,A1,\nb,left,,", "", "the old seat is reserved, or not what they need"),
        ("a,,A1,\nb,,A5,", "", "they have a fixed seat"),
        ("a,,A1,\nb,,,\nc,,A3,", "", "the old seat is for c"),
        ("a,,A1,\nb,,,\nc,,A4,", "", "the old seat clashes with c"),
        ("a,,A1,g\nb,,,g", "", "the old seat is too near a"),
    ] {
        here.write("s.csv", format!("id,needs,seat,apart\n{wishes}\n"));
        assert_eq!(here.plan(&format!("seats r.txt --roster s.csv --keep p.csv {flags}"))["changes"][0]["why"], why);
    }
}
