//! The lineup card, with blanks for positions and scoring, and the chart of runs.

use super::sentences::{headline, settings};
use super::tables::{as_scored, bars, batters_in_order, tallest};
use crate::lineup::{Batter, LineupPlan};
use crate::write::markup::{BLUE, INK, MUTED, notice, short, svg};
use maud::{Markup, html};

const WIDTH: f64 = 680.0;
const LEFT: f64 = 24.0;
const RIGHT: f64 = WIDTH - LEFT;
const INNER_WIDTH: f64 = RIGHT - LEFT;

/// Where the first batter's row starts, below the row of headings.
const GRID_TOP: f64 = 122.0;
const HEADINGS_HEIGHT: f64 = 24.0;
/// Where each column starts.
const NAME_LEFT: f64 = LEFT + 44.0;
const ON_BASE_LEFT: f64 = 300.0;
const POSITION_LEFT: f64 = 362.0;
const INNINGS_LEFT: f64 = 404.0;
const ON_BASE_MIDDLE: f64 = f64::midpoint(ON_BASE_LEFT, POSITION_LEFT);
const POSITION_MIDDLE: f64 = f64::midpoint(POSITION_LEFT, INNINGS_LEFT);
/// It leaves a little for the group.
const NAME_WIDTH: f64 = 205.0;
/// More batters than this get lower rows, so that the card fits a page.
const MOST_TALL_ROWS: usize = 12;
/// More columns would be too narrow to write in.
const MOST_INNINGS_SHOWN: usize = 12;
const GRID_LINE: &str = "#9aa3af";
const STRIPE: &str = "#f1f4f8";

const MOST_BARS: usize = 18;
const TALLEST_BAR: f64 = 100.0;
/// From the bottom of the grid to the foot of the bars.
const CHART_HEIGHT: f64 = 170.0;

/// The card, or why there is none.
pub(super) fn picture(plan: &LineupPlan) -> Markup {
    if !plan.status.has_plan() {
        return notice(&headline(plan));
    }
    let batters = batters_in_order(plan);
    let grid = Grid::new(batters.len(), plan.problem.innings);
    let content = html! {
        (title(plan))
        (grid.headings())
        @for (slot, batter) in batters.iter().enumerate() { (grid.row(slot, batter)) }
        (grid.column_lines())
        (chart_of_runs(plan, grid.bottom))
    };
    svg("Lineup card", [WIDTH, grid.bottom + CHART_HEIGHT + 34.0], &content)
}

/// A font size at which `text` fits `width`.
fn fitting(text: &str, width: f64, largest: f64) -> f64 {
    // From Hangul on, characters are about square.
    let ems: f64 = text.chars().map(|c| if c >= '\u{1100}' { 1.0 } else { 0.58 }).sum();
    short((width / ems).min(largest))
}

fn title(plan: &LineupPlan) -> Markup {
    let headline = headline(plan);
    let settings = settings(plan);
    html! {
        text x=(LEFT) y="42" font-size="26" font-weight="700" { "Lineup card" }
        text x=(RIGHT) y="42" font-size="13" text-anchor="end" fill=(MUTED) {
            "Date ____________   Against __________________"
        }
        text x=(LEFT) y="66" font-size=(fitting(&headline, INNER_WIDTH, 15.0)) { (headline) }
        text x=(LEFT) y="85" font-size=(fitting(&settings, INNER_WIDTH, 12.0)) fill=(MUTED) { (settings) }
    }
}

/// A row for each batter, and a column for each inning.
struct Grid {
    row_height: f64,
    bottom: f64,
    innings: usize,
    inning_width: f64,
}

impl Grid {
    fn new(batters: usize, innings: usize) -> Self {
        let row_height = if batters > MOST_TALL_ROWS { 30.0 } else { 38.0 };
        let innings = innings.clamp(1, MOST_INNINGS_SHOWN);
        Self {
            row_height,
            bottom: GRID_TOP + row_height * batters as f64,
            innings,
            inning_width: (RIGHT - INNINGS_LEFT) / innings as f64,
        }
    }

