//! This device's addresses on a local network.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use if_addrs::{IfOperStatus, Interface};

use super::HostError;
use crate::protocol::Server;

/// It names the address to host on, in place of the search.
pub const VARIABLE: &str = "WARDROOM_HOST_ADDRESS";

/// How the names begin of interfaces that lead only to containers, virtual machines and tunnels.
const VIRTUAL: [&str; 17] = [
    "br-",
    "bridge1",
    "cni",
    "docker",
    "flannel",
    "lxc",
    "lxd",
    "podman",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "virtualbox",
    "vm",
    "wg",
];

pub enum Network {
    Found,
    Named(String),
}

impl Network {
    /// Tests never listen beyond loopback.
    pub fn from_environment() -> Self {
        match std::env::var(VARIABLE) {
            _ if cfg!(test) => Self::Named(Ipv4Addr::LOCALHOST.to_string()),
            Ok(text) if !text.is_empty() => Self::Named(text),
            _ => Self::Found,
        }
    }

    /// The likeliest first.
    pub fn addresses(&self) -> Result<Vec<IpAddr>, HostError> {
        match self {
            Self::Found => Ok(local(&if_addrs::get_if_addrs().unwrap_or_default())),
            Self::Named(text) => match text.trim().parse::<IpAddr>() {
                Ok(ip) if !ip.is_unspecified() => Ok(vec![ip]),
                _ => Err(HostError::BadAddress(text.clone())),
            },
        }
    }

    /// Where to listen for a friend who has the address of `server`. No other would do, since that
    /// is the only place that they look, and the only one that the player agreed to.
    pub fn address_of(&self, server: &Server) -> Result<SocketAddr, HostError> {
        let own = self.addresses()?;
        if own.is_empty() {
            return Err(HostError::NoNetwork);
        }
        let mut addresses = own.into_iter().map(|ip| SocketAddr::new(ip, server.port()));
        addresses
            .find(|address| server.to_string() == format!("http://{address}"))
            .ok_or_else(|| HostError::Moved(server.clone()))
    }
}

/// The private IPv4 addresses of real interfaces. Homes mostly use 192.168, so those come first.
pub fn local(interfaces: &[Interface]) -> Vec<IpAddr> {
    let real = interfaces.iter().filter(|interface| is_real(interface));
    let mut private: Vec<Ipv4Addr> = real
        .filter_map(|interface| match interface.ip() {
            IpAddr::V4(ip) => ip.is_private().then_some(ip),
            IpAddr::V6(_) => None,
        })
        .collect();
    private.sort_by_key(|ip| ip.octets()[0] != 192);
    private.into_iter().map(IpAddr::V4).collect()
}

/// Some drivers never say that they are up.
fn is_real(interface: &Interface) -> bool {
    let name = interface.name.to_ascii_lowercase();
    matches!(
        interface.oper_status,
        IfOperStatus::Up | IfOperStatus::Unknown
    ) && !interface.is_p2p()
        && !VIRTUAL.iter().any(|start| name.starts_with(start))
}
