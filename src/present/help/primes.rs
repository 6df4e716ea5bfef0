//! The help of 21 With Primes.

use super::{Illustration, Topic};
use crate::play::Request;
use crate::present::setup::{PrimesMode, Title, Way};
use crate::present::{BySide, Offer};
use crate::rules::tiles::{Mark, Target, Tile};
use crate::words::say;

const DEALT: [Tile; 5] = [
    Tile::new(1, 2).with_mark(Mark::Falling),
    Tile::new(3, 3),
    Tile::new(5, 2).with_mark(Mark::Prime),
    Tile::new(7, 1).with_mark(Mark::Rising),
    Tile::new(11, 4),
];

pub fn pages() -> Vec<Topic> {
    let controls = Topic {
        title: say!("help-at-table"),
        gist: say!("help-at-table-gist"),
        text: say!("help-at-table-text"),
        illustration: Illustration::Controls(Title::Primes),
        offer: None,
    };
    let rules = classic().into_iter().chain(other_ways());
    rules.chain([controls]).collect()
}

fn classic() -> Vec<Topic> {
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
    ]
}

fn other_ways() -> Vec<Topic> {
    let reward = Illustration::Reward {
        theirs: Tile::new(11, 3).with_mark(Mark::Rising),
        own: Tile::THREE,
    };
    vec![
        Topic {
            title: say!("help-dealt"),
            gist: say!("help-dealt-gist"),
            text: say!("help-dealt-text"),
            illustration: Illustration::Tiles(DEALT.into()),
            offer: None,
        },
        Topic {
            title: say!("help-marks"),
            gist: say!("help-marks-gist"),
            text: say!("help-marks-text"),
            illustration: Illustration::Marks,
            offer: None,
        },
        Topic {
            title: say!("help-officers"),
            gist: say!("help-officers-gist"),
            text: say!("help-officers-text"),
            illustration: Illustration::Officers,
            offer: None,
        },
        Topic {
            title: say!("help-chest"),
            gist: say!("help-chest-gist"),
            text: say!("help-chest-text"),
            illustration: reward,
            offer: None,
        },
        Topic {
            title: say!("help-two-people"),
            gist: say!("help-two-at-cards-gist"),
            text: say!("help-two-at-cards-text"),
            illustration: Illustration::Friends(Way::Primes(PrimesMode::Two)),
            offer: None,
        },
    ]
}
