//! What each address has used of its limits.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use http::HeaderMap;

use super::Limits;
use super::allowance::Allowance;

/// How many connections past a limit are let in, only to be told why they are refused.
pub const SPARE_CONNECTIONS: u32 = 16;

/// An IPv4 address, or the /64 of an IPv6 one, since a household has all of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

impl Address {
    /// The last entry is the one that the proxy added. A client can write any before it.
    pub fn forwarded(headers: &HeaderMap) -> Option<Self> {
        let line = headers.get_all("x-forwarded-for").iter().next_back()?;
        let entry = line.as_bytes().rsplit(|&byte| byte == b',').next()?;
        let entry = str::from_utf8(entry).ok()?.trim();
        let with_port = || entry.parse().ok().map(|socket: SocketAddr| socket.ip());
        entry.parse().ok().or_else(with_port).map(Self::from)
    }
}

struct Usage {
    connections: u32,
    rooms: Allowance,
    wrong_codes: Allowance,
}

pub struct Gate {
    limits: Limits,
    connections: AtomicU32,
    usage: Mutex<HashMap<Address, Usage>>,
}

/// Counts as a connection until it is dropped.
pub struct Pass {
    gate: Arc<Gate>,
    /// Whose count it is in. Without one it is in the whole server's.
    address: Option<Address>,
    pub is_past_limit: bool,
}

impl Gate {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            connections: AtomicU32::new(0),
            usage: Mutex::default(),
        }
    }

    /// Counts a connection to the server. Nothing if it is not even worth an answer.
    pub fn enter(self: &Arc<Self>) -> Option<Pass> {
        let count = self.connections.fetch_add(1, Ordering::Relaxed) + 1;
        self.pass(None, count, self.limits.connections)
    }

    /// As [`Self::enter`], for the count of one address.
    pub fn enter_from(self: &Arc<Self>, address: Address) -> Option<Pass> {
        let count = self.with_usage(address, |usage, _| {
            usage.connections += 1;
            usage.connections
        });
        self.pass(Some(address), count, self.limits.connections_per_address)
    }

    fn pass(self: &Arc<Self>, address: Option<Address>, count: u32, limit: u32) -> Option<Pass> {
        let pass = Pass {
            gate: self.clone(),
            address,
            is_past_limit: count > limit,
        };
        (count <= limit.saturating_add(SPARE_CONNECTIONS)).then_some(pass)
    }

    /// Counts a try at opening a room, unless the address has had all of its own.
    pub fn take_room(&self, address: Address) -> bool {
        self.with_usage(address, |usage, now| usage.rooms.take(now))
    }

    pub fn may_guess(&self, address: Address) -> bool {
        self.with_usage(address, |usage, now| !usage.wrong_codes.is_spent(now))
    }

    pub fn count_wrong_code(&self, address: Address) {
        self.with_usage(address, |usage, now| usage.wrong_codes.spend(now));
    }

    /// Forgets each address that has nothing counted against it.
    pub fn tidy(&self, now: Instant) {
        let mut usage = self.lock();
        usage.retain(|_, usage| !usage.is_clear(now));
        usage.shrink_to_fit();
    }

    fn with_usage<T>(&self, address: Address, act: impl FnOnce(&mut Usage, Instant) -> T) -> T {
        let mut all = self.lock();
        let now = Instant::now();
        let usage = all.entry(address).or_insert_with(|| Usage {
            connections: 0,
            rooms: Allowance::new(self.limits.rooms_per_address, Limits::DAY, now),
            wrong_codes: Allowance::new(self.limits.wrong_codes_per_address, Limits::HOUR, now),
        });
        let answer = act(usage, now);
        if usage.is_clear(now) {
            all.remove(&address);
        }
        answer
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Address, Usage>> {
        self.usage.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Usage {
    fn is_clear(&self, now: Instant) -> bool {
        self.connections == 0 && self.rooms.is_whole(now) && self.wrong_codes.is_whole(now)
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let gate = &self.gate;
        match self.address {
            Some(address) => gate.with_usage(address, |usage, _| usage.connections -= 1),
            None => _ = gate.connections.fetch_sub(1, Ordering::Relaxed),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> Address {
        text.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn a_household_is_one_address() {
        assert_eq!(address("2001:db8:0:1::1"), address("2001:db8:0:1:ffff::2"));
        assert_ne!(address("2001:db8:0:1::1"), address("2001:db8:0:2::1"));
        assert_eq!(address("::ffff:192.0.2.1"), address("192.0.2.1"));
        assert_ne!(address("::ffff:192.0.2.1"), address("::ffff:192.0.2.2"));
    }

    #[test]
    fn only_the_last_forwarded_entry_counts() {
        let forwarded = |lines: &[&str]| {
            let mut headers = HeaderMap::new();
            for line in lines {
                let value = http::HeaderValue::from_bytes(line.as_bytes()).unwrap();
                headers.append("x-forwarded-for", value);
            }
            Address::forwarded(&headers)
        };
        let last = Some(address("192.0.2.9"));
        assert_eq!(forwarded(&["192.0.2.1, 192.0.2.9"]), last);
        assert_eq!(forwarded(&["192.0.2.1", "é,192.0.2.9:4000"]), last);
        assert_eq!(forwarded(&["192.0.2.1, unknown"]), None);
        assert_eq!(forwarded(&[]), None);
    }

    #[test]
    fn an_address_is_forgotten_once_nothing_counts_against_it() {
        let gate = Arc::new(Gate::new(Limits::DEFAULT));
        drop(gate.enter_from(address("192.0.2.1")));
        gate.count_wrong_code(address("192.0.2.2"));
        assert_eq!(gate.lock().len(), 1);
        gate.tidy(Instant::now() + Limits::HOUR);
        assert_eq!(gate.lock().len(), 0);
    }
}
