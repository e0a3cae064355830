//! What a release promises: the docs' commands run, saved plans open, and files past a limit are refused.

mod api;
mod snapshots;

use crate::common::{Folder, project};
use bestplan::{Format, Plan};
use serde_json::Value;
use std::io::{Cursor, Write};
use std::path::PathBuf;

/// The `bestplan` commands in a page's shell blocks, without that word.
fn commands_in(page: &str) -> Vec<String> {
    let text = page.replace("\r\n", "\n").replace("\\\n", "");
    let lines = text.split("```sh\n").skip(1).flat_map(|block| block.split("```").next().unwrap().lines());
    let commands =
        lines.filter_map(|line| line.strip_prefix("bestplan ").or(line.strip_prefix("cargo run --release -- ")));
    commands.map(|line| line.replace(" examples/", " @examples/")).collect()
}

/// Whether the command has printed and saved what it is for.
fn did_its_job(here: &Folder, words: &[&str], out: &str) -> bool {
    let is_saved = |name: &str| {
        let start = match Format::of_file(name).unwrap() {
            Format::Json => return here.run(&format!("check {name}")).code == 0,
            Format::Html => "<!DOCTYPE html>",
            Format::Svg => "<svg",
            Format::Xlsx => "PK",
            _ => return here.read(name).lines().count() > 1,
        };
        std::fs::read(here.path(name)).unwrap().starts_with(start.as_bytes())
    };
    let printed = match words {
        ["seats", ..] => out.contains("(proved).") && (out.contains("\nSeated ") || out.contains("\nCapacity: ")),
        ["lineup", ..] => out.starts_with("The best ") || out.starts_with("Nobody has numbers yet."),
        ["attack", ..] if words.contains(&"--options-at") => out.starts_with("The options of"),
        ["attack", ..] => out.contains("(proved"),
        ["check", ..] => out.ends_with("The plan passes.\n"),
        ["completions", ..] => out.contains("--time-limit"),
        ["serve", ..] => out.contains("--no-open"),
        ["judge", problem, "--generate", ..] => here.pipe(&format!("judge {problem}"), out).code == 0,
        ["judge", problem, file, ..] => {
            let answers = here.run(&format!("judge {problem} {file}")).out;
            let is_shown = |answer: &str| out.split(|c: char| !c.is_ascii_digit()).any(|number| number == answer);
            !answers.is_empty() && answers.lines().all(is_shown)
        }
        _ => false,
    };
    printed && words.windows(2).filter(|pair| pair[0] == "-o").all(|pair| is_saved(pair[1]))
}

#[test]
fn the_commands_in_the_docs_do_their_jobs() {
    let pages = project("docs").read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let mut commands = 0;
    for page in pages.chain([project("README.md")]) {
        let here = Folder::with(&[]);
        for line in commands_in(&std::fs::read_to_string(&page).unwrap()) {
            let words: Vec<&str> = line.split_whitespace().collect();
            let run = match words[0] {
                "serve" if !cfg!(feature = "serve") => continue,
                // The server never ends, so only its flags are tried here.
                "serve" => here.run(&format!("{line} --help")),
                // A proof that takes a second takes a minute in a test build, so it may be cut short.
                "lineup" => here.run(&format!("{line} --time-limit 20")),
                _ => here.run(&line),
            };
            assert!(run.code == 0 && did_its_job(&here, &words, &run.out), "{page:?}: {line}: {run:?}");
            commands += 1;
        }
    }
    assert!(commands > 20);
}

#[test]
fn every_command_has_an_example_in_its_help() {
    for command in ["", "lineup", "seats", "attack", "check", "judge", "completions"] {
        assert!(
            Folder::with(&[])
                .run(&format!("{command} --help"))
                .out
                .contains(&format!("Example:\n  bestplan {command}"))
        );
    }
}

