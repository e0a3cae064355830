//! `Exam`, built from values: it gives what the request gives for the same data, and refuses what is wrong.

use bestplan::request::{Request, SeatsRequest};
use bestplan::seats::{DoorList, Exam, Fill, Front, Printout, Room, Rule, Seat, SeatPlan, Student};
use bestplan::{ErrorKind, Format, Limits, Plan, Status};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// The exam's plan, once it has been saved, opened and checked.
fn solved(exam: &Exam) -> SeatPlan {
    let plan = exam.solve(&Limits::default()).unwrap();
    let opened = Plan::read(&saved(&plan)[..]).unwrap();
    assert_eq!(opened.check().faults, [""; 0]);
    assert_eq!(opened, Plan::Seats(plan.clone()));
    plan
}

fn saved(plan: &SeatPlan) -> Vec<u8> {
    Plan::Seats(plan.clone()).write(Format::Json).unwrap()
}

/// The request's plan without the record of its files, which an exam has none of.
fn requested(request: Value, files: &[(&str, &[u8])]) -> SeatPlan {
    let request: SeatsRequest = serde_json::from_value(request).unwrap();
    let files = BTreeMap::from_iter(files.iter().copied());
    let Plan::Seats(mut plan) = request.run(&files, &Limits::default()).unwrap() else { unreachable!() };
    plan.inputs.clear();
    plan
}

fn map(name: &str, lines: &[&str]) -> Room {
    Room::map(name, lines.iter().map(|line| line.chars().map(|cell| cell == '.')))
}

#[test]
fn values_give_the_same_plan_as_files() {
    let files: [(&str, &[u8]); 5] = [
        ("hall.txt", b"......\n......\n......\n......\n"),
        ("lab.txt", b".._..\n\n.._..\n"),
        ("arc.csv", b"row,seat,x,y,count\nB,2,1.5,2,\nA,1,0,0.2,\nA,2,1.5,0,\nB,1,0,2.2,\n,,,,1\n"),
        ("left.txt", b"a1\nD6\n"),
        (
            "class.csv",
            b"id,name,email,needs,apart,room,seat\n1,Ada,,Lefty,2,,\n2,Bo,,,,,\n3,Cy,,,Team,LAB,\n\
              4,Di,,front aisle,team,,\n,Ed,ed@example.edu,,lone,,lab:b4\n6,Flo,,arc,,,\n",
        ),
    ];
    let request = json!({
        "rooms": ["hall.txt", "lab.txt", "arc.csv"], "roster": "class.csv", "seed": 3, "apart": 2.5, "versions": 2,
        "spread": true, "fill": "order", "door_list": "id", "title": "Finals", "reserve": ["left", "arc"],
        "rule": ["hall:distance=1.1", "lab:sides"], "pitch": ["hall:0.6x0.9"], "front": ["lab:bottom"],
        "broken": ["hall:B2"], "tag": ["hall:left_handed=left.txt"], "spare": ["hall:1"], "free_rows": ["hall:3"],
    });

    let hall = Room::rectangle("hall", 4, 6).with_rule(Rule::Distance(1.1)).with_pitch(0.6, 0.9);
    let hall = hall.with_broken(["b2"]).with_tag("Left-handed", ["A1", "d6"]).with_spare(1).with_free_rows(3);
    let lab = map("lab", &[".._..", "", ".._.."]).with_rule(Rule::Sides).with_front(Front::Bottom);
    let seats = [
        Seat::new("B2", "B", 1.5, 2.0),
        Seat::new("A1", "A", 0.0, 0.2),
        Seat::new("A2", "A", 1.5, 0.0),
        Seat::new("B1", "B", 0.0, 2.2),
        Seat::movable("chair1"),
    ];
    let exam = Exam::new([hall, lab, Room::of_seats("arc", seats)])
        .with_students([
            Student::new("1", "Ada").with_needs(["Lefty"]).with_apart(["2"]),
            Student::new("2", "Bo"),
            Student::new("3", "Cy").with_apart(["Team"]).with_room("LAB"),
            Student::new("4", "Di").with_needs(["front", "aisle"]).with_apart(["team"]),
            Student::new("", "Ed").with_email("ed@example.edu").with_apart(["lone"]).with_room("lab").with_seat("b4"),
            Student::new("6", "Flo").with_room("arc"),
        ])
        .with_seed(3)
        .with_apart_distance(2.5)
        .with_versions(2)
        .with_spread(true)
        .with_fill(Fill::Order)
        .with_door_list(DoorList::Id)
        .with_title("Finals")
        .with_reserved(["left", "arc"]);

    let plan = solved(&exam);
    assert_eq!((plan.status, plan.warnings.len()), (Status::Optimal, 1));
    assert_eq!(plan, requested(request, &files));
}

