//! The JSON routes, which docs/routes.md describes: `bestplan::api` over HTTP.

use super::assets::media_type;
use super::jobs::Jobs;
use super::refusal::Refusal;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use bestplan::Limits;
use bestplan::api::{self, Call};
use serde_json::{Value, json};
use std::sync::Arc;
use std::time::Duration;

const MOST_BODY: usize = 64 << 20;
const LONGEST_SEARCH: Duration = Duration::from_secs(3600);

type Body = Result<Bytes, BytesRejection>;

pub(super) fn routes() -> Router {
    let mut routes = Router::new();
    for planner in ["seats", "lineup", "attack"] {
        routes = routes.route(&format!("/api/{planner}"), post(move |jobs, body| solve(planner, jobs, body)));
        routes = routes.route(&format!("/api/read/{planner}"), post(move |jobs, body| read(planner, jobs, body)));
    }
    routes
        .route("/api/open", post(open))
        .route("/api/export/{format}", post(export))
        .route("/api/jobs/{job}", get(progress).delete(stop))
        .layer(DefaultBodyLimit::max(MOST_BODY))
        .with_state(Arc::new(Jobs::default()))
}

async fn solve(planner: &'static str, State(jobs): State<Arc<Jobs>>, body: Body) -> Result<Response, Refusal> {
    let body = body?;
    // Parsing a large body would hold up the one thread that answers everyone.
    let call = tokio::task::spawn_blocking(move || Call::parse(planner, &body)).await??;
    let limits = match call.time_limit() {
        Some(time) => Limits::default().with_time(time.min(LONGEST_SEARCH)),
        None => Limits::default(),
    };
    let answer = jobs.run(call.job().map(str::to_owned), limits, move |limits| call.answer(limits)).await?;
    Ok(json_response(answer))
}

async fn read(planner: &'static str, State(jobs): State<Arc<Jobs>>, body: Body) -> Result<Response, Refusal> {
    let body = body?;
    Ok(json_response(jobs.run(None, Limits::default(), move |_| Call::parse(planner, &body)?.read()).await?))
}

async fn open(State(jobs): State<Arc<Jobs>>, body: Body) -> Result<Response, Refusal> {
    let body = body?;
    Ok(json_response(jobs.run(None, Limits::default(), move |_| api::open(&body)).await?))
}

fn json_response(json: String) -> Response {
    ([(header::CONTENT_TYPE, media_type("json"))], json).into_response()
}

async fn export(State(jobs): State<Arc<Jobs>>, Path(format): Path<String>, body: Body) -> Result<Response, Refusal> {
    let body = body?;
    let headers = [(header::CONTENT_TYPE, media_type(&format)), (header::CONTENT_DISPOSITION, "attachment")];
    let file = jobs.run(None, Limits::default(), move |_| api::export(&format, &body)).await?;
    Ok((headers, file).into_response())
}

async fn progress(State(jobs): State<Arc<Jobs>>, Path(job): Path<String>) -> Json<Value> {
    let search = jobs.find(&job);
    let progress = search.as_deref().map_or(0.0, Limits::progress);
    Json(json!({ "running": search.is_some(), "progress": progress, "gap": search.and_then(|search| search.gap()) }))
}

async fn stop(State(jobs): State<Arc<Jobs>>, Path(job): Path<String>) -> Json<Value> {
    let search = jobs.find(&job);
    if let Some(search) = &search {
        search.cancel();
    }
    Json(json!({ "stopped": search.is_some() }))
}
