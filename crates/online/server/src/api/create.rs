//! `POST /api/rooms`

use super::Api;
use super::failure::Failure;
use super::origin::Origin;
use super::settings::{self, NewRoom};
use crate::limits::MAX_SETTINGS_BYTES;
use crate::registry::{DealError, QuotaError};
use crate::room::{Race, Table};
use axum::Extension;
use axum::body::{Body, to_bytes};
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use std::net::SocketAddr;
use std::time::Duration;
use tokio::time::timeout;

const BODY_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) async fn create(
    State(api): State<Api>,
    Extension(peer): Extension<SocketAddr>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Failure> {
    let body = timeout(BODY_TIMEOUT, to_bytes(body, MAX_SETTINGS_BYTES)).await;
    let wanted =
        settings::read(&body.map_err(|_| Failure::TooSlow)?.map_err(|_| Failure::TooLarge)?)?;
    let origin = Origin { headers: &headers, api: &api };
    if origin.is_foreign() {
        return Err(Failure::ForeignOrigin);
    }
    let slot =
        api.registry.reserve(origin.client().unwrap_or(peer.ip())).map_err(|full| match full {
            QuotaError::Address => Failure::TooManyRooms(api.registry.limits.rooms_per_address),
            QuotaError::Server => Failure::Busy,
        })?;
    let table = match wanted {
        NewRoom::Gomoku(duel) => Table::Gomoku(duel),
        NewRoom::Race(size, win_rule) => {
            let deal = api.registry.dealer.deal(size).await.map_err(explain)?;
            Table::Minesweeper(Box::new(Race::new(deal, win_rule)))
        }
    };
    let game = table.game();
    let id = api.registry.clone().create(table, slot).await.map_err(|_| Failure::NotSaved)?;
    let url = format!("{}/room/?game={game}&id={id}", origin.site());
    Ok(super::answer(StatusCode::CREATED, &serde_json::json!({ "id": id, "url": url })))
}

fn explain(error: DealError) -> Failure {
    match error {
        DealError::TooDense | DealError::OutOfTime => {
            Failure::NoBoard("found no board that needs no guess; ask for fewer mines")
        }
        DealError::TooSparse => {
            Failure::NoBoard("the first opening clears this board; ask for more mines or cells")
        }
        DealError::Busy => Failure::Busy,
    }
}
