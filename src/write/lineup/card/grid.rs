//! The card's grid: a row for each batter and a column for each inning, blank or filled in with the rotation.

use super::frame::{INNER_WIDTH, LEFT, RIGHT};
use crate::lineup::{Batter, FieldArea, FieldPosition, LineupPlan};
use crate::write::lettering::fitting;
use crate::write::lineup::rotation::{SITS, places, totals};
use crate::write::lineup::tables::{as_scored, labelled_batters, shown_name, shows_positions};
use crate::write::markup::{BLUE, GRID_LINE, INK, MUTED, SHADE, STRIPE, short};
use maud::{Markup, html};

const HEADINGS_HEIGHT: f64 = 24.0;
const NAME_LEFT: f64 = LEFT + 44.0;
/// What a name leaves of its column, for the group.
const NAME_MARGIN: f64 = 27.0;
/// Where the names end, on a blank card and on one that needs the room for a rotation.
const NAME_RIGHT: [f64; 2] = [300.0, 232.0];
const ON_BASE_WIDTH: f64 = 62.0;
const POSITION_WIDTH: f64 = 42.0;
/// The heading and the width of each of a player's totals.
const TOTALS: [(&str, f64); 3] = [("IF", 28.0), ("OF", 28.0), ("Sit", 28.0)];
const KEY: &str = "IF: innings in the infield, with P and C.  OF: in the outfield.  Sit: on the bench.";
const KEY_HEIGHT: f64 = 16.0;
/// More batters than this get lower rows.
const MOST_TALL_ROWS: usize = 12;
/// If even rows this low overrun the page, printing shrinks the card.
const LOWEST_ROW: f64 = 24.0;
/// More columns would be too narrow to write in.
const MOST_INNINGS_SHOWN: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Content {
    OnBase,
    Position,
    Inning(usize),
    Total(usize),
}

struct Column {
    content: Content,
    left: f64,
    width: f64,
}

impl Column {
    fn middle(&self) -> f64 {
        short(self.left + self.width / 2.0)
    }
}

pub(super) struct Grid<'a> {
    plan: &'a LineupPlan,
    batters: Vec<(String, &'a Batter)>,
    /// Those after the names.
    columns: Vec<Column>,
    name_width: f64,
    /// Of the first batter's row.
    top: f64,
    row_height: f64,
}

impl<'a> Grid<'a> {
    /// It starts at `top`, and ends by `lowest` if it can.
    pub(super) fn new(plan: &'a LineupPlan, top: f64, lowest: f64) -> Self {
        let batters = labelled_batters(plan);
        let top = top + HEADINGS_HEIGHT;
        let tallest: f64 = if batters.len() > MOST_TALL_ROWS { 30.0 } else { 38.0 };
        let row_height = ((lowest - KEY_HEIGHT - top) / batters.len().max(1) as f64).floor().clamp(LOWEST_ROW, tallest);
        let name_right = NAME_RIGHT[usize::from(plan.fielding.is_some())];
        let name_width = name_right - NAME_LEFT - NAME_MARGIN;
        Self { plan, batters, columns: columns(plan, name_right), name_width, top, row_height }
    }

    /// With the key, if there is one.
    pub(super) fn bottom(&self) -> f64 {
        self.top_of(self.batters.len()) + if self.plan.fielding.is_some() { KEY_HEIGHT } else { 0.0 }
    }

    pub(super) fn drawn(&self) -> Markup {
        let foot = self.top_of(self.batters.len());
        html! {
            (self.headings())
            @for (row, (label, batter)) in self.batters.iter().enumerate() { (self.row(row, label, batter)) }
            @for column in &self.columns {
                @let starts_totals = column.content == Content::Total(0);
                @let (stroke, width) = if starts_totals { (INK, "1.2") } else { (GRID_LINE, ".6") };
                path d={ "M" (short(column.left)) " " (self.top) "V" (foot) } stroke=(stroke) stroke-width=(width) {}
            }
            @if let Some(fielding) = &self.plan.fielding {
                text x=(RIGHT) y=(self.bottom()) font-size="11" text-anchor="end" fill=(MUTED) {
                    @if fielding.innings.len() > MOST_INNINGS_SHOWN { "The first " (MOST_INNINGS_SHOWN) " innings.  " }
                    (KEY)
                }
            }
        }
    }

    fn top_of(&self, row: usize) -> f64 {
        self.top + self.row_height * row as f64
    }

