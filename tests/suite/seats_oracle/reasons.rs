//! Each reason and warning as data. A remedy that has a setting is tested by planning again with it.

use bestplan::request::{Request, SeatsRequest};
use bestplan::seats::SeatPlan;
use bestplan::{Limits, Note, NoteKind, Plan, Remedy, Setting, Status};
use std::collections::BTreeMap;
use std::time::Duration;

#[derive(Clone)]
struct Case {
    request: SeatsRequest,
    files: BTreeMap<String, String>,
    time: Duration,
}

impl Case {
    /// Rooms `a`, `b` and so on from their maps, and a roster of name, needs, apart, room and seat.
    fn new(maps: &[&str], students: &[&str]) -> Self {
        let mut case = Self { request: SeatsRequest::default(), files: BTreeMap::new(), time: Duration::from_secs(60) };
        for (name, map) in ('a'..).zip(maps) {
            case.request.rooms.push(format!("{name}.txt"));
            case.files.insert(format!("{name}.txt"), format!("{map}\n"));
        }
        if !students.is_empty() {
            case.request.roster = Some("roster.csv".into());
            case.files.insert("roster.csv".into(), format!("name,needs,apart,room,seat\n{}\n", students.join("\n")));
        }
        case.request.seed = Some(1);
        case
    }

    /// Gives a setting. A room's setting goes after those that were given before, which stay.
    fn with(mut self, setting: Setting, value: &str) -> Self {
        let request = &mut self.request;
        match setting {
            Setting::Rule => request.rule.push(value.into()),
            Setting::Spare => request.spare.push(value.into()),
            Setting::FreeRows => request.free_rows.push(value.into()),
            Setting::Broken => request.broken.push(value.into()),
            Setting::Reserve => request.reserve = vec![value.into()],
            Setting::Apart => request.apart = Some(value.parse().unwrap()),
            Setting::Versions => request.versions = Some(value.parse().unwrap()),
            Setting::TimeLimit => self.time = Duration::from_secs(value.parse().unwrap()),
            other => panic!("no test gives {other:?}"),
        }
        self
    }

    fn keeping(mut self, table: &str) -> Self {
        self.request.keep = Some("earlier.csv".into());
        self.files.insert("earlier.csv".into(), table.into());
        self
    }

    fn plan(&self) -> SeatPlan {
        let limits = Limits::default().with_threads(1).with_time(self.time);
        let Plan::Seats(plan) = self.request.run(&self.files, &limits).unwrap() else { panic!("not a seat plan") };
        plan
    }

    /// The plan with each of the note's settings in turn.
    fn mended(&self, note: &Note) -> Vec<SeatPlan> {
        let changes = note.remedies.iter().filter_map(|remedy| remedy.change.as_ref());
        changes.map(|(setting, value)| self.clone().with(*setting, value).plan()).collect()
    }

    /// The reason, which must be of this kind and offer just these settings, each of which must give a plan.
    #[track_caller]
    fn reason(&self, kind: NoteKind, expected: &[(Setting, &str)]) -> Note {
        let plan = self.plan();
        let note = plan.notes.reason.expect("a reason");
        assert_eq!((note.kind, settings(&note)), (kind, expected.to_vec()), "{note}");
        assert!(!note.remedies.is_empty());
        assert_eq!(plan.remedies, note.remedies);
        for mended in self.mended(&note) {
            assert_eq!(mended.status, Status::Optimal, "{:?}", mended.reason);
        }
        note
    }

    /// The same for a warning, which each setting must end.
    #[track_caller]
    fn warning(&self, kind: NoteKind, expected: &[(Setting, &str)]) -> Note {
        let find = |plan: SeatPlan| plan.notes.warnings.into_iter().find(|note| note.kind == kind);
        let note = find(self.plan()).expect("a warning");
        assert_eq!(settings(&note), expected, "{note}");
        for mended in self.mended(&note) {
            assert!(mended.status.has_plan());
            assert_eq!(find(mended), None);
        }
        note
    }
}

fn settings(note: &Note) -> Vec<(Setting, &str)> {
    let changes = note.remedies.iter().filter_map(|remedy| remedy.change.as_ref());
    changes.map(|(setting, value)| (*setting, value.as_str())).collect()
}

fn remedies(note: &Note) -> Vec<String> {
    note.remedies.iter().map(Remedy::to_string).collect()
}

const PLAIN: [&str; 4] = ["Ada,,,,", "Bo,,,,", "Cy,,,,", "Di,,,,"];

#[test]
fn too_many_students_are_offered_the_strictest_rule_that_seats_them() {
    let note = Case::new(&["x.\n.x"], &PLAIN[..2]).reason(NoteKind::TooManyStudents, &[(Setting::Rule, "sides")]);
    assert_eq!(note.to_string(), "2 don't fit; 1 do, or 2 with --rule sides; or add a room with 1 more safe seat");
    assert_eq!(note.phrase.settings().collect::<Vec<_>>(), [Setting::Rule]);
    assert_eq!(note.rooms, ["a"]);

    let note = Case::new(&[".."], &PLAIN[..3]).reason(NoteKind::TooManyStudents, &[]);
    assert_eq!(remedies(&note), ["add a room with 2 more safe seats", "add a second sitting"]);
}

