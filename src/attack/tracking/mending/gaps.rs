//! Positions for the moments at which a route needs someone who is not tracked.
//!
//! They go into the clip, and not only into the played route, so that every route is rated on the same positions.

use super::pieces::is_within_reach;
use crate::attack::model::{Attacker, Clip, Moment, Point, Span, TICK, Track};
use crate::attack::tracking::possession::{Finish, Story};

/// A broadcast cuts to a close-up for up to this many ticks while play goes on.
const LONGEST_BLACKOUT: usize = 45;
/// A player is joined up across a blackout if last seen, and seen again, within this many ticks of it.
const NEAR_BLACKOUT: usize = 10;
/// A run is taken from its first so many ticks in view, and is traced back for at most so many.
const FIRST_STRIDES: usize = 5;
const LONGEST_RUN_UP: usize = 15;
/// A player whose foot is on a ball in play is at most this many metres outside the lines.
const REACH: f64 = 0.9;

/// Runs everyone straight through each short time in which nobody is tracked, and gives those times.
pub(in crate::attack::tracking) fn bridge_blackouts(clip: &mut Clip) -> Vec<Span> {
    let is_tracked = |&moment: &Moment| clip.players().any(|player| player.get(moment).is_some());
    let tracked: Vec<Moment> = clip.span.moments().filter(is_tracked).collect();
    let blackouts = tracked.windows(2).filter(|pair| (2..=LONGEST_BLACKOUT + 1).contains(&pair[1].since(pair[0])));
    let blackouts: Vec<Span> = blackouts.map(|pair| Span::new(pair[0] + 1, pair[1] - 1)).collect();
    for &blackout in &blackouts {
        for player in clip.players_mut() {
            bridge(player, blackout);
        }
        // A defender who is seen on one side only was still there, and routes must not find the way clear.
        for defender in &mut clip.defenders {
            stand_in_nearer_half(defender, blackout);
        }
    }
    blackouts
}

fn bridge(player: &mut Track, blackout: Span) {
    let (Some(before), Some(after)) = (seen_before(player, blackout.first), seen_after(player, blackout.last)) else {
        return;
    };
    let is_near = blackout.first.since(before.0) <= NEAR_BLACKOUT && after.0.since(blackout.last) <= NEAR_BLACKOUT;
    if is_near && can_run(before, after) {
        for moment in Span::new(before.0, after.0).moments() {
            player.at[moment] = Some(between(before, after, moment));
        }
    }
}

fn stand_in_nearer_half(player: &mut Track, blackout: Span) {
    let before = player.get(blackout.first - 1);
    let after = player.get(blackout.last + 1);
    for moment in blackout.moments() {
        let is_first_half = moment.since(blackout.first) <= blackout.last.since(moment);
        player.at[moment] = player.get(moment).or(if is_first_half { before } else { after });
    }
}

/// Gives each player of the story a place on the pitch, from when the ball is played to them until they part with it.
pub(in crate::attack::tracking) fn place_carriers(clip: &mut Clip, story: &Story) {
    let mut played_at = clip.span.first;
    for spell in &story.spells {
        place_receiver(clip, spell.player, Span::new(played_at, spell.first));
        let carrier = &mut clip.attackers[spell.player];
        fill(carrier, Span::new(spell.first, spell.last));
        // Whoever has the ball in play is not far outside the lines, wherever the tracking puts them.
        let corner = Point::new(clip.pitch.length / 2.0 + REACH, clip.pitch.width / 2.0 + REACH);
        for moment in Span::new(spell.first, spell.last).moments() {
            let inside = |at: Point| Point::new(at.x.clamp(-corner.x, corner.x), at.y.clamp(-corner.y, corner.y));
            carrier.at[moment] = carrier.get(moment).map(inside);
        }
        played_at = spell.last;
    }
    if let Some(Finish::LostPass { to } | Finish::OpenPass { to }) = story.finish {
        place_receiver(clip, to, Span::new(played_at, story.ends));
    }
}

/// A receiver who was out of view when the ball was played is traced back, and so are the defenders who come into
/// view with them. Otherwise the receiver would look free.
fn place_receiver(clip: &mut Clip, receiver: Attacker, flight: Span) {
    let was_out_of_view = clip.attackers[receiver].get(flight.first).is_none();
    fill(&mut clip.attackers[receiver], flight);
    if was_out_of_view {
        for defender in clip.defenders.iter_mut().filter(|defender| defender.get(flight.last).is_some()) {
            fill(defender, flight);
        }
    }
}

/// A player runs straight between sightings, comes into view on the run, and otherwise waits where last seen.
fn fill(player: &mut Track, span: Span) {
    let mut before = seen_before(player, span.first);
    for moment in span.moments() {
        if let Some(at) = player.get(moment) {
            before = Some((moment, at));
            continue;
        }
        player.at[moment] = match (before, seen_after(player, moment)) {
            (Some(before), Some(after)) if can_run(before, after) => Some(between(before, after, moment)),
            (_, Some(after)) => Some(run_up(player, after, moment)),
            (before, None) => before.map(|(_, at)| at),
        };
    }
}

/// Where a player was at a moment before coming into view, if running then as afterwards.
fn run_up(player: &Track, (first, at): Seen, moment: Moment) -> Point {
    let velocity = player.velocity_over(first, 0, FIRST_STRIDES);
    let seconds = first.since(moment).min(LONGEST_RUN_UP) as f64 * TICK;
    at.toward(at - velocity, seconds)
}

type Seen = (Moment, Point);

fn seen_before(player: &Track, moment: Moment) -> Option<Seen> {
    (0..moment.index()).rev().map(Moment::new).find_map(|earlier| Some((earlier, player.get(earlier)?)))
}

fn seen_after(player: &Track, moment: Moment) -> Option<Seen> {
    (moment.index() + 1..player.at.len()).map(Moment::new).find_map(|later| Some((later, player.get(later)?)))
}

fn can_run((first, from): Seen, (last, to): Seen) -> bool {
    is_within_reach(from.distance(to), last.since(first) as f64 * TICK)
}

fn between((first, from): Seen, (last, to): Seen, moment: Moment) -> Point {
    from.toward(to, moment.since(first) as f64 / last.since(first) as f64)
}
