//! A plan that follows an earlier one.

pub(super) mod changes;
