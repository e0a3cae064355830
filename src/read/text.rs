//! Bytes to UTF-8, whatever they were saved as.

use crate::{Error, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{Cursor, Read};

/// The input as it is, or decoded if it opens with the UTF-16 mark that PowerShell and Notepad write.
pub(crate) fn unless_utf16<'a>(mut input: impl Read + Send + 'a) -> Result<Box<dyn Read + Send + 'a>> {
    let mut start = Vec::with_capacity(2);
    input.by_ref().take(2).read_to_end(&mut start).map_err(Error::unreadable)?;
    let marked = matches!(start[..], [0xff, 0xfe] | [0xfe, 0xff]);
    let whole = Cursor::new(start).chain(input);
    Ok(if marked { Box::new(DecodeReaderBytesBuilder::new().build(whole)) } else { Box::new(whole) })
}
