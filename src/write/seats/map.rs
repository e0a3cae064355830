//! The seat map. Every state differs in lightness or shape as well as colour, and versions carry their numbers.

use super::floor::{Floor, LEAST_WIDTH, MARGIN, Size};
use super::hall::{Hall, Mark};
use crate::seats::model::{SeatInRoom, Shape, tags};
use crate::write::markup::{BLUE, INK, MUTED, short, svg};
use index_vec::IndexVec;
use maud::{Markup, html};

const WHITE: &str = "#fff";

#[derive(Clone, Copy)]
struct Colours {
    fill: &'static str,
    outline: &'static str,
    text: &'static str,
}

const fn in_use(fill: &'static str, text: &'static str) -> Colours {
    Colours { fill, outline: INK, text }
}

/// From Okabe and Ito's palette for the colour-blind, in alternating lightness.
const VERSIONS: [Colours; 6] = [
    in_use(BLUE, WHITE),
    in_use("#f0e442", INK),
    in_use("#b34700", WHITE),
    in_use("#8fd0f5", INK),
    in_use("#00704f", WHITE),
    in_use("#e8b4d0", INK),
];
const FREE: Colours = Colours { fill: WHITE, outline: BLUE, text: INK };
const UNUSED: Colours = Colours { fill: "#eef0f3", outline: "none", text: "#7a8492" };

/// A tag that is shown on its seats.
struct ShownTag {
    tag: &'static str,
    letter: char,
    meaning: &'static str,
}

const SHOWN_TAGS: [ShownTag; 2] = [
    ShownTag { tag: tags::LEFT, letter: 'L', meaning: "left-handed" },
    ShownTag { tag: tags::WHEELCHAIR, letter: 'W', meaning: "wheelchair" },
];

/// A label's font is as large as fits its seat: its size times its letters is at most this.
const LABEL_SPACE: f64 = 46.0;
const LARGEST_FONT: f64 = 12.0;
const LEGEND_ENTRY_WIDTH: usize = 105;
/// How far above the picture's foot the legend's first line is.
const LEGEND_RISE: f64 = 32.0;
/// What a room's heading and the space below its map add to the height.
const HEADING_HEIGHT: f64 = 76.0;

pub(super) struct Picture {
    pub content: Markup,
    pub size: Size,
}

impl Picture {
    pub(super) fn svg(&self, title: &str) -> Markup {
        svg(title, [self.size.width, self.size.height], &self.content)
    }
}

