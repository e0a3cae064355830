//! The pages to print: for each room a map, a door list and a sign-in sheet.

use super::report::headline;
use super::{halls, map};
use crate::base::words::fold;
use crate::seats::{Assignment, DoorList, SeatPlan};
use crate::write::markup::{Page, svg};
use maud::html;
use std::collections::BTreeSet;

/// A map wider than this, and wider than deep, is printed in landscape.
const WIDE: f64 = 1000.0;
/// A door list has three columns on A4 or Letter: about so many lines in all, of so many letters.
const DOOR_LINES: usize = 114;
const DOOR_LETTERS: usize = 22;
/// A longer id, such as an e-mail address, may break across lines.
const LONGEST_WHOLE_ID: usize = 16;

/// Splits a door list into pages, so that each can have its own heading.
fn door_pages<T>(mut door: &[(String, T)]) -> Vec<&[(String, T)]> {
    let lines =
        |who: &str| who.chars().map(|c| 1 + usize::from(c >= '\u{1100}')).sum::<usize>().div_ceil(DOOR_LETTERS).max(1);
    let mut pages = Vec::new();
    while !door.is_empty() {
        let totals = door.iter().scan(0, |total, (who, _)| Some(*total + lines(who)).inspect(|sum| *total = *sum));
        let page;
        (page, door) = door.split_at(totals.take_while(|&total| total <= DOOR_LINES).count().max(1));
        pages.push(page);
    }
    pages
}

/// The end of an id: at least `shown` characters where it has them, but never all.
fn masked(id: &str, shown: usize) -> String {
    let id: Vec<char> = id.split('@').next().unwrap_or(id).chars().collect();
    let hidden = id.len().saturating_sub(shown).max(usize::from(id.len() > 1));
    format!("•••{}", String::from_iter(&id[hidden..]))
}

pub(super) fn pages(plan: &SeatPlan) -> Page {
    let settings = &plan.problem.settings;
    let title = settings.title.as_deref().unwrap_or("Seat plan");
    // As few characters as tell all students apart.
    let ids = || plan.assignments.iter().map(|given| &given.id).filter(|id| !id.is_empty());
    let shown =
        (4..40).find(|&shown| ids().map(|id| masked(id, shown)).collect::<BTreeSet<_>>().len() == ids().count());
    let mut namesakes = std::collections::BTreeMap::new();
    plan.assignments.iter().for_each(|given| *namesakes.entry(fold(&given.name)).or_insert(0) += 1);
    let on_door = |given: &Assignment| {
        let id = shown.map_or(given.id.clone(), |shown| masked(&given.id, shown));
        match settings.door_list {
            _ if given.id.is_empty() => given.name.clone(),
            DoorList::Name if namesakes[&fold(&given.name)] > 1 => format!("{} {id}", given.name),
            DoorList::Name if !given.name.is_empty() => given.name.clone(),
            _ => id,
        }
    };
    let body = html! {
        @if !plan.status.has_plan() { p { (headline(plan)) } }
        @for hall in halls(plan).iter().filter(|hall| !hall.has_students || !hall.students().is_empty()) {
            @let (content, size) = map::room(hall);
            @let students = hall.students();
            @let heading = |what: &str| html! { h1 { (hall.room.name) " " small { (what) @if let Some(title) = &settings.title { " · " (title) } } } };
            section.map.wide[size[0] > WIDE && size[0] > size[1]] {
                (heading("Seat map"))
                p.note { (hall.summary()) "." }
                (svg(&hall.room.name, size, &content))
            }
            @if !students.is_empty() {
                @let mut door = students.iter().map(|given| (on_door(given), &given.seat)).collect::<Vec<_>>();
                @let () = door.sort_by_cached_key(|(who, _)| fold(who));
                @let door = door_pages(&door);
                @for (at, &part) in door.iter().enumerate() {
                    section {
                        (heading(&format!("Find your seat ({} of {})", at + 1, door.len())))
                        ul.door { @for (who, seat) in part { li { span { (who) } " " b { (seat) } } } }
                    }
                }
                section {
                    table.sign {
                        thead {
                            tr { th.running colspan="5" { (heading("Sign-in sheet")) } }
                            tr { th { "Seat" } @if settings.versions.is_some() { th { "Version" } } th { "Name" } th { "ID" } th { "Signature" } }
                        }
                        tbody {
                            @for given in &students {
                                tr {
                                    td { (given.seat) }
                                    @if let Some(version) = given.version { td { (version) } }
                                    td { (given.name) }
                                    td.whole[given.id.len() <= LONGEST_WHOLE_ID] { @if !given.id.is_empty() { (if settings.door_list == DoorList::Id { on_door(given) } else { given.id.clone() }) } }
                                    td {}
                                }
                            }
                        }
                    }
                }
            }
        }
    };
    Page::new(title, body)
}
