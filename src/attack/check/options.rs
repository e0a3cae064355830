//! Whether the options at one moment are the model's, each for itself and all together.

use super::steps::is_close;
use crate::attack::model::chances::{Carry, Choice, Height, Model, pass};
use crate::attack::model::{Action, Clip, GOAL, Opening};

/// All that is wrong with them.
pub(super) fn faults(clip: &Clip, holder: &str, options: &[Opening]) -> Vec<String> {
    let model = Model::new(clip);
    let mut faults = Vec::new();
    if clip.attacker(holder) != Some(clip.holder) {
        faults.push(format!("{holder} does not have the ball"));
    }
    let wrong = options.iter().filter(|option| !model_agrees(&model, option).unwrap_or(false));
    faults.extend(wrong.map(|option| format!("the option to {} is not the model's", option.to)));

    let in_view = clip
        .attackers
        .iter_enumerated()
        .filter(|&(player, track)| player != clip.holder && track.get(clip.span.first).is_some());
    let mut due: Vec<&str> = in_view.map(|(_, track)| track.name.as_str()).chain([GOAL]).collect();
    let mut listed: Vec<&str> = options.iter().map(|option| option.to.as_str()).collect();
    due.sort_unstable();
    listed.sort_unstable();
    if listed != due {
        faults.push("the options are not one for each teammate in view, and the shot".into());
    }
    if !options.iter().filter(|option| option.action != Action::Shot).is_sorted_by(|a, b| a.success >= b.success) {
        faults.push("the passes are not in order of their chances".into());
    }
    faults
}

/// `None` if the option is not open at all.
fn model_agrees(model: &Model<'_>, option: &Opening) -> Option<bool> {
    let (height, other_height) = match option.action {
        Action::Shot => {
            let chance = Choice::Shot.outcome(model, Carry::first(model))?.success;
            return Some(option.to == GOAL && !option.offside && is_close(Some(chance), Some(option.success)));
        }
        Action::Dribble => return None,
        Action::Pass => (Height::Ground, Height::Lofted),
        Action::LongPass => (Height::Lofted, Height::Ground),
    };
    let receiver = model.clip.attacker(&option.to)?;
    let pass = pass::rate(model, model.clip.start(), receiver, height)?;
    let other = pass::rate(model, model.clip.start(), receiver, other_height)?;
    let is_likelier = pass.success >= other.success;
    Some(is_likelier && pass.offside == option.offside && is_close(Some(pass.success), Some(option.success)))
}
