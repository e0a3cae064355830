//! The terminal's report: the maps, a table of rooms, one of students or changes, and the result in words.

use super::hall::{Hall, halls};
use super::{reprint, text_map};
use crate::base::words::{count, list, thousands};
use crate::base::{Phrase, Setting, phrase};
use crate::seats::model::{Rule, SLACK};
use crate::seats::{Assignment, Change, ChangeKind, Order, SeatPlan};
use crate::write::markup::short;
use crate::write::text::{Report, no_plan};
use std::collections::{BTreeMap, BTreeSet};

/// A longer list of students is left to the files.
const MOST_LISTED: usize = 60;

pub(super) fn headline(plan: &SeatPlan) -> String {
    if let Some(headline) = no_plan(plan.status, plan.reason.as_ref()) {
        return headline;
    }
    let capacity = thousands(plan.capacity);
    let proof = if plan.capacity == plan.bound {
        "proved".into()
    } else {
        format!("the best found; at most {}", thousands(plan.bound))
    };
    if plan.problem.students.is_none() {
        return format!("Capacity: {capacity} in {} ({proof}).", count(plan.rooms.len(), "room"));
    }
    let students = count(plan.assignments.len(), "student");
    let rooms = share_of_rooms(plan);
    if plan.problem.settings.mix.is_none() {
        return format!("Seated {students} in {rooms}. The capacity is {capacity} ({proof}).");
    }
    let packets = match plan.packets.len() {
        0 => String::new(),
        packets => format!(", with {} of papers", count(packets, "packet")),
    };
    format!("Seated {students} in {rooms}{packets}. The capacity for one subject is {capacity} ({proof}).")
}

pub(super) fn rooms_used(plan: &SeatPlan) -> usize {
    plan.assignments.iter().map(|given| &given.room).collect::<BTreeSet<_>>().len()
}

/// `3 rooms`, or `2 of 3 rooms`.
fn share_of_rooms(plan: &SeatPlan) -> String {
    let all = count(plan.rooms.len(), "room");
    let used = rooms_used(plan);
    if (1..plan.rooms.len()).contains(&used) { format!("{used} of {all}") } else { all }
}

pub(super) fn describe(plan: &SeatPlan, report: &mut Report) {
    let halls = halls(plan);
    if plan.status.has_plan() {
        for hall in &halls {
            text_map::draw(hall, report);
        }
        report.line(text_map::legend(plan));
    }
    room_table(plan, &halls, report);
    match plan.changes.as_deref() {
        Some([]) => report.line("Nobody was added, moved or dropped."),
        Some(changes) => report.table(&change_headings(changes), changes.iter().map(change_row)),
        None if (1..=MOST_LISTED).contains(&plan.assignments.len()) => student_table(plan, report),
        None => {}
    }
    report.line(headline(plan));
    let sentences = [laid_out(plan), least_distance(plan), papers(plan), same_versions(plan), repeats(plan)];
    for sentence in sentences.into_iter().chain([reprint::advice(plan)]).flatten() {
        report.line(sentence);
    }
}

fn room_table(plan: &SeatPlan, halls: &[Hall<'_>], report: &mut Report) {
    let capacity = if plan.problem.settings.mix.is_some() { ">for one subject" } else { ">capacity" };
    let mut headings = vec!["room", "rule", ">seats", capacity];
    if !plan.assignments.is_empty() {
        headings.push(">students");
    }
    report.table(&headings, halls.iter().map(room_row));
}

fn room_row(hall: &Hall<'_>) -> Vec<String> {
    let capacity = if hall.plan.bound > hall.plan.capacity {
        format!("{} to {}", hall.plan.capacity, hall.plan.bound)
    } else {
        hall.plan.capacity.to_string()
    };
    let rule = hall.room.settings.rule.to_string();
    let mut row = vec![hall.room.name.clone(), rule, hall.usable_seats().to_string(), capacity];
    if hall.plan_has_students {
        row.push(hall.students.len().to_string());
    }
    row
}

pub(super) fn change_headings(changes: &[Change]) -> Vec<&'static str> {
    let mut headings = vec!["change", "name", "id", "from", "to"];
    if changes.iter().any(|change| change.why.is_some()) {
        headings.push("why");
    }
    headings
}

