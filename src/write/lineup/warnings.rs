//! A plan's warnings for paper, which must be as frank as the screen. A saved plan has only their text.

use crate::base::Phrase;
use crate::base::words::count;
use crate::lineup::LineupPlan;

/// More would push the grid off the card.
const MOST_ON_THE_CARD: usize = 2;

/// Each as it follows a colon or stands in a list.
pub(super) fn all(plan: &LineupPlan) -> Vec<String> {
    plan.warnings.iter().map(|warning| Phrase::without_flags(warning)).collect()
}

/// The doubts about how the files were read, on which any proof rests.
pub(super) fn of_reading(plan: &LineupPlan) -> Option<String> {
    let names_a_file = |warning: &String| plan.inputs.iter().any(|input| warning.contains(&input.file));
    let mut doubts = Vec::from_iter(all(plan).into_iter().filter(names_a_file));
    if doubts.len() > MOST_ON_THE_CARD {
        let more = doubts.drain(MOST_ON_THE_CARD..).count();
        doubts.push(format!("The plan has {}", count(more, "more such warning")));
    }
    (!doubts.is_empty()).then(|| format!("This holds only if the files were read right. {}.", doubts.join(". ")))
}
