//! Where a request came from, and where it was sent.

use super::Api;
use crate::assets::listed;
use axum::http::{HeaderMap, HeaderName, Uri, header};
use std::net::{IpAddr, SocketAddr};

pub(super) struct Origin<'a> {
    pub(super) headers: &'a HeaderMap,
    pub(super) api: &'a Api,
}

impl Origin<'_> {
    /// The last item is the one that our own proxy added; the client could have written the rest.
    fn forwarded(&self, name: &'static str) -> Option<&str> {
        listed(self.headers, HeaderName::from_static(name)).last().filter(|_| self.api.behind_proxy)
    }

    fn header(&self, name: HeaderName) -> Option<&str> {
        listed(self.headers, name).next()
    }

    /// Some proxies add the client's port.
    pub(super) fn client(&self) -> Option<IpAddr> {
        let client = self.forwarded("x-forwarded-for")?;
        let with_port = client.parse().map(|address: SocketAddr| address.ip());
        with_port.or_else(|_| client.trim_matches(['[', ']']).parse()).ok()
    }

    fn is_sent_to_loopback(&self) -> bool {
        !self.api.behind_proxy && self.header(header::HOST).is_some_and(is_loopback)
    }

    /// Whether some website is using its visitor's browser to reach that visitor's own server.
    ///
    /// Browsers send `Sec-Fetch-Site` only over HTTPS and to loopback, so a website that points its
    /// own name at this computer has none.
    pub(super) fn is_foreign(&self) -> bool {
        let is_private =
            self.is_sent_to_loopback() || (self.api.is_on_loopback && !self.api.behind_proxy);
        let is_own_page =
            self.header(HeaderName::from_static("sec-fetch-site")) == Some("same-origin");
        is_private
            && !is_own_page
            && self.header(header::ORIGIN).is_some_and(|origin| !is_loopback(origin))
    }

    /// Where others reach a server that this request reached on loopback.
    pub(super) fn network(&self) -> Option<String> {
        self.api
            .network
            .filter(|_| self.is_sent_to_loopback())
            .map(|address| format!("http://{address}"))
    }

    /// The site's address, without a slash at the end. Empty if the request names no host.
    pub(super) fn site(&self) -> String {
        self.network().or_else(|| self.named_site()).unwrap_or_default()
    }

    /// The address by which this request reached the site.
    pub(super) fn named_site(&self) -> Option<String> {
        let scheme = self.forwarded("x-forwarded-proto").unwrap_or("http");
        let prefix = self.forwarded("x-forwarded-prefix").unwrap_or_default().trim_end_matches('/');
        let host = self.forwarded("x-forwarded-host").or(self.header(header::HOST));
        host.map(|host| format!("{scheme}://{host}{prefix}"))
    }
}

/// Takes a host with its port, or an origin.
fn is_loopback(address: &str) -> bool {
    let Ok(address) = address.parse::<Uri>() else { return false };
    let host = address.host().unwrap_or_default().trim_matches(['[', ']']);
    let is_local_number = |ip: IpAddr| ip.is_loopback() || ip.is_unspecified();
    host.rsplit('.').next() == Some("localhost") || host.parse().is_ok_and(is_local_number)
}
