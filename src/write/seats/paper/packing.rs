//! The papers that go to one room, with space for the invigilator to account for them.

use super::context::Paper;
use super::notice::span;
use crate::seats::Assignment;
use crate::write::seats::hall::Hall;
use maud::{Markup, html};
use std::collections::BTreeMap;

pub(super) fn page(paper: &Paper<'_>, hall: &Hall<'_>) -> Markup {
    let settings = &paper.plan.problem.settings;
    let mut piles: BTreeMap<(Option<&String>, Option<u32>), Vec<&Assignment>> = BTreeMap::new();
    for &given in paper.roll_of(hall) {
        piles.entry((given.subject.as_ref(), given.version)).or_default().push(given);
    }
    let named_columns = 1 + usize::from(settings.mix.is_some()) + usize::from(settings.versions.is_some());
    html! {
        section {
            (paper.heading(&hall.room.name, "Packing list"))
            table.packing {
                thead { tr {
                    @if settings.mix.is_some() { th { "Subject" } }
                    @if settings.versions.is_some() { th { "Version" } }
                    th { "Range" } th.number { "Papers" } th { "Returned" } th { "Absent" }
                } }
                tbody {
                    @for ((subject, version), pile) in &piles {
                        tr {
                            @if let Some(subject) = subject { td { (subject) } }
                            @if let Some(version) = version { td { (version) } }
                            td { (span(id_or_name(pile[0]), id_or_name(pile[pile.len() - 1]))) }
                            td.number { b { (pile.len()) } } td.blank {} td.blank {}
                        }
                    }
                    tr.total {
                        td colspan=(named_columns) { "In all" }
                        td.number { b { (hall.students.len()) } } td.blank {} td.blank {}
                    }
                }
            }
            p.signature { "Invigilator" }
        }
    }
}

fn id_or_name(given: &Assignment) -> &str {
    if given.id.is_empty() { &given.name } else { &given.id }
}
