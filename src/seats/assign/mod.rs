//! Who sits where: the search, and then spread and versions.

pub(super) mod deal;
pub(super) mod pattern;
pub(super) mod search;
pub(super) mod spread;
pub(super) mod state;
pub(super) mod tally;
pub(super) mod venue;
pub(super) mod versions;
