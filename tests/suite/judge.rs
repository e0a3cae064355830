//! `bestplan judge` as a student uses it.

use crate::common::{Folder, project, utf16};
use serde_json::json;
use std::io::Read;

#[test]
fn pasted_text_reads_like_a_clean_file() {
    let here = Folder::with(&[]);
    for problem in ["17281", "1014", "3976"] {
        let clean = std::fs::read_to_string(project(&format!("examples/judge/{problem}.in"))).unwrap();
        let line = format!("judge {problem}");
        let answer = here.pipe(&line, &clean).out;
        assert!(!answer.is_empty());
        for pasted in [
            format!("\u{feff}{clean}"),
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', " \u{a0}\n\n\t"),
            clean.replace(' ', "\t"),
            clean.replace(' ', "\u{a0}"),
            clean.replace('x', "X"),
            clean.trim_end().to_owned(),
        ] {
            assert_eq!(here.pipe(&line, &pasted).out, answer, "{pasted:?}");
        }
        assert_eq!(here.pipe(&line, utf16(&clean)).out, answer);
    }
}

#[test]
fn wrong_input_is_refused_with_its_place() {
    let here = Folder::with(&[]);
    for (problem, input, place, cause) in [
        ("17281", "", "line 1, column 1", "end of the input"),
        ("17281", "2\n0 0 0 0 0 0 0 0 0\n", "line 3, column 1", "inning 2"),
        ("17281", "1\n0 0 0\n", "line 2, column 6", "found 3"),
        ("17281", "1\n0 0 5 0 0 0 0 0 0\n", "line 2, column 5", "0 to 4"),
        ("17281", "1\n1 1 1 1 1 1 1 1 1\n", "line 2, column 1", "never end"),
        ("17281", "999999999\n", "line 1, column 1", "limit"),
        ("1014", "1\n2 3\n...\n..\n", "line 4, column 3", "found 2"),
        ("1014", "1\r\n1 3\r\n.o.\r\n", "line 3, column 2", "broken"),
        ("1014", "1\n1 1\n.\n.\n", "line 4, column 1", "extra data"),
        ("1014", "1\n999999 999999\n", "line 2, column 8", "limit"),
        ("3976", "1\n2 1 -1 1 1\n", "line 2, column 5", "negative"),
        ("3976", "1\n2 1 18446744073709551617 1 1\n", "line 2, column 5", "too large"),
        ("3976", "1\n2 1 1 1 1\n1 1\n", "line 3, column 3", "found more"),
        ("3976", "1\n2 1 1 1 1\n1\n1\n1\n1\n\n 7", "line 8, column 2", "extra data"),
    ] {
        here.pipe(&format!("judge {problem}"), input).refused(&["standard input", place, cause, "hint:"]);
    }
}

#[test]
fn a_fault_deep_in_a_long_line_has_its_column() {
    let (here, row) = (Folder::with(&[]), "123 ".repeat(199_999));
    let start = format!("1\n200000 1 1 1 1\n{row}\r\n{row}\r\n{row}\r\n");
    assert_eq!(here.pipe("judge 3976", format!("{start}{row}")).out, format!("{}\n", 123 * 199_999 + 2));
    let (head, tail) = row.split_at(600_000);
    here.pipe("judge 3976", format!("{start}{head}1x3 {tail}")).refused(&["line 6, column 600001", "\"1x3\""]);
    here.pipe("judge 3976", format!("{start}{head}\n")).refused(&["line 6, column 600001", "found 150000"]);
}

#[test]
fn totals_past_32_bits_are_exact() {
    let row = "1000000000 ".repeat(9) + "\n";
    let input = format!("1\n10 1000000000 1000000000 999999999 1000000000\n{}", row.repeat(4));
    assert_eq!(Folder::with(&[]).pipe("judge counterattack", input).out, "10999999999\n");
}

#[test]
fn plans_count_from_one() {
    let here = Folder::with(&[]);
    let cases = |line: &str, input: &str| here.pipe(line, input).json()["cases"].clone();
    assert_eq!(
        cases("judge 11014 --json", "1\n1 2\n..\n"),
        json!([{"answer": 1, "seats": [[1, 2]], "pairs": [[[1, 1], [1, 2]]]}])
    );
    assert_eq!(cases("judge 3976 --json", "1\n2 1 9 9 1\n1\n9\n9\n9\n"), json!([{"answer": 3, "carriers": [1, 2]}]));
    assert_eq!(cases("judge baseball --json", "1\n4 0 0 0 0 0 0 0 0")[0]["order"], json!([2, 3, 4, 1, 5, 6, 7, 8, 9]));
    assert_eq!(here.pipe("judge 1014 --codejam", "1\n1 3\n...").out, "Case #1: 2\n");
    assert!(here.pipe("judge 1014 --explain", "1\n1 4\n...x").out.contains("  O.Ox\n"));
}

#[test]
fn generated_inputs_are_valid_and_follow_the_seed() {
    let here = Folder::with(&[]);
    for problem in ["17281", "1014", "3976"] {
        let make = |seed: u32| here.run(&format!("judge {problem} --generate small --seed {seed}")).out;
        assert_eq!(make(1), make(1));
        assert_ne!(make(1), make(2));
        (0..5).for_each(|seed| assert_eq!(here.pipe(&format!("judge {problem}"), make(seed)).code, 0));
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let here = Folder::with(&[]);
    let mut child = here.command("judge 3976 --generate max").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let done = child.wait_with_output().unwrap();
    assert!(done.status.success() && done.stderr.is_empty());
}
