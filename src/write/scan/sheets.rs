//! A scan as sheets: its attacks in the order of their ranks, and then the steps of their routes.

use super::wording::{Ranked, ended, ranked};
use crate::attack::ScanPlan;
use crate::write::attack::{StepColumns, instead, titled_routes};
use crate::write::sheet::{Cell, Sheet};

const ATTACK_COLUMNS: [&str; 11] =
    ["rank", "period", "from", "to", "team", "played", "best", "missed", "clock", "ended", "instead"];

pub(super) fn sheets(plan: &ScanPlan) -> Vec<Sheet> {
    let rows = ranked(plan).map(attack_row).collect();
    vec![Sheet { name: "Attacks", header: ATTACK_COLUMNS.to_vec(), rows }, routes(plan)]
}

fn attack_row((rank, attack): Ranked<'_>) -> Vec<Cell> {
    vec![
        rank.into(),
        f64::from(attack.period).into(),
        attack.from.into(),
        attack.to.into(),
        (&attack.team).into(),
        attack.played.into(),
        attack.best.into(),
        attack.missed.into(),
        (&attack.clock).into(),
        ended(attack).into(),
        (&instead(&attack.plan)).into(),
    ]
}

fn routes(plan: &ScanPlan) -> Sheet {
    let columns = StepColumns::for_plans(plan.attacks.iter().map(|attack| &attack.plan));
    let mut rows = Vec::new();
    for (rank, attack) in ranked(plan) {
        for route in titled_routes(&attack.plan) {
            for step in columns.rows(&attack.plan, &route) {
                let which: [Cell; 3] = [rank.into(), (&attack.clock).into(), (&attack.team).into()];
                rows.push(which.into_iter().chain(step).collect());
            }
        }
    }
    Sheet { name: "Routes", header: [vec!["rank", "clock", "team"], columns.header()].concat(), rows }
}
