//! Plans to bytes. Each planner lays a plan out once as text, sheets, a picture and a page; this does the rest.

mod attack;
pub(crate) mod judge;
mod lettering;
mod lineup;
mod markup;
mod scan;
mod seats;
mod sheet;
mod sportscode;
mod text;

use crate::base::words::printable;
use crate::base::{Error, Result, Saved};
use crate::plan::{Format, Plan, of_any_kind};
use markup::Page;
use maud::Markup;
use serde::Serialize;
use sheet::Sheet;
use sportscode::Instance;

/// A planner's plan, laid out in each way that can be written.
trait Document: Serialize {
    /// The `kind` of its JSON.
    const KIND: &'static str;
    /// The result in a sentence or two, or why there is none.
    fn headline(&self) -> String;
    fn report(&self) -> String;
    /// The main table first; CSV has only that.
    fn sheets(&self) -> Vec<Sheet>;
    fn picture(&self) -> Markup;
    fn page(&self) -> Page;
    /// The clips of a video timeline, if it is a plan that has any.
    fn timeline(&self) -> Option<Vec<Instance>> {
        None
    }
}

impl Plan {
    /// The plan in `format`.
    ///
    /// # Errors
    /// If it is too large for a workbook, or is no scan and `format` is [`Format::Xml`].
    pub fn write(&self, format: Format) -> Result<Vec<u8>> {
        of_any_kind!(self, plan => write(plan, format))
    }

    /// The result in a sentence or two, as the report has it.
    pub fn headline(&self) -> String {
        printable(&of_any_kind!(self, plan => plan.headline()))
    }

    /// The body of the HTML page without its style and script, for a page that has its own.
    pub(crate) fn view(&self) -> String {
        markup::without_controls(&of_any_kind!(self, plan => plan.page()).body.0)
    }
}

fn write<T: Document>(plan: &T, format: Format) -> Result<Vec<u8>> {
    let text = |text: String| Ok(markup::without_controls(&text).into_bytes());
    match format {
        Format::Text => text(plan.report()),
        Format::Svg => text(plan.picture().0 + "\n"),
        Format::Html => text(plan.page().whole().0 + "\n"),
        Format::Xml => text(sportscode::file(plan.timeline().ok_or_else(Format::only_for_scans)?).0 + "\n"),
        Format::Json => {
            let mut bytes = serde_json::to_vec(&Saved::new(T::KIND, plan)).map_err(Error::unwritable)?;
            bytes.push(b'\n');
            Ok(bytes)
        }
        Format::Csv => plan.sheets().first().map_or(Ok(Vec::new()), Sheet::csv).map_err(Error::unwritable),
        Format::Xlsx => {
            sheet::workbook(&plan.sheets()).map_err(|cause| Error::unwritable(cause).with_hint("save it as .csv"))
        }
    }
}
