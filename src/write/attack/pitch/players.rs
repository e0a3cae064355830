//! The players: a blue disc for an attacker, a white square for a defender, and a black one for a defender who reacts.

use super::labels::{Label, Look};
use super::scene::Scene;
use super::view::{ORANGE, View, translate};
use crate::attack::Action;
use crate::attack::model::chances::Reaction;
use crate::attack::model::{Attacker, Moment, Point, Span, Track};
use crate::write::markup::{BLUE, INK};
use maud::{Markup, html};

/// A longer shirt or id does not fit in the disc.
const LETTERS_IN_DISC: usize = 2;
/// With no more attackers in view than this, all are named, and not only those on a route.
const FEW_ATTACKERS: usize = 4;
/// A tail shows the ticks just past, and so the way and the speed that a player is going.
const TAIL_TICKS: usize = 8;
/// In pixels.
pub(super) const HALO_RADIUS: f64 = 15.0;
pub(super) const RUN_DASHES: &str = "5 4";

/// A shape, and where it is at each moment.
pub(super) struct Marker {
    shape: Markup,
    /// For each moment of the span that it was made for.
    track: Vec<Option<Point>>,
}

impl Marker {
    pub(super) fn new(shape: Markup, track: Vec<Option<Point>>) -> Self {
        Self { shape, track }
    }

    pub(super) fn pixel(&self, view: &View<'_>, tick: usize) -> Option<Point> {
        self.track.get(tick).copied().flatten().map(|at| view.place(at))
    }

    /// At one tick of its track. One that has more carries them, for the replay's script to move it along.
    pub(super) fn draw(&self, view: &View<'_>, tick: usize) -> Markup {
        if !self.track.iter().flatten().any(|&at| view.shows(view.place(at))) {
            return html! {};
        }
        let at = self.pixel(view, tick);
        let track = (self.track.len() > 1).then(|| view.track_data(self.track.iter().copied()));
        html! {
            g.marker transform=[at.map(translate)] visibility=[at.is_none().then_some("hidden")] data-track=[track] {
                (self.shape)
            }
        }
    }
}

/// Where a player is at each moment. A span may run past the clip, and everyone then stands still.
pub(super) fn track(player: &Track, span: Span) -> Vec<Option<Point>> {
    span.moments().map(|moment| player.get(moment.min(player.at.last_idx()))).collect()
}

/// Everyone during `span`, with the attackers on top.
pub(super) fn markers(scene: &Scene<'_>, span: Span, named: &[Attacker]) -> Vec<Marker> {
    let mut markers = Vec::new();
    for (place, defender) in scene.clip.defenders.iter().enumerate() {
        let mut as_recorded = track(defender, span);
        let mut left_behind = vec![None; span.count()];
        let mut moved = vec![None; span.count()];
        for reaction in scene.reactions.iter().filter(|one| one.defender == place && span.contains(one.moment)) {
            let tick = reaction.moment.since(span.first);
            left_behind[tick] = as_recorded[tick].take();
            moved[tick] = Some(reaction.at);
        }
        markers.push(Marker::new(ghost(), left_behind));
        markers.push(Marker::new(square("#fff"), as_recorded));
        markers.push(Marker::new(square(INK), moved));
    }
    for (attacker, player) in scene.clip.attackers.iter_enumerated() {
        let carries_name = span.count() > 1 && named.contains(&attacker) && !disc_has_label(player);
        let shape = html! { (disc(player)) @if carries_name { (moving_name(player)) } };
        markers.push(Marker::new(shape, track(player, span)));
    }
    markers
}

/// The attackers who are named, the holder first.
pub(super) fn named(scene: &Scene<'_>, view: &View<'_>) -> Vec<Attacker> {
    let attackers = &scene.clip.attackers;
    let is_in_view = |&one: &Attacker| attackers[one].get(scene.moment).is_some_and(|at| view.shows(view.place(at)));
    let mut others: Vec<Attacker> = attackers.indices().filter(is_in_view).collect();
    let mut named = scene.involved();
    // Each option's own label names its receiver.
    if others.len() <= FEW_ATTACKERS && scene.decision.is_some() {
        others.retain(|player| !named.contains(player));
        named.extend(others);
    }
    named
}

/// A player's label at the moment shown, unless their disc says it all.
pub(super) fn name(scene: &Scene<'_>, view: &View<'_>, player: &Track) -> Option<Label> {
    let at = match player.get(scene.moment) {
        Some(_) if disc_has_label(player) => return None,
        Some(at) => at,
        // One who comes into view only later is named where they get the ball.
        None => scene.main_legs().find(|leg| leg.step.to == player.name && !leg.step.lost)?.end(),
    };
    Some(Label::new(&Label::shortened(&player.label()), Look::Name, vec![view.place(at)]))
}

