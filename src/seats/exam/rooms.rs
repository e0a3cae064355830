//! What must hold for an exam's rooms together: there are some, but not too many, and each has a name of its own.

use super::room::Room;
use crate::base::words::{fold, quote, thousands};
use crate::base::{Error, Result};
use crate::seats::model::{self, Problem};
use std::collections::BTreeSet;

pub(super) fn check(rooms: &[Room]) -> Result<()> {
    check_some(rooms)?;
    check_names(rooms)?;
    match limit_passed(rooms) {
        Some(limit) => Err(Error::too_large(format!("there are more than {limit}")).with_hint("split the exam")),
        None => Ok(()),
    }
}

pub(crate) fn check_some(rooms: &[Room]) -> Result<()> {
    if rooms.is_empty() {
        return Err(Error::invalid("there is no room to sit in").with_hint("give at least one"));
    }
    Ok(())
}

/// Fails if two rooms have the same name, which includes names that would be typed alike.
pub(crate) fn check_names(rooms: &[Room]) -> Result<()> {
    let mut seen = BTreeSet::new();
    for room in rooms {
        if !seen.insert(fold(room.name())) {
            return Err(
                Error::invalid(format!("there is already a room {}", quote(room.name()))).with_hint("rename one")
            );
        }
    }
    Ok(())
}

/// The limit on an exam's size in words, if these rooms are past it.
pub(crate) fn limit_passed(rooms: &[Room]) -> Option<String> {
    let seats: usize = rooms.iter().map(Room::seat_count).sum();
    if rooms.len() <= Problem::MOST_ROOMS && seats <= model::Room::MOST_SEATS {
        return None;
    }
    Some(format!("{} rooms or {} seats, the limit", thousands(Problem::MOST_ROOMS), thousands(model::Room::MOST_SEATS)))
}
