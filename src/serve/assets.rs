//! The page's files and its worked examples, built into the binary.

use super::api::Refusal;
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

macro_rules! files {
    ($folder:literal: $($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../../", $folder, $path)))),*]
    };
}

const FILES: [&[(&str, &str)]; 3] = [
    files!("web": "/index.html", "/app.css", "/icon.svg", "/js/main.js", "/js/dom.js", "/js/source.js", "/js/columns.js", "/js/planner.js",
        "/js/seats.js", "/js/room.js", "/js/rooms.js", "/js/lineup.js", "/js/attack.js", "/js/board.js", "/js/replay.js"),
    files!("src/write": "/page.css"),
    files!("": "/examples/seats/north.txt", "/examples/seats/roster.csv", "/examples/lineup/braves-2023.csv", "/examples/attack/three-on-two.csv"),
];

pub(super) fn media_type(ending: &str) -> &'static str {
    match ending {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "csv" => "text/csv; charset=utf-8",
        "json" => "application/json",
        "svg" => "image/svg+xml",
        "xlsx" => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        _ => "text/plain; charset=utf-8",
    }
}

pub(super) async fn serve(uri: Uri) -> Response {
    let path = if uri.path() == "/" { "/index.html" } else { uri.path() };
    match FILES.into_iter().flatten().find(|(known, _)| *known == path) {
        Some((_, text)) => {
            ([(header::CONTENT_TYPE, media_type(path.rsplit('.').next().unwrap_or("")))], *text).into_response()
        }
        None => {
            Refusal::new(StatusCode::NOT_FOUND, "there is nothing at this address", "the page is at /").into_response()
        }
    }
}
