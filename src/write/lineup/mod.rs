//! A lineup in a coach's terms.

mod card;

use super::Document;
use super::markup::{self, Page, notice};
use super::sheet::{Cell, Sheet};
use super::text::{Report, no_plan, percent};
use crate::Status;
use crate::base::words::{count, list};
use crate::lineup::{Batter, LineupPlan, Pin};
use maud::{Markup, html};

/// A gap of runs a game that would take a hundred games to add up to one.
const NEAR_TIE: f64 = 0.01;
const RATE_HEADINGS: [&str; 11] =
    [">#", "batter", ">PA", ">on base", ">1B", ">2B", ">3B", ">HR", ">BB+HBP", ">ROE", ">SO"];

fn batters(plan: &LineupPlan) -> Vec<&Batter> {
    plan.order.iter().filter_map(|name| plan.problem.batters.iter().find(|batter| batter.name == *name)).collect()
}

/// A rate as a scorer writes it: `.325`.
fn rate(rate: f64) -> String {
    format!("{rate:.3}").trim_start_matches('0').to_owned()
}

fn rates(batter: &Batter) -> [f64; 8] {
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

fn rate_rows(plan: &LineupPlan) -> Vec<Vec<String>> {
    let row = |(slot, batter): (usize, &Batter)| {
        let name = batter.group.as_ref().map_or(batter.name.clone(), |group| format!("{} ({group})", batter.name));
        [slot.to_string(), name, batter.plate_appearances.to_string()]
            .into_iter()
            .chain(rates(batter).map(rate))
            .collect()
    };
    (1..).zip(batters(plan)).map(row).collect()
}

fn headline(plan: &LineupPlan) -> String {
    let runs = plan.expected_runs.unwrap_or(0.0);
    no_plan(plan.status, plan.reason.as_ref()).unwrap_or_else(|| match plan.status {
        _ if plan.problem.as_listed => format!("The listed order scores {runs:.3} runs a game."),
        Status::Optimal => format!("The best order scores {runs:.3} runs a game (proved)."),
        _ => format!(
            "The best order found scores {runs:.3} runs a game (not proved; none can pass {:.3}).",
            plan.bound.unwrap_or(runs)
        ),
    })
}

/// The gain over the listed order, and what the rules cost.
fn comparisons(plan: &LineupPlan) -> Vec<String> {
    let (runs, listed) = (plan.expected_runs.unwrap_or(0.0), plan.as_listed.expected_runs);
    let gain = match runs - listed {
        gain if gain.abs() < 1e-9 => "The listed order is just as good.".into(),
        gain if gain < 0.0 => format!("The listed order scores {listed:.3}, but breaks the pins or groups."),
        gain => format!(
            "That is {gain:.3} more than the listed order's {listed:.3}: {:.1} runs in 100 games.",
            100.0 * gain
        ),
    };
    let cost = plan.without_rules.as_ref().map(|free| match free.expected_runs - runs {
        ..1e-9 => "The pins and groups cost nothing: no better order was found without them.".into(),
        cost => format!("The pins and groups cost {cost:.3} runs a game against the best order found without them."),
    });
    (!plan.problem.as_listed).then_some(gain).into_iter().chain(cost).collect()
}

fn settings(plan: &LineupPlan) -> String {
    let problem = &plan.problem;
    let caps = [
        problem.run_cap.map(|cap| format!("{} an inning", count(cap, "run"))),
        problem.home_run_cap.map(|cap| format!("{} a game", count(cap, "home run"))),
    ];
    let groups = problem.in_a_row.iter().map(|(group, most)| format!("{most} of {group} in a row"));
    let limits = caps.into_iter().flatten().chain(groups).map(|limit| format!("at most {limit}"));
    let all = [count(problem.innings, "inning"), format!("{} running", problem.running.name())]
        .into_iter()
        .chain(limits)
        .chain(problem.pins.iter().map(Pin::describe));
    all.collect::<Vec<_>>().join("; ")
}

fn rates_note(plan: &LineupPlan) -> String {
    match plan.problem.shrink {
        0.0 => "Rates are per plate appearance.".into(),
        shrink => {
            format!("Rates are per plate appearance, after adding {shrink} average ones to each batter (--shrink).")
        }
    }
}

/// Each next best order by what it loses and where it differs.
fn alternatives(plan: &LineupPlan) -> Vec<Vec<String>> {
    let row = |other: &crate::lineup::ScoredOrder| {
        let moved = (1..)
            .zip(&other.order)
            .zip(&plan.order)
            .filter(|((_, new), best)| new != best)
            .map(|((slot, name), _)| format!("{slot} {name}"));
        let loss = plan.expected_runs.unwrap_or(0.0) - other.expected_runs;
        vec![
            format!("{:.3}", other.expected_runs),
            format!("{:.4}", loss.max(0.0)),
            moved.collect::<Vec<_>>().join(", "),
        ]
    };
    plan.alternatives.iter().map(row).collect()
}

fn near_ties(plan: &LineupPlan) -> Option<String> {
    let near = plan
        .alternatives
        .iter()
        .filter(|other| plan.expected_runs.is_some_and(|runs| runs - other.expected_runs < NEAR_TIE))
        .count();
    let which =
        if near == 1 { "The next order is a near tie".into() } else { format!("The next {near} orders are near ties") };
    (near > 0).then(|| format!("{which}, within one run in 100 games: choose on other grounds if you like."))
}

/// The chances in at most `most` bars, each with its label. The last bar takes in the thin end.
fn bars(plan: &LineupPlan, most: usize) -> Vec<(String, f64)> {
    let chances = &plan.run_chances;
    let shown = (1..chances.len())
        .find(|&from| chances[from..].iter().sum::<f64>() < 0.015)
        .unwrap_or(chances.len().saturating_sub(1));
    let width = shown.div_ceil(most).max(1);
    let shown = shown / width * width;
    let label = |first: usize| if width == 1 { first.to_string() } else { format!("{first}-{}", first + width - 1) };
    let bars =
        chances[..shown].chunks(width).enumerate().map(|(at, chances)| (label(at * width), chances.iter().sum()));
    bars.chain([(format!("{shown}+"), chances[shown..].iter().sum())]).collect()
}

impl Document for LineupPlan {
    const KIND: &'static str = "lineup";

    fn headline(&self) -> String {
        headline(self)
    }

    fn report(&self) -> String {
        let mut report = Report::default();
        report.line(headline(self));
        if self.status.has_plan() {
            comparisons(self).iter().for_each(|line| report.line(line));
            report.table(&RATE_HEADINGS, rate_rows(self));
            report.line(format!("{}. {}", settings(self), rates_note(self)));
            if !self.left_out.is_empty() {
                let all = if self.left_out.len() + self.order.len() <= 20 {
                    "Bat everyone with --batters all"
                } else {
                    "Bat up to 20 with --batters N"
                };
                report.line(format!("Left out: {}. {all}, or choose with --player.", list(&self.left_out)));
            }
            if !self.alternatives.is_empty() {
                report.table(&[">next best", ">behind", "changes"], alternatives(self));
                near_ties(self).inspect(|line| report.line(line));
            }
            let bars = bars(self, 16);
            let tallest = bars.iter().map(|(_, chance)| *chance).fold(0.0, f64::max);
            report.table(
                &[">runs", ">chance", ""],
                bars.into_iter().map(|(label, chance)| {
                    vec![
                        label,
                        percent(chance),
                        "█".repeat((36.0 * chance / tallest).round().clamp(0.0, 36.0) as usize),
                    ]
                }),
            );
        }
        report.finish(&self.inputs)
    }

    fn sheets(&self) -> Vec<Sheet> {
        let batter = |(slot, batter): (usize, &Batter)| {
            let about: [Cell; 4] = [
                slot.into(),
                (&batter.name).into(),
                batter.group.as_ref().into(),
                (batter.plate_appearances as f64).into(),
            ];
            about.into_iter().chain(rates(batter).map(|rate| ((rate * 1e4).round() / 1e4).into())).collect()
        };
        let others = self.alternatives.iter().map(|other| (&other.order, Some(other.expected_runs)));
        let orders = (1usize..).zip([(&self.order, self.expected_runs)].into_iter().chain(others));
        let header = vec![
            "slot",
            "name",
            "group",
            "plate_appearances",
            "on_base",
            "single",
            "double",
            "triple",
            "home_run",
            "walk",
            "error",
            "strikeout",
        ];
        vec![
            Sheet { name: "Lineup", header, rows: (1..).zip(batters(self)).map(batter).collect() },
            Sheet {
                name: "Best orders",
                header: vec!["rank", "expected_runs", "order"],
                rows: orders
                    .map(|(rank, (order, runs))| vec![rank.into(), runs.into(), (&order.join(", ")).into()])
                    .collect(),
            },
            Sheet {
                name: "Runs",
                header: vec!["runs", "chance"],
                rows: self
                    .run_chances
                    .iter()
                    .enumerate()
                    .map(|(runs, &chance)| vec![runs.into(), chance.into()])
                    .collect(),
            },
        ]
    }

    fn picture(&self) -> Markup {
        if self.status.has_plan() { card::card(self) } else { notice(&headline(self)) }
    }

    fn page(&self) -> Page {
        let body = html! {
            section { (self.picture()) }
            @if self.status.has_plan() {
                section {
                    h1 { "Notes for the coach" }
                    p { (headline(self)) @for line in comparisons(self) { " " (line) } }
                    (markup::table(&RATE_HEADINGS, &rate_rows(self)))
                    p.note { (rates_note(self)) }
                    @if !self.alternatives.is_empty() {
                        h2 { "Next best orders" }
                        (markup::table(&[">runs", ">behind", "changes"], &alternatives(self)))
                        @if let Some(line) = near_ties(self) { p.note { (line) } }
                    }
                }
            }
        };
        Page::new("Lineup card", body)
    }
}
