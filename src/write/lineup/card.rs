//! The lineup card, with blanks for positions and scoring, and the chart of runs.

use super::{bars, batters, headline, rate, settings};
use crate::lineup::LineupPlan;
use crate::write::markup::{BLUE, INK, MUTED, short, svg};
use maud::{Markup, html};

const WIDTH: f64 = 680.0;
const LEFT: f64 = 24.0;
const INNER: f64 = WIDTH - 2.0 * LEFT;
const TOP: f64 = 122.0;
/// Where the columns for on-base rate, position and the innings start.
const COLUMNS: [f64; 3] = [300.0, 362.0, 404.0];

/// A font size at which `text` fits `width`.
fn fitting(text: &str, width: f64, largest: f64) -> f64 {
    let ems: f64 = text.chars().map(|c| if c >= '\u{1100}' { 1.0 } else { 0.58 }).sum();
    short((width / ems).min(largest))
}

pub(super) fn card(plan: &LineupPlan) -> Markup {
    let (batters, bars) = (batters(plan), bars(plan, 18));
    let row = if batters.len() > 12 { 30.0 } else { 38.0 };
    let (bottom, innings) = (TOP + row * batters.len() as f64, plan.problem.innings.clamp(1, 12));
    let inning = (WIDTH - LEFT - COLUMNS[2]) / innings as f64;
    let (floor, step) = (bottom + 170.0, INNER / bars.len() as f64);
    let tallest = bars.iter().map(|(_, chance)| *chance).fold(1e-9, f64::max);
    let content = html! {
        text x=(LEFT) y="42" font-size="26" font-weight="700" { "Lineup card" }
        text x=(WIDTH - LEFT) y="42" font-size="13" text-anchor="end" fill=(MUTED) { "Date ____________   Against __________________" }
        text x=(LEFT) y="66" font-size=(fitting(&headline(plan), INNER, 15.0)) { (headline(plan)) }
        text x=(LEFT) y="85" font-size=(fitting(&settings(plan), INNER, 12.0)) fill=(MUTED) { (settings(plan)) }
        rect x=(LEFT) y=(TOP - 24.0) width=(INNER) height="24" fill=(BLUE) {}
        g font-size="12" font-weight="700" fill="#fff" text-anchor="middle" {
            text x=(LEFT + 44.0) y=(TOP - 8.0) text-anchor="start" { "Batter" }
            text x=(COLUMNS[0] + 31.0) y=(TOP - 8.0) { "On base" }
            text x=(COLUMNS[1] + 21.0) y=(TOP - 8.0) { "Pos" }
            @for at in 0..innings { text x=(short(COLUMNS[2] + inning * (at as f64 + 0.5))) y=(TOP - 8.0) { (at + 1) } }
        }
        @for (slot, batter) in batters.iter().enumerate() {
            @let (top, name) = (TOP + row * slot as f64, &batter.name);
            @let line = top + row / 2.0 + 6.0;
            rect x=(LEFT) y=(top) width=(INNER) height=(row) fill=(if slot % 2 == 0 { "#fff" } else { "#f1f4f8" }) stroke="#9aa3af" stroke-width=".6" {}
            text x=(LEFT + 20.0) y=(line) font-size="18" font-weight="700" text-anchor="middle" fill=(BLUE) { (slot + 1) }
            text x=(LEFT + 44.0) y=(line) font-size=(fitting(name, 205.0, 17.0)) font-weight="600" {
                (name) @if let Some(group) = &batter.group { tspan font-size="11" font-weight="400" fill=(MUTED) { " " (group) } }
            }
            text x=(COLUMNS[0] + 31.0) y=(line - 1.0) font-size="13" text-anchor="middle" fill=(MUTED) { (rate(batter.rates.on_base())) }
        }
        @for x in COLUMNS[..2].iter().copied().chain((0..innings).map(|at| COLUMNS[2] + inning * at as f64)) {
            path d={ "M" (short(x)) " " (TOP) "V" (bottom) } stroke="#9aa3af" stroke-width=".6" {}
        }
        text x=(LEFT) y=(bottom + 38.0) font-size="14" font-weight="700" { "Chance of scoring each number of runs" }
        g text-anchor="middle" font-size="11" {
            @for (at, (label, chance)) in bars.iter().enumerate() {
                @let (middle, height) = (short(LEFT + step * (at as f64 + 0.5)), short(100.0 * chance / tallest));
                rect x=(short(middle - 0.4 * step)) y=(short(floor - height)) width=(short(0.8 * step)) height=(height) rx="2" fill=(BLUE) {}
                text x=(middle) y=(short(floor - height - 5.0)) fill=(MUTED) { (format!("{:.0}%", 100.0 * chance)) }
                text x=(middle) y=(floor + 16.0) { (label) }
            }
        }
        path d={ "M" (LEFT) " " (floor) "h" (INNER) } stroke=(INK) {}
    };
    svg("Lineup card", [WIDTH, floor + 34.0], &content)
}
