//! Checks a saved scan: each attack's plan, the numbers that come of it, and their order.

use super::clock::minutes_and_seconds;
use super::plan::{Numbers, ScanPlan, ScannedAttack};
use super::rate::is_unseen;
use crate::attack::check::check as check_attack;
use crate::attack::model::{Cause, Ending};
use crate::base::Verdict;

/// What a number may be out by through rounding.
const ROUNDING: f64 = 1e-6;

pub(crate) fn check(scan: &ScanPlan) -> Verdict {
    let mut verdict = Verdict::default();
    if !scan.is_sound() {
        verdict.faults.push("an attack's tracks don't fit together".into());
        return verdict;
    }
    if !scan.status.has_plan() && !scan.attacks.is_empty() {
        verdict.faults.push("the status says that no attack was solved, but there are some".into());
    }
    let faults = |test: fn(&ScannedAttack) -> Vec<String>| {
        scan.attacks.iter().zip(1..).flat_map(move |(attack, rank): (_, usize)| {
            test(attack).into_iter().map(move |fault| format!("attack {rank}, at {}: {fault}", attack.clock))
        })
    };
    verdict.test("each attack's routes are open step by step, and add up", faults(faults_of_plan));
    verdict.test("each attack's played, best and missed are those of its routes", faults(faults_of_numbers));
    verdict.test("each attack's times are those of its positions", faults(faults_of_times));

    let misplaced = scan.attacks.windows(2).zip(2..).filter(|(pair, _)| pair[0].missed < pair[1].missed);
    let misplaced = misplaced.map(|(_, rank): (_, usize)| format!("attack {rank} missed more than the one above it"));
    verdict.test("the attacks are ranked by what was missed", misplaced);

    verdict.leave("that no other route of an attack is better, which takes the whole search");
    verdict.leave("that these are the match's turnovers, and each one's team and period, which takes the whole match");
    verdict
}

fn faults_of_plan(attack: &ScannedAttack) -> Vec<String> {
    if !attack.plan.status.has_plan() || attack.plan.holder.is_some() {
        return vec!["it has no route".into()];
    }
    check_attack(&attack.plan).faults
}

fn faults_of_numbers(attack: &ScannedAttack) -> Vec<String> {
    let Some(right) = Numbers::of(&attack.plan) else { return vec!["what was played has no value".into()] };
    let numbers = [
        ("played", attack.played, right.played),
        ("best", attack.best, right.best),
        ("missed", attack.missed, right.missed),
    ];
    let wrong = numbers.into_iter().filter(|(_, saved, right)| (saved - right).abs() > ROUNDING * right.abs());
    wrong.map(|(name, saved, right)| format!("{name} is {saved}, and should be {right}")).collect()
}

fn faults_of_times(attack: &ScannedAttack) -> Vec<String> {
    let is_inside = |[first, last]: [f64; 2]| attack.from - ROUNDING <= first && last <= attack.to + ROUNDING;
    // A plan does not know that its window was cut where the tracking lost the play.
    let ends_alike = |Ending { cause, time }| {
        time == attack.ends.time
            && (cause == attack.ends.cause || cause == Cause::WindowEnd && is_unseen(attack.ends.cause))
    };
    let claims = [
        (attack.plan.window.is_some_and(is_inside), "its routes are not between from and to"),
        (attack.plan.ends.is_some_and(ends_alike), "it does not end as its plan does"),
        (attack.clock == minutes_and_seconds(attack.clock_seconds), "its clock is not its clock_seconds"),
    ];
    claims.into_iter().filter(|(holds, _)| !holds).map(|(_, fault)| fault.to_owned()).collect()
}
