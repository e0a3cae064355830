//! What differs from the plan that was kept, and so which rooms' pages to print again.

use super::context::Paper;
use crate::seats::{Change, SeatPlan};
use crate::write::markup::table;
use crate::write::seats::report::{change_headings, change_row};
use maud::{Markup, html};
use std::collections::BTreeSet;

pub(super) fn page(paper: &Paper<'_>) -> Markup {
    let changes = paper.plan.changes.as_deref().unwrap_or_default();
    let rooms = rooms_changed(paper.plan);
    let headings = change_headings(changes);
    let row = |change: &Change| {
        let mut row = change_row(change);
        row.resize(headings.len(), String::new());
        row
    };
    html! {
        section {
            (paper.heading("Changes", ""))
            @if paper.plan.changes.is_none() {
                p { "This plan follows no other." }
            } @else if rooms.is_empty() {
                p { "Nobody was added, moved or dropped, and every paper is as it was." }
            } @else {
                p {
                    "Print again the pages of " b { (rooms.join(", ")) }
                    @if paper.plan.rooms.len() > 1 { ", and the notice" } "."
                    @if rooms.len() < paper.plan.rooms.len() { " The other rooms are unchanged." }
                }
            }
            @if !changes.is_empty() {
                div.changes { (table(&headings, &Vec::from_iter(changes.iter().map(row)))) }
            }
        }
    }
}

/// Those in which someone came, went or has another version, in the order given. One that is gone has no pages.
fn rooms_changed(plan: &SeatPlan) -> Vec<&str> {
    let places = plan.changes.iter().flatten().flat_map(|change| [&change.from, &change.to]).flatten();
    let mut changed: BTreeSet<&String> = places.map(|[room, _]| room).collect();
    for (student, given) in plan.problem.students().iter().zip(&plan.assignments) {
        if student.earlier.as_ref().is_some_and(|was| was.version != given.version) {
            changed.insert(&given.room);
        }
    }
    plan.rooms.iter().filter(|room| changed.contains(&room.name)).map(|room| room.name.as_str()).collect()
}
