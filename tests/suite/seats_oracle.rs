//! The seat planner against brute force on small rooms.

use crate::common::seeded;
use bestplan::request::{Request, SeatsRequest};
use bestplan::seats::SeatPlan;
use bestplan::{Format, Limits, Plan, Status};
use proptest::collection::vec;
use proptest::prelude::*;
use std::collections::BTreeMap;

const RULES: [&str; 6] = ["diagonals", "sides", "around", "distance=2.1", "distance=2.5", "none"];

#[derive(Debug, Clone, Copy, PartialEq)]
struct Seat {
    room: usize,
    x: i32,
    y: i32,
    mark: char,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Student {
    need: Option<char>,
    group: Option<u8>,
    room: Option<usize>,
    subject: u8,
}

#[derive(Debug, Clone)]
struct Exam {
    rooms: Vec<Vec<Vec<char>>>,
    rule: &'static str,
    students: Vec<Student>,
    reserve_wheelchair: bool,
    mix: bool,
}

fn distance(a: Seat, b: Seat) -> f64 {
    if a.room == b.room { f64::from(a.x - b.x).hypot(f64::from(a.y - b.y)) } else { f64::INFINITY }
}

fn clash(rule: &str, a: Seat, b: Seat) -> bool {
    let (dx, dy) = ((a.x - b.x).abs(), (a.y - b.y).abs());
    a.room == b.room
        && match rule {
            "none" => false,
            "sides" => (dx, dy) == (1, 0),
            "diagonals" => dx == 1 && dy <= 1,
            "around" => dx <= 1 && dy <= 1,
            _ => distance(a, b) < rule[9..].parse().unwrap(),
        }
}

impl Exam {
    fn seats(&self) -> Vec<Seat> {
        let mut seats = Vec::new();
        for (room, rows) in self.rooms.iter().enumerate() {
            for (y, row) in (0..).zip(rows) {
                seats.extend((0..).zip(row).filter(|(_, mark)| !"x_".contains(**mark)).map(|(x, &mark)| Seat {
                    room,
                    x,
                    y,
                    mark,
                }));
            }
        }
        seats
    }

    fn allows(&self, earlier: &[Seat], seat: Seat) -> bool {
        let student = &self.students[earlier.len()];
        let beside = |(&there, other): (&Seat, &Student)| {
            there != seat
                && !(clash(self.rule, seat, there) && (!self.mix || other.subject == student.subject))
                && !(student.group.is_some() && student.group == other.group && distance(seat, there) < 3.0)
        };
        student.need.is_none_or(|need| need == seat.mark)
            && student.room.is_none_or(|room| room == seat.room)
            && !(self.reserve_wheelchair && seat.mark == 'W' && student.need != Some('W'))
            && earlier.iter().zip(&self.students).all(beside)
    }

    /// Visits every valid seating until `visit` says that it has seen enough.
    fn each(&self, seats: &[Seat], chosen: &mut Vec<Seat>, visit: &mut impl FnMut(&[Seat]) -> bool) -> bool {
        if chosen.len() == self.students.len() {
            return visit(chosen);
        }
        seats.iter().any(|&seat| {
            self.allows(chosen, seat) && {
                chosen.push(seat);
                let enough = self.each(seats, chosen, visit);
                chosen.pop();
                enough
            }
        })
    }

