//! Workbooks to sheets of text. calamine reads the values, and each format's file adds what that leaves out.
//!
//! - `sheet`: a sheet's rows and merged cells
//! - `collector`: gathers cells into sheets, within the limits
//! - `shown`: a value as text
//! - `xlsx`, `xls`, `ods`: hidden rows, merged cells, number formats and formulas; `xml` serves two of them
//! - `html`: a web page's tables

mod collector;
mod html;
mod ods;
mod sheet;
mod shown;
mod xls;
mod xlsx;
mod xml;

pub(super) use collector::too_large;
pub(super) use html::{is_markup, tables};
pub(super) use sheet::Unmerged;
pub(in crate::read) use sheet::{Merged, Sheet};

use super::row::Look;
use crate::base::Result;
use calamine::{Reader, SheetType, SheetVisible, Sheets};
use collector::{Collector, MOST_CELLS, MOST_TEXT, damaged, merged, too_many_cells};
use shown::text;
use std::io::{self, Cursor, Read};

type Book<'a> = Sheets<Cursor<&'a [u8]>>;

pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>> {
    let survey = if bytes.starts_with(b"PK") { weigh(bytes)? } else { ods::Survey::default() };
    // calamine indexes by what a file says, and a damaged one can make it panic.
    std::panic::catch_unwind(|| read(bytes, survey)).unwrap_or_else(|_| Err(damaged("a record is out of bounds")))
}

/// Refuses an archive that would take too much memory, without trusting the sizes that it claims.
fn weigh(bytes: &[u8]) -> Result<ods::Survey> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut bytes_left = MOST_TEXT as u64;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(bytes_left);
        bytes_left -= io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        if bytes_left == 0 {
            return Err(too_large(format!("inflates to more than {} MB", MOST_TEXT >> 20)));
        }
    }
    let Ok(content) = archive.by_name("content.xml") else { return Ok(ods::Survey::default()) };
    let survey = ods::Survey::of(content).map_err(damaged)?;
    if survey.cells() > MOST_CELLS { Err(too_many_cells()) } else { Ok(survey) }
}

/// The cells are streamed where calamine can do that, since otherwise it lays out the whole rectangle round them.
fn read(bytes: &[u8], mut survey: ods::Survey) -> Result<Vec<Sheet>> {
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(damaged)?;
    let mut package = matches!(book, Sheets::Xlsx(_)).then(|| xlsx::Package::open(bytes)).transpose()?;
    let records = xls::Records::of(bytes).unwrap_or_default();
    let mut collector = Collector::new();
    let mut sheets = Vec::new();
    let all = book.sheets_metadata().to_vec().into_iter().enumerate();
    for (place, about) in all.filter(|(_, about)| about.typ == SheetType::WorkSheet) {
        let name = about.name.as_str();
        match (&mut book, &mut package) {
            (Sheets::Xlsx(book), Some(package)) => package.read_sheet(book, name, &mut collector)?,
            (Sheets::Xlsb(book), _) => read_xlsb(book, name, &mut collector)?,
            (Sheets::Xls(xls), _) => {
                let own = records.sheet(place);
                collector.extras.merged = merged(xls.merge_cells_by_sheet_name(name))?;
                collector.extras.hidden_rows.clone_from(&own.hidden_rows);
                read_range(&mut book, name, &own, &mut collector)?;
            }
            _ => {
                collector.extras =
                    survey.sheets.get_mut(place).map(|own| std::mem::take(&mut own.extras)).unwrap_or_default();
                read_range(&mut book, name, &xls::SheetRecords::default(), &mut collector)?;
            }
        }
        sheets.push(collector.finish(about.name, about.visible != SheetVisible::Visible)?);
    }
    Ok(sheets)
}

fn read_xlsb(book: &mut calamine::Xlsb<Cursor<&[u8]>>, name: &str, collector: &mut Collector) -> Result<()> {
    collector.extras.merged = merged(book.merge_cells_by_sheet_name(name))?;
    let mut cells = book.worksheet_cells_reader(name).map_err(damaged)?;
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let (row, column) = cell.get_position();
        collector.put((row as usize, column as usize), &text(cell.get_value().clone().into(), None), Look::Plain)?;
    }
    Ok(())
}

fn read_range(
    book: &mut Book<'_>,
    name: &str,
    records: &xls::SheetRecords<'_>,
    collector: &mut Collector,
) -> Result<()> {
    let range = book.worksheet_range(name).map_err(damaged)?;
    let (top, left) = range.start().unwrap_or_default();
    for (row, column, value) in range.used_cells() {
        let position = (top as usize + row, left as usize + column);
        collector.put(position, &text(value.clone(), records.formats.get(&position).copied()), Look::Plain)?;
    }
    Ok(())
}
