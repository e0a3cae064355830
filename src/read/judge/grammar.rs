//! Holds scanned numbers to a problem's [`Grammar`], and puts a line and column on whatever is wrong.

use super::faults::{CUT, MOST_BLANK, cut_off, endless, extra_data, quote};
use super::scan::{self, LARGEST, Scan, Token, Tokens};
use crate::base::words::count;
use crate::base::{Error, Result};

/// What a problem's input looks like, one line at a time.
pub(super) trait Grammar: Send {
    /// How many numbers the next line has; `None` after the last line.
    fn length(&self) -> Option<usize>;
    /// What the next line is, for a message.
    fn describe(&self) -> String;
    /// Takes the next numbers of the line, of which there is at least one.
    fn take(&mut self, numbers: &[u32]) -> Result<(), BadNumber>;
    fn end_line(&mut self) -> Result<()>;
}

/// What is wrong with one of the numbers that a grammar was given.
pub(super) struct BadNumber {
    pub at: usize,
    pub error: Error,
}

impl From<Error> for BadNumber {
    /// An error at the first of them.
    fn from(error: Error) -> Self {
        Self { at: 0, error }
    }
}

/// Feeds a grammar one piece after another.
pub(super) struct Sink<'a, G> {
    grammar: &'a mut G,
    /// The line and column, from 0, at which the next piece starts.
    line: usize,
    column: usize,
    /// The numbers taken on this line.
    taken: usize,
    /// The bytes since the last piece that had a number.
    blank: usize,
}

impl<'a, G: Grammar> Sink<'a, G> {
    pub(super) fn new(grammar: &'a mut G) -> Self {
        Self { grammar, line: 0, column: 0, taken: 0, blank: 0 }
    }

    /// Takes the next piece of the input, and what was found in it.
    pub(super) fn take(&mut self, text: &[u8], scan: &Scan) -> Result<()> {
        let numbers = scan.numbers();
        let mut start = 0;
        // Tokens count both numbers and line ends.
        for (lines, &end) in scan.line_ends.iter().chain([&numbers.len()]).enumerate() {
            self.numbers(&numbers[start..end]).map_err(|bad| self.locate(bad.error, text, lines + start + bad.at))?;
            if lines < scan.line_ends.len() {
                self.end_line().map_err(|error| self.locate(error, text, lines + end))?;
            }
            start = end;
        }
        if scan.stopped {
            let token = scan.line_ends.len() + numbers.len();
            let found = Tokens { text, at: 0 }.nth(token).map_or(&[][..], |(_, span)| &text[span]);
            return Err(self.locate(self.not_a_number(found), text, token));
        }
        self.line += scan.line_ends.len();
        self.column = scan.last_width + if scan.line_ends.is_empty() { self.column } else { 0 };
        self.blank = if numbers.is_empty() { self.blank + text.len() } else { 0 };
        if self.blank > MOST_BLANK { Err(endless().at_column(self.line + 1, self.column + 1)) } else { Ok(()) }
    }

    fn numbers(&mut self, numbers: &[u32]) -> Result<(), BadNumber> {
        if numbers.is_empty() {
            return Ok(());
        }
        let length = self.grammar.length().ok_or_else(extra_data)?;
        let fitting = numbers.len().min(length - self.taken);
        if fitting > 0 {
            self.grammar.take(&numbers[..fitting])?;
        }
        self.taken += fitting;
        if fitting < numbers.len() {
            let error = self.miscount("more").with_hint("remove the extra numbers, or start a new line");
            return Err(BadNumber { at: fitting, error });
        }
        Ok(())
    }

    fn end_line(&mut self) -> Result<()> {
        if self.taken == 0 {
            return Ok(());
        }
        if Some(self.taken) != self.grammar.length() {
            return Err(self.miscount(&self.taken.to_string()).with_hint("give the whole row on one line"));
        }
        self.taken = 0;
        self.grammar.end_line()
    }

    /// Fails if the input has ended too early.
    pub(super) fn finish(mut self) -> Result<()> {
        self.end_input().map_err(|error| error.at_column(self.line + 1, self.column + 1))
    }

    fn end_input(&mut self) -> Result<()> {
        // The last line needs no line end.
        if Some(self.taken) == self.grammar.length() {
            self.end_line()?;
        }
        match self.grammar.length() {
            None => Ok(()),
            Some(_) if self.taken == 0 => Err(cut_off(&self.grammar.describe())),
            Some(_) => Err(self.miscount(&format!("the end of the input after {}", self.taken)).with_hint(CUT)),
        }
    }

    fn miscount(&self, found: &str) -> Error {
        let numbers = count(self.grammar.length().unwrap_or(0), "number");
        Error::malformed(format!("expected {numbers} for {}, found {found}", self.grammar.describe()))
    }

    fn not_a_number(&self, found: &[u8]) -> Error {
        if self.grammar.length().is_none() {
            return extra_data();
        }
        let hint = match found {
            [b'-', b'0'..=b'9', ..] => "no number here may be negative".to_owned(),
            _ if found.iter().all(u8::is_ascii_digit) => format!("the number is too large; the limit is {LARGEST}"),
            _ => "write whole numbers in plain digits, parted by spaces".to_owned(),
        };
        Error::malformed(format!("expected a whole number for {}, found {}", self.grammar.describe(), quote(found)))
            .with_hint(hint)
    }

    /// Puts an error at a token of the piece `text`. Places are worked out only now, so that good input pays nothing.
    fn locate(&self, error: Error, text: &[u8], token: usize) -> Error {
        let (mut line, mut column) = (self.line, self.column);
        let mut line_start = 0;
        let mut tokens = Tokens { text, at: 0 };
        for (_, span) in tokens.by_ref().take(token).filter(|(token, _)| *token == Token::LineEnd) {
            line += 1;
            column = 0;
            line_start = span.end;
        }
        let start = tokens.next().map_or(text.len(), |(_, span)| span.start);
        error.at_column(line + 1, column + scan::width(&text[line_start..start]) + 1)
    }
}
