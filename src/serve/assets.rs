//! The page's files and its worked examples, built into the binary.

use super::refusal::Refusal;
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

static STATIC: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/static");
static SCRIPTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/js");
static EXAMPLES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/examples");
/// The style of saved pages, whose views the local page shows and prints.
const PAGE_STYLE: &[u8] = include_bytes!("../write/page.css");

pub(super) fn media_type(ending: &str) -> &'static str {
    match ending {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "csv" => "text/csv; charset=utf-8",
        "json" => "application/json",
        "svg" => "image/svg+xml",
        "xml" => "application/xml",
        "xlsx" => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        _ => "text/plain; charset=utf-8",
    }
}

/// The file at a path that has no leading slash.
fn asset(path: &str) -> Option<&'static [u8]> {
    let file = match path.split_once('/') {
        None if path == "page.css" => return Some(PAGE_STYLE),
        Some(("js", name)) => SCRIPTS.get_file(name),
        Some(("examples", name)) => EXAMPLES.get_file(name),
        _ => STATIC.get_file(path),
    };
    Some(file?.contents())
}

pub(super) async fn serve(uri: Uri) -> Result<Response, Refusal> {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or("index.html");
    let Some(bytes) = asset(path) else {
        return Err(Refusal::new(StatusCode::NOT_FOUND, "there is nothing at this address", "the page is at /"));
    };
    let ending = path.rsplit('.').next().unwrap_or("");
    Ok(([(header::CONTENT_TYPE, media_type(ending))], bytes).into_response())
}