#[test]
fn a_kept_plan_is_followed_as_the_request_follows_it() {
    let students = |ids: &[u32]| ids.iter().map(|id| Student::new(format!("0{id}"), "Kim")).collect::<Vec<_>>();
    let room = map("r", &[".......", "......."]).with_rule(Rule::Sides).with_broken(["B7"]);
    let first = solved(&Exam::new([room]).with_students(students(&[1, 2, 3, 4])).with_versions(2).with_seed(1));
    let json = saved(&first);
    let files: [(&str, &[u8]); 4] = [
        ("p.json", &json),
        ("r.txt", b"_......\n_......\n"),
        ("s.csv", b"id,name\n02,Kim\n03,Kim\n04,Kim\n05,Kim\n"),
        ("n.csv", b"id,needs\n3,back\n"),
    ];
    let same = |exam: Exam, request: Value| assert_eq!(solved(&exam.keeping(&first)), requested(request, &files));

    same(Exam::new([]), json!({"keep": "p.json"}));
    same(Exam::new([]).with_students(students(&[2, 3, 4, 5])), json!({"keep": "p.json", "roster": "s.csv"}));
    same(Exam::new([map("r", &["_......", "_......"])]), json!({"keep": "p.json", "rooms": ["r.txt"]}));
    let late_need = Student::new("3", "").with_needs(["back"]);
    same(Exam::new([]).with_wishes([late_need]), json!({"keep": "p.json", "needs": "n.csv"}));
    let rooms = Room::all_in(&first).into_iter().map(|room| room.with_mended(["B7"]).with_broken(["A1"]));
    same(Exam::new(rooms), json!({"keep": "p.json", "mend": ["B7"], "broken": ["A1"]}));
}

#[test]
fn a_late_students_wishes_end_nobody_elses() {
    let room = Room::rectangle("r", 4, 9).with_tag("wheelchair", ["D1"]);
    let plain = |id: &str| Student::new(id, "");
    let class =
        [plain("1").with_needs(["wheelchair"]).with_apart(["g"]), plain("2").with_apart(["g"]).with_needs(["back"])];
    let first = solved(&Exam::new([room.clone()]).with_students(class).with_seed(1));

    let late = plain("3").with_needs(["front"]).with_apart(["1"]);
    let changed = plain("2").with_needs(["front"]);
    for exam in [
        Exam::new([]).with_students([plain("1"), changed.clone(), late.clone()]),
        Exam::new([]).with_students(["1", "2", "3"].map(plain)).with_wishes([changed, late.clone()]),
    ] {
        let students = &json!(solved(&exam.keeping(&first)))["problem"]["students"];
        assert_eq!((&students[0]["needs"], &students[0]["apart"]), (&json!(["wheelchair"]), &json!(["g", "1 and 3"])));
        assert_eq!((&students[1]["needs"], &students[1]["apart"]), (&json!(["front"]), &json!(["g"])));
    }
    let broken = Exam::new([room.with_broken(["D1"])]).with_students([plain("1"), plain("2"), late]);
    assert_eq!(solved(&broken.keeping(&first)).status, Status::Impossible);
}

