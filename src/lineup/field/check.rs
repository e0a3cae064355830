//! Checks a saved rotation against each rule, name by name and inning by inning. It shares nothing with the search.

use crate::base::{Status, Verdict};
use crate::lineup::model::{Batter, Bench, FieldPosition, FieldRules, Fielding, LineupPlan, MOST_INNINGS, Problem};

/// A player, and where they are in each inning. `None` is the bench.
struct Row<'a> {
    player: &'a Batter,
    positions: Vec<Option<FieldPosition>>,
}

pub(in crate::lineup) fn check(plan: &LineupPlan, verdict: &mut Verdict) {
    let problem = &plan.problem;
    let (rules, fielding) = match (&problem.field, &plan.fielding) {
        (None, None) => return,
        (Some(rules), Some(fielding)) => (rules, fielding),
        (Some(_), None) => return verdict.faults.push("a rotation was asked for, but there is none".into()),
        (None, Some(_)) => return verdict.faults.push("there is a rotation, but no rules for it".into()),
    };
    if fielding.innings.len() != problem.innings || problem.innings > MOST_INNINGS {
        return verdict.faults.push("the rotation does not have the game's innings".into());
    }
    let rows = rows_of(problem, fielding);
    test_rules(problem, rules, fielding, &rows, verdict);
    verdict.test("the innings at preferred positions are as the plan says", miscounted(plan.status, fielding, &rows));
    if let Some(listed) = &rules.listed {
        let fault = (*listed != fielding.innings).then(|| "the rotation is not the listed one".to_owned());
        verdict.test("the rotation is the listed one", fault);
    }
    if rows.iter().any(|row| !row.player.prefers.is_empty()) {
        verdict.leave("that no other rotation has more innings at preferred positions than the bound");
    }
}

/// In a coach's words. The rotation must have the game's innings.
pub(super) fn broken_rules(problem: &Problem, rules: &FieldRules, fielding: &Fielding) -> Vec<String> {
    let mut verdict = Verdict::default();
    test_rules(problem, rules, fielding, &rows_of(problem, fielding), &mut verdict);
    verdict.faults
}

fn rows_of<'a>(problem: &'a Problem, fielding: &Fielding) -> Vec<Row<'a>> {
    problem.players().map(|player| Row { player, positions: fielding.positions_of(&player.name) }).collect()
}

fn test_rules(problem: &Problem, rules: &FieldRules, fielding: &Fielding, rows: &[Row<'_>], verdict: &mut Verdict) {
    verdict.test("each position has a player of its own in every inning", unfilled(problem, fielding, rows));
    verdict.test("everyone can play their positions", rows.iter().flat_map(unable));
    verdict.test("each pitcher's innings are consecutive", rows.iter().filter_map(returns_to_pitch));
    if !rules.at_least.is_empty() || !rules.at_most.is_empty() {
        let faults = rows.iter().flat_map(|row| limits_broken(rules, &problem.positions, row));
        verdict.test("everyone's innings in each area are within the limits", faults);
    }
    if !rules.on_field.is_empty() {
        verdict.test("every inning has enough of each group", quotas_broken(rules, problem.innings, rows));
    }
    if !rules.assignments.is_empty() {
        verdict.test("the assignments are kept", assignments_broken(rules, rows));
    }
    if rules.bench == Bench::Fair {
        fair_bench(rules, rows, verdict);
    }
}

fn unfilled(problem: &Problem, fielding: &Fielding, rows: &[Row<'_>]) -> Vec<String> {
    let mut faults = Vec::new();
    for (at, inning) in fielding.innings.iter().enumerate() {
        // A stranger, or a player's second position, is in no row.
        let is_filled = |position| rows.iter().filter(|row| row.positions[at] == Some(position)).count() == 1;
        for position in problem.positions.iter().filter(|&&position| !is_filled(position)) {
            faults.push(format!("{position} has no player of its own in inning {}", at + 1));
        }
        for position in inning.keys().filter(|position| !problem.positions.contains(position)) {
            faults.push(format!("inning {} has a player at {position}, which is not a position to fill", at + 1));
        }
    }
    faults
}

fn unable(row: &Row<'_>) -> Option<String> {
    let position = row.positions.iter().flatten().find(|&&position| !row.player.can_play(position))?;
    Some(format!("{} cannot play {position}", row.player.name))
}

fn returns_to_pitch(row: &Row<'_>) -> Option<String> {
    let stays = row.positions.chunk_by(Option::eq).filter(|stay| stay[0] == Some(FieldPosition::Pitcher));
    (stays.count() > 1).then(|| format!("{} comes back to pitch", row.player.name))
}

fn limits_broken(rules: &FieldRules, filled: &[FieldPosition], row: &Row<'_>) -> Vec<String> {
    let innings_in = |part: &Vec<_>| row.positions.iter().flatten().filter(|position| part.contains(*position)).count();
    let mut faults = Vec::new();
    for limit in &rules.at_least {
        if limit.area.parts(filled).iter().any(|part| innings_in(part) < limit.innings) {
            faults.push(format!("{} has fewer than {limit}", row.player.name));
        }
    }
    for limit in &rules.at_most {
        if limit.area.parts(filled).iter().any(|part| innings_in(part) > limit.innings) {
            faults.push(format!("{} has more than {limit}", row.player.name));
        }
    }
    faults
}

fn quotas_broken(rules: &FieldRules, innings: usize, rows: &[Row<'_>]) -> Vec<String> {
    let mut faults = Vec::new();
    for quota in &rules.on_field {
        for inning in 0..innings {
            let members = rows.iter().filter(|row| row.player.is_in(&quota.group));
            let positions = members.filter_map(|row| row.positions[inning]);
            if positions.filter(|&position| quota.area.has(position)).count() < quota.least {
                faults.push(format!("inning {} has fewer than {quota}", inning + 1));
            }
        }
    }
    faults
}

fn assignments_broken<'a>(rules: &'a FieldRules, rows: &'a [Row<'_>]) -> impl Iterator<Item = String> {
    let broken = rules.assignments.iter().filter(|assignment| {
        let Some(row) = rows.iter().find(|row| row.player.name == assignment.name) else {
            return assignment.position.is_some();
        };
        let innings = assignment.first.checked_sub(1).and_then(|first| row.positions.get(first..assignment.last));
        innings.is_none_or(|innings| innings.iter().any(|&position| position != assignment.position))
    });
    broken.map(|assignment| format!("the rotation does not have {assignment}"))
}

/// A player's time on the bench, without what is assigned.
struct Sitting<'a> {
    name: &'a str,
    is_free: Vec<bool>,
    sits: Vec<bool>,
    /// After each inning.
    so_far: Vec<usize>,
}

