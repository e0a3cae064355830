//! The fielding rotation in words and as a table.

use super::tables::labelled_batters;
use crate::base::words::count;
use crate::lineup::{Batter, FieldArea, FieldPosition, LineupPlan, MOST_INNINGS};
use crate::write::text::Report;
use std::collections::BTreeMap;

/// What a grid says for the bench.
pub(super) const SITS: &str = "sit";
/// In the order of [`totals`].
pub(super) const TOTAL_HEADINGS: [&str; 3] = ["infield", "outfield", "bench"];
/// A longer game goes on in further tables.
const INNINGS_A_TABLE: usize = 12;

/// None if there is no rotation. A damaged plan may have more than any game, and those are left out.
pub(super) fn innings_of(plan: &LineupPlan) -> &[BTreeMap<FieldPosition, String>] {
    plan.fielding.as_ref().map_or(&[], |fielding| &fielding.innings[..fielding.innings.len().min(MOST_INNINGS)])
}

/// Where a batter is in each inning; `None` is the bench. An automatic out is nowhere.
pub(super) fn places(plan: &LineupPlan, batter: &Batter) -> Vec<Option<FieldPosition>> {
    let fielding = plan.fielding.as_ref().filter(|_| !batter.is_automatic_out);
    fielding.into_iter().flat_map(|fielding| fielding.positions_of(&batter.name)).take(MOST_INNINGS).collect()
}

/// The innings in the infield, in the outfield and on the bench.
pub(super) fn totals(places: &[Option<FieldPosition>]) -> [usize; 3] {
    let innings_in = |area: FieldArea| places.iter().flatten().filter(|&&position| area.has(position)).count();
    [innings_in(FieldArea::Infield), innings_in(FieldArea::Outfield), places.iter().filter(|one| one.is_none()).count()]
}

/// In the batting order.
pub(super) fn on_the_bench<'a>(plan: &'a LineupPlan, inning: &BTreeMap<FieldPosition, String>) -> Vec<&'a str> {
    let players = labelled_batters(plan).into_iter().filter(|(_, batter)| !batter.is_automatic_out);
    players.map(|(_, player)| player.name.as_str()).filter(|name| !inning.values().any(|one| one == name)).collect()
}

/// What is proved of the rotation, if there is one.
pub(super) fn sentence(plan: &LineupPlan) -> Option<String> {
    let fielding = plan.fielding.as_ref()?;
    if plan.problem.players().all(|player| player.prefers.is_empty()) {
        return Some("The rotation keeps every rule; nobody has a preferred position.".into());
    }
    if plan.problem.has_listed_rotation() {
        let preferred = count(fielding.preferred, "inning");
        return Some(format!("The listed rotation keeps every rule, and has {preferred} at preferred positions."));
    }
    let proof = if fielding.preferred >= fielding.bound {
        "the most that the rules allow (proved)".to_owned()
    } else {
        format!("the most found (not proved; none can pass {})", fielding.bound)
    };
    Some(format!("The rotation has {} at preferred positions, {proof}.", count(fielding.preferred, "inning")))
}

pub(super) fn report(report: &mut Report, plan: &LineupPlan) {
    let Some(sentence) = sentence(plan) else { return };
    report.gap();
    report.line(sentence);
    let innings = innings_of(plan).len();
    for first in (0..innings).step_by(INNINGS_A_TABLE) {
        let shown = first..innings.min(first + INNINGS_A_TABLE);
        let total_headings = if shown.end == innings { &TOTAL_HEADINGS[..] } else { &[] };
        let mut headings = vec![">#".to_owned(), "inning".to_owned()];
        headings.extend(shown.clone().map(|inning| (inning + 1).to_string()));
        headings.extend(total_headings.iter().map(|heading| format!(">{heading}")));

        let mut rows = Vec::new();
        for (label, player) in labelled_batters(plan).into_iter().filter(|(_, batter)| !batter.is_automatic_out) {
            let places = places(plan, player);
            let mut row = vec![label, player.name.clone()];
            row.extend(places[shown.clone()].iter().map(|place| place.map_or(SITS, FieldPosition::code).to_owned()));
            row.extend(totals(&places).iter().take(total_headings.len()).map(usize::to_string));
            rows.push(row);
        }
        report.table(&Vec::from_iter(headings.iter().map(String::as_str)), rows);
    }
}