#[test]
fn subjects_count_only_when_they_are_mixed() {
    let students = [Student::new("1", "Al").with_subject("Art"), Student::new("2", "Bo").with_subject("Law")];
    let exam = Exam::new([Room::rectangle("r", 1, 2)]).with_students(students).with_seed(1);
    assert_eq!(solved(&exam).status, Status::Impossible);
    let files: [(&str, &[u8]); 2] = [("r.txt", b"..\n"), ("s.csv", b"id,name,subject\n1,Al,Art\n2,Bo,Law\n")];
    let request = json!({"rooms": ["r.txt"], "roster": "s.csv", "mix": "subject", "seed": 1});
    let mixed = solved(&exam.with_mix(true));
    assert_eq!(mixed.status, Status::Optimal);
    assert_eq!(mixed, requested(request, &files));
}

#[track_caller]
fn assert_refused(exam: &Exam, kind: ErrorKind, part: &str) {
    let error = exam.solve(&Limits::default()).unwrap_err();
    assert!(error.kind() == kind && error.to_string().contains(part) && error.hint().is_some(), "{part}: {error:?}");
}

fn lab() -> Room {
    Room::rectangle("lab", 2, 3)
}

#[test]
fn a_bad_room_is_refused() {
    use ErrorKind::{Invalid, NotFound, TooLarge};
    let listed = |seats: &[Seat]| Room::of_seats("arc", seats.to_vec());
    for (room, kind, part) in [
        (Room::rectangle(" ", 1, 1), Invalid, "no name"),
        (Room::rectangle("r", usize::MAX, 0), Invalid, "r: has no seats"),
        (Room::rectangle("r", usize::MAX, 2), TooLarge, "more than 1,000,000 seats"),
        (map("r", &["__"]), Invalid, "has no seats"),
        (listed(&[]), Invalid, "has no seats"),
        (listed(&[Seat::movable("")]), Invalid, "no label"),
        (listed(&[Seat::movable("a1"), Seat::new("A1", "A", 0.0, 0.0)]), Invalid, "two seats have the label"),
        (listed(&[Seat::new("A1", "A", f64::NAN, 0.0)]), Invalid, "arc: A1: the position"),
        (listed(&[Seat::new("A1", "A", 0.0, 1e9)]), Invalid, "out of range"),
        (lab().with_rule(Rule::Distance(f64::NAN)), Invalid, "lab: NaN is out of range"),
        (lab().with_rule(Rule::Distance(0.0)), Invalid, "out of range"),
        (lab().with_pitch(1.0, f64::INFINITY), Invalid, "out of range"),
        (lab().with_free_rows(1), Invalid, "every row empty"),
        (lab().with_spare(usize::MAX), Invalid, "out of range"),
        (lab().with_broken(["C1"]), NotFound, "no seat \"C1\" in lab"),
        (lab().with_mended(["C1"]), NotFound, "no seat"),
        (lab().with_tag("left", ["C1"]), NotFound, "no seat"),
        (lab().with_tag("", ["A1"]), Invalid, "a tag has no name"),
    ] {
        assert_refused(&Exam::new([room]), kind, part);
    }
    assert_refused(&Exam::new([]), Invalid, "no room");
    assert_refused(&Exam::new([lab(), Room::rectangle("LAB", 1, 1)]), Invalid, "already a room");
    assert_refused(&Exam::new((0..1001).map(|at| Room::rectangle(at.to_string(), 1, 1))), TooLarge, "1,000 rooms");
}

