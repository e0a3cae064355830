//! Why the players cannot fill the positions for even one inning.

use super::cause::clash;
use super::remedies::{CONFLICTS_A_QUESTION, remedy, works};
use super::rule::{Clash, names};
use crate::base::words::{count, list};
use crate::base::{Limits, Note, NoteKind, Phrase, Remedy, Setting, phrase};
use crate::lineup::field::search::has_rotation;
use crate::lineup::field::terms::Terms;
use crate::lineup::model::FieldArea;
use crate::lineup::model::FieldPosition::{self, Catcher, Pitcher};

/// A short-handed team does without positions in this order.
const FIRST_TO_GO: [FieldPosition; 13] = {
    use FieldPosition::{Center, DesignatedHitter, FirstBase, Left, LeftCenter, Right, RightCenter};
    use FieldPosition::{SecondBase, ShortFielder, Shortstop, ThirdBase};
    [
        DesignatedHitter,
        ShortFielder,
        RightCenter,
        Center,
        LeftCenter,
        Catcher,
        Right,
        Left,
        Shortstop,
        SecondBase,
        ThirdBase,
        FirstBase,
        Pitcher,
    ]
};

pub(super) fn uncovered(terms: &Terms<'_>, limits: &Limits) -> Option<Note> {
    if terms.players.len() < terms.positions.len() {
        return Some(too_few_players(terms, limits));
    }
    if let Some(note) = assigned_out_of_reach(terms) {
        return Some(note);
    }
    // By Hall's theorem, the positions can be filled unless some of them have fewer players between them.
    let sets = (1..1_usize << terms.positions.len()).map(|bits| {
        Vec::from_iter((0..).zip(&terms.positions).filter(|(at, _)| bits >> at & 1 == 1).map(|(_, &one)| one))
    });
    let short = sets.filter(|set| terms.able(set).len() < set.len()).min_by_key(Vec::len)?;
    let able = terms.able(&short);
    let words = match short[..] {
        [Pitcher] => "nobody can pitch".into(),
        [Catcher] => "nobody can catch".into(),
        [only] => format!("nobody can play {}", only.in_words()),
        _ => format!("{} take {} players, and only {} can play there", list(&short), short.len(), names(&able)),
    };
    let remedy = phrase![format!("let another player play {} in ", either(&short)), Setting::Roles];
    let note = Note::new(NoteKind::PositionsNotCovered, phrase![words, "; ", remedy.clone()]);
    Some(note.with_people(able.iter().map(|player| &player.name)).with_remedy(Remedy::new(remedy)))
}

fn assigned_out_of_reach(terms: &Terms<'_>) -> Option<Note> {
    let (player, position) = terms.rules.assignments.iter().find_map(|assignment| {
        let player = terms.players.iter().find(|player| player.name == assignment.name)?;
        assignment.position.filter(|&position| !player.can_play(position)).map(|position| (player, position))
    })?;
    let allow = phrase![format!("give them {position} in "), Setting::Roles];
    let drop = phrase!["drop that ", Setting::Assign];
    let fault = format!("{} is assigned to {position}, but can play only {}; ", player.name, list(&player.positions));
    let note = Note::new(NoteKind::FieldRulesClash, phrase![fault, allow.clone(), ", or ", drop.clone()]);
    Some(note.with_people([&player.name]).with_remedy(Remedy::new(allow)).with_remedy(Remedy::new(drop)))
}

fn either(positions: &[FieldPosition]) -> String {
    Vec::from_iter(positions.iter().map(|position| position.code())).join(" or ")
}

fn too_few_players(terms: &Terms<'_>, limits: &Limits) -> Note {
    let (players, positions) = (terms.players.len(), terms.positions.len());
    let spare = FIRST_TO_GO.into_iter().filter(|one| terms.positions.contains(one) && !is_named(terms, *one));
    let gone = Vec::from_iter(spare.take(positions - players));
    let mut fewer = terms.clone();
    fewer.positions.retain(|position| !gone.contains(position));

    let value = FieldArea::Positions(fewer.positions.clone()).to_string();
    let play_with = phrase!["play with ", Phrase::set(Setting::Positions, &value)];
    let can_go = fewer.positions.len() == players && keeps_areas(terms, &fewer);
    let mut words = format!("{} cannot fill {positions} positions", count(players, "player"));
    let play_short = if can_go && works(&fewer, limits) {
        Remedy::new(play_with).setting(Setting::Positions, value)
    } else if can_go && let Some((why, easing)) = further_clash(&fewer, limits) {
        words += &format!(". Also, {why}");
        Remedy::new(phrase![play_with, " and ", easing])
    } else {
        Remedy::new(phrase![format!("list {players} in "), Setting::Positions, ", and ease the other rules"])
    };
    let bat_more = phrase!["let more bat, with ", Setting::Batters, " or ", Setting::Add];
    Note::new(NoteKind::PositionsNotCovered, phrase![words, "; ", play_short.phrase.clone(), ", or ", bat_more.clone()])
        .with_remedy(play_short)
        .with_remedy(Remedy::new(bat_more))
}

/// The rules that still clash when the team plays short, and how to ease them.
fn further_clash(fewer: &Terms<'_>, limits: &Limits) -> Option<(String, Phrase)> {
    if uncovered(fewer, limits).is_some() || has_rotation(fewer, CONFLICTS_A_QUESTION, limits) != Some(false) {
        return None;
    }
    let Clash { words, rules } = clash(fewer, limits);
    let remedies = rules.iter().filter_map(|rule| remedy(fewer, rule, limits));
    let surest = remedies.min_by_key(|remedy| remedy.change.is_none());
    Some((words, surest.map_or_else(|| "ease these rules".into(), |remedy| remedy.phrase)))
}

fn areas<'a>(terms: &'a Terms<'_>) -> impl Iterator<Item = &'a FieldArea> {
    let limits = terms.rules.at_least.iter().chain(&terms.rules.at_most);
    limits.map(|limit| &limit.area).chain(terms.rules.on_field.iter().map(|quota| &quota.area))
}

/// A rule that names a position would be refused without it.
fn is_named(terms: &Terms<'_>, position: FieldPosition) -> bool {
    terms.rules.assignments.iter().any(|assignment| assignment.position == Some(position))
        || areas(terms).any(|area| matches!(area, FieldArea::Positions(listed) if listed.contains(&position)))
}

/// So would a rule for an area that has no position left.
fn keeps_areas(terms: &Terms<'_>, fewer: &Terms<'_>) -> bool {
    areas(terms).all(|area| fewer.positions.iter().any(|&position| area.has(position)))
}
