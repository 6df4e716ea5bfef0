//! What a server allows. `docs/protocol.md` states each default.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Whether an address is the last entry of `X-Forwarded-For`, and not the socket's.
    pub trusts_proxy: bool,
    pub rooms: u32,
    pub connections: u32,
    pub database_bytes: u64,
    pub connections_per_address: u32,
    /// Opened in a day.
    pub rooms_per_address: u32,
    /// Tried in an hour.
    pub wrong_codes_per_address: u32,
    /// From one connection.
    pub messages_per_second: u32,
    /// For a request's headers, for a connection's first message, and for a client to take a frame.
    pub deadline: Duration,
    /// Between pings.
    pub ping: Duration,
    /// How long a room in which nothing happens is kept.
    pub idle_room: Duration,
    /// The same for a room that nobody joined, or that was closed.
    pub unjoined_room: Duration,
}

impl Limits {
    pub const HOUR: Duration = Duration::from_secs(60 * 60);
    pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

    pub const DEFAULT: Self = Self {
        trusts_proxy: false,
        rooms: 100_000,
        connections: 10_000,
        database_bytes: 1 << 30,
        connections_per_address: 256,
        rooms_per_address: 1_000,
        wrong_codes_per_address: 60,
        messages_per_second: 50,
        deadline: Duration::from_secs(10),
        ping: Duration::from_secs(15),
        idle_room: Self::DAY.saturating_mul(30),
        unjoined_room: Self::HOUR.saturating_mul(48),
    };
}
