//! Two lengths, as a football pitch and the pitch of a room's seats are both typed.

use crate::base::words::quote;
use crate::base::{Error, Result, Setting};

/// The two numbers of `105x68`.
pub(super) fn dimensions(setting: Setting, text: &str, example: &str) -> Result<[f64; 2]> {
    if let Some((first, second)) = text.split_once(['x', 'X', '×'])
        && let (Some(first), Some(second)) = (length(first), length(second))
    {
        return Ok([first, second]);
    }
    let error = Error::invalid(format!("{} is not two lengths", quote(text)));
    Err(error.with_hint(format!("as in {example}")).for_setting(setting))
}

fn length(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|value| (1e-3..=1e6).contains(value))
}
