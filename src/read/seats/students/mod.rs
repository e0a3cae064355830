//! Students: a roster as a course system exports it, a second table of needs, and a plan that staff have edited.
//!
//! - `roster`: a roster and its table of needs
//! - `name_list`: a bare list of names
//! - `seated`: a plan saved as a table
//! - `table`: reads any of these tables, with the rest:
//!   - `columns`: the fields of each kind
//!   - `guess`: the columns that the headers don't tell
//!   - `row`, `names` and `wishes`: one row as a student
//!   - `sieve`: the rows that are no students
//!   - `cells` and `labels`: what one cell could be
//!   - `notes`: the warnings

mod cells;
mod columns;
mod guess;
mod labels;
mod name_list;
mod names;
mod notes;
mod roster;
mod row;
mod seated;
mod sieve;
mod table;
mod wishes;

pub(crate) use columns::Headers;
pub(crate) use roster::{Context, roster, wishes};
pub(super) use seated::seated;
