//! Closes in on a room's capacity by guided sweeps, from side to side and from front to back.
//!
//! Bands bound a room best where they follow its walls and aisles, so no diagonal is tried. Which of the two directions
//! suits a room shows only in the bounds. They take turns, and the one with the lower bound gets most of the work.

use super::course::Course;
use super::refill::refill;
use crate::base::{Limits, Point, Random};
use crate::seats::capacity::found::Capacity;
use crate::seats::capacity::graph::Graph;

const DIRECTIONS: [Point; 2] = [Point::new(1.0, 0.0), Point::new(0.0, 1.0)];
/// How strongly a lower bound draws the work. A course 4 seats above the plan gets a 55th of the work of one 1 above.
const PREFERENCE: f64 = 4.0;
/// After each round, refilling gets one step for every so many that the round took.
const STEPS_PER_REFILL_STEP: u64 = 10;

/// Improves `best` for as long as the work, the memory and the time allow. Says whether any bands could be used.
pub(super) fn improve(graph: &Graph, best: &mut Capacity, work: &mut u64, limits: &Limits) -> bool {
    let in_time = DIRECTIONS.into_iter().take_while(|_| !limits.is_over());
    let mut courses: Vec<Course<'_>> = in_time.filter_map(|direction| Course::new(graph, direction)).collect();
    courses.sort_by(|a, b| a.breadth().total_cmp(&b.breadth()));
    let mut random = Random::new(0);
    let mut has_bands = false;
    while !best.is_proved()
        && !limits.is_over()
        && let Some(next) = whose_turn(&courses, best.seats.len())
    {
        let before = *work;
        if courses[next].round(best, work, limits).is_none() {
            courses.remove(next);
            continue;
        }
        has_bands = true;
        let allowance = ((before - *work) / STEPS_PER_REFILL_STEP).min(*work);
        *work -= allowance;
        refill(graph, best, allowance, &mut random, limits);
    }
    has_bands
}

/// The course that has had the least work for how close its bound is to the `known` seats. An untried one goes first.
fn whose_turn(courses: &[Course<'_>], known: usize) -> Option<usize> {
    let handicap = |course: &Course<'_>| {
        let gap = (course.promise - known as f64).max(0.0);
        libm::log(course.step as f64) + PREFERENCE * gap.sqrt()
    };
    (0..courses.len()).min_by(|&a, &b| handicap(&courses[a]).total_cmp(&handicap(&courses[b])))
}
