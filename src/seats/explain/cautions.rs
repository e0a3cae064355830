//! Warnings about a plan that is valid, but leaves the staff something to do.

use crate::base::words::{count, list};
use crate::seats::model::plan::SeatPlan;
use crate::seats::model::problem::Problem;
use std::collections::BTreeMap;

pub(in crate::seats) fn cautions(problem: &Problem, plan: &SeatPlan) -> Vec<String> {
    let mut warnings = Vec::new();
    for (room, planned) in problem.rooms.iter().zip(&plan.rooms) {
        let (kept, asked) = (planned.spare.len(), room.settings.spare);
        warnings.extend(
            (kept < asked)
                .then(|| format!("{} has {}, where --spare asks for {asked}", room.name, count(kept, "spare seat"))),
        );
    }
    let (mut on_chairs, mut dealt_again) = (BTreeMap::<_, Vec<&str>>::new(), Vec::new());
    for (student, given) in problem.students().iter().zip(&plan.assignments) {
        for group in student.apart.iter().filter(|_| given.x.is_none()) {
            on_chairs.entry((&given.room, group)).or_default().push(student.title());
        }
        let stays = student.earlier.as_ref().filter(|place| (&place.room, &place.seat) == (&given.room, &given.seat));
        let versions = stays.and_then(|place| place.version).zip(given.version).filter(|(was, now)| was != now);
        dealt_again.extend(versions.map(|(was, now)| format!("{} ({was} to {now})", student.title())));
    }
    let together: Vec<String> = on_chairs.into_values().filter(|names| names.len() > 1).map(list).collect();
    warnings.extend((!together.is_empty()).then(|| {
        format!("some who must sit apart have movable chairs, so set them apart by hand: {}", together.join("; "))
    }));
    warnings.extend(
        (!dealt_again.is_empty())
            .then(|| format!("some keep their seat but get another version: {}", list(dealt_again))),
    );
    warnings
}
