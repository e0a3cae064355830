//! Classes that only just fit, or only just don't.

use crate::common::Folder;
use crate::seats::{column, hall, warnings};
use std::collections::BTreeSet;

fn class(students: usize, line: impl Fn(usize) -> String) -> String {
    let lines: String = (0..students).map(|at| format!("s{at},Student {at},{}\n", line(at))).collect();
    format!("id,name,apart,paper\n{lines}")
}

#[test]
fn teams_fill_every_seat() {
    let teams = class(36, |at| format!("team {},", at / 4));
    let here = Folder::with(&[("r.txt", &hall(6, 6)), ("s.csv", &teams)]);
    for seed in 0..5 {
        assert_eq!(here.plan(&format!("seats r.txt --roster s.csv --rule none --seed {seed}"))["status"], "optimal");
    }
}

#[test]
fn a_team_that_cannot_be_parted_is_proved_so() {
    // Only the four corners are three apart.
    let team = |size: usize| class(10, |at| if at < size { "team," } else { "," }.to_owned());
    let here = Folder::with(&[("r.txt", &hall(4, 4)), ("four.csv", &team(4)), ("five.csv", &team(5))]);
    assert_eq!(here.plan("seats r.txt --roster four.csv --rule none")["status"], "optimal");
    assert_eq!(here.plan("seats r.txt --roster five.csv --rule none")["status"], "impossible");
}

#[test]
fn two_versions_do_for_a_half_full_room() {
    let here = Folder::with(&[("r.txt", &hall(10, 12)), ("s.csv", &class(60, |_| ",".into()))]);
    assert_eq!(here.plan("seats r.txt --roster s.csv --rule none --versions 2 --seed 1")["same_version_pairs"], 0);
}

#[test]
fn mixed_subjects_fill_the_first_rooms_to_the_last_seat() {
    let rooms: String = (1..=8).map(|number| format!("Hall {number},4,6\n")).collect();
    let students = class(96, |at| format!(",p{}", at % 4));
    let here = Folder::with(&[("halls.csv", &format!("room,rows,columns\n{rooms}")), ("s.csv", &students)]);
    let plan = here.plan("seats halls.csv --roster s.csv --mix paper --fill order --seed 1");
    assert_eq!(BTreeSet::from_iter(column(&plan, "room")).len(), 4);
    assert_eq!(plan["packets"].as_array().unwrap().len(), 8);
    assert_eq!(warnings(&plan), "");
}

#[test]
fn too_many_students_are_told_the_seats_lacking_and_a_rule_that_would_do() {
    let here = Folder::with(&[("r.txt", &hall(4, 4)), ("s.csv", &class(7, |_| ",".into()))]);
    let plan = here.plan("seats r.txt --roster s.csv --rule around");
    let reason = plan["reason"].as_str().unwrap();
    assert!(reason.contains("3 more") && reason.contains("--rule diagonals"), "{reason}");
}

#[test]
fn mixing_on_movable_chairs_is_warned_of() {
    let chairs = "row,seat,x,y,count\n,,,,4\n";
    let here = Folder::with(&[("r.csv", chairs), ("s.csv", &class(4, |at| format!(",p{}", at % 2)))]);
    assert!(warnings(&here.plan("seats r.csv --roster s.csv --mix paper")).contains("does nothing on the movable"));
}

#[test]
fn mixed_subjects_share_a_rooms_edges() {
    // One subject has 12 seats here, but three have fewer than 36: they can't each have the corners.
    let subjects = |students: usize| class(students, |at| format!(",p{}", at % 3));
    let here = Folder::with(&[("r.txt", &hall(7, 10)), ("fits.csv", &subjects(31)), ("more.csv", &subjects(33))]);
    let plan =
        |roster: &str| here.plan(&format!("seats r.txt --roster {roster} --mix paper --rule distance=2.5 --seed 1"));
    assert_eq!(plan("fits.csv")["status"], "optimal");
    assert!(plan("more.csv")["reason"].as_str().unwrap().starts_with("33 don't fit; at most 32 do"));
}
