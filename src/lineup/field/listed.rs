//! The coach's own rotation, which is only checked against the rules.

use super::check::broken_rules;
use crate::lineup::model::{Batter, FieldPosition, FieldRules, Fielding, Problem};
use std::collections::BTreeMap;

/// One slip often breaks many rules, and the first few show where it is.
const MOST_NAMED: usize = 6;

/// Fails with the words for the rules that it breaks.
pub(super) fn judge(
    problem: &Problem,
    rules: &FieldRules,
    innings: &[BTreeMap<FieldPosition, String>],
) -> Result<Fielding, String> {
    // Nothing is searched, so all that is known is that nobody has more than every inning where they prefer.
    let wishing = problem.players().filter(|player| !player.prefers.is_empty()).count();
    let fielding = Fielding { innings: innings.to_vec(), preferred: 0, bound: wishing * problem.innings };
    let mut broken = broken_rules(problem, rules, &fielding);
    if broken.is_empty() {
        let liked = |player: &Batter| {
            let positions = fielding.positions_of(&player.name);
            positions.into_iter().flatten().filter(|position| position.is_among(&player.prefers)).count()
        };
        let preferred = problem.players().map(liked).sum();
        return Ok(Fielding { preferred, ..fielding });
    }
    if broken.len() > MOST_NAMED + 1 {
        broken[MOST_NAMED] = format!("and {} more", broken.len() - MOST_NAMED);
        broken.truncate(MOST_NAMED + 1);
    }
    Err(format!("the listed rotation breaks the rules: {}", broken.join("; ")))
}
