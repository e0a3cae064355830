//! Jobs far past any school's, which are refused before the work, or cut short at the time limit.

use crate::common::Folder;
use bestplan::seats::{Exam, Fill, Room, Student};
use bestplan::{ErrorKind, Limits, Plan};
use std::time::Duration;

/// A plan as a table, in which each of so many sittings has one student.
fn one_to_a_sitting(sittings: usize) -> String {
    let rows = (0..sittings).map(|at| format!("{at},Student {at},hall,A1,Day {at}\n"));
    format!("id,name,room,seat,sitting\n{}", rows.collect::<String>())
}

fn class(students: usize) -> impl Iterator<Item = Student> {
    (0..students).map(|at| Student::new(at.to_string(), ""))
}

#[test]
fn a_kept_table_has_at_most_200_sittings() {
    let here = Folder::with(&[("hall.txt", "..\n"), ("200.csv", &one_to_a_sitting(200))]);
    here.write("201.csv", one_to_a_sitting(201));
    let plan = here.run("seats hall.txt --keep 200.csv --drop nobody");
    plan.refused(&["\"nobody\" is not on the roster"]);
    here.run("seats hall.txt --keep 201.csv").refused(&["--keep", "201 sittings", "limit is 200", "hint"]);
}

#[test]
fn avoiding_compares_at_most_two_million_students() {
    let here = Folder::with(&[("hall.txt", "..\n"), ("before.csv", &one_to_a_sitting(10_000))]);
    // 10,000 plans of one student, each against 200 students.
    here.write("roster.csv", crate::seats::roster(200, |_| ",,,,"));
    let refusal = ["--avoid", "more than 2,000,000 students, the limit", "hint"];
    here.run("seats hall.txt --roster roster.csv --avoid before.csv").refused(&refusal);
    // No one sitting is past the limit, but they are together.
    here.write("days.csv", one_to_a_sitting(101));
    here.run("seats hall.txt --roster days.csv --sittings sitting --avoid before.csv").refused(&refusal);
}

#[test]
fn those_who_are_added_count_toward_the_limit() {
    let exam = Exam::new([Room::rectangle("hall", 1, 1)]).with_students(class(100_000));
    let error = exam.adding(Student::new("", "Ada")).solve(&Limits::default()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::TooLarge);
    assert!(error.to_string().contains("more than 100,000 students"), "{error}");
}

#[test]
fn those_who_are_added_are_held_against_each_other() {
    let here = Folder::with(&[("hall.txt", ".....\n")]);
    here.run("seats hall.txt --add x7=Ada --add X7=Bo").refused(&["the id \"X7\" is that of Ada"]);
    assert!(here.plan("seats hall.txt --add Ada --add 2=ada")["warnings"].to_string().contains("there are two: ada"));
}

#[test]
fn rooms_are_not_closed_one_by_one_after_the_time_limit() {
    let rooms = (0..300).map(|at| Room::rectangle(format!("room {at}"), 4, 5));
    let students = class(3000).enumerate().map(|(at, student)| student.with_subject(at.to_string()));
    let exam = Exam::new(rooms).with_students(students).with_mix(true).with_fill(Fill::Order).with_seed(1);
    let plan = Plan::Seats(exam.solve(&Limits::default().with_time(Duration::ZERO)).unwrap());
    assert!(plan.check().passed());
    assert!(plan.warnings().iter().any(|text| text.contains("rooms, which may not be the fewest")));
}

#[test]
fn too_many_seats_are_refused_with_a_hint() {
    let here = Folder::with(&[("chairs.csv", "row,seat,count\n,,1000001\n")]);
    here.run("seats chairs.csv").refused(&["more than 1,000,000 seats, the limit", "hint"]);
}
