//! One seat of a map. Every state differs in lightness or shape as well as colour, and papers are written out.

use super::floor::Size;
use crate::write::markup::{BLUE, INK, short};
use crate::write::seats::hall::{Hall, Mark};
use crate::write::seats::names::is_wide;
use maud::{Markup, html};

pub(super) const WHITE: &str = "#fff";
/// Tints of Okabe and Ito's palette for the colour-blind, light enough to write on.
pub(super) const PAPERS: [&str; 6] = ["#b9dcf5", "#f7f0a0", "#f5c39b", "#a6dfcb", "#ecc8dc", "#d5d9de"];
/// Smaller writing is not read with ease. It is a little over 5 points.
pub(super) const SMALLEST_FONT: f64 = 7.0;
const LARGEST_FONT: f64 = 22.0;
/// The share of its cell's width that a seat's writing may take, and of its height that one line may.
const WRITTEN_WIDTH: f64 = 0.82;
const LINE_HEIGHT: f64 = 0.24;

#[derive(Clone, Copy)]
pub(super) struct Look {
    fill: &'static str,
    outline: &'static str,
    text: &'static str,
    is_dashed: bool,
}

impl Look {
    pub(super) fn of(mark: Mark<'_>, hall: &Hall<'_>) -> Self {
        let plain = |fill, outline, text| Self { fill, outline, text, is_dashed: mark == Mark::Spare };
        match mark {
            Mark::Taken(given) => {
                let paper = hall.subject_number(given).or(given.version.map(|v| v.saturating_sub(1) as usize));
                plain(PAPERS[paper.unwrap_or(0) % PAPERS.len()], INK, INK)
            }
            Mark::Safe if !hall.plan_has_students => plain(BLUE, INK, WHITE),
            Mark::Safe | Mark::Spare => plain(WHITE, BLUE, INK),
            Mark::Empty | Mark::Broken => plain("#eef0f3", "none", "#7a8492"),
        }
    }
}

/// What is written on a seat.
#[derive(Default)]
pub(super) struct Writing {
    pub label: String,
    /// On one line or two.
    pub who: Vec<String>,
    /// The subject, the version and the letters of the seat's tags.
    pub note: String,
}

/// The largest font in which `text` fits across a cell.
pub(super) fn font_across(text: &str, cell: Size) -> f64 {
    cell.width * WRITTEN_WIDTH / text_width(text).max(1.0)
}

/// In the size of its font, for about the widest bold type that a browser may choose.
pub(super) fn text_width(text: &str) -> f64 {
    text.chars().map(letter_width).sum()
}

fn letter_width(letter: char) -> f64 {
    match letter {
        'W' | 'M' | 'w' | 'm' | '@' => 1.0,
        'I' | 'i' | 'j' | 'l' | 'f' | 'r' | 't' | ' ' | ',' | '.' | '-' | '\'' => 0.42,
        _ if is_wide(letter) => 1.05,
        _ if letter.is_uppercase() => 0.82,
        _ => 0.68,
    }
}

/// The same for several lines that share the middle of the cell.
pub(super) fn font_of_lines(lines: &[String], cell: Size) -> f64 {
    let down = cell.height * LINE_HEIGHT * if lines.len() > 1 { 0.9 } else { 1.25 };
    lines.iter().map(|line| font_across(line, cell)).fold(down.min(LARGEST_FONT), f64::min)
}

/// A text on one line, or broken where its halves are most alike, whichever lets it be larger.
pub(super) fn in_lines(text: &str, cell: Size) -> Vec<String> {
    let breaks = text.char_indices().filter(|&(_, c)| [' ', '-', '@'].contains(&c)).map(|(at, _)| at + 1);
    let broken = breaks.filter(|&at| at < text.len()).map(|at| vec![text[..at].trim_end().into(), text[at..].into()]);
    let ways = broken.chain([vec![text.to_owned()]]);
    ways.max_by(|a, b| font_of_lines(a, cell).total_cmp(&font_of_lines(b, cell))).unwrap_or_default()
}

/// A seat whose cell is centred on the origin.
pub(super) fn seat(mark: Mark<'_>, look: Look, writing: &Writing, cell: Size) -> Markup {
    let gap = (cell.width.min(cell.height) * 0.1).min(6.0);
    let [width, height] = [cell.width - gap, cell.height - gap];
    let arm = short(width.min(height) / 4.0);
    html! {
        rect x=(short(-width / 2.0)) y=(short(-height / 2.0)) width=(short(width)) height=(short(height))
            rx=(short(gap)) fill=(look.fill) stroke=(look.outline) stroke-dasharray=[look.is_dashed.then_some("4 3")] {}
        @if mark == Mark::Broken {
            path d={ "M-" (arm) "-" (arm) "L" (arm) " " (arm) "M" (arm) "-" (arm) "L-" (arm) " " (arm) }
                stroke=(INK) stroke-width="2" {}
        } @else {
            g fill=(look.text) { (written(writing, cell)) }
        }
    }
}

fn written(Writing { label, who, note }: &Writing, cell: Size) -> Markup {
    // Each line is placed by its middle, as a share of the cell's height.
    let line = |text: &str, middle: f64, font: f64, is_bold: bool| {
        let font = font.min(font_across(text, cell));
        html! {
            @if !text.is_empty() {
                text y=(short(middle * cell.height + 0.35 * font)) font-size=(short(font))
                    font-weight=[is_bold.then_some(700)] { (text) }
            }
        }
    };
    if who.is_empty() {
        let font = (cell.height / 3.0).min(LARGEST_FONT * 0.6);
        let rise = if note.is_empty() { 0.0 } else { 0.16 };
        return html! { (line(label, -rise, font, false)) (line(note, 0.2, font * 0.85, false)) };
    }
    let small = (cell.height * 0.19).min(LARGEST_FONT * 0.6);
    let font = font_of_lines(who, cell);
    let centre = if note.is_empty() { 0.08 } else { 0.0 };
    let step = 1.05 * font / cell.height;
    html! {
        (line(label, -0.32, small, false))
        @for (at, text) in who.iter().enumerate() {
            (line(text, centre + step * (at as f64 - (who.len() - 1) as f64 / 2.0), font, true))
        }
        (line(note, 0.32, small, false))
    }
}
