//! The real binary, running a real program.

use crate::common::{Folder, Run, project, wait_until};
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

/// The student's program, compiled once and quoted for a command line.
static PROGRAM: LazyLock<String> = LazyLock::new(|| {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("student{}", std::env::consts::EXE_SUFFIX));
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition", "2024", "-C", "opt-level=1", "-o"]).arg(&program);
    assert!(rustc.arg(project("tests/suite/judge_trial/program.rs")).status().unwrap().success());
    shlex::try_quote(program.to_str().unwrap()).unwrap().into_owned()
});

fn line(problem: &str, flags: &str, slip: &str) -> String {
    format!("judge {problem} --test --seed 1 {flags} -- {} {problem} {slip}", *PROGRAM)
}

/// For a program that will fail, and so end the test long before this time limit.
fn failing(here: &Folder, problem: &str, flags: &str, slip: &str) -> Run {
    let run = here.run(&line(problem, &format!("--time-limit 600 {flags}"), slip));
    assert_eq!(run.code, 1, "{run:?}");
    run
}

/// Each process that lingers holds a lock on this file.
fn wait_until_all_have_ended(here: &Folder) {
    let alive = std::fs::File::open(here.path("alive")).unwrap();
    wait_until("the program and its child have ended", || alive.try_lock().is_ok());
}

#[test]
fn a_right_program_exits_0() {
    let here = Folder::with(&[]);
    for (flags, slip) in [("", "none"), ("--codejam", "codejam")] {
        let run = here.run(&line("1014", &format!("--json --time-limit 0.3 {flags}"), slip));
        assert_eq!(run.code, 0, "{run:?}");
        assert!(run.json()["tried"].as_u64().unwrap() > 0 && run.json().get("input").is_none());
    }
    let run = here.run(&line("1014", "--time-limit 0.000001", "none"));
    assert!(run.out.starts_with("Too little was tried") && run.out.contains("Tried 1 input:"), "{run:?}");
}

#[test]
fn the_report_in_the_manual_is_what_the_command_prints() {
    let here = Folder::with(&[]);
    let run = failing(&here, "1014", "-o failing.in -o report.json", "one-diagonal");
    let manual = std::fs::read_to_string(project("docs/judge.md")).unwrap().replace("\r\n", "\n");
    assert!(manual.contains(&run.out), "{}", run.out);

    let saved: serde_json::Value = serde_json::from_str(&here.read("report.json")).unwrap();
    let input = here.read("failing.in");
    let keys = serde_json::json!({
        "verdict": "wrong_answer", "tried": 3, "seed": 1, "input": input, "expected": "1\n", "got": "2\n", "shrunk": true
    });
    assert_eq!(saved, keys);
    assert_eq!(failing(&here, "1014", "--json", "one-diagonal").json(), keys);
}

#[test]
fn a_long_input_is_saved_and_not_printed() {
    let here = Folder::with(&[]);
    let mut command = here.command(&line("3976", "--time-limit 600", "short-array"));
    let done = command.envs(["TMPDIR", "TMP"].map(|name| (name, here.path("")))).output().unwrap();
    let out = String::from_utf8(done.stdout).unwrap();
    assert!(out.len() < 2000, "{out}");
    let path = out.lines().find_map(|line| line.strip_prefix("The whole input is in ")).unwrap();
    assert!(std::fs::read_to_string(path).unwrap().starts_with("1\n1002 "));
    assert_eq!(here.path("").read_dir().unwrap().count(), 1);
}

#[test]
fn a_crash_shows_the_end_of_standard_error() {
    let out = failing(&Folder::with(&[]), "1014", "", "crash").out;
    assert!(out.starts_with("Crash: your program ended with exit status 101."), "{out}");
    assert!(out.contains("out of range") && !out.contains("debug 0") && !out.contains('\u{1b}'), "{out}");
}

#[test]
fn endless_output_is_a_finding() {
    for slip in ["flood", "flood-errors"] {
        let run = failing(&Folder::with(&[]), "1014", "--json", slip);
        assert!(run.json()["verdict"] == "endless_output" && run.out.len() < 2000, "{run:?}");
    }
}

#[test]
fn a_program_need_not_read_and_its_children_are_ended() {
    let here = Folder::with(&[]);
    for slip in ["never-reads", "leaves-child"] {
        let found = failing(&here, "1014", "--json", slip).json();
        assert_eq!((found["verdict"].as_str(), found["got"].as_str()), (Some("wrong_answer"), Some("7\n")));
    }
    wait_until_all_have_ended(&here);
}

#[test]
fn a_hang_is_found_past_a_short_time_limit() {
    let here = Folder::with(&[]);
    let run = here.run(&line("1014", "--time-limit 0.1", "hangs-with-child"));
    assert!(run.code == 1 && run.out.starts_with("Hang:"), "{run:?}");
    wait_until_all_have_ended(&here);
}

#[test]
#[cfg(unix)]
fn a_signal_ends_the_program_too() {
    for (signal, status) in [("INT", 130), ("TERM", 143)] {
        let here = Folder::with(&[]);
        let child = here.command(&line("1014", "", "hangs-with-child")).spawn().unwrap();
        wait_until("the program runs", || here.path("started").exists());
        assert!(Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap().success());
        let done = child.wait_with_output().unwrap();
        assert_eq!(done.status.code(), Some(status));
        assert!(done.stdout.starts_with(b"Nothing was tested"));
        wait_until_all_have_ended(&here);
    }
}

#[test]
fn a_command_that_cannot_start_gets_a_hint() {
    let here = Folder::with(&[("a.py", "print(1)"), ("a.cpp", "int main() {}"), ("solution", "")]);
    for (rest, words) in [
        ("-- 'python3 a.py'", "leave the quotes off"),
        ("-- a.py", "-- python3 a.py"),
        ("-- ./a.cpp", "g++"),
        ("-- solution", "needs its path"),
        ("-- ./missing", "check the name"),
        ("", "needs a program"),
        ("--time-limit 0 -- ./solution", "no time"),
        ("-o a.py -- python3 a.py", "overwritten"),
        ("--generate small -- ./solution", "cannot be used"),
    ] {
        here.run(&format!("judge 1014 --test {rest}")).refused(&[words]);
    }
    here.run("judge 1014 -- a.py").refused(&["put --test before"]);
}

#[test]
fn without_test_the_arguments_mean_what_they_did() {
    let here = Folder::with(&[("-room", "1\n1 3\n...\n")]);
    assert_eq!(here.run("judge 1014 --time-limit 0 -- -room").out, "2\n");
    here.run("judge 1014 -- python3 a.py").refused(&["--test"]);
    here.run("judge 1014 --json --codejam -- -room").refused(&["cannot be used"]);
}
