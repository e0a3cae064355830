//! Routes and options as arrows: straight for a pass or shot, curved for a lofted pass, and dotted for a dribble.

use super::ball::Leg;
use super::labels::Label;
use super::view::{GREY, ORANGE, View};
use crate::attack::model::Point;
use crate::attack::{Action, Opening};
use crate::write::attack::wording::{action_on_pitch, chance, value};
use crate::write::markup::short;
use maud::{Markup, html};

/// How far a lofted pass's control point lies off its line, as a share of its length.
const BEND: f64 = 0.18;
/// Pixels short of the end, where a marker stands, at which an arrow's tip, shaft and barbs are.
const TIP: f64 = 9.0;
const SHAFT: f64 = 18.0;
const BARBS: f64 = 21.0;
/// All options start at one player, so their labels go this share of the way from the middle to the end.
const LABEL_SHIFT: f64 = 0.4;

#[derive(Debug, Clone, Copy)]
pub(super) struct Pen {
    pub colour: &'static str,
    pub width: f64,
}

pub(super) const BEST: Pen = Pen { colour: ORANGE, width: 3.5 };
pub(super) const PLAYED: Pen = Pen { colour: GREY, width: 2.0 };

/// Some arrows, and the label that each would like.
#[derive(Default)]
pub(super) struct Arrows {
    strokes: Vec<Markup>,
    pub labels: Vec<Label>,
}

struct Stroke {
    markup: Markup,
    /// In pixels.
    middle: Point,
}

impl Arrows {
    pub(super) fn of_route(view: &View<'_>, legs: &[Leg<'_>], pen: Pen) -> Self {
        let mut arrows = Self::default();
        for Leg { step, way } in legs {
            let (Some(&from), Some(&to)) = (way.first(), way.last()) else { continue };
            let stroke = match step.action {
                Action::Dribble => dots(view, way, pen),
                action => arrow(view.place(from), view.place(to), action, pen),
            };
            let number = arrows.strokes.len() + 1;
            let text = format!("{number} {} {}", action_on_pitch(step.action), value(None, step.success));
            arrows.strokes.push(stroke.markup);
            arrows.labels.push(Label { anchor: stroke.middle, text });
        }
        arrows
    }

    /// The likelier an option, the thicker its arrow.
    pub(super) fn of_options(view: &View<'_>, options: &[Opening]) -> Self {
        let clip = view.clip;
        let mut arrows = Self::default();
        let Some(ball) = clip.attackers.get(clip.holder).and_then(|holder| holder.get(clip.span.first)) else {
            return arrows;
        };
        for option in options {
            let target = match clip.attacker(&option.to) {
                Some(receiver) if option.action != Action::Shot => clip.attackers[receiver].get(clip.span.first),
                _ => Some(clip.pitch.goal()),
            };
            let Some(target) = target.map(|target| view.place(target)) else { continue };
            let pen = Pen { colour: if option.offside { GREY } else { ORANGE }, width: 1.0 + 2.5 * option.success };
            let stroke = arrow(view.place(ball), target, option.action, pen);
            let text = if option.offside { "offside".into() } else { chance(option.success) };
            arrows.strokes.push(stroke.markup);
            arrows.labels.push(Label { anchor: stroke.middle.toward(target, LABEL_SHIFT), text });
        }
        arrows
    }

    pub(super) fn draw(&self) -> Markup {
        html! { @for stroke in &self.strokes { (stroke) } }
    }
}

fn dots(view: &View<'_>, way: &[Point], pen: Pen) -> Stroke {
    let markup = html! {
        path d=(view.line(way.iter().copied())) fill="none" stroke=(pen.colour) stroke-width=(pen.width + 0.5)
            stroke-dasharray="0.1 7" stroke-linecap="round" {}
    };
    Stroke { markup, middle: view.place(way[way.len() / 2]) }
}

/// An arrow between two pixels, which stops short of the marker at its end.
fn arrow(from: Point, to: Point, action: Action, pen: Pen) -> Stroke {
    let across = to - from;
    let halfway = from.toward(to, 0.5);
    // A lofted pass bows toward the top of the picture, whichever way it goes.
    let bend = if action == Action::LongPass { BEND * across.x.signum() } else { 0.0 };
    let control = Point::new(halfway.x + bend * across.y, halfway.y - bend * across.x);
    let heading = (to - control) / to.distance(control).max(1e-6);
    let before_end = |back: f64, aside: f64| {
        let x = to.x - back * heading.x - aside * heading.y;
        let y = to.y - back * heading.y + aside * heading.x;
        format!("{} {}", short(x), short(y))
    };
    let shaft = format!("M{} {}Q{} {} {}", from.x, from.y, short(control.x), short(control.y), before_end(SHAFT, 0.0));
    let spread = 2.0 + pen.width;
    let head = format!("M{}L{}L{}z", before_end(TIP, 0.0), before_end(BARBS, spread), before_end(BARBS, -spread));
    let markup = html! {
        path d=(shaft) fill="none" stroke=(pen.colour) stroke-width=(pen.width) {}
        path d=(head) fill=(pen.colour) {}
    };
    Stroke { markup, middle: halfway.toward(control, 0.5) }
}
