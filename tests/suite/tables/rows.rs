//! Which rows of a roster are students. Everyone here is invented.

use super::{refused, roster};
use crate::common::Folder;
use crate::seats::{column, hall};
use rust_xlsxwriter::{Format, Workbook};

#[test]
fn staff_and_test_accounts_are_left_out_by_name() {
    let class =
        "id,name,Role\n1,Al,Student\n2,Bo,Teaching Assistant\n3,Cy,\"Student, Grader\"\n4,Di,Guest\n5,Test Student,";
    let parts = ["as staff: \"Bo\" (row 3)", "test account: \"Test Student\"", "seated, though their role"];
    roster(class, "").is(&["1|Al", "3|Cy", "4|Di"], &parts);
    assert_eq!(roster(class, "--column role=").students, ["1|Al", "2|Bo", "3|Cy", "4|Di"]);
    roster("학번,이름,구분\n1,가,학생\n2,나,조교\n3,다,학생", "").is(&["1|가", "3|다"], &["as staff: \"나\""]);
    roster("id,name,role\n1,Al,scribe\n2,Bo,observer", "").is(&["1|Al", "2|Bo"], &[]);
    let late = "id,name,role\n1,Al,student\n2,Bo,student\n,Guest 1,student";
    assert_eq!(roster(late, "").students.len(), 3);
    refused("id,name,role\n1,Al,Tutor", &["no students, once these are left out: \"Al\"", "role="]);
}

#[test]
fn those_who_have_dropped_are_left_out_with_their_needs() {
    for class in [
        "id,name,Enrollment Status\n1,Al,Enrolled\n2,Bo,W",
        "id,name,Remarks\n1,Al,\n2,Bo,Withdrawn (12 May)",
        "id,name,Status\n1,Al,Registered (web)\n2,Bo,Course Withdrawal",
        "id,name\n1,Al\n\nDropped students,\n2,Bo",
        "id,name,Dropped\n1,Al,no\n2,Bo,yes",
        "id,name,withdrawn\n1,Al,0\n2,Bo,1",
        "id,name\n1,Al\n2,Bo (dropped)",
        "id,name,Situação\n1,Al,Ativo\n2,Bo,Trancado",
        "id,name,role\n1,Al,Student\n2,Bo,Withdrawn",
    ] {
        roster(class, "").is(&["1|Al"], &["as dropped or withdrawn: \"Bo", "--column status="]);
        assert_eq!(roster(class, "--column status=").students.len(), 2, "{class}");
    }
    let list = "Bo Elm\nAda Reed (dropped)";
    roster(list, "").is(&["|Bo Elm"], &["--column status="]);
    roster(list, "--column status=").is(&["|Bo Elm", "|Ada Reed (dropped)"], &[]);
    roster("id,name,status\n1,Al,Enrolled\n2,Bo,On leave", "").is(&["1|Al", "2|Bo"], &["seated, though", "\"Bo\""]);
    for no in ["False", "0"] {
        roster(format!("id,name,Enrolled\n1,Al,1\n2,Bo,{no}"), "").is(&["1|Al", "2|Bo"], &["seated, though", "\"Bo\""]);
    }
    roster("id,name,Dropped\n1,Al,1\n2,Bo,3", "").is(&["1|Al", "2|Bo"], &[]);
    roster("id,name,Quiz 1,Status\n1,Al,7,Graded\n2,Bo,Dropped,Missing", "").is(&["1|Al", "2|Bo"], &[]);

    let class = "id,name,status\n1,Al,\n2,Bo,dropped";
    let here = Folder::with(&[("r.txt", &hall(2, 4)), ("s.csv", class), ("n.csv", "id,needs\n2,front")]);
    assert_eq!(column(&here.plan("seats r.txt --roster s.csv --needs n.csv"), "name"), ["Al"]);
    assert_eq!(column(&here.plan("seats r.txt --roster s.csv --column status="), "name"), ["Al", "Bo"]);
}

#[test]
fn lines_above_and_below_the_students_get_no_seat_in_any_language() {
    let students = "Reed,Ada,s101\nElm,Bo,s102\n";
    for (above, below, named) in [
        ("Points,,\nDate,,\n", "", "\"Date\" (row 3)"),
        ("Pisteet,,\n", "", "\"Pisteet\""),
        ("", ",,Invigilator 1\n", "\"Invigilator 1\""),
        ("", "\n,,Valvoja\n", "\"Valvoja\""),
        ("", "\nPodpis,,\n", "\"Podpis\""),
        ("", "Signature of the teacher,,\n", "\"Signature of the teacher\""),
        ("", "\n,Mr Oak,Checked by:\n", "\"Mr Oak\""),
        ("", "\nStrona 1,,Wydruk z dziennika\n", "\"Strona 1\""),
        (",,Section B\n", "", "\"Section B\""),
    ] {
        let text = format!("Last name,First name,Student ID\n{above}{students}{below}");
        roster(text, "").is(&["s101|Ada Reed", "s102|Bo Elm"], &["left out, as not a student", named]);
    }
    let canvas =
        format!("Student,SIS User ID,SIS Login ID,Qq\nMaks,,,5\nAl,71,al,4\nBo,72,bo,\nProef,,{},", "c0de".repeat(10));
    roster(canvas, "").is(&["71|Al", "72|Bo"], &["not a student: \"Maks\"", "test account: \"Proef\""]);
    roster("Ada Reed\nBo Elm\n\nSignature ________", "").is(&["|Ada Reed", "|Bo Elm"], &["\"Signature __"]);
}

#[test]
fn a_headers_second_line_and_numbered_blank_lines_get_no_seat() {
    for second in ["Student No.,Name", "1,2"] {
        roster(format!("学号,姓名\n{second}\n101,林雨\n102,周山"), "")
            .is(&["101|林雨", "102|周山"], &["part of the header"]);
    }
    roster("No.,Name\n1,Al\n2,Bo\n3,\n4,\n5,\n6,", "").is(&["1|Al", "2|Bo"], &["\"No.\" as the id"]);
    let signed = "id,name\n101,Ola Lis\n102,Jan Sowa\n103,Ewa Kruk\n\n,Podpis nauczyciela";
    roster(signed, "").is(&["101|Ola Lis", "102|Jan Sowa", "103|Ewa Kruk"], &["not a student: \"Podpis"]);
}

#[test]
fn a_student_who_only_looks_odd_keeps_a_seat() {
    roster("id,name\n101,Sum\n,Ta\n103,서명수\n104,", "").is(&["101|Sum", "|Ta", "103|서명수", "104|"], &[]);
    roster("id,name\n101,Al\n102,Bo\n\n,Cy Late", "").is(&["101|Al", "102|Bo", "|Cy Late"], &["seated, though"]);
    roster("id,name\n101,Al\n102,Bo\n,Cy", "").is(&["101|Al", "102|Bo", "|Cy"], &["seated, though"]);
    roster("Bo Elm 3rd\nAl Oak\nCy Ash", "").is(&["|Bo Elm 3rd", "|Al Oak", "|Cy Ash"], &[]);
    roster("Group 1\nGroup 2", "").is(&["|Group 1", "|Group 2"], &[]);
}

#[test]
fn a_student_on_two_merged_rows_is_one_with_both_needs() {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write_row(0, 0, ["id", "name", "needs"]).unwrap().write_column(1, 2, ["front", "left"]).unwrap();
    sheet.merge_range(1, 0, 2, 0, "71", &Format::new()).unwrap().merge_range(1, 1, 2, 1, "Al", &Format::new()).unwrap();
    roster(book.save_to_buffer().unwrap(), "").is(&["71|Al|front|left"], &[]);
}
