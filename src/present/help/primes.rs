//! The help of 21 With Primes.

use super::{Illustration, Topic};
use crate::play::Request;
use crate::present::setup::Title;
use crate::present::{BySide, Offer};
use crate::rules::tiles::{Target, Tile};
use crate::words::say;

pub fn pages() -> Vec<Topic> {
    let [one, two, three, five, seven] = Tile::CLASSIC;
    let other_target = Target::checked(25).unwrap_or_default();
    vec![
        Topic {
            title: say!("help-goal"),
            gist: say!("help-primes-goal"),
            text: say!("help-primes-goal-text"),
            illustration: Illustration::Goal(BySide { near: 14, far: 7 }),
            offer: Some(Offer::new(say!("help-guide"), Request::Guide)),
        },
        Topic {
            title: say!("help-tiles"),
            gist: say!("help-tiles-gist"),
            text: say!("help-tiles-text"),
            illustration: Illustration::Tiles(Tile::CLASSIC.into()),
            offer: None,
        },
        Topic {
            title: say!("help-winning"),
            gist: say!("help-winning-gist"),
            text: say!("help-winning-text"),
            illustration: Illustration::Reckoning,
            offer: None,
        },
        Topic {
            title: say!("help-example"),
            gist: say!("help-round-gist"),
            text: say!("help-round-text"),
            illustration: Illustration::round(&[three, one, five, seven, one, two, two]),
            offer: None,
        },
        Topic {
            title: say!("help-bust"),
            gist: say!("help-bust-gist"),
            text: say!("help-bust-text"),
            illustration: Illustration::round(&[seven, seven, three, one, five]),
            offer: None,
        },
        Topic {
            title: say!("help-house-rules"),
            gist: say!("help-house-rules-gist"),
            text: say!("help-house-rules-text"),
            illustration: Illustration::Gauge(other_target),
            offer: None,
        },
        Topic {
            title: say!("help-at-table"),
            gist: say!("help-at-table-gist"),
            text: say!("help-at-table-text"),
            illustration: Illustration::Controls(Title::Primes),
            offer: None,
        },
    ]
}
