//! A route for a coach: the steps, how it compares with what was played, and how far to trust it.

mod ladder;
mod pitch;

use super::Document;
use super::markup::{self, Page, notice};
use super::sheet::Sheet;
use super::text::{Report, no_plan, percent};
use crate::attack::clip::Clip;
use crate::attack::{Action, AttackPlan, Route, Source, Step};
use crate::base::words::thousands;
use maud::{Markup, html};

/// A longer route is shown by its two ends.
const MOST_SHOWN: usize = 60;
const CAVEAT: &str =
    "Recorded defenders don't react to a route that was not played, so such routes look better than they would be.";

/// A table of the report and the page: its title, its column headings and its rows.
type Table = (&'static str, Vec<&'static str>, Vec<Vec<String>>);

fn clip(plan: &AttackPlan) -> Option<&Clip> {
    match &plan.problem.source {
        Source::Positions(clip) => Some(clip),
        Source::Actions(_) => None,
    }
}

fn number(value: f64) -> f64 {
    format!("{value:.6}").parse().unwrap_or(value)
}

fn value(difficulty: Option<f64>, success: Option<f64>) -> String {
    let chance = |chance: f64| if chance > 0.0 && chance < 0.0005 { "under 0.1%".into() } else { percent(chance) };
    difficulty.map(|difficulty| number(difficulty).to_string()).or(success.map(chance)).unwrap_or("no shot".into())
}

fn total(route: &Route) -> String {
    value(route.difficulty, route.goal_probability)
}

fn action(action: Action, from_positions: bool) -> &'static str {
    match action {
        Action::LongPass if from_positions => "lofted pass",
        Action::LongPass => "long pass",
        Action::Dribble => "dribble",
        Action::Pass => "pass",
        Action::Shot => "shot",
    }
}

fn line(route: &Route) -> String {
    match &route.carriers()[..] {
        long if long.len() > 12 => format!("{} > … {} more", long[..10].join(" > "), thousands(long.len() - 10)),
        carriers => carriers.join(" > "),
    }
}

impl AttackPlan {
    fn when(&self, time: f64) -> String {
        if clip(self).is_some() { format!("{time:.1} s") } else { format!("step {time}") }
    }

    fn deed(&self, step: &Step) -> String {
        let what = action(step.action, clip(self).is_some());
        match step.action {
            Action::Dribble | Action::Shot => format!("{what} by {}", step.from),
            _ => format!("{what} from {} to {}", step.from, step.to),
        }
    }

    /// Each route with its title: the best, the played, and the alternatives.
    fn routes(&self) -> impl Iterator<Item = (String, &Route)> {
        let others = (2..).zip(&self.alternatives).map(|(rank, route)| (format!("no. {rank}"), route));
        let all = [("best".into(), &self.best)]
            .into_iter()
            .chain(self.played.iter().map(|played| ("played".into(), played)))
            .chain(others);
        all.filter(|(_, route)| !route.route.is_empty())
    }

    fn measure(&self) -> &'static str {
        if self.best.difficulty.is_some() { ">difficulty" } else { ">chance" }
    }

    fn step_rows(&self, route: &Route) -> Vec<Vec<String>> {
        let row = |(at, step): (usize, &Step)| {
            vec![(at + 1).to_string(), self.when(step.time), self.deed(step), value(step.difficulty, step.success)]
        };
        let (steps, half) = (route.route.iter().enumerate(), MOST_SHOWN / 2);
        match route.route.len().checked_sub(MOST_SHOWN + 1) {
            None => steps.map(row).collect(),
            Some(hidden) => {
                let gap = vec![
                    "…".into(),
                    String::new(),
                    format!("{} more steps; -o route.csv has all", thousands(hidden + 1)),
                    String::new(),
                ];
                steps.clone().take(half).map(row).chain([gap]).chain(steps.skip(half + hidden + 1).map(row)).collect()
            }
        }
    }

    fn tables(&self) -> Vec<Table> {
        let option = |option: &crate::attack::Opening| {
            vec![
                action(option.action, true).into(),
                option.to.clone(),
                if option.offside { "offside".into() } else { percent(option.success) },
            ]
        };
        let steps = |title: &'static str, route: &Route| {
            (title, vec![">#", ">when", "action", self.measure()], self.step_rows(route))
        };
        let routes: Vec<_> = self.routes().map(|(title, route)| vec![title, total(route), line(route)]).collect();
        let mut tables = vec![
            ("Options", vec!["action", "to", ">chance"], self.options.iter().map(option).collect()),
            steps("Best route", &self.best),
        ];
        tables.extend(self.played.iter().map(|played| steps("Played route", played)));
        tables.extend((routes.len() > 1).then(|| ("Side by side", vec!["route", self.measure(), "carriers"], routes)));
        tables.retain(|(.., rows)| !rows.is_empty());
        tables
    }

    /// The first pass or shot on which the best and the played route part.
    fn first_difference(&self) -> Option<String> {
        fn decisions(route: &Route) -> impl Iterator<Item = &Step> {
            route.route.iter().filter(|step| step.action != Action::Dribble)
        }
        let mut played = decisions(self.played.as_ref()?);
        let pairs = decisions(&self.best).map(|best| (best, played.next()));
        let differs = |(best, played): &(&Step, Option<&Step>)| {
            played.is_none_or(|played| played.to != best.to || (played.time - best.time).abs() > 0.55)
        };
        let told = |step: &Step| format!("a {} at {}", self.deed(step), self.when(step.time));
        Some(match { pairs }.find(differs) {
            Some((best, Some(played))) => format!(
                "First decision that differs: the best route has {}; what was played is {}.",
                told(best),
                told(played)
            ),
            Some((best, None)) => format!(
                "First decision that differs: the best route goes on with {}, where the played one ends.",
                told(best)
            ),
            None => "The played route makes the same decisions as the best one.".into(),
        })
    }

    fn notes(&self) -> Vec<String> {
        let steps = &self.best.route;
        // The shot is nearly always the least likely step, which tells a coach nothing.
        let build_up = &steps[..steps.len() - usize::from(steps.len() > 1 && clip(self).is_some())];
        let weakness = |step: &&Step| step.difficulty.unwrap_or(-step.success.unwrap_or(0.0));
        let weakest = build_up.iter().max_by(|a, b| weakness(a).total_cmp(&weakness(b))).map(|step| {
            let aside = if build_up.len() < steps.len() { " before the shot" } else { "" };
            format!(
                "The weakest step{aside} is the {} at {} ({}).",
                self.deed(step),
                self.when(step.time),
                value(step.difficulty, step.success)
            )
        });
        let stability = self.stability.zip(clip(self)).map(|(stability, clip)| {
            format!(
                "With {} m of noise on every player, the same carriers are best in {} of {} trials.",
                clip.params.noise, stability.survived, stability.trials
            )
        });
        let window = self.window.filter(|_| self.holder.is_none()).map(|[start, end]| {
            let passes = self
                .problem
                .max_passes
                .map_or(String::new(), |most| format!(", with at most {}", crate::base::words::count(most, "pass")));
            format!(
                "Routes start at {}, when an attacker first has the ball, and end by {}{passes}. {CAVEAT}",
                self.when(start),
                self.when(end)
            )
        });
        [weakest, self.first_difference(), stability, window].into_iter().flatten().collect()
    }
}

