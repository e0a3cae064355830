//! Plans to bytes. Each planner lays a plan out once as text, sheets, a picture and a page; this does the rest.

mod attack;
pub(crate) mod judge;
mod lineup;
mod markup;
mod seats;
mod sheet;
mod text;

use crate::{Error, Format, Result};
use maud::Markup;
use serde::Serialize;
use sheet::Sheet;

pub(crate) trait Document: Serialize {
    const KIND: &'static str;
    fn report(&self) -> String;
    /// The main table first; CSV has only that.
    fn sheets(&self) -> Vec<Sheet>;
    fn picture(&self) -> Markup;
    fn page(&self) -> Markup;
}

#[derive(Serialize)]
struct Saved<'a, T> {
    format: u64,
    kind: &'static str,
    #[serde(flatten)]
    plan: &'a T,
}

pub(crate) fn plan<T: Document>(plan: &T, format: Format) -> Result<Vec<u8>> {
    let unwritable =
        |cause: &dyn std::fmt::Display| Error::new(format!("the plan cannot be written in this format: {cause}"));
    match format {
        Format::Text => Ok(markup::without_controls(plan.report())),
        Format::Json => {
            let saved = Saved { format: crate::plan::FORMAT, kind: T::KIND, plan };
            let mut bytes = serde_json::to_vec(&saved).map_err(|cause| unwritable(&cause))?;
            bytes.push(b'\n');
            Ok(bytes)
        }
        Format::Csv => plan.sheets().first().map_or(Ok(Vec::new()), Sheet::csv).map_err(|cause| unwritable(&cause)),
        Format::Xlsx => {
            sheet::workbook(&plan.sheets()).map_err(|cause| unwritable(&cause).with_hint("save it as .csv"))
        }
        Format::Svg => Ok(markup::without_controls(plan.picture().0 + "\n")),
        Format::Html => Ok(markup::without_controls(plan.page().0 + "\n")),
    }
}
