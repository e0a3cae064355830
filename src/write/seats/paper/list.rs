//! A list in columns by which students find their seats. It is split into pages here, so that each has its heading.

use crate::base::words::natural;
use crate::write::seats::names::width_of;
use maud::{Markup, html};

/// A list has three columns on A4 or Letter: about so many lines in all, of so many letters.
const LINES_ON_A_PAGE: usize = 114;
const LETTERS_IN_A_LINE: usize = 27;
/// However long the place, the name has so many letters of each line.
const FEWEST_LETTERS_FOR_A_NAME: usize = 8;
/// A list this short is set larger, to be read from further off.
const SHORT_LIST: usize = 48;

pub(super) struct Entry {
    pub who: String,
    /// The code of their subject, or nothing.
    pub subject: String,
    pub place: String,
}

impl Entry {
    fn lines(&self) -> usize {
        let rest = width_of(&self.place) + width_of(&self.subject) + 2;
        let letters = LETTERS_IN_A_LINE.saturating_sub(rest).max(FEWEST_LETTERS_FOR_A_NAME);
        width_of(&self.who).div_ceil(letters).max(1)
    }
}

/// The entries in alphabetical order. `heading` is given such words as `(2 of 3)`, or none for a single page.
pub(super) fn pages(mut entries: Vec<Entry>, heading: impl Fn(&str) -> Markup) -> Markup {
    entries.sort_by_cached_key(|entry| natural(&entry.who));
    let is_short = entries.iter().map(Entry::lines).sum::<usize>() <= SHORT_LIST;
    let mut pages: Vec<Vec<Entry>> = Vec::new();
    let mut lines_used = 0;
    for entry in entries {
        lines_used += entry.lines();
        match pages.last_mut() {
            Some(page) if lines_used <= LINES_ON_A_PAGE => page.push(entry),
            _ => {
                lines_used = entry.lines();
                pages.push(vec![entry]);
            }
        }
    }
    html! {
        @for (number, page) in (1..).zip(&pages) {
            section {
                (heading(&if pages.len() > 1 { format!(" ({number} of {})", pages.len()) } else { String::new() }))
                ul.door.short[is_short] {
                    @for entry in page {
                        li {
                            span { (entry.who) } " "
                            @if !entry.subject.is_empty() { i { (entry.subject) } " " }
                            b { (entry.place) }
                        }
                    }
                }
            }
        }
    }
}
