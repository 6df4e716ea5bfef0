//! Starting a server on threads of its own, and stopping it.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::{oneshot, watch};

use super::database::{Database, OpenError};
use super::gate::{Gate, SPARE_CONNECTIONS};
use super::rooms::Rooms;
use super::{Limits, listener, site};
use crate::rules::Seed;
use crate::words::{say, worded};

/// How long the connections have to send what they hold, when the server stops.
const FAREWELL: Duration = Duration::from_secs(1);
/// For dealing hands and reading the site.
const BLOCKING_THREADS: usize = 16;
/// The files that are open besides the connections.
const OTHER_FILES: u32 = 128;

pub struct Options {
    /// The data folder.
    pub folder: PathBuf,
    pub address: SocketAddr,
    /// A second address to listen on, at the same port.
    pub also: Option<IpAddr>,
    /// The folder of the web page.
    pub site: Option<PathBuf>,
    pub limits: Limits,
    /// Makes the tosses and the deals repeatable, but never the tokens.
    pub seed: Option<Seed>,
}

impl Options {
    pub fn new(folder: impl Into<PathBuf>, address: SocketAddr) -> Self {
        Self {
            folder: folder.into(),
            address,
            also: None,
            site: None,
            limits: Limits::DEFAULT,
            seed: None,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    Listen(SocketAddr, io::Error),
    Database(#[from] OpenError),
    Site(site::SiteError),
    Threads(io::Error),
}

worded!(StartError, |error| match error {
    StartError::Listen(address, cause) => say!(
        "serve-cannot-listen",
        address = address.to_string(),
        cause = cause.to_string(),
    ),
    StartError::Database(cause) => cause.to_string(),
    StartError::Site(cause) => cause.to_string(),
    StartError::Threads(cause) => say!("serve-cannot-start", cause = cause.to_string()),
});

/// What all the connections use.
pub(super) struct Shared {
    pub limits: Limits,
    pub gate: Arc<Gate>,
    pub rooms: Rooms,
}

/// Tells a task that the server is stopping. The server waits a moment for each to be dropped.
#[derive(Clone)]
pub(super) struct Stop(watch::Receiver<bool>);

impl Stop {
    pub async fn comes(&mut self) {
        _ = self.0.wait_for(|&is_stopping| is_stopping).await;
    }
}

/// Dropping it stops the server, and frees its port and its database.
pub struct Running {
    address: SocketAddr,
    connections: u32,
    /// The server stops when the sender is dropped.
    thread: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Running {
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The most that it takes, which is fewer than was asked if the system allows too few files.
    pub fn connections(&self) -> u32 {
        self.connections
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some((lifeline, thread)) = self.thread.take() {
            drop(lifeline);
            _ = thread.join();
        }
    }
}

pub fn start(options: Options) -> Result<Running, StartError> {
    let site = site::router(options.site.as_deref()).map_err(StartError::Site)?;
    let limits = Limits {
        connections: make_room_for(options.limits.connections),
        ..options.limits
    };
    let runtime = new_runtime().map_err(StartError::Threads)?;
    let (address, listeners) = listen(&runtime, &options)?;
    let (database, writer) = Database::open(&options.folder, limits.database_bytes)?;
    let gate = Arc::new(Gate::new(limits));
    let rooms = Rooms::new(database, gate.clone(), limits, options.seed);
    let shared = Arc::new(Shared {
        limits,
        gate,
        rooms,
    });

    let (stopping, stop) = watch::channel(false);
    for listener in listeners {
        let stop = Stop(stop.clone());
        runtime.spawn(listener::accept(
            listener,
            site.clone(),
            shared.clone(),
            stop,
        ));
    }
    runtime.spawn(tidy(shared));

    let (lifeline, dropped) = oneshot::channel();
    let serve = move || {
        runtime.block_on(async {
            _ = dropped.await;
            stopping.send_replace(true);
            _ = tokio::time::timeout(FAREWELL, stopping.closed()).await;
        });
        drop(runtime);
        writer.finish();
    };
    let thread = thread::Builder::new().name("server".into()).spawn(serve);
    Ok(Running {
        address,
        connections: limits.connections,
        thread: Some((lifeline, thread.map_err(StartError::Threads)?)),
    })
}

fn new_runtime() -> io::Result<Runtime> {
    Builder::new_multi_thread()
        .thread_name("server")
        .max_blocking_threads(BLOCKING_THREADS)
        .enable_all()
        .build()
}

fn listen(
    runtime: &Runtime,
    options: &Options,
) -> Result<(SocketAddr, Vec<TcpListener>), StartError> {
    let _inside = runtime.enter();
    let bind = |wanted| listener::bind(wanted).map_err(|cause| StartError::Listen(wanted, cause));
    let (address, first) = bind(options.address)?;
    let mut listeners = vec![first];
    if let Some(ip) = options.also.filter(|&ip| ip != address.ip()) {
        listeners.push(bind(SocketAddr::new(ip, address.port()))?.1);
    }
    Ok((address, listeners))
}

/// Raises the process's limit on open files, and says how many of these `connections` it holds.
fn make_room_for(connections: u32) -> u32 {
    let reserve = u64::from(OTHER_FILES + SPARE_CONNECTIONS);
    // Each can have a file of the site open too.
    let wanted = 2 * u64::from(connections) + reserve;
    let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted);
    let room = files.saturating_sub(reserve).max(1);
    u32::try_from(room).map_or(connections, |room| room.min(connections))
}

/// Removes idle rooms and forgets quiet addresses, for as long as the server runs.
async fn tidy(shared: Arc<Shared>) {
    let limits = shared.limits;
    let soonest = limits.idle_room.min(limits.unjoined_room);
    let period = (soonest / 4).min(Duration::from_secs(60));
    loop {
        shared.rooms.expire().await;
        shared.gate.tidy(Instant::now());
        tokio::time::sleep(period).await;
    }
}
