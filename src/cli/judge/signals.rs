//! Ctrl-C and its kin. A program in its own process group does not get them, so we must live to end it.

use bestplan::{Error, Host, Result};
use signal_hook::{consts, flag};
use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

#[cfg(unix)]
const SIGNALS: &[c_int] = &[consts::SIGINT, consts::SIGTERM, consts::SIGHUP, consts::SIGQUIT];
#[cfg(windows)]
const SIGNALS: &[c_int] = &[consts::SIGINT, consts::SIGTERM, consts::SIGBREAK];

/// Holds the signals back, and as a host asks the test to stop when one has come.
#[derive(Clone, Default)]
pub(super) struct Signals {
    /// The signal's number, or 0.
    caught: Arc<AtomicUsize>,
    is_released: Arc<AtomicBool>,
}

impl Signals {
    pub(super) fn hold() -> Result<Self> {
        let signals = Self::default();
        let refused = |cause| Error::new(format!("Ctrl-C cannot be caught: {cause}"));
        for &signal in SIGNALS {
            flag::register_conditional_default(signal, signals.is_released.clone()).map_err(refused)?;
            flag::register_usize(signal, signals.caught.clone(), signal as usize).map_err(refused)?;
        }
        Ok(signals)
    }

    /// From now on a signal ends this process as usual. If one came before, gives the exit status that shells use for it.
    pub(super) fn release(&self) -> Option<u8> {
        self.is_released.store(true, SeqCst);
        self.should_stop().then(|| 128 + self.caught.load(SeqCst) as u8)
    }
}

impl Host for Signals {
    fn should_stop(&self) -> bool {
        self.caught.load(SeqCst) != 0
    }
}
