//! Plain HTTP: the web page, the way to it from a room's link, and `/health`.

mod notice;
#[cfg(test)]
pub mod tests;

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use axum::Router;
use axum::extract::Path as Segment;
use axum::middleware::map_response;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use http::header::{
    ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS,
};
use http::{HeaderMap, HeaderValue, StatusCode, Uri};
use notice::Notice;
use tower_http::services::ServeDir;

use crate::protocol::{Code, VERSION};
use crate::words::{say, worded};

const PAGE: &str = "index.html";
/// `scripts/web` names a release's folder with this many digits of its hash.
const RELEASE_DIGITS: usize = 12;

/// The page in this folder cannot be read.
#[derive(Debug, thiserror::Error)]
pub struct SiteError(PathBuf, io::Error);

worded!(SiteError, |error| say!(
    "site-no-page",
    file = error.0.join(PAGE).display().to_string(),
    cause = error.1.to_string(),
));

/// Whether `folder` holds a page that can be served.
pub fn check(folder: &Path) -> Result<(), SiteError> {
    match File::open(folder.join(PAGE)).and_then(|page| page.metadata()) {
        Ok(page) if page.is_file() => Ok(()),
        Ok(_) => Err(io::ErrorKind::IsADirectory.into()),
        Err(error) => Err(error),
    }
    .map_err(|error| SiteError(folder.into(), error))
}

/// Answers every request that is not for a room's WebSocket.
pub fn router(site: Option<&Path>) -> Result<Router, SiteError> {
    let pages = match site {
        Some(folder) => with_page(folder)?,
        None => without_page(),
    };
    let router = pages.route("/health", get(health));
    Ok(router.layer(map_response(add_headers)))
}

fn with_page(folder: &Path) -> Result<Router, SiteError> {
    check(folder)?;
    let files = ServeDir::new(folder)
        .precompressed_br()
        .precompressed_gzip()
        .redirect_to_trailing_slash(false);
    // A relative address still leads to the page when a proxy puts the server under a path.
    let to_page = |top: &'static str| {
        move |code, _: &HeaderMap| Redirect::to(&format!("{top}#room={code}")).into_response()
    };
    Ok(Router::new()
        .route("/room/{code}", for_room(to_page("../")))
        .route("/room/{code}/", for_room(to_page("../../")))
        .fallback_service(files))
}

fn without_page() -> Router {
    let how_to_join = for_room(|code, request| Notice::Invitation(code).answer(request));
    Router::new()
        .route("/room/{code}", how_to_join.clone())
        .route("/room/{code}/", how_to_join)
        .route(
            "/",
            get(async |request: HeaderMap| Notice::Welcome.answer(&request)),
        )
}

/// The answer is the same whether or not the room is open, so it is no way to try codes.
fn for_room(
    answer: impl Fn(Code, &HeaderMap) -> Response + Clone + Send + Sync + 'static,
) -> axum::routing::MethodRouter {
    get(
        async move |Segment(code): Segment<String>, request: HeaderMap| match code.parse() {
            Ok(code) => answer(code, &request),
            Err(_) => (StatusCode::NOT_FOUND, Notice::BadCode.answer(&request)).into_response(),
        },
    )
}

/// The body tells this server from a static host that answers 200 to everything.
async fn health() -> impl IntoResponse {
    let headers = [
        (CONTENT_TYPE, "application/json"),
        (CACHE_CONTROL, "no-store"),
        (ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
    ];
    let body = format!(r#"{{"wardroom":"ok","protocol":{VERSION}}}"#);
    (headers, body)
}

async fn add_headers(uri: Uri, mut response: Response) -> Response {
    let status = response.status();
    let is_found = status.is_success() || status == StatusCode::NOT_MODIFIED;
    let caching = if is_found && is_of_a_release(uri.path()) {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let headers = response.headers_mut();
    let value = HeaderValue::from_static;
    headers.entry(CACHE_CONTROL).or_insert(value(caching));
    headers.insert(X_CONTENT_TYPE_OPTIONS, value("nosniff"));
    if headers.get(CONTENT_TYPE) == Some(&value("text/plain")) {
        headers.insert(CONTENT_TYPE, value("text/plain; charset=utf-8"));
    }
    response
}

/// Such a file never changes, since its folder is named by what it holds.
fn is_of_a_release(path: &str) -> bool {
    let parts = path.trim_start_matches('/').split_once('/');
    parts.is_some_and(|(folder, _)| {
        folder.len() == RELEASE_DIGITS && folder.bytes().all(|digit| digit.is_ascii_hexdigit())
    })
}
