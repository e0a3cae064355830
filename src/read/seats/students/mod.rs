//! Students: a roster as a course system exports it, a second table of needs, and a plan that staff have edited.
//!
//! - `roster`: a roster and its table of needs
//! - `seated`: a plan saved as a table
//! - `table`: the rows of any of these tables, without those that are not students
//! - `row`: one row as a student
//! - `columns`: the headers that each field may have
//! - `name_list`: a bare list of names

mod columns;
mod name_list;
mod roster;
mod row;
mod seated;
mod table;

pub(crate) use roster::{roster, wishes};
pub(super) use seated::seated;
