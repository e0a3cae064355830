//! Routes or options as sheets, with a row for each step. Players have their labels, and actions the JSON's names.

use super::wording::{TitledRoute, label, titled_routes};
use crate::attack::{Action, AttackPlan, Opening, Step};
use crate::write::sheet::{Cell, Sheet};

pub(super) fn sheets(plan: &AttackPlan) -> Vec<Sheet> {
    if let Some(holder) = &plan.holder {
        return vec![options(plan, holder)];
    }
    let routes = titled_routes(plan);
    let columns = StepColumns::for_plans([plan]);
    let sheet = |name, routes: &[TitledRoute<'_>]| Sheet {
        name,
        header: columns.header(),
        rows: routes.iter().flat_map(|route| columns.rows(plan, route)).collect(),
    };
    let (best, others) = routes.split_at(routes.len().min(1));
    vec![sheet("Best route", best), sheet("Other routes", others)]
}

fn options(plan: &AttackPlan, holder: &str) -> Sheet {
    let has_ids = has_labels(plan);
    let row = |option: &Opening| {
        let [from, to] = [holder, &option.to].map(|id| Cell::from(&label(plan, id)));
        let mut row = vec![action_cell(option.action), from, to, option.success.into()];
        if has_ids {
            row.extend([holder.into(), (&option.to).into()]);
        }
        row
    };
    let mut header = vec!["action", "from", "to", "success"];
    if has_ids {
        header.extend(ID_COLUMNS);
    }
    Sheet { name: "Options", header, rows: plan.options.iter().map(row).collect() }
}

const ID_COLUMNS: [&str; 2] = ["from_id", "to_id"];

/// Whether any attacker is called something other than their id.
fn has_labels(plan: &AttackPlan) -> bool {
    plan.problem.clip().is_some_and(|clip| clip.attackers.iter().any(|player| player.label() != player.name))
}

/// The columns of a sheet of steps. The last few are there only if some route has a use for them.
#[derive(Default)]
pub(in crate::write) struct StepColumns {
    has_difficulty: bool,
    has_ids: bool,
    has_header: bool,
    has_lost: bool,
}

impl StepColumns {
    pub(in crate::write) fn for_plans<'a>(plans: impl IntoIterator<Item = &'a AttackPlan>) -> Self {
        let mut columns = Self::default();
        for plan in plans {
            columns.has_difficulty |= plan.best.difficulty.is_some();
            columns.has_ids |= has_labels(plan);
            for step in titled_routes(plan).iter().flat_map(|titled| &titled.route.route) {
                columns.has_header |= step.header;
                columns.has_lost |= step.lost;
            }
        }
        columns
    }

    pub(in crate::write) fn header(&self) -> Vec<&'static str> {
        let measure = if self.has_difficulty { "difficulty" } else { "success" };
        let mut header = vec!["route", "action", "from", "to", "time", "arrives", measure];
        if self.has_ids {
            header.extend(ID_COLUMNS);
        }
        header.extend(self.has_header.then_some("header"));
        header.extend(self.has_lost.then_some("lost"));
        header
    }

    pub(in crate::write) fn rows(&self, plan: &AttackPlan, titled: &TitledRoute<'_>) -> Vec<Vec<Cell>> {
        titled.route.route.iter().map(|step| self.row(plan, &titled.title, step)).collect()
    }

    fn row(&self, plan: &AttackPlan, title: &str, step: &Step) -> Vec<Cell> {
        let mut row = vec![
            title.into(),
            action_cell(step.action),
            (&label(plan, &step.from)).into(),
            (&label(plan, &step.to)).into(),
            step.time.into(),
            step.arrives.into(),
            step.difficulty.or(step.success).into(),
        ];
        if self.has_ids {
            row.extend([(&step.from).into(), (&step.to).into()]);
        }
        let mark = |is_so: bool| Cell::from(is_so.then_some("yes"));
        row.extend(self.has_header.then(|| mark(step.header)));
        row.extend(self.has_lost.then(|| mark(step.lost)));
        row
    }
}

fn action_cell(action: Action) -> Cell {
    serde_json::to_value(action).unwrap_or_default().as_str().into()
}
