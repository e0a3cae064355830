//! Who sits where, and what is said when not everyone can.

use super::{column, hall, roster};
use crate::common::Folder;
use serde_json::Value;
use std::collections::BTreeMap;

fn counts(plan: &Value, key: &str) -> Vec<usize> {
    let mut counts = BTreeMap::new();
    for value in column(plan, key) {
        *counts.entry(value).or_insert(0) += 1;
    }
    counts.into_values().collect()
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

/// The seats can hold all 18, but the teams leave so little slack that neither a count nor a first try settles it.
#[test]
fn a_search_that_is_stopped_says_that_it_does_not_know() {
    let teams = [",a", ",b", ",c", ",d", ",e", ",f"];
    let here = Folder::with(&[("r.txt", &hall(6, 6)), ("s.csv", &roster(18, |at| teams[at % 6]))]);
    let line = "seats r.txt --roster s.csv --seed 1";
    let stopped = here.run(&format!("{line} --time-limit 0 --json"));
    let plan = stopped.json();
    assert_eq!((stopped.code, plan["status"].as_str()), (1, Some("unknown")));
    assert!(plan["reason"].as_str().unwrap().contains("neither a seating nor a proof"), "{}", plan["reason"]);
    assert!(column(&plan, "seat").is_empty());
    assert!(here.run(&format!("{line} --time-limit 0")).out.contains("Unknown: the search stopped"));

    let remedy = &plan["remedies"][0];
    assert_eq!(remedy["flag"], "time-limit");
    let mended = here.plan(&format!("{line} --time-limit {}", remedy["value"].as_str().unwrap()));
    assert_eq!(mended["status"], "optimal");
}

#[test]
fn students_side_by_side_never_share_a_version() {
    // Rows of seven that bend through a quarter of a circle, so that no pattern of columns fits them.
    let curved = (0..28).map(|at| {
        let (radius, angle) = (f64::from(4 + at / 7), f64::from(at % 7) / f64::from(4 + at / 7));
        format!(
            "{},{},{:.2},{:.2}\n",
            ["A", "B", "C", "D"][at as usize / 7],
            at % 7 + 1,
            radius * angle.sin(),
            radius * angle.cos()
        )
    });
    let curved = format!("row,seat,x,y\n{}", curved.collect::<String>());
    for (room, students, desk) in
        [(".._.._..\n".repeat(4), 22, 2), ("..._...\n".repeat(5), 30, 3), (hall(5, 7), 33, 7), (curved, 28, 7)]
    {
        let here = Folder::with(&[("r.txt", &room), ("s.csv", &roster(students, |_| ""))]);
        for (versions, seed) in [(2, 1), (2, 2), (3, 1)] {
            let plan =
                here.plan(&format!("seats r.txt --roster s.csv --rule none --versions {versions} --seed {seed}"));
            let dealt = Vec::from_iter(column(&plan, "seat").into_iter().zip(column(&plan, "version")));
            for (seat, version) in &dealt {
                let (row, number) = (&seat[..1], seat[1..].parse::<usize>().unwrap());
                let next = (format!("{row}{}", number + 1), version.clone());
                assert!(number % desk == 0 || !dealt.contains(&next), "{seat} with {versions} versions in\n{room}");
            }
            let copies = counts(&plan, "version");
            assert!(copies.iter().all(|&count| count.abs_diff(students / versions) <= 1), "{copies:?}");
        }
    }
}

#[test]
fn the_report_draws_no_room_that_is_not_used() {
    let here = Folder::with(&[("a.txt", &hall(2, 6)), ("b.txt", &hall(2, 6)), ("s.csv", &roster(3, |_| ""))]);
    let report = here.run("seats a.txt b.txt --roster s.csv --fill order").out;
    assert!(report.contains("\nb: not used\n") && report.matches(" front").count() == 1, "{report}");
    assert_eq!(here.run("seats a.txt b.txt").out.matches(" front").count(), 2);
}
