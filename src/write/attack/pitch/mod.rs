//! The pitch with runs, passes and chances. This file lays its parts over each other.
//!
//! | file | holds |
//! | --- | --- |
//! | `view` | From metres to pixels |
//! | `markings` | The lines of the pitch |
//! | `ball` | Where the ball goes on a route |
//! | `arrows` | Routes and options |
//! | `players` | Markers and runs |
//! | `labels` | The arrows' labels, and where each fits |

mod arrows;
mod ball;
mod labels;
mod markings;
mod players;
mod view;

pub(super) use view::Mode;

use super::wording::{carriers, headline, total, when};
use crate::attack::AttackPlan;
use crate::attack::model::{Clip, Moment, Point, Span};
use crate::write::markup::{BLUE, INK, MUTED, short, svg};
use arrows::{Arrows, BEST, PLAYED};
use ball::Leg;
use maud::{Markup, html};
use view::{GRASS, GRASS_WIDTH, GREY, ORANGE, TOP, View, WIDTH};

/// The pixels below the grass, which hold the legend.
const FOOT: f64 = 42.0;
/// How many pixels below a marker its name is in the way of labels.
const NAME_DROP: f64 = 14.0;

pub(super) fn draw(plan: &AttackPlan, clip: &Clip, mode: Mode) -> Markup {
    let view = View::of(clip);
    let shot = moment_of_shot(plan, clip);
    let headline = headline(plan);
    let content = html! {
        text x="18" y="34" font-size="21" font-weight="700" { (headline.trim_end_matches('.')) }
        text x="18" y="57" font-size="14" fill=(MUTED) { (subtitle(plan)) }
        rect x="16" y=(TOP) width=(GRASS_WIDTH) height=(short(view.height)) rx="8" fill=(GRASS) {}
        path d=(markings::markings(&view)) fill="none" stroke="#a9bfa6" stroke-width="1.6" {}
        g fill="none" stroke-width="1.2" opacity=".35" {
            @if mode == Mode::Still { (players::runs(&view, Span::new(clip.span.first, shot))) }
        }
        (play(plan, &view, shot, mode))
        (legend(plan, &view, shot, mode))
    };
    svg(&headline, [WIDTH, TOP + view.height + FOOT], &content)
}

/// When the best route ends; with no route, the start.
fn moment_of_shot(plan: &AttackPlan, clip: &Clip) -> Moment {
    let shot = plan.best.route.last().map_or(clip.span.first, |shot| clip.moment(shot.time));
    shot.min(clip.span.last)
}

fn subtitle(plan: &AttackPlan) -> String {
    if plan.holder.is_some() {
        return "The chance that each pass arrives, and that the shot scores".into();
    }
    let best = carriers(&plan.best);
    match &plan.played {
        Some(played) => format!("Best: {best}.  Played: {} ({}).", carriers(played), total(played)),
        None => format!("Best: {best}."),
    }
}

/// The arrows, the players and the labels.
fn play(plan: &AttackPlan, view: &View<'_>, shot: Moment, mode: Mode) -> Markup {
    let legs = ball::legs(&plan.best, view.clip);
    let best_way = ball::whole_way(&legs);
    let best = Arrows::of_route(view, &legs, BEST);
    let played = plan.played.as_ref().map(|played| Arrows::of_route(view, &ball::legs(played, view.clip), PLAYED));
    let options = Arrows::of_options(view, &plan.options);
    // In a replay the arrows fade behind what moves.
    let opacity = if mode == Mode::Replay { ".55" } else { "1" };
    let shown = if mode == Mode::Replay { view.clip.span.first } else { shot };
    html! {
        g opacity=(opacity) {
            @if let Some(played) = played { (played.draw()) }
            (best.draw())
        }
        (options.draw())
        (touches(view, &legs))
        (players::markers(view, shown, mode))
        (labels::draw(best.labels.iter().chain(&options.labels), obstacles(view, shot, &best_way)))
        @if mode == Mode::Replay { (moving_balls(view, &best_way)) }
    }
}

/// A dot where each step of the best route begins.
fn touches(view: &View<'_>, legs: &[Leg<'_>]) -> Markup {
    html! {
        @for leg in legs {
            @if let Some(&start) = leg.way.first() {
                @let at = view.place(start);
                circle cx=(at.x) cy=(at.y) r="4.5" fill=(ORANGE) stroke="#fff" { title { (leg.step.from) } }
            }
        }
    }
}

/// What labels should not cover: the players at the shot, their names, and the best route.
fn obstacles(view: &View<'_>, shot: Moment, best_way: &[Point]) -> Vec<Point> {
    let mut obstacles = Vec::new();
    for at in view.clip.players().filter_map(|player| player.get(shot)) {
        let marker = view.place(at);
        obstacles.push(marker);
        obstacles.push(Point::new(marker.x, marker.y + NAME_DROP));
    }
    obstacles.extend(best_way.iter().step_by(2).map(|&at| view.place(at)));
    obstacles
}

/// The real ball and the best route's, which stays where it ends until the replay does.
fn moving_balls(view: &View<'_>, best_way: &[Point]) -> Markup {
    let clip = view.clip;
    let real = view.track_data(clip.span.moments().map(|moment| clip.ball.get(moment)));
    let moments = best_way.len().max(clip.span.count());
    let best = view.track_data((0..moments).map(|tick| best_way.get(tick).or(best_way.last()).copied()));
    html! {
        circle r="4.5" fill=(GREY) stroke="#fff" visibility="hidden" data-track=(real) {}
        circle r="6" fill=(ORANGE) stroke=(INK) stroke-width="1.5" visibility="hidden" data-track=(best) {}
    }
}

fn legend(plan: &AttackPlan, view: &View<'_>, shot: Moment, mode: Mode) -> Markup {
    let transform = format!("translate(18 {})", short(TOP + view.height + 22.0));
    html! {
        g transform=(transform) font-size="12.5" fill=(MUTED) {
            circle cx="8" r="7" fill=(BLUE) {}
            text x="21" y="4" { "attacker" }
            rect x="92" y="-6" width="12" height="12" rx="2" fill="#fff" stroke=(INK) stroke-width="2" {}
            text x="111" y="4" { "defender" }
            @if plan.holder.is_none() {
                path d="M184 0h26" stroke=(BEST.colour) stroke-width=(BEST.width) {}
                text x="216" y="4" { "best route (dotted: dribble; curved: lofted)" }
                @if plan.played.is_some() {
                    path d="M486 0h26" stroke=(PLAYED.colour) stroke-width=(PLAYED.width) {}
                    text x="518" y="4" { "played" }
                }
                @if mode == Mode::Still {
                    text x=(WIDTH - 36.0) y="4" text-anchor="end" {
                        "Players at the shot, " (when(plan, view.clip.time(shot))) ", with their runs"
                    }
                }
            }
        }
    }
}
