//! Who was added or moved since the earlier plan, and why each move was needed.

use crate::seats::assign::{PersonId, SeatId, Seating, Task};
use crate::seats::model::plan::{Assignment, Change};
use index_vec::IndexVec;

/// What keeps a student from their earlier seat.
enum Obstacle {
    Gone,
    FixedElsewhere,
    PlacedElsewhere,
    OutOfUse,
    Unsuitable,
    GivenTo(PersonId),
    ClashesWith(PersonId),
    TooNear(PersonId),
    /// Nothing does on its own.
    MakingRoom,
}

/// `given` is the seating as the plan has it.
pub(crate) fn changes(task: Task<'_>, seating: &Seating, given: &[Assignment]) -> Vec<Change> {
    let venue = task.venue;
    let moves = Moves { task, seating, occupants: seating.occupants(venue) };
    let mut changes = Vec::new();
    for (person, given) in venue.everyone().zip(given) {
        let Some(student) = venue.people[person].student() else { continue };
        let Some(mut change) = Change::new(student, Some(given)) else { continue };
        if change.from.is_some() {
            change.why = Some(moves.word(moves.obstacle(person)));
        }
        changes.push(change);
    }
    changes
}

struct Moves<'a> {
    task: Task<'a>,
    seating: &'a Seating,
    occupants: IndexVec<SeatId, Option<PersonId>>,
}

impl Moves<'_> {
    /// The plainest one, if there are several.
    fn obstacle(&self, person: PersonId) -> Obstacle {
        let venue = self.task.venue;
        let Some(seat) = venue.people[person].earlier else { return Obstacle::Gone };
        if venue.people[person].student().is_some_and(|student| student.placed.is_some()) {
            Obstacle::PlacedElsewhere
        } else if venue.people[person].fixed.is_some() {
            Obstacle::FixedElsewhere
        } else if !venue.seats.usable[seat] {
            Obstacle::OutOfUse
        } else if !venue.seats.suits(venue.class_of(person).wishes, seat) {
            Obstacle::Unsuitable
        } else if let Some(other) = self.occupants[seat] {
            Obstacle::GivenTo(other)
        } else if let Some(other) = self.clashing(person, seat) {
            Obstacle::ClashesWith(other)
        } else if let Some(other) = venue.mate_near(person, seat, |mate| Some(self.seating.seat_of[mate])) {
            Obstacle::TooNear(other)
        } else {
            Obstacle::MakingRoom
        }
    }

    /// Someone else of the person's subject whose seat clashes with `seat`.
    fn clashing(&self, person: PersonId, seat: SeatId) -> Option<PersonId> {
        let venue = self.task.venue;
        let mut neighbours = self.task.clashing(seat).filter_map(|other| self.occupants[other]);
        neighbours.find(|&other| other != person && venue.class_of(other).subject == venue.class_of(person).subject)
    }

    fn word(&self, obstacle: Obstacle) -> String {
        let who = |person: PersonId| self.task.venue.people[person].title();
        match obstacle {
            Obstacle::Gone => "the old seat is gone".into(),
            Obstacle::FixedElsewhere => "they have a fixed seat".into(),
            Obstacle::PlacedElsewhere => "as asked".into(),
            Obstacle::OutOfUse => "the old seat is out of use".into(),
            Obstacle::Unsuitable => "the old seat is reserved, or not what they need".into(),
            Obstacle::GivenTo(other) => format!("the old seat is for {}", who(other)),
            Obstacle::ClashesWith(other) => format!("the old seat clashes with {}", who(other)),
            Obstacle::TooNear(other) => format!("the old seat is too near {}", who(other)),
            Obstacle::MakingRoom => "to make room".into(),
        }
    }
}
