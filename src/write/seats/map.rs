//! The seat map. Every state differs in lightness or shape as well as colour, and versions carry their numbers.

use super::{Hall, Mark};
use crate::seats::{Front, Layout, Shape};
use crate::write::markup::{BLUE, INK, MUTED, short, svg};
use maud::{Markup, html};

const CELL: [f64; 2] = [36.0, 36.0];
const MARGIN: f64 = 16.0;
const LEAST_WIDTH: f64 = 620.0;
/// Fill and text colours from Okabe and Ito's palette for the colour-blind, in alternating lightness.
const VERSIONS: [(&str, &str); 6] =
    [(BLUE, "#fff"), ("#f0e442", INK), ("#b34700", "#fff"), ("#8fd0f5", INK), ("#00704f", "#fff"), ("#e8b4d0", INK)];

/// A seat centred on the origin.
fn seat(mark: Mark<'_>, has_students: bool, label: &str, tag: &str) -> Markup {
    let version = if let Mark::Taken(given) = mark { given.version } else { None };
    let (colour, on_colour) =
        VERSIONS[version.map_or(0, |version| version.saturating_sub(1) as usize % VERSIONS.len())];
    let (fill, stroke, ink) = match mark {
        Mark::Taken(_) => (colour, INK, on_colour),
        Mark::Safe if !has_students => (colour, INK, on_colour),
        Mark::Safe | Mark::Spare => ("#fff", BLUE, INK),
        Mark::Empty | Mark::Broken => ("#eef0f3", "none", "#7a8492"),
    };
    let below = version.map_or(String::new(), |version| format!("v{version} ")) + tag;
    let size = short((46.0 / label.chars().count() as f64).min(12.0));
    html! {
        rect x="-16" y="-15" width="32" height="30" rx="6" fill=(fill) stroke=(stroke) stroke-dasharray=[(mark == Mark::Spare).then_some("4 3")] {}
        @if mark == Mark::Broken {
            path d="M-8-8L8 8M8-8L-8 8" stroke=(INK) stroke-width="2" {}
        } @else {
            text y=(if below.is_empty() { 4 } else { -1 }) font-size=(size) fill=(ink) font-weight=[(stroke == INK).then_some(700)] { (label) }
            @if !below.is_empty() { text y="11" font-size="10" fill=(ink) { (below.trim_end()) } }
        }
    }
}

fn legend(hall: &Hall<'_>) -> Markup {
    let safe = if hall.has_students { "safe, free" } else { "usable" };
    let taken = hall
        .marks
        .iter()
        .copied()
        .filter(|mark| matches!(mark, Mark::Taken(_)))
        .min_by_key(|mark| if let Mark::Taken(given) = mark { given.version } else { None });
    let others = [(Mark::Safe, safe), (Mark::Spare, "spare"), (Mark::Empty, "keep empty"), (Mark::Broken, "broken")];
    let entries = taken
        .map(|mark| (mark, "student"))
        .into_iter()
        .chain(others.into_iter().filter(|(mark, _)| hall.marks.contains(mark)));
    html! {
        @for (at, (mark, meaning)) in entries.enumerate() {
            g transform={ "translate(" (10 + 105 * at) " 0)" } {
                g transform="scale(.6)" text-anchor="middle" { (seat(mark, hall.has_students, "", "")) }
                text x="15" y="4" font-size="12" fill=(MUTED) { (meaning) }
            }
        }
    }
}

