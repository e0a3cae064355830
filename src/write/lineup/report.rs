//! A lineup's report for a terminal.

use super::rotation;
use super::sentences::{comparisons, headline, near_ties};
use super::settings::{Flags, left_out, rates_note, settings};
use super::tables::{ALTERNATIVE_HEADINGS, alternative_rows, bars, rate_table, tallest};
use crate::lineup::LineupPlan;
use crate::write::text::{Report, percent};

const MOST_BARS: usize = 16;
/// In characters.
const LONGEST_BAR: f64 = 36.0;

pub(super) fn report(plan: &LineupPlan) -> String {
    let mut report = Report::default();
    report.line(headline(plan));
    if plan.status.has_plan() {
        order(&mut report, plan);
        rotation::report(&mut report, plan);
    }
    if plan.status.has_plan() && plan.problem.has_numbers() {
        next_best(&mut report, plan);
        chart_of_runs(&mut report, plan);
    }
    report.finish(&plan.inputs)
}

fn order(report: &mut Report, plan: &LineupPlan) {
    for sentence in left_out(plan, Flags::Named).into_iter().chain(comparisons(plan)) {
        report.line(sentence);
    }
    let (headings, rows) = rate_table(plan);
    report.table(&headings, rows);
    report.line(format!("{}. {}", settings(plan, Flags::Named), rates_note(plan, Flags::Named)));
}

fn next_best(report: &mut Report, plan: &LineupPlan) {
    if plan.alternatives.is_empty() {
        return;
    }
    report.table(&ALTERNATIVE_HEADINGS, alternative_rows(plan));
    if let Some(sentence) = near_ties(plan) {
        report.line(sentence);
    }
}

fn chart_of_runs(report: &mut Report, plan: &LineupPlan) {
    let bars = bars(plan, MOST_BARS);
    let tallest = tallest(&bars);
    let rows = bars.into_iter().map(|bar| {
        let length = (LONGEST_BAR * bar.chance / tallest).round().clamp(0.0, LONGEST_BAR);
        vec![bar.label, percent(bar.chance), "█".repeat(length as usize)]
    });
    report.table(&[">runs", ">chance", ""], rows);
}
