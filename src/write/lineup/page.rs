//! A lineup as a page: the card, any rotation for the fence, and then notes for the coach.

use super::card::picture;
use super::sentences::{comparisons, headline, near_ties};
use super::settings::{Flags, left_out, rates_note};
use super::tables::{ALTERNATIVE_HEADINGS, alternative_rows, rate_table};
use super::{fence, rotation, warnings};
use crate::lineup::LineupPlan;
use crate::write::markup::{Page, table};
use maud::{Markup, html};

pub(super) fn page(plan: &LineupPlan) -> Page {
    let body = html! {
        section.lineup { (picture(plan)) }
        @if plan.status.has_plan() {
            @for picture in fence::pages(plan) { section.wide.fence { (picture) } }
            section { (notes_for_the_coach(plan)) }
        }
    };
    Page::new("Lineup card", body)
}

fn notes_for_the_coach(plan: &LineupPlan) -> Markup {
    html! {
        h1 { "Notes for the coach" }
        p { (headline(plan)) @for sentence in comparisons(plan) { " " (sentence) } }
        @if !plan.warnings.is_empty() {
            p { "Bear in mind:" }
            ul { @for warning in warnings::all(plan) { li { (warning) } } }
        }
        @for sentence in left_out(plan, Flags::Unnamed) { p.note { (sentence) } }
        @if let Some(sentence) = rotation::sentence(plan) { p { (sentence) } }
        @let (headings, rows) = rate_table(plan);
        (table(&headings, &rows))
        p.note {
            (rates_note(plan, Flags::Unnamed))
            @if plan.problem.has_numbers() { " If the stats have no SO or ROE, those rates are estimated from the outs." }
        }
        @if !plan.alternatives.is_empty() && plan.problem.has_numbers() {
            h2 { "Next best orders" }
            (table(&ALTERNATIVE_HEADINGS, &alternative_rows(plan)))
            @if let Some(sentence) = near_ties(plan) { p.note { (sentence) } }
        }
    }
}
