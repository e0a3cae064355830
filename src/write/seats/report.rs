//! The terminal's maps and summary.

use super::{Hall, Mark, halls};
use crate::base::words::{count, letters, list, thousands};
use crate::seats::{Change, ChangeKind, Front, Layout, SeatPlan, Shape};
use crate::write::markup::short;
use crate::write::text::{Report, no_plan};
use std::collections::{BTreeMap, BTreeSet};

/// Larger rooms and longer lists are left to the files.
const MOST_COLUMNS: f64 = 160.0;
const MOST_LINES: f64 = 130.0;
const MOST_LISTED: usize = 60;

pub(super) fn headline(plan: &SeatPlan) -> String {
    let (capacity, rooms) = (thousands(plan.capacity), count(plan.rooms.len(), "room"));
    let proof = if plan.capacity == plan.bound {
        "proved".into()
    } else {
        format!("the best found; at most {}", thousands(plan.bound))
    };
    let used = plan.assignments.iter().map(|given| &given.room).collect::<BTreeSet<_>>().len();
    let used = if (1..plan.rooms.len()).contains(&used) { format!("{used} of ") } else { String::new() };
    let each = if plan.problem.settings.mix.is_some() { " for one subject" } else { "" };
    no_plan(plan.status, plan.reason.as_ref()).unwrap_or_else(|| match plan.problem.students {
        Some(_) => format!(
            "Seated {} in {used}{rooms}. The capacity{each} is {capacity} ({proof}).",
            count(plan.assignments.len(), "student")
        ),
        None => format!("Capacity: {capacity} in {rooms} ({proof})."),
    })
}

pub(super) fn report(plan: &SeatPlan) -> String {
    let (mut report, halls) = (Report::default(), halls(plan));
    if plan.status.has_plan() {
        halls.iter().for_each(|hall| map(hall, &mut report));
        let safe = if plan.assignments.is_empty() {
            "O usable"
        } else if plan.problem.settings.versions.is_some() {
            "1 2 … student's version  o safe but free"
        } else {
            "O student  o safe but free"
        };
        report.line(format!("{safe}  s spare  . empty  x broken"));
    }
    let row = |hall: &Hall<'_>| {
        let capacity = if hall.plan.bound > hall.plan.capacity {
            format!("{} to {}", hall.plan.capacity, hall.plan.bound)
        } else {
            hall.plan.capacity.to_string()
        };
        let good = hall.room.usable().into_iter().filter(|&usable| usable).count();
        let students = hall.has_students.then(|| hall.students().len().to_string());
        [hall.room.name.clone(), hall.room.settings.rule.to_string(), good.to_string(), capacity]
            .into_iter()
            .chain(students)
            .collect()
    };
    report.table(
        &["room", "rule", ">seats", ">capacity", ">students"][..4 + usize::from(!plan.assignments.is_empty())],
        halls.iter().map(row),
    );

    match plan.changes.as_deref() {
        Some([]) => report.line("Nobody was added, moved or dropped."),
        Some(changes) => {
            let place = |place: &Option<[String; 2]>| place.as_ref().map_or(String::new(), |place| place.join(" "));
            let row = |change: &Change| {
                let kind = match change.change {
                    ChangeKind::Added => "added",
                    ChangeKind::Moved => "moved",
                    ChangeKind::Dropped => "dropped",
                };
                [kind.into(), change.name.clone(), change.id.clone(), place(&change.from), place(&change.to)]
                    .into_iter()
                    .chain(change.why.clone())
                    .collect()
            };
            let columns = 5 + usize::from(changes.iter().any(|change| change.why.is_some()));
            report.table(&["change", "name", "id", "from", "to", "why"][..columns], changes.iter().map(row));
        }
        None if (1..=MOST_LISTED).contains(&plan.assignments.len()) => {
            let row = |given: &crate::seats::Assignment| {
                [&given.name, &given.id, &given.room, &given.seat]
                    .into_iter()
                    .cloned()
                    .chain(given.version.map(|version| version.to_string()))
                    .collect()
            };
            report.table(
                &["name", "id", "room", "seat", "version"][..4 + usize::from(plan.problem.settings.versions.is_some())],
                plan.assignments.iter().map(row),
            );
        }
        None => {}
    }
    report.line(headline(plan));
    if let Some((least, bound)) = plan.least_distance.zip(plan.least_distance_bound) {
        let proof = if bound > least + 1e-9 {
            format!("no plan has more than {}", short(bound))
        } else {
            "proved the largest possible".into()
        };
        report.line(format!("The least distance between students is {} ({proof}).", short(least)));
    }
    let mut papers: BTreeMap<u32, usize> = BTreeMap::new();
    plan.assignments
        .iter()
        .filter_map(|given| given.version)
        .for_each(|version| *papers.entry(version).or_default() += 1);
    if !papers.is_empty() {
        report.line(format!(
            "Papers: {}.",
            list(papers.iter().map(|(version, papers)| format!("{papers} of version {version}")))
        ));
    }
    match plan.same_version_pairs {
        Some(0) => report.line("No two touching seats share a version."),
        Some(pairs) => report.line(format!(
            "{} of touching seats share a version; more versions or a stricter rule would part them.",
            count(pairs, "pair")
        )),
        None => {}
    }
    if let Some(seed) = plan.seed.filter(|_| plan.status.has_plan()) {
        report.line(format!(
            "Shuffled with --seed {seed}. Use -o plan.html for lists to print, and -o plan.json to --keep it later."
        ));
    }
    report.finish(&plan.inputs)
}

