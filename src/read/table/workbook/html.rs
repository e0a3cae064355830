//! The tables of a web page, as sheets. Many school systems save one under the ending `.xls`.

use super::collector::Collector;
use super::sheet::{Merged, Sheet};
use crate::base::{Error, Result};
use crate::read::table::row::Look;
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use memchr::memmem;

/// HTML's own limits.
const MOST_COLUMNS_SPANNED: usize = 1000;
const MOST_ROWS_SPANNED: usize = 65_534;

/// Whether a text is a web page or other markup, and so neither a list nor CSV.
pub(in crate::read::table) fn is_markup(text: &[u8]) -> bool {
    let start = text.trim_ascii_start();
    let opens_with = |mark: &str| start.get(..mark.len()).is_some_and(|own| own.eq_ignore_ascii_case(mark.as_bytes()));
    ["<!doctype", "<html", "<?xml", "mime-version:"].into_iter().any(opens_with)
        || opens_with("<") && ["<table", "</", "/>"].into_iter().any(|mark| has(start, mark))
}

fn has(text: &[u8], lower_case: &str) -> bool {
    memmem::find(&text.to_ascii_lowercase(), lower_case.as_bytes()).is_some()
}

/// Each table is a sheet, named by its number.
pub(in crate::read::table) fn tables(page: &[u8]) -> Result<Vec<Sheet>> {
    let refusal = |what: &str| Error::malformed(what).with_hint("open it in a spreadsheet, and save it as xlsx or CSV");
    if !page.trim_ascii_start().starts_with(b"<") {
        return Err(refusal("is a web page archive, not a table or a workbook"));
    }
    if !has(page, "<td") {
        let is_declared = page.trim_ascii_start().starts_with(b"<?xml");
        let marks: &[&str] = if is_declared {
            &["<html"]
        } else {
            &["<html", "<!doctype html", "<body", "<div", "<p>", "<li>", "<table"]
        };
        let is_xml = !marks.iter().any(|mark| has(page, mark));
        return Err(refusal(if is_xml { "is XML, not a table or a workbook" } else { "is a web page with no table" }));
    }
    let page = std::str::from_utf8(page).map_err(|_| crate::read::table::delimited::not_utf8(1))?;
    let mut collector = Collector::new();
    let mut sheets = Vec::new();
    for rows in parse(page) {
        lay_out(rows, &mut collector)?;
        sheets.push(collector.finish(format!("table {}", sheets.len() + 1), false)?);
    }
    Ok(sheets)
}

struct Cell {
    text: String,
    rows: usize,
    columns: usize,
}

type Rows = Vec<Vec<Cell>>;

/// A table within a cell of another is a table of its own.
fn parse(page: &str) -> Vec<Rows> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut tables = Vec::new();
    let mut open: Vec<Rows> = Vec::new();
    let mut is_in_cell = false;
    for Ok(token) in Tokenizer::new_with_emitter(page, emitter) {
        let row = open.last_mut().and_then(|rows| rows.last_mut());
        let mut text = "".into();
        match &token {
            Token::StartTag(tag) => match &tag.name[..] {
                b"table" => open.push(vec![]),
                b"tr" => open.last_mut().into_iter().for_each(|rows| rows.push(Vec::new())),
                b"td" | b"th" => {
                    is_in_cell = true;
                    row.into_iter().for_each(|row| row.push(Cell::of(tag)));
                }
                b"script" | b"style" => is_in_cell = false,
                b"br" | b"p" | b"div" => text = " ".into(),
                _ => {}
            },
            Token::EndTag(tag) => match &tag.name[..] {
                b"table" => tables.extend(open.pop()),
                b"td" | b"th" => is_in_cell = false,
                b"script" | b"style" => is_in_cell = true,
                _ => {}
            },
            Token::String(bytes) => text = String::from_utf8_lossy(bytes),
            _ => {}
        }
        if is_in_cell && let Some(cell) = open.last_mut().and_then(|rows| rows.last_mut()?.last_mut()) {
            cell.text += &text;
        }
    }
    tables.extend(open);
    tables
}

impl Cell {
    fn of(tag: &StartTag<()>) -> Self {
        let span = |name: &[u8], most: usize| {
            let given = tag.attributes.get(name).and_then(|value| std::str::from_utf8(value).ok()?.trim().parse().ok());
            given.unwrap_or(1).clamp(1, most)
        };
        Self {
            text: String::new(),
            rows: span(b"rowspan", MOST_ROWS_SPANNED),
            columns: span(b"colspan", MOST_COLUMNS_SPANNED),
        }
    }
}

/// Puts each cell in the first column that no cell from above reaches down into.
fn lay_out(rows: Rows, collector: &mut Collector) -> Result<()> {
    let mut free_from: Vec<usize> = Vec::new();
    for (row, cells) in rows.into_iter().enumerate() {
        let mut column = 0;
        for cell in cells {
            let start = column;
            column += free_from.iter().skip(column).take_while(|&&free| free > row).count();
            let end = column + cell.columns;
            collector.spend(end - start, 0)?;
            free_from.resize(free_from.len().max(end), 0);
            free_from[column..end].fill(row + cell.rows);
            if cell.rows > 1 || cell.columns > 1 {
                collector.extras.merged.push(Merged {
                    top: row + 1,
                    left: column,
                    bottom: row + cell.rows,
                    right: end - 1,
                });
            }
            collector.put((row, column), &cell.text.split_whitespace().collect::<Vec<_>>().join(" "), Look::Plain)?;
            column = end;
        }
    }
    Ok(())
}
