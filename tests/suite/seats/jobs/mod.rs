//! Whole jobs on the command line.
//!
//! - `office`: an exam office's subjects, roll and sittings
//! - `teacher`: a teacher's edits and new seats
//! - `paper`: the pages that both print
//! - `full`: classes that nearly fill their rooms
//! - `limits`: jobs that are too large

mod full;
mod limits;
mod office;
mod paper;
mod teacher;

use super::column;
use serde_json::Value;
use std::collections::BTreeMap;

/// Each student's seat, by their name.
fn seats(plan: &Value) -> BTreeMap<String, String> {
    column(plan, "name").into_iter().zip(column(plan, "seat")).collect()
}