fn map(hall: &Hall<'_>, report: &mut Report) {
    let (room, spacing) = (hall.room, Shape::new(hall.room).spacing);
    let least = |axis: usize| room.seats.iter().filter_map(|seat| seat.at).map(|at| [at.x, at.y][axis]).fold(f64::MAX, f64::min);
    let (origin, across) = ([least(0), least(1)], if room.layout == Layout::List { 1.5 } else { 1.0 });
    let mut lines: BTreeMap<usize, (String, Vec<char>)> = BTreeMap::new();
    let mut chairs = String::new();
    report.line(format!("{}: {}", room.name, hall.summary()));
    for ((seat, mark), row) in room.seats.iter().zip(&hall.marks).zip(room.rows_from_front()) {
        let symbol = match mark {
            Mark::Taken(given) => given.version.and_then(|version| char::from_digit(version, 10)).unwrap_or('O'),
            Mark::Safe if hall.has_students => 'o',
            Mark::Safe => 'O',
            Mark::Spare => 's',
            Mark::Empty => '.',
            Mark::Broken => 'x',
        };
        let Some(at) = seat.at else {
            chairs.push(symbol);
            continue;
        };
        // A curved row is shown straight.
        let column = ((at.x - origin[0]) / spacing.width * across).round();
        let line = if room.layout == Layout::List { seat.row as f64 } else { at.y - origin[1] };
        if column > MOST_COLUMNS || line > MOST_LINES {
            report.line("  (too large to show here; use -o plan.svg)");
            return report.gap();
        }
        let name = if room.layout == Layout::Map { letters(row.unwrap_or(0)) } else { String::new() };
        let (_, cells) = lines.entry(line as usize).or_insert((name, Vec::new()));
        cells.resize(cells.len().max(column as usize), ' ');
        cells.push(symbol);
    }
    let width = lines.values().map(|(_, cells)| cells.len()).max().unwrap_or(0);
    let front = format!("     {:-^width$}", " front ");
    (room.settings.front == Front::Top).then(|| report.line(&front));
    for line in 0..lines.last_key_value().map_or(0, |(last, _)| last + 1) {
        report.line(
            lines.get(&line).map_or(String::new(), |(name, cells)| format!("{name:>4} {}", String::from_iter(cells))),
        );
    }
    (room.settings.front == Front::Bottom).then(|| report.line(&front));
    (!chairs.is_empty()).then(|| report.line(format!("     chairs: {chairs}")));
    report.gap();
}
