//! Whether the best routes through a broadcast match's turnovers can be believed, and what they come to.

use super::played::turnovers;
use bestplan::attack::{Action, AttackPlan, Route};
use serde::Deserialize;

/// A defender could long have reached a carrier if, by the race of the pass model, they had this many seconds to spare.
const LONG_BEFORE: f64 = 2.0;
const REACTION_TIME: f64 = 0.7;
const DEFENDER_SPEED: f64 = 5.0;
const CHEAP: f64 = 0.15;

#[derive(Deserialize)]
struct Clip {
    begins: f64,
    attackers: Vec<Track>,
    defenders: Vec<Track>,
}

#[derive(Deserialize)]
struct Track {
    name: String,
    at: Vec<Option<[f64; 2]>>,
}

impl Clip {
    fn of(plan: &AttackPlan) -> Self {
        serde_json::from_value(serde_json::to_value(plan).unwrap()["problem"]["positions"].take()).unwrap()
    }

    fn moment(&self, time: f64) -> usize {
        ((time - self.begins) * 10.0).round() as usize
    }

    fn attacker(&self, name: &str, moment: usize) -> [f64; 2] {
        self.attackers.iter().find(|track| track.name == name).unwrap().at[moment].unwrap()
    }

    /// Whether a route has a carry that is cheap, though a defender could long have reached it.
    fn has_free_carry(&self, route: &Route) -> bool {
        let mut since = route.route.first().map_or(0, |first| self.moment(first.time));
        for step in &route.route {
            if step.action != Action::Dribble {
                since = self.moment(step.time);
                continue;
            }
            let is_reached = |moment: usize| {
                let reach = DEFENDER_SPEED * ((moment - since) as f64 / 10.0 - REACTION_TIME);
                let mut defenders = self.defenders.iter().filter_map(|track| track.at[since]);
                defenders.any(|at| distance(at, self.attacker(&step.from, moment)) <= reach)
            };
            let is_cheap = -step.success.unwrap().ln() < CHEAP * (step.arrives - step.time);
            let ends = self.moment(step.arrives).saturating_sub((10.0 * LONG_BEFORE) as usize);
            if is_cheap && (self.moment(step.time)..=ends).any(is_reached) {
                return true;
            }
        }
        false
    }
}

fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

#[derive(Debug, Default)]
struct Tally {
    turnovers: usize,
    /// Among the best routes to a shot, and among the routes that are advised.
    free_carries: [usize; 2],
    shots_advised: usize,
    of_them_from_over_40_m: usize,
    best: f64,
    played: f64,
    real_shots: usize,
    real_shots_alone: f64,
}

fn tally(defenders: &str) -> Tally {
    let mut tally = Tally::default();
    for plan in turnovers(defenders).into_iter().map(|turnover| turnover.plan) {
        let clip = Clip::of(&plan);
        let advised = plan.keep_if_better().unwrap_or(&plan.best);
        tally.turnovers += 1;
        tally.free_carries[0] += usize::from(clip.has_free_carry(&plan.best));
        tally.free_carries[1] += usize::from(clip.has_free_carry(advised));
        if let Some(shot) = advised.route.last().filter(|last| last.action == Action::Shot) {
            let range = distance(clip.attacker(&shot.from, clip.moment(shot.time)), [52.5, 0.0]);
            tally.shots_advised += 1;
            tally.of_them_from_over_40_m += usize::from(range > 40.0);
        }
        tally.best += advised.value.or(advised.goal_probability).unwrap();
        let played = plan.played.unwrap_or_default();
        tally.played += played.value.unwrap_or(0.0);
        if let Some(shot) = played.route.last().filter(|last| last.action == Action::Shot) {
            tally.real_shots += 1;
            tally.real_shots_alone += shot.success.unwrap();
        }
    }
    println!("{defenders}: {tally:.2?}");
    tally
}

#[test]
#[ignore = "needs BESTPLAN_DATA"]
fn best_routes_have_few_free_carries_and_no_hopeless_shots() {
    let recorded = tally("recorded");
    let reacting = tally("reacting");
    assert!(10 * recorded.free_carries[0] > recorded.turnovers, "the measure finds free carries where there are many");
    assert!(reacting.free_carries.iter().all(|&routes| 20 * routes < reacting.turnovers));
    assert!(20 * reacting.of_them_from_over_40_m <= reacting.shots_advised);
}
