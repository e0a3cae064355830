//! The frame round every picture and page. maud escapes whatever users wrote.

use crate::base::Phrase;
use maud::{DOCTYPE, Markup, PreEscaped, html};

pub(super) const INK: &str = "#1c2430";
pub(super) const MUTED: &str = "#5d6776";
pub(super) const BLUE: &str = "#14508c";
pub(super) const GRID_LINE: &str = "#9aa3af";
pub(super) const STRIPE: &str = "#f1f4f8";
/// Dark enough to tell from a stripe in black and white.
pub(super) const SHADE: &str = "#cfd4db";
const FONT: &str = "system-ui, 'Segoe UI', 'Noto Sans', 'Noto Sans CJK KR', 'Malgun Gothic', sans-serif";

/// A coordinate, short enough to keep files small.
pub(super) fn short(value: f64) -> f64 {
    (value * 100.0).round() / 100.0 + 0.0
}

pub(super) fn svg(title: &str, [width, height]: [f64; 2], content: &Markup) -> Markup {
    let (width, height) = (short(width), short(height));
    html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (width) " " (height) } width=(width) height=(height)
            role="img" font-family=(FONT) fill=(INK) {
            title { (title) }
            rect width=(width) height=(height) fill="#fff" {}
            (content)
        }
    }
}

/// A picture that only says why there is nothing to draw.
pub(super) fn notice(text: &str) -> Markup {
    const WORDS_A_LINE: usize = 12;
    let text = &Phrase::without_flags(text);
    let words: Vec<&str> = text.split(' ').collect();
    let lines = html! {
        @for (at, line) in words.chunks(WORDS_A_LINE).enumerate() {
            text x="20" y=(32 + 22 * at) font-size="15" { (line.join(" ")) }
        }
    };
    svg(text, [760.0, 30.0 + 22.0 * words.len().div_ceil(WORDS_A_LINE) as f64], &lines)
}

/// An HTML page in parts, so that the local page can show the body alone.
pub(super) struct Page {
    pub title: String,
    pub body: Markup,
    /// JavaScript that runs as a module once the body has loaded.
    pub script: Option<&'static str>,
}

impl Page {
    pub(super) fn new(title: &str, body: Markup) -> Self {
        Self { title: title.to_owned(), body, script: None }
    }

    /// One self-contained file.
    pub(super) fn whole(&self) -> Markup {
        html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) }
                    style { "body{font-family:" (PreEscaped(FONT)) "}" (PreEscaped(include_str!("page.css"))) }
                }
                body {
                    (self.body)
                    @if let Some(script) = self.script { script type="module" { (PreEscaped(script)) } }
                }
            }
        }
    }
}

/// A table in which a heading that starts with `>` marks a column of numbers.
pub(super) fn table(headings: &[&str], rows: &[Vec<String>]) -> Markup {
    html! {
        table {
            (table_head(headings))
            tbody {
                @for row in rows {
                    tr { @for (at, cell) in row.iter().enumerate() { td class=[cell_class(headings, at)] { (cell) } } }
                }
            }
        }
    }
}

pub(super) fn table_head(headings: &[&str]) -> Markup {
    html! {
        thead { tr {
            @for (at, heading) in headings.iter().enumerate() {
                th class=[cell_class(headings, at)] { (heading.trim_start_matches('>')) }
            }
        } }
    }
}

pub(super) fn cell_class(headings: &[&str], column: usize) -> Option<&'static str> {
    headings.get(column).is_some_and(|heading| heading.starts_with('>')).then_some("number")
}

/// XML refuses control characters, and a terminal would act on them.
pub(super) fn without_controls(text: &str) -> String {
    text.split('\n').map(crate::base::words::printable).collect::<Vec<_>>().join("\n")
}
