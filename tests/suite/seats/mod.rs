//! `bestplan seats` as a head TA uses it.

use crate::common::Folder;
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub(crate) fn hall(rows: usize, columns: usize) -> String {
    format!("{}\n", ".".repeat(columns)).repeat(rows)
}

pub(crate) fn roster(students: usize, more: impl Fn(usize) -> &'static str) -> String {
    let lines = (0..students).map(|at| format!("{at:05},Student {at},{}\n", more(at)));
    format!("id,name,needs,apart,room,seat,paper\n{}", lines.collect::<String>())
}

pub(crate) fn column(plan: &Value, key: &str) -> Vec<String> {
    let text = |given: &Value| given[key].as_str().map_or(given[key].to_string(), str::to_owned);
    plan["assignments"].as_array().unwrap().iter().map(text).collect()
}

fn counts(plan: &Value, key: &str) -> Vec<usize> {
    let mut counts = BTreeMap::new();
    column(plan, key).into_iter().for_each(|value| *counts.entry(value).or_insert(0) += 1);
    counts.into_values().collect()
}

fn labels(plan: &Value) -> Vec<&str> {
    plan["rooms"][0]["seats"].as_array().unwrap().iter().map(|seat| seat["label"].as_str().unwrap()).collect()
}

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
fn an_impossible_exam_gives_the_cause_and_a_remedy() {
    let here = Folder::with(&[("r.txt", "LL.\n.x.\nx..\n")]);
    for (students, more, flags, reason) in [
        (6, "", "", "6 don't fit; 5 do, or 7 with --rule none"),
        (2, "left", "", "2 need a left-handed seat and at most 1 can be used at once"),
        (2, ",twins", "", "2 share the apart value \"twins\" and at most 1"),
        (2, ",,,A1", "", "the same seat"),
        (1, "left;back", "", "1 needs a back, left-handed seat (Student 0), but there is no such seat"),
        (1, "back", "--free-rows 3", "in free rows"),
        (5, "", "--spare 1", "or 5 without --spare"),
    ] {
        here.write("s.csv", roster(students, |_| more));
        let plan = here.plan(&format!("seats r.txt --roster s.csv --rule sides {flags}"));
        assert_eq!(plan["status"], "impossible");
        assert!(plan["reason"].as_str().unwrap().contains(reason), "{}", plan["reason"]);
    }
}

#[test]
fn rooms_fill_evenly_or_in_order() {
    let here = Folder::with(&[("a.txt", &hall(10, 20)), ("b.txt", &hall(10, 10)), ("c.txt", &hall(2, 10))]);
    here.write("s.csv", roster(80, |at| if at == 0 { ",,c" } else { "" }));
    let line = "seats a.txt b.txt c.txt --roster s.csv";
    assert_eq!(counts(&here.plan(line), "room"), [50, 25, 5]);
    assert_eq!(counts(&here.plan(&format!("{line} --reserve c")), "room"), [53, 26, 1]);
    assert_eq!(counts(&here.plan(&format!("{line} --fill order --spare a:30")), "room"), [70, 9, 1]);
}

#[test]
fn free_seats_are_spread_and_needed_ones_go_last() {
    let here = Folder::with(&[("r.txt", &"L...........\n".repeat(12))]);
    here.write("s.csv", roster(31, |at| if at == 0 { "left" } else { "" }));
    let plan = here.plan("seats r.txt --roster s.csv --seed 1");
    assert_eq!(column(&plan, "x").iter().filter(|x| *x == "0").count(), 1);
    let in_front = column(&plan, "y").iter().filter(|y| y.parse::<u32>().unwrap() < 6).count();
    assert!((13..=18).contains(&in_front), "{in_front}");
}

#[test]
fn the_seed_alone_decides_the_shuffle() {
    let here = Folder::with(&[("a.txt", &hall(8, 9)), ("b.txt", &hall(8, 8)), ("s.csv", &roster(25, |_| ""))]);
    let line = "seats a.txt b.txt --roster s.csv --rule distance=2.1 --versions 2 --json";
    let fresh = here.run(line);
    assert_eq!(here.run(&format!("{line} --threads 1 --seed {}", fresh.json()["seed"])).out, fresh.out);
    assert_ne!(column(&here.run(line).json(), "seat"), column(&fresh.json(), "seat"));
}

#[test]
fn enough_versions_part_all_touching_seats() {
    let here = Folder::with(&[("r.txt", &hall(6, 8))]);
    for (students, flags, alike) in [
        (24, "--versions 2", 0),
        (24, "--versions 3", 0),
        (48, "--rule none --versions 4", 0),
        (24, "--versions 1", 20),
    ] {
        here.write("s.csv", roster(students, |_| ""));
        let plan = here.plan(&format!("seats r.txt --roster s.csv --seed 2 {flags}"));
        let dealt = counts(&plan, "version");
        assert_eq!(plan["same_version_pairs"], alike, "{flags}");
        assert!(dealt.iter().all(|&count| count == students / dealt.len()), "{flags}: {dealt:?}");
    }
}

