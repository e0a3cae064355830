//! The progress bar. It has a thread of its own, so that it also moves while a file is read.

use bestplan::Limits;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io::IsTerminal;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

/// Work that takes less shows no bar.
const TICK: Duration = Duration::from_millis(250);
const STEPS: u64 = 10_000;
const BAR: &str = "{bar:30} {percent}%, {eta} left; Ctrl-C gives the best so far";
/// A gap closes ever more slowly, so no time left is guessed.
const BAR_WITH_GAP: &str = "{bar:20} {msg}; Ctrl-C gives the best so far";
const SPINNER: &str = "{spinner} {elapsed}; Ctrl-C gives the best so far";
const RUN_COUNTER: &str = "{spinner} {elapsed}, run {human_pos}; Ctrl-C stops";

/// On a terminal, shows how many runs of a program have been counted, until it is dropped.
pub(super) fn run_counter() -> ProgressBar {
    let style = ProgressStyle::with_template(RUN_COUNTER).unwrap_or_else(|_| ProgressStyle::default_spinner());
    let counter = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    counter.enable_steady_tick(TICK);
    counter
}

/// Does `work`, and on a terminal shows the progress that it reports to `limits`.
pub(super) fn with_progress<T>(limits: &Limits, work: impl FnOnce() -> T) -> T {
    if !std::io::stderr().is_terminal() {
        return work();
    }
    let (working, until_done) = channel();
    std::thread::scope(|scope| {
        scope.spawn(move || show(limits, &until_done));
        let result = work();
        drop(working);
        result
    })
}

fn show(limits: &Limits, until_done: &Receiver<()>) {
    let mut shown = None;
    while until_done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
        let share = limits.progress();
        let gap = limits.gap();
        let style = ProgressStyle::with_template(match gap {
            Some(_) => BAR_WITH_GAP,
            None if share > 0.0 => BAR,
            None => SPINNER,
        });
        let bar = shown.get_or_insert_with(|| ProgressBar::new(STEPS));
        if let Some(gap) = gap {
            bar.set_message(format!("{:.3} runs, none can pass {:.3}", gap.found, gap.bound));
        }
        bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        bar.set_position((share * STEPS as f64) as u64);
        bar.tick();
    }
    if let Some(bar) = shown {
        bar.finish_and_clear();
    }
}
