//! Whether the best route is a fluke of the tracking: shift every player a little, solve again, and see if the same
//! carriers are still best.

use super::positions::{Aim, Search, routes};
use crate::attack::model::chances::Model;
use crate::attack::model::{Clip, Point, Route, Stability, Track};
use crate::base::{Limits, Random};
use std::f64::consts::TAU;

const TRIALS: u64 = 10;
/// Noise seldom leaves the best route less than this share of its worth. A trial looks above that first, which is quick.
const USUAL_SHARE_LEFT: f64 = 0.7;

/// Trials that `limits` leave no time for are not counted.
pub(super) fn stability(
    clip: &Clip,
    aim: Aim,
    best: &Route,
    max_passes: usize,
    seed: u64,
    limits: &Limits,
) -> Stability {
    let carriers = Some(best.carriers());
    let search = Search { aim, max_passes, top: 1, floor: None };
    let floor = best.value.or(best.goal_probability).map(|worth| USUAL_SHARE_LEFT * worth);
    // No two seeds share a trial.
    let seeds: Vec<u64> = (0..TRIALS).map(|trial| seed.wrapping_mul(TRIALS).wrapping_add(trial)).collect();
    let survives = |&seed: &u64| {
        if limits.is_over() {
            return None;
        }
        let shifted = shifted(clip, &mut Random::new(seed));
        let model = Model::new(&shifted);
        let mut found = routes(&model, Search { floor, ..search }, limits).ok()?;
        if found.is_empty() {
            found = routes(&model, search, limits).ok()?;
        }
        Some(found.first().map(Route::carriers) == carriers)
    };
    let trials: Vec<bool> = limits.map(&seeds, survives).into_iter().flatten().collect();
    Stability { survived: trials.iter().filter(|&&survived| survived).count(), trials: trials.len() }
}

/// The clip with each player shifted by their own fixed, normally distributed step.
fn shifted(clip: &Clip, random: &mut Random) -> Clip {
    // The shifts are mirrored with the pitch, so that a mirrored clip is exactly as stable.
    let wing = clip.attackers.iter().flat_map(Track::known).map(|at| at.y).sum::<f64>().signum();
    let mut shifted = clip.clone();
    for track in shifted.players_mut() {
        // Box and Muller's way from two uniform draws to two normal ones.
        let radius = clip.params.noise * (-2.0 * libm::log(1.0 - random.unit())).sqrt();
        let bearing = TAU * random.unit();
        let shift = Point::new(radius * libm::cos(bearing), wing * radius * libm::sin(bearing));
        track.transform(|at| Point::new(at.x + shift.x, at.y + shift.y));
    }
    shifted
}
