//! `POST /api/rooms`

use super::Api;
use super::failure::Failure;
use super::settings::{self, NewRoom};
use crate::assets::listed;
use crate::limits::MAX_SETTINGS_BYTES;
use crate::registry::{DealError, QuotaError};
use crate::room::{Race, Table};
use axum::Extension;
use axum::body::{Body, to_bytes};
use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::Response;
use std::net::{IpAddr, SocketAddr};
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
    let origin = Origin { headers: &headers, behind_proxy: api.behind_proxy };
    let slot =
        api.registry.reserve(origin.client().unwrap_or(peer.ip())).map_err(|full| match full {
            QuotaError::Address => Failure::TooManyRooms(api.registry.limits.rooms_per_address),
            QuotaError::Server => Failure::Busy,
        })?;
    let table = match wanted {
        NewRoom::Gomoku(duel) => Table::Gomoku(duel),
        NewRoom::Race(size, win_rule) => {
            let _turn = slot.dealing.lock().await;
            let deal = api.registry.dealer.deal(size).await.map_err(explain)?;
            Table::Minesweeper(Box::new(Race::new(deal, win_rule)))
        }
    };
    let game = table.game();
    let id = api.registry.create(table, slot).await.map_err(|_| Failure::NotSaved)?;
    let url = format!("{}/room/?game={game}&id={id}", origin.site());
    Ok(super::answer(StatusCode::CREATED, &serde_json::json!({ "id": id, "url": url })))
}

fn explain(error: DealError) -> Failure {
    match error {
        DealError::TooDense => {
            Failure::NoBoard("found no board that needs no guess; ask for fewer mines")
        }
        DealError::TooSparse => {
            Failure::NoBoard("the first opening clears this board; ask for more mines or cells")
        }
        DealError::Busy => Failure::Busy,
    }
}

/// Where a request came from, and where it was sent.
struct Origin<'a> {
    headers: &'a HeaderMap,
    behind_proxy: bool,
}

impl Origin<'_> {
    /// The last item is the one that our own proxy added; the client could have written the rest.
    fn forwarded(&self, name: &'static str) -> Option<&str> {
        listed(self.headers, HeaderName::from_static(name)).last().filter(|_| self.behind_proxy)
    }

    fn client(&self) -> Option<IpAddr> {
        self.forwarded("x-forwarded-for")?.parse().ok()
    }

    /// The site's address, without a slash at the end. Empty if the request names no host.
    fn site(&self) -> String {
        let scheme = self.forwarded("x-forwarded-proto").unwrap_or("http");
        let prefix = self.forwarded("x-forwarded-prefix").unwrap_or_default().trim_end_matches('/');
        let host = listed(self.headers, header::HOST).next();
        host.map(|host| format!("{scheme}://{host}{prefix}")).unwrap_or_default()
    }
}
