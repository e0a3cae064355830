//! The deadline, the stop button, the thread count and the progress of one search.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

/// Bounds one search. Clones share the stop button and the progress, so another thread can watch or cancel.
///
/// ```
/// use std::time::Duration;
/// let limits = bestplan::Limits::default().with_time(Duration::from_secs(5)).with_threads(2);
/// let watcher = limits.clone();
/// watcher.cancel();
/// assert!(limits.is_over());
/// ```
#[derive(Debug, Clone)]
pub struct Limits {
    deadline: Option<Instant>,
    threads: usize,
    pool: Arc<OnceLock<Option<rayon::ThreadPool>>>,
    shared: Arc<Shared>,
}

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    progress: AtomicU64,
}

impl Default for Limits {
    /// Sixty seconds from now, on all cores.
    fn default() -> Self {
        Self { deadline: None, threads: 0, pool: Arc::default(), shared: Arc::default() }
            .with_time(Duration::from_secs(60))
    }
}

impl Limits {
    /// Sets the deadline to `time` from now.
    #[must_use]
    pub fn with_time(mut self, time: Duration) -> Self {
        self.deadline = Instant::now().checked_add(time);
        self
    }

    /// Sets the number of threads; 0 means one for each core.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        (self.threads, self.pool) = (threads, Arc::default());
        self
    }

    /// Asks the search to stop and give its best plan so far.
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Relaxed);
    }

    /// Whether the search has been cancelled or has passed its deadline.
    pub fn is_over(&self) -> bool {
        self.shared.cancelled.load(Relaxed) || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// The share of the search that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        f64::from_bits(self.shared.progress.load(Relaxed))
    }

    pub(crate) fn report(&self, share: f64) {
        self.shared.progress.store(share.clamp(0.0, 1.0).to_bits(), Relaxed);
    }

    pub(crate) fn time_left(&self) -> Duration {
        self.deadline.map_or(Duration::MAX, |deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// The same search, with only `share` of the time that is left.
    pub(crate) fn portion(&self, share: f64) -> Self {
        match self.deadline {
            Some(_) => self.clone().with_time(self.time_left().mul_f64(share)),
            None => self.clone(),
        }
    }

    /// The search's threads, which start at the first call.
    fn pool(&self) -> Option<&rayon::ThreadPool> {
        let start = || rayon::ThreadPoolBuilder::new().num_threads(self.threads).build().ok();
        (self.threads != 1).then(|| self.pool.get_or_init(start).as_ref()).flatten()
    }

    /// How many of so many `items` [`Self::map`] works on at once.
    pub(crate) fn at_once(&self, items: usize) -> usize {
        (items > 1).then(|| self.pool()).flatten().map_or(1, |pool| pool.current_num_threads().min(items))
    }

    /// Applies `work` to each item on the search's threads. Results keep their order.
    pub(crate) fn map<T: Sync, U: Send>(&self, items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
        use rayon::prelude::*;
        match (items.len() > 1).then(|| self.pool()).flatten() {
            Some(pool) => pool.install(|| items.par_iter().with_max_len(1).map(&work).collect()),
            None => items.iter().map(work).collect(),
        }
    }
}
