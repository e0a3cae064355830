//! Bytes to models.

pub(crate) mod judge;
pub(crate) mod text;
