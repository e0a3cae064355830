//! What a search needs from the program that it runs in.

use serde::Serialize;
use std::sync::LazyLock;
use std::time::Duration;
use web_time::Instant;

/// The clock, fresh seeds, a display of progress and the stop button.
///
/// A search calls its host as it goes, so a host can show progress and stop the search with no second thread. The
/// calls come from the search's own threads, which with [`with_threads(1)`](crate::Limits::with_threads) is just the
/// caller's. They can come thousands of times a second, so keep each one cheap.
///
/// ```
/// use bestplan::{Host, Limits};
/// use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
/// use std::sync::Arc;
///
/// struct StopButton(Arc<AtomicBool>);
/// impl Host for StopButton {
///     fn should_stop(&self) -> bool {
///         self.0.load(Relaxed)
///     }
/// }
///
/// let pressed = Arc::new(AtomicBool::new(false));
/// let limits = Limits::hosted_by(StopButton(pressed.clone())).with_threads(1);
/// assert!(!limits.is_over());
/// pressed.store(true, Relaxed);
/// assert!(limits.is_over());
/// ```
pub trait Host: Send + Sync {
    /// The time since any fixed moment. It must never go back. By default, the system's clock.
    fn now(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }

    /// Random bits that nobody can guess, for a shuffle that was given no seed. By default, the system's.
    fn fresh_seed(&self) -> u64 {
        // A system with no source of randomness still gets a different seating each time.
        getrandom::u64().unwrap_or_else(|_| self.now().as_nanos() as u64)
    }

    /// Told the share of the search that is done, from 0 to 1, by searches that know it. 0 means that it is not known.
    /// It starts again if a second search follows, as one does to find what a lineup's rules cost.
    fn show_progress(&self, _share: f64) {}

    /// Told the best so far and its bound whenever they draw closer, by searches that know them.
    fn show_gap(&self, _gap: Gap) {}

    /// Whether to stop and give the best plan so far. Once it has said so, it is not asked again.
    fn should_stop(&self) -> bool {
        false
    }
}

/// How far a search is from its proof. A lineup's is in runs.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Gap {
    /// What the best plan so far is worth.
    pub found: f64,
    /// No plan is worth more than this.
    pub bound: f64,
}

impl Gap {
    pub(crate) fn new(found: f64, bound: f64) -> Self {
        Self { found, bound }
    }
}

/// The host of a program that brings none.
pub(crate) struct System;

impl Host for System {}
