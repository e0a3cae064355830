//! The table for mail merge: a row for each student or, without a roster, for each seat that can be used. Where
//! subjects are mixed, a workbook has the packets too.

use super::hall::Named;
use crate::seats::{Assignment, Packet};
use crate::write::sheet::{Cell, Sheet};

pub(super) fn sheets(plans: &[Named<'_>]) -> Vec<Sheet> {
    let is_mixed = plans.iter().any(|(_, plan)| plan.problem.settings.mix.is_some());
    let mut seats =
        Sheet { name: "Seats", header: vec!["id", "name", "email", "room", "seat", "version"], rows: vec![] };
    let mut packets =
        Sheet { name: "Packets", header: vec!["room", "subject", "count", "first", "last"], rows: vec![] };
    seats.header.extend(is_mixed.then_some("subject"));
    if plans.iter().any(|(sitting, _)| sitting.is_some()) {
        seats.header.push("sitting");
        packets.header.push("sitting");
    }
    for &(sitting, plan) in plans {
        let in_sitting = |row: Vec<Cell>| row.into_iter().chain(sitting.map(Cell::from)).collect();
        seats.rows.extend(plan.assignments.iter().map(|given| student_row(given, is_mixed)).map(in_sitting));
        packets.rows.extend(plan.packets.iter().map(packet_row).map(in_sitting));
        for room in plan.rooms.iter().filter(|_| plan.problem.students.is_none()) {
            seats.rows.extend(room.seats.iter().map(|seat| free_seat_row(&room.name, &seat.label)));
        }
    }
    if is_mixed { vec![seats, packets] } else { vec![seats] }
}

fn student_row(given: &Assignment, is_mixed: bool) -> Vec<Cell> {
    let mut row = Vec::from([&given.id, &given.name, &given.email, &given.room, &given.seat].map(Cell::from));
    row.push(given.version.map(f64::from).into());
    row.extend(is_mixed.then(|| given.subject.as_ref().into()));
    row
}

fn packet_row(Packet { room, subject, count, first, last }: &Packet) -> Vec<Cell> {
    vec![room.into(), subject.into(), (*count).into(), first.into(), last.into()]
}

fn free_seat_row(room: &str, label: &str) -> Vec<Cell> {
    ["", "", "", room, label, ""].map(Cell::from).into()
}
