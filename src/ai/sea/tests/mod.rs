mod apart;
mod habits;
mod hiding;
mod layouts;
mod odds;
mod par;
mod room;
mod salvos;
mod shooters;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::rules::sea::Fleet;

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Every allowed fleet.
fn fleets() -> impl Iterator<Item = Fleet> {
    (1..4 * 4 * 6 * 6 * 6u32).map(|n| {
        Fleet([n % 4, n / 4 % 4, n / 16 % 6, n / 96 % 6, n / 576, 0].map(|count| count as u8))
    })
}