/// Whether everything in `old` is still in `new`.
fn is_within(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => old.iter().all(|(key, old)| key == "format" || is_within(old, &new[key])),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_within(old, new))
        }
        // The page writes 1.0 as 1.
        (Value::Number(old), Value::Number(new)) if old.is_f64() != new.is_f64() => old.as_f64() == new.as_f64(),
        _ => old == new,
    }
}

/// Each saved plan, and each document of the page.
fn saved_files() -> Vec<PathBuf> {
    let files = ["tests/saved", "web/tests/saved"].into_iter().flat_map(|folder| project(folder).read_dir().unwrap());
    files.map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn format_1_plans_open_whole_pass_and_are_written_in_every_format() {
    let files = saved_files();
    assert!(files.len() >= 15, "{files:?}");
    for file in files {
        let saved = std::fs::read(&file).unwrap();
        let plan = Plan::read(&saved[..]).unwrap_or_else(|error| panic!("{file:?}: {error}"));
        assert!(plan.check().passed(), "{file:?}: {:?}", plan.check());

        let old: Value = serde_json::from_slice(&saved).unwrap();
        let old = if old["kind"] == "document" { &old["plan"] } else { &old };
        let new = serde_json::from_slice(&plan.write(Format::Json).unwrap()).unwrap();
        assert!(is_within(old, &new), "{file:?}");

        for format in [Format::Text, Format::Csv, Format::Xlsx, Format::Svg, Format::Html] {
            assert!(plan.write(format).is_ok_and(|bytes| !bytes.is_empty()), "{file:?} as {format:?}");
        }
        assert_eq!(plan.write(Format::Xml).is_ok(), old["kind"] == "scan", "{file:?}");
    }
    assert_eq!(Folder::with(&[]).plan("seats --keep @tests/saved/seats-1.json")["changes"], serde_json::json!([]));
}

#[test]
fn a_damaged_plan_is_refused_or_drawn_without_a_panic() {
    for (kind, path, value, opens) in [
        ("attack-positions", "/problem/positions/span/1", Value::from(u32::MAX), false),
        ("attack-positions", "/route/0/success", Value::from(1e300), true),
        ("seats", "/problem/rooms/0/seats/0/row", Value::from(u64::MAX), false),
        ("seats", "/problem/rooms/0/pitch/0", Value::from(0), false),
    ] {
        let mut saved: Value =
            serde_json::from_slice(&std::fs::read(project(&format!("tests/saved/{kind}-1.json"))).unwrap()).unwrap();
        *saved.pointer_mut(path).unwrap() = value;
        let page = Plan::read(saved.to_string().as_bytes()).and_then(|plan| plan.write(Format::Html));
        assert_eq!(page.is_ok(), opens, "{path}");
    }
}

#[test]
fn files_past_a_limit_are_refused() {
    let here = Folder::with(&[("r.txt", "..\n"), ("chairs.csv", "row,seat,count\n,,999999999\n")]);
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive
        .start_file("xl/sharedStrings.xml", zip::write::SimpleFileOptions::default().compression_level(Some(1)))
        .unwrap();
    (0..257).for_each(|_| archive.write_all(&[b' '; 1 << 20]).unwrap());
    here.write("huge.xlsx", archive.finish().unwrap().into_inner());
    here.run("lineup huge.xlsx").refused(&["inflates", "limit"]);
    here.run("seats chairs.csv").refused(&["line 2", "limit"]);
    here.pipe("seats r.txt --roster -", format!("id,name\n1,{}", "a".repeat(2 << 20))).refused(&["line 2", "limit"]);
    here.pipe("seats -", ".".repeat(9 << 20)).refused(&["limit"]);
    here.pipe("judge 3976", " ".repeat(17 << 20)).refused(&["blanks"]);
    here.pipe("check -", "[".repeat(100_000)).refused(&["not a saved plan"]);
    here.pipe("check -", r#"{"format": 2, "kind": "seats"}"#).refused(&["newer"]);
}
