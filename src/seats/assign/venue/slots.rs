//! Slots, which are seats together with subjects, and the kinds that they are sorted into.

use super::ids::{ClassId, KindId, Numbering, SeatId, SlotId, SubjectId, first};
use super::people::{Census, Class};
use super::seats::Seats;
use super::tags::Tags;
use crate::base::{Error, Result, Setting};
use crate::seats::model::RoomIndex;
use index_vec::IndexVec;
use std::ops::Range;

/// The search keeps some twenty bytes for each slot, and goes through them all at every node.
const MOST_SLOTS: usize = 4_000_000;

/// How slots are numbered: seat by seat, and for each seat subject by subject.
#[derive(Clone, Copy)]
pub(crate) struct Slots {
    seats: usize,
    subjects: usize,
}

impl Slots {
    pub(super) fn new(seats: usize, subjects: usize) -> Result<Self> {
        if seats * subjects > MOST_SLOTS {
            let error = Error::too_large(format!("{subjects} subjects are too many for these rooms"));
            return Err(error.with_hint("name the column of subjects or papers").for_setting(Setting::Mix));
        }
        Ok(Self { seats, subjects })
    }

    pub(crate) fn len(self) -> usize {
        self.seats * self.subjects
    }

    pub(crate) fn all(self) -> impl Iterator<Item = SlotId> {
        first(self.len())
    }

    pub(crate) fn of(self, seat: SeatId, subject: SubjectId) -> SlotId {
        SlotId::new(seat.index() * self.subjects + subject.index())
    }

    /// A seat's slot, where there is only one subject.
    pub(crate) fn sole(self, seat: SeatId) -> SlotId {
        self.of(seat, SubjectId::new(0))
    }

    /// The slots of these seats, for every subject.
    pub(crate) fn of_seats(self, seats: Range<SeatId>) -> Range<SlotId> {
        SlotId::new(seats.start.index() * self.subjects)..SlotId::new(seats.end.index() * self.subjects)
    }

    pub(crate) fn seat(self, slot: SlotId) -> SeatId {
        SeatId::new(slot.index() / self.subjects)
    }

    pub(crate) fn subject(self, slot: SlotId) -> SubjectId {
        SubjectId::new(slot.index() % self.subjects)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Kind {
    pub room: RoomIndex,
    pub tags: Tags,
    pub subject: SubjectId,
    /// The class of the student who had the seat before.
    pub holder: Option<ClassId>,
}

/// The kinds of one slot. They are the same unless a student of its subject had the seat before.
#[derive(Clone, Copy)]
pub(crate) struct SlotKinds {
    /// While that student may still keep it.
    pub held: KindId,
    /// Once they sit elsewhere.
    pub vacated: KindId,
}

/// The slots of a problem, sorted.
#[derive(Default)]
pub(super) struct Sorting {
    pub kinds: IndexVec<KindId, Kind>,
    pub kinds_of: IndexVec<SlotId, SlotKinds>,
    pub allowed: IndexVec<ClassId, Vec<KindId>>,
}

impl Sorting {
    pub(super) fn new(slots: Slots, seats: &Seats<'_>, census: &Census<'_>) -> Self {
        let classes = &census.classes.items;
        let mut kinds = Numbering::new();
        let mut kinds_of = IndexVec::with_capacity(slots.len());
        for slot in slots.all() {
            let seat = slots.seat(slot);
            let subject = slots.subject(slot);
            let holder = census.holder[seat].map(|person| census.people[person].class);
            let holder = holder.filter(|&class| classes[class].subject == subject);
            let kind = Kind { room: seats.room_of(seat), tags: seats.tags[seat], subject, holder: None };
            let vacated = kinds.of(kind);
            let held = kinds.of(Kind { holder, ..kind });
            kinds_of.push(SlotKinds { held, vacated });
        }
        let allowed = classes.iter().map(|class| allowed_for(class, &kinds.items, seats)).collect();
        Self { kinds: kinds.items, kinds_of, allowed }
    }
}

fn allowed_for(class: &Class, kinds: &IndexVec<KindId, Kind>, seats: &Seats<'_>) -> Vec<KindId> {
    let allows = |kind: &Kind| class.subject == kind.subject && seats.admits(class.wishes, kind.room, kind.tags);
    first::<KindId>(kinds.len()).filter(|&kind| allows(&kinds[kind])).collect()
}
