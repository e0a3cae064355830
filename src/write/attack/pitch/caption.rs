//! The words above the pitch: the headline, the moment, and a card each for what was played and what was on.

use super::scene::Scene;
use super::view::{BORDER, GRASS_WIDTH, ORANGE, SLATE};
use crate::attack::Action;
use crate::base::words::count;
use crate::write::attack::decision::{Course, Decision, Reason};
use crate::write::attack::story::{IN_FULL, story};
use crate::write::attack::wording::{cap_that_played_beats, played_is_as_good, total, when};
use crate::write::lettering::{BOLD, fitting, wrapped};
use crate::write::markup::{MUTED, STRIPE};
use maud::{Markup, html};

/// Font sizes in pixels, and how many sizes apart lines are.
const TITLE_SIZE: f64 = 18.0;
const TEXT_SIZE: f64 = 14.0;
const VALUE_SIZE: f64 = 26.0;
const LEADING: f64 = 1.3;
/// In pixels: the space round and between cards, and the part of one that has its value.
const GAP: f64 = 10.0;
const VALUE_WIDTH: f64 = 122.0;
/// A card's heading takes this many pixels above its story.
const HEADING_HEIGHT: f64 = 26.0;
/// Names can be of any length, so text is cut after this many lines.
const MOST_LINES: usize = 5;

pub(super) struct Caption {
    pub markup: Markup,
    pub height: f64,
}

struct Card {
    heading: &'static str,
    colour: &'static str,
    value: String,
    story: String,
}

/// Text in lines that fit.
struct Paragraph {
    lines: Vec<String>,
    size: f64,
}

impl Paragraph {
    fn new(text: &str, width: f64, size: f64) -> Self {
        let mut lines = wrapped(text, width, size);
        if lines.len() > MOST_LINES {
            lines.truncate(MOST_LINES);
            lines[MOST_LINES - 1].push('…');
        }
        // A word that is wider than the line is set smaller.
        let size = lines.iter().map(|line| fitting(line, width, size)).fold(size, f64::min);
        Self { lines, size }
    }

    fn height(&self) -> f64 {
        (LEADING * self.size).round() * self.lines.len() as f64
    }

    fn draw(&self, left: f64, top: f64) -> Markup {
        let baseline = |line: usize| top + self.size.round() + (LEADING * self.size).round() * line as f64;
        html! {
            @for (place, line) in self.lines.iter().enumerate() {
                text x=(left) y=(baseline(place)) font-size=(self.size) { (line) }
            }
        }
    }
}

impl Caption {
    pub(super) fn of(scene: &Scene<'_>, title: &str) -> Self {
        let title = Paragraph::new(title.trim_end_matches('.'), GRASS_WIDTH / BOLD, TITLE_SIZE);
        let moment = Paragraph::new(&moment(scene), GRASS_WIDTH, TEXT_SIZE);
        let moment_top = BORDER + title.height() + 2.0;
        let cards_top = moment_top + moment.height() + GAP;

        let cards = scene.decision.as_ref().map_or(Vec::new(), |decision| cards(scene, decision));
        let width = (GRASS_WIDTH + GAP) / cards.len().max(1) as f64 - GAP;
        let tell = |card: &Card| Paragraph::new(&card.story, width - VALUE_WIDTH - GAP, TEXT_SIZE);
        let stories: Vec<Paragraph> = cards.iter().map(tell).collect();
        let tallest = stories.iter().map(Paragraph::height).reduce(f64::max);
        let height = tallest.map(|tallest| HEADING_HEIGHT + tallest.max(2.0 * TEXT_SIZE) + GAP);
        let markup = html! {
            g font-weight="700" { (title.draw(BORDER, BORDER)) }
            g fill=(MUTED) { (moment.draw(BORDER, moment_top)) }
            @for (place, (card, story)) in cards.iter().zip(&stories).enumerate() {
                g transform={ "translate(" (BORDER + (width + GAP) * place as f64) " " (cards_top) ")" } {
                    (card.draw(story, width, height.unwrap_or_default()))
                }
            }
        };
        Self { markup, height: cards_top + height.map_or(0.0, |height| height + GAP) }
    }
}

/// Which moment is shown, and why.
fn moment(scene: &Scene<'_>) -> String {
    let Some(decision) = &scene.decision else {
        return "The chance that each pass arrives, and that the shot goes in".into();
    };
    let time = when(scene.plan, decision.time);
    let telling = match decision.recommended.spell().release {
        Some(step) if step.action == Action::Shot => "the shot",
        Some(_) => "the last pass",
        None => "the end of the route",
    };
    let shown = match decision.reason {
        Reason::Differs => format!("The players at {time}, the moment of the decision that differs most"),
        Reason::PassLost => format!("The players at {time}, the moment of the pass that was lost"),
        Reason::NoDifference => format!("The players at {time}, the moment of {telling}; no decision differs"),
        Reason::NothingPlayed => format!("The players at {time}, the moment of {telling}"),
    };
    // Space in a broadcast's picture may only be defenders whom the camera does not show.
    let clip = scene.clip;
    let moment = clip.moment(decision.time);
    if !clip.has_defender_out_of_view(moment) {
        return shown;
    }
    let tracked = clip.defenders.iter().filter(|defender| defender.get(moment).is_some()).count();
    format!("{shown}, with only {} tracked", count(tracked, "defender"))
}

fn cards(scene: &Scene<'_>, decision: &Decision<'_>) -> Vec<Card> {
    let plan = scene.plan;
    let card = |heading, colour, course: &Course<'_>| Card {
        heading,
        colour,
        value: total(course.route),
        story: story(plan, course, decision.time, IN_FULL) + ".",
    };
    let heading = match decision.reason {
        _ if cap_that_played_beats(plan).is_some() => "BEST WITH FEWER PASSES",
        _ if plan.keep_if_better().is_some() => "KEEP THE BALL",
        Reason::Differs if !played_is_as_good(plan) => "BETTER OPTION",
        Reason::PassLost => "HAD IT ARRIVED",
        _ => "BEST ROUTE",
    };
    let played = decision.played.as_ref().map(|played| card("PLAYED", SLATE, played));
    played.into_iter().chain([card(heading, ORANGE, &decision.recommended)]).collect()
}

impl Card {
    fn draw(&self, story: &Paragraph, width: f64, height: f64) -> Markup {
        let block = VALUE_WIDTH - GAP;
        let size = fitting(&self.value, (block - GAP) / BOLD, VALUE_SIZE);
        html! {
            rect width=(width) height=(height) rx="6" fill=(STRIPE) {}
            rect width=(block) height=(height) rx="6" fill=(self.colour) {}
            g fill="#fff" text-anchor="middle" {
                text x=(block / 2.0) y=(height / 2.0 + 3.0) font-size=(size) font-weight="700" { (self.value) }
                text x=(block / 2.0) y=(height / 2.0 + 20.0) font-size="11" { "chance of a goal" }
            }
            text x=(VALUE_WIDTH) y="20" font-size="12.5" font-weight="700" fill=(self.colour) { (self.heading) }
            (story.draw(VALUE_WIDTH, HEADING_HEIGHT))
        }
    }
}
