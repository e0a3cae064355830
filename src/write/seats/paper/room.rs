//! One room's maps, door list, sign-in sheet and desk labels.

use super::context::{LONGEST_WHOLE_ID, Paper};
use super::list::{self, Entry};
use crate::seats::{Assignment, Order};
use crate::write::seats::hall::Hall;
use crate::write::seats::map::Map;
use maud::{Markup, html};

/// Three across and seven down.
const LABELS_ON_A_PAGE: usize = 21;

pub(super) fn maps(paper: &Paper<'_>, hall: &Hall<'_>) -> Markup {
    html! {
        @for sheet in Map::new(hall, &paper.names, &paper.subjects).sheets() {
            section.map.wide[sheet.is_landscape] {
                (paper.heading(&hall.room.name, "Seat map"))
                p.note { (sheet.part.unwrap_or_else(|| hall.summary())) "." }
                (sheet.svg)
            }
        }
    }
}

pub(super) fn door_list(paper: &Paper<'_>, hall: &Hall<'_>) -> Markup {
    let entry = |given: &&Assignment| Entry {
        who: paper.names.in_public(given),
        subject: paper.subjects.code_for(given).to_owned(),
        place: given.seat.clone(),
    };
    let codes = Vec::from_iter(hall.subjects.iter().map(|subject| paper.subjects.explained(subject))).join(" · ");
    let heading = |page: &str| {
        html! {
            (paper.heading(&hall.room.name, &format!("Find your seat{page}")))
            @if !codes.is_empty() { p.note { (codes) } }
        }
    };
    list::pages(hall.students.iter().map(entry).collect(), heading)
}

/// In the order in which an invigilator walks: along the rows or, where they sit in order, subject by subject.
fn walked<'a>(paper: &Paper<'a>, hall: &Hall<'a>) -> Vec<&'a Assignment> {
    if paper.plan.problem.settings.order == Order::Shuffle {
        return hall.students.clone();
    }
    let mut students = paper.roll_of(hall).to_vec();
    students.sort_by_key(|given| &given.subject);
    students
}

pub(super) fn sign_in_sheet(paper: &Paper<'_>, hall: &Hall<'_>) -> Markup {
    let settings = &paper.plan.problem.settings;
    let has_names = hall.students.iter().any(|given| !given.name.is_empty());
    let has_ids = hall.students.iter().any(|given| !given.id.is_empty());
    html! {
        section {
            table.sign {
                // The heading is in the table's head, so that a browser repeats it on each page.
                thead {
                    tr { th.running colspan="6" { (paper.heading(&hall.room.name, "Sign-in sheet")) } }
                    tr {
                        th { "Seat" }
                        @if settings.versions.is_some() { th { "Version" } }
                        @if has_names { th { "Name" } }
                        @if has_ids { th { "ID" } }
                        @if settings.mix.is_some() { th { "Subject" } }
                        th { "Signature" }
                    }
                }
                tbody {
                    @for given in walked(paper, hall) {
                        tr {
                            td { (given.seat) }
                            @if let Some(version) = given.version { td { (version) } }
                            @if has_names { td { (given.name) } }
                            @if has_ids { td.whole[given.id.len() <= LONGEST_WHOLE_ID] { (paper.names.id(given)) } }
                            @if settings.mix.is_some() { td { (given.subject.as_deref().unwrap_or("")) } }
                            td {}
                        }
                    }
                }
            }
        }
    }
}

pub(super) fn labels(paper: &Paper<'_>, hall: &Hall<'_>) -> Markup {
    let occasion = paper.occasion();
    html! {
        @for page in walked(paper, hall).chunks(LABELS_ON_A_PAGE) {
            section {
                ul.labels {
                    @for given in page {
                        li {
                            span { b { (given.seat) } " " (given.room) }
                            strong { (paper.names.in_public(given)) }
                            span {
                                (given.subject.as_deref().unwrap_or(""))
                                @if let Some(version) = given.version { " Version " (version) }
                            }
                            small { (occasion) }
                        }
                    }
                }
            }
        }
    }
}
