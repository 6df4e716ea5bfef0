//! Accepts connections, and hands each request to a room or to the site.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::{FromRequestParts, WebSocketUpgrade};
use axum::response::{IntoResponse, Response};
use http::{HeaderMap, Request, StatusCode, header};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::{sleep, timeout};

use super::connection::{self, Caller};
use super::denial::Denial;
use super::gate::{Address, Pass};
use super::running::{Shared, Stop};
use crate::protocol::{Code, MAX_CLIENT_FRAME};

/// After a restart every player comes back at once.
const BACKLOG: u32 = 4096;
/// Accepting fails while the system is out of files, and would fail again at once.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(100);
const MAX_HEADERS: usize = 32 << 10;
/// A connection that is no WebSocket takes requests for this long, and has as long again to finish.
const HTTP_LIFE: Duration = Duration::from_secs(5 * 60);
/// Nearly every message fits. The library would take 128 KiB for each connection.
const READ_BUFFER: usize = 512;

/// Also gives the address, whose port the system may have chosen.
pub fn bind(address: SocketAddr) -> io::Result<(SocketAddr, TcpListener)> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    // So that a restart gets its port back. On Windows this would let two servers share one.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    Ok((socket.local_addr()?, socket.listen(BACKLOG)?))
}

pub async fn accept(listener: TcpListener, site: Router, shared: Arc<Shared>, mut stop: Stop) {
    loop {
        let accepted = tokio::select! {
            () = stop.comes() => return,
            accepted = listener.accept() => accepted,
        };
        let Ok((stream, peer)) = accepted else {
            sleep(PAUSE_AFTER_FAILURE).await;
            continue;
        };
        if let Some(visitor) = Visitor::admit(peer.ip().into(), &site, &shared, &stop) {
            tokio::spawn(Arc::new(visitor).serve(stream));
        }
    }
}

/// One TCP connection.
struct Visitor {
    shared: Arc<Shared>,
    site: Router,
    stop: Stop,
    peer: Address,
    server_pass: Pass,
    /// A proxy has none, since it speaks for many.
    peer_pass: Option<Pass>,
}

impl Visitor {
    fn admit(peer: Address, site: &Router, shared: &Arc<Shared>, stop: &Stop) -> Option<Self> {
        Some(Self {
            server_pass: shared.gate.enter()?,
            peer_pass: match shared.limits.trusts_proxy {
                true => None,
                false => Some(shared.gate.enter_from(peer)?),
            },
            shared: shared.clone(),
            site: site.clone(),
            stop: stop.clone(),
            peer,
        })
    }

    /// Speaks HTTP until the connection ends, or becomes a WebSocket.
    async fn serve(self: Arc<Self>, stream: TcpStream) {
        _ = stream.set_nodelay(true);
        let mut stop = self.stop.clone();
        let mut builder = http1::Builder::new();
        builder
            .timer(TokioTimer::new())
            .header_read_timeout(self.shared.limits.deadline)
            .max_header_size(MAX_HEADERS);
        let service = service_fn(move |request| self.clone().answer(request));
        let http = builder.serve_connection(TokioIo::new(stream), service);
        let mut http = pin!(http.with_upgrades());
        tokio::select! {
            _ = &mut http => return,
            () = stop.comes() => {}
            () = sleep(HTTP_LIFE) => {}
        }
        http.as_mut().graceful_shutdown();
        _ = timeout(HTTP_LIFE, http).await;
    }

    async fn answer(self: Arc<Self>, request: Request<Incoming>) -> io::Result<Response> {
        let (mut head, body) = request.into_parts();
        if let Some(code) = code_in(head.uri.path())
            && let Ok(upgrade) = WebSocketUpgrade::from_request_parts(&mut head, &()).await
        {
            return Ok(self.upgrade(upgrade, code, &head.headers));
        }
        if let Some(denial) = self.denial() {
            return Ok(turn_away(&denial));
        }
        let site = TowerToHyperService::new(self.site.clone());
        let Ok(response) = site.call(Request::from_parts(head, Body::new(body))).await;
        Ok(response)
    }

    fn denial(&self) -> Option<Denial> {
        if is_past_limit(self.peer_pass.as_ref()) {
            return Some(Denial::TooManyConnections);
        }
        self.server_pass.is_past_limit.then_some(Denial::Crowded)
    }

    fn upgrade(
        self: Arc<Self>,
        upgrade: WebSocketUpgrade,
        code: Code,
        headers: &HeaderMap,
    ) -> Response {
        let (mut address, mut pass) = (self.peer, None);
        if self.shared.limits.trusts_proxy {
            address = Address::forwarded(headers).unwrap_or(self.peer);
            pass = self.shared.gate.enter_from(address);
            if pass.is_none() {
                return turn_away(&Denial::TooManyConnections);
            }
        }
        let denial = is_past_limit(pass.as_ref()).then_some(Denial::TooManyConnections);
        let denial = denial.or(self.denial());
        upgrade
            .read_buffer_size(READ_BUFFER)
            .write_buffer_size(0)
            .max_frame_size(MAX_CLIENT_FRAME)
            .max_message_size(MAX_CLIENT_FRAME)
            .on_upgrade(move |socket| async move {
                let (caller, stop) = (Caller { address, code }, self.stop.clone());
                connection::serve(socket, caller, denial, &self.shared, stop).await;
                drop(pass);
            })
    }
}

fn is_past_limit(pass: Option<&Pass>) -> bool {
    pass.is_some_and(|pass| pass.is_past_limit)
}

fn code_in(path: &str) -> Option<Code> {
    path.strip_prefix("/room/")?.parse().ok()
}

fn turn_away(denial: &Denial) -> Response {
    let status = match denial {
        Denial::Crowded => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::TOO_MANY_REQUESTS,
    };
    (status, [(header::CONNECTION, "close")], denial.to_string()).into_response()
}
