//! Batting statistics, groups and base running.
//!
//! - [`columns`]: the fields of a table of statistics, and their headers.
//! - [`stats`]: that table's rows as players, which uses the next three.
//! - [`names`]: a row's name, and telling namesakes apart.
//! - [`counts`]: a row's counts, as the events of the model.
//! - [`filter`]: picks one team's or one year's rows.
//! - [`groups`]: a table of names and groups.
//! - [`running`]: a table of transitions.

mod columns;
mod counts;
mod filter;
mod groups;
mod names;
mod running;
mod stats;

pub(crate) use groups::read_groups;
pub(crate) use running::read_transitions;
pub(crate) use stats::read_players;
