//! A file, told apart by its content.

use super::{delimited, workbook};
use crate::base::Note;
use crate::base::words::fold;
use crate::base::{Error, Result};
use crate::read::{TableReader, base_name, text};
use csv::StringRecord;
use std::io::{Cursor, Read};

/// How much of a text file is looked at to tell its encoding, and the most that is ever held whole.
const HEAD: usize = 8 << 20;
const MOST_WORKBOOK: usize = 64 << 20;

/// One line of text or one row of a sheet.
#[derive(Debug, Clone, Default)]
pub(in crate::read) struct Row {
    /// Counted from 1, as an editor or a spreadsheet does.
    pub number: usize,
    pub cells: StringRecord,
}

impl Row {
    /// The cell without its padding; empty if the row is shorter.
    pub(in crate::read) fn cell(&self, column: usize) -> &str {
        let padding = |c: char| c.is_whitespace() || matches!(c, '\0' | '\u{200b}' | '\u{feff}' | '\u{1a}');
        let cell = self.cells.get(column).unwrap_or("");
        match cell.as_bytes() {
            [] | [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => cell,
            _ => cell.trim_matches(padding),
        }
    }

    /// The cells that are not empty, with their columns.
    pub(in crate::read) fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        (0..self.cells.len()).map(|column| (column, self.cell(column))).filter(|(_, cell)| !cell.is_empty())
    }
}

pub(in crate::read) struct Sheet {
    pub name: String,
    pub hidden: bool,
    pub rows: Vec<Row>,
}

pub(in crate::read) enum Content<'a> {
    Workbook(Vec<Sheet>),
    /// The start of the text, and the rest if there is more.
    Text(Vec<u8>, Option<Box<dyn Read + 'a>>),
}

pub(in crate::read) struct Document<'a> {
    pub file: String,
    pub content: Content<'a>,
}

impl<'a> TableReader<'a> {
    pub(in crate::read) fn document(&mut self, file: &str) -> Result<Document<'a>> {
        let input = self.files.open(file)?;
        let content = self.content(file, input).map_err(|error| error.in_file(file))?;
        Ok(Document { file: file.to_owned(), content })
    }

    fn content(&mut self, file: &str, mut input: Box<dyn Read + 'a>) -> Result<Content<'a>> {
        let mut head = Vec::new();
        input.by_ref().take(HEAD as u64).read_to_end(&mut head).map_err(Error::unreadable)?;
        if head.starts_with(b"PK\x03\x04") || head.starts_with(b"\xd0\xcf\x11\xe0") {
            input.take((MOST_WORKBOOK - HEAD) as u64).read_to_end(&mut head).map_err(Error::unreadable)?;
            if head.len() == MOST_WORKBOOK {
                return Err(workbook::too_large(format!("is larger than {} MB", MOST_WORKBOOK >> 20)));
            }
            return Ok(Content::Workbook(self.choose_sheet(workbook::sheets(&head)?)));
        }
        let (detected, guessed) = text::detect(&head, head.len() < HEAD);
        let encoding = self.options.encoding.as_deref().map_or(Ok(detected), text::named)?;
        let mut decoded = text::decode(Cursor::new(head).chain(input), encoding);
        let mut head = Vec::new();
        decoded.by_ref().take(HEAD as u64).read_to_end(&mut head).map_err(Error::unreadable)?;

        let start = &head[..head.len().min(4096)];
        let binary = start.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25)).count() > 4 + start.len() / 50;
        if binary || start.starts_with(b"%PDF") {
            return Err(Error::new("is neither text nor a workbook").with_hint("save it as CSV or xlsx, unzipped"));
        } else if head.trim_ascii().is_empty() && head.len() < HEAD {
            return Err(Error::new("is empty").with_hint("export it again"));
        } else if guessed && self.options.encoding.is_none() {
            let (file, name) = (base_name(file), encoding.name().replace("EUC-KR", "CP949"));
            self.warnings.push(Note::unsorted(format!(
                "{file}: its encoding was guessed to be {name}; if names look wrong, give --encoding"
            )));
        }
        let rest = (head.len() == HEAD).then(|| Box::new(decoded) as Box<dyn Read>);
        Ok(Content::Text(head, rest))
    }

    /// The sheet that was asked for, if this workbook has it; else all that show.
    fn choose_sheet(&mut self, mut sheets: Vec<Sheet>) -> Vec<Sheet> {
        self.sheets_seen.extend(sheets.iter().map(|sheet| sheet.name.clone()));
        let asked = self.options.sheet.as_deref().and_then(|asked| {
            let by_number = || asked.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < sheets.len());
            sheets.iter().position(|sheet| fold(&sheet.name) == fold(asked)).or_else(by_number)
        });
        if let Some(at) = asked {
            self.used.insert("sheet".into());
            return vec![sheets.swap_remove(at)];
        }
        sheets.retain(|sheet| !sheet.hidden && !sheet.rows.is_empty());
        sheets
    }
}

impl Document<'_> {
    /// A text file's whole text with plain line ends; `None` for a workbook.
    pub(in crate::read) fn text(&self) -> Result<Option<String>> {
        let Content::Text(head, rest) = &self.content else { return Ok(None) };
        if rest.is_some() {
            let error = Error::new(format!("is larger than {} MB, the limit for this kind of file", HEAD >> 20));
            return Err(error.with_hint("check that this is the right file").in_file(&self.file));
        }
        let text = std::str::from_utf8(head).map_err(|error| {
            let line = 1 + head[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count();
            delimited::not_utf8(line).in_file(&self.file)
        })?;
        Ok(Some(text.replace("\r\n", "\n").replace('\r', "\n")))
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
        let (mut all, mut row) = (Vec::new(), Row::default());
        while rows.next(&mut row).map_err(|error| error.in_file(&self.file))? {
            all.push(row.clone());
        }
        Ok(all)
    }

    /// The same content as one document a sheet, or itself if it is text.
    pub(in crate::read) fn by_sheet(self) -> Vec<Self> {
        let Content::Workbook(sheets) = self.content else { return vec![self] };
        sheets
            .into_iter()
            .map(|sheet| Self { file: self.file.clone(), content: Content::Workbook(vec![sheet]) })
            .collect()
    }
}
