//! The pages to print: first those for the whole building, and then each room's together, to go with its papers.
//!
//! - `notice` and `changes`: for the building
//! - `room`: a room's maps, door list, sign-in sheet and desk labels
//! - `packing`: its packing list
//! - `list`: a list in columns, for a door or the notice
//! - `context`: what they all draw on

mod changes;
mod context;
mod list;
mod notice;
mod packing;
mod room;

use super::hall::{Hall, Named, halls};
use super::report::headline;
use crate::base::Phrase;
use crate::seats::{Printout, SeatPlan};
use context::Paper;
use maud::{Markup, html};

pub(super) fn title(plan: &SeatPlan) -> &str {
    plan.problem.settings.title.as_deref().unwrap_or("Seat plan")
}

pub(super) fn pages(plans: &[Named<'_>]) -> Markup {
    let papers: Vec<Paper<'_>> = plans.iter().map(|&(sitting, plan)| Paper::new(plan, sitting)).collect();
    let changed = Vec::from_iter(papers.iter().filter(|paper| paper.printouts().contains(&Printout::Changes)));
    html! {
        (changes::page(&changed))
        @for paper in &papers { (sitting_pages(paper)) }
    }
}

fn sitting_pages(paper: &Paper<'_>) -> Markup {
    let plan = paper.plan;
    let wanted = paper.printouts();
    html! {
        @if !plan.status.has_plan() { p { (Phrase::without_flags(&headline(plan))) } }
        @if wanted.contains(&Printout::Notice) { (notice::pages(paper)) }
        @for hall in &halls(plan) {
            // A room that nobody was put in needs no pages.
            @if !hall.plan_has_students {
                (room::maps(paper, hall))
            } @else if !hall.students.is_empty() {
                (room_pages(paper, hall, &wanted))
            }
        }
    }
}

fn room_pages(paper: &Paper<'_>, hall: &Hall<'_>, wanted: &[Printout]) -> Markup {
    html! {
        @if wanted.contains(&Printout::Map) { (room::maps(paper, hall)) }
        @if wanted.contains(&Printout::Door) { (room::door_list(paper, hall)) }
        @if wanted.contains(&Printout::SignIn) { (room::sign_in_sheet(paper, hall)) }
        @if wanted.contains(&Printout::Packing) { (packing::page(paper, hall)) }
        @if wanted.contains(&Printout::Labels) { (room::labels(paper, hall)) }
    }
}
