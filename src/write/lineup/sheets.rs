//! A lineup's tables for a spreadsheet.

use super::tables::{batters_in_order, shown_rates};
use crate::lineup::{Batter, LineupPlan};
use crate::write::sheet::{Cell, Sheet};

const ABOUT_THE_BATTER: [&str; 4] = ["slot", "name", "group", "plate_appearances"];
/// In the order of [`shown_rates`].
const RATES: [&str; 8] = ["on_base", "single", "double", "triple", "home_run", "walk", "error", "strikeout"];

pub(super) fn sheets(plan: &LineupPlan) -> Vec<Sheet> {
    vec![lineup(plan), best_orders(plan), run_chances(plan)]
}

fn lineup(plan: &LineupPlan) -> Sheet {
    let header = ABOUT_THE_BATTER.into_iter().chain(RATES).collect();
    let rows = (1..).zip(batters_in_order(plan)).map(|(slot, batter)| batter_row(slot, batter)).collect();
    Sheet { name: "Lineup", header, rows }
}

fn batter_row(slot: usize, batter: &Batter) -> Vec<Cell> {
    let plate_appearances = batter.plate_appearances as f64;
    let mut row = vec![slot.into(), (&batter.name).into(), batter.group.as_ref().into(), plate_appearances.into()];
    let to_four_decimals = |rate: f64| Cell::from((rate * 1e4).round() / 1e4);
    row.extend(shown_rates(batter).map(to_four_decimals));
    row
}

fn best_orders(plan: &LineupPlan) -> Sheet {
    let mut rows = vec![order_row(1, plan.expected_runs, &plan.order)];
    for (rank, other) in (2..).zip(&plan.alternatives) {
        rows.push(order_row(rank, Some(other.expected_runs), &other.order));
    }
    Sheet { name: "Best orders", header: vec!["rank", "expected_runs", "order"], rows }
}

fn order_row(rank: usize, runs: Option<f64>, order: &[String]) -> Vec<Cell> {
    vec![rank.into(), runs.into(), order.join(", ").as_str().into()]
}

fn run_chances(plan: &LineupPlan) -> Sheet {
    let rows = plan.run_chances.iter().enumerate().map(|(runs, &chance)| vec![runs.into(), chance.into()]);
    Sheet { name: "Runs", header: vec!["runs", "chance"], rows: rows.collect() }
}
