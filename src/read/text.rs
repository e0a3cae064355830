//! Bytes to UTF-8, whatever they were saved as.

use crate::base::{Error, Result, Setting};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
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

pub(super) fn named(label: &str) -> Result<&'static Encoding> {
    match label.to_lowercase().replace(['-', '_', ' '], "").as_str() {
        "cp949" | "ms949" | "uhc" | "euckr" => Some(EUC_KR),
        "cp932" | "shiftjis" => Some(SHIFT_JIS),
        "utf8sig" | "utf8bom" => Some(UTF_8),
        "utf16" | "utf16le" => Some(UTF_16LE),
        plain => Encoding::for_label_no_replacement(label.as_bytes()).or(Encoding::for_label(plain.as_bytes())),
    }
    .ok_or_else(|| {
        Error::new(format!("{} is not a known encoding", crate::base::words::quote(label)))
            .with_hint("try utf-8, utf-16, cp949, shift-jis or windows-1252")
            .for_setting(Setting::Encoding)
    })
}

/// The encoding of a file that starts with `head`, and whether that is a guess.
pub(super) fn detect(head: &[u8], whole: bool) -> (&'static Encoding, bool) {
    if let Some((encoding, _)) = Encoding::for_bom(head) {
        return (encoding, false);
    }
    let start = &head[..head.len().min(4096)];
    let zeros = |parity: usize| start.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > start.len() / 16 + 4 * even => return (UTF_16LE, false),
        (even, odd) if even > start.len() / 16 + 4 * odd => return (UTF_16BE, false),
        _ => {}
    }
    match std::str::from_utf8(head) {
        Err(error) if whole || error.error_len().is_some() => (guess(head), true),
        _ => (UTF_8, false),
    }
}

/// A list of a few names is too short for statistics, so plain Korean and Japanese are recognised first.
fn guess(head: &[u8]) -> &'static Encoding {
    let mut high_runs = head.split(u8::is_ascii).filter(|run| !run.is_empty());
    let common_hangul = |pair: &[u8]| matches!(pair, [0xb0..=0xc8, 0xa1..=0xfe]);
    if high_runs.all(|run| run.chunks(2).all(common_hangul)) {
        return EUC_KR;
    }
    let japanese = |c: &char| matches!(c, '\u{3000}'..='\u{30ff}' | '\u{4e00}'..='\u{9fff}');
    let high = head.iter().filter(|byte| !byte.is_ascii()).count();
    if let Some(text) = SHIFT_JIS.decode_without_bom_handling_and_without_replacement(head) {
        let chars: Vec<char> = text.chars().collect();
        let in_words: usize = chars.split(|c| !japanese(c)).map(<[char]>::len).filter(|&run| run > 1).sum();
        let leads = head.iter().filter(|byte| matches!(byte, 0x81..=0x9f)).count();
        if in_words * 3 > high && leads * 2 >= in_words {
            return SHIFT_JIS;
        }
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let first = head.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(16);
    detector.feed(&head[first..head.len().min(first + (1 << 18))], false);
    let guess = detector.guess(None, Utf8Detection::Deny);
    let lone_accents = head.split(u8::is_ascii).all(|run| run.len() < 3);
    if lone_accents && high < 40 { WINDOWS_1252 } else { guess }
}

/// Valid UTF-8 is passed through unchecked, so that a bad byte further down is reported and not replaced.
pub(super) fn decode<'a>(input: impl Read + 'a, encoding: &'static Encoding) -> impl Read + 'a {
    let from = Some(encoding).filter(|&encoding| encoding != UTF_8);
    DecodeReaderBytesBuilder::new().encoding(from).utf8_passthru(true).strip_bom(true).bom_override(true).build(input)
}
