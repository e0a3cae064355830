//! Words why there is no order and what would give one, and the warnings.
//!
//! A remedy sets a limit on a group only if some order is then known to keep every rule. A pin can't be widened, nor
//! the search let back in, by adding a setting, so those remedies are words alone.

use crate::base::words::{count, list};
use crate::base::{Note, NoteKind, Phrase, Remedy, Setting, phrase};
use crate::lineup::model::{Batter, Pin, Problem};
use crate::lineup::search::{Clash, Culprits, Limit, fewest_automatic_outs, least_workable_limit, wheel_would_work};

const LISTED_ORDER_BREAKS_RULES: &str = "the listed order breaks the pins or groups";

/// The reason for a plan that is impossible.
pub(crate) fn clash(problem: &Problem, clash: &Clash, is_choosing: bool) -> Note {
    match clash {
        Clash::TooFewOthers { limit, members, others } => {
            let note = too_few_others(problem, limit, *members, *others);
            league_remedies(problem, is_choosing).into_iter().fold(note, |note, remedy| {
                Note { phrase: phrase![note.phrase, ", or ", remedy.phrase.clone()], ..note }.with_remedy(remedy)
            })
        }
        Clash::Rules(culprits) => rules_clash(problem, culprits),
        Clash::ListedOrder(broken) => listed_order_reason(problem, broken),
    }
}

/// For a plan whose order keeps the rules, though the listed one does not.
pub(crate) fn listed_order_warning(problem: &Problem, broken: &Culprits) -> Note {
    Note::new(NoteKind::ListedOrderBreaksRules, LISTED_ORDER_BREAKS_RULES).with_people(people(problem, broken))
}

/// A wide gap reads as runs that are being missed, though it is nearly always the bound that is off.
pub(crate) fn loose_bound(problem: &Problem) -> Note {
    let opening = "the bound is loose, but the order is most likely at or near the best; ";
    if problem.wheel {
        let words = phrase![
            opening,
            "a proof for a wheel takes fewer batters or more time (",
            Setting::TimeLimit,
            ", and no ",
            Setting::Quick,
            ")"
        ];
        return Note::new(NoteKind::LooseBound, words);
    }
    let words = phrase![
        opening,
        "a close bound takes more time (",
        Setting::TimeLimit,
        "), batters who differ less (a higher ",
        Setting::Shrink,
        ") or lower caps",
    ];
    Note::new(NoteKind::LooseBound, words)
}

fn too_few_others(problem: &Problem, limit: &Limit, members: usize, others: usize) -> Note {
    let Limit { group, most } = limit;
    let needed = count(members.div_ceil(*most), "other batter");
    let mut words = phrase![
        format!("with at most {most} of the {members} in group {group} in a row, "),
        format!("parting them takes {needed} but there are {others}; change who bats"),
    ];
    let workable = least_workable_limit(problem, limit);
    let mut remedies: Vec<Remedy> = workable.iter().map(raise_limit).collect();
    if others > 0 {
        // This is what the count asks for. With the other rules, it may still be too little.
        let by_count = Limit { group: group.clone(), most: members.div_ceil(others) };
        words = phrase![words, ", or ", allow(&by_count)];
        if workable.as_ref() != Some(&by_count) {
            remedies.push(Remedy::new(phrase![allow(&by_count), ", and ease the other rules"]));
        }
    }
    remedies.push(Remedy::new("change who bats"));

    let names = problem.batters.iter().filter(|batter| batter.is_in(group)).map(|batter| &batter.name);
    let note = Note::new(NoteKind::RulesClash, words).with_people(names);
    remedies.into_iter().fold(note, Note::with_remedy)
}

/// What leagues do when one group is too large for the other to part.
fn league_remedies(problem: &Problem, is_choosing: bool) -> Vec<Remedy> {
    let mut remedies = Vec::new();
    if !is_choosing && wheel_would_work(problem) {
        remedies.push(
            Remedy::new(phrase!["let the groups bat in turn with ", Setting::Wheel]).switching_on(Setting::Wheel),
        );
    }
    if let Some(slots) = fewest_automatic_outs(problem) {
        let mut words = phrase![format!("take {} with", count(slots.len(), "automatic out"))];
        for slot in &slots {
            words = phrase![words, " ", Phrase::set(Setting::AutomaticOut, slot.to_string())];
        }
        remedies.push(match slots[..] {
            [slot] => Remedy::new(words).setting(Setting::AutomaticOut, slot),
            _ => Remedy::new(words),
        });
    }
    remedies
}

