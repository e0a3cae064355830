//! Rows of CSV and its kin, streamed, with line numbers that match an editor's.
//!
//! `csv_core` parses, and is driven a cell at a time. Between two cells there is no quote open, so that is where
//! blank lines are counted and the spaces in `1, "Elm, Bo"` are passed over. A row past the limit is never held whole.

use super::row::Row;
use crate::base::{Error, Result, Setting, phrase};
use csv::{ByteRecord, StringRecord};
use csv_core::{ReadFieldResult, ReaderBuilder, Terminator};
use std::io::{ErrorKind, Read};

/// Parts nothing, for a file of one column whose names hold commas.
pub(super) const NO_SEPARATOR: u8 = 0x1f;
const LONGEST_ROW: usize = 1 << 20;
const MOST_BYTES: u64 = 4 << 30;
const MOST_BLANK_LINES: usize = 2_000_000;
const CHUNK: usize = 1 << 16;

pub(super) struct Rows<'a> {
    input: Lines<'a>,
    parser: Box<csv_core::Reader>,
    /// Space for one cell, which grows to the longest.
    cell: Vec<u8>,
    /// The row before last, kept for its memory.
    spare: Option<ByteRecord>,
    /// The blank lines passed over, which the parser has not counted.
    unseen_lines: usize,
    /// The line on which the row being read starts, and its bytes so far.
    row_line: usize,
    row_length: usize,
}

/// Text in chunks, in which every line ends in one line feed, the last one too.
struct Lines<'a> {
    input: Box<dyn Read + 'a>,
    chunk: Vec<u8>,
    /// The part of the chunk that has not been taken.
    start: usize,
    end: usize,
    /// The last byte of the input so far, as it came.
    last: u8,
    total: u64,
}

pub(super) fn not_utf8(line: usize) -> Error {
    let error = Error::malformed("is not valid UTF-8").at(format!("line {line}"));
    error.with_advice(phrase!["name its encoding with ", Setting::Encoding])
}

fn endless() -> Error {
    Error::too_large("has more than two million blank lines in a row or 4 GB in all, the limit")
        .with_hint("check that this is the right file")
}

impl<'a> Rows<'a> {
    pub(super) fn new(input: Box<dyn Read + 'a>, separator: u8) -> Self {
        Self {
            input: Lines { input, chunk: vec![0; CHUNK], start: 0, end: 0, last: b'\n', total: 0 },
            parser: Box::new(ReaderBuilder::new().delimiter(separator).terminator(Terminator::Any(b'\n')).build()),
            cell: vec![0; 256],
            spare: None,
            unseen_lines: 0,
            row_line: 1,
            row_length: 0,
        }
    }

    /// Reads the next row that is not blank, if there is one.
    pub(super) fn next(&mut self, row: &mut Row) -> Result<bool> {
        for _ in 0..=MOST_BLANK_LINES {
            self.row_line = self.line();
            self.row_length = 0;
            match self.skip_spaces()? {
                None => return Ok(false),
                Some(b'\n') => {
                    self.input.start += 1;
                    self.unseen_lines += 1;
                }
                Some(_) => {
                    self.read_row(row)?;
                    if row.filled().next().is_some() {
                        return Ok(true);
                    }
                }
            }
        }
        Err(self.at_row(endless()))
    }

    /// The line, from 1, that the next byte is on.
    fn line(&self) -> usize {
        self.parser.line() as usize + self.unseen_lines
    }

    fn read_row(&mut self, row: &mut Row) -> Result<()> {
        let mut record = self.spare.take().unwrap_or_default();
        record.clear();
        while !self.read_cell(&mut record)? {
            self.skip_spaces()?;
        }
        let cells = StringRecord::from_byte_record(record).map_err(|_| not_utf8(self.line() - 1))?;
        self.spare = Some(std::mem::replace(&mut row.cells, cells).into_byte_record());
        row.number = self.row_line;
        Ok(())
    }

    /// Adds the next cell to `record`, and says whether it was the last of its row.
    fn read_cell(&mut self, record: &mut ByteRecord) -> Result<bool> {
        let mut length = 0;
        loop {
            // Every line has an end, so only a quote can keep a cell open at the end of the input.
            if !self.input.has_more()? {
                return Err(self.unclosed());
            }
            let (outcome, taken, written) = self.parser.read_field(self.input.rest(), &mut self.cell[length..]);
            self.input.start += taken;
            self.row_length += taken;
            length += written;
            match outcome {
                ReadFieldResult::Field { record_end } => {
                    record.push_field(&self.cell[..length]);
                    return Ok(record_end);
                }
                _ if self.row_length > LONGEST_ROW => return Err(self.overlong()),
                ReadFieldResult::OutputFull => self.cell.resize(2 * length, 0),
                ReadFieldResult::InputEmpty | ReadFieldResult::End => {}
            }
        }
    }

    /// Passes over the spaces at the start of a cell, and gives the byte after them.
    #[inline]
    fn skip_spaces(&mut self) -> Result<Option<u8>> {
        while self.input.has_more()? {
            let next = self.input.rest()[0];
            if self.row_length > LONGEST_ROW {
                return Err(self.overlong());
            }
            if next != b' ' {
                return Ok(Some(next));
            }
            self.input.start += 1;
            self.row_length += 1;
        }
        Ok(None)
    }