#[test]
fn a_setting_for_all_rooms_is_not_offered_where_one_for_a_single_room_would_win() {
    let case = Case::new(&["..", ".."], &PLAIN);
    case.reason(NoteKind::TooManyStudents, &[(Setting::Rule, "none")]);
    case.clone().with(Setting::Rule, "b:around").reason(NoteKind::TooManyStudents, &[]);
    let one_left = case.with(Setting::Rule, "none").with(Setting::Rule, "b:around");
    one_left.reason(NoteKind::TooManyStudents, &[(Setting::Rule, "b:none")]);
}

#[test]
fn spare_seats_can_be_given_up() {
    let case = Case::new(&["...", "..."], &PLAIN);
    case.clone().with(Setting::Spare, "1").reason(NoteKind::TooManyStudents, &[(Setting::Spare, "0")]);
    case.with(Setting::Spare, "b:1").reason(NoteKind::TooManyStudents, &[(Setting::Spare, "b:0")]);
}

#[test]
fn a_fixed_seat_is_named_with_its_student() {
    let note = Case::new(&["...."], &["Ada,,,a,A1", "Bo,,,a,A2"]).reason(NoteKind::FixedSeat, &[]);
    assert_eq!(note.people, ["Ada", "Bo"]);
    assert_eq!(note.seats, [["a", "A1"], ["a", "A2"]]);
    assert_eq!(remedies(&note), ["move or free one of them"]);

    let note = Case::new(&["..L"], &["Ada,left,,a,A1"]).reason(NoteKind::FixedSeat, &[]);
    assert_eq!(remedies(&note), ["drop the need or the seat"]);
}

#[test]
fn a_need_that_no_seat_meets_is_offered_only_what_would_open_one() {
    let lefty = ["Ada,left,,,"];
    let note = Case::new(&["..."], &lefty).reason(NoteKind::NoSuchSeat, &[]);
    assert_eq!(note.people, ["Ada"]);
    assert_eq!(remedies(&note), ["mark one with --tag", "drop a need"]);

    let reserved = Case::new(&["...", "L.."], &lefty).with(Setting::Reserve, "b");
    assert_eq!(reserved.reason(NoteKind::NoSuchSeat, &[(Setting::Reserve, "")]).seats, [["b", "A1"]]);

    let in_free_row = Case::new(&["...\nL.."], &lefty).with(Setting::FreeRows, "2");
    in_free_row.reason(NoteKind::NoSuchSeat, &[(Setting::FreeRows, "0")]);
    in_free_row.with(Setting::Broken, "B1").reason(NoteKind::NoSuchSeat, &[]);
}

#[test]
fn too_few_suitable_seats_name_those_who_compete() {
    let no_rule = [(Setting::Rule, "none")];
    let note =
        Case::new(&["LL..."], &["Ada,left,,,", "Bo,,,,", "Cy,left,,,"]).reason(NoteKind::TooFewSuitableSeats, &no_rule);
    assert_eq!(note.people, ["Ada", "Cy"]);
    assert_eq!(
        remedies(&note),
        ["mark more such seats with --tag", "add a room with at least 1 more safe seat for them", "use --rule none"]
    );

    let reserved = Case::new(&["..W"], &PLAIN[..2]).with(Setting::Reserve, "wheelchair");
    reserved.reason(NoteKind::TooFewSuitableSeats, &[no_rule[0], (Setting::Reserve, "")]);

    // The room is too small for them whether or not its seat is reserved.
    let crowded = Case::new(&[".W", "..."], &["Ada,,,a,", "Bo,,,a,"]).with(Setting::Reserve, "wheelchair");
    let note = crowded.reason(NoteKind::TooFewSuitableSeats, &[]);
    assert_eq!(remedies(&note), ["send some to another room", "loosen --rule"]);

    let crowded = Case::new(&["..", "..."], &["Ada,,,a,", "Bo,,,a,"]);
    assert_eq!(crowded.reason(NoteKind::TooFewSuitableSeats, &no_rule).rooms, ["a"]);
}

#[test]
fn a_group_that_is_too_large_is_named() {
    let note = Case::new(&["..."], &["Ada,,team,,", "Bo,,team,,"]).reason(NoteKind::GroupTooLarge, &[]);
    assert_eq!(note.people, ["Ada", "Bo"]);
    assert_eq!(remedies(&note), ["lower --apart", "add a room"]);
}

#[test]
fn groups_that_would_each_fit_are_named_when_they_do_not_fit_together() {
    // Each team needs a seat on either side of the gap, and the far side has one.
    let case = Case::new(&["...___."], &["Ada,,a,,", "Bo,,a,,", "Cy,,b,,", "Di,,b,,"]).with(Setting::Rule, "none");
    let note = case.reason(NoteKind::GroupTooLarge, &[]);
    assert!(note.to_string().starts_with("4 have the apart values \"a\" and \"b\", and at most 3"), "{note}");
}

