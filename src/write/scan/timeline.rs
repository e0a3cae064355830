//! A scan's attacks as the instances of a timeline, with a code for each team.

use super::wording::{Ranked, ended, ranked};
use crate::attack::ScanPlan;
use crate::write::attack::instead;
use crate::write::sportscode::Instance;

/// A clip goes on for at most this many seconds after its attack ends, though the window may be longer.
const RUN_OUT: f64 = 1.0;

pub(super) fn instances(plan: &ScanPlan) -> Vec<Instance> {
    ranked(plan).map(instance).collect()
}

fn instance((rank, attack): Ranked<'_>) -> Instance {
    // With a decimal point and no percent sign, a reader such as kloppy takes a label for a number.
    let number = |chance: f64| format!("{chance:.4}");
    Instance {
        start: attack.running_seconds,
        end: attack.running_seconds + (attack.to.min(attack.ends.time + RUN_OUT) - attack.from),
        code: attack.team.clone(),
        labels: vec![
            ("period", attack.period.to_string()),
            ("clock", attack.clock.clone()),
            ("rank", rank.to_string()),
            ("played", number(attack.played)),
            ("best", number(attack.best)),
            ("missed", number(attack.missed)),
            ("ended", ended(attack).into()),
            ("instead", instead(&attack.plan)),
            ("from", attack.from.to_string()),
            ("to", attack.to.to_string()),
        ],
    }
}
