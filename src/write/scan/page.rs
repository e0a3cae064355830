//! A scan as one page: a row for each attack, and below it a row with its replay, which `web/js/replay.js` opens.

use super::wording::{self, HEADINGS, Ranked};
use crate::attack::{ScanPlan, ScannedAttack};
use crate::base::Phrase;
use crate::base::words::count;
use crate::write::attack::{REPLAY_SCRIPT, particulars, replay, warnings};
use crate::write::markup::{self, Page, cell_class, table_head};
use maud::{Markup, html};

/// The column whose cell is the button that opens the row.
const CLOCK_COLUMN: usize = 1;

pub(super) fn page(plan: &ScanPlan, chart: &Markup) -> Page {
    let body = html! {
        section {
            (chart)
            // An empty list's only warning repeats its headline.
            @if !plan.is_empty() { (warnings(&plan.warnings)) }
            @if !plan.attacks.is_empty() {
                h2 { (wording::sums_title(plan)) }
                (markup::table(&wording::SUMS_HEADINGS, &wording::sums(plan)))
                h2 { "Missed chances" }
                p.note.controls { "Choose a row to open or close its replay." }
                table.attacks {
                    (table_head(&HEADINGS))
                    tbody { @for attack in wording::ranked(plan) { (rows(attack)) } }
                }
            }
            h2 { "Notes" }
            @for note in wording::notes(plan) { p { (note) } }
            p.note { (plan.detected.join(" ")) }
        }
    };
    Page { script: Some(REPLAY_SCRIPT), ..Page::new("Missed chances", body) }
}

fn rows((rank, attack): Ranked<'_>) -> Markup {
    html! {
        tr.attack {
            @for (column, cell) in wording::row((rank, attack)).iter().enumerate() {
                td class=[cell_class(&HEADINGS, column)] {
                    @if column == CLOCK_COLUMN {
                        button type="button" data-opens aria-expanded="false" aria-label={ "Replay " (cell) } { (cell) }
                    } @else {
                        (cell)
                    }
                }
            }
        }
        tr hidden { td colspan=(HEADINGS.len()) { (details(rank, attack)) } }
    }
}

fn details(rank: usize, attack: &ScannedAttack) -> Markup {
    let plan = &attack.plan;
    let title = format!("No. {rank}: {} at {}", attack.team, attack.clock);
    html! {
        @if let Some(clip) = plan.problem.clip() { (replay(plan, clip, &title)) }
        p { (Phrase::without_flags(&particulars(plan).join(" "))) }
        @if !plan.warnings.is_empty() {
            details.note open {
                summary { (count(plan.warnings.len(), "warning")) }
                ul { @for warning in &plan.warnings { li { (Phrase::without_flags(warning)) } } }
            }
        }
        p.note data-alone=(rank) {
            "To plan it alone, give period " (attack.period) ", from " (attack.from) " to " (attack.to)
            " s, and the attacking team " (attack.team) "."
        }
    }
}
