//! The routes under `/api`, and the health route.

mod create;
mod failure;
mod origin;
mod rate;
mod settings;
mod socket;

use crate::registry::Registry;
use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use serde_json::json;
use std::net::SocketAddr;
use std::sync::Arc;

#[derive(Clone)]
pub(crate) struct Api {
    pub(crate) registry: Arc<Registry>,
    pub(crate) behind_proxy: bool,
    pub(crate) is_on_loopback: bool,
    /// Where the local network reaches the server.
    pub(crate) network: Option<SocketAddr>,
}

impl Api {
    pub(crate) fn site_of(&self, headers: &axum::http::HeaderMap) -> Option<String> {
        origin::Origin { headers, api: self }.named_site()
    }
}

pub(crate) fn router(api: Api) -> Router {
    Router::new()
        .route("/health", get(health))
        .route("/api/network", get(network))
        .route("/api/rooms", post(create::create).options(preflight))
        .route("/api/rooms/{id}/socket", get(socket::upgrade))
        .with_state(api)
}

async fn health(State(api): State<Api>) -> Response {
    let (code, status) = match api.registry.can_save() {
        true => (StatusCode::OK, "ok"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "cannot-write"),
    };
    let body = json!({ "status": status, "rooms": api.registry.room_count() });
    // A page that has lost its room asks here, and must not be left a connection that may die.
    ([(header::CONNECTION, "close")], answer(code, &body)).into_response()
}

/// For the invitations of a page that was opened on loopback. Plain text, and empty for others.
async fn network(State(api): State<Api>, headers: HeaderMap) -> String {
    let origin = origin::Origin { headers: &headers, api: &api };
    origin.network().filter(|_| !origin.is_foreign()).unwrap_or_default()
}

/// A game that is embedded in another site makes its rooms here.
async fn preflight() -> impl IntoResponse {
    (StatusCode::NO_CONTENT, [(header::ACCESS_CONTROL_ALLOW_HEADERS, "content-type")])
}

fn answer(code: StatusCode, body: &serde_json::Value) -> Response {
    (code, [(header::CONTENT_TYPE, "application/json")], format!("{body}\n")).into_response()
}
