//! The words for a scan, so that the report, the page, the sheets and the timeline all use the same.

use crate::attack::{Cause, ScanPlan, ScannedAttack};
use crate::base::words::{count, quote, thousands};
use crate::write::attack::{assumption, chance, instead};
use crate::write::text::no_plan;
use std::collections::BTreeMap;

pub(super) const HEADINGS: [&str; 8] =
    [">#", ">clock", "team", ">played", ">best", ">missed", "ended", "better option"];
pub(super) const SUMS_HEADINGS: [&str; 5] = ["team", ">attacks", ">played", ">best", ">missed"];

/// An attack with its rank, from 1.
pub(super) type Ranked<'a> = (usize, &'a ScannedAttack);

pub(super) fn ranked(plan: &ScanPlan) -> impl Iterator<Item = Ranked<'_>> {
    (1..).zip(&plan.attacks)
}

pub(super) fn headline(plan: &ScanPlan) -> String {
    if let Some(why_not) = no_plan(plan.status, plan.reason.as_ref()) {
        return why_not;
    }
    let attacks = count(plan.attacks.len().saturating_add(plan.below_top), "attack");
    match plan.attacks.first() {
        None if plan.is_empty() => match &plan.empty_part {
            Some(part) => format!("No attack {part} starts with a turnover."),
            None => "No attack starts with a turnover.".into(),
        },
        None => "No attack after a turnover could be rated.".into(),
        Some(top) if top.missed <= 0.0 => format!("In {attacks} after a turnover, the model sees no missed chance."),
        Some(top) => format!(
            "Of {attacks} after a turnover, the greatest missed chance is at {}, for {}. \
             The model puts the chance of a goal there at {} by the best route, and {} as played.",
            top.clock,
            top.team,
            chance(top.best),
            chance(top.played)
        ),
    }
}

/// The cells under [`HEADINGS`].
pub(super) fn row((rank, attack): Ranked<'_>) -> Vec<String> {
    vec![
        rank.to_string(),
        attack.clock.clone(),
        attack.team.clone(),
        chance(attack.played),
        chance(attack.best),
        chance(attack.missed),
        ended(attack).into(),
        instead(&attack.plan),
    ]
}

/// How what was played ends. That tells when tracking cut it short, which lowers its value.
pub(super) fn ended(attack: &ScannedAttack) -> &'static str {
    let played = attack.plan.played.as_ref().and_then(|played| played.ends);
    // A window may itself have been cut where the tracking lost the play, which only the attack knows.
    match played.filter(|ends| ends.cause != Cause::WindowEnd).unwrap_or(attack.ends).cause {
        Cause::Shot => "shot",
        Cause::Goal => "goal",
        Cause::BallLost => "ball lost",
        Cause::Stoppage => "play stopped",
        Cause::WindowEnd => "window over",
        Cause::BallUnseen | Cause::PlayerUnseen => "not tracked",
    }
}

/// Each team's attacks, the teams in alphabetical order.
pub(super) fn by_team(plan: &ScanPlan) -> BTreeMap<&str, Vec<Ranked<'_>>> {
    let mut teams: BTreeMap<&str, Vec<Ranked<'_>>> = BTreeMap::new();
    for (rank, attack) in ranked(plan) {
        teams.entry(&attack.team).or_default().push((rank, attack));
    }
    teams
}

pub(super) fn sums_title(plan: &ScanPlan) -> String {
    let which = if plan.below_top > 0 { format!(" of the top {}", plan.attacks.len()) } else { String::new() };
    format!("Sums{which}, in expected goals")
}

/// The rows under [`SUMS_HEADINGS`].
pub(super) fn sums(plan: &ScanPlan) -> Vec<Vec<String>> {
    let row = |(team, attacks): (&str, Vec<Ranked<'_>>)| {
        let sum = |value: fn(&ScannedAttack) -> f64| {
            format!("{:.2}", attacks.iter().map(|(_, attack)| value(attack)).sum::<f64>())
        };
        let [played, best, missed] = [sum(|one| one.played), sum(|one| one.best), sum(|one| one.missed)];
        vec![team.to_owned(), thousands(attacks.len()), played, best, missed]
    };
    by_team(plan).into_iter().map(row).collect()
}

/// The flags that plan this attack alone.
pub(super) fn flags(attack: &ScannedAttack) -> String {
    let is_one_word = attack.team.chars().all(char::is_alphanumeric);
    let team = if is_one_word { attack.team.clone() } else { quote(&attack.team) };
    format!("--period {} --from {} --to {} --attack {team}", attack.period, attack.from, attack.to)
}

/// What the numbers mean, and what the model assumes.
pub(super) fn notes(plan: &ScanPlan) -> Vec<&'static str> {
    let meaning = "Played and best are the model's chances of a goal from that possession, and missed is their \
                   difference. Best is picked with hindsight, so no team could reach its sum.";
    let clip = plan.attacks.first().and_then(|attack| attack.plan.problem.clip());
    [meaning].into_iter().chain(clip.map(|clip| assumption(clip.defending))).collect()
}
