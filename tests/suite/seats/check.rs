//! `bestplan check` on seat plans that have been altered.

use super::roster;
use crate::common::Folder;
use serde_json::json;

#[test]
fn check_fails_an_altered_plan() {
    let here =
        Folder::with(&[("r.txt", "L...\n....\n"), ("s.csv", &roster(3, |at| if at == 0 { "left" } else { "" }))]);
    let plan = here.plan("seats r.txt --roster s.csv");
    let moved = |at: usize, seat: &str, x: u32| {
        let mut given = plan["assignments"][at].clone();
        given["seat"] = json!(seat);
        given["x"] = json!(x);
        given["y"] = json!(0);
        given
    };
    for (path, value, fault) in [
        ("/assignments/1", moved(1, "A2", 1), "clash"),
        ("/assignments/1", moved(1, "A1", 0), "twice"),
        ("/assignments/0", moved(0, "A4", 3), "needs left"),
        ("/assignments/1/seat", json!("Z9"), "no usable seat"),
        ("/assignments", json!([]), "3 students have 0 seats"),
        ("/capacity", json!(5), "don't agree"),
        ("/status", json!("impossible"), "there is one"),
        ("/assignments/0/email", json!("other@example.edu"), "e-mail"),
        ("/rooms/0/pairs", json!([["A1", "A4"]]), "the proof for r has a pair of seats that don't clash"),
        ("/rooms/0/pairs", json!([["A1", "A2"], ["A2", "A3"]]), "A2 in r is used twice"),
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
fn check_asks_for_the_proof_wherever_the_rule_has_one() {
    let here = Folder::with(&[("r.txt", "..._..\n..._..\n")]);
    for (rule, code) in [("diagonals", 1), ("cross", 1), ("sides", 1), ("around", 0)] {
        let mut plan = here.plan(&format!("seats r.txt --rule {rule}"));
        plan["rooms"][0]["pairs"].as_array_mut().unwrap().pop();
        let check = here.pipe("check -", plan.to_string());
        assert_eq!((check.code, check.out.contains("lacks the proof")), (code, code == 1), "{rule}: {check:?}");
    }
}