/// One room without a heading, and its size.
pub(super) fn room(hall: &Hall<'_>) -> (Markup, [f64; 2]) {
    let (room, shape) = (hall.room, Shape::new(hall.room));
    // Seats on a curve are not turned, so they need a little more room.
    let stretch = if room.layout == Layout::List {
        [1.14, 1.14 * (shape.spacing.depth / shape.spacing.width).clamp(1.0, 1.5)]
    } else {
        [1.0; 2]
    };
    let places: Vec<Option<[f64; 2]>> = room
        .seats
        .iter()
        .map(|seat| seat.at.map(|at| [0, 1].map(|axis| [at.x / shape.spacing.width, at.y / shape.spacing.depth][axis] * CELL[axis] * stretch[axis])))
        .collect();
    let end =
        |axis: usize, pick: fn(f64, f64) -> f64| places.iter().flatten().map(|at| at[axis]).reduce(pick).unwrap_or(0.0);
    let (origin, span) = (
        [0, 1].map(|axis| end(axis, f64::min)),
        [0, 1].map(|axis| end(axis, f64::max) - end(axis, f64::min) + CELL[axis]),
    );
    let width = (span[0] + 2.0 * MARGIN).max(LEAST_WIDTH);
    let (top, front) = if room.settings.front == Front::Top { (44.0, 6.0) } else { (6.0, span[1] + 18.0) };
    let per_line = ((width - 2.0 * MARGIN) / CELL[0]) as usize;
    let (fixed, chairs_top) = (places.iter().flatten().count(), span[1] + 56.0);
    let height = chairs_top + (places.len() - fixed).div_ceil(per_line) as f64 * CELL[1] + 46.0;
    let centre = |index: usize| match places[index] {
        Some([x, y]) => [(width - span[0]) / 2.0 + x - origin[0], top + y - origin[1]],
        None => [
            MARGIN + (index.saturating_sub(fixed) % per_line) as f64 * CELL[0],
            chairs_top + (index.saturating_sub(fixed) / per_line) as f64 * CELL[1],
        ],
    };
    let tags: Vec<String> = (0..places.len())
        .map(|index| {
            [("left", "L"), ("wheelchair", "W")]
                .iter()
                .filter(|(tag, _)| shape.has_tag(index, tag))
                .map(|(_, letter)| *letter)
                .collect()
        })
        .collect();
    let versioned = hall.students().iter().any(|given| given.version.is_some());
    let notes = [
        (versioned, "v1, v2…: version of the paper"),
        (tags.iter().any(|tag| tag.contains('L')), "L: left-handed"),
        (tags.iter().any(|tag| tag.contains('W')), "W: wheelchair"),
    ];
    let content = html! {
        rect x=(short(width * 0.3)) y=(short(front)) width=(short(width * 0.4)) height="26" rx="4" fill=(INK) {}
        g text-anchor="middle" {
            text x=(short(width / 2.0)) y=(short(front + 18.0)) font-size="14" font-weight="700" letter-spacing="3" fill="#fff" { "FRONT" }
            @for (index, &mark) in hall.marks.iter().enumerate() {
                @let [x, y] = centre(index);
                g transform={ "translate(" (short(x + CELL[0] / 2.0)) " " (short(y + CELL[1] / 2.0)) ")" } {
                    (seat(mark, hall.has_students, &room.seats[index].label, &tags[index]))
                }
            }
        }
        g transform={ "translate(" (MARGIN) " " (short(height - 32.0)) ")" } {
            (legend(hall))
            text y="26" font-size="12" fill=(MUTED) { (notes.iter().filter(|(shown, _)| *shown).map(|(_, note)| *note).collect::<Vec<_>>().join(" · ")) }
        }
    };
    (content, [width, height])
}

/// Every room, one under another.
pub(super) fn all(halls: &[Hall<'_>]) -> Markup {
    let (mut size, mut parts) = ([LEAST_WIDTH, 0.0], Vec::new());
    for hall in halls {
        let (content, [width, height]) = room(hall);
        parts.push(html! {
            g transform={ "translate(0 " (short(size[1])) ")" } {
                text x=(MARGIN) y="32" font-size="20" font-weight="700" { (hall.room.name) }
                text x=(MARGIN) y="52" font-size="13" fill=(MUTED) { (hall.summary()) }
                g transform="translate(0 62)" { (content) }
            }
        });
        size = [size[0].max(width), size[1] + height + 76.0];
    }
    svg("Seat map", size, &html! { @for part in parts { (part) } })
}