    fn headings(&self) -> Markup {
        let baseline = self.top - 8.0;
        html! {
            rect x=(LEFT) y=(self.top - HEADINGS_HEIGHT) width=(INNER_WIDTH) height=(HEADINGS_HEIGHT) fill=(BLUE) {}
            g font-size="12" font-weight="700" fill="#fff" text-anchor="middle" {
                text x=(NAME_LEFT) y=(baseline) text-anchor="start" { "Batter" }
                @for column in &self.columns {
                    text x=(column.middle()) y=(baseline) {
                        @match column.content {
                            Content::OnBase => "On base",
                            Content::Position => "Pos",
                            Content::Inning(inning) => (inning + 1),
                            Content::Total(total) => (TOTALS[total].0),
                        }
                    }
                }
            }
        }
    }

    fn row(&self, row: usize, label: &str, batter: &Batter) -> Markup {
        let top = self.top_of(row);
        let baseline = top + self.row_height / 2.0 + 6.0;
        let fill = if row.is_multiple_of(2) { "#fff" } else { STRIPE };
        html! {
            rect x=(LEFT) y=(top) width=(INNER_WIDTH) height=(self.row_height) fill=(fill)
                stroke=(GRID_LINE) stroke-width=".6" {}
            text x=(LEFT + 20.0) y=(baseline) font-size=(fitting(label, 32.0, 18.0)) font-weight="700"
                text-anchor="middle" fill=(BLUE) { (label) }
            text x=(NAME_LEFT) y=(baseline) font-size=(fitting(&batter.name, self.name_width, 17.0)) font-weight="600"
                fill=[batter.is_automatic_out.then_some(MUTED)] {
                (shown_name(batter))
                @if let Some(group) = &batter.group {
                    tspan font-size="11" font-weight="400" fill=(MUTED) { " " (group) }
                }
            }
            @if !batter.is_automatic_out { (self.cells(batter, top, baseline - 1.0)) }
        }
    }

    fn cells(&self, batter: &Batter, top: f64, baseline: f64) -> Markup {
        let places = places(self.plan, batter);
        let totals = totals(&places);
        let plain = |column: &Column, text: String, fill: &str| {
            html! { text x=(column.middle()) y=(baseline) font-size="13" text-anchor="middle" fill=(fill) { (text) } }
        };
        // The infield is bold and the bench is shaded, so that the three differ in black and white too.
        let position = |column: &Column, position: FieldPosition| {
            html! {
                text x=(column.middle()) y=(baseline) font-size=(fitting("RF", 0.8 * column.width, 16.0))
                    font-weight=[FieldArea::Infield.has(position).then_some("700")] text-anchor="middle" { (position) }
            }
        };
        html! {
            @for column in &self.columns {
                @match column.content {
                    Content::OnBase => {
                        @if batter.plate_appearances > 0 { (plain(column, as_scored(batter.rates.on_base()), MUTED)) }
                    }
                    Content::Position => {
                        @if let Some(&chosen) = self.plan.positions.get(&batter.name).filter(|_| shows_positions(self.plan)) {
                            (position(column, chosen))
                        }
                    }
                    Content::Inning(inning) => @match places.get(inning) {
                        Some(&Some(place)) => (position(column, place)),
                        Some(None) => {
                            rect x=(short(column.left)) y=(top) width=(short(column.width)) height=(self.row_height)
                                fill=(SHADE) stroke=(GRID_LINE) stroke-width=".6" {}
                            text x=(column.middle()) y=(baseline) font-size="12" text-anchor="middle" { (SITS) }
                        }
                        None => {}
                    },
                    Content::Total(total) => (plain(column, totals[total].to_string(), INK)),
                }
            }
        }
    }
}

/// The innings share what the other columns leave.
fn columns(plan: &LineupPlan, mut left: f64) -> Vec<Column> {
    let (on_base, position) = ((Content::OnBase, ON_BASE_WIDTH), (Content::Position, POSITION_WIDTH));
    let totals = TOTALS.iter().enumerate().map(|(total, &(_, width))| (Content::Total(total), width));
    let (mut before, after) = match plan.fielding {
        None => (vec![on_base, position], Vec::new()),
        Some(_) => (vec![on_base], totals.collect()),
    };
    before.retain(|&(content, _)| content != Content::OnBase || plan.problem.has_numbers());
    let taken: f64 = before.iter().chain(&after).map(|(_, width)| width).sum();
    let innings = plan.problem.innings.clamp(1, MOST_INNINGS_SHOWN);
    let inning_width = (RIGHT - left - taken) / innings as f64;
    let innings = (0..innings).map(|inning| (Content::Inning(inning), inning_width));

    let mut columns = Vec::new();
    for (content, width) in before.into_iter().chain(innings).chain(after) {
        columns.push(Column { content, left, width });
        left += width;
    }
    columns
}
