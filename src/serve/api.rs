//! The JSON routes, which docs/web.md describes. A request's files are only ever those in its own body.

use super::assets::media_type;
use super::jobs::Jobs;
use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use bestplan::request::Request;
use bestplan::{Error, Format, Limits, Plan};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

pub(super) const MOST_BODY: usize = 64 << 20;
const LONGEST_SEARCH: f64 = 3600.0;

pub(super) struct Refusal(StatusCode, Error);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Body<R> {
    request: R,
    /// Each file's bytes in base64, by name.
    #[serde(default)]
    files: BTreeMap<String, String>,
    job: Option<String>,
    time_limit: Option<f64>,
}

impl Refusal {
    pub(super) fn new(status: StatusCode, message: &str, hint: &str) -> Self {
        Self(status, Error::new(message).with_hint(hint))
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(StatusCode::BAD_REQUEST, error)
    }
}

impl From<BytesRejection> for Refusal {
    fn from(rejection: BytesRejection) -> Self {
        match rejection.status() {
            status @ StatusCode::PAYLOAD_TOO_LARGE => Self::new(
                status,
                "the request is larger than 64 MB, the limit",
                "for larger files, use the command line",
            ),
            status => Self::new(status, "the request was cut off", "send it again"),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut error = json!(self.1);
        error["text"] = self.1.to_string().into();
        (self.0, Json(json!({ "error": error }))).into_response()
    }
}

pub(super) async fn solve<R: Request + DeserializeOwned + Send + 'static>(
    State(jobs): State<Arc<Jobs>>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Response, Refusal> {
    let malformed = |cause: &dyn std::fmt::Display| {
        Error::new(format!("the request is malformed: {cause}")).with_hint("docs/web.md describes it")
    };
    let body = body?;
    let parsed = tokio::task::spawn_blocking(move || serde_json::from_slice::<Body<R>>(&body))
        .await
        .map_err(|cause| malformed(&cause))?;
    let Body { request, files, job, time_limit } = parsed.map_err(|cause| malformed(&cause))?;
    let limits =
        Limits::default().with_time(Duration::from_secs_f64(time_limit.unwrap_or(60.0).clamp(0.0, LONGEST_SEARCH)));
    let work = move |limits: &Limits| {
        let decode = |(name, text): (String, String)| {
            BASE64_STANDARD.decode(text).map_err(|cause| malformed(&cause).in_file(&name)).map(|bytes| (name, bytes))
        };
        let files: BTreeMap<String, Vec<u8>> = files.into_iter().map(decode).collect::<Result<_, _>>()?;
        let plan = request.run(&files, limits)?;
        let text = |format: Format| plan.write(format).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        let (report, view) = (Value::from(text(Format::Text)?), Value::from(body_of(&text(Format::Html)?)));
        Ok(format!(r#"{{"plan":{},"report":{report},"view":{view}}}"#, text(Format::Json)?.trim_end()))
    };
    Ok(([(header::CONTENT_TYPE, media_type("json"))], jobs.run(job, limits, work).await?).into_response())
}

/// A saved page without its style and script, which the local page has of its own. Users' text is escaped in it, so
/// these tags can only be ours.
fn body_of(page: &str) -> &str {
    let body = page.split_once("<body>").map_or(page, |(_, body)| body);
    body.split_once("<script").or(body.split_once("</body>")).map_or(body, |(body, _)| body)
}

pub(super) async fn export(
    State(jobs): State<Arc<Jobs>>,
    Path(ending): Path<String>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Response, Refusal> {
    let (body, format) = (body?, Format::of_file(&format!("plan.{ending}"))?);
    let bytes = jobs.run(None, Limits::default(), move |_| Ok(Plan::read(&body[..])?.write(format)?)).await?;
    Ok(([(header::CONTENT_TYPE, media_type(&ending)), (header::CONTENT_DISPOSITION, "attachment")], bytes)
        .into_response())
}

pub(super) async fn progress(State(jobs): State<Arc<Jobs>>, Path(job): Path<String>) -> Json<Value> {
    let limits = jobs.find(&job);
    Json(json!({ "running": limits.is_some(), "progress": limits.map_or(0.0, |limits| limits.progress()) }))
}

pub(super) async fn stop(State(jobs): State<Arc<Jobs>>, Path(job): Path<String>) -> Json<Value> {
    Json(json!({ "stopped": jobs.find(&job).inspect(|limits| limits.cancel()).is_some() }))
}
