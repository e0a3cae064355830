//! Places in a problem's lists, each of its own type so that one cannot be taken for another.

index_vec::define_index_type! {
    /// A room's place among the rooms.
    pub(crate) struct RoomIndex = u32;
}

index_vec::define_index_type! {
    /// A seat's place in its room.
    pub(crate) struct SeatIndex = u32;
}

index_vec::define_index_type! {
    /// A student's place on the roster.
    pub(crate) struct StudentIndex = u32;
}
