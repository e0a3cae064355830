//! The pitch at the moment of the decision, cropped to the play. This file lays its parts over each other.
//!
//! | file | holds |
//! | --- | --- |
//! | `scene` | What is shown, in metres |
//! | `ball` | Where the ball goes on a route |
//! | `view` | The crop, and from metres to pixels |
//! | `markings` | The lines of the pitch |
//! | `arrows` | Routes and options |
//! | `players` | Markers, names and runs |
//! | `labels` | Where each label fits |
//! | `caption`, `legend` | What is above and below the pitch |

mod arrows;
mod ball;
mod caption;
mod labels;
mod legend;
mod markings;
mod players;
mod scene;
mod view;

use crate::attack::AttackPlan;
use crate::attack::model::{Attacker, Clip, Point, Span};
use crate::write::markup::{INK, svg};
use arrows::Arrows;
use caption::Caption;
use labels::{Label, Layout};
use maud::{Markup, html};
use players::Marker;
use scene::{Mode, Scene};
use view::{BORDER, CHALK, GRASS, GRASS_WIDTH, View, WIDTH, translate};

pub(in crate::write) use view::{ORANGE, SLATE};

pub(in crate::write) fn still(plan: &AttackPlan, clip: &Clip, title: &str) -> Markup {
    let scene = Scene::of(plan, clip);
    draw(&scene, title, Mode::Still)
}

/// The picture with a slider, which the script in `web/js/replay.js` brings to life. It opens at the decision.
pub(in crate::write) fn replay(plan: &AttackPlan, clip: &Clip, title: &str) -> Markup {
    let scene = Scene::of(plan, clip);
    let span = span(&scene, Mode::Replay);
    html! {
        div.replay {
            (draw(&scene, title, Mode::Replay))
            div.controls {
                button type="button" data-play { "Play" }
                button type="button" data-decision { "Decision" }
                input type="range" aria-label="Time" min="0" max=(span.last.since(span.first))
                    value=(scene.moment.since(span.first)) data-begins=(clip.time(span.first)) autocomplete="off";
                output {}
            }
            p.note { "The white ball is the real one, and the orange ball follows the model's route." }
        }
    }
}

/// The moments that a picture has. A replay runs on until the last shot has reached the goal.
fn span(scene: &Scene<'_>, mode: Mode) -> Span {
    match mode {
        Mode::Still => Span::new(scene.moment, scene.moment),
        Mode::Replay => Span::new(scene.clip.span.first, scene.clip.span.last + ball::SHOT_TICKS),
    }
}

fn draw(scene: &Scene<'_>, title: &str, mode: Mode) -> Markup {
    let in_view = if mode == Mode::Replay { scene.whole_play() } else { scene.focus() };
    let view = View::round(scene.clip, &in_view);
    let caption = Caption::of(scene, title);
    let height = caption.height + view.height + legend::HEIGHT;
    // A white frame hides what is beyond the crop. A clipping path would need an id, and a page has many pictures.
    // It runs a pixel past each edge, where lines would else show through when the picture is scaled.
    let outside = format!("M-1-1H{}V{}H-1z", WIDTH + 1.0, height + 1.0);
    let frame = format!("{outside}M{BORDER} {}h{GRASS_WIDTH}v{}H{BORDER}z", caption.height, view.height);
    let content = html! {
        g transform=(translate(Point::new(BORDER, caption.height))) text-anchor="middle" {
            rect width=(GRASS_WIDTH) height=(view.height) fill=(GRASS) {}
            path d=(markings::markings(&view)) fill="none" stroke=(CHALK) stroke-width="2" {}
            (play(scene, &view, mode))
        }
        path d=(frame) fill="#fff" fill-rule="evenodd" {}
        (caption.markup)
        g transform=(translate(Point::new(BORDER, caption.height + view.height))) { (legend::draw(scene, &view, mode)) }
    };
    svg(title, [WIDTH, height], &content)
}

/// The arrows, the players and the labels. What has `data-still` holds only at the moment shown, so a replay hides it
/// at other times.
fn play(scene: &Scene<'_>, view: &View<'_>, mode: Mode) -> Markup {
    let span = span(scene, mode);
    let tick = scene.moment.since(span.first);
    let arrows = Arrows::of(scene, view);
    let named = players::named(scene, view);
    let markers = players::markers(scene, span, &named);

    let now = markers.iter().filter_map(|marker| marker.pixel(view, tick));
    let later = players::later_places(scene).into_iter().map(|at| view.place(at));
    let lines = arrows.covered.iter().copied().chain(markings::goal_mouth(view));
    let mut layout = Layout::new(view, now.chain(later), lines.collect());
    if let Some(ball) = scene.ball() {
        layout.keep_clear(view.place(ball), players::HALO_RADIUS + 1.0);
    }
    let name = |&player: &Attacker| players::name(scene, view, &scene.clip.attackers[player]);
    let names: Vec<Label> = named.iter().filter_map(name).collect();
    let labels: Vec<Markup> = names.iter().chain(&arrows.labels).map(|label| layout.put(label)).collect();
    html! {
        g data-still="" { (players::movements(scene, view)) }
        (arrows.draw())
        g data-still="" { @for label in labels { (label) } }
        @for marker in &markers { (marker.draw(view, tick)) }
        @if mode == Mode::Replay { @for ball in balls(scene, span) { (ball.draw(view, tick)) } }
    }
}

/// The real ball and the recommended route's. Each is drawn a little off its place, so as not to hide a shirt.
fn balls(scene: &Scene<'_>, span: Span) -> Vec<Marker> {
    let shape = |fill: &str, x: i32| html! { circle cx=(x) cy="8" r="5" fill=(fill) stroke=(INK) {} };
    let mut balls = vec![Marker::new(shape("#fff", -5), players::track(&scene.clip.ball, span))];
    if let Some(decision) = &scene.decision {
        balls.push(Marker::new(shape(ORANGE, 5), ball::track(decision.recommended.route, scene.clip, span)));
    }
    balls
}
