//! The lineup card: a title, the [`grid`] of batters by innings, and the [`chart`] of runs, within its [`frame`].

mod chart;
mod frame;
mod grid;

use super::sentences::headline;
use super::settings::{Flags, settings};
use super::warnings;
use crate::lineup::LineupPlan;
use crate::write::lettering::{fitting, wrapped};
use crate::write::markup::{MUTED, notice, svg};
use chart::{CHART_HEIGHT, chart_of_runs};
use frame::{INNER_WIDTH, LEFT, RIGHT, WIDTH};
use grid::Grid;
use maud::{Markup, html};

/// At 96 to the inch, this fits inside the margins of Letter, which is shorter than A4.
const MOST_HEIGHT: f64 = 950.0;
const BELOW_THE_CHART: f64 = 34.0;
const HEADLINE_BASELINE: f64 = 66.0;
/// Each is a font size and the step to the next line.
const HEADLINE_TYPE: [f64; 2] = [15.0, 19.0];
const SETTINGS_TYPE: [f64; 2] = [12.0, 15.0];
/// A line may shrink to this share of its size before it wraps.
const LEAST_SHRINK: f64 = 0.9;

/// The card, or why there is none.
pub(super) fn picture(plan: &LineupPlan) -> Markup {
    if !plan.status.has_plan() {
        return notice(&headline(plan));
    }
    let (headline, next) = paragraph(&headline(plan), HEADLINE_BASELINE, HEADLINE_TYPE, None);
    let (doubts, next) = match warnings::of_reading(plan) {
        Some(doubts) => paragraph(&doubts, next, SETTINGS_TYPE, None),
        None => (html! {}, next),
    };
    let (settings, next) = paragraph(&settings(plan, Flags::Unnamed), next, SETTINGS_TYPE, Some(MUTED));
    let grid = Grid::new(plan, next - 2.0, MOST_HEIGHT - CHART_HEIGHT - BELOW_THE_CHART);
    // Without numbers, a chart would be of some other team.
    let chart = plan.problem.has_numbers().then(|| chart_of_runs(plan, grid.bottom()));
    let height = grid.bottom() + chart.as_ref().map_or(0.0, |_| CHART_HEIGHT) + BELOW_THE_CHART;
    let content = html! {
        text x=(LEFT) y="42" font-size="26" font-weight="700" { "Lineup card" }
        text x=(RIGHT) y="42" font-size="13" text-anchor="end" fill=(MUTED) {
            "Date ____________   Against __________________"
        }
        (headline)
        (doubts)
        (settings)
        (grid.drawn())
        @if let Some(chart) = chart { (chart) }
    };
    svg("Lineup card", [WIDTH, height], &content)
}

/// The text in as many lines as it takes, and the baseline of whatever follows.
fn paragraph(text: &str, baseline: f64, [size, step]: [f64; 2], fill: Option<&str>) -> (Markup, f64) {
    let lines = wrapped(text, INNER_WIDTH, size * LEAST_SHRINK);
    let size = lines.iter().map(|line| fitting(line, INNER_WIDTH, size)).fold(size, f64::min);
    let drawn = html! {
        @for (number, line) in lines.iter().enumerate() {
            text x=(LEFT) y=(baseline + step * number as f64) font-size=(size) fill=[fill] { (line) }
        }
    };
    (drawn, baseline + step * lines.len() as f64)
}
