//! An error with its HTTP status.

use axum::extract::rejection::BytesRejection;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use bestplan::{Error, ErrorKind, api};

pub(super) struct Refusal(StatusCode, Error);

impl Refusal {
    pub(super) fn new(status: StatusCode, message: &str, hint: &str) -> Self {
        let kind = match status {
            StatusCode::NOT_FOUND => ErrorKind::NotFound,
            StatusCode::PAYLOAD_TOO_LARGE => ErrorKind::TooLarge,
            StatusCode::BAD_REQUEST => ErrorKind::Malformed,
            _ => ErrorKind::Other,
        };
        Self(status, Error::of_kind(kind, message).with_hint(hint))
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(StatusCode::BAD_REQUEST, error)
    }
}

impl From<BytesRejection> for Refusal {
    fn from(rejection: BytesRejection) -> Self {
        let status = rejection.status();
        if status == StatusCode::PAYLOAD_TOO_LARGE {
            Self::new(status, "the request is larger than 64 MB, the limit", "for larger files, use the command line")
        } else {
            Self::new(status, "the request was cut off", "send it again")
        }
    }
}

/// The work on another thread has panicked.
impl From<tokio::task::JoinError> for Refusal {
    fn from(_: tokio::task::JoinError) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "this request failed in an unforeseen way", "please report it")
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, [(header::CONTENT_TYPE, "application/json")], api::refusal(&self.1)).into_response()
    }
}
