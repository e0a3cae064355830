//! Streams lines of numbers to a [`Grammar`], and puts a line and column on whatever is wrong.
//!
//! The input goes by in pieces small enough to stay in cache. On a long input two threads share the work: each
//! reads and scans a piece and leaves it in a queue, and whichever is free hands the queue's numbers on, in order.

use super::scan::{self, LARGEST, Scan, Token, Tokens};
use super::{MOST_BLANK, endless, quote};
use crate::base::{Error, Result};
use fearless_simd::Level;
use std::collections::BTreeMap;
use std::io::Read;
use std::sync::{Mutex, MutexGuard, PoisonError};

const PIECE: usize = 96 * 1024;
/// Enough to keep one thread scanning while the other solves a case.
const MOST_WAITING: usize = 8;
/// A wait is usually shorter than falling asleep, so a thread tries this often first.
const SPINS: usize = 4000;

/// What a problem's input looks like, one line at a time.
pub(super) trait Grammar: Send {
    /// How many numbers the next line has; `None` after the last line.
    fn length(&self) -> Option<usize>;
    /// What the next line is, for a message.
    fn describe(&self) -> String;
    /// Takes the next numbers of the line, or says which of them is wrong.
    fn take(&mut self, numbers: &[u32]) -> Result<(), (usize, Error)>;
    fn end_line(&mut self) -> Result<()>;
}

struct Source<R> {
    reader: R,
    /// The cut-off end of the last piece.
    rest: Vec<u8>,
    pieces: usize,
    ended: bool,
}

struct Sink<'a, G> {
    grammar: &'a mut G,
    /// The line and column, from 0, at which the next piece starts.
    line: usize,
    column: usize,
    /// The numbers taken on this line.
    taken: usize,
    blank: usize,
    result: Result<()>,
}

struct Piece {
    text: Vec<u8>,
    scan: Scan,
}

#[derive(Default)]
struct Queue {
    /// By number, each with its length or why it could not be read.
    scanned: BTreeMap<usize, (Piece, Result<usize>)>,
    spare: Vec<Piece>,
    /// The piece whose numbers go next.
    turn: usize,
    failed: bool,
}

struct Pipeline<'a, R, G> {
    source: Mutex<Source<R>>,
    queue: Mutex<Queue>,
    sink: Mutex<Sink<'a, G>>,
}

pub(super) fn read(reader: impl Read + Send, threads: usize, grammar: &mut impl Grammar) -> Result<()> {
    let pipeline = Pipeline {
        source: Mutex::new(Source { reader, rest: Vec::new(), pieces: 0, ended: false }),
        queue: Mutex::default(),
        sink: Mutex::new(Sink { grammar, line: 0, column: 0, taken: 0, blank: 0, result: Ok(()) }),
    };
    std::thread::scope(|scope| {
        pipeline.work(|piece| {
            if piece == 4 && threads != 1 && std::thread::available_parallelism().is_ok_and(|cores| cores.get() > 1) {
                // If no thread can be had, this one does it all.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || pipeline.work(|_| ()));
            }
        });
    });
    pipeline.hand_on();
    pipeline.sink.into_inner().unwrap_or_else(PoisonError::into_inner).finish()
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    let quick = (0..SPINS).find_map(|_| mutex.try_lock().inspect_err(|_| std::hint::spin_loop()).ok());
    quick.unwrap_or_else(|| mutex.lock().unwrap_or_else(PoisonError::into_inner))
}

impl<R: Read, G: Grammar> Pipeline<'_, R, G> {
    fn work(&self, mut on_piece: impl FnMut(usize)) {
        let level = Level::new();
        loop {
            self.hand_on();
            let mut queue = lock(&self.queue);
            if queue.failed || self.sink.is_poisoned() {
                return;
            } else if queue.scanned.len() >= MOST_WAITING {
                drop(queue);
                std::thread::yield_now();
                continue;
            }
            let mut piece = queue.spare.pop().unwrap_or_else(|| Piece { text: vec![0; PIECE], scan: Scan::default() });
            drop(queue);
            let Some((number, length)) = lock(&self.source).next(&mut piece.text) else { return };
            on_piece(number);
            piece.scan.read(level, &piece.text[..*length.as_ref().unwrap_or(&0)]);
            lock(&self.queue).scanned.insert(number, (piece, length));
        }
    }

    /// Gives the grammar the pieces whose turn has come, unless the other thread is doing so.
    fn hand_on(&self) {
        let Ok(mut sink) = self.sink.try_lock() else { return };
        let mut queue = lock(&self.queue);
        while !queue.failed {
            let turn = queue.turn;
            let Some((piece, length)) = queue.scanned.remove(&turn) else { return };
            drop(queue);
            sink.result = length.and_then(|length| sink.take(&piece.text[..length], &piece.scan));
            queue = lock(&self.queue);
            (queue.turn, queue.failed) = (turn + 1, sink.result.is_err());
            queue.spare.push(piece);
        }
    }
}