/// What lies under the markers at the moment shown: tails, the receivers' runs, and the reacting defenders' moves.
pub(super) fn movements(scene: &Scene<'_>, view: &View<'_>) -> Markup {
    let clip = scene.clip;
    let run = |player: &Track, from: Moment, to: Moment| {
        let moments = Span::new(from, to.min(player.at.last_idx())).moments();
        view.line(moments.step_by(2).chain([to]).filter_map(|moment| player.get(moment)))
    };
    let tail = |player: &Track| {
        let from = player.get(scene.moment.back(TAIL_TICKS));
        from.zip(player.get(scene.moment)).map_or(String::new(), |(from, to)| view.line([from, to]))
    };
    let receptions = scene.main_legs().filter(|leg| matches!(leg.step.action, Action::Pass | Action::LongPass));
    let moves = |reaction: &Reaction| {
        view.line(clip.defenders[reaction.defender].get(scene.moment).into_iter().chain([reaction.at]))
    };
    html! {
        g fill="none" {
            g stroke-width="3" stroke-linecap="round" opacity=".16" {
                path d=(clip.defenders.iter().map(tail).collect::<String>()) stroke=(INK) {}
                path d=(clip.attackers.iter().map(tail).collect::<String>()) stroke=(BLUE) {}
            }
            @for leg in receptions.filter(|leg| !leg.step.lost) {
                @if let Some(receiver) = clip.attacker(&leg.step.to) {
                    @let way = run(&clip.attackers[receiver], scene.moment, clip.moment(leg.step.arrives));
                    path d=(way) stroke=(BLUE) stroke-width="1.4" stroke-dasharray=(RUN_DASHES) {}
                    g transform=(translate(view.place(leg.end()))) { (reception()) }
                }
            }
            @for reaction in scene.reactions_at(scene.moment) { path d=(moves(reaction)) stroke=(INK) {} }
            @for reaction in scene.reactions_to_shot() {
                g transform=(translate(view.place(reaction.at))) { (later_square()) }
            }
            @if let Some(ball) = scene.ball() {
                g transform=(translate(view.place(ball))) { (halo()) }
            }
        }
    }
}

/// The places of what [`movements`] draws for a player at a later moment.
pub(super) fn later_places(scene: &Scene<'_>) -> Vec<Point> {
    let passes = scene.main_legs().filter(|leg| matches!(leg.step.action, Action::Pass | Action::LongPass));
    passes.map(|leg| leg.end()).chain(scene.reactions_to_shot().map(|reaction| reaction.at)).collect()
}

pub(super) fn square(fill: &str) -> Markup {
    html! { rect x="-7" y="-7" width="14" height="14" rx="2" fill=(fill) stroke=(INK) stroke-width="2" {} }
}

/// Where a reacting defender was recorded.
pub(super) fn ghost() -> Markup {
    html! { rect x="-7" y="-7" width="14" height="14" rx="2" fill="none" stroke=(INK) stroke-dasharray="2.5 2" {} }
}

/// Where a reacting defender would be at the shot.
pub(super) fn later_square() -> Markup {
    html! { rect x="-6" y="-6" width="12" height="12" rx="2" fill=(INK) opacity=".4" {} }
}

/// Where a receiver gets the ball.
pub(super) fn reception() -> Markup {
    html! { circle r="6" fill="#fff" stroke=(BLUE) stroke-width="1.8" {} }
}

/// Round whoever has the ball.
pub(super) fn halo() -> Markup {
    html! { circle r=(HALO_RADIUS) fill="#ffd9b0" stroke=(ORANGE) stroke-width="1.5" {} }
}

/// The shirt, or the id of a player who has no name, if it fits in the disc.
fn badge(player: &Track) -> Option<&String> {
    let id = player.full_name.is_none().then_some(&player.name);
    player.shirt.as_ref().or(id).filter(|badge| badge.chars().count() <= LETTERS_IN_DISC)
}

fn disc(player: &Track) -> Markup {
    html! {
        title { (player.label()) }
        circle r="10" fill=(BLUE) stroke="#fff" stroke-width="1.5" {}
        @if let Some(badge) = badge(player) { text y="4" font-size="11" font-weight="700" fill="#fff" { (badge) } }
    }
}

fn disc_has_label(player: &Track) -> bool {
    player.full_name.is_none() && badge(player).is_some()
}

/// A label's place is clear only at the moment shown. At the others, the replay shows this below the disc.
fn moving_name(player: &Track) -> Markup {
    html! {
        text data-moving="" display="none" y="24" font-size="12" font-weight="600" fill=(BLUE) {
            (Label::shortened(&player.label()))
        }
    }
}