#[test]
fn mixed_subjects_fill_a_hall() {
    let here = Folder::with(&[
        ("r.txt", &hall(9, 12)),
        ("s.csv", &roster(108, |at| [",,,,art", ",,,,law", ",,,,maths"][at % 3])),
    ]);
    assert_eq!(column(&here.plan("seats r.txt --roster s.csv --mix Paper"), "seat").len(), 108);
    here.run("seats r.txt --roster s.csv --mix paper --spread").refused(&["--mix"]);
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

#[test]
fn a_room_too_hard_to_prove_gets_a_plan_and_a_bound() {
    let plan = Folder::with(&[("r.txt", &hall(60, 60))]).plan("seats r.txt --rule distance=3.3 --time-limit 0");
    assert_eq!(plan["status"], "best_found");
    assert!(plan["capacity"].as_u64() >= Some(300) && plan["bound"].as_u64() <= Some(450), "{}", plan["bound"]);
}

#[test]
fn check_fails_an_altered_plan() {
    let here =
        Folder::with(&[("r.txt", "L...\n....\n"), ("s.csv", &roster(3, |at| if at == 0 { "left" } else { "" }))]);
    let plan = here.plan("seats r.txt --roster s.csv");
    let moved = |at: usize, seat: &str, x: u32| json!({"id": plan["assignments"][at]["id"], "name": plan["assignments"][at]["name"], "room": "r", "seat": seat, "x": x, "y": 0, "version": null});
    for (path, value, fault) in [
        ("/assignments/1", moved(1, "A2", 1), "clash"),
        ("/assignments/1", moved(1, "A1", 0), "twice"),
        ("/assignments/0", moved(0, "A4", 3), "needs left"),
        ("/assignments/1/seat", json!("Z9"), "no usable seat"),
        ("/assignments", json!([]), "3 students have 0 seats"),
        ("/capacity", json!(5), "don't agree"),
        ("/status", json!("impossible"), "there is one"),
        ("/assignments/0/email", json!("other@example.edu"), "e-mail"),
        ("/rooms/0/pairs/0", json!(["A1", "A4"]), "A"),
    ] {
        let mut altered = plan.clone();
        *altered.pointer_mut(path).unwrap() = value;
        let check = here.pipe("check -", altered.to_string());
        assert!(
            check.code == 1 && check.out.lines().any(|line| line.starts_with("FAULT") && line.contains(fault)),
            "{path}: {check:?}"
        );
    }
}

#[test]
fn names_stay_text_in_every_output() {
    let names = "name\n=1+1\n<script>alert(1)</script>\n\"Lee, \"\"Al\"\"\"\n김하늘\n";
    let here = Folder::with(&[("r.txt", &hall(3, 5)), ("s.csv", names)]);
    let plan = here.plan("seats r.txt --roster s.csv -o p.csv -o p.xlsx -o p.html -o p.svg");
    assert!(here.read("p.csv").starts_with("\u{feff}id,name,email,room,seat,version\n,'=1+1,"));
    assert!(here.read("p.html").contains("&lt;script&gt;") && !here.read("p.html").contains("<script>"));
    for saved in ["p.csv", "p.xlsx"] {
        assert_eq!(column(&here.plan(&format!("seats r.txt --keep {saved}")), "name"), column(&plan, "name"));
    }
    here.write("s.csv", "id,name\n20260017,Ada Alder\n");
    here.plan("seats r.txt --roster s.csv --door-list id -o p.html");
    assert!(here.read("p.html").contains("<span>•••0017</span>") && !here.read("p.html").contains("20260017"));
}

#[test]
fn bad_flags_are_refused_and_nothing_is_lost() {
    let here = Folder::with(&[
        ("a.txt", "...\n"),
        ("b.txt", "...\n..o\n"),
        ("c.txt", "...\n"),
        ("s.csv", &roster(9, |_| "")),
        ("old.csv", "kept"),
    ]);
    here.run("seats a.txt b.txt").refused(&["b.txt, line 2, column 3"]);
    here.run("seats a.txt c.txt --broken A1").refused(&["a and c each have", "a:A1"]);
    here.run("seats a.txt --rule hall:sides").refused(&["no room \"hall\""]);
    here.run("seats a.txt --roster s.csv -o ./s.csv").refused(&["is an input"]);
    here.run("seats a.txt -o plan.pdf").refused(&[".html"]);
    assert_eq!(here.run("seats a.txt --roster s.csv -o old.csv").code, 1);
    assert_eq!(here.read("old.csv"), "kept");
}
