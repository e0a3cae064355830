//! Routes and options as arrows: straight for a pass or shot, curved for a lofted pass, and dotted for a dribble.

use super::ball::Leg;
use super::labels::{Label, Look};
use super::scene::Scene;
use super::view::{ORANGE, SLATE, View, path, tenths, translate};
use crate::attack::model::Point;
use crate::attack::{Action, Cause, Opening};
use crate::write::attack::decision::Reason;
use crate::write::attack::wording::{self, chance, step_value};
use maud::{Markup, html};

/// How far a lofted pass's control point lies off its line, as a share of its length.
const BEND: f64 = 0.18;
/// Pixels short of the end, where a marker may stand, at which an arrow's tip, shaft and barbs are.
const TIP: f64 = 7.0;
const SHAFT: f64 = 17.0;
const BARBS: f64 = 21.0;
/// Labels keep off a line by keeping off this many points of it.
const POINTS_A_LINE: u32 = 24;
/// More labels than this on one route would hide it.
const MOST_LABELS: usize = 6;

#[derive(Debug, Clone, Copy)]
pub(super) struct Pen {
    pub colour: &'static str,
    pub width: f64,
}

pub(super) const RECOMMENDED: Pen = Pen { colour: ORANGE, width: 4.0 };
pub(super) const PLAYED: Pen = Pen { colour: SLATE, width: 3.0 };
/// What comes before the decision, and what was played after it, is drawn so wide and so opaque.
const FAINT_WIDTH: f64 = 1.6;
const FAINT: &str = ".38";

/// All the arrows of a picture. Everything is in pixels.
#[derive(Default)]
pub(super) struct Arrows {
    faint: Vec<Markup>,
    bold: Vec<Markup>,
    /// Points along the bold ones.
    pub covered: Vec<Point>,
    pub labels: Vec<Label>,
}

struct Stroke {
    markup: Markup,
    /// Points along it; never empty.
    points: Vec<Point>,
}

impl Stroke {
    fn of(view: &View<'_>, leg: &Leg<'_>, pen: Pen) -> Self {
        match leg.step.action {
            Action::Dribble => dots(leg.way.iter().map(|&at| view.place(at)).collect(), pen),
            action => arrow(view.place(leg.start()), view.place(leg.end()), action, pen),
        }
    }

    /// Where its label may point, the best first.
    fn anchors(&self) -> Vec<Point> {
        [0.5, 0.3, 0.7].map(|share| self.points[(share * self.points.len() as f64) as usize]).to_vec()
    }
}

impl Arrows {
    pub(super) fn of(scene: &Scene<'_>, view: &View<'_>) -> Self {
        let mut arrows = Self::default();
        arrows.add_faint(view, &scene.recommended.before, ORANGE);
        arrows.add_faint(view, &scene.played.before, SLATE);
        arrows.add_faint(view, &scene.played.later, SLATE);
        arrows.add_played(scene, view);
        arrows.add_recommended(scene, view);
        for option in &scene.plan.options {
            arrows.add_option(scene, view, option);
        }
        arrows
    }

    pub(super) fn draw(&self) -> Markup {
        html! {
            g fill="none" {
                g opacity=(FAINT) { @for stroke in &self.faint { (stroke) } }
                @for stroke in &self.bold { (stroke) }
            }
        }
    }

