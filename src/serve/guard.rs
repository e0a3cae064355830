//! Keeps other sites out. A page elsewhere can reach loopback through a name of its own or a cross-origin request,
//! and either shows in the Host or the Origin.

use super::refusal::Refusal;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(super) async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let is_own = |scheme: &str, value: &HeaderValue| {
        let matches = |host: &str| {
            *value == format!("{scheme}{host}:{port}") || port == 80 && *value == format!("{scheme}{host}")
        };
        matches("127.0.0.1") || matches("localhost")
    };
    let headers = request.headers();
    let trusted = headers.get(header::HOST).is_some_and(|host| is_own("", host))
        && headers.get_all(header::ORIGIN).iter().all(|origin| is_own("http://", origin));
    let mut response = if trusted {
        next.run(request).await
    } else {
        Refusal::new(
            StatusCode::FORBIDDEN,
            "this request comes from another site",
            "use the address that bestplan serve printed",
        )
        .into_response()
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
