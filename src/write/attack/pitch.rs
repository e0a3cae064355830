//! The pitch with runs, passes and chances. As a replay, each marker also carries its track.

use super::{action, line, total, value};
use crate::attack::clip::{Clip, HALF_GOAL, Point, Track, between, minus, norm};
use crate::attack::{Action, AttackPlan, Route, Step};
use crate::write::Document;
use crate::write::markup::{BLUE, INK, MUTED, short, svg};
use maud::{Markup, html};

const WIDTH: f64 = 960.0;
const TOP: f64 = 74.0;
const ORANGE: &str = "#d55e00";
const GREY: &str = "#78828f";
const GRASS: &str = "#eef5ec";

/// The pitch as it lies in the picture, the same way round as in the file.
struct View<'a> {
    clip: &'a Clip,
    scale: f64,
    height: f64,
}

impl View<'_> {
    fn place(&self, [x, y]: Point) -> Point {
        let turn = if self.clip.leftward { -self.scale } else { self.scale };
        [short(WIDTH / 2.0 + turn * x), short(TOP + self.height / 2.0 - turn * y)]
    }

    fn path(&self, points: impl IntoIterator<Item = Option<Point>>) -> String {
        let mut pen = 'M';
        let draw = |point: Option<Point>| {
            let command = std::mem::replace(&mut pen, if point.is_some() { 'L' } else { 'M' });
            point.map(|point| self.place(point)).map(|[x, y]| format!("{command}{x} {y}"))
        };
        points.into_iter().filter_map(draw).collect()
    }

    fn lines(&self) -> String {
        let [length, width] = self.clip.pitch.map(|side| side / 2.0);
        let arc = |x: f64, radius: f64, from: f64, to: f64| {
            self.path(
                (0..=40)
                    .map(|at| from + (to - from) * f64::from(at) / 40.0)
                    .map(|turn| Some([x + radius * turn.cos(), radius * turn.sin()])),
            )
        };
        let end = |side: f64| {
            let area = |depth: f64, half: f64| {
                self.path(
                    [[0.0, half], [depth, half], [depth, -half], [0.0, -half]]
                        .map(|[x, y]| Some([side * (length - x), y])),
                )
            };
            let (spot, facing) = (side * (length - 11.0), if side > 0.0 { std::f64::consts::PI } else { 0.0 });
            [
                area(0.0, width),
                area(16.5, width.min(20.16)),
                area(5.5, width.min(9.16)),
                area(-2.0, HALF_GOAL),
                arc(spot, 0.15, 0.0, 6.3),
                arc(spot, 9.15, facing - 0.926, facing + 0.926),
            ]
            .concat()
        };
        let straight = |from: Point, to: Point| self.path([Some(from), Some(to)]);
        let sides = [-width, width].map(|y| straight([-length, y], [length, y])).concat();
        [end(1.0), end(-1.0), sides, straight([0.0, -width], [0.0, width]), arc(0.0, 9.15, 0.0, 6.3)].concat()
    }

    /// The ball's way during a step, moment by moment.
    fn flight(&self, step: &Step) -> Option<Vec<Point>> {
        let clip = self.clip;
        let (first, from) = (clip.moment(step.time), &clip.attackers[clip.attacker(&step.from)?]);
        let last = clip.moment(step.arrives).min(clip.ball.at.len().saturating_sub(1));
        let start = from.get(first)?;
        Some(match step.action {
            Action::Dribble => (first..=last).filter_map(|moment| from.get(moment)).collect(),
            Action::Shot => (0..=6).map(|at| between(start, clip.goal(), f64::from(at) / 6.0)).collect(),
            _ => {
                let end =
                    (first..=last).rev().find_map(|moment| clip.attackers[clip.attacker(&step.to)?].get(moment))?;
                let moments = last.saturating_sub(first).max(1);
                (0..=moments).map(|at| between(start, end, at as f64 / moments as f64)).collect()
            }
        })
    }

    /// A straight or lofted arrow that stops short of the marker at its end.
    fn arrow(&self, from: Point, to: Point, lofted: bool, colour: &str, width: f64) -> (Markup, Point) {
        let (from, to) = (self.place(from), self.place(to));
        let ([dx, dy], middle) = (minus(to, from), between(from, to, 0.5));
        let bend = if lofted { 0.18 * dx.signum() } else { 0.0 };
        let control = [middle[0] + bend * dy, middle[1] - bend * dx];
        let heading = minus(to, control).map(|part| part / norm(minus(to, control)).max(1e-6));
        let back = |distance: f64, aside: f64| {
            format!(
                "{} {}",
                short(to[0] - distance * heading[0] - aside * heading[1]),
                short(to[1] - distance * heading[1] + aside * heading[0])
            )
        };
        let arrow = html! {
            path d={ "M" (from[0]) " " (from[1]) "Q" (short(control[0])) " " (short(control[1])) " " (back(18.0, 0.0)) } fill="none" stroke=(colour) stroke-width=(width) {}
            path d={ "M" (back(9.0, 0.0)) "L" (back(21.0, 2.0 + width)) "L" (back(21.0, -2.0 - width)) "z" } fill=(colour) {}
        };
        (arrow, between(middle, control, 0.5))
    }

    /// A route's arrows, and where each step's label goes.
    fn route<'b>(&self, route: &'b Route, colour: &str, width: f64) -> (Markup, Vec<(Point, &'b Step)>) {
        let (mut parts, mut labels) = (Vec::new(), Vec::new());
        for (step, way) in
            route.route.iter().filter_map(|step| Some((step, self.flight(step).filter(|way| !way.is_empty())?)))
        {
            let (part, middle) = match step.action {
                Action::Dribble => {
                    let dots = html! { path d=(self.path(way.iter().copied().map(Some))) fill="none" stroke=(colour) stroke-width=(width + 0.5) stroke-dasharray="0.1 7" stroke-linecap="round" {} };
                    (dots, self.place(way[way.len() / 2]))
                }
                action => self.arrow(way[0], way[way.len() - 1], action == Action::LongPass, colour, width),
            };
            parts.push(part);
            labels.push((middle, step));
        }
        (html! { @for part in parts { (part) } }, labels)
    }

    fn track(&self, points: impl Iterator<Item = Option<Point>>) -> String {
        points
            .map(|point| {
                point.map_or(String::new(), |point| self.place(point).map(|part| format!("{part:.0}")).join(","))
            })
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn marker(&self, track: &Track, attacks: bool, moment: usize, replay: bool) -> Markup {
        let name = track.shirt.as_ref().unwrap_or(&track.name);
        let inside = name.chars().count() <= 2;
        let moments = self.clip.span[0]..=self.clip.span[1];
        let at = track.get(moment).map(|at| self.place(at));
        html! {
            g transform=[at.map(|[x, y]| format!("translate({x} {y})"))] visibility=[at.is_none().then_some("hidden")]
                data-track=[replay.then(|| self.track(moments.map(|moment| track.get(moment))))] text-anchor="middle" {
                @if attacks {
                    circle r="9" fill=(BLUE) stroke="#fff" stroke-width="1.5" {}
                    @if inside { text y="3.5" font-size="10" font-weight="700" fill="#fff" { (name) } }
                    @if !inside || track.shirt.is_some() { text y="22" font-size="11" font-weight="600" fill=(BLUE) stroke=(GRASS) stroke-width="3" paint-order="stroke" { (track.name) } }
                } @else {
                    rect x="-6.5" y="-6.5" width="13" height="13" rx="2" fill="#fff" stroke=(INK) stroke-width="2" {}
                }
            }
        }
    }
}

/// Small labels, each moved off its line to where it covers no earlier label or marker.
fn labels(wanted: Vec<(Point, String)>, mut taken: Vec<Point>, colour: &str) -> Markup {
    let placed = wanted.into_iter().map(|([x, y], text)| {
        let half = 3.3 * text.chars().count() as f64 + 6.0;
        let spot = |[dx, dy]: Point| [(x + dx * half).max(half + 18.0).min(WIDTH - half - 18.0), (y + dy).max(TOP + 11.0)];
        let spots = [21.0, 40.0, 59.0].into_iter().flat_map(|far| [[0.0, -far], [0.0, far], [1.3, 21.0 - far], [-1.3, 21.0 - far], [1.0, far], [-1.0, far]]).map(spot);
        let covered = |spot: &Point| taken.iter().filter(|other| (other[0] - spot[0]).abs() < half + 9.0 && (other[1] - spot[1]).abs() < 17.0).count();
        let at = spots.min_by_key(covered).unwrap_or([x, y]);
        taken.extend([-half + 8.0, 0.0, half - 8.0].map(|dx| [at[0] + dx, at[1]]));
        html! {
            path d={ "M" (short(x)) " " (short(y)) "L" (short(at[0])) " " (short(at[1])) } stroke=(colour) stroke-width=".8" {}
            rect x=(short(at[0] - half)) y=(short(at[1] - 9.0)) width=(short(2.0 * half)) height="18" rx="9" fill="#fff" stroke=(colour) {}
            text x=(short(at[0])) y=(short(at[1] + 4.0)) font-size="11.5" font-weight="600" text-anchor="middle" { (text) }
        }
    });
    html! { @for label in placed { (label) } }
}

pub(super) fn draw(plan: &AttackPlan, clip: &Clip, replay: bool) -> Markup {
    let ([length, width], start) = (clip.pitch, clip.span[0]);
    let last = clip.span[1].min(clip.ball.at.len().saturating_sub(1));
    let end = plan.best.route.last().map_or(start, |shot| clip.moment(shot.time)).min(last);
    let scale = ((WIDTH - 32.0) / (length + 6.0)).min(600.0 / (width + 6.0));
    let view = View { clip, scale, height: scale * (width + 6.0) };
    let (best, steps) = view.route(&plan.best, ORANGE, 3.5);
    let played = plan.played.as_ref().map(|played| view.route(played, GREY, 2.0).0);
    let players =
        || clip.defenders.iter().map(|track| (track, false)).chain(clip.attackers.iter().map(|track| (track, true)));
    let ball_at = clip.attackers.get(clip.holder).and_then(|holder| holder.get(start));

    let mut wanted: Vec<(Point, String)> = (1..)
        .zip(steps)
        .map(|(number, (at, step))| {
            (at, format!("{number} {} {}", action(step.action, true), value(None, step.success)))
        })
        .collect();
    let mut options = Vec::new();
    for option in &plan.options {
        let target = clip
            .attacker(&option.to)
            .filter(|_| option.action != Action::Shot)
            .map_or(Some(clip.goal()), |to| clip.attackers[to].get(start));
        let Some((from, to)) = ball_at.zip(target) else { continue };
        let (arrow, middle) = view.arrow(
            from,
            to,
            option.action == Action::LongPass,
            if option.offside { GREY } else { ORANGE },
            1.0 + 2.5 * option.success,
        );
        options.push(arrow);
        wanted.push((
            between(middle, view.place(to), 0.4),
            if option.offside { "offside".into() } else { value(None, Some(option.success)) },
        ));
    }
    let mut taken: Vec<Point> = players()
        .filter_map(|(track, _)| track.get(end))
        .map(|at| view.place(at))
        .flat_map(|[x, y]| [[x, y], [x, y + 14.0]])
        .collect();
    let mut best_ball: Vec<Option<Point>> = Vec::new();
    for way in plan.best.route.iter().filter_map(|step| view.flight(step)) {
        best_ball.pop();
        best_ball.extend(way.into_iter().map(Some));
    }
    taken.extend(best_ball.iter().step_by(2).flatten().map(|&at| view.place(at)));
    best_ball.resize(best_ball.len().max((last + 1).saturating_sub(start)), best_ball.last().copied().flatten());

    let subtitle = match (&plan.played, &plan.holder) {
        (_, Some(_)) => "The chance that each pass arrives, and that the shot scores".into(),
        (Some(played), _) => format!("Best: {}.  Played: {} ({}).", line(&plan.best), line(played), total(played)),
        (None, _) => format!("Best: {}.", line(&plan.best)),
    };
    let bottom = TOP + view.height;
    let content = html! {
        text x="18" y="34" font-size="21" font-weight="700" { (plan.headline().trim_end_matches('.')) }
        text x="18" y="57" font-size="14" fill=(MUTED) { (subtitle) }
        rect x="16" y=(TOP) width=(WIDTH - 32.0) height=(short(view.height)) rx="8" fill=(GRASS) {}
        path d=(view.lines()) fill="none" stroke="#a9bfa6" stroke-width="1.6" {}
        g fill="none" stroke-width="1.2" opacity=".35" {
            @for (track, attacks) in players().filter(|_| !replay) { path d=(view.path((start..=end).map(|moment| track.get(moment)))) stroke=(if attacks { BLUE } else { INK }) {} }
        }
        g opacity=(if replay { ".55" } else { "1" }) { @if let Some(played) = played { (played) } (best) }
        @for option in options { (option) }
        @for (step, at) in plan.best.route.iter().filter_map(|step| Some((step, view.place(*view.flight(step)?.first()?)))) {
            circle cx=(at[0]) cy=(at[1]) r="4.5" fill=(ORANGE) stroke="#fff" { title { (step.from) } }
        }
        @for (track, attacks) in players() { (view.marker(track, attacks, if replay { start } else { end }, replay)) }
        (labels(wanted, taken, ORANGE))
        @if replay {
            circle r="4.5" fill=(GREY) stroke="#fff" visibility="hidden" data-track=(view.track((start..=last).map(|moment| clip.ball.get(moment)))) {}
            circle r="6" fill=(ORANGE) stroke=(INK) stroke-width="1.5" visibility="hidden" data-track=(view.track(best_ball.into_iter())) {}
        }
        g transform={ "translate(18 " (short(bottom + 22.0)) ")" } font-size="12.5" fill=(MUTED) {
            circle cx="8" r="7" fill=(BLUE) {} text x="21" y="4" { "attacker" }
            rect x="92" y="-6" width="12" height="12" rx="2" fill="#fff" stroke=(INK) stroke-width="2" {} text x="111" y="4" { "defender" }
            @if plan.holder.is_none() {
                path d="M184 0h26" stroke=(ORANGE) stroke-width="3.5" {} text x="216" y="4" { "best route (dotted: dribble; curved: lofted)" }
                @if plan.played.is_some() { path d="M486 0h26" stroke=(GREY) stroke-width="2" {} text x="518" y="4" { "played" } }
                @if !replay { text x=(WIDTH - 36.0) y="4" text-anchor="end" { "Players at the shot, " (plan.when(clip.time(end))) ", with their runs" } }
            }
        }
    };
    svg(&plan.headline(), [WIDTH, bottom + 42.0], &content)
}
