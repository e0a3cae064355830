//! Turns a piece of text into whole numbers and line ends.
//!
//! Stretches of short numbers parted by spaces, which are nearly all of a large input, go 64 bytes at a time: one
//! mask finds where the numbers end, the four bytes before each end are shuffled out, and a second pass turns those
//! words into values. Everything else, and so every fault, goes through [`Tokens`], a character at a time.

use crate::base::vectorized;
use fearless_simd::{Level, prelude::*, u8x16, u8x64, u32x4};
use std::ops::Range;

/// The largest number that any of the problems takes.
pub(super) const LARGEST: u32 = 1_000_000_000;
const BLOCK: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    Number(u32),
    LineEnd,
    /// Anything but a number from 0 to [`LARGEST`].
    Other,
}

/// The length of the blank that `text` starts with, or 0. Web pages bring no-break and zero-width ones.
pub(super) fn blank(text: &[u8]) -> usize {
    match text {
        [b' ' | b'\t' | 0x0b | 0x0c | 0x1a | 0xa0, ..] => 1,
        [0xc2, 0xa0, ..] => 2,
        [0xe2, 0x80, 0x80..=0x8b | 0xaf, ..] | [0xe3, 0x80, 0x80, ..] | [0xef, 0xbb, 0xbf, ..] => 3,
        _ => 0,
    }
}

/// The column, counted from 0, that follows `text`. A byte-order mark takes no room.
pub(super) fn width(text: &[u8]) -> usize {
    let text = text.strip_prefix(b"\xef\xbb\xbf").unwrap_or(text);
    if text.is_ascii() { text.len() } else { String::from_utf8_lossy(text).chars().count() }
}

pub(super) struct Tokens<'a> {
    pub text: &'a [u8],
    pub at: usize,
}

impl Iterator for Tokens<'_> {
    type Item = (Token, Range<usize>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let text = self.text;
        while let length @ 1.. = blank(&text[self.at..]) {
            self.at += length;
        }
        let start = self.at;
        if let b'\n' | b'\r' = text.get(start)? {
            self.at += if text[start..].starts_with(b"\r\n") { 2 } else { 1 };
            return Some((Token::LineEnd, start..self.at));
        }
        let mut value = 0u64;
        while let Some(digit @ b'0'..=b'9') = text.get(self.at) {
            value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
            self.at += 1;
        }
        let digits_end = self.at;
        while !matches!(text.get(self.at), None | Some(b'\n' | b'\r')) && blank(&text[self.at..]) == 0 {
            self.at += 1;
        }
        let good = self.at == digits_end && self.at - start < 20 && value <= u64::from(LARGEST);
        Some((if good { Token::Number(value as u32) } else { Token::Other }, start..self.at))
    }
}

/// The numbers of one piece of text, up to the first thing that is not one.
#[derive(Debug, Default)]
pub(super) struct Scan {
    values: Vec<u32>,
    count: usize,
    /// How many numbers stand before each line end.
    pub line_ends: Vec<usize>,
    /// The characters after the last line end.
    pub last_width: usize,
    /// Whether something that is no number was met.
    pub stopped: bool,
}

impl Scan {
    pub(super) fn numbers(&self) -> &[u32] {
        &self.values[..self.count]
    }

    pub(super) fn read(&mut self, level: Level, text: &[u8]) {
        if self.values.len() < text.len() / 2 + BLOCK {
            self.values = vec![0; text.len() / 2 + 2 * BLOCK];
        }
        self.line_ends.clear();
        self.count = 0;
        self.stopped = false;
        // Blocks read whole are ASCII, so only what lies between them needs its characters counted.
        let mut counted = 0;
        let mut last_width = 0;
        let mut tokens = Tokens { text, at: 0 };
        // A block looks four bytes back.
        let mut slow_until = 4;
        while let Some((token, span)) = tokens.next() {
            match token {
                Token::Number(value) => {
                    self.values[self.count] = value;
                    self.count += 1;
                }
                Token::LineEnd => {
                    self.line_ends.push(self.count);
                    counted = span.end;
                    last_width = 0;
                }
                Token::Other => {
                    self.stopped = true;
                    return;
                }
            }
            if span.end >= slow_until && text.get(span.end) == Some(&b' ') {
                let out = &mut self.values[self.count..];
                let (at, count) = vectorized!(level, simd => short_numbers(simd, text, span.end + 1, out));
                // Text that has no short numbers is tried again only now and then.
                slow_until = at + if count == 0 { 16 * BLOCK } else { BLOCK };
                last_width += width(&text[counted..span.end]) + at - span.end;
                tokens.at = at;
                counted = at;
                self.count += count;
            }
        }
        self.last_width = last_width + width(&text[counted..]);
    }
}

