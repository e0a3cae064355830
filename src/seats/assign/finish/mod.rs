//! From the best seating to the plan.
//!
//! - [`spread`] moves the students further apart.
//! - [`papers`] chooses seats and versions together, of which [`versions`] deals those of one packet.
//! - [`line_up`] puts the students in the order of the roll.
//! - [`record`] writes the result into the plan.

mod line_up;
mod papers;
mod record;
mod spread;
mod versions;

pub(crate) use record::room_plan;

use super::task::{Seating, Task};
use crate::base::Result;
use crate::seats::model::plan::SeatPlan;

/// Each step may change the seating, but keeps what those before it have reached.
pub(crate) fn finish(task: Task<'_>, seating: &mut Seating, plan: &mut SeatPlan) -> Result<()> {
    let settings = &task.venue.problem.settings;
    let mut widened = None;
    if settings.spread {
        plan.least_distance_bound = spread::spread(task, seating);
        plan.least_distance = spread::least_distance(task.venue, seating);
        widened = plan.least_distance.and_then(|gap| spread::graphs(task, gap));
    }
    let may_move = !settings.spread || widened.is_some();
    let papers = match settings.versions.filter(|&versions| versions > 0) {
        Some(versions) => {
            let task = Task { graphs: widened.as_ref().unwrap_or(task.graphs), ..task };
            Some(papers::deal(task, seating, versions as usize, may_move)?)
        }
        None => None,
    };
    if settings.spread {
        // Parting the versions may also have parted the nearest two.
        plan.least_distance = spread::least_distance(task.venue, seating);
    }
    line_up::line_up(task, seating);
    record::record_seating(task, seating, papers.as_ref(), plan);
    Ok(())
}
