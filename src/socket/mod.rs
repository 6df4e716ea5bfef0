//! A client's WebSocket, which stays open until it is dropped.
//!
//! Each platform's [`Socket`] pings, notices silence and connects again by itself. What is sent
//! while it is closed is lost, so its user begins again at each [`Event::Opened`].

#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(target_family = "wasm")]
mod web;

use std::sync::Arc;

#[cfg(not(target_family = "wasm"))]
pub use native::Socket;
#[cfg(target_family = "wasm")]
pub use web::Socket;

/// It is called, from any thread, whenever there is a new event.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Opened,
    Text(String),
    /// It failed to open, or was lost. Another try follows.
    Closed(Cause),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// In the system's own words, if it gives any.
    Unreachable(Option<String>),
    /// Something answered, with this HTTP status, and opened no WebSocket.
    Declined(u16),
    /// A browser keeps a page on `https` from a server on plain `http`.
    #[cfg(target_family = "wasm")]
    Insecure,
    Silent,
    Dropped,
    FrameTooLong,
}
