//! The pages to print: first those for the whole building, and then each room's together, to go with its papers.
//!
//! - `notice` and `changes`: for the building
//! - `room`: a room's maps, door list, sign-in sheet and desk labels
//! - `packing`: its packing list
//! - `list`: a list in columns, for a door or the notice

mod changes;
mod list;
mod notice;
mod packing;
mod room;

use super::hall::{Hall, halls};
use super::names::Names;
use super::report::{headline, rooms_used};
use super::subjects::Subjects;
use crate::seats::{Assignment, Printout, SeatPlan};
use maud::{Markup, html};
use std::collections::BTreeMap;

/// A longer id, such as an e-mail address, may break across lines.
const LONGEST_WHOLE_ID: usize = 16;

pub(super) fn title(plan: &SeatPlan) -> &str {
    plan.problem.settings.title.as_deref().unwrap_or("Seat plan")
}

pub(super) fn pages(plan: &SeatPlan, sitting: Option<&str>) -> Markup {
    let paper = &Paper::new(plan, sitting);
    let wanted = paper.printouts();
    html! {
        @if !plan.status.has_plan() { p { (headline(plan)) } }
        @if wanted.contains(&Printout::Changes) { (changes::page(paper)) }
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

/// What all the pages of one sitting draw on.
struct Paper<'a> {
    plan: &'a SeatPlan,
    sitting: Option<&'a str>,
    names: Names,
    subjects: Subjects<'a>,
    /// Everyone, in the order of the roll.
    roll: Vec<&'a Assignment>,
    /// The same for each room.
    rolls: BTreeMap<&'a str, Vec<&'a Assignment>>,
}

impl<'a> Paper<'a> {
    fn new(plan: &'a SeatPlan, sitting: Option<&'a str>) -> Self {
        let roll: Vec<&Assignment> =
            plan.problem.roll().into_iter().filter_map(|at| plan.assignments.get(at)).collect();
        let mut rolls: BTreeMap<&str, Vec<&Assignment>> = BTreeMap::new();
        for &given in &roll {
            rolls.entry(&given.room).or_default().push(given);
        }
        Self { plan, sitting, names: Names::of(plan), subjects: Subjects::of(plan), roll, rolls }
    }

    /// Those that were asked for, or else those that have something to say.
    fn printouts(&self) -> Vec<Printout> {
        let settings = &self.plan.problem.settings;
        if !settings.print.is_empty() {
            return settings.print.clone();
        }
        let has_several_rooms = rooms_used(self.plan) > 1;
        let has_several_papers = settings.mix.is_some() || settings.versions.is_some();
        let mut usual = vec![Printout::Map, Printout::Door, Printout::SignIn];
        usual.extend(has_several_rooms.then_some(Printout::Notice));
        usual.extend((has_several_rooms || has_several_papers).then_some(Printout::Packing));
        usual.extend(self.plan.changes.is_some().then_some(Printout::Changes));
        usual
    }

    fn roll_of(&self, hall: &Hall<'_>) -> &[&'a Assignment] {
        self.rolls.get(hall.room.name.as_str()).map_or(&[], Vec::as_slice)
    }

    /// The title and the sitting, as far as there are any.
    fn occasion(&self) -> String {
        Vec::from_iter(self.plan.problem.settings.title.as_deref().into_iter().chain(self.sitting)).join(" · ")
    }

    fn heading(&self, large: &str, small: &str) -> Markup {
        let occasion = self.occasion();
        let parts = Vec::from_iter([small, &occasion].into_iter().filter(|part| !part.is_empty()));
        html! { h1 { (large) " " small { (parts.join(" · ")) } } }
    }
}
