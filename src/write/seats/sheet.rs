//! The table for mail merge: a row for each student or, without a roster, for each seat that can be used.

use crate::seats::{Assignment, SeatPlan};
use crate::write::sheet::{Cell, Sheet};

pub(super) fn seats(plan: &SeatPlan) -> Sheet {
    let mut rows: Vec<Vec<Cell>> = plan.assignments.iter().map(student_row).collect();
    if plan.problem.students.is_none() {
        for room in &plan.rooms {
            rows.extend(room.seats.iter().map(|seat| free_seat_row(&room.name, &seat.label)));
        }
    }
    Sheet { name: "Seats", header: vec!["id", "name", "email", "room", "seat", "version"], rows }
}

fn student_row(given: &Assignment) -> Vec<Cell> {
    let mut row = Vec::from([&given.id, &given.name, &given.email, &given.room, &given.seat].map(Cell::from));
    row.push(given.version.map(f64::from).into());
    row
}

fn free_seat_row(room: &str, label: &str) -> Vec<Cell> {
    ["", "", "", room, label, ""].map(Cell::from).into()
}
