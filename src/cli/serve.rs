//! `wardroom serve`. A doc comment on an option would become help in English only.

use std::io::{self, Write};
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use clap::builder::RangedI64ValueParser;

use super::{Arguments, Failure, remark};
use crate::server::{self, Limits};
use crate::words::say;

const DEFAULT: Limits = Limits::DEFAULT;
const MEBIBYTE: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "ADDRESS", value_parser = read_address)]
    #[arg(help = say!("usage-listen"), default_value = "127.0.0.1:2121")]
    listen: SocketAddr,

    #[arg(long, value_name = "DIR")]
    #[arg(help = say!("usage-site"))]
    site: Option<PathBuf>,

    #[arg(long)]
    #[arg(help = say!("usage-trust-proxy"))]
    trust_proxy: bool,

    #[arg(long, value_name = "N", value_parser = count())]
    #[arg(help = say!("usage-max-rooms"), default_value_t = DEFAULT.rooms)]
    max_rooms: u32,

    #[arg(long, value_name = "N", value_parser = count())]
    #[arg(help = say!("usage-max-connections"), default_value_t = DEFAULT.connections)]
    max_connections: u32,

    #[arg(long, value_name = "N", value_parser = count())]
    #[arg(help = say!("usage-max-database"))]
    #[arg(default_value_t = (DEFAULT.database_bytes / MEBIBYTE) as u32)]
    max_database: u32,

    #[arg(long, value_name = "N", value_parser = count())]
    #[arg(help = say!("usage-connections-per-address"))]
    #[arg(default_value_t = DEFAULT.connections_per_address)]
    connections_per_address: u32,

    #[arg(long, value_name = "N", value_parser = count())]
    #[arg(help = say!("usage-rooms-per-address"), default_value_t = DEFAULT.rooms_per_address)]
    rooms_per_address: u32,

    #[arg(long, value_name = "N", value_parser = count())]
    #[arg(help = say!("usage-wrong-codes-per-address"))]
    #[arg(default_value_t = DEFAULT.wrong_codes_per_address)]
    wrong_codes_per_address: u32,

    #[arg(long, value_name = "N", value_parser = count())]
    #[arg(help = say!("usage-messages-per-second"))]
    #[arg(default_value_t = DEFAULT.messages_per_second)]
    messages_per_second: u32,

    #[arg(long, value_name = "N", value_parser = count())]
    #[arg(help = say!("usage-idle-days"))]
    #[arg(default_value_t = DEFAULT.idle_room.div_duration_f64(Limits::DAY) as u32)]
    idle_days: u32,

    #[arg(long, value_name = "N", value_parser = count())]
    #[arg(help = say!("usage-unjoined-hours"))]
    #[arg(default_value_t = DEFAULT.unjoined_room.div_duration_f64(Limits::HOUR) as u32)]
    unjoined_hours: u32,
}

fn count() -> RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..)
}

/// A name such as `localhost` stands for its first address, IPv4 before IPv6.
fn read_address(text: &str) -> Result<SocketAddr, String> {
    let addresses = text.to_socket_addrs().ok();
    let first = addresses.and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    first.ok_or_else(|| say!("usage-bad-address"))
}

impl Options {
    fn limits(&self) -> Limits {
        Limits {
            trusts_proxy: self.trust_proxy,
            rooms: self.max_rooms,
            connections: self.max_connections,
            database_bytes: u64::from(self.max_database) * MEBIBYTE,
            connections_per_address: self.connections_per_address,
            rooms_per_address: self.rooms_per_address,
            wrong_codes_per_address: self.wrong_codes_per_address,
            messages_per_second: self.messages_per_second,
            idle_room: Limits::DAY * self.idle_days,
            unjoined_room: Limits::HOUR * self.unjoined_hours,
            ..DEFAULT
        }
    }
}

/// Serves until the process is asked to stop.
pub fn run(arguments: &Arguments, options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_io()
        .build()?;
    // Whoever reads the first line may send a signal at once.
    let signal = runtime.block_on(async { stop_signal() })?;
    let running = server::start(server::Options {
        site: options.site.clone(),
        limits: options.limits(),
        seed: arguments.seed,
        ..server::Options::new(arguments.folder()?.0, options.listen)
    })?;
    let address = format!("http://{}", running.address());
    // The server goes on even if nobody reads this.
    _ = writeln!(out, "{}", say!("serve-listening", address));
    if running.connections() < options.max_connections {
        remark(say!("serve-few-files", most = running.connections()));
    }
    runtime.block_on(signal);
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
