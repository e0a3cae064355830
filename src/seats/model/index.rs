//! Places in a problem's lists, each of its own type so that one cannot be taken for another.

use index_vec::define_index_type;

define_index_type! {
    /// A room, in the order given.
    pub(crate) struct RoomIndex = u32;
    // The limits on a problem's size keep this and the next far below that, and they are made in the innermost loops.
    DISABLE_MAX_INDEX_CHECK = true;
}

define_index_type! {
    /// A seat, by its place among those of its room.
    pub(crate) struct SeatInRoom = u32;
    DISABLE_MAX_INDEX_CHECK = true;
}

define_index_type! {
    /// A student, by their place on a roster.
    pub(crate) struct StudentIndex = u32;
}
