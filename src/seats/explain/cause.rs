//! What a proof that there is no seating found, as data.

use crate::seats::assign::{GroupId, PersonId, SeatId, SubjectId, TagId, Tags, Wishes};

/// The work that one count may take in each room. Past it the count is only a bound, and may miss a cause.
pub(super) const COUNTING_WORK: u64 = 3_000_000;

/// Why no seating exists.
pub(crate) enum Cause {
    FixedSeat(FixedSeat),
    TooManyStudents(TooManyStudents),
    NoSuchSeat(NoSuchSeat),
    TooFewSuitableSeats(TooFewSuitableSeats),
    GroupTooLarge(GroupTooLarge),
    GroupsTooMany(GroupsTooMany),
    NeedCrowdsOthersOut(NeedCrowdsOthersOut),
    WishesClash(WishesClash),
}

/// A student and the seat that they are fixed to.
#[derive(Clone, Copy)]
pub(crate) struct Fixed {
    pub person: PersonId,
    pub seat: SeatId,
}

/// A student cannot have their fixed seat.
pub(crate) struct FixedSeat {
    pub fixed: Fixed,
    pub fault: Fault,
}

pub(crate) enum Fault {
    /// It is broken or in a free row.
    Unusable,
    /// It lacks these of their needs.
    Lacks(Tags),
    /// A student before them in the roster has it too.
    SharedWith(Fixed),
    /// It clashes under the rule with that of a student before them.
    ClashesWith(Fixed),
    /// It is too near that of a student from whom they must sit apart.
    TooNear(Fixed),
}

/// The students and the spare seats together are more than the rooms hold.
pub(crate) struct TooManyStudents {
    pub students: usize,
    pub spare: usize,
    /// The rooms hold no more people than this.
    pub bound: usize,
    /// Whether they do hold that many.
    pub is_exact: bool,
}

/// No seat that is open to some students meets their needs.
pub(crate) struct NoSuchSeat {
    pub students: Vec<PersonId>,
    pub wishes: Wishes,
    /// The seats that would meet them.
    pub seats: Vec<SeatId>,
    pub obstacle: Obstacle,
}

pub(crate) enum Obstacle {
    /// There are no such seats.
    Absent,
    /// Each is broken or in a free row.
    Unusable,
    /// Those that can be used are reserved for others.
    Reserved,
}

/// Some people who compete for the same seats.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rivals {
    pub subject: SubjectId,
    pub demand: Demand,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Demand {
    /// Those who ask for no room and no reserved tag, to whom every reserved seat is closed.
    Unreserved,
    /// Those who wish for this, and perhaps for more.
    AtLeast(Wishes),
}

/// More people compete for some seats than can use them at once.
pub(crate) struct TooFewSuitableSeats {
    pub rivals: Rivals,
    pub people: Vec<PersonId>,
    pub most: usize,
    /// Whether everyone is known to fit if nothing is reserved.
    pub is_due_to_reserving: bool,
}

/// No more than `most` of a group can sit far enough apart.
pub(crate) struct GroupTooLarge {
    pub group: GroupId,
    pub most: usize,
}

/// Each of these groups might sit far enough apart, but of them all no more than `most` students can.
pub(crate) struct GroupsTooMany {
    pub groups: Vec<GroupId>,
    pub most: usize,
}

/// If all who need a tag get it, no more than `most` people fit in all.
pub(crate) struct NeedCrowdsOthersOut {
    pub tag: TagId,
    pub needing: Vec<PersonId>,
    pub most: usize,
}

/// No seating keeps the rule together with what is asked.
pub(crate) struct WishesClash {
    /// What the proof can do without is left out.
    pub asked: Vec<Condition>,
    /// Those of them without any one of which a seating was found.
    pub culprits: Vec<Condition>,
    /// What [`Condition::FixedSeats`] stands for in both, or nothing if that is all of them.
    pub fixed: Vec<Fixed>,
}

/// One thing that is asked of a seating, besides the rule.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Condition {
    Need(TagId),
    ApartGroups,
    FixedSeats,
    RoomRequests,
    Reserved,
    SpareSeats,
}
