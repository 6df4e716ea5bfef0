//! Plain HTTP.

use std::path::Path;

use axum::Router;
use axum::routing::get;

pub type SiteError = std::io::Error;

pub fn router(_site: Option<&Path>) -> Result<Router, SiteError> {
    Ok(Router::new().route("/health", get(async || r#"{"wardroom":"ok","protocol":1}"#)))
}
