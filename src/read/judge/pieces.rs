//! Cuts the input into pieces that can each be scanned alone.

use super::scan;
use crate::base::{Error, Result};
use std::io::{ErrorKind, Read};

pub(super) struct Source<R> {
    reader: R,
    /// The cut-off end of the last piece.
    rest: Vec<u8>,
    pieces: usize,
    ended: bool,
}

impl<R: Read> Source<R> {
    pub(super) fn new(reader: R) -> Self {
        Self { reader, rest: Vec::new(), pieces: 0, ended: false }
    }

    /// Fills `buffer` with the next piece, if there is one, and gives its number from 0 and its length.
    pub(super) fn next(&mut self, buffer: &mut [u8]) -> Option<(usize, Result<usize>)> {
        if self.ended {
            return None;
        }
        let number = self.pieces;
        self.pieces += 1;
        Some((number, self.read_piece(buffer)))
    }

    fn read_piece(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let mut length = self.rest.len();
        buffer[..length].copy_from_slice(&self.rest);
        while length < buffer.len() && !self.ended {
            match self.reader.read(&mut buffer[length..]) {
                Ok(0) => self.ended = true,
                Ok(read) => length += read,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    self.ended = true;
                    return Err(Error::unreadable(error));
                }
            }
        }
        let cut = if self.ended { length } else { last_gap(&buffer[..length]) };
        self.rest.clear();
        self.rest.extend_from_slice(&buffer[cut..length]);
        Ok(cut)
    }
}

/// The last place that splits no number, character or line end. Half a piece with none is an error anyway.
fn last_gap(text: &[u8]) -> usize {
    let is_gap = |&at: &usize| match (text[at - 1], text[at]) {
        (b'\r', b'\n') => false,
        (before, _) => before.is_ascii_whitespace() || before.is_ascii() && scan::blank(&text[at..]) > 0,
    };
    (text.len() / 2..text.len()).rev().find(is_gap).unwrap_or(text.len())
}