impl<R: Read> Source<R> {
    /// Fills `buffer` with the next piece, which ends between two numbers, and gives its number and length.
    fn next(&mut self, buffer: &mut [u8]) -> Option<(usize, Result<usize>)> {
        if self.ended {
            return None;
        }
        self.pieces += 1;
        let mut length = self.rest.len();
        buffer[..length].copy_from_slice(&self.rest);
        while length < buffer.len() && !self.ended {
            match self.reader.read(&mut buffer[length..]) {
                Ok(read) => (length, self.ended) = (length + read, read == 0),
                Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
                Err(error) => {
                    self.ended = true;
                    return Some((self.pieces - 1, Err(Error::unreadable(error))));
                }
            }
        }
        let parts = |&at: &usize| match (buffer[at - 1], buffer[at]) {
            (b'\r', b'\n') => false,
            (before, _) => before.is_ascii_whitespace() || before.is_ascii() && scan::blank(&buffer[at..length]) > 0,
        };
        let cut = if self.ended { length } else { (length / 2..length).rev().find(parts).unwrap_or(length) };
        self.rest.clear();
        self.rest.extend_from_slice(&buffer[cut..length]);
        Some((self.pieces - 1, Ok(cut)))
    }
}

impl<G: Grammar> Sink<'_, G> {
    fn take(&mut self, text: &[u8], scan: &Scan) -> Result<()> {
        let (numbers, mut start) = (scan.numbers(), 0);
        // Tokens count both numbers and line ends.
        for (lines, &end) in scan.line_ends.iter().chain([&numbers.len()]).enumerate() {
            self.numbers(&numbers[start..end]).map_err(|(at, error)| self.locate(error, text, lines + start + at))?;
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

    fn numbers(&mut self, numbers: &[u32]) -> Result<(), (usize, Error)> {
        if numbers.is_empty() {
            return Ok(());
        }
        let length = self.grammar.length().ok_or_else(|| (0, super::extra_data()))?;
        let fitting = numbers.len().min(length - self.taken);
        self.grammar.take(&numbers[..fitting])?;
        self.taken += fitting;
        if fitting < numbers.len() {
            return Err((fitting, self.miscount("more").with_hint("remove the extra numbers, or start a new line")));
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

    fn finish(mut self) -> Result<()> {
        self.result.clone()?;
        let whole_line = Some(self.taken) == self.grammar.length();
        let ended = if whole_line { self.end_line() } else { Ok(()) };
        let ended = ended.and_then(|()| match self.grammar.length() {
            None => Ok(()),
            Some(_) if self.taken == 0 => Err(super::cut_off(&self.grammar.describe())),
            Some(_) => Err(self.miscount(&format!("the end of the input after {}", self.taken)).with_hint(super::CUT)),
        });
        ended.map_err(|error| error.at_column(self.line + 1, self.column + 1))
    }

    fn miscount(&self, found: &str) -> Error {
        let numbers = crate::base::words::count(self.grammar.length().unwrap_or(0), "number");
        Error::new(format!("expected {numbers} for {}, found {found}", self.grammar.describe()))
    }

    fn not_a_number(&self, found: &[u8]) -> Error {
        if self.grammar.length().is_none() {
            return super::extra_data();
        }
        let hint = match found {
            [b'-', b'0'..=b'9', ..] => "no number here may be negative".to_owned(),
            _ if found.iter().all(u8::is_ascii_digit) => format!("the number is too large; the limit is {LARGEST}"),
            _ => "write whole numbers in plain digits, parted by spaces".to_owned(),
        };
        Error::new(format!("expected a whole number for {}, found {}", self.grammar.describe(), quote(found)))
            .with_hint(hint)
    }

    fn locate(&self, error: Error, text: &[u8], token: usize) -> Error {
        let (mut line, mut column, mut line_start) = (self.line, self.column, 0);
        let mut tokens = Tokens { text, at: 0 };
        for (_, span) in tokens.by_ref().take(token).filter(|(token, _)| *token == Token::LineEnd) {
            (line, column, line_start) = (line + 1, 0, span.end);
        }
        let start = tokens.next().map_or(text.len(), |(_, span)| span.start);
        error.at_column(line + 1, column + scan::width(&text[line_start..start]) + 1)
    }
}
