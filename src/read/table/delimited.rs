//! Rows of CSV and its kin, streamed, with line numbers that match an editor's.

use super::Row;
use crate::base::{Error, Result};
use std::io::{self, Read};

/// Parts nothing, for a file of one column whose names hold commas.
pub(super) const NO_SEPARATOR: u8 = 0x1f;
const LONGEST_ROW: usize = 1 << 20;
const MOST_BYTES: u64 = 4 << 30;
const MOST_BLANK_LINES: usize = 2_000_000;

pub(super) struct Rows<'a> {
    reader: csv::Reader<Tidy<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    FieldStart,
    Plain,
    Quoted,
    AfterQuote,
}

/// Mends what the csv crate takes literally: every line end becomes one line feed, the last line gets one, and spaces
/// before an opening quote go. It also stops at a quote that never closes, which would swallow the rows below.
struct Tidy<'a> {
    input: Box<dyn Read + 'a>,
    separator: u8,
    state: State,
    after_return: bool,
    line: usize,
    row_line: usize,
    row_length: usize,
    blank_lines: usize,
    total: u64,
    fault: Option<Error>,
}

pub(super) fn not_utf8(line: usize) -> Error {
    Error::new("is not valid UTF-8").at(format!("line {line}")).with_hint("name its encoding with --encoding")
}

impl<'a> Rows<'a> {
    pub(super) fn new(input: Box<dyn Read + 'a>, separator: u8) -> Self {
        let (after_return, row_length, blank_lines, total, fault) = Default::default();
        let state = State::FieldStart;
        let tidy =
            Tidy { input, separator, state, after_return, line: 1, row_line: 1, row_length, blank_lines, total, fault };
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(separator).terminator(csv::Terminator::Any(b'\n'));
        Self { reader: builder.buffer_capacity(1 << 16).from_reader(tidy) }
    }

    /// Reads the next row that is not blank, if there is one.
    pub(super) fn next(&mut self, row: &mut Row) -> Result<bool> {
        for _ in 0..MOST_BLANK_LINES {
            let read = self.reader.read_record(&mut row.cells);
            let last_line = self.reader.position().line() as usize - 1;
            match read {
                Ok(false) => return Ok(false),
                Ok(true) if row.filled().next().is_none() => {}
                Ok(true) => {
                    row.number = last_line - memchr::memchr_iter(b'\n', row.cells.as_slice().as_bytes()).count();
                    return Ok(true);
                }
                Err(error) if !error.is_io_error() => return Err(not_utf8(last_line)),
                Err(error) => return Err(self.reader.get_mut().fault.take().unwrap_or(Error::unreadable(error))),
            }
        }
        Err(endless())
    }
}

fn endless() -> Error {
    Error::new("has more than two million blank lines in a row or 4 GB in all, the limit")
        .with_hint("check that this is the right file")
}

impl Tidy<'_> {
    fn fail(&mut self, error: Error) -> io::Result<usize> {
        self.fault = Some(error.at(format!("line {}", self.row_line)));
        Err(io::ErrorKind::InvalidData.into())
    }

    fn unclosed(&mut self) -> io::Result<usize> {
        self.fail(Error::new("a quote opens here and never closes").with_hint("close it, or remove it"))
    }

    /// Tidies `bytes` in place, and returns how many are left.
    fn tidy(&mut self, bytes: &mut [u8]) -> usize {
        let mut kept = 0;
        for at in 0..bytes.len() {
            let mut byte = bytes[at];
            self.row_length += 1;
            if std::mem::replace(&mut self.after_return, byte == b'\r') && byte == b'\n' {
                continue;
            }
            self.state = match (self.state, byte) {
                (state, b'\n' | b'\r') => {
                    byte = b'\n';
                    self.line += 1;
                    if state != State::Quoted {
                        self.blank_lines = if state == State::FieldStart { self.blank_lines + 1 } else { 0 };
                        (self.row_line, self.row_length) = (self.line, 0);
                    }
                    if state == State::Quoted { state } else { State::FieldStart }
                }
                (State::Quoted, b'"') => State::AfterQuote,
                (State::Quoted, _) | (State::FieldStart | State::AfterQuote, b'"') => State::Quoted,
                (_, byte) if byte == self.separator => {
                    self.blank_lines = 0;
                    State::FieldStart
                }
                (State::FieldStart, b' ') => continue,
                _ => State::Plain,
            };
            bytes[kept] = byte;
            kept += 1;
        }
        kept
    }
}

impl Read for Tidy<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let mut read = self.input.read(buffer)?;
            self.total += read as u64;
            if self.state == State::Quoted && (read == 0 || self.row_length > LONGEST_ROW) {
                return self.unclosed();
            } else if self.row_length > LONGEST_ROW {
                let error = Error::new("the row is longer than 1 MB, the limit");
                return self.fail(error.with_hint("check that this is the right file"));
            } else if self.blank_lines > MOST_BLANK_LINES || self.total > MOST_BYTES {
                return self.fail(endless());
            } else if read == 0 && self.row_length > 0 && !buffer.is_empty() {
                (buffer[0], read, self.after_return) = (b'\n', 1, false);
            }
            let kept = self.tidy(&mut buffer[..read]);
            if kept > 0 || read == 0 {
                return Ok(kept);
            }
        }
    }
}
