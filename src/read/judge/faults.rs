//! The limits and the messages that the three formats share.

use crate::base::{Error, Result};
use std::ops::RangeInclusive;

pub(super) const MOST_CASES: usize = 1_000_000;
/// This many bytes of nothing but blanks are taken for a stream that never ends.
pub(super) const MOST_BLANK: usize = 16 << 20;
pub(super) const CUT: &str = "the input is cut off, or a count above it is too large";

pub(super) fn within(value: u32, range: RangeInclusive<usize>, what: &str) -> Result<usize> {
    if range.contains(&(value as usize)) {
        return Ok(value as usize);
    }
    let (least, most) = range.into_inner();
    let hint = if value as usize > most { format!("the limit is {most}") } else { format!("give at least {least}") };
    Err(Error::invalid(format!("expected {what} from {least} to {most}, found {value}")).with_hint(hint))
}

pub(super) fn quote(found: &[u8]) -> String {
    crate::base::words::quote(&String::from_utf8_lossy(&found[..found.len().min(200)]))
}

pub(super) fn cut_off(expected: &str) -> Error {
    Error::malformed(format!("expected {expected}, found the end of the input")).with_hint(CUT)
}

pub(super) fn extra_data() -> Error {
    Error::malformed("expected the end of the input, found extra data")
        .with_hint("remove it, or raise the count on the first line")
}

pub(super) fn endless() -> Error {
    Error::too_large(format!("expected data, found more than {} MB of blanks", MOST_BLANK >> 20))
        .with_hint("check what is being piped in")
}