    fn add_faint(&mut self, view: &View<'_>, legs: &[Leg<'_>], colour: &'static str) {
        self.faint.extend(legs.iter().map(|leg| Stroke::of(view, leg, Pen { colour, width: FAINT_WIDTH }).markup));
    }

    /// Gives the stroke's anchors.
    fn add_bold(&mut self, stroke: Stroke) -> Vec<Point> {
        let anchors = stroke.anchors();
        self.bold.push(stroke.markup);
        self.covered.extend(stroke.points);
        anchors
    }

    /// One label tells the played decision, and a cross marks where it lost the ball.
    fn add_played(&mut self, scene: &Scene<'_>, view: &View<'_>) {
        let Some(decision) = scene.decision.as_ref().filter(|decision| decision.reason != Reason::NoDifference) else {
            return;
        };
        let Some(course) = &decision.played else { return };
        let mut anchors = Vec::new();
        for leg in &scene.played.decided {
            anchors = self.add_bold(Stroke::of(view, leg, PLAYED));
        }
        let Some(end) = scene.played.decided.last().map(Leg::end).or(scene.ball()).map(|end| view.place(end)) else {
            return;
        };
        let is_taken = course.route.ends.is_some_and(|ends| ends.cause == Cause::BallLost);
        let (text, is_lost) = match course.spell().release {
            Some(step) if step.lost => (format!("{}, lost", wording::action(scene.plan, step)), true),
            Some(step) => (format!("{} {}", wording::action(scene.plan, step), step_value(step)), false),
            None if is_taken => ("ball lost".into(), true),
            None if anchors.is_empty() => return,
            None => ("dribble".into(), false),
        };
        if is_lost {
            self.bold.push(cross(end));
            self.covered.push(end);
        }
        if anchors.is_empty() {
            anchors.push(end);
        }
        self.labels.push(Label::new(&format!("played: {text}"), Look::Step(SLATE), anchors));
    }

    /// Passes and the shot are numbered. A dribble has a label only if it is all that there is.
    fn add_recommended(&mut self, scene: &Scene<'_>, view: &View<'_>) {
        let releases = scene.recommended.after().filter(|leg| leg.step.action != Action::Dribble).count();
        let mut number = 0;
        for leg in scene.recommended.after() {
            let anchors = self.add_bold(Stroke::of(view, leg, RECOMMENDED));
            let text = if leg.step.action == Action::Dribble {
                (releases == 0).then(|| "keep the ball".to_owned())
            } else {
                number += 1;
                let order = if releases > 1 { format!("{number}. ") } else { String::new() };
                let text = format!("{order}{} {}", wording::action(scene.plan, leg.step), step_value(leg.step));
                (number <= MOST_LABELS).then_some(text)
            };
            self.labels.extend(text.map(|text| Label::new(&text, Look::Step(ORANGE), anchors)));
        }
        let stays = scene.decision.is_some() && scene.recommended.after().next().is_none();
        if let Some(ball) = scene.ball().filter(|_| stays) {
            self.labels.push(Label::new("keep the ball", Look::Step(ORANGE), vec![view.place(ball)]));
        }
    }

    /// The likelier an option, the thicker its arrow. All start at one player, so each has its label at its end.
    fn add_option(&mut self, scene: &Scene<'_>, view: &View<'_>, option: &Opening) {
        let clip = scene.clip;
        let (target, name) = match clip.attacker(&option.to) {
            Some(receiver) if option.action != Action::Shot => {
                (clip.attackers[receiver].get(scene.moment), clip.attackers[receiver].label())
            }
            _ => (Some(clip.pitch.goal()), "shot".into()),
        };
        let (Some(ball), Some(target)) = (scene.ball(), target) else { return };
        let pen = Pen { colour: if option.offside { SLATE } else { ORANGE }, width: 1.0 + 2.5 * option.success };
        let stroke = arrow(view.place(ball), view.place(target), option.action, pen);
        let end_in_view = stroke.points.iter().copied().rfind(|&pixel| view.shows(pixel));
        self.add_bold(stroke);
        let value = if option.offside { "offside".into() } else { chance(option.success) };
        let text = format!("{}: {value}", Label::shortened(&name));
        self.labels.push(Label::new(&text, Look::Step(pen.colour), end_in_view.into_iter().collect()));
    }
}

fn cross(at: Point) -> Markup {
    html! { path transform=(translate(at)) d="M-6-6 6 6M-6 6 6-6" stroke=(SLATE) stroke-width="3.5" {} }
}

fn dots(points: Vec<Point>, pen: Pen) -> Stroke {
    // Every third point, and the last, is as smooth as the eye can tell.
    let kept = points.iter().step_by(3).chain(points.last()).copied();
    let markup = html! {
        path d=(path(kept)) stroke=(pen.colour) stroke-width=(pen.width + 0.8) stroke-dasharray="0.1 8"
            stroke-linecap="round" {}
    };
    Stroke { markup, points }
}

/// An arrow between two pixels, which stops short of the marker at its end.
fn arrow(from: Point, to: Point, action: Action, pen: Pen) -> Stroke {
    let across = to - from;
    let halfway = from.toward(to, 0.5);
    // A lofted pass bows toward the top of the picture, whichever way it goes.
    let bend = if action == Action::LongPass { BEND * across.x.signum() } else { 0.0 };
    let control = Point::new(halfway.x + bend * across.y, halfway.y - bend * across.x);
    let heading = (to - control) / to.distance(control).max(1e-6);
    // The head of a very short arrow shrinks, so as not to reach behind its start.
    let size = (across.length() / BARBS).min(1.0);
    let before_end = |back: f64, aside: f64| {
        let x = to.x - size * (back * heading.x + aside * heading.y);
        let y = to.y - size * (back * heading.y - aside * heading.x);
        format!("{} {}", tenths(x), tenths(y))
    };
    let shaft = format!("{}Q{} {} {}", path([from]), tenths(control.x), tenths(control.y), before_end(SHAFT, 0.0));
    let spread = 2.5 + pen.width;
    let head = format!("M{}L{}L{}z", before_end(TIP, 0.0), before_end(BARBS, spread), before_end(BARBS, -spread));
    let markup = html! {
        path d=(shaft) stroke=(pen.colour) stroke-width=(tenths(pen.width)) {}
        path d=(head) fill=(pen.colour) {}
    };
    let along = |point: u32| {
        let share = f64::from(point) / f64::from(POINTS_A_LINE);
        from.toward(control, share).toward(control.toward(to, share), share)
    };
    Stroke { markup, points: (0..=POINTS_A_LINE).map(along).collect() }
}
