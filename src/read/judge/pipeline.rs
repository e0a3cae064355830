//! Streams lines of numbers to a [`Grammar`].
//!
//! The input goes by in pieces small enough to stay in cache. On a long input two threads share the work: each
//! reads and scans a piece and leaves it in a queue, and whichever is free hands the queue's numbers on, in order.

use super::grammar::{Grammar, Sink};
use super::pieces::Source;
use super::scan::Scan;
use crate::base::{Error, Result};
use fearless_simd::Level;
use std::collections::BTreeMap;
use std::io::Read;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

const PIECE: usize = 96 * 1024;
/// A shorter input is done before a second thread could start.
const PIECES_ALONE: usize = 4;
/// Enough to keep one thread scanning while the other solves a case.
const MOST_WAITING: usize = 8;
/// A wait is usually shorter than falling asleep, so a thread tries this often first.
const SPINS: usize = 4000;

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
    fault: Option<Error>,
}

struct Pipeline<'a, R, G> {
    source: Mutex<Source<R>>,
    queue: Mutex<Queue>,
    sink: Mutex<Sink<'a, G>>,
}

/// With `threads` at 1, no thread is started.
pub(super) fn read(reader: impl Read + Send, threads: usize, grammar: &mut impl Grammar) -> Result<()> {
    let pipeline = Pipeline {
        source: Mutex::new(Source::new(reader)),
        queue: Mutex::default(),
        sink: Mutex::new(Sink::new(grammar)),
    };
    thread::scope(|scope| {
        pipeline.work(|piece| {
            if piece == PIECES_ALONE && threads != 1 && has_second_core() {
                // If no thread can be had, this one does it all.
                let _ = thread::Builder::new().spawn_scoped(scope, || pipeline.work(|_| ()));
            }
        });
    });
    // Each thread may have left its last piece to the other.
    pipeline.hand_on();
    if let Some(fault) = lock(&pipeline.queue).fault.take() {
        return Err(fault);
    }
    pipeline.sink.into_inner().unwrap_or_else(PoisonError::into_inner).finish()
}

fn has_second_core() -> bool {
    thread::available_parallelism().is_ok_and(|cores| cores.get() > 1)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    for _ in 0..SPINS {
        if let Ok(guard) = mutex.try_lock() {
            return guard;
        }
        std::hint::spin_loop();
    }
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<R: Read, G: Grammar> Pipeline<'_, R, G> {
    /// Reads, scans and hands on pieces until there are no more. `on_piece` hears the number of each that is read.
    fn work(&self, mut on_piece: impl FnMut(usize)) {
        let level = Level::new();
        loop {
            self.hand_on();
            let mut queue = lock(&self.queue);
            if queue.fault.is_some() || self.sink.is_poisoned() {
                return;
            }
            if queue.scanned.len() >= MOST_WAITING {
                drop(queue);
                thread::yield_now();
                continue;
            }
            let mut piece = queue.spare.pop().unwrap_or_else(|| Piece { text: vec![0; PIECE], scan: Scan::default() });
            drop(queue);

            let Some((number, length)) = lock(&self.source).next(&mut piece.text) else { return };
            on_piece(number);
            if let Ok(length) = length {
                piece.scan.read(level, &piece.text[..length]);
            }
            lock(&self.queue).scanned.insert(number, (piece, length));
        }
    }

    /// Gives the grammar the pieces whose turn has come, unless the other thread is doing so.
    fn hand_on(&self) {
        let Ok(mut sink) = self.sink.try_lock() else { return };
        let mut queue = lock(&self.queue);
        while queue.fault.is_none() {
            let turn = queue.turn;
            let Some((piece, length)) = queue.scanned.remove(&turn) else { return };
            // Taking a piece may solve a case, and meanwhile the other thread needs the queue.
            drop(queue);
            let taken = length.and_then(|length| sink.take(&piece.text[..length], &piece.scan));
            queue = lock(&self.queue);
            queue.turn += 1;
            queue.fault = taken.err();
            queue.spare.push(piece);
        }
    }
}
