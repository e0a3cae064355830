//! What is below the pitch: a key to the marks that the picture has, and a small pitch that shows the part in view.

use super::arrows::{PLAYED, Pen, RECOMMENDED};
use super::players::{RUN_DASHES, ghost, halo, later_square, reception, square};
use super::scene::{Mode, Scene};
use super::view::{BORDER, CHALK, GRASS, GRASS_WIDTH, View, tenths, translate};

use crate::attack::Action;
use crate::attack::model::Point;
use crate::write::lettering::ems;
use crate::write::markup::{BLUE, INK, MUTED};
use maud::{Markup, html};

/// In pixels.
pub(super) const HEIGHT: f64 = 84.0;
const FONT_SIZE: f64 = 12.0;
const ROW_HEIGHT: f64 = 22.0;
const MARK_WIDTH: f64 = 30.0;
const SMALL_PITCH: [f64; 2] = [96.0, 62.0];

/// It is drawn from the bottom left of the grass.
pub(super) fn draw(scene: &Scene<'_>, view: &View<'_>, mode: Mode) -> Markup {
    let mut at = Point::new(0.0, ROW_HEIGHT - 3.0);
    let mut entries = Vec::new();
    for (mark, text) in keys(scene, mode) {
        let width = MARK_WIDTH + FONT_SIZE * ems(text) + 8.0;
        if at.x + width > GRASS_WIDTH - SMALL_PITCH[0] - BORDER {
            at = Point::new(0.0, at.y + ROW_HEIGHT);
        }
        entries.push(html! {
            g transform=(translate(Point::new(at.x + 12.0, at.y))) {
                (mark)
                text x=(MARK_WIDTH - 13.0) y="4" { (text) }
            }
        });
        at.x += width;
    }
    html! {
        g font-size=(FONT_SIZE) fill=(MUTED) { @for entry in entries { (entry) } }
        (small_pitch(view))
    }
}

fn keys(scene: &Scene<'_>, mode: Mode) -> Vec<(Markup, &'static str)> {
    let line = |shape: &str, pen: Pen| html! { path d=(shape) fill="none" stroke=(pen.colour) stroke-width="3" {} };
    let attacker = html! { circle r="7" fill=(BLUE) {} };
    let holder = html! { g transform="scale(.7)" { (halo()) circle r="10" fill=(BLUE) {} } };
    let dots = html! {
        path d="M-10 0h22" stroke=(RECOMMENDED.colour) stroke-width="4" stroke-dasharray="0.1 7"
            stroke-linecap="round" {}
    };
    let run = html! {
        path d="M-12 0h14" stroke=(BLUE) stroke-width="1.4" stroke-dasharray=(RUN_DASHES) {}
        g transform="translate(6)" { (reception()) }
    };
    let percent = html! { text x="-2" y="4" font-weight="700" fill=(RECOMMENDED.colour) { "%" } };
    let has = |action: Action| {
        scene.main_legs().any(|leg| leg.step.action == action)
            || scene.plan.options.iter().any(|option| option.action == action)
    };
    let has_routes = scene.decision.is_some();
    let has_faint =
        [&scene.recommended.before, &scene.played.before, &scene.played.later].iter().any(|legs| !legs.is_empty());
    let reacts = match mode {
        Mode::Still => scene.reactions_at(scene.moment).next().is_some(),
        Mode::Replay => !scene.reactions.is_empty(),
    };
    let keys = [
        (true, attacker, "attacker"),
        (true, holder, "on the ball"),
        (true, square("#fff"), "defender"),
        (reacts, square(INK), "defender, reacting"),
        (reacts, ghost(), "as recorded"),
        (scene.reactions_to_shot().next().is_some(), later_square(), "reacting, at the shot"),
        (has_routes && (has(Action::Pass) || has(Action::LongPass)), run, "run to the ball"),
        (has(Action::Dribble), dots, "dribble"),
        (has(Action::LongPass), line("M-12 4Q0-10 12 4", RECOMMENDED), "lofted"),
        (has_faint, html! { g opacity=".3" { (line("M-12 0h24", PLAYED)) } }, "earlier or later"),
        (has_routes && scene.main_legs().any(|leg| leg.step.action != Action::Dribble), percent, "that step alone"),
    ];
    keys.into_iter().filter(|(is_used, ..)| *is_used).map(|(_, mark, text)| (mark, text)).collect()
}

/// The whole pitch, with the part in view shaded and an arrow for the way that the attack runs.
fn small_pitch(view: &View<'_>) -> Markup {
    let [width, height] = SMALL_PITCH;
    let pitch = view.clip.pitch;
    let side = if view.clip.leftward { -1.0 } else { 1.0 };
    // From metres right of the view's centre, or below it.
    let x = |metres: f64| tenths(width * (0.5 + (metres + side * view.centre.x) / pitch.length).clamp(0.0, 1.0));
    let y = |metres: f64| tenths(height * (0.5 + (metres - side * view.centre.y) / pitch.width).clamp(0.0, 1.0));
    let half = Point::new(GRASS_WIDTH, view.height) / (2.0 * view.scale);
    let shown = format!("M{} {}H{}V{}H{}z", x(-half.x), y(-half.y), x(half.x), y(half.y), x(-half.x));
    let lines = format!("M{} 0v{height}M0 13h15v36H0M{width} 13h-15v36h15", width / 2.0);
    html! {
        g transform=(translate(Point::new(GRASS_WIDTH - width, 10.0))) fill="none" {
            path d=(shown) fill=(GRASS) stroke=(MUTED) {}
            g stroke=(CHALK) { rect width=(width) height=(height) {} path d=(lines) {} }
            path transform={ "translate(" (width / 2.0) " " (height / 2.0) ") scale(" (side) ")" }
                d="M-12 0h24m-6-5 6 5-6 5" stroke=(BLUE) stroke-width="2" {}
        }
    }
}