/// Every room, one under another.
pub(super) fn all(halls: &[Hall<'_>]) -> Markup {
    let mut size = Size { width: LEAST_WIDTH, height: 0.0 };
    let mut rooms = Vec::new();
    for hall in halls {
        let picture = room(hall);
        rooms.push(html! {
            g transform={ "translate(0 " (short(size.height)) ")" } {
                text x=(MARGIN) y="32" font-size="20" font-weight="700" { (hall.room.name) }
                text x=(MARGIN) y="52" font-size="13" fill=(MUTED) { (hall.summary()) }
                g transform="translate(0 62)" { (picture.content) }
            }
        });
        size.width = size.width.max(picture.size.width);
        size.height = size.height + picture.size.height + HEADING_HEIGHT;
    }
    Picture { content: html! { @for room in rooms { (room) } }, size }.svg("Seat map")
}

/// One room without a heading.
pub(super) fn room(hall: &Hall<'_>) -> Picture {
    let shape = Shape::new(hall.room);
    let Floor { size, wall_y, centres } = Floor::of(&shape);
    let letters: IndexVec<SeatInRoom, String> = centres.indices().map(|seat| tag_letters(&shape, seat)).collect();
    let content = html! {
        rect x=(short(size.width * 0.3)) y=(short(wall_y)) width=(short(size.width * 0.4)) height="26" rx="4"
            fill=(INK) {}
        g text-anchor="middle" {
            text x=(short(size.width / 2.0)) y=(short(wall_y + 18.0)) font-size="14" font-weight="700"
                letter-spacing="3" fill=(WHITE) { "FRONT" }
            @for (index, centre) in centres.iter_enumerated() {
                @let label = &hall.room.seats[index].label;
                g transform={ "translate(" (short(centre.x)) " " (short(centre.y)) ")" } {
                    (seat(hall.marks[index], hall.plan_has_students, label, &letters[index]))
                }
            }
        }
        g transform={ "translate(" (MARGIN) " " (short(size.height - LEGEND_RISE)) ")" } {
            (legend(hall))
            text y="26" font-size="12" fill=(MUTED) { (key_to_letters(hall, &letters)) }
        }
    };
    Picture { content, size }
}

fn tag_letters(shape: &Shape<'_>, seat: SeatInRoom) -> String {
    SHOWN_TAGS.iter().filter(|shown| shape.has_tag(seat, shown.tag)).map(|shown| shown.letter).collect()
}

fn colours(mark: Mark<'_>, plan_has_students: bool) -> Colours {
    match mark {
        Mark::Taken(given) => VERSIONS[given.version.unwrap_or(1).saturating_sub(1) as usize % VERSIONS.len()],
        Mark::Safe if !plan_has_students => VERSIONS[0],
        Mark::Safe | Mark::Spare => FREE,
        Mark::Empty | Mark::Broken => UNUSED,
    }
}

/// A seat centred on the origin, with its version and the letters of its tags below its label.
fn seat(mark: Mark<'_>, plan_has_students: bool, label: &str, tag_letters: &str) -> Markup {
    let colours = colours(mark, plan_has_students);
    let below = mark.version().map_or(String::new(), |version| format!("v{version} ")) + tag_letters;
    let label_y = if below.is_empty() { 4 } else { -1 };
    let font_size = short((LABEL_SPACE / label.chars().count() as f64).min(LARGEST_FONT));
    let weight = (colours.outline == INK).then_some(700);
    let dashes = (mark == Mark::Spare).then_some("4 3");
    html! {
        rect x="-16" y="-15" width="32" height="30" rx="6" fill=(colours.fill) stroke=(colours.outline)
            stroke-dasharray=[dashes] {}
        @if mark == Mark::Broken {
            path d="M-8-8L8 8M8-8L-8 8" stroke=(INK) stroke-width="2" {}
        } @else {
            text y=(label_y) font-size=(font_size) fill=(colours.text) font-weight=[weight] { (label) }
            @if !below.is_empty() { text y="11" font-size="10" fill=(colours.text) { (below.trim_end()) } }
        }
    }
}

/// A sample of each kind of seat that the room has.
fn legend(hall: &Hall<'_>) -> Markup {
    let mut entries = Vec::new();
    if let Some(given) = hall.students.iter().min_by_key(|given| given.version) {
        entries.push((Mark::Taken(given), "student"));
    }
    let safe = if hall.plan_has_students { "safe, free" } else { "usable" };
    let others = [(Mark::Safe, safe), (Mark::Spare, "spare"), (Mark::Empty, "keep empty"), (Mark::Broken, "broken")];
    entries.extend(others.into_iter().filter(|(mark, _)| hall.marks.contains(mark)));
    html! {
        @for (at, &(mark, meaning)) in entries.iter().enumerate() {
            g transform={ "translate(" (10 + LEGEND_ENTRY_WIDTH * at) " 0)" } {
                g transform="scale(.6)" text-anchor="middle" { (seat(mark, hall.plan_has_students, "", "")) }
                text x="15" y="4" font-size="12" fill=(MUTED) { (meaning) }
            }
        }
    }
}

/// What is written below this room's labels, and what it means.
fn key_to_letters(hall: &Hall<'_>, letters: &IndexVec<SeatInRoom, String>) -> String {
    let mut keys = Vec::new();
    if hall.students.iter().any(|given| given.version.is_some()) {
        keys.push("v1, v2…: version of the paper".to_owned());
    }
    for ShownTag { letter, meaning, .. } in SHOWN_TAGS {
        if letters.iter().any(|letters| letters.contains(letter)) {
            keys.push(format!("{letter}: {meaning}"));
        }
    }
    keys.join(" · ")
}
