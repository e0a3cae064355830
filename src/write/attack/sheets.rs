//! Routes or options as sheets, with a row for each step and the names that the JSON has.

use super::wording::{TitledRoute, titled_routes};
use crate::attack::{Action, AttackPlan, Opening, Step};
use crate::write::sheet::{Cell, Sheet};

pub(super) fn sheets(plan: &AttackPlan) -> Vec<Sheet> {
    if let Some(holder) = &plan.holder {
        return vec![options(holder, &plan.options)];
    }
    let routes = titled_routes(plan);
    let (best, others) = routes.split_at(routes.len().min(1));
    vec![steps(plan, "Best route", best), steps(plan, "Other routes", others)]
}

fn options(holder: &str, options: &[Opening]) -> Sheet {
    let row = |option: &Opening| {
        vec![action_cell(option.action), holder.into(), option.to.as_str().into(), option.success.into()]
    };
    Sheet { name: "Options", header: vec!["action", "from", "to", "success"], rows: options.iter().map(row).collect() }
}

fn steps(plan: &AttackPlan, name: &'static str, routes: &[TitledRoute<'_>]) -> Sheet {
    let measure = if plan.best.difficulty.is_some() { "difficulty" } else { "success" };
    let mut rows = Vec::new();
    for TitledRoute { title, route } in routes {
        rows.extend(route.route.iter().map(|step| step_row(title, step)));
    }
    Sheet { name, header: vec!["route", "action", "from", "to", "time", "arrives", measure], rows }
}

fn step_row(title: &str, step: &Step) -> Vec<Cell> {
    vec![
        title.into(),
        action_cell(step.action),
        step.from.as_str().into(),
        step.to.as_str().into(),
        step.time.into(),
        step.arrives.into(),
        step.difficulty.or(step.success).into(),
    ]
}

fn action_cell(action: Action) -> Cell {
    serde_json::to_value(action).unwrap_or_default().as_str().into()
}
