//! Problem 1014: the number of cases; for each, `N M` and `N` lines of `M` seats.

use super::scan::{self, Token, Tokens};
use super::{MOST_BLANK, MOST_CASES, cut_off, endless, extra_data, quote, within};
use crate::base::{Error, Result};
use crate::seats::Grid;
use std::io::{BufRead, BufReader, Read};

struct Lines<R> {
    reader: BufReader<R>,
    text: Vec<u8>,
    number: usize,
    /// Whether the last line ended in a carriage return, so that a line feed now is part of that ending.
    after_return: bool,
}

/// Hands each room to `each` as soon as it is read.
pub(crate) fn cheating(input: impl Read, mut each: impl FnMut(&Grid) -> Result<()>) -> Result<()> {
    let reader = BufReader::with_capacity(16 * 1024, input);
    let mut lines = Lines { reader, text: Vec::new(), number: 0, after_return: false };
    let [count] =
        lines.numbers(|| "the number of cases".into(), |count, _| within(count, 0..=MOST_CASES, "a count"))?;
    for case in 1..=count {
        let mut most = Grid::MOST_SEATS;
        let side = |side: u32, at: usize| {
            let side = within(side, 1..=most, ["a number of rows", "a number of columns"][at]);
            most /= *side.as_ref().unwrap_or(&1);
            side.map_err(|error| error.with_hint(format!("a room has from 1 to {} seats, the limit", Grid::MOST_SEATS)))
        };
        let [rows, columns] = lines.numbers(|| format!("\"N M\" of case {case}"), side)?;
        let mut good = Vec::with_capacity((rows * columns).min(4096));
        for row in 1..=rows {
            lines.seats(columns, &mut good, || format!("row {row} of case {case}"))?;
        }
        each(&Grid::new(rows, columns, good)?)?;
    }
    if lines.advance()? { Err(lines.at(extra_data(), 0)) } else { Ok(()) }
}

impl<R: Read> Lines<R> {
    /// Moves to the next line that is not blank, if there is one.
    fn advance(&mut self) -> Result<bool> {
        let mut seen = 0;
        self.text.clear();
        self.number += 1;
        loop {
            let buffer = self.reader.fill_buf().map_err(Error::unreadable)?;
            if std::mem::take(&mut self.after_return) && buffer.first() == Some(&b'\n') {
                self.reader.consume(1);
                continue;
            }
            let end = buffer.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            self.text.extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = end.map_or(buffer.len(), |end| end + 1);
            self.reader.consume(used);
            seen += used;
            if end.is_some() || used == 0 {
                let filled = self.text.first().is_some_and(u8::is_ascii_graphic) || self.tokens().next().is_some();
                if filled || used == 0 {
                    return Ok(filled);
                }
                self.text.clear();
                self.number += 1;
            }
            if self.text.len() > MOST_BLANK {
                let error =
                    Error::new(format!("expected a line of at most {} MB, found a longer one", MOST_BLANK >> 20));
                return Err(self.at(error.with_hint("check that this is the right file"), 0));
            } else if seen > MOST_BLANK + self.text.len() {
                return Err(self.at(endless(), 0));
            }
        }
    }

    fn tokens(&self) -> Tokens<'_> {
        Tokens { text: &self.text, at: 0 }
    }

    fn at(&self, error: Error, offset: usize) -> Error {
        error.at_column(self.number, scan::width(&self.text[..offset]) + 1)
    }

    fn expect(&mut self, what: &impl Fn() -> String) -> Result<()> {
        if self.advance()? { Ok(()) } else { Err(self.at(cut_off(&what()), 0)) }
    }

    fn numbers<const N: usize>(
        &mut self,
        what: impl Fn() -> String,
        mut check: impl FnMut(u32, usize) -> Result<usize>,
    ) -> Result<[usize; N]> {
        self.expect(&what)?;
        let (mut values, mut tokens) = ([0; N], self.tokens());
        for (at, place) in values.iter_mut().map(Some).chain([None]).enumerate() {
            match (tokens.next(), place) {
                (Some((Token::Number(value), span)), Some(place)) => {
                    *place = check(value, at).map_err(|error| self.at(error, span.start))?;
                }
                (None, None) => {}
                (other, _) => {
                    let span = other.map_or(self.text.len()..self.text.len(), |(_, span)| span);
                    let found =
                        if span.is_empty() { "the end of the line".into() } else { quote(&self.text[span.clone()]) };
                    let hint = format!(
                        "this line holds {} from 0 to {}; if it is a row of seats, the room above has too many",
                        crate::base::words::count(N, "whole number"),
                        scan::LARGEST
                    );
                    return Err(
                        self.at(Error::new(format!("expected {}, found {found}", what())).with_hint(hint), span.start)
                    );
                }
            }
        }
        Ok(values)
    }

    fn seats(&mut self, columns: usize, good: &mut Vec<bool>, what: impl Fn() -> String) -> Result<()> {
        self.expect(&what)?;
        let is_seat = |byte: &u8| (*byte == b'.') | (byte | 0x20 == b'x');
        if self.text.len() == columns && self.text.iter().fold(true, |all, byte| all & is_seat(byte)) {
            good.extend(self.text.iter().map(|&byte| byte == b'.'));
            return Ok(());
        }
        let wrong = |found: String, hint: &str, offset: usize| {
            let seats = crate::base::words::count(columns, "seat");
            self.at(Error::new(format!("expected {seats} for {}, found {found}", what())).with_hint(hint), offset)
        };
        let mut seen = 0;
        for offset in self.tokens().flat_map(|(_, span)| span) {
            if !is_seat(&self.text[offset]) {
                return Err(wrong(quote(&self.text[offset..]), "a seat is . (good) or x (broken)", offset));
            } else if seen == columns {
                return Err(wrong("more".into(), "shorten the row, or raise M", offset));
            }
            good.push(self.text[offset] == b'.');
            seen += 1;
        }
        if seen < columns { Err(wrong(seen.to_string(), "fill the row, or lower M", self.text.len())) } else { Ok(()) }
    }
}