    fn solve(&self, earlier: Option<&str>, spread: bool) -> (SeatPlan, Vec<Seat>) {
        let (mut request, mut files) = (SeatsRequest::default(), BTreeMap::new());
        for (room, rows) in self.rooms.iter().enumerate() {
            request.rooms.push(format!("r{room}.txt"));
            files.insert(
                format!("r{room}.txt"),
                rows.iter().map(|row| String::from_iter(row) + "\n").collect::<String>(),
            );
        }
        let line = |(id, student): (usize, &Student)| {
            let need = student.need.map_or("", |need| if need == 'L' { "left" } else { "wheelchair" });
            let group = student.group.map_or(String::new(), |group| format!("g{group}"));
            let room = student.room.map_or(String::new(), |room| format!("r{room}"));
            format!("s{id},{need},{group},{room},p{}\n", student.subject)
        };
        files.insert(
            "roster".into(),
            format!("id,needs,apart,room,paper\n{}", self.students.iter().enumerate().map(line).collect::<String>()),
        );
        files.insert("earlier".into(), earlier.unwrap_or("").into());
        request.roster = (!self.students.is_empty()).then(|| "roster".into());
        request.keep = earlier.map(|_| "earlier".into());
        request.rule = vec![self.rule.into()];
        request.reserve = Vec::from_iter(self.reserve_wheelchair.then(|| "wheelchair".into()));
        request.mix = self.mix.then(|| "paper".into());
        (request.spread, request.seed) = (Some(spread), Some(1));

        let plan = request.run(&files, &Limits::default().with_threads(1)).unwrap();
        let verdict = Plan::read(&plan.write(Format::Json).unwrap()[..]).unwrap().check();
        assert!(verdict.passed(), "{verdict:?}");
        let Plan::Seats(plan) = plan else { panic!() };
        let mut chosen = Vec::new();
        for given in &plan.assignments {
            let is_it = |seat: &Seat| {
                (format!("r{}", seat.room), Some(seat.x.into()), Some(seat.y.into()))
                    == (given.room.clone(), given.x, given.y)
            };
            let seat = self.seats().into_iter().find(is_it).unwrap();
            assert!(self.allows(&chosen, seat), "{given:?}");
            chosen.push(seat);
        }
        (plan, chosen)
    }
}

fn room(rows: usize, columns: usize) -> impl Strategy<Value = Vec<Vec<char>>> {
    let mark = prop::sample::select(vec!['.', '.', '.', '.', '.', '.', 'L', 'L', 'W', 'x', '_']);
    (1..=rows, 2..=columns).prop_flat_map(move |(rows, columns)| vec(vec(mark.clone(), columns), rows)).prop_map(
        |mut rows| {
            rows[0][0] = '.';
            rows
        },
    )
}

fn exam(most_rooms: usize, most_students: usize) -> impl Strategy<Value = Exam> {
    let need = prop::sample::select(vec![None, None, None, None, None, None, Some('L'), Some('L'), Some('W')]);
    let student = (need, prop::option::weighted(0.3, 0..2u8), prop::option::weighted(0.15, 0..2usize), 0..2u8);
    (
        vec(room(3, 5), 1..=most_rooms),
        prop::sample::select(&RULES[..]),
        vec(student, 1..=most_students),
        prop::bool::weighted(0.2),
        prop::bool::weighted(0.2),
    )
        .prop_map(|(rooms, rule, students, reserve_wheelchair, mix)| {
            let student = |(need, group, room, subject): (_, _, Option<usize>, _)| Student {
                need,
                group,
                room: room.map(|room| room % rooms.len()),
                subject,
            };
            let mut students: Vec<Student> = students.into_iter().map(student).collect();
            students.sort_by(|a, b| b.cmp(a));
            Exam { rooms, rule, students, reserve_wheelchair, mix }
        })
}

fn most(rule: &str, seats: &[Seat]) -> usize {
    let Some((&first, rest)) = seats.split_first() else { return 0 };
    let far: Vec<Seat> = rest.iter().copied().filter(|&seat| !clash(rule, first, seat)).collect();
    let with = 1 + most(rule, &far);
    if far.len() + 1 >= rest.len() { with } else { with.max(most(rule, rest)) }
}

fn least_distance(seats: &[Seat]) -> f64 {
    (0..seats.len()).flat_map(|a| (0..a).map(move |b| distance(seats[a], seats[b]))).fold(f64::INFINITY, f64::min)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn capacity_matches_brute_force(room in room(6, 7), rule in prop::sample::select(&RULES[..])) {
        let exam = Exam { rooms: vec![room], rule, students: Vec::new(), reserve_wheelchair: false, mix: false };
        let (plan, most) = (exam.solve(None, false).0, most(rule, &exam.seats()));
        prop_assert_eq!((plan.status, plan.capacity, plan.bound), (Status::Optimal, most, most));
    }

    #[test]
    fn everyone_is_seated_exactly_when_that_can_be_done(exam in exam(2, 7)) {
        let possible = exam.each(&exam.seats(), &mut Vec::new(), &mut |_| true);
        let (plan, chosen) = exam.solve(None, false);
        prop_assert_eq!(plan.status, if possible { Status::Optimal } else { Status::Impossible });
        prop_assert_eq!((chosen.len(), plan.reason.is_some()), (if possible { exam.students.len() } else { 0 }, !possible));
    }

    #[test]
    fn keeping_moves_the_fewest(exam in exam(1, 5), mut places in vec(prop::option::weighted(0.8, 0..15usize), 5)) {
        let seats = exam.seats();
        places.truncate(exam.students.len());
        let mut earlier: Vec<Option<Seat>> = Vec::new();
        for place in places {
            earlier.push(place.map(|at| seats[at % seats.len()]).filter(|&seat| !earlier.contains(&Some(seat))));
        }
        let label = |seat: Seat| {
            let rows = exam.rooms[0][..seat.y as usize].iter().filter(|row| row.iter().any(|&mark| mark != '_')).count();
            let number = exam.rooms[0][seat.y as usize][..=seat.x as usize].iter().filter(|&&mark| mark != '_').count();
            format!("{}{number}", char::from(b'A' + rows as u8))
        };
        let lines: String = earlier.iter().enumerate().filter_map(|(id, seat)| Some(format!("s{id},r0,{}\n", label((*seat)?)))).collect();
        let moves = |chosen: &[Seat]| chosen.iter().zip(&earlier).filter(|(now, was)| was.is_some_and(|was| was != **now)).count();
        let mut fewest = None;
        exam.each(&seats, &mut Vec::new(), &mut |chosen| *fewest.insert(moves(chosen).min(fewest.unwrap_or(9))) == 0);
        let (plan, chosen) = exam.solve(Some(&format!("id,room,seat\n{lines}")), false);
        prop_assert_eq!(plan.status.has_plan().then(|| moves(&chosen)), fewest);
    }

    #[test]
    fn spreading_reaches_the_largest_least_distance(mut exam in exam(1, 4)) {
        exam.mix = false;
        let mut best = 0.0;
        exam.each(&exam.seats(), &mut Vec::new(), &mut |chosen| {
            best = least_distance(chosen).max(best);
            false
        });
        let (plan, chosen) = exam.solve(None, true);
        if best > 0.0 && best.is_finite() {
            for found in [least_distance(&chosen), plan.least_distance.unwrap(), plan.least_distance_bound.unwrap()] {
                prop_assert!((found - best).abs() < 1e-9, "{found} against {best}");
            }
        } else {
            prop_assert_eq!(plan.least_distance, None);
        }
    }
}

/// The capacity at `distance=2.1`, by trying every seating of each column against those of the two before it.
fn by_columns(rows: &[Vec<char>]) -> usize {
    let mut best = BTreeMap::from([((0u32, 0u32), 0)]);
    for x in 0..rows[0].len() {
        let seats: u32 = (0..rows.len()).map(|y| u32::from(rows[y][x] == '.') << y).sum();
        let columns: Vec<u32> = (0..=seats).filter(|m| m & !seats == 0 && m & (m << 1 | m << 2) == 0).collect();
        for ((older, last), count) in std::mem::take(&mut best) {
            for &column in columns.iter().filter(|&column| column & (older | last | last << 1 | last >> 1) == 0) {
                let known = best.entry((last, column)).or_insert(0);
                *known = (count + column.count_ones() as usize).max(*known);
            }
        }
    }
    best.into_values().max().unwrap()
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn halls_that_are_solved_by_halves_match_a_plain_sweep(
        mut rows in vec(vec(prop_oneof![9 => Just('.'), 1 => Just('x')], 14), 13),
        aisle in prop::option::weighted(0.8, 6..8usize),
    ) {
        rows.iter_mut().zip(aisle.into_iter().cycle()).for_each(|(row, aisle)| row[aisle] = '_');
        let exam = Exam { rooms: vec![rows.clone()], rule: "distance=2.1", students: Vec::new(), reserve_wheelchair: false, mix: false };
        let (plan, _) = exam.solve(None, false);
        prop_assert_eq!((plan.status, plan.capacity), (Status::Optimal, by_columns(&rows)));
    }
}
