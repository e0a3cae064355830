//! The table reader, through rosters saved in many ways.

mod columns;
mod rows;
mod workbooks;

use crate::common::{Folder, utf16};
use crate::seats::{column, hall};
use serde_json::{Value, json};

/// What a roster came to.
struct Read {
    /// Each as `id|name`, with `|needs` if they have any.
    students: Vec<String>,
    warnings: String,
}

fn roster(bytes: impl AsRef<[u8]>, flags: &str) -> Read {
    let here = Folder::with(&[("r.txt", &format!("L.W.....\n{}", hall(4, 8)))]);
    here.write("roster.xls", bytes);
    let plan = here.plan(&format!("seats r.txt --rule none --roster roster.xls {flags}"));
    let text = |value: &Value| value.as_str().unwrap_or("").to_owned();
    let texts = |list: &Value| list.as_array().into_iter().flatten().map(text).collect::<Vec<_>>();
    let student = |one: &Value| [vec![text(&one["id"]), text(&one["name"])], texts(&one["needs"])].concat().join("|");
    let students = plan["problem"]["students"].as_array().unwrap().iter().map(student).collect();
    Read { students, warnings: texts(&plan["warnings"]).join("\n") }
}

fn read(bytes: impl AsRef<[u8]>, flags: &str) -> Vec<String> {
    roster(bytes, flags).students
}

fn refused(bytes: impl AsRef<[u8]>, parts: &[&str]) {
    let here = Folder::with(&[("r.txt", &hall(4, 8))]);
    here.write("roster.xls", bytes);
    here.run("seats r.txt --roster roster.xls").refused(parts);
}

impl Read {
    /// With no `parts`, there must be no warning.
    #[track_caller]
    fn is(&self, students: &[&str], parts: &[&str]) {
        assert_eq!(self.students, students, "{}", self.warnings);
        assert_eq!(self.warnings.is_empty(), parts.is_empty(), "{}", self.warnings);
        for part in parts {
            assert!(self.warnings.contains(part), "no {part:?} in {}", self.warnings);
        }
    }
}

#[test]
fn an_ordinary_file_reads_like_a_clean_one() {
    let clean = "Student ID,Name\n00123,\"Muñoz, Zoé\"\n00124,Bo Elm\n";
    let tabs = clean.replace(',', "\t").replace("z\t", "z,");
    for bytes in [
        clean.into(),
        clean.replace('\n', "\r").into(),
        format!("\u{feff}Midterm list\r\n\r\n{}\r\n,\r\nTotal,\r\n", clean.replace('\n', "\r\n\r\n")).into(),
        format!("sep=;\n{}", tabs.replace('\t', ";")).into(),
        format!("```csv\n{}```", clean.replace(",\"", ", \"").replace("Student ID", " STUDENT_id ")).into(),
        utf16(&tabs),
        utf16(&tabs)[2..].to_vec(),
        encoding_rs::WINDOWS_1252.encode(clean).0.into_owned(),
    ] {
        assert_eq!(read(&bytes, ""), ["00123|Muñoz, Zoé", "00124|Bo Elm"], "{}", String::from_utf8_lossy(&bytes));
    }
    assert_eq!(read(encoding_rs::EUC_KR.encode("학번,성명\n01,김하늘\n").0, ""), ["01|김하늘"]);
    assert_eq!(read(encoding_rs::EUC_KR.encode("이바다\n").0, ""), ["|이바다"]);
    assert_eq!(read(encoding_rs::SHIFT_JIS.encode("学籍番号,氏名\n01,山田 そら\n").0, ""), ["01|山田 そら"]);
}

