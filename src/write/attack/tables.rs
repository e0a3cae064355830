//! The tables that the report and the page share.

use super::wording::{self, TitledRoute, titled_routes};
use crate::attack::{AttackPlan, Opening, Route};
use crate::base::words::thousands;

/// A longer route is shown by its two ends.
const MOST_SHOWN: usize = 60;

pub(super) struct Table {
    pub title: &'static str,
    /// One that starts with `>` heads a column of numbers.
    pub headings: Vec<&'static str>,
    pub rows: Vec<Vec<String>>,
}

/// Those that have any rows.
pub(super) fn tables(plan: &AttackPlan) -> Vec<Table> {
    let mut tables = vec![options(plan)];
    let keep = plan.keep_if_better();
    tables.extend(keep.map(|keep| steps(plan, "Keeping the ball", keep)));
    if !plan.best.route.is_empty() {
        let title = if keep.is_some() { "Best route to a shot" } else { "Best route" };
        tables.push(steps(plan, title, &plan.best));
    }
    tables.extend(plan.played.as_ref().map(|played| steps(plan, "Played route", played)));
    let routes = titled_routes(plan);
    if routes.len() > 1 {
        tables.push(side_by_side(plan, routes));
    }
    tables.retain(|table| !table.rows.is_empty());
    tables
}

fn value_heading(plan: &AttackPlan) -> &'static str {
    if plan.best.difficulty.is_some() { ">difficulty" } else { ">chance" }
}

fn options(plan: &AttackPlan) -> Table {
    let row = |option: &Opening| {
        let chance = if option.offside { "offside".into() } else { wording::chance(option.success) };
        vec![wording::action_on_pitch(option.action).into(), wording::label(plan, &option.to), chance]
    };
    Table { title: "Options", headings: vec!["action", "to", ">chance"], rows: plan.options.iter().map(row).collect() }
}

fn steps(plan: &AttackPlan, title: &'static str, route: &Route) -> Table {
    let row = |index: usize| {
        let step = &route.route[index];
        let number = (index + 1).to_string();
        vec![number, wording::when(plan, step.time), wording::describe(plan, step), wording::step_value(step)]
    };
    let count = route.route.len();
    let rows = if count == 0 {
        holding(plan).into_iter().collect()
    } else if count <= MOST_SHOWN {
        (0..count).map(row).collect()
    } else {
        let hidden = format!("{} more steps; the CSV has all", thousands(count - MOST_SHOWN));
        let gap = vec!["…".into(), String::new(), hidden, String::new()];
        let head = (0..MOST_SHOWN / 2).map(row);
        let tail = (count - MOST_SHOWN / 2..count).map(row);
        head.chain([gap]).chain(tail).collect()
    };
    Table { title, headings: vec![">#", ">when", "action", value_heading(plan)], rows }
}

/// The one row of a route with no steps.
fn holding(plan: &AttackPlan) -> Option<Vec<String>> {
    let [start, _] = plan.window?;
    let action = format!("{} holds the ball", wording::first_holder(plan)?);
    Some(vec![String::new(), wording::when(plan, start), action, String::new()])
}

fn side_by_side(plan: &AttackPlan, mut routes: Vec<TitledRoute<'_>>) -> Table {
    // The sort is stable, so this only brings the recommended route to the top.
    routes.sort_by_key(|titled| !std::ptr::eq(titled.route, wording::recommended(plan)));
    let row = |TitledRoute { title, route }| vec![title, wording::total(route), wording::carriers(plan, route)];
    let total_heading = if plan.best.difficulty.is_some() { ">difficulty" } else { ">chance of a goal" };
    Table {
        title: "Side by side",
        headings: vec!["route", total_heading, "carriers"],
        rows: routes.into_iter().map(row).collect(),
    }
}