fn rules_clash(problem: &Problem, culprits: &Culprits) -> Note {
    let rules = culprits.pins.iter().map(Pin::to_string).chain(culprits.limits.iter().map(describe));
    let automatic_outs = problem.automatic_outs().map(|slot| format!("an automatic out in slot {slot}"));
    let rules = rules.chain(automatic_outs).chain(problem.wheel.then(|| "the groups batting in turn".to_owned()));
    let words = format!("no order has {}; drop or widen one of these", list(rules));
    let mut note = Note::new(NoteKind::RulesClash, words).with_people(people(problem, culprits));
    for limit in &culprits.limits {
        note = note.with_remedy(match least_workable_limit(problem, limit) {
            Some(workable) => raise_limit(&workable),
            None => Remedy::new(phrase!["drop or widen the ", Setting::InARow, format!(" of group {}", limit.group)]),
        });
    }
    for pin in &culprits.pins {
        note = note.with_remedy(Remedy::new(phrase!["drop or widen the ", Setting::Pin, format!(" of {pin}")]));
    }
    if problem.automatic_outs().next().is_some() {
        note = note.with_remedy(Remedy::new(phrase!["move an ", Setting::AutomaticOut, " to another slot"]));
    }
    note
}

fn listed_order_reason(problem: &Problem, broken: &Culprits) -> Note {
    let search_instead = phrase!["leave out ", Setting::AsListed];
    let rules = list(broken.pins.iter().map(Pin::to_string).chain(broken.limits.iter().map(describe)));
    let streaks = Vec::from_iter(broken.limits.iter().map(|limit| list(longest_streak(problem, &limit.group))));
    let culprits =
        if streaks.is_empty() { String::new() } else { format!(", but it has {} in a row", streaks.join(", and ")) };
    let words = phrase![
        format!("{LISTED_ORDER_BREAKS_RULES}, which ask for {rules}{culprits}"),
        "; change it, or ",
        search_instead.clone()
    ];
    let note = Note::new(NoteKind::ListedOrderBreaksRules, words)
        .with_people(people(problem, broken))
        .with_remedy(Remedy::new(search_instead))
        .with_remedy(Remedy::new("change the listed order"));
    let workable = broken.limits.iter().filter_map(|limit| least_workable_limit(problem, limit));
    workable.map(|limit| raise_limit(&limit)).fold(note, Note::with_remedy)
}

/// The names in the listed order's longest streak of a group, which may go round from the last slot to the first.
fn longest_streak<'a>(problem: &'a Problem, group: &str) -> Vec<&'a str> {
    let from = |slot: usize| -> Vec<&'a str> {
        let lap = problem.batters.iter().cycle().skip(slot).take(problem.size());
        lap.take_while(|batter| batter.is_in(group)).map(|batter| batter.name.as_str()).collect()
    };
    (0..problem.size()).rev().map(from).max_by_key(Vec::len).unwrap_or_default()
}

fn describe(limit: &Limit) -> String {
    format!("at most {} of group {} in a row", limit.most, limit.group)
}

fn as_value(limit: &Limit) -> String {
    format!("{}={}", limit.group, limit.most)
}

fn allow(limit: &Limit) -> Phrase {
    phrase!["allow ", Phrase::set(Setting::InARow, as_value(limit))]
}

/// A later limit on a group replaces an earlier one, so this works when added to the settings that were given.
fn raise_limit(workable: &Limit) -> Remedy {
    Remedy::new(allow(workable)).setting(Setting::InARow, as_value(workable))
}

/// The batters whom these rules are about, in the listed order.
fn people<'a>(problem: &'a Problem, rules: &'a Culprits) -> impl Iterator<Item = &'a String> {
    let is_concerned = |batter: &&Batter| {
        rules.pins.iter().any(|pin| pin.name == batter.name)
            || rules.limits.iter().any(|limit| batter.is_in(&limit.group))
    };
    problem.batters.iter().filter(is_concerned).map(|batter| &batter.name)
}
