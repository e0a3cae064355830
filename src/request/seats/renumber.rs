//! A map's labels count the seats of a row, so a new gap or seat shifts them. What an earlier plan said about a chair
//! then follows the chair, not its label.

use crate::base::words::list;
use crate::read::seats::earlier::Earlier;
use crate::seats::{Layout, Room};
use std::collections::{BTreeMap, BTreeSet};

/// Each earlier label's new one, or `None` where the chair is gone. There is no such table if the labels still mean
/// what they did: where none has another place, or the same seats were only drawn elsewhere, as round a new aisle.
fn relabelling<'a>(was: &'a Room, now: &Room) -> Option<BTreeMap<&'a str, Option<String>>> {
    let places = |room: &Room| -> BTreeMap<String, _> {
        room.seats.iter().map(|seat| (seat.label.clone(), seat.at.map(|at| [at.x, at.y].map(f64::to_bits)))).collect()
    };
    let (old, new) = (places(was), places(now));
    let shifted = old.iter().any(|(label, place)| new.get(label).is_some_and(|now| now != place));
    let labels: BTreeMap<_, _> = new.iter().map(|(label, place)| (place, label)).collect();
    let follow = |label: &'a String| (label.as_str(), labels.get(&old[label]).map(|&label| label.clone()));
    (shifted && !old.keys().eq(new.keys())).then(|| was.seats.iter().map(|seat| follow(&seat.label)).collect())
}

/// Rewrites the earlier plan's labels, and those in the settings that `rooms` took from it. Gives a warning if anyone's
/// label changes.
pub(super) fn renumber(earlier: &mut Earlier, rooms: &mut [Room]) -> Option<String> {
    let (problem, mut renamed) = (&earlier.problem.as_ref()?.0, Vec::new());
    for room in rooms.iter_mut().filter(|room| room.layout == Layout::Map) {
        room.label();
        let Some(was) = problem.rooms.iter().find(|was| was.name == room.name && was.layout == Layout::Map) else {
            continue;
        };
        let Some(labels) = relabelling(was, room) else { continue };
        let follow = |label: &str| labels.get(label).cloned().flatten();
        for seats in room.settings.tagged.values_mut().chain([&mut room.settings.broken]) {
            *seats = seats.iter().filter_map(|label| follow(label)).collect::<BTreeSet<_>>();
        }
        for student in &mut earlier.students {
            let who = student.title().to_owned();
            let lost = |label: &str| format!("{label} (old)");
            if let Some(seat) = student.seat.as_mut().filter(|_| student.room.as_ref() == Some(&room.name)) {
                *seat = follow(seat).unwrap_or_else(|| lost(seat));
            }
            if let Some(place) = student.earlier.as_mut().filter(|place| place.room == room.name) {
                let label = follow(&place.seat);
                renamed.extend(
                    label
                        .iter()
                        .filter(|&label| *label != place.seat)
                        .map(|label| format!("{who} ({} {} is now {label})", room.name, place.seat)),
                );
                place.seat = label.unwrap_or_else(|| lost(&place.seat));
            }
        }
    }
    (!renamed.is_empty()).then(|| {
        format!("the map's seats are numbered anew, so some keep their chairs under other labels: {}", list(renamed))
    })
}
