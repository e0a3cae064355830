//! The changes that reasons and warnings offer.
//!
//! A front end applies a remedy's setting as it stands, so one is given only where it is known to work. In particular,
//! a value for all rooms loses to one that was given for a single room. Rooms that differ in a setting may have been
//! given their own values, so they are never offered one for all.

use crate::base::words::count;
use crate::base::{Phrase, Remedy, Setting, phrase};
use crate::seats::explain::proofs::Gentler;
use crate::seats::model::{Problem, Room, Rule};
use std::fmt::Display;

pub(super) fn add_a_room() -> Remedy {
    Remedy::new("add a room")
}

/// A room for so many more. Unless the count `is_exact`, even more may be needed.
pub(super) fn more_seats(seats: usize, is_exact: bool, whose: &str) -> Remedy {
    let at_least = if is_exact { "" } else { "at least " };
    Remedy::new(format!("add a room with {at_least}{}{whose}", count(seats, "more safe seat")))
}

/// The rule that is known to do, or else the advice to try one.
pub(super) fn loosen_the_rule(problem: &Problem, gentler: Option<Gentler>) -> Remedy {
    gentler.map_or_else(|| Remedy::new(phrase!["loosen ", Setting::Rule]), |gentler| use_rule(problem, gentler.rule))
}

/// The remedies as the end of a sentence: `a, b, or c`.
pub(super) fn any_of(remedies: &[Remedy]) -> Phrase {
    let mut phrases: Vec<Phrase> = remedies.iter().map(|remedy| remedy.phrase.clone()).collect();
    let last = phrases.pop().unwrap_or_default();
    if phrases.is_empty() { last } else { phrase![Phrase::join(phrases, ", "), ", or ", last] }
}

pub(super) fn use_rule(problem: &Problem, rule: Rule) -> Remedy {
    let to_change: Vec<&Room> = problem.rooms.iter().filter(|room| room.settings.rule != rule).collect();
    let scope = match to_change[..] {
        _ if problem.rooms.len() == 1 => String::new(),
        [only] => format!(" in {}", only.name),
        _ => " in every room".to_owned(),
    };
    let remedy = Remedy::new(phrase!["use ", Phrase::set(Setting::Rule, rule), scope]);
    in_every_room(remedy, problem, Setting::Rule, rule, |room| room.settings.rule)
}

pub(super) fn keep_no_spare_seats(problem: &Problem) -> Remedy {
    let remedy = Remedy::new(phrase!["do without ", Setting::Spare]);
    in_every_room(remedy, problem, Setting::Spare, 0, |room| room.settings.spare)
}

/// Says that leaving no rows free does it.
pub(super) fn by_using_every_row(remedy: Remedy, problem: &Problem) -> Remedy {
    in_every_room(remedy, problem, Setting::FreeRows, 0, |room| room.settings.free_rows)
}

pub(super) fn reserve_nothing() -> Remedy {
    Remedy::new("reserve nothing").setting(Setting::Reserve, "")
}

/// Says that `value` for this room alone does it.
pub(super) fn in_room(remedy: Remedy, room: &Room, setting: Setting, value: impl Display) -> Remedy {
    // All that follows an equals sign is read as a value, so such a room cannot be named.
    if room.name.contains('=') {
        return remedy;
    }
    remedy.setting(setting, format!("{}:{value}", room.name))
}

/// Adds the one setting, if there is one, that gives every room `value`.
fn in_every_room<T: PartialEq + Display>(
    remedy: Remedy,
    problem: &Problem,
    setting: Setting,
    value: T,
    current: impl Fn(&Room) -> T,
) -> Remedy {
    let rooms = &problem.rooms;
    if rooms.windows(2).all(|pair| current(&pair[0]) == current(&pair[1])) {
        return remedy.setting(setting, value);
    }
    let to_change: Vec<&Room> = rooms.iter().filter(|room| current(room) != value).collect();
    match to_change[..] {
        [only] => in_room(remedy, only, setting, value),
        _ => remedy,
    }
}
