//! `bestplan::api` for the worker in `web/js/link/`. Each function is one of the server's routes, and throws the
//! refusal that the route would send.

use bestplan::api::{self, Call};
use bestplan::{Error, Gap, Host, Limits};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = watcher)]
extern "C" {
    #[wasm_bindgen(js_name = showProgress)]
    fn show_progress(share: f64);
    #[wasm_bindgen(js_name = showGap)]
    fn show_gap(found: f64, bound: f64);
    #[wasm_bindgen(js_name = shouldStop)]
    fn should_stop() -> bool;
}

/// The library's own clock and seeds work in a browser; the rest is the worker's.
struct Worker;

impl Host for Worker {
    fn show_progress(&self, share: f64) {
        show_progress(share);
    }

    fn show_gap(&self, gap: Gap) {
        show_gap(gap.found, gap.bound);
    }

    fn should_stop(&self) -> bool {
        should_stop()
    }
}

#[wasm_bindgen]
pub fn solve(planner: &str, call: &str) -> Result<String, String> {
    let call = Call::parse(planner, call.as_bytes()).map_err(refusal)?;
    let mut limits = Limits::hosted_by(Worker).with_threads(1);
    if let Some(time) = call.time_limit() {
        limits = limits.with_time(time);
    }
    call.answer(&limits).map_err(refusal)
}

#[wasm_bindgen]
pub fn read(planner: &str, call: &str) -> Result<String, String> {
    Call::parse(planner, call.as_bytes()).and_then(Call::read).map_err(refusal)
}

#[wasm_bindgen]
pub fn open(plan: &str) -> Result<String, String> {
    api::open(plan.as_bytes()).map_err(refusal)
}

#[wasm_bindgen(js_name = write)]
pub fn export(format: &str, plan: &str) -> Result<Vec<u8>, String> {
    api::export(format, plan.as_bytes()).map_err(refusal)
}

fn refusal(error: Error) -> String {
    api::refusal(&error)
}
