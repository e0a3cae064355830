//! Bytes to UTF-8, whatever they were saved as.

use crate::base::words::quote;
use crate::base::{Error, Result, Setting};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};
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

/// The encoding that a user named, also by what Python and Windows call it.
pub(super) fn named(label: &str) -> Result<&'static Encoding> {
    match label.to_lowercase().replace(['-', '_', ' '], "").as_str() {
        "cp949" | "ms949" | "uhc" | "euckr" => Some(EUC_KR),
        "cp932" | "shiftjis" => Some(SHIFT_JIS),
        "utf8sig" | "utf8bom" => Some(UTF_8),
        "utf16" | "utf16le" => Some(UTF_16LE),
        plain => Encoding::for_label_no_replacement(label.as_bytes()).or(Encoding::for_label(plain.as_bytes())),
    }
    .ok_or_else(|| {
        Error::not_found(format!("{} is not a known encoding", quote(label)))
            .with_hint("try utf-8, utf-16, cp949, shift-jis or windows-1252")
            .for_setting(Setting::Encoding)
    })
}

/// A file's encoding, and how it was known.
pub(super) struct Detected {
    pub encoding: &'static Encoding,
    pub is_guess: bool,
}

/// The encoding of a file that starts with `head`, which `is_whole` if the file has no more.
pub(super) fn detect(head: &[u8], is_whole: bool) -> Detected {
    let marked = Encoding::for_bom(head).map(|(encoding, _)| encoding);
    if let Some(encoding) = marked.or_else(|| unmarked_utf16(head)) {
        return Detected { encoding, is_guess: false };
    }
    // The head of a longer file may end within a character.
    let is_utf8 = std::str::from_utf8(head).err().is_none_or(|error| !is_whole && error.error_len().is_none());
    if is_utf8 {
        return Detected { encoding: UTF_8, is_guess: false };
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(head, is_whole);
    Detected { encoding: detector.guess(None, Utf8Detection::Deny), is_guess: true }
}

/// UTF-16 has a zero beside each separator, digit and Latin letter, and always on the same side.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    let start = &head[..head.len().min(4096)];
    let zeros = |parity: usize| start.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let is_mostly_at = |parity: usize| zeros(parity) > start.len() / 16 + 4 * zeros(1 - parity);
    [UTF_16BE, UTF_16LE].into_iter().zip(0..).find_map(|(encoding, parity)| is_mostly_at(parity).then_some(encoding))
}

/// Valid UTF-8 is passed through unchecked, so that a bad byte further down is reported and not replaced.
pub(super) fn decode<'a>(input: impl Read + 'a, encoding: &'static Encoding) -> impl Read + 'a {
    let from = Some(encoding).filter(|&encoding| encoding != UTF_8);
    // Passing through would leave the named encoding in force after a UTF-8 byte-order mark.
    DecodeReaderBytesBuilder::new()
        .encoding(from)
        .utf8_passthru(from.is_none())
        .strip_bom(true)
        .bom_override(true)
        .build(input)
}
