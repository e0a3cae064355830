//! The pages to print: for each room a map, a door list and a sign-in sheet.

use super::door::DoorNames;
use super::hall::{Hall, halls};
use super::map;
use super::report::headline;
use crate::seats::SeatPlan;
use crate::seats::model::Settings;
use crate::write::markup::Page;
use maud::{Markup, html};

/// A map wider than this, and wider than deep, is printed in landscape.
const WIDE: f64 = 1000.0;
/// A longer id, such as an e-mail address, may break across lines.
const LONGEST_WHOLE_ID: usize = 16;

pub(super) fn pages(plan: &SeatPlan) -> Page {
    let settings = &plan.problem.settings;
    let names = DoorNames::of(plan);
    let body = html! {
        @if !plan.status.has_plan() { p { (headline(plan)) } }
        @for hall in &halls(plan) {
            @let pages = RoomPages { hall, settings, names: &names };
            // A room that nobody was put in needs no pages.
            @if !hall.plan_has_students {
                (pages.map())
            } @else if !hall.students.is_empty() {
                (pages.map())
                (pages.door_list())
                (pages.sign_in_sheet())
            }
        }
    };
    Page::new(settings.title.as_deref().unwrap_or("Seat plan"), body)
}

struct RoomPages<'a> {
    hall: &'a Hall<'a>,
    settings: &'a Settings,
    names: &'a DoorNames,
}

impl RoomPages<'_> {
    fn heading(&self, what: &str) -> Markup {
        html! {
            h1 {
                (self.hall.room.name) " "
                small { (what) @if let Some(title) = &self.settings.title { " · " (title) } }
            }
        }
    }

    fn map(&self) -> Markup {
        let picture = map::room(self.hall);
        let is_wide = picture.size.width > WIDE && picture.size.width > picture.size.height;
        html! {
            section.map.wide[is_wide] {
                (self.heading("Seat map"))
                p.note { (self.hall.summary()) "." }
                (picture.svg(&self.hall.room.name))
            }
        }
    }

    fn door_list(&self) -> Markup {
        let pages = self.names.pages(&self.hall.students);
        html! {
            @for (number, page) in (1..).zip(&pages) {
                section {
                    (self.heading(&format!("Find your seat ({number} of {})", pages.len())))
                    ul.door { @for entry in page { li { span { (entry.who) } " " b { (entry.seat) } } } }
                }
            }
        }
    }

    fn sign_in_sheet(&self) -> Markup {
        html! {
            section {
                table.sign {
                    // The heading is in the table's head, so that a browser repeats it on each page.
                    thead {
                        tr { th.running colspan="5" { (self.heading("Sign-in sheet")) } }
                        tr {
                            th { "Seat" }
                            @if self.settings.versions.is_some() { th { "Version" } }
                            th { "Name" }
                            th { "ID" }
                            th { "Signature" }
                        }
                    }
                    tbody {
                        @for given in &self.hall.students {
                            tr {
                                td { (given.seat) }
                                @if let Some(version) = given.version { td { (version) } }
                                td { (given.name) }
                                td.whole[given.id.len() <= LONGEST_WHOLE_ID] { (self.names.id_to_sign_by(given)) }
                                td {}
                            }
                        }
                    }
                }
            }
        }
    }
}
