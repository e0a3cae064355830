//! Reads one of a program's pipes on a thread, in bounded memory.

use std::io::{self, Read};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// How long to wait for the end of a pipe. Only a process that has left the program's group can hold it that long.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub(super) enum Keep {
    All,
    /// So many bytes at the end.
    Last(usize),
}

#[derive(Default)]
pub(super) struct Captured {
    pub bytes: Vec<u8>,
    pub is_flooded: bool,
}

pub(super) struct Capture {
    captured: Arc<Mutex<Captured>>,
    until_done: Receiver<()>,
}

impl Capture {
    /// More than `most` bytes are a flood, which ends the reading.
    pub(super) fn start(pipe: Option<impl Read + Send + 'static>, most: usize, keep: Keep) -> io::Result<Self> {
        let pipe = pipe.ok_or(io::ErrorKind::BrokenPipe)?;
        let captured = Arc::default();
        let shared = Arc::clone(&captured);
        let (reading, until_done) = channel();
        std::thread::Builder::new().spawn(move || {
            read(pipe, most, keep, &shared);
            drop(reading);
        })?;
        Ok(Self { captured, until_done })
    }

    pub(super) fn is_flooded(&self) -> bool {
        lock(&self.captured).is_flooded
    }

    pub(super) fn finish(self) -> Captured {
        let _ = self.until_done.recv_timeout(GRACE);
        std::mem::take(&mut lock(&self.captured))
    }
}

fn lock(captured: &Mutex<Captured>) -> MutexGuard<'_, Captured> {
    captured.lock().unwrap_or_else(PoisonError::into_inner)
}

fn read(mut pipe: impl Read, most: usize, keep: Keep, captured: &Mutex<Captured>) {
    let mut piece = [0; 16 << 10];
    let mut total = 0_usize;
    while total <= most {
        let length = match pipe.read(&mut piece) {
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => continue,
            Ok(0) | Err(_) => return,
            Ok(length) => length,
        };
        total = total.saturating_add(length);
        let mut captured = lock(captured);
        captured.is_flooded = total > most;
        captured.bytes.extend_from_slice(&piece[..length]);
        if let Keep::Last(kept) = keep {
            let surplus = captured.bytes.len().saturating_sub(kept);
            captured.bytes.drain(..surplus);
        }
    }
}
