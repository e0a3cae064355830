//! Plans to bytes.

pub(crate) mod judge;
