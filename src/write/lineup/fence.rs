//! The rotation by inning, for the dugout fence: a child finds the inning, and reads down to their name.

use super::rotation::{innings_of, on_the_bench};
use crate::base::words::fold;
use crate::lineup::{FieldPosition, LineupPlan};
use crate::write::lettering::fitting;
use crate::write::markup::{BLUE, GRID_LINE, INK, SHADE, STRIPE, short, svg};
use maud::{Markup, html};
use std::collections::BTreeMap;

/// The shape of a page on its side, within its margins.
const SIZE: [f64; 2] = [1000.0, 700.0];
const MARGIN: f64 = 2.0;
const TITLE_HEIGHT: f64 = 40.0;
const LABEL_WIDTH: f64 = 68.0;
const TALLEST_ROW: f64 = 56.0;
/// The largest type, as a share of its row's height.
const TYPE_SHARE: f64 = 0.66;
/// The share of its column that a name may take. It allows for bold type.
const NAME_SHARE: f64 = 0.86;
/// A longer game goes on to further pages.
const INNINGS_A_PAGE: usize = 9;

/// A picture for each page; none if there is no rotation.
pub(super) fn pages(plan: &LineupPlan) -> Vec<Markup> {
    let pages = (0..).step_by(INNINGS_A_PAGE).zip(innings_of(plan).chunks(INNINGS_A_PAGE));
    pages.map(|(first, innings)| page(plan, first, innings)).collect()
}

/// A row of the table.
struct Row<'a> {
    label: &'a str,
    fill: &'static str,
    /// For each inning.
    cells: Vec<&'a str>,
}

fn page(plan: &LineupPlan, first: usize, innings: &[BTreeMap<FieldPosition, String>]) -> Markup {
    let rows = rows(plan, innings);
    let [width, height] = SIZE;
    let row_height = short(((height - TITLE_HEIGHT - MARGIN) / (rows.len() + 1) as f64).min(TALLEST_ROW));
    let inner_width = width - 2.0 * MARGIN;
    let column_width = (inner_width - LABEL_WIDTH) / innings.len() as f64;
    let across = |columns: f64| short(MARGIN + LABEL_WIDTH + column_width * columns);
    let top_of = |row: usize| short(TITLE_HEIGHT + row_height * row as f64);
    let baseline_of = |row: usize| short(top_of(row) + 0.72 * row_height);
    let size = short(TYPE_SHARE * row_height);
    let content = html! {
        text x=(MARGIN) y="28" font-size="26" font-weight="700" { "Who plays where, by inning" }
        rect x=(MARGIN) y=(top_of(0)) width=(inner_width) height=(row_height) fill=(BLUE) {}
        g text-anchor="middle" font-weight="600" {
            @for column in 0..innings.len() {
                text x=(across(column as f64 + 0.5)) y=(baseline_of(0)) font-size=(size) fill="#fff" {
                    (first + column + 1)
                }
            }
            @for (at, row) in (1..).zip(&rows) {
                rect x=(MARGIN) y=(top_of(at)) width=(inner_width) height=(row_height) fill=(row.fill)
                    stroke=(GRID_LINE) {}
                text x=(MARGIN + LABEL_WIDTH / 2.0) y=(baseline_of(at)) font-weight="700" fill=(BLUE)
                    font-size=(fitting("Sit", NAME_SHARE * LABEL_WIDTH, size)) { (row.label) }
                @for (column, name) in row.cells.iter().enumerate() {
                    @let name = called(plan, name);
                    text x=(across(column as f64 + 0.5)) y=(baseline_of(at))
                        font-size=(fitting(name, NAME_SHARE * column_width, size)) { (name) }
                }
            }
        }
        @for column in 0..innings.len() {
            path d={ "M" (across(column as f64)) " " (top_of(0)) "V" (top_of(rows.len() + 1)) } stroke=(INK) {}
        }
    };
    svg("Who plays where, by inning", [width, top_of(rows.len() + 1) + MARGIN], &content)
}

/// The positions, and then the places on the bench.
fn rows<'a>(plan: &'a LineupPlan, innings: &'a [BTreeMap<FieldPosition, String>]) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    for (position, fill) in plan.problem.positions.iter().zip(["#fff", STRIPE].into_iter().cycle()) {
        let cells = innings.iter().map(|inning| inning.get(position).map_or("", String::as_str));
        rows.push(Row { label: position.code(), fill, cells: cells.collect() });
    }
    let benches = Vec::from_iter(innings.iter().map(|inning| on_the_bench(plan, inning)));
    for seat in 0..benches.iter().map(Vec::len).max().unwrap_or(0) {
        let cells = benches.iter().map(|bench| bench.get(seat).copied().unwrap_or(""));
        rows.push(Row { label: "Sit", fill: SHADE, cells: cells.collect() });
    }
    rows
}

/// The first word of a name, which can be set larger, if it is more than an initial and in nobody else's name.
fn called<'a>(plan: &LineupPlan, name: &'a str) -> &'a str {
    let first = name.split([' ', ',']).next().unwrap_or(name);
    let is_initial = first.chars().filter(|c| c.is_alphabetic()).count() < 2;
    let has_it = |other: &str| other != name && other.split([' ', ',']).any(|word| fold(word) == fold(first));
    if is_initial || plan.problem.players().any(|player| has_it(&player.name)) { name } else { first }
}
