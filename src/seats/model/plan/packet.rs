//! The papers that go to each room, and the order in which students are called.

use super::Assignment;
use crate::base::words::natural;
use crate::seats::model::problem::{Order, Problem};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The papers of one subject in one room.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Packet {
    /// The room's name.
    pub room: String,
    /// Empty unless subjects are mixed.
    pub subject: String,
    /// How many students sit it there.
    pub count: usize,
    /// The lowest of their ids or, where they sit in the roster's order, the first. A name stands for a missing id.
    pub first: String,
    /// The highest, or the last.
    pub last: String,
}

impl Problem {
    /// The students' places on the roster, in the order of the roll: by id, unless they sit as listed.
    pub(crate) fn roll(&self) -> Vec<usize> {
        let students = self.students();
        let mut roll: Vec<usize> = (0..students.len()).collect();
        if self.settings.order != Order::Roster {
            roll.sort_by_cached_key(|&at| natural(students[at].id_or_name()));
        }
        roll
    }
}

impl Packet {
    /// Room by room, and in each by subject.
    pub(crate) fn all(problem: &Problem, assignments: &[Assignment]) -> Vec<Self> {
        let rooms: BTreeMap<&str, usize> = problem.rooms.iter().map(|room| room.name.as_str()).zip(0..).collect();
        let mut packets: BTreeMap<(usize, &str), Self> = BTreeMap::new();
        for at in problem.roll() {
            let student = &problem.students()[at];
            let Some(given) = assignments.get(at) else { continue };
            let Some(&room) = rooms.get(given.room.as_str()) else { continue };
            let packet = packets.entry((room, &student.subject)).or_insert_with(|| Self {
                room: given.room.clone(),
                subject: student.subject_as_printed().to_owned(),
                count: 0,
                first: student.id_or_name().to_owned(),
                last: String::new(),
            });
            packet.count += 1;
            student.id_or_name().clone_into(&mut packet.last);
        }
        packets.into_values().collect()
    }
}