/// Reads numbers of up to four digits from `start`, which follows a space, for as long as whole blocks hold nothing
/// else. Returns where it stopped, between two numbers, and how many it read.
#[inline(always)]
fn short_numbers<S: Simd>(simd: S, text: &[u8], start: usize, out: &mut [u32]) -> (usize, usize) {
    let mut at = start;
    let mut count = 0;
    // The digits that the last block ended in.
    let mut pending = 0;
    while let (Some(window), Some(words)) =
        (text[at - 4..].first_chunk::<{ BLOCK + 8 }>(), out[count..].first_chunk_mut::<{ BLOCK + 4 }>())
    {
        let block = u8x64::from_slice(simd, &window[4..][..BLOCK]);
        let is_digit = (block - b'0').simd_lt(10);
        let digits = is_digit.to_bitmask();
        // A number is too long if five digits stand in a row, in this block or across its start.
        let two = digits & digits << 1;
        let long = (two & two << 2 & digits << 4 != 0) | (pending + digits.trailing_ones() > 4);
        if long || !(is_digit | block.simd_eq(b' ') | block.simd_eq(b'\t')).all_true() {
            break;
        }
        let ends = (digits << 1 | u64::from(pending > 0)) & !digits;
        let mut found = 0;
        for (eighth, ends) in ends.to_le_bytes().into_iter().enumerate() {
            let bytes = u8x16::from_slice(simd, &window[8 * eighth..][..16]);
            let picked = bytes.swizzle_dyn_within_blocks(u8x16::load_array_ref(simd, &PICKS[usize::from(ends)]));
            picked.bitcast::<u32x4<S>>().store_slice(&mut words[found..][..4]);
            found += ends.count_ones() as usize;
        }
        at += BLOCK;
        count += found;
        pending = digits.leading_ones();
    }
    for word in &mut out[..count] {
        *word = value_of(*word);
    }
    (at - pending as usize, count)
}

/// The number that four bytes end in.
#[inline(always)]
fn value_of(word: u32) -> u32 {
    // Bit 4 is set in a digit and clear in a blank. Drop the last blank and all before it.
    let mut blanks = !word & 0x1010_1010;
    blanks |= blanks >> 8;
    blanks |= blanks >> 16;
    let digits = word & 0x0f0f_0f0f & !(blanks - (blanks >> 4));
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff;
    pairs.wrapping_mul(100 << 16 | 1) >> 16
}

/// For each way that numbers can end in eight bytes, the shuffle that picks the four bytes before each end.
static PICKS: [[u8; 16]; 256] = {
    let mut picks = [[0; 16]; 256];
    let mut at = 0;
    while at < 256 * 16 {
        let (mask, place) = (at / 16, at % 16);
        // Each number takes four places, so pass over the ends of those before this one.
        let mut ends = mask;
        let mut earlier = place / 4;
        while earlier > 0 {
            ends &= usize::wrapping_sub(ends, 1);
            earlier -= 1;
        }
        picks[mask][place] = (ends.trailing_zeros() % 8) as u8 + (place % 4) as u8;
        at += 1;
    }
    picks
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;

    #[test]
    fn every_instruction_set_reads_what_the_tokens_say() {
        let mut random = Random::new(3);
        for round in 0..300 {
            let mut text = String::new();
            for _ in 0..400 {
                let digits = if random.below(100) == 0 { 9 } else { 1 + random.below(1 + round % 4) };
                text += &random.below(10usize.pow(digits as u32)).to_string();
                let gaps = ["\n", "\r\n", "\t", "  ", "\u{a0}", if round % 5 == 0 { "-" } else { "\r" }];
                text += gaps.get(random.below(200)).unwrap_or(&" ");
            }
            let tokens: Vec<Token> = Tokens { text: text.as_bytes(), at: 0 }.map(|(token, _)| token).collect();
            let good = tokens.split(|&token| token == Token::Other).next().unwrap();
            for level in [Level::new(), Level::baseline()] {
                let mut scan = Scan::default();
                scan.read(level, text.as_bytes());
                let mut read: Vec<Token> = scan.numbers().iter().map(|&value| Token::Number(value)).collect();
                scan.line_ends.iter().rev().for_each(|&at| read.insert(at, Token::LineEnd));
                assert_eq!((read.as_slice(), scan.stopped), (good, good.len() < tokens.len()));
            }
        }
    }
}