    /// A row past the limit is most often a quote that has swallowed the rows below. Then a line end doesn't end it.
    #[cold]
    fn overlong(&mut self) -> Error {
        let (_, _, written) = self.parser.read_field(b"\n", &mut [0]);
        if written > 0 {
            return self.unclosed();
        }
        let error = Error::too_large("the row is longer than 1 MB, the limit");
        self.at_row(error.with_hint("check that this is the right file"))
    }

    fn unclosed(&self) -> Error {
        self.at_row(Error::malformed("a quote opens here and never closes").with_hint("close it, or remove it"))
    }

    fn at_row(&self, error: Error) -> Error {
        error.at(format!("line {}", self.row_line))
    }
}

impl Lines<'_> {
    #[inline]
    fn rest(&self) -> &[u8] {
        &self.chunk[self.start..self.end]
    }

    /// Whether there is anything in [`Self::rest`], after reading on if need be.
    #[inline]
    fn has_more(&mut self) -> Result<bool> {
        if self.start < self.end { Ok(true) } else { self.refill() }
    }

    fn refill(&mut self) -> Result<bool> {
        while self.start == self.end {
            let mut length = match self.input.read(&mut self.chunk) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                read => read.map_err(Error::unreadable)?,
            };
            self.total += length as u64;
            if self.total > MOST_BYTES {
                return Err(endless());
            }
            if length == 0 {
                if matches!(self.last, b'\n' | b'\r') {
                    return Ok(false);
                }
                self.chunk[0] = b'\n';
                length = 1;
            }
            self.start = 0;
            self.end = self.unify_line_ends(length);
        }
        Ok(true)
    }

    /// Rewrites the first `length` bytes of the chunk, and gives how many are left.
    fn unify_line_ends(&mut self, length: usize) -> usize {
        let chunk = &mut self.chunk[..length];
        let mut previous = std::mem::replace(&mut self.last, chunk[length - 1]);
        if previous != b'\r' && !chunk.contains(&b'\r') {
            return length;
        }
        let mut kept = 0;
        for at in 0..length {
            let byte = chunk[at];
            if (previous, byte) != (b'\r', b'\n') {
                chunk[kept] = if byte == b'\r' { b'\n' } else { byte };
                kept += 1;
            }
            previous = byte;
        }
        kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;

    /// Gives a few bytes at a time, so that a chunk may end anywhere.
    struct Trickle<'a>(&'a [u8], usize);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            let length = self.1.min(buffer.len());
            self.0.read(&mut buffer[..length])
        }
    }

    fn rows(text: &str, at_a_time: usize) -> Result<Vec<(usize, Vec<String>)>> {
        let mut rows = Rows::new(Box::new(Trickle(text.as_bytes(), at_a_time)), b',');
        let mut row = Row::default();
        let mut all = Vec::new();
        while rows.next(&mut row)? {
            all.push((row.number, row.cells.iter().map(String::from).collect()));
        }
        Ok(all)
    }

    #[test]
    fn rows_come_back_as_they_were_written_with_their_lines() {
        let mut random = Random::new(5);
        let long = "é".repeat(300);
        let values = ["a", "Elm, Bo", "", "say \"hi\"", "two\nlines", " padded", &long];
        for _ in 0..300 {
            let mut text = String::new();
            let mut expected = Vec::new();
            for _ in 0..random.below(6) {
                text += ["", "", "\n", "  \n", ",,\n"][random.below(5)];
                let mut cells = vec!["x".to_owned()];
                cells.extend((0..random.below(4)).map(|_| values[random.below(values.len())].to_owned()));
                let written: Vec<String> =
                    cells.iter().map(|cell| format!("\"{}\"", cell.replace('"', "\"\""))).collect();
                expected.push((1 + text.matches('\n').count(), cells));
                text += &(written.join([",", ",  "][random.below(2)]) + "\n");
            }
            let text = if random.below(2) == 0 { text.trim_end() } else { &text };
            let text = text.replace('\n', ["\n", "\r\n", "\r"][random.below(3)]);
            assert_eq!(rows(&text, [1, 3, CHUNK][random.below(3)]).unwrap(), expected, "{text:?}");
        }
    }

    #[test]
    fn a_row_that_never_ends_is_refused_for_its_cause() {
        for (text, cause) in [
            ("a\n\n1,\"Ann\n2,Bo".to_owned(), "line 3: a quote opens"),
            (format!("a\n\"{}", "1,2\n".repeat(LONGEST_ROW / 2)), "line 2: a quote opens"),
            (format!("a\n{}", "b".repeat(2 * LONGEST_ROW)), "line 2: the row is longer"),
            (format!("a\n{}", ",".repeat(2 * LONGEST_ROW)), "line 2: the row is longer"),
            (format!("a\n{}", " ".repeat(2 * LONGEST_ROW)), "line 2: the row is longer"),
            ("\n".repeat(MOST_BLANK_LINES + 2), "two million blank lines"),
        ] {
            let error = rows(&text, CHUNK).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
