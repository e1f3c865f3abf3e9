//! The built-in site: compression, validators and cache headers.

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};

const NOT_FOUND_PAGE: &str = "404.html";
const MAX_DEPTH: usize = 32;

/// One file of the site.
#[derive(Clone, Copy, Debug)]
pub struct Asset {
    /// Such as `minesweeper/index.html`, without a leading slash.
    pub path: &'static str,
    pub bytes: &'static [u8],
    pub brotli: Option<&'static [u8]>,
    pub gzip: Option<&'static [u8]>,
}

pub(crate) struct Site {
    files: HashMap<&'static str, File>,
}

struct File {
    asset: Asset,
    tag: String,
    media_type: String,
}

impl Site {
    pub(crate) fn new(assets: &[Asset]) -> Self {
        Self { files: assets.iter().map(|&asset| (asset.path, File::new(asset))).collect() }
    }

    /// `site` gives the address by which the request came.
    pub(crate) fn respond(&self, request: &Request, site: impl Fn() -> Option<String>) -> Response {
        let uri = request.uri();
        let path = uri.path().strip_prefix('/').unwrap_or_default();
        let is_folder = path.is_empty() || path.ends_with('/');
        let name = if is_folder { format!("{path}index.html") } else { path.to_owned() };
        if let Some(file) = self.files.get(name.as_str()) {
            // A browser says so, and must get the very bytes that its service worker expects.
            let wants_preview = is_folder && !request.headers().contains_key("sec-fetch-site");
            let headers = request.headers();
            return match wants_preview.then(|| crate::with_address(file.asset.bytes, &site()?)) {
                // A tag of its own, so that no cache gives these bytes to a browser.
                Some(Some(page)) => {
                    unless_cached(&tag_of(page.as_bytes()), headers, || Html(page).into_response())
                }
                _ => unless_cached(&file.tag, headers, || file.body(headers)),
            };
        }
        if self.files.contains_key(format!("{path}/index.html").as_str()) {
            // Relative, so that it holds behind a proxy that adds a prefix.
            let folder = path.rsplit('/').next().unwrap_or(path);
            let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
            return Redirect::permanent(&format!("{folder}/{query}")).into_response();
        }
        match self.files.get(NOT_FOUND_PAGE) {
            Some(page) => not_found(page.asset, path),
            None => (StatusCode::NOT_FOUND, "There is no such page.\n").into_response(),
        }
    }
}

/// The page's links start with `./`, and must lead to the root from any depth.
fn not_found(page: Asset, path: &str) -> Response {
    let to_root = "../".repeat(path.matches('/').count().min(MAX_DEPTH));
    let html = String::from_utf8_lossy(page.bytes).replace("=\"./", &format!("=\"./{to_root}"));
    (StatusCode::NOT_FOUND, Html(html)).into_response()
}

impl File {
    fn new(asset: Asset) -> Self {
        Self { asset, tag: tag_of(asset.bytes), media_type: media_type(asset.path) }
    }

    fn body(&self, request: &HeaderMap) -> Response {
        let packed = [("br", self.asset.brotli), ("gzip", self.asset.gzip)]
            .into_iter()
            .find_map(|(name, bytes)| Some((name, bytes.filter(|_| accepts(request, name))?)));
        let bytes = packed.map_or(self.asset.bytes, |(_, bytes)| bytes);
        let mut response =
            ([(header::CONTENT_TYPE, self.media_type.as_str())], bytes).into_response();
        if let Some((name, _)) = packed {
            response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static(name));
        }
        response
    }
}

fn tag_of(bytes: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    format!("\"{:016x}\"", hasher.finish())
}

fn unless_cached(tag: &str, request: &HeaderMap, body: impl FnOnce() -> Response) -> Response {
    let headers = [
        // Weak, because one tag stands for every encoding.
        (header::ETAG, format!("W/{tag}")),
        // Names stay the same between versions, so a browser must ask before it reuses a file.
        (header::CACHE_CONTROL, "no-cache".to_owned()),
        (header::VARY, "Accept-Encoding".to_owned()),
    ];
    let is_cached = listed(request, header::IF_NONE_MATCH)
        .any(|known| known == "*" || known.trim_start_matches("W/") == tag);
    if is_cached {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    (headers, body()).into_response()
}

/// The items of a comma-separated header, over all its lines.
pub(crate) fn listed(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let weight_of = |wanted: &str| {
        listed(request, header::ACCEPT_ENCODING).find_map(|item| {
            let (name, parameter) = item.split_once(';').unwrap_or((item, "q=1"));
            let weight = parameter.split_once('=')?.1.trim().parse::<f32>().ok()?;
            name.trim().eq_ignore_ascii_case(wanted).then_some(weight)
        })
    };
    weight_of(encoding).or_else(|| weight_of("*")).is_some_and(|weight| weight > 0.0)
}

fn media_type(path: &str) -> String {
    let guess = mime_guess::from_path(path).first_or_octet_stream();
    if guess.type_() == "text" { format!("{guess}; charset=utf-8") } else { guess.to_string() }
}
