//! The routes serve the page, its files, a redirect for each room code, the socket, and a
//! sign of life for a page that has lost that.

use super::addresses::Addresses;
use super::room_service::RoomRequest;
use super::site::{Site, SiteFile};
use super::{connection, policy};
use crate::formats::class::{JoinRoute, LONGEST_MESSAGE, RoomCode};
use crate::formats::link::Route;
use axum::Router;
use axum::extract::{ConnectInfo, Path, State, WebSocketUpgrade};
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST,
    ORIGIN, REFERRER_POLICY, VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use std::net::SocketAddr;
use std::sync::Arc;
use tokio::sync::mpsc::Sender;
use tower_http::set_header::SetResponseHeaderLayer;
use url::Url;

/// A longer message is not read. One just past the limit is read, so that it gets a proper denial.
const LONGEST_READ: usize = 4 * LONGEST_MESSAGE;

pub struct ServerState {
    pub site: Site,
    pub addresses: Addresses,
    pub room_service: Sender<RoomRequest>,
}

pub fn router(state: Arc<ServerState>) -> Router {
    let header = |name, value: &str| {
        let value = HeaderValue::from_str(value).expect("these headers are ASCII");
        SetResponseHeaderLayer::overriding(name, value)
    };
    Router::new()
        .route("/", get(page))
        .route("/index.html", get(page))
        .route("/socket", get(socket))
        .route("/alive", get([(CACHE_CONTROL, "no-store")]))
        .route("/{*name}", get(file_or_room))
        .layer(header(
            CONTENT_SECURITY_POLICY,
            &policy::for_page(&state.site.index),
        ))
        .layer(header(X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(header(REFERRER_POLICY, "no-referrer"))
        .with_state(state)
}

/// An added `<link>` tells the page that a class server sent it, and which address phones can open.
async fn page(State(state): State<Arc<ServerState>>, headers: HeaderMap) -> Response {
    let address = state.addresses.for_phones()[0].replace('&', "&amp;");
    let mark = format!("</title><link data-file=\"class-server\" href=\"{address}\">");
    let page = state.site.index.replacen("</title>", &mark, 1);
    respond(
        SiteFile::new("index.html", page.into()),
        "no-cache",
        &headers,
    )
}

async fn file_or_room(
    State(state): State<Arc<ServerState>>,
    Path(name): Path<String>,
    headers: HeaderMap,
) -> Response {
    // Redirects are relative, since a proxy may have put the site under a path.
    let (name, page) = match name.strip_suffix('/') {
        Some(name) => (name, "../"),
        None => (name.as_str(), "./"),
    };
    if let Some(file) = state.site.file(name) {
        // Trunk puts a hash in these names.
        let is_lasting = name.starts_with("card-trick-");
        let caching = if is_lasting {
            "max-age=31536000, immutable"
        } else {
            "no-cache"
        };
        respond(file.clone(), caching, &headers)
    } else if let Some(room) = RoomCode::parse(name) {
        // Only the socket reveals whether the room exists, because guesses are counted there.
        Redirect::to(&JoinRoute::by_code(room).link().address(page)).into_response()
    } else if !name.contains(['/', '.']) {
        Redirect::to(&JoinRoute::default().link().address(page)).into_response()
    } else {
        (StatusCode::NOT_FOUND, "Card Trick has no such page.").into_response()
    }
}

fn respond(file: SiteFile, caching: &str, request: &HeaderMap) -> Response {
    let headers = [
        (CONTENT_TYPE, file.media_type.as_str()),
        (CACHE_CONTROL, caching),
        (VARY, ACCEPT_ENCODING.as_str()),
    ];
    let accepted = request
        .get(ACCEPT_ENCODING)
        .and_then(|value| value.to_str().ok());
    if accepted.is_some_and(|encodings| encodings.contains("gzip")) {
        (headers, [(CONTENT_ENCODING, "gzip")], file.gzipped).into_response()
    } else {
        (headers, file.plain).into_response()
    }
}

async fn socket(
    State(state): State<Arc<ServerState>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_from_own_page(&headers, state.addresses.public_url()) {
        tracing::warn!("refused a page from another origin. Behind a proxy, set --public-url");
        return (
            StatusCode::FORBIDDEN,
            "Only this server's own page may connect.",
        )
            .into_response();
    }
    let room_service = state.room_service.clone();
    upgrade
        .max_message_size(LONGEST_READ)
        .max_frame_size(LONGEST_READ)
        // The usual buffers would take 256 KB for each phone.
        .read_buffer_size(LONGEST_MESSAGE)
        .write_buffer_size(0)
        .on_upgrade(move |socket| connection::serve(socket, peer.ip(), room_service))
}

/// A request with no origin is not from a browser, and could have claimed any origin it liked.
fn is_from_own_page(headers: &HeaderMap, public_url: Option<&Url>) -> bool {
    let text = |name| {
        headers
            .get(name)
            .map(|value: &HeaderValue| value.to_str().unwrap_or(""))
    };
    let Some(origin) = text(ORIGIN) else {
        return true;
    };
    let is_public = public_url.is_some_and(|url| url.origin().ascii_serialization() == origin);
    let host = origin.split_once("://").map(|(_, host)| host);
    is_public || (host.is_some() && host == text(HOST))
}