#[test]
fn bad_students_and_settings_are_refused() {
    use ErrorKind::{Ambiguous, Invalid, NotFound, TooLarge};
    let ada = || Student::new("a1", "Ada");
    let empty = || Exam::new([lab(), Room::rectangle("annex", 1, 1)]);
    let exam = || empty().with_students([ada()]);
    for (exam, kind, part) in [
        (empty().with_students([]), Invalid, "no students"),
        (empty().with_students([ada(), Student::new("", " ")]), Invalid, "student 2 has no id and no name"),
        (empty().with_students([ada(), Student::new("A1", "Al")]), Invalid, "two students have the id"),
        (empty().with_students(vec![Student::new("", "Bo"); 100_001]), TooLarge, "100,000 students"),
        (empty().with_students([ada().with_room("hall")]), NotFound, "Ada: there is no room"),
        (empty().with_students([ada().with_seat("Z9")]), NotFound, "Ada: there is no seat"),
        (empty().with_students([ada().with_seat("A1")]), Ambiguous, "lab and annex each have a seat"),
        (empty().with_students([ada().with_needs(["weelchair"])]), NotFound, "no seat has the tag"),
        (empty().with_versions(2), Invalid, "needs students"),
        (empty().with_wishes([ada()]), Invalid, "needs students"),
        (exam().with_wishes([Student::new("b2", "Ada")]), NotFound, "is not on the roster"),
        (exam().with_apart_distance(f64::NAN), Invalid, "out of range"),
        (exam().with_versions(1001), Invalid, "out of range"),
        (exam().with_reserved(["attic"]), NotFound, "neither a room nor a tag"),
        (exam().with_mix(true).with_spread(true), Invalid, "cannot be combined"),
    ] {
        assert_refused(&exam, kind, part);
    }
}

#[test]
fn a_damaged_plan_is_not_kept() {
    let mut plan = serde_json::to_value(solved(&Exam::new([lab()]))).unwrap();
    plan["problem"]["rooms"][0]["pitch"] = json!([0, 0]);
    let plan: SeatPlan = serde_json::from_value(plan).unwrap();
    for exam in [
        Exam::new([]).keeping(&plan),
        Exam::new([lab()]).keeping(&plan),
        Exam::new([Room::rectangle("new", 1, 1)]).keeping(&plan),
        Exam::new(Room::all_in(&plan)),
    ] {
        assert_refused(&exam, ErrorKind::Malformed, "damaged");
    }
}

#[test]
fn an_exam_is_edited_avoided_and_printed_as_asked() {
    let class = ["Al", "Bo", "Cy"].map(|name| Student::new("", name));
    let exam = Exam::new([Room::rectangle("r", 3, 3).with_rule(Rule::None)]).with_students(class).with_seed(1);
    let first = solved(&exam);
    let seat = |plan: &SeatPlan, name: &str| {
        plan.assignments.iter().find(|given| given.name == name).map(|given| given.seat.clone())
    };

    let vacated = seat(&first, "Bo").unwrap();
    let edits = Exam::new([]).keeping(&first).adding(Student::new("", "Di")).dropping("Bo").placing("Al", &vacated);
    let edited = solved(&edits);
    assert_eq!(["Al", "Bo", "Cy"].map(|name| seat(&edited, name)), [Some(vacated), None, seat(&first, "Cy")]);
    assert!(seat(&edited, "Di").is_some());

    // The same seed would give the same seats.
    let next = solved(&exam.clone().avoiding(&first));
    assert_eq!(next.repeats, Some(0));
    assert!(["Al", "Bo", "Cy"].iter().all(|name| seat(&next, name) != seat(&first, name)));

    let page = |plan: SeatPlan| String::from_utf8(Plan::Seats(plan).write(Format::Html).unwrap()).unwrap();
    assert!(page(first).contains("<svg"));
    let door_list = page(solved(&exam.with_printouts([Printout::Door])));
    assert!(door_list.contains("Cy") && !door_list.contains("<svg"));
}

#[test]
fn a_hint_is_worded_with_a_front_ends_own_names() {
    let hint = |roster: &str| {
        let request: SeatsRequest = serde_json::from_value(json!({"rooms": ["r.txt"], "roster": "s.csv"})).unwrap();
        let error =
            request.run(&BTreeMap::from([("r.txt", "..."), ("s.csv", roster)]), &Limits::default()).unwrap_err();
        let phrase = error.hint_phrase().unwrap();
        assert_eq!(Some(phrase.to_string().as_str()), error.hint());
        phrase.worded(|setting, value| format!("{}({})", setting.flag(), value.unwrap_or_default()))
    };
    assert!(hint("id,name\n1,Al\n1,Bo\n").contains("name the right column with column(id=HEADER)"));
    assert_eq!(hint("id,name\n"), "export it again");
}
