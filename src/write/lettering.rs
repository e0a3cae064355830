//! Fits text into a picture, which has no layout of its own.

use crate::write::markup::short;

/// How many times as wide bold text may be.
pub(super) const BOLD: f64 = 1.1;

/// About how wide the text is, in font sizes.
pub(super) fn ems(text: &str) -> f64 {
    let width = |c: char| match c {
        // From Hangul on, characters are about square.
        'm' | 'w' | 'M' | 'W' | '\u{1100}'.. => 1.0,
        'i' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | ';' => 0.32,
        'f' | 'r' | 't' | '-' => 0.42,
        _ if c.is_uppercase() => 0.72,
        _ => 0.62,
    };
    text.chars().map(width).sum()
}

/// A font size at which `text` fits `width`.
pub(super) fn fitting(text: &str, width: f64, largest: f64) -> f64 {
    short((width / ems(text)).min(largest))
}

/// The text in lines that fit `width` at this font `size`. A word that is wider has a line to itself.
pub(super) fn wrapped(text: &str, width: f64, size: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if size * (ems(line) + ems(" ") + ems(word)) <= width => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
