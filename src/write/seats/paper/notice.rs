//! The notice for the whole building, by which a student finds their room and seat.

use super::context::{LONGEST_WHOLE_ID, Paper};
use super::list::{self, Entry};
use crate::base::words::natural;
use crate::seats::{Assignment, DoorList, Order};
use maud::{Markup, html};
use std::collections::BTreeMap;

/// Ranges are worth having if they take in so many students on average.
const LEAST_MEAN_RANGE: usize = 3;

pub(super) fn pages(paper: &Paper<'_>) -> Markup {
    if let Some(ranges) = ranges(paper) {
        return range_table(paper, &ranges);
    }
    let entry = |given: &&Assignment| Entry {
        who: paper.names.in_public(given),
        subject: String::new(),
        place: format!("{} {}", given.room, given.seat),
    };
    list::pages(paper.roll.iter().map(entry).collect(), |page| paper.heading("Find your room and seat", page.trim()))
}

/// For each subject, each unbroken run of its ids that is in one room; `None` if students could not find themselves
/// by those. A student with a need may break a run in two, so every range holds for all who are in it.
fn ranges<'a>(paper: &Paper<'a>) -> Option<Vec<Vec<&'a Assignment>>> {
    let has_whole_ids = paper.names.door_list != DoorList::Id && paper.roll.iter().all(|given| !given.id.is_empty());
    if paper.plan.problem.settings.order == Order::Shuffle || !has_whole_ids {
        return None;
    }
    let mut by_subject: BTreeMap<Vec<u8>, Vec<&Assignment>> = BTreeMap::new();
    for &given in &paper.roll {
        by_subject.entry(natural(given.subject.as_deref().unwrap_or(""))).or_default().push(given);
    }
    let mut ranges = Vec::new();
    for mut takers in by_subject.into_values() {
        takers.sort_by_cached_key(|given| natural(&given.id));
        ranges.extend(takers.chunk_by(|a, b| (&a.room, &a.subject) == (&b.room, &b.subject)).map(<[_]>::to_vec));
    }
    let is_in_order_of_ids = paper.plan.problem.settings.order == Order::Id;
    (is_in_order_of_ids || ranges.len() * LEAST_MEAN_RANGE <= paper.roll.len()).then_some(ranges)
}

fn range_table(paper: &Paper<'_>, ranges: &[Vec<&Assignment>]) -> Markup {
    let is_mixed = paper.plan.problem.settings.mix.is_some();
    html! {
        section {
            table.ranges {
                // The heading is in the table's head, so that a browser repeats it on each page.
                thead {
                    tr { th.running colspan="4" {
                        (paper.heading("Find your room", ""))
                        p.note { "Ids go down the columns. The list on the room's door has your seat." }
                    } }
                    tr {
                        @if is_mixed { th { "Subject" } }
                        th { "IDs" } th.number { "Students" } th { "Room" }
                    }
                }
                tbody {
                    @for (range, first, last) in ranges.iter().filter_map(|r| Some((r, r.first()?, r.last()?))) {
                        tr {
                            @if let Some(subject) = &first.subject { td { (subject) } }
                            td { (span(&first.id, &last.id)) }
                            td.number { (range.len()) }
                            td { b { (first.room) } }
                        }
                    }
                }
            }
        }
    }
}

/// `A to B`, or one thing alone. Ids have dashes of their own.
pub(super) fn span(first: &str, last: &str) -> Markup {
    let end = |text: &str| html! { span.whole[text.len() <= LONGEST_WHOLE_ID] { (text) } };
    html! { (end(first)) @if first != last { " to " (end(last)) } }
}
