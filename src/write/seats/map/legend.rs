//! The key under a map: a sample of each kind of seat that the room has, and what the letters on them mean.

use super::floor::Size;
use super::seat::{Look, PAPERS, Writing, seat, text_width};
use crate::seats::model::{SeatInRoom, Shape, tags};
use crate::write::markup::{MUTED, short};
use crate::write::seats::hall::{Hall, Mark};
use crate::write::seats::subjects::Subjects;
use maud::{Markup, html};
use std::collections::BTreeMap;

/// The tags that are shown on their seats, each with its letter and meaning.
const SHOWN_TAGS: [(&str, char, &str); 2] = [(tags::LEFT, 'L', "left-handed"), (tags::WHEELCHAIR, 'W', "wheelchair")];
const SAMPLE: Size = Size { width: 20.0, height: 18.0 };
const LINE_HEIGHT: f64 = 21.0;
const FONT: f64 = 12.0;
/// How wide plain type is beside bold.
const PLAIN_WIDTH: f64 = 0.9;
const BETWEEN_ENTRIES: f64 = 16.0;

pub(super) fn tag_letters(shape: &Shape<'_>, seat: SeatInRoom) -> String {
    SHOWN_TAGS.iter().filter(|(tag, ..)| shape.has_tag(seat, tag)).map(|&(_, letter, _)| letter).collect()
}

/// The legend in lines of `width`, and their height.
pub(super) fn legend(hall: &Hall<'_>, shape: &Shape<'_>, subjects: &Subjects<'_>, width: f64) -> (Markup, f64) {
    let mut x = 0.0;
    let mut y = LINE_HEIGHT / 2.0;
    let mut drawn = Vec::new();
    for (mark, meaning) in entries(hall, shape, subjects) {
        let indent = if mark.is_some() { SAMPLE.width + 4.0 } else { 0.0 };
        let length = indent + FONT * PLAIN_WIDTH * text_width(&meaning);
        if x > 0.0 && x + length > width {
            x = 0.0;
            y += LINE_HEIGHT;
        }
        drawn.push(html! {
            @if let Some(mark) = mark {
                g transform={ "translate(" (short(x + SAMPLE.width / 2.0)) " " (y) ")" } {
                    (seat(mark, Look::of(mark, hall), &Writing::default(), SAMPLE))
                }
            }
            text x=(short(x + indent)) y=(y + 4.0) font-size=(FONT) fill=(MUTED) { (meaning) }
        });
        x += length + BETWEEN_ENTRIES;
    }
    (html! { @for entry in drawn { (entry) } }, y + LINE_HEIGHT / 2.0)
}

fn entries<'a>(hall: &Hall<'a>, shape: &Shape<'_>, subjects: &Subjects<'_>) -> Vec<(Option<Mark<'a>>, String)> {
    let mut entries = Vec::new();
    for &subject in &hall.subjects {
        let taker = hall.students.iter().find(|given| given.subject.as_deref() == Some(subject));
        entries.push((taker.map(|given| Mark::Taken(given)), subjects.explained(subject)));
    }
    // Seats are coloured by subject if there are any, and otherwise by version, until the colours repeat.
    let by_version: BTreeMap<_, _> = hall.students.iter().map(|&given| (given.version, given)).collect();
    let is_keyed_by_version = hall.subjects.is_empty() && by_version.len() <= PAPERS.len();
    if is_keyed_by_version {
        for (version, given) in by_version {
            let meaning = version.map_or("student".to_owned(), |version| format!("v{version}: version {version}"));
            entries.push((Some(Mark::Taken(given)), meaning));
        }
    }
    let safe = match hall.plan_has_students {
        true if hall.is_mixed => "free",
        true => "safe, free",
        false => "usable",
    };
    let others = [(Mark::Safe, safe), (Mark::Spare, "spare"), (Mark::Empty, "keep empty"), (Mark::Broken, "broken")];
    let present = others.into_iter().filter(|(mark, _)| hall.marks.contains(mark));
    entries.extend(present.map(|(mark, meaning)| (Some(mark), meaning.to_owned())));
    if !is_keyed_by_version && hall.students.iter().any(|given| given.version.is_some()) {
        entries.push((None, "v1, v2…: version of the paper".to_owned()));
    }
    for (tag, letter, meaning) in SHOWN_TAGS {
        if hall.marks.indices().any(|seat| shape.has_tag(seat, tag)) {
            entries.push((None, format!("{letter}: {meaning}")));
        }
    }
    entries
}