#[test]
fn course_systems_exports_open_untouched() {
    let canvas = "Student,ID,SIS User ID,SIS Login ID,Quiz\n,,,,Manual Posting\n  Points Possible,,,,5\n\"Elm, Bo\",1,007,bo,4\n\"Elm, Bo\",2,,bo2,\n\"Student, Test\",3,,f00d,\n";
    assert_eq!(read(canvas, ""), ["007|Elm, Bo", "bo2|Elm, Bo"]);
    assert_eq!(
        read("First name,Last name,ID number,Email address\nBo,Elm,,bo@example.edu\n", ""),
        ["bo@example.edu|Bo Elm"]
    );
    assert_eq!(read("Elm, Bo\nElm, Bo\nAda Reed\n", ""), ["|Elm, Bo", "|Elm, Bo", "|Ada Reed"]);
    assert_eq!(read("Name\nElm, Bo\n", ""), ["|Elm, Bo"]);
    assert_eq!(read("CS101 Midterm\n\nAda\nBo\n2 students\n", ""), ["|Ada", "|Bo"]);
    assert_eq!(read("Students,ID\nAda,1\n1 students,\n", ""), ["1|Ada"]);
    assert_eq!(read("Wer;Nummer\nBo;7\n", "--column name=Wer --column id=#2"), ["7|Bo"]);

    let here = Folder::with(&[("r.txt", &hall(2, 4)), ("s.csv", canvas), ("n.csv", "login,needs\nBO,back\n")]);
    let report = here.run("seats r.txt --roster s.csv").out;
    assert!(report.contains("SIS User ID as id") && report.contains("Skipped row 6"), "{report}");
    assert_eq!(column(&here.plan("seats r.txt --roster s.csv --needs n.csv"), "y")[0], "1");
}

#[test]
fn a_named_encoding_is_used_and_only_a_guess_is_warned_of() {
    use encoding_rs::{EUC_KR, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1252};
    let here = Folder::with(&[("r.txt", &hall(2, 4))]);
    for (encoding, labels, name) in [
        (EUC_KR, &["cp949", "MS949", "uhc", "euc_kr"][..], "김하늘"),
        (SHIFT_JIS, &["cp932", "shift-jis", "Shift_JIS"], "山田 そら"),
        (WINDOWS_1250, &["windows-1250", "cp1250"], "Łucja Żak"),
        (WINDOWS_1252, &["windows-1252", "latin-1"], "Zoé Muñoz"),
        (UTF_8, &["utf-8", "utf-8-sig"], "Zoé 김"),
    ] {
        here.write("s.csv", encoding.encode(&format!("id,name\n1,{name}\n")).0);
        for label in labels {
            let plan = here.plan(&format!("seats r.txt --roster s.csv --encoding {label}"));
            assert_eq!((column(&plan, "name"), &plan["warnings"]), (vec![name.to_owned()], &json!([])), "{label}");
        }
        let warnings = here.plan("seats r.txt --roster s.csv")["warnings"].to_string();
        assert_eq!(warnings.contains("s.csv: its encoding was guessed"), encoding != UTF_8, "{warnings}");
    }
    // The flag is for all the files, and a byte-order mark says better what this one is.
    here.write("s.csv", "\u{feff}id,name\n1,Zoé 김\n");
    assert_eq!(column(&here.plan("seats r.txt --roster s.csv --encoding cp949"), "name"), ["Zoé 김"]);
    here.write("s.csv", WINDOWS_1252.encode("id,name\n1,Al\n2,Zoé\n").0);
    here.run("seats r.txt --roster s.csv --encoding utf-8").refused(&["line 3", "not valid UTF-8", "--encoding"]);
    here.run("seats r.txt --roster s.csv --encoding morse").refused(&["\"morse\" is not a known encoding"]);
}

#[test]
fn a_wrong_or_ambiguous_table_names_its_row_and_cause() {
    let here = Folder::with(&[("r.txt", &hall(2, 4))]);
    for (text, parts) in [
        ("id,name\r\n\r\n1,\"A\r\nB\"\r\n\r\n1,C\r\n", ["line 6", "also on row 3"]),
        ("id,name\n1,\"Ann\n2,Bo\n", ["line 2", "never closes"]),
        ("id,name\n1,Elm, Bo\n", ["line 2", "3 cells"]),
        ("id,name,Name\n1,Al,Bo\n", ["line 2", "--column"]),
        ("3.5,1,A\n2.5,1,B\n", ["line 1", "no column for name"]),
        ("id,needs\n1,lfet\n", ["line 2", "did you mean \"left\""]),
        ("id,seat\n1,Q9\n", ["line 2", "no seat \"Q9\""]),
        ("id,name\n", ["s.csv", "no students"]),
        ("\n", ["s.csv", "is empty"]),
    ] {
        here.write("s.csv", text);
        here.run("seats r.txt --roster s.csv").refused(&parts);
    }
}