    /// The x that is so many innings' columns in.
    fn across(&self, innings: f64) -> f64 {
        short(INNINGS_LEFT + self.inning_width * innings)
    }

    fn headings(&self) -> Markup {
        let baseline = GRID_TOP - 8.0;
        html! {
            rect x=(LEFT) y=(GRID_TOP - HEADINGS_HEIGHT) width=(INNER_WIDTH) height=(HEADINGS_HEIGHT) fill=(BLUE) {}
            g font-size="12" font-weight="700" fill="#fff" text-anchor="middle" {
                text x=(NAME_LEFT) y=(baseline) text-anchor="start" { "Batter" }
                text x=(ON_BASE_MIDDLE) y=(baseline) { "On base" }
                text x=(POSITION_MIDDLE) y=(baseline) { "Pos" }
                @for inning in 0..self.innings {
                    text x=(self.across(inning as f64 + 0.5)) y=(baseline) { (inning + 1) }
                }
            }
        }
    }

    fn row(&self, slot: usize, batter: &Batter) -> Markup {
        let top = GRID_TOP + self.row_height * slot as f64;
        let baseline = top + self.row_height / 2.0 + 6.0;
        let fill = if slot.is_multiple_of(2) { "#fff" } else { STRIPE };
        html! {
            rect x=(LEFT) y=(top) width=(INNER_WIDTH) height=(self.row_height) fill=(fill)
                stroke=(GRID_LINE) stroke-width=".6" {}
            text x=(LEFT + 20.0) y=(baseline) font-size="18" font-weight="700" text-anchor="middle" fill=(BLUE) {
                (slot + 1)
            }
            text x=(NAME_LEFT) y=(baseline) font-size=(fitting(&batter.name, NAME_WIDTH, 17.0)) font-weight="600" {
                (batter.name)
                @if let Some(group) = &batter.group {
                    tspan font-size="11" font-weight="400" fill=(MUTED) { " " (group) }
                }
            }
            text x=(ON_BASE_MIDDLE) y=(baseline - 1.0) font-size="13" text-anchor="middle" fill=(MUTED) {
                (as_scored(batter.rates.on_base()))
            }
        }
    }

    fn column_lines(&self) -> Markup {
        let before_innings = (0..self.innings).map(|inning| self.across(inning as f64));
        html! {
            @for x in [ON_BASE_LEFT, POSITION_LEFT].into_iter().chain(before_innings) {
                path d={ "M" (x) " " (GRID_TOP) "V" (self.bottom) } stroke=(GRID_LINE) stroke-width=".6" {}
            }
        }
    }
}

fn chart_of_runs(plan: &LineupPlan, top: f64) -> Markup {
    let bars = bars(plan, MOST_BARS);
    let foot = top + CHART_HEIGHT;
    let step = INNER_WIDTH / bars.len() as f64;
    // A damaged plan may have no chances to divide by.
    let tallest = tallest(&bars).max(1e-9);
    html! {
        text x=(LEFT) y=(top + 38.0) font-size="14" font-weight="700" { "Chance of scoring each number of runs" }
        g text-anchor="middle" font-size="11" {
            @for (number, bar) in bars.iter().enumerate() {
                @let middle = short(LEFT + step * (number as f64 + 0.5));
                @let height = short(TALLEST_BAR * bar.chance / tallest);
                rect x=(short(middle - 0.4 * step)) y=(short(foot - height)) width=(short(0.8 * step)) height=(height)
                    rx="2" fill=(BLUE) {}
                text x=(middle) y=(short(foot - height - 5.0)) fill=(MUTED) { (format!("{:.0}%", 100.0 * bar.chance)) }
                text x=(middle) y=(foot + 16.0) { (bar.label) }
            }
        }
        path d={ "M" (LEFT) " " (foot) "h" (INNER_WIDTH) } stroke=(INK) {}
    }
}
