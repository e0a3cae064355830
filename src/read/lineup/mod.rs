//! Batting statistics, groups and base running.

pub(crate) mod stats;
