//! A server inside the game, for a friend on the local network. It runs only while the player is in
//! a room of its own.

mod closing;
mod network;
#[cfg(test)]
mod tests;

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use closing::Closing;
use network::Network;

use super::{Limits, Options, Running, StartError, site};
use crate::play::{Call, ChosenSeed, Online, Request, Serve, Storage};
use crate::protocol::Server;
use crate::words::{say, worded};

const USUAL_PORT: u16 = if cfg!(test) { ANY_PORT } else { 2121 };
const ANY_PORT: u16 = 0;
/// Inside the data folder. It is apart from that of `wardroom serve`, so that both can run.
const FOLDER: &str = "hosted";
/// Enough for a household.
const LIMITS: Limits = Limits {
    rooms: 1_000,
    connections: 256,
    connections_per_address: 64,
    ..Limits::DEFAULT
};

#[derive(Resource)]
pub struct Hosting {
    network: Network,
    usual_port: u16,
    page: Option<PathBuf>,
    running: Option<(Server, Running)>,
    closing: Option<Closing>,
    failure: Option<HostError>,
}

#[derive(Debug, thiserror::Error)]
pub enum HostError {
    NoNetwork,
    /// The address in a room's link is not this device's.
    Moved(Server),
    NoFolder,
    /// What [`network::VARIABLE`] holds.
    BadAddress(String),
    Start(#[from] StartError),
}

worded!(HostError, |error| match error {
    HostError::NoNetwork => say!("hosting-no-network"),
    HostError::Moved(server) => say!("hosting-moved", server = server.to_string()),
    HostError::NoFolder => say!("hosting-no-folder"),
    HostError::BadAddress(text) => say!(
        "hosting-bad-address",
        variable = network::VARIABLE,
        text = format!("{text:?}"),
    ),
    HostError::Start(cause) => say!("hosting-cannot-start", cause = cause.to_string()),
});

pub fn plugin(app: &mut App) {
    let program = std::env::current_exe().and_then(std::fs::canonicalize);
    app.insert_resource(Hosting {
        network: Network::from_environment(),
        usual_port: USUAL_PORT,
        page: program.ok().and_then(|program| page_beside(&program)),
        running: None,
        closing: None,
        failure: None,
    })
    .add_systems(
        Update,
        (
            stop_when_left,
            start_when_resumed.run_if(resource_exists_and_changed::<Online>),
        )
            .chain()
            .after(Serve),
    );
}

/// Where `scripts/pack` puts it. A macOS app keeps it among its resources.
fn page_beside(program: &Path) -> Option<PathBuf> {
    let folder = program.parent()?;
    let places = ["page", "../Resources/page"].map(|place| folder.join(place));
    places.into_iter().find(|place| site::check(place).is_ok())
}

impl Hosting {
    /// Where a new room would be. It asks the system, and listens nowhere.
    pub fn address(&self) -> Result<IpAddr, HostError> {
        let best = self.network.addresses()?.into_iter().next();
        best.ok_or(HostError::NoNetwork)
    }

    /// Whether a friend with only a browser can play from the link.
    pub fn has_page(&self) -> bool {
        self.page.is_some()
    }

    /// Why the room that the player has come back to has no server.
    pub fn failure(&self) -> Option<&HostError> {
        self.failure.as_ref()
    }

    /// Listens for a new room. The caller then asks to open one there, or the server stops again.
    pub fn start(world: &mut World) -> Result<Server, HostError> {
        let hosting = world.resource::<Self>();
        let (ip, port) = (hosting.address()?, hosting.usual_port);
        match listen(world, (ip, port).into()) {
            Err(HostError::Start(StartError::Listen(_, cause)))
                if cause.kind() != ErrorKind::AddrNotAvailable =>
            {
                listen(world, (ip, ANY_PORT).into())
            }
            outcome => outcome,
        }
    }
}

/// It listens at `address` for the friend, and on loopback for the player.
fn listen(world: &mut World, address: SocketAddr) -> Result<Server, HostError> {
    let data = world.resource::<Storage>().folder();
    let seed = world.resource::<ChosenSeed>().0;
    let mut hosting = world.resource_mut::<Hosting>();
    hosting.running = None;
    if let Some(closing) = hosting.closing.take() {
        closing.finish_now();
    }
    let running = super::start(Options {
        also: Some(Ipv4Addr::LOCALHOST.into()),
        site: hosting.page.clone(),
        limits: LIMITS,
        seed,
        ..Options::new(data.ok_or(HostError::NoFolder)?.join(FOLDER), address)
    })?;
    let server = format!("http://{}", running.address()).parse::<Server>();
    let server = server.map_err(|_| HostError::BadAddress(address.to_string()))?;
    hosting.running = Some((server.clone(), running));
    Ok(server)
}

/// The server of the room that the player is in, if this device is to run it.
fn wanted(online: &Online) -> Option<&Server> {
    online.is_hosted_here().then(|| &online.link().server)
}

fn stop_when_left(
    mut hosting: ResMut<Hosting>,
    online: Option<Res<Online>>,
    requests: Res<Messages<Request>>,
) {
    let wanted = online.as_deref().and_then(wanted);
    if wanted.is_none() && hosting.failure.is_some() {
        hosting.failure = None;
    }
    let is_spare = |(server, _): &(Server, Running)| Some(server) != wanted;
    // A request that is yet to be served may be the one that opens the room.
    if hosting.running.as_ref().is_some_and(is_spare) && requests.is_empty() {
        let running = hosting.running.take();
        hosting.closing = running.and_then(|(_, running)| Closing::begin(running));
    }
}

/// After a failure it tries again whenever the player's connection does.
fn start_when_resumed(world: &mut World) {
    let Some(server) = wanted(world.resource::<Online>()).cloned() else {
        return;
    };
    let hosting = world.resource::<Hosting>();
    if matches!(&hosting.running, Some((running, _)) if *running == server) {
        return;
    }
    let address = hosting.network.address_of(&server);
    let failure = address.and_then(|address| listen(world, address)).err();
    if failure.is_none() {
        // The player's connection was made first, and would wait before it tried again.
        world.write_message(Request::Online(Call::Reconnect));
    }
    world.resource_mut::<Hosting>().failure = failure;
}
