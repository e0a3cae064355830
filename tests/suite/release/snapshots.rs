//! What each command prints and saves for the examples, held in `tests/snapshots`.
//!
//! After a change that is meant, run the tests with `INSTA_UPDATE=always` and read the difference.

use crate::common::Folder;
use calamine::Reader;
use serde_json::Value;

#[track_caller]
fn compare(name: &str, text: &str) {
    insta::with_settings!(
        { snapshot_path => "../../snapshots", prepend_module_to_snapshot => false, omit_expression => true },
        { insta::assert_snapshot!(name, text) }
    );
}

/// The last digits of a score depend on the processor's vector instructions.
fn round(value: &mut Value) {
    match value {
        Value::Number(number) if number.is_f64() => *value = ((number.as_f64().unwrap() * 1e9).round() / 1e9).into(),
        Value::Array(items) => items.iter_mut().for_each(round),
        Value::Object(fields) => fields.values_mut().for_each(round),
        _ => {}
    }
}

/// A line for each key and for each object in a list, so that a difference is short.
fn json_lines(saved: &str) -> String {
    let mut plan: Value = serde_json::from_str(saved).unwrap();
    round(&mut plan);
    let lines = plan.as_object().unwrap().iter().map(|(key, value)| format!("{key}: {value}\n"));
    lines.collect::<String>().replace("},{", "},\n  {")
}

fn workbook_lines(path: &std::path::Path) -> String {
    let mut text = String::new();
    for (name, cells) in calamine::open_workbook_auto(path).unwrap().worksheets() {
        text += &format!("[{name}]\n");
        for row in cells.rows() {
            let shown = row.iter().map(|cell| match cell {
                calamine::Data::Float(number) => format!("{number:.6}"),
                other => format!("{:?}", other.to_string()),
            });
            text += &(shown.collect::<Vec<_>>().join(" ") + "\n");
        }
    }
    text
}

/// Runs `line`, and compares the report, the warnings and every file that it can save.
fn compare_outputs(here: &Folder, name: &str, line: &str) {
    let run = here.run(&format!("{line} -o {name}.json -o {name}.csv -o {name}.xlsx -o {name}.html"));
    compare(&format!("{name}-report"), &format!("exit {}\n{}{}", run.code, run.err, run.out));
    compare(&format!("{name}-json"), &json_lines(&here.read(&format!("{name}.json"))));
    if run.code == 0 {
        let sheets = workbook_lines(&here.path(&format!("{name}.xlsx")));
        compare(&format!("{name}-sheet"), &format!("{sheets}\n{}", rounded_csv(&here.read(&format!("{name}.csv")))));
        compare(&format!("{name}-html"), &here.read(&format!("{name}.html")).replace("><t", ">\n<t"));
    }
}

fn rounded_csv(text: &str) -> String {
    let cell = |cell: &str| match cell.parse::<f64>() {
        Ok(number) if cell.contains('.') && cell.len() > 12 => format!("{number:.9}"),
        _ => cell.to_owned(),
    };
    text.lines().map(|line| line.split(',').map(cell).collect::<Vec<_>>().join(",") + "\n").collect()
}

#[test]
#[cfg(feature = "serve")]
fn help() {
    for command in ["", "lineup", "seats", "attack", "check", "judge", "serve", "completions"] {
        let done = Folder::with(&[]).command(&format!("{command} --help")).env("COLUMNS", "110").output().unwrap();
        compare(format!("help-{command}").trim_end_matches('-'), &String::from_utf8(done.stdout).unwrap());
    }
}

#[test]
fn seats() {
    let here = Folder::with(&[]);
    let (north, roster) = ("@examples/seats/north.txt", "--roster @examples/seats/roster.csv --seed 1");
    let more = "@examples/seats/annex.csv --needs @examples/seats/needs.csv --versions 2 --spare north:2";
    compare_outputs(&here, "seats-capacity", &format!("seats {north}"));
    compare_outputs(&here, "seats", &format!("seats {north} {more} {roster}"));
    compare_outputs(&here, "seats-impossible", &format!("seats {north} {roster} --rule around"));
    let kept = here.run("seats --keep seats.json --broken north:D1");
    compare("seats-kept-report", &(kept.err + &kept.out));
}

#[test]
fn lineup() {
    let here = Folder::with(&[]);
    let league = "lineup @examples/lineup/rec-league.csv --batters 7 --running slowpitch --innings 7";
    compare_outputs(&here, "lineup", "lineup @examples/lineup/braves-2023.csv");
    compare_outputs(&here, "lineup-rules", &format!("{league} --run-cap 5 --in-a-row M=3 --pin Dev=3-5"));
    compare_outputs(&here, "lineup-impossible", &format!("{league} --in-a-row M=1 --in-a-row F=1"));
}

#[test]
fn attack() {
    let here = Folder::with(&[]);
    compare_outputs(&here, "attack-table", "attack @examples/attack/actions.csv");
    compare_outputs(&here, "attack", "attack @examples/attack/three-on-two.csv");
    compare_outputs(&here, "attack-options", "attack @examples/attack/three-on-two.csv --options-at 0");
}

#[test]
fn judge_and_check() {
    let here = Folder::with(&[]);
    for problem in ["17281", "1014", "3976"] {
        let answers = ["", "--codejam", "--json", "--explain"]
            .map(|style| here.run(&format!("judge {problem} @examples/judge/{problem}.in {style}")).out);
        let generated = here.run(&format!("judge {problem} --generate small --seed 7")).out;
        compare(&format!("judge-{problem}"), &(answers.concat() + &generated));
    }
    let kinds = ["seats", "lineup", "attack-table", "attack-positions"];
    compare("check", &kinds.map(|kind| here.run(&format!("check @tests/saved/{kind}-1.json")).out).join("\n"));
}