fn fair_bench(rules: &FieldRules, rows: &[Row<'_>], verdict: &mut Verdict) {
    let mut all = Vec::new();
    for Row { player, positions } in rows {
        let is_free = Vec::from_iter((0..positions.len()).map(|at| rules.assigned(&player.name, at).next().is_none()));
        let sits = Vec::from_iter(positions.iter().zip(&is_free).map(|(position, &free)| free && position.is_none()));
        let so_far = (0..sits.len()).map(|last| sits[..=last].iter().filter(|&&sits| sits).count()).collect();
        all.push(Sitting { name: &player.name, is_free, sits, so_far });
    }
    let faults = all.iter().filter_map(|one| all.iter().find_map(|other| sits_out_of_turn(one, other)));
    verdict.test("nobody sits again before another who could have sat as often", faults);
    if all.iter().any(|one| one.sits.windows(2).any(|pair| pair[0] && pair[1])) {
        verdict.leave("that sitting two innings running could not be avoided");
    } else {
        verdict.test("nobody sits two innings running, unless assigned to", []);
    }
}

/// `one` gets two ahead of `other`, who could have sat in their place in some inning since they were last level.
fn sits_out_of_turn(one: &Sitting<'_>, other: &Sitting<'_>) -> Option<String> {
    let mut could_have_traded = false;
    for inning in 0..one.sits.len() {
        could_have_traded |= one.sits[inning] && other.is_free[inning] && !other.sits[inning];
        could_have_traded &= one.so_far[inning] > other.so_far[inning];
        if could_have_traded && one.so_far[inning] > other.so_far[inning] + 1 {
            return Some(format!(
                "{} sits again by inning {}, before {} has sat as often",
                one.name,
                inning + 1,
                other.name
            ));
        }
    }
    None
}

fn miscounted(status: Status, fielding: &Fielding, rows: &[Row<'_>]) -> Option<String> {
    let liked = |row: &Row<'_>| row.positions.iter().flatten().filter(|one| one.is_among(&row.player.prefers)).count();
    let preferred: usize = rows.iter().map(liked).sum();
    if preferred != fielding.preferred {
        Some(format!("the innings at preferred positions are {preferred}, not what the plan says"))
    } else if fielding.bound < preferred {
        Some("the rotation has more innings at preferred positions than its bound".into())
    } else if status == Status::Optimal && fielding.bound > preferred {
        Some("the status says that the rotation is proved best, but its bound is higher".into())
    } else {
        None
    }
}
