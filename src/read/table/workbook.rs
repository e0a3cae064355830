//! Workbooks to rows of text. Only cells that hold something are kept, so one in a far corner costs little.

use super::Row;
use super::document::Sheet;
use crate::base::{Error, Result};
use calamine::{Data, Reader, SheetType, SheetVisible, Sheets};
use std::io::{Cursor, Read};

const MOST_INFLATED: usize = 256 << 20;
const MOST_CELLS: usize = 20_000_000;

pub(super) fn too_large(how: String) -> Error {
    Error::new(format!("{how}, the limit for a workbook")).with_hint("save the sheet as CSV")
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot be read as a workbook: {cause}"))
        .with_hint("open it in a spreadsheet and save it again as xlsx or CSV, without a password")
}

pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>> {
    if bytes.starts_with(b"PK") {
        weigh(bytes)?;
    }
    // calamine indexes by what a file says, and a damaged one can make it panic.
    std::panic::catch_unwind(|| read(bytes)).unwrap_or_else(|_| Err(damaged("it is damaged")))
}

/// Inflates every part once, without trusting the sizes that the archive claims.
fn weigh(bytes: &[u8]) -> Result<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut left = MOST_INFLATED as u64;
    let ods_content = archive.index_for_name("content.xml");
    for index in 0..archive.len() {
        let (mut part, mut content) = (archive.by_index(index).map_err(damaged)?.take(left), Vec::new());
        left -= match ods_content == Some(index) {
            true => part.read_to_end(&mut content).map(|read| read as u64),
            false => std::io::copy(&mut part, &mut std::io::sink()),
        }
        .map_err(damaged)?;
        if left == 0 {
            return Err(too_large(format!("inflates to more than {} MB", MOST_INFLATED >> 20)));
        } else if ods_cells(&String::from_utf8_lossy(&content)) > MOST_CELLS {
            return Err(too_many_cells());
        }
    }
    Ok(())
}

/// The cells that calamine will lay out for an OpenDocument file, in which one element may stand for a million rows.
fn ods_cells(content: &str) -> usize {
    let repeats = |element: &str, name: &str| {
        let tag = element.split('>').next().unwrap_or("");
        tag.split_once(name).and_then(|(_, rest)| rest.split(['"', '\'']).nth(1)?.parse().ok()).unwrap_or(1usize)
    };
    let sheet = |sheet: &str| {
        let (mut rows, mut height, mut width) = (0usize, 0, 0);
        for row in sheet.split("<table:table-row").skip(1) {
            rows = rows.saturating_add(repeats(row, "number-rows-repeated"));
            let mut columns = 0usize;
            for cell in row.split("<table:table-cell").skip(1) {
                columns = columns.saturating_add(repeats(cell, "number-columns-repeated"));
                if cell.contains("office:value-type") {
                    (height, width) = (rows, width.max(columns));
                }
            }
        }
        usize::saturating_mul(height, width)
    };
    content.split("<table:table ").map(sheet).fold(0, usize::saturating_add)
}

fn too_many_cells() -> Error {
    too_large(format!("spans more than {} million cells", MOST_CELLS / 1_000_000))
}

fn read(bytes: &[u8]) -> Result<Vec<Sheet>> {
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut room, mut text_room) = (Vec::new(), MOST_CELLS, MOST_INFLATED);
    for about in book.sheets_metadata().to_vec().into_iter().filter(|about| about.typ == SheetType::WorkSheet) {
        let mut rows: Vec<Row> = Vec::new();
        let mut put = |(row, column): (u32, u32), value: Data, digits: usize| -> Result<()> {
            let text = text(value, digits);
            if text.trim().is_empty() {
                return Ok(());
            }
            if rows.last().is_none_or(|last| last.number != row as usize + 1) {
                rows.push(Row { number: row as usize + 1, ..Row::default() });
            }
            let last = rows.len() - 1;
            let gap = (column as usize).saturating_sub(rows[last].cells.len());
            room =
                room.checked_sub(gap + if rows[last].cells.is_empty() { 5 } else { 1 }).ok_or_else(too_many_cells)?;
            text_room =
                text_room.checked_sub(text.len()).ok_or_else(|| too_large("holds over 256 MB of text".into()))?;
            rows[last].cells.extend(std::iter::repeat_n("", gap).chain([text.as_str()]));
            Ok(())
        };
        match &mut book {
            Sheets::Xlsx(book) => {
                let mut cells = book.worksheet_cells_reader(&about.name).map_err(damaged)?;
                let digits: Vec<usize> = cells.styles().iter().map(padded_digits).collect();
                while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
                    let digits = digits.get(style).copied().unwrap_or(0);
                    put(cell.get_position(), cell.get_value().clone().into(), digits)?;
                }
            }
            Sheets::Xlsb(book) => {
                let mut cells = book.worksheet_cells_reader(&about.name).map_err(damaged)?;
                while let Some(cell) = cells.next_cell().map_err(damaged)? {
                    put(cell.get_position(), cell.get_value().clone().into(), 0)?;
                }
            }
            book => {
                let range = book.worksheet_range(&about.name).map_err(damaged)?;
                let (top, left) = range.start().unwrap_or_default();
                for (row, column, value) in range.used_cells() {
                    put((top + row as u32, left + column as u32), value.clone(), 0)?;
                }
            }
        }
        sheets.push(Sheet { name: about.name, hidden: about.visible != SheetVisible::Visible, rows });
    }
    Ok(sheets)
}

/// The width of a format such as `00000`, which is how a spreadsheet shows the id 00123.
fn padded_digits(style: &calamine::Style) -> usize {
    let code = style.number_format.as_ref().map_or("", |format| format.format_code.as_str());
    if code.bytes().all(|byte| byte == b'0') { code.len().min(30) } else { 0 }
}

fn text(value: Data, digits: usize) -> String {
    match value {
        Data::Float(number) if number.fract() == 0.0 => format!("{number:0digits$}"),
        // With exactly three decimals the number could be taken for thousands, so it gets a fourth.
        Data::Float(number) if number.to_string().rsplit('.').next().is_some_and(|decimals| decimals.len() == 3) => {
            format!("{number:.4}")
        }
        Data::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => format!("{:.6}", time.as_f64() * 86_400.0),
        Data::DateTime(time) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => other.to_string(),
    }
}
