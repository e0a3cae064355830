//! Words why there is no rotation and what would give one, and the warnings.
//!
//! The plainest reason is taken: that the players don't [`cover`] the positions, and else the [`cause`] is one of the
//! [`sums`], or a set of rules from which no [`rule`] can be dropped. [`remedies`] eases them one at a time.

mod cause;
mod cover;
mod remedies;
mod rule;
mod sums;
mod warnings;

pub(super) use warnings::warnings;

use super::terms::Terms;
use crate::base::{Limits, Note, NoteKind, Phrase, Remedy, Setting, phrase};
use cause::clash;
use remedies::remedy;
use rule::Clash;

/// The reason for terms that are known to have no rotation.
pub(super) fn impossible(terms: &Terms<'_>, limits: &Limits) -> Note {
    if let Some(note) = cover::uncovered(terms, limits) {
        return note;
    }
    let Clash { words, rules } = clash(terms, limits);

    let mut remedies: Vec<Remedy> = rules.iter().filter_map(|rule| remedy(terms, rule, limits)).collect();
    remedies.sort_by_key(|remedy| remedy.change.is_none());
    remedies.dedup();
    let sure = Vec::from_iter(remedies.iter().filter(|one| one.change.is_some()).map(|one| one.phrase.clone()));
    let advice = match remedies.first() {
        _ if !sure.is_empty() => Phrase::join(sure, ", or "),
        Some(only) if remedies.len() == 1 => only.phrase.clone(),
        _ => "ease these rules".into(),
    };
    let people = terms.players.iter().filter(|player| rules.iter().any(|rule| rule.concerns(player)));
    let note = Note::new(NoteKind::FieldRulesClash, phrase![words, "; ", advice]);
    remedies.into_iter().fold(note.with_people(people.map(|player| &player.name)), Note::with_remedy)
}

pub(super) fn out_of_time(limits: &Limits) -> Note {
    let words = phrase!["no rotation was found in time, though there may be one; raise ", Setting::TimeLimit];
    Note::new(NoteKind::Stopped, words).with_remedy(limits.more_time())
}
