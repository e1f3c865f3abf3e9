//! Why a room was not made: a code for programs and a sentence for people.

use crate::limits::MAX_SETTINGS_BYTES;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("the body must be a JSON object such as {{\"game\": \"gomoku\"}}: {0}")]
    BadJson(String),
    #[error("{0}")]
    BadSettings(String),
    #[error("{0}")]
    NoBoard(&'static str),
    #[error("the body may have at most {MAX_SETTINGS_BYTES} bytes")]
    TooLarge,
    #[error("the body did not arrive in time")]
    TooSlow,
    #[error(
        "this address already has {0} unfinished rooms; finish or close one, or wait until one expires"
    )]
    TooManyRooms(usize),
    #[error(
        "a server on this computer makes rooms only for its own pages; behind a proxy, start it with --behind-proxy"
    )]
    ForeignOrigin,
    #[error("the server has no room to spare; try again later")]
    Busy,
    #[error("the server cannot write to its disk")]
    NotSaved,
}

impl Failure {
    pub(super) fn settings(cause: impl ToString) -> Self {
        Self::BadSettings(cause.to_string())
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let (status, code) = match self {
            Self::BadJson(_) => (StatusCode::BAD_REQUEST, "bad-json"),
            Self::BadSettings(_) => (StatusCode::BAD_REQUEST, "bad-settings"),
            Self::NoBoard(_) => (StatusCode::UNPROCESSABLE_ENTITY, "no-board"),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "too-large"),
            Self::TooSlow => (StatusCode::REQUEST_TIMEOUT, "too-slow"),
            Self::TooManyRooms(_) => (StatusCode::TOO_MANY_REQUESTS, "too-many-rooms"),
            Self::ForeignOrigin => (StatusCode::FORBIDDEN, "foreign-origin"),
            Self::Busy => (StatusCode::SERVICE_UNAVAILABLE, "busy"),
            Self::NotSaved => (StatusCode::INSUFFICIENT_STORAGE, "not-saved"),
        };
        super::answer(status, &serde_json::json!({ "error": code, "message": self.to_string() }))
    }
}
