//! A table of actions as players against steps, with the best route drawn over all that was open.

use super::wording::{carriers, headline, step_value};
use crate::attack::model::{Actions, Party, Point, Row};
use crate::attack::{Action, AttackPlan, Step};
use crate::write::lettering::{BOLD, fitting};
use crate::write::markup::{BLUE, MUTED, short, svg};
use maud::{Markup, html};
use std::collections::BTreeSet;

/// Beyond these, only the route's first steps are drawn, and nothing behind it.
const MOST_STEPS: usize = 60;
const MOST_ROWS: usize = 1500;
const MOST_LANES: usize = 32;

/// In pixels.
const STEP_WIDTH: f64 = 92.0;
const LANE_HEIGHT: f64 = 62.0;
const FIRST_LANE: f64 = 122.0;
const LEAST_WIDTH: f64 = 640.0;
const LETTER_WIDTH: f64 = 9.0;
/// A longer name is given no more space.
const MOST_LETTERS: usize = 30;

/// A player at a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Node<'a> {
    step: u32,
    name: &'a str,
}

/// An action. A shot that takes no time is still drawn one step long.
struct Edge<'a> {
    from: Node<'a>,
    to: Node<'a>,
}

impl<'a> Edge<'a> {
    fn of_row(row: &Row, actions: &'a Actions) -> Self {
        Self {
            from: Node { step: row.step, name: actions.name(row.from) },
            to: Node { step: row.arrives.max(row.step.saturating_add(1)), name: actions.name(row.to) },
        }
    }

    fn of_step(step: &'a Step) -> Self {
        Self {
            from: Node { step: step.time as u32, name: &step.from },
            to: Node { step: step.arrives.max(step.time + 1.0) as u32, name: &step.to },
        }
    }
}

fn nodes<'a>(edges: impl IntoIterator<Item = &'a Edge<'a>>) -> BTreeSet<Node<'a>> {
    edges.into_iter().flat_map(|edge| [edge.from, edge.to]).collect()
}

/// A column for each step that is used, and a lane for each player.
struct Grid<'a> {
    steps: Vec<u32>,
    lanes: Vec<&'a str>,
    /// The x of the first step.
    left: f64,
}

impl<'a> Grid<'a> {
    fn holding(nodes: &BTreeSet<Node<'_>>, actions: &'a Actions) -> Self {
        let mut steps: Vec<u32> = nodes.iter().map(|node| node.step).collect();
        steps.dedup();
        let used: BTreeSet<&str> = nodes.iter().map(|node| node.name).collect();
        // The start is at the top and the goal at the bottom.
        let parties = actions.names.indices().filter(|&party| party != Party::GOAL).chain([Party::GOAL]);
        let lanes: Vec<&str> = parties.map(|party| actions.name(party)).filter(|name| used.contains(name)).collect();
        let letters = lanes.iter().map(|name| name.chars().count().min(MOST_LETTERS)).max().unwrap_or(0);
        Self { steps, lanes, left: 60.0 + LETTER_WIDTH * letters as f64 }
    }

    fn width(&self) -> f64 {
        (self.left + STEP_WIDTH * self.steps.len() as f64 - 30.0).max(LEAST_WIDTH)
    }

    fn height(&self) -> f64 {
        100.0 + LANE_HEIGHT * self.lanes.len() as f64
    }

    fn x(&self, step: u32) -> f64 {
        self.left + STEP_WIDTH * self.steps.partition_point(|&other| other < step) as f64
    }

    fn y(&self, name: &str) -> f64 {
        FIRST_LANE + LANE_HEIGHT * self.lanes.iter().position(|&lane| lane == name).unwrap_or(0) as f64
    }

    fn place(&self, node: Node<'_>) -> Point {
        Point::new(self.x(node.step), self.y(node.name))
    }

    fn path(&self, edge: &Edge<'_>) -> String {
        let from = self.place(edge.from);
        let to = self.place(edge.to);
        format!("M{} {}L{} {}", from.x, from.y, to.x, to.y)
    }

    fn draw(&self) -> Markup {
        html! {
            @for &step in &self.steps {
                text x=(self.x(step)) y="90" font-size="12" text-anchor="middle" fill=(MUTED) { "step " (step) }
            }
            @for &lane in &self.lanes {
                @let y = self.y(lane);
                rect x="12" y=(y - 20.0) width=(self.width() - 24.0) height="40" rx="8" fill="#f1f4f8" {}
                text x="24" y=(y + 5.0) font-size="14" font-weight="600" { (lane) }
            }
        }
    }
}

pub(super) fn draw(plan: &AttackPlan, actions: &Actions) -> Markup {
    let route = &plan.best.route[..plan.best.route.len().min(MOST_STEPS)];
    let taken: Vec<Edge<'_>> = route.iter().map(Edge::of_step).collect();
    let shows_all = is_small(actions);
    let rows: &[Row] = if shows_all { &actions.rows } else { &[] };
    let open: Vec<Edge<'_>> = rows.iter().map(|row| Edge::of_row(row, actions)).collect();
    let grid = Grid::holding(&nodes(open.iter().chain(&taken)), actions);

    let headline = headline(plan);
    let title_size = fitting(&headline, (grid.width() - 36.0) / BOLD, 21.0);
    let content = html! {
        text x="18" y="34" font-size=(title_size) font-weight="700" { (headline.trim_end_matches('.')) }
        text x="18" y="57" font-size="14" fill=(MUTED) {
            (carriers(plan, &plan.best))
            @if route.len() < plan.best.route.len() {
                " (the first " (MOST_STEPS) " steps)"
            } @else if shows_all {
                ". Grey lines are the other actions."
            }
        }
        (grid.draw())
        (open_actions(&grid, &open))
        @for (step, edge) in route.iter().zip(&taken) { (taken_step(&grid, step, edge)) }
    };
    svg(&headline, [grid.width(), grid.height()], &content)
}

fn is_small(actions: &Actions) -> bool {
    actions.rows.len() <= MOST_ROWS
        && actions.names.len() <= MOST_LANES
        && actions.rows.iter().map(|row| row.step).collect::<BTreeSet<_>>().len() <= MOST_STEPS
}

fn open_actions(grid: &Grid<'_>, open: &[Edge<'_>]) -> Markup {
    html! {
        @for edge in open { path d=(grid.path(edge)) stroke="#b4bcc7" stroke-width="1.2" {} }
        @for node in nodes(open) {
            @let at = grid.place(node);
            circle cx=(at.x) cy=(at.y) r="3.5" fill="#8b95a3" {}
        }
    }
}

fn taken_step(grid: &Grid<'_>, step: &Step, edge: &Edge<'_>) -> Markup {
    let from = grid.place(edge.from);
    let to = grid.place(edge.to);
    let middle = from.toward(to, 0.5);
    let label = step_value(step);
    let half_width = 3.6 * label.chars().count() as f64 + 8.0;
    let dashes = (step.action == Action::Dribble).then_some("3 4");
    html! {
        path d=(grid.path(edge)) stroke=(BLUE) stroke-width="4" stroke-dasharray=[dashes] {}
        circle cx=(from.x) cy=(from.y) r="7" fill=(BLUE) {}
        circle cx=(to.x) cy=(to.y) r="7" fill=(BLUE) {}
        rect x=(short(middle.x - half_width)) y=(middle.y - 10.0) width=(short(2.0 * half_width)) height="20" rx="10"
            fill="#fff" stroke=(BLUE) {}
        text x=(middle.x) y=(middle.y + 4.5) font-size="12" font-weight="600" text-anchor="middle" { (label) }
    }
}
