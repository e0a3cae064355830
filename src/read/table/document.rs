//! A file, told apart by its content.

use super::row::Row;
use super::workbook::Sheet;
use super::{delimited, workbook};
use crate::base::{Error, Result};
use crate::read::text;
use encoding_rs::Encoding;
use flate2::read::MultiGzDecoder;
use std::io::{Cursor, Read};

/// How much of a text file is looked at to tell its encoding, and the most that is ever held whole.
const HEAD: usize = 8 << 20;
const MOST_WORKBOOK: usize = 64 << 20;
/// How xlsx, xlsb and ods files begin, and how xls files do.
const WORKBOOK_MARKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
const GZIP_MARK: &[u8] = b"\x1f\x8b";

pub(in crate::read) enum Content<'a> {
    Workbook(Vec<Sheet>),
    /// The start of the text, and the rest if there is more.
    Text(Vec<u8>, Option<Box<dyn Read + 'a>>),
}

pub(in crate::read) struct Document<'a> {
    pub file: String,
    pub content: Content<'a>,
    /// The encoding of a text, if that was neither given nor certain.
    pub(super) guessed_encoding: Option<&'static Encoding>,
}

/// A file's name without its folder.
pub(crate) fn base_name(path: &str) -> &str {
    if path == "-" { "stdin" } else { path.rsplit(['/', '\\']).next().unwrap_or(path) }
}

impl<'a> Document<'a> {
    /// `encoding` is the one that the user named, if any.
    pub(super) fn open(file: &str, input: Box<dyn Read + 'a>, encoding: Option<&str>) -> Result<Self> {
        let (content, guessed_encoding) = content(input, encoding).map_err(|error| error.in_file(file))?;
        Ok(Self { file: file.to_owned(), content, guessed_encoding })
    }

    /// A text file's whole text with plain line ends; `None` for a workbook.
    pub(in crate::read) fn text(&self) -> Result<Option<String>> {
        let Content::Text(head, rest) = &self.content else { return Ok(None) };
        if rest.is_some() {
            let error = Error::too_large(format!("is larger than {} MB, the limit for this kind of file", HEAD >> 20));
            return Err(error.with_hint("check that this is the right file").in_file(&self.file));
        }
        let text = std::str::from_utf8(head).map_err(|error| {
            let line = 1 + memchr::memchr_iter(b'\n', &head[..error.valid_up_to()]).count();
            delimited::not_utf8(line).in_file(&self.file)
        })?;
        Ok(Some(text.replace("\r\n", "\n").replace('\r', "\n")))
    }

    /// Whether it is text that opens with brackets and then a quoted key or value.
    pub(in crate::read) fn is_json(&self) -> bool {
        let Content::Text(head, _) = &self.content else { return false };
        let is_opening = |byte: &&u8| b"{[".contains(byte) || byte.is_ascii_whitespace();
        head.trim_ascii_start().first().is_some_and(|first| is_opening(&first))
            && head.iter().find(|byte| !is_opening(byte)) == Some(&b'"')
    }

    /// The sheets of a workbook; none for text.
    pub(in crate::read) fn sheets(&self) -> &[Sheet] {
        match &self.content {
            Content::Workbook(sheets) => sheets,
            Content::Text(..) => &[],
        }
    }

    /// The rows of a text file that are not blank, split at `separator`.
    pub(in crate::read) fn split(&self, separator: u8) -> Result<Vec<Row>> {
        let text = self.text()?.unwrap_or_default();
        let mut rows = delimited::Rows::new(Box::new(text.as_bytes()), separator);
        let mut row = Row::default();
        let mut all = Vec::new();
        while rows.next(&mut row).map_err(|error| error.in_file(&self.file))? {
            all.push(row.clone());
        }
        Ok(all)
    }

    /// The same content as one document a sheet, or itself if it is text.
    pub(in crate::read) fn by_sheet(self) -> Vec<Self> {
        let Content::Workbook(sheets) = self.content else { return vec![self] };
        let alone =
            |sheet| Self { file: self.file.clone(), content: Content::Workbook(vec![sheet]), guessed_encoding: None };
        sheets.into_iter().map(alone).collect()
    }
}

/// What the input holds, and its encoding if that had to be guessed.
fn content<'a>(mut input: Box<dyn Read + 'a>, named: Option<&str>) -> Result<(Content<'a>, Option<&'static Encoding>)> {
    let mut head = read_head(&mut input)?;
    // A match's tracking is usually kept so.
    if head.starts_with(GZIP_MARK) {
        input = Box::new(MultiGzDecoder::new(Cursor::new(head).chain(input)));
        head = read_head(&mut input)?;
    }
    if WORKBOOK_MARKS.iter().any(|mark| head.starts_with(mark)) {
        return Ok((read_workbook(head, input)?, None));
    }
    let detected = match named {
        Some(name) => text::Detected { encoding: text::named(name)?, is_guess: false },
        None => text::detect(&head, head.len() < HEAD),
    };
    let decoded = text::decode(Cursor::new(head).chain(input), detected.encoding);
    Ok((read_text(decoded)?, detected.is_guess.then_some(detected.encoding)))
}

fn read_head(input: &mut impl Read) -> Result<Vec<u8>> {
    let mut head = Vec::new();
    input.take(HEAD as u64).read_to_end(&mut head).map_err(Error::unreadable)?;
    Ok(head)
}

fn read_workbook<'a>(mut bytes: Vec<u8>, rest: impl Read) -> Result<Content<'a>> {
    rest.take((MOST_WORKBOOK - HEAD) as u64).read_to_end(&mut bytes).map_err(Error::unreadable)?;
    if bytes.len() == MOST_WORKBOOK {
        return Err(workbook::too_large(format!("is larger than {} MB", MOST_WORKBOOK >> 20)));
    }
    workbook::sheets(&bytes).map(Content::Workbook)
}

fn read_text<'a>(mut decoded: impl Read + 'a) -> Result<Content<'a>> {
    let head = read_head(&mut decoded)?;
    if is_binary(&head) {
        return Err(Error::malformed("is neither text nor a workbook").with_hint("save it as CSV or xlsx, unzipped"));
    }
    if workbook::is_markup(&head) {
        if head.len() == HEAD {
            return Err(workbook::too_large(format!("is a web page or XML of more than {} MB", HEAD >> 20)));
        }
        return workbook::tables(&head).map(Content::Workbook);
    }
    if head.len() == HEAD {
        return Ok(Content::Text(head, Some(Box::new(decoded))));
    }
    if head.trim_ascii().is_empty() {
        return Err(Error::malformed("is empty").with_hint("export it again"));
    }
    Ok(Content::Text(head, None))
}

/// Text has a stray control character at most; a picture or an archive has many.
fn is_binary(head: &[u8]) -> bool {
    let start = &head[..head.len().min(4096)];
    let controls = start.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25)).count();
    controls > 4 + start.len() / 50 || start.starts_with(b"%PDF")
}
