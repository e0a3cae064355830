//! Words what a search found out: why there is no route, and what the user should know.

use super::no_route::NoRoute;
use crate::attack::model::chances::Model;
use crate::attack::model::{Actions, Clip, Keepers, Origin, Party};
use crate::base::words::{count, list, quote};
use crate::base::{Limits, Note, NoteKind, Remedy, Setting, phrase};
use index_vec::{IndexSlice, index_vec};

pub(super) fn no_route(cause: &NoRoute, actions: &Actions) -> Note {
    match *cause {
        NoRoute::TooFewPassesAllowed { allowed, needed } => {
            let text = phrase![
                format!("every route to goal takes at least {}, and ", count(needed, "pass")),
                Setting::MaxPasses,
                format!(" is {allowed}; raise it to {needed}"),
            ];
            let raise = Remedy::new(phrase!["raise ", Setting::MaxPasses, format!(" to {needed}")]);
            Note::new(NoteKind::NoRoute, text).with_remedy(raise.setting(Setting::MaxPasses, needed))
        }
        NoRoute::NeverStarts => {
            let remedy = "add a row from start to a player that can succeed";
            Note::new(NoteKind::NoRoute, format!("the ball never leaves start; {remedy}"))
                .with_remedy(Remedy::new(remedy))
        }
        NoRoute::Stuck { step, ref holders } => {
            let names: Vec<&str> = holders.iter().map(|&holder| actions.name(holder)).collect();
            let text = format!(
                "the ball gets stuck at step {step} with {}; \
                 add an action that can succeed from there, or a shot (to goal) on the way",
                list(&names)
            );
            Note::new(NoteKind::NoRoute, text)
                .with_people(names)
                .with_remedy(Remedy::new(format!("add an action that can succeed from step {step}")))
                .with_remedy(Remedy::new("add a shot (to goal) on the way"))
        }
    }
}

/// Warnings of players who only give or only get the ball. A mistyped name would otherwise just cut its routes off.
pub(super) fn loose_ends(actions: &Actions, origin: &Origin) -> Vec<Note> {
    let mut acts = index_vec![false; actions.names.len()];
    let mut receives = index_vec![false; actions.names.len()];
    for row in &actions.rows {
        acts[row.from] = true;
        receives[row.to] = true;
    }
    let warnings = [
        players_without(&acts, actions, "get the ball but never act"),
        players_without(&receives, actions, "act but never get the ball"),
    ];
    warnings.into_iter().flatten().map(|warning| warning.located(origin.location())).collect()
}

fn players_without(has_role: &IndexSlice<Party, [bool]>, actions: &Actions, what: &str) -> Option<Note> {
    let lacking = has_role.indices().filter(|&party| party.is_player() && !has_role[party]);
    let names: Vec<&str> = lacking.map(|player| actions.name(player)).collect();
    if names.is_empty() {
        return None;
    }
    let text = format!("check these names, which {what}: {}", list(names.iter().copied().map(quote)));
    Some(Note::new(NoteKind::LooseEnds, text).with_people(names))
}

/// `None` if there is none in view, which gets a warning.
pub(super) fn keepers(clip: &Clip, keepers: &Keepers) -> Option<String> {
    let names: Vec<String> = keepers.places().iter().map(|&place| clip.defenders[place].label()).collect();
    let why = match keepers {
        Keepers::Named(_) => "by name or shirt",
        Keepers::ByPlace(_) => "by where they stand; if that is wrong, call the real one GK",
    };
    (!names.is_empty()).then(|| format!("The keeper is {}, {why}.", list(&names)))
}

pub(super) fn keeper_assumed(model: &Model<'_>) -> Option<Note> {
    let share = model.share_with_keeper_assumed();
    if share == 0.0 {
        return None;
    }
    // Some of the time never reads as 0% or 100%.
    let percent = (100.0 * share).clamp(1.0, 99.0);
    let when = if share < 1.0 { format!(" for {percent:.0}% of the time") } else { String::new() };
    let text = if model.reacts() && model.clip.keepers.is_empty() {
        format!(
            "no defender stands where a keeper would{when}, so an unseen keeper is assumed in goal; \
             if the keeper is in view, call them GK"
        )
    } else if model.reacts() {
        format!("the keeper is out of view{when}, and is then assumed to be in goal")
    } else {
        format!("no defender is near the goal{when}, so an unseen keeper is assumed there")
    };
    Some(Note::new(NoteKind::KeeperAssumed, text))
}

pub(super) fn stopped(limits: &Limits) -> Note {
    Note::new(NoteKind::Stopped, "the search was stopped, so it looked for the best route alone")
        .with_remedy(limits.more_time())
}
