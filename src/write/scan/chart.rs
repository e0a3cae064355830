//! The match at a glance: a lane for each team, and in it a bar for each attack, as high as its best route is worth.

use super::wording::{Ranked, by_team, headline};
use crate::attack::{ScanPlan, ScannedAttack};
use crate::write::attack::{ORANGE, SLATE, chance};
use crate::write::lettering::{BOLD, wrapped};
use crate::write::markup::{GRID_LINE, MUTED, STRIPE, short, svg};
use maud::{Markup, html};
use std::collections::BTreeMap;

/// In pixels.
const WIDTH: f64 = 960.0;
const LEFT: f64 = 64.0;
const RIGHT: f64 = WIDTH - 30.0;
const TITLE_SIZE: f64 = 18.0;
const TITLE_LEADING: f64 = 23.0;
const LANE_HEIGHT: f64 = 150.0;
const TALLEST_BAR: f64 = 105.0;
const BAR_WIDTH: f64 = 4.0;
/// The least space between two ranks in a lane, and between two times on the axis.
const RANK_SPACE: f64 = 14.0;
const TICK_SPACE: f64 = 44.0;
/// So many of the first attacks have their rank over the bar.
const RANKS_SHOWN: usize = 10;
/// The minutes between times on the axis. The first is taken that gives no more than `MOST_TICKS`.
const TICK_MINUTES: [u32; 3] = [1, 5, 15];
const MOST_TICKS: u32 = 12;

/// From the running clock and from chances to pixels.
struct Scale {
    first: f64,
    /// At least a minute.
    seconds: f64,
    /// The chance of the tallest bar, in whole percent.
    top: f64,
}

impl Scale {
    fn of(attacks: &[ScannedAttack]) -> Self {
        let starts = || attacks.iter().map(|attack| attack.running_seconds);
        let first = (starts().fold(f64::INFINITY, f64::min) / 60.0).floor() * 60.0;
        let seconds = (starts().fold(first, f64::max) - first).max(60.0);
        let best = attacks.iter().map(|attack| attack.best).fold(0.01, f64::max);
        Self { first, seconds, top: (100.0 * best).ceil() }
    }

    fn x(&self, running_seconds: f64) -> f64 {
        short(LEFT + (RIGHT - LEFT) * (running_seconds - self.first) / self.seconds)
    }

    fn height(&self, chance: f64) -> f64 {
        short(TALLEST_BAR * 100.0 * chance / self.top)
    }
}

pub(super) fn draw(plan: &ScanPlan) -> Markup {
    let headline = headline(plan);
    let title = wrapped(headline.trim_end_matches('.'), (WIDTH - 32.0) / BOLD, TITLE_SIZE);
    let scale = Scale::of(&plan.attacks);
    let teams = by_team(plan);
    let top = 50.0 + TITLE_LEADING * title.len() as f64;
    let bottom = top + LANE_HEIGHT * teams.len() as f64;
    let content = html! {
        @for (place, line) in title.iter().enumerate() {
            text x="16" y=(34.0 + TITLE_LEADING * place as f64) font-size=(TITLE_SIZE) font-weight="700" { (line) }
        }
        g font-size="12.5" fill=(MUTED) {
            g transform={ "translate(16 " (top - 14.0) ")" } {
                rect y="-10" width="11" height="11" fill=(SLATE) {}
                text x="16" { "played" }
                rect x="80" y="-10" width="11" height="11" fill=(ORANGE) {}
                text x="96" { "missed. A bar is one attack's chance of a goal, and a number is its rank." }
            }
            @for (place, (team, attacks)) in teams.iter().enumerate() {
                g transform={ "translate(0 " (top + LANE_HEIGHT * (place + 1) as f64 - 6.0) ")" } {
                    (lane(&scale, team, attacks))
                }
            }
            @for (x, minute) in ticks(&scale, &plan.attacks) {
                path d={ "M" (x) " " (bottom - 6.0) "v6" } stroke=(MUTED) {}
                text x=(x) y=(bottom + 14.0) text-anchor="middle" { (minute) ":00" }
            }
        }
    };
    svg(&headline, [WIDTH, bottom + 28.0], &content)
}

/// It is drawn upward from its baseline.
fn lane(scale: &Scale, team: &str, attacks: &[Ranked<'_>]) -> Markup {
    let mut ranks: Vec<(f64, Markup)> = Vec::new();
    for &(rank, attack) in attacks.iter().filter(|(rank, _)| *rank <= RANKS_SHOWN) {
        let x = scale.x(attack.running_seconds);
        if ranks.iter().all(|(other, _)| (other - x).abs() >= RANK_SPACE) {
            ranks.push((x, html! { text x=(x) y=(-4.0 - scale.height(attack.best)) { (rank) } }));
        }
    }
    html! {
        rect x="16" y=(6.0 - LANE_HEIGHT) width=(WIDTH - 32.0) height=(LANE_HEIGHT - 6.0) rx="6" fill=(STRIPE) {}
        text x="24" y=(24.0 - LANE_HEIGHT) font-size="14" font-weight="700" { (team) }
        text x=(LEFT - 8.0) y=(4.0 - TALLEST_BAR) text-anchor="end" { (scale.top) "%" }
        path d={ "M" (LEFT) " " (-TALLEST_BAR) "H" (RIGHT) } stroke=(GRID_LINE) stroke-dasharray="2 4" {}
        @for &(rank, attack) in attacks {
            @let x = short(scale.x(attack.running_seconds) - BAR_WIDTH / 2.0);
            g {
                title { "No. " (rank) " at " (attack.clock) ": " (chance(attack.missed)) " missed" }
                @for (value, colour) in [(attack.best, ORANGE), (attack.played, SLATE)] {
                    @let height = scale.height(value);
                    rect x=(x) y=(-height) width=(BAR_WIDTH) height=(height) fill=(colour) {}
                }
            }
        }
        g text-anchor="middle" font-weight="700" fill=(ORANGE) { @for (_, rank) in ranks { (rank) } }
    }
}

/// Round minutes of the match clock, each with its x. Added time puts each period further along than its minutes say.
fn ticks(scale: &Scale, attacks: &[ScannedAttack]) -> Vec<(f64, u32)> {
    let fits = |minutes: &u32| scale.seconds <= f64::from(60 * minutes * MOST_TICKS);
    let step = TICK_MINUTES.into_iter().find(fits).unwrap_or(TICK_MINUTES[TICK_MINUTES.len() - 1]);
    // A period offers each round minute from before its first attack to its last. One that two periods offer is the
    // later one's start.
    let mut in_turn: Vec<&ScannedAttack> = attacks.iter().collect();
    in_turn.sort_by(|one, other| one.running_seconds.total_cmp(&other.running_seconds));
    let minute_before = |attack: &ScannedAttack| (attack.clock_seconds / 60.0) as u32 / step * step;
    let mut places: BTreeMap<u32, f64> = BTreeMap::new();
    for period in in_turn.chunk_by(|one, other| one.period == other.period) {
        let (first, last) = (period[0], period[period.len() - 1]);
        let minutes = (minute_before(first)..=minute_before(last)).step_by(step as usize);
        for minute in minutes.take(2 * MOST_TICKS as usize) {
            places.insert(minute, scale.x(first.running_seconds - first.clock_seconds + 60.0 * f64::from(minute)));
        }
    }
    let mut ticks: Vec<(f64, u32)> = Vec::new();
    for (minute, x) in places {
        if x >= ticks.last().map_or(LEFT, |(last, _)| last + TICK_SPACE) {
            ticks.push((x, minute));
        }
    }
    ticks
}
