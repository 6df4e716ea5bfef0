//! The short pages that a server gives where it has no game to serve.

use axum::response::{Html, IntoResponse, Response};
use http::HeaderMap;
use http::header::{ACCEPT_LANGUAGE, CONTENT_SECURITY_POLICY, VARY};

use crate::protocol::Code;
use crate::words::{Language, say};

const TEMPLATE: &str = include_str!("notice.html");
const ICON: &str = include_str!("../../../assets/icon.svg");
const POLICY: &str =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// Only a [`Code`] comes from the request. The browser fills in the address, which it alone knows
/// when there is a proxy.
pub enum Notice {
    Welcome,
    Invitation(Code),
    BadCode,
}

impl Notice {
    fn title(&self) -> String {
        match self {
            Self::Welcome => say!("site-welcome-title"),
            Self::Invitation(_) => say!("site-invitation-title"),
            Self::BadCode => say!("site-bad-code-title"),
        }
    }

    fn body(&self) -> Vec<String> {
        match *self {
            Self::Welcome => vec![element("p", &say!("site-welcome")), ending_in_address("")],
            Self::Invitation(code) => vec![
                tiles(code),
                element("p", &say!("site-invitation-window")),
                ending_in_address(""),
                element("p", &say!("site-invitation-command")),
                ending_in_address("wardroom join "),
                element("small", &say!("site-invitation-no-page")),
            ],
            Self::BadCode => vec![element("p", &say!("site-bad-code"))],
        }
    }

    /// In the language that the browser asks for.
    pub fn answer(&self, request: &HeaderMap) -> Response {
        let page = language_asked_for(request).speaking(|| self.page());
        let headers = [(CONTENT_SECURITY_POLICY, POLICY), (VARY, "Accept-Language")];
        (headers, Html(page)).into_response()
    }

    fn page(&self) -> String {
        TEMPLATE
            .replace("@LANGUAGE@", Language::current().tag())
            .replace("@ICON@", ICON)
            .replace("@TITLE@", &escaped(&self.title()))
            .replace("@BODY@", &self.body().join("\n"))
    }
}

/// Browsers list their languages with the favourite first, so the weights can be ignored.
fn language_asked_for(request: &HeaderMap) -> Language {
    let list = request.get(ACCEPT_LANGUAGE).and_then(|it| it.to_str().ok());
    list.map_or_else(Language::current, |list| {
        Language::first_of(list.split([',', ';']))
    })
}

fn tiles(code: Code) -> String {
    let letters = code.letters().map(|letter| format!("<b>{letter}</b>"));
    format!(r#"<p class="code">{}</p>"#, letters.concat())
}

fn ending_in_address(start: &str) -> String {
    let stand_in = escaped(&say!("site-this-address"));
    format!(r#"<code>{start}<span class="address">{stand_in}</span></code>"#)
}

fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>", escaped(text))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