impl Document for AttackPlan {
    const KIND: &'static str = "attack";

    fn headline(&self) -> String {
        no_plan(self.status, self.reason.as_ref()).unwrap_or_else(|| match (&self.holder, self.best.difficulty) {
            (Some(holder), _) => {
                format!("The options of {holder} at {}.", self.when(self.window.unwrap_or_default()[0]))
            }
            (_, Some(_)) => format!("The easiest route has difficulty {} (proved).", total(&self.best)),
            _ => format!(
                "The best route scores {} of the time (proved{}).",
                total(&self.best),
                if clip(self).is_some() { " for the model" } else { "" }
            ),
        })
    }

    fn report(&self) -> String {
        let mut report = Report::default();
        report.line(self.headline());
        for (title, headings, rows) in self.tables() {
            report.gap();
            report.line(title);
            report.table(&headings, rows);
        }
        self.notes().iter().for_each(|note| report.line(note));
        report.gap();
        self.detected.iter().for_each(|line| report.line(line));
        report.finish(&self.inputs)
    }

    fn sheets(&self) -> Vec<Sheet> {
        let name = |action: Action| serde_json::to_value(action).ok().and_then(|name| name.as_str().map(str::to_owned));
        if let Some(holder) = &self.holder {
            let rows = self.options.iter().map(|option| {
                vec![name(option.action).as_ref().into(), holder.into(), (&option.to).into(), option.success.into()]
            });
            return vec![Sheet {
                name: "Options",
                header: vec!["action", "from", "to", "success"],
                rows: rows.collect(),
            }];
        }
        let rows = |(title, route): (String, &Route)| -> Vec<_> {
            let cells = |step: &Step| {
                vec![
                    (&title).into(),
                    name(step.action).as_ref().into(),
                    (&step.from).into(),
                    (&step.to).into(),
                    step.time.into(),
                    step.arrives.into(),
                    step.difficulty.or(step.success).into(),
                ]
            };
            route.route.iter().map(cells).collect()
        };
        let header = vec![
            "route",
            "action",
            "from",
            "to",
            "time",
            "arrives",
            if self.best.difficulty.is_some() { "difficulty" } else { "success" },
        ];
        vec![
            Sheet { name: "Best route", header: header.clone(), rows: self.routes().take(1).flat_map(rows).collect() },
            Sheet { name: "Other routes", header, rows: self.routes().skip(1).flat_map(rows).collect() },
        ]
    }

    fn picture(&self) -> Markup {
        match &self.problem.source {
            _ if !self.status.has_plan() => notice(&self.headline()),
            Source::Positions(clip) => pitch::draw(self, clip, false),
            Source::Actions(actions) => ladder::draw(self, actions),
        }
    }

    fn page(&self) -> Page {
        let replayed = clip(self).filter(|_| self.holder.is_none());
        let body = html! {
            section {
                @if let Some(clip) = replayed {
                    div.replay {
                        (pitch::draw(self, clip, true))
                        div.controls {
                            button type="button" { "Play" }
                            input type="range" aria-label="Time" min="0" max=(clip.span[1].saturating_sub(clip.span[0])) value="0" data-begins=(clip.time(clip.span[0]));
                            output {}
                        }
                    }
                } @else { (self.picture()) }
                @for (title, headings, rows) in self.tables() { h2 { (title) } (markup::table(&headings, &rows)) }
                h2 { "Notes" }
                @for note in self.notes() { p { (note) } }
                p.note { (self.detected.join(" ")) }
            }
        };
        let script = replayed.map(|_| concat!(include_str!("../../../web/js/replay.js"), "replay(document);"));
        Page { script, ..Page::new("Counterattack", body) }
    }
}
