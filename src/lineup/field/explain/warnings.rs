//! What a coach should know about a rotation.

use super::remedies::innings_for;
use super::rule::names;
use crate::base::words::{count, list, quote};
use crate::base::{Limits, Note, NoteKind, Phrase, Remedy, Setting, phrase};
use crate::lineup::field::search::Best;
use crate::lineup::field::terms::Terms;
use crate::lineup::model::{Assignment, Batter, Bench, Fielding};

pub(in crate::lineup::field) fn warnings(
    terms: &Terms<'_>,
    fielding: &Fielding,
    best: &Best,
    limits: &Limits,
) -> Vec<Note> {
    let twice = sits_twice(terms, fielding, best.is_bench_proved);
    [twice, never_fields(terms, fielding, limits), idle_preferences(terms), stopped(best, limits)]
        .into_iter()
        .flatten()
        .collect()
}

fn sits_twice(terms: &Terms<'_>, fielding: &Fielding, is_proved: bool) -> Option<Note> {
    let does = |player: &&Batter| {
        let positions = fielding.positions_of(&player.name);
        let has_turn = |inning: usize| positions[inning].is_none() && !terms.is_benched(player, inning);
        (1..terms.innings).any(|inning| has_turn(inning - 1) && has_turn(inning))
    };
    let players = Vec::from_iter(terms.players.iter().copied().filter(does));
    if players.is_empty() || terms.rules.bench != Bench::Fair {
        return None;
    }
    let verb = if players.len() == 1 { "sits" } else { "sit" };
    let why = if is_proved { "the rules leave no way to have less of that" } else { "no better way was found in time" };
    let words = format!("{} {verb} two innings running; {why}", names(&players));
    Some(Note::new(NoteKind::SitsTwiceRunning, words).with_people(players.iter().map(|player| &player.name)))
}

/// A child who is there for an inning or two may have their turn on the bench in just those.
fn never_fields(terms: &Terms<'_>, fielding: &Fielding, limits: &Limits) -> Option<Note> {
    let does = |player: &&Batter| {
        let is_there = (0..terms.innings).any(|inning| !terms.is_benched(player, inning));
        is_there && fielding.positions_of(&player.name).iter().all(Option::is_none)
    };
    let players = Vec::from_iter(terms.players.iter().copied().filter(does));
    if players.is_empty() {
        return None;
    }
    let remedy = match innings_for(terms, &players, limits) {
        Some(assignments) => phrase!["give one with ", Phrase::join(assignments.iter().map(as_typed), " and ")],
        None => "to give one, play more innings or ease a rule".into(),
    };
    let words = phrase![format!("no inning in the field falls to {}; ", names(&players)), remedy.clone()];
    let note = Note::new(NoteKind::NeverFields, words).with_remedy(Remedy::new(remedy));
    Some(note.with_people(players.iter().map(|player| &player.name)))
}

/// An assignment for one inning.
fn as_typed(Assignment { name, position, first, .. }: &Assignment) -> Phrase {
    let place = position.map_or("bench".to_owned(), |position| position.to_string());
    let value = format!("{name}={place}@{first}");
    // A shell would split a name of several words.
    if name.chars().all(char::is_alphanumeric) {
        Phrase::set(Setting::Assign, value)
    } else {
        phrase![Setting::Assign, " ", quote(&value)]
    }
}

/// Those who can play none of the positions that they prefer, which is likely a slip.
fn idle_preferences(terms: &Terms<'_>) -> Option<Note> {
    let mut people = Vec::new();
    let mut described = Vec::new();
    for player in &terms.players {
        let liked = Vec::from_iter(terms.positions.iter().filter(|position| position.is_among(&player.prefers)));
        if !liked.is_empty() && !liked.iter().any(|&&position| player.can_play(position)) {
            people.push(&player.name);
            described.push(format!("{} ({})", player.name, list(liked)));
        }
    }
    let words = format!("a preference counts only where the player can play, so not that of {}", list(described));
    (!people.is_empty()).then(|| Note::new(NoteKind::DoubtfulPositions, words).with_people(people))
}

fn stopped(best: &Best, limits: &Limits) -> Option<Note> {
    let doubt = if best.preferred < best.bound {
        format!("up to {} more at preferred positions", count(best.bound - best.preferred, "inning"))
    } else if !best.is_bench_proved {
        "less sitting two innings running".into()
    } else {
        return None;
    };
    let words =
        phrase![format!("the rotation is not proved best: another may have {doubt}; raise "), Setting::TimeLimit];
    Some(Note::new(NoteKind::Stopped, words).with_remedy(limits.more_time()))
}
