//! A room in characters, one for each seat. A curved row is shown straight.

use super::hall::{Hall, Mark};
use crate::base::words::{letters, list};
use crate::seats::model::{Layout, Point, Room, Shape};
use crate::seats::{Front, SeatPlan};
use crate::write::text::Report;
use std::collections::BTreeMap;

/// A larger room is left to the picture.
const MOST_COLUMNS: f64 = 160.0;
const MOST_LINES: f64 = 130.0;
/// Characters for each seat of a list, whose seats may be unevenly spaced or staggered.
const LISTED_SEAT_WIDTH: f64 = 1.5;
/// As wide as a row's letters and the space after them.
const INDENT: &str = "     ";

#[derive(Default)]
struct Line {
    /// The row's letters, which only a map has.
    name: String,
    symbols: Vec<char>,
}

#[derive(Default)]
struct Drawing {
    /// By their number from the top. Walkways are missing.
    lines: BTreeMap<usize, Line>,
    movable_chairs: String,
}

pub(super) fn legend(plan: &SeatPlan) -> String {
    let used = if plan.assignments.is_empty() {
        "O usable"
    } else if plan.problem.settings.mix.is_some() {
        "A B … student's subject  o free for some subject"
    } else if plan.problem.settings.versions.is_some() {
        "1 2 … student's version  o safe but free"
    } else {
        "O student  o safe but free"
    };
    format!("{used}  s spare  . empty  x broken")
}

/// The letter of a room's nth subject.
fn letter(number: usize) -> Option<char> {
    ('A'..='Z').nth(number)
}

fn symbol(mark: Mark<'_>, hall: &Hall<'_>) -> char {
    match mark {
        Mark::Taken(given) => match hall.subject_number(given) {
            Some(subject) => letter(subject).unwrap_or('O'),
            None => given.version.and_then(|version| char::from_digit(version, 10)).unwrap_or('O'),
        },
        Mark::Safe if hall.plan_has_students => 'o',
        Mark::Safe => 'O',
        Mark::Spare => 's',
        Mark::Empty => '.',
        Mark::Broken => 'x',
    }
}

pub(super) fn draw(hall: &Hall<'_>, report: &mut Report) {
    if hall.plan_has_students && hall.students.is_empty() {
        report.line(unused(hall));
        report.gap();
        return;
    }
    report.line(format!("{}: {}", hall.room.name, hall.summary()));
    match Drawing::of(hall) {
        Some(drawing) => drawing.write(hall.room.settings.front, report),
        None => report.line("  (too large to show here; use -o plan.svg)"),
    }
    for (number, &subject) in hall.subjects.iter().enumerate() {
        let takers = hall.students.iter().filter(|given| given.subject.as_deref() == Some(subject));
        let letter = letter(number).unwrap_or('-');
        report.line(format!("{INDENT}{letter} {subject} ({})", takers.count()));
    }
    report.gap();
}

/// The line that stands for the map of a room with nobody in it.
fn unused(hall: &Hall<'_>) -> String {
    match hall.plan.spare.as_slice() {
        [] => format!("{}: not used", hall.room.name),
        spare => format!("{}: no students; spare: {}", hall.room.name, list(spare)),
    }
}

fn top_left(room: &Room) -> Point {
    let positions = || room.seats.iter().filter_map(|seat| seat.at);
    Point {
        x: positions().map(|at| at.x).fold(f64::MAX, f64::min),
        y: positions().map(|at| at.y).fold(f64::MAX, f64::min),
    }
}

impl Drawing {
    /// `None` if the room is too large.
    fn of(hall: &Hall<'_>) -> Option<Self> {
        let room = hall.room;
        let is_list = room.layout == Layout::List;
        let origin = top_left(room);
        let spacing = Shape::new(room).spacing;
        let seat_width = if is_list { LISTED_SEAT_WIDTH } else { 1.0 };
        let mut drawing = Self::default();
        for ((seat, &mark), row) in room.seats.iter().zip(&hall.marks).zip(room.rows_from_front()) {
            let symbol = symbol(mark, hall);
            let Some(at) = seat.at else {
                drawing.movable_chairs.push(symbol);
                continue;
            };
            let column = ((at.x - origin.x) / spacing.width * seat_width).round();
            let number = if is_list || seat.size.is_some() { seat.row as f64 } else { at.y - origin.y };
            if column > MOST_COLUMNS || number > MOST_LINES {
                return None;
            }
            let line = drawing.lines.entry(number as usize).or_default();
            if line.symbols.is_empty() && room.layout == Layout::Map {
                line.name = letters(row.unwrap_or(0));
            }
            // A seat whose column is already passed goes next in the line.
            line.symbols.resize(line.symbols.len().max(column as usize), ' ');
            line.symbols.push(symbol);
        }
        Some(drawing)
    }

    fn write(&self, front: Front, report: &mut Report) {
        let width = self.lines.values().map(|line| line.symbols.len()).max().unwrap_or(0);
        let front_wall = format!("{INDENT}{:-^width$}", " front ");
        if front == Front::Top {
            report.line(&front_wall);
        }
        let height = self.lines.last_key_value().map_or(0, |(last, _)| last + 1);
        for number in 0..height {
            match self.lines.get(&number) {
                Some(line) => report.line(format!("{:>4} {}", line.name, String::from_iter(&line.symbols))),
                None => report.line(""),
            }
        }
        if front == Front::Bottom {
            report.line(&front_wall);
        }
        if !self.movable_chairs.is_empty() {
            report.line(format!("{INDENT}chairs: {}", self.movable_chairs));
        }
    }
}
