//! The figures that several forms of a lineup share: the batters' rates, the next best orders, and the chart of runs.

use crate::lineup::{Batter, LineupPlan, ScoredOrder};

pub(super) const ALTERNATIVE_HEADINGS: [&str; 3] = [">next best", ">runs lost in 100 games", "changes"];
const RATE_HEADINGS: [&str; 11] =
    [">#", "batter", ">PA", ">on base", ">1B", ">2B", ">3B", ">HR", ">BB+HBP", ">ROE", ">SO"];

/// The highest scores share one bar while together they are less likely than this.
const THIN_END: f64 = 0.015;

/// From the lead-off on.
pub(super) fn batters_in_order(plan: &LineupPlan) -> Vec<&Batter> {
    batters_of(plan, &plan.order)
}

fn batters_of<'a>(plan: &'a LineupPlan, order: &[String]) -> Vec<&'a Batter> {
    order.iter().filter_map(|name| plan.problem.batters.iter().find(|batter| batter.name == *name)).collect()
}

/// Each batter once, from the lead-off on, with the label of their place in the order.
pub(super) fn labelled_batters(plan: &LineupPlan) -> Vec<(String, &Batter)> {
    labelled(plan, &plan.order)
}

/// The label is the slot. A wheel has one group and then the other, each with its initial, as in `F2`.
fn labelled<'a>(plan: &'a LineupPlan, order: &[String]) -> Vec<(String, &'a Batter)> {
    let batters = batters_of(plan, order);
    if !plan.problem.wheel {
        return (1..).zip(batters).map(|(slot, batter)| (usize::to_string(&slot), batter)).collect();
    }
    let initial = |batter: &Batter| batter.group.iter().flat_map(|group| group.chars()).next().unwrap_or('A');
    let initials: Vec<char> = batters.iter().take(2).map(|batter| initial(batter).to_ascii_uppercase()).collect();
    let are_telling = initials.first() != initials.last() && initials.iter().all(|initial| initial.is_alphabetic());
    let mut labelled: Vec<(String, &Batter)> = Vec::new();
    for (first, initial) in if are_telling { initials } else { vec!['A', 'B'] }.into_iter().enumerate() {
        for (place, &batter) in (1..).zip(batters.iter().skip(first).step_by(2)) {
            if labelled.iter().all(|(_, known)| known.name != batter.name) {
                labelled.push((format!("{initial}{place}"), batter));
            }
        }
    }
    labelled
}

/// Whether the chosen players' positions say anything. A rotation has its own, and with none known they are arbitrary.
pub(super) fn shows_positions(plan: &LineupPlan) -> bool {
    !plan.positions.is_empty() && plan.fielding.is_none() && plan.problem.knows_positions()
}

/// Automatic outs need not be told apart on paper.
pub(super) fn shown_name(batter: &Batter) -> &str {
    if batter.is_automatic_out { "Automatic out" } else { &batter.name }
}

/// A rate as a scorer writes it: `.325`.
pub(super) fn as_scored(rate: f64) -> String {
    format!("{rate:.3}").trim_start_matches('0').to_owned()
}

/// In the order of the last [`RATE_HEADINGS`].
pub(super) fn shown_rates(batter: &Batter) -> [f64; 8] {
    let rates = batter.rates;
    [
        rates.on_base(),
        rates.single,
        rates.double,
        rates.triple,
        rates.home_run,
        rates.walk,
        rates.error,
        rates.strikeout,
    ]
}

/// The headings and the rows. Chosen players have their positions too, and a team with no numbers has no rates.
pub(super) fn rate_table(plan: &LineupPlan) -> (Vec<&'static str>, Vec<Vec<String>>) {
    const POSITION_COLUMN: usize = 2;
    let mut headings = RATE_HEADINGS.to_vec();
    let mut rows = Vec::new();
    for (label, batter) in labelled_batters(plan) {
        let mut row = rate_row(label, batter);
        if shows_positions(plan) {
            row.insert(POSITION_COLUMN, plan.positions.get(&batter.name).map_or(String::new(), ToString::to_string));
        }
        rows.push(row);
    }
    if shows_positions(plan) {
        headings.insert(POSITION_COLUMN, "pos");
    }
    if !plan.problem.has_numbers() {
        headings.truncate(POSITION_COLUMN + usize::from(shows_positions(plan)));
        for row in &mut rows {
            row.truncate(headings.len());
        }
    }
    (headings, rows)
}

fn rate_row(label: String, batter: &Batter) -> Vec<String> {
    let name = match &batter.group {
        Some(group) => format!("{} ({group})", batter.name),
        None => shown_name(batter).to_owned(),
    };
    let mut row = vec![label, name];
    if !batter.is_automatic_out {
        row.push(batter.plate_appearances.to_string());
        row.extend(shown_rates(batter).map(as_scored));
    }
    row.resize(RATE_HEADINGS.len(), String::new());
    row
}

/// Each next best order by its rank, what it loses and where it differs.
pub(super) fn alternative_rows(plan: &LineupPlan) -> Vec<Vec<String>> {
    (2..).zip(&plan.alternatives).map(|(rank, other)| alternative_row(plan, rank, other)).collect()
}

fn alternative_row(plan: &LineupPlan, rank: usize, other: &ScoredOrder) -> Vec<String> {
    let best = labelled_batters(plan);
    let theirs = labelled(plan, &other.order);
    let mut changes = Vec::new();
    if let Some(((_, own), (_, leading))) = best.first().zip(theirs.first()).filter(|_| plan.problem.wheel)
        && own.group != leading.group
    {
        changes.extend(leading.group.iter().map(|group| format!("{group} first")));
    }
    let moved = theirs.iter().filter(|place| !best.contains(place));
    changes.extend(moved.map(|(label, batter)| format!("{label} {}", batter.name)));
    let loss = (plan.expected_runs.unwrap_or(0.0) - other.expected_runs).max(0.0);
    vec![rank.to_string(), format!("{:.2}", 100.0 * loss), changes.join(", ")]
}

/// The chance of one score, or of a range of them.
pub(super) struct Bar {
    pub label: String,
    pub chance: f64,
}

/// The chances in at most `most` bars of equal width, and a last one for the thin end.
pub(super) fn bars(plan: &LineupPlan, most: usize) -> Vec<Bar> {
    let chances = &plan.run_chances;
    let is_thin_from = |&runs: &usize| chances[runs..].iter().sum::<f64>() < THIN_END;
    let thin_from = (1..chances.len()).find(is_thin_from).unwrap_or(chances.len().saturating_sub(1));
    let width = thin_from.div_ceil(most).max(1);
    // Scores that would not fill a bar join the last one.
    let last_from = thin_from / width * width;

    let mut bars = Vec::new();
    for first in (0..last_from).step_by(width) {
        let last = first + width - 1;
        let label = if first == last { first.to_string() } else { format!("{first}-{last}") };
        bars.push(Bar { label, chance: chances[first..=last].iter().sum() });
    }
    bars.push(Bar { label: format!("{last_from}+"), chance: chances[last_from..].iter().sum() });
    bars
}

pub(super) fn tallest(bars: &[Bar]) -> f64 {
    bars.iter().map(|bar| bar.chance).fold(0.0, f64::max)
}