#[test]
fn a_need_can_crowd_others_out() {
    let note = Case::new(&[".L."], &["Ada,left,,,", "Bo,,,,"])
        .reason(NoteKind::NeedCrowdsOthersOut, &[(Setting::Rule, "none")]);
    assert_eq!(note.people, ["Ada"]);
}

#[test]
fn wishes_that_clash_are_offered_each_one_that_could_go() {
    let case = Case::new(&["..L.."], &["Ada,left,team,,", "Bo,,team,,"]);
    let note = case.reason(NoteKind::WishesClash, &[(Setting::Apart, "0")]);
    assert_eq!(remedies(&note), ["do without the need for a left-handed seat", "do without the apart groups"]);

    let case = Case::new(&["...W"], &["Ada,,,a,A2", "Bo,,,,"]).with(Setting::Reserve, "wheelchair");
    case.reason(NoteKind::WishesClash, &[(Setting::Reserve, ""), (Setting::Rule, "none")]);

    let case = Case::new(&["..."], &["Ada,,,a,A2"]).with(Setting::Spare, "1");
    case.reason(NoteKind::WishesClash, &[(Setting::Spare, "0"), (Setting::Rule, "none")]);
}

#[test]
fn a_clash_names_only_the_wishes_and_the_seats_that_are_in_it() {
    let students = ["Ada,wheelchair,,,", "Bo,,,a,A2", "Cy,,,a,A9", "Di,left,team,,", "Ed,,team,,"];
    let mut case = Case::new(&["..W..........L......."], &students).with(Setting::Spare, "1");
    let note = case.reason(NoteKind::WishesClash, &[(Setting::Rule, "none")]);
    let clash = "with the need for a wheelchair seat (Ada) and the fixed seat of Bo at A2 in a; they fit";
    assert!(note.to_string().contains(clash), "{note}");
    assert_eq!((note.people, note.seats), (vec!["Bo".to_owned()], vec![["a", "A2"].map(String::from)]));

    case.request.place = vec!["Ed=A4".into()];
    case.files.entry("roster.csv".into()).and_modify(|roster| *roster = roster.replace("a,A2", ","));
    let note = case.reason(NoteKind::WishesClash, &[(Setting::Rule, "none")]);
    assert!(note.to_string().contains("(Ada) and the placing of Ed at A4 in a; they fit"), "{note}");
}

#[test]
fn a_search_that_was_stopped_is_offered_more_time() {
    // Only the four corners will do, and the first proposal does not have them all.
    let case = Case::new(&["....\n....\n....\n...."], &["Ada,,t,,", "Bo,,t,,", "Cy,,t,,", "Di,,t,,"]);
    let stopped = case.with(Setting::TimeLimit, "0");
    assert_eq!(stopped.plan().status, Status::Unknown);
    stopped.reason(NoteKind::Stopped, &[(Setting::TimeLimit, "60")]);
}

#[test]
fn a_room_with_too_few_spare_seats_is_offered_the_number_it_has() {
    let case = Case::new(&["...", "....."], &[]).with(Setting::Spare, "3");
    let note = case.warning(NoteKind::TooFewSpareSeats, &[(Setting::Spare, "a:2")]);
    assert_eq!(note.to_string(), "a has 2 spare seats, where --spare asks for 3");
    assert_eq!(note.rooms, ["a"]);
}

#[test]
fn those_who_lose_their_version_are_offered_enough_versions() {
    let earlier = "name,room,seat,version\nAda,a,A1,1\nBo,a,A3,3\n";
    let case = Case::new(&["..."], &PLAIN[..2]).keeping(earlier).with(Setting::Versions, "2");
    let note = case.warning(NoteKind::VersionChanged, &[(Setting::Versions, "3")]);
    assert_eq!(note.people, ["Bo"]);
    assert_eq!(note.seats, [["a", "A3"]]);
}

#[test]
fn those_who_must_sit_apart_on_movable_chairs_are_named_once() {
    let mut case = Case::new(&[], &["Ada,,one;two,,", "Bo,,one;two,,"]);
    case.request.rooms.push("a.csv".into());
    case.files.insert("a.csv".into(), "row,seat,count\n,,4\n".into());
    let note = case.warning(NoteKind::ApartOnMovableChairs, &[]);
    assert_eq!(note.people, ["Ada", "Bo"]);
    assert_eq!(note.rooms, ["a"]);
}

#[test]
fn spare_seats_among_mixed_subjects_have_no_subject_of_their_own() {
    let mut case = Case::new(&["...", "........."], &[]).with(Setting::Spare, "a:3");
    case.files.insert("class.csv".into(), "id,paper\n1,art\n2,law\n".into());
    case.request.roster = Some("class.csv".into());
    case.request.mix = Some("paper".into());
    let reason = case.plan().reason.unwrap();
    assert!(reason.starts_with("0 need a seat in a, beside 3 spare seats, and at most 2"), "{reason}");
}
