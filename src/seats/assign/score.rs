//! Which of two seatings is better.

use std::ops::{Index, IndexMut};

/// What is counted against a seating. Any amount of one outweighs all that come after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    /// Pairs who sit too near, and people in a seat that does not suit them. A seating with any is no plan.
    Faults,
    /// Students who could have kept their earlier seat, and have another.
    Moves,
    /// Students with a seat or a neighbour that they had in a plan that is avoided.
    Repeats,
    /// Students in another room than before.
    Strays,
    /// Under an even fill, the people beyond their room's quota.
    Unevenness,
    Packets,
    /// The same as [`Self::Unevenness`] when the rooms are filled in order. It ranks lower, since the rooms that are
    /// open already settle how many are used.
    Lateness,
    /// How far those who moved within their room are from their earlier seat.
    Distance,
    /// Touching pairs with the same paper. Those side by side weigh more.
    Versions,
    /// People in a seat that has a tag which only others need.
    NeededSeats,
}

impl Rank {
    pub(super) const ALL: [Self; 10] = {
        use Rank::{Distance, Faults, Lateness, Moves, NeededSeats, Packets, Repeats, Strays, Unevenness, Versions};
        [Faults, Moves, Repeats, Strays, Unevenness, Packets, Lateness, Distance, Versions, NeededSeats]
    };
}

/// A count for each rank. The lesser score is the better.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score([i32; Rank::ALL.len()]);

impl Score {
    /// A ceiling's count for a rank that it leaves free.
    const FREE: i32 = i32::MAX;

    /// The ceiling that every valid seating is under.
    pub(super) fn any_valid() -> Self {
        Self::default().as_ceiling(Rank::Faults)
    }

    /// The ceiling of the seatings that are as good in every rank down to `last`.
    pub(super) fn as_ceiling(mut self, last: Rank) -> Self {
        self.0[last as usize + 1..].fill(Self::FREE);
        self
    }

    /// The most that this ceiling allows of `rank`, unless it allows any.
    pub(super) fn limit(self, rank: Rank) -> Option<usize> {
        (self[rank] != Self::FREE).then_some(self[rank] as usize)
    }

    pub(super) fn is_within(self, ceiling: Self) -> bool {
        self.0.iter().zip(ceiling.0).all(|(&count, most)| count <= most)
    }
}

impl Index<Rank> for Score {
    type Output = i32;

    fn index(&self, rank: Rank) -> &i32 {
        &self.0[rank as usize]
    }
}

impl IndexMut<Rank> for Score {
    fn index_mut(&mut self, rank: Rank) -> &mut i32 {
        &mut self.0[rank as usize]
    }
}
