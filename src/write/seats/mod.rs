//! A seat plan for the terminal, for mail merge, and for doors and proctors.

mod map;
mod pages;
mod report;

use super::Document;
use super::markup::Page;
use super::sheet::Sheet;
use crate::base::words::count;
use crate::seats::{Assignment, Room, RoomPlan, Seat, SeatPlan};
use maud::Markup;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, PartialEq)]
enum Mark<'a> {
    Taken(&'a Assignment),
    /// Could be used, and is not. Without a roster, these are the plan.
    Safe,
    Spare,
    Empty,
    Broken,
}

/// One room, with what became of each of its seats.
struct Hall<'a> {
    room: &'a Room,
    plan: &'a RoomPlan,
    marks: Vec<Mark<'a>>,
    has_students: bool,
}

fn halls(plan: &SeatPlan) -> Vec<Hall<'_>> {
    let taken: BTreeMap<(&str, &str), &Assignment> =
        plan.assignments.iter().map(|given| ((given.room.as_str(), given.seat.as_str()), given)).collect();
    let mut halls = Vec::new();
    for (room, planned) in plan.problem.rooms.iter().zip(&plan.rooms) {
        let safe: BTreeSet<&String> = planned.seats.iter().map(|seat| &seat.label).collect();
        let spare: BTreeSet<&String> = planned.spare.iter().collect();
        let mark = |seat: &Seat| match taken.get(&(room.name.as_str(), seat.label.as_str())) {
            Some(given) => Mark::Taken(given),
            None if spare.contains(&seat.label) => Mark::Spare,
            None if safe.contains(&seat.label) => Mark::Safe,
            None if room.is_broken(seat) => Mark::Broken,
            None => Mark::Empty,
        };
        halls.push(Hall {
            room,
            plan: planned,
            marks: room.seats.iter().map(mark).collect(),
            has_students: !taken.is_empty(),
        });
    }
    halls
}

impl<'a> Hall<'a> {
    /// The students from the front row to the back, and then on the movable chairs.
    fn students(&self) -> Vec<&'a Assignment> {
        let taken = self.marks.iter().zip(self.room.rows_from_front()).filter_map(|(mark, row)| match mark {
            Mark::Taken(given) => Some((row.unwrap_or(usize::MAX), *given)),
            _ => None,
        });
        let mut taken: Vec<_> = taken.collect();
        taken.sort_by_key(|&(row, _)| row);
        taken.into_iter().map(|(_, given)| given).collect()
    }

    fn summary(&self) -> String {
        let students =
            if self.has_students { format!("{}; ", count(self.students().len(), "student")) } else { String::new() };
        let good = count(self.room.usable().into_iter().filter(|&usable| usable).count(), "seat");
        format!("{students}{} of {good} can be used under the rule {}", self.plan.capacity, self.room.settings.rule)
    }
}

impl Document for SeatPlan {
    const KIND: &'static str = "seats";

    fn headline(&self) -> String {
        report::headline(self)
    }

    fn report(&self) -> String {
        report::report(self)
    }

    fn sheets(&self) -> Vec<Sheet> {
        let student = |given: &Assignment| {
            let texts = [&given.id, &given.name, &given.email, &given.room, &given.seat];
            texts.into_iter().map(Into::into).chain([given.version.map(f64::from).into()]).collect()
        };
        let mut rows: Vec<_> = self.assignments.iter().map(student).collect();
        for room in self.rooms.iter().filter(|_| self.problem.students.is_none()) {
            rows.extend(
                room.seats
                    .iter()
                    .map(|seat| ["", "", "", &room.name, &seat.label, ""].into_iter().map(Into::into).collect()),
            );
        }
        vec![Sheet { name: "Seats", header: vec!["id", "name", "email", "room", "seat", "version"], rows }]
    }

    fn picture(&self) -> Markup {
        map::all(&halls(self))
    }

    fn page(&self) -> Page {
        pages::pages(self)
    }
}
