//! `bestplan::api` for the page's worker. `web/js/link/host.js` is the other side of each import.

use bestplan::api::{self, Call};
use bestplan::{Gap, Host, Limits, Result};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "bestplan-host")]
extern "C" {
    fn route() -> String;
    fn body() -> String;
    fn give(answer: &[u8]);
    fn refuse(refusal: &str);
    #[wasm_bindgen(js_name = showProgress)]
    fn show_progress(share: f64);
    #[wasm_bindgen(js_name = showGap)]
    fn show_gap(found: f64, bound: f64);
    #[wasm_bindgen(js_name = isTimeToLook)]
    fn is_time_to_look() -> bool;
}

// The browser may suspend the search in this call, which it cannot do through wasm-bindgen's JavaScript.
#[link(wasm_import_module = "bestplan-host")]
unsafe extern "C" {
    #[link_name = "isStopped"]
    safe fn is_stopped() -> i32;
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
        is_time_to_look() && is_stopped() != 0
    }
}

/// Answers the host's call. It takes and gives nothing itself, so that it too can be called with no JavaScript between.
#[wasm_bindgen]
pub fn work() {
    match answer(&route(), body().as_bytes()) {
        Ok(answer) => give(&answer),
        Err(error) => refuse(&api::refusal(&error)),
    }
}

/// The routes are the server's.
fn answer(route: &str, body: &[u8]) -> Result<Vec<u8>> {
    let json = match route.split_once('/') {
        Some(("export", format)) => return api::export(format, body),
        Some(("read", planner)) => Call::parse(planner, body)?.read()?,
        None if route == "open" => api::open(body)?,
        _ => solve(Call::parse(route, body)?)?,
    };
    Ok(json.into_bytes())
}

fn solve(call: Call) -> Result<String> {
    let mut limits = Limits::hosted_by(Worker).with_threads(1);
    if let Some(time) = call.time_limit() {
        limits = limits.with_time(time);
    }
    call.answer(&limits)
}
