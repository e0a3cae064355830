//! Problem 1014: the number of cases; for each, `N M` and `N` lines of `M` seats.

use super::faults::{MOST_BLANK, MOST_CASES, cut_off, endless, extra_data, quote, within};
use super::scan::{self, Token, Tokens};
use crate::base::words::count;
use crate::base::{Error, Result};
use crate::seats::Grid;
use std::io::{BufRead, BufReader, Read};
use std::ops::Range;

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
    let [cases] =
        lines.numbers(|| "the number of cases".into(), |cases, _| within(cases, 0..=MOST_CASES, "a count"))?;
    for case in 1..=cases {
        let [rows, columns] = lines.numbers(|| format!("\"N M\" of case {case}"), side)?;
        let mut good = Vec::with_capacity((rows * columns).min(4096));
        for row in 1..=rows {
            lines.seats(columns, &mut good, || format!("row {row} of case {case}"))?;
        }
        each(&Grid::new(rows, columns, good)?)?;
    }
    if lines.advance()? { Err(lines.at(extra_data(), 0)) } else { Ok(()) }
}

/// Checks a room's number of rows or, once that is `known`, of columns.
fn side(length: u32, known: &[usize]) -> Result<usize> {
    let checked = match known {
        [] => within(length, 1..=Grid::MOST_SEATS, "a number of rows"),
        [rows, ..] => within(length, 1..=Grid::MOST_SEATS / rows, "a number of columns"),
    };
    checked.map_err(|error| error.with_hint(format!("a room has from 1 to {} seats, the limit", Grid::MOST_SEATS)))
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
                    Error::too_large(format!("expected a line of at most {} MB, found a longer one", MOST_BLANK >> 20));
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

    /// Moves to the next line, which must be there.
    fn expect(&mut self, what: &impl Fn() -> String) -> Result<()> {
        if self.advance()? { Ok(()) } else { Err(self.at(cut_off(&what()), 0)) }
    }

    /// Reads a line of `N` numbers. `check` is given each, with those before it.
    fn numbers<const N: usize>(
        &mut self,
        what: impl Fn() -> String,
        check: impl Fn(u32, &[usize]) -> Result<usize>,
    ) -> Result<[usize; N]> {
        self.expect(&what)?;
        let mut tokens = self.tokens();
        let mut values = [0; N];
        for at in 0..N {
            values[at] = match tokens.next() {
                Some((Token::Number(value), span)) => {
                    check(value, &values[..at]).map_err(|error| self.at(error, span.start))?
                }
                other => return Err(self.not_numbers(N, &what(), other.map(|(_, span)| span))),
            };
        }
        match tokens.next() {
            Some((_, span)) => Err(self.not_numbers(N, &what(), Some(span))),
            None => Ok(values),
        }
    }

    /// The error for what stands at `span`, or for the line's end, on a line of so many `numbers`.
    fn not_numbers(&self, numbers: usize, what: &str, span: Option<Range<usize>>) -> Error {
        let (offset, found) = match span {
            Some(span) => (span.start, quote(&self.text[span])),
            None => (self.text.len(), "the end of the line".into()),
        };
        let hint = format!(
            "this line holds {} from 0 to {}; if it is a row of seats, the room above has too many",
            count(numbers, "whole number"),
            scan::LARGEST
        );
        self.at(Error::malformed(format!("expected {what}, found {found}")).with_hint(hint), offset)
    }

    /// Reads a row of seats, and adds to `good` whether each can be used.
    fn seats(&mut self, columns: usize, good: &mut Vec<bool>, what: impl Fn() -> String) -> Result<()> {
        self.expect(&what)?;
        let is_seat = |byte: &u8| (*byte == b'.') | (byte | 0x20 == b'x');
        // A clean row is tested without a branch for each seat, which lets the compiler use vectors.
        if self.text.len() == columns && self.text.iter().fold(true, |all, byte| all & is_seat(byte)) {
            good.extend(self.text.iter().map(|&byte| byte == b'.'));
            return Ok(());
        }
        let wrong = |found: String, hint: &str, offset: usize| {
            let seats = count(columns, "seat");
            self.at(Error::malformed(format!("expected {seats} for {}, found {found}", what())).with_hint(hint), offset)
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
