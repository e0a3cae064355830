//! Python runs a signal's handler only on its main thread, and only when asked. So the library works on a thread of
//! its own, while the caller's waits without the interpreter lock and looks for Ctrl-C now and then.

use bestplan::{Error, Limits, Result, api};
use pyo3::exceptions::PyException;
use pyo3::{PyErr, PyResult, Python, create_exception};
use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

create_exception!(bestplan._native, Refusal, PyException, "An error of the library, as JSON.");

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// A step that cannot be stopped is left to end by itself after this long.
const TIME_TO_STOP: Duration = Duration::from_millis(500);
/// As much as the command line's main thread has.
const STACK_BYTES: usize = 8 << 20;

/// Gives what `work` gives. On Ctrl-C, the limits that it was handed are cancelled.
pub(crate) fn run<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(Limits) -> Result<T> + Send + 'static,
) -> PyResult<T> {
    let limits = Limits::default().with_time(Duration::MAX);
    let stop_button = limits.clone();
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().name("bestplan".into()).stack_size(STACK_BYTES).spawn(move || {
        let outcome = catch_unwind(AssertUnwindSafe(|| work(limits)));
        // After Ctrl-C, nobody may be waiting.
        let _ = sender.send(outcome.unwrap_or_else(|panic| Err(bug(&*panic))));
    })?;
    py.detach(move || wait(&receiver, &stop_button))
}

fn wait<T>(receiver: &Receiver<Result<T>>, stop_button: &Limits) -> PyResult<T> {
    loop {
        match receiver.recv_timeout(BETWEEN_LOOKS) {
            Ok(outcome) => return outcome.map_err(refusal),
            Err(RecvTimeoutError::Disconnected) => return Err(refusal(bug(&"the search ended with no answer"))),
            Err(RecvTimeoutError::Timeout) => {}
        }
        // An interpreter that is shutting down cannot be attached to, and has no more signals to handle.
        if let Some(Err(interrupt)) = Python::try_attach(|py| py.check_signals()) {
            stop_button.cancel();
            let _ = receiver.recv_timeout(TIME_TO_STOP);
            return Err(interrupt);
        }
    }
}

fn refusal(error: Error) -> PyErr {
    Refusal::new_err(api::refusal(&error))
}

fn bug(panic: &dyn Any) -> Error {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let cause = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no cause is known");
    Error::new(format!("bestplan has a bug: {cause}")).with_hint("please report it, with the input")
}