pub(super) fn change_row(change: &Change) -> Vec<String> {
    let kind = match change.change {
        ChangeKind::Added => "added",
        ChangeKind::Moved => "moved",
        ChangeKind::Dropped => "dropped",
    };
    let place = |place: &Option<[String; 2]>| place.as_ref().map_or(String::new(), |place| place.join(" "));
    let mut row = vec![kind.into(), change.name.clone(), change.id.clone(), place(&change.from), place(&change.to)];
    row.extend(change.why.clone());
    row
}

fn student_table(plan: &SeatPlan, report: &mut Report) {
    let mut headings = vec!["name", "id", "room", "seat"];
    if plan.problem.settings.versions.is_some() {
        headings.push("version");
    }
    if plan.problem.settings.mix.is_some() {
        headings.push("subject");
    }
    report.table(&headings, plan.assignments.iter().map(student_row));
}

fn student_row(given: &Assignment) -> Vec<String> {
    let mut row = vec![given.name.clone(), given.id.clone(), given.room.clone(), given.seat.clone()];
    if let Some(version) = given.version {
        row.push(version.to_string());
    }
    row.extend(given.subject.clone());
    row
}

/// How the rooms that had only a capacity were given a shape.
fn laid_out(plan: &SeatPlan) -> Option<String> {
    let shapeless = || plan.problem.rooms.iter().filter(|room| room.columns.is_some());
    let widths: BTreeSet<usize> = shapeless().filter_map(|room| room.columns).collect();
    if widths.is_empty() {
        return None;
    }
    let names = list(shapeless().map(|room| &room.name));
    let widths = Vec::from_iter(widths.iter().map(usize::to_string)).join(" or ");
    let layout = format!("Only a capacity was given for {names}, so that many seats were laid out {widths} wide (");
    let uses_all = Phrase::set(Setting::Rule, Rule::None);
    Some(phrase![layout, Setting::Columns, "); ", uses_all, " uses them all."].to_string())
}

fn least_distance(plan: &SeatPlan) -> Option<String> {
    let least = plan.least_distance?;
    let bound = plan.least_distance_bound?;
    let settings = &plan.problem.settings;
    let conditions = [
        (plan.rooms.len() > 1, "as many students in each room"),
        (settings.keep, "as few moves"),
        (settings.avoid, "as few repeats"),
    ];
    let conditions: Vec<&str> = conditions.iter().filter(|(holds, _)| *holds).map(|&(_, words)| words).collect();
    let condition = if conditions.is_empty() { String::new() } else { format!(" with {}", list(conditions)) };
    let proof = if bound > least + SLACK {
        format!("no plan{condition} has more than {}", short(bound))
    } else {
        format!("proved the largest possible{condition}")
    };
    Some(format!("The least distance between students is {} ({proof}).", short(least)))
}

fn repeats(plan: &SeatPlan) -> Option<String> {
    Some(match plan.repeats? {
        0 => "Nobody has a seat or a neighbour again.".into(),
        repeats => format!("A seat or a neighbour is the same again for {}.", count(repeats, "student")),
    })
}

/// How many of each version to print.
fn papers(plan: &SeatPlan) -> Option<String> {
    let mut copies: BTreeMap<u32, usize> = BTreeMap::new();
    for version in plan.assignments.iter().filter_map(|given| given.version) {
        *copies.entry(version).or_default() += 1;
    }
    if copies.is_empty() {
        return None;
    }
    Some(format!("Papers: {}.", list(copies.iter().map(|(version, copies)| format!("{copies} of version {version}")))))
}

fn same_versions(plan: &SeatPlan) -> Option<String> {
    let seats = if plan.problem.settings.mix.is_some() { "touching seats of one subject" } else { "touching seats" };
    Some(match plan.same_version_pairs? {
        0 => format!("No two {seats} share a version."),
        pairs => format!(
            "{} of {seats} share a version; more versions or a stricter rule would part them.",
            count(pairs, "pair")
        ),
    })
}

pub(super) fn next_steps(plan: &SeatPlan, report: &mut Report) {
    let Some(seed) = plan.seed.filter(|_| plan.status.has_plan()) else { return };
    let how = match plan.problem.settings.order {
        Order::Id => "In order of id, with ",
        Order::Roster => "In the roster's order, with ",
        Order::Shuffle => "Shuffled with ",
    };
    let saving = ". Use -o plan.html for lists to print, and -o plan.json to ";
    report.line(phrase![how, Phrase::set(Setting::Seed, seed), saving, Setting::Keep, " it later."].to_string());
}
