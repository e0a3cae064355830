//! What differs from the plan that was kept. All the sittings are together, so that none is overlooked.

use super::context::Paper;
use crate::seats::Change;
use crate::write::markup::table;
use crate::write::seats::report::{change_headings, change_row};
use crate::write::seats::reprint::{Amendment, advice, amendments};
use maud::{Markup, html};

pub(super) fn page(papers: &[&Paper<'_>]) -> Markup {
    html! {
        @if !papers.is_empty() {
            section.changes { @for paper in papers { (sitting(paper)) } }
        }
    }
}

fn sitting(paper: &Paper<'_>) -> Markup {
    let changes = paper.plan.changes.as_deref().unwrap_or_default();
    let headings = change_headings(changes);
    let row = |change: &Change| {
        let mut row = change_row(change);
        row.resize(headings.len(), String::new());
        row
    };
    let amended = Vec::from_iter(amendments(paper.plan).into_iter().map(amendment_row));
    html! {
        (paper.heading("Changes", ""))
        p { b { (advice(paper.plan).unwrap_or_else(|| "This plan follows no other.".into())) } }
        @if !changes.is_empty() { (table(&headings, &Vec::from_iter(changes.iter().map(row)))) }
        @if !amended.is_empty() { (table(&["name", "id", "seat", "changed"], &amended)) }
    }
}

fn amendment_row(Amendment { given, what }: Amendment<'_>) -> Vec<String> {
    vec![given.name.clone(), given.id.clone(), format!("{} {}", given.room, given.seat), what]
}
