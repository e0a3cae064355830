//! A table of actions as players against steps, with the best route drawn over all that was open.

use super::{line, value};
use crate::attack::actions::{Actions, Row};
use crate::attack::{Action, AttackPlan};
use crate::write::Document;
use crate::write::markup::{BLUE, MUTED, short, svg};
use maud::{Markup, html};
use std::collections::BTreeSet;

/// Beyond these, only the route's first steps are drawn, and nothing behind it.
const MOST_STEPS: usize = 60;
const MOST_ROWS: usize = 1500;
const CELL: [f64; 2] = [92.0, 62.0];

pub(super) fn draw(plan: &AttackPlan, actions: &Actions) -> Markup {
    let route = &plan.best.route[..plan.best.route.len().min(MOST_STEPS)];
    let name = |player: u32| actions.names.get(player as usize).map_or("", String::as_str);
    let few = actions.rows.len() <= MOST_ROWS
        && actions.names.len() <= 32
        && actions.rows.iter().map(|row| row.step).collect::<BTreeSet<_>>().len() <= MOST_STEPS;
    let open = actions.rows.iter().filter(|_| few).map(|&Row { step, from, to, arrives, .. }| {
        [(step, name(from)), (arrives.max(step.saturating_add(1)), name(to))]
    });
    let taken = route.iter().map(|step| {
        [(step.time as u32, step.from.as_str()), (step.arrives.max(step.time + 1.0) as u32, step.to.as_str())]
    });
    let (open, taken): (Vec<_>, Vec<_>) = (open.collect(), taken.collect());
    let steps: Vec<u32> =
        open.iter().chain(&taken).flatten().map(|&(step, _)| step).collect::<BTreeSet<_>>().into_iter().collect();
    let used: BTreeSet<&str> = open.iter().chain(&taken).flatten().map(|&(_, name)| name).collect();
    let lanes: Vec<&str> = (0..actions.names.len() as u32)
        .filter(|&at| at != 1)
        .chain([1])
        .map(name)
        .filter(|name| used.contains(name))
        .collect();
    let left = 60.0 + 9.0 * lanes.iter().map(|name| name.chars().count().min(30)).max().unwrap_or(0) as f64;
    let place = |(step, name): (u32, &str)| {
        let lane = lanes.iter().position(|lane| *lane == name).unwrap_or(0);
        [left + CELL[0] * steps.partition_point(|&other| other < step) as f64, 122.0 + CELL[1] * lane as f64]
    };
    let stroke = |ends: [(u32, &str); 2]| ends.map(place).map(|[x, y]| format!("{x} {y}")).join("L");
    let size = [(left + CELL[0] * steps.len() as f64 - 30.0).max(640.0), 100.0 + CELL[1] * lanes.len() as f64];
    let content = html! {
        text x="18" y="34" font-size="21" font-weight="700" { (plan.headline().trim_end_matches('.')) }
        text x="18" y="57" font-size="14" fill=(MUTED) {
            (line(&plan.best)) @if route.len() < plan.best.route.len() { " (the first " (MOST_STEPS) " steps)" } @else if few { ". Grey lines are the other actions." }
        }
        @for &step in &steps { text x=(place((step, ""))[0]) y="90" font-size="12" text-anchor="middle" fill=(MUTED) { "step " (step) } }
        @for &lane in &lanes {
            @let y = place((0, lane))[1];
            rect x="12" y=(y - 20.0) width=(size[0] - 24.0) height="40" rx="8" fill="#f1f4f8" {}
            text x="24" y=(y + 5.0) font-size="14" font-weight="600" { (lane) }
        }
        @for &ends in &open { path d={ "M" (stroke(ends)) } stroke="#b4bcc7" stroke-width="1.2" {} }
        @for [x, y] in open.iter().flatten().collect::<BTreeSet<_>>().into_iter().map(|&end| place(end)) { circle cx=(x) cy=(y) r="3.5" fill="#8b95a3" {} }
        @for (step, &ends) in route.iter().zip(&taken) {
            @let ([[x1, y1], [x2, y2]], label) = (ends.map(place), value(step.difficulty, step.success));
            @let half = 3.6 * label.chars().count() as f64 + 8.0;
            path d={ "M" (stroke(ends)) } stroke=(BLUE) stroke-width="4" stroke-dasharray=[(step.action == Action::Dribble).then_some("3 4")] {}
            circle cx=(x1) cy=(y1) r="7" fill=(BLUE) {}
            circle cx=(x2) cy=(y2) r="7" fill=(BLUE) {}
            rect x=(short((x1 + x2) / 2.0 - half)) y=((y1 + y2) / 2.0 - 10.0) width=(short(2.0 * half)) height="20" rx="10" fill="#fff" stroke=(BLUE) {}
            text x=((x1 + x2) / 2.0) y=((y1 + y2) / 2.0 + 4.5) font-size="12" font-weight="600" text-anchor="middle" { (label) }
        }
    };
    svg(&plan.headline(), size, &content)
}
