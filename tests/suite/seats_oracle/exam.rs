//! Small random exams, with their rules written out afresh so that brute force owes nothing to the planner.

use bestplan::request::{Request, SeatsRequest};
use bestplan::seats::{Assignment, SeatPlan};
use bestplan::{Format, Limits, Plan};
use proptest::collection::vec;
use proptest::prelude::*;
use std::collections::BTreeMap;

pub(super) const RULES: [&str; 7] = ["diagonals", "sides", "cross", "around", "distance=2.1", "distance=2.5", "none"];
/// How far apart those of one group sit by default.
const APART: f64 = 3.0;

/// A room's map, line by line.
pub(super) type Map = Vec<Vec<char>>;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Seat {
    pub room: usize,
    pub x: i32,
    pub y: i32,
    mark: char,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Student {
    pub need: Option<char>,
    pub group: Option<u8>,
    pub room: Option<usize>,
    pub subject: u8,
}

#[derive(Debug, Clone)]
pub(super) struct Exam {
    rooms: Vec<Map>,
    pub rule: &'static str,
    pub students: Vec<Student>,
    pub reserve_wheelchair: bool,
    pub mix: bool,
}

pub(super) fn distance(a: Seat, b: Seat) -> f64 {
    if a.room == b.room { f64::from(a.x - b.x).hypot(f64::from(a.y - b.y)) } else { f64::INFINITY }
}

pub(super) fn clash(rule: &str, a: Seat, b: Seat) -> bool {
    let (dx, dy) = ((a.x - b.x).abs(), (a.y - b.y).abs());
    a.room == b.room
        && match rule {
            "none" => false,
            "sides" => (dx, dy) == (1, 0),
            "diagonals" => dx == 1 && dy <= 1,
            "cross" => dx + dy == 1,
            "around" => dx <= 1 && dy <= 1,
            _ => distance(a, b) < rule.strip_prefix("distance=").unwrap().parse().unwrap(),
        }
}

impl Exam {
    /// One room with no roster.
    pub(super) fn empty(room: Map, rule: &'static str) -> Self {
        Self { rooms: vec![room], rule, students: Vec::new(), reserve_wheelchair: false, mix: false }
    }

    pub(super) fn seats(&self) -> Vec<Seat> {
        let mut seats = Vec::new();
        for (room, rows) in self.rooms.iter().enumerate() {
            for (y, row) in (0..).zip(rows) {
                let usable = (0..).zip(row).filter(|(_, mark)| !matches!(mark, 'x' | '_'));
                seats.extend(usable.map(|(x, &mark)| Seat { room, x, y, mark }));
            }
        }
        seats
    }

    pub(super) fn label(&self, seat: Seat) -> String {
        let map = &self.rooms[seat.room];
        let rows_ahead = map[..seat.y as usize].iter().filter(|row| row.iter().any(|&mark| mark != '_')).count();
        let number = map[seat.y as usize][..=seat.x as usize].iter().filter(|&&mark| mark != '_').count();
        format!("{}{number}", char::from(b'A' + rows_ahead as u8))
    }

    /// Whether the next student may have `seat`, where those before have `earlier`.
    fn allows(&self, earlier: &[Seat], seat: Seat) -> bool {
        let student = &self.students[earlier.len()];
        let goes_with = |(&there, other): (&Seat, &Student)| {
            there != seat
                && !(clash(self.rule, seat, there) && (!self.mix || other.subject == student.subject))
                && !(student.group.is_some() && student.group == other.group && distance(seat, there) < APART)
        };
        student.need.is_none_or(|need| need == seat.mark)
            && student.room.is_none_or(|room| room == seat.room)
            && !(self.reserve_wheelchair && seat.mark == 'W' && student.need != Some('W'))
            && earlier.iter().zip(&self.students).all(goes_with)
    }

    /// The least `cost` of any valid seating. None costs less than the default.
    pub(super) fn least<T: Ord + Default>(&self, cost: impl Fn(&[Seat]) -> Option<T>) -> Option<T> {
        let mut least = None;
        self.any_seating(|chosen| {
            least = least.take().into_iter().chain(cost(chosen)).min();
            least == Some(T::default())
        });
        least
    }

    /// Whether some valid seating passes `test`. It sees them one by one until then.
    pub(super) fn any_seating(&self, mut test: impl FnMut(&[Seat]) -> bool) -> bool {
        self.any_completion(&self.seats(), &mut Vec::new(), &mut test)
    }

    fn any_completion(&self, seats: &[Seat], chosen: &mut Vec<Seat>, test: &mut impl FnMut(&[Seat]) -> bool) -> bool {
        if chosen.len() == self.students.len() {
            return test(chosen);
        }
        for &seat in seats {
            if !self.allows(chosen, seat) {
                continue;
            }
            chosen.push(seat);
            if self.any_completion(seats, chosen, test) {
                return true;
            }
            chosen.pop();
        }
        false
    }

    pub(super) fn solve(&self) -> SeatPlan {
        self.solve_with("", |_| {})
    }

    /// The planner's plan, after `check` has passed it. The flags that `ask` sets may name the file `earlier`.
    pub(super) fn solve_with(&self, earlier: &str, ask: impl FnOnce(&mut SeatsRequest)) -> SeatPlan {
        let mut request = SeatsRequest::default();
        let mut files = BTreeMap::new();
        for (room, rows) in self.rooms.iter().enumerate() {
            let map: String = rows.iter().map(|row| String::from_iter(row) + "\n").collect();
            request.rooms.push(format!("r{room}.txt"));
            files.insert(format!("r{room}.txt"), map);
        }
        files.insert("roster".into(), self.roster());
        files.insert("earlier".into(), earlier.into());
        request.roster = (!self.students.is_empty()).then(|| "roster".into());
        request.rule = vec![self.rule.into()];
        if self.reserve_wheelchair {
            request.reserve.push("wheelchair".into());
        }
        request.mix = self.mix.then(|| "paper".into());
        request.seed = Some(1);
        ask(&mut request);

        let plan = request.run(&files, &Limits::default().with_threads(1)).unwrap();
        let verdict = Plan::read(&plan.write(Format::Json).unwrap()[..]).unwrap().check();
        assert!(verdict.passed(), "{verdict:?}");
        let Plan::Seats(plan) = plan else { panic!("not a seat plan") };
        plan
    }

    fn roster(&self) -> String {
        let mut roster = String::from("id,needs,apart,room,paper\n");
        for (id, student) in self.students.iter().enumerate() {
            let need = student.need.map_or("", |need| if need == 'L' { "left" } else { "wheelchair" });
            let group = student.group.map_or(String::new(), |group| format!("g{group}"));
            let room = student.room.map_or(String::new(), |room| format!("r{room}"));
            roster += &format!("s{id},{need},{group},{room},p{}\n", student.subject);
        }
        roster
    }

    /// Each student's seat in `plan`, which must keep the rules.
    pub(super) fn valid_seats(&self, plan: &SeatPlan) -> Vec<Seat> {
        let mut chosen = Vec::new();
        for given in &plan.assignments {
            let seat = self.seats().into_iter().find(|&seat| is_given(seat, given)).unwrap();
            assert!(self.allows(&chosen, seat), "{given:?}");
            chosen.push(seat);
        }
        chosen
    }
}

fn is_given(seat: Seat, given: &Assignment) -> bool {
    given.room == format!("r{}", seat.room) && given.x == Some(seat.x.into()) && given.y == Some(seat.y.into())
}

pub(super) fn room(most_rows: usize, most_columns: usize) -> impl Strategy<Value = Map> {
    let mark = prop::sample::select(vec!['.', '.', '.', '.', '.', '.', 'L', 'L', 'W', 'x', '_']);
    let size = (1..=most_rows, 2..=most_columns);
    size.prop_flat_map(move |(rows, columns)| vec(vec(mark.clone(), columns), rows)).prop_map(|mut rows| {
        // A room must have a seat.
        rows[0][0] = '.';
        rows
    })
}

fn student() -> impl Strategy<Value = Student> {
    let need = prop::sample::select(vec![None, None, None, None, None, None, Some('L'), Some('L'), Some('W')]);
    let group = prop::option::weighted(0.3, 0..2u8);
    let room = prop::option::weighted(0.15, 0..2usize);
    (need, group, room, 0..2u8).prop_map(|(need, group, room, subject)| Student { need, group, room, subject })
}

pub(super) fn exam(most_rooms: usize, most_students: usize) -> impl Strategy<Value = Exam> {
    let rooms = vec(room(3, 5), 1..=most_rooms);
    let students = vec(student(), 1..=most_students);
    let parts =
        (rooms, prop::sample::select(&RULES[..]), students, prop::bool::weighted(0.2), prop::bool::weighted(0.2));
    parts.prop_map(|(rooms, rule, mut students, reserve_wheelchair, mix)| {
        for student in &mut students {
            student.room = student.room.map(|room| room % rooms.len());
        }
        // With the choosiest first, brute force meets its dead ends early.
        students.sort_by(|a, b| b.cmp(a));
        Exam { rooms, rule, students, reserve_wheelchair, mix }
    })
}
