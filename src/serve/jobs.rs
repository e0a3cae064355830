//! The searches that are running, so that they can be counted, watched and stopped.

use super::refusal::Refusal;
use axum::http::StatusCode;
use bestplan::Limits;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use tokio::sync::Semaphore;

const MOST_AT_ONCE: usize = 4;
/// How long a request waits for the place of the one that it cancelled.
const HANDOVER: Duration = Duration::from_secs(10);
/// How long any other waits, in case a search is just ending.
const GRACE: Duration = Duration::from_millis(200);

pub(super) struct Jobs {
    places: Arc<Semaphore>,
    named: Mutex<HashMap<String, Arc<Limits>>>,
}

/// Stops its search when the request is answered or its client has gone.
struct Running<'a> {
    jobs: &'a Jobs,
    limits: Arc<Limits>,
}

impl Default for Jobs {
    fn default() -> Self {
        Self { places: Arc::new(Semaphore::new(MOST_AT_ONCE)), named: Mutex::default() }
    }
}

impl Jobs {
    fn named(&self) -> MutexGuard<'_, HashMap<String, Arc<Limits>>> {
        self.named.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn find(&self, name: &str) -> Option<Arc<Limits>> {
        self.named().get(name).cloned()
    }

    /// Runs `work` off the server's thread, after cancelling any search with the same name.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        name: Option<String>,
        limits: Limits,
        work: impl FnOnce(&Limits) -> bestplan::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let running = Running { jobs: self, limits: Arc::new(limits) };
        let mut wait = GRACE;
        let older = name.and_then(|name| self.named().insert(name, Arc::clone(&running.limits)));
        if let Some(older) = older {
            older.cancel();
            wait = HANDOVER;
        }
        let Ok(Ok(place)) = tokio::time::timeout(wait, Arc::clone(&self.places).acquire_owned()).await else {
            let message = format!("{MOST_AT_ONCE} searches are running already, the limit");
            return Err(Refusal::new(StatusCode::TOO_MANY_REQUESTS, &message, "stop one, or try again in a moment"));
        };
        let limits = Arc::clone(&running.limits);
        let search = tokio::task::spawn_blocking(move || {
            // The place is held until the work ends, which is a little after its client has gone.
            let _place = place;
            work(&limits)
        });
        Ok(search.await??)
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.limits.cancel();
        self.jobs.named().retain(|_, limits| !Arc::ptr_eq(limits, &self.limits));
    }
}
