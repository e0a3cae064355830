//! The numbers by which the search knows things, each of its own type so that none can be taken for another.

use crate::seats::model::RoomIndex;
use index_vec::{Idx, IndexVec, define_index_type};
use rustc_hash::FxHashMap;
use std::hash::Hash;
use std::ops::Range;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)+) => {$(
        define_index_type! {
            $(#[$doc])*
            pub(crate) struct $name = u32;
            // The limits on a problem's size keep each far below that, and they are made in the innermost loops.
            DISABLE_MAX_INDEX_CHECK = true;
        }
    )+};
}

ids! {
    /// A seat, counted through all the rooms rather than within its own.
    SeatId,
    /// A student, in the roster's order, or after them a spare seat.
    PersonId,
    /// The people who could swap seats, their groups aside.
    ClassId,
    /// The seats that could swap people.
    KindId,
    /// The people between whom the rule holds.
    SubjectId,
    /// The students who share an `apart` value.
    GroupId,
    /// A tag that is needed or reserved.
    TagId,
}

/// One of something for each room.
pub(crate) type ByRoom<T> = IndexVec<RoomIndex, T>;

/// Each id of a range, in order.
pub(crate) fn each<I: Idx>(range: Range<I>) -> impl ExactSizeIterator<Item = I> + Clone {
    (range.start.index()..range.end.index()).map(I::from_usize)
}

/// The first `count` ids.
pub(super) fn first<I: Idx>(count: usize) -> impl ExactSizeIterator<Item = I> + Clone {
    (0..count).map(I::from_usize)
}

/// Numbers things in the order in which they are first seen.
pub(crate) struct Numbering<I: Idx, T> {
    pub items: IndexVec<I, T>,
    ids: FxHashMap<T, I>,
}

impl<I: Idx, T: Copy + Eq + Hash> Numbering<I, T> {
    pub(crate) fn new() -> Self {
        Self { items: IndexVec::new(), ids: FxHashMap::default() }
    }

    pub(crate) fn of(&mut self, item: T) -> I {
        *self.ids.entry(item).or_insert_with(|| self.items.push(item))
    }
}
